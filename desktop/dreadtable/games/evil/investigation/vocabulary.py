"""The words in which a mystery writes its own clock, difficulty and rule."""

from typing import Annotated, Literal

from msgspec import Meta

from dreadtable.core.cards import Id, Verb, Words, Written
from dreadtable.views.sound import Ambience

# Something that an answer, a benefit or a card does for the players.
Boon = Literal[
    "hint", "hint-thing", "hint-person", "foresee", "clue", "hide", "ward", "rescue", "time", "edge", "expose"
]  # fmt: skip
MoveId = Literal[
    "puzzle-things-out", "read-a-person", "deal-with-the-unknown", "act-under-pressure", "take-control"
]  # fmt: skip
Harm = Literal["injury", "shock"]
When = Literal[
    "start", "hour", "arrive", "move", "check", "result", "pick", "clue", "help", "threat", "called",
    "losing", "lost", "saved", "plan", "confrontation", "tried", "twist",
]  # fmt: skip
# Conditions, all of which must hold.
Needs = tuple[Words, ...]
MOST = 99
Number = Annotated[int, Meta(ge=0, le=MOST)]
Modifier = Annotated[int, Meta(ge=-3, le=3)]


def by_party(numbers: tuple[int, ...], investigators: int) -> int:
    """One number stands for every size of party."""
    return numbers[max(0, min(investigators, len(numbers)) - 1)]


class Clock(Written, frozen=True):
    ticks: Annotated[int, Meta(ge=1, le=6)] = 3
    # For each hour: its name while it runs, and the figure on its bell.
    hours: tuple[Words, ...] = ()
    marks: tuple[Words, ...] = ()
    # The ticks that going on along a road takes.
    travel: Annotated[int, Meta(ge=0, le=3)] = 0
    # The hours that must strike before the confrontation can be dared. None is half of them.
    end_opens_after: Annotated[int, Meta(ge=0, le=99)] | None = None


class Wording(Written, frozen=True):
    start: Words = "Dusk"
    tick: Words = "twenty minutes"
    hour: Words = "hour"
    called: Words = "Called"
    lost: Words = "Lost"
    held: Words = "Held"
    onward: Words = "Go on to"
    # Stands for a `{reply}` that was never typed.
    reply: Words = "somebody"

    @property
    def this_hour(self) -> str:
        return {"day": "today", "night": "tonight"}.get(self.hour, f"this {self.hour}")


class Difficulty(Written, frozen=True):
    """By the number of investigators. More of them have more cards to rescue a check with."""

    candles: tuple[Annotated[int, Meta(ge=1, le=12)], ...] = (7, 6, 6, 6, 7)
    # Each time that they have found this many clues, their moves are at another −1.
    clues_to_a_penalty: tuple[Number, ...] = (6, 7, 6, 6, 4)
    head_start: tuple[Annotated[int, Meta(ge=0, le=12)], ...] = (0, 0, 0, 0, 1)
    # How many of them an omen's threat comes for.
    threatened: tuple[Annotated[int, Meta(ge=1, le=5)], ...] = (1, 1, 1, 1, 2)
    bonus: tuple[Modifier, ...] = (0,)


class Rule(Written, frozen=True):
    name: Words
    text: Words


class Tally(Written, frozen=True):
    """One of the mystery's counts."""

    id: Id
    name: Words
    start: tuple[Number, ...] = (0,)
    most: Annotated[int, Meta(ge=1, le=MOST)] = MOST


class Narrate(Verb, frozen=True, tag="tell"):
    text: Words
    title: str = ""
    picture: str = ""


class Note(Verb, frozen=True, tag="note"):
    text: Words


class Teach(Verb, frozen=True, tag="teach"):
    text: Words
    title: str = ""


class Echo(Verb, frozen=True, tag="echo"):
    text: Words


class Enquire(Verb, frozen=True, tag="ask"):
    question: Words


class Reveal(Verb, frozen=True, tag="reveal"):
    """Its text comes before a fact, which is told outright."""

    text: Words
    title: str = ""
    picture: str = ""


class Gain(Verb, frozen=True, tag="gain"):
    """Both are amounts, such as "2 salt"."""

    amount: Words
    for_every: str = ""


class Lose(Verb, frozen=True, tag="lose"):
    amount: Words
    for_every: str = ""


class Penalise(Verb, frozen=True, tag="penalty"):
    amount: Annotated[int, Meta(ge=1, le=3)]
    for_every: str = ""


class Boost(Verb, frozen=True, tag="bonus"):
    amount: Modifier


class Hurt(Verb, frozen=True, tag="harm"):
    kind: Harm


class Means(Verb, frozen=True, tag="means"):
    boon: Boon


class Better(Verb, frozen=True, tag="better"):
    pass


class Again(Verb, frozen=True, tag="again"):
    pass


class Hold(Verb, frozen=True, tag="hold"):
    pass


class Delay(Verb, frozen=True, tag="ticks"):
    count: Annotated[int, Meta(ge=1, le=6)]


class Forbid(Verb, frozen=True, tag="forbid"):
    moves: tuple[Literal[MoveId, "help"], ...]


Effect = (
    Narrate | Note | Teach | Echo | Enquire | Reveal | Gain | Lose | Penalise | Boost | Hurt | Means | Better
    | Again | Hold | Delay | Forbid
)  # fmt: skip


class Aside(Written, frozen=True):
    """One of a passage's `lines`."""

    needs: Needs
    text: Words


class Choice(Written, frozen=True):
    label: Words
    needs: Needs = ()
    spends: tuple[Words, ...] = ()
    do: tuple[Effect, ...] = ()
    # When the careful bot takes it.
    worth_it: Needs = ()


class Proposal(Written, frozen=True):
    """An offer. Its last choice is the refusal."""

    text: Words
    choices: tuple[Choice, ...]
    title: str = ""
    picture: str = ""
    lines: tuple[Aside, ...] = ()


class Trigger(Written, frozen=True):
    when: tuple[When, ...]
    needs: Needs = ()
    once: Literal["evening", "hour", "each"] | None = None
    do: tuple[Effect, ...] = ()
    offer: Proposal | None = None

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.offer.choices if self.offer else ()

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Its own, and those of every choice."""
        return (*self.do, *(one for choice in self.choices for one in choice.do))


class Change(Written, frozen=True):
    """How a place or a subject looks while its `needs` hold. What it leaves out is as first written."""

    needs: Needs
    name: str = ""
    text: str = ""
    picture: str = ""


class PlaceChange(Change, frozen=True):
    ambience: Ambience | None = None
