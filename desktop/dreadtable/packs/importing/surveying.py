"""From a source to a plan."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import get_args

from dreadtable.games.evil.cards import Kind
from dreadtable.packs.importing import PICTURE_ENDINGS
from dreadtable.packs.importing.facing import fronts_first, upright
from dreadtable.packs.importing.finding import same_size
from dreadtable.packs.importing.findings import Findings, as_ranges, some
from dreadtable.packs.importing.layout import Leaf, lay_out
from dreadtable.packs.importing.listing import UNREAD_ENDINGS, list_pictures, readable
from dreadtable.packs.importing.looks import GLANCE, designs, glance
from dreadtable.packs.importing.naming import pair_by_name, titled
from dreadtable.packs.importing.pairing import Match, cells_of, pair_across, pair_within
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
    Progress,
    Side,
)
from dreadtable.packs.importing.sources import Sources
from dreadtable.packs.problems import suggest
from dreadtable.views.table import counted

MOST_SIDES = 10_000
_ONE = Grid(1, 1)


def make_plan(source: Path, options: Options, progress: Progress) -> Plan:
    if options.kind and options.kind not in get_args(Kind):
        raise CannotImport(f"“{options.kind}” is not a kind of card. {suggest(options.kind, get_args(Kind))}")
    with closing(Sources()) as sources:
        return _Survey(sources, options, progress).plan(source)


class _Survey:
    def __init__(self, sources: Sources, options: Options, progress: Progress) -> None:
        self._sources, self._options, self._progress = sources, options, progress
        self._findings = Findings(options)
        self._done = self._total = 0

    def plan(self, source: Path) -> Plan:
        options, findings = self._options, self._findings
        pages = self._pages(source)
        chosen = _chosen(pages, options.pages)
        second = self._pages(options.back_file) if options.back_file else []
        self._total = len(chosen) + len(second)
        self._progress(0, self._total)
        leaves = self._leaves(chosen, options.grid)
        self._tell(chosen, leaves)
        matches = self._matches(leaves, second)
        if not matches:
            raise CannotImport(f"{source.name} has only a back, and no card. Choose other pages or backs.")
        matches = upright(fronts_first(matches, self._sources, findings), findings)
        if not any(match.back for match in matches):
            both = ", so each card shows the same on both sides" if findings.two_sided else ""
            findings.notes.append(f"There are no backs{both}.")
        pairs = tuple(
            Pair(n, match.front.side, match.back and match.back.side, match.name, options.kind or match.kind)
            for n, match in enumerate(titled(matches) if pages[0].member else matches, 1)
        )
        used = {leaf.page for leaf in leaves}
        found = replace(
            options,
            grid=max(leaves, key=lambda leaf: len(leaf.places)).grid,
            pages=as_ranges(n for n, page in enumerate(pages, 1) if page in used),
            backs=findings.backs,
        )
        self._progress(self._total, self._total)
        doubts, notes = tuple(findings.doubts), tuple(findings.notes)
        return Plan(
            source, pairs, options, found, tuple(pages), doubts, notes, "mm" if pages[0].number else "px"
        )

    def _step(self) -> None:
        # Some pages are looked at twice.
        self._done = min(self._done + 1, self._total)
        self._progress(self._done, self._total)

    def _pages(self, source: Path) -> list[Page]:
        ending = _ending(source)
        if ending == ".pdf":
            length = self._sources.pdf(Page(source, 1)).length
            return [Page(source, number) for number in range(1, length + 1)]
        if ending not in ("", ".zip"):
            return [Page(source)]
        pictures, others = list_pictures(source)
        if not pictures:
            pdfs = [name for name in others if name.lower().endswith(".pdf")]
            unzip = "Unzip it, and import" if ending else "Import"
            mend = f"{unzip} a PDF by itself: {some(pdfs)}." if pdfs else "It needs PNG, JPEG or WebP files."
            raise CannotImport(f"There are no pictures in {source}. {mend}")
        if others:
            self._findings.notes.append(f"Skipped, as not pictures: {some(others)}.")
        return pictures

    def _leaves(self, pages: Sequence[Page], grid: Grid | None) -> list[Leaf]:
        if pages[0].member:
            leaves = self._files(pages, grid)
        elif not (leaves := lay_out(self._sources, pages, grid, self._step)) or (
            not grid and _is_one_picture(leaves)
        ):
            leaves = [] if grid else lay_out(self._sources, pages, _ONE, self._step)
            if not leaves:
                raise CannotImport(
                    f"There is nothing but blank paper on those pages of {pages[0].file.name}."
                )
            what = "each page" if pages[0].number else "it"
            answer = Answer(f"Take {what} as one card", replace(self._options, grid=_ONE), "--grid 1x1")
            question = f"No grid of cards can be made out in {pages[0].file.name}. Is {what} one card?"
            otherwise = "If not, give its columns and rows, as in --grid 3x3, with --margins and --gutters."
            self._findings.doubts.append(Doubt(question, (answer,), otherwise))
        if len(cells_of(leaves)) > MOST_SIDES:
            raise CannotImport(
                f"There are over {MOST_SIDES} sides in {pages[0].file.name}. Take fewer pages."
            )
        return leaves

    def _files(self, pages: Sequence[Page], grid: Grid | None) -> list[Leaf]:
        leaves, faults = [], []
        for page in pages:
            try:
                found = lay_out(self._sources, [page], grid, lambda: None) if grid else []
                leaves += found if grid and grid != _ONE else [self._whole(page)]
            except CannotImport as error:
                faults.append(str(error))
            self._step()
        told = " ".join(list(dict.fromkeys(faults))[:3])
        if not leaves:
            raise CannotImport(told or f"The pictures in {pages[0].file.name} are blank.")
        if faults:
            fault = f"{counted(len(faults), 'file')} cannot be read. {told}"
            self._findings.incomplete(fault, "Leave out what cannot be read")
        return leaves

    def _whole(self, page: Page) -> Leaf:
        cell = glance(Side(page), self._sources.image(Side(page), GLANCE))
        return Leaf(page, self._sources.size(page), places=[WHOLE], cells=[cell])

    def _tell(self, pages: Sequence[Page], leaves: list[Leaf]) -> None:
        notes, fullest = self._findings.notes, max(leaves, key=lambda leaf: len(leaf.places))
        if fullest.evidence:
            width, height = fullest.card_size
            unit, where = ("mm", "page") if fullest.page.number else ("pixels", "sheet")
            grid = fullest.grid
            laid = f"{grid.columns} × {grid.rows}" if grid else len(fullest.places)
            notes.append(
                f"Cards of {width:.0f} × {height:.0f} {unit}, {laid} to a {where}, found by {fullest.evidence}."
            )
        used = {leaf.page for leaf in leaves}
        if skipped := [page.number for page in pages if page.number and page not in used]:
            word = "page" if len(skipped) == 1 else "pages"
            notes.append(f"Skipped, as holding no cards: {word} {as_ranges(skipped).replace(',', ', ')}.")
        cells, places = fullest.cells, fullest.places
        # Tabletop Simulator keeps the last cell of a sheet for what other players see of a hidden card.
        if (
            not fullest.page.number
            and 1 < len(cells) < len(places)
            and self._options.backs is None
            and cells[-1].side.box == places[-1]
            and cells[-2].side.box != places[-2]
            and cells[0].side.box == places[0]
        ):
            cells.pop()
            notes.append("Skipped the last cell, which stands apart from the cards.")

    def _matches(self, leaves: list[Leaf], second: Sequence[Page]) -> list[Match]:
        findings, cells = self._findings, cells_of(leaves)
        if second:
            backs = self._backs(leaves, second)
            reverses = cells_of(backs)
            findings.notes.append(f"The backs are from {readable(second[0].file.name)}.")
            if len(reverses) == 1 or (len(backs) < len(leaves) and designs(reverses, 2) == 1):
                return [Match(cell, reverses[0]) for cell in cells]
            if bool(second[0].member) != bool(leaves[0].page.member):
                leaves, backs = (
                    [replace(one, cells=[c]) for one in part for c in one.cells] for part in (leaves, backs)
                )
            return pair_across(leaves, backs, findings)
        if leaves[0].page.member and self._options.backs in (None, "names"):
            if matches := pair_by_name(cells, findings):
                return matches
            if self._options.backs:
                raise CannotImport("No file is named as a back. Name them like card1.png and back1.png.")
            # Scanners and cameras number the sides as they come. Files with titles are a card each.
            if (
                2 * sum(bool(match.name) for match in titled([Match(cell) for cell in cells])) > len(cells)
                and len({re.sub(r"\d", "", leaf.page.member) for leaf in leaves}) > 2
            ):
                findings.backs = "none"
                return [Match(cell) for cell in cells]
        return pair_within(leaves, findings)

    def _backs(self, fronts: Sequence[Leaf], pages: Sequence[Page]) -> list[Leaf]:
        """One picture is a sheet of backs only if it is cut as the fronts are."""
        model, page = max(fronts, key=lambda leaf: len(leaf.places)), pages[0]
        if page.member:
            return self._files(pages, self._options.grid if model.page.member else None)
        found = lay_out(self._sources, pages, None, self._step)
        size = self._sources.size(page)
        if page.number:
            if (
                same_size(size, model.size)
                and model.grid
                and (self._options.grid or not found or not same_size(found[0].card_size, model.card_size))
            ):
                found = lay_out(self._sources, pages, model.grid, self._step)
            return found or self._leaves(pages, None)
        if model.page.number or not model.grid or len(model.places) == 1:
            return [self._whole(page)]
        if found and len(found[0].places) == len(model.places):
            return found
        shape, sheet, card = (a / b for a, b in (size, model.size, model.card_size))
        if abs(shape / sheet - 1) < 0.02 and (abs(shape / card - 1) > 0.05 or size == model.size):
            grid = model.grid if size == model.size else Grid(model.grid.columns, model.grid.rows)
            found = lay_out(self._sources, pages, grid, self._step)
            return found or [self._whole(page)]
        return [self._whole(page)]


def _is_one_picture(leaves: Sequence[Leaf]) -> bool:
    """A lone patch on a picture may as well be part of a card as the whole of one."""
    return not leaves[0].page.number and len(leaves[0].places) == 1


def _ending(source: Path) -> str:
    """Nothing for a folder. A file is known by its first bytes, whatever it is called."""
    try:
        if source.is_dir():
            return ""
        if not source.is_file():
            raise CannotImport(f"There is no file or folder at {source}. Check the path.")
        with source.open("rb") as file:
            start = file.read(4)
    except OSError as error:
        raise CannotImport(f"{source} cannot be read: {error.strerror}. Check its permissions.") from error
    known = {b"%PDF": ".pdf", b"PK\x03\x04": ".zip", b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}
    ending = next((one for magic, one in known.items() if start.startswith(magic)), source.suffix.lower())
    if ending not in (".pdf", ".zip", *PICTURE_ENDINGS, *UNREAD_ENDINGS):
        raise CannotImport(f"{source.name} is not a PDF, a picture, a zip or a spreadsheet. Save it as one.")
    return ending


def _chosen(pages: list[Page], wanted: str) -> list[Page]:
    numbers: set[int] = set()
    for part in filter(str.strip, wanted.split(",")):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:([-–])\s*(\d{1,9})?)?\s*", part)
        if not match:
            raise CannotImport(f"“{wanted}” is not a range of pages. Write it like 2-9,12.")
        first = int(match[1])
        last = int(match[3]) if match[3] else len(pages) if match[2] else first
        if not 1 <= first <= last <= len(pages):
            raise CannotImport(f"“{part.strip()}” is not among the pages, which run from 1 to {len(pages)}.")
        numbers.update(range(first, last + 1))
    return [pages[number - 1] for number in sorted(numbers)] or pages
