"""Keeping the casebook up to date with the story in the window."""

from collections.abc import Callable
from functools import partial
from time import time

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from dreadtable import folders
from dreadtable.controller.casebook import entry_for
from dreadtable.controller.change import Change
from dreadtable.controller.evil import EvilController
from dreadtable.core.files import reason
from dreadtable.storage.casebook import Entry, write_entry
from dreadtable.ui.platform.background_writer import BackgroundWriter

# What could not be written, and why.
Left = tuple[list[Entry], str]


class CasebookAutosave(BackgroundWriter[Left]):
    warned = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last: Entry | None = None
        self._waiting: list[Entry] = []

    def begin(self, game: EvilController) -> None:
        game.subscribe(partial(self._follow, game))
        self._follow(game)

    def _follow(self, game: EvilController, _: Change | None = None) -> None:
        entry, last = entry_for(game), self._last
        if entry is None and last and last.game == game.id:
            # Undo has gone back before the first clue, and so before anyone fell.
            entry = Entry(game=last.game, title=last.title, mystery=last.mystery, twist=last.twist)
        if entry and entry != last:
            self._last = entry
            self._waiting.append(replace(entry, time=time()))
            self.touch()

    def job(self) -> Callable[[], Left]:
        entries, self._waiting = self._waiting, []
        return partial(_write, entries)

    def done(self, result: Left) -> bool:
        left, trouble = result
        self._waiting[:0] = left
        self.warned.emit(trouble)
        return not left


def _write(entries: list[Entry]) -> Left:
    for done, entry in enumerate(entries):
        try:
            write_entry(entry)
        except OSError as error:
            trouble = f"Endings and survivors cannot be kept in {folders.casebook()}: {reason(error)}."
            return entries[done:], trouble
    return [], ""
