"""The table in the accessibility tree, from which Qt leaves graphics items out.

Nothing is built until a screen reader asks. Each thing then gets a hidden widget to stand for it, so that Qt
owns its interface and lets go of it as it does any widget's. No factory is installed: Qt would call one for
every object in the program, half-built and half-destroyed ones among them.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

from dreadtable.ui.table.accessible_items import AccessibleItem, entries, focus_key

if TYPE_CHECKING:
    from dreadtable.ui.table.view import TableView

# WORKAROUND (PySide6 6.12): Qt deletes an interface along with its widget, but PySide thinks that Python
# owns it. This list stops Python from deleting it first.
_registered: list[QAccessibleInterface] = []


def _register(interface: QAccessibleInterface) -> None:
    _registered.append(interface)
    QAccessible.registerAccessibleInterface(interface)
    # Connected after Qt's own slot, which deletes the interface.
    interface.object().destroyed.connect(_forget_deleted)


def _forget_deleted() -> None:
    _registered[:] = filter(isValid, _registered)


def _post(widget: QWidget, event: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(widget, event))


class AccessibleTable(QAccessibleWidget):
    def __init__(self, view: "TableView") -> None:
        super().__init__(view, QAccessible.Role.Grouping)
        self._view = view
        self._items: dict[str, _ItemInterface] = {}
        self._stale = True
        self._reported = ""
        _register(self)

    def changed(self) -> None:
        self._stale = True
        if QAccessible.isActive():
            # One move changes the table several times, and only the last is reported.
            QTimer.singleShot(0, self._view, self._report_changes)

    def forget_focus(self) -> None:
        self._reported = ""

    def _report_changes(self) -> None:
        things, key = self._current(), focus_key(self._view)
        for thing in list(things.values()):
            thing.tell_changes()
        if self._view.hasFocus() and key != self._reported:
            self._reported = key
            _post(things[key].stand_in if key in things else self._view, QAccessible.Event.Focus)

    def _current(self) -> "dict[str, _ItemInterface]":
        if not isValid(self._view):
            return {}
        if self._stale:
            self._stale = False
            old, self._items = self._items, {}
            for key, entry in entries(self._view).items():
                self._items[key] = old.pop(key) if key in old else _ItemInterface(self._view, key, entry)
                self._items[key].entry = entry
            for gone in old.values():
                gone.gone = True
                gone.stand_in.deleteLater()
        return self._items

    def _children(self) -> list[QAccessibleInterface]:
        if not isValid(self._view):
            return []
        # A pilgrim's page is a real widget, which lies on the table.
        own = (self._view.viewport(), self._view.preview)
        widgets = (
            one
            for one in self._view.children()
            if isinstance(one, QWidget) and one.isVisible() and not one.isWindow() and one not in own
        )
        return [*self._current().values(), *map(QAccessible.queryAccessibleInterface, widgets)]

    def childCount(self) -> int:
        return len(self._children())

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        children = self._children()
        return children[index] if 0 <= index < len(children) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index, one in enumerate(self._children()) if one is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return next((one for one in reversed(self._children()) if one.rect().contains(x, y)), None)

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        things = self._current()
        return things.get(focus_key(self._view)) if things and self._view.hasFocus() else None


class _ItemInterface(QAccessibleWidget):
    def __init__(self, view: "TableView", key: str, entry: AccessibleItem) -> None:
        stand_in = QWidget(view)
        stand_in.hide()
        super().__init__(stand_in, entry.role)
        self._view, self._key = view, key
        self.stand_in, self.entry = stand_in, entry
        self.gone = False
        self._reported = entry
        _register(self)

    def tell_changes(self) -> None:
        """A screen reader caches names and descriptions until it is told that they have changed."""
        told, self._reported = self._reported, self.entry
        if told.name != self.entry.name:
            _post(self.stand_in, QAccessible.Event.NameChanged)
        if told.description != self.entry.description:
            _post(self.stand_in, QAccessible.Event.DescriptionChanged)

    @property
    def _is_shown(self) -> bool:
        return not self.gone and isValid(self._view) and self._view.isVisible()

    def text(self, kind: QAccessible.Text) -> str:
        texts = {QAccessible.Text.Name: self.entry.name, QAccessible.Text.Description: self.entry.description}
        return texts.get(kind, "") if self._is_shown else ""

    def rect(self) -> QRect:
        if not self._is_shown:
            return QRect()
        return self.entry.rect.toRect().translated(self._view.viewport().mapToGlobal(QRect().topLeft()))

    def state(self) -> QAccessible.State:
        state, entry = QAccessible.State(), self.entry
        state.invisible = not self._is_shown
        if self._is_shown:
            state.focusable = self.setFocusAction() in entry.actions
            state.focused = self._view.hasFocus() and focus_key(self._view) == self._key
            state.hasPopup = self.showMenuAction() in entry.actions
            state.selectable = state.movable = entry.playable
            state.selected = entry.held
        return state

    def actionNames(self) -> list[str]:
        return list(self.entry.actions) if self._is_shown else []

    def localizedActionName(self, name: str) -> str:
        return name

    def doAction(self, name: str) -> None:
        # The table may have changed since the screen reader last read it.
        if self._is_shown and (entry := entries(self._view).get(self._key)) and name in entry.actions:
            entry.actions[name]()
