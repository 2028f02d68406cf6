"""Where a mystery that runs itself has got to. Only `truth` and `twist` are secret."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from dreadtable.games.evil.investigation.vocabulary import Effect, When
from dreadtable.views.sound import Ambience

Count = Annotated[int, Meta(ge=0, le=100_000)]


class Lesson(Struct, frozen=True):
    title: str
    text: str


class Occasion(Struct, frozen=True, omit_defaults=True):
    """Something that has happened, and may set off a trigger. It is `about` a place, subject or answer."""

    when: When | None = None
    about: str = ""
    move: str = ""
    tier: str = ""
    skulls: Count = 0


class Case(Struct, frozen=True, kw_only=True):
    truth: dict[str, str]
    twist: str
    phase: Literal["opening", "search", "plan", "confrontation", "twist", "over"] = "opening"
    verdict: Literal["victory", "hollow", "defeat"] = "defeat"
    here: str = ""
    open: tuple[str, ...] = ()
    visited: tuple[str, ...] = ()
    # Places and people: those that the next omen will take, those it has taken, and those got back from it.
    called: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    saved: tuple[str, ...] = ()
    # The subjects that a move has been made on.
    met: tuple[str, ...] = ()
    # Picks, as SUBJECT/PICK: those that have been answered, and those known to hold a clue.
    asked: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()
    # Facts that have been told outright.
    certain: tuple[str, ...] = ()
    ticks: Count = 0
    omens: Count = 0
    ticks_regained: Count = 0
    # Since the last omen, or since the confrontation began.
    helps: Count = 0
    powers_checked: tuple[str, ...] = ()
    # Who has led a move in this round.
    led: tuple[str, ...] = ()
    exposed: tuple[str, ...] = ()
    foreseen: bool = False
    warded: bool = False
    candles: Count = 0
    # The most that they had before any was lost or gained, so that the burnt ones can be shown.
    most_candles: Count = 0
    extra_candle: bool = False
    # The answers chosen, and how many of them have been tried.
    plan: tuple[str, ...] = ()
    tried: Count = 0
    setbacks: Count = 0
    # What the latest Basic Move was made on: a subject, an answer, "threat" or "twist".
    target: str = ""
    harm: Literal["injury", "shock"] = "injury"
    passages: Count = 0
    # A passage has just been shown, so the next must wait until somebody has acted.
    unread: bool = False
    # The slots of the investigators' answers that have been used against them.
    echoed: tuple[str, ...] = ()
    # How many investigators began.
    party: Count = 0
    counts: dict[str, Count] = field(default_factory=dict)
    # The stops of a road that are behind them, and what has been held against the latest hour.
    left: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    # The stage that each changing place and subject was last seen at, and the subjects that are new since.
    seen: dict[str, Count] = field(default_factory=dict)
    altered: tuple[str, ...] = ()
    # The triggers that may not fire again, and each seat that a trigger has singled out.
    fired: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    # By seat, the ids of the moves that they have lost.
    forbidden: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # By seat, the last question that the mystery's own rule had them answer.
    replied_to: dict[str, str] = field(default_factory=dict)
    penalty: Count = 0
    # The latest check has been taken back once.
    retried: bool = False
    # The teaching note in view, and checksums of all that have been.
    lesson: Lesson | None = None
    taught: tuple[int, ...] = ()
    # The scene that a writer's trial starts at. It is empty for a game that counts.
    trial: str = ""

    @property
    def discoveries(self) -> object:
        """Undoing a move that changed this lets the players keep what they should not know."""
        return self.asked, self.hinted, self.certain, self.tried, self.phase == "twist"


class _Step(Struct, frozen=True, tag_field="step"):
    pass


class Tell(_Step, frozen=True, tag="tell"):
    """Put a passage on the stage. With a `clue`, which is its id, it goes on the board too."""

    text: str
    title: str = ""
    picture: str = ""
    clue: str = ""
    label: str = ""
    ambience: Ambience | None = None


class CaseStep(_Step, frozen=True, tag="case"):
    job: Literal[
        "arrive", "call", "result", "pick", "omen", "take", "echo", "ask-again", "threat", "plan", "deed",
        "candle", "twist", "end", "fire", "offer", "decide", "effect", "accept", "read",
    ]  # fmt: skip
    seat: str | None = None
    about: str = ""
    count: Count = 0
    occasion: Occasion = Occasion()
    effect: Effect | None = None
