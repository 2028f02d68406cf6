"""The players' side of a story at one moment. The Game Master's side is in `preparation`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from dreadtable.core.play import TableState
from dreadtable.games.evil.cards import AfterLooking, Effect, MakeCheck
from dreadtable.games.evil.investigation.state import Case, CaseStep, Tell
from dreadtable.views.evil import Aspect, CardEntry, PastCase, Phase, Question
from dreadtable.views.sound import Ambience

SHARED_ZONES = (
    "base-pile", "role-pile", "background-pile", "trait-pile", "ability-pile", "upgrade-pile",
    "injury-pile", "shock-pile", "bless-pile", "basic-moves", "upgrade-row",
    "draft", "look", "check", "check-below", "box",
)  # fmt: skip
# `kept` holds drafted cards until step 4, `active` a card while it resolves, and `spent` what will be
# discarded when the check ends.
OWN_ZONES = ("deck", "tableau", "discard", "kept", "active", "spent")
Deck = Literal["standard", "quick"]


class Bonus(Struct, frozen=True):
    amount: int
    source: str
    help: bool = False
    # The seat of the helper, or the Game Master, if it did not come from a card.
    giver: str = ""


class Investigator(Struct, frozen=True):
    seat: str
    usual_name: str = ""
    named: bool = False
    left: bool = False
    marked_for_death: bool = False
    dead: bool = False
    gave_epilogue: bool = False
    questions: tuple[Question, ...] = ()
    checks: int = 0
    last_check: int = 0
    # These three wait for their next check.
    bonuses: tuple[Bonus, ...] = ()
    aspect: Aspect | None = None
    helpers: tuple[str, ...] = ()
    # For one who has come from earlier stories: their id in all of them, and those stories.
    veteran: str = ""
    cases: tuple[PastCase, ...] = ()
    harm_doubled: Literal["", "next", "always"] = ""


class Check(Struct, frozen=True):
    seat: str
    card: str
    aspect: Aspect
    tiers: MakeCheck
    is_help: bool = False
    helping: str | None = None
    bonuses: tuple[Bonus, ...] = ()
    ignored: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()


class Earned(Struct, frozen=True):
    seat: str
    card: str
    options: tuple[str, ...]
    left: int


class Revealed(Struct, frozen=True):
    """Facts copied from the Game Master's side, by key. The key `card` shows the name and the picture."""

    # A drawn card, or the id of one of the Game Master's own items.
    card: str
    facts: dict[str, str]
    # Then `card` is the id of a picture from disk.
    is_picture: bool = False
    kind: str = ""
    picture: str = ""
    # Its kind and stock title are still secret.
    masked: bool = False
    ambience: Ambience | None = None


class Asked(Struct, frozen=True):
    seat: str
    text: str
    answer: str = ""
    picked: bool = True


class Stage(Struct, frozen=True):
    """By the ids of things that the table knows."""

    place: str = ""
    people: tuple[str, ...] = ()
    latest: str = ""
    question: Asked | None = None
    # The scene whose ambience is heard, though a clue may have taken its place on the stage.
    heard: str = ""
    # The mystery's own, as of the last thing shown.
    usual_ambience: Ambience | None = None


class ShownCountdown(Struct, frozen=True):
    """As much of the countdown as the table has seen."""

    title: str
    reached: tuple[str, ...]
    total: Annotated[int, Meta(ge=0, le=1000)]
    hidden: bool = False


class _Step(Struct, frozen=True, tag_field="step"):
    pass


class Do(_Step, frozen=True, tag="do"):
    """An effect of `owner`'s `card`, acting on `seat`."""

    effect: Effect
    seat: str
    owner: str
    card: str | None = None
    helping: str | None = None


class Finish(_Step, frozen=True, tag="finish"):
    seat: str
    card: str


class Creation(_Step, frozen=True, tag="creation"):
    seat: str
    stage: Literal["deal", "draft", "added", "build", "name"]


class Checking(_Step, frozen=True, tag="checking"):
    pass


class Simple(_Step, frozen=True, tag="simple"):
    job: Literal["open-upgrades", "draw-on", "draw-with-care", "upgrade", "death", "epilogue"]
    seat: str = ""


class Looking(_Step, frozen=True, tag="looking"):
    seat: str
    then: AfterLooking
    card: str | None


class HelpWhom(_Step, frozen=True, tag="help-whom"):
    seat: str
    card: str


class Reading(_Step, frozen=True, tag="reading"):
    """An unread card has turned up. Once it is entered, what was being done with it goes on."""

    seat: str
    card: str
    then: Literal["added", "draw", "activate", "move", "lend"]


Step = Do | Finish | Creation | Checking | Simple | Looking | HelpWhom | Reading | Tell | CaseStep


class State(TableState, frozen=True, kw_only=True):
    agenda: tuple[Step, ...] = ()
    deck: Deck
    phase: Phase = "creation"
    investigators: dict[str, Investigator] = field(default_factory=dict)
    # The pending check, then the Help above it if there is one.
    checks: tuple[Check, ...] = ()
    # Where a card goes when it has resolved, if not to the discard.
    bound: dict[str, str] = field(default_factory=dict)
    # Whose a card is, while it lies in somebody else's check.
    lent: dict[str, str] = field(default_factory=dict)
    # For each card that has everyone checking, the scores so far.
    compared: dict[str, dict[str, int]] = field(default_factory=dict)
    earned: tuple[Earned, ...] = ()
    result: str = ""
    cues: tuple[str, ...] = ()
    fresh: tuple[str, ...] = ()
    revealed: tuple[Revealed, ...] = ()
    stage: Stage = Stage()
    countdown: ShownCountdown | None = None
    # Only in a mystery that runs itself.
    case: Case | None = None
    twist: bool = False
    outcome: Literal["victory", "defeat"] | None = None
    hollow: bool = False
    # What has been entered in play, by card and so for every copy.
    entered: dict[str, CardEntry] = field(default_factory=dict)
    # The players have printed cards: the investigators here own none.
    gm_alone: bool = False
