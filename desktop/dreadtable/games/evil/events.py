"""Everything that can happen in a story. `wording` puts each into words."""

from typing import Literal

from dreadtable.core.events import Event
from dreadtable.games.evil.state import Bonus, Deck
from dreadtable.views.evil import Aspect, CardEntry, Tier
from dreadtable.views.table import Line, Tone

Destination = Literal["top", "bottom", "deck", "discard", "tableau", "box"]
Verdict = Literal["victory", "hollow", "defeat"]
Obstacle = Literal[
    "nothing-to-draw", "nothing-to-look-at", "nothing-counts", "nothing-to-choose", "nothing-to-heal",
    "nothing-drawn-fits", "nothing-in-deck", "nothing-in-discard", "nothing-in-tableau", "nothing-to-remove",
    "last-stops", "not-owned", "no-ally", "no-upgrade", "no-harm-cards", "no-bless", "no-other-check",
    "nothing-to-swap",
]  # fmt: skip
Ruling = Literal[
    "harm", "bless", "draw", "score", "mark", "unmark", "call-off", "skip", "join", "leave",
    "leave-with-cards",
]  # fmt: skip


class _WithCard(Event, frozen=True):
    seat: str
    card: str


# Creating an investigator


class DeckTaken(Event, frozen=True):
    seat: str
    deck: Deck
    count: int


class CardKept(_WithCard, frozen=True):
    pass


class Answered(Event, frozen=True):
    """`answer` is empty if it was given aloud."""

    seat: str
    card: str | None
    question: str
    answer: str


class QuestionPutOff(Event, frozen=True):
    seat: str
    card: str | None
    question: str


class DeckBuilt(Event, frozen=True):
    seat: str
    count: int


class Returned(Event, frozen=True):
    """A veteran takes a seat. `cases` are titles."""

    seat: str
    cases: tuple[str, ...]
    cards: tuple[str, ...]


class Named(Event, frozen=True):
    seat: str
    name: str


class StoryBegan(Event, frozen=True):
    pass


# Checks


class CheckBegan(_WithCard, frozen=True):
    aspect: Aspect
    helping: str | None = None


class CheckWaits(Event, frozen=True):
    card: str


class Drew(_WithCard, frozen=True):
    """`value` is what the card adds to a check, if it went into one."""

    value: int | None = None
    to_tableau: bool = False


class Boosted(Event, frozen=True):
    seat: str
    bonus: Bonus
    next_check: bool


class AspectChanged(Event, frozen=True):
    seat: str
    aspect: Aspect
    next_check: bool


class CheckResolved(_WithCard, frozen=True):
    values: tuple[int, ...]
    bonuses: tuple[Bonus, ...]
    tier: Tier

    @property
    def score(self) -> int:
        return sum(self.values) + sum(bonus.amount for bonus in self.bonuses)


class Picked(_WithCard, frozen=True):
    option: str


class Marked(Event, frozen=True):
    seat: str


class UpgradeTaken(_WithCard, frozen=True):
    pass


# The effects of cards


class Activated(_WithCard, frozen=True):
    pass


class Cue(Event, frozen=True):
    """What a card says. A `rule` is about the cards, and no part of the story."""

    card: str | None
    text: str
    rule: bool = False


class OptionChosen(Event, frozen=True):
    seat: str
    label: str


class Harmed(_WithCard, frozen=True):
    pass


class Healed(_WithCard, frozen=True):
    pass


class Blessed(Event, frozen=True):
    seat: str


class Reshuffled(Event, frozen=True):
    seat: str


class CardMoved(Event, frozen=True):
    """`card` is None if it moved face down."""

    seat: str
    card: str | None
    to: Destination


class CardSentItself(Event, frozen=True):
    card: str
    to: Destination


class Ignored(_WithCard, frozen=True):
    pass


class Discarded(_WithCard, frozen=True):
    pass


class Looked(Event, frozen=True):
    seat: str
    cards: tuple[str, ...]


class PutOnTop(_WithCard, frozen=True):
    pass


class PutUnder(_WithCard, frozen=True):
    pass


class Lent(_WithCard, frozen=True):
    to: str


class Swapped(_WithCard, frozen=True):
    other: str
    other_card: str


