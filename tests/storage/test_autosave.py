"""The SQLite file that a game is kept in."""

import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from dreadtable import SaveError, load_game
from dreadtable.controller.opening import open_game, restore
from dreadtable.controller.recovery import recover
from dreadtable.core import history
from dreadtable.storage import limits, pieces
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.loading import front_of
from support.window import pilgrimage, story


@pytest.fixture
def file(tmp_path):
    return AutosaveFile(tmp_path / f"Łukasz #1 100%{'?' * (os.name == 'posix')}.autosave")


def as_json(game, folder):
    game.save(folder / "as.dread")
    return json.loads((folder / "as.dread").read_bytes())


def onward(game, moves, seed=0):
    chance = Random(seed)
    for _ in range(moves):
        game.play(chance.choice(game.actions()))
    return game


def alter(file, statement):
    with closing(sqlite3.connect(file.path)) as database:
        database.executescript(statement)


@pytest.mark.parametrize("room", [history.MAX_KEPT, 6], ids=["short", "longer than is kept"])
@pytest.mark.parametrize("new", [pilgrimage, story])
def test_after_any_changes_it_holds_what_a_portable_save_would(file, tmp_path, monkeypatch, new, room):
    # With the small size, piles and agendas are split and joined again as they grow and shrink.
    monkeypatch.setattr(pieces, "_MAX_PIECE", 60 if room == 6 else 4000)
    monkeypatch.setattr(history, "MAX_KEPT", room)
    game, chance = new(), Random(1)
    for turn in range(60):
        for _ in range(chance.choice([1, 1, 2, 9])):
            roll = chance.random()
            if roll < 0.6 and game.actions():
                game.play(
                    chance.choice(game.actions()),
                )
            elif roll < 0.8:
                game.undo()
            elif roll < 0.9:
                game.redo()
            elif new is story:
                game.add_story_line(f"Line {turn}")
                game.write(f"gm/slot-{turn % 3}", f'"{turn}"\0')
        file.write(game.snapshot())
        assert as_json(open_game(file.path), tmp_path) == as_json(game, tmp_path)
        if turn % 13 == 12:
            file = AutosaveFile(file.path)
            game = restore(file.read(), file.path)


def bytes_written():
    return int(Path("/proc/self/io").read_text().split("wchar:")[1].split()[0])


@pytest.mark.skipif(sys.platform != "linux", reason="counts writes as Linux does")
def test_a_move_writes_under_64_kib_in_a_long_game_even_just_after_opening(file):
    file.write(onward(story(investigators=5), 600).snapshot())
    assert file.path.stat().st_size > 600_000
    file = AutosaveFile(file.path)
    game = restore(file.read(), file.path)
    for move in range(30):
        game.undo() if move % 5 == 4 else onward(game, 1, move)
        before = bytes_written()
        file.write(game.snapshot())
        assert 0 < bytes_written() - before < 64 * 1024


def test_load_game_opens_it_by_its_contents_and_leaves_it_as_it_was(file):
    game = onward(story(), 30)
    file.write(game.snapshot())
    renamed = file.path.rename(file.path.with_name("anything.txt"))
    before = renamed.read_bytes()
    assert load_game(renamed).journal() == [line.text for line in game.journal]
    assert front_of(renamed).cover == game.snapshot().cover
    assert (renamed.read_bytes(), [*renamed.parent.iterdir()]) == (before, [renamed])


def test_it_works_at_a_path_that_begins_as_a_network_folders_does(tmp_path):
    start = "\\\\?\\" if os.name == "nt" else "/"
    file, game = AutosaveFile(Path(f"{start}{tmp_path / 'far.autosave'}")), pilgrimage()
    file.write(game.snapshot())
    file.write(onward(game, 2).snapshot())
    assert open_game(file.path).state == game.state


def test_a_write_past_a_limit_changes_nothing_and_the_next_catches_up(file, monkeypatch):
    game = onward(story(made=False), 10)
    file.write(game.snapshot())
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MAX_VALUES", 100)
        with pytest.raises(SaveError, match="would not open again"):
            file.write(onward(game, 5).snapshot())
    assert open_game(file.path).moves == 10
    file.write(onward(game, 5).snapshot())
    assert open_game(file.path).journal == game.journal


def test_whatever_it_agrees_to_write_opens_again(file, monkeypatch):
    game = story()
    monkeypatch.setattr(limits, "MAX_VALUES", 20_000)
    with pytest.raises(SaveError, match="would not open again"):
        for seed in range(200):
            file.write(onward(game, 5, seed).snapshot())
    assert open_game(file.path).moves == game.moves - 5 > 0


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("DELETE FROM items WHERE list = 'table.steps' AND number = 3", "history is missing"),
        ("UPDATE items SET json = '7' WHERE list = 'table.steps' AND number = 3", "damaged"),
        ("UPDATE items SET json = 7 WHERE list = 'table.steps' AND number = 3", "damaged"),
    ],
)
def test_a_damaged_history_is_refused_and_leaves_the_present(file, damage, words):
    game = onward(story(), 12)
    file.write(game.snapshot())
    alter(file, damage)
    with pytest.raises(SaveError, match=words):
        load_game(file.path)
    present = recover(file.path).present
    assert (present.state, present.journal, present.moves) == (game.state, game.journal, 0)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("PRAGMA application_id = 7", "not a Dreadtable save"),
        ("UPDATE parts SET json = '99' WHERE key = 'version'", r"newer Dreadtable \(format 99\)"),
        ("CREATE VIEW more AS SELECT 1", "newer Dreadtable"),
        ("DELETE FROM parts WHERE holder = 'table state' AND key = 'zones'", "damaged"),
        ("UPDATE parts SET json = zeroblob(70000000) WHERE key = 'notes'", "over 64 MB"),
    ],
)
def test_another_database_is_refused(file, change, words):
    file.write(story().snapshot())
    alter(file, change)
    with pytest.raises(SaveError, match=words):
        load_game(file.path)


def test_a_file_with_spoilt_bytes_is_refused_or_opens(file):
    file.write(onward(pilgrimage(), 8).snapshot())
    whole, refused = file.path.read_bytes(), 0
    for seed in range(150):
        chance, data = Random(seed), bytearray(whole)
        # The tables' own structure is at the two ends.
        at = chance.choice([chance.randrange(16, 5000), -chance.randrange(9, 12_000)])
        data[at : at + 4] = chance.randbytes(4)
        file.path.write_bytes(data[: len(data) // 2] if seed % 25 == 0 else data)
        front_of(file.path)
        try:
            load_game(file.path)
        except SaveError:
            refused += 1
            recover(file.path)
    assert 0 < refused < 150
