"""Finding what is clipped, overlapped or out of reach in a window."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QWidget,
)

from dreadtable.ui.new_game.shelf import Shelf
from dreadtable.ui.widgets.basic import Toast
from dreadtable.ui.widgets.wrapping import Elided
from support.window import words_of

_PARTS = (
    QAbstractButton | QLabel | QLineEdit | QComboBox | QAbstractSpinBox | QTabBar
) | (QPlainTextEdit | QTextEdit | QAbstractItemView)  # fmt: skip
_SLACK = 2


def _name(widget):
    words = words_of(widget) if isinstance(widget, QAbstractButton | QLabel) else widget.accessibleName()
    return f"{type(widget).__name__} “{words[:40]}”"


def _place(widget, within):
    return QRect(widget.mapTo(within, QPoint()), widget.size())


def _holders(widget):
    while not widget.isWindow():
        widget = widget.parentWidget()
        yield widget


def _squeezed(widget):
    if isinstance(widget, Elided | QPlainTextEdit | QTextEdit | QAbstractItemView):
        return widget.height() < widget.fontMetrics().height()
    if isinstance(widget, QTabBar):
        return widget.tabRect(widget.count() - 1).right() > widget.width()
    least = widget.minimumSizeHint()
    height = widget.heightForWidth(widget.width()) if widget.hasHeightForWidth() else least.height()
    narrow = isinstance(widget, QAbstractButton | QLabel) and widget.width() + _SLACK < least.width()
    return narrow or widget.height() + _SLACK < height


def _cut_off(widget):
    """What is above or below the view of a scrolling area is within reach. The shelf scrolls along."""
    for holder in _holders(widget):
        place, room = _place(widget, holder), holder.rect().adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK)
        if isinstance(area := holder.parentWidget(), QScrollArea) and holder is area.viewport():
            beyond = (
                place.bottom() > room.bottom() if isinstance(area, Shelf) else place.right() > room.right()
            )
            return beyond or area.height() < widget.fontMetrics().height() or _cut_off(area)
        if not room.contains(place):
            return True
    return False


def _seen(widget, window):
    place = _place(widget, window).adjusted(_SLACK, _SLACK, -_SLACK, -_SLACK)
    for holder in _holders(widget):
        place &= _place(holder, window)
    return place


def misfits(window):
    parts = [
        one
        for one in window.findChildren(QWidget)
        if isinstance(one, _PARTS) and one.isVisible() and one.window() is window
        if not any(isinstance(holder, _PARTS) for holder in _holders(one))
    ]
    found = [f"{_name(one)} is clipped" for one in parts if _squeezed(one)]
    found += [f"{_name(one)} is out of reach" for one in parts if _cut_off(one)]
    places = [(one, _seen(one, window)) for one in parts if not isinstance(one, Toast)]
    found += [
        f"{_name(one)} lies over {_name(other)}"
        for (one, here), (other, there) in combinations(places, 2)
        if here.intersects(there)
    ]
    return found
