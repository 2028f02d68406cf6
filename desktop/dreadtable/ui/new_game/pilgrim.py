"""Choosing the road: its packs, a level or a length, a seed, a pilgrim, and our other ways to set out."""

from collections.abc import Callable, Container, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QButtonGroup, QLineEdit, QSpinBox, QWidget

from dreadtable.controller.collection import BundledRoad, bundled_roads, walked_on
from dreadtable.controller.finds import Name, name_of
from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import PilgrimController, catalogue, lacks, pilgrim_cards
from dreadtable.core.chance import new_seed
from dreadtable.core.errors import Refused
from dreadtable.storage.settings import Settings
from dreadtable.ui.new_game.pack_picker import PackPicker
from dreadtable.ui.new_game.roads import PilgrimPicker, RoadPicker
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    button,
    down,
    framed,
    label,
    named,
    scrolling,
    set_tip,
)
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.ui.widgets.wrapping import CheckBox
from dreadtable.views.memories import Run
from dreadtable.views.pilgrim import LEVELS, paths_in
from dreadtable.views.pilgrim_catalogue import Catalogue
from dreadtable.views.table import DOOM_PILGRIM, counted

_SAME_ROAD = "The same cards, seed and length deal a friend the same road, unless paths are left out."
_BOTH = "Two roads in one deck, and both errands. The last card that you walk decides where you arrive."
_DAY_LEVEL = "poor-worm"


def _how_it_went(runs: Sequence[Run]) -> str:
    """`runs` are today's, the latest first."""
    if not runs:
        return f"The same for everyone today: {LEVELS[_DAY_LEVEL].name}, with an empty sheet."
    run, paths = runs[0], counted(runs[0].length, "path")
    told = {
        "unfinished": f"you are {paths} along it",
        "doomed": f"doomed after {paths}, by {run.cause}",
        "survived": f"survived, to {run.cause}",
    }[run.fate]
    return f"Today{f', at try {len(runs)}' * (len(runs) > 1)}: {told}."


