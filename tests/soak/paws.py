"""The monkey's pointer and keyboard."""

from collections import Counter, deque

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
)
from shiboken6 import isValid

Key, Modifier = Qt.Key, Qt.KeyboardModifier
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NAMED_KEYS = "Escape Return Space Tab Backtab Left Right Up Down Delete Backspace Home End PageDown Menu"
KEYS = [getattr(Key, f"Key_{name}") for name in (*NAMED_KEYS.split(), *"123456789")]
LETTERS = [getattr(Key, f"Key_{name}") for name in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
RARE_KEYS = [getattr(Key, f"Key_F{number}") for number in range(1, 13)]
WORDS = [
    "Ada",
    "3",
    "12",
    "-1",
    " ",
    "a & b",
    "<b>x",
    "Łucja カード",
    "fear",
    "{0} %s",
    "no: 'x' #",
    "long " * 12,
]


class Paws:
    def __init__(self, chance):
        self.chance = chance
        self.done = Counter()
        self.last = deque(maxlen=12)
        self.out_of_reach = set()

    def note(self, kind, about):
        self.done[kind] += 1
        self.last.append(f"{kind}: {about}")

    def point_in(self, rect):
        return rect.topLeft() + QPoint(
            *(self.chance.randrange(max(1, side)) for side in rect.size().toTuple())
        )

    # Events go to the window, as the system's do, so a widget that is covered or blocked is missed.
    def click(self, widget, point, button=LEFT):
        """No button means a double click."""
        self.note("clicks", f"{words_of(widget)} {point.toTuple()} {button.name if button else 'twice'}")
        handle, point = widget.window().windowHandle(), widget.mapTo(widget.window(), point)
        if not widget.window().rect().contains(point):
            self.out_of_reach.add(f"{words_of(widget)} in {type(widget.window()).__name__}")
            return
        QTest.mouseMove(handle, point)
        if isValid(handle):
            (QTest.mouseClick if button else QTest.mouseDClick)(handle, button or LEFT, pos=point)

    def drag(self, widget, start, end, interrupted=False):
        self.note("drags", f"{words_of(widget.window())} {start.toTuple()} to {end.toTuple()}")
        window = widget.window()
        handle, start, end = window.windowHandle(), widget.mapTo(window, start), widget.mapTo(window, end)
        QTest.mouseMove(handle, start)
        QTest.mousePress(handle, LEFT, pos=start)
        for point in (start + (end - start) / 8, (start + end) / 2, end):
            if isValid(handle):
                QTest.mouseMove(handle, point)
        if interrupted and isValid(window):
            self.press_key(window)
        if isValid(handle):
            QTest.mouseRelease(handle, LEFT, pos=end)

    def flail(self, window):
        start, end = self.point_in(window.rect()), self.point_in(window.rect())
        if self.chance.random() < 0.5:
            self.click(window, start, self.chance.choice([LEFT, RIGHT, None]))
        else:
            self.drag(window, start, end)

    def press_key(self, window):
        control = Modifier.ControlModifier
        keys, modifier = self.chance.choices(
            [
                (KEYS, None),
                (LETTERS, None),
                ([Key.Key_Z, Key.Key_Y], control),
                (LETTERS, control),
                (RARE_KEYS, None),
            ],
            [10, 5, 3, 1, 1],
        )[0]
        key = self.chance.choice(keys)
        self.note("keys", f"{key.name} {modifier or ''}")
        handle, text = window.windowHandle(), chr(key).lower() if key < 128 and not modifier else ""
        # `keyClick` sends Ctrl as a key of its own, and crashes if the window goes before it has finished.
        for down in (True, False):
            if isValid(handle):
                QTest.simulateEvent(handle, down, key, modifier or Modifier.NoModifier, text, False)

    def type(self, handle):
        words = self.chance.choice(WORDS) + self.chance.choice(["", "\r"])
        self.note("texts typed", repr(words))
        for letter in words:
            if not isValid(handle) or isinstance(QApplication.activeModalWidget(), QFileDialog):
                return
            if letter.isascii():
                QTest.keyClick(handle, Key.Key_Return if letter == "\r" else letter)
            else:
                QTest.sendKeyEvent(
                    QTest.KeyAction.Click, handle, Key.Key_unknown, letter, Modifier.NoModifier
                )

    def wheel(self, window):
        point, turn = self.point_in(window.rect()), QPoint(0, self.chance.choice([-360, -120, 120]))
        self.note("wheel turns", point.toTuple())
        there, none = window.mapToGlobal(point), (Qt.MouseButton.NoButton, Modifier.NoModifier)
        event = QWheelEvent(point, there, QPoint(), turn, *none, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(window.windowHandle(), event)

    def resize(self, window):
        if self.chance.random() < 0.2:
            self.note("resizes", words_of(window))
            window.showNormal()
            window.resize(window.screen().size() * self.chance.uniform(0.5, 1))


def words_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return text or widget.accessibleName() or widget.windowTitle() or type(widget).__name__
