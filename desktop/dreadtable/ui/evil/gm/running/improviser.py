"""A line for a clue, person or place that the Game Master has just thought of."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.controller.improvising import improvise
from dreadtable.ui.evil.gm.running.command_button import Direct
from dreadtable.ui.widgets.basic import button, named
from dreadtable.ui.widgets.flow_layout import Folding

# What is half typed outlasts the curtain, but is never brought onto a shared monitor.
_DRAFT = "gm/improvising"
_KINDS = {"clue": "Clue", "bystander": "Person", "location": "Place"}


class Improviser(QWidget):
    def __init__(self, controller: EvilController, direct: Direct, *, remembers: bool = True) -> None:
        super().__init__()
        self._controller, self._direct = controller, direct
        draft = controller.texts.get(_DRAFT, "") if remembers else ""
        self.entry = named(QLineEdit(draft, placeholderText="Improvise, and show as…"), "Improvise")
        self.entry.setToolTip("Enter shows it as a clue.")
        if remembers:
            self.entry.textChanged.connect(partial(controller.write, _DRAFT))
        self.entry.returnPressed.connect(partial(self._show, "clue"))
        kinds = [
            named(button(name, partial(self._show, kind), "chip"), f"Show it as a {name.lower()}")
            for kind, name in _KINDS.items()
        ]
        line = Folding(self.entry, *kinds, gap=4)
        line.setStretch(0, 1)
        self.setLayout(line)

    def _show(self, kind: str) -> None:
        if not (words := self.entry.text().strip()):
            self.entry.setFocus()
            return
        action = improvise(self._controller, kind, words)
        self.entry.clear()
        self._direct(action)
