"""Checking proposed cuts against the page. Boxes are in the pixels of the reduced page."""

from collections.abc import Sequence
from itertools import permutations
from math import prod

from PIL import Image, ImageChops, ImageStat

from dreadtable.packs.importing.plan import Box
from dreadtable.packs.importing.scans.ink import Ink, size_of, strongest
from dreadtable.packs.importing.scans.repetition import repeats

# In millimetres: longer than any card, and shorter than a page of them.
LONGEST_CARD = 180
# The sides of a mini card and of a tarot card, with a little to spare.
_MINI, _TAROT = (40, 55), (80, 130)
_MAX_BORDERS = 24


def area(boxes: Sequence[Box]) -> float:
    return sum(prod(size_of(box)) for box in boxes)


def could_be_a_card(ink: Ink, box: Box) -> bool:
    short, long = sorted(size_of(box))
    return short >= ink.least and long <= 2.1 * short and (long <= LONGEST_CARD * ink.mm or not ink.printed)


def is_card_shaped(size: Sequence[float]) -> bool:
    """Upright, and between a tarot card and a poker card with bleed."""
    return 0.55 < size[0] / size[1] < 0.8


def is_card_sized(millimetres: Sequence[float]) -> bool:
    return all(a <= length <= b for a, length, b in zip(_MINI, sorted(millimetres), _TAROT, strict=True))


def is_poker_sized(millimetres: Sequence[float]) -> bool:
    return all(abs(a - b) < 2 for a, b in zip(sorted(millimetres), (63, 88), strict=True))


def could_hold_several(millimetres: Sequence[float]) -> bool:
    return any(length > most for length, most in zip(sorted(millimetres), _TAROT, strict=True))


def holds_several(ink: Ink, box: Box) -> bool:
    """Whether the cell is itself a grid of faces, as when every other seam is missed."""
    width, height = size_of(box)
    least = _MINI[0] * ink.mm if ink.printed else max(ink.least, 70)
    if min(width, height) < 2 * least:
        return False
    across, down = repeats(ink.image.crop(box), least)
    return any(is_card_shaped((width / x, height / y)) for x in across for y in down)


def cuts_through_print(ink: Ink, cells: Sequence[Box]) -> bool:
    """Whether a picture or writing runs on from cell to cell, as on a board or a page of rules."""
    filled = [cell for cell in cells if not ink.is_empty(cell)]
    borders = [
        (one, other, axis)
        for one, other in permutations(filled, 2)
        for axis in (0, 1)
        if -ink.mm < other[axis] - one[axis + 2] < 12 * ink.mm
        and abs(other[1 - axis] - one[1 - axis]) < ink.mm
    ]
    borders = borders[:: len(borders) // _MAX_BORDERS + 1]
    verdicts = [_runs_on(ink, *border) for border in borders]
    return verdicts.count(True) > max(verdicts.count(False), len(borders) / 4)


def _runs_on(ink: Ink, one: Box, other: Box, axis: int) -> bool | None:
    """None if the cut is blank. A band across every card runs on too, but looks the same on each."""
    inset = max(2.0, 0.6 * ink.mm)

    def strip(box: Box, at: float) -> Image.Image:
        corner = 0.12 * min(size_of(box))
        if axis:
            part = ink.image.crop((box[0] + corner, at - 1, box[2] - corner, at + 1))
        else:
            part = ink.image.crop((at - 1, box[1] + corner, at + 1, box[3] - corner))
        return part.resize((24, 1) if axis else (1, 24), Image.Resampling.BOX)

    def gap(a: Image.Image, b: Image.Image) -> float:
        return ImageStat.Stat(strongest(ImageChops.difference(a, b))).mean[0]

    middle = (one[axis + 2] + other[axis]) / 2
    before, after = strip(one, middle - inset), strip(one, middle + inset)
    if min(max(ImageStat.Stat(side).stddev) for side in (before, after)) < 4:
        return None
    edges = [
        strip(box, at) for box in (one, other) for at in (box[axis] + 2 * inset, box[axis + 2] - 2 * inset)
    ]
    within, between = max(gap(*edges[:2]), gap(*edges[2:])), max(gap(*edges[::2]), gap(*edges[1::2]))
    return min(within, between) > 3 * gap(before, after) + 6
