"""Importing a spreadsheet. If its headings are not all ours, the user says what each column holds."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dreadtable.packs.importing.sheets.cells import non_unicode_text
from dreadtable.packs.importing.sheets.headings import Heading
from dreadtable.ui.packs.column_mapper import ColumnMapper
from dreadtable.ui.packs.dropped_files import DroppedFile
from dreadtable.ui.packs.encoding_dialog import EncodingDialog
from dreadtable.ui.packs.import_dialog import ImportDialog
from dreadtable.ui.widgets.basic import button
from dreadtable.views.table import DRAWN_TO_EVIL


class SpreadsheetImport(ImportDialog):
    def __init__(self, parent: QWidget, dropped: DroppedFile) -> None:
        super().__init__(parent, dropped)
        self._encoding: str | None = None
        self.mapper = ColumnMapper()
        self.mapper.changed.connect(self._update_buttons)
        self.mapper.headless.clicked.connect(lambda: self._look(always_ask=True))
        self.stages.addWidget(self.mapper)
        self.remedies.insertWidget(1, button("Choose the columns", lambda: self._look(always_ask=True)))

    def begin(self) -> None:
        source = self.dropped.paths[0]
        if data := non_unicode_text(source):
            EncodingDialog(self, {source: data}, self._use_encoding).open()
        else:
            self._use_encoding(None)

    def _use_encoding(self, encoding: str | None) -> None:
        self._encoding = encoding
        self._look(always_ask=False)

    def _look(self, always_ask: bool) -> None:
        from dreadtable.packs.importing.sheets.spreadsheet import find_headings

        headed = not self.mapper.headless.isChecked()
        find = partial(find_headings, self.dropped.paths[0], self.game, self._encoding, headed)
        self.wait_for("Reading the headings…", lambda _: find(), partial(self._found, always_ask))

    def _found(self, always_ask: bool, headings: list[Heading]) -> None:
        self.mapper.show_headings(headings, self.game)
        columns = {heading.column for heading in headings}
        kindless = self.game == DRAWN_TO_EVIL and "kind" not in columns
        if headings and (always_ask or kindless or "" in columns or not self.mapper.complete):
            self.show_stage(self.mapper)
            self.go.show()
            self._update_buttons()
        else:
            self.write()

    def _update_buttons(self) -> None:
        self.go.setEnabled(self.mapper.complete)
        self.say("" if self.mapper.complete else "Choose the column that has the cards’ names.")

    def write(self) -> None:
        from dreadtable.packs.importing.sheets.spreadsheet import import_spreadsheet

        source, options = self.dropped.paths[0], self.mapper.options
        self.write_with(partial(import_spreadsheet, source, encoding=self._encoding, options=options))
