"""Fingers on the table. The first is the pointer, and any other is ignored."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QTimer
from PySide6.QtGui import QEventPoint, QTouchEvent

from dreadtable.ui.table.layout import Spot

if TYPE_CHECKING:
    from dreadtable.ui.table.view import TableView

HOLD_MS = 450
# A fingertip rolls as it taps, which is no drag.
_DRAG_DISTANCE_FACTOR = 2


class Touch:
    def __init__(self, view: "TableView") -> None:
        self._view = view
        self._finger: int | None = None
        # The card that a long press has enlarged, and whether this touch was that press.
        self._read: Spot | None = None
        self._holding = False
        self._timer = QTimer(view, singleShot=True, interval=HOLD_MS)
        self._timer.timeout.connect(self._hold)

    @property
    def down(self) -> bool:
        return self._finger is not None and self._view.pointer.pressed is not None

    def handle(self, event: QTouchEvent) -> None:
        if event.type() == QEvent.Type.TouchCancel:
            self._finger = None
            self._view.let_go()
            return
        if event.type() == QEvent.Type.TouchBegin:
            self._finger = event.points()[0].id()
        for point in event.points():
            if point.id() != self._finger:
                continue
            if point.state() == QEventPoint.State.Pressed:
                self._press(point.position())
            elif point.state() == QEventPoint.State.Released:
                self._release(point.position())
            elif self._view.pointer.pressed:
                self._view.pointer.move(point.position(), _DRAG_DISTANCE_FACTOR)

    def _press(self, point: QPointF) -> None:
        view = self._view
        if view.hovered is not self._read:
            self._read = None
        self._holding = False
        self._timer.start()
        if self._read and not self._read.rect.contains(point) and view.preview.isVisible():
            # A tap that closes the enlarged card must not play a card beneath it.
            view.let_go()
        else:
            view.pointer.press(point)

    def _hold(self) -> None:
        view = self._view
        if self._finger is not None and view.pointer.pressed and not view.dragged:
            self._read, self._holding = view.pointer.pressed[0], True
            view.hover(self._read)
            view.show_large()

    def _release(self, point: QPointF) -> None:
        view, pressed = self._view, self._view.pointer.pressed
        self._finger = None
        self._timer.stop()
        if pressed is None or view.dragged or pressed[0] is not self._read:
            view.pointer.release(point)
        elif self._holding:
            # The card stays large, since the hand was in the way of it.
            view.pointer.pressed = None
        else:
            view.open_menu(pressed[0], view.viewport().mapToGlobal(point.toPoint()))
