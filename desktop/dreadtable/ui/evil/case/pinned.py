"""The Plan's paper, pins and thread, as on the clue board."""

from itertools import pairwise

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import draw_box, draw_picture, inset
from dreadtable.ui.evil.board.art import draw_pin, draw_thread, thread_path
from dreadtable.ui.evil.stage.typesetting import Block, fitted


class ClueArt(Struct, frozen=True):
    title: str
    where: str
    text: str
    missed: bool = False

    def described(self) -> list[str]:
        return [self.where, self.text]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink, red = (theme.BONE, theme.BLOOD) if self.missed else (theme.INK, theme.RED)
        draw_box(
            painter, rect, 2, theme.PANEL if self.missed else theme.BONE_DEEP, theme.EDGE, dashed=self.missed
        )
        blocks = (
            Block(self.title, ink, 1.05, "bold", after=0),
            Block(self.where, red, 0.85, "italic", after=0.25),
            Block(self.text, ink),
        )
        room = rect.adjusted(9, 12, -8, -3)
        words = fitted(blocks, room.size(), 19)
        if not words.whole:
            # What was observed matters more than where.
            brief = f"{'Missed: ' * self.missed}{self.title}. {self.text}"
            words = fitted([Block(brief, ink)], room.size(), 19)
        words.paint(painter, room, red)
        if not self.missed:
            draw_pin(painter, QPointF(rect.center().x(), rect.y() + 6), 4.5)


class FaceDownArt(Struct, frozen=True):
    name: str
    picture: str

    def described(self) -> list[str]:
        return ["ruled out"]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, inset(rect, 2), self.picture, on_card=False)
        draw_box(painter, rect, 4, theme.faded(theme.BAR, 0.9), theme.EDGE)
        blocks = (
            Block(self.name, theme.QUIET, style="title", centred=True),
            Block("Ruled out", theme.BLOOD, 0.9, "italic", centred=True),
        )
        room = inset(rect, 8)
        fitted(blocks, room.size(), 19).paint(painter, room, theme.QUIET, middle=0.45)


class ThreadArt(Struct, frozen=True):
    """Strung between pins along its top edge, each so far across."""

    shares: tuple[float, ...]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        pins = [QPointF(rect.x() + rect.width() * share, rect.y() + 6) for share in self.shares]
        for one, other in pairwise(pins):
            painter.save()
            # Flattened, so that it sags no further than the margin above the words.
            painter.translate(0, one.y())
            painter.scale(1, min(1, 110 / (other.x() - one.x())))
            draw_thread(painter, thread_path(QPointF(one.x(), 0), QPointF(other.x(), 0)), 3, lit=True)
            painter.restore()
        for pin in pins:
            draw_pin(painter, pin, 4.5)
