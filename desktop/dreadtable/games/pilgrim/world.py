"""The names on the sheet: what each counts, and the conditions that cards make of them."""

import re
from dataclasses import dataclass

from dreadtable.core.cards import copies_of, key_of
from dreadtable.games.pilgrim.cards import CATEGORIES, SHEET_LISTS, Contents, Encounter, Named, Thing
from dreadtable.games.pilgrim.state import Sheet

LIMITS = {"wounds": 5, "eyes-lost": 2, "hands-lost": 2, "legs-lost": 2, "diseases": 3, "curses": 3}
DROP_LIMIT = 3
NUMBERS = ("wounds", "eyes-lost", "hands-lost", "legs-lost", "coins")
BUILT_IN = (*LIMITS, "coins", *CATEGORIES)
_ONE_OF = {
    "wounds": "a wound",
    "eyes-lost": "a lost eye",
    "hands-lost": "a lost hand",
    "legs-lost": "a lost leg",
    "diseases": "a disease",
    "curses": "a curse",
    "coins": "1 coin",
    "weapons": "a weapon",
    "relics": "a relic",
    "companions": "a companion",
    "titles": "a title",
}
_MANY = {"eyes-lost": "lost eyes", "hands-lost": "lost hands", "legs-lost": "lost legs"}
_TERM = re.compile(r"(?:(no) |(under )?(\d{1,4}) )?([a-z0-9-]+)")


@dataclass(frozen=True)
class Term:
    """At least `count` of `name`, or with `under`, fewer."""

    name: str
    count: int
    under: bool


def terms(condition: str) -> list[Term]:
    """The alternatives in a condition. Raises ValueError if it cannot be read."""
    found = []
    for words in " ".join(condition.split()).split(" or "):
        match = _TERM.fullmatch(words)
        if match is None:
            raise ValueError(f"“{words}” is not a condition")
        none, under, count, name = match.groups()
        found.append(Term("coins" if name == "coin" else name, int(count or 1), bool(none or under)))
    return found


class World:
    """A game's cards and entries, ready to look up."""

    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        # Numbered, because an id would give away the title of a card that has not been walked.
        self.cards = {f"path-{number}": card for number, card in enumerate(contents.cards, 1)}
        self.things = {thing.id: thing for thing in contents.things}
        self.drops = {drop.id: drop for drop in contents.drops}
        self.entries: dict[str, Named] = {}
        self._lists: dict[str, str] = {}
        for name in SHEET_LISTS:
            for entry in getattr(contents, name):
                self.entries[entry.id] = entry
                self._lists[entry.id] = name
        self.hardening = {curse.id for curse in contents.curses if curse.closes_gentle}

    def every_card(self) -> list[str]:
        return [card for key, written in self.cards.items() for card in copies_of(key, written.copies)]

    def encounter(self, card: str) -> Encounter:
        return self.cards[key_of(card)]

    def list_of(self, name: str) -> str:
        """Which list of the sheet an entry belongs in. A made-up entry is `LIST:name`."""
        prefix = name.partition(":")[0] if ":" in name else ""
        return self._lists.get(name) or ("things" if prefix in CATEGORIES else prefix)

    def category(self, thing: str) -> str:
        return self.things[thing].category if thing in self.things else thing.partition(":")[0]

    def held(self, sheet: Sheet) -> list[Thing]:
        return [self.things[thing] for thing in dict.fromkeys(sheet.things) if thing in self.things]

    def count(self, sheet: Sheet, name: str) -> int:
        if name in NUMBERS:
            return int(getattr(sheet, name.replace("-", "_")))
        if name in ("diseases", "curses"):
            return len(getattr(sheet, name))
        if name in CATEGORIES:
            return sum(self.category(thing) == name for thing in sheet.things)
        return sheet.drops.get(name) or (sheet.things + sheet.diseases + sheet.curses + sheet.deeds).count(
            name
        )

    def limits(self, sheet: Sheet, named_drops: tuple[str, ...] = ()) -> dict[str, int]:
        return LIMITS | dict.fromkeys([*self.drops, *named_drops, *sorted(sheet.drops)], DROP_LIMIT)

    def meets(self, sheet: Sheet, term: Term) -> bool:
        return (self.count(sheet, term.name) >= term.count) != term.under

    def holds(self, sheet: Sheet, conditions: tuple[str, ...]) -> bool:
        return all(any(self.meets(sheet, term) for term in terms(condition)) for condition in conditions)

    def name(self, name: str) -> str:
        if name in self.entries:
            return self.entries[name].name
        return name.partition(":")[2] or name.replace("-", " ").capitalize()

    def describe(self, condition: str) -> str:
        """Words that can follow “needs”."""
        # A deed is worded as a clause, so it goes last, or the next alternative would read as part of it.
        ordered = sorted(terms(condition), key=lambda term: self.list_of(term.name) == "deeds")
        return " or ".join(map(self.describe_term, ordered))

    def describe_term(self, term: Term) -> str:
        name, held, count = self.name(term.name), self.list_of(term.name), term.count
        if held == "deeds":
            return f"a past without “{name}”" if term.under else f"a past in which {self.clause(term.name)}"
        if term.name in BUILT_IN:
            name = _MANY.get(term.name, term.name)
        if count == 1 and term.under:
            return f"no {name}"
        if count == 1:
            titled = held == "things" and self.category(term.name) == "titles"
            kind = "the title " if titled else "the curse " if held == "curses" else ""
            return _ONE_OF.get(term.name, kind + name)
        if held == "drops":
            return f"{name} below {count}" if term.under else f"{name} at {count} or more"
        name = f"× {name}" if held else "pieces of armour" if name == "armour" else name
        return f"{'fewer than ' if term.under else ''}{count} {name}"

    def clause(self, deed: str) -> str:
        """A deed as part of a sentence. Any other first word may be somebody's name."""
        name = self.name(deed).removesuffix(".")
        return name[0].lower() + name[1:] if re.match(r"(Your?|The|An?)\b", name) else name
