"""The four corners of each card that lies on a table in a photograph."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, dist, hypot
from statistics import linear_regression, median

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from dreadtable.packs.importing.plan import Corners, Point
from dreadtable.packs.importing.scans.ink import over, runs, strongest

SEARCHED = 480
# Of the picture. Nine cards in one photograph are each several times this.
_SMALLEST = 0.012
_SHAPES = 0.52, 0.86
# A row, its first column, and the column after its last.
Run = tuple[int, int, int]
Line = tuple[Point, Point]


@dataclass(frozen=True)
class Outlines:
    cards: list[Corners]
    # Whether something else on the table is as large as a card.
    more: bool


@dataclass(frozen=True)
class _Found:
    # In the small picture, and in the whole one.
    rough: Corners
    card: Corners
    # How strong an edge runs along the faintest of its sides.
    clearness: float


def find_outlines(image: Image.Image) -> Outlines:
    """In pixels, clockwise from the top left."""
    factor = max(1.0, max(image.size) / SEARCHED)
    small = image.resize((round(image.width / factor), round(image.height / factor)), Image.Resampling.BOX)
    soft = image.filter(ImageFilter.BoxBlur(1))
    found: list[_Found] = []
    clearest: list[list[Run]] = []
    for mask in _masks(small):
        patches = [one for one in _patches(_solid(mask)) if _area(one) > _SMALLEST * mask.width * mask.height]
        rough = [card for one in patches if (card := _as_card(one, mask.size))]
        if len(rough) > len(found) or not clearest:
            clearest = patches
        for card in rough:
            new = _sharpened(card, factor, soft)
            same = [
                one
                for one in found
                if _inside(centre(one.card), new.card) or _inside(centre(new.card), one.card)
            ]
            if len(same) < 2 and all(_is_better(new, one) for one in same):
                found = [*(one for one in found if one not in same), new]
    roughs = [one.rough for one in found]
    least = min(map(area, roughs), default=0) / 2
    more = any(_area(one) - sum(_covered(one, card) for card in roughs) > least for one in clearest)
    return Outlines([one.card for one in found], more)


def is_bare_around(image: Image.Image, cards: Sequence[Corners]) -> bool:
    """Whether there is hardly any print outside these cards, as on a table and unlike a sheet."""
    strong = over(_edges(image.filter(ImageFilter.BoxBlur(1))), 56)
    pen = ImageDraw.Draw(strong)
    for card in cards:
        pen.polygon(card, 0)
        pen.line((*card, card[0]), 0, round(max(image.size) / 30), "curve")
    return ImageStat.Stat(strong).mean[0] < 0.003 * 255


def _is_better(new: _Found, old: _Found) -> bool:
    """A much smaller outline is the frame of a card's picture, however clear it is."""
    ratio = area(new.card) / area(old.card)
    return ratio > 1.25 or (ratio > 0.8 and new.clearness > old.clearness)


def _masks(small: Image.Image) -> Iterator[Image.Image]:
    """What may be cards, by their colour and by their edges, the surest first."""
    soft = small.filter(ImageFilter.GaussianBlur(1))
    table = tuple(map(round, ImageStat.Stat(soft, _rim(soft.size, 6)).median))
    unlike_the_table = strongest(ImageChops.difference(soft, Image.new("RGB", soft.size, table)))
    edges = _edges(soft)
    yield over(unlike_the_table, 60)
    yield over(edges, 28)
    yield over(unlike_the_table, 26)
    yield over(edges, 12)
    yield over(edges, 6)


def _edges(soft: Image.Image) -> Image.Image:
    steps = (
        strongest(ImageChops.difference(ImageChops.offset(soft, x, y), ImageChops.offset(soft, -x, -y)))
        for x, y in ((1, 0), (0, 1))
    )
    edges = ImageChops.lighter(*steps)
    # An offset wraps round, so the rim shows edges that are not there.
    edges.paste(0, mask=_rim(soft.size, 2))
    return edges


