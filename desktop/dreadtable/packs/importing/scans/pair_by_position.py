"""Which back belongs to which front, by where they lie."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from dreadtable.packs.importing.plan import Answer, Backs, CannotImport, Doubt
from dreadtable.packs.importing.scans.back_detection import (
    DUPLEX,
    are_decks,
    decks_of,
    likeliest,
    without_last_design,
)
from dreadtable.packs.importing.scans.creases import Axis
from dreadtable.packs.importing.scans.folds import FOLDS, folded
from dreadtable.packs.importing.scans.ink import around, centre_of, grown, holds, mirrored, size_of
from dreadtable.packs.importing.scans.page import ScannedPage, cells_of, one_by_one
from dreadtable.packs.importing.scans.similarity import Cell
from dreadtable.packs.importing.scans.warnings import Findings, some
from dreadtable.views.table import counted


@dataclass(frozen=True)
class Match:
    front: Cell
    back: Cell | None = None
    # The sheet is turned from top to bottom, so that its backs are printed upside down.
    tumbled: bool = False
    name: str = ""
    kind: str = ""


def pair_within(scanned_pages: Sequence[ScannedPage], findings: Findings) -> list[Match]:
    """The backs are among these pages, if there are any."""
    way = findings.options.backs
    if way == "names":
        raise CannotImport("Only the pictures of a folder or a zip have names to pair them by.")
    if way in (None, "last") and any(scanned.back for scanned in scanned_pages):
        findings.backs = "last"
        # A full sheet has no spare cell, and takes the back of the next that has.
        shown = [scanned.back for scanned in scanned_pages]
        backs = [next(filter(None, shown[n:] + shown[::-1])) for n in range(len(shown))]
        return [
            Match(cell, back)
            for scanned, back in zip(scanned_pages, backs, strict=True)
            for cell in scanned.cells
        ]
    if way in ("first", "last") and len(scanned_pages) > 3:
        _mind_other_backs(scanned_pages, findings)
    way = way or likeliest(scanned_pages, findings)
    findings.backs, cells = way, cells_of(scanned_pages)
    if way == "none":
        return [Match(cell) for cell in cells]
    if way in FOLDS:
        return _over_the_fold(scanned_pages, findings)
    if way == "decks":
        return _by_decks(scanned_pages, findings)
    if way in ("first", "last"):
        at = 0 if way == "first" else -1
        if len(scanned_pages) > 1 and findings.all_one(scanned_pages[at].cells):
            shared = scanned_pages[at].cells
        else:
            shared = cells[len(without_last_design(cells, findings)) :] if at else cells[:1]
        findings.notes.append(f"Every card has the same back, from {scanned_pages[at].page}.")
        return [Match(cell, shared[0]) for cell in cells if cell not in shared]
    if way == "next":
        findings.notes.append("Each front is followed by its back.")
        return _in_order(cells[::2], cells[1::2], findings)
    if way == "halves":
        parts = scanned_pages if len(scanned_pages) > 1 else one_by_one(scanned_pages)
        half = (len(parts) + 1) // 2
        findings.notes.append("The first half are the fronts, and the second half their backs.")
        matches = pair_across(parts[:half], parts[half:], findings)
        findings.backs = way
        return matches
    findings.notes.append("The pages are taken as fronts and backs by turns.")
    return pair_across(scanned_pages[::2], scanned_pages[1::2], findings)


def _over_the_fold(scanned_pages: Sequence[ScannedPage], findings: Findings) -> list[Match]:
    axis: Axis = 1 if findings.backs == "fold-up" else 0
    pairs, lone = folded(scanned_pages, axis)
    # “fold” is understood of a page that can only be folded up.
    if not axis and (lone or scanned_pages[0].crease == 1) and not (other := folded(scanned_pages, 1))[1]:
        axis, (pairs, lone), findings.backs = 1, other, "fold-up"
    findings.notes.append(f"The pages fold over, with each back {'below' if axis else 'beside'} its front.")
    if lone:
        where = some(cell.side.page for cell in lone)
        fault = f"Nothing lies across the fold from {counted(len(lone), 'side')}, on {where}."
        findings.incomplete(fault, "Keep them as cards with no back")
    return [Match(front, back, bool(axis)) for front, back in pairs] + [Match(cell) for cell in lone]


def _by_decks(scanned_pages: Sequence[ScannedPage], findings: Findings) -> list[Match]:
    matches = []
    for fronts, backs in decks_of(scanned_pages, findings):
        faces, back = cells_of(fronts), backs[0].cells[0] if backs else None
        if not (fronts and backs and findings.all_one(cells_of(backs))):
            where = some(scanned.page for scanned in (*fronts, *backs))
            findings.incomplete(
                f"There is no one page of backs for {where}.", "Keep them as cards with no back"
            )
            faces, back = cells_of([*fronts, *backs]), None
        if back:
            findings.notes.append(f"The back on {back.side.page} is for {counted(len(faces), 'card')}.")
        matches += [Match(cell, back) for cell in faces]
    return matches


def _mind_other_backs(scanned_pages: Sequence[ScannedPage], findings: Findings) -> None:
    """One back for all would make cards of the other decks' backs."""
    options = findings.options
    if (
        options.backs
        and not options.partial
        and are_decks(decks := decks_of(scanned_pages, findings), findings)
    ):
        answers = (
            Answer("Give each deck its own back", replace(options, backs="decks"), "--backs decks"),
            Answer("Use one back, and keep the others as cards", replace(options, partial=True), "--partial"),
        )
        where = some(deck.backs[0].page for deck in decks)
        findings.doubts.append(Doubt(f"There seem to be backs on {where}. Has each deck its own?", answers))


