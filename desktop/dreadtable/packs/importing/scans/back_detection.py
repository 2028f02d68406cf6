"""Whether there are backs among the pages, and how they are laid out, when the user has not said."""

from collections.abc import Sequence

from dreadtable.packs.importing.plan import Backs
from dreadtable.packs.importing.scans.page import Leaf, cells_of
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


def likeliest(leaves: Sequence[Leaf], findings: Findings) -> Backs:
    """“long-edge” stands for any edge, which is settled later by where the cards lie."""
    if len(leaves) == 1:
        return "none"
    counts = [len(leaf.cells) for leaf in leaves]
    by_turns: Backs = "next" if max(counts) == 1 else "long-edge"
    if len(leaves) % 2 == 0:
        if _by_turns(leaves, findings):
            return by_turns
        if _in_halves(leaves, findings):
            return "halves"
    if way := _shared(leaves, findings):
        return way
    even_handed = counts[::2] == counts[1::2]
    if findings.two_sided:
        # A PDF of two-sided cards is made for printing on both sides.
        if even_handed and leaves[0].page.number:
            return by_turns
        question = f"Nothing shows how the {sum(counts)} sides make two-sided cards. Where are the reverses?"
        return findings.ask_backs(question, *(DUPLEX if max(counts) > 1 else (by_turns,)), "halves", "none")
    odd, even = cells_of(leaves[::2]), cells_of(leaves[1::2])
    if even_handed and two_families(odd, even):
        return findings.ask_backs("Does the second page hold the backs of the first?", by_turns, "none")
    plain = [leaf for leaf in leaves if len(leaf.cells) > 1 and designs(leaf.cells, 2) == 1]
    if _repeats(even, odd, findings) or (
        3 * len(plain) >= len(leaves) > len(plain) > 1 and findings.all_one(cells_of(plain))
    ):
        question = "Some pages look like backs, but not every page of fronts has one. Where are the backs?"
        return findings.ask_backs(question, by_turns, "none")
    return "none"


def _by_turns(leaves: Sequence[Leaf], findings: Findings) -> bool:
    counts, odd, even = [len(leaf.cells) for leaf in leaves], cells_of(leaves[::2]), cells_of(leaves[1::2])
    if _repeats(even, odd, findings) or _repeats(odd, even, findings):
        return True
    if counts[::2] != counts[1::2]:
        return False
    # Two pages running would not both be left part empty, unless one backed the other.
    if min(counts) < max(*counts, len(leaves[0].places)):
        return True
    # Two pages alone may well be two kinds of card.
    enough = len(leaves) > 2 or findings.two_sided or abs(text_share(odd) - text_share(even)) > 0.7
    return enough and two_families(odd, even)


def _in_halves(leaves: Sequence[Leaf], findings: Findings) -> bool:
    counts, half = [len(leaf.cells) for leaf in leaves], len(leaves) // 2
    if half < 2 or counts[:half] != counts[half:]:
        return False
    early, late = cells_of(leaves[:half]), cells_of(leaves[half:])
    if counts[half - 1] < counts[0] or (designs(late, 2) == 1 and _repeats(late, early, findings)):
        return True
    return findings.two_sided and two_families(early, late)


def _repeats(backs: Sequence[Cell], fronts: Sequence[Cell], findings: Findings) -> bool:
    """Backs come in a few designs, where fronts come in many."""
    few = designs(backs)
    if few == 1:
        return len(backs) > 1 and findings.all_one(backs) and not findings.all_one(fronts)
    return 3 * few <= min(len(backs), designs(fronts))


def _shared(leaves: Sequence[Leaf], findings: Findings) -> Backs | None:
    """A page at either end that has nothing but the one back."""
    most = max(len(leaf.cells) for leaf in leaves)
    ends: dict[Backs, Sequence[Leaf]] = {"last": leaves[::-1], "first": leaves}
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
