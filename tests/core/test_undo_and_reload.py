"""Undo, redo and loading change nothing about what happens next, and a damaged past does no harm."""

import json
import os
import subprocess
import sys

import pytest

from dreadtable import SaveError, load_game, new_game
from dreadtable.controller.opening import open_game
from dreadtable.core import history
from soak.harness import seen
from storage.test_save import play, small_game

GAMES = ["doom-pilgrim", "drawn-to-evil"]
PLAY_ON = """
import sys, dreadtable

game = dreadtable.load_game(sys.argv[1])
for turn in range(80):
    if actions := game.actions():
        game.play(actions[turn % len(actions)])
print(ascii((game.piles(), game.journal())))
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.dread"


def edit(path, change):
    file = json.loads(path.read_bytes())
    change(file["table"])
    path.write_text(json.dumps(file))


@pytest.mark.parametrize("name", GAMES)
def test_a_load_under_another_hash_seed_deals_the_same_cards(name, path):
    game = play(new_game(name, seed=5), 6)
    game.save(path)
    for turn in range(80):
        if actions := game.actions():
            game.play(actions[turn % len(actions)])
    env = os.environ | {"PYTHONHASHSEED": "4242"}
    told = subprocess.check_output([sys.executable, "-c", PLAY_ON, path], env=env, text=True)
    assert told.strip() == ascii((game.piles(), game.journal()))


@pytest.mark.parametrize("name", GAMES)
def test_undo_then_the_same_moves_deal_the_same_cards(name):
    game = play(new_game(name, seed=5), 80)
    first = seen(game)
    while game.undo():
        pass
    assert seen(play(game, 80)) == first


def test_a_choice_is_the_same_after_the_packs_choices_are_reordered_and_edited(tmp_path, path):
    game = small_game(tmp_path, "doom-pilgrim")
    while game.prompt.kind != "choose":
        game.play(game.actions()[0])
    game.save(path)
    (tmp_path / "pack" / "pack.yaml").write_text(
        "game: doom-pilgrim\nname: Trial\n"
        "cards: [{id: ford, name: The Ford, choices: [{label: Wait., do: [doom: Bored.]}, label: Wade in.]}]"
    )
    opened = load_game(path)
    for one in (game, opened):
        one.play(one.actions()[0])
    assert seen(opened) == seen(game)


def test_undoing_a_draw_is_allowed_and_marks_the_story_for_good(path):
    game = new_game("drawn-to-evil", seed=5, investigators=1)
    while not (draws := [action for action in game.actions() if action.kind == "draw"]):
        game.play(game.actions()[0])
    game.save(path)
    assert not open_game(path).undid_a_reveal
    game.play(draws[0])
    assert game.undo() and game.redo()
    game.save(path)
    assert open_game(path).undid_a_reveal


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("doom-pilgrim", {"at": ["sheet", "curses"], "was": ["x"], "now": [], "start": 0}, "“x” among"),
        ("doom-pilgrim", {"at": ["zones", "past"], "was": ["path-1#1"], "now": [], "start": 0}, "too many"),
        ("doom-pilgrim", {"at": ["level"], "now": "Poor Worm"}, "missing required field"),
        ("drawn-to-evil", {"at": ["bound", "stranger#1"], "was": "box"}, "not in the game"),
        ("drawn-to-evil", {"at": ["twist"], "was": 7, "now": False}, "Expected `bool`"),
        ("drawn-to-evil", {"at": ["cues"], "was": [",," * 60_000], "now": [], "start": 0}, "over 100,000"),
    ],
    ids=["unknown entry", "doubled card", "lost key", "unknown card", "wrong type", "vast"],
)
def test_a_past_state_that_is_damaged_stops_undo_there_and_play_goes_on(name, change, words, path):
    game = play(new_game(name, seed=5), 3)
    game.save(path)
    edit(path, lambda table: table["steps"][0]["changes"].append(change))
    opened = load_game(path)
    for one in (game, opened):
        assert one.undo() and one.undo()
    with pytest.raises(SaveError, match=words):
        opened.undo()
    assert seen(opened) == seen(game)
    play(opened, 5).save(path)
    assert seen(load_game(path)) == seen(play(game, 5))


@pytest.mark.parametrize(("undone", "undos", "redos"), [(0, 5, 0), (3, 2, 3), (8, 0, 5)])
def test_a_save_keeps_the_latest_steps_of_a_very_long_game(monkeypatch, path, undone, undos, redos):
    monkeypatch.setattr(history, "MAX_KEPT", 5)
    game = play(new_game("drawn-to-evil", seed=5), 9)
    for _ in range(undone):
        game.undo()
    game.save(path)
    assert seen(load_game(path)) == seen(game)
    assert sum(iter(load_game(path).undo, False)) == undos
    assert sum(iter(load_game(path).redo, False)) == redos
