"""Small widgets in the house style. All of them show text as text, never as markup."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import shiboken6
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QHideEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, html
from dreadtable.ui.widgets.wrapping import Button
from dreadtable.views.table import Action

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


def add_action(menu: QMenu, text: str) -> QAction:
    # Otherwise macOS would take an entry that begins with “Quit” or “About” into the program's own menu.
    action = QAction(text, menu, menuRole=QAction.MenuRole.NoRole)
    menu.addAction(action)
    return action


def add_entry(menu: QMenu, text: str, chosen: Callable[[], object]) -> QAction:
    entry = add_action(menu, no_mnemonic(text))
    entry.triggered.connect(lambda: chosen())
    return entry


def add_actions(menu: QMenu, play: Callable[[Action], object], *actions: Action) -> None:
    for action in actions:
        add_entry(menu, action.label, partial(play, action))


def pop_up(menu: QMenu, at: QPoint) -> None:
    menu.aboutToHide.connect(menu.deleteLater)
    if menu.isEmpty():
        menu.deleteLater()
    else:
        menu.popup(at)


def filled(layout: Box, parts: Iterable[Part], margin: int, gap: int) -> Box:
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
    return filled(QHBoxLayout(), parts, margin, gap)


def down(*parts: Part, margin: int = 0, gap: int = 8) -> QVBoxLayout:
    return filled(QVBoxLayout(), parts, margin, gap)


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


def keep_readable(area: QScrollArea, name: str) -> QScrollArea:
    """For an area that may hold only words. Tab stops there while there is something to scroll to."""
    named(area, name).verticalScrollBar().rangeChanged.connect(
        lambda least, most: area.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if most > least else Qt.FocusPolicy.NoFocus
        )
    )
    return area


def keep_gutter(area: QScrollArea) -> QScrollArea:
    """Room is left for the scroll bar, so that the contents are not wrapped again when it appears."""
    bar = area.verticalScrollBar()
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda least, most: bar.setEnabled(most > least))
    return area


def bring_into_view(widget: QWidget) -> None:
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        holder.ensureWidgetVisible(widget, 0, 8)


@contextmanager
def refilling(holder: QWidget) -> Iterator[None]:
    """Hides `holder` while it is changed, so that its new widgets appear together and are laid out once."""
    holder.hide()
    try:
        yield
    finally:
        holder.show()


def empty(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if inner := item.layout():
            empty(inner)
            inner.deleteLater()
            continue
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        # WORKAROUND (PySide6 6.12): it never frees an item that a layout has given up.
        shiboken6.delete(item)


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
