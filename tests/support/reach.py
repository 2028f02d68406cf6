"""Finding what a keyboard cannot reach, and what a screen reader cannot name."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QScrollBar,
    QTabBar,
    QWidget,
)

from dreadtable.ui.evil.board.wall import Wall
from dreadtable.ui.table.descriptions import name_of
from dreadtable.ui.table.focus import stops
from dreadtable.ui.table.view import TableView
from dreadtable.ui.widgets.tab_order import tab_stops
from support.keyboard import routes

_CONTROLS = QAbstractButton | QAbstractItemView | QAbstractSlider | QAbstractSpinBox | QComboBox | QLineEdit


def _spoken(widget):
    node = QAccessible.queryAccessibleInterface(widget)
    name = node.text(QAccessible.Text.Name)
    # On Linux, Qt gives a list's chosen entry as its name, and leaves the label to a relation.
    return name or (widget.accessibleName() if isinstance(widget, QComboBox) else "")


def _called(widget):
    return f"{type(widget).__name__} “{_spoken(widget)[:40]}” in {type(widget.parentWidget()).__name__}"


def _tables(window):
    return [one for one in window.findChildren(TableView) if one.isVisible() and one.window() is window]


def nameless(window):
    """Buttons that sound alike count too, since nothing says which row each belongs to."""
    found = [
        _called(one)
        for one in tab_stops(window)
        if not isinstance(one, QTabBar) and not any(map(str.isalnum, _spoken(one)))
    ]
    buttons = [one for one in tab_stops(window) if isinstance(one, QAbstractButton)]
    heard = Counter((_spoken(one), one.accessibleDescription()) for one in buttons)
    found += [f"{count} of “{name}”" for (name, _), count in heard.items() if count > 1]
    for laid in (view.table.laid for view in _tables(window)):
        found += [spot.key for spot in stops(laid) if not name_of(spot, laid)]
    return found


def _by_arrows(widget, reached):
    """Tab stops at one card of the clue board."""
    wall = widget.parentWidget()
    return isinstance(wall, Wall) and any(one in reached for one in wall.handles.values())


def _inside(widget, reached):
    while widget := widget.parentWidget():
        if isinstance(widget, _CONTROLS | QTabBar) and widget in reached:
            return True
    return False


def unreached(window):
    reached = tab_stops(window)
    found = [
        _called(one)
        for one in window.findChildren(QWidget)
        if one.isVisible() and one.isEnabled() and one.window() is window and not isinstance(one, QScrollBar)
        if isinstance(one, _CONTROLS) or one.cursor().shape() == Qt.CursorShape.PointingHandCursor
        if not (one in reached or _by_arrows(one, reached) or _inside(one, reached))
    ]
    found += [
        f"the rest of {_called(area)}"
        for area in window.findChildren(QAbstractScrollArea)
        if area.isVisible() and area.window() is window and area.verticalScrollBar().maximum()
        if not (tab_stops(area) or _inside(area, reached))
    ]
    for things in (stops(view.table.laid) for view in _tables(window)):
        ways = routes(things[0], things) if things else {}
        found += [one.key for one in things if things.index(one) not in ways]
    return found
