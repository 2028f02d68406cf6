import pytest

from dreadtable.games.evil.cards import (
    Ally,
    Anyone,
    Boost,
    BoostNext,
    ChangeAspect,
    Choose,
    Discard,
    Draw,
    Everyone,
    Harm,
    Heal,
    Ignore,
    Look,
    MakeCheck,
    Manual,
    Move,
    Option,
    Pick,
    Question,
    Remove,
    Reshuffle,
    StoryText,
)
from support.evil import (
    FAILURE,
    FRIGHT,
    FULL,
    PARTIAL,
    WOUND,
    alone,
    bundled,
    card,
    hand,
    power,
    stacked,
    stop,
    trait,
)

A, B, C, D = map(trait, "ABCD")


def holding(*effects, deck=(), discard=(), **shared):
    return alone(deck, [power("It", *effects)], discard, **shared)


def using(*effects, **piles):
    return holding(*effects, **piles).activate("It")


def test_story_is_told_and_play_does_not_wait():
    table = using(StoryText("A bell."))
    assert (table.view.cues, table.asked) == (("It: A bell.",), None)


def test_ask_keeps_each_answer():
    table = using(Question("Who?"), Question("Why?")).do("answer", text="Len").do("answer", text="Debt")
    kept = [(one.text, table.game.texts[one.slot]) for one in table.investigator().questions]
    assert kept == [("Who?", "Len"), ("Why?", "Debt")]


@pytest.mark.parametrize("effects", [[Manual("Swap seats.")], []])
def test_manual_or_no_effect_at_all_waits_until_it_is_done_by_hand(effects):
    table = using(*effects)
    assert table.asked == ("manual", "1")
    assert table.do("continue")["1/discard"] == ["It"]


def test_boost_adds_to_the_pending_check_or_else_the_next_and_once_only():
    assert holding(Boost(2), deck=PARTIAL).draw().activate("It").score == 2
    table = using(Boost(2), deck=PARTIAL * 2).draw()
    assert (table.score, table.do("accept").draw().score) == (2, 0)


def test_boost_per_counts_the_cards_drawn_so_far():
    table = holding(Boost(2, "harm"), deck=[WOUND, FRIGHT, A, WOUND, *PARTIAL]).begin()
    assert table.do("draw").do("draw").do("draw").activate("It").do("draw-all").score == 4


def test_boost_next_passes_over_the_pending_check():
    table = holding(BoostNext(2), deck=PARTIAL * 2).draw().activate("It")
    assert (table.score, table.do("accept").draw().score) == (0, 2)


def test_aspect_counts_the_drawn_cards_again():
    table = holding(ChangeAspect("any"), deck=[bundled("Devotion")] * 2).draw()
    assert (table.score, table.activate("It").do("aspect", "weird").score) == (-4, 4)


def test_aspect_between_checks_changes_the_next_check_alone():
    table = using(ChangeAspect("soul"), deck=FULL * 2).draw()
    assert (table.view.check.aspect, table.do("accept").draw().view.check.aspect) == ("soul", "might")


def test_an_aspect_already_settled_is_not_asked_for():
    table = using(ChangeAspect("soul"), deck=FULL).do("help")
    assert (table.asked, table.view.check.aspect) == (("draw", "1"), "soul")


def test_draw_in_a_check_counts_even_past_the_second_stop():
    assert holding(Draw(2), deck=[*PARTIAL, stop(2), stop(1), stop(1)]).draw().activate("It").score == 3


def test_draw_outside_a_check_sends_powers_to_the_tableau_and_no_card_twice():
    table = using(Draw(5), deck=[power("Knack"), trait("Lucky", Boost(1))])
    assert (table["1/tableau"], table["1/discard"]) == (["Knack"], ["It", "Lucky"])
    assert table.investigator().next_check == "+1"


def test_an_ignored_card_counts_for_nothing_but_its_stop_stands():
    table = holding(Ignore("base"), deck=[stop(-2), stop(1), A]).draw().activate("It").do("choose", "Stop -2")
    assert (table.score, table.asked) == (1, ("accept", "1"))


def test_an_ignored_skull_does_not_count():
    table = holding(Ignore("skull"), deck=[WOUND] * 3 + FULL).begin().do("draw").activate("It").do("draw-all")
    assert (table.view.check.skulls, table.investigator().marked) == (2, False)


def test_discarding_a_stop_draws_on_and_the_stop_cannot_come_back():
    table = holding(Discard("top"), deck=[stop(), stop(-2)], discard=[stop(2)]).draw().activate("It")
    assert (table.do("draw-all").score, table["1/deck"]) == (2, [])
    assert "Stop -2" in table.do("accept")["1/discard"]


