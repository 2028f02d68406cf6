"""The sides of a pilgrim's cards. Ours fill a frame; the player's own are shown whole, in any proportions."""

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.image_cache import source_of
from dreadtable.ui.drawing.painting import (
    CENTRE,
    Art,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_symbol,
    inset,
)
from dreadtable.ui.table.art import PICTURE_SHAPE, PictureArt, corner


def _is_scan(picture: str) -> bool:
    return picture.startswith("sha256/")


def shape_of(picture: str) -> float:
    """Width over height. Our upright pictures are all cropped to one shape."""
    source = source_of(picture) if picture else ""
    shape = PICTURE_SHAPE if isinstance(source, str) else source.width / source.height
    return shape if _is_scan(picture) or shape > 0.7 else PICTURE_SHAPE


def fitted(room: QRectF, shape: float) -> QRectF:
    height = max(1, min(room.height(), room.width() / shape))
    return centred(room, max(1, height * shape), height)


def side_art(picture: str) -> Art:
    return ScanArt(picture) if _is_scan(picture) else PictureArt(picture)


class ScanArt(Struct, frozen=True):
    """It has the card's own border, and print may run to the edge, so nothing is framed or cropped."""

    picture: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        card = fitted(rect, shape_of(self.picture))
        radius = min(corner(card), 8)
        outline = QPainterPath()
        outline.addRoundedRect(card, radius, radius)
        painter.save()
        painter.setClipPath(outline)
        draw_picture(painter, card, self.picture)
        painter.restore()
        draw_box(painter, card, radius, edge=theme.EDGE)


class WalkedArt(Struct, frozen=True):
    """A picture that has been walked before, with a boot on its corner."""

    picture: str
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side_art(self.picture).paint(painter, rect)
        side = min(40 * self.unit, rect.width() * 0.36)
        draw_seal(painter, QRectF(rect.x() + side / 5, rect.bottom() - side * 1.2, side, side), "boot")


def draw_seal(painter: QPainter, seal: QRectF, symbol: str) -> None:
    draw_box(painter, seal, seal.width() / 2, theme.INK, theme.GOLD, max(1, seal.width() / 20))
    draw_symbol(painter, inset(seal, seal.width() * 0.21), symbol, theme.GOLD)


class UnfoundArt(Struct, frozen=True):
    """A silhouette. It is the same for all of a kind, so that it gives nothing away."""

    symbol: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, corner(rect), theme.PANEL, theme.RULE)
        draw_box(painter, inset(rect, rect.width() * 0.06), corner(rect) / 2, theme.BAR, theme.RULE)
        side = rect.width() * 0.62
        draw_symbol(painter, centred(rect, side, side), self.symbol, theme.RULE)


class ThingArt(Struct, frozen=True):
    """A thing's small picture, or else its initial."""

    picture: str
    name: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 4, theme.INK, theme.EDGE)
        if self.picture:
            draw_picture(painter, inset(rect, 1.5), self.picture, on_card=False)
        else:
            font = theme.font(rect.height() * 0.6, title=True)
            draw_line(painter, rect, self.name[:1], font, theme.GOLD, CENTRE)


class PaperArt(Struct, frozen=True):
    """What a card turns into, under the page that holds its words."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, corner(rect), theme.BONE)
