"""Fold-over pages, which have each front on one side of the fold and its back on the other."""

from collections.abc import Sequence

from dreadtable.packs.importing.plan import WHOLE, Backs, Box
from dreadtable.packs.importing.scans.creases import AXES, Axis
from dreadtable.packs.importing.scans.ink import around, centre_of, grown, holds, mirrored, size_of
from dreadtable.packs.importing.scans.page import ScannedPage
from dreadtable.packs.importing.scans.similarity import Cell, designs, two_families
from dreadtable.packs.importing.scans.warnings import Findings

FOLDS: tuple[Backs, ...] = ("fold", "fold-up")


def folded(scanned_pages: Sequence[ScannedPage], axis: Axis) -> tuple[list[tuple[Cell, Cell]], list[Cell]]:
    """The sides that meet, and those that meet none."""
    pairs, lone = [], []
    for scanned in scanned_pages:
        block = around(scanned.places)
        twice = block[axis] + block[axis + 2]
        met = []
        for cell in scanned.cells:
            box = cell.side.box
            behind = centre_of(mirrored(box, *((None, twice) if axis else (twice, None))))
            others = (one for one in scanned.cells if one is not cell and 2 * centre_of(box)[axis] < twice)
            back = next((one for one in others if holds(_core(one), behind)), None)
            met += [(cell, back)] if back else []
        used = {cell.side for pair in met for cell in pair}
        pairs += met
        lone += [cell for cell in scanned.cells if cell.side not in used]
    return pairs, lone


def _core(cell: Cell) -> Box:
    return grown(cell.side.box, -0.3 * min(size_of(cell.side.box)))


def likely_fold(scanned_pages: Sequence[ScannedPage], findings: Findings) -> Backs | None:
    """A fold line, inverted backs or one shared back settles it. Weaker signs are asked about."""
    for axis in AXES:
        pairs, lone = folded(scanned_pages, axis)
        if lone or not pairs:
            continue
        near, far = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        lined = 2 * sum(scanned.crease == axis for scanned in scanned_pages) >= len(scanned_pages)
        inverted = all((a.side.turns - b.side.turns) % 4 == 2 for a, b in pairs)
        shared = len(pairs) > 1 and findings.all_one(near) != findings.all_one(far)
        varied = max(designs(near), designs(far))
        differ = len(pairs) > 4 and two_families(near, far)
        # On a single page, the lower rows may simply be other cards.
        several = len(pairs) > 2 and (axis == 0 or len(scanned_pages) > 1)
        hinted = _has_only_a_middle_gutter(scanned_pages[0], axis) or _says_fold(scanned_pages[0], findings)
        one_back = shared and several and varied > 2 and findings.all_one(far)
        if (lined and len(pairs) > 1) or inverted or one_back or (hinted and (shared or differ)):
            return FOLDS[axis]
        if lined or hinted or (several and (shared or differ)) or (shared and varied > 2):
            half = "lower" if axis else "right"
            question = f"Is each page folded over, so that its {half} half has the backs?"
            return findings.ask_backs(question, FOLDS[axis], "none")
    return None


def _has_only_a_middle_gutter(scanned: ScannedPage, axis: Axis) -> bool:
    grid = scanned.grid
    if not grid or not scanned.page.number:
        return False
    counts = grid.columns, grid.rows
    return counts[axis] == 2 <= counts[1 - axis] and grid.gutters[axis] > 2 and grid.gutters[1 - axis] < 0.5


def _says_fold(scanned: ScannedPage, findings: Findings) -> bool:
    """Whether the word is on the page, other than on a card."""
    if not scanned.page.number:
        return False
    pdf = findings.sources.pdf(scanned.page)
    on_page, *on_cards = (
        pdf.words(scanned.page.number, box).casefold().count("fold") for box in (WHOLE, *scanned.places)
    )
    return on_page > sum(on_cards)
