"""What both games tell an audience: cards, piles, prompts, actions and journal lines."""

from typing import Final, Literal

from msgspec import Struct

DOOM_PILGRIM: Final = "doom-pilgrim"
DRAWN_TO_EVIL: Final = "drawn-to-evil"
GAME_TITLES = {DRAWN_TO_EVIL: "Drawn to Evil", DOOM_PILGRIM: "Doom Pilgrim"}

Tone = Literal["plain", "title", "story", "choice", "quill", "result", "dire", "ruling"]
Sense = Literal["", "gain", "loss"]


class Action(Struct, frozen=True):
    """Something a person can do. `kind`, `actor`, `card` and `option` tell it from every other."""

    kind: str
    actor: str
    label: str = ""
    card: str | None = None
    option: str = ""
    note: str = ""
    # Dropping `card`, or the top card of `origin`, on `target` plays the action.
    origin: str = ""
    target: str = ""
    # An action with a slot takes typed text, which is kept under that name outside the history.
    slot: str = ""
    text: str = ""
    amount: int = 0

    def same_as(self, other: "Action") -> bool:
        mine = (self.kind, self.actor, self.card, self.option)
        return mine == (other.kind, other.actor, other.card, other.option)


class Prompt(Struct, frozen=True):
    """Who must answer what."""

    kind: str
    actor: str
    who: str
    text: str
    card: str | None = None

    def __str__(self) -> str:
        return f"{self.who}: {self.text}"


class Line(Struct, frozen=True):
    """An event in words. `card` is the card it tells of, and `about` the sheet entry it changes."""

    text: str
    tone: Tone = "plain"
    card: str | None = None
    about: str = ""
    # Whether a quill line is for the better or the worse.
    sense: Sense = ""


class StoryEntry(Struct, frozen=True):
    """A line of the journal, and how the story tells it. Bookkeeping is not told."""

    line: Line
    told: Line | None


class Passage(Struct, frozen=True):
    """A paragraph on a card, with its keyword if it has one."""

    keyword: str
    text: str


class Face(Struct, frozen=True):
    name: str
    kind: str
    passages: tuple[Passage, ...] = ()
    values: tuple[tuple[str, int], ...] = ()
    stop: bool = False
    skull: bool = False
    flavour: str = ""
    # The card's picture is its whole printed face.
    scanned: bool = False
    # Its values and symbols are not known.
    unread: bool = False


class CardView(Struct, frozen=True):
    """A card that shows its picture, and with `face` the rest of itself. A back has no view at all."""

    id: str
    picture: str
    seen: str = ""
    face: Face | None = None

    @property
    def spoken(self) -> str:
        return self.face.name if self.face else self.seen or "A picture"


class PileView(Struct, frozen=True):
    """`cards` lists those that show, top first. A face-down pile is only a count."""

    name: str
    title: str
    count: int
    cards: tuple[CardView, ...] = ()
    shuffles: int = 0


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def term(number: int) -> str:
    """As it is written in a sum."""
    return signed(number) if number else "+0"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: list[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
