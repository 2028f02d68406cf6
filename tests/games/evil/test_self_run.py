"""Drawn to Evil with the program as Game Master."""

from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

import dreadtable
from dreadtable.controller.evil import evil_cards, investigation
from dreadtable.games.evil import cards
from dreadtable.games.evil.investigation.truth import deal, every_truth
from dreadtable.games.evil.odds import failure_and_full, odds
from dreadtable.ui.evil.case.words import too_early
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.mystery import Evening

HOUR = 3
LAST_TICK = HOUR - 1


def skulls(evening, seat):
    return evening.view.investigators[int(seat) - 1].skulls


@pytest.mark.parametrize("investigators", range(1, 6))
def test_it_plays_to_its_outcome_through_actions_alone_and_saves_at_every_kind_of_prompt(
    tmp_path, investigators
):
    game = dreadtable.new_game(
        "drawn-to-evil", mystery="low-water", seed=investigators, investigators=investigators
    )
    chance, met = Random(1), set()
    while actions := game.actions():
        assert GM not in {action.actor for action in actions}
        if (kind := game.prompt and game.prompt.kind) not in met:
            met.add(kind)
            game.save(tmp_path / "evening.dread")
            game = dreadtable.load_game(tmp_path / "evening.dread")
            assert not game.undo() or game.redo()
            assert game.actions() == actions
        game.play(chance.choice([one for one in actions if one.kind != "confront"] or actions))
    assert game.outcome in ("victory", "defeat") and {"passage", "threat", "plan", "deed", "epilogue"} <= met


def test_the_actor_of_a_deed_is_one_who_may_try_it():
    evening = Evening(2)
    evening.commit(evening.right_answers())
    for led in "12":
        evening.game.history.state = replace(evening.game.state, case=replace(evening.case, led=(led,)))
        assert evening.asked == "deed"
        assert {one.actor for one in evening.offers("move")} == {evening.game.prompt.actor} != {led}


def test_always_taking_the_first_action_reaches_an_outcome():
    game = dreadtable.new_game("drawn-to-evil", mystery="low-water", seed=2)
    for _ in range(600):
        for action in game.actions()[:1]:
            game.play(action)
    assert game.outcome and not game.actions()


def test_an_unknown_mystery_is_refused():
    with pytest.raises(dreadtable.Refused, match=r"no mystery 'x'.*low-water"):
        dreadtable.new_game("drawn-to-evil", mystery="x")


def test_a_mystery_that_cannot_run_itself_is_refused():
    outlined = replace(evil_cards(), investigations=(investigation(evil_cards(), "low-water"),))
    with pytest.raises(dreadtable.Refused, match=r"needs a Game Master.*low-water"):
        investigation(outlined, "closedown")


def test_an_ordinary_story_carries_no_investigation_and_keeps_the_outline():
    game = dreadtable.new_game("drawn-to-evil", seed=1)._controller
    assert not game.rules.contents.investigations and game.gm_view().mysteries[0].id == "low-water"


def test_every_truth_is_dealt_by_some_seed():
    mystery = investigation(evil_cards(), "low-water")
    assert (
        len({tuple(deal(mystery, seed)[0].values()) for seed in range(600)})
        == len([*every_truth(mystery)])
        == 64
    )


def test_a_passage_stays_until_it_is_read():
    evening = Evening(read_on=False)
    assert (evening.asked, evening.view.stage.latest.text[:17]) == ("passage", "It has not rained")
    assert evening.do("continue").view.stage.latest.title == "The back of the gas bill"


@pytest.mark.parametrize(("tier", "questions"), [("full", 3), ("partial", 1)])
def test_a_success_earns_the_cards_own_questions_and_each_is_answered_once(tier, questions):
    evening = Evening().move("jean", tier)
    for _ in range(questions):
        evening.do("pick")
    assert evening.asked != "pick"
    assert len(evening.read_on().move("jean", "partial").offers("pick")) == 5 - questions


