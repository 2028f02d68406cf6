"""What the table may see of Drawn to Evil."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, json
from msgspec.structs import replace

from dreadtable.views.case import CaseView
from dreadtable.views.sound import Ambience
from dreadtable.views.stage import Known, StageView
from dreadtable.views.table import Action, CardView, PileView, Prompt

VERDICT_NAMES = {"victory": "Victory", "hollow": "Hollow victory", "defeat": "Defeat"}
GM = "gm"
# A check ends at so many Stops, and so many Skulls in one mark for death.
STOPS, SKULLS = 2, 3
Aspect = Literal["reason", "weird", "passion", "soul", "might"]
ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
Tier = Literal["full", "partial", "failure"]
TIER_NAMES = {"full": "Full success", "partial": "Partial success", "failure": "Failure"}
PromptKind = Literal[
    "draft", "name", "answer", "draw", "accept", "aspect", "target", "choose", "choose-card", "look", "harm",
    "upgrade", "manual", "read", "death", "epilogue",
]  # fmt: skip
MysteryPromptKind = Literal["passage", "pick", "threat", "plan", "deed", "candle", "offer"]
Phase = Literal["creation", "story", "ending"]
MAX_INVESTIGATORS = 5
MAX_WITH_STANDARD_DECK = 4
Kind = Literal[
    "base", "role", "background", "trait", "ability", "injury", "shock", "bless",
    "evil", "minion", "bystander", "location", "basic-move", "unsorted",
]  # fmt: skip
GM_KINDS: tuple[Kind, ...] = ("evil", "minion", "bystander", "location")
Value = Annotated[int, Meta(ge=-2, le=2)]
Amount = Annotated[int, Meta(ge=-20, le=20)]
# What using a card checks: nothing, an aspect, the player's choice of one, or that as Help.
Checked = Literal["", "reason", "weird", "passion", "soul", "might", "any", "help"]


def kind_name(kind: str) -> str:
    return kind.replace("-", " ").title()


class CardEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """What is printed on a card, as far as the rules need it. `values` is in the order of ASPECTS."""

    name: str
    kind: Kind
    copies: Annotated[int, Meta(ge=1, le=99)] = 1
    values: tuple[Value, Value, Value, Value, Value] = (0, 0, 0, 0, 0)
    stop: bool = False
    skull: bool = False
    added: bool = False
    drawn: bool = False
    activate: bool = False
    checks: Checked = ""
    full_at: Amount = 2
    partial_at: Amount = 0
    # Nobody has read the card, and the rest is only what its kind usually has.
    unread: bool = False

    @property
    def in_a_deck(self) -> bool:
        return self.kind not in (*GM_KINDS, "basic-move")

    @property
    def usable(self) -> bool:
        """Whether it can be played from a tableau, or as a move."""
        return self.kind in ("role", "basic-move") or (self.kind == "ability" and not any(self.values))

    @property
    def tidied(self) -> "CardEntry":
        """Without what a card of its kind and values cannot have."""
        entry = self
        if not self.in_a_deck:
            entry = replace(entry, values=(0, 0, 0, 0, 0), stop=False, skull=False, added=False, drawn=False)
        return entry if entry.usable else replace(entry, activate=False, checks="", full_at=2, partial_at=0)

    @property
    def oddly_blank(self) -> bool:
        """Whether it is untouched, though every card of its kind has something to enter."""
        blank = self.checks == "any" if self.kind == "basic-move" else not any(self.values)
        return self.unread and blank and self.kind in ("base", "background", "trait", "basic-move")

    @property
    def wanting(self) -> bool:
        """Whether something is still to be entered. The Game Master's cards need only their kind."""
        return self.kind == "unsorted" or (self.unread and self.kind not in GM_KINDS)


class EntryView(Struct, frozen=True):
    """A card to be entered. `written` names the flags that stand for text or effects, which are kept."""

    card: CardView
    entry: CardEntry
    written: tuple[str, ...] = ()
    reverse: str = ""


def entering(action: Action, entry: CardEntry) -> Action:
    """An action of the kind `read` or `correct`, carrying what was entered."""
    return replace(action, label=f"Enter {entry.name}", text=json.encode(entry).decode())


class PastCase(Struct, frozen=True):
    """A story that an investigator lived through."""

    title: str
    verdict: Literal["victory", "hollow", "defeat"]
    epilogue: str = ""

    @property
    def ended(self) -> str:
        return VERDICT_NAMES[self.verdict]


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
    # For each move in this aspect that sets its own thresholds, by card.
    by_move: tuple[tuple[str, "Odds"], ...] = ()


class MoveView(Struct, frozen=True):
    card: CardView
    aspect: Aspect | None
    # The total of that aspect for whoever is in the seat, if it is known.
    strength: int | None = None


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
    # How many of their cards have unknown values, which leaves `aspects` and the odds unknown too.
    unread: int = 0

    @property
    def die(self) -> Action:
        """For one who is marked, whenever the table chooses."""
        return Action("die", GM, f"{self.name} meets their end", option=self.seat)

    @property
    def short_name(self) -> str:
        return self.name if self.name == f"Investigator {self.seat}" else self.name.split()[0][:14]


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
    # At two Skulls, the ready cards that might ward off the third.
    could_help: tuple[CardView, ...] = ()


class EarnedView(Struct, frozen=True):
    """Who has questions or benefits left to pick, and how many."""

    seat: str
    left: int
    # The move or card that earned them.
    source: str = ""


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
    # All that has been put forward, in the order first revealed.
    known: tuple[Known, ...]
    stage: StageView
    result: str
    earned: EarnedView | None
    cues: tuple[str, ...]
    twist: bool
    outcome: str | None
    verdict: str
    epilogues: tuple[str, ...]
    # The card whose values the prompt wants.
    reading: EntryView | None = None
    # What may be done for a card that is followed by hand.
    by_hand: tuple[Action, ...] = ()
    # Whether the prompt is about print that only a person can read.
    needs_reading: bool = False
    # The players have printed cards, and only the Game Master's screen is here.
    gm_alone: bool = False
    # When `moves` is one page of many: which, and of how many.
    move_page: tuple[int, int] | None = None
    # Only in a mystery that runs itself.
    case: CaseView | None = None
    # What is heard, or nothing.
    ambience: Ambience | Literal[""] = ""

    @property
    def revealed(self) -> tuple[CardView, ...]:
        """The people, places, clues and handouts, as cards."""
        return tuple(one.card for one in self.known if one.kind != "scene")
