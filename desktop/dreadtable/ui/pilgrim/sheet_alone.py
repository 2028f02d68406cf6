"""The sheet and notepad with the screen to themselves, beside a game of printed cards."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import paint_table, symbol_pixmap
from dreadtable.ui.pilgrim.sheet import Sheet
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, scrolling
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.views.pilgrim import PilgrimView

SCALE = 1.7
_TURN = (
    "Draw three pictures. Box one, put one under the deck, and turn the third. Mark here what it does to you."
)
_ADDING = "Write in a thing, a disease, a curse or a new kind of psychic drop."


class SheetAlone(QWidget):
    played = Signal(object)
    doom_wanted = Signal()
    undo_wanted = Signal()
    chronicle_wanted = Signal()
    again = Signal()

    def __init__(self, sheet: Sheet, adder: QWidget, notepad: QWidget) -> None:
        super().__init__()
        self._view: PilgrimView | None = None
        self._adding = label(_ADDING, "aside")
        self._adder = framed(down(self._adding, adder, gap=4))
        sheet.setParent(self)
        sheet.hide()
        self._symbol, self.title, self.words = label(wrap=False), label("", "title"), label("", "quiet")
        doom = button("Declare doom…", self.doom_wanted.emit)
        self._going = framed(Folding(doom, button("Declare survival", self._survive)))
        self._back = button("Take it back", self.undo_wanted.emit)
        chronicle = button("Write a chronicle…", self.chronicle_wanted.emit)
        self._over = framed(Folding(self._back, chronicle, button("Again", self.again.emit, "main")))
        foot = across(self._symbol, down(self.title, self.words, gap=0), self._going, self._over, gap=16)
        foot.setStretch(1, 1)
        scars, gains = (scrolling(framed(down(half, STRETCH))) for half in (sheet.scars, sheet.gains))
        self._panels: list[QFrame] = [
            framed(layout, "panel")
            for layout in (
                down(scars),
                down(gains, self._adder),
                down(label("Notepad", "title"), notepad),
                foot,
            )
        ]
        columns = across(*self._panels[:3], gap=14)
        for place, share in enumerate((42, 31, 27)):
            columns.setStretch(place, share)
        whole = down(columns, self._panels[3], margin=18, gap=14)
        whole.setStretch(0, 1)
        self.setLayout(whole)
        self.setFocusProxy(notepad)

    def show_view(self, view: PilgrimView) -> None:
        was_over, self._view = bool(self._view and self._view.ending), view
        ending = view.ending
        if ending is None:
            title, words = "On the road, with your own cards", _TURN
        else:
            title = "Survived" if ending.survived else f"Doomed: {ending.cause}"
            words = f"{' '.join(ending.paragraphs)} What is left of you: {view.sheet.summary}"
        self.title.setText(title)
        self.words.setText(words if len(words) < 320 else f"{words[:320]}…")
        self._over.setVisible(ending is not None)
        if ending and not was_over:
            self._back.setFocus()
        elif was_over and not ending:
            self.setFocus()
        for part in (self._going, self._adder):
            part.setVisible(ending is None)
        self._fit()

    def _survive(self) -> None:
        if self._view:
            self.played.emit(self._view.actions[0])

    def _draw_symbol(self) -> None:
        doomed = self._view and self._view.ending and not self._view.ending.survived
        name, colour = ("skull", theme.BLOOD) if doomed else ("boot", theme.GOLD)
        side = round(48 * theme.unit(self))
        self._symbol.setPixmap(symbol_pixmap(name, colour, side, self.devicePixelRatioF()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        cramped = theme.cramped(self)
        self._adding.setHidden(cramped)
        self.title.setHidden(cramped and self._over.isHidden())
        for buttons in (self._going, self._over):
            buttons.setMaximumWidth(self.width() // 4 if cramped else self.maximumWidth())
        wide, tall = (round(size * theme.unit(self)) for size in (18, 14))
        for panel in self._panels:
            panel.setContentsMargins(wide, tall, wide, tall)
        self._draw_symbol()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_table(painter, QRectF(self.rect()))
