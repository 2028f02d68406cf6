"""What is written on the page when it is not a card's: the errand, and the end of a pilgrimage."""

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import rendered
from dreadtable.ui.pilgrim.art import ThingArt
from dreadtable.ui.widgets.basic import across, label, named
from dreadtable.views.pilgrim import (
    KINDS,
    Chapter,
    EndingView,
    PilgrimCard,
    PilgrimView,
    SheetEntry,
    earned_in_words,
)
from dreadtable.views.table import CardView, Line, listed


def errand_of(view: PilgrimView) -> Chapter | None:
    if not view.roads:
        return None
    first, lines = view.roads[0], []
    for road in view.roads:
        lines += [Line(road.name, "title")] * (len(view.roads) > 1) + [Line(road.errand, "story")]
    if pilgrim := view.pilgrim:
        lines += [Line(f"You are {pilgrim.name}. {pilgrim.text}", "story", about="pilgrim/"), *pilgrim.start]
    if rules := [Line(f"{one.name}. {one.text}", "story") for one in view.sheet.counts if one.text]:
        lines += [Line("Keep watch on your sheet", "title"), *rules]
    if view.day:
        lines.append(Line(f"The road of the day, {view.day}.", "ruling"))
    if view.one_life:
        lines.append(Line("One Life: no undo, and no corrections.", "dire"))
    title = first.name if len(view.roads) == 1 else listed([road.destination for road in view.roads], "or")
    return Chapter(CardView("errand", first.picture, first.seen), title, tuple(lines), kind="errand")


def above(view: PilgrimView, chapter: Chapter) -> str:
    """The small words over a page's title."""
    return {
        "errand": "Your errand",
        "scene": "On the road",
        "use": "Between paths",
        "climax": view.road.destination if view.road else "The end of the road",
    }.get(chapter.kind, "")


def ending_page(view: PilgrimView, ending: EndingView) -> tuple[str, str, list[Line]]:
    """The words above its title, its title and its lines."""
    lines = [Line(text, "story" if ending.survived else "dire") for text in ending.paragraphs]
    heading, title = ("Survived", ending.title) if ending.survived else ("Doomed", ending.cause)
    if not ending.survived and view.story:
        # The card that brought doom, whose outcome has not been read yet.
        last = view.story[-1]
        heading, title = "Doomed" if last.title == title else f"Doomed: {title}", last.title
        lines = [replace(line, tone="result") if line.tone == "dire" else line for line in last.lines]
    lines += [Line(_blame(view, entry), "choice", about=entry.key) for entry in ending.because]
    # “Unmarked” would mock one who has just been drowned or eaten.
    if ending.survived or any(scar.count for scar in view.sheet.scars):
        lines.append(Line(f"What is left of you: {view.sheet.summary}", "ruling"))
    return heading, title, lines


def earned_row(pilgrims: list[PilgrimCard], screen: QWidget) -> QHBoxLayout:
    """For under the text, where it cannot scroll out of sight."""
    row, size = across(), QSize(44, 44) * theme.unit(screen)
    for pilgrim in pilgrims:
        face = named(label(), pilgrim.seen or pilgrim.name)
        face.setPixmap(rendered(ThingArt(pilgrim.picture, pilgrim.name), size, screen.devicePixelRatioF()))
        row.addWidget(face)
    row.addWidget(label(earned_in_words(pilgrims), "ink-strong"), 1)
    return row


def _blame(view: PilgrimView, entry: SheetEntry) -> str:
    kind = KINDS.get(entry.category, "").lower()
    source = next((one.title for one in view.story[:-1] if one.card.id == entry.cause), "")
    what = f"your {kind}, “{entry.name}”" if kind else entry.name.lower()
    return f"Brought on by {what}{f', from {source}' if source else ''}."
