"""The files that a player asks for: saves and chronicles."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable.controller.opening import AnyController
from dreadtable.export.errors import ExportError
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.save import ChangedElsewhere, SaveError
from dreadtable.ui.game.autosave import Autosave
from dreadtable.ui.widgets.basic import Toast
from dreadtable.ui.widgets.dialogs import confirm, notify
from dreadtable.ui.widgets.file_dialogs import SAVES, choose_file

_CHRONICLES = {
    "One web page (*.html *.htm)": ".html",
    "PDF (*.pdf)": ".pdf",
    "Markdown (*.md *.markdown)": ".md",
}


class SaveCommands:
    """Each question and answer appears over the window that asked, which may be the Game Master's."""

    def __init__(
        self, window: QWidget, controller: AnyController, autosave: Autosave, opened: GameFile | None
    ) -> None:
        self._window, self._controller, self._autosave = window, controller, autosave
        self._file = opened

    @property
    def _asker(self) -> QWidget:
        return QApplication.activeWindow() or self._window

    def save(self) -> None:
        if self._file:
            self._write_game(self._asker, self._file)
        else:
            self.ask_save()

    def ask_save(self) -> None:
        chosen = partial(self.save_to, self._asker)
        choose_file(self._asker, "Save the game", SAVES, chosen, self._autosave.file.path.stem)

    def save_to(self, asker: QWidget, path: Path) -> None:
        # The file dialog has asked about replacing it.
        self._write_game(asker, GameFile(path), anyway=True)

    def _write_game(self, asker: QWidget, file: GameFile, *, anyway: bool = False) -> None:
        # The autosave may be writing to the same file.
        self._autosave.flush()
        try:
            file.write(self._controller.snapshot(), anyway=anyway)
        except ChangedElsewhere as error:
            text = f"{error} Another Dreadtable may have saved it.\n\nCancel, and use Save As to keep both."
            again = partial(self._write_game, asker, file, anyway=True)
            confirm(asker, "Replace the other game?", text, "Replace it", again)
        except SaveError as error:
            notify(asker, "The game was not saved", str(error))
        else:
            self._file = self._autosave.spare = file
            self._autosave.touch()
            _tell(asker, f"Saved as {file.path.name}.")

    def ask_chronicle(self, secrets: bool = False) -> None:
        title = "Write the Game Master’s chronicle, with the secrets" if secrets else "Write a chronicle"
        name = "Chronicle with secrets" if secrets else "Chronicle"
        choose_file(self._asker, title, _CHRONICLES, partial(self._write, self._asker, secrets), name)

    def _write(self, asker: QWidget, secrets: bool, path: Path) -> None:
        from dreadtable.export.chronicle import write_chronicle

        try:
            write_chronicle(self._controller, path, secrets=secrets)
        except ExportError as error:
            notify(asker, "The chronicle was not written", str(error))
        else:
            _tell(asker, f"The chronicle is in {path.name}.")


def _tell(window: QWidget, text: str) -> None:
    (window.findChild(Toast, options=Qt.FindChildOption.FindDirectChildrenOnly) or Toast(window)).say(text)