@pytest.mark.parametrize(("age", "words"), [("child", "footstool"), ("grown", "bookcase")])
def test_a_clue_is_the_observation_for_this_truth_and_goes_on_the_board(age, words):
    evening = Evening(truth=Evening().case.truth | {"age": age}).move("armchair").pick("cannot be true")
    clue = evening.view.stage.latest
    assert (clue.kind, words in clue.text, evening.view.case.plan[1].clues) == ("clue", True, (clue.id,))


def test_any_first_move_on_a_subject_opens_a_place_and_a_failure_harms_and_teaches():
    evening = Evening().do("move", "bathroom", "1").read_on()
    evening.game.play(Action("rule-score", GM, amount=-20))
    evening.do("accept")
    assert (evening.asked, evening.view.investigators[0].injuries) == ("upgrade", 1)
    assert "baths" in evening.case.open and "meter cupboard" in evening.view.stage.latest.text


def test_a_partial_puzzle_takes_another_tick_and_any_other_partial_exposes():
    assert Evening().move("armchair", "partial").case.ticks == 2
    case = Evening().move("jean", "partial", by="2").case
    assert (case.ticks, case.exposed) == (1, ("2",))


def test_everyone_leads_once_before_anyone_leads_again():
    evening = Evening().move("bathroom", "failure", by="1")
    assert {one.actor for one in evening.offers("move")} == {"2"}
    with pytest.raises(dreadtable.Refused, match="Everyone leads once"):
        evening.game.play(replace(evening.offers("move")[0], actor="1"))
    assert {one.actor for one in evening.move("bathroom", "failure").offers("move")} == {"1", "2"}


def test_help_takes_a_tick_after_each_hours_first():
    evening = Evening(3).do("move", "jean", "1").read_on()
    assert evening.do("help", by="2").settle("full").case.ticks == 1
    assert evening.do("help", by="3").settle("partial").case.ticks == 2
    assert evening.case.exposed == ("3",)


def test_the_hour_takes_whoever_was_called_and_comes_for_the_exposed():
    evening = Evening(ticks=LAST_TICK).move("bathroom", "partial", by="2").pick("thinks better")
    assert evening.asked == "threat" and evening.case.lost == ("jean",)
    evening = Evening(ticks=LAST_TICK).move("bathroom", "partial", by="2").pick("part of it that")
    assert evening.asked is None, "The benefit won back the tick."
    evening = Evening(ticks=LAST_TICK).move("jean", "partial", by="2").pick("covering")
    assert (evening.asked, evening.game.prompt.actor) == ("threat", "2")
    assert "her hat stayed on top" in evening.told and len(evening.case.certain) == 1
    assert "jean" not in {one.id for one in evening.view.case.subjects}


def test_with_nobody_exposed_it_comes_for_whoever_has_waited_longest():
    assert Evening(3, ticks=LAST_TICK).move("bathroom", "failure", by="1").game.prompt.actor == "2"


@pytest.mark.parametrize(("investigators", "shocks"), [(1, [0]), (3, [0, 1, 1]), (5, [0, 0, 1, 1, 1])])
def test_an_omen_harms_everyone_whom_its_threat_does_not_come_for(investigators, shocks):
    evening = Evening(investigators, ticks=HOUR)
    assert (evening.asked, evening.game.prompt.actor) == ("threat", "1")
    assert [one.shocks for one in evening.view.investigators] == shocks


def test_with_five_it_comes_for_two_and_the_exposed_come_first():
    evening = Evening(5, ticks=HOUR, exposed=("4", "5"))
    for seat in "45":
        assert (evening.asked, evening.game.prompt.actor) == ("threat", seat)
        assert evening.view.case.facing.modifier == -1 - evening.mystery.omens[0].threat.penalty
        evening.move("threat")
    assert (evening.asked, evening.case.exposed) == (None, ())
    assert evening.told.count("less a shoe") == evening.told.count("It goes the same way") == 1


def found(count):
    return tuple(clue.key for clue in investigation(evil_cards(), "low-water").clues())[::-1][:count]


