"""What the table may see of Drawn to Evil, and what only the Game Master may."""

from fractions import Fraction
from typing import Literal, get_args

from msgspec import Struct

from dreadtable.views.table import Action, CardView, PileView, Prompt

GM = "gm"
COLD_OPEN = "gm/cold-open"
Aspect = Literal["reason", "weird", "passion", "soul", "might"]
ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
Tier = Literal["full", "partial", "failure"]
TIER_NAMES = {"full": "Full success", "partial": "Partial success", "failure": "Failure"}
Phase = Literal["creation", "story", "ending"]
MOST_INVESTIGATORS = 5
MOST_WITH_STANDARD_DECK = 4


def kind_name(kind: str) -> str:
    return kind.replace("-", " ").title()


class Question(Struct, frozen=True):
    """Something an investigator was asked. The answer is typed text, kept under `slot`."""

    slot: str
    text: str


class Odds(Struct, frozen=True):
    """Of one check, before card effects. `marked` is the chance of three Skulls, whatever the result."""

    failure: Fraction
    partial: Fraction
    full: Fraction
    marked: Fraction


class MoveView(Struct, frozen=True):
    card: CardView
    aspect: Aspect | None


class InvestigatorView(Struct, frozen=True):
    seat: str
    name: str
    named: bool
    role: str
    # A portrait, once they have a Role.
    card: CardView | None
    picture: str
    injuries: int
    shocks: int
    skulls: int
    marked: bool
    dead: bool
    checks: int
    longest_wait: bool
    next_check: str
    # The total of each aspect over the cards they own, less those that their creation is sure to remove.
    aspects: tuple[int, ...]
    questions: tuple[Question, ...]
    deck: PileView
    tableau: PileView
    discard: PileView
    aside: PileView


class CheckView(Struct, frozen=True):
    seat: str
    heading: str
    # The move or card that called for it.
    source: CardView
    aspect: Aspect
    cards: tuple[CardView, ...]
    ignored: tuple[str, ...]
    sum: str
    score: int
    stops: int
    skulls: int
    finished: bool
    tier: Tier
    waiting: str


class EarnedView(Struct, frozen=True):
    """Who has questions or benefits left to pick, and how many."""

    seat: str
    left: int


class EvilView(Struct, frozen=True):
    phase: Phase
    creating: bool
    progress: str
    prompt: Prompt | None
    actions: tuple[Action, ...]
    investigators: tuple[InvestigatorView, ...]
    moves: tuple[MoveView, ...]
    check: CheckView | None
    # The card whose instructions are being followed, and the cards that the prompt offers.
    in_play: CardView | None
    offered: tuple[CardView, ...]
    still_to_draft: tuple[CardView, ...]
    # For each card of the draft, what keeping it would add to each aspect.
    draft_changes: dict[str, tuple[int, ...]]
    upgrades: PileView
    supply: tuple[PileView, ...]
    box: PileView
    revealed: tuple[CardView, ...]
    result: str
    earned: EarnedView | None
    cues: tuple[str, ...]
    twist: bool
    outcome: str | None
    verdict: str
    epilogues: tuple[str, ...]


class Fact(Struct, frozen=True):
    """One thing the Game Master decides about a card, typed under `slot`."""

    key: str
    name: str
    slot: str
    text: str
    suggestions: tuple[str, ...]
    secret: bool
    reveal: Action
    revealed: bool
    conceal: Action


class CastMember(Struct, frozen=True):
    card: CardView
    kind: str
    facts: tuple[Fact, ...]
    reveal: Action
    # Whether the card itself shows. `conceal` takes back its facts with it.
    revealed: bool
    conceal: Action


class MysteryView(Struct, frozen=True):
    id: str
    title: str
    pitch: str


class GmView(Struct, frozen=True):
    cast: tuple[CastMember, ...]
    # What is left to choose from, by kind and in order of name.
    piles: dict[str, tuple[CardView, ...]]
    mysteries: tuple[MysteryView, ...]
    # The id of the one being run, if any.
    mystery: str
    # Typed under COLD_OPEN.
    cold_open: str
