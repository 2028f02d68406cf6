"""Saying something to a screen reader, if one is running."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from dreadtable.ui.widgets.basic import Toast

# A reader breaks off what it is saying when the focus moves, so the news must come after that.
_AFTER_FOCUS_MS = 30


def sentences(*parts: str) -> str:
    """Each part closed, so that a voice pauses after it."""
    said = filter(None, (" ".join(part.split()) for part in parts))
    return " ".join(part if part.rstrip("”’)")[-1:] in ".?!…:" else f"{part}." for part in said)


def announce(source: QWidget, *parts: str) -> None:
    """A window that is not on show says nothing."""
    if QAccessible.isActive() and any(parts):
        QTimer.singleShot(_AFTER_FOCUS_MS, source, partial(_send, source, sentences(*parts)))


def _send(source: QWidget, words: str) -> None:
    if source.window().isVisible():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source.window(), words))


class SpokenToast(Toast):
    def say(self, text: str) -> None:
        super().say(text)
        announce(self, text)
