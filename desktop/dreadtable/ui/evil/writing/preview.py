"""One part of the mystery as the table will see it, beside the card that it was drawn from."""

from collections.abc import Callable
from itertools import zip_longest

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from dreadtable.ui.evil.gm.secrets import HoldButton
from dreadtable.ui.evil.stage.countdown import CountdownArt
from dreadtable.ui.evil.stage.papers import stage_art
from dreadtable.ui.evil.writing.outline import COUNTDOWN, MYSTERY, Entry
from dreadtable.ui.table.art import CARD_SHAPE, BackArt, CardArt
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import across, down, framed, label
from dreadtable.ui.widgets.wrapping import Elided
from dreadtable.views.plot import CastMember, GmView
from dreadtable.views.stage import CountdownView, Known, StageView
from dreadtable.views.table import Action, CardView

_PAPER, _PORTRAIT, _STRIP = 1.15, 0.75, 7
_MOST_BESIDE = 5


def without_twist(card: CardView) -> CardView:
    if not card.face:
        return card
    passages = tuple(passage for passage in card.face.passages if passage.keyword != "TWIST")
    return replace(card, face=replace(card.face, passages=passages))


class Preview(QWidget):
    def __init__(self, staged: Callable[[Action], StageView]) -> None:
        """`staged` gives an empty stage as an action would leave it."""
        super().__init__()
        self._staged = staged
        self._entry: Entry | None = None
        self.main, self.card = ArtWidget(_PAPER), ArtWidget(CARD_SHAPE)
        self._company = [ArtWidget(_PORTRAIT) for _ in range(_MOST_BESIDE)]
        self._below = framed(across(*self._company, gap=6))
        self._instead = label("", "aside", centred=True)
        self.hold = HoldButton()
        self.hold.held.connect(self._paint)
        self._heading = Elided("heading")
        heading = across(self._heading, self.hold)
        heading.setStretch(0, 1)
        top = across(self.main, self._instead, self.card)
        for place, share in enumerate((2, 2, 3)):
            top.setStretch(place, share)
        whole = down(heading, top, self._below, margin=10, gap=6)
        whole.setStretch(1, 7)
        whole.setStretch(2, 3)
        self.setLayout(down(framed(whole, "panel")))

    def show_entry(self, entry: Entry | None, view: GmView, *, veiled: bool) -> None:
        self._entry, self._view, self._veiled = entry, view, veiled
        self._paint()

    def _paint(self) -> None:
        part = self._entry.part if self._entry else None
        member = part if isinstance(part, CastMember) else None
        # An Evil's scan has its Twist printed on it.
        secret = bool(member.kind == "evil" and member.show_scan) if member else not (part and part.revealed)
        secret = secret and (part is not None or bool(self._entry and self._entry.id == COUNTDOWN))
        self.hold.setVisible(self._veiled and secret)
        hidden = self._veiled and secret and not self.hold.holding
        shown = self._known() if member or not hidden else []
        first, company = next(iter(shown), None), shown[1:]
        self.main.reshape(_PAPER if first and first.kind not in ("person", "place") else _PORTRAIT)
        for widget, known in zip_longest((self.main, *self._company), (first, *company[:_MOST_BESIDE])):
            widget.show_art(
                stage_art(known) if known else None, f"{known.name}. {known.text}" if known else ""
            )
            widget.setVisible(known is not None)
        if countdown := None if hidden else self._countdown():
            self.main.reshape(_STRIP)
            self.main.show_art(CountdownArt(countdown), f"{countdown.title}: {countdown.reached[-1]}")
            self.main.show()
        self._below.setVisible(bool(company))
        self._instead.setText(
            "Veiled, since others may be watching." if hidden else "It appears as you write."
        )
        self._instead.setVisible(not (shown or countdown))
        self.card.setVisible(drawn := bool(member and not member.own))
        self._heading.setText("What the table sees, and your card" if drawn else "As the table will see it")
        if member is None or member.own:
            self.card.show_art(None)
        elif hidden:
            self.card.show_art(BackArt("lock", "Evil"), "The Evil, face down")
        else:
            card = without_twist(member.card) if self._veiled else member.card
            self.card.show_art(CardArt(card), card.spoken)

    def _known(self) -> list[Known]:
        """The part itself, and then whatever takes the stage with it."""
        if self._entry is None:
            return []
        part = self._entry.part
        if isinstance(part, CastMember) or (part and part.kind != "step"):
            stage = self._staged(part.reveal if isinstance(part, CastMember) else part.show)
            return [one for one in (stage.latest, stage.place, *stage.people) if one]
        if part is None and self._entry.id != COUNTDOWN:
            title, pitch = self._view.title.text, self._view.pitch.text
            return [Known(MYSTERY, "scene", title, pitch)] if title or pitch else []
        return []

    def _countdown(self) -> CountdownView | None:
        """As it will stand at the open step."""
        part, countdown = self._entry.part if self._entry else None, self._view.countdown
        if not countdown.steps or not self._entry or (part.kind if part else self._entry.id) != COUNTDOWN:
            return None
        steps = countdown.steps[: countdown.steps.index(part) + 1 if part else 1]
        names = tuple(" ".join(one.title.text.split()) or f"Step {at}" for at, one in enumerate(steps, 1))
        return CountdownView(countdown.title.text or "The countdown", names, len(countdown.steps))
