"""Both games heard and played over AT-SPI, on a session bus and an X server of their own."""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PySide6.QtCore import QDeadlineTimer, QEventLoop, QPoint, QTimer
from PySide6.QtGui import QAccessible

from dreadtable.ui.table.descriptions import name_of
from support.window import pilgrimage, story, wait_until
from support.x11 import PointerPlayer, run_under_x, xdotool

SYSTEM_PYTHON = "/usr/bin/python3"
LAUNCHER = "/usr/libexec/at-spi-bus-launcher"


def test_a_screen_reader_hears_and_plays_both_games():
    missing = [tool for tool in ("dbus-run-session", LAUNCHER, SYSTEM_PYTHON) if not shutil.which(tool)]
    if missing or subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True).returncode:
        (pytest.fail if os.environ.get("DREADTABLE_REQUIRE_X") else pytest.skip)(
            "needs dbus-daemon, at-spi2-core and python3-pyatspi"
        )
    assert "heard both games" in run_under_x(__file__)


class Reader:
    def __init__(self, process):
        self._process, self._unread, self._news = process, b"", []
        os.set_blocking(process.stdout.fileno(), False)
        self.wait_for("ready")

    def wait_for(self, kind, wanted=lambda _: True):
        def came():
            *lines, self._unread = (self._unread + (self._process.stdout.read() or b"")).split(b"\n")
            self._news += map(json.loads, lines)
            return next((one for one in self._news if one[0] == kind and wanted(one[1])), None)

        # A tree is thousands of calls, each of which would sit out one of `wait_until`'s naps.
        loop, patience = QEventLoop(), QDeadlineTimer(60_000)
        while not (found := came()):
            assert not patience.hasExpired(), (kind, self._news)
            QTimer.singleShot(20, loop.quit)
            loop.exec()
        self._news.remove(found)
        return found[1]

    def do(self, name="", verb=""):
        self._process.stdin.write(json.dumps([name, verb]).encode() + b"\n")
        self._process.stdin.flush()
        return {node["name"]: node for node in self.wait_for("tree")}


def hear_a_pilgrimage(player, reader):
    game = player.begin(pilgrimage())
    reader.wait_for("said", lambda words: game.prompt.text in words)
    assert reader.wait_for("said") == f"Hint: {player.window.hints.text()}"
    player.window.settings.show_hints = False
    spots = [player.spot(card) for card in game.state.dealt]
    left, middle, _ = (name_of(spot, player.table.table.laid) for spot in spots)
    xdotool("key", "Right")
    reader.wait_for("focus", left.__eq__)
    node = reader.do()[left]
    assert (node["role"], node["focused"]) == ("push button", True)
    corner = player.table.viewport().mapToGlobal(QPoint())
    assert tuple(node["rect"]) == spots[0].rect.toRect().translated(corner).getRect()
    xdotool("key", "r")
    assert reader.wait_for("said") == f"Reject the left path. {game.prompt.text}"
    reader.wait_for("focus", middle.__eq__)
    reader.do(middle, "Press")
    tree = reader.do("Walk", "Press")
    assert game.piles()["present"] == (spots[1].card,)
    assert reader.wait_for("said").startswith(game.view().present.title)
    assert any(name.startswith(game.actions()[0].label) for name in tree)
    xdotool("key", "ctrl+z")
    assert reader.wait_for("said").startswith("Undone: Walk the middle path.")


def hear_a_story(player, reader):
    game, chance = player.begin(story()), random.Random(1)
    move = game.actions()[0]
    reader.do(name_of(player.spot(move.card), player.table.table.laid), move.label)
    reader.wait_for("said", lambda words: game.journal[-1].text in words)
    # Cards come and go while the reader holds on to them.
    for _ in range(2):
        for _ in range(5):
            game.play(chance.choice(game.actions()))
        # The first look gives the reader time to hear what has been renamed.
        reader.do()
        assert player.table.table.laid.captions[0].text in reader.do()


def listen():
    player = PointerPlayer.arrive()
    script = Path(__file__).parent.parent / "support" / "reader.py"
    with subprocess.Popen([SYSTEM_PYTHON, script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            reader = Reader(process)
            reader.do()
            wait_until(QAccessible.isActive)
            reader.do(verb="listen")
            hear_a_pilgrimage(player, reader)
            hear_a_story(player, reader)
            player.window.close()
            reader.do()
        finally:
            process.terminate()
    print("heard both games")


if __name__ == "__main__":
    if sys.argv[1:]:
        listen()
    else:
        # The session starts the accessibility bus when it is first asked for, and ends it with itself.
        with tempfile.TemporaryDirectory() as runtime:
            own = {
                "XDG_RUNTIME_DIR": runtime,
                "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
                "GSETTINGS_BACKEND": "memory",
            }
            env = {name: value for name, value in os.environ.items() if name != "AT_SPI_BUS_ADDRESS"} | own
            command = ["dbus-run-session", "--", sys.executable, __file__, "listen"]
            sys.exit(subprocess.run(command, env=env).returncode)
