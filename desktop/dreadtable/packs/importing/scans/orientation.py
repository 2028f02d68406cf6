"""Which side of a pair is its front, and which way up each stands."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean, pstdev

from dreadtable.packs.importing.plan import WHOLE, Answer, Doubt
from dreadtable.packs.importing.scans.pair_by_position import Match
from dreadtable.packs.importing.scans.similarity import Cell, designs, text_share
from dreadtable.packs.importing.scans.sources import rotated
from dreadtable.packs.importing.scans.warnings import Findings
from dreadtable.views.table import counted

_TURNS = {"right": 1, "left": 3, "none": 0}


def fronts_first(matches: list[Match], findings: Findings) -> list[Match]:
    fronts = [match.front for match in matches if match.back]
    backs = [match.back for match in matches if match.back]
    if not backs:
        return matches
    named = findings.backs == "names" or findings.options.back_file is not None
    same_front, same_back = findings.all_one(fronts), findings.all_one(backs)
    if not findings.two_sided:
        few = 2 * designs(fronts) <= designs(backs)
        swap = not named and few and (same_front or (designs(fronts) > 1 and findings.repeat(fronts)))
        note = "The backs come before the fronts." if swap else ""
    elif same_front != same_back:
        swap, note = same_back, "One side is the same on every card, so the other is taken for the text side."
    elif abs(lead := text_share(fronts) - text_share(backs)) > 0.6 and not (named and lead < 0.9):
        swap = lead > 0
        note = f"The {'first' if swap else 'second'} side of each pair has the writing, and is the reverse."
    else:
        swap = False
        note = (
            ""
            if named
            else "The first side of each pair is taken for the picture. If it is the text, swap the sides."
        )
    findings.notes += [note] if note else []
    return [replace(m, front=m.back, back=m.front) if swap and m.back else m for m in matches]


def upright(matches: list[Match], findings: Findings) -> list[Match]:
    """Turns each side upright, from how its sheet is flipped, where the page itself did not show how."""
    way = findings.options.sideways
    tumbled = [n for n, match in enumerate(matches) if _is_upside_down(match)]
    for n in tumbled:
        matches[n] = replace(matches[n], back=(back := matches[n].back) and _turned(back, 2))
    if tumbled:
        findings.notes.append("Backs for such a turn are printed upside down, so they have had a half turn.")
    lying = [n for n, match in enumerate(matches) if _lies(match.front)]
    standing = [match for match in matches if _shape(match.front) < 0.92]
    if not lying:
        return matches
    # Only a card laid out on a page is likely to be sideways.
    if not way and (not standing or matches[lying[0]].front.side.box == WHOLE):
        findings.notes.append(f"Wider than tall, and left so: {counted(len(lying), 'card')}.")
        return matches
    turns = _TURNS[way] if way else _which_way([matches[n] for n in lying], standing, findings)
    for n in lying:
        matches[n] = _stood(matches[n], turns, findings)
    if turns:
        how = "right" if turns == 1 else "left"
        findings.notes.append(
            f"Stood up by a turn to the {how}: {counted(len(lying), 'card')} that lay sideways."
        )
    return matches


def _is_upside_down(match: Match) -> bool:
    back = match.back
    if not match.tumbled or not back or back.stands or _lies(back):
        return False
    return bool(back.side.page.number) or back.side.page == match.front.side.page


def _shape(cell: Cell) -> float:
    return 1 / cell.shape if cell.side.turns % 2 else cell.shape


def _lies(cell: Cell) -> bool:
    return not cell.stands and cell.shape > 1.08


def _turned(cell: Cell, turns: int) -> Cell:
    return replace(cell, side=cell.side.turned(turns))


def _stood(match: Match, turns: int, findings: Findings) -> Match:
    # If a front's top points left, its back's top points right.
    opposite = findings.backs not in ("unmirrored", "names", "next") and not match.tumbled
    back = match.back
    if back and _lies(back):
        back = _turned(back, -turns if opposite else turns)
    return replace(match, front=_turned(match.front, turns), back=back)


def _which_way(lying: Sequence[Match], standing: Sequence[Match], findings: Findings) -> int:
    """The turn that makes the sideways cards look most like the upright ones."""
    right = [_stood(match, 1, findings) for match in lying]
    scores = _upright_scores([m.front for m in right], [m.front for m in standing])
    scores += _upright_scores([m.back for m in right if m.back], [m.back for m in standing if m.back])
    lean = fmean(scores)
    if abs(lean) > 1.5 * pstdev(scores) / sqrt(len(scores)) or not any(scores):
        return 1 if lean >= 0 else 3
    options = findings.options
    answers = (
        Answer("Turn their fronts to the right", replace(options, sideways="right"), "--sideways right"),
        Answer("Turn their fronts to the left", replace(options, sideways="left"), "--sideways left"),
        Answer("Leave them lying", replace(options, sideways="none"), "--sideways none"),
    )
    question = f"Some cards lie sideways, the first on {lying[0].front.side.page}. Which way stands them up?"
    findings.doubts.append(Doubt(question, answers))
    return 1


def _upright_scores(cells: Sequence[Cell], models: Sequence[Cell]) -> list[float]:
    """A score for each: 1 if its light and dark lie as in the upright cards, -1 if they are inverted."""
    if not models:
        return []
    usual = [fmean(values) for values in zip(*map(_asymmetry, models[:60]), strict=True)]
    scores = []
    for look in map(_asymmetry, cells):
        size = sqrt(sum(a * a for a in look) * sum(b * b for b in usual))
        scores.append(sum(a * b for a, b in zip(look, usual, strict=True)) / size if size > 500 else 0.0)
    return scores


def _asymmetry(cell: Cell) -> list[int]:
    greys = rotated(cell.thumb, cell.side.turns).convert("L").reduce(2).tobytes()
    return [a - b for a, b in zip(greys, reversed(greys), strict=True)]
