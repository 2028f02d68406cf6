import json
import os

import pytest

from dreadtable.controller.memories import Memories
from dreadtable.controller.opening import open_game
from dreadtable.core import locks
from dreadtable.games.pilgrim.cards import Choice, Choose, Coins, Doom, If, Raise, Tell, Wound
from support.pilgrim import correct, encounter, facing, pack, play, stacked, take_turn, walk


@pytest.fixture
def file(tmp_path):
    return tmp_path / "memories.json"


@pytest.fixture
def memories(tmp_path):
    return Memories(tmp_path)


def watched(game, memories):
    memories.remember(game)
    game.listeners.append(lambda _: memories.remember(game))
    return game


def walked(memories, turns, *first, size=12):
    game = watched(stacked(pack(size, *first)), memories)
    for _ in range(turns):
        take_turn(game)
    return game


def titles(memories):
    return [card.title for card in memories.cards.values()]


def outcomes(memories):
    card = next(iter(memories.cards.values()))
    return [[line.text for line in outcome] for outcome in card.outcomes]


def test_nothing_is_listed_or_written_before_a_card_is_walked(memories, tmp_path):
    walked(memories, 0)
    memories.flush()
    assert (memories.cards, memories.runs, memories.last_past(), memories.warning) == ({}, [], [], "")
    assert not list(tmp_path.iterdir())


def test_only_what_was_seen_is_kept(memories, file):
    game = watched(
        facing(Choice("Knock.", (Tell("It opens."),)), Choice("Pry.", (Tell("Secret."),))), memories
    )
    assert (titles(memories), outcomes(memories)) == (["Title <1>"], [])
    play(game, "choose", "1")
    play(game, "continue")
    memories.flush()
    assert outcomes(Memories(file.parent)) == [["Knock.", "It opens."]]
    for secret in ("Secret", "<2>", "<3>", "<4>", "card-4", "Last <1>"):
        assert secret not in file.read_text()


def test_undo_forgets_nothing_and_marks_the_run(memories):
    game = watched(facing(Choice("Jump.", (Doom("You fell."),)), Choice("Wait.")), memories)
    play(game, "choose", "1")
    assert not memories.runs[0].undid_a_reveal
    while game.undo():
        pass
    [run] = memories.runs
    assert outcomes(memories) == [["Jump.", "You fell."]]
    assert (run.fate, run.cause, run.epitaph, run.length) == ("doomed", "Title <1>", "You fell.", 1)
    assert run.undid_a_reveal
    walk(game)
    play(game, "choose", "2")
    play(game, "continue")
    assert outcomes(memories) == [["Jump.", "You fell."], ["Wait."]]
    assert [(run.fate, run.cause) for run in memories.runs] == [("unfinished", "")]


def test_a_correction_marks_the_run_for_good_and_is_no_outcome(memories):
    game = watched(facing(Choice("Wait.")), memories)
    correct(game, "coins", 3)
    game.undo()
    assert memories.runs[0].corrected
    assert outcomes(memories) == []


def test_an_outcome_is_kept_once_whatever_the_running_totals(memories):
    for count in (0, 1):
        hurt = Choice("Fight.", (Wound(1), Raise("fear"), Coins(2)))
        game = facing(hurt, wounds=count, coins=count, drops={"fear": count})
        play(watched(game, memories), "choose")
    assert outcomes(memories) == [["Fight.", "Took 1 wound", "Fear rises", "Gained 2 coins"]]


def test_a_further_choice_lengthens_its_outcome_and_a_branch_is_told_from_where_it_parts(memories):
    deeper = Choose((Choice("Dig.", (If(("axe",), (Tell("Gold."),), (Tell("Clay."),)),)),))
    choices = Choice("Enter.", (Tell("A cellar."), deeper)), Choice("Leave.")
    for things, options in (((), "11"), ((), "2"), (("axe",), "11"), ((), "1")):
        game = watched(facing(*choices, things=things), memories)
        for option in options:
            play(game, "choose", option)
    [card] = memories.cards.values()
    assert " / ".join(line.text for line in card.lines()) == (
        "Scene <1> / Once: / Enter. / A cellar. / Dig. / Clay. / Another time, after “Dig.” / Gold. / "
        "Another time: / Leave."
    )


def test_runs_are_listed_latest_first_and_a_reopened_save_is_the_same_run(memories, tmp_path):
    walked(memories, 1).save(tmp_path / "first.dread")
    second = walked(memories, 2, size=5)
    assert [(run.fate, run.length) for run in memories.runs] == [("survived", 2), ("unfinished", 1)]
    assert memories.last_past() == second.walked()
    first = watched(open_game(tmp_path / "first.dread"), memories)
    take_turn(first)
    take_turn(first)
    memories.flush()
    assert [run.length for run in Memories(tmp_path).runs] == [3, 2]
    assert Memories(tmp_path).last_past() == [f"card-{number} Title <{number}>" for number in (1, 4, 7)]


def test_nothing_new_means_no_write(memories, file):
    game = walked(memories, 2)
    memories.flush()
    file.unlink()
    memories.remember(game)
    memories.notepad, memories.show_notes = "", False
    memories.flush()
    assert not file.exists()


def test_a_note_shows_on_its_picture_only_with_the_option(memories, tmp_path):
    walked(memories, 2, encounter(1, picture="well"))
    for key in memories.cards:
        memories.write_note(key, "Half a pair: \ud83d")
    assert memories.note_on("well") == ""
    memories.show_notes, memories.notepad = True, "カード"
    memories.flush()
    later = Memories(tmp_path)
    assert [later.note_on(picture) for picture in ("well", "other", "")] == ["Half a pair: ?", "", ""]
    assert later.notepad == "カード"


