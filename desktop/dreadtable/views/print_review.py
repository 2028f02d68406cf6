"""What the owner of some scans is shown of their reading, and asked about it."""

from msgspec import Struct

from dreadtable.views.evil import ASPECTS, CardEntry

# Where a published card has its discs, as fractions of its width and height. The last is Stop or Skull.
RAIL_X = 0.09
SLOTS = (0.072, 0.187, 0.303, 0.419, 0.535, 0.652)
# What may be in doubt.
PARTS = (*ASPECTS, "symbol", "keywords", "name")


class Doubt(Struct, frozen=True):
    """With `open`, there is no proposal, and the entry's value for it means nothing."""

    part: str
    why: str
    open: bool = False


class Proposal(Struct, frozen=True):
    """What one card seems to say. Copies that were scanned apart, and read alike, share a proposal."""

    ids: tuple[str, ...]
    picture: str
    entry: CardEntry
    printed: str = ""
    doubts: tuple[Doubt, ...] = ()


class Group(Struct, frozen=True):
    """Cards with one icon. `about` is “kind” for a medallion, or “symbol” for a Stop or Skull."""

    about: str
    cards: tuple[Proposal, ...]
    dark: bool = False
