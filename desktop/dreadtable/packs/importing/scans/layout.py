"""Finding the cards on every page. Unclear pages take their layout from clearer ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PIL import ImageStat

from dreadtable.packs.importing.plan import WHOLE, Box, CannotImport, Grid, Page
from dreadtable.packs.importing.scans import card_detection
from dreadtable.packs.importing.scans.card_detection import same_size
from dreadtable.packs.importing.scans.checks import is_card_sized
from dreadtable.packs.importing.scans.ink import size_of
from dreadtable.packs.importing.scans.page import PageScanner, ScannedPage
from dreadtable.packs.importing.scans.seams import even_cells
from dreadtable.packs.importing.scans.similarity import designs
from dreadtable.packs.importing.scans.sources import Sources

_GIVEN = "the grid that was given"
_TRUST = {card_detection.MARKS: 4, card_detection.IMAGES: 2, card_detection.RULES: 2}


@dataclass
class LeftOut:
    """What is known of the pages that gave no cards."""

    # Each is one picture that any cut would run through.
    boards: list[Page] = field(default_factory=list)
    # These have cards, by the look of them, which do not agree with the rest.
    doubtful: list[Page] = field(default_factory=list)


def lay_out(
    sources: Sources,
    pages: Sequence[Page],
    grid: Grid | None,
    step: Callable[[], object],
    left_out: LeftOut | None = None,
) -> list[ScannedPage]:
    """Only the pages that hold cards."""
    left_out = left_out or LeftOut()
    if grid:
        return _by_grid(sources, pages, grid, step, left_out)
    scanned_pages = []
    for page in pages:
        scanned_pages.append(PageScanner(sources, page).found())
        step()
    model = _model(scanned_pages)
    if model is None:
        return []
    sure = [
        n
        for n, scanned in enumerate(scanned_pages)
        if scanned.cells and same_size(scanned.card_size, model.card_size)
    ]
    usual = sorted(scanned_pages[n].stray for n in sure)[len(sure) // 2]
    # A cover or a page of rules may show a card or two among its prose.
    sure = [
        n
        for n in sure
        if scanned_pages[n].stray < usual + 0.02 or len(scanned_pages[n].cells) >= len(model.cells)
    ]
    kept: dict[int, ScannedPage] = {}
    for n, scanned in enumerate(scanned_pages):
        if n in sure or _of_another_size(scanned, model):
            kept[n] = scanned
            continue
        if same_size(scanned.size, model.size):
            reading = PageScanner(sources, scanned.page)
            borrowed = reading.like(model.evidence, model.places)
            beside = n + 1 in sure or n - 1 in kept
            in_rhythm = sure[0] < n < sure[-1] or (n - 2 in kept and n - 2 not in sure)
            # The first cards are never on a page with gaps, unless their backs are too.
            full = n > sure[0] or len(borrowed.cells) >= len(scanned_pages[sure[0]].cells)
            expected = beside and full and (in_rhythm or borrowed.stray < usual + 0.02)
            step()
            if cut := _cut_like(model, reading, borrowed, left_out, expected=expected, early=n < sure[0]):
                kept[n] = cut
                continue
        if scanned.cells and scanned.stray < 0.01 and scanned.page not in left_out.boards:
            if same_size(scanned.card_size, model.card_size, 0.15):
                kept[n] = scanned
            elif len(scanned.cells) > 1 and is_card_sized(scanned.card_size):
                left_out.doubtful.append(scanned.page)
    used = {scanned.page for scanned in kept.values()}
    left_out.doubtful = [page for page in left_out.doubtful if page not in used]
    return list(kept.values())


def _cut_like(
    model: ScannedPage,
    reading: PageScanner,
    borrowed: ScannedPage,
    left_out: LeftOut,
    *,
    expected: bool,
    early: bool,
) -> ScannedPage | None:
    """The page with the model's cuts, if they hold there. `early` pages come before the first sure cards."""
    crossed = reading.cuts_through_print(borrowed)
    if borrowed.cells and not crossed and (_is_one_design(borrowed) or (expected and reading.fits(borrowed))):
        return borrowed
    if model.evidence in _TRUST:
        if crossed and reading.is_one_picture():
            left_out.boards.append(reading.page)
    # Where the other pages are scans or montages, this may be one that is out of line, and no board.
    elif not (early and crossed):
        if (moved := reading.tiled_like(model)) and moved.cells:
            return moved
        if any(reading.ink.cover(reading.ink.pixels(box)) > 0.5 for box in borrowed.places):
            left_out.doubtful.append(reading.page)
    return None


