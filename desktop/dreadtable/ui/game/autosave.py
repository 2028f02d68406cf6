"""Keeps the open game on disk."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from dreadtable.controller.opening import AnyController
from dreadtable.core.files import sweep
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.save import Save, SaveError
from dreadtable.storage.saved_games import keep, name_of
from dreadtable.ui.platform.background_writer import BackgroundWriter


class Autosave(BackgroundWriter[tuple[str, bool]]):
    """The automatic copy is in the user's own folder. While that fails, it goes to any `spare`."""

    # `trouble` may have changed.
    tried = Signal()
    # The game has had to move to another file.
    moved = Signal(str)

    def __init__(self, parent: QObject, controller: AnyController, file: GameFile) -> None:
        super().__init__(parent)
        self.file = file
        self.spare: GameFile | None = None
        self.trouble = ""
        # Whether some file holds the game as it was at the last attempt.
        self.held = True
        self._aimed_at = file.path
        self._controller = controller
        self._worker.submit(sweep, file.path.parent)

    def job(self) -> Callable[[], tuple[str, bool]]:
        self._aimed_at = self.file.path
        return partial(_write, self._controller.snapshot(), self.file, self.spare)

    def done(self, result: tuple[str, bool]) -> bool:
        self.trouble, self.held = result
        self.tried.emit()
        if self.file.path != self._aimed_at:
            self.moved.emit(name_of(self.file.path))
        return not self.trouble


def _write(save: Save, file: GameFile, spare: GameFile | None) -> tuple[str, bool]:
    try:
        keep(file, save)
    except SaveError as error:
        trouble = str(error)
    else:
        return "", True
    if spare:
        try:
            spare.write(save)
        except SaveError as error:
            trouble += f" {error}"
        else:
            return f"{trouble} The game is being kept in {spare.path} instead.", True
    return f"This game is not being kept. {trouble}", False
