"""The order in which Tab goes round a window."""

from collections.abc import Iterator
from sys import maxsize

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLayout, QTextBrowser, QWidget

from dreadtable.ui.platform.modifiers_workaround import without

# Set on a form, it makes Tab go from box to box, and only then to the buttons between them.
BUTTONS_LAST = "buttonsLast"


def tab_stops(holder: QWidget) -> list[QWidget]:
    """In the order of their layouts. Qt goes by order of creation, and panels are remade at each move."""
    return [one for one in _inside(holder) if _takes_tab(one)]


def _takes_tab(widget: QWidget) -> bool:
    tabbed = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    # Qt leaves only one button of a group to Tab, and not even the one that is chosen.
    grouped = isinstance(widget, QAbstractButton) and widget.group() is not None
    return bool(tabbed or grouped) and widget.isEnabled() and widget.focusProxy() is None


def _inside(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    layout = widget.layout()
    shown = [one for one in widget.children() if isinstance(one, QWidget) and one.isVisible()]
    shown.sort(key=lambda one: (layout and _place(layout, one)) or (maxsize,))
    inner = [one for child in shown if not child.isWindow() for one in _inside(child)]
    if widget.property(BUTTONS_LAST):
        inner.sort(key=lambda one: isinstance(one, QAbstractButton))
    yield from inner


def _place(layout: QLayout, widget: QWidget) -> tuple[int, ...]:
    # WORKAROUND (PySide6 6.12): avoid `itemAt`, whose wrappers outlive the layout items.
    if (index := layout.indexOf(widget)) >= 0:
        return (index,)
    for inner in layout.children():
        if isinstance(inner, QLayout) and (found := _place(inner, widget)):
            return (layout.indexOf(inner), *found)
    return ()


def wants_tab(widget: QWidget, event: QKeyEvent) -> bool:
    """Ctrl+Tab turns a page of tabs, and plain Tab goes from link to link in a text that has any."""
    links = isinstance(widget, QTextBrowser) and "href=" in widget.toHtml()
    return links or bool(without(event.modifiers(), Qt.KeyboardModifier.ShiftModifier))
