"""Where everything lies on a table. Each game turns its view into one of these."""

from dataclasses import dataclass, field
from math import ceil
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QRectF

from dreadtable.ui.drawing.painting import Art
from dreadtable.views.sound import Effect
from dreadtable.views.table import Action


class Spot(Struct, frozen=True):
    """A card, the top of a pile, or a tile. Its key stays the same as it moves."""

    key: str
    rect: QRectF
    art: Art
    name: str
    pile: str = ""
    card: str | None = None
    # What hovering shows large, and its width over its height.
    large: Art | None = None
    shape: float = 1
    # How many cards the pile holds, this one included.
    depth: int = 1
    # Where it is dealt from when its key is new, after the new spots before it. Otherwise it fades in.
    comes_from: QRectF | None = None
    loose: bool = True
    flat: bool = False
    browse: bool = False
    # Where it flies when its key is gone and not in `Layout.stowed`. Failing that it returns to
    # `comes_from`, as an undo wants, and failing that it fades out.
    goes_to: QRectF | None = None
    # Its other side: it arrives showing this and turns over, and turns back when it leaves for a pile.
    back: Art | None = None
    # What shows when it is lifted off its pile, if not a card's back. Never a secret.
    under: Art | None = None
    # The shuffle animation plays when this number rises...
    shuffles: int = 0
    # ...or when the cards with these keys all leave the table, apart from any that are dealt again.
    shuffles_in: frozenset[str] = frozenset()
    # The zone that it covers, whose light it then shows itself.
    covers: str = ""


class Zone(Struct, frozen=True):
    """A place to drop on. A `slot` is always outlined; an `area` only when it is lit."""

    name: str
    rect: QRectF
    style: Literal["slot", "area", "mat"] = "area"
    title: str = ""
    hint: str = ""
    symbol: str = ""
    key: str = ""


class Caption(Struct, frozen=True):
    text: str
    rect: QRectF
    style: Literal["headline", "heading", "quiet", "small", "note"] = "heading"
    centred: bool = False


@dataclass(frozen=True)
class Moment:
    """A grim event, shown on a banner once the cards have landed. It takes no input, and fades.

    List it for as long as it is true: it plays when its key is new, and an undo cuts it short.
    """

    key: str
    title: str
    words: str = ""
    symbol: str = "skull"
    # Shown large beside the words, and its width over its height.
    art: Art | None = None
    shape: float = 1
    # Gold instead of red.
    hopeful: bool = False
    # It takes most of the table, and the next gesture sends it away.
    grand: bool = False
    # It keeps to this part of the table, where there is nothing to read.
    over: QRectF | None = field(default=None, compare=False)
    sound: Effect | None = None
    # What is read aloud after the title of a grand one.
    spoken: str = ""


@dataclass
class Layout:
    """Later spots and zones lie on top. With `free`, any card may be dropped on any zone.

    A layout says only how things are. The scene finds the movement by comparing it with the last.
    """

    spots: list[Spot] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    actions: tuple[Action, ...] = ()
    free: bool = False
    # Further actions, which a drop or a card's menu plays but a click does not.
    drops: tuple[Action, ...] = ()
    # Where cards lie that have no spot, by key: under the top of a discard, say. A card that loses its
    # spot flies there, and one that gains a spot comes from there.
    stowed: dict[str, QRectF] = field(default_factory=dict)
    moments: list[Moment] = field(default_factory=list)
    # The table is lit red.
    ominous: bool = False
    # What is heard as a card that was dealt face down shows its face, by the card's id.
    accents: dict[str, Effect] = field(default_factory=dict)

    def actions_of(self, spot: Spot) -> list[Action]:
        return [
            action
            for action in self.actions
            if action.target and (action.card == spot.card if action.card else action.origin == spot.pile)
        ]

    def drops_of(self, spot: Spot) -> list[Action]:
        return self.actions_of(spot) + [action for action in self.drops if action.card == spot.card]

    def places_for(self, held: Spot) -> list[Zone]:
        targets = {action.target for action in self.drops_of(held)}
        return [
            zone
            for zone in self.zones
            if zone.name in targets or (self.free and zone.name and zone.name != held.pile)
        ]


def row(area: QRectF, count: int, shape: float, gap: float, *, centred: bool = False) -> list[QRectF]:
    """Places for cards as tall as the area. To fit they shrink, then take two lines, and only then fan."""
    smallest = min(area.height() * shape, 8 * gap)

    def fitting(lines: int) -> float:
        across = ceil(count / lines) or 1
        return min((area.height() - gap * (lines - 1)) / lines * shape, (area.width() + gap) / across - gap)

    lines = 2 if fitting(1) < fitting(2) and (area.height() - gap) / 2 * shape >= smallest * 0.95 else 1
    across = ceil(count / lines) or 1
    width = max(fitting(lines), min(smallest, (area.height() - gap * (lines - 1)) / lines * shape))
    step = min(width + gap, max(0, area.width() - width) / max(1, across - 1))
    left = area.x() + ((area.width() - width - step * (across - 1)) / 2 if centred else 0)
    height = width / shape
    return [
        QRectF(left + step * (place % across), area.y() + (height + gap) * (place // across), width, height)
        for place in range(count)
    ]
