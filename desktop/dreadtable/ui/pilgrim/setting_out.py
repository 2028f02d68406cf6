"""Choosing the road: a level or a length, a seed, and the paths not taken."""

from collections.abc import Callable

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QLineEdit, QSpinBox, QWidget

from dreadtable.controller.memories import Memories
from dreadtable.controller.opening import new_seed
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.core.errors import Refused
from dreadtable.ui.widgets import STRETCH, ChoiceButton, Dialog, across, button, down, framed, label, named
from dreadtable.views.pilgrim import LEVELS, paths_in


class SettingOut(Dialog):
    def __init__(
        self, parent: QWidget, memories: Memories, begin: Callable[[PilgrimController], object]
    ) -> None:
        self._cards = pilgrim_cards()
        super().__init__(parent, "Set out on a pilgrimage", 640)
        self._memories, self._begin = memories, begin
        self._last = memories.last_past()
        total = sum(card.copies for card in self._cards.cards)
        self._fresh = total - sum(card.copies for card in self._cards.cards if card.id in self._last)
        self.levels = QButtonGroup(self)
        notes = [
            f"{level.difficulty}\n{paths_in(level.cards)} paths of {level.cards}" for level in LEVELS.values()
        ]
        names = [level.name for level in LEVELS.values()]
        for place, (name, note) in enumerate(
            zip([*names, "Your own"], [*notes, "any length\n "], strict=True)
        ):
            choice = ChoiceButton(name, note)
            choice.setCheckable(True)
            choice.setChecked(not place)
            self.levels.addButton(choice, place)
        self.length = named(
            QSpinBox(minimum=1, maximum=total, value=min(total, 21), suffix=" cards"), "Length"
        )
        if last := next(iter(memories.runs), None):
            self.levels.button(names.index(last.level) if last.level in names else len(names)).setChecked(
                True
            )
        self.seed = named(QLineEdit(placeholderText="any", maxLength=15), "Seed")
        self.untaken = QCheckBox("Paths not taken: leave out the cards that I walked last time")
        self.untaken.setEnabled(bool(self._last))
        self.keep_notes = QCheckBox("Bring my notepad")
        self.keep_notes.setChecked(bool(memories.notepad))
        self.keep_notes.setEnabled(bool(memories.notepad))
        self._refusal = label("", "dire")
        top_up = button("Top up with walked cards", lambda: self._set_out(top_up=True))
        shorter = button(f"Play shorter, with {self._fresh}", lambda: self._set_out(length=self._fresh))
        self._remedies = framed(across(top_up, shorter, STRETCH))
        self.add(
            label(
                "Doomsday came seven years ago. The Judge heard one case, rose "
                "for dinner, and has not come back. "
                "Your parish is down to its last sack of seed corn, and sends you "
                "to the court to ask: should we sow?"
            ),
            across(*self.levels.buttons()),
            across(
                label(f"Length, up to {total}", wrap=False),
                self.length,
                STRETCH,
                label("Seed", wrap=False),
                self.seed,
            ),
            label(
                "A friend with the same seed and length is dealt the same road, unless paths are left out.",
                "aside",
            ),
            down(self.untaken, self.keep_notes, gap=4),
            self._refusal,
            self._remedies,
        )
        self.add_buttons("Set out", self._set_out).setFocus()
        for changed in (self.levels.idClicked, self.untaken.toggled, self.length.valueChanged):
            changed.connect(lambda _: self._tidy())
        self._tidy()

    @property
    def _level(self) -> str | None:
        return [*LEVELS, None][self.levels.checkedId()]

    def _tidy(self) -> None:
        self.length.setEnabled(self._level is None)
        if self._level:
            self.length.setValue(LEVELS[self._level].cards)
        self._refusal.hide()
        self._remedies.hide()

    def _set_out(self, *, top_up: bool = False, length: int | None = None) -> None:
        typed = self.seed.text().strip()
        level = None if length else self._level
        without = self._last if self.untaken.isChecked() else ()
        try:
            if typed and not (typed.isascii() and typed.isdigit()):
                raise Refused(f"A seed is a whole number, such as 7, not “{typed}”.")
            seed = int(typed) if typed else new_seed()
            cards = None if level else length or self.length.value()
            controller = PilgrimController.new(self._cards, seed, level, cards, without, top_up)
        except Refused as refusal:
            self._refusal.setText(str(refusal))
            self._refusal.show()
            self._remedies.setVisible(bool(without) and self.length.value() > self._fresh)
            return
        controller.notes = self._memories.notepad if self.keep_notes.isChecked() else ""
        self.accept()
        self._begin(controller)
