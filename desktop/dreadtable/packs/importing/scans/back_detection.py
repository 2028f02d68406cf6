"""Whether there are backs among the pages, and how they are laid out, when the user has not said."""

from collections.abc import Sequence

from dreadtable.packs.importing.plan import Backs
from dreadtable.packs.importing.scans.page import ScannedPage, cells_of
from dreadtable.packs.importing.scans.similarity import (
    MAX_DESIGNS,
    Cell,
    designs,
    stands_out,
    text_share,
    two_families,
)
from dreadtable.packs.importing.scans.warnings import Findings

DUPLEX: tuple[Backs, ...] = ("long-edge", "short-edge", "unmirrored")


def likeliest(scanned_pages: Sequence[ScannedPage], findings: Findings) -> Backs:
    """The likely layout. “long-edge” stands for any edge; the cards' positions decide which later."""
    if len(scanned_pages) == 1:
        return "none"
    counts = [len(scanned.cells) for scanned in scanned_pages]
    by_turns: Backs = "next" if max(counts) == 1 else "long-edge"
    if len(scanned_pages) % 2 == 0:
        if _alternating(scanned_pages, findings):
            return by_turns
        if _in_halves(scanned_pages, findings):
            return "halves"
    if way := _shared(scanned_pages, findings):
        return way
    even_handed = counts[::2] == counts[1::2]
    if findings.two_sided:
        # A PDF of two-sided cards is made for printing on both sides.
        if even_handed and scanned_pages[0].page.number:
            return by_turns
        question = f"Nothing shows how the {sum(counts)} sides make two-sided cards. Where are the reverses?"
        return findings.ask_backs(question, *(DUPLEX if max(counts) > 1 else (by_turns,)), "halves", "none")
    odd, even = cells_of(scanned_pages[::2]), cells_of(scanned_pages[1::2])
    if even_handed and two_families(odd, even):
        return findings.ask_backs("Does the second page hold the backs of the first?", by_turns, "none")
    plain = [
        scanned for scanned in scanned_pages if len(scanned.cells) > 1 and designs(scanned.cells, 2) == 1
    ]
    if _repeats(even, odd, findings) or (
        3 * len(plain) >= len(scanned_pages) > len(plain) > 1 and findings.all_one(cells_of(plain))
    ):
        question = "Some pages look like backs, but not every page of fronts has one. Where are the backs?"
        return findings.ask_backs(question, by_turns, "none")
    return "none"


def _alternating(scanned_pages: Sequence[ScannedPage], findings: Findings) -> bool:
    counts, odd, even = (
        [len(scanned.cells) for scanned in scanned_pages],
        cells_of(scanned_pages[::2]),
        cells_of(scanned_pages[1::2]),
    )
    if _repeats(even, odd, findings) or _repeats(odd, even, findings):
        return True
    if counts[::2] != counts[1::2]:
        return False
    # Two consecutive pages are both partly empty only if one is the back of the other.
    if min(counts) < max(*counts, len(scanned_pages[0].places)):
        return True
    # Two pages alone may well be two kinds of card.
    enough = len(scanned_pages) > 2 or findings.two_sided or abs(text_share(odd) - text_share(even)) > 0.7
    return enough and two_families(odd, even)


def _in_halves(scanned_pages: Sequence[ScannedPage], findings: Findings) -> bool:
    counts, half = [len(scanned.cells) for scanned in scanned_pages], len(scanned_pages) // 2
    if half < 2 or counts[:half] != counts[half:]:
        return False
    early, late = cells_of(scanned_pages[:half]), cells_of(scanned_pages[half:])
    if counts[half - 1] < counts[0] or (designs(late, 2) == 1 and _repeats(late, early, findings)):
        return True
    return findings.two_sided and two_families(early, late)


def _repeats(backs: Sequence[Cell], fronts: Sequence[Cell], findings: Findings) -> bool:
    """Backs have a few designs, while fronts have many."""
    few = designs(backs)
    if few == 1:
        return len(backs) > 1 and findings.all_one(backs) and not findings.all_one(fronts)
    return 3 * few <= min(len(backs), designs(fronts))


def _shared(scanned_pages: Sequence[ScannedPage], findings: Findings) -> Backs | None:
    """Detects a first or last page that holds only the back that all cards share."""
    most = max(len(scanned.cells) for scanned in scanned_pages)
    ends: dict[Backs, Sequence[ScannedPage]] = {"last": scanned_pages[::-1], "first": scanned_pages}
    for way, (end, *rest) in ends.items():
        fronts = cells_of(rest)
        if most == 1 or not findings.all_one(end.cells) or findings.all_one(fronts):
            continue
        # No card would be put on a later page while an earlier one has room.
        if len((rest[0] if way == "last" else end).cells) < most:
            return way
        if len(end.cells) == most and designs(fronts) == min(len(fronts), MAX_DESIGNS):
            return way
        if len(end.cells) > 1 or stands_out(end.cells[0], fronts):
            question = f"There is only one design on {end.page}. Is it the back of every card?"
            return findings.ask_backs(question, way, "none")
    return None