class HarmDoubled(Event, frozen=True):
    seat: str
    always: bool


class Compared(Event, frozen=True):
    scores: dict[str, int]


class NoEffect(Event, frozen=True):
    obstacle: Obstacle
    seat: str
    card: str | None = None


class CardEntered(Event, frozen=True):
    card: str
    entry: CardEntry


class GearDiscarded(_WithCard, frozen=True):
    pass


# The Game Master


class Ruled(Event, frozen=True):
    ruling: Ruling
    seat: str = ""


class RuledMove(Event, frozen=True):
    """`card` is None if it moved face down."""

    card: str | None
    source: str
    target: str


class RuledShuffle(Event, frozen=True):
    pile: str


class Renamed(Event, frozen=True):
    seat: str
    name: str


class CheckCalled(_WithCard, frozen=True):
    pass


class FactRevealed(Event, frozen=True):
    """The table may read it only while it stays revealed. Version 1 did not record the card."""

    card: str | None
    fact: str
    text: str


class PictureShown(Event, frozen=True):
    pass


class Staged(Event, frozen=True):
    """It holds only an id, so the words go from the journal if the thing is taken back."""

    known: str
    first: bool


class LeftStage(Event, frozen=True):
    """None if the whole stage was cleared."""

    known: str | None


class Unmasked(Event, frozen=True):
    known: str


class HookShown(Event, frozen=True):
    seat: str
    question: str
    answer: str


class CountdownMoved(Event, frozen=True):
    reached: int
    total: int
    advanced: bool
    hidden: bool


class SecretCountdownMoved(Event, frozen=True):
    reached: int


class TakenBack(Event, frozen=True):
    what: Literal["fact", "card", "picture"]


class CastChanged(Event, frozen=True):
    joined: tuple[str, ...]
    left: tuple[str, ...]


# The story


class StoryLineAdded(Event, frozen=True):
    text: str


class TwistCame(Event, frozen=True):
    pass


class StoryEnded(Event, frozen=True):
    verdict: Verdict


class Died(Event, frozen=True):
    seat: str
    text: str


class EpilogueTold(Event, frozen=True):
    seat: str
    text: str


# A mystery that runs itself


class Noted(Event, frozen=True):
    text: str
    # The start of the text, as far as it is story. The rest is what the rules make of it.
    story: str = ""


class HourStruck(Event, frozen=True):
    title: str


class Lost(Event, frozen=True):
    name: str


class Planned(Event, frozen=True):
    question: str
    answer: str


class Tried(Event, frozen=True):
    answer: str
    right: bool


class RuleStated(Event, frozen=True):
    name: str
    text: str


class Decided(Event, frozen=True):
    seat: str
    choice: str


class Taught(Event, frozen=True):
    title: str
    text: str


class OldLine(Event, frozen=True):
    """From a save of version 1, which kept only words.

    `retold` is the line as a chronicle tells it, if one does. `shows` has the keys of the cards that a ruling
    moved face up.
    """

    text: str
    tone: Tone
    card: str | None = None
    retold: Line | None = None
    shows: tuple[str, ...] = ()


EvilEvent = (
    DeckTaken | CardKept | Answered | QuestionPutOff | DeckBuilt | Named | Returned | StoryBegan
    | CheckBegan | CheckWaits | Drew | Boosted | AspectChanged | CheckResolved | Picked | Marked
    | UpgradeTaken | Activated | Cue | OptionChosen | Harmed | Healed | Blessed | Reshuffled | CardMoved
    | CardSentItself | Ignored | Discarded | Looked | PutOnTop | NoEffect | CardEntered | GearDiscarded
    | Ruled | RuledMove | RuledShuffle | Renamed | CheckCalled | FactRevealed | PictureShown | TakenBack
    | Staged | LeftStage | Unmasked | HookShown | CountdownMoved | SecretCountdownMoved
    | CastChanged | StoryLineAdded | TwistCame | StoryEnded | Died | EpilogueTold | OldLine
    | Noted | HourStruck | Lost | Planned | Tried | RuleStated | Decided | Taught
    | PutUnder | Lent | Swapped | HarmDoubled | Compared
)  # fmt: skip
