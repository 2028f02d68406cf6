"""Building an import's plan from its source."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from dreadtable.core.progress import Progress
from dreadtable.packs.importing.plan import CannotImport, Grid, Options, Page, Pair, Plan
from dreadtable.packs.importing.scans.card_detection import same_size
from dreadtable.packs.importing.scans.files import readable
from dreadtable.packs.importing.scans.layout import LeftOut, lay_out
from dreadtable.packs.importing.scans.orientation import fronts_first, upright
from dreadtable.packs.importing.scans.page import ScannedPage, cells_of, one_by_one
from dreadtable.packs.importing.scans.pages import pages_of, within
from dreadtable.packs.importing.scans.pair_by_name import are_a_card_each, pair_by_name, titled
from dreadtable.packs.importing.scans.pair_by_position import Match, pair_across, pair_within
from dreadtable.packs.importing.scans.photos import EVIDENCE, scan_photos
from dreadtable.packs.importing.scans.picture_sets import scan_pictures, whole_picture
from dreadtable.packs.importing.scans.questions import ask_for_a_grid, mind_skipped, mind_the_shape
from dreadtable.packs.importing.scans.sources import Sources
from dreadtable.packs.importing.scans.spare_cells import has_hidden_card, take_out_spare
from dreadtable.packs.importing.scans.warnings import Findings, as_ranges
from dreadtable.packs.limits import MAX_CARDS


def make_plan(source: Path, options: Options, progress: Progress) -> Plan:
    with closing(Sources()) as sources:
        return _Survey(sources, options, progress).plan(source)


class _Survey:
    def __init__(self, sources: Sources, options: Options, progress: Progress) -> None:
        self._sources, self._options, self._progress = sources, options, progress
        self._findings = Findings(options, sources)
        self._done = self._total = 0

    def plan(self, source: Path) -> Plan:
        options, findings = self._options, self._findings
        pages = pages_of(source, findings)
        chosen = within(pages, options.pages)
        second = pages_of(options.back_file, findings) if options.back_file else []
        self._total = len(chosen) + len(second)
        self._progress(0, self._total)
        photos = scan_photos(chosen, findings, self._step)
        scanned_pages = photos or self._scanned_pages(chosen, options.grid)
        if not photos:
            self._take_out_spare(scanned_pages, second)
        sooner = tuple(findings.doubts)
        matches = self._matches(scanned_pages, second)
        if not matches:
            raise CannotImport(f"{source.name} has only a back, and no card. Choose other pages or backs.")
        _refuse_too_many(len(matches), source.name)
        matches = upright(fronts_first(matches, findings), findings)
        if not any(match.back for match in matches):
            both = ", so each card shows the same on both sides" if findings.two_sided else ""
            findings.notes.append(f"There are no backs{both}.")
        pairs = tuple(
            Pair(
                n,
                match.front.side,
                match.back.side if match.back else None,
                match.name,
                options.kind or match.kind,
            )
            for n, match in enumerate(titled(matches) if pages[0].member else matches, 1)
        )
        used = {scanned.page for scanned in scanned_pages}
        found = replace(
            options,
            grid=None if photos else max(scanned_pages, key=lambda scanned: len(scanned.places)).grid,
            photos=bool(photos),
            pages=as_ranges(n for n, page in enumerate(pages, 1) if page in used),
            backs=findings.backs,
        )
        self._progress(self._total, self._total)
        # Questions about backs wait until those about the cards are answered.
        doubts, notes = sooner or tuple(findings.doubts), tuple(findings.notes)
        return Plan(
            source, pairs, options, found, tuple(pages), doubts, notes, "mm" if pages[0].number else "px"
        )

    def _step(self) -> None:
        # Some pages are looked at twice.
        self._done = min(self._done + 1, self._total)
        self._progress(self._done, self._total)

    def _scanned_pages(self, pages: Sequence[Page], grid: Grid | None) -> list[ScannedPage]:
        name, findings, left_out = pages[0].file.name, self._findings, LeftOut()
        if _is_one_of_many(pages[0]):
            scanned_pages = scan_pictures(pages, grid, findings, self._step)
        else:
            scanned_pages = lay_out(self._sources, pages, grid, self._step, left_out)
            # A single patch in a picture is as likely to be part of a card as a whole one.
            lone = scanned_pages and not pages[0].number and len(scanned_pages[0].places) == 1
            if not grid and (lone or not scanned_pages):
                scanned_pages = lay_out(self._sources, pages, Grid(1, 1), self._step)
                ask_for_a_grid(pages, findings)
            elif not grid:
                mind_the_shape(scanned_pages[0], findings)
        if not scanned_pages:
            raise CannotImport(f"There is nothing but blank paper in {name}. Check the pages and the grid.")
        _refuse_too_many(len(cells_of(scanned_pages)) // 2, name)
        self._tell(scanned_pages)
        mind_skipped(pages, scanned_pages, left_out, findings)
        return scanned_pages

    def _tell(self, scanned_pages: list[ScannedPage]) -> None:
        fullest = max(scanned_pages, key=lambda scanned: len(scanned.places))
        if fullest.evidence and not self._findings.doubts:
            width, height = fullest.card_size
            unit, where = ("mm", "page") if fullest.page.number else ("pixels", "sheet")
            grid = fullest.grid
            laid = f"{grid.columns} × {grid.rows}" if grid else len(fullest.places)
            size = f"{width:.0f} × {height:.0f} {unit}"
            self._findings.notes.append(f"Cards of {size}, {laid} to a {where}, found by {fullest.evidence}.")

    def _take_out_spare(self, scanned_pages: list[ScannedPage], second: Sequence[Page]) -> None:
        sheets = [one for one in scanned_pages if len(one.places) > 1 and not one.page.number]
        singles = cells_of([one for one in scanned_pages if len(one.places) == 1])
        if sheets and len(second) == 1 and not second[0].number:
            singles += whole_picture(self._sources, second[0]).cells
        for sheet in sheets:
            take_out_spare(sheet, singles, self._findings)

    def _matches(self, scanned_pages: list[ScannedPage], second: Sequence[Page]) -> list[Match]:
        findings, cells = self._findings, cells_of(scanned_pages)
        if second:
            backs = self._backs(scanned_pages, second)
            reverses = cells_of(backs)
            findings.notes.append(f"The backs are from {readable(second[0].file.name)}.")
            if len(backs) == 1 and findings.all_one(reverses):
                return [Match(cell, reverses[0]) for cell in cells]
            if _is_one_of_many(second[0]) != _is_one_of_many(scanned_pages[0].page):
                scanned_pages, backs = one_by_one(scanned_pages), one_by_one(backs)
            return pair_across(scanned_pages, backs, findings)
        if scanned_pages[0].page.member and self._options.backs in (None, "names"):
            if matches := pair_by_name(cells, findings):
                return matches
            if self._options.backs:
                raise CannotImport("No file is named as a back. Name them like card1.png and back1.png.")
            if len(cells) == len(scanned_pages) and are_a_card_each(cells):
                findings.backs = "none"
                return [Match(cell) for cell in cells]
        return pair_within(scanned_pages, findings)

    def _backs(self, fronts: Sequence[ScannedPage], pages: Sequence[Page]) -> list[ScannedPage]:
        model, page = max(fronts, key=lambda scanned: len(scanned.places)), pages[0]
        if model.evidence == EVIDENCE and (photos := scan_photos(pages, self._findings, self._step)):
            return photos
        if _is_one_of_many(page):
            grid = self._options.grid if _is_one_of_many(model.page) else None
            return scan_pictures(pages, grid, self._findings, self._step)
        found = lay_out(self._sources, pages, None, self._step)
        size, grid = self._sources.size(page), model.grid
        if page.number:
            agrees = found and not self._options.grid and same_size(found[0].card_size, model.card_size)
            if not agrees and grid and same_size(size, model.size):
                found = lay_out(self._sources, pages, grid, self._step)
            return found or self._scanned_pages(pages, None)
        # One picture is a sheet of backs only if it is cut as the fronts are.
        if model.page.number or not grid or len(model.places) == 1:
            return [whole_picture(self._sources, page)]
        if found and len(found[0].places) == len(model.places):
            if has_hidden_card(found[0]):
                found[0].cells.pop()
            return found
        shape, sheet, card = (a / b for a, b in (size, model.size, model.card_size))
        if size == model.size or (abs(shape / sheet - 1) < 0.02 and abs(shape / card - 1) > 0.05):
            grid = grid if size == model.size else Grid(grid.columns, grid.rows)
            return lay_out(self._sources, pages, grid, self._step) or [whole_picture(self._sources, page)]
        return [whole_picture(self._sources, page)]


def _refuse_too_many(cards: int, name: str) -> None:
    if cards > MAX_CARDS:
        raise CannotImport(f"There are over {MAX_CARDS:,} cards in {name}. Take fewer pages at a time.")


def _is_one_of_many(page: Page) -> bool:
    return bool(page.member or page.frame)
