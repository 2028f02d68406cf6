"""A mystery as its writer sees it: where each clue is, and what can be tried. It spoils everything."""

from msgspec import Struct


class MapSubject(Struct, frozen=True):
    name: str
    move: str
    # What it opens, and when it is there.
    notes: tuple[str, ...]


class MapPlace(Struct, frozen=True):
    name: str
    # The scene that starts a trial there.
    scene: str
    # How it is reached, and when the Evil calls it.
    notes: tuple[str, ...]
    subjects: tuple[MapSubject, ...]
    # The places that it leads to, by their order.
    leads_to: tuple[int, ...]


class MapClue(Struct, frozen=True):
    place: int
    subject: str
    move: str
    pick: str
    title: str
    # The values that it has no version for.
    unwritten: tuple[str, ...]

    @property
    def fault(self) -> str:
        return f"No version for {', '.join(self.unwritten)}" if self.unwritten else ""


class MapFact(Struct, frozen=True):
    id: str
    ask: str
    question: str
    values: dict[str, str]
    clues: tuple[MapClue, ...]
    tally: str
    short: bool


class MysteryMap(Struct, frozen=True):
    id: str
    title: str
    shape: str
    places: tuple[MapPlace, ...]
    facts: tuple[MapFact, ...]
    # What each is called, by the name that starts a trial there.
    scenes: dict[str, str]
