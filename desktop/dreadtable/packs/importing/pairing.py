"""Which back belongs to which front, by where they lie."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from dreadtable.packs.importing.findings import Findings, some
from dreadtable.packs.importing.ink import around, centre_of, grown, holds, mirrored, size_of
from dreadtable.packs.importing.layout import Leaf
from dreadtable.packs.importing.looks import Cell, designs, text_share, two_families
from dreadtable.packs.importing.plan import Backs, CannotImport
from dreadtable.views.table import counted

_DUPLEX: tuple[Backs, ...] = ("long-edge", "short-edge", "unmirrored")


@dataclass(frozen=True)
class Match:
    front: Cell
    back: Cell | None = None
    # The sheet is turned from top to bottom, so that its backs are printed upside down.
    tumbled: bool = False
    name: str = ""
    kind: str = ""


def cells_of(leaves: Sequence[Leaf]) -> list[Cell]:
    return [cell for leaf in leaves for cell in leaf.cells]


def pair_within(leaves: Sequence[Leaf], findings: Findings) -> list[Match]:
    """The backs are among these pages, if there are any."""
    way = findings.options.backs
    if way == "names":
        raise CannotImport("Only the pictures of a folder or a zip have names to pair them by.")
    way = way or _likeliest(leaves, findings)
    findings.backs, cells = way, cells_of(leaves)
    if way == "none":
        return [Match(cell) for cell in cells]
    if way in ("first", "last"):
        end = leaves[0 if way == "first" else -1]
        shared = (
            end.cells
            if len(leaves) > 1 and designs(end.cells, 2) == 1
            else [cells[0 if way == "first" else -1]]
        )
        findings.notes.append(f"Every card has the same back, from {end.page}.")
        return [Match(cell, shared[0]) for cell in cells if cell not in shared]
    if way == "next":
        findings.notes.append("Each front is followed by its back.")
        return _in_order(cells[::2], cells[1::2], findings)
    if way == "halves":
        parts = leaves if len(leaves) > 1 else [replace(leaves[0], cells=[cell]) for cell in cells]
        half = (len(parts) + 1) // 2
        findings.notes.append("The first half are the fronts, and the second half their backs.")
        matches = pair_across(parts[:half], parts[half:], findings)
        findings.backs = way
        return matches
    findings.notes.append("Pages of fronts and of backs alternate.")
    return pair_across(leaves[::2], leaves[1::2], findings)


def _likeliest(leaves: Sequence[Leaf], findings: Findings) -> Backs:
    counts = [len(leaf.cells) for leaf in leaves]
    if len(leaves) == 1:
        return "none"
    single = max(counts) == 1
    # The edge is settled later, by where the cards lie.
    alternate: Backs = "next" if single else "long-edge"
    odd, even, half = cells_of(leaves[::2]), cells_of(leaves[1::2]), len(leaves) // 2
    if len(leaves) % 2 == 0:
        if _repeats(even, odd) or _repeats(odd, even):
            return alternate
        early, late = cells_of(leaves[:half]), cells_of(leaves[half:])
        in_turn, in_halves = counts[::2] == counts[1::2], counts[:half] == counts[half:]
        if in_turn and (min(counts) < max(counts) or counts[0] < len(leaves[0].places)):
            return alternate
        if (
            in_turn
            and two_families(odd, even)
            and (half > 1 or findings.two_sided or text_share(odd) != text_share(even))
        ):
            return alternate
        if in_halves and half > 1 and (not in_turn or (_repeats(late, early) and designs(late, 2) == 1)):
            return "halves"
        if in_halves and half > 1 and findings.two_sided and two_families(early, late):
            return "halves"
    if way := _shared(leaves, findings):
        return way
    if not findings.two_sided:
        if len(leaves) == 2 and two_families(odd, even):
            return findings.ask_backs("Does the second page hold the backs of the first?", alternate, "none")
        if _repeats(even, odd):
            question = (
                f"Every other page looks like backs, but {leaves[-1].page} has none. Where are the backs?"
            )
            return findings.ask_backs(question, alternate, "none")
        return "none"
    if counts[::2] == counts[1::2] and leaves[0].page.number:
        return alternate
    question = f"Nothing shows how the {sum(counts)} sides make two-sided cards. Where are the reverses?"
    return findings.ask_backs(question, alternate, *(() if single else _DUPLEX[1:]), "halves", "none")


def _repeats(backs: Sequence[Cell], fronts: Sequence[Cell]) -> bool:
    """Backs come in a few designs, where fronts come in many."""
    few = designs(backs)
    return 2 * few <= min(len(backs), designs(fronts)) and (few == 1 or 4 * few <= len(backs))


def _shared(leaves: Sequence[Leaf], findings: Findings) -> Backs | None:
    """A page at either end that has nothing but the one back."""
    ends: dict[Backs, tuple[Leaf, Sequence[Leaf]]] = {
        "last": (leaves[-1], leaves[:-1]),
        "first": (leaves[0], leaves[1:]),
    }
    most = max(len(leaf.cells) for leaf in leaves)
    for way, (end, rest) in ends.items():
        fronts = cells_of(rest)
        if most == 1 or designs(end.cells, 2) > 1 or designs(fronts, 2) == 1:
            continue
        # No card would be put on a page of its own while the one before has room.
        if len(rest[-1].cells) < most if way == "last" else len(end.cells) < most:
            return way
        if len(end.cells) > 1:
            if designs(fronts) == min(len(fronts), 40):
                return way
            question = f"There is only one design on {end.page}. Is it the back of every card?"
            return findings.ask_backs(question, way, "none")
    return None


def pair_across(fronts: Sequence[Leaf], backs: Sequence[Leaf], findings: Findings) -> list[Match]:
    """Each page of fronts with its page of backs."""
    given = findings.options.backs
    faces, reverses = cells_of(fronts), cells_of(backs)
    if not reverses or max(len(leaf.cells) for leaf in (*fronts, *backs)) == 1:
        return _in_order(faces, reverses, findings)
    ways = [given] if given in _DUPLEX else _ways(fronts[0], faces, reverses)
    tried = {way: _laid(fronts, backs, way) for way in ways}
    way = max(ways, key=lambda way: sum(match.back is not None for match in tried[way]))
    matches, findings.backs = tried[way], way
    if designs(reverses, 2) == 1 and any(match.back is None for match in matches):
        return [Match(cell, reverses[0]) for cell in faces]
    if designs(faces, 2) == 1 and len(faces) > len(reverses):
        return [Match(faces[0], cell) for cell in reverses]
    if designs(reverses, 2) > 1 and designs(faces, 2) > 1:
        turning = (
            "lie in the same places as their fronts"
            if way == "unmirrored"
            else f"are mirrored for a turn on the {way.replace('-', ' ')}"
        )
        findings.notes.append(f"The backs {turning}.")
    used = {match.back.side for match in matches if match.back}
    spare = [cell for cell in reverses if cell.side not in used and designs(reverses, 2) > 1]
    if lone := [match.front for match in matches if match.back is None] + spare:
        where = some(cell.side.page for cell in lone)
        fault = f"No partner was found for {counted(len(lone), 'side')}, on {where}."
        findings.incomplete(fault, "Keep fronts that have no back, and leave out spare backs")
    return matches


def _ways(first: Leaf, fronts: Sequence[Cell], backs: Sequence[Cell]) -> list[Backs]:
    """The likeliest first, for when the pages are full and any way fits."""
    if not first.page.number:
        return ["unmirrored", "long-edge", "short-edge"]
    upside_down = 2 * sum((cell.side.turns - fronts[0].side.turns) % 4 == 2 for cell in backs) > len(backs)
    lying = fronts[0].side.turns % 2 == 1
    # A sheet turned like the page of a book keeps its backs the same way up as its fronts.
    ways: list[Backs] = ["long-edge", "short-edge"]
    return [*sorted(ways, key=lambda way: _tumbles(first, way) != (upside_down != lying)), "unmirrored"]


def _tumbles(leaf: Leaf, way: Backs) -> bool:
    return way == ("short-edge" if leaf.size[1] >= leaf.size[0] else "long-edge")


def _laid(fronts: Sequence[Leaf], backs: Sequence[Leaf], way: Backs) -> list[Match]:
    """Mirrored about the middle of the page, or else of the grid, which not everybody centres."""
    left, top, right, bottom = around(box for leaf in (*fronts, *backs) for box in leaf.places)
    tries = []
    for across, down in ((1.0, 1.0), (left + right, top + bottom)):
        matches = []
        for n, leaf in enumerate(fronts):
            tumbled = _tumbles(leaf, way)
            mirror = (None, None) if way == "unmirrored" else (None, down) if tumbled else (across, None)
            for cell in leaf.cells:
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
