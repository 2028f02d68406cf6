"""Where the cards of Drawn to Evil come from and go to, when that is out of sight."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF

from dreadtable.ui.drawing.painting import Art, centred
from dreadtable.ui.table.art import CARD_SHAPE, BackArt
from dreadtable.ui.table.layout import Layout
from dreadtable.views.evil import EvilView
from dreadtable.views.sound import Effect
from dreadtable.views.table import CardView

SEALS = {"injury-pile": "might", "shock-pile": "weird"}


def card_in(area: QRectF) -> QRectF:
    return centred(area, area.height() * CARD_SHAPE, area.height())


def dealt_from(place: QRectF, back: Art | None = None) -> dict[str, Any]:
    """The fields of a spot that is dealt face down from there."""
    return {"comes_from": place, "back": back or BackArt()}


def stow(layout: Layout, cards: Sequence[CardView], place: QRectF) -> None:
    layout.stowed |= {card.id: place for card in cards}


def stow_seats(layout: Layout, view: EvilView, seated: str) -> dict[str, QRectF]:
    """The cards of those who are not in the seat are at their tiles on the rail. Returns each place."""
    tiles = {spot.key: spot.rect for spot in layout.spots}
    places = {one.seat: card_in(tiles[f"seat/{one.seat}"]) for one in view.investigators}
    for one in view.investigators:
        if one.seat != seated:
            layout.stowed[one.deck.name] = places[one.seat]
            stow(layout, (*one.tableau.cards, *one.discard.cards, *one.aside.cards), places[one.seat])
    return places


def origin(card: CardView, deck: QRectF, beyond: QRectF, harms: Sequence[QRectF]) -> dict[str, Any]:
    """Where a card comes from if it reaches a discard unseen. `harms` is in the order of SEALS."""
    kind = card.face.kind if card.face else ""
    for (pile, seal), place in zip(SEALS.items(), harms, strict=True):
        if pile == f"{kind}-pile":
            return dealt_from(place, BackArt(seal, kind.title()))
    return dealt_from(beyond if kind == "bless" else deck)


def accents(view: EvilView) -> dict[str, Effect]:
    """A Stop or a Skull is heard only in a check, where it counts."""
    faces = {card.id: card.face for card in view.check.cards if card.face} if view.check else {}
    return {key: "skull" if face.skull else "stop" for key, face in faces.items() if face.skull or face.stop}
