"""Correcting the automatic sheet by hand, and declaring doom."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QWidget

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.core.errors import Refused
from dreadtable.ui.drawing import theme
from dreadtable.ui.pilgrim.sheet import Adder, Sheet
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named, scrolling
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.views.pilgrim import PILGRIM
from dreadtable.views.table import Action

_MARKED = "Each change is recorded, marks this run as corrected, and counts toward doom as you walk on."


class CorrectionDialog(Dialog):
    def __init__(self, parent: QWidget, controller: PilgrimController) -> None:
        super().__init__(parent, "Correct the sheet", 640)
        self._controller = controller
        self._sheet = Sheet()
        self._sheet.setParent(self)
        self._sheet.hide()
        self._sheet.ticked.connect(self._correct)
        adder = Adder(self._correct)
        self.kind, self.name = adder.kind, adder.name
        self._refusal = label("", "dire")
        halves = (framed(down(half, STRETCH)) for half in (self._sheet.scars, self._sheet.gains))
        columns = across(*halves, gap=round(24 * self.unit))
        for column in (0, 1):
            columns.setStretch(column, 1)
        rows = scrolling(framed(columns))
        rows.setMinimumHeight(round(290 * theme.side_unit(self)))
        done = across(STRETCH, button("Done", self.accept, "main"))
        self.add(label(_MARKED, "aside"), rows, adder, self._refusal, done)
        self._fill()

    def _fill(self) -> None:
        self._sheet.show_sheet(self._controller.view().sheet, by_hand=True)

    def _correct(self, action: Action) -> bool:
        try:
            self._controller.play(replace(action, label="Correct the sheet"))
        except Refused as refusal:
            self._refusal.setText(str(refusal))
            return False
        self._refusal.clear()
        self._fill()
        return True


class DeclareDoomDialog(Dialog):
    def __init__(self, parent: QWidget, play: Callable[[Action], object]) -> None:
        super().__init__(parent, "Declare doom", 520)
        self.epitaph = named(QLineEdit(placeholderText="The card doomed you.", maxLength=200), "Epitaph")
        self.add(label("The card says that you are doomed. Write an epitaph, if you like."), self.epitaph)
        self.add_buttons("I am doomed", self.accept)
        self.accepted.connect(
            lambda: play(Action("declare-doom", PILGRIM, "Declare doom", text=self.epitaph.text()))
        )
        self.epitaph.setFocus()
