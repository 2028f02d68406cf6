"""Plays both games and a mystery in the Windows window, with the system's own pointer and keys.

`tests/platforms/wine play` runs it. On Windows itself: python tests/platforms/on_windows.py FOLDER [PART...]
"""

import ctypes
import os
import random
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parents[1]))

from dreadtable import load_game
from dreadtable.storage.saved_games import games_folder, games_in
from dreadtable.ui.app.application import open_window
from support.mystery import Evening
from support.window import LEFT, Player, wait_until

SYSTEM = ctypes.windll.user32
BUTTON_DOWN, BUTTON_UP, KEY_UP, CONTROL, HELD = 2, 4, 2, 0x11, 0x80
# A letter's, a digit's and the space bar's code is the same in Qt.
KEYS = {Qt.Key.Key_Escape: 0x1B, Qt.Key.Key_Return: 0x0D}


class WindowsPlayer(Player):
    def move(self, widget, point):
        SYSTEM.SetCursorPos(*(widget.mapToGlobal(point) * widget.devicePixelRatio()).toTuple())
        QTest.qWait(80)

    def press(self, widget, point, button=LEFT):
        SYSTEM.mouse_event(BUTTON_DOWN, 0, 0, 0, 0)
        wait_until(QApplication.mouseButtons)

    def release(self, widget, point, button=LEFT):
        SYSTEM.mouse_event(BUTTON_UP, 0, 0, 0, 0)
        # Longer than a double click.
        QTest.qWait(QApplication.doubleClickInterval())

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        codes = [CONTROL] * (modifier == Qt.KeyboardModifier.ControlModifier) + [KEYS.get(key, int(key))]
        for code in codes:
            self._set_key(code, down=True)
        for code in reversed(codes):
            self._set_key(code, down=False)

    def _set_key(self, code, *, down):
        SYSTEM.keybd_event(code, SYSTEM.MapVirtualKeyW(code, 0), 0 if down else KEY_UP, 0)
        wait_until(lambda: bool(SYSTEM.GetKeyState(code) & HELD) == down)
        QTest.qWait(50)

    def type(self, text):
        for letter in text.upper():
            self.key(Qt.Key(ord(letter)))


def pilgrim(player, seen):
    seen("home")
    player.click("Doom Pilgrim")
    player.click(player.dialog.seed)
    player.type("7")
    seen("setting-out")
    player.click("Set out")
    game, chance = player.game, random.Random(7)
    player.do(game.actions()[0])
    seen("card")
    player.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    wait_until(lambda: game.history.cursor == 0)
    while actions := game.actions():
        player.do(chance.choice(actions))


def story(player, seen):
    for words in ("Drawn to Evil", "2", "Begin"):
        player.click(words)
    game, chance, checks = player.game, random.Random(1), 0
    seen("draft")
    while checks < 3 or game.prompt:
        action = chance.choice(
            [one for one in game.actions() if one.kind not in ("activate", "help", "pick")]
        )
        if action.kind == "accept" and (checks := checks + 1) == 1:
            seen("check")
        player.do(action)
    gm = player.behind_the_curtain()
    gm.step("Epilogue")
    seen("game-master")
    gm.click("Victory, by its weakness")
    gm.choose("Yes")
    gm.key(Qt.Key.Key_Escape)
    wait_until(player.window.isActiveWindow)
    while game.prompt:
        player.click(player.entry)
        player.type("went home")
        player.key(Qt.Key.Key_Return)
    assert "went home" in player.journal.toPlainText()


def mystery(player, seen):
    player.click("No Game Master")
    wait_until(lambda: player.dialog.chosen)
    player.take_down("Low Water")
    seen("shelf")
    player.click("Begin")
    assert player.game.runs_itself
    seen("first-scene")
    night = Evening(1, read_on=False)
    game = player.begin(night.game)
    while game.prompt or not game.outcome:
        night.take_a_step(player)


PARTS = {"pilgrim": pilgrim, "story": story, "mystery": mystery}


def play(window, name, shots):
    def seen(what):
        QTest.qWait(700)
        assert QApplication.activeWindow().grab().save(str(shots / f"{name}-{what}.png"))
        print(f"{name}: {what}", flush=True)

    player = WindowsPlayer(window)
    wait_until(window.isActiveWindow)
    try:
        PARTS[name](player, seen)
    except Exception:
        window.grab().save(str(shots / f"{name}-failed.png"))
        raise
    seen("end")
    game = player.game
    assert game.state.outcome
    window.show_home()
    assert load_game(games_in(games_folder())[0].path).journal() == [line.text for line in game.journal]


def main(shots, names):
    shots.mkdir(parents=True, exist_ok=True)
    # Qt only prints an exception in a slot, and goes on.
    faults = []
    sys.excepthook = lambda *error: faults.append(traceback.print_exception(*error))
    with tempfile.TemporaryDirectory(prefix="Żółw ", ignore_cleanup_errors=True) as home:
        os.environ["DREADTABLE_HOME"] = home
        window = open_window(None)
        assert QApplication.platformName() == "windows"
        try:
            for name in names:
                play(window, name, shots)
        finally:
            window.close()
    return len(faults)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:] or PARTS))
