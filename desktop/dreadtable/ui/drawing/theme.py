"""Colours, fonts and scaling."""

import re
from functools import cache, lru_cache
from itertools import chain
from math import ceil
from string import Template

from PySide6.QtCore import QDir, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable.folders import font_files, resource

TITLE_FONT = "Cinzel"
TEXT_FONT = "Crimson Pro"
SMALLEST_TEXT = 13

BAR = "#0e0c0b"
TABLE = "#171311"
TABLE_LIT = "#342a26"
TABLE_RED = "#4f100c"
PANEL = "#1e1917"
RAISED = "#2b2320"
RULE = "#40362f"
EDGE = "#6b5e50"
FAINT = "#8f8474"
QUIET = "#b3a791"
BONE = "#e2d6ba"
BONE_DEEP = "#d2c4a4"
PAPER_EDGE = "#6b5e50"
INK = "#161211"
INK_SOFT = "#564b3d"
RED = "#9e2019"
BLOOD = "#ee7d70"
GREEN = "#1d5630"
LEAF = "#9fd0a0"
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
_USUAL = {name: value for name, value in globals().items() if name.isupper() and isinstance(value, str)}
# Every text colour has a contrast of at least 7:1 with every background that it is used on.
_HIGH_CONTRAST = {
    **dict.fromkeys(("BAR", "TABLE", "TABLE_LIT", "PANEL", "INK"), "#000000"),
    "TABLE_RED": "#380000",
    "RAISED": "#141414",
    "RULE": "#a0a0a0",
    "EDGE": "#e0e0e0",
    "FAINT": "#b8b8b8",
    "QUIET": "#f0f0f0",
    "BONE": "#ffffff",
    "BONE_DEEP": "#e4e4e4",
    **dict.fromkeys(("INK_SOFT", "PAPER_EDGE"), "#242424"),
    "RED": "#8a0000",
    "BLOOD": "#ffa69c",
    "GREEN": "#00420f",
    "LEAF": "#b0ffb0",
    "GOLD": "#ffdd55",
    "GOLD_BRIGHT": "#fff2a8",
    "GOLD_DIM": "#5c4600",
}
_colours = dict(_USUAL)
_text_size = 1.0
_edition = 0


def install() -> None:
    for file in chain.from_iterable(font_files().values()):
        # On Windows, Qt may fail to open a font whose path is not ASCII.
        QFontDatabase.addApplicationFontFromData(file.read_bytes())
    for family in (TITLE_FONT, TEXT_FONT):
        QFont.insertSubstitutions(family, ["Georgia", "Times New Roman", "DejaVu Serif"])
    # The stylesheet finds its pictures here.
    QDir.setSearchPaths("symbols", [str(resource("symbols"))])
    _set_palette()


def choose(text_size: float, high_contrast: bool) -> bool:
    """Returns whether anything changed. If so, every window needs `rescale` and a repaint."""
    global _text_size, _edition
    colours = _USUAL | _HIGH_CONTRAST if high_contrast else _USUAL
    if (text_size, colours) == (_text_size, _colours):
        return False
    _text_size = text_size
    _edition += 1
    _colours.update(colours)
    globals().update(colours)
    _stylesheet.cache_clear()
    _set_palette()
    return True


def edition() -> int:
    """A number that changes with the colours or the text size. Put it in the key of any cached painting."""
    return _edition


def text_size() -> float:
    """From 1 to 2."""
    return _text_size


def enlarged() -> bool:
    return _text_size > 1


def by_text_size(usual: float, largest: float) -> float:
    """A measure that goes from one value at 100% to another at 200%."""
    return usual + (largest - usual) * (_text_size - 1)


def _set_palette() -> None:
    palette = QPalette(QColor(RAISED), QColor(TABLE))
    palette.setColor(QPalette.ColorRole.Highlight, QColor(GOLD))
    palette.setColor(QPalette.ColorRole.HighlightedText, QColor(INK))
    QApplication.setPalette(palette)


def unit_for(size: QSize) -> float:
    """Text grows more slowly than the window, so that a large one shows more of each card."""
    room = min(size.width() / 1280, size.height() / 720)
    return max(1.0, round(1 + (room - 1) * 0.62, 1))


def _of_window(widget: QWidget, name: str, otherwise: float) -> float:
    window = widget.window()
    if scale := window.property(name):
        return float(scale)
    owner = window.parentWidget()
    return _of_window(owner, name, otherwise) if owner else otherwise


def unit(widget: QWidget) -> float:
    """The scale of the window that a widget or dialog belongs to."""
    return _of_window(widget, "unit", 1.0)


def text_unit(widget: QWidget) -> float:
    """The scale of text that can wrap or scroll, which follows the chosen text size."""
    return _of_window(widget, "textUnit", _text_size)


def side_unit(widget: QWidget) -> float:
    """The scale of a side panel, which widens half as fast as its text grows."""
    return (unit(widget) + text_unit(widget)) / 2


def cramped(widget: QWidget) -> bool:
    """The text is so large for its window that panels must become tabs."""
    return enlarged() and widget.window().height() < 410 * text_unit(widget)


def rescale(window: QWidget, *, across_the_room: bool = False) -> None:
    # Restyling is slow, so a maximised window is styled at once for the size that it will have.
    size = window.screen().availableSize() if window.isMaximized() else window.size()
    # Twice the size at 1080p, where the smallest text then is 28 px.
    scale = ceil(min(size.width() / 96, size.height() / 54)) / 10 if across_the_room else unit_for(size)
    # Across the Room has enlarged the text already, so it is not enlarged twice.
    text = max(scale, unit_for(size) * _text_size) if enlarged() else scale
    window.setProperty("unit", scale)
    window.setProperty("textUnit", text)
    if window.testAttribute(Qt.WidgetAttribute.WA_Resized) and window.styleSheet() != _stylesheet(
        scale, text
    ):
        window.setStyleSheet(_stylesheet(scale, text))


@cache
def _stylesheet(scale: float, text: float) -> str:
    rules = resource("theme.qss").read_text(encoding="utf-8").partition("*/")[2]

    def pixels(size: re.Match[str]) -> str:
        units = int(size[2])
        # Titles are large already, so they gain no more than the words under them do.
        gain = min(units, 19) * (text - scale) if size[1] or size[3] == "t" else 0
        return f"{size[1] or ''}{round(units * scale + gain)}px"

    # Capitals are wide, and hard to read with poor sight.
    names = _colours | {"HEADING_FONT": TEXT_FONT if _text_size > 1.25 else TITLE_FONT}
    return re.sub(r"(font-size: )?\b(\d+)([ut])\b", pixels, Template(rules).substitute(names))


def font(pixels: float, *, title: bool = False, italic: bool = False, bold: bool = False) -> QFont:
    return QFont(_font(max(SMALLEST_TEXT, round(pixels)), title, italic, bold))


@lru_cache(maxsize=48)
def _font(pixels: int, title: bool, italic: bool, bold: bool) -> QFont:
    """Cached, so that Qt looks each font up only once."""
    chosen = QFont(TITLE_FONT if title else TEXT_FONT)
    chosen.setPixelSize(pixels)
    chosen.setItalic(italic)
    if bold:
        chosen.setVariableAxis(QFont.Tag("wght"), 600)
    return chosen


def faded(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made
