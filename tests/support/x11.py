"""A private X server, and a player who moves its real pointer."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dreadtable.ui.app.window import Window
from dreadtable.ui.drawing import theme
from support.processes import PYTHONPATH, running
from support.window import Player, wait_until


def run_under_x(script, size="1280x720", before=()):
    """Run a script in a process of its own: this one has chosen Qt's offscreen platform for good."""
    if missing := [tool for tool in ("Xvfb", "xdotool", "openbox", "xrandr") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("DREADTABLE_REQUIRE_X") else pytest.skip)(
            f"needs {', '.join(missing)}"
        )
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(server, stdout=subprocess.PIPE) as xvfb:
        display = ":" + xvfb.stdout.readline().decode().strip()
        env = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "PYTHONPATH": PYTHONPATH}
        env["HOME"] = env["XDG_CACHE_HOME"] = env["DREADTABLE_HOME"]
        for command in before:
            subprocess.run(command.split(), env=env, check=True, capture_output=True)
        with running(["openbox"], env=env):
            done = subprocess.run(
                [sys.executable, script], env=env, capture_output=True, text=True, timeout=240
            )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)
    QTest.qWait(120)


class PointerPlayer(Player):
    @classmethod
    def arrive(cls):
        cls.app = QApplication([])
        theme.install()
        wait_until(
            lambda: not subprocess.run(["xdotool", "get_num_desktops"], capture_output=True).returncode
        )
        window = Window()
        window.showMaximized()
        wait_until(lambda: window.isActiveWindow() and window.width() >= 1280)
        return cls(window)

    def move(self, widget, point):
        xdotool("mousemove", *widget.mapToGlobal(point).toTuple())

    def press(self, widget, point, button=None):
        xdotool("mousedown", 1)

    def release(self, widget, point, button=None):
        xdotool("mouseup", 1)
        # Longer than a double click.
        QTest.qWait(QApplication.doubleClickInterval())
