"""Paragraphs set as large as their room allows. Where even the smallest size is too large, it says so."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import RIGHT, draw_line

MORE = "… click for the rest"
ELLIPSIS = "…"
_LEADING = 1.2
_NO_NOTCH = QSizeF(0, 0)


class Block(Struct, frozen=True):
    """`scale` is relative to the body text. With `initial`, the first letter is large and red."""

    text: str
    colour: str
    scale: float = 1
    style: Literal["plain", "title", "italic", "bold"] = "plain"
    centred: bool = False
    initial: bool = False
    # Space beneath it, in heights of the body text.
    after: float = 0.4


@dataclass
class Typeset:
    size: int
    height: float = 0
    whole: bool = True
    # A word of a name or title was too long for its line.
    broken: bool = False
    # Each paragraph, with its colour and the bottom edge of each line.
    paragraphs: list[tuple[QTextLayout, str, list[float]]] = field(default_factory=list)

    def paint(
        self, painter: QPainter, room: QRectF, more_colour: str, *, middle: float = 0, more: str = MORE
    ) -> None:
        """`middle` is the share of any spare height that goes above. A bare ellipsis costs no line."""
        foot = 0 if self.whole or more == ELLIPSIS else self.size * _LEADING
        top = room.topLeft() + QPointF(0, max(0, room.height() - self.height) * middle)
        lines = [
            (layout, colour, layout.lineAt(number))
            for layout, colour, bottoms in self.paragraphs
            for number, bottom in enumerate(bottoms)
            if self.whole or bottom <= room.height() - foot
        ]
        for count, (layout, colour, line) in enumerate(lines, 1):
            painter.setPen(QColor(colour))
            if self.whole or foot or count < len(lines):
                line.draw(painter, top)
            else:
                _trail_off(painter, layout, line, top)
        if foot:
            last = QRectF(room.x(), room.bottom() - foot, room.width(), foot)
            more = more if room.width() > self.size * 10 else "… more"
            draw_line(painter, last, more, theme.font(self.size, italic=True, bold=True), more_colour, RIGHT)


def _trail_off(painter: QPainter, layout: QTextLayout, line: QTextLine, top: QPointF) -> None:
    metrics = QFontMetricsF(layout.font())
    # Qt counts in UTF-16.
    rest = layout.text().encode("utf-16-le", "replace")[2 * line.textStart() :].decode("utf-16-le")
    words = metrics.elidedText(rest + ELLIPSIS, Qt.TextElideMode.ElideRight, line.width())
    centred = layout.textOption().alignment() & Qt.AlignmentFlag.AlignHCenter
    left = (line.width() - metrics.horizontalAdvance(words)) / 2 if centred else 0
    painter.setFont(layout.font())
    painter.drawText(top + line.position() + QPointF(left, line.ascent()), words)


def _layout(block: Block, text: str, size: int, *, first: bool) -> QTextLayout:
    style = block.style
    font = theme.font(
        size * block.scale, title=style == "title", italic=style == "italic", bold=style in ("title", "bold")
    )
    layout = QTextLayout(text, font)
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if block.centred else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    if block.initial and first and re.match(r"[A-Z]", text):
        capital, look = QTextLayout.FormatRange(), QTextCharFormat()
        look.setFont(theme.font(size * 1.5, title=True, bold=True))
        look.setForeground(QColor(theme.RED))
        capital.start, capital.length, capital.format = 0, 1, look
        layout.setFormats([capital])
    return layout


def typeset(blocks: Sequence[Block], room: QSizeF, size: int, notch: QSizeF = _NO_NOTCH) -> Typeset:
    """Lines flow round `notch`, at the top right. It stops as soon as the room is overrun."""
    made, y = Typeset(size), 0.0
    for block in blocks:
        texts = [text for text in block.text.splitlines() if text.strip()]
        for number, text in enumerate(texts):
            layout, bottoms = _layout(block, text, size, first=not number), list[float]()
            pixels = layout.font().pixelSize()
            layout.beginLayout()
            while made.whole and (line := layout.createLine()).isValid():
                line.setLineWidth(room.width() - (notch.width() if y < notch.height() else 0))
                line.setPosition(QPointF(0, y + pixels * 0.92 - line.ascent()))
                y = made.height = y + pixels * _LEADING
                bottoms.append(y)
                end = line.textStart() + line.textLength()
                if block.style in ("title", "bold") and re.fullmatch(
                    "[A-Za-zÀ-ÿ]{2}", text[end - 1 : end + 1]
                ):
                    made.broken = True
                made.whole = y <= room.height() + 1
            layout.endLayout()
            made.paragraphs.append((layout, block.colour, bottoms))
            if not made.whole:
                return made
            y += size * (block.after if number == len(texts) - 1 else 0.4)
    made.height = max(made.height, notch.height())
    return made


def fitted(blocks: Sequence[Block], room: QSizeF, largest: int, notch: QSizeF = _NO_NOTCH) -> Typeset:
    low, high, best = theme.SMALLEST_TEXT, largest, None
    while low <= high:
        tried = typeset(blocks, room, (low + high + 1) // 2, notch)
        if tried.whole and not tried.broken:
            best, low = tried, tried.size + 1
        else:
            high = tried.size - 1
    return best or typeset(blocks, room, theme.SMALLEST_TEXT, notch)
