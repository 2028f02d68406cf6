"""What the names of files say: which side, of which card, of which kind."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from dreadtable.games.evil.cards import FULL_SET
from dreadtable.packs.importing.findings import Findings, some
from dreadtable.packs.importing.listing import readable
from dreadtable.packs.importing.looks import Cell
from dreadtable.packs.importing.pairing import Match
from dreadtable.packs.importing.plan import Page

_FRONT = {"front", "face", "obverse", "recto", "picture", "art"}
_BACK = {"back", "reverse", "rear", "verso", "text", "cardback", "backside"}
_LETTERS = {"a": False, "f": False, "b": True, "r": True}
_MEANINGLESS = {
    "card", "img", "image", "scan", "scanned", "photo", "dsc", "dscn", "dscf", "pxl", "page", "side",
    "untitled", "screenshot", "sheet", "file", "p", "c", "mp", "wa",
}  # fmt: skip
_WORD = re.compile(r"\d+|[^\W\d_]+")


@dataclass(frozen=True)
class _Name:
    folders: tuple[str, ...]
    # Without those that name a side.
    words: tuple[str, ...]
    # None if it does not say.
    is_back: bool | None
    title: str


def _side(word: str) -> bool | None:
    word = word.casefold().removesuffix("s")
    return True if word in _BACK else False if word in _FRONT else None


def _read(page: Page, lettered: bool = False, literal: bool = False) -> _Name:
    path = PurePosixPath(readable(page.member))
    stem = re.sub(r"(?<=[a-z])(?=Front|Back)", " ", path.stem)
    sides = {
        folder: next((_side(w) for w in _WORD.findall(folder) if _side(w) is not None), None)
        for folder in path.parts[:-1]
    }
    is_back = next((side for side in reversed(sides.values()) if side is not None), None)
    words = [word for word in _WORD.finditer(stem) if not word[0].isdecimal()]
    # In the middle of a name it is part of the title: “No Way Back Home”.
    for word in (
        []
        if literal
        else (
            *words[-1:],
            *words[:1],
            *(words[1:2] if len(words) == 3 and words[0][0].casefold() in _MEANINGLESS else ()),
        )
    ):
        side = _LETTERS.get(word[0].casefold()) if lettered and word is words[-1] else None
        side = _side(word[0]) if side is None else side
        if side is not None and is_back in (None, side):
            is_back, stem = side, f"{stem[: word.start()]} {stem[word.end() :]}"
            break
    keys = [word.lstrip("0") or "0" for word in _WORD.findall(stem.casefold())]
    keys = [word for word in keys if word.removesuffix("s") not in _MEANINGLESS]
    folders = tuple(folder for folder, side in sides.items() if side is None)
    title = " ".join(re.sub(r"^[\d\s._-]+(?<!\d)|_|(?<!\s)-(?!\s)", " ", stem).strip(" -.").split())
    meaningful = any(not word.isdecimal() for word in keys)
    return _Name(folders, tuple(keys), is_back, title[:1].upper() + title[1:] if meaningful else "")


def _kind(page: Page) -> str:
    for folder in reversed(PurePosixPath(readable(page.member)).parts[:-1]):
        word = "-".join(re.findall("[a-z]+", folder.casefold())).removesuffix("-cards")
        forms = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
        for form in (*forms, {"moves": "basic-move", "blessings": "bless"}.get(word)):
            if form in FULL_SET:
                return str(form)
    return ""


def _names(pages: Sequence[Page]) -> dict[Page, _Name]:
    # 12a and 12b are sides only if most of the names end so.
    endings = [re.search(r"(?<![^\W\d_])([abfr])\.\w+$", page.member.casefold()) for page in pages]
    letters = {ending[1] for ending in endings if ending}
    lettered = 2 * sum(map(bool, endings)) > len(pages) and len(letters) == 2
    return {page: _read(page, lettered) for page in pages}


def pair_by_name(cells: Sequence[Cell], findings: Findings) -> list[Match] | None:
    """None if no name speaks of a back."""
    names = _names(list(dict.fromkeys(cell.side.page for cell in cells)))
    fronts = {(name.folders, name.words) for name in names.values() if not name.is_back}
    backs = [name for name in names.values() if name.is_back]
    paired = sum((name.folders, name.words) in fronts for name in backs)
    for page, name in names.items():
        # Among cards with no backs of their own, “Back Alley” is a card.
        if (
            name.is_back
            and name.title
            and 2 * paired < len(fronts)
            and 2 * len(backs) < len(fronts)
            and (name.folders, name.words) not in fronts
            and not _kind_named(name)
        ):
            names[page] = _read(page, literal=True)
    faces = [cell for cell in cells if not names[cell.side.page].is_back]
    reverses = [cell for cell in cells if names[cell.side.page].is_back]
    if not faces or not reverses:
        return None
    own: dict[tuple[object, ...], list[Cell]] = {}
    for cell in reverses:
        name = names[cell.side.page]
        own.setdefault((name.folders, name.words), []).append(cell)
    if not paired and len(faces) == len(reverses) > 1 and not _numbered(names):
        findings.notes.append("The fronts and the backs have different names, and are paired in order.")
        return [Match(front, back) for front, back in zip(faces, reverses, strict=True)]
    matches, seen = [], Counter[tuple[object, ...]]()
    for cell in faces:
        name = names[cell.side.page]
        # Its own, then any of its number, then that of its kind or of the nearest folder.
        keys = [
            (name.folders, name.words),
            (name.folders, tuple(word for word in name.words if word.isdecimal())[:1] or ("",)),
        ]
        keys += [
            (name.folders[:depth], words)
            for depth in range(len(name.folders), -1, -1)
            for words in (tuple(_kind(cell.side.page).split("-")), ())
        ]
        key = next((key for key in keys if key in own), None)
        back = (
            None
            if key is None
            else reverses[0]
            if len(reverses) == 1
            else own[key][seen[key] % len(own[key])]
        )
        seen[key or ()] += 1
        matches.append(Match(cell, back))
    findings.backs = "names"
    findings.notes.append("Fronts and backs are paired by the names of their files.")
    used = {match.back.side.page for match in matches if match.back}
    lone = [cell for cell in reverses if cell.side.page not in used]
    # In Drawn to Evil, whole folders may go without backs.
    backed = {names[match.front.side.page].folders for match in matches if match.back}
    lone += [
        m.front
        for m in matches
        if not m.back and (findings.two_sided or names[m.front.side.page].folders in backed)
    ]
    if lone:
        fault = f"No partner was found for {some(readable(str(cell.side.page)) for cell in lone)}."
        findings.incomplete(fault, "Keep fronts that have no back, and leave out spare backs")
    return matches


def _kind_named(name: _Name) -> bool:
    return "-".join(name.words) in (*FULL_SET, "common", "shared", "default", "deck")


def _numbered(names: dict[Page, _Name]) -> bool:
    """Whether the backs bear the fronts' numbers, and nothing else."""
    numbers = {word for name in names.values() if not name.is_back for word in name.words if word.isdecimal()}
    return all(len(name.words) == 1 and name.words[0] in numbers for name in names.values() if name.is_back)


def titled(matches: Sequence[Match]) -> list[Match]:
    """With the kind that a folder gives, and the title that a file gives if it holds that card alone."""
    pages = Counter(match.front.side.page for match in matches)
    names = _names(list(dict.fromkeys(c.side.page for m in matches for c in (m.front, m.back) if c)))
    labelled = 2 * sum(names[page].is_back is False for page in pages) > len(pages)
    result = []
    for match in matches:
        page = match.front.side.page
        title = (names[page] if labelled else _read(page, literal=True)).title if pages[page] == 1 else ""
        result.append(replace(match, name=title, kind=_kind(page)))
    return result
