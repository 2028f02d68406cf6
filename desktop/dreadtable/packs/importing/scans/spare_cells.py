"""The cells at the end of a sheet that are not cards."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from statistics import median

from PIL import ImageStat

from dreadtable.packs.importing.plan import Answer, Doubt
from dreadtable.packs.importing.scans.copies import are_copies
from dreadtable.packs.importing.scans.page import ScannedPage
from dreadtable.packs.importing.scans.similarity import Cell, alike, designs, stands_out
from dreadtable.packs.importing.scans.warnings import Findings
from dreadtable.views.table import counted


def has_hidden_card(sheet: ScannedPage) -> bool:
    """Tabletop Simulator keeps a sheet's last cell for what other players see of a hidden card."""
    *cards, last = (cell.side.box for cell in sheet.cells)
    apart = 0 < len(cards) < len(sheet.places) - 1 and last == sheet.places[-1]
    return not sheet.page.number and apart and cards == sheet.places[: len(cards)]


def take_out_spare(sheet: ScannedPage, known_backs: Sequence[Cell], findings: Findings) -> None:
    """Some programs fill a sheet up with the back. Copies of the last card are told from it by their look."""
    options, last = findings.options, sheet.cells[-1]
    if sheet.page.number or len(sheet.cells) < 3 or last.side.box != sheet.places[-1]:
        return
    if options.backs is None and has_hidden_card(sheet):
        sheet.cells.pop()
        findings.notes.append(f"Skipped the last cell of {sheet.page}, which stands apart from the cards.")
        return
    count = _copies_at_the_end(sheet.cells, findings)
    faces = sheet.cells[:-count]
    if not faces:
        return
    blank = count > 1 and _contrast(last) < min(6, median(map(_contrast, faces)) / 2)
    unlike = stands_out(last, faces)
    if not (blank or options.backs == "last" or (unlike and any(alike(last, one) for one in known_backs))):
        # A sheet of backs may end with a run of one design, but has few others.
        if (
            count == 1
            or not unlike
            or options.backs
            or options.partial
            or (designs(faces, 2) == 1 and findings.all_one(faces))
        ):
            return
        answers = (
            Answer("They are backs", replace(options, backs="last"), "--backs last"),
            Answer("They are copies of a card", replace(options, partial=True), "--partial"),
        )
        question = f"The last {count} cells of {sheet.page} are all the same. Are they backs?"
        findings.doubts.append(Doubt(question, answers))
    sheet.cells, sheet.back = faces, last
    findings.notes.append(f"Taken for the back: the last {counted(count, 'cell')} of {sheet.page}.")


def _copies_at_the_end(cells: Sequence[Cell], findings: Findings) -> int:
    *others, last = cells
    if not alike(others[-1], last):
        return 1
    model = findings.sources.image(last.side, 750)

    def is_copy(cell: Cell) -> bool:
        return alike(cell, last) and are_copies(model, findings.sources.image(cell.side, 750))

    return 1 + len(list(takewhile(is_copy, reversed(others))))


def _contrast(cell: Cell) -> float:
    return max(ImageStat.Stat(cell.thumb.crop((3, 3, 29, 29))).stddev)
