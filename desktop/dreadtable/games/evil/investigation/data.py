"""What a pack says of a mystery that runs itself. In its text, `{name}` stands for an investigator."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, field

from dreadtable.core.cards import Id, Words, Written
from dreadtable.games.evil.investigation.vocabulary import (
    Aside,
    Boon,
    Change,
    Clock,
    Difficulty,
    Effect,
    Harm,
    MoveId,
    Needs,
    PlaceChange,
    Rule,
    Tally,
    Trigger,
    Wording,
)
from dreadtable.views.sound import Ambience

BLANK = re.compile(r"\{([a-z][a-z0-9-]*)\}")
Penalty = Annotated[int, Meta(ge=0, le=5)]
# A short name for each of a Basic Move's picks, in the order that its card lists them.
PICKS: dict[MoveId, tuple[str, ...]] = {
    "puzzle-things-out": ("missing", "before", "avoid", "untrue", "next"),
    "read-a-person": ("rehearsed", "covering", "offer", "forgot", "ring"),
    "deal-with-the-unknown": ("rule", "eyes", "threshold", "dead", "unseen"),
    "act-under-pressure": ("silent", "bring", "look", "snatch", "minute"),
    "take-control": ("break", "pin", "tear", "cow", "draw"),
}


class Passage(Written, frozen=True):
    text: Words
    title: str = ""
    picture: str = ""
    # Told afterwards, with one of the investigators' own answers as `{answer}`.
    echo: str = ""
    lines: tuple[Aside, ...] = ()
    ambience: Ambience | None = None


class Portrait(Written, frozen=True):
    name: Words
    text: Words
    picture: str = ""


class Setting(Portrait, frozen=True):
    ambience: Ambience | None = None


class Fact(Written, frozen=True):
    """`values` has the plain statement of each thing that it may turn out to be."""

    id: Id
    ask: Words
    values: dict[Id, Words]


class Answer(Written, frozen=True):
    """It is the right one in every truth that has all the values that it `is`."""

    id: Id
    name: Words
    text: Words
    values: tuple[Id, ...] = field(name="is")
    move: MoveId
    right: Words
    wrong: Words
    # What really happened, if it is the right one.
    story: Words
    picture: str = ""
    # Added to `right` or `wrong`.
    lines: tuple[Aside, ...] = ()


class Question(Written, frozen=True):
    """One part of the Plan. `text` is read when its turn comes in the confrontation."""

    id: Id
    ask: Words
    facts: tuple[Id, ...]
    text: Words
    answers: tuple[Answer, ...]
    about: str = ""


class Reply(Written, frozen=True):
    """What a pick earns: one `text` for every truth, or a `clue` to a fact, in a version for each value."""

    text: str = ""
    clue: str = ""
    title: str = ""
    versions: dict[Id, Words] = field(default_factory=dict)
    means: Boon | None = None
    do: tuple[Effect, ...] = ()


class Subject(Written, frozen=True):
    """A thing, a person or a danger, by the move that it takes. A person with `lost` can be called away."""

    id: Id
    name: Words
    move: MoveId
    text: Words
    failure: Words
    harm: Harm
    picks: dict[Id, Reply] = field(default_factory=dict)
    opens: str = ""
    penalty: Penalty = 0
    picture: str = ""
    called: str = ""
    lost: str = ""
    saved: str = ""
    # It is there only while these hold.
    needs: Needs = ()
    changes: tuple[Change, ...] = ()

    @property
    def can_change(self) -> bool:
        return bool(self.needs or self.changes)

    @property
    def kind(self) -> Literal["thing", "person", "danger"]:
        return (
            "thing"
            if self.move == "puzzle-things-out"
            else "person"
            if self.move == "read-a-person"
            else "danger"
        )


class Place(Written, frozen=True):
    """`lead` is told when it opens, `called` when the Evil threatens it, and `lost` when it is taken."""

    id: Id
    name: Words
    text: Words
    subjects: tuple[Subject, ...]
    open: bool = False
    lead: str = ""
    called: str = ""
    lost: str = ""
    picture: str = ""
    changes: tuple[PlaceChange, ...] = ()
    ambience: Ambience | None = None

    @property
    def can_change(self) -> bool:
        return bool(self.changes)


class Threat(Written, frozen=True):
    text: Words
    moves: tuple[MoveId, ...]
    harm: Harm
    success: Words
    failure: Words
    penalty: Penalty = 0
    # Put to whoever must meet it, in place of the usual words.
    ask: str = ""


class Omen(Written, frozen=True):
    """The end of an hour. It takes what was called at the last, and `calls` more, by kind or id."""

    title: Words
    text: Words
    calls: tuple[Words, ...] = ()
    foreshadows: tuple[Id, ...] = ()
    # Dealt outright, to everyone whom its threat does not come for.
    harm: Harm | None = None
    threat: Threat | None = None
    echo: str = ""
    picture: str = ""
    lines: tuple[Aside, ...] = ()
    ambience: Ambience | None = None


class Twist(Threat, frozen=True, kw_only=True):
    id: Id
    title: Words
    echo: str = ""
    picture: str = ""
    ambience: Ambience | None = None


class Endings(Written, frozen=True):
    victory: Passage
    hollow: Passage
    defeat: Passage


class Investigation(Written, frozen=True, dict=True):
    id: Id
    title: Words
    pitch: Words
    evil: Portrait
    opening: tuple[Passage, ...]
    facts: tuple[Fact, ...]
    plan: tuple[Question, ...]
    places: tuple[Place, ...]
    omens: tuple[Omen, ...]
    confrontation: Setting
    twists: tuple[Twist, ...]
    # Asked of each who is marked, at the end; and told of one who dies to relight the last candle.
    deaths: tuple[Words, ...]
    sacrifice: Words
    endings: Endings
    # What each pick earns from a danger that has no reply of its own to it.
    benefits: dict[Id, Reply] = field(default_factory=dict)
    # What a partial success costs, in words.
    costs: dict[MoveId, Words] = field(default_factory=dict)
    # What is called before the first hour.
    calls: tuple[Words, ...] = ()
    # One is told when a part of the Plan fails, and the next failure gets another.
    setbacks: tuple[Words, ...] = ()
    # Comes before a question that an investigator left unanswered, when the Evil asks it.
    unanswered: str = ""
    # Comes before a fact that somebody leaves behind when they are lost. `{name}` is that person.
    bequest: str = ""
    minutes: Annotated[int, Meta(ge=0, le=600)] = 0
    content_notes: str = ""
    picture: str = ""
    clock: Clock = Clock()
    words: Wording = Wording()
    difficulty: Difficulty = Difficulty()
    # Its places are stops, in order.
    road: bool = False
    rule: Rule | None = None
    counts: tuple[Tally, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    # Heard wherever no place or passage has one of its own.
    ambience: Ambience | None = None

    @cached_property
    def subjects(self) -> dict[str, Subject]:
        return {subject.id: subject for place in self.places for subject in place.subjects}

    @cached_property
    def homes(self) -> dict[str, str]:
        """The id of each subject's place."""
        return {subject.id: place.id for place in self.places for subject in place.subjects}

    @cached_property
    def changeable(self) -> tuple[Place | Subject, ...]:
        things: tuple[Place | Subject, ...] = (*self.places, *self.subjects.values())
        return tuple(one for one in things if one.can_change)

    @cached_property
    def looks(self) -> dict[tuple[int, ...], "Investigation"]:
        """A cache of this mystery at each mix of its changes."""
        return {}

    @cached_property
    def _clues(self) -> tuple["Clue", ...]:
        return tuple(
            Clue(place, subject, pick, one)
            for place in self.places
            for subject in place.subjects
            for pick, one in subject.picks.items()
            if one.clue
        )

    def named(self, key: str) -> Place | Subject | Answer | None:
        answers = (answer for question in self.plan for answer in question.answers)
        others: tuple[Place | Answer, ...] = (*self.places, *answers)
        return self.subjects.get(key) or next((one for one in others if one.id == key), None)

    def count_name(self, key: str) -> str:
        return next((one.name for one in self.counts if one.id == key), key.replace("-", " ").capitalize())

    def is_a_store(self, key: str) -> bool:
        """Whether more of it is better: so for one that the players start with, or can spend."""
        spent = (one for trigger in self.triggers for choice in trigger.choices for one in choice.spends)
        started = any(one.id == key and any(one.start) for one in self.counts)
        return key == "candles" or started or any(key in one.casefold().split() for one in spent)

    def place(self, key: str) -> Place:
        return {place.id: place for place in self.places}[key]

    def reply(self, subject: Subject, pick: str) -> Reply | None:
        return subject.picks.get(pick) or (self.benefits.get(pick) if subject.kind == "danger" else None)

    def clues(self) -> Iterator["Clue"]:
        return iter(self._clues)

    def question_of(self, fact: str) -> Question:
        return {one: question for question in self.plan for one in question.facts}[fact]


class Clue(Written, frozen=True):
    """Where a clue is. This is worked out, and not written in a pack."""

    place: Place
    subject: Subject
    pick: str
    reply: Reply

    @property
    def key(self) -> str:
        return f"{self.subject.id}/{self.pick}"

    @property
    def fact(self) -> str:
        return self.reply.clue