def _rim(size: tuple[int, int], width: int) -> Image.Image:
    rim = Image.new("L", size)
    ImageDraw.Draw(rim).rectangle((0, 0, size[0] - 1, size[1] - 1), outline=255, width=width)
    return rim


def _solid(mask: Image.Image) -> Image.Image:
    """With its holes filled, and without threads such as the grain of wood."""
    filled = mask.copy()
    pen = ImageDraw.Draw(filled)
    for hole in _patches(ImageChops.invert(mask)):
        if not _touches_rim(hole, mask.size):
            for y, start, end in hole:
                pen.line((start, y, end - 1, y), 255)
    core = over(filled.filter(ImageFilter.BoxBlur(3)), 252)
    return over(core.filter(ImageFilter.BoxBlur(3)), 2)


def _patches(mask: Image.Image) -> list[list[Run]]:
    """Its connected parts."""
    data, width = mask.tobytes(), mask.width
    every: list[Run] = []
    roots: list[int] = []

    def root(one: int) -> int:
        while roots[one] != one:
            roots[one] = roots[roots[one]]
            one = roots[one]
        return one

    above = 0
    for y in range(mask.height):
        first = len(every)
        for start, end in runs(data[y * width : (y + 1) * width]):
            roots.append(len(every))
            every.append((y, start, end))
            while above < first and every[above][2] <= start:
                above += 1
            for other in range(above, first):
                if every[other][1] >= end:
                    break
                roots[root(other)] = len(every) - 1
        above = first
    parts: dict[int, list[Run]] = {}
    for number, run in enumerate(every):
        parts.setdefault(root(number), []).append(run)
    return list(parts.values())


def _area(patch: Sequence[Run]) -> int:
    return sum(end - start for _, start, end in patch)


def _covered(patch: Sequence[Run], card: Corners) -> float:
    x, y = centre(card)
    return 1.25 * area(card) * any(row == int(y) and start <= x < end for row, start, end in patch)


def _touches_rim(patch: Sequence[Run], size: tuple[int, int]) -> bool:
    return any(y in (0, size[1] - 1) or start == 0 or end == size[0] for y, start, end in patch)


def _as_card(patch: list[Run], size: tuple[int, int]) -> Corners | None:
    if _touches_rim(patch, size):
        return None
    ends: list[Point] = [(x, y + 0.5) for y, start, end in patch for x in (start, end)]
    hull = _hull(ends)
    if len(hull) < 4:
        return None
    rough = list(hull)
    while len(rough) > 4:
        rough.pop(
            min(range(len(rough)), key=lambda n: area((rough[n - 1], rough[n], rough[(n + 1) % len(rough)])))
        )
    # Rounded corners are cut off so far. The true ones are where the straight sides meet.
    sides = [_along(side, hull) for side in pairwise((*rough, rough[0]))]
    if not (card := _meeting(sides)):
        return None
    width, height = lengths(card)
    shaped = _SHAPES[0] < min(width, height) / max(width, height, 1) < _SHAPES[1]
    a, b, c, d = card
    even = 0.7 < dist(a, b) / max(1, dist(d, c)) < 1.43 and 0.7 < dist(a, d) / max(1, dist(b, c)) < 1.43
    return card if shaped and even and 0.95 < _area(patch) / area(card) < 1.03 else None


def _hull(points: Sequence[Point]) -> list[Point]:
    def half(ordered: Sequence[Point]) -> list[Point]:
        kept: list[Point] = []
        for point in ordered:
            while len(kept) > 1 and _turn(kept[-2], kept[-1], point) <= 0:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    ordered = sorted(set(points))
    return half(ordered) + half(ordered[::-1])


