"""What the pilgrim may see."""

from msgspec import Struct

from dreadtable.views.table import Action, CardView, Line, PileView, Prompt, listed

PILGRIM = "pilgrim"


class Level(Struct, frozen=True):
    name: str
    cards: int
    difficulty: str


LEVELS = {
    "poor-worm": Level("Poor Worm", 45, "normal"),
    "damned-one": Level("Damned One", 60, "hard"),
    "son-of-bane": Level("Son of Bane", 90, "very hard"),
}


def paths_in(cards: int) -> int:
    """How many cards of a deck are walked: a turn uses two up, and the last turn up to three."""
    return max(cards // 2, min(cards, 1))


class Entry(Struct, frozen=True):
    """Something named on the sheet. `cause` is the card that last put it there."""

    key: str
    name: str
    text: str = ""
    count: int = 1
    category: str = ""
    cause: str | None = None


class Scar(Struct, frozen=True):
    """A count that dooms the pilgrim at its limit."""

    key: str
    name: str
    count: int
    limit: int
    entries: tuple[Entry, ...] = ()
    cause: str | None = None

    @property
    def one_from_doom(self) -> bool:
        return self.count == self.limit - 1


class SheetView(Struct, frozen=True):
    scars: tuple[Scar, ...]
    coins: Entry
    gains: tuple[Entry, ...]
    deeds: tuple[Entry, ...]

    @property
    def summary(self) -> str:
        scars = [
            ", ".join(entry.name for entry in scar.entries) or f"{scar.name.lower()} {scar.count}"
            for scar in self.scars
            if scar.count
        ]
        carried = listed([self.coins.name, *(entry.name for entry in self.gains)])
        return f"{'; '.join(scars) or 'not a mark'}. You have {carried}."


class ChoiceView(Struct, frozen=True):
    """A closed choice has no action, and its note says what it needs."""

    label: str
    note: str
    action: Action | None


class Chapter(Struct, frozen=True):
    """A walked card, and all that happened on it."""

    card: CardView
    title: str
    lines: tuple[Line, ...]


class EndingView(Struct, frozen=True):
    survived: bool
    title: str
    cause: str
    paragraphs: tuple[str, ...]


class PilgrimView(Struct, frozen=True):
    level: str
    seed: int
    progress: str
    prompt: Prompt | None
    actions: tuple[Action, ...]
    future: PileView
    box: PileView
    # The three pictures keep their places for the whole turn; `placed` says which have been given a fate.
    paths: tuple[CardView, ...]
    placed: dict[str, str]
    last_turn: bool
    present: Chapter | None
    choices: tuple[ChoiceView, ...]
    past: tuple[Chapter, ...]
    sheet: SheetView
    ending: EndingView | None