@pytest.mark.parametrize("effect", [Discard("this"), Ignore("this")])
def test_a_drawn_card_can_take_itself_out_of_the_sum(effect):
    assert alone([trait("Shy", effect, value=2), *PARTIAL]).draw().score == 0


def test_look_shows_the_top_cards_sets_off_nothing_and_puts_them_back():
    table = using(Look(2), deck=[trait("Omen", StoryText("A bell.")), B, C])
    assert [one.face.name for one in table.view.offered] == ["Omen", "B"]
    assert (table.do("continue")["1/deck"], table.said("A bell.")) == (["Omen", "B", "C"], False)


def test_look_and_reorder():
    table = using(Look(3, "reorder"), deck=[A, B, C, D]).do("choose", "B").do("choose", "A").do("choose", "C")
    assert (table["1/deck"], table.asked) == (list("CABD"), None)


def test_look_and_sift():
    table = using(Look(3, "sift"), deck=[A, B, C, D]).do("choose", "B").do("continue")
    assert (table["1/deck"], table["1/discard"]) == (list("ACD"), ["It", "B"])


def test_looking_at_a_short_deck_shows_what_there_is():
    assert using(Look(3), deck=[A], discard=[B])["look"] == ["A"]


def test_looking_at_an_empty_deck_shuffles_the_discard_in():
    assert sorted(using(Look(3), discard=[A, B])["look"]) == ["A", "B"]


@pytest.mark.parametrize(
    ("to", "pile", "after"),
    [("top", "1/deck", "AB"), ("bottom", "1/deck", "BA"), ("tableau", "1/tableau", "A")],
)
def test_move_takes_the_chosen_card_from_the_discard(to, pile, after):
    table = using(Move("power", to), deck=[B], discard=[power("Z"), C, power("A")]).do("choose", "A")
    assert table[pile] == list(after)


@pytest.mark.parametrize("effect", [Move("Z", "discard", "deck"), Move("Y", "deck"), Reshuffle()])
def test_a_deck_that_is_searched_or_added_to_is_shuffled(effect):
    names = list("ABCDEFGH")
    table = using(effect, deck=[*map(trait, names), trait("Z")], discard=[trait("Y")])
    order = [name for name in table["1/deck"] if name in names]
    assert sorted(order) == names != order
    assert ("Y" in table["1/deck"]) != ("Z" in table["1/discard"])


def test_moving_the_top_card_neither_shuffles_nor_shows_it():
    table = using(Move("top", "bottom", "deck"), deck=[trait("Secret"), B, C, D])
    assert (table["1/deck"], table.said("Secret")) == ([*"BCD", "Secret"], False)


def test_copies_of_one_card_need_no_choice():
    assert using(Move("A", "top"), discard=[A, A])["1/deck"] == ["A"]


@pytest.mark.parametrize(
    ("source", "gone"), [("deck", ["A"]), ("discard", ["B"]), ("tableau", ["C"]), ("anywhere", list("ABC"))]
)
def test_remove_returns_a_card_from_the_named_place_to_the_box(source, gone):
    it = power("It", *(Remove(name, source) for name in "ABC"))
    assert sorted(alone([A], [it, power("C")], [B]).activate("It")["box"]) == gone


def test_remove_takes_a_copy_from_the_discard_before_searching_the_deck():
    assert using(Remove("A"), deck=[A, B, C, D], discard=[A])["1/deck"] == list("ABCD")


def test_remove_top_means_the_top_of_the_deck():
    assert using(Remove("top"), deck=[A, B], discard=[C])["box"] == ["A"]


def test_no_effect_removes_the_last_two_stops_but_the_gm_may():
    table = using(Remove("stop"), Remove("stop"), deck=[stop()], discard=[stop(), stop()])
    assert (len(table["box"]), table.said("last two Stops")) == (1, True)
    assert len(table.rule("rule-move", origin="1/deck", target="box")["box"]) == 2


def test_stops_that_remove_themselves_spare_the_last_two():
    brittle = card("Brittle", "base", stop=True, drawn=[Remove("this")])
    assert alone([brittle] * 3).check()["box"] == ["Brittle"]


@pytest.mark.parametrize(("effect", "pile"), [(Remove("this"), "box"), (Move("this", "top"), "1/deck")])
def test_this_card_leaves_when_it_has_resolved(effect, pile):
    table = using(effect, Question("Why?"))
    assert table[pile] == []
    assert (table.do("answer")[pile], table["1/discard"]) == (["It"], [])


@pytest.mark.parametrize(("effect", "pile"), [(Remove("this"), "box"), (Move("this", "top"), "1/deck")])
def test_in_a_check_this_card_counts_and_leaves_only_at_the_end(effect, pile):
    table = holding(effect, deck=[trait("Odd", effect, value=2), *PARTIAL]).draw().activate("It")
    assert (table.score, table[pile]) == (2, [])
    assert sorted(table.do("accept")[pile]) == ["It", "Odd"]


