"""Finding the line that a fold-over page is to be folded along."""

from collections.abc import Sequence
from typing import Literal

from dreadtable.packs.importing.plan import Box
from dreadtable.packs.importing.scans.ink import Ink, apart, around, size_of

# 0 parts left from right, and 1 top from bottom.
Axis = Literal[0, 1]
AXES: tuple[Axis, ...] = (0, 1)


def crease(ink: Ink, places: Sequence[Box]) -> Axis | None:
    """A line between the two halves that runs on into the margins, as no line at a cut does."""
    if len(places) < 2:
        return None
    block = around(places)
    middles = [(block[axis] + block[axis + 2]) / 2 for axis in AXES]
    reach = {axis: _reach(ink, block, axis, middles[axis]) for axis in AXES}
    axis = max(AXES, key=reach.__getitem__)
    if reach[axis] < 2 * ink.mm or any(
        box[axis] + ink.mm < middles[axis] < box[axis + 2] - ink.mm for box in places
    ):
        return None
    for way in AXES:
        near = min(size_of(places[0])) / 8
        cuts = apart((box[edge] for box in places for edge in (way, way + 2)), ink.mm)
        others = [at for at in cuts if way != axis or abs(at - middles[axis]) > near]
        others += [middles[way]] * (way != axis)
        if any(_reach(ink, block, way, at) > 0.6 * reach[axis] for at in others):
            return None
    return axis


def _reach(ink: Ink, block: Box, axis: Axis, at: float) -> float:
    """The length of thin line at this place, in whichever margin has less of it."""

    def inked(margin: tuple[float, float], across: float) -> int:
        start, end = map(round, margin)
        if end <= start:
            return 0
        low, high = across - ink.mm, across + ink.mm
        box = (start, low, end, high) if axis else (low, start, high, end)
        return sum(ink.mask.crop(box).getprojection()[1 - axis])

    margins = (0, block[1 - axis] - ink.mm), (block[3 - axis] + ink.mm, ink.image.size[1 - axis])
    return min(
        inked(margin, at) - min(inked(margin, at + step * ink.mm) for step in (-3, 3)) for margin in margins
    )
