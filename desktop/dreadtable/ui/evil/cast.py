"""The Game Master's cards: the Evil, minions, bystanders and locations."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QMenu, QPushButton, QWidget

from dreadtable.ui.table.art import CARD_SHAPE, CardArt
from dreadtable.ui.table.browser import Browser
from dreadtable.ui.widgets import (
    STRETCH,
    ArtWidget,
    across,
    add_entry,
    button,
    down,
    empty,
    framed,
    label,
    named,
    pop_up,
    scrolling,
)
from dreadtable.ui.writing import TextBox
from dreadtable.views.evil import GM, CastMember, Fact, GmView, kind_name
from dreadtable.views.table import Action, CardView

_ADVICE = {
    "evil": "Name it, decide what it is after, and give it one weakness that the investigators can find out. "
    "Keep the Twist for the moment when they think that they have won.",
    "minion": "Somebody does the Evil’s errands. Name them, and decide what they get for it.",
    "bystander": "The investigators need a friend. Name one, and decide what the Evil has done to them.",
    "location": "Somewhere matters: a lair, a prize or a trap. Name it, and "
    "decide why they will have to go there.",
}


class Cast(QWidget):
    prepared = Signal(object)
    played = Signal(object)
    typed = Signal(str, str)

    def __init__(self, current: Callable[[], GmView]) -> None:
        super().__init__()
        self._current = current
        self._cast: tuple[CastMember, ...] = ()
        self._shown = ""
        self.boxes: dict[str, TextBox] = {}
        self.list = named(QListWidget(), "The Game Master’s cards")
        self.list.currentRowChanged.connect(self._show_member)
        self._card = ArtWidget(CARD_SHAPE)
        self._facts = down(gap=4)
        self.more = down(gap=4)
        for kind in ("minion", "bystander", "location"):
            draw = Action("draw", GM, f"Draw a {kind}", option=kind)
            self.more.addWidget(button(draw.label, partial(self._draw, draw)))
        uses = across(
            button("Redraw", self._redraw),
            button("Choose…", self._choose),
            button("Put back", self._dismiss),
            gap=4,
        )
        reveal = button("Reveal this card to the table", self._reveal_card, "main")
        whole = across(
            down(self.list, self.more),
            down(self._card, uses, reveal),
            scrolling(framed(down(self._facts, STRETCH))),
            margin=10,
            gap=14,
        )
        for place, share in enumerate((22, 36, 42)):
            whole.setStretch(place, share)
        self.setLayout(whole)

    @property
    def member(self) -> CastMember | None:
        cast, row = self._current().cast, self.list.currentRow()
        return cast[row] if 0 <= row < len(cast) else None

    def refresh(self) -> None:
        cast, row = self._current().cast, max(0, self.list.currentRow())
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems([f"{kind_name(one.kind)}\n{' '.join(one.reveal.text.split())}" for one in cast])
        self.list.setCurrentRow(min(row, len(cast) - 1))
        self.list.blockSignals(False)
        self._show_member()

    def _show_member(self) -> None:
        member = self.member
        if member is None or member.card.id == self._shown:
            return
        self._shown, self.boxes = member.card.id, {}
        self._card.show_art(CardArt(member.card), member.card.spoken)
        empty(self._facts)
        self._facts.addWidget(label(_ADVICE[member.kind], "aside"))
        for fact in member.facts:
            self._add_fact(fact)

    def _add_fact(self, fact: Fact) -> None:
        box = self.boxes[fact.key] = TextBox(
            fact.name, "; ".join(fact.suggestions), fact.text, partial(self._type, fact.slot)
        )
        box.set_lines(1 if fact.key == "name" else 3)
        suggest: QPushButton = button("Suggest", lambda: self._suggest(fact, box, suggest), "link")
        suggest.setEnabled(bool(fact.suggestions))
        reveal = button(
            "Reveal", lambda: self.played.emit(replace(fact.reveal, text=box.toPlainText())), "link"
        )
        reveal.setAccessibleName(f"Reveal: {fact.name}")
        self._facts.addLayout(
            across(label(fact.name, "heading", wrap=False), STRETCH, suggest, reveal, gap=2)
        )
        self._facts.addWidget(box)

    def _type(self, slot: str, text: str) -> None:
        self.typed.emit(slot, text)
        self.refresh()

    def _suggest(self, fact: Fact, box: TextBox, under: QWidget) -> None:
        def take(text: str) -> None:
            # Through the cursor, so that the box's undo brings back what was typed.
            box.selectAll()
            box.insertPlainText(text)

        if len(fact.suggestions) == 1:
            take(fact.suggestions[0])
            return
        menu = QMenu(self)
        for text in fact.suggestions:
            add_entry(menu, text, partial(take, text))
        pop_up(menu, under.mapToGlobal(under.rect().bottomLeft()))

    def _draw(self, action: Action) -> None:
        before = self.list.count()
        self.prepared.emit(action)
        if self.list.count() > before:
            self.list.setCurrentRow(before)

    def _redraw(self, chosen: str = "") -> None:
        if member := self.member:
            self.prepared.emit(Action("redraw", GM, f"Redraw {member.card.spoken}", member.card.id, chosen))

    def _dismiss(self) -> None:
        if member := self.member:
            self.prepared.emit(Action("dismiss", GM, f"Put back {member.card.spoken}", member.card.id))

    def _choose(self) -> None:
        def offer(menu: QMenu, card: CardView) -> None:
            browser.accept()
            self._redraw(card.id)

        if member := self.member:
            browser = Browser(
                self, f"Choose the {kind_name(member.kind)}", offer, "Click a card to use it instead."
            )
            browser.show_cards(self._current().piles[member.kind])
            browser.open()

    def _reveal_card(self) -> None:
        if member := self.member:
            self.played.emit(member.reveal)
