"""What a chronicle tells, whatever its game and its format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from dreadtable.folders import resource
from dreadtable.views.table import Line, Tone

# The house colours. A test holds them to the window's.
BONE = "#e2d6ba"
INK = "#161211"
INK_SOFT = "#564b3d"
RED = "#9e2019"
GREEN = "#1d5630"
# The symbol before a quill line, and the colour of both.
MARKS = {"quill": INK_SOFT, "gain": GREEN, "loss": RED}

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")


def mark_drawings() -> dict[str, bytes]:
    """Each of `MARKS` as an SVG in its colour."""
    return {
        name: resource(f"symbols/{name}.svg").read_bytes().replace(b"#000000", ink.encode())
        for name, ink in MARKS.items()
    }


@dataclass(frozen=True)
class Part:
    """A card, a person or a stretch of the story. No text holds a line break."""

    title: str
    lines: tuple[Line, ...] = ()
    above: str = ""
    picture: Path | None = None
    seen: str = ""
    # A small picture lets several parts share a page.
    small: bool = False
    rows: tuple[tuple[str, str], ...] = ()
    # Kept as they were typed, empty lines too.
    notes: tuple[str, ...] = ()
    # A picture of a card's printed side, which must be large enough to read.
    reverse: Path | None = None
    # The ids of those pictures, whether or not their files were found.
    picture_ids: tuple[str, ...] = ()
    # What to call `reverse` when it is not the side of a card, as with a handout.
    reverse_name: str = ""
    new_page: bool = False
    # In a PDF, its title stands beside its picture, so that several fit under one heading.
    minor: bool = False
    # Its picture stands large above its words.
    large: bool = False

    @property
    def reverse_seen(self) -> str:
        return self.reverse_name or f"The printed side of {self.title}"


@dataclass(frozen=True)
class Chronicle:
    title: str
    subtitle: str
    facts: tuple[str, ...]
    cover: Part | None
    parts: tuple[Part, ...]
    secret: bool = False
    # Pictures whose file names would give away the stock titles of masked cards.
    unnamed: frozenset[Path] = frozenset()
    # On white A4, as a printer has it.
    for_print: bool = False


def _lines(text: str) -> list[str]:
    return _UNPRINTABLE.sub("", text).splitlines()


def flat(text: str) -> str:
    return " ".join(" ".join(_lines(text)).split())


def paragraphs(text: str, tone: Tone = "story") -> tuple[Line, ...]:
    return tuple(Line(one, tone) for one in _lines(text) if one.strip())


def labelled(label: str, text: str) -> tuple[Line, ...]:
    return (Line(flat(label), "title"), *paragraphs(text)) if flat(text) else ()


def rows(pairs: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    return tuple((flat(name), flat(value)) for name, value in pairs if value)


def typed_part(title: str, text: str, above: str = "") -> list[Part]:
    """One part, or none if nothing was typed."""
    return [Part(title, above=above, notes=tuple(_lines(text.strip())))] if flat(text) else []
