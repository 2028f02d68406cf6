"""An investigator's character sheet, as far as the table knows it."""

from msgspec import Struct

from dreadtable.views.evil import PastCase
from dreadtable.views.table import CardView


class OwnedCard(Struct, frozen=True):
    """All their copies of one card. Only the tableau is told apart, so nothing hints at the deck's order."""

    card: CardView
    copies: int
    ready: bool


class SheetView(Struct, frozen=True):
    seat: str
    name: str
    role: str
    picture: str
    marked: bool
    dead: bool
    checks: int
    # Each question, and its answer if that was typed.
    answers: tuple[tuple[str, str], ...]
    # In order of name.
    cards: tuple[OwnedCard, ...]
    # How many cards of their deck the table cannot name. The figures below leave those out.
    unseen: int
    injuries: int
    shocks: int
    skulls: int
    stops: int
    # In the order of ASPECTS. None while they own an unread card.
    aspects: tuple[int, ...] | None
    cases: tuple[PastCase, ...]