def pair_across(
    fronts: Sequence[ScannedPage], backs: Sequence[ScannedPage], findings: Findings
) -> list[Match]:
    """Each page of fronts with its page of backs."""
    given = findings.options.backs
    faces, reverses = cells_of(fronts), cells_of(backs)
    if not reverses or max(len(scanned.cells) for scanned in (*fronts, *backs)) == 1:
        return _in_order(faces, reverses, findings)
    ways = [given] if given in DUPLEX else _ways(fronts[0], faces, reverses)
    tried = {way: _laid(fronts, backs, way) for way in ways}
    way = max(ways, key=lambda way: sum(match.back is not None for match in tried[way]))
    matches, findings.backs = tried[way], way
    used = {match.back.side for match in matches if match.back}
    spare = [cell for cell in reverses if cell.side not in used]
    # Where one side is the same on every card, it does not matter where it lies.
    if findings.all_one(reverses) and (len(reverses) > 1 or len(backs) == 1):
        return [Match(m.front, m.back or reverses[0], m.tumbled) for m in matches]
    if len(faces) > len(reverses) and findings.all_one(faces):
        return [Match(faces[0], cell) for cell in reverses]
    mirrored_for = f"are taken as mirrored for a turn on the {way.replace('-', ' ')}"
    findings.notes.append(
        f"The backs {'lie where their fronts do' if way == 'unmirrored' else mirrored_for}."
    )
    if lone := [match.front for match in matches if match.back is None] + spare:
        where = some(cell.side.page for cell in lone)
        fault = f"No partner was found for {counted(len(lone), 'side')}, on {where}."
        findings.incomplete(fault, "Keep fronts that have no back, and leave out spare backs")
    return matches


def _ways(first: ScannedPage, fronts: Sequence[Cell], backs: Sequence[Cell]) -> list[Backs]:
    """The ways to flip the sheet, likeliest first, since any of them fits full pages."""
    if not first.page.number:
        return ["unmirrored", "long-edge", "short-edge"]
    upside_down = 2 * sum((cell.side.turns - fronts[0].side.turns) % 4 == 2 for cell in backs) > len(backs)
    lying = fronts[0].side.turns % 2 == 1
    # A sheet turned like the page of a book keeps its backs the same way up as its fronts.
    ways: list[Backs] = ["long-edge", "short-edge"]
    return [
        *sorted(ways, key=lambda way: _flips_vertically(first, way) != (upside_down != lying)),
        "unmirrored",
    ]


def _flips_vertically(scanned: ScannedPage, way: Backs) -> bool:
    return way == ("short-edge" if scanned.size[1] >= scanned.size[0] else "long-edge")


def _laid(fronts: Sequence[ScannedPage], backs: Sequence[ScannedPage], way: Backs) -> list[Match]:
    """Mirrored about the middle of the page or, as some grids are off centre, of the grid."""
    left, top, right, bottom = around(box for scanned in (*fronts, *backs) for box in scanned.places)
    tries = []
    for across, down in ((1.0, 1.0), (left + right, top + bottom)):
        matches = []
        for n, scanned in enumerate(fronts):
            tumbled = _flips_vertically(scanned, way)
            mirror = (None, None) if way == "unmirrored" else (None, down) if tumbled else (across, None)
            for cell in scanned.cells:
                place = centre_of(mirrored(cell.side.box, *mirror))
                behind = (
                    back
                    for back in cells_of(backs[n : n + 1])
                    if holds(grown(back.side.box, -0.2 * min(size_of(back.side.box))), place)
                )
                matches.append(Match(cell, next(behind, None), tumbled))
        tries.append(matches)
    return max(tries, key=lambda matches: sum(match.back is not None for match in matches))


def _in_order(fronts: Sequence[Cell], backs: Sequence[Cell], findings: Findings) -> list[Match]:
    if len(fronts) != len(backs):
        fault = f"There are {counted(len(fronts), 'front')} and {counted(len(backs), 'back')}."
        findings.incomplete(fault, "Pair them in order, as far as they go")
    return [Match(front, back) for front, back in zip_longest(fronts, backs[: len(fronts)])]
