"""Starting a pack of one's own, from a few working cards or from a spreadsheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from dreadtable.packs.editing.library import free_folder
from dreadtable.packs.editing.starter import write_mystery_starter, write_starter
from dreadtable.packs.problems import PackError
from dreadtable.ui.packs.wording import explained
from dreadtable.ui.widgets.basic import label, named
from dreadtable.ui.widgets.dialogs import Dialog, notify
from dreadtable.ui.widgets.file_dialogs import choose_file
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.views.table import GAME_TITLES

_TEMPLATES = {
    "Excel or LibreOffice (*.xlsx)": "xlsx",
    "Comma-separated (*.csv)": "csv",
    "Tab-separated (*.tsv)": "tsv",
}
_STARTER = "It begins with a few working cards, in plain text files that any editor can change."
_MYSTERY = (
    "It begins as a ten-minute mystery that works, in a plain text file that any editor can change. "
    "The Writing page of the rules (F1) takes you from there."
)


class NewPack(Dialog):
    def __init__(self, parent: QWidget, game: str | None, made: Callable[[Path], object]) -> None:
        """With no `game`, it is a mystery that runs itself."""
        super().__init__(
            parent, f"A new pack for {GAME_TITLES[game]}" if game else "A mystery that runs itself"
        )
        self._game, self._made = game, made
        self.name = named(QLineEdit(placeholderText="Its name", maxLength=80), "The pack’s name")
        self.fault = label("", "dire")
        self.add(label(_STARTER if game else with_native_keys(_MYSTERY)), self.name, self.fault)
        self.add_buttons("Make it", self._make)
        self.fault.hide()
        self.name.setFocus()

    def _make(self) -> None:
        name = " ".join(self.name.text().split()) or ("My cards" if self._game else "My mystery")
        folder = free_folder(name)
        try:
            if self._game:
                write_starter(folder, self._game, name)
            else:
                write_mystery_starter(folder, name)
        except PackError as error:
            self.fault.setText(explained(error))
            self.fault.show()
            return
        self.accept()
        self._made(folder)


def ask_template(parent: QWidget, game: str, written: Callable[[Path], object]) -> None:
    title = f"A spreadsheet for {GAME_TITLES[game]}"
    choose_file(parent, title, _TEMPLATES, partial(_write_template, parent, game, written), f"{game}-cards")


def _write_template(parent: QWidget, game: str, written: Callable[[Path], object], file: Path) -> None:
    from dreadtable.packs.importing.sheets.templates import write_template

    try:
        write_template(game, file)
    except PackError as error:
        notify(parent, "The spreadsheet cannot be written", explained(error))
    else:
        written(file)
