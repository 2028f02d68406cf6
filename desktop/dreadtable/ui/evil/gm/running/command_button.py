"""A button for one of the Game Master's commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu

from dreadtable.ui.evil.gm.running.entries import Command
from dreadtable.ui.widgets.basic import add_entry, no_mnemonic, pop_up, styled
from dreadtable.ui.widgets.wrapping import Button
from dreadtable.views.table import Action

Direct = Callable[[Action], object]


class CommandButton(Button):
    """It stays while its command changes, so that it keeps the keyboard's focus."""

    def __init__(self, direct: Direct, role: str = "chip") -> None:
        super().__init__("")
        styled(self, role)
        self._direct = direct
        self._command: Command | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.clicked.connect(self._run)

    def offer(self, command: Command | None, about: str = "") -> None:
        self._command = command
        self.setText(no_mnemonic(command.words) if command else "")
        self.setAccessibleName(f"{command.words} {about}".strip() if command else "")
        if command is None or self.parentWidget():
            self.setHidden(command is None)

    def _run(self) -> None:
        if (command := self._command) and command.confirm:
            menu = QMenu(self)
            add_entry(menu, command.confirm, partial(self._direct, command.action))
            pop_up(menu, self.mapToGlobal(self.rect().bottomLeft()))
        elif command:
            self._direct(command.action)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would clear what the first has shown, or pass two steps of the countdown."""
