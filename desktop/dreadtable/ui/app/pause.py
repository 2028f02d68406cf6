"""A blank table, for when the horror goes too far."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label
from dreadtable.ui.widgets.key_names import with_native_keys

KEY = "F9"


def pause_screen(resume: Callable[[], object]) -> QWidget:
    words = "Nobody has to say why. Talk, change what needs changing, and go on when everyone is ready."
    onward = across(STRETCH, button(with_native_keys(f"Go on ({KEY})"), resume), STRETCH)
    return framed(
        down(
            STRETCH,
            label("Paused", "title", centred=True),
            label(words, "quiet", centred=True),
            onward,
            STRETCH,
            gap=16,
        ),
        "bar",
    )
