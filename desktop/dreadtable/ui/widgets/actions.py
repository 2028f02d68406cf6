"""A command of the menu bar, with its keys."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

Key = QKeySequence.StandardKey


def command(
    menu: QMenu, text: str, run: Callable[[], object], *keys: str | Key, ticked: bool | None = None
) -> QAction:
    action = menu.addAction(text)
    # Otherwise macOS guesses from the text which commands to move to its own menu.
    action.setMenuRole(QAction.MenuRole.NoRole)
    bindings = (
        QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys
    )
    # A platform's own key may be one of ours too, and Qt ignores a key that is bound twice.
    action.setShortcuts(list({key.toString(): key for found in bindings for key in found}.values()))
    if ticked is not None:
        action.setCheckable(True)
        action.setChecked(ticked)
    action.triggered.connect(lambda: run())
    return action
