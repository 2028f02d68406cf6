"""Ends a selection by pointer whose release went elsewhere, such as to a dialog that opened meanwhile.

WORKAROUND (Qt 6.12): Qt would go on scrolling and selecting from a timer. It could also start to drag the
text, in an event loop of its own, and crash if the text's widget was destroyed before that loop had ended.
"""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit

from dreadtable.ui.platform.event_filters import watch


def mind_lost_release(text: QTextEdit | QPlainTextEdit) -> None:
    watch(text, (QEvent.Type.Timer,), partial(_let_go, text))


def _let_go(text: QTextEdit | QPlainTextEdit) -> None:
    left = Qt.MouseButton.LeftButton
    if not QApplication.mouseButtons() & left:
        # Outside the text, so that no link is followed.
        nowhere, none = QPointF(-1, -1), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        text.mouseReleaseEvent(QMouseEvent(QEvent.Type.MouseButtonRelease, nowhere, nowhere, left, *none))
