"""Choosing the road: its packs, a level or a length, a seed, and the paths not taken."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QButtonGroup, QLineEdit, QSpinBox, QWidget

from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import PilgrimController, lacks, pilgrim_cards
from dreadtable.core.chance import new_seed
from dreadtable.core.errors import Refused
from dreadtable.storage.settings import Settings
from dreadtable.ui.new_game.pack_picker import PackPicker
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.wrapping import CheckBox
from dreadtable.views.pilgrim import LEVELS, paths_in
from dreadtable.views.table import DOOM_PILGRIM

_OUR_ROAD = (
    "Doomsday came seven years ago. The Judge heard one case, rose for dinner, and has not come back. "
    "Your parish is down to its last sack of seed corn, and sends you to the court to ask: should we sow?"
)
_SAME_ROAD = "The same cards, seed and length deal a friend the same road, unless paths are left out."


class NewPilgrimageDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        memories: Memories,
        begin: Callable[[PilgrimController], object],
        packs: Sequence[Path] | None = None,
        *,
        settings: Settings | None = None,
    ) -> None:
        super().__init__(parent, "Set out on a pilgrimage", 640)
        self._memories, self._begin = memories, begin
        self._settings, self._own_length = settings, (settings or Settings()).own_length
        self._last = memories.last_past()
        self.mix = PackPicker(self, DOOM_PILGRIM, pilgrim_cards, settings, packs)
        self._fresh = 0
        self._story, self.lacking, self._up_to = (
            label(_OUR_ROAD),
            label("", "aside"),
            label("Length", wrap=False),
        )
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
        self.length = named(QSpinBox(minimum=1, maximum=self._own_length, suffix=" cards"), "Length")
        self.length.setValue(self._own_length)
        if last := next(iter(memories.runs), None):
            self.levels.button(names.index(last.level) if last.level in names else len(names)).setChecked(
                True
            )
        self.seed = named(QLineEdit(placeholderText="any", maxLength=15), "Seed")
        self.untaken = CheckBox("Paths not taken: leave out the cards that I walked last time")
        self.untaken.setEnabled(bool(self._last))
        self.keep_notes = CheckBox("Bring my notepad")
        self.keep_notes.setChecked(bool(memories.notepad))
        self.keep_notes.setEnabled(bool(memories.notepad))
        self._refusal = label("", "dire")
        top_up = button("Top up with walked cards", partial(self._set_out, top_up=True))
        self._shorter = button("", lambda: self._set_out(length=self._fresh))
        self._remedies = framed(across(top_up, self._shorter, STRETCH))
        self.add(
            self._story,
            self.mix,
            across(*self.levels.buttons()),
            self.lacking,
            across(
                self._up_to,
                self.length,
                STRETCH,
                label("Seed", wrap=False),
                self.seed,
            ),
            label(_SAME_ROAD, "aside"),
            down(self.untaken, self.keep_notes, gap=4),
            self._refusal,
            self._remedies,
        )
        self._go = self.add_buttons("Set out", partial(self.mix.prepare, self._set_out))
        self._go.setFocus()
        self.levels.button(len(LEVELS)).clicked.connect(lambda: self.length.setValue(self._own_length))
        for changed in (self.levels.idClicked, self.untaken.toggled, self.length.valueChanged):
            changed.connect(lambda _: self._tidy())
        self.mix.changed.connect(self._count_cards)
        self.rejected.connect(self.mix.stop)
        self._count_cards()

    def _count_cards(self) -> None:
        contents = self.mix.contents
        self._go.setEnabled(not self.mix.fault.text())
        self._story.setVisible(self.mix.has_ours and (self.mix.isHidden() or not self.mix.large_text))
        # The shortest road that is too long says enough.
        self.lacking.setText("".join(lacks(contents)[:1]) if contents else "")
        self.lacking.setVisible(bool(self.lacking.text()))
        if contents:
            total = sum(card.copies for card in contents.cards)
            self._fresh = total - sum(card.copies for card in contents.cards if card.identity in self._last)
            self._up_to.setText(f"Length, up to {total}")
            self._shorter.setText(f"Play shorter, with {self._fresh}")
            self.length.setMaximum(max(1, total))
            for place, level in enumerate(LEVELS.values()):
                self.levels.button(place).setEnabled(level.cards <= total)
            if not self.levels.button(self.levels.checkedId()).isEnabled():
                self.levels.button(len(LEVELS)).setChecked(True)
                self.length.setValue(total)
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
        if self.mix.contents is None:
            return
        typed = self.seed.text().strip()
        level = None if length else self._level
        without = self._last if self.untaken.isChecked() else ()
        try:
            if typed and not (typed.isascii() and typed.isdigit()):
                raise Refused(f"A seed is a whole number, such as 7, not “{typed}”.")
            seed = int(typed) if typed else new_seed()
            cards = None if level else length or self.length.value()
            controller = PilgrimController.new(self.mix.contents, seed, level, cards, without, top_up)
        except Refused as refusal:
            self._refusal.setText(str(refusal))
            self._refusal.show()
            self._remedies.setVisible(bool(without) and self.length.value() > self._fresh)
            return
        controller.notes = self._memories.notepad if self.keep_notes.isChecked() else ""
        self.mix.remember()
        if self._settings and cards and not length and cards != self._settings.own_length:
            self._settings.own_length = cards
            self.mix.remembered.emit()
        self.accept()
        self._begin(controller)
