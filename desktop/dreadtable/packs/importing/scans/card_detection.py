"""Finding the cards on one page, trying each kind of evidence in turn."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import prod
from statistics import median

from PIL import Image

from dreadtable.packs.importing.plan import Box
from dreadtable.packs.importing.scans.ink import (
    Ink,
    apart,
    around,
    centre_of,
    grown,
    holds,
    in_reading_order,
    runs,
    size_of,
)
from dreadtable.packs.importing.scans.pdf import Placed
from dreadtable.packs.importing.scans.seams import even_cells, find_grid

MARKS, IMAGES, RULES, GUTTERS, SEAMS = "crop marks", "embedded images", "rules", "gutters", "edges"
# In millimetres: longer than a tarot card, shorter than a page of them.
LONGEST_CARD = 180
_MAX_STRAY = 0.1
_Span = tuple[float, float]


def find_cells(ink: Ink, placed: Sequence[Placed]) -> tuple[str, list[Box]]:
    """Which evidence was used, and the cells, including empty ones. A page without cards has none."""
    for evidence, cells in _candidates(ink, placed):
        filled = [cell for cell in cells if not ink.is_empty(cell)]
        # A blurred gutter merges two cards into one box, which is then the wrong size.
        most = 0.6 * _area(cells[:1]) / (ink.width * ink.height) if evidence == GUTTERS else 1
        if filled and (evidence == MARKS or ink.stray(cells) < min(most, _MAX_STRAY)):
            return evidence, in_reading_order(cells)
    return "", []


def same_size(one: Sequence[float], other: Sequence[float], within: float = 0.04) -> bool:
    """Ignoring orientation."""
    return all(abs(a - b) <= within * max(a, b) for a, b in zip(sorted(one), sorted(other), strict=True))


def _candidates(ink: Ink, placed: Sequence[Placed]) -> Iterator[tuple[str, list[Box]]]:
    images = _alike(ink, [ink.pixels(thing.box) for thing in placed if thing.kind == "image"])
    frames = _alike(ink, [ink.pixels(thing.box) for thing in placed if thing.kind == "path"])
    lined, marked = _between_lines(ink)
    # Crop marks do not form a grid when the cards are a mix of upright and sideways.
    if marked and all(sum(holds(cell, centre_of(box)) for cell in lined) == 1 for box in images):
        yield MARKS, lined
    # A frame holds the whole card where an image is only its illustration.
    if frames and (
        not images or (len(frames) >= len(images) and _area(frames[:1]) > 1.15 * _area(images[:1]))
    ):
        yield RULES, frames
    blobs = _blobs(ink)
    solid = _alike(ink, [box for box in blobs if min(ink.edges(box, 0, 2)) > 0.7])
    framed = [cell for cell in lined if any(holds(cell, centre_of(box)) for box in images)]
    if len(framed) == len(images) and _area(framed) > 1.15 * _area(images):
        yield RULES, lined
    if len(images) >= len(solid):
        yield IMAGES, images
    if len(solid) > 1:
        yield GUTTERS, _with_borders(ink, _completed(solid))
    if ink.printed:
        yield RULES, lined
    blocks = [(0.0, 0.0, float(ink.width), float(ink.height))] if not ink.printed else []
    if blobs and (ink.cover(block := around(blobs)) > 0.5 or min(ink.edges(block, 0, 2)[::2]) > 0.9):
        blocks.append(block)
    for block in blocks:
        cells = even_cells(block, *find_grid(ink.image.crop(block)))
        if len(cells) > 1 and _is_card(ink, cells[0]):
            yield SEAMS, cells
    yield RULES, lined
    yield RULES, frames
    yield GUTTERS, solid


def _area(boxes: Sequence[Box]) -> float:
    return sum(prod(size_of(box)) for box in boxes)


def _is_card(ink: Ink, box: Box) -> bool:
    short, long = sorted(size_of(box))
    return short >= ink.least and long <= 2.1 * short and (long <= LONGEST_CARD * ink.mm or not ink.printed)


def _alike(ink: Ink, boxes: Sequence[Box]) -> list[Box]:
    """The boxes of the size that covers the most area, unless they overlap."""
    groups: list[list[Box]] = []
    for box in dict.fromkeys(box for box in boxes if _is_card(ink, box)):
        group = next((one for one in groups if same_size(size_of(one[0]), size_of(box))), None)
        if group is None:
            groups.append([box])
        elif not any(holds(grown(other, -0.4 * min(size_of(other))), centre_of(box)) for other in group):
            group.append(box)
    # A panel behind all the cards is larger than they are together.
    best = max(groups, key=lambda group: _area(group) * (1 if len(group) > 1 else 0.6), default=[])
    cores = [grown(box, -0.06 * min(size_of(box))) for box in best]
    clear = all(a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1] for a, b in combinations(cores, 2))
    return best if clear else []


def _between_lines(ink: Ink) -> tuple[list[Box], bool]:
    """The cells between thin lines, and whether the lines stand out beyond the cells as crop marks do."""
    y, columns = _spans(ink, ink.mask)
    if not columns:
        return [], False
    x, rows = _spans(ink, ink.mask.transpose(Image.Transpose.TRANSPOSE))
    cells = [(left, top, right, bottom) for top, bottom in rows for left, right in columns]
    if not cells or not _is_card(ink, cells[0]):
        return [], False
    left, top, right, bottom = around(cells)
    return cells, not left < x < right and not top < y < bottom


def _spans(ink: Ink, mask: Image.Image) -> tuple[int, list[_Span]]:
    """The outermost row that crosses nothing but upright lines, and the spaces for cards between them."""
    data, width, length = mask.tobytes(), mask.width, max(2, round(1.5 * ink.mm))

    def lines(y: int) -> list[float]:
        row = data[y * width : (y + 1) * width]
        found = runs(row) if 1 < row.count(255) < width / 10 else []
        return [(a + b) / 2 for a, b in found] if all(b - a <= 1.2 * ink.mm + 1 for a, b in found) else []

    def first(rows: range) -> tuple[int, list[_Span]]:
        for y in rows:
            if spans := _even(ink, here := lines(y)):
                further = lines(y + rows.step * length)
                if len(further) == len(here) and all(
                    abs(a - b) <= 1 for a, b in zip(here, further, strict=True)
                ):
                    return y, spans
        return 0, []

    # A heading may lie among the marks at one end.
    ends = first(range(mask.height - length)), first(range(mask.height - 1, length, -1))
    return max(ends, key=lambda end: sum(b - a for a, b in end[1]))


def _even(ink: Ink, lines: list[float]) -> list[_Span]:
    wide = [(a, b) for a, b in pairwise(lines) if b - a >= ink.least]
    groups = ([span for span in wide if abs(span[1] - span[0] - (b - a)) <= ink.mm + 1] for a, b in wide)
    spans = max(groups, key=lambda group: sum(b - a for a, b in group), default=[])
    # The strokes of a line of lettering are many, and cuts are few.
    few = len(lines) <= 4 * len(spans) + 2
    return spans if few and all(b[0] - a[1] < 1.6 * ink.least for a, b in pairwise(spans)) else []


def _blobs(ink: Ink) -> list[Box]:
    """The large patches of ink that clear paper runs between."""

    def split(left: int, top: int, right: int, bottom: int) -> Iterator[Box]:
        across, down = (
            [(a, b) for a, b in runs(bytes(line)) if b - a >= ink.least]
            for line in ink.mask.crop((left, top, right, bottom)).getprojection()
        )
        if across == [(0, right - left)] and down == [(0, bottom - top)]:
            yield left, top, right, bottom
        elif down != [(0, bottom - top)]:
            for a, b in down:
                yield from split(left, top + a, right, top + b)
        else:
            for a, b in across:
                yield from split(left + a, top, left + b, bottom)

    return list(split(0, 0, ink.width, ink.height))


def _completed(boxes: list[Box]) -> list[Box]:
    """Extends the boxes to a full grid, since a card with a paper-coloured edge is missed at first."""
    width, height = (median(lengths) for lengths in zip(*map(size_of, boxes), strict=True))
    lefts, tops = apart((box[0] for box in boxes), width / 10), apart((box[1] for box in boxes), height / 10)
    if any(
        b - a < 0.95 * length
        for edges, length in ((lefts, width), (tops, height))
        for a, b in pairwise(edges)
    ):
        return boxes
    cells = [(x, y, x + width, y + height) for y in tops for x in lefts]
    return [next((box for box in boxes if holds(cell, centre_of(box))), cell) for cell in cells]


def _with_borders(ink: Ink, boxes: list[Box]) -> list[Box]:
    """On a sheet that its cards fill, what looks like dark gutters is the cards' own borders."""
    if ink.printed or min(ink.paper) > 200:
        return boxes
    left, top, *_ = around(boxes)
    width, height = (median(lengths) for lengths in zip(*map(size_of, boxes), strict=True))
    columns, rows = round(ink.width / (width + 2 * left)), round(ink.height / (height + 2 * top))
    cells = even_cells((0, 0, ink.width, ink.height), max(1, columns), max(1, rows))
    middles = [grown((*centre_of(cell), *centre_of(cell)), 1.5) for cell in cells]
    return cells if all(any(holds(one, centre_of(box)) for one in middles) for box in boxes) else boxes
