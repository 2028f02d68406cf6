"""The clue board under a mouse or a finger."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from dreadtable.controller.board import ClueBoard
from dreadtable.ui.evil.board.wall import Wall, rect_of
from dreadtable.ui.sound.audio import audio
from dreadtable.views.board import CARD_WIDTH, group_box
from dreadtable.views.sound import Effect


class PointedWall(Wall):
    # Each has two cards.
    tied = Signal(str, str)
    piled = Signal(str, str)
    # With the point on the wall.
    double_clicked = Signal(QPointF)
    touched = Signal()

    def __init__(self, board: ClueBoard) -> None:
        super().__init__(board)
        self._start: QPointF | None = None
        self._last = QPointF()
        self._held, self._moved = "", False
        self.audible = False

    def let_go(self) -> bool:
        """Returns whether anything was held."""
        held = bool(self.carried or self.tying)
        self._start, self.loose_end = None, None
        self.carried, self.target, self.tying = (), "", ""
        self.update()
        return held

    def _sound(self, effect: Effect) -> None:
        if self.audible:
            audio().effect(effect)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        self.touched.emit()
        self.take_focus()
        if event.button() == Qt.MouseButton.RightButton:
            self.let_go()
            return
        self._start, self._last, self._moved, self._held = point, point, False, ""
        if event.button() == Qt.MouseButton.LeftButton and not self.tying:
            self.tying = self.pin_at(point)
            self._held = self.tying or self.card_at(point) or self.group_at(point)
            if self._held:
                self.board.select(self._held)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, view = event.position(), self.board.view
        if self._start is not None and not event.buttons():
            # The release went to something else, such as a dialog.
            self.let_go()
        if self._start is not None:
            self._moved |= (point - self._start).manhattanLength() >= QApplication.startDragDistance()
        if self.tying:
            self.loose_end, self.target = point, self.card_at(point)
            self.update()
        elif self._start is None:
            over = Qt.CursorShape.OpenHandCursor if self.card_at(point) else Qt.CursorShape.ArrowCursor
            self.setCursor(Qt.CursorShape.CrossCursor if self.pin_at(point) else over)
        elif self._moved and self._held in self.handles:
            if not self.carried:
                self._sound("lift")
            self.carried, self.carried_by = view.members(self._held), (point - self._start) / self.scale
            self.target = self._drop_target(point) if self._held in view.cards else ""
            self.update()
        elif self._moved:
            self.pan(point - self._last)
            self._last = point

    def _drop_target(self, point: QPointF) -> str:
        """A card to be piled on, or a group to lie in. A card stays in its group while it is near it."""
        view = self.board.view
        own = view.cards[self._held].group
        if (under := self.card_at(point)) and not (own and view.cards[under].group == own):
            return under
        for group in view.groups.values():
            rest = [view.cards[card].at for card in group.cards if card != self._held]
            reach = CARD_WIDTH + 40 if group.id == own else 0
            if rest and rect_of(group_box(rest)).adjusted(-reach, -reach, reach, reach).contains(
                self.to_board(point)
            ):
                return group.id
        return own if own and view.groups[own].cards == (self._held,) else ""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._start is None:
            return
        held, carried, by, target, tying = self._held, self.carried, self.carried_by, self.target, self.tying
        self.let_go()
        if carried:
            self._sound("drop")
        if tying and (other := self.card_at(event.position())) not in ("", tying):
            self.tied.emit(tying, other)
        elif carried and held in self.handles and target in self.board.view.cards:
            self.piled.emit(held, target)
        elif carried and held in self.handles:
            # Otherwise the whole board would be fitted afresh, and slide from under the pointer.
            self.pan(QPointF())
            self.board.move(held, (round(by.x()), round(by.y())), target if target in self.handles else "")
        elif not self._moved:
            self.board.select(held if held in self.handles else "")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.double_clicked.emit(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.carried:
            self.zoom(1.2 ** (event.angleDelta().y() / 120), event.position())
