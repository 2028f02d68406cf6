"""How a Drawn to Evil effect refers to other cards: by id, or by name."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from dreadtable.games.evil.cards import FULL_SET, GROUPS, Boost, Contents, Effect, as_id, every_effect
from dreadtable.packs.loading.listing import list_bundled
from dreadtable.packs.parsing.nodes import read_nodes
from dreadtable.packs.problems import PackError
from dreadtable.views.table import DRAWN_TO_EVIL


class BundledCard(NamedTuple):
    id: str
    kind: str


def reference_in(effect: Effect) -> str:
    """The group, kind or card that an effect is about, if any."""
    return effect.per if isinstance(effect, Boost) else getattr(effect, "which", "")


def references_of(contents: Contents) -> set[str]:
    """The references to single cards, as they are written."""
    instructions = (one for card in contents.cards for one in card.instructions.values())
    found = {reference_in(effect) for one in instructions for effect in every_effect(one.do)}
    return found - {"", *GROUPS, *FULL_SET}


class References:
    """What the effects of one pack can refer to."""

    def __init__(self, contents: Contents) -> None:
        self._ids = dict.fromkeys(card.id for card in contents.cards)
        self.names = {as_id(card.name) for card in contents.cards} | {*FULL_SET}
        self.has_bases = any(card.kind == "base" for card in contents.cards)

    def in_pack(self, which: str) -> bool:
        # A name may be in any case, but a group is only known in lower case.
        word = as_id(which)
        return which in GROUPS or word in self.names or (word in self._ids and word not in GROUPS)

    @cached_property
    def suggestions(self) -> list[str]:
        bases = (card.id for card in _bundled_cards().values() if card.kind == "base")
        return [*GROUPS, *FULL_SET, *bases, *self._ids]


def bundled_card(which: str) -> BundledCard | None:
    return _bundled_cards().get(as_id(which))


@cache
def _bundled_cards() -> dict[str, BundledCard]:
    """By id and by name. The packs are not checked, since checking them would lead back here."""
    found: dict[str, BundledCard] = {}
    packs = (pack.folder for pack in list_bundled() if pack.game == DRAWN_TO_EVIL)
    for file in (file for folder in packs for file in sorted(folder.glob("[!.]*.yaml"))):
        with suppress(PackError):
            lists = read_nodes(file, []).pairs
            for node in (node for key, value in lists if key.text == "cards" for node in value.items):
                keys = {key.text: value.text for key, value in node.pairs}
                card = BundledCard(keys.get("id", ""), keys.get("kind", ""))
                found[card.id] = card
                found.setdefault(as_id(keys.get("name", "")), card)
    return found


def with_old_names_as_ids(contents: Contents) -> Contents:
    """`remove: Devotion` goes on meaning the card with the id `devotion` after that card is renamed."""
    known = References(contents)
    unnamed = (which for which in references_of(contents) if as_id(which) not in known.names)
    return with_references(
        contents, {which: as_id(which) for which in unnamed if as_id(which) not in (which, *GROUPS)}
    )


def with_references(contents: Contents, changes: Mapping[str, str]) -> Contents:
    """The same cards, with each reference that is a key of `changes` replaced by its value."""

    def changed(value: Any, field: str = "") -> Any:
        if isinstance(value, Struct):
            return replace(value, **{name: changed(part, name) for name, part in asdict(value).items()})
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        return changes.get(value, value) if field in ("which", "per") else value

    return replace(contents, cards=changed(contents.cards)) if changes else contents


def bundled_ids(kind: str) -> list[str]:
    return sorted({card.id for card in _bundled_cards().values() if card.kind == kind})