class NewPilgrimageDialog(LargeDialog):
    def __init__(
        self,
        parent: QWidget,
        memories: Memories,
        begin: Callable[[PilgrimController], object],
        packs: Sequence[Path] | None = None,
        *,
        settings: Settings | None = None,
    ) -> None:
        super().__init__(parent, "Set out on a pilgrimage")
        self._memories, self._begin = memories, begin
        self._settings, self._own_length = settings, (settings or Settings()).own_length
        self._last: list[str] = []
        self._today, self._roads = date.today(), bundled_roads()
        self._last_run = next((run for run in memories.runs if not run.day), None)
        self.roads = RoadPicker(
            self, self._roads, [sum(map(one.holds, memories.cards)) for one in self._roads]
        )
        self.mix = PackPicker(self, DOOM_PILGRIM, pilgrim_cards, settings, packs, [*self.roads.covers])
        self.pilgrims = PilgrimPicker(self)
        self._fresh = 0
        self._story, self.lacking, self._up_to = (
            label("", "ask"),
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
        if last := self._last_run:
            self.levels.button(names.index(last.level) if last.level in names else len(names)).setChecked(
                True
            )
        self.seed = named(QLineEdit(placeholderText="any", maxLength=15), "Seed")
        set_tip(self.seed, _SAME_ROAD)
        self.untaken = CheckBox()
        self.one_life = CheckBox("One Life: no undo and no corrections")
        self.one_life.setChecked(bool(self._last_run and self._last_run.one_life))
        self.day = CheckBox(f"The road of the day, {self._today.day} {self._today:%B}")
        self._day_note = label("", "aside")
        self.keep_notes = CheckBox("Bring my notepad")
        self.keep_notes.setChecked(bool(memories.notepad))
        self.keep_notes.setEnabled(bool(memories.notepad))
        self._refusal = label("", "dire")
        top_up = button("Top up with walked cards", partial(self._set_out, top_up=True))
        self._shorter = button("", lambda: self._set_out(length=self._fresh))
        self._remedies = framed(across(top_up, self._shorter, STRETCH))
        self._lay_out()
        self._go.setFocus()
        self.levels.button(len(LEVELS)).clicked.connect(lambda: self.length.setValue(self._own_length))
        for changed in (self.levels.idClicked, self.untaken.toggled, self.length.valueChanged):
            changed.connect(lambda _: self._tidy())
        self.mix.changed.connect(self._count_cards)
        self.roads.wanted.connect(self._take_roads)
        self.day.clicked.connect(self._choose_day)
        self.rejected.connect(self.mix.stop)
        self._count_cards()

    def _lay_out(self) -> None:
        gap = round(6 * self.unit)
        ours = down(
            label("Ours, and not in the rulebook", "divided"),
            self.one_life,
            self.day,
            self._day_note,
            # Last, because its height changes with the pilgrim.
            self.pilgrims,
            gap=gap,
        )
        rest = down(
            self._story,
            across(*self.levels.buttons()),
            self.lacking,
            across(self._up_to, self.length, STRETCH, label("Seed", wrap=False), self.seed),
            down(self.untaken, self.keep_notes, gap=2),
            ours,
            STRETCH,
            gap=gap * 3 // 2,
        )
        cards = down(self.roads, self.mix, gap=gap)
        cards.setStretch(0, 1)
        if self.mix.large_text:
            self.body.addWidget(scrolling(framed(down(cards, rest))), 1)
        else:
            columns = across(framed(cards), scrolling(framed(rest)), gap=4 * gap)
            for place, share in enumerate((9, 11)):
                columns.setStretch(place, share)
            self.body.addLayout(columns, 1)
        self._go = button("Set out", partial(self.mix.prepare, self._set_out), "main")
        self._go.setDefault(True)
        self.add(self._refusal, self._remedies, across(STRETCH, button("Cancel", self.reject), self._go))

    @property
    def _chosen_roads(self) -> list[BundledRoad]:
        return [one for one in self._roads if one.folder in self.mix.folders]

    def _take_roads(self, roads: list[Path]) -> None:
        self.mix.tick([*roads, *(one for one in self.mix.folders if one not in self.roads.covers)])
        self.roads.show_chosen(self.mix.folders)

    def _choose_day(self, chosen: bool) -> None:
        if chosen:
            self.mix.tick([(self._chosen_roads or self._roads)[0].folder])
            self.levels.button([*LEVELS].index(_DAY_LEVEL)).setChecked(True)
            self.seed.clear()
            self.untaken.setChecked(False)
        self._count_cards()

    def _recall(self, listed: Catalogue, finds: Container[Name]) -> None:
        """What Memories hold of these cards."""
        pilgrims = [(one, name_of("pilgrim", one.road, one.id) in finds) for one in listed.pilgrims]
        if self._chosen_roads[1:]:
            # Two roads' silhouettes would squeeze the portraits to slivers.
            pilgrims = [(one, earned) for one, earned in pilgrims if earned or not one.locked]
        self.pilgrims.offer(pilgrims, self._last_run.pilgrim if self._last_run else "")
        keys: dict[str, set[str]] = {}
        for card in listed.cards:
            keys.setdefault(card.road, set()).add(card.key)
        self._last = [key for own in keys.values() for key in self._memories.last_past(own)]
        for one in self._chosen_roads:
            road, cards = one.road.id, [card.key for card in listed.cards if one.holds(card.key)]
            endings = [name_of("ending", road, end.id) in finds for end in listed.endings if end.road == road]
            if walked := len(self._memories.cards.keys() & cards):
                tally = f"{walked} of {len(cards)} cards, {sum(endings)} of {len(endings)} endings"
                self.roads.show_tally(one.folder, tally)

    def _count_cards(self) -> None:
        contents = self.mix.contents
        self._go.setEnabled(not self.mix.fault.text())
        roads = self._chosen_roads
        self.roads.show_chosen(self.mix.folders)
        self._story.setText(_BOTH if roads[1:] else "".join(one.about for one in roads))
        self._story.setVisible(bool(roads))
        if len(roads) != 1 or len(self.mix.folders) != 1:
            self.day.setChecked(False)
        day, today = self.day.isChecked(), self._today.isoformat()
        first = (roads or self._roads)[:1]
        runs = [
            run for run in self._memories.runs for one in first if run.day == today and walked_on(one, run)
        ]
        self._day_note.setText(_how_it_went(runs))
        self.day.setEnabled(bool(first))
        # The shortest road that is too long says enough.
        self.lacking.setText("".join(lacks(contents)[:1]) if contents else "")
        self.lacking.setVisible(bool(self.lacking.text()))
        if contents:
            listed = catalogue(contents)
            self._recall(listed, self._memories.found(listed, contents))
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
            self.levels.button(len(LEVELS)).setEnabled(True)
        last = f"the {counted(len(self._last), 'card')}" if self._last else "the cards"
        self.untaken.setText(f"Paths not taken: leave out {last} that I walked last time")
        self.untaken.setEnabled(bool(self._last) and not day)
        for fixed in (self.seed, self.pilgrims):
            fixed.setEnabled(not day)
        if day and self.pilgrims.group.buttons():
            self.pilgrims.group.button(0).setChecked(True)
        for other in self.levels.buttons() if day else ():
            other.setEnabled(other.isChecked())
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
            controller = PilgrimController.new(
                self.mix.contents,
                seed,
                level,
                cards,
                without,
                top_up,
                pilgrim=self.pilgrims.chosen,
                one_life=self.one_life.isChecked(),
                day=self._today if self.day.isChecked() else None,
            )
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
