"""What the players may see of a mystery that runs itself. A move is named by its card's id."""

from typing import Literal

from msgspec import Struct


class MysteryOffer(Struct, frozen=True):
    """For choosing one. It spoils nothing."""

    id: str
    title: str
    pitch: str
    picture: str
    minutes: int
    content_notes: str
    # The ids of each fact's values, by the fact's id. They say how many truths it has.
    facts: dict[str, tuple[str, ...]]
    # The name of its own rule.
    rule: str


class EndingSeen(Struct, frozen=True):
    verdict: Literal["victory", "hollow", "defeat"]
    title: str
    picture: str


class PlaceView(Struct, frozen=True):
    """What is `called` will be lost when the hour strikes."""

    id: str
    name: str
    picture: str
    here: bool
    visited: bool
    called: bool
    lost: bool
    # For each clue still to be found there, the id of the question that it bears on.
    bears_on: tuple[str, ...]
    called_people: tuple[str, ...]
    # A danger there can save what is called.
    rescues: bool
    text: str
    held: bool = False
    # It is not as it was when the players were last there.
    changed: bool = False
    # On a road: it is behind them, or still to come.
    left: bool = False
    ahead: bool = False


class SubjectView(Struct, frozen=True):
    """Something that a move is dropped on. The actions' target is `subject/ID`."""

    id: str
    name: str
    kind: Literal["thing", "person", "danger"]
    picture: str
    text: str
    moves: tuple[str, ...]
    modifier: int = 0
    bears_on: tuple[str, ...] = ()
    # The picks that it has yet to answer, and those of them that are known to hold a clue.
    picks: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()
    called: bool = False
    # One of its benefits saves what is called.
    rescues: bool = False
    # It has come or changed, and no move has been made on it since.
    altered: bool = False


class AnswerView(Struct, frozen=True):
    id: str
    name: str
    text: str
    picture: str
    move: str


class QuestionView(Struct, frozen=True):
    """One part of the Plan. Its answers differ in the `doubts`, which the clues bear on."""

    id: str
    ask: str
    about: str
    doubts: tuple[str, ...]
    answers: tuple[AnswerView, ...]
    # The ids of the known clues that bear on it.
    clues: tuple[str, ...]
    chosen: str
    # None until it has been tried.
    right: bool | None


class ClueView(Struct, frozen=True):
    title: str
    where: str
    text: str
    picture: str
    found: bool


class FactView(Struct, frozen=True):
    question: str
    doubt: str
    truth: str
    clues: tuple[ClueView, ...]


class Debrief(Struct, frozen=True):
    """For each question, the right answer's id and what really happened; and every fact with its clues."""

    answers: tuple[str, ...]
    story: tuple[str, ...]
    facts: tuple[FactView, ...]


class CountView(Struct, frozen=True):
    name: str
    count: int
    # None if it has no limit.
    most: int | None
    # More of it is better.
    is_store: bool


class ChoiceView(Struct, frozen=True):
    """`option` is that of its action. It has none while it is `closed`, which says why."""

    option: str
    label: str
    gains: str
    price: str
    closed: str


class NoteView(Struct, frozen=True):
    title: str
    text: str


class WordsView(Struct, frozen=True):
    """The mystery's own words for these things."""

    hour: str = "hour"
    called: str = "Called"
    lost: str = "Lost"
    held: str = "Held"
    onward: str = "Go on to"
    this_hour: str = "this hour"


class CaseView(Struct, frozen=True):
    title: str
    phase: Literal["opening", "search", "plan", "confrontation", "twist", "over"]
    # The names of the hours' ends. A move takes one tick.
    hours: tuple[str, ...]
    hours_struck: int
    # The hour from which the Plan can be tried, if that is still to come.
    end_opens_at: str
    # How the evening stands, in a few words.
    hour: str
    ticks: int
    ticks_an_hour: int
    candles: int
    # If not, Help takes a tick, or in the confrontation a candle.
    help_is_free: bool
    places: tuple[PlaceView, ...]
    closed_places: int
    # Those of the place that the players are in.
    subjects: tuple[SubjectView, ...]
    facing: SubjectView | None
    # The id of what the latest move was made on.
    target: str
    # Nobody has acted since the latest passage was shown.
    unread: bool
    may_lead: tuple[str, ...]
    # What every move but Help is at, from how much the players know and from the mystery's rule.
    noticed: int
    exposed: tuple[str, ...]
    # The moves that the next threat will call for, once it has been foreseen.
    foreseen: tuple[str, ...]
    forewarned: bool
    warded: bool
    plan: tuple[QuestionView, ...]
    debrief: Debrief | None
    # For each hour: the figure on its bell, and its name while it runs, if the mystery gives one.
    marks: tuple[str, ...] = ()
    hour_names: tuple[str, ...] = ()
    # Those that are alight, and those that have gone out.
    most_candles: int = 0
    # How many hours must strike before the Plan can be tried.
    end_opens_after: int = 0
    # The marks may be read as the hours of a clock.
    tells_the_time: bool = True
    words: WordsView = WordsView()
    # The places are stops, in order.
    road: bool = False
    rule: NoteView | None = None
    counts: tuple[CountView, ...] = ()
    # Of the offer that is waiting for an answer. The last is the refusal.
    choices: tuple[ChoiceView, ...] = ()
    # The Evil, while a check is made against its threat or the Twist.
    attacker: SubjectView | None = None
    lesson: NoteView | None = None
    # It has teaching notes of its own.
    teaches: bool = False
    # Each seat that has lost moves, with their names.
    forbidden: tuple[tuple[str, tuple[str, ...]], ...] = ()
