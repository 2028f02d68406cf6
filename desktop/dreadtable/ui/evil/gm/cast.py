"""Steps 1 to 4: the Evil, minions, bystanders and locations."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QMenu, QWidget

from dreadtable.ui.evil.gm.secrets import FactBox
from dreadtable.ui.table.art import CARD_SHAPE, BackArt, CardArt
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.table.browser import Browser
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, empty, framed, label, named, scrolling
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.views.evil import GM, kind_name
from dreadtable.views.plot import CastMember, GmView
from dreadtable.views.table import Action, CardView

_ADVICE = {
    "evil": (
        "Name it, decide what it is after, and give it one weakness, with three ways to find that out. "
        "Keep the Twist for the moment when they think that they have won."
    ),
    "minion": "Somebody does the Evil’s errands. Name them, and decide what they get for it.",
    "bystander": "The investigators need a friend. Name one, and decide what the Evil has done to them.",
    "location": "Somewhere matters: a lair, a prize or a trap. Name it, and decide why they must go there.",
}

_WHOLE = "The players will be able to read everything that is printed on it."


class Cast(QWidget):
    """The cards of one kind that are in the story."""

    prepared = Signal(object)
    played = Signal(object)
    typed = Signal(str, str)

    def __init__(self, kind: str, view: GmView, *, alone: bool = False) -> None:
        super().__init__()
        self._alone = alone
        self._kind, self._view, self._veiled = kind, view, True
        self._shown: object = None
        # The selected card. The list itself is empty until this step is opened.
        self.row = 0
        self.boxes: dict[str, FactBox] = {}
        self.list = named(QListWidget(), f"{kind_name(kind)} cards in the story")
        self.list.currentRowChanged.connect(self._show_member)
        self.card = ArtWidget(CARD_SHAPE)
        self._facts = down(gap=6)
        self.mysteries: dict[str, ChoiceButton] = {}
        side = down(gap=5)
        if kind == "evil" and view.mysteries:
            side.addWidget(label("Ready to run", "heading"))
            side.addWidget(label("One click prepares the whole story.", "aside"))
            for mystery in view.mysteries:
                choice = self.mysteries[mystery.id] = ChoiceButton(mystery.title, mystery.pitch)
                choice.setCheckable(True)
                choice.clicked.connect(
                    partial(self._prepare, "mystery", f"Run {mystery.title}", None, mystery.id)
                )
                side.addWidget(choice)
        side.addWidget(label("In the story", "heading"))
        side.addWidget(self.list, 1)
        side.addWidget(button("Draw another", self._draw))
        self._uses = [
            button("Redraw", self._redraw),
            button("Choose…", self._choose),
            button("Put back", self._dismiss),
        ]
        self._reveal = button("", self._toggle_card)
        self._peek = button("Hold to see the card", lambda: None)
        self._peek.pressed.connect(self._show_card)
        self._peek.released.connect(self._show_card)
        self._scan = button("Reveal all its print", self._show_scan, tip=_WHOLE)
        whole = across(
            scrolling(framed(side)),
            down(
                self.card, Folding(*self._uses, gap=4), self._reveal, Folding(self._peek, self._scan, gap=4)
            ),
            scrolling(framed(down(label(_ADVICE[kind], "aside"), self._facts, STRETCH))),
            margin=10,
            gap=16,
        )
        for place, share in enumerate((28, 31, 41)):
            whole.setStretch(place, share)
        self.setLayout(whole)
        if alone:
            self._reveal.hide()

    @property
    def _members(self) -> list[CastMember]:
        return [one for one in self._view.cast if one.kind == self._kind]

    @property
    def member(self) -> CastMember | None:
        return next(iter(self._members[max(0, self.list.currentRow()) :]), None)

    def show_view(self, view: GmView, *, veiled: bool) -> None:
        self._view, self._veiled = view, veiled
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems([one.name for one in self._members])
        self.list.setCurrentRow(min(self.row, self.list.count() - 1))
        self.list.blockSignals(False)
        for name, choice in self.mysteries.items():
            choice.setChecked(name == view.mystery)
        self._show_member()

    def _seen(self, card: CardView) -> CardView:
        if not (self._veiled and card.face):
            return card
        passages = tuple(passage for passage in card.face.passages if passage.keyword != "TWIST")
        return replace(card, face=replace(card.face, passages=passages))

    def _show_card(self) -> None:
        """An Evil's scan has its Twist on it, so on a shared monitor it shows only while held."""
        member = self.member
        scanned = bool(member and member.show_scan)
        hidden = scanned and self._veiled and self._kind == "evil"
        self._peek.setVisible(hidden)
        self._scan.setVisible(scanned and not self._alone)
        if member is None:
            self.card.show_art(None)
        elif hidden and not self._peek.isDown():
            self.card.show_art(BackArt("lock", "Evil"), "The Evil, face down")
        else:
            self.card.show_art(CardArt(self._seen(member.card)), member.card.spoken)

    def _show_scan(self) -> None:
        if self.member and self.member.show_scan:
            self.played.emit(self.member.show_scan)

    def _show_member(self) -> None:
        self.row = max(0, self.list.currentRow())
        member = self.member
        for use in (*self._uses, self._reveal):
            use.setEnabled(member is not None)
        self._reveal.setText(
            "Take it back from the table" if member and member.revealed else "Reveal this card and its name"
        )
        shown = (member.card.id if member else None, self._veiled)
        if shown != self._shown:
            self._shown = shown
            self._show_card()
            empty(self._facts)
            self.boxes = {
                fact.key: FactBox(fact, self.typed.emit, self.played.emit, veiled=self._veiled)
                for fact in (member.facts if member else ())
            }
            for box in self.boxes.values():
                self._facts.addWidget(box)
        for fact in member.facts if member else ():
            self.boxes[fact.key].follow(fact)

    def _prepare(self, kind: str, label: str, card: str | None, option: str = "", *_: object) -> None:
        self.prepared.emit(Action(kind, GM, label, card, option))

    def _draw(self) -> None:
        self._prepare("draw", f"Draw another {kind_name(self._kind)}", None, self._kind)
        self.list.setCurrentRow(self.list.count() - 1)

    def _redraw(self, chosen: str = "") -> None:
        if member := self.member:
            self._prepare("redraw", f"Redraw {member.card.spoken}", member.card.id, chosen)

    def _dismiss(self) -> None:
        if member := self.member:
            self._prepare("dismiss", f"Put back {member.card.spoken}", member.card.id)

    def _choose(self) -> None:
        def take(menu: QMenu, card: CardView) -> None:
            browser.accept()
            self._redraw(card.id)

        browser = Browser(
            self, f"Choose the {kind_name(self._kind)}", take, "Click a card to use it instead."
        )
        browser.show_cards([self._seen(card) for card in self._view.piles[self._kind]])
        browser.open()

    def _toggle_card(self) -> None:
        if member := self.member:
            self.played.emit(member.conceal if member.revealed else member.reveal)
