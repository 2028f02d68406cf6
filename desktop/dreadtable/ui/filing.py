"""The files that a player asks for: saves and chronicles."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable.controller.opening import AnyController
from dreadtable.export.errors import ExportError
from dreadtable.storage.save import ENDING, SaveError
from dreadtable.storage.shelf import is_shelved
from dreadtable.ui.files import choose_file
from dreadtable.ui.widgets import Toast, notify
from dreadtable.views.table import GAME_TITLES

SAVES = {f"Dreadtable games (*{ENDING})": ENDING}
_CHRONICLES = {"One web page (*.html)": ".html", "PDF (*.pdf)": ".pdf", "Markdown (*.md)": ".md"}


class Filing:
    """Each question and answer appears over the window that asked, which may be the Game Master's."""

    def __init__(self, window: QWidget, controller: AnyController, opened: Path | None) -> None:
        self._window, self._controller = window, controller
        self._file = opened if opened and not is_shelved(opened) else None
        # Whether the player's own file holds the game as it is now.
        self.saved = False

    @property
    def _asker(self) -> QWidget:
        return QApplication.activeWindow() or self._window

    def save(self) -> None:
        if self._file:
            self._save_as(self._asker, self._file)
        else:
            self.ask_save()

    def ask_save(self) -> None:
        name = GAME_TITLES[self._controller.game]
        choose_file(self._asker, "Save the game", SAVES, partial(self._save_as, self._asker), name)

    def _save_as(self, asker: QWidget, path: Path) -> None:
        try:
            self._controller.save(path)
        except SaveError as error:
            notify(asker, "The game was not saved", str(error))
        else:
            self._file, self.saved = path, True
            _tell(asker, f"Saved as {path.name}.")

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
