"""The clue board as the table sees it. Positions are in the board's own units, which know no edge."""

from typing import NamedTuple

from msgspec import Struct

from dreadtable.views.stage import Known

CARD_WIDTH, CARD_HEIGHT = 230, 280
Point = tuple[int, int]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def card_box(at: Point) -> Box:
    return Box(*at, at[0] + CARD_WIDTH, at[1] + CARD_HEIGHT)


def group_box(cards: list[Point]) -> Box:
    """With room above for its name."""
    lefts, tops = zip(*cards, strict=True)
    return Box(min(lefts) - 16, min(tops) - 58, max(lefts) + CARD_WIDTH + 16, max(tops) + CARD_HEIGHT + 14)


class BoardCard(Struct, frozen=True):
    """Something that the table knows or, without `known`, a theory that the players have written."""

    id: str
    at: Point
    known: Known | None = None
    theory: str = ""
    note: str = ""
    group: str = ""
    new: bool = False

    @property
    def kind(self) -> str:
        return self.known.kind if self.known else "theory"

    @property
    def words(self) -> str:
        return self.known.text if self.known else self.theory

    @property
    def title(self) -> str:
        return self.known.name if self.known else "A theory"

    @property
    def name(self) -> str:
        """Short, and enough to tell it from the others."""
        if (self.known and self.known.title) or not (words := " ".join(self.words.split())):
            return self.title
        return words if len(words) <= 60 else f"{words[:59].rstrip()}…"


class Group(Struct, frozen=True):
    id: str
    name: str
    cards: tuple[str, ...]


class Thread(Struct, frozen=True):
    ends: tuple[str, str]
    label: str = ""

    def other(self, end: str) -> str:
        return self.ends[self.ends[0] == end]


class BoardView(Struct, frozen=True):
    """A group or thread is here only while its cards are."""

    cards: dict[str, BoardCard]
    groups: dict[str, Group]
    threads: tuple[Thread, ...]

    def members(self, thing: str) -> tuple[str, ...]:
        """The cards that move with a group, or a card by itself."""
        return self.groups[thing].cards if thing in self.groups else (thing,)

    def box(self, thing: str) -> Box:
        places = [self.cards[card].at for card in self.members(thing)]
        return group_box(places) if thing in self.groups else card_box(places[0])

    def name(self, thing: str) -> str:
        return (self.groups.get(thing) or self.cards[thing]).name

    def threads_of(self, card: str) -> list[Thread]:
        return [thread for thread in self.threads if card in thread.ends]
