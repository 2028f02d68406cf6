"""A card in play is `KEY#N`: the Nth copy of the definition kept under KEY."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

Id = Annotated[
    str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*$", description="lower-case letters, digits and hyphens")
]
Words = Annotated[str, Meta(min_length=1)]
Copies = Annotated[int, Meta(ge=1, le=99)]


class Written(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """Anything that an author writes in a pack."""


class Verb(Written, frozen=True, tag_field="verb"):
    """An effect. In a pack its tag is its first key, whose value fills its first field."""


def copies_of(key: str, copies: int) -> list[str]:
    return [f"{key}#{number}" for number in range(1, copies + 1)]


def key_of(card: str) -> str:
    return card.rpartition("#")[0]


def misplaced(zones: Mapping[str, tuple[str, ...]], every_card: Iterable[str]) -> list[str]:
    """What is wrong, unless each card is in exactly one zone."""
    found = Counter(card for pile in zones.values() for card in pile)
    expected = Counter(every_card)
    return [
        *(f"the card {card} is missing" for card in expected - found),
        *(f"there is a card too many, {card}" for card in found - expected),
    ]
