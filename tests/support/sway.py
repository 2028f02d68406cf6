"""Sway's own account of where windows are, and a player who moves its real pointer."""

import json
import os
import socket
import struct
import subprocess
import time
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageQt, ImageStat
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from support.window import LEFT, Player, wait_until

_KEYSYMS = {"Esc": "Escape", "Space": "space", "Del": "Delete", "/": "slash", ",": "comma"}
_BUTTONS = {LEFT: 0x110, Qt.MouseButton.RightButton: 0x111}


def swaymsg(*words):
    return json.loads(subprocess.run(["swaymsg", "-r", *words], check=True, capture_output=True).stdout)


def _rect(box):
    return QRect(box["x"], box["y"], box["width"], box["height"])


def _windows_under(node):
    for child in (*node["nodes"], *node["floating_nodes"]):
        yield from [child] if "pid" in child else _windows_under(child)


def windows():
    """Sway's record of each, by title, with the name of its monitor added."""
    monitors = swaymsg("-t", "get_tree")["nodes"]
    return {one["name"]: one | {"monitor": at["name"]} for at in monitors for one in _windows_under(at)}


def record_of(window):
    wait_until(lambda: window.windowTitle() in windows())
    return windows()[window.windowTitle()]


def shows_only(window):
    """Whether a screenshot of its monitor is a picture of this window as it is now."""
    grim = ["grim", "-t", "ppm", "-o", record_of(window)["monitor"], "-"]
    shot = Image.open(BytesIO(subprocess.run(grim, check=True, capture_output=True).stdout))
    own = ImageQt.fromqpixmap(window.grab()).convert("RGB")
    return shot.size == own.size and max(ImageStat.Stat(ImageChops.difference(shot, own)).mean) < 1


def command(window, words):
    """As the user might, with the desktop's own keys."""
    swaymsg(f"[con_id={record_of(window)['id']}] {words}")


def place_of(widget, point):
    """Qt knows where a menu is only in relation to its window, and sway knows where that is."""
    window = widget.window()
    while window.windowType() == Qt.WindowType.Popup:
        window = window.parentWidget().window()
    record = record_of(window)
    corner = _rect(record["rect"]).topLeft() + _rect(record["window_rect"]).topLeft()
    return corner + widget.mapToGlobal(point) - window.mapToGlobal(QPoint())


class _Mouse:
    """Speaks just enough of Wayland's wire format to plug in a wlr-virtual-pointer."""

    _DISPLAY, _REGISTRY, _MANAGER, _POINTER = 1, 2, 3, 4
    _INTERFACE = b"zwlr_virtual_pointer_manager_v1\0"

    def __init__(self):
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(30)
        self._socket.connect(str(Path(os.environ["XDG_RUNTIME_DIR"], os.environ["WAYLAND_DISPLAY"])))
        self._request(self._DISPLAY, 1, self._REGISTRY)
        offered = b""
        while self._INTERFACE not in offered:
            more = self._socket.recv(4096)
            assert more, "sway hung up"
            offered += more
        # An offer is a number and a name, and is taken up by repeating both.
        start = offered.index(self._INTERFACE)
        self._request(self._REGISTRY, 0, 1, self._MANAGER, first=offered[start - 8 : start] + self._INTERFACE)
        self._request(self._MANAGER, 0, 0, self._POINTER)
        QTest.qWait(300)

    def _request(self, receiver, opcode, *numbers, first=b""):
        body = first + struct.pack(f"{len(numbers)}I", *numbers)
        self._socket.sendall(struct.pack("II", receiver, (8 + len(body)) << 16 | opcode) + body)

    def _event(self, opcode, *numbers):
        self._request(self._POINTER, opcode, int(time.monotonic() * 1000) % 2**32, *numbers)
        self._request(self._POINTER, 4)
        QTest.qWait(80)

    def move(self, point):
        desktop = _rect(swaymsg("-t", "get_tree")["rect"])
        self._event(1, *(point - desktop.topLeft()).toTuple(), *desktop.size().toTuple())

    def button(self, button, *, down):
        self._event(2, _BUTTONS[button], down)


_mouse = cache(_Mouse)


class SwayPlayer(Player):
    def move(self, widget, point):
        _mouse().move(place_of(widget, point))

    def press(self, widget, point, button=LEFT):
        _mouse().button(button, down=True)

    def release(self, widget, point, button=LEFT):
        _mouse().button(button, down=False)
        # Longer than a double click.
        QTest.qWait(QApplication.doubleClickInterval())

    def type(self, text):
        subprocess.run(["wtype", "-s", "100", "--", text], check=True)
        QTest.qWait(300)

    def keys(self, keys):
        """Such as "Ctrl+G"."""
        *held, key = keys.split("+")
        key = _KEYSYMS.get(key, key.lower() if len(key) == 1 else key)
        holding = [word for one in held for word in ("-M", one.lower())]
        letting_go = [word for one in held for word in ("-m", one.lower())]
        subprocess.run(["wtype", "-s", "100", *holding, "-k", key, *letting_go], check=True)
        QTest.qWait(300)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.keys(QKeySequence(key.value | modifier.value).toString())

    def choose(self, *entries):
        for entry in entries:
            menu = QApplication.activePopupWidget()
            assert isinstance(menu, QMenu), f"no menu is open to offer {entry}"
            action = next(one for one in menu.actions() if one.text().replace("&&", "&").startswith(entry))
            self.click_at(menu, menu.actionGeometry(action).center())

    def menu(self, title, *entries):
        bar = self.window.menuBar()
        action = next(one for one in bar.actions() if one.text().replace("&", "") == title)
        self.click_at(bar, bar.actionGeometry(action).center())
        self.choose(*entries)
