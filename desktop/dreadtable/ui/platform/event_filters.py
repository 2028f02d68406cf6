"""Answering events that have no handler of their own.

WORKAROUND (PySide6 6.12): in a widget, use `watch` or `intercept` instead of overriding `event` or
`viewportEvent`. Those run around the painting of every child, and an exception inside them crashes PySide6.
"""

from collections.abc import Callable, Container

from PySide6.QtCore import QEvent, QObject
from shiboken6 import isValid

# A widget's size, or the size of its text, has changed.
RESCALED = (QEvent.Type.Resize, QEvent.Type.StyleChange)


def watch(
    widget: QObject, kinds: Container[QEvent.Type], job: Callable[[], object], *, owner: QObject | None = None
) -> None:
    """With an `owner`, the watching ends when that is deleted."""

    def pass_on(event: QEvent) -> bool:
        job()
        return False

    widget.installEventFilter(_Watcher(owner or widget, kinds, pass_on))


def intercept(widget: QObject, kinds: Container[QEvent.Type], job: Callable[[QEvent], bool]) -> None:
    """If `job` returns True, the widget does not get the event."""
    widget.installEventFilter(_Watcher(widget, kinds, job))


class _Watcher(QObject):
    def __init__(self, widget: QObject, kinds: Container[QEvent.Type], job: Callable[[QEvent], bool]) -> None:
        super().__init__(widget)
        self._widget, self._kinds, self._job = widget, kinds, job

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A widget is still sent events while it is being destroyed.
        return event.type() in self._kinds and isValid(self._widget) and self._job(event)
