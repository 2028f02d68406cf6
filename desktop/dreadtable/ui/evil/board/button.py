"""The way in to the clue board. The board itself is imported and built when it is first shown."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from shiboken6 import isValid

from dreadtable.controller.board import ClueBoard
from dreadtable.ui.widgets.basic import styled
from dreadtable.ui.widgets.wrapping import Button

if TYPE_CHECKING:
    from dreadtable.ui.evil.board.overlay import BoardOverlay


class BoardButton(Button):
    # The overlay, which its table must find a place for.
    built = Signal(object)
    opened = Signal(object, bool)

    def __init__(self, board: ClueBoard) -> None:
        super().__init__("")
        styled(self, "chip")
        self.board = board
        self.overlay: BoardOverlay | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self.toggle_board)
        board.watchers.add(self)

    def toggle_board(self) -> None:
        (self.board.close if self.board.is_open else self.board.open)()

    def showEvent(self, event: QShowEvent) -> None:
        self.board_changed()

    def board_changed(self) -> None:
        if not isValid(self):
            return
        board, new = self.board, self.board.new_cards
        words = "Back to the table" if board.is_open else f"Clue board{f' · {new} new' * bool(new)}"
        self.setText(f"{words} (B)")
        if self.property("role") != (role := "sore" if new and not board.is_open else "chip"):
            self.setProperty("role", role)
            self.style().unpolish(self)
            self.style().polish(self)
        if board.is_open and not self.overlay and self.isVisible():
            from dreadtable.ui.evil.board.overlay import BoardOverlay

            self.overlay = BoardOverlay(board)
            self.overlay.hide()
            self.built.emit(self.overlay)
        if self.overlay:
            self.overlay.refresh()
            if self.overlay.isHidden() == board.is_open:
                self.opened.emit(self.overlay, board.is_open)
