"""The open game, with all that keeps it: its automatic copy, and the files that the player asks for."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from dreadtable.controller.opening import AnyController
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.saved_games import free_place, is_shelved, name_of
from dreadtable.ui.game.autosave import Autosave
from dreadtable.ui.game.save_commands import SaveCommands
from dreadtable.ui.platform.background_writer import AFTER_A_MOVE_MS, AFTER_TYPING_MS
from dreadtable.views.table import GAME_TITLES


class OpenGame(QObject):
    def __init__(
        self, window: QWidget, controller: AnyController, opened: GameFile | None, name: str
    ) -> None:
        super().__init__(window)
        self.controller = controller
        if opened and is_shelved(opened.path):
            self.keeper, opened = Autosave(self, controller, opened), None
        else:
            name = name or (name_of(opened.path) if opened else GAME_TITLES[controller.game])
            self.keeper = Autosave(self, controller, GameFile(free_place(name)))
            self.keeper.touch()
        self.filing = SaveCommands(window, controller, self.keeper, opened)
        controller.listeners.append(self._changed)

    def _changed(self, slot: str | None) -> None:
        self.keeper.touch(AFTER_A_MOVE_MS if slot is None else AFTER_TYPING_MS)

    def close(self) -> None:
        self.keeper.close()
        self.controller.listeners.clear()
        self.deleteLater()
