"""Colours, type and the size of things."""

import re
from functools import cache
from itertools import chain
from math import ceil
from string import Template

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable.folders import font_files, resource

TITLE_FONT = "Cinzel"
TEXT_FONT = "Crimson Pro"
SMALLEST_TEXT = 13

BAR = "#0e0c0b"
TABLE = "#171311"
TABLE_LIT = "#342a26"
PANEL = "#1e1917"
RAISED = "#2b2320"
RULE = "#40362f"
EDGE = "#6b5e50"
FAINT = "#8f8474"
QUIET = "#b3a791"
BONE = "#e2d6ba"
BONE_DEEP = "#d2c4a4"
INK = "#161211"
INK_SOFT = "#564b3d"
RED = "#9e2019"
BLOOD = "#ee7d70"
GOLD = "#d0ab5f"
GOLD_BRIGHT = "#ecca80"
GOLD_DIM = "#65512c"
ASPECT_COLOURS = {
    "reason": "#2762a3",
    "weird": "#7343a6",
    "passion": "#b02e25",
    "soul": "#e0b030",
    "might": "#27723f",
}
_NAMES = {name: value for name, value in globals().items() if name.isupper() and isinstance(value, str)}


def install(app: QApplication) -> None:
    for file in chain.from_iterable(font_files().values()):
        QFontDatabase.addApplicationFont(str(file))
    for family in (TITLE_FONT, TEXT_FONT):
        QFont.insertSubstitutions(family, ["Georgia", "Times New Roman", "DejaVu Serif"])
    app.setStyle("Fusion")
    palette = QPalette(QColor(RAISED), QColor(TABLE))
    palette.setColor(QPalette.ColorRole.Highlight, QColor(GOLD))
    palette.setColor(QPalette.ColorRole.HighlightedText, QColor(INK))
    app.setPalette(palette)


def unit_for(size: QSize) -> float:
    """Text grows more slowly than the window, so that a large one shows more of each card."""
    room = min(size.width() / 1280, size.height() / 720)
    return max(1.0, round(1 + (room - 1) * 0.62, 1))


def unit(widget: QWidget) -> float:
    """The scale of the window that a widget or dialog belongs to."""
    holder: QWidget | None = widget
    while holder is not None and holder.property("unit") is None:
        holder = holder.parentWidget()
    return float(holder.property("unit")) if holder else 1.0


def rescale(window: QWidget, *, across_the_room: bool = False) -> None:
    # Twice the size at 1080p, where the smallest text then is 28 px.
    scale = (
        ceil(min(window.width() / 96, window.height() / 54)) / 10
        if across_the_room
        else unit_for(window.size())
    )
    if scale != window.property("unit"):
        window.setProperty("unit", scale)
        window.setStyleSheet(_stylesheet(scale))


@cache
def _stylesheet(scale: float) -> str:
    rules = resource("theme.qss").read_text(encoding="utf-8").partition("*/")[2]
    return re.sub(
        r"\b(\d+)u\b", lambda size: f"{round(int(size[1]) * scale)}px", Template(rules).substitute(_NAMES)
    )


def font(pixels: float, *, title: bool = False, italic: bool = False, bold: bool = False) -> QFont:
    chosen = QFont(TITLE_FONT if title else TEXT_FONT)
    chosen.setPixelSize(max(SMALLEST_TEXT, round(pixels)))
    chosen.setItalic(italic)
    if bold:
        chosen.setVariableAxis(QFont.Tag("wght"), 600)
    return chosen


def faded(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made
