"""The column beside the table: the sheet, and under it a notepad that takes only the room it is given."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QFrame, QSizePolicy, QWidget

from dreadtable.storage.settings import TALLEST_NOTEPAD, Settings
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import centred
from dreadtable.ui.pilgrim.automatic_sheet import AutomaticSheet
from dreadtable.ui.pilgrim.sheet import Sheet
from dreadtable.ui.platform.event_filters import RESCALED, watch
from dreadtable.ui.widgets.basic import STRETCH, button, down, keep_gutter, label, scrolling, set_tip, styled
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.views.pilgrim import PilgrimView

# The least that an open notepad is given while someone types in it, at a scale of 1.
_WRITING = 76


class Grip(QAbstractSlider):
    """Its value is the notepad's height at a scale of 1. At 0 the notepad is folded."""

    def __init__(self, notepad: QWidget) -> None:
        super().__init__()
        self._notepad, self._floor = notepad, 0.0
        self.setRange(0, TALLEST_NOTEPAD)
        self.setSingleStep(20)
        self.setPageStep(100)
        self.setAccessibleName("Height of the notepad")
        set_tip(self, "Drag to resize the notepad.")
        self.setCursor(Qt.CursorShape.SplitVCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(30, 14) * theme.unit(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._floor = event.globalPosition().y() + self._notepad.height()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setValue(round((self._floor - event.globalPosition().y()) / theme.unit(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = theme.unit(self)
        with QPainter(self) as painter:
            for line in (-3, 0, 3):
                rule = centred(QRectF(self.rect()), 26 * unit, unit).translated(0, round(line * unit))
                painter.fillRect(rule, theme.FAINT)


class Side(QFrame):
    correcting = Signal()
    citing = Signal()
    past_wanted = Signal()
    # The settings have changed, and should be written.
    resized = Signal()

    def __init__(
        self, screen: QWidget, by_hand: Sheet, adder: QWidget, notepad: Notepad, settings: Settings
    ) -> None:
        super().__init__()
        styled(self, "side")
        self._by_hand, self._adder, self._notepad, self._settings = by_hand, adder, notepad, settings
        self._hint, self._pulled_open = notepad.placeholderText(), False
        self.sheet = AutomaticSheet(screen)
        self._name, self._life = label("", "heading", wrap=False), label("One Life", "dire", wrap=False)
        set_tip(self._life, "No undo, and no corrections.")
        self._correct = button("Correct by hand", self.correcting.emit, "link")
        self._head = QWidget()
        self._head.setLayout(Folding(self._name, STRETCH, self._life, self._correct))
        self.area = keep_gutter(scrolling(self.sheet))
        self.area.setWidgetResizable(False)
        self._listing = keep_gutter(scrolling(by_hand))
        for sheet in (self.sheet, by_hand):
            sheet.setAutoFillBackground(False)
        self._cite = button(
            "Cite this card", self.citing.emit, "link", "Write the card’s title in the notepad."
        )
        self.grip = Grip(notepad)
        self.grip.setValue(settings.notepad_height)
        self.grip.valueChanged.connect(self._pull)
        past = button("Your past", self.past_wanted.emit, "link")
        heading = Folding(label("Notepad", "heading", wrap=False), self.grip, self._cite, past, gap=2)
        column = down(self._head, self.area, self._listing, adder, heading, notepad, gap=3)
        column.setContentsMargins(10, 6, 8, 8)
        for place in (1, 2):
            column.setStretch(place, 1)
        self.setLayout(column)
        watch(self.area.viewport(), RESCALED, self._fit)
        watch(self._listing.viewport(), RESCALED, self._fit)
        notepad.blockCountChanged.connect(self._fit)
        watch(notepad, (QEvent.Type.FocusIn, QEvent.Type.FocusOut), self._fit)

    def show_view(self, view: PilgrimView, life: str) -> None:
        self._life.setText(life)
        self._name.setText(view.pilgrim.name if view.pilgrim else "Your sheet")
        self._life.setVisible(view.one_life)
        self._correct.setVisible(not view.one_life)
        self._cite.setEnabled(bool(view.present or view.past))
        for part in (self._head, self.area):
            part.setHidden(view.by_hand)
        for part in (self._listing, self._adder):
            part.setVisible(view.by_hand)
        if view.by_hand:
            self._by_hand.show_sheet(view.sheet, by_hand=True)
        elif self.sheet.show_view(view):
            self._fit()

    def _pull(self, height: int) -> None:
        self._settings.notepad_height, self._pulled_open = height, True
        self._fit()
        self.resized.emit()

    def _fit(self) -> None:
        """The sheet has first call on the room, unless the notepad is being written in."""
        notepad, unit, listed = self._notepad, theme.unit(self), self.area.isHidden()
        area = self._listing if listed else self.area
        width, shared = area.viewport().width(), area.height() + notepad.height()
        line = notepad.fontMetrics().lineSpacing() + round(8 * unit) + 12
        wanted = self._pulled_open or notepad.hasFocus() or not notepad.document().isEmpty()
        needed = shared * 3 // 4 if listed or theme.enlarged() else self.sheet.least_height(width)
        height = max(line, min(round(self.grip.value() * unit), shared - needed) * wanted)
        if notepad.hasFocus():
            height = max(height, round(_WRITING * theme.side_unit(self)))
        folded = height < line * 1.5
        notepad.setPlaceholderText("Write a note…" if height < 110 * theme.text_unit(self) else self._hint)
        policy = Qt.ScrollBarPolicy
        notepad.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOff if folded else policy.ScrollBarAsNeeded)
        notepad.setFixedHeight(height)
        if not listed:
            self.sheet.fit(QSize(width, shared - height))
