"""Each game from the home screen to its end, with nothing but the pointer and the keyboard."""

import random

import pytest
from PySide6.QtCore import Qt

from support.window import pilgrimage


def seed_that_ends(outcome):
    for seed in range(200):
        game, chance = pilgrimage(seed), random.Random(seed)
        while actions := game.actions():
            game.play(chance.choice(actions))
        if game.state.outcome == outcome:
            return seed, [line.text for line in game.journal]
    raise AssertionError(f"no run {outcome}")


@pytest.mark.parametrize("outcome", ["survived", "doomed"])
def test_a_poor_worm_pilgrimage_is_dragged_to_its_end(player, outcome):
    seed, journal = seed_that_ends(outcome)
    player.click("Doom Pilgrim")
    player.click(player.dialog.seed)
    player.type(str(seed))
    player.click("Set out")
    chance = random.Random(seed)
    while actions := player.game.actions():
        player.do(chance.choice(actions))
    assert [line.text for line in player.game.journal] == journal
    screen = player.window.game
    assert screen.page.above.text().startswith(outcome.title())
    road = [spot.card for spot in player.table.table.laid.spots if spot.key.startswith("road/")]
    assert road == list(reversed(player.game.piles()["past"]))
    player.click("Again")
    assert player.dialog.windowTitle() == "Set out on a pilgrimage"


@pytest.mark.parametrize(
    ("investigators", "ending", "outcome"),
    [(2, "Victory, by its weakness", "victory"), (5, "Defeat", "defeat")],
)
def test_a_story_is_dragged_from_the_draft_to_the_epilogues(
    player, monkeypatch, investigators, ending, outcome
):
    monkeypatch.setattr("dreadtable.ui.new_game.evil.new_seed", lambda: 11)
    player.click("Drawn to Evil")
    player.click(str(investigators))
    player.click("Begin")
    if investigators == 2:
        player.draw_by_hand()
    game, chance, played = player.game, random.Random(1), []
    while played.count("accept") < 14 or game.prompt:
        actions = game.actions()
        plain = [action for action in actions if action.kind not in ("activate", "help", "pick")]
        action = chance.choice(plain if chance.random() < 0.8 else actions)
        player.do(action)
        played.append(action.kind)
    assert {"keep", "answer", "name", "move", "activate", "harm", "upgrade"} <= set(played)
    assert investigators != 2 or {"draw", "draw-all"} <= set(played)

    gm = player.behind_the_curtain()
    gm.step("Epilogue")
    gm.click("Declare the Twist")
    gm.choose("Yes")
    gm.click(ending)
    gm.choose("Yes")
    gm.key(Qt.Key.Key_Escape)
    while game.prompt:
        player.click(player.entry)
        player.type(f"The last of {game.prompt.actor}")
        player.key(Qt.Key.Key_Return)
    assert game.state.outcome == outcome
    assert game.view().twist
    assert len(game.view().epilogues) == investigators
    assert f"The last of {investigators}" in player.journal.toPlainText()
