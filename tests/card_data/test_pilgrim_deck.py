"""What the bundled Doom Pilgrim deck promises, counted from its files."""

import re
from collections import Counter
from pathlib import Path

import pytest

from dreadtable.bots.pilgrim.simulation import Simulation
from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim import cards
from dreadtable.games.pilgrim.cards import effects_of, every_effect
from dreadtable.games.pilgrim.conditions import terms
from dreadtable.games.pilgrim.state import Sheet
from dreadtable.games.pilgrim.world import World
from dreadtable.packs.loading.pack import read_pack

PACK = read_pack(bundled_pack("doom-pilgrim"))
DECK = PACK.contents
WORLD = World(DECK)
BY_ID = {card.id: card for card in DECK.cards}
# A card's sort and thread, and its picture's honesty, are judgements, and only the plan records them.
PLAN = re.findall(
    r"^\| \d+ \| (.+?) \| `(.+?)` \| (danger|healing|gift) \| (true|false) \| ?(.*?) \|$",
    (Path(__file__).parents[2] / "docs/pilgrim-deck.md").read_text(encoding="utf-8"),
    re.MULTILINE,
)
HARMS = (cards.Wound, cards.Maim, cards.Catch, cards.Curse, cards.Raise, cards.Doom)
CURES = (cards.Heal, cards.Restore, cards.Cure, cards.Lift, cards.Lower)


def menus(card):
    return [effect.choices for effect in effects_of(card) if isinstance(effect, cards.Choose)]


def asked(card):
    conditions = [need for menu in menus(card) for choice in menu for need in choice.needs + choice.spends]
    conditions += [
        test for effect in effects_of(card) if isinstance(effect, cards.If) for test in effect.conditions
    ]
    return {term.name for condition in conditions for term in terms(condition)}


def cost(choice):
    return frozenset(choice.spends) | {
        effect
        for effect in every_effect(choice.do)
        if isinstance(effect, (*HARMS, cards.Lose, cards.Detour))
        or (isinstance(effect, cards.Coins) and effect.count < 0)
    }


def dooms_for_the_unscarred(effects):
    """Deeds are no scars, but a doom that follows from one follows from the past."""
    for effect in effects:
        if isinstance(effect, cards.Doom):
            yield effect
        elif isinstance(effect, cards.If):
            holds = WORLD.holds(Sheet(), effect.conditions)
            yield from dooms_for_the_unscarred(effect.then if holds else effect.otherwise)
        elif isinstance(effect, cards.Choose):
            for choice in filter(open_at_the_start, effect.choices):
                yield from dooms_for_the_unscarred(choice.do)


def open_at_the_start(choice):
    return WORLD.holds(Sheet(), choice.needs + choice.spends)


def test_there_are_ninety_cards_and_no_problems():
    assert PACK.problems == []
    assert [card.copies for card in DECK.cards] == [1] * 90
    assert len({card.name for card in DECK.cards}) == 90


def test_each_card_has_its_own_picture_and_says_what_it_shows():
    assert len({PACK.pictures[card.picture].read_bytes() for card in DECK.cards}) == 90
    assert len({card.seen for card in DECK.cards} - {""}) == 90


def test_scenes_have_40_to_110_words():
    assert [card.id for card in DECK.cards if not 40 <= len(card.scene.split()) <= 110] == []


def test_one_choice_is_always_open_and_each_has_its_own_prose():
    for card in DECK.cards:
        assert menus(card), card.id
        for menu in menus(card):
            assert any(choice.always_open for choice in menu), card.id
            for choice in menu:
                assert any(isinstance(effect, cards.Tell) for effect in every_effect(choice.do)), choice.label


def test_nothing_is_left_to_be_done_by_hand():
    assert not [card.id for card in DECK.cards for one in effects_of(card) if isinstance(one, cards.Manual)]


def test_choices_differ_in_cost_and_cards_react():
    assert sum(len(set(map(cost, card.choices))) > 1 for card in DECK.cards) >= 80
    held_or_done = {*WORLD.things, *cards.CATEGORIES, *(deed.id for deed in DECK.deeds)}
    assert sum(bool(asked(card) & held_or_done) for card in DECK.cards) >= 50


def test_there_are_about_twenty_things_with_every_standing_rule():
    assert 18 <= len(DECK.things) <= 22
    assert {thing.category for thing in DECK.things} == set(cards.CATEGORIES)
    assert any(thing.takes_wound for thing in DECK.things)
    assert any(thing.rescue for thing in DECK.things)
    assert any(curse.closes_gentle for curse in DECK.curses)


