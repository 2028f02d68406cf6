"""Memories as a collection."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from dreadtable.controller.collection import bundled_roads, collection_of, other_collection
from dreadtable.controller.finds import tried
from dreadtable.controller.memories import Memories
from dreadtable.controller.opening import open_game
from dreadtable.controller.pilgrim import PilgrimController, catalogue, pilgrim_cards
from dreadtable.controller.recovery import recover
from dreadtable.games.pilgrim.cards import Choice, Choose, Doom, Tell
from dreadtable.storage.memories_tables import _outcomes_by_hash
from dreadtable.views.memories import Memory
from dreadtable.views.table import Line
from support.memories import walked, watched
from support.pilgrim import encounter, facing, pack, play, stacked, take_turn, walk

FIXTURES = Path(__file__).parent.parent / "fixtures"
HIGHBENCH = bundled_roads()[0]


@pytest.fixture
def memories(tmp_path):
    return Memories(tmp_path)


def played_out(memories, seed, **options):
    game, chance = PilgrimController.new(pilgrim_cards(), seed, **options), random.Random(seed)
    while not game.outcome:
        game.play(chance.choice(game.actions()))
    memories.remember(game)
    return game


def found(section):
    return {one.title for one in section.exhibits if one.found}


def test_each_road_is_offered_as_its_pack_has_it():
    assert [one.road.id for one in bundled_roads()] == ["highbench", "lych-way"]
    for one in bundled_roads():
        (whole,) = catalogue(pilgrim_cards([one.folder])).roads
        assert one.road == replace(whole, destination="", errand="")


def test_a_collection_tells_nothing_of_what_was_not_found(memories):
    games = [played_out(memories, seed, length=6 if seed % 2 else 45) for seed in range(6)]
    listed, held = games[0].catalogue, collection_of(memories, HIGHBENCH)
    ends = {game.view().ending.id for game in games}
    assert (held.cards.found, held.cards.total) == (len(memories.cards), 90)
    assert held.endings.found and held.dooms.found and held.endings.found + held.dooms.found == len(ends)
    exhibits = [
        one for part in (held.cards, held.endings, held.dooms, held.pilgrims) for one in part.exhibits
    ]
    shown = {one.title for one in exhibits} | {one.picture for one in exhibits}
    secret = [one for one in listed.cards + listed.scenes if not memories.page(one.key)]
    secret += [one for one in listed.endings if one.id not in ends]
    assert not shown & {part for one in secret for part in (one.name, one.picture) if part}
    assert not [one for one in listed.dooms if one.id not in ends and one.epitaph in repr(held)]
    assert not any(one.picture or one.seen or one.key for one in exhibits if not one.found)
    assert collection_of(memories, bundled_roads()[1]).cards.found == 0


def test_an_undone_doom_stays_found_and_is_new_only_once(memories, tmp_path):
    choices = Choice("Jump.", (Doom("You fell."),)), Choice("Stay.")
    game = watched(facing(*choices, size=1), memories)
    play(game, "choose", "1")
    game.undo()
    play(game, "choose", "2")
    play(game, "continue")
    memories.flush()
    again = Memories(tmp_path)
    assert again.runs[0].fate == "survived"
    assert again.runs[0].added == "1 card, 2 choices, 1 ending and 1 doom"
    assert found(other_collection(again, bundled_roads()).dooms) == {"Title <1>"}
    play(watched(facing(*choices, size=1), again), "choose", "1")
    assert (again.runs[0].fate, again.runs[0].added) == ("doomed", "")


def test_a_pilgrim_is_a_hint_until_earned(memories):
    before = collection_of(memories, HIGHBENCH).pilgrims
    assert "Gravedigger" not in repr(before) and before.total == 6
    next(seed for seed in range(30) if played_out(memories, seed).outcome == "doomed")
    assert "The Gravedigger" in found(collection_of(memories, HIGHBENCH).pilgrims)


def test_a_choice_kept_only_in_words_is_known_by_its_place():
    further = Choose((Choice("Run."), Choice("Hide.", id="cower")))
    card = catalogue(pack(1, encounter(1, Choice("Run."), Choice("Look.", (Tell("Oh."), further))))).cards[0]

    def after(*labels):
        return tried(Memory("", "", "", "", (tuple(Line(one, "choice") for one in labels),), ""), card)

    assert after("Look.", "Run.") == {"look", "look/run"}
    assert after("Look.", "Hide.") == {"look", "look/cower"}
    assert after("Peer.", "Run.") == set()


def test_memories_from_before_the_collection_count_towards_it(memories, tmp_path):
    shutil.copy(FIXTURES / "memories-before-ids.db", tmp_path / "memories.db")
    cards, runs = memories.cards, memories.runs
    held = collection_of(memories, HIGHBENCH)
    assert (held.cards.found, len(held.runs)) == (len(cards), len(runs))
    assert found(held.endings) == {run.cause for run in runs if run.fate == "survived"} != set()
    epitaphs = {one.lines[0].text for one in held.dooms.exhibits if one.found}
    assert epitaphs >= {run.epitaph for run in runs if run.fate == "doomed"} != set()
    assert "The Gravedigger" in found(held.pilgrims) and any(one.tried for one in held.cards.exhibits)
    played_out(memories, 2)
    memories.flush()
    again = Memories(tmp_path)
    assert (again.warning, again.notepad, again.runs[1:]) == ("", "Mind the sheep.", runs)
    assert next(iter(again.cards.values())).note == "Never again."
    for key, card in cards.items():
        assert all(any(new[: len(old)] == old for new in again.cards[key].outcomes) for old in card.outcomes)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_saved_before_its_cards_had_a_road_counts_towards_that_road(memories, seed):
    game = PilgrimController.new(replace(pilgrim_cards(), roads=()), seed, length=45 if seed % 2 else 2)
    while not game.outcome:
        game.play(game.actions()[0])
    memories.remember(game)
    held = collection_of(memories, HIGHBENCH)
    assert (held.endings.found, held.dooms.found) == (game.outcome == "survived", game.outcome == "doomed")


def test_the_released_memories_are_all_on_show(memories, tmp_path):
    shutil.copy(FIXTURES / "version-1" / "memories.json", tmp_path)
    ours, others = collection_of(memories, HIGHBENCH), other_collection(memories, bundled_roads())
    assert ours.cards.found + others.cards.found == len(memories.cards)
    assert {*ours.runs, *others.runs} == set(memories.runs)
    ends = found(ours.endings) | found(ours.dooms) | found(others.endings) | found(others.dooms)
    assert ends == {run.cause for run in memories.runs if run.fate != "unfinished"}


def test_an_outcome_keeps_its_stored_hash_whatever_a_line_gains(memories, tmp_path):
    shutil.copy(FIXTURES / "memories-before-ids.db", tmp_path / "memories.db")
    with closing(sqlite3.connect(tmp_path / "memories.db")) as database:
        stored = set(database.execute("SELECT card, hash FROM outcomes"))
    sensed = {
        key: replace(
            card, outcomes=tuple(tuple(replace(x, sense="gain") for x in one) for one in card.outcomes)
        )
        for key, card in memories.cards.items()
    }
    assert (
        {(key, name) for key, card in sensed.items() for name in _outcomes_by_hash(card)} == stored != set()
    )


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_a_false_start_is_not_the_last_pilgrimage(memories, turns):
    last = walked(memories, 4).walked()
    walk(walked(memories, turns))
    assert memories.last_past() == last


def test_a_doom_on_the_first_card_is_a_pilgrimage(memories):
    walked(memories, 4)
    game = watched(facing(Choice("Jump.", (Doom("You fell."),))), memories)
    play(game, "choose")
    assert memories.last_past() == game.walked() != []


def test_each_road_has_its_own_last_pilgrimage(memories):
    ours = played_out(memories, 1)
    walked(memories, 4)
    assert memories.last_past({card.key for card in ours.catalogue.cards}) == ours.walked()


def test_two_copies_keep_each_others_choices_and_option(tmp_path):
    copies = Memories(tmp_path), Memories(tmp_path)
    for number, copy in enumerate(copies, 1):
        play(watched(facing(Choice("Up."), Choice("Down.")), copy), "choose", str(number))
    copies[0].mark_walked = True
    for copy in copies:
        copy.flush()
    again = Memories(tmp_path)
    assert again.mark_walked and next(iter(again.cards.values())).chosen == ("up", "down")


@pytest.mark.parametrize("way", ["as it is", "backup", "without its history"])
def test_one_life_holds_when_reopened_and_an_earlier_moment_breaks_it(memories, tmp_path, way):
    game, path = PilgrimController.new(pack(30), 1, length=30, one_life=True), tmp_path / "game.dread"
    watched(game, memories)
    for _ in range(2):
        take_turn(game)
        game.save(path)
    memories.flush()
    recovered, later = recover(path), Memories(tmp_path)
    game = {"backup": recovered.backup, "without its history": recovered.present}.get(way) or open_game(path)
    later.reopen(game)
    assert not later.runs[0].rewound
    game.subscribe(lambda _: later.remember(game))
    take_turn(game)
    assert not game.undo()
    assert (later.runs[0].one_life, later.runs[0].rewound) == (True, way == "backup")


def test_a_copy_of_a_one_life_is_broken_but_the_same_deal_begun_afresh_is_not(memories, tmp_path):
    game, afresh = (PilgrimController.new(pack(30), 1, length=30, one_life=True) for _ in range(2))
    take_turn(watched(game, memories))
    game.save(tmp_path / "game.dread")
    copy = open_game(tmp_path / "game.dread")
    copy.id = "a copy's own"
    for opened in (game, afresh, copy):
        memories.reopen(opened)
        assert memories.rewound(opened) == (opened is copy)


def test_a_pilgrimage_counts_what_it_adds_as_it_goes(memories):
    take_turn(watched(stacked(pack(9)), memories))
    assert (memories.runs[0].finds, memories.runs[0].added) == ((), "1 card and 1 choice")
