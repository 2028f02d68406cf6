"""The keyboard's focus in every window: showing it, ordering it, and recovering it when its widget goes."""

from functools import cache
from typing import NamedTuple
from weakref import WeakSet

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)
from shiboken6 import isValid

from dreadtable.ui.platform.modifiers_workaround import without
from dreadtable.ui.widgets.focus_ring import FocusRing
from dreadtable.ui.widgets.tab_order import tab_stops, wants_tab

MENU_KEYS = ("Shift+Return", "Shift+F10")
# What this module and Qt do with keys outside the table, for the sheet of shortcuts.
EVERYWHERE = (
    (("Tab", "Shift+Tab"), "Go to the next or previous control"),
    (("Space",), "Press it, or hold it down"),
    (MENU_KEYS, "Open its menu"),
)
_TABS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
_TRAVEL = (*_TABS, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageDown)
_POINTING = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)


def name_of(event: QKeyEvent) -> str:
    """The keypad's keys are named as their twins are, and so is a capital letter."""
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else Qt.Key(event.key())
    modifiers = without(event.modifiers(), Qt.KeyboardModifier.KeypadModifier)
    if event.text().isalnum():
        modifiers = without(modifiers, Qt.KeyboardModifier.ShiftModifier)
    return QKeySequence(key.value | modifiers.value).toString()


