from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from dreadtable.controller.evil import evil_cards
from dreadtable.games.evil import cards, effects
from dreadtable.games.evil.cards import every_effect
from dreadtable.views.evil import ASPECTS
from dreadtable.views.table import signed
from support.evil import FRIGHT, WOUND, bundled, card, hand, new_table, plain_cards, power, stacked, stop

CARDS = evil_cards().cards
WITH_EFFECTS = [one for one in CARDS if one.instructions]


def of(*kinds):
    return [one for one in CARDS if any(one.is_a(kind) for kind in kinds)]


def effects_of(one):
    return [effect for instruction in one.instructions.values() for effect in every_effect(instruction.do)]


def verbs(instruction):
    return [type(effect) for effect in instruction.do]


def test_there_are_197_cards_of_which_156_differ():
    counts = Counter(one.kind for one in CARDS for _ in range(one.copies))
    assert counts == {
        "base": 40, "role": 10, "background": 12, "trait": 12, "ability": 43, "injury": 12, "shock": 12,
        "bless": 4, "evil": 10, "minion": 10, "bystander": 10, "location": 10, "basic-move": 12,
    }  # fmt: skip
    assert (counts.total(), len(CARDS), len({one.name for one in CARDS})) == (197, 156, 156)


def test_the_base_cards_have_their_values_no_text_and_the_only_stops():
    assert {one.name: [one.values[aspect] for aspect in ASPECTS] for one in of("base")} == {
        "Understanding": [2, 1, -1, -2, 0],
        "Devotion": [0, 2, 1, -1, -2],
        "Pleasure": [-2, 0, 2, 1, -1],
        "Rest": [-1, -2, 0, 2, 1],
        "Resolve": [1, -1, -2, 0, 2],
    }
    assert of("stop") == of("base")
    assert all(one.copies == 8 and not one.instructions for one in of("base"))


def test_backgrounds_and_traits_total_three_remove_a_base_card_and_ask_a_question():
    for one in of("background", "trait"):
        assert sum(one.values.values()) == 3 and set(one.values.values()) <= {-1, 0, 1, 2}, one.name
        assert verbs(one.added) == [cards.Remove, cards.Question], one.name
        assert bundled(one.added.do[0].which).kind == "base", one.name


def test_a_drawn_background_cues_the_story_and_a_drawn_trait_moves_cards():
    assert all(verbs(one.drawn) == [cards.StoryText] for one in of("background"))
    moving = {cards.Move, cards.Reshuffle, cards.Draw, cards.Discard}
    assert all(set(verbs(one.drawn)) & moving for one in of("trait"))


def test_roles_have_no_values_a_question_about_the_team_and_a_power():
    for one in of("role"):
        assert not one.values and one.activate.do and verbs(one.added) == [cards.Question], one.name
        assert "team" in one.added.printed, one.name


def test_abilities_are_thirty_powers_and_thirteen_pieces_of_gear():
    assert (len(of("power")), len(of("gear"))) == (30, 13)
    assert all(one.activate.do for one in of("power"))
    assert {(*one.values.values(), bool(one.drawn)) for one in of("gear")} == {(2, False), (1, True)}
    assert sum(bool(one.added) for one in of("ability")) >= 4


def test_harm_cards_bear_the_only_skulls_and_a_shock_often_raises_weird():
    assert of("skull") == of("harm")
    assert all(one.values for one in of("harm"))
    assert all(0 < sum(bool(one.drawn) for one in of(kind)) < 12 for kind in ("injury", "shock"))
    assert sum(one.values.get("weird", 0) > 0 for one in of("shock")) >= 6


def test_every_bless_does_something_when_drawn():
    assert all(one.drawn.do for one in of("bless"))


def test_the_gms_cards_offer_ideas():
    for one in of("evil"):
        assert one.motivation and one.twist and one.examples, one.name
        assert len(one.names) == len(one.weaknesses) == 3, one.name
    assert all(one.impulse and one.examples and one.names for one in of("minion", "bystander", "location"))


def test_each_basic_move_gives_more_picks_on_a_full_success():
    assert [(one.copies, one.help) for one in of("basic-move")] == [(2, False)] * 5 + [(2, True)]
    for one in of("basic-move")[:5]:
        (check,) = one.activate.do
        assert len(check.full[0].options) > check.full[0].count > check.partial[0].count, one.name


