"""Which back belongs to which front, by the names of their files."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dreadtable.packs.importing.plan import Page
from dreadtable.packs.importing.scans.files import readable
from dreadtable.packs.importing.scans.pair_by_position import Match
from dreadtable.packs.importing.scans.similarity import Cell, two_families
from dreadtable.packs.importing.scans.titles import Name, kind_named, read_names
from dreadtable.packs.importing.scans.warnings import Findings, some

_Key = tuple[tuple[str, ...], tuple[str, ...]]
_FOR_ALL = ("common", "shared", "default", "deck")


def pair_by_name(cells: Sequence[Cell], findings: Findings) -> list[Match] | None:
    """None if no file is named as a back."""
    names = _names(cells)
    fronts = [cell for cell in cells if not names[cell.side.page].is_back]
    backs = [cell for cell in cells if names[cell.side.page].is_back]
    if not fronts or not backs:
        return None
    findings.backs = "names"
    held: dict[_Key, list[Cell]] = {}
    for cell in backs:
        held.setdefault(_key(names[cell.side.page]), []).append(cell)
    matches, taken = [], Counter[_Key]()
    for cell in fronts:
        key = next((key for key in _wanted(names[cell.side.page]) if key in held), None)
        # A sheet of fronts takes the cells of its sheet of backs in turn.
        matches.append(Match(cell, key and held[key][taken[key] % len(held[key])]))
        taken.update([key] if key else [])
    if not taken and len(fronts) == len(backs):
        findings.notes.append("The fronts and the backs have different names, and are paired in order.")
        return [Match(front, back) for front, back in zip(fronts, backs, strict=True)]
    findings.notes.append("Fronts and backs are paired by the names of their files.")
    used = {match.back.side.page for match in matches if match.back}
    lone = [cell.side.page for cell in backs if cell.side.page not in used]
    # In Drawn to Evil, whole folders may go without backs.
    backed = {names[match.front.side.page].folders for match in matches if match.back}
    bare = (match.front.side.page for match in matches if not match.back)
    lone += [page for page in bare if findings.two_sided or names[page].folders in backed]
    if lone:
        fault = f"No partner was found for {some(readable(str(page)) for page in lone)}."
        findings.incomplete(fault, "Keep fronts that have no back, and leave out spare backs")
    return matches


def _names(cells: Sequence[Cell]) -> dict[Page, Name]:
    """Among cards that have no backs of their own, “Fight Back” is a card."""
    names = read_names(cell.side.page for cell in cells)
    literal = read_names(names, literal=True)
    backs = {page: name for page, name in names.items() if name.is_back and _key(name)[1] and name.title}
    # “The Pale Face” is the front of “The Pale Face back”.
    keys = {name.key for name in backs.values()}
    names |= {
        page: literal[page] for page, name in names.items() if not name.is_back and literal[page].key in keys
    }
    fronts = {name.key for name in names.values() if not name.is_back}
    if 2 * sum(name.key in fronts for name in backs.values()) < len(fronts):
        for page, name in backs.items():
            if name.key not in fronts and not kind_named(name.title):
                names[page] = literal[page]
    return names


def _key(back: Name) -> _Key:
    if back.title.casefold() in _FOR_ALL:
        return back.folders, ()
    return back.folders, (kind,) if not back.number and (kind := kind_named(back.title)) else back.words


def _wanted(front: Name) -> Iterator[_Key]:
    """The backs to try, in order: its own, its number's, then its kind's or its nearest folder's."""
    yield front.key
    if front.number:
        yield front.folders, (front.number,)
    for depth in range(len(front.folders), -1, -1):
        yield front.folders[:depth], (front.kind or kind_named(front.title),)
        yield front.folders[:depth], ()


def are_a_card_each(cells: Sequence[Cell]) -> bool:
    """Whether each file is a whole card. Scanners number sides, but people give cards names."""
    names = read_names(cell.side.page for cell in cells)
    if any(page.frame for page in names):
        return False
    if all(name.is_back is False or name.kind for name in names.values()):
        return True
    if all(re.search(r"card\W*_?\d+\.\w+$", page.member, re.IGNORECASE) for page in names):
        half = len(cells) // 2
        return not two_families(cells[::2], cells[1::2]) and not two_families(cells[:half], cells[half:])
    titles = {tuple(word for word in name.words if not word.isdecimal()) for name in names.values()}
    return 2 * len(titles - {()}) > len(names)


def titled(matches: Sequence[Match]) -> list[Match]:
    """With the kind that a folder gives, and the title that a file gives if it holds that card alone."""
    cards = Counter(match.front.side.page for match in matches)
    in_file = Counter(page.member for page in cards.elements())
    names = read_names(cell.side.page for match in matches for cell in (match.front, match.back) if cell)
    # Unless most names say that they are fronts, “The Pale Face” keeps its last word.
    literal = read_names(names, literal=True)
    if 2 * sum(names[page] != literal[page] for page in cards) <= len(cards):
        names = literal
    pages = [match.front.side.page for match in matches]
    return [
        replace(match, name=names[page].title if in_file[page.member] == 1 else "", kind=names[page].kind)
        for match, page in zip(matches, pages, strict=True)
    ]