@cache
def keep_focus() -> "FocusManager":
    """There is one manager, however often this is called."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return FocusManager(app)


def _usable(widget: QWidget) -> bool:
    return isValid(widget) and widget.isVisible() and widget.isEnabled()


class _LastFocus(NamedTuple):
    """Where the focus last was in a window: the widget, then all that it lay in."""

    # None stands for a widget that has been deleted.
    line: list[QWidget | None]
    where: QPoint


def _with_parents(widget: QWidget) -> list[QWidget]:
    parent = widget.parentWidget()
    return [widget] if widget.isWindow() or parent is None else [widget, *_with_parents(parent)]


def _successor(holders: list[QWidget], where: QPoint) -> QWidget | None:
    """What has taken the place of a widget that went, or else the nearest thing beside it."""
    for holder in holders:
        if (proxy := holder.focusProxy()) and _usable(proxy):
            return proxy
        if stops := tab_stops(holder):
            return min(stops, key=lambda one: (_middle(one) - where).manhattanLength())
    return None


class FocusManager(QObject):
    """It watches the active window only: a filter on the application would slow every event."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self.by_keys = False
        self._watched: tuple[QObject, ...] = ()
        self._ring: FocusRing | None = None
        self._last_focus: dict[QWidget, _LastFocus] = {}
        self._followed: WeakSet[QWidget] = WeakSet()
        self._holder: QWidget | None = None
        self._in_front: QWidget | None = None
        self._dropped = self._was_away = False
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._repair)
        self._sweep = QTimer(self, singleShot=True, interval=0)
        self._sweep.timeout.connect(self._forget_deleted)
        app.focusChanged.connect(self._moved)
        app.focusWindowChanged.connect(self._moved)
        self._moved()

    def _moved(self) -> None:
        # When a focused widget goes, Qt hands the focus to whatever was made after it.
        self._dropped = self._holder is not None and not _usable(self._holder)
        self._holder = QApplication.focusWidget()
        self._soon.start()

    def _repair(self) -> None:
        window, dropped, self._dropped = QApplication.activeWindow(), self._dropped, False
        self._watch(window)
        in_front = window if not QApplication.activePopupWidget() else None
        self._was_away, self._in_front = in_front is not self._in_front, in_front
        if window and in_front:
            if self.by_keys or QAccessible.isActive():
                self._recover(window, dropped=dropped)
            if widget := QApplication.focusWidget():
                self._remember(window, widget)
        self._show()

    def _remember(self, window: QWidget, widget: QWidget) -> None:
        line = _with_parents(widget)
        self._last_focus[window] = _LastFocus([*line], _middle(widget))
        for one in line:
            if one not in self._followed:
                self._followed.add(one)
                one.destroyed.connect(self._deleted)

    def _deleted(self) -> None:
        self._sweep.start()

    def _forget_deleted(self) -> None:
        """A deleted widget would keep its whole game in memory."""
        self._last_focus = {
            window: _LastFocus([one if one and isValid(one) else None for one in trail.line], trail.where)
            for window, trail in self._last_focus.items()
            if isValid(window)
        }

    def _recover(self, window: QWidget, *, dropped: bool) -> None:
        widget, trail = QApplication.focusWidget(), self._last_focus.get(window)
        left = [one for one in trail.line if one and _usable(one)] if trail else []
        went = trail is not None and trail.line[0] not in left
        # The widget may have gone while another window was active, and its screen may have moved the focus.
        named = (
            widget
            and left
            and (left[0].isAncestorOf(widget) or any(one.focusProxy() is widget for one in left))
        )
        if trail and (widget is None or (went and (dropped or (self._was_away and not named)))):
            widget = _successor(left, trail.where) or widget
        if widget is None or widget.focusPolicy() == Qt.FocusPolicy.NoFocus:
            widget = next(iter(tab_stops(widget or window) or tab_stops(window)), window)
        widget.setFocus()
        for holder in _with_parents(widget)[1:]:
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(widget, 0, 8)

    def _watch(self, window: QWidget | None) -> None:
        watched = (window, window.windowHandle()) if window else ()
        if watched != self._watched:
            for old in filter(isValid, self._watched):
                old.removeEventFilter(self)
            for new in watched:
                new.installEventFilter(self)
            self._watched = watched

    def _show(self) -> None:
        widget = QApplication.focusWidget()
        if not self.by_keys or QApplication.activePopupWidget():
            widget = None
        ring = self._ring if self._ring and isValid(self._ring) else None
        if widget and not (ring and ring.window() is widget.window()):
            if ring:
                ring.hide()
                ring.deleteLater()
            ring = self._ring = FocusRing(widget.window())
        if ring:
            ring.surround(widget)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.UpdateRequest and self.by_keys:
            # Whatever moves the focused widget repaints its window.
            self._show()
        elif kind in _POINTING and self.by_keys:
            self.by_keys = False
            self._show()
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and watched.isWindowType():
            return not QApplication.activePopupWidget() and self._key(event)
        return False

    def _key(self, event: QKeyEvent) -> bool:
        widget, window, name = QApplication.focusWidget(), QApplication.activeWindow(), name_of(event)
        typing = isinstance(widget, QLineEdit | QPlainTextEdit)
        if event.key() in (_TABS if typing else _TRAVEL) and not self.by_keys:
            self.by_keys = True
            self._soon.start()
        if event.key() in _TABS and widget and event.modifiers() & Qt.KeyboardModifier.MetaModifier:
            # Qt turns a page of tabs with Ctrl+Tab, which on a Mac means Cmd+Tab, and never arrives.
            held = event.modifiers() ^ Qt.KeyboardModifier.MetaModifier | Qt.KeyboardModifier.ControlModifier
            return QApplication.sendEvent(widget, QKeyEvent(event.type(), event.key(), held))
        if event.key() in _TABS and window and widget and not wants_tab(widget, event):
            back = event.key() == Qt.Key.Key_Backtab or name == "Shift+Tab"
            stops = tab_stops(window)
            if widget in stops:
                reason = Qt.FocusReason.BacktabFocusReason if back else Qt.FocusReason.TabFocusReason
                stops[(stops.index(widget) + (-1 if back else 1)) % len(stops)].setFocus(reason)
                return True
        if not isinstance(widget, QAbstractButton):
            return False
        if name == "Return" and event.isAutoRepeat():
            # A key that is held down must not press the button that comes next.
            return True
        # In a dialog, Enter on an option is for the gold button.
        if name == "Return" and not (widget.isCheckable() and isinstance(window, QDialog)):
            widget.click()
            return True
        if name in MENU_KEYS:
            middle = widget.rect().center()
            by_key = QContextMenuEvent.Reason.Keyboard
            QApplication.sendEvent(widget, QContextMenuEvent(by_key, middle, widget.mapToGlobal(middle)))
            return True
        return False


def _middle(widget: QWidget) -> QPoint:
    return widget.mapTo(widget.window(), widget.rect().center())
