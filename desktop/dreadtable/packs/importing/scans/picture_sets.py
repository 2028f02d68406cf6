"""The pictures of a folder, a zip or a TIFF, each of which is one side of a card or a sheet of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod

from dreadtable.packs.importing.plan import WHOLE, Answer, CannotImport, Doubt, Grid, Page, Side
from dreadtable.packs.importing.scans.card_detection import REPEATS, same_size
from dreadtable.packs.importing.scans.checks import area, is_card_shaped
from dreadtable.packs.importing.scans.layout import lay_out
from dreadtable.packs.importing.scans.page import PageScanner, ScannedPage
from dreadtable.packs.importing.scans.questions import grid_answer, likely_grids
from dreadtable.packs.importing.scans.similarity import GLANCE, glance
from dreadtable.packs.importing.scans.sources import Sources
from dreadtable.packs.importing.scans.warnings import Findings, some
from dreadtable.views.table import counted

_QUICK_LOOK = 600
# Once this many sizes of picture have shown no sheet, the smaller ones are taken for cards.
_SIZES_TRIED = 3
_SMALLEST_CARD = 100


def whole_picture(sources: Sources, page: Page) -> ScannedPage:
    cell = glance(Side(page), sources.image(Side(page), GLANCE))
    return ScannedPage(page, sources.size(page), places=[WHOLE], cells=[cell])


def scan_pictures(
    pages: Sequence[Page], grid: Grid | None, findings: Findings, step: Callable[[], object]
) -> list[ScannedPage]:
    sources = findings.sources
    scanned_pages, faults = [], []
    for page in pages:
        try:
            scanned_pages += lay_out(sources, [page], grid, _idle) if grid else [whole_picture(sources, page)]
        except CannotImport as error:
            faults.append(str(error))
        step()
    told = " ".join(list(dict.fromkeys(faults))[:3])
    if not scanned_pages:
        raise CannotImport(told or f"The pictures in {pages[0].file.name} are blank.")
    if faults:
        fault = f"{counted(len(faults), 'file')} cannot be read. {told}"
        findings.incomplete(fault, "Leave out what cannot be read")
    changed = _single_cards(scanned_pages, sources) if grid else _sheets(scanned_pages, findings, step)
    return [changed.get(scanned.page, scanned) for scanned in scanned_pages]


def _idle() -> None:
    """The step for a look that is too short to show as progress."""


def _single_cards(cut: Sequence[ScannedPage], sources: Sources) -> dict[Page, ScannedPage]:
    """A grid is for the sheets, and not for a picture of one card, such as the back, that lies among them."""
    sheet = max(cut, key=lambda scanned: (is_card_shaped(scanned.card_size), prod(scanned.size)))
    shape = sheet.card_size[0] / sheet.card_size[1]
    return {
        scanned.page: whole_picture(sources, scanned.page)
        for scanned in cut
        if len(sheet.places) > 1
        and not same_size(scanned.size, sheet.size)
        and abs(scanned.size[0] / scanned.size[1] / shape - 1) < 0.08
        and len(PageScanner(sources, scanned.page).found().places) != len(sheet.places)
    }


def _sheets(
    wholes: Sequence[ScannedPage], findings: Findings, step: Callable[[], object]
) -> dict[Page, ScannedPage]:
    """Pictures of one size are all cards or all sheets, so a quick look at one or two is enough."""
    sources = findings.sources
    groups: list[list[ScannedPage]] = []
    for whole in sorted(wholes, key=lambda whole: -prod(whole.size)):
        if not groups or not same_size(groups[-1][0].size, whole.size):
            groups.append([])
        groups[-1].append(whole)
    sheets: dict[Page, ScannedPage] = {}
    for n, group in enumerate(groups):
        if n >= _SIZES_TRIED and not sheets:
            break
        if any(same_size(group[0].size, sheet.card_size) for sheet in sheets.values()):
            continue
        tried = group[: 2 if sheets or max(group[0].size) > 1200 or not is_card_shaped(group[0].size) else 1]
        if not any(_may_be_a_sheet(PageScanner(sources, one.page, _QUICK_LOOK).found()) for one in tried):
            continue
        pages = [whole.page for whole in wholes if any(whole is one for one in group)]
        found = [scanned for scanned in lay_out(sources, pages[:12], None, step) if _may_be_a_sheet(scanned)]
        if 2 * len(found) < len(pages[:12]):
            continue
        model = max(found, key=lambda scanned: len(scanned.cells))
        familiar = any(same_size(model.card_size, sheet.card_size) for sheet in sheets.values())
        # A back's pattern repeats as a sheet does.
        if not familiar and is_card_shaped(model.size) and all(findings.all_one(one.cells) for one in found):
            continue
        if len(pages) > 12:
            found = lay_out(sources, pages, None, step)
        sheets |= {scanned.page: scanned for scanned in found}
        missed = [page for page in pages if page not in sheets]
        if missed or not (familiar or _is_surely_a_sheet(model)):
            _ask(model, missed, findings)
    return sheets


def _may_be_a_sheet(scanned: ScannedPage) -> bool:
    if len(scanned.places) < 2 or not scanned.cells or max(scanned.card_size) < _SMALLEST_CARD:
        return False
    # A card is often divided into a picture and its words.
    if len(scanned.places) < 4 and (is_card_shaped(scanned.size) or not is_card_shaped(scanned.card_size)):
        return False
    halved = len(scanned.places) == 2 and scanned.evidence != REPEATS and area(scanned.places) > 0.99
    return area(scanned.places) > 0.25 and scanned.stray < 0.02 and not halved


def _is_surely_a_sheet(scanned: ScannedPage) -> bool:
    unlike_a_card = not is_card_shaped(sorted(scanned.size))
    return is_card_shaped(scanned.card_size) and (len(scanned.places) > 5 or unlike_a_card)


def _ask(model: ScannedPage, missed: Sequence[Page], findings: Findings) -> None:
    answers = [grid_answer(grid, findings.options) for grid in likely_grids(model)]
    whole = replace(findings.options, grid=Grid(1, 1))
    answers.append(Answer("Take each picture as one card", whole, "--grid 1x1"))
    but = f", but no grid shows in {some(missed)}" if missed else ""
    question = f"There seem to be {len(model.cells)} cards in {model.page}{but}. Are these sheets of cards?"
    findings.doubts.append(Doubt(question, tuple(answers), "Or import the sheets one at a time."))