@pytest.mark.parametrize("thing", DECK.things, ids=lambda thing: thing.id)
def test_a_thing_is_found_on_two_cards_and_matters_on_four(thing):
    def matters(card):
        saves = thing.rescue and any(isinstance(effect, cards.Doom) for effect in effects_of(card))
        return bool(saves or asked(card) & {thing.id, thing.category})

    assert sum(cards.Gain(thing.id) in effects_of(card) for card in DECK.cards) >= 2
    assert sum(map(matters, DECK.cards)) >= 4


def test_there_are_dozens_of_dooms_and_few_take_the_unscarred():
    dooms = {effect for card in DECK.cards for effect in effects_of(card) if isinstance(effect, cards.Doom)}
    assert len(dooms) >= 24
    sudden = [doom for card in DECK.cards for doom in dooms_for_the_unscarred([cards.Choose(card.choices)])]
    assert len(sudden) <= 8
    for menu in (menu for card in DECK.cards for menu in menus(card)):
        assert any(choice.always_open and not any(dooms_for_the_unscarred(choice.do)) for choice in menu), (
            menu[0].label
        )


def test_endings_draw_on_the_last_card_the_threads_and_the_sheet():
    assert len({ending.text for ending in DECK.endings}) >= 8
    assert not DECK.endings[-1].when
    assert all(card.last for card in DECK.cards)
    read = {
        term.name for text in DECK.endings + DECK.afterwords for when in text.when for term in terms(when)
    }
    assert read >= {"eyes-lost", *(deed.id for deed in DECK.deeds if not deed.hidden)}


def test_the_plan_lists_the_deck_in_its_proportions():
    assert [(name, key) for name, key, *_ in PLAN] == [(card.name, card.id) for card in DECK.cards]
    sorts = Counter(sort for _, _, sort, _, _ in PLAN)
    assert 40 <= sorts["danger"] <= 50
    assert 15 <= sorts["healing"] <= 21
    assert 55 <= sum(hint == "true" for *_, hint, _ in PLAN) <= 65
    for _, key, sort, _, _ in PLAN:
        wanted = {"danger": HARMS, "healing": CURES, "gift": (cards.Gain, cards.Coins)}[sort]
        assert any(isinstance(effect, wanted) for effect in effects_of(BY_ID[key])), key


def test_eight_threads_of_three_to_five_cards_remember_and_recall():
    threads = {thread for *_, thread in PLAN if thread}
    assert len(threads) >= 8
    for thread in threads:
        members = [BY_ID[key] for _, key, _, _, its in PLAN if its == thread]
        done = {one.which for card in members for one in effects_of(card) if isinstance(one, cards.Remember)}
        assert 3 <= len(members) <= 5, thread
        assert any(asked(card) & done for card in members), thread


@pytest.fixture(scope="module")
def poor_worm():
    return Simulation(DECK, runs=150, level="poor-worm").run().results


# A few runs catch only a large drift, so these bands are wider than those of docs/pilgrim-balance.md.
@pytest.mark.long
def test_survival_is_near_its_bands(poor_worm):
    blind, returning = poor_worm
    assert 7 <= blind.survival_percent <= 35
    assert 45 <= returning.survival_percent <= 82
    assert blind.doomed_within_five_cards < 0.14 * blind.runs
    blind, returning = Simulation(DECK, runs=50, level="son-of-bane").run().results
    assert blind.survival_percent <= 6
    assert 6 <= returning.survival_percent <= 52


@pytest.mark.long
def test_every_limit_ends_runs_and_no_limit_or_card_ends_most(poor_worm):
    causes = sum((Counter(result.dooms_by_cause) for result in poor_worm), Counter())
    on_cards = sum((Counter(result.dooms_by_card) for result in poor_worm), Counter())
    for limit in WORLD.limits(Sheet()):
        assert 0 < causes[limit] <= 0.4 * causes.total(), limit
    assert max(on_cards.values()) <= 0.4 * on_cards.total()


def test_no_title_is_given_away_by_a_name_on_the_sheet_or_a_pictures_description():
    public = [entry.name for entry in WORLD.entries.values()]
    for card in DECK.cards:
        assert not [text for text in (*public, card.seen) if card.name.casefold() in text.casefold()]
