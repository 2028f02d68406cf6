"""The files that a player asks for: saves and chronicles."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable.controller.lost_pictures import HOW_TO_GET_THEM, find_again
from dreadtable.controller.opening import AnyController
from dreadtable.export.errors import ExportError
from dreadtable.folders import SOUND_ID
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.picture_ids import counted_files, picture_ids
from dreadtable.storage.pictures import kept_size
from dreadtable.storage.save import ChangedElsewhere, SaveError
from dreadtable.ui.game.autosave import Autosave
from dreadtable.ui.widgets.basic import Toast, label
from dreadtable.ui.widgets.dialogs import Dialog, confirm, notify
from dreadtable.ui.widgets.file_dialogs import SAVES, choose_file
from dreadtable.ui.widgets.sizes import size_in_words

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
        self._write_game(asker, GameFile(path), anyway=True, offer=True)

    @property
    def own_pictures(self) -> set[str]:
        return picture_ids(self._controller.snapshot())

    def ask_copy_with_pictures(self) -> None:
        name = f"{self._autosave.file.path.stem} with pictures"
        chosen = partial(self._copy_to, self._asker)
        choose_file(self._asker, "Save a copy with its pictures", SAVES, chosen, name)

    def _copy_to(self, asker: QWidget, path: Path) -> None:
        own = self._file is not None and os.path.realpath(self._file.path) == os.path.realpath(path)
        self._write_game(asker, GameFile(path), anyway=True, pictures=True, copy=not own)

    def _write_game(
        self,
        asker: QWidget,
        file: GameFile,
        *,
        anyway: bool = False,
        pictures: bool | None = None,
        offer: bool = False,
        copy: bool = False,
    ) -> None:
        """`offer` asks afterwards whether to add the pictures. Later saves do not go to a `copy`."""
        # The autosave may be writing to the same file.
        self._autosave.flush()
        used = self.own_pictures
        find_again(used, verify=bool(pictures))
        try:
            embedded = file.write(self._controller.snapshot(), anyway=anyway, pictures=pictures)
        except ChangedElsewhere as error:
            text = f"{error} Another Dreadtable may have saved it.\n\nCancel, and use Save As to keep both."
            again = partial(self._write_game, asker, file, anyway=True, pictures=pictures)
            confirm(asker, "Replace the other game?", text, "Replace it", again)
            return
        except SaveError as error:
            notify(asker, "The game was not saved", str(error))
            return
        if not copy:
            self._file = self._autosave.spare = file
            self._autosave.touch()
        lost = used - (embedded or set())
        if pictures and lost:
            lack = f"{file.path.name} is saved, but lacks {counted_files(lost)}."
            notify(asker, f"{_what(lost).capitalize()} are missing", f"{lack}\n\n{HOW_TO_GET_THEM}")
        elif (
            offer and embedded is None and (sizes := {one: size for one in used if (size := kept_size(one))})
        ):
            self._offer_pictures(asker, file, sizes)
        else:
            carried = f", with {counted_files(embedded)}" if embedded else ""
            _tell(asker, f"Saved as {file.path.name}{carried}.")

    def _offer_pictures(self, asker: QWidget, file: GameFile, sizes: dict[str, int]) -> None:
        what = _what(sizes)
        dialog = Dialog(asker, f"Saved. Add the {what}?")
        # Base64 takes four bytes for three.
        size = size_in_words(sum(sizes.values()) * 4 // 3)
        uses = f"This game uses {counted_files(sizes)} of your own."
        dialog.add(
            label(f"{uses} Add them to {file.path.name} to have them on another computer too ({size}).")
        )
        dialog.add_buttons(f"Add the {what}", dialog.accept, no="Leave them out")
        dialog.accepted.connect(partial(self._write_game, asker, file, pictures=True))
        dialog.open()

    def ask_chronicle(self, secrets: bool = False) -> None:
        title = "Write the Game Master’s chronicle, with the secrets" if secrets else "Write a chronicle"
        name = "Chronicle with secrets" if secrets else "Chronicle"
        choose_file(self._asker, title, _CHRONICLES, partial(self._write, self._asker, secrets), name)

    def _write(self, asker: QWidget, secrets: bool, path: Path) -> None:
        from dreadtable.export.chronicle import write_chronicle

        warn = partial(notify, asker, "Some letters are missing")
        try:
            missing = write_chronicle(self._controller, path, secrets=secrets, warn=warn)
        except ExportError as error:
            notify(asker, "The chronicle was not written", str(error))
            return
        written = f"The chronicle is in {path.name}."
        if missing:
            notify(asker, "Pictures are missing", f"{written} {missing}\n\n{HOW_TO_GET_THEM}")
        else:
            _tell(asker, written)


def _what(ids: Iterable[str]) -> str:
    return " and ".join(sorted({"sounds" if one.startswith(SOUND_ID) else "pictures" for one in ids}))


def _tell(window: QWidget, text: str) -> None:
    (window.findChild(Toast, options=Qt.FindChildOption.FindDirectChildrenOnly) or Toast(window)).say(text)
