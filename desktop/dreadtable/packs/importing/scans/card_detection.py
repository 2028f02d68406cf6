"""Finding the cards on one page: each kind of evidence proposes cuts, until some pass the checks."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from statistics import median

from PIL import Image

from dreadtable.packs.importing.plan import WHOLE, Box
from dreadtable.packs.importing.scans.checks import (
    area,
    could_be_a_card,
    could_hold_several,
    cuts_through_print,
    holds_several,
    is_card_shaped,
    is_card_sized,
    is_poker_sized,
)
from dreadtable.packs.importing.scans.ink import (
    Ink,
    apart,
    around,
    centre_of,
    grown,
    holds,
    in_reading_order,
    profile_of,
    runs,
    size_of,
)
from dreadtable.packs.importing.scans.pdf import Placed
from dreadtable.packs.importing.scans.repetition import repeats
from dreadtable.packs.importing.scans.seams import even_cells, find_grids

MARKS, IMAGES, RULES, GUTTERS, SEAMS = "crop marks", "embedded images", "rules", "gutters", "edges"
REPEATS = "their repeated layout"
_MAX_STRAY = 0.1
_Span = tuple[float, float]
# The evidence, and the cells.
Proposal = tuple[str, list[Box]]


def find_cells(ink: Ink, placed: Sequence[Placed]) -> Proposal:
    """Which evidence was used, and the cells, including empty ones. A page without cards has none."""
    for evidence, cells in _candidates(ink, placed):
        filled = [cell for cell in cells if not ink.is_empty(cell)]
        # A blurred gutter merges two cards into one box, which is then the wrong size.
        most = 0.6 * area(cells[:1]) / (ink.width * ink.height) if evidence == GUTTERS else 1
        # Crop marks outrank whatever is printed round them.
        accounted_for = filled and (
            (evidence == MARKS and ink.printed) or ink.stray(cells) < min(most, _MAX_STRAY)
        )
        if accounted_for and (evidence in (MARKS, IMAGES) or not cuts_through_print(ink, cells)):
            return evidence, in_reading_order(cells)
    return "", []


def same_size(one: Sequence[float], other: Sequence[float], within: float = 0.04) -> bool:
    """Ignoring orientation."""
    return all(abs(a - b) <= within * max(a, b) for a, b in zip(sorted(one), sorted(other), strict=True))


def _candidates(ink: Ink, placed: Sequence[Placed]) -> Iterator[Proposal]:
    pictures = [ink.pixels(thing.box) for thing in placed if thing.kind == "image"]
    images = _alike(ink, pictures)
    frames = _alike(ink, [ink.pixels(thing.box) for thing in placed if thing.kind == "path"])
    # Some cards may be images, and others drawn.
    if frames and images and same_size(size_of(frames[0]), size_of(images[0])):
        images = _alike(ink, images + frames)
    lined, marked = _between_lines(ink)
    # Crop marks do not form a grid when the cards are a mix of upright and sideways.
    if marked and all(sum(holds(cell, centre_of(box)) for cell in lined) == 1 for box in images):
        yield MARKS, lined
    # A frame holds the whole card where an image is only its illustration.
    if frames and (not images or (len(frames) >= len(images) and area(frames[:1]) > 1.15 * area(images[:1]))):
        yield RULES, frames
    blobs = blobs_of(ink)
    solid = _alike(ink, [box for box in blobs if min(ink.edges(box, 0, 2)) > 0.7])
    if len(solid) < 2:
        yield from _montages(ink, pictures)
    framed = [cell for cell in lined if any(holds(cell, centre_of(box)) for box in images)]
    if len(framed) == len(images) and area(framed) > 1.15 * area(images):
        yield RULES, lined
    if len(images) >= len(solid):
        yield IMAGES, images
    if not ink.printed and len(solid) > 1:
        yield from _round_panels(ink, solid)
    if len(solid) > 1:
        yield GUTTERS, _with_borders(ink, _completed(solid))
        yield from _montages(ink, pictures)
    if ink.printed:
        yield RULES, lined
    yield from _touching(ink, blobs)
    yield RULES, lined
    yield RULES, frames
    yield GUTTERS, solid


def _touching(ink: Ink, blobs: Sequence[Box]) -> Iterator[Proposal]:
    """Cards that touch may fill a picture, or only the part of it that has print."""
    found = [] if ink.printed else list(_divided(ink, ink.pixels(WHOLE)))
    yield from (one for one in found if one[0] == REPEATS and is_card_shaped(size_of(one[1][0])))
    if blobs and (ink.printed or around(blobs) != ink.pixels(WHOLE)):
        block = around(blobs)
        found += _divided(ink, block, ink.cover(block) > 0.5 or min(ink.edges(block, 0, 2)[::2]) > 0.9)
    yield from sorted(found, key=lambda one: (not is_card_shaped(size_of(one[1][0])), -len(one[1])))


def _divided(ink: Ink, block: Box, solid: bool = True) -> Iterator[Proposal]:
    """The best way to divide a block, if there is one. Seams count for nothing in loose print."""
    image = ink.image.crop(block)
    across, down = repeated = repeats(image, ink.least)
    if not solid and not (across and down):
        return
    width, height = (length / ink.mm for length in size_of(block))
    grids = find_grids(image, repeated)
    usual = [(x, y) for x, y in grids if ink.printed and is_poker_sized((width / x, height / y))]
    # A line across each card is no seam, if the upright cards repeat and their halves do not.
    x, y = max(across, default=0), max(down, default=0)
    if (x, y) in grids and is_card_shaped((width / x, height / y)) and grids[0] in ((x, 2 * y), (x, 3 * y)):
        grids = [(x, y)]
    for columns, rows in (usual or grids)[:1]:
        cells = even_cells(block, columns, rows)
        if could_be_a_card(ink, cells[0]) and not holds_several(ink, cells[0]):
            yield REPEATS if columns in (1, *across) and rows in (1, *down) else SEAMS, cells


def _round_panels(ink: Ink, patches: list[Box]) -> Iterator[Proposal]:
    """Patches of another size than the layout repeats by are panels on the cards, and not the cards."""
    columns, rows = (max(counts, default=1) for counts in repeats(ink.image, ink.least))
    cells = even_cells(ink.pixels(WHOLE), columns, rows)
    fill = area(patches[:1]) / area(cells[:1])
    small = fill < 0.7 and (len(patches) <= len(cells) or not is_card_shaped(sorted(size_of(patches[0]))))
    if min(columns, rows) > 1 and is_card_shaped(size_of(cells[0])) and (small or fill > 1.05):
        yield REPEATS, cells


def _montages(ink: Ink, pictures: Sequence[Box]) -> Iterator[Proposal]:
    """Embedded images that each hold several cards."""
    large = [box for box in pictures if could_hold_several([length / ink.mm for length in size_of(box)])]
    large = sorted(set(large), key=lambda box: -area([box]))
    if not large or area(large[:1]) > 0.98 * ink.width * ink.height:
        return
    # What may be one large card is divided only if its layout repeats, or its parts are of the usual size.
    doubtful = could_be_a_card(ink, large[0]) and min(size_of(large[0])) < 105 * ink.mm
    pokers = any(tiled(large[0], (a * ink.mm, b * ink.mm)) for a, b in ((63, 88), (88, 63)))
    if doubtful and not pokers and not any(repeats(ink.image.crop(large[0]), 40 * ink.mm)):
        return
    for evidence, cells in _divided(ink, large[0]):
        size = size_of(cells[0])
        real = [length / ink.mm for length in size]
        if is_poker_sized(real) or (is_card_sized(real) and (evidence == REPEATS or not doubtful)):
            yield evidence, [cell for box in dict.fromkeys(pictures) for cell in tiled(box, size)]


def tiled(block: Box, size: Sequence[float]) -> list[Box]:
    """The block as cards of this size, or nothing if they do not fill it."""
    counts = [length / side for length, side in zip(size_of(block), size, strict=True)]
    fills = all(count > 0.5 and abs(count - round(count)) < 0.04 for count in counts)
    return even_cells(block, round(counts[0]), round(counts[1])) if fills else []


def _alike(ink: Ink, boxes: Sequence[Box]) -> list[Box]:
    """The boxes of the size that covers the most area, unless they overlap."""
    groups: list[list[Box]] = []
    for box in dict.fromkeys(box for box in boxes if could_be_a_card(ink, box)):
        group = next((one for one in groups if same_size(size_of(one[0]), size_of(box))), None)
        if group is None:
            groups.append([box])
        elif not any(holds(grown(other, -0.4 * min(size_of(other))), centre_of(box)) for other in group):
            group.append(box)
    # A panel behind all the cards is larger than they are together.
    best = max(groups, key=lambda group: area(group) * (1 if len(group) > 1 else 0.6), default=[])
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
    if not cells or not could_be_a_card(ink, cells[0]):
        return [], False
    more = _along_the_rules(ink, columns, rows, 0), _along_the_rules(ink, rows, columns, 1)
    if more != (columns, rows):
        return [(left, top, right, bottom) for top, bottom in more[1] for left, right in more[0]], False
    left, top, right, bottom = around(cells)
    return cells, not left < x < right and not top < y < bottom


def _along_the_rules(ink: Ink, spans: list[_Span], crossing: list[_Span], axis: int) -> list[_Span]:
    """With the outermost cards too, where there are rules between the cards but none round them."""
    pitch, length = spans[0][1] - spans[0][0], ink.image.size[axis]
    first, last, rule = spans[0][0], spans[-1][1], crossing[0][1]

    def box(along: _Span, across: _Span) -> Box:
        (left, right), (top, bottom) = (across, along) if axis else (along, across)
        return left, top, right, bottom

    def is_ruled(span: _Span) -> bool:
        if span[0] < -ink.mm - 1 or span[1] > length + ink.mm + 1:
            return False
        line = ink.mask.crop(box(span, (rule - 2, rule + 2))).getprojection()[axis]
        return sum(line) > 0.9 * len(line) and not all(ink.is_empty(box(span, other)) for other in crossing)

    before, after = (
        [(max(0, span[0]), min(length, span[1]))] * is_ruled(span)
        for span in ((first - pitch, first), (last, last + pitch))
    )
    return before + spans + after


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


def blobs_of(ink: Ink) -> list[Box]:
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

    return [_trimmed(ink, blob) for blob in split(0, 0, ink.width, ink.height)]


def _trimmed(ink: Ink, box: Box) -> Box:
    """Without the specks that a scanner or a JPEG leaves along a straight edge."""
    mask, reach = ink.mask.crop(box), max(1, round(3 * ink.mm))
    columns, rows = profile_of(mask, 0), profile_of(mask, 1)
    left, top, right, bottom = (
        next(n for n, cover in enumerate(line) if cover >= 0.75 * max(line))
        for line in (columns[:reach], rows[:reach], columns[::-1][:reach], rows[::-1][:reach])
    )
    return box[0] + left, box[1] + top, box[2] - right, box[3] - bottom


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
