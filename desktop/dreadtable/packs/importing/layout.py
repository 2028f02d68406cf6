"""The cards on every page of a document. Pages that say little learn from those that say more."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PIL import ImageStat

from dreadtable.packs.importing import finding
from dreadtable.packs.importing.finding import find_cells, same_size
from dreadtable.packs.importing.ink import (
    Ink,
    around,
    centre_of,
    grown,
    holds,
    in_reading_order,
    mirrored,
    size_of,
)
from dreadtable.packs.importing.looks import GLANCE, Cell, glance
from dreadtable.packs.importing.pdf import Placed
from dreadtable.packs.importing.plan import WHOLE, Box, CannotImport, Grid, Page, Side
from dreadtable.packs.importing.seams import even_cells
from dreadtable.packs.importing.sources import Sources

GIVEN, PAGES = "the grid that was given", "the size of the pages"
_TRUST = {finding.MARKS: 4, finding.IMAGES: 2, finding.RULES: 2}
_SHEET_PIXELS = 1800


@dataclass
class Leaf:
    """A page or a picture, and its cards in reading order. `places` has the empty cells too."""

    page: Page
    size: tuple[float, float]
    evidence: str = ""
    places: list[Box] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    stray: float = 0.0

    @property
    def card_size(self) -> tuple[float, float]:
        width, height = size_of(self.places[0])
        return width * self.size[0], height * self.size[1]

    @property
    def grid(self) -> Grid | None:
        """None where the cards do not stand in rows and columns."""
        left, top, right, bottom = around(self.places)
        width, height = size_of(self.places[0])
        columns = sum(abs(box[1] - top) < height / 4 for box in self.places)
        rows = sum(abs(box[0] - left) < width / 4 for box in self.places)
        if columns * rows != len(self.places) or any(
            abs(size_of(b)[0] / width - 1) > 0.05 for b in self.places
        ):
            return None
        x, y = self.size
        gaps = (right - left - columns * width) * x, (bottom - top - rows * height) * y
        across, down = (
            round(max(0, gap) / max(1, n - 1), 1) for gap, n in zip(gaps, (columns, rows), strict=True)
        )
        a, b, c, d = (round(margin, 1) for margin in (left * x, top * y, (1 - right) * x, (1 - bottom) * y))
        return Grid(columns, rows, (a, b, c, d), (across, down))


class _Reading:
    """One page while it is being looked at."""

    def __init__(self, sources: Sources, page: Page) -> None:
        self._sources, self.page, self.size = sources, page, sources.size(page)
        self.placed: list[Placed] = sources.pdf(page).placed(page.number) if page.number else []
        longest = max(*self.size, 1)
        image = sources.image(Side(page), min(2400, round(4 * longest)) if page.number else _SHEET_PIXELS)
        self.ink = Ink(image, max(image.size) / (longest if page.number else 297), bool(page.number))

    def found(self) -> Leaf:
        evidence, cells = find_cells(self.ink, self.placed)
        if self.page.number and max(self.size) <= finding.LONGEST_CARD and evidence != finding.MARKS:
            return self.whole(PAGES)
        return self.leaf(evidence, cells)

    def whole(self, evidence: str) -> Leaf:
        box = self._sources.pdf(self.page).trim(self.page.number) if self.page.number else WHOLE
        return self.leaf(evidence, [self.ink.pixels(box)])

    def like(self, evidence: str, places: Sequence[Box]) -> Leaf:
        """A page of backs has its grid mirrored, which shows when the grid is off centre."""
        ways = [
            [self.ink.pixels(mirrored(box, x, y)) for box in places] for y in (None, 1) for x in (None, 1)
        ]
        strays = [self.ink.stray(way, 0.5) for way in ways]
        best = strays.index(min(strays)) if min(strays) < strays[0] - 0.004 else 0
        return self.leaf(evidence, in_reading_order(ways[best]))

    def leaf(self, evidence: str, places: list[Box]) -> Leaf:
        ink = self.ink
        filled = [box for box in places if not ink.is_empty(box)] if ink.printed else self._not_blank(places)
        cells = [self._cell(box) for box in filled]
        return Leaf(
            self.page, self.size, evidence, list(map(ink.fractions, places)), cells, ink.stray(places)
        )

    def fits(self, leaf: Leaf) -> bool:
        """Prose runs across the cuts here and there. A card's edge is inked all along, or not at all."""
        ink = self.ink
        return all(
            ink.cover(box) > 0.5 or not any(0.03 < edge < 0.85 for edge in ink.edges(box, ink.mm / 2, ink.mm))
            for box in (ink.pixels(cell.side.box) for cell in leaf.cells)
        )

    def _not_blank(self, places: list[Box]) -> list[Box]:
        """A sheet's spare cells are black, white, or all of some one colour."""
        flat = {}
        for box in places:
            stat = ImageStat.Stat(self.ink.image.crop(grown(box, -0.09 * min(size_of(box)))))
            if all(high - low < 14 for low, high in stat.extrema):
                flat[box] = tuple(round(channel / 4) for channel in stat.mean)
        shades = Counter(flat.values())
        spare = {one for one, n in shades.items() if max(one) < 4 or min(one) > 60 or 1 < n < len(places)}
        return [box for box in places if flat.get(box) not in spare or len(places) == 1]

    def _cell(self, pixels: Box) -> Cell:
        box = self.ink.fractions(pixels)
        if not self.ink.printed:
            return glance(side := Side(self.page, box), self._sources.image(side, GLANCE))
        inside = [thing for thing in self.placed if holds(box, centre_of(thing.box))]
        if texts := Counter(thing.turns for thing in inside if thing.kind == "text"):
            return glance(Side(self.page, box, texts.most_common(1)[0][0]), self.ink.image.crop(pixels), True)
        images = [t for t in inside if t.kind == "image" and size_of(t.box)[0] < 1.3 * size_of(box)[0]]
        turns = max(images, key=lambda thing: size_of(thing.box)).turns if images else 0
        width, height = size_of(pixels)
        # A picture that is stored sideways may be turned on the page to stand it up.
        if turns % 2 and height > 1.05 * width:
            turns = 0
        return glance(Side(self.page, box, turns), self.ink.image.crop(pixels), bool(turns))


