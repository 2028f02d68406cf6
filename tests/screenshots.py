"""Retake the screenshots in docs/screenshots, by playing in the real window: python tests/screenshots.py"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.folders import bundled_pack
from dreadtable.storage.settings import Settings, write_settings
from dreadtable.ui.app.window import Window
from dreadtable.ui.drawing import theme
from dreadtable.ui.sound import audio
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.sound import FakeOutput
from support.window import Player, pilgrimage, play_until, story

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
SIZE = (1600, 900)


def take(window, name):
    QTest.qWait(1800)
    if not window.grab().save(str(FOLDER / f"{name}.webp"), quality=86):
        raise SystemExit(f"{name} could not be written.")


def onward(game, until):
    while not until():
        game.play(game.actions()[0])
    return game


def pilgrim(player):
    game = pilgrimage(seed=21)
    game.notes = "The well gives things back.\nNever take a lift."
    player.begin(onward(game, lambda: len(game.view().past) == 4 and game.prompt.kind == "path"))
    player.lift(game.view().paths[1].id)
    player.move(player.table.viewport(), player.zone("walk") + QPoint(80, 10))
    take(player.window, "pilgrim-paths")
    player.drop("walk")
    onward(game, lambda: game.prompt.kind == "choose")
    take(player.window, "pilgrim-card")


def lych_way(player):
    game = PilgrimController.new(pilgrim_cards([bundled_pack("lych-way")]), 9)
    player.begin(onward(game, lambda: len(game.view().past) == 6 and game.prompt.kind == "path"))
    take(player.window, "lych-way")


def evil(player):
    game = story(seed=11, investigators=3)
    for _ in range(3):
        play_until(game, "upgrade").play(game.actions()[0])
    while len(play_until(game, "accept").view().check.cards) < 4:
        game.play(game.actions()[0])
    game.direct(Action("mystery", GM, option="closedown"))
    game.direct(game.gm_view().scenes[1].show)
    player.begin(game)
    take(player.window, "evil-check")
    game = story(seed=11, investigators=3)
    player.begin(game)
    game.direct(Action("mystery", GM, option="closedown"))
    plot = game.gm_view()
    for action in (plot.countdown.advance, plot.scenes[0].show, plot.clues[0].show):
        game.direct(action)
    gm = player.behind_the_curtain()
    gm.window.resize(*SIZE)
    gm.open_plot()
    gm.click("Hide the table")
    take(gm.window, "evil-gm")
    gm.tab(gm.steps, 4)
    gm.window.resize(1366, 680)
    take(gm.window, "evil-sounds")
    gm.window.close()
    player.menu("View", "Across the Room")
    player.table.table.tell([], [])
    take(player.window, "evil-room")
    player.menu("View", "Across the Room")


def no_game_master(player):
    game = story(seed=4, investigators=3, mystery="low-water")
    player.begin(onward(game, lambda: not game.prompt))
    take(player.window, "evil-no-gm")


def main():
    QApplication(["dreadtable", "-platform", "offscreen"])
    theme.install()
    # As on a machine with speakers, but in silence.
    audio.open_output = lambda parent: FakeOutput()
    write_settings(Settings(show_hints=False, warned_of_mirroring=True))
    window = Window()
    window.resize(*SIZE)
    window.show()
    window.activateWindow()
    FOLDER.mkdir(exist_ok=True)
    pilgrim(Player(window))
    lych_way(Player(window))
    evil(Player(window))
    no_game_master(Player(window))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DREADTABLE_HOME"] = home
        main()
