"""Small widgets in the house style. All of them show text as text, never as markup."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from dreadtable.ui import theme
from dreadtable.ui.painting import (
    CENTRE,
    LEFT,
    SMOOTH,
    centred,
    draw_box,
    draw_line,
    draw_symbol,
    draw_wrapped,
    html,
    wrapped_height,
)
from dreadtable.ui.table.art import Art, CardArt, rendered, shape_to_read
from dreadtable.ui.watching import watch
from dreadtable.ui.yielding import Button

W = TypeVar("W", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)
# In a row or column, this takes up the spare room.
STRETCH = None
Part = QWidget | QLayout | None


def styled(widget: W, role: str) -> W:
    widget.setProperty("role", role)
    return widget


def named(widget: W, name: str) -> W:
    """Named for screen readers."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", role: str = "", *, wrap: bool = True, centred: bool = False) -> QLabel:
    made = styled(QLabel(), role)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    if centred:
        made.setAlignment(CENTRE)
    return made


def no_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def button(text: str, clicked: Callable[[], object], role: str = "", tip: str = "") -> QPushButton:
    made = styled(Button(no_mnemonic(text)), role)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: clicked())
    set_tip(made, tip)
    return made


def menu_button(text: str, fill: Callable[[QMenu], object], role: str = "") -> QPushButton:
    """Its menu is filled afresh at each click."""

    def drop() -> None:
        menu = QMenu(made)
        fill(menu)
        pop_up(menu, made.mapToGlobal(made.rect().bottomLeft()))

    made = button(text, drop, role)
    return made


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(f"<p>{html(text)}</p>" if text else "")


def add_entry(menu: QMenu, text: str, chosen: Callable[[], object]) -> QAction:
    entry = menu.addAction(no_mnemonic(text))
    entry.triggered.connect(lambda: chosen())
    return entry


def pop_up(menu: QMenu, at: QPoint) -> None:
    menu.aboutToHide.connect(menu.deleteLater)
    if menu.isEmpty():
        menu.deleteLater()
    else:
        menu.popup(at)


def _filled(layout: Box, parts: Iterable[Part], margin: int, gap: int) -> Box:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addStretch(1)
    return layout


def across(*parts: Part, margin: int = 0, gap: int = 8) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, gap)


def down(*parts: Part, margin: int = 0, gap: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, gap)


def framed(layout: QLayout, role: str = "") -> QFrame:
    frame = styled(QFrame(), role)
    frame.setLayout(layout)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def bring_into_view(widget: QWidget) -> None:
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        holder.ensureWidgetVisible(widget, 0, 8)


def empty(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)
            inner.deleteLater()