@pytest.mark.parametrize(
    ("investigators", "clues", "penalty"), [(2, 6, 0), (2, 7, -1), (3, 11, -1), (3, 12, -2), (5, 12, -3)]
)
def test_the_more_clues_they_have_found_the_harder_every_move_is(investigators, clues, penalty):
    evening = Evening(investigators, asked=found(clues))
    assert {one.modifier for one in evening.view.case.subjects} == {penalty}
    assert sum(one.amount for one in evening.do("move", "jean").game.state.checks[0].bonuses) == penalty

    evening = Evening(investigators, asked=found(clues), ticks=HOUR)
    assert evening.view.case.facing.modifier == penalty - evening.mystery.omens[0].threat.penalty

    evening = Evening(investigators, asked=found(clues))
    assert evening.commit(evening.right_answers()).view.case.facing.modifier == penalty
    assert sum(one.amount for one in evening.do("move").game.state.checks[0].bonuses) == penalty


def test_they_are_told_when_a_clue_gets_them_noticed_and_help_is_no_harder():
    evening = Evening(3, asked=found(5)).move("bathroom", "partial")
    assert "has noticed" not in evening.told
    assert "Every move but Help is at −1." in evening.pick("tear someone").told
    assert not evening.do("move", "jean").do("help").read_on().game.state.checks[1].bonuses


def test_somebody_who_is_called_can_be_saved():
    evening = Evening(ticks=LAST_TICK).do("go", "care-home").read_on().do("go", "bungalow").read_on()
    evening.game.history.state = replace(
        evening.game.state, case=replace(evening.case, open=(*evening.case.open, "cemetery"))
    )
    evening.do("go", "cemetery").read_on().move("visitor", "partial").pick("tear someone")
    assert (evening.case.lost, evening.asked) == ((), "threat") and "take away her shoes" in evening.told


@pytest.mark.parametrize(("tier", "saved"), [("full", ("jean",)), ("partial", ())])
def test_a_full_success_on_somebody_who_is_called_saves_them(tier, saved):
    assert Evening().move("jean", tier).case.saved == saved


def test_a_benefit_says_what_it_would_do_and_a_question_does_not():
    notes = {one.note for one in Evening(ticks=1).move("bathroom").offers("pick")}
    assert {"Wins back twenty minutes.", "Stops the next threat.", "+1 against the next threat."} <= notes
    assert {one.note for one in Evening().move("armchair").offers("pick")} == {""}


def test_a_rescue_names_whom_it_would_save():
    evening = Evening().do("go", "care-home").read_on().move("sleepers", "failure")
    evening.do("go", "ferry").read_on().move("saloon")
    assert "Saves Jean Sallis." in {one.note for one in evening.offers("pick")}


def test_a_ward_stops_the_next_threat():
    evening = Evening(ticks=LAST_TICK, warded=True).move("bathroom", "failure")
    assert (evening.case.omens, evening.asked, evening.case.warded) == (1, None, False)


def test_an_investigators_own_answer_comes_back_as_it_was_typed():
    evening = Evening(ticks=LAST_TICK)
    evening.game.write(evening.view.investigators[1].questions[0].slot, "I left {name} the dog.")
    assert "“I left {name} the dog.”" in evening.move("bathroom", "failure", by="1").told


def test_the_evil_asks_for_an_answer_that_was_never_typed_and_uses_it_later():
    evening = Evening(ticks=LAST_TICK).do("move", "jean").read_on()
    evening.game.play(Action("rule-score", GM, amount=-evening.view.check.score + 1))
    evening.do("accept").do("pick")
    while evening.asked != "answer":
        evening.do("continue")
    evening.do("answer", text="My brother.").read_on().move("threat").commit(evening.right_answers())
    for answer in evening.right_answers():
        evening.move(answer)
    assert "“My brother.”" in evening.told


def test_the_confrontation_waits_for_half_of_the_hours():
    evening = Evening(ticks=2 * HOUR - 1, omens=1)
    assert not evening.offers("confront") and evening.view.case.end_opens_at == "Ten o’clock"
    evening.move("armchair", "failure").move("threat")
    assert evening.offers("confront") and "The Belfry is open." in evening.told


