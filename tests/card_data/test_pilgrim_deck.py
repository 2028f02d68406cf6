"""What each bundled Doom Pilgrim deck promises, counted from its files."""

import csv
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest

from dreadtable.bots.pilgrim.simulation import Simulation
from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim import cards
from dreadtable.games.pilgrim.cards import effects_of, every_effect
from dreadtable.games.pilgrim.conditions import terms
from dreadtable.games.pilgrim.setting_out import first_sheet
from dreadtable.games.pilgrim.state import Sheet
from dreadtable.games.pilgrim.world import World
from dreadtable.packs.loading.pack import read_pack

HARMS = (cards.Wound, cards.Maim, cards.Catch, cards.Curse, cards.Raise, cards.Doom)
CURES = (cards.Heal, cards.Restore, cards.Cure, cards.Lift, cards.Lower)


class Row(NamedTuple):
    id: str
    sort: str
    hint: str
    thread: str
    signs: str = ""


def rows_of(name):
    """A card's sort and thread, and its picture's honesty, are judgements, and only the plan records them."""
    with Path(__file__).with_name(f"{name}.csv").open(encoding="utf-8", newline="") as plan:
        return [Row(**row) for row in csv.DictReader(plan)]


@pytest.fixture(scope="module", params=["doom-pilgrim", "lych-way"])
def name(request):
    return request.param


@pytest.fixture(scope="module")
def pack(name):
    return read_pack(bundled_pack(name))


@pytest.fixture(scope="module")
def deck(pack):
    return pack.contents


@pytest.fixture(scope="module")
def world(deck):
    return World(deck)


def on_the_sheet(effects, world):
    """The effects that do not move a standing count, for which up need not be bad."""
    return [one for one in effects if getattr(one, "which", None) not in world.counts]


def dooms_on(card):
    return [effect for effect in effects_of(card) if isinstance(effect, cards.Doom)]


def menus(card):
    return [effect.choices for effect in effects_of(card) if isinstance(effect, cards.Choose)]


def asked(card):
    conditions = [need for menu in menus(card) for choice in menu for need in choice.needs + choice.spends]
    conditions += [
        test for effect in effects_of(card) if isinstance(effect, cards.If) for test in effect.conditions
    ]
    return {term.name for condition in conditions for term in terms(condition)}


def opens_on(card):
    return {term.name for opening in card.openings for when in opening.when for term in terms(when)}


def cost(choice, world):
    return frozenset(choice.spends) | {
        effect
        for effect in on_the_sheet(every_effect(choice.do), world)
        if isinstance(effect, (*HARMS, cards.Lose, cards.Detour))
        or (isinstance(effect, cards.Coins) and effect.count < 0)
    }


def dooms_for_the_unscarred(effects, world):
    """Deeds are no scars, but a doom that follows from one follows from the past."""
    for effect in effects:
        if isinstance(effect, cards.Doom):
            yield effect
        elif isinstance(effect, cards.If):
            holds = world.holds(first_sheet(world)[0], effect.conditions)
            yield from dooms_for_the_unscarred(effect.then if holds else effect.otherwise, world)
        elif isinstance(effect, cards.Choose):
            for choice in effect.choices:
                if world.holds(first_sheet(world)[0], choice.needs + choice.spends):
                    yield from dooms_for_the_unscarred(choice.do, world)


def test_there_are_ninety_cards_and_no_problems(pack, deck):
    assert pack.problems == []
    assert [card.copies for card in deck.cards] == [1] * 90
    assert len({card.name for card in deck.cards}) == 90


def test_each_card_has_its_own_picture_and_says_what_it_shows(pack, deck):
    assert len({pack.pictures[card.picture].read_bytes() for card in deck.cards}) == 90
    assert len({card.seen for card in deck.cards} - {""}) == 90


def test_scenes_have_40_to_110_words(deck):
    assert [card.id for card in deck.cards if not 40 <= len(card.scene.split()) <= 110] == []


def test_one_choice_is_always_open_and_each_has_its_own_prose(deck):
    for card in deck.cards:
        assert menus(card), card.id
        for menu in menus(card):
            assert any(choice.always_open for choice in menu), card.id
            for choice in menu:
                assert any(isinstance(effect, cards.Tell) for effect in every_effect(choice.do)), choice.label


def test_nothing_is_left_to_be_done_by_hand(deck):
    assert not [card.id for card in deck.cards for one in effects_of(card) if isinstance(one, cards.Manual)]


def test_choices_differ_in_cost_and_cards_react(deck, world):
    assert sum(len({cost(choice, world) for choice in card.choices}) > 1 for card in deck.cards) >= 80
    held_or_done = {*world.things, *cards.CATEGORIES, *(deed.id for deed in deck.deeds)}
    assert sum(bool(asked(card) & held_or_done) for card in deck.cards) >= 50


def test_there_are_about_twenty_things_with_every_standing_rule(deck):
    assert 18 <= len(deck.things) <= 22
    assert {thing.category for thing in deck.things} == set(cards.CATEGORIES)
    assert any(thing.takes_wound for thing in deck.things)
    assert any(thing.rescue for thing in deck.things)
    assert any(curse.closes_gentle for curse in deck.curses)


