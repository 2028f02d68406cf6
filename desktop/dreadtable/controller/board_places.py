"""Finding room on the clue board. It works in cells, each large enough for a card and a group's border."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, filterfalse, product
from math import ceil, sqrt

from dreadtable.views.board import BoardView, Box, Point

CELL_WIDTH, CELL_HEIGHT = 280, 360
# This many columns to a row fill a wide screen.
_SHAPE = 2.5
_KINDS = ("person", "place", "clue", "handout", "theory")


class Room:
    def __init__(self, taken: Iterable[Box]) -> None:
        self._taken: set[Point] = set()
        for box in taken:
            self.take(box)

    def take(self, box: Box) -> None:
        self._taken.update(_cells(box))

    def is_free(self, box: Box) -> bool:
        return self._taken.isdisjoint(_cells(box))

    def next_place(self) -> Point:
        """The board grows from its corner, to the right and then down."""
        left = min((column for column, _ in self._taken), default=0)
        top = min((row for _, row in self._taken), default=0)
        cells = (
            (left + column, top + row)
            for columns in count(3)
            for row in range(round(columns / _SHAPE))
            for column in range(columns)
        )
        column, row = next(filterfalse(self._taken.__contains__, cells))
        return column * CELL_WIDTH, row * CELL_HEIGHT

    def shift_to_fit(self, box: Box) -> Point:
        """The shortest move, by whole cells, that takes the box clear of everything."""
        return next(
            (x, y)
            for x, y in _outwards()
            if self.is_free(Box(box.left + x, box.top + y, box.right + x, box.bottom + y))
        )


def _cells(box: Box) -> Iterator[Point]:
    columns = range((box.left + 20) // CELL_WIDTH, (box.right + 20) // CELL_WIDTH + 1)
    return product(columns, range((box.top + 60) // CELL_HEIGHT, (box.bottom + 60) // CELL_HEIGHT + 1))


def _outwards() -> Iterator[Point]:
    """Sideways before up or down, since a new row shrinks every card on a wide screen."""
    for reach in count():
        for rows in range(reach // 5 + 1):
            across, down = (reach - 5 * rows) * CELL_WIDTH, rows * CELL_HEIGHT
            yield from product((across, -across), (down, -down))


def packed(cards: Sequence[str], corner: Point) -> dict[str, Point]:
    """A group's cards, side by side."""
    columns = len(cards) if len(cards) <= 3 else ceil(sqrt(len(cards)))
    return {
        card: (corner[0] + at % columns * (CELL_WIDTH - 30), corner[1] + at // columns * (CELL_HEIGHT - 56))
        for at, card in enumerate(cards)
    }


def tidied(view: BoardView) -> dict[str, Point]:
    """The groups first, then the loose cards by kind, in rows."""
    loose = sorted((one for one in view.cards.values() if not one.group), key=lambda c: _KINDS.index(c.kind))
    width = max(3, ceil(sqrt(len(view.cards) * _SHAPE)))
    places: dict[str, Point] = {}
    taken: set[Point] = set()
    for cards in (*(group.cards for group in view.groups.values()), *((one.id,) for one in loose)):
        lefts, tops = map(set, zip(*packed(cards, (0, 0)).values(), strict=True))
        shape = list(product(range(len(lefts)), range(len(tops))))
        column, row = next(
            (column, row)
            for row in count()
            for column in range(width - len(lefts) + 1)
            if taken.isdisjoint((column + x, row + y) for x, y in shape)
        )
        taken.update((column + x, row + y) for x, y in shape)
        places |= packed(cards, (column * CELL_WIDTH, row * CELL_HEIGHT))
    return places
