from datetime import datetime

import pytest

from dreadtable.controller import memory_updates
from dreadtable.controller.memories import Memories
from dreadtable.controller.opening import open_game
from dreadtable.games.pilgrim.cards import Choice, Choose, Coins, Doom, If, Raise, Tell, Wound
from support.memories import outcomes, titles, walked, watched
from support.pilgrim import correct, encounter, facing, play, take_turn, walk


@pytest.fixture
def file(tmp_path):
    return tmp_path / "memories.db"


@pytest.fixture
def memories(tmp_path):
    return Memories(tmp_path)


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
        assert secret.encode() not in file.read_bytes()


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


@pytest.mark.parametrize(
    "times",
    [
        ("2026-10-25T02:50:00+02:00", "2026-10-25T02:10:00+01:00"),
        ("2026-10-25T02:50:00+02:00", "2026-10-25T02:10:00+02:00"),
        ("2027-06-01T12:00:00+00:00", "2026-06-01T12:05:00+00:00"),
    ],
    ids=["summer time ends", "the clock is put back by hand", "the clock was a year fast"],
)
def test_the_last_played_does_not_depend_on_the_clock(tmp_path, monkeypatch, times):
    for turns, time in enumerate(times, 1):

        class Clock(datetime):
            @classmethod
            def now(cls, tz=None, time=time):
                return datetime.fromisoformat(time)

        monkeypatch.setattr(memory_updates, "datetime", Clock)
        memories = Memories(tmp_path)
        game = walked(memories, turns)
        memories.flush()
    for copy in (memories, Memories(tmp_path)):
        assert [run.length for run in copy.runs] == [2, 1]
        assert copy.last_past() == game.walked()


def test_any_move_makes_its_pilgrimage_the_last_played(memories, tmp_path):
    first = watched(facing(Choice("Wait.")), memories)
    walked(memories, 2)
    memories.flush()
    play(first, "choose")
    memories.flush()
    assert [run.length for run in Memories(tmp_path).runs] == [1, 2]