def test_this_card_drawn_in_help_waits_for_the_check_below():
    table = stacked(hand(FULL), hand([trait("Odd", Remove("this")), *FULL])).draw().help().do("accept")
    assert (table["box"], table.do("accept")["box"]) == ([], ["Odd"])


def test_this_card_under_added_moves_the_card_just_gained():
    keen = card("Keen", "ability", 1, added=[Move("this", "top")])
    assert alone(FAILURE, upgrade_row=[keen]).check().carry_on()["1/deck"] == ["Keen"]


def test_a_card_healed_before_it_could_remove_itself_is_whole_when_next_suffered():
    it = power("It", Ignore("injury"), Heal("injury"), Harm("injury"))
    table = alone([bundled("Ice Pack"), stop(2), stop(2)], [it], injury_pile=[]).draw().activate("It")
    assert table.view.check.ignored == ()
    assert (table.do("accept")["box"], table.investigator().injuries) == ([], 1)


def test_harm_of_either_kind_is_the_gms_choice():
    assert using(Harm("either")).do("harm", "shock", "gm").investigator().shocks == 1


@pytest.mark.parametrize("place", ["deck", "discard"])
def test_heal_puts_harm_back_under_its_pile(place):
    table = using(Heal("shock"), **{place: [WOUND, FRIGHT]})
    assert (table["shock-pile"][-1], table.investigator().skulls) == ("Fright", 1)


def test_heal_of_either_kind_is_the_investigators_choice():
    table = using(Heal("either"), deck=[WOUND, FRIGHT]).do("choose", "Wound", "1")
    assert table["1/deck"] == ["Fright"]


@pytest.mark.parametrize(("total", "told"), [(4, "Fine."), (3, "Middling."), (2, "Middling."), (1, "Dire.")])
def test_a_cards_check_has_its_own_tiers(total, told):
    tiers = MakeCheck("soul", (StoryText("Fine."),), (StoryText("Middling."),), (StoryText("Dire."),), 4, 2)
    table = using(tiers, deck=[stop(2), stop(total - 2)]).do("draw-all").do("accept")
    assert table.view.cues == (f"It: {told}",)
    assert table.asked == (("harm", "gm") if told == "Dire." else None)


def test_pick_ends_when_the_list_does():
    assert using(Pick(3, ("Who?", "Why?"))).do("pick").do("pick").view.earned is None


def test_choose_carries_out_one_option():
    menu = Choose((Option("Less", (Boost(1),)), Option("More", (Boost(2),))))
    assert using(menu).do("choose", "2").investigator().next_check == "+2"


@pytest.mark.parametrize(("verb", "seats"), [(Ally, "23"), (Anyone, "123")])
def test_the_owner_chooses_whom_a_card_acts_on(verb, seats):
    table = stacked(hand(tableau=[power("It", verb((Boost(1),)), Boost(2))]), hand(), hand()).activate("It")
    assert [action.option for action in table.offers("target", by="1")] == list(seats)
    assert [one.next_check for one in table.do("target", "3").view.investigators] == ["+2", "", "+1"]


def test_everyone_acts_on_each_investigator_in_turn():
    table = stacked(hand([A]), hand([B], [power("It", Everyone((Look(1),)))])).activate("It")
    assert (table.asked, table["look"]) == (("look", "1"), ["A"])
    assert (table.do("continue").asked, table["look"]) == (("look", "2"), ["B"])


@pytest.mark.parametrize(
    "effect",
    [
        Boost(1, "injury"), Draw(1), Ignore("any"), Discard("any"), Look(1), Move("any", "top"),
        Remove("base"), Heal("either"), Ally((Boost(1),)),
    ],
    ids=lambda effect: type(effect).__name__,
)  # fmt: skip
def test_an_effect_with_nothing_to_act_on_is_skipped_and_the_journal_says_so(effect):
    table = using(effect)
    assert (table.asked, len(table.game.journal), table["1/discard"]) == (None, 2, ["It"])


def test_only_a_role_or_power_is_moved_to_the_tableau():
    assert using(Move("any", "tableau"), discard=[A])["1/tableau"] == []


def test_effects_that_never_end_are_refused_by_the_cards_name():
    echo = card("Echo", "role", drawn=[Move("this", "top"), Draw(1)])
    assert "Echo" in alone([echo]).refusal("rule-draw", "1")


def test_a_look_at_one_card_speaks_of_one_card():
    table = using(Look(1, "sift"), deck=[A, B])
    assert table.game.prompt.text == "This is your top card. You may discard it."
