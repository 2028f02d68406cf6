"""A command of the menu bar, with its keys."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from dreadtable.ui.widgets.basic import add_action
from dreadtable.ui.widgets.key_names import keys_for

Key = QKeySequence.StandardKey


def command(
    menu: QMenu, text: str, run: Callable[[], object], *keys: str | Key, ticked: bool | None = None
) -> QAction:
    action = add_action(menu, text)
    bindings = (QKeySequence.keyBindings(key) if isinstance(key, Key) else keys_for(key) for key in keys)
    # A platform's own key may be one of ours too, and Qt ignores a key that is bound twice.
    action.setShortcuts(list({key.toString(): key for found in bindings for key in found}.values()))
    if ticked is not None:
        action.setCheckable(True)
        action.setChecked(ticked)
    action.triggered.connect(lambda: run())
    return action
