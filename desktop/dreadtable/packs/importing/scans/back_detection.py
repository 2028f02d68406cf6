"""Whether there are backs among the pages, and how they are laid out, when the user has not said."""

from collections.abc import Sequence
from itertools import dropwhile, groupby
from operator import itemgetter
from typing import NamedTuple

from dreadtable.packs.importing.plan import Backs
from dreadtable.packs.importing.scans.folds import likely_fold
from dreadtable.packs.importing.scans.ink import centre_of, holds
from dreadtable.packs.importing.scans.page import ScannedPage, cells_of
from dreadtable.packs.importing.scans.similarity import (
    MAX_DESIGNS,
    Cell,
    designs,
    stands_out,
    text_share,
    two_families,
)
from dreadtable.packs.importing.scans.warnings import Findings, some

DUPLEX: tuple[Backs, ...] = ("long-edge", "short-edge", "unmirrored")


class Deck(NamedTuple):
    fronts: list[ScannedPage]
    backs: list[ScannedPage]


def likeliest(scanned_pages: Sequence[ScannedPage], findings: Findings) -> Backs:
    """The likely layout. “long-edge” stands for any edge; the cards' positions decide which later."""
    if len(scanned_pages) == 1:
        return likely_fold(scanned_pages, findings) or _among_the_fronts(scanned_pages, findings) or "none"
    counts = [len(scanned.cells) for scanned in scanned_pages]
    by_turns: Backs = "next" if max(counts) == 1 else "long-edge"
    if counts[::2] != counts[1::2] and _have_their_own_backs(scanned_pages, findings):
        return "decks"
    if len(scanned_pages) % 2 == 0:
        if _alternating(scanned_pages, findings):
            return by_turns
        if _in_halves(scanned_pages, findings):
            return "halves"
    for detect in (likely_fold, _by_decks, _shared, _among_the_fronts):
        if way := detect(scanned_pages, findings):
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
    return 3 * few <= min(len(backs), designs(fronts)) and findings.repeat(backs)


def _shared(scanned_pages: Sequence[ScannedPage], findings: Findings) -> Backs | None:
    """Detects a first or last page that holds only the back that all cards share."""
    most = max(len(scanned.cells) for scanned in scanned_pages)
    ends: dict[Backs, Sequence[ScannedPage]] = {"last": scanned_pages[::-1], "first": scanned_pages}
    for way, (end, *rest) in ends.items():
        fronts = cells_of(rest)
        if most == 1 or not findings.all_one(end.cells):
            continue
        question = f"There is only one design on {end.page}. Is it the back of every card?"
        # No card would be put on a later page while an earlier one has room.
        room = len((rest[0] if way == "last" else end).cells) < most
        if findings.all_one(fronts):
            if room and not findings.all_one([fronts[0], end.cells[0]]):
                return findings.ask_backs(question, way, "none")
            continue
        if room:
            return way
        # Copies of a card may run on to another page.
        if findings.all_one([end.cells[0], rest[0].cells[-1 if way == "last" else 0]]):
            continue
        if len(end.cells) == most and designs(fronts) == min(len(fronts), MAX_DESIGNS):
            return way
        lone, unlike = end.cells[0], stands_out(end.cells[0], fronts)
        # One more card would have been put in the first place.
        displaced = len(end.cells) == 1 and not holds(rest[0].places[0], centre_of(lone.side.box))
        wordless = not lone.stands and all(cell.stands for cell in fronts)
        if displaced and (unlike or wordless):
            return way
        if len(end.cells) > 1 or unlike or displaced or wordless:
            return findings.ask_backs(question, way, "none")
    return None


def _among_the_fronts(scanned_pages: Sequence[ScannedPage], findings: Findings) -> Backs | None:
    """A back that shares its page with the fronts: after each of them, or after them all."""
    cells = cells_of(scanned_pages)
    if len(cells) < 4 or len(cells) == len(scanned_pages):
        return None
    if (
        len(cells) % 2 == 0
        and findings.all_one(cells[1::2])
        and not findings.all_one(cells[:2])
        and not findings.all_one(cells[::2])
    ):
        return findings.ask_backs("Every other side is the same. Is it the back?", "next", "none")
    fronts = without_last_design(cells, findings) if cells[0].stands and not cells[-1].stands else []
    if fronts and all(cell.stands for cell in fronts) and stands_out(cells[-1], fronts):
        question = (
            f"The last design on {cells[-1].side.page} is unlike the rest. Is it the back of every card?"
        )
        return findings.ask_backs(question, "last", "none")
    return None


def without_last_design(cells: Sequence[Cell], findings: Findings) -> list[Cell]:
    """Without the last cell, and the copies of it that come just before."""
    return list(dropwhile(lambda cell: findings.all_one([cells[-1], cell]), cells[-2::-1]))[::-1]


def decks_of(scanned_pages: Sequence[ScannedPage], findings: Findings) -> list[Deck]:
    """Pages of one design are the backs of the pages before them or, if one comes first, of those after."""
    plain = [findings.all_one(scanned.cells) for scanned in scanned_pages]
    for n, scanned in enumerate(scanned_pages):
        # A deck's last card may be alone on its page.
        if len(scanned.cells) == 1 and n and not plain[n - 1] and _is_full(scanned_pages[n - 1]):
            plain[n] = stands_out(scanned.cells[0], scanned_pages[n - 1].cells) and not any(
                plain[n + 1 : n + 2]
            )
    runs = [
        [scanned for scanned, _ in run]
        for _, run in groupby(zip(scanned_pages, plain, strict=True), itemgetter(1))
    ]
    runs += [[]] * (len(runs) % 2)
    return [Deck(*(both[::-1] if plain[0] else both)) for both in zip(runs[::2], runs[1::2], strict=True)]


def _is_full(scanned: ScannedPage) -> bool:
    return len(scanned.cells) == len(scanned.places) > 1


def are_decks(decks: Sequence[Deck], findings: Findings) -> bool:
    """Whether there are several, each with one back that looks like none of its cards."""
    return len(decks) > 1 and all(
        fronts
        and backs
        and findings.all_one(cells_of(backs))
        and stands_out(backs[0].cells[0], cells_of(fronts))
        for fronts, backs in decks
    )


def _have_their_own_backs(scanned_pages: Sequence[ScannedPage], findings: Findings) -> bool:
    if len(scanned_pages) < 4 or max(len(scanned.cells) for scanned in scanned_pages) == 1:
        return False
    decks = decks_of(scanned_pages, findings)
    return are_decks(decks, findings) and designs([deck.backs[0].cells[0] for deck in decks], 2) > 1


def _by_decks(scanned_pages: Sequence[ScannedPage], findings: Findings) -> Backs | None:
    most = max(len(scanned.cells) for scanned in scanned_pages)
    if most == 1 or len(scanned_pages) < 3:
        return None
    decks = decks_of(scanned_pages, findings)
    if are_decks(decks, findings):
        return "decks"
    # Pages of copies follow one another, and look like the other cards.
    likely = [
        backs[0].page
        for fronts, backs in decks
        if fronts
        and backs
        and findings.all_one(cells_of(backs))
        and (len(fronts[-1].cells) < most or stands_out(backs[0].cells[0], cells_of(fronts)))
    ]
    if len(decks) > 1 and set(likely) - {scanned_pages[0].page, scanned_pages[-1].page}:
        question = f"There is only one design on {some(likely)}. Does each deck have its own back?"
        return findings.ask_backs(question, "decks", "none")
    return None
