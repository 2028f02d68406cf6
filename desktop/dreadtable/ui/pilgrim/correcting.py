"""Marking the sheet by hand."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.core.errors import Refused
from dreadtable.ui.widgets import (
    STRETCH,
    Dialog,
    across,
    button,
    down,
    empty,
    framed,
    label,
    named,
    scrolling,
)
from dreadtable.views.pilgrim import PILGRIM
from dreadtable.views.table import Action

_LISTS = {
    "diseases": "Disease",
    "curses": "Curse",
    "drops": "Psychic drop",
    "weapons": "Weapon",
    "armour": "Armour",
    "relics": "Relic",
    "provisions": "Provision",
    "companions": "Companion",
    "titles": "Title",
}


class Correcting(Dialog):
    def __init__(self, parent: QWidget, controller: PilgrimController) -> None:
        super().__init__(parent, "Correct the sheet", 560)
        self._controller = controller
        self._rows = QGridLayout()
        self.kind = named(QComboBox(), "Kind of entry")
        for key, name in _LISTS.items():
            self.kind.addItem(name, key)
        self.name = named(
            QLineEdit(placeholderText="Name of a new entry", maxLength=40), "Name of a new entry"
        )
        self._refusal = label("", "dire")
        rows = scrolling(framed(down(self._rows, STRETCH)))
        rows.setMinimumHeight(round(215 * self.unit))
        add = button("Add", self._add)
        add.setDefault(True)
        self.add(
            label("Each change is written in the log, and counts toward doom when you walk on.", "aside"),
            rows,
            across(self.kind, self.name, add),
            self._refusal,
            across(STRETCH, button("Done", self.accept, "main")),
        )
        self._fill()

    def _fill(self) -> None:
        sheet = self._controller.view().sheet
        counts: list[tuple[str, str, int]] = []
        for scar in sheet.scars:
            if scar.key in _LISTS:
                counts += [(entry.key, entry.name, entry.count) for entry in scar.entries]
            else:
                counts.append((scar.key, scar.name, scar.count))
        counts.append(("coins", "Coins", sheet.coins.count))
        counts += [(entry.key, entry.name, entry.count) for entry in sheet.gains + sheet.deeds]
        empty(self._rows)
        for place, (key, name, count) in enumerate(counts):
            less, more = (button(sign, partial(self._correct, key, by)) for sign, by in (("−", -1), ("+", 1)))
            less.setAccessibleName(f"Lower {name}")
            more.setAccessibleName(f"Raise {name}")
            line = across(label(name), STRETCH, less, label(str(count), centred=True), more, margin=0)
            line.setContentsMargins(0, 0, round(18 * self.unit), 0)
            self._rows.addLayout(line, *divmod(place, 2))

    def _add(self) -> None:
        self._correct(self.kind.currentData(), 1, self.name.text())
        self.name.clear()

    def _correct(self, name: str, by: int, text: str = "") -> None:
        try:
            self._controller.play(
                Action("correct", PILGRIM, "Correct the sheet", option=name, text=text, amount=by)
            )
        except Refused as refusal:
            self._refusal.setText(str(refusal))
        else:
            self._refusal.clear()
            self._fill()
