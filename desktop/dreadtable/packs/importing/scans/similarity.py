"""Comparing sides by small thumbnails, which is enough to tell fronts from backs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import dist
from statistics import fmean, pstdev

from PIL import Image, ImageChops, ImageFilter, ImageStat

from dreadtable.packs.importing.plan import Side
from dreadtable.packs.importing.scans.ink import exceeds, grown, over, runs

GLANCE = 400
MAX_DESIGNS = 40
_THUMB = 32


@dataclass(frozen=True)
class Cell:
    side: Side
    thumb: Image.Image
    # Its width over its height, as it lies on the page.
    shape: float
    is_text: bool
    # Whether the page gave its orientation.
    stands: bool = False


def glance(side: Side, image: Image.Image, stands: bool = False) -> Cell:
    inner = image.crop(grown((0, 0, *image.size), -0.04 * min(image.size)))
    thumb = inner.resize((_THUMB, _THUMB), Image.Resampling.BILINEAR)
    grey = inner.convert("L")
    is_text = _is_text(grey) or _is_text(grey.transpose(Image.Transpose.TRANSPOSE))
    return Cell(side, thumb, image.width / image.height, is_text, stands)


def _is_text(grey: Image.Image) -> bool:
    """Several busy lines, with quiet ones between."""
    middle = grey.crop((grey.width * 0.1, 0, grey.width * 0.9 + 1, grey.height))
    strokes = over(ImageChops.difference(middle, ImageChops.offset(middle, 1, 0)), 24)
    rows = strokes.resize((1, strokes.height), Image.Resampling.BOX).tobytes()
    level = max(25, max(rows) // 3)
    lines = [(a, b) for a, b in runs(bytes(row > level for row in rows)) if 2 <= b - a <= len(rows) / 14]
    return sum(min(rows[b : b + 2 * (b - a)], default=255) < level / 3 for a, b in lines) >= 4


def alike(one: Cell, other: Cell) -> bool:
    if exceeds(ImageChops.difference(one.thumb, other.thumb), 36):
        return False
    return dist(ImageStat.Stat(one.thumb).mean, ImageStat.Stat(other.thumb).mean) < 5


def identical(one: Image.Image, other: Image.Image) -> bool:
    """The same in every detail, allowing for a shift of one pixel."""
    one, other = one.convert("L"), other.convert("L").resize(one.size)
    inside = grown((0, 0, *one.size), -0.04 * min(one.size))
    darker = (
        ImageChops.subtract(a.filter(ImageFilter.MinFilter(3)), b) for a, b in ((one, other), (other, one))
    )
    return not any(exceeds(difference.crop(inside), 70) for difference in darker)


def designs(cells: Sequence[Cell], most: int = MAX_DESIGNS) -> int:
    """How many different ones there are, counting no further than `most`."""
    seen: list[Cell] = []
    for cell in cells:
        if len(seen) < most and not any(alike(cell, other) for other in seen):
            seen.append(cell)
    return len(seen)


def text_share(cells: Sequence[Cell]) -> float:
    return fmean(cell.is_text for cell in cells)


def two_families(one: Sequence[Cell], other: Sequence[Cell]) -> bool:
    """Whether the two groups look different from each other, as fronts and backs do."""
    if min(len(one), len(other)) < 2:
        return False
    groups = [[_features(cell) for cell in group] for group in (one, other)]
    centres = [[fmean(values) for values in zip(*group, strict=True)] for group in groups]
    # Cards of one design may happen to have more lines on one page than on the next.
    if abs(text_share(one) - text_share(other)) > 0.7 and min(
        _gap(a, b) for a in one[:9] for b in other[:9]
    ) > 1.2 * _usual_gap(one, other):
        return True
    spread = fmean(
        dist(look, centre) for group, centre in zip(groups, centres, strict=True) for look in group
    )
    # A few sides fall into two groups by chance.
    return dist(*centres) > (2 + 8 / len(one)) * spread + 12


def stands_out(cell: Cell, others: Sequence[Cell]) -> bool:
    if text_share(others) > 0.9 and not cell.is_text:
        return True
    sample = others[:: len(others) // 12 + 1]
    if len(sample) > 2:
        # Cards that share a layout are nearer to one another than a back is to any of them.
        nearest = sorted(min(_gap(one, other) for other in sample if other is not one) for one in sample)
        if min(_gap(cell, other) for other in sample) > 1.6 * nearest[-2] + 10:
            return True
    looks = list(map(_features, others))
    centre = [fmean(values) for values in zip(*looks, strict=True)]
    spreads = [pstdev(values) for values in zip(*looks, strict=True)]
    gaps = [abs(a - b) / (spread + 2) for a, b, spread in zip(_features(cell), centre, spreads, strict=True)]
    # Much plainer, or much bolder, in every colour.
    if len(others) > 3 and min(gaps[3:]) > 2:
        return True
    return dist(_features(cell), centre) > 2 * max(dist(look, centre) for look in looks) + 12


def _usual_gap(*groups: Sequence[Cell]) -> float:
    """How near to each other two sides of a group come."""
    return fmean(min(_gap(a, b) for a, b in combinations(group[:9], 2)) for group in groups)


def _gap(one: Cell, other: Cell) -> float:
    return fmean(ImageStat.Stat(ImageChops.difference(one.thumb, other.thumb)).mean)


def _features(cell: Cell) -> list[float]:
    stat = ImageStat.Stat(cell.thumb)
    return [*stat.mean, *stat.stddev]