class ChoiceButton(QAbstractButton):
    """A button whose words wrap, with a note beneath them and the number of its key."""

    def __init__(self, text: str, note: str = "", number: str = "", *, main: bool = False) -> None:
        super().__init__()
        self.words, self.note, self._number, self._main = text, note, number, main
        self.repeatable = False
        self.setAccessibleName(f"{text} {note}".strip())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _measures(self, width: float) -> tuple[float, float, float, float]:
        """The left edge and width of the words, their height, and the note's."""
        unit, text = theme.unit(self), theme.text_unit(self)
        left = 34 * theme.side_unit(self) if self._number else 10 * unit
        room = width - left - 10 * unit
        note = wrapped_height(self.note, theme.font(15 * text, italic=True), room) if self.note else 0
        return left, room, wrapped_height(self.words, theme.font(17 * text, bold=self._main), room), note

    def heightForWidth(self, width: int) -> int:
        *_, words, note = self._measures(width)
        return round(words + note + (10 if note else 16) * theme.unit(self))

    def sizeHint(self) -> QSize:
        return QSize(round(80 * theme.unit(self)), round(32 * theme.unit(self)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second click of a pair would land on the button that has just taken the first one's place.
        if self.repeatable:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, text, rect = theme.unit(self), theme.text_unit(self), QRectF(self.rect())
        lit = self.underMouse() or self.hasFocus() or self.isChecked()
        fill, ink, soft, edge = theme.RAISED, theme.BONE, theme.GOLD, theme.GOLD if lit else theme.EDGE
        if not self.isEnabled() and not self._number:
            fill, ink, soft, edge, lit = theme.TABLE, theme.FAINT, theme.FAINT, theme.RULE, False
        elif not self.isEnabled():
            fill, ink, soft, edge, lit = (
                theme.BONE_DEEP,
                theme.INK_SOFT,
                theme.INK_SOFT,
                theme.BONE_DEEP,
                False,
            )
        elif self._main:
            fill, ink, soft, edge = (
                theme.GOLD_BRIGHT if lit else theme.GOLD,
                theme.INK,
                theme.INK,
                theme.GOLD_DIM,
            )
        elif self.isChecked():
            fill, ink, soft = theme.GOLD_DIM, "#ffffff", theme.BONE
        left, room, words, note = self._measures(rect.width())
        top, align = (rect.height() - words - note) / 2, LEFT if self._number else CENTRE
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, rect, 6 * unit, fill, edge, 2 if lit else 1)
            if self.isEnabled():
                draw_line(
                    painter,
                    QRectF(0, 0, left, rect.height()),
                    self._number,
                    theme.font(18 * text),
                    soft,
                    CENTRE,
                )
            elif self._number:
                draw_symbol(
                    painter,
                    centred(QRectF(0, 0, left, rect.height()), left * 8 / 17, left * 8 / 17),
                    "lock",
                    soft,
                )
            draw_wrapped(
                painter,
                QRectF(left, top, room, words),
                self.words,
                theme.font(17 * text, bold=self._main),
                ink,
                align,
            )
            draw_wrapped(
                painter,
                QRectF(left, top + words, room, note),
                self.note,
                theme.font(15 * text, italic=True),
                soft,
                align,
            )


class ArtWidget(QWidget):
    """A card outside the table, as large as its place allows."""

    def __init__(self, shape: float, art: Art | None = None) -> None:
        super().__init__()
        self._shape = shape
        self.art = art
        self._cached: tuple[object, QPixmap] = (None, QPixmap())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_art(self, art: Art | None, description: str = "") -> None:
        self.art = art
        self.setAccessibleName(description)
        face = art.card.face if isinstance(art, CardArt) and theme.enlarged() else None
        # Where it has too little room to follow the text size, pointing at it gives its words.
        set_tip(self, "\n".join(f"{one.keyword} {one.text}".strip() for one in face.passages) if face else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.art is None:
            return
        shape = min(
            shape_to_read(self.art, self._shape), max(self._shape, self.width() / max(1, self.height()))
        )
        height = round(min(self.height(), self.width() / shape))
        key = (self.art, QSize(round(height * shape), height), self.devicePixelRatioF())
        if self._cached[0] != (key, theme.edition()):
            self._cached = (key, theme.edition()), rendered(*key)
        with QPainter(self) as painter:
            painter.drawPixmap(
                (self.width() - key[1].width()) // 2, (self.height() - height) // 2, self._cached[1]
            )


class Toast(QLabel):
    """A sentence that appears over a window for a few seconds."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(CENTRE)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        # Hidden with its screen, it must not come back with it.
        self.hide()

    def say(self, text: str) -> None:
        holder = self.parentWidget()
        assert holder is not None
        unit = theme.unit(holder)
        self.setText(text)
        self.ensurePolished()
        widest = min(640 * theme.text_unit(holder), holder.width() * 0.94)
        width = round(min(self.fontMetrics().horizontalAdvance(text) + 50 * unit, widest))
        self.resize(width, self.heightForWidth(width))
        self.move((holder.width() - width) // 2, round(holder.height() * 0.12))
        self.show()
        self.raise_()
        self._timer.start(2500 + 35 * len(text))


class Dialog(QDialog):
    """Opens over its own window, and never blocks the event loop."""

    def __init__(self, parent: QWidget, title: str, width: int = 460) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.unit = theme.unit(parent)
        self._width, self._over = width, parent.window()
        self._scroller: QScrollArea | None = None
        self.body = down(label(title, "title"), margin=round(20 * self.unit), gap=round(9 * self.unit))
        self.setLayout(self.body)
        self.setMinimumWidth(self._least_width)
        watch(self, (QEvent.Type.LayoutRequest,), self._refit)

    @property
    def _room(self) -> QSize:
        """It is never larger than the window that it opens over."""
        window = self._over
        while parent := window.parentWidget():
            window = parent.window()
        return window.size()

    @property
    def _least_width(self) -> int:
        return round(min(self._width * theme.text_unit(self), self._room.width() * 0.96))

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            self.ensurePolished()
            self._fit(afresh=not self.testAttribute(Qt.WidgetAttribute.WA_Resized))
        super().setVisible(visible)

    def _refit(self) -> None:
        if not self.isVisible():
            return
        before, resized_text = self.geometry(), self.minimumWidth() != self._least_width
        self._fit(afresh=resized_text and not self.body.expandingDirections() & Qt.Orientation.Vertical)
        if resized_text or (self.size() != before.size() and theme.enlarged()):
            self.move(self.pos() + self._over.geometry().center() - self.geometry().center())

    def _fit(self, *, afresh: bool) -> None:
        self.setMinimumWidth(self._least_width)
        room, body = self._room, self.body
        width = max(self.minimumWidth(), body.totalMinimumSize().width())
        width = min(room.width(), max(width, body.totalSizeHint().width() if afresh else self.width()))
        # Qt would size it for a narrower width than it gets, which leaves gaps between wrapped labels.
        wraps = body.hasHeightForWidth()
        least = body.totalMinimumHeightForWidth(width) if wraps else body.totalMinimumSize().height()
        wanted = body.totalHeightForWidth(width) if wraps else body.totalSizeHint().height()
        if least > room.height() and not self._scroller:
            self._scroll()
        foot = self._foot.sizeHint().height() if self._scroller else 0
        height = max(least + foot, wanted + foot if afresh else self.height())
        self.resize(width, min(room.height(), height))

    def _scroll(self) -> None:
        """All scrolls from now on but the last row, which holds the buttons."""
        focused, margin = self.focusWidget(), round(20 * self.unit)
        rows = [one for one in self.body.children() if isinstance(one, QLayout)]
        self._foot = down(margin=margin // 2)
        if rows and self.body.indexOf(rows[-1]) == self.body.count() - 1:
            self.body.removeItem(rows[-1])
            rows[-1].setParent(None)
            self._foot.addLayout(rows[-1])
        self.body.setContentsMargins(margin, margin // 2, margin, 0)
        self._scroller = scrolling(framed(self.body))
        self.setLayout(down(self._scroller, self._foot, gap=0))
        self.setMinimumHeight(1)
        if focused:
            focused.setFocus()

    def add(self, *parts: Part) -> None:
        _filled(self.body, parts, round(20 * self.unit), round(9 * self.unit))

    def add_buttons(self, yes: str, agreed: Callable[[], object], no: str = "Cancel") -> QPushButton:
        main = button(yes, agreed, "main")
        main.setDefault(True)
        self.body.addSpacing(round(6 * self.unit))
        self.add(across(STRETCH, *([button(no, self.reject)] if no else []), main))
        return main


def notify(parent: QWidget, title: str, text: str) -> Dialog:
    dialog = Dialog(parent, title)
    dialog.add(label(text))
    dialog.add_buttons("Close", dialog.accept, no="")
    dialog.open()
    return dialog


def confirm(parent: QWidget, title: str, text: str, yes: str, agreed: Callable[[], object]) -> None:
    dialog = Dialog(parent, title)
    dialog.add(label(text))
    cancel = button("Cancel", dialog.reject, "main")
    cancel.setDefault(True)
    dialog.add(across(STRETCH, button(yes, dialog.accept), cancel))
    cancel.setFocus()
    dialog.accepted.connect(agreed)
    dialog.open()
