"""What a chronicle tells, whatever its format. It is made from the pilgrim's view, so it holds no secret."""

import re
from dataclasses import dataclass
from pathlib import Path

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.folders import picture_file
from dreadtable.views.memories import marks
from dreadtable.views.pilgrim import Entry, SheetView
from dreadtable.views.table import Line, listed

# The house colours. A test holds them to the window's.
BONE = "#e2d6ba"
INK = "#161211"
INK_SOFT = "#564b3d"
RED = "#9e2019"

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Part:
    """A walked card, or another stretch of the story. No line holds a line break."""

    title: str
    lines: tuple[Line, ...]
    above: str = ""
    picture: Path | None = None
    seen: str = ""


@dataclass(frozen=True)
class Story:
    title: str
    subtitle: str
    facts: tuple[str, ...]
    cover: Part | None
    parts: tuple[Part, ...]
    sheet: tuple[tuple[str, str], ...]
    notes: tuple[str, ...]


def story_of(controller: PilgrimController) -> Story:
    view = controller.view()
    cards = {chapter.card.id: chapter.card for chapter in (*view.past, view.present) if chapter}
    told: list[tuple[Line | None, list[Line]]] = [(None, [])]
    for line in controller.journal:
        if line.tone == "title" and line.card in cards:
            told.append((line, []))
        # A correction between two cards belongs to neither, and is told where it was made.
        elif line.card in cards or line.tone == "quill":
            told[-1][1].extend(Line(text, line.tone) for text in _lines(line.text) if text.strip())
    parts = []
    for number, (title, lines) in enumerate(told):
        if title and title.card:
            card = cards[title.card]
            picture = picture_file(card.picture)
            parts.append(Part(_flat(title.text), tuple(lines), f"Path {number}", picture, _flat(card.seen)))
        elif lines:
            parts.append(Part("Setting out", tuple(lines)))
    if ending := view.ending:
        paragraphs = [text for whole in ending.paragraphs for text in _lines(whole) if text.strip()]
        closing = tuple(Line(text, "story" if ending.survived else "dire") for text in paragraphs)
        parts.append(Part(_flat(ending.title), closing, _flat(ending.cause) or "Survived"))
    progress = view.progress if view.ending else f"still on the road, at {view.progress}"
    used = marks(controller.undid_a_reveal, controller.state.corrected)
    return Story(
        title="Doom Pilgrim",
        subtitle="The chronicle of a pilgrimage",
        facts=(
            _flat(f"{view.level}: {progress}."),
            f"Seed {view.seed}." + (f" Played with {listed(used)}." if used else ""),
        ),
        cover=next((part for part in reversed(parts) if part.picture), None),
        parts=tuple(parts),
        sheet=tuple((_flat(name), _flat(value)) for name, value in _sheet(view.sheet)),
        notes=tuple(_lines(controller.notes.strip())),
    )


def _lines(text: str) -> list[str]:
    return _UNPRINTABLE.sub("", text).splitlines()


def _flat(text: str) -> str:
    return " ".join(" ".join(_lines(text)).split())


def _named(entries: list[Entry]) -> str:
    return ", ".join(entry.name + (f" × {entry.count}" if entry.count > 1 else "") for entry in entries)


def _sheet(sheet: SheetView) -> list[tuple[str, str]]:
    rows = [
        (
            scar.name,
            f"{scar.count} of {scar.limit}" + (f": {_named([*scar.entries])}" if scar.entries else ""),
        )
        for scar in sheet.scars
    ]
    rows.append(("Coins", str(sheet.coins.count)))
    for category in dict.fromkeys(entry.category for entry in sheet.gains):
        rows.append(
            (category.capitalize(), _named([gain for gain in sheet.gains if gain.category == category]))
        )
    if sheet.deeds:
        rows.append(("Deeds", "; ".join(deed.name for deed in sheet.deeds)))
    return rows