def test_two_packs_may_use_one_id(memories):
    walked(memories, 1, encounter(1, picture="one"))
    walked(memories, 1, encounter(1, picture="other"))
    assert [card.picture for card in memories.cards.values()] == ["one", "other"]


def test_two_running_copies_lose_nothing(memories, tmp_path):
    other = Memories(tmp_path)
    walked(memories, 1, encounter(1, Choice("Left.")))
    walked(other, 2, encounter(1, Choice("Right.")))
    memories.write_note(next(iter(memories.cards)), "Mine")
    memories.notepad, other.show_notes = "Pad", True
    memories.flush()
    other.flush()
    both = Memories(tmp_path)
    assert outcomes(both) == [["Left."], ["Right."]]
    assert [card.note for card in both.cards.values()] == ["Mine", ""]
    assert (len(both.runs), both.notepad, both.show_notes) == (2, "Pad", True)


def test_another_copy_does_not_bring_back_what_was_cleared(memories, tmp_path):
    walked(memories, 2)
    memories.notepad = "Pad"
    memories.flush()
    other = Memories(tmp_path)
    other.show_notes = True
    memories.clear()
    memories.flush()
    other.flush()
    later = Memories(tmp_path)
    assert (later.cards, later.runs, later.notepad, later.show_notes) == ({}, [], "", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_text_editor_is_read(memories, file, encoding):
    walked(memories, 2)
    memories.flush()
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=2), encoding, newline="\r\n")
    assert Memories(file.parent).cards == memories.cards


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"Title", b"\xe9"),
        lambda data: data.replace(b'"length":2', b'"length":"two"'),
        lambda data: data.replace(b'"version":1', b'"version":"one"'),
        lambda data: b'{"shopping": []}',
        lambda data: b'{"a":' + b"[" * 100_000,
    ],
)
def test_a_damaged_or_foreign_file_is_kept_under_another_name(memories, file, spoil):
    walked(memories, 2)
    memories.flush()
    spoilt = spoil(file.read_bytes())
    file.write_bytes(spoilt)
    file.with_name("memories-unreadable-1.json").write_text("older")
    later = Memories(file.parent)
    assert str(file) in later.warning
    assert file.read_bytes() == spoilt
    walked(later, 1)
    later.flush()
    assert "memories-unreadable-2.json" in later.warning
    assert file.with_name("memories-unreadable-1.json").read_text() == "older"
    assert file.with_name("memories-unreadable-2.json").read_bytes() == spoilt
    assert titles(Memories(file.parent)) == ["Title <1>"]


def test_a_damaged_file_gives_way_to_the_last_good_copy(memories, file):
    walked(memories, 2)
    memories.flush()
    memories.notepad = "Pad"
    memories.flush()
    file.write_text("{")
    later = Memories(file.parent)
    assert "last good copy" in later.warning
    later.notepad = "New"
    later.flush()
    assert titles(Memories(file.parent)) == ["Title <1>", "Title <4>"]


def test_what_is_typed_during_a_write_is_not_lost(memories, file):
    memories.notepad = "Before"
    job = memories.writing()
    memories.notepad = "During"
    memories.wrote(job())
    assert memories.notepad == "During"
    memories.flush()
    assert Memories(file.parent).notepad == "During"


def test_a_file_damaged_in_play_is_made_again_from_memory(memories, file):
    walked(memories, 2)
    memories.flush()
    file.write_text("{")
    memories.notepad = "Pad"
    memories.flush()
    assert titles(Memories(file.parent)) == ["Title <1>", "Title <4>"]


def test_a_newer_file_is_left_as_it_is(memories, file):
    file.write_text(newer := '{"format": "dreadtable-memories", "version": 2}')
    walked(memories, 1)
    memories.clear()
    memories.flush()
    assert "newer Dreadtable" in memories.warning
    assert [path.read_text() for path in file.parent.iterdir()] == [newer]


def test_a_failed_write_warns_and_is_tried_again(tmp_path):
    folder = tmp_path / "Łukasz #1"
    folder.write_text("in the way")
    memories = Memories(folder)
    walked(memories, 1)
    memories.flush()
    assert "could not be written" in memories.warning
    folder.unlink()
    memories.flush()
    assert (memories.warning, titles(Memories(folder))) == ("", ["Title <1>"])


def test_a_full_disk_leaves_the_old_file_whole(memories, file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    walked(memories, 1)
    memories.flush()
    before = file.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    memories.notepad = "Pad"
    memories.flush()
    assert "no space left" in memories.warning
    assert [path.read_bytes() for path in file.parent.iterdir()] == [before]


def test_a_copy_that_is_writing_is_not_written_over(memories, file, monkeypatch):
    monkeypatch.setattr(locks, "_PATIENCE", 0)
    memories.notepad = "Pad"
    with locks.turn_to_write(file.parent):
        memories.flush()
    assert "another" in memories.warning
    assert not file.exists()
    memories.flush()
    assert Memories(file.parent).notepad == "Pad"


def test_a_file_that_vanishes_in_play_is_made_again_from_memory(memories, file):
    walked(memories, 2)
    memories.flush()
    file.unlink()
    memories.notepad = "Pad"
    memories.flush()
    assert titles(memories) == titles(Memories(file.parent)) == ["Title <1>", "Title <4>"]
