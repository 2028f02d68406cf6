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
    counts: dict[str, Tally] = field(default_factory=dict)
    # What conditions may ask of the past, such as “met:odo”. It is never shown.
    history: tuple[str, ...] = ()


class _Step(Struct, frozen=True, tag_field="step"):
    pass


class Deal(_Step, frozen=True, tag="deal"):
    pass


class ChoosePath(_Step, frozen=True, tag="choose-path"):
    pass


class Do(_Step, frozen=True, tag="do"):
    """`paid` marks the price of a choice, which is given up rather than lost.

    `way` is the key of the choice that led here, and `because` the entries of the sheet that did.
    """

    effect: Effect
    paid: bool = False
    way: str = ""
    because: tuple[str, ...] = ()


class Doomed(_Step, frozen=True, tag="doomed"):
    """`limit` is the count that was reached, or empty for a card's outright doom."""

    limit: str
    epitaph: str
    because: tuple[str, ...] = ()


class WalkOn(_Step, frozen=True, tag="walk-on"):
    pass


class KeepSheet(_Step, frozen=True, tag="keep-sheet"):
    """The whole of a game without cards."""


class EndPath(_Step, frozen=True, tag="end-path"):
    """A card's outcome is over: it joins the history, and the rules for each path are run."""


class CheckRules(_Step, frozen=True, tag="check-rules"):
    pass


class RunRule(_Step, frozen=True, tag="run-rule"):
    number: Tally


class BeginScene(_Step, frozen=True, tag="begin-scene"):
    key: str


class EndScene(_Step, frozen=True, tag="end-scene"):
    pass


class Finish(_Step, frozen=True, tag="finish"):
    pass


Step = (
    Deal | ChoosePath | Do | Doomed | WalkOn | KeepSheet
    | EndPath | CheckRules | RunRule | BeginScene | EndScene | Finish
)  # fmt: skip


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
    # The scene being read, or the one in which doom fell, and how many there have been. None is in a pile.
    scene: str | None = None
    scenes: Tally = 0
    # The scenes that rules have called for, which wait until the card is finished.
    due: tuple[str, ...] = ()
    # The numbers of the rules whose `whenever` held when it was last tested.
    holding: tuple[int, ...] = ()
    # The climax has begun, and nothing can doom the pilgrim now.
    arrived: bool = False
    # Every card that has been dealt.
    shown: tuple[str, ...] = ()
    # The uses made of things this turn.
    used: tuple[str, ...] = ()
    # The numbers of the remarks made, and how many paths had been walked at the latest.
    said: tuple[int, ...] = ()
    said_at: Tally = 0
    # The `left` of the latest milestone, or the paths that the road began with.
    milestone: int | None = None
    pilgrim: str | None = None
    one_life: bool = False
    # The date, for a road of the day.
    day: str = ""
