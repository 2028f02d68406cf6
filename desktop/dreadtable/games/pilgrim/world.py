"""The names on the sheet: what each counts, and the conditions that cards make of them."""

import re
from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter

from dreadtable.core.cards import copies_of, key_of
from dreadtable.games.pilgrim.cards import (
    CATEGORIES,
    SHEET_LISTS,
    Contents,
    Encounter,
    Named,
    Scene,
    Thing,
    conditions_in,
    every_part,
)
from dreadtable.games.pilgrim.conditions import Term, terms
from dreadtable.games.pilgrim.decks import Decks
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
_NUMBER = {name: attrgetter(name.replace("-", "_")) for name in NUMBERS}
HELD_ONCE = ("titles", "companions")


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
        self.counts = {count.id: count for count in contents.counts}
        self.hidden = {deed.id for deed in contents.deeds if deed.hidden}
        self.decks = Decks(contents)
        # Packs from before there were roads may count on holding two.
        self.held_once = {
            thing.id
            for pack, thing in self.decks.items("things")
            if thing.category in HELD_ONCE and pack in self.decks.roads
        }
        # The pages that are not cards, by key. The key begins with the kind: “climax”, “scene” or “use”.
        self.scenes: dict[str, Scene] = {}
        self._packs = {key: self.decks.owner("cards", index) for index, key in enumerate(self.cards)}
        for kind, listed in (("climax", "climax"), ("scene", "rules")):
            for index, (pack, scene) in enumerate(self.decks.items(listed)):
                self.scenes[f"{kind}-{index}"], self._packs[f"{kind}-{index}"] = scene, pack
        for pack, thing in self.decks.items("things"):
            for number, use in enumerate(thing.uses, 1):
                key = f"use-{thing.id}:{number}"
                self.scenes[key] = Scene(
                    thing.id, thing.name, seen=thing.name, picture=thing.picture, do=use.do
                )
                self._packs[key] = pack
        self._pages = self.cards | {
            key: Encounter(
                one.id,
                one.name,
                one.scene,
                one.seen,
                one.picture,
                openings=one.openings,
                ambience=one.ambience,
            )
            for key, one in self.scenes.items()
        }

    @cached_property
    def asked(self) -> frozenset[str]:
        """The facts of the past that some condition asks for, and the deeds whose order matters."""
        found = set()
        for part in every_part(self.contents):
            for _, conditions in conditions_in(part):
                for term in (term for condition in conditions for term in terms(condition)):
                    if term.fact or term.after:
                        found |= {term.record} if term.fact else {term.name, term.after}
        return frozenset(found)

    def pack_of(self, card: str) -> int:
        return self._packs[key_of(card)]

    def kind_of(self, card: str) -> str:
        return "card" if key_of(card) in self.cards else card.partition("-")[0]

    def every_card(self) -> list[str]:
        return [card for key, written in self.cards.items() for card in copies_of(key, written.copies)]

    def encounter(self, card: str) -> Encounter:
        """A scene reads like a card, too."""
        return self._pages[key_of(card)]

    def list_of(self, name: str) -> str:
        """Which list of the sheet an entry belongs in. A made-up entry is `LIST:name`."""
        if name in self._lists:
            return self._lists[name]
        prefix = name.partition(":")[0] if ":" in name else ""
        return "things" if prefix in CATEGORIES else prefix

    def category(self, thing: str) -> str:
        return self.things[thing].category if thing in self.things else thing.partition(":")[0]

    def held(self, sheet: Sheet) -> list[Thing]:
        return [self.things[thing] for thing in dict.fromkeys(sheet.things) if thing in self.things]

    def count(self, sheet: Sheet, name: str) -> int:
        if name in _NUMBER:
            return int(_NUMBER[name](sheet))
        if name in self.counts:
            return sheet.counts.get(name, 0)
        if name in self.drops:
            return sheet.drops.get(name, 0)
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
        if term.fact:
            return (term.record in sheet.history) != term.under
        if term.after:
            latest = next((deed for deed in reversed(sheet.deeds) if deed in (term.name, term.after)), None)
            return (latest == term.name) != term.under
        return (self.count(sheet, term.name) >= term.count) != term.under

    def reasons(self, sheet: Sheet, conditions: Iterable[str], held: bool = True) -> tuple[str, ...]:
        """The entries on the sheet that made these conditions hold, or that made them fail."""
        found: list[str] = []
        for condition in conditions:
            if self.holds(sheet, (condition,)) != held:
                continue
            for term in terms(condition):
                if not term.fact and term.under != held and self.meets(sheet, term) == held:
                    found += self._entries_called(sheet, term.name)
        return tuple(name for name in dict.fromkeys(found) if name not in self.hidden)

    def _entries_called(self, sheet: Sheet, name: str) -> Iterable[str]:
        if name in CATEGORIES:
            return [thing for thing in sheet.things if self.category(thing) == name]
        if name in ("diseases", "curses"):
            return sheet.diseases if name == "diseases" else sheet.curses
        return [name] if name in self.entries else []

    def opening(self, sheet: Sheet, page: Encounter) -> int:
        return next((n for n, one in enumerate(page.openings, 1) if self.holds(sheet, one.when)), 0)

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
        if term.fact == "met":
            return (
                f"{'not ' * term.under}to have met {term.name.rpartition('--')[2].replace('-', ' ').title()}"
            )
        # Naming the card or the deed would give it away.
        if term.fact or term.after or term.name in self.hidden:
            return "to be another pilgrim" if term.fact == "as" else "a different past"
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
        if held in ("drops", "counts"):
            return f"{name} below {count}" if term.under else f"{name} at {count} or more"
        name = f"× {name}" if held else "pieces of armour" if name == "armour" else name
        return f"{'fewer than ' if term.under else ''}{count} {name}"

    def clause(self, deed: str) -> str:
        """A deed as part of a sentence. Any other first word may be somebody's name."""
        name = self.name(deed).removesuffix(".")
        return name[0].lower() + name[1:] if re.match(r"(Your?|The|An?)\b", name) else name
