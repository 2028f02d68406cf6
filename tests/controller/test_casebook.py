"""What is remembered from story to story, and the shelf that shows it."""

from itertools import count

import pytest
from msgspec.structs import replace

from dreadtable import folders, new_game
from dreadtable.controller import self_run
from dreadtable.controller.casebook import Casebook, entry_for
from dreadtable.controller.evil import evil_cards, self_run_mysteries, table_cards
from dreadtable.games.evil.investigation.truth import deal
from dreadtable.packs.loading.bundled_mysteries import _covers_in
from dreadtable.storage.casebook import Entry, set_retired, write_entry
from dreadtable.storage.pictures_in_use import stored_references
from support.mystery import Evening
from support.veterans import begun, ended, won

_clock = count(1)


def record(game):
    write_entry(replace(entry_for(game), time=next(_clock)))
    return game


def progress():
    return Casebook().progress(
        next(one.about for one in self_run.our_offers() if one.about.id == "low-water")
    )


def test_the_shelf_says_of_our_mysteries_what_reading_them_in_full_does():
    whole = sorted(self_run_mysteries(evil_cards()), key=lambda one: (one.minutes, one.title))
    assert [one.about for one in self_run.our_offers()] == whole
    assert table_cards() == replace(evil_cards(), investigations=())
    for one in evil_cards().investigations:
        assert self_run.fetch(one.id, None) == one


@pytest.mark.parametrize("text", ["investigations: [", "investigations: 3", "investigations: [{id: a}]"])
def test_a_mistake_in_one_of_our_mysteries_does_not_empty_the_shelf(tmp_path, text):
    (file := tmp_path / "slip.yaml").write_text(text)
    assert [one.title for one in _covers_in(file)] == ["slip.yaml"]


def test_every_truth_is_dealt_once_before_any_comes_again():
    mystery, truths = self_run.fetch("low-water", None), []
    for number in range(65):
        truth, twist = deal(mystery, Casebook().seed_for(mystery, 7))
        write_entry(
            Entry(
                game=str(number),
                title="Low Water",
                mystery="low-water",
                truth=truth,
                twist=twist.id,
                time=number,
            )
        )
        truths.append(frozenset(truth.items()))
    assert len(set(truths[:64])) == 64 and progress()[:2] == (64, 64)
    assert len(truths[1] - truths[0]) >= 4 and len(truths[64] - truths[63]) >= 4


def test_the_first_truth_does_not_give_the_second_away():
    mystery = record(won()).rules.contents.investigations[0]
    seconds = [deal(mystery, Casebook().seed_for(mystery, start * 100))[0] for start in range(40)]
    assert all(len({one[fact.id] for one in seconds}) == 2 for fact in mystery.facts)


def test_a_truth_is_played_once_a_clue_is_seen():
    evening = Evening()
    assert entry_for(evening.game) is None
    clue = next(evening.mystery.clues())
    record(Evening(asked=(clue.key,)).game)
    assert progress().played == 1 and not progress().endings


def test_undoing_an_ending_does_not_erase_having_seen_it():
    game = record(won())
    while game.outcome:
        game.undo()
    write_entry(Entry(game=game.id, title="Low Water", mystery="low-water"))
    assert progress().endings["victory"].title == "High water" and progress().played == 1


@pytest.mark.parametrize("damage", [b"", b'{"game": 3}', b"\xff\xfe\x00", b"[" * 100_000])
def test_a_damaged_file_gives_way_to_its_backup_and_costs_one_story_at_most(damage):
    game = record(won())
    (file,) = folders.casebook().glob("*.json")
    record(ended(begun(1)))
    file.write_bytes(damage)
    assert len(Casebook().roster()) == 3 and not Casebook().unreadable
    file.with_suffix(".json.bak").write_bytes(damage)
    assert len(Casebook().roster()) == 1 and Casebook().unreadable == [file]
    record(game)
    assert len(Casebook().roster()) == 3 and not Casebook().unreadable


def test_a_veteran_in_two_stories_is_as_the_last_left_them_and_a_death_in_either_is_final():
    veterans = record(ended(begun(1))).survivors()
    one, other, third = (record(begun(1, veterans=veterans)) for _ in range(3))
    assert Casebook().roster()[0].away == "An untitled story"
    record(ended(other, "hollow"))
    record(ended(one, "defeat"))
    (survivor,) = Casebook().roster()
    assert [case.verdict for case in survivor.veteran.cases] == ["victory", "defeat"]
    alive = third.state
    third.history.state = replace(
        alive, investigators={"1": replace(alive.investigators["1"], marked_for_death=True)}
    )
    record(third)
    assert not Casebook().roster()
    third.history.state = alive
    record(third)
    set_retired(veterans[0].id, True)
    assert Casebook().roster()[0].retired


def test_a_veterans_own_pictures_are_in_use():
    picture, ours = f"sha256/{'a' * 64}", table_cards()
    cards = tuple(replace(card, picture=picture) if card.kind == "role" else card for card in ours.cards)
    record(ended(begun(1, cards=replace(ours, cards=cards))))
    assert picture in set().union(*stored_references([]))


def test_python_neither_reads_nor_writes_the_casebook():
    seen = record(won(seed=1)).state.case.truth
    before = {one: one.read_bytes() for one in folders.casebook().iterdir()}
    game = new_game("drawn-to-evil", seed=1, investigators=1, mystery="low-water")
    assert game._controller.state.case.truth == seen
    while actions := game.actions():
        game.play(next((one for one in actions if one.kind in ("confront", "accept")), actions[0]))
    assert before == {one: one.read_bytes() for one in folders.casebook().iterdir()}