def _along(side: Line, hull: list[Point]) -> Line:
    """The straight stretch of the hull between two of its points."""
    start = hull.index(side[0])
    onward = hull[start:] + hull[:start]
    stretch = onward[: onward.index(side[1]) + 1]
    points = [
        _between(one, other, step / count)
        for one, other in pairwise(stretch)
        for count in [max(1, round(dist(one, other)))]
        for step in range(count)
    ]
    return points[len(points) // 6], points[-1 - len(points) // 6]


def _meeting(sides: Sequence[Line]) -> Corners | None:
    points = []
    for (a, b), (c, d) in pairwise((sides[-1], *sides)):
        before, after = _turn(c, d, a), _turn(c, d, b)
        if abs(before - after) < 1e-6:
            return None
        points.append(_between(a, b, before / (before - after)))
    return clockwise(points)


def _sharpened(rough: Corners, factor: float, image: Image.Image) -> _Found:
    """In the picture's own pixels, with each side moved to the sharpest edge that is near."""
    card = clockwise([(x * factor, y * factor) for x, y in rough])
    reach, sides, strengths = round(3.5 * factor) + 1, [], []
    for one, other in pairwise((*card, card[0])):
        length = dist(one, other)
        inward = (one[1] - other[1]) / length, (other[0] - one[0]) / length
        shares = [0.12 + 0.04 * step for step in range(20)]
        edges = [_edge_near(image, _between(one, other, share), inward, reach) for share in shares]
        depths = [depth for depth, _ in edges]
        strengths.append(sorted(strength for _, strength in edges)[3])
        usual = median(depths)
        kept = [pair for pair in zip(shares, depths, strict=True) if abs(pair[1] - usual) <= factor + 1]
        slope, start = linear_regression(*zip(*kept, strict=True)) if len(kept) > 5 else (0, usual)
        # A hair inside, so that no table shows.
        sides.append((_moved(one, inward, start + 1), _moved(other, inward, start + slope + 1)))
    return _Found(rough, _meeting(sides) or card, min(strengths))


def _edge_near(image: Image.Image, point: Point, inward: Point, reach: int) -> tuple[float, float]:
    """How far inward it is, and how strong."""

    def colour(depth: int) -> tuple[float, ...]:
        x, y = _moved(point, inward, depth)
        pixel = image.getpixel((min(max(int(x), 0), image.width - 1), min(max(int(y), 0), image.height - 1)))
        assert isinstance(pixel, tuple)
        return pixel

    colours = [colour(depth) for depth in range(-reach, reach + 1)]
    steps = [dist(one, other) for one, other in zip(colours, colours[2:], strict=False)]
    return steps.index(max(steps)) + 1 - reach, max(steps)


def _moved(point: Point, way: Point, by: float) -> Point:
    return point[0] + way[0] * by, point[1] + way[1] * by


def _between(one: Point, other: Point, share: float) -> Point:
    return _moved(one, (other[0] - one[0], other[1] - one[1]), share)


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _inside(point: Point, card: Corners) -> bool:
    return all(_turn(one, other, point) > 0 for one, other in pairwise((*card, card[0])))


def is_convex(card: Corners) -> bool:
    return all(_turn(card[n - 2], card[n - 1], card[n]) > 0 for n in range(4))


def area(points: Sequence[Point]) -> float:
    return abs(sum(_turn(points[0], one, other) for one, other in pairwise(points[1:]))) / 2


def centre(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def lengths(card: Corners) -> tuple[float, float]:
    a, b, c, d = card
    return (dist(a, b) + dist(d, c)) / 2, (dist(a, d) + dist(b, c)) / 2


def clockwise(points: Sequence[Point]) -> Corners:
    """Beginning with the side that is most nearly level, and on top."""
    x, y = centre(points)
    ring = sorted(points, key=lambda point: atan2(point[1] - y, point[0] - x))

    def rightward(n: int) -> float:
        across, down = ring[(n + 1) % 4][0] - ring[n][0], ring[(n + 1) % 4][1] - ring[n][1]
        return across / (hypot(across, down) or 1)

    first = max(range(4), key=rightward)
    a, b, c, d = ring[first:] + ring[:first]
    return a, b, c, d
