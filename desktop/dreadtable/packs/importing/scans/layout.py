"""The cards on every page of a document. Pages that say little learn from those that say more."""

from collections.abc import Callable, Sequence

from dreadtable.packs.importing.plan import WHOLE, Box, CannotImport, Grid, Page
from dreadtable.packs.importing.scans import card_detection
from dreadtable.packs.importing.scans.card_detection import same_size
from dreadtable.packs.importing.scans.ink import size_of
from dreadtable.packs.importing.scans.page import Leaf, Reading
from dreadtable.packs.importing.scans.seams import even_cells
from dreadtable.packs.importing.scans.sources import Sources

_GIVEN = "the grid that was given"
_TRUST = {card_detection.MARKS: 4, card_detection.IMAGES: 2, card_detection.RULES: 2}


def lay_out(
    sources: Sources, pages: Sequence[Page], grid: Grid | None, step: Callable[[], object]
) -> list[Leaf]:
    """Only the pages that hold cards."""
    if grid:
        return _by_grid(sources, pages, grid, step)
    leaves = []
    for page in pages:
        leaves.append(Reading(sources, page).found())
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
            reading = Reading(sources, leaf.page)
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
    return leaf.evidence == card_detection.MARKS or (more and leaf.stray < 0.02)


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
        reading = Reading(sources, page)
        if places or grid.margins is not None:
            leaf = reading.like(
                _GIVEN, places or _places(_within_margins(grid, reading.size), grid, reading.size)
            )
        elif (grid.columns, grid.rows) == (1, 1):
            leaf = reading.whole(_GIVEN)
        else:
            leaf = reading.found()
            seen = leaf.grid if leaf.cells else None
            if not seen or (seen.columns, seen.rows) != (grid.columns, grid.rows) or grid.gutters != (0, 0):
                leaf = reading.leaf(_GIVEN, list(map(reading.ink.pixels, _places(WHOLE, grid, reading.size))))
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
        ink = Reading(sources, page).ink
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
