"""The sides of a pilgrim's cards. Ours fill a frame; the player's own are shown whole, in any proportions."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.image_cache import source_of
from dreadtable.ui.drawing.painting import Art, centred, draw_box, draw_picture
from dreadtable.ui.table.art import PICTURE_SHAPE, PictureArt, corner
from dreadtable.views.table import DOOM_PILGRIM


def _is_scan(picture: str) -> bool:
    return bool(picture) and not picture.startswith(f"{DOOM_PILGRIM}/")


def shape_of(picture: str) -> float:
    """Width over height."""
    source = source_of(picture) if _is_scan(picture) else ""
    return PICTURE_SHAPE if isinstance(source, str) else source.width / source.height


def fitted(room: QRectF, shape: float) -> QRectF:
    height = max(1, min(room.height(), room.width() / shape))
    return centred(room, max(1, height * shape), height)


def side_art(picture: str) -> Art:
    return ScanArt(picture) if _is_scan(picture) else PictureArt(picture)


@dataclass(frozen=True)
class ScanArt:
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


@dataclass(frozen=True)
class PaperArt:
    """What a card turns into, under the page that holds its words."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, corner(rect), theme.BONE)
