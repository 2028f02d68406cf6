"""The investigators as the Game Master needs them: how they stand, and what they have said."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from dreadtable.ui.evil.rulings import grants
from dreadtable.ui.evil.tiles import condition
from dreadtable.ui.widgets import STRETCH, across, button, down, empty, framed, label, named, scrolling
from dreadtable.ui.writing import TextBox
from dreadtable.views.evil import EvilView, InvestigatorView
from dreadtable.views.table import counted

_OPENING = {
    "gm/team": ("How the team met", "Ask them all together. What keeps them in this?"),
    "gm/cold-open": ("The cold open", "Paint the place, drop them into trouble, and ask what they do."),
}


class Team(QWidget):
    played = Signal(object)
    typed = Signal(str, str)

    def __init__(self, texts: Mapping[str, str]) -> None:
        super().__init__()
        self._texts = texts
        self._rows = down(gap=10)
        opening = across(gap=14)
        for slot, (name, hint) in _OPENING.items():
            box = TextBox(name, hint, texts.get(slot, ""), partial(self.typed.emit, slot))
            box.set_lines(3)
            opening.addLayout(down(label(name, "heading"), box, gap=2))
        advice = (
            "Have each player give a name and answer their cards. Tie those "
            "answers to your Evil: they are your hooks."
        )
        self.setLayout(
            down(scrolling(framed(down(label(advice, "aside"), self._rows, opening, STRETCH, margin=10))))
        )

    def show_view(self, view: EvilView) -> None:
        empty(self._rows)
        for one in view.investigators:
            self._rows.addWidget(self._row(one))

    def _row(self, one: InvestigatorView) -> QWidget:
        name = self._entry(f"{one.seat}/name", one.name, "Name")
        name.setMaxLength(60)
        name.setEnabled(one.named)
        waited = ["longest without one"] if one.longest_wait else []
        standing = " · ".join(
            filter(
                None,
                (
                    one.role,
                    condition(one),
                    counted(one.skulls, "Skull"),
                    counted(one.checks, "check"),
                    *waited,
                ),
            )
        )
        given = [button(action.label, partial(self.played.emit, action), "chip") for action in grants(one)]
        body = down(
            across(name, STRETCH, *given, gap=4),
            label(standing, "dire" if one.marked else "quiet"),
            margin=10,
            gap=3,
        )
        for question in one.questions:
            line = across(label(question.text), self._entry(question.slot, "", question.text))
            line.setStretch(0, 1)
            line.setStretch(1, 1)
            body.addLayout(line)
        return framed(body, "panel")

    def _entry(self, slot: str, usual: str, name: str) -> QLineEdit:
        entry = named(QLineEdit(self._texts.get(slot) or usual, placeholderText=usual or "said aloud"), name)
        entry.setCursorPosition(0)
        entry.textEdited.connect(partial(self.typed.emit, slot))
        return entry
