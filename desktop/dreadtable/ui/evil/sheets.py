"""Opens a table's character sheet, which is loaded and built on first use."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from dreadtable.views.evil import InvestigatorView
from dreadtable.views.sheet import SheetView

if TYPE_CHECKING:
    from dreadtable.ui.evil.character_sheet import CharacterSheet


class Sheets:
    source: Callable[[str], SheetView]

    def __init__(self, table: QWidget) -> None:
        self._table = table
        self.shown: CharacterSheet | None = None

    def open(self, team: Sequence[InvestigatorView], seat: str) -> None:
        from dreadtable.ui.evil.character_sheet import CharacterSheet

        if self.shown is None:
            self.shown = CharacterSheet(self._table, self.source)
            self.shown.finished.connect(lambda: setattr(self, "shown", None))
        self.shown.follow(team, seat)
        self.shown.show()
        self.shown.activateWindow()

    def follow(self, team: Sequence[InvestigatorView]) -> None:
        if self.shown:
            self.shown.follow(team)
