"""Asking about cuts that the evidence does not settle, with the answers that it allows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from PIL import ImageFilter

from dreadtable.packs.importing.plan import Answer, Doubt, Grid, Options, Page, Side
from dreadtable.packs.importing.scans.card_detection import IMAGES, REPEATS, SEAMS
from dreadtable.packs.importing.scans.checks import (
    cuts_through_print,
    is_card_shaped,
    is_poker_sized,
)
from dreadtable.packs.importing.scans.ink import is_mostly_ink, over
from dreadtable.packs.importing.scans.layout import LeftOut
from dreadtable.packs.importing.scans.page import PageScanner, ScannedPage
from dreadtable.packs.importing.scans.repetition import MAX_ACROSS
from dreadtable.packs.importing.scans.seams import even_cells
from dreadtable.packs.importing.scans.warnings import Findings, as_ranges, some

_GIVE_A_GRID = "If not, give columns and rows, as in --grid 3x3, with --margins and --gutters if need be."
# Poker cards, as they are measured in millimetres and in inches.
_USUAL_CARDS = ((63.0, 88.0), (63.5, 88.9), (88.0, 63.0))


def ask_for_a_grid(pages: Sequence[Page], findings: Findings) -> None:
    options, page = findings.options, pages[len(pages) // 2]
    what = "each page" if page.number else "it"
    whole = Answer(f"Take {what} as one card", replace(options, grid=Grid(1, 1)), "--grid 1x1")
    guesses = (grid_answer(grid, options) for grid in _guesses(PageScanner(findings.sources, page)))
    photographed = Answer("It is a photograph of cards", replace(options, photos=True), "--photos")
    photo = [] if page.number else [photographed]
    question = f"No grid of cards can be made out in {page.file.name}. Is {what} one card?"
    findings.doubts.append(Doubt(question, (whole, *guesses, *photo), _GIVE_A_GRID))


def mind_the_shape(scanned: ScannedPage, findings: Findings) -> None:
    """Cards whose seam was missed look like one that is too large, too wide or too tall."""
    (width, height), grid, name = scanned.card_size, scanned.grid, scanned.page.file.name
    if grid is None:
        return
    if scanned.evidence == IMAGES and is_poker_sized((width / 2, height / 2)):
        question = f"The pictures in {name} are the size of four cards. How are they cut?"
        grids = [grid, replace(grid, columns=2 * grid.columns, rows=2 * grid.rows)]
    elif scanned.evidence in (SEAMS, REPEATS) and not 0.54 < width / height < 1.1:
        # In a PDF, a card of a usual size may simply be lying on its side.
        if scanned.page.number and 54 < height < width < 100:
            return
        question = f"The cards in {name} have an odd shape. Is its grid {grid.columns} × {grid.rows}?"
        grids = likely_grids(scanned)
    else:
        return
    answers = tuple(grid_answer(one, findings.options) for one in grids)
    findings.doubts.append(Doubt(question, answers, _GIVE_A_GRID))


def likely_grids(scanned: ScannedPage) -> list[Grid]:
    """The grid that was found, and any that makes upright cards by halving its cells or by joining two."""
    (width, height), grid = scanned.card_size, scanned.grid
    if grid is None:
        return []
    grids = [Grid(grid.columns, grid.rows)]
    for across, down in ((2, 1), (1, 0.5), (1, 2), (0.5, 1)):
        columns, rows = grid.columns * across, grid.rows * down
        possible = columns % 1 == rows % 1 == 0 and max(columns, rows) <= 20
        if possible and is_card_shaped((width / across, height / down)):
            grids.append(Grid(int(columns), int(rows)))
    return grids


def mind_skipped(
    pages: Sequence[Page], kept: Sequence[ScannedPage], left_out: LeftOut, findings: Findings
) -> None:
    """A cover may be full of colour, but such a page among the cards may be cards that were missed."""
    used = {scanned.page for scanned in kept}
    skipped = [page for page in pages if page.number and page not in used and page not in left_out.boards]
    for why, group in (("holding no cards", skipped), ("a board or a picture", left_out.boards)):
        if group:
            numbers = as_ranges(page.number for page in group).replace(",", ", ")
            findings.notes.append(f"Skipped, as {why}: {'page' if len(group) == 1 else 'pages'} {numbers}.")
    sources = findings.sources
    full = [page for page in skipped if is_mostly_ink(sources.image(Side(page), 300))]
    among = any(kept[0].page.number < page.number < kept[-1].page.number for page in full)
    if left_out.doubtful:
        fault = f"What look like cards on {some(left_out.doubtful)} are not cut as the others are."
        findings.incomplete(fault, "Skip them", "To have them, import them apart, with --pages.")
    elif among or (len(full) > 1 and len(full) >= len(kept)):
        fault = f"No cards can be made out on {some(full)}, though there is much print."
        findings.incomplete(fault, "Skip what has no cards", _GIVE_A_GRID)


def grid_answer(grid: Grid, options: Options) -> Answer:
    flag = f"--grid {grid.columns}x{grid.rows}"
    if grid.margins:
        flag += " --margins " + ",".join(f"{length:g}" for length in grid.margins)
    if any(grid.gutters):
        flag += " --gutters " + ",".join(f"{length:g}" for length in grid.gutters)
    return Answer(f"Cut {grid.columns} across and {grid.rows} down", replace(options, grid=grid), flag)


def _guesses(page: PageScanner) -> list[Grid]:
    """The two grids of card-shaped cells whose cuts meet the least detail."""
    ink = page.ink
    scored: dict[tuple[int, int], tuple[float, int, Grid]] = {}
    detail = over(ink.image.convert("L").filter(ImageFilter.FIND_EDGES), 40)
    for grid in _card_grids(page):
        left, top, *_ = (margin * ink.mm for margin in grid.margins or (0, 0))
        cells = even_cells((left, top, ink.width - left, ink.height - top), grid.columns, grid.rows)
        if ink.stray(cells) < 0.02 and not cuts_through_print(ink, cells):
            cuts = [(box[0] - 1, box[1], box[0] + 1, box[3]) for box in cells if box[0] > left + 1]
            cuts += [(box[0], box[1] - 1, box[2], box[1] + 1) for box in cells if box[1] > top + 1]
            met = sum(detail.crop(cut).getbbox() is not None for cut in cuts) / len(cuts)
            scored.setdefault((grid.columns, grid.rows), (round(met, 1), -len(cells), grid))
    return [grid for *_, grid in sorted(scored.values(), key=lambda score: score[:2])[:2]]


def _card_grids(page: PageScanner) -> Iterator[Grid]:
    width, height = page.size
    if page.page.number:
        for across, down in _USUAL_CARDS:
            columns, rows = int(width / across), int(height / down)
            x, y = round((width - columns * across) / 2, 1), round((height - rows * down) / 2, 1)
            if columns * rows > 1 and max(columns, rows) <= MAX_ACROSS:
                yield Grid(columns, rows, (x, y, x, y))
        return
    for columns, rows in product(range(1, MAX_ACROSS + 1), repeat=2):
        if columns * rows > 1 and 0.68 < (width / columns) / (height / rows) < 0.74 and height / rows >= 100:
            yield Grid(columns, rows)
