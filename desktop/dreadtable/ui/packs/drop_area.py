"""The panel that says what can be dropped on the window."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, draw_box
from dreadtable.ui.widgets.basic import STRETCH, down, framed, keep_readable, label, scrolling

_ACCEPTED = (
    ("A print-and-play PDF", "or two: the fronts and the backs"),
    ("Scans or photographs", "loose, in a folder or in a zip"),
    ("A sheet of cards in one picture", "or a Tabletop Simulator save"),
    ("A spreadsheet", "CSV, TSV, xlsx or ods, one row a card"),
    ("A pack that a friend has shared", "as a zip or a folder"),
)


class DropArea(QWidget):
    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        kinds = [
            down(label(kind, centred=True), label(note, "aside", centred=True), gap=0)
            for kind, note in _ACCEPTED
        ]
        title = label("Drop your cards here", "title", centred=True)
        private = label("They stay on this computer.", "quiet", centred=True)
        words = framed(down(STRETCH, title, *kinds, STRETCH, gap=14))
        self.setLayout(
            down(keep_readable(scrolling(words), "What can be imported"), *buttons, private, margin=16)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            radius = 10 * theme.unit(self)
            draw_box(painter, QRectF(self.rect()), radius, theme.PANEL, theme.GOLD_DIM, 2, dashed=True)
