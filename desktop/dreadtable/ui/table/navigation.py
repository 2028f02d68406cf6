"""Which of some rectangles lies next in a direction."""

from collections.abc import Iterable
from math import dist
from typing import TypeVar

from PySide6.QtCore import QRectF

from dreadtable.ui.table.layout import Spot, Zone

T = TypeVar("T", bound=Spot | Zone)
Direction = tuple[int, int]


def nearest(origin: QRectF, things: Iterable[T]) -> T | None:
    x, y = origin.center().x(), origin.center().y()
    return min(things, key=lambda one: dist((x, y), _centre(one.rect)), default=None)


def towards(direction: Direction, origin: QRectF, things: Iterable[T]) -> T | None:
    """The nearest that lies that way. Distance to the side counts for more than distance ahead."""
    across = bool(direction[0])
    sign = direction[0] or direction[1]
    here = origin if across else _turned(origin)

    def cost(thing: T) -> float | None:
        there = thing.rect if across else _turned(thing.rect)
        ahead = (there.center().x() - here.center().x()) * sign
        gap = there.left() - here.right() if sign > 0 else here.left() - there.right()
        aside = max(there.top() - here.bottom(), here.top() - there.bottom())
        # An overlapping rectangle counts as ahead only if it is in the same row, as in a fan of cards.
        if ahead < 1 or (gap < 0 and aside >= 0):
            return None
        in_row = aside < 0
        drift = abs(there.center().y() - here.center().y())
        return gap + drift / 4 + (0 if in_row else 4 * aside + 2 * here.width())

    costs = [(found, thing) for thing in things if (found := cost(thing)) is not None]
    return min(costs, key=lambda pair: pair[0])[1] if costs else None


def _centre(rect: QRectF) -> tuple[float, float]:
    return rect.center().x(), rect.center().y()


def _turned(rect: QRectF) -> QRectF:
    return QRectF(rect.y(), rect.x(), rect.height(), rect.width())
