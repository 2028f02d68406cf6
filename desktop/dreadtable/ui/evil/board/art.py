"""Painting the clue board: paper cards, pins, red thread and the borders of groups."""

import re
from zlib import crc32

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, LEFT, draw_box, draw_line, draw_picture, inset
from dreadtable.ui.evil.stage.papers import draw_whole
from dreadtable.views.board import CARD_WIDTH, BoardCard

_WRAP = Qt.TextFlag.TextWordWrap
_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


def _height(text: str, font: QFont, width: float) -> float:
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e5), _WRAP, text).height() if text else 0


def _cut_to_fit(word: str, metrics: QFontMetricsF, width: float) -> str:
    return "\n" * word.startswith("\n") + metrics.elidedText(word.strip(), Qt.TextElideMode.ElideRight, width)


def _write(
    painter: QPainter, room: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = _TOP
) -> None:
    """As many words as fit. One that is too wide for a line is cut short."""
    metrics = QFontMetricsF(font)
    # Line breaks stay, each at the start of the word that follows it.
    every = re.findall(r"\n?\S+", re.sub(r"\s*\n\s*", "\n", text[:2000].strip()))
    words = [_cut_to_fit(word, metrics, room.width()) for word in every[:70]]
    shown = " ".join(words) + "…" * (len(every) > len(words))
    while words and _height(shown, font, room.width()) > room.height() + 1:
        words.pop()
        shown = " ".join(words).rstrip("….,") + "…" if words else ""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(room, align | _WRAP | Qt.TextFlag.TextDontClip, shown)


def _scribble(painter: QPainter, room: QRectF, colour: str) -> None:
    """Writing, as it looks from far off."""
    for row, length in enumerate((1, 0.85, 1, 0.9, 0.5), 1):
        top = room.top() + room.height() * row / 6
        painter.fillRect(QRectF(room.left(), top, room.width() * length, 1.5), QColor(colour))


