"""Which of a spreadsheet's headings stands for which of our columns."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from dreadtable.views.evil import ASPECTS
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL

_SHARED = ("name", "kind", "copies", "text", "picture", "reverse", "id", "ambience")
COLUMNS = {
    DOOM_PILGRIM: (*_SHARED, "seen", "last"),
    DRAWN_TO_EVIL: (
        *_SHARED, *ASPECTS, "stop", "skull", "added", "drawn", "activate", "aspect", "full-at", "partial-at",
        "flavour", "scanned", "motivation", "impulse", "twist", "examples", "names", "weaknesses",
    ),
}  # fmt: skip
OTHER_NAMES = {
    "name": ("title", "card name"),
    "kind": ("type", "card type"),
    "copies": ("count", "quantity", "qty"),
    "text": ("card text", "rules", "scene"),
    "picture": ("image", "front", "art"),
    "reverse": ("back",),
    "aspect": ("check",),
    "full-at": ("full", "full success"),
    "partial-at": ("partial", "partial success"),
    "flavour": ("flavor", "flavour text", "flavor text"),
}
# Parts of other people's headings. These are only ever suggested.
_LIKELY = {
    "name": ("name", "title"),
    "text": ("text", "descr", "effect", "rule", "body"),
    "copies": ("copies", "amount", "quantity"),
    "picture": ("image", "picture"),
}


def bare(text: str) -> str:
    """Only the letters and digits, in lower case."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


# People keep notes of their own under these, so such a column is ours only if its cells are.
AMBIENCE_HEADINGS = ("ambience", "ambiance")
OWN = {bare(name): name for names in COLUMNS.values() for name in names if name != "ambience"}
KNOWN = OWN | {bare(other): name for name, others in OTHER_NAMES.items() for other in others}


def heading_key(heading: str) -> str:
    """A heading may be only a sign, such as #."""
    return bare(heading) or heading.strip()


def likely_column(heading: str) -> str:
    word = bare(heading)
    return next((name for name, parts in _LIKELY.items() if any(part in word for part in parts)), "")


@dataclass(frozen=True)
class SheetOptions:
    """The user's choices. Whatever is left out is read from the headings."""

    # Our column for a heading, or for a column's letter. An empty one leaves it out.
    columns: Mapping[str, str] = field(default_factory=dict)
    # Drawn to Evil: the kind of every card whose row gives none.
    kind: str = ""
    # False if the first row is a card.
    headed: bool = True

    @cached_property
    def chosen(self) -> dict[str, str]:
        return {heading_key(heading): column for heading, column in self.columns.items()}

    def count(self, cells: Sequence[str]) -> int:
        """How many different headings this row holds, of ours and the chosen ones."""
        keys = (heading_key(cell[:200]) for cell in cells[:200])
        return len({key if key in self.chosen else KNOWN.get(key) for key in keys} - {None})


@dataclass(frozen=True)
class Heading:
    """A column that holds something, for the user to map. `column` is ours, or empty if it is left out."""

    title: str
    examples: tuple[str, ...]
    column: str
