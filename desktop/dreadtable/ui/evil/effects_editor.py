"""Attaching effects to a card of one's own pack, so that its rules play themselves."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from dreadtable.controller.entries import PackEntries
from dreadtable.core.errors import Refused
from dreadtable.ui.evil.card_faces import CardFaces
from dreadtable.ui.evil.effect_row import EffectRow
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, empty, framed, label, named, scrolling
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.effect_rows import InstructionRows, Row, row_of

_SUGGESTED = "Suggested from its words. Check it against the card before you save."
_NONE = "With no effects here, the players do as the card says."
_TOO_MUCH = "These effects are more than this page can show, and are kept. Change them in the pack’s files."


class _Instruction(QWidget):
    def __init__(self, shown: InstructionRows, cards: Mapping[str, str]) -> None:
        super().__init__()
        self._cards = cards
        self.rows: list[EffectRow] = []
        self._list = down(gap=4)
        self._note = label(_TOO_MUCH if shown.rows is None else _SUGGESTED * shown.suggested, "aside")
        self._add = named(button("Add an effect", self._add_new, "link"), f"Add an effect to {shown.keyword}")
        self._add.setHidden(shown.rows is None)
        words = [label(shown.text, "quiet")] * bool(shown.text)
        heading = label(shown.keyword, "heading")
        self.setLayout(down(heading, *words, self._note, self._list, across(self._add, STRETCH), gap=4))
        for row in shown.rows or ():
            self._append(row)
        if shown.rows is not None:
            self._follow()

    def _append(self, row: Row) -> EffectRow:
        made = EffectRow(row, self._cards)
        made.verb_changed.connect(self._follow)
        made.when.activated.connect(self._follow)
        made.removed.connect(partial(self._remove, made))
        self.rows.append(made)
        self._list.addWidget(made)
        return made

    def _add_new(self) -> None:
        self._append(row_of("remove", which="base")).setFocus()
        self._follow()

    def _remove(self, row: EffectRow) -> None:
        self._add.setFocus()
        self.rows.remove(row)
        row.hide()
        row.deleteLater()
        self._follow()

    def _follow(self) -> None:
        verb = ""
        for one in self.rows:
            one.follow(verb)
            verb = verb if one.row.when else one.row.verb
        if not self.rows or self._note.text() == _NONE:
            self._note.setText("" if self.rows else _NONE)
        self._note.setVisible(bool(self._note.text()))


class EffectsEditor(LargeDialog):
    """`place` is the card that it was showing when it closed."""

    def __init__(self, parent: QWidget, pack: PackEntries, place: int) -> None:
        super().__init__(parent, "What does this card do?")
        self._pack, self.place = pack, place
        self.instructions: dict[str, _Instruction] = {}
        self._faces, self._column = CardFaces(), down(gap=14)
        self.trouble = label("", "dire")
        middle = across(self._faces, scrolling(framed(down(self._column, STRETCH))), gap=16)
        middle.setStretch(0, 3)
        middle.setStretch(1, 7)
        self._skip = button("Skip", self._go_on, tip="Leave this card as it is, and see the next suggestion.")
        self._next = button("Save, next suggestion", self._save_and_go_on, "main")
        self._keep = button("Save", self._save_and_close)
        foot = across(self.trouble, button("Cancel", self.reject), self._skip, self._keep, self._next, gap=6)
        foot.setStretch(0, 1)
        self.add(middle, foot)
        self.body.setStretchFactor(middle, 1)
        self._show(place)

    def _show(self, place: int) -> None:
        self.place, view = place, self._pack.effects(place)
        self._faces.show_card(self._pack.view(place))
        empty(self._column)
        self._column.addWidget(label(self._pack.entries[place].name, "title"))
        self.instructions = {}
        for one in view.instructions:
            self._column.addWidget(part := _Instruction(one, view.cards))
            if one.rows is not None:
                self.instructions[one.keyword] = part
        self.trouble.clear()
        self._following = self._pack.next_suggestion(place)
        for onward in (self._skip, self._next):
            onward.setVisible(self._following is not None)
        main = self._keep if self._following is None else self._next
        main.setDefault(True)
        main.setFocus()
        announce(self, self._pack.entries[place].name)

    def _save(self) -> bool:
        rows = {keyword: [one.row for one in part.rows] for keyword, part in self.instructions.items()}
        try:
            self._pack.attach(self.place, rows)
        except Refused as refusal:
            self.trouble.setText(str(refusal))
            announce(self, str(refusal))
            return False
        return True

    def _go_on(self) -> None:
        if self._following is not None:
            self._show(self._following)

    def _save_and_go_on(self) -> None:
        if self._save():
            self._go_on()

    def _save_and_close(self) -> None:
        if self._save():
            self.accept()
