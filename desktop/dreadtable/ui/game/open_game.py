"""The open game's files: its autosave, and those that the player asks for."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from dreadtable.controller.change import Change
from dreadtable.controller.opening import AnyController
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.outdated import is_outdated
from dreadtable.storage.saved_games import autosave_for, free_place, is_listed, name_of
from dreadtable.ui.game.autosave import Autosave
from dreadtable.ui.game.save_commands import SaveCommands
from dreadtable.ui.platform.background_writer import AFTER_A_MOVE_MS, AFTER_TYPING_MS
from dreadtable.views.table import GAME_TITLES


class OpenGame(QObject):
    def __init__(
        self, window: QWidget, controller: AnyController, opened: AutosaveFile | GameFile | None, name: str
    ) -> None:
        """A file from outside the user's games is only read, unless the player saves to it."""
        super().__init__(window)
        self.controller = controller
        replaces = copy = None
        if isinstance(opened, AutosaveFile) and is_listed(opened.path):
            file = opened
        elif isinstance(opened, GameFile):
            file = autosave_for(opened)
            replaces, copy = (opened, None) if opened.migrated and is_listed(opened.path) else (None, opened)
        else:
            name = name or (name_of(opened.path) if opened else GAME_TITLES[controller.game])
            file = AutosaveFile(free_place(name))
        self.autosave = Autosave(self, controller, file, replaces)
        if file is not opened or is_outdated(file.revision):
            self.autosave.touch()
        self.save_commands = SaveCommands(window, controller, self.autosave, copy)
        controller.subscribe(self._changed)

    @property
    def listed_as(self) -> Path:
        """The file that stands for this game on the home screen."""
        return (self.autosave.replaces or self.autosave.file).path

    def follow(self, path: Path) -> None:
        """That file has been renamed or deleted."""
        (self.autosave.replaces or self.autosave.file).path = path

    def _changed(self, change: Change) -> None:
        self.autosave.touch(AFTER_TYPING_MS if change.kind == "typing" else AFTER_A_MOVE_MS)

    def close(self) -> None:
        self.autosave.close()
        self.autosave.back_up()
        self.controller.unsubscribe_all()
        self.deleteLater()
