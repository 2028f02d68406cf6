"""Qt lays a whole paragraph out again at each key, so a very long one is held in pieces."""

import re

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

LONGEST_PIECE = 8000
# An invisible separator before a line break marks a break that is not the writer's.
_MARK = "\u2063"
_JOIN = f"{_MARK}\n"
_PIECE = re.compile(rf".{{{LONGEST_PIECE // 2},{LONGEST_PIECE}}} |.{{1,{LONGEST_PIECE}}}")


def _in_pieces(text: str) -> str:
    # The writer's own mark at the end of a line gets a join after it, and so is kept.
    lines = text.replace(_JOIN, f"{_MARK}{_JOIN}\n").split("\n")
    return "\n".join(_JOIN.join(_PIECE.findall(one)) if len(one) > LONGEST_PIECE else one for one in lines)


class PiecedTextEdit(QPlainTextEdit):
    """Its text is read, copied and edited as if it had no such breaks."""

    def setPlainText(self, text: str) -> None:
        super().setPlainText(_in_pieces(text))

    def toPlainText(self) -> str:
        return super().toPlainText().replace(_JOIN, "")

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt takes this, and deletes it in its own time.
        copied = QMimeData()
        copied.setText(self.textCursor().selection().toPlainText().replace(_JOIN, ""))
        return copied

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._step_off_joins()
        self.insertPlainText(_in_pieces(source.text()))
        self.ensureCursorVisible()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._step_off_joins()
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() or event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._step_off_joins(forwards=event.key() == Qt.Key.Key_Delete)
        super().keyPressEvent(event)

    def _step_off_joins(self, *, forwards: bool = False) -> None:
        """Otherwise an edit could part a mark from its break."""
        cursor, letter = self.textCursor(), self.document().characterAt

        def beside(place: int) -> int:
            for start in range(max(0, place - 2), place + 1):
                if letter(start) == _MARK and letter(start + 1) == "\u2029":
                    return start + 2 * forwards if start + 2 < self.document().characterCount() else place
            return place

        anchor, position = beside(cursor.anchor()), beside(cursor.position())
        if (anchor, position) != (cursor.anchor(), cursor.position()):
            cursor.setPosition(anchor)
            cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)
