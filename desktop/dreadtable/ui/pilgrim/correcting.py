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
    "drops": "Psychic drop, like Fear",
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
            label(
                "Each change is recorded, marks this run as corrected, and "
                "counts toward doom as you walk on.",
                "aside",
            ),
            rows,
            across(self.kind, self.name, add),
            self._refusal,
            across(STRETCH, button("Done", self.accept, "main")),
        )
        for column in (0, 1):
            self._rows.setColumnStretch(column, 1)
        self._fill()

    def _fill(self) -> None:
        sheet = self._controller.view().sheet
        # The fixed counts come first, so that they stay where they are as entries come and go.
        counts = [(scar.key, scar.name, scar.count) for scar in sheet.scars if scar.key not in _LISTS]
        counts.append(("coins", "Coins", sheet.coins.count))
        sores = (entry for scar in sheet.scars for entry in scar.entries)
        counts += [(entry.key, entry.name, entry.count) for entry in (*sores, *sheet.gains, *sheet.deeds)]
        empty(self._rows)
        for place, (key, name, count) in enumerate(counts):
            less, more = (button(sign, partial(self._correct, key, by)) for sign, by in (("−", -1), ("+", 1)))
            less.setAccessibleName(f"Lower {name}")
            more.setAccessibleName(f"Raise {name}")
            number = label(str(count), centred=True)
            number.setFixedWidth(round(30 * self.unit))
            line = across(label(name), less, number, more)
            line.setStretch(0, 1)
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
