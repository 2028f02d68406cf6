"""Where everything lies on a table. Each game turns its view into one of these."""

from dataclasses import dataclass, field
from typing import Literal

from PySide6.QtCore import QRectF

from dreadtable.ui.table.art import Art
from dreadtable.views.table import Action


@dataclass(frozen=True)
class Spot:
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
    depth: int = 1
    comes_from: QRectF | None = None
    loose: bool = True
    flat: bool = False
    browse: bool = False


@dataclass(frozen=True)
class Zone:
    """A place to drop on. A `slot` is always outlined; an `area` only when it is lit."""

    name: str
    rect: QRectF
    style: Literal["slot", "area", "mat"] = "area"
    title: str = ""
    hint: str = ""
    symbol: str = ""
    key: str = ""


@dataclass(frozen=True)
class Caption:
    text: str
    rect: QRectF
    style: Literal["headline", "heading", "quiet", "plain", "note"] = "heading"
    centred: bool = False


@dataclass
class Layout:
    """Later spots and zones lie on top. With `free`, any card may be dropped on any zone."""

    spots: list[Spot] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    actions: tuple[Action, ...] = ()
    free: bool = False

    def actions_of(self, spot: Spot) -> list[Action]:
        return [
            action
            for action in self.actions
            if action.target and (action.card == spot.card if action.card else action.origin == spot.pile)
        ]


def row(area: QRectF, count: int, shape: float, gap: float, *, centred: bool = False) -> list[QRectF]:
    """Places for cards as tall as the area. They shrink a little to fit, and then fan."""
    full = area.height() * shape
    width = max(full * 0.8, min(full, (area.width() - gap * (count - 1)) / max(1, count)))
    step = min(width + gap, max(0, area.width() - width) / max(1, count - 1))
    left = area.x() + ((area.width() - width - step * (count - 1)) / 2 if centred else 0)
    return [QRectF(left + step * place, area.y(), width, width / shape) for place in range(count)]