def test_two_thirds_of_roles_and_abilities_do_something_mechanical_and_none_is_a_double():
    talk = cards.StoryText | cards.Question | cards.Pick | cards.Manual
    both = of("role", "ability")
    mechanical = [one for one in both if any(not isinstance(effect, talk) for effect in effects_of(one))]
    assert len(mechanical) >= len(both) * 2 / 3
    shapes = [
        repr([one.values, [effect for effect in effects_of(one) if not isinstance(effect, talk)]])
        for one in mechanical
    ]
    assert len(set(shapes)) == len(shapes)
    assert len({repr([one.values, one.drawn, one.activate]) for one in both}) == len(both)


def words_for(effect):
    """What a card's text must say, if it has this effect."""
    verb = type(effect).__struct_config__.tag
    which = getattr(effect, "which", "").replace("any", "card")
    match effect:
        case cards.Boost(amount, per):
            return [signed(amount), per]
        case cards.BoostNext(amount):
            return [signed(amount), "next check"]
        case cards.Help(amount):
            return [signed(amount)]
        case cards.ChangeAspect(aspect) | cards.MakeCheck(aspect):
            return ["check", aspect.replace("any", "aspect")]
        case cards.Draw(count) | cards.Look(count):
            then = {"sift": "discard", "reorder": "reorder"}.get(getattr(effect, "then", ""), "")
            return [verb, str(count) if count > 1 else "card", then]
        case cards.Move(_, to, source):
            return [which, to, "" if which == "this" else source]
        case cards.Ignore() | cards.Discard() | cards.Remove():
            return [verb, which]
        case cards.Harm(kind) | cards.Heal(kind):
            return [verb.replace("harm", "gain"), kind.replace("either", "injury or shock")]
        case cards.Anyone():
            return ["one investigator"]
        case cards.Reshuffle():
            return ["shuffle your discard"]
        case cards.Bless() | cards.Choose() | cards.Ally() | cards.Everyone():
            return [verb]
    return []


def test_each_cards_text_names_what_it_does():
    unsaid = [
        (one.name, words)
        for one in WITH_EFFECTS
        for instruction in one.instructions.values()
        for effect in every_effect(instruction.do)
        for words in words_for(effect)
        if words.lower() not in instruction.text.lower()
    ]
    assert unsaid == []


# Drawn before the card under test, and left in every pile, so that each effect has something to act on.
PLENTY = [
    WOUND, FRIGHT, card("Torch", "ability", values={"passion": 1}),
    *(card(name, "base") for name in ("Understanding", "Devotion", "Pleasure", "Rest", "Resolve")),
]  # fmt: skip
SPARE = [card("Scout", "role"), power("Knack", cards.StoryText("A knack.")), *PLENTY]


def exercise(one, value, answer):
    """Play a card where it has most to do, giving always the first answer or always the last."""

    def finish(table):
        while table.asked:
            offers = [
                action for action in table.game.actions() if action.kind not in ("activate", "help", "pick")
            ]
            table.play(offers[answer if table.asked[0] in ("choose", "target") else 0])

    if one.added:
        finish(new_table(plain_cards(replace(one, copies=4))))
    ending = [stop(value), stop(value)] * 2 + SPARE
    mine = hand([*PLENTY, *([one] if one.drawn else []), *ending], [one, SPARE[1]], SPARE)
    table = stacked(mine, hand([*PLENTY, *ending], discard=SPARE))
    if one.kind == "basic-move":
        finish(table.do("help" if one.help else "move", one.name, "1"))
    elif one.drawn:
        finish(table.begin())
    elif one.activate:
        finish(table.draw("1" if value > 0 else "2").activate(one.name))
        finish(stacked(mine, hand(SPARE)).activate(one.name))


@pytest.mark.parametrize("one", WITH_EFFECTS, ids=lambda one: one.id)
def test_every_effect_of_every_card_finds_something_to_do(one, monkeypatch):
    acted, perform = [], effects.perform

    def watched(table, step):
        before = table.state
        ask = perform(table, step)
        if (
            step.card
            and table.title(step.card) == one.name
            and (ask.offers if ask else table.state != before)
        ):
            acted.append(step.effect)
        return ask

    monkeypatch.setattr(effects, "perform", watched)
    for value, answer in product((2, 0, -2), (0, -1)):
        exercise(one, value, answer)
        if not (idle := [effect for effect in effects_of(one) if effect not in acted]):
            break
    assert idle == []
