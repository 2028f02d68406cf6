"""Several Doom Pilgrim packs as one.

A pack with no road adds to the others, and an id that it shares with one means the same entry.
Packs with roads are worlds apart: they share only drops and diseases of the same id and name.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from dreadtable.core.cards import Written
from dreadtable.core.files import claim
from dreadtable.games.pilgrim.cards import (
    CONDITION_FIELDS,
    SHEET_LISTS,
    Contents,
    Feat,
    Mixed,
    Named,
    Pilgrim,
    epitaphs_of,
)
from dreadtable.games.pilgrim.conditions import ALL_COINS, Term, terms
from dreadtable.packs.loading.listing import HEADER
from dreadtable.packs.problems import PackError, Problem

_SHARED = ("drops", "diseases")


def one_world(parts: Sequence[Contents], folders: Sequence[Path]) -> Mixed:
    """Raises PackError."""
    lists: dict[str, list[tuple[int, Any]]] = {name: [] for name in Contents.__struct_fields__}
    del lists["epitaphs"]
    homes: dict[str, tuple[str, int]] = {}
    clashes = []
    parts = _apart(parts)
    for pack, part in enumerate(parts):
        for name, items in lists.items():
            for item in getattr(part, name):
                if name not in SHEET_LISTS or item.id not in homes:
                    items.append((pack, item))
                if name in SHEET_LISTS and (home := homes.setdefault(item.id, (name, pack)))[0] != name:
                    message = (
                        f"“{item.id}” is among the {name} here, but the {home[0]} of {folders[home[1]]}."
                    )
                    clashes.append(
                        Problem(str(folders[pack] / HEADER), 1, message, "Change its id in one pack.")
                    )
    if clashes:
        raise PackError(clashes)
    # An ending with no conditions must not hide the next pack's endings.
    lists["endings"].sort(key=lambda owned: not owned[1].when)
    words: dict[tuple[object, object], tuple[int, Any]] = {}
    for pack, word in lists["afterwords"]:
        words.setdefault((word, parts[pack].roads), (pack, word))
    lists["afterwords"] = [*words.values()]
    fields: dict[str, Any] = {name: tuple(item for _, item in items) for name, items in lists.items()}
    return Mixed(
        **fields,
        epitaphs={limit: text for part in reversed(parts) for limit, text in part.epitaphs.items()},
        road_epitaphs={road.id: epitaphs_of(part) for part in parts for road in part.roads},
        owners={name: tuple(pack for pack, _ in items) for name, items in lists.items()},
    )


def _apart(parts: Sequence[Contents]) -> list[Contents]:
    """Each road after the first is given new ids for those that an earlier road has used."""
    taken = {one.id for part in parts for name in (*SHEET_LISTS, "pilgrims") for one in getattr(part, name)}
    earlier: dict[str, tuple[str, str]] = {}
    pilgrims: set[str] = set()
    roads: list[str] = []
    apart = []
    for part in parts:
        # A copy of a pack, or the same one twice, is more of the same road.
        if part.roads and part.roads[0].id in roads:
            part = replace(part, roads=(), climax=(), pilgrims=(), endings=(), afterwords=())
            part = replace(part, rules=tuple(rule for rule in part.rules if rule.every), remarks=())
        own = {one.id: (name, one.name) for name in SHEET_LISTS for one in getattr(part, name)}
        if part.roads:
            road = part.roads[0].id
            if roads:
                ids = {
                    old: claim(f"{road}-{old}", taken)
                    for old, entry in own.items()
                    if old in earlier and not (entry[0] in _SHARED and entry == earlier[old])
                }
                people = {
                    one.id: claim(f"{road}-{one.id}", taken) for one in part.pilgrims if one.id in pilgrims
                }
                part = _Renaming(road, ids, people).of(part)
            roads.append(road)
            earlier = own | earlier
            pilgrims |= {one.id for one in part.pilgrims}
        apart.append(part)
    return apart


class _Renaming:
    def __init__(self, road: str, ids: dict[str, str], pilgrims: dict[str, str]) -> None:
        self.road, self.ids, self.pilgrims = road, ids, pilgrims

    def of(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self.of, value))
        if not isinstance(value, Written):
            return value
        fields: dict[str, Any] = {}
        for name, old in asdict(value).items():
            if name in CONDITION_FIELDS:
                fields[name] = tuple(map(self._condition, old))
            elif name == "id" and isinstance(value, Pilgrim):
                fields[name] = self.pilgrims.get(old, old)
            elif (
                name in ("which", "who")
                or (name == "id" and isinstance(value, Named))
                or (name == "doom" and isinstance(value, Feat))
            ):
                fields[name] = self.ids.get(old, old)
            else:
                fields[name] = self.of(old)
        return type(value)(**fields)

    def _condition(self, condition: str) -> str:
        if condition.split() == ALL_COINS.split():
            return condition
        return " or ".join(self._term(term).written for term in terms(condition))

    def _term(self, term: Term) -> Term:
        names = self.pilgrims if term.fact == "as" else self.ids
        # As `Decks.scoped` writes them.
        name = (
            f"{self.road}--{term.name}" if term.fact in ("walked", "met") else names.get(term.name, term.name)
        )
        return Term(name, term.count, term.under, term.fact, self.ids.get(term.after, term.after))