@pytest.mark.parametrize("mystery", ["one-more-for-dinner", "quarter-day", "closedown"])
def test_a_mystery_may_keep_its_end_shut_for_longer(mystery):
    evening = Evening(cards=evil_cards(), mystery=mystery)
    assert not evening.skip_to_the_hour(2).offers("confront")
    assert f"“{evening.mystery.clock.hours[3]}” begins" in too_early(evening.view.case)
    assert not evening.skip_to_the_hour(3).view.case.end_opens_at
    # A road also waits for its last stop.
    assert evening.offers("confront") or evening.mystery.road


def test_midnight_forces_the_plan():
    evening = Evening(ticks=4 * HOUR - 1, omens=3).move("bathroom", "failure")
    assert evening.asked == "plan" and len(evening.offers("plan")) == 4


@pytest.mark.parametrize("wrong", [None, 0, 1, 2])
def test_a_plan_is_proved_only_by_trying_it_and_any_wrong_part_makes_the_victory_hollow(wrong):
    evening = Evening()
    plan = evening.right_answers()
    if wrong is not None:
        plan[wrong] = next(one.id for one in evening.mystery.plan[wrong].answers if one.id != plan[wrong])
    evening.commit(plan)
    for number, answer in enumerate(plan):
        assert evening.view.case.plan[number].right is None
        assert evening.move(answer).view.case.plan[number].right == (number != wrong)
    assert (evening.asked, evening.view.twist, evening.view.case.debrief) == ("threat", True, None)
    game = dreadtable.Game(evening.move("twist").game)
    assert (game.outcome, game.hollow, game.actions()) == ("victory", wrong is not None, [])
    clues = [clue for fact in evening.view.case.debrief.facts for clue in fact.clues]
    assert len(clues) == 19 and not any(clue.found for clue in clues)


def test_less_than_a_full_success_burns_a_candle_and_a_failure_is_tried_again():
    evening = Evening(candles=3)
    first, second, _ = plan = evening.right_answers()
    assert evening.commit(plan).move(first, "failure").case.candles == 2
    assert evening.move(first, "partial").case.candles == 1
    assert evening.move(second, "partial").game.outcome == "defeat"


def test_each_failure_in_the_confrontation_has_a_passage_of_its_own():
    evening = Evening()
    plan = evening.right_answers()
    evening.commit(plan).move(plan[0], "failure").move(plan[0], "failure")
    told = [evening.told.count(words) for words in ("like a crumb", "out as the hymn", "The rope comes down")]
    assert told == [1, 1, 1]


def test_one_who_is_marked_may_die_to_relight_the_last_candle():
    evening = Evening(candles=1)
    evening.game.play(Action("rule-mark", GM, option="1"))
    plan = evening.right_answers()
    evening.commit(plan).move(plan[0], "partial").do("sacrifice", by="1").read_on()
    assert (evening.case.candles, evening.view.investigators[0].dead) == (1, True)
    assert {one.actor for one in evening.offers("move", plan[1])} == {"2"}


def test_the_marked_die_before_the_epilogues():
    evening = Evening(candles=1)
    evening.game.play(Action("rule-mark", GM, option="2"))
    plan = evening.right_answers()
    evening.commit(plan).move(plan[0], "partial").do("continue").read_on()
    assert evening.told.index("meets their end") < evening.told.index("Epilogue for")


def test_undoing_a_discovery_marks_the_game():
    evening = Evening().move("jean")
    evening.game.undid_a_reveal = False
    assert evening.do("pick").game.undo() and evening.game.undid_a_reveal


def test_until_the_plan_is_tried_only_the_words_of_clues_depend_on_the_truth():
    seen = set()
    first = Evening().case.truth
    opposite = {
        fact.id: next(one for one in fact.values if one != first[fact.id]) for fact in Evening().mystery.facts
    }
    for truth, twist in ((first, "dam"), (opposite, "pew")):
        evening, chance, views = Evening(3, truth=truth, twist=twist), Random(4), []
        while evening.case.phase != "confrontation":
            actions = evening.game.actions()
            evening.game.play(chance.choice([one for one in actions if one.kind != "confront"] or actions))
            views.append(json.encode([evening.view, evening.game.undo_label]).decode())
        words = "\n".join(views)
        for clue in (one for one in evening.view.known if one.kind == "clue"):
            words = words.replace(json.encode(clue.text).decode(), "")
        assert sum(one.kind == "clue" for one in evening.view.known) >= 3
        seen.add(words)
    assert len(seen) == 1


