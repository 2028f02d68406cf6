"""What the pilgrim may see."""

from typing import Literal

from msgspec import Struct, field

from dreadtable.views.sound import Ambience
from dreadtable.views.table import Action, CardView, Line, PileView, Prompt, counted, listed

PILGRIM = "pilgrim"
# The symbol for the end of a road that names no other.
LANDMARK = "towers"
PromptKind = Literal["path", "choose", "shed", "rescue", "manual", "continue"]
# The lists that the player may add to by name, and what one entry of each is called.
KINDS = {
    "things": "Thing",
    "drops": "Psychic drop",
    "diseases": "Disease",
    "curses": "Curse",
    "weapons": "Weapon",
    "armour": "Armour",
    "relics": "Relic",
    "provisions": "Provision",
    "companions": "Companion",
    "titles": "Title",
    "deeds": "Deed",
}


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


def tick(key: str, by: int, name: str = "") -> Action:
    """Change a count or an entry; or add to one of `KINDS`, where only a drop or a deed needs a name."""
    if key in KINDS and key not in ("drops", "deeds") and not name.strip():
        name = "Armour" if key == "armour" else f"A {KINDS[key].lower()}"
    return Action("correct", PILGRIM, "Mark the sheet", option=key, text=name, amount=by)


class SheetEntry(Struct, frozen=True):
    """Something named on the sheet. `cause` is the card that last put it there."""

    key: str
    name: str
    text: str = ""
    count: int = 1
    category: str = ""
    cause: str | None = None
    picture: str = ""
    # What can be done with it now.
    uses: tuple[Action, ...] = ()

    @property
    def in_words(self) -> str:
        name = "a" + self.name[1:] if self.name.startswith("A ") else self.name
        return f"{name} × {self.count}" if self.count > 1 else name


class Scar(Struct, frozen=True):
    """A count that dooms the pilgrim at its limit."""

    key: str
    name: str
    count: int
    limit: int
    entries: tuple[SheetEntry, ...] = ()
    cause: str | None = None

    @property
    def one_from_doom(self) -> bool:
        return self.count == self.limit - 1

    def ticked(self, by: int) -> Action:
        """A disease or curse is added without a name, and the last listed is the one taken away."""
        return tick(self.entries[-1].key if by < 0 and self.entries else self.key, by)

    @property
    def in_words(self) -> list[str]:
        if self.entries:
            return [entry.in_words for entry in self.entries]
        if self.key.endswith("-lost"):
            organs = self.key.removesuffix("-lost")
            return [f"one {organs[:-1]}" if self.one_from_doom else f"no {organs}"]
        if self.key == "wounds":
            return [counted(self.count, "wound")]
        return [f"{('a little', 'much', 'nothing but')[min(self.count, 3) - 1]} {self.name.lower()}"]


class CountView(Struct, frozen=True):
    """A count that a pack's standing rules use. It runs from 0 to `most`, and dooms nobody by itself."""

    key: str
    name: str
    text: str
    count: int
    most: int
    good: Literal["high", "low", "middle"]
    picture: str
    symbol: str

    @property
    def in_words(self) -> str:
        return f"{self.name}: {self.count} of {self.most}"

    @property
    def in_danger(self) -> bool:
        """At, or one short of, an end that is bad."""
        low, high = self.count <= 1, self.count >= self.most - 1
        return self.most > 2 and {"high": low, "low": high, "middle": low or high}[self.good]


class SheetView(Struct, frozen=True):
    scars: tuple[Scar, ...]
    coins: SheetEntry
    gains: tuple[SheetEntry, ...]
    deeds: tuple[SheetEntry, ...]
    counts: tuple[CountView, ...] = ()
    # For each use of a thing held, by its action's option: the scars and counts that it would ease.
    mended_by: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def summary(self) -> str:
        scars = [words for scar in self.scars if scar.count for words in scar.in_words]
        held = [self.coins.name] * bool(self.coins.count)
        held += [one.in_words for one in self.gains if one.category not in ("companions", "titles")]
        said = f"{listed(scars) or 'all of you, unmarked'}. You have {listed(held) or 'nothing'}."
        for category, opening in (("companions", "With you:"), ("titles", "You are called")):
            if names := [one.in_words for one in self.gains if one.category == category]:
                said += f" {opening} {listed(names)}."
        return said


class ChoiceView(Struct, frozen=True):
    """A closed choice has no action, and its note says what it needs."""

    label: str
    note: str
    action: Action | None
    # Its lasting name within its chapter.
    key: str = ""


class Chapter(Struct, frozen=True):
    """A walked card or a scene, and all that happened on it. `reverse` is a picture of its printed side."""

    card: CardView
    title: str
    lines: tuple[Line, ...]
    reverse: str = ""
    # “card”; or, for what is in no pile, “scene”, “climax” or “use”.
    kind: str = "card"
    # Its lasting name, and those of the choices taken on it.
    key: str = ""
    chosen: tuple[str, ...] = ()
    road: str = ""


class RoadView(Struct, frozen=True):
    id: str
    name: str
    destination: str
    errand: str
    picture: str
    seen: str
    content_notes: tuple[str, ...]
    landmark: str = LANDMARK


class PilgrimCard(Struct, frozen=True):
    """One of a pack's pilgrims. A `locked` one has to be earned, and `start` tells their first sheet."""

    id: str
    road: str
    name: str
    text: str
    picture: str
    seen: str
    hint: str
    locked: bool
    start: tuple[Line, ...]


def earned_in_words(pilgrims: list[PilgrimCard]) -> str:
    return f"A pilgrim is earned: you may set out as {listed([one.name for one in pilgrims], 'or')}."


class EndingView(Struct, frozen=True):
    survived: bool
    title: str
    cause: str
    paragraphs: tuple[str, ...]
    # The ending's or the doom's lasting name, within its road.
    id: str = ""
    road: str = ""
    picture: str = ""
    seen: str = ""
    # What on the sheet sprang the doom.
    because: tuple[SheetEntry, ...] = ()
    # The ids of the pilgrims that this pilgrimage earns.
    earned: tuple[str, ...] = ()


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
    # Marking the sheet is ordinary play now, and `moves` are the ways in which cards may be moved.
    by_hand: bool
    moves: tuple[Action, ...]
    # The cards are printed ones, on the player's own table.
    alone: bool
    # Every finished chapter in order, scenes too.
    story: tuple[Chapter, ...] = ()
    # With several `roads`, `road` is not known until the end.
    road: RoadView | None = None
    roads: tuple[RoadView, ...] = ()
    # Paths finished and paths to go, the present one among them.
    walked: int = 0
    left: int = 0
    arrived: bool = False
    # What is told while these paths lie on the table.
    wayside: tuple[Line, ...] = ()
    uses: tuple[Action, ...] = ()
    pilgrim: PilgrimCard | None = None
    one_life: bool = False
    day: str = ""
    # What is heard, or nothing.
    ambience: Ambience | Literal[""] = ""

    @property
    def landmark(self) -> str:
        return self.road.landmark if self.road else LANDMARK

    @property
    def fatal_card(self) -> Chapter | None:
        """The card on which doom fell, unless it fell in a scene."""
        doomed = self.ending and not self.ending.survived
        return self.story[-1] if doomed and self.story and self.story[-1].kind == "card" else None
