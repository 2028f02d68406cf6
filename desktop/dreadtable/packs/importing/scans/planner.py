"""Building an import's plan from its source."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from dreadtable.core.progress import Progress
from dreadtable.packs.importing.plan import (
    WHOLE,
    Answer,
    CannotImport,
    Doubt,
    Grid,
    Options,
    Page,
    Pair,
    Plan,
    Side,
)
from dreadtable.packs.importing.scans.card_detection import SEAMS, same_size
from dreadtable.packs.importing.scans.files import readable
from dreadtable.packs.importing.scans.ink import is_mostly_ink
from dreadtable.packs.importing.scans.layout import lay_out
from dreadtable.packs.importing.scans.orientation import fronts_first, upright
from dreadtable.packs.importing.scans.page import ScannedPage, cells_of, one_by_one
from dreadtable.packs.importing.scans.pages import pages_of, within
from dreadtable.packs.importing.scans.pair_by_name import are_a_card_each, pair_by_name, titled
from dreadtable.packs.importing.scans.pair_by_position import Match, pair_across, pair_within
from dreadtable.packs.importing.scans.similarity import GLANCE, glance
from dreadtable.packs.importing.scans.sources import Sources
from dreadtable.packs.importing.scans.warnings import Findings, as_ranges, some
from dreadtable.packs.limits import MAX_CARDS
from dreadtable.views.table import counted

_ONE = Grid(1, 1)
_GIVE_A_GRID = "If not, give columns and rows, as in --grid 3x3, with --margins and --gutters if need be."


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
        scanned_pages = self._scanned_pages(chosen, options.grid)
        self._tell(chosen, scanned_pages)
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
            grid=max(scanned_pages, key=lambda scanned: len(scanned.places)).grid,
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
        name = pages[0].file.name
        scanned_pages = (
            self._files(pages, grid) if pages[0].member else lay_out(self._sources, pages, grid, self._step)
        )
        # A single patch in a picture is as likely to be part of a card as a whole one.
        lone = (
            scanned_pages
            and not pages[0].number
            and not pages[0].member
            and len(scanned_pages[0].places) == 1
        )
        if not grid and (lone or not scanned_pages):
            scanned_pages = lay_out(self._sources, pages, _ONE, self._step)
            what = "each page" if pages[0].number else "it"
            answer = Answer(f"Take {what} as one card", replace(self._options, grid=_ONE), "--grid 1x1")
            question = f"No grid of cards can be made out in {name}. Is {what} one card?"
            self._findings.doubts.append(Doubt(question, (answer,), _GIVE_A_GRID))
        elif scanned_pages and not grid and (seen := _wrong_shape(scanned_pages[0])):
            size = f"{seen.columns}x{seen.rows}"
            answer = Answer(
                "Yes", replace(self._options, grid=Grid(seen.columns, seen.rows)), f"--grid {size}"
            )
            question = f"The cards in {name} have an odd shape. Is its grid {seen.columns} × {seen.rows}?"
            self._findings.doubts.append(Doubt(question, (answer,), _GIVE_A_GRID))
        if not scanned_pages:
            raise CannotImport(f"There is nothing but blank paper in {name}. Check the pages and the grid.")
        _refuse_too_many(len(cells_of(scanned_pages)) // 2, name)
        return scanned_pages

    def _files(self, pages: Sequence[Page], grid: Grid | None) -> list[ScannedPage]:
        scanned_pages, faults = [], []
        for page in pages:
            try:
                scanned_pages += (
                    lay_out(self._sources, [page], grid, lambda: None) if grid else [self._whole(page)]
                )
            except CannotImport as error:
                faults.append(str(error))
            self._step()
        told = " ".join(list(dict.fromkeys(faults))[:3])
        if not scanned_pages:
            raise CannotImport(told or f"The pictures in {pages[0].file.name} are blank.")
        if faults:
            fault = f"{counted(len(faults), 'file')} cannot be read. {told}"
            self._findings.incomplete(fault, "Leave out what cannot be read")
        return scanned_pages

    def _whole(self, page: Page) -> ScannedPage:
        cell = glance(Side(page), self._sources.image(Side(page), GLANCE))
        return ScannedPage(page, self._sources.size(page), places=[WHOLE], cells=[cell])

    def _tell(self, pages: Sequence[Page], scanned_pages: list[ScannedPage]) -> None:
        notes, fullest = self._findings.notes, max(scanned_pages, key=lambda scanned: len(scanned.places))
        if fullest.evidence and not self._findings.doubts:
            width, height = fullest.card_size
            unit, where = ("mm", "page") if fullest.page.number else ("pixels", "sheet")
            grid = fullest.grid
            laid = f"{grid.columns} × {grid.rows}" if grid else len(fullest.places)
            size = f"{width:.0f} × {height:.0f} {unit}"
            notes.append(f"Cards of {size}, {laid} to a {where}, found by {fullest.evidence}.")
        used = {scanned.page for scanned in scanned_pages}
        if skipped := [page.number for page in pages if page.number and page not in used]:
            word = "page" if len(skipped) == 1 else "pages"
            notes.append(f"Skipped, as holding no cards: {word} {as_ranges(skipped).replace(',', ', ')}.")
            self._ask_about_skipped([page for page in pages if page not in used], scanned_pages)
        if self._options.backs is None and _has_hidden_card(fullest):
            fullest.cells.pop()
            notes.append("Skipped the last cell, which stands apart from the cards.")

    def _ask_about_skipped(self, skipped: Sequence[Page], scanned_pages: Sequence[ScannedPage]) -> None:
        """A cover may be full of colour, but such a page among the cards may be cards that were missed."""
        full = [page for page in skipped if is_mostly_ink(self._sources.image(Side(page), 600))]
        among = any(
            scanned_pages[0].page.number < page.number < scanned_pages[-1].page.number for page in full
        )
        if among or (len(full) > 1 and len(full) >= len(scanned_pages)):
            fault = f"No cards can be made out on {some(full)}, though there is much print."
            self._findings.incomplete(fault, "Skip what has no cards", _GIVE_A_GRID)

    def _matches(self, scanned_pages: list[ScannedPage], second: Sequence[Page]) -> list[Match]:
        findings, cells = self._findings, cells_of(scanned_pages)
        if second:
            backs = self._backs(scanned_pages, second)
            reverses = cells_of(backs)
            findings.notes.append(f"The backs are from {readable(second[0].file.name)}.")
            if len(backs) == 1 and findings.all_one(reverses):
                return [Match(cell, reverses[0]) for cell in cells]
            if bool(second[0].member) != bool(scanned_pages[0].page.member):
                scanned_pages, backs = one_by_one(scanned_pages), one_by_one(backs)
            return pair_across(scanned_pages, backs, findings)
        if scanned_pages[0].page.member and self._options.backs in (None, "names"):
            if matches := pair_by_name(cells, findings):
                return matches
            if self._options.backs:
                raise CannotImport("No file is named as a back. Name them like card1.png and back1.png.")
            if are_a_card_each(cells):
                findings.backs = "none"
                return [Match(cell) for cell in cells]
        return pair_within(scanned_pages, findings)

    def _backs(self, fronts: Sequence[ScannedPage], pages: Sequence[Page]) -> list[ScannedPage]:
        model, page = max(fronts, key=lambda scanned: len(scanned.places)), pages[0]
        if page.member:
            return self._files(pages, self._options.grid if model.page.member else None)
        found = lay_out(self._sources, pages, None, self._step)
        size, grid = self._sources.size(page), model.grid
        if page.number:
            agrees = found and not self._options.grid and same_size(found[0].card_size, model.card_size)
            if not agrees and grid and same_size(size, model.size):
                found = lay_out(self._sources, pages, grid, self._step)
            return found or self._scanned_pages(pages, None)
        # One picture is a sheet of backs only if it is cut as the fronts are.
        if model.page.number or not grid or len(model.places) == 1:
            return [self._whole(page)]
        if found and len(found[0].places) == len(model.places):
            if _has_hidden_card(found[0]):
                found[0].cells.pop()
            return found
        shape, sheet, card = (a / b for a, b in (size, model.size, model.card_size))
        if size == model.size or (abs(shape / sheet - 1) < 0.02 and abs(shape / card - 1) > 0.05):
            grid = grid if size == model.size else Grid(grid.columns, grid.rows)
            return lay_out(self._sources, pages, grid, self._step) or [self._whole(page)]
        return [self._whole(page)]


def _refuse_too_many(cards: int, name: str) -> None:
    if cards > MAX_CARDS:
        raise CannotImport(f"There are over {MAX_CARDS:,} cards in {name}. Take fewer pages at a time.")


def _wrong_shape(scanned: ScannedPage) -> Grid | None:
    """Two cards whose seam was missed look like one that is too wide or too tall."""
    width, height = scanned.card_size
    return scanned.grid if scanned.evidence == SEAMS and not 0.54 < width / height < 1.1 else None


def _has_hidden_card(sheet: ScannedPage) -> bool:
    """Tabletop Simulator keeps a sheet's last cell for what other players see of a hidden card."""
    *cards, last = (cell.side.box for cell in sheet.cells)
    apart = 0 < len(cards) < len(sheet.places) - 1 and last == sheet.places[-1]
    return not sheet.page.number and apart and cards == sheet.places[: len(cards)]
