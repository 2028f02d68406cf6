"""Telling a page's print from its paper. Boxes here are in the pixels of the reduced page."""

import re
from array import array
from collections.abc import Iterable
from functools import reduce
from itertools import pairwise
from math import inf

from PIL import Image, ImageChops, ImageOps, ImageStat

from dreadtable.packs.importing.plan import Box

_RUN = re.compile(rb"[^\0]+")
_FAINT = 14


def runs(line: bytes) -> list[tuple[int, int]]:
    return [match.span() for match in _RUN.finditer(line)]


def strongest(image: Image.Image) -> Image.Image:
    """The greatest of its channels, since two colours can be the same grey."""
    return reduce(ImageChops.lighter, image.split())


def over(image: Image.Image, level: int) -> Image.Image:
    return image.point([0] * (level + 1) + [255] * (255 - level))


def exceeds(image: Image.Image, level: int) -> bool:
    return any(strongest(image).histogram()[level + 1 :])


def profile_of(image: Image.Image, axis: int) -> list[float]:
    """The mean of each column (axis 0) or row (axis 1) of a grey picture."""
    line = image.resize((1, image.height) if axis else (image.width, 1), Image.Resampling.BOX)
    return list(array("f", line.convert("F").tobytes()))


def unlike(image: Image.Image, colour: Iterable[float]) -> Image.Image:
    plain = Image.new("RGB", image.size, tuple(map(round, colour)))
    return over(strongest(ImageChops.difference(image, plain)), _FAINT)


def is_mostly_ink(image: Image.Image) -> bool:
    return 2 * unlike(image, (255, 255, 255)).histogram()[255] > image.width * image.height


def size_of(box: Box) -> tuple[float, float]:
    return box[2] - box[0], box[3] - box[1]


def centre_of(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def holds(box: Box, point: tuple[float, float]) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def overlap(one: Box, other: Box) -> Box:
    """Its size is negative if they do not meet."""
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def mirrored(box: Box, across: float | None, down: float | None) -> Box:
    """`across` and `down` are twice the coordinate of each mirror line."""
    left, right = (box[0], box[2]) if across is None else (across - box[2], across - box[0])
    top, bottom = (box[1], box[3]) if down is None else (down - box[3], down - box[1])
    return left, top, right, bottom


def apart(edges: Iterable[float], gap: float) -> list[float]:
    """One value from each cluster."""
    return [edge for before, edge in pairwise([-inf, *sorted(edges)]) if edge - before > gap]


def in_reading_order(boxes: Iterable[Box]) -> list[Box]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box[1]):
        if not rows or box[1] > centre_of(rows[-1][0])[1]:
            rows.append([])
        rows[-1].append(box)
    return [box for row in rows for box in sorted(row)]


def _gutter_colour(image: Image.Image) -> list[int]:
    """The colour of the columns that are uniform from top to bottom, or white if there are none."""
    means = image.resize((image.width, 1), Image.Resampling.BOX)
    varied = over(strongest(ImageChops.difference(image, means.resize(image.size))), 2 * _FAINT)
    plain = [x for x, some in enumerate(varied.getprojection()[0]) if not some]
    if not 0 < len(plain) < image.width / 5:
        return [255, 255, 255]
    x = plain[len(plain) // 2]
    return ImageStat.Stat(means.crop((x, 0, x + 1, 1))).median


class Ink:
    def __init__(self, image: Image.Image, millimetre: float, printed: bool) -> None:
        """`printed` means that real sizes are known, as in a PDF. A picture is assumed to be A4's length."""
        self.image, self.mm, self.printed = image, millimetre, printed
        self.width, self.height = image.size
        self.least = (25 if printed else 14) * millimetre
        # A page's background often stops a hair short of its edge.
        sliver = round(millimetre) if printed and min(image.size) > 8 * millimetre else 0
        within = sliver, sliver, self.width - sliver, self.height - sliver
        rim = Image.new("L", image.size)
        rim.paste(255, within)
        rim.paste(0, (sliver + 2, sliver + 2, within[2] - 2, within[3] - 2))
        self.paper = ImageStat.Stat(image, rim).median
        self.mask = unlike(image, self.paper)
        if ImageStat.Stat(self.mask, rim).mean[0] <= 50:
            self.mask = ImageOps.expand(self.mask.crop(within), sliver)
        else:
            # The cards reach the edge, so the edge does not show the paper's colour.
            self.paper = [255, 255, 255] if printed else _gutter_colour(image)
            self.mask = unlike(image, self.paper)

    def pixels(self, box: Box) -> Box:
        return box[0] * self.width, box[1] * self.height, box[2] * self.width, box[3] * self.height

    def fractions(self, box: Box) -> Box:
        return box[0] / self.width, box[1] / self.height, box[2] / self.width, box[3] / self.height

    def cover(self, box: Box) -> float:
        """How much of the box is inked."""
        if min(size_of(box)) <= 0:
            return 0.0
        part = self.mask.crop(box)
        return part.histogram()[255] / max(1, part.width * part.height)

    def is_empty(self, box: Box) -> bool:
        # Rules and marks stray a little way into an empty cell.
        return self.cover(grown(box, -0.09 * min(size_of(box)))) < 0.0005

    def edges(self, box: Box, inset: float, depth: float) -> list[float]:
        """How much of each edge's length is inked, leaving out the corners, which may be round."""
        left, top, right, bottom = grown(box, -inset)
        corner = 0.1 * min(size_of(box))
        upright = [(x, top + corner, x + depth, bottom - corner) for x in (left, right - depth)]
        level = [(left + corner, y, right - corner, y + depth) for y in (top, bottom - depth)]
        lines = [self.mask.crop(strip).getprojection()[1] for strip in upright]
        lines += [self.mask.crop(strip).getprojection()[0] for strip in level]
        return [sum(line) / max(1, len(line)) for line in lines]

    def stray(self, boxes: Iterable[Box], bleed: float = 4) -> float:
        """How much of the page has print that is outside the boxes and heavier than a rule."""
        rest = self.mask.copy()
        for box in boxes:
            left, top, right, bottom = map(round, grown(box, bleed * self.mm))
            rest.paste(0, (left, top, right, bottom))
        blocks = over(rest.reduce(max(1, round(4 * self.mm))), 36)
        return blocks.histogram()[255] / (blocks.width * blocks.height)
