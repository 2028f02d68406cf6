"""The whole plot as one list."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.platform.event_filters import RESCALED, watch
from dreadtable.views.evil import GM_KINDS, kind_name
from dreadtable.views.plot import CastMember, GmView, Prop
from dreadtable.views.table import listed

MYSTERY, CAST, COUNTDOWN = "mystery", "cast", "step"


class Entry(NamedTuple):
    """A part of the plot, or with no `part` a heading. A heading's id is the kind that it stands over."""

    id: str
    label: str
    part: CastMember | Prop | None = None
    # All that has been written for it.
    words: tuple[str, ...] = ()


def entries_of(view: GmView, *, veiled: bool) -> list[Entry]:
    def member(one: CastMember, number: int) -> Entry:
        named = one.facts[0].text.strip() or not one.own
        words = (one.picture.text, *(fact.text for fact in one.facts))
        # A name beside its kind would tell an onlooker who the minion is.
        after = f" {number}" if veiled else f": {one.name if named else 'unnamed'}"
        return Entry(one.card.id, f"{kind_name(one.kind)}{after}", one, words)

    def prop(one: Prop, label: str) -> Entry:
        fields = (one.title, one.text, one.where, one.picture, one.note)
        return Entry(one.id, label, one, tuple(field.text for field in fields))

    def props(some: tuple[Prop, ...]) -> list[Entry]:
        def label(one: Prop, number: int) -> str:
            if (veiled and not one.revealed) or not (one.title.text + one.where.text).strip():
                return f"{one.kind.capitalize()} {number}"
            return f"{number}. {one.name}" if one.kind == "step" else one.name

        return [prop(one, label(one, number)) for number, one in enumerate(some, 1)]

    return [
        Entry(MYSTERY, "Title and pitch", words=(view.title.text, view.pitch.text)),
        Entry(CAST, "Cast"),
        *(
            member(one, number)
            for kind in GM_KINDS
            for number, one in enumerate((one for one in view.cast if one.kind == kind), 1)
        ),
        Entry("scene", "Scenes"),
        prop(view.opening, "The cold open"),
        *props(view.scenes),
        Entry("clue", "Clues"),
        *props(view.clues),
        Entry("handout", "Handouts"),
        *props(view.handouts),
        Entry(COUNTDOWN, "Countdown", words=(view.countdown.title.text,)),
        *props(view.countdown.steps),
    ]


def what_was_lost(before: list[Entry], after: list[Entry], way_back: str) -> str:
    """Names the parts whose words are nowhere in the plot any more. Empty if there are none."""
    kept = {"", *(words.strip() for entry in after for words in entry.words)}
    notes = []
    if lost := [one.label[:60] for one in before if any(words.strip() not in kept for words in one.words)]:
        names = listed(lost if len(lost) <= 3 else [*lost[:2], f"{len(lost) - 2} more"])
        notes.append(f"Put away, with what was written there: {names}. {way_back} brings it back.")
    staying = {one.id for one in after}
    if any(one.part and one.id not in staying and _is_revealed(one.part) for one in before):
        notes.append("The table still knows what you had revealed.")
    return " ".join(notes)


def _is_revealed(part: CastMember | Prop) -> bool:
    return part.revealed or (isinstance(part, CastMember) and any(fact.revealed for fact in part.facts))


class Outline(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The parts of the mystery")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView::item { padding: 1px 4px; }")
        self.entries: list[Entry] = []
        watch(self, RESCALED, self._style)

    def show_entries(self, entries: list[Entry], row: int) -> None:
        reshaped = [one.id for one in entries] != [one.id for one in self.entries]
        self.entries = entries
        self.blockSignals(True)
        while self.count() > len(entries):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(entries) - self.count()))
        for place, entry in enumerate(entries):
            self.item(place).setText(f"   {entry.label[:200]}" if entry.part else entry.label)
        self.setCurrentRow(row)
        self.blockSignals(False)
        if reshaped:
            self._style()

    def _style(self) -> None:
        heading = theme.font(15 * theme.text_unit(self), title=True)
        for place, entry in enumerate(self.entries):
            self.item(place).setData(Qt.ItemDataRole.FontRole, None if entry.part else heading)
            self.item(place).setForeground(QColor(theme.BONE if entry.part else theme.GOLD))