def test_every_card_that_only_tells_or_asks_means_something_with_no_game_master():
    for card in evil_cards().cards:
        used = [one for keyword, one in card.instructions.items() if keyword != "ADDED"]
        effects = [effect for one in used for effect in cards.every_effect(one.effects)]
        if card.kind in ("role", "background", "trait", "ability"):
            assert not any(isinstance(effect, cards.Manual) for effect in effects), card.id
            assert bool(card.means) == any(
                isinstance(one, cards.StoryText | cards.Pick) for one in effects
            ), card.id


@pytest.mark.parametrize(
    ("card", "changed"),
    [("baby-monitor", "hinted"), ("fire-alarm", "saved"), ("sledgehammer", "asked"), ("road-salt", "warded")],
)
def test_a_power_does_what_it_means(card, changed):
    evening = Evening()
    copy = f"{card}#1"
    evening.game.play(Action("rule-move", GM, card=copy, target="1/tableau"))
    evening.game.play(next(one for one in evening.offers("activate") if one.card == copy))
    if evening.view.check:
        evening.settle("full")
    assert getattr(evening.read_on().case, changed)


def test_a_power_makes_its_check_only_once_an_hour():
    evening, salt = Evening(), Action("rule-move", GM, card="road-salt#1", target="1/tableau")
    evening.game.play(salt)
    evening.game.play(next(one for one in evening.offers("activate") if one.card == salt.card))
    evening.settle("partial").game.play(salt)
    assert salt.card not in [one.card for one in evening.offers("activate")]
    assert "once an hour" in evening.game.why_not(salt.card, "1/tableau", "check", "1")
    evening.move("armchair", "partial").pick("missing")
    assert evening.case.omens == 1 and salt.card in [one.card for one in evening.offers("activate")]


def test_the_odds_count_what_a_move_will_be_at():
    clues = tuple(one.key for one in Evening().mystery.clues() if one.subject.id != "armchair")
    noticed = Evening(asked=clues[:7])
    threatened = Evening(ticks=LAST_TICK, exposed=("1",)).move("armchair", "failure")
    for evening, subject in (
        (noticed, noticed.view.case.subjects[1]),
        (threatened, threatened.view.case.facing),
    ):
        aspect = next(one.aspect for one in evening.view.moves if one.card.id == subject.moves[0])
        table, shown = evening.game.rules.story(evening.game.state), evening.game.odds("1")[aspect]
        assert subject.modifier < 0
        assert (float(shown.failure), float(shown.full)) == failure_and_full(
            table, "1", aspect, subject.modifier
        )
        assert shown != odds(table, "1")[aspect]


def test_a_clue_that_answers_a_question_begins_with_it():
    evening = Evening().move("armchair").do("pick", "Which thing we were told cannot be true?")
    assert evening.view.stage.latest.text.startswith("Which thing we were told cannot be true? That he was")


def test_a_danger_is_marked_only_while_it_can_save_the_called():
    def marked(evening):
        return [one.name for one in evening.view.case.subjects if one.rescues]

    everywhere = tuple(one.id for one in Evening().mystery.places)
    evening = Evening()
    # The door's rescue is a clue instead.
    assert evening.case.called and not marked(evening)
    evening.game.history.state = replace(evening.game.state, case=replace(evening.case, open=everywhere))
    cemetery = next(one for one in evening.view.case.places if one.name == "The New Cemetery")
    assert cemetery.rescues and marked(evening.do("go", cemetery.id)) == ["The Visitor"]
    evening.move(evening.view.case.subjects[-1].id).pick("tear")
    assert not evening.case.called and not any(one.rescues for one in evening.view.case.places)


@pytest.mark.parametrize(("typed", "quoted"), [("A cot", "“A cot.”"), ("a cot?", "“A cot?”")])
def test_a_quoted_answer_begins_and_ends_its_sentence(typed, quoted):
    evening = Evening(1, ticks=LAST_TICK)
    evening.game.rules.texts[evening.view.investigators[0].questions[0].slot] = typed
    assert quoted in evening.move("armchair", "failure").told
