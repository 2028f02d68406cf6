import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from dreadtable.ui.widgets.focus import name_of

Key, Held = Qt.Key, Qt.KeyboardModifier


@pytest.mark.parametrize(
    ("key", "held", "text", "name"),
    [
        (Key.Key_W, Held.ShiftModifier, "W", "W"),
        (Key.Key_W, Held.AltModifier, "w", "Alt+W"),
        (Key.Key_Z, Held.ControlModifier, "z", "Ctrl+Z"),
        (Key.Key_2, Held.ControlModifier | Held.KeypadModifier, "2", "Ctrl+2"),
    ],
)
def test_a_letter_or_digit_keeps_its_ctrl_and_alt(key, held, text, name):
    assert name_of(QKeyEvent(QEvent.Type.KeyPress, key, held, text)) == name
