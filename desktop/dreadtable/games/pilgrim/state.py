"""A pilgrimage at one moment."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from dreadtable.core.play import TableState
from dreadtable.games.pilgrim.cards import Effect

Tally = Annotated[int, Meta(ge=0)]
Place = Literal["reject", "put-off", "walk"]
PLACES: tuple[Place, ...] = ("reject", "put-off", "walk")
ZONES = ("future", "paths", "present", "past", "box")


class Sheet(Struct, frozen=True):
    """The pilgrim's gains and losses. Diseases, curses, things and deeds are listed by id."""

    wounds: Tally = 0
    eyes_lost: Tally = 0
    hands_lost: Tally = 0
    legs_lost: Tally = 0
    diseases: tuple[str, ...] = ()
    curses: tuple[str, ...] = ()
    drops: dict[str, Tally] = field(default_factory=dict)
    coins: Tally = 0
    things: tuple[str, ...] = ()
    deeds: tuple[str, ...] = ()


class _Step(Struct, frozen=True, tag_field="step"):
    pass


class Deal(_Step, frozen=True, tag="deal"):
    pass


class ChoosePath(_Step, frozen=True, tag="choose-path"):
    pass


class Do(_Step, frozen=True, tag="do"):
    """`paid` marks the price of a choice, which is given up rather than lost."""

    effect: Effect
    paid: bool = False


class Doomed(_Step, frozen=True, tag="doomed"):
    """`limit` is the count that was reached, or empty for a card's outright doom."""

    limit: str
    epitaph: str


class WalkOn(_Step, frozen=True, tag="walk-on"):
    pass


class KeepSheet(_Step, frozen=True, tag="keep-sheet"):
    """The whole of a game without cards."""


Step = Deal | ChoosePath | Do | Doomed | WalkOn | KeepSheet


class State(TableState, frozen=True, kw_only=True):
    agenda: tuple[Step, ...] = ()
    level: str
    sheet: Sheet = field(default_factory=Sheet)
    # For each name on the sheet, the card that last added to it.
    causes: dict[str, str] = field(default_factory=dict)
    # Kinds of drop that the player has named, which keep their line on the sheet at zero.
    named_drops: tuple[str, ...] = ()
    dealt: tuple[str, ...] = ()
    placed: dict[Place, str] = field(default_factory=dict)
    last_turn: bool = False
    corrected: bool = False
    outcome: Literal["survived", "doomed"] | None = None
    doom: Doomed | None = None
