"""One page or sheet, and the cards that are on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from PIL import ImageStat

from dreadtable.packs.importing.plan import WHOLE, Box, Grid, Page, Side
from dreadtable.packs.importing.scans.card_detection import IMAGES, MARKS, SEAMS, blobs_of, find_cells, tiled
from dreadtable.packs.importing.scans.checks import (
    LONGEST_CARD,
    area,
    could_hold_several,
    cuts_through_print,
    is_card_sized,
)
from dreadtable.packs.importing.scans.creases import Axis, crease
from dreadtable.packs.importing.scans.ink import (
    Ink,
    apart,
    around,
    centre_of,
    grown,
    holds,
    in_reading_order,
    mirrored,
    size_of,
)
from dreadtable.packs.importing.scans.pdf import Placed
from dreadtable.packs.importing.scans.similarity import GLANCE, Cell, glance
from dreadtable.packs.importing.scans.sources import Sources

_SHEET_PIXELS = 1800


@dataclass
class ScannedPage:
    """A page or a picture, and its cards in reading order. `places` has the empty cells too."""

    page: Page
    size: tuple[float, float]
    evidence: str = ""
    places: list[Box] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    stray: float = 0.0
    # The line that it is to be folded along, if it has one.
    crease: Axis | None = None
    # A sheet's spare cell that shows the back of its cards.
    back: Cell | None = None

    @property
    def card_size(self) -> tuple[float, float]:
        width, height = size_of(self.places[0])
        return width * self.size[0], height * self.size[1]

    @property
    def grid(self) -> Grid | None:
        """None where the cards do not stand in rows and columns."""
        left, top, right, bottom = around(self.places)
        width, height = size_of(self.places[0])
        columns = len(apart([box[0] for box in self.places], width / 4))
        rows = len(apart([box[1] for box in self.places], height / 4))
        if any(abs(size_of(box)[0] / width - 1) > 0.05 for box in self.places):
            return None
        if columns * width > 1.05 * (right - left) or rows * height > 1.05 * (bottom - top):
            return None
        x, y = self.size
        gaps = (right - left - columns * width) * x, (bottom - top - rows * height) * y
        across, down = (
            round(max(0, gap) / max(1, n - 1), 1) for gap, n in zip(gaps, (columns, rows), strict=True)
        )
        a, b, c, d = (round(margin, 1) for margin in (left * x, top * y, (1 - right) * x, (1 - bottom) * y))
        return Grid(columns, rows, (a, b, c, d), (across, down))


class PageScanner:
    """Finds the cards on one page."""

    def __init__(self, sources: Sources, page: Page, pixels: int = _SHEET_PIXELS) -> None:
        self._sources, self.page, self.size = sources, page, sources.size(page)
        self.placed: list[Placed] = sources.pdf(page).placed(page.number) if page.number else []
        longest = max(*self.size, 1)
        image = sources.image(Side(page), min(2400, round(4 * longest)) if page.number else pixels)
        self.ink = Ink(image, max(image.size) / (longest if page.number else 297), bool(page.number))

    def found(self) -> ScannedPage:
        evidence, cells = find_cells(self.ink, self.placed)
        if self.page.number and evidence != MARKS and self._is_one_card(evidence, cells):
            return self.whole("the size of the pages")
        return self.scanned(evidence, cells)

    def _is_one_card(self, evidence: str, cells: Sequence[Box]) -> bool:
        """A small page is one card, unless it holds nothing but things that are the size of cards."""
        ink = self.ink
        if max(self.size) > LONGEST_CARD:
            return False
        if not cells or not could_hold_several(self.size) or (evidence == SEAMS and len(cells) < 4):
            return True
        # One frame that nearly fills the page is a card's own border.
        bordered = (
            len(cells) == 1 and area(cells) > (0.7 if evidence == IMAGES else 0.55) * ink.width * ink.height
        )
        sized = is_card_sized([length / ink.mm for length in size_of(cells[0])])
        return bordered or not sized or ink.stray(cells) > 0.01

    def whole(self, evidence: str) -> ScannedPage:
        box = self._sources.pdf(self.page).trim(self.page.number) if self.page.number else WHOLE
        return self.scanned(evidence, [self.ink.pixels(box)])

    def like(self, evidence: str, places: Sequence[Box]) -> ScannedPage:
        """The page cut like another, allowing for a page of backs having its grid mirrored."""
        ways = [
            [self.ink.pixels(mirrored(box, x, y)) for box in places] for y in (None, 1) for x in (None, 1)
        ]
        strays = [self.ink.stray(way, 0.5) for way in ways]
        best = strays.index(min(strays)) if min(strays) < strays[0] - 0.004 else 0
        return self.scanned(evidence, in_reading_order(ways[best]))

    def tiled_like(self, model: ScannedPage) -> ScannedPage | None:
        """A montage or a scan with fewer cards than the model's may be narrower, and lie elsewhere."""
        places, blobs = list(map(self.ink.pixels, model.places)), blobs_of(self.ink)
        size = size_of(places[0])
        ways = [
            [cell for block in blocks for cell in tiled(block, size)] for blocks in (self._pictures, blobs)
        ]
        if blobs:
            x, y = (a - b for a, b in zip(around(blobs)[:2], places[0][:2], strict=True))
            if max(abs(x), abs(y)) < 8 * self.ink.mm:
                ways.append(
                    [(left + x, top + y, right + x, bottom + y) for left, top, right, bottom in places]
                )
        for cells in ways:
            if cells and self.ink.stray(cells) < 0.01 and not cuts_through_print(self.ink, cells):
                return self.scanned(model.evidence, in_reading_order(cells))
        return None

    def scanned(self, evidence: str, places: list[Box]) -> ScannedPage:
        ink = self.ink
        filled = [box for box in places if not ink.is_empty(box)] if ink.printed else self._not_blank(places)
        cells = [self._cell(box) for box in filled]
        fractions = list(map(ink.fractions, places))
        return ScannedPage(
            self.page, self.size, evidence, fractions, cells, ink.stray(places), crease(ink, places)
        )

    @property
    def _pictures(self) -> list[Box]:
        return list(
            dict.fromkeys(self.ink.pixels(thing.box) for thing in self.placed if thing.kind == "image")
        )

    def is_one_picture(self) -> bool:
        pictures = self._pictures
        return len(pictures) == 1 and self.ink.stray(pictures) < 0.01

    def cuts_through_print(self, scanned: ScannedPage) -> bool:
        return cuts_through_print(self.ink, list(map(self.ink.pixels, scanned.places)))

    def fits(self, scanned: ScannedPage) -> bool:
        """Whether a grid suits the page: a card's edge is evenly inked or blank, but prose crosses it."""
        ink = self.ink
        return all(
            ink.cover(box) > 0.5 or not any(0.03 < edge < 0.85 for edge in ink.edges(box, ink.mm / 2, ink.mm))
            for box in (ink.pixels(cell.side.box) for cell in scanned.cells)
        )

    def _not_blank(self, places: list[Box]) -> list[Box]:
        """A sheet's spare cells are black or white, or come last and are all of one colour."""
        flat = {}
        for box in places if len(places) > 1 else ():
            stat = ImageStat.Stat(self.ink.image.crop(grown(box, -0.09 * min(size_of(box)))))
            if all(high - low < 14 for low, high in stat.extrema):
                flat[box] = stat.median
        spare = {box for box, shade in flat.items() if max(shade) < 16 or min(shade) > 240}
        if shade := flat.get(places[-1]) if places else None:
            last = list(takewhile(lambda box: flat.get(box) == shade, reversed(places)))
            if len(last) < len(places) and (len(last) > 1 or len(flat) == 1):
                spare.update(last)
        return [box for box in places if box not in spare]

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


def cells_of(scanned_pages: Sequence[ScannedPage]) -> list[Cell]:
    return [cell for scanned in scanned_pages for cell in scanned.cells]


def one_by_one(scanned_pages: Sequence[ScannedPage]) -> list[ScannedPage]:
    """As if each card had a page to itself."""
    return [replace(scanned, cells=[cell]) for scanned in scanned_pages for cell in scanned.cells]
