"""Keeps the open game on disk."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dreadtable.controller.opening import AnyController
from dreadtable.core.files import sweep
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.files import backup_of
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.outdated import note_outdated, reserve_room
from dreadtable.storage.save import Save, SaveError, write_save
from dreadtable.storage.saved_games import keep, name_of, retire
from dreadtable.ui.platform.background_writer import BackgroundWriter


class Attempt(NamedTuple):
    """What came of a write."""

    trouble: str = ""
    # Whether some file holds the game as it was then.
    saved: bool = True
    # Whether Continue would open an earlier moment, and could not be made to say so.
    misleading: bool = False


class Autosave(BackgroundWriter[Attempt]):
    """Writes to the user's own folder. While that fails, the game goes to any `spare`."""

    # `last` may have changed.
    tried = Signal()
    # The game has had to move to another file.
    moved = Signal(str)

    def __init__(
        self, parent: QObject, controller: AnyController, file: AutosaveFile, replaces: GameFile | None = None
    ) -> None:
        """`replaces` is the file that an older release kept this game in."""
        super().__init__(parent)
        self.file, self.replaces = file, replaces
        self.spare: GameFile | None = None
        self.last = Attempt()
        self._aimed_at = file.path
        self._controller = controller
        self._has_written = False

    def job(self) -> Callable[[], Attempt]:
        self._aimed_at = self.file.path
        save = self._controller.snapshot()
        return partial(_write, save, self.file, self.spare, self.replaces, first=not self._has_written)

    def done(self, result: Attempt) -> bool:
        self.last = result
        if not result.trouble:
            self._has_written, self.replaces = True, None
        self.tried.emit()
        if self.file.path != self._aimed_at:
            self.moved.emit(name_of(self.file.path))
        return not result.trouble

    def back_up(self) -> None:
        """From the game in memory, so that damage to the autosave cannot spread to its backup."""
        if self._has_written and not self.last.trouble:
            with suppress(SaveError):
                write_save(backup_of(self.file.path), self._controller.snapshot(), keep_last=False)


def _write(
    save: Save, file: AutosaveFile, spare: GameFile | None, replaces: GameFile | None, *, first: bool
) -> Attempt:
    try:
        keep(file, save)
    except SaveError as error:
        return _write_elsewhere(
            save, spare, str(error), file.revision or (replaces.revision if replaces else "")
        )
    if first:
        reserve_room()
        sweep(file.path.parent)
    if replaces:
        # If it cannot be moved, both files are listed.
        with suppress(OSError):
            retire(replaces)
    return Attempt()


def _write_elsewhere(save: Save, spare: GameFile | None, trouble: str, outdated: str) -> Attempt:
    if spare:
        try:
            spare.write(save)
        except SaveError as error:
            trouble, spare = f"{trouble} {error}", None
    misleading = bool(outdated) and not note_outdated(outdated, spare.path if spare else None)
    if spare:
        return Attempt(f"{trouble} The game is being kept in {spare.path} instead.", True, misleading)
    return Attempt(f"This game is not being kept. {trouble}", False, misleading)
