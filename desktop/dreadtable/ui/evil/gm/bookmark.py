"""Where the Game Master was when the curtain fell, so that lifting it returns there."""

from msgspec import Struct
from PySide6.QtWidgets import QAbstractScrollArea, QPlainTextEdit, QWidget

from dreadtable.ui.evil.journal import Journal
from dreadtable.views.evil import CardEntry
from dreadtable.views.table import Action


class Bookmark(Struct, frozen=True):
    """Most typing goes into the game at once. What waits for Enter is kept here."""

    step: int = 0
    # The part of the mystery that is open in the editor.
    part: str = "mystery"
    side_tab: str = ""
    overruling: bool = False
    plot_spread: bool = False
    plot_folded: bool = False
    story_line: str = ""
    unfinished_card: tuple[Action, CardEntry] | None = None
    # Of the open step: how far each area is scrolled, and where its text cursor is.
    positions: tuple[tuple[int, int], ...] = ()


def _areas(page: QWidget) -> list[QAbstractScrollArea]:
    found = (one for one in page.findChildren(QAbstractScrollArea) if one.window() is page.window())
    return [one for one in found if one.isVisibleTo(page)]


def positions_in(page: QWidget) -> tuple[tuple[int, int], ...]:
    return tuple(
        (
            one.verticalScrollBar().value(),
            one.textCursor().position() if isinstance(one, QPlainTextEdit) else 0,
        )
        for one in _areas(page)
    )


def restore_positions(page: QWidget, positions: tuple[tuple[int, int], ...]) -> None:
    """Does nothing if the page has changed its shape meanwhile."""
    areas = _areas(page)
    if len(areas) != len(positions):
        return
    for area, (scrolled, place) in zip(areas, positions, strict=True):
        if isinstance(area, QPlainTextEdit):
            cursor = area.textCursor()
            cursor.setPosition(min(place, area.document().characterCount() - 1))
            area.setTextCursor(cursor)
        # The story keeps to its newest line.
        if not isinstance(area, Journal):
            area.verticalScrollBar().setValue(scrolled)