class CardArt(Struct, frozen=True):
    """Text is never smaller than `least` pixels. A card that is too small for its words shows its name."""

    card: BoardCard
    least: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        card, scale = self.card, rect.width() / CARD_WIDTH
        paper = {"theory": theme.RAISED, "handout": theme.BONE_DEEP}.get(card.kind, theme.BONE)
        draw_box(painter, rect, 2, paper, theme.PAPER_EDGE if card.known else theme.GOLD)
        room = inset(rect, max(2, 9 * scale))
        small = theme.font(max(self.least, 15 * scale), italic=True)
        line = QFontMetricsF(small).height()
        if room.width() < 3 * self.least:
            if card.known and card.known.picture:
                draw_picture(painter, room, card.known.picture, on_card=False)
            else:
                _scribble(
                    painter, inset(room, room.width() / 8), theme.INK_SOFT if card.known else theme.GOLD
                )
            return
        if card.note:
            self._paint_note(painter, room, small)
        if card.known:
            self._paint_known(painter, room, scale, small)
            return
        room.setTop(room.top() + 8 * scale)
        if room.height() > 6 * line:
            draw_line(
                painter, QRectF(room.x(), room.y(), room.width(), line), "Theory", small, theme.GOLD, CENTRE
            )
            room.setTop(room.top() + line)
        size = (28 if len(card.theory) < 60 else 18) * scale
        _write(painter, room, card.theory, theme.font(max(self.least, size), italic=True), theme.BONE, CENTRE)

    def _paint_note(self, painter: QPainter, room: QRectF, font: QFont) -> None:
        """It takes its place from the foot of `room`."""
        line = QFontMetricsF(font).height()
        lines = 2 if room.height() > 8 * line else 1 if room.height() > 5 * line else 0
        height = min(_height(self.card.note, font, room.width() - 8), lines * line + 1) + 4
        slip = QRectF(room.left(), room.bottom() - height, room.width(), height)
        draw_box(painter, slip, 1, theme.GOLD_BRIGHT, theme.GOLD_DIM)
        note = " ".join(self.card.note.split())
        if lines == 1:
            note = QFontMetricsF(font).elidedText(note, Qt.TextElideMode.ElideRight, room.width() - 10)
        _write(painter, slip.adjusted(4, 2, -4, -2), note, font, theme.INK, CENTRE)
        room.setBottom(slip.top() - 2)

    def _paint_known(self, painter: QPainter, room: QRectF, scale: float, small: QFont) -> None:
        known, width, line = self.card.known, room.width(), QFontMetricsF(small).height()
        assert known is not None
        roomy = room.height() > 9 * line
        name = known.name if roomy else self.card.name
        font = theme.font(max(self.least, 18 * scale), title=roomy, bold=True)
        most = room.height() * (0.62 if known.picture else 1)
        name_height = min(_height(name, font, width), most // line * line + 2 if not roomy else 3 * line)
        words = known.text if roomy or (known.title and not known.picture) else ""
        body = theme.font(max(self.least, 15 * scale))
        kind = known.unmasked_as or known.kind
        above = kind.upper() if roomy or (known.unmasked_as and room.height() > 5 * line) else ""
        spare = room.height() - name_height - line * bool(above)
        picture = max(spare - _height(words, body, width) - 4, room.height() * 0.24) if known.picture else 0
        if picture:
            frame = QRectF(room.left(), room.top(), width, picture - 2)
            if known.kind == "handout":
                draw_whole(painter, frame, known.picture)
            else:
                draw_picture(painter, frame, known.picture, on_card=False)
                draw_box(painter, frame, 0, edge=theme.INK)
        top = room.top() + (picture or 8 * scale)
        if above:
            draw_line(painter, QRectF(room.left(), top, width, line), above, small, theme.RED, CENTRE)
            top += line
        _write(painter, QRectF(room.left(), top, width, name_height), name, font, theme.INK)
        top += name_height + 2
        _write(painter, QRectF(room.left(), top, width, room.bottom() - top + 2), words, body, theme.INK)


def pin_of(card: str, rect: QRectF) -> QPointF:
    """A little off centre, as if by hand."""
    return QPointF(rect.center().x() + (crc32(card.encode()) % 21 - 10) / 100 * rect.width(), rect.top() + 2)


def draw_pin(painter: QPainter, at: QPointF, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded("black", 0.5))
    painter.drawEllipse(at + QPointF(radius / 3, radius / 2), radius, radius)
    painter.setBrush(QColor(theme.RED).lighter(125))
    painter.drawEllipse(at, radius, radius)
    painter.setBrush(QColor(theme.BLOOD))
    painter.drawEllipse(at - QPointF(radius, radius) / 3, radius / 3, radius / 3)


def thread_path(one: QPointF, other: QPointF) -> QPainterPath:
    path = QPainterPath(one)
    path.quadTo((one + other) / 2 + QPointF(0, abs(one.x() - other.x()) * 0.1), other)
    return path


def draw_thread(painter: QPainter, path: QPainterPath, width: float, *, lit: bool) -> None:
    painter.strokePath(path.translated(1, width), QPen(theme.faded("black", 0.4), width))
    painter.strokePath(
        path, QPen(QColor(theme.RED).lighter(155 if lit else 125), width * (1.4 if lit else 1))
    )


def tag_rect(middle: QPointF, text: str, font: QFont) -> QRectF:
    metrics = QFontMetricsF(font)
    width = min(metrics.horizontalAdvance(text), 14 * font.pixelSize()) + font.pixelSize()
    rect = QRectF(0, 0, width, metrics.height() + 4)
    rect.moveCenter(middle)
    return rect


def draw_tag(painter: QPainter, rect: QRectF, text: str, font: QFont, fill: str, ink: str) -> None:
    draw_box(painter, rect, 3, fill, theme.INK)
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() - 6)
    draw_line(painter, rect, shown, font, ink, CENTRE)


def draw_group(painter: QPainter, rect: QRectF, name: str, font: QFont, band: float) -> None:
    draw_box(painter, rect, 6, theme.faded(theme.BAR, 0.6), theme.EDGE, 1.5, dashed=True)
    room = QRectF(rect.left() + band * 0.3, rect.top(), rect.width() - band * 0.6, band)
    shown = QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideRight, room.width())
    draw_line(painter, room, shown, font, theme.GOLD, LEFT)