def lay_out(
    sources: Sources, pages: Sequence[Page], grid: Grid | None, step: Callable[[], object]
) -> list[Leaf]:
    """Only the pages that hold cards."""
    if grid:
        return _by_grid(sources, pages, grid, step)
    leaves = []
    for page in pages:
        leaves.append(_Reading(sources, page).found())
        step()
    model = _model(leaves)
    if model is None:
        return []
    sure = [n for n, leaf in enumerate(leaves) if leaf.cells and same_size(leaf.card_size, model.card_size)]
    usual = sorted(leaves[n].stray for n in sure)[len(sure) // 2]
    # A cover or a page of rules may show a card or two among its prose.
    sure = [n for n in sure if leaves[n].stray < usual + 0.02 or len(leaves[n].cells) >= len(model.cells)]
    kept: dict[int, Leaf] = {}
    for n, leaf in enumerate(leaves):
        if n in sure or _of_another_size(leaf, model):
            kept[n] = leaf
        elif same_size(leaf.size, model.size):
            reading = _Reading(sources, leaf.page)
            leaf = reading.like(model.evidence, model.places)
            beside = n + 1 in sure or n - 1 in kept
            in_rhythm = sure[0] < n < sure[-1] or (n - 2 in kept and n - 2 not in sure)
            # The first cards are never on a page with gaps, unless their backs are too.
            full = n > sure[0] or len(leaf.cells) >= len(leaves[sure[0]].cells)
            if (
                leaf.cells
                and beside
                and full
                and (in_rhythm or leaf.stray < usual + 0.02)
                and reading.fits(leaf)
            ):
                kept[n] = leaf
            step()
    return list(kept.values())


def _model(leaves: Sequence[Leaf]) -> Leaf | None:
    """The fullest page among those with the size of card for which there is most to be said."""
    groups: list[list[Leaf]] = []
    for leaf in leaves:
        if leaf.cells:
            group = next((one for one in groups if same_size(one[0].card_size, leaf.card_size)), None)
            if group is None:
                groups.append(group := [])
            group.append(leaf)

    def weight(leaf: Leaf) -> int:
        return len(leaf.cells) * _TRUST.get(leaf.evidence, 1)

    best = max(groups, key=lambda group: sum(map(weight, group)), default=[])
    return max(best, key=weight, default=None)


def _of_another_size(leaf: Leaf, model: Leaf) -> bool:
    """Cards, though not like the rest. Those that are only a little larger are the same, with their bleed."""
    if len(leaf.cells) < 2 or leaf.evidence not in _TRUST or same_size(leaf.card_size, model.card_size, 0.15):
        return False
    # Smaller images, no more in number, are the illustrations of cards that have no frame.
    more = len(leaf.cells) > len(model.cells) or max(leaf.card_size) > max(model.card_size)
    return leaf.evidence == finding.MARKS or (more and leaf.stray < 0.02)


def _by_grid(sources: Sources, pages: Sequence[Page], grid: Grid, step: Callable[[], object]) -> list[Leaf]:
    if min(grid.columns, grid.rows) < 1 or max(grid.columns, grid.rows) > 20:
        raise CannotImport("A grid has from 1 to 20 columns, and as many rows.")
    places: list[Box] = []
    if grid.margins is None and pages[0].number and (grid.columns, grid.rows) != (1, 1):
        found = lay_out(sources, pages, None, step)
        shapes = ((one.columns, one.rows) for leaf in found if (one := leaf.grid))
        if (grid.columns, grid.rows) in shapes and grid.gutters == (0, 0):
            return found
        block = _printed_area(sources, [leaf.page for leaf in found] or pages, step)
        places = _places(block, grid, sources.size(pages[0]))
    leaves, fitting = [], []
    for page in pages:
        reading = _Reading(sources, page)
        if places or grid.margins is not None:
            leaf = reading.like(
                GIVEN, places or _places(_within_margins(grid, reading.size), grid, reading.size)
            )
        elif (grid.columns, grid.rows) == (1, 1):
            leaf = reading.whole(GIVEN)
        else:
            leaf = reading.found()
            seen = leaf.grid if leaf.cells else None
            if not seen or (seen.columns, seen.rows) != (grid.columns, grid.rows) or grid.gutters != (0, 0):
                leaf = reading.leaf(GIVEN, list(map(reading.ink.pixels, _places(WHOLE, grid, reading.size))))
        if leaf.cells:
            leaves.append(leaf)
            fitting.append(not page.number or reading.fits(leaf))
        step()
    # Where the grid fits most pages, one before them that it does not fit is the cover.
    return leaves[fitting.index(True) :] if 2 * sum(fitting) > len(fitting) else leaves


def _printed_area(sources: Sources, pages: Sequence[Page], step: Callable[[], object]) -> Box:
    """The middle value of each edge, which a cover or a half-empty page does not move."""
    boxes = []
    for page in pages[:9]:
        ink = _Reading(sources, page).ink
        boxes.append(ink.fractions(ink.mask.getbbox() or ink.pixels(WHOLE)))
        step()
    left, top, right, bottom = (sorted(edge) for edge in zip(*boxes, strict=True))
    low, high = (len(boxes) - 1) // 2, len(boxes) // 2
    return left[low], top[low], right[high], bottom[high]


def _within_margins(grid: Grid, size: tuple[float, float]) -> Box:
    left, top, right, bottom = grid.margins or (0, 0, 0, 0)
    return left / size[0], top / size[1], 1 - right / size[0], 1 - bottom / size[1]


def _places(block: Box, grid: Grid, size: tuple[float, float]) -> list[Box]:
    places = even_cells(
        block, grid.columns, grid.rows, (grid.gutters[0] / size[0], grid.gutters[1] / size[1])
    )
    if not (min(size_of(places[0])) >= 0.02 and min(*(grid.margins or ()), *grid.gutters) >= 0):
        raise CannotImport(
            f"Those margins and gutters leave no room for cards on a page of {size[0]:.0f} × {size[1]:.0f}. "
            "They are millimetres in a PDF, and pixels in a picture."
        )
    return places