def test_a_thing_is_found_on_two_cards_and_matters_on_four(deck):
    for thing in deck.things:
        found = [card for card in deck.cards if cards.Gain(thing.id) in effects_of(card)]
        matters = [
            card
            for card in deck.cards
            if (thing.rescue and dooms_on(card)) or asked(card) & {thing.id, thing.category}
        ]
        assert len(found) >= 2, thing.id
        assert len(matters) >= 4, thing.id


def test_there_are_dozens_of_dooms_and_few_take_the_unscarred(deck, world):
    dooms = {doom for card in deck.cards for doom in dooms_on(card)}
    assert len(dooms) >= 24
    sudden = [
        doom for card in deck.cards for doom in dooms_for_the_unscarred([cards.Choose(card.choices)], world)
    ]
    assert len(sudden) <= 8
    for menu in (menu for card in deck.cards for menu in menus(card)):
        assert any(
            choice.always_open and not any(dooms_for_the_unscarred(choice.do, world)) for choice in menu
        ), menu[0].label


def test_endings_draw_on_the_last_card_the_threads_and_the_sheet(deck):
    assert len({ending.text for ending in deck.endings}) >= 8
    assert not deck.endings[-1].when
    assert all(card.last for card in deck.cards)
    read = {
        term.name for text in deck.endings + deck.afterwords for when in text.when for term in terms(when)
    }
    assert read >= {"eyes-lost", *(deed.id for deed in deck.deeds if not deed.hidden)}


def test_the_plan_lists_the_deck_in_its_proportions(name, deck, world):
    rows = rows_of(name)
    assert [row.id for row in rows] == [card.id for card in deck.cards]
    sorts = Counter(row.sort for row in rows)
    assert 40 <= sorts["danger"] <= 50
    assert 15 <= sorts["healing"] <= 21
    assert 55 <= sum(row.hint == "true" for row in rows) <= 65
    for row, card in zip(rows, deck.cards, strict=True):
        wanted = {"danger": HARMS, "healing": CURES, "gift": (cards.Gain, cards.Coins)}[row.sort]
        lights = row.sort == "gift" and "moths" in row.signs
        assert lights or any(isinstance(one, wanted) for one in on_the_sheet(effects_of(card), world)), row.id


def test_eight_threads_of_three_to_five_cards_remember_and_recall(name, deck):
    rows = rows_of(name)
    threads = {row.thread for row in rows if row.thread}
    assert len(threads) >= 8
    for thread in threads:
        members = [card for row, card in zip(rows, deck.cards, strict=True) if row.thread == thread]
        done = {one.which for card in members for one in effects_of(card) if isinstance(one, cards.Remember)}
        assert 3 <= len(members) <= 5, thread
        assert any(asked(card) & done or opens_on(card) & done for card in members), thread


def test_the_signs_on_the_lych_way_are_true():
    lych_way = read_pack(bundled_pack("lych-way")).contents
    for row, card in zip(rows_of("lych-way"), lych_way.cards, strict=True):
        does = {(type(one), getattr(one, "which", None)) for one in effects_of(card)}
        kinds = {kind for kind, _ in does}
        signs = row.signs.split(", ")
        assert bool(dooms_on(card)) == ("sky" in signs or "3 crows" in signs), row.id
        assert "low" not in signs or kinds & {cards.Catch, cards.Curse}, row.id
        assert "hare" not in signs or cards.Heal in kinds, row.id
        assert "moths" not in signs or does & {(cards.Raise, "candle"), (cards.Gain, "tallow")}, row.id
        assert "Annis" not in signs or (cards.Lower, "paces") in does, row.id


@pytest.fixture(scope="module")
def poor_worm(deck):
    return Simulation(deck, runs=150, level="poor-worm").run().results


# A few runs catch only a large drift, so these bands are wider than those of docs/balance.md.
@pytest.mark.long
def test_survival_is_near_its_bands(deck, poor_worm):
    blind, returning = poor_worm
    assert 7 <= blind.survival_percent <= 35
    assert 45 <= returning.survival_percent <= 82
    assert blind.doomed_within_five_cards < 0.14 * blind.runs
    blind, returning = Simulation(deck, runs=50, level="son-of-bane").run().results
    assert blind.survival_percent <= 6
    assert 6 <= returning.survival_percent <= 52


@pytest.mark.long
def test_every_limit_ends_runs_and_no_limit_or_card_ends_most(world, poor_worm):
    causes = sum((Counter(result.dooms_by_cause) for result in poor_worm), Counter())
    on_cards = sum((Counter(result.dooms_by_card) for result in poor_worm), Counter())
    for limit in world.limits(Sheet()):
        assert 0 < causes[limit] <= 0.4 * causes.total(), limit
    assert max(on_cards.values()) <= 0.4 * on_cards.total()


def test_no_title_is_given_away_by_a_name_on_the_sheet_or_a_pictures_description(deck, world):
    public = [entry.name for entry in world.entries.values()]
    for card in deck.cards:
        assert not [text for text in (*public, card.seen) if card.name.casefold() in text.casefold()]