def _is_one_design(scanned: ScannedPage) -> bool:
    """The same picture in every place shows the cuts to be right, whatever lies round them."""
    patterned = max(ImageStat.Stat(scanned.cells[0].thumb).stddev) > 8
    return len(scanned.cells) == len(scanned.places) > 3 and patterned and designs(scanned.cells, 2) == 1


def _model(scanned_pages: Sequence[ScannedPage]) -> ScannedPage | None:
    """The page to copy the layout from: the fullest of those with the best-supported card size."""
    groups: list[list[ScannedPage]] = []
    for scanned in scanned_pages:
        if scanned.cells:
            group = next((one for one in groups if same_size(one[0].card_size, scanned.card_size)), None)
            if group is None:
                groups.append(group := [])
            group.append(scanned)

    def weight(scanned: ScannedPage) -> int:
        return len(scanned.cells) * _TRUST.get(scanned.evidence, 1)

    best = max(groups, key=lambda group: sum(map(weight, group)), default=[])
    return max(best, key=weight, default=None)


def _of_another_size(scanned: ScannedPage, model: ScannedPage) -> bool:
    """Whether these are cards of another size. Slightly larger ones are the same cards with bleed."""
    if (
        len(scanned.cells) < 2
        or scanned.evidence not in _TRUST
        or same_size(scanned.card_size, model.card_size, 0.15)
    ):
        return False
    # Smaller images, no more in number, are the illustrations of cards that have no frame.
    more = len(scanned.cells) > len(model.cells) or max(scanned.card_size) > max(model.card_size)
    return scanned.evidence == card_detection.MARKS or (more and scanned.stray < 0.02)


def _by_grid(
    sources: Sources, pages: Sequence[Page], grid: Grid, step: Callable[[], object], left_out: LeftOut
) -> list[ScannedPage]:
    if min(grid.columns, grid.rows) < 1 or max(grid.columns, grid.rows) > 20:
        raise CannotImport("A grid has from 1 to 20 columns, and as many rows.")
    places: list[Box] = []
    if grid.margins is None and pages[0].number and (grid.columns, grid.rows) != (1, 1):
        found = lay_out(sources, pages, None, step, unaided := LeftOut())
        shapes = ((one.columns, one.rows) for scanned in found if (one := scanned.grid))
        if (grid.columns, grid.rows) in shapes and grid.gutters == (0, 0):
            left_out.boards, left_out.doubtful = unaided.boards, unaided.doubtful
            return found
        block = _printed_area(sources, [scanned.page for scanned in found] or pages, step)
        places = _places(block, grid, sources.size(pages[0]))
    scanned_pages, fitting, typeset = [], [], False
    boards: list[Page] = []
    for page in pages:
        reading = PageScanner(sources, page)
        if places or grid.margins is not None:
            scanned = reading.like(
                _GIVEN, places or _places(_within_margins(grid, reading.size), grid, reading.size)
            )
        elif (grid.columns, grid.rows) == (1, 1):
            scanned = reading.whole(_GIVEN)
        else:
            scanned = reading.found()
            seen = scanned.grid if scanned.cells else None
            if not seen or (seen.columns, seen.rows) != (grid.columns, grid.rows) or grid.gutters != (0, 0):
                scanned = reading.scanned(
                    _GIVEN, list(map(reading.ink.pixels, _places(WHOLE, grid, reading.size)))
                )
        if reading.is_one_picture():
            boards += [page] * reading.cuts_through_print(scanned)
        else:
            typeset |= bool(page.number and scanned.cells)
        if scanned.cells:
            scanned_pages.append(scanned)
            fitting.append(not page.number or reading.fits(scanned))
        step()
    # Where the grid fits most pages, one before them that it does not fit is the cover.
    first = fitting.index(True) if 2 * sum(fitting) > len(fitting) else 0
    # Where every page is one picture, they are scans, and the grid is the user's word on them.
    left_out.boards = boards if typeset else []
    return [scanned for scanned in scanned_pages[first:] if scanned.page not in left_out.boards]


def _printed_area(sources: Sources, pages: Sequence[Page], step: Callable[[], object]) -> Box:
    """The median of each edge, so that a cover or a half-empty page does not affect it."""
    boxes = []
    for page in pages[:9]:
        ink = PageScanner(sources, page).ink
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
