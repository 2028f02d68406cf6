"""Drawing images that are not in the user's store: a pack's files, and what is about to be imported."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, centred, draw_box, draw_line

_VEIL = 8


def fitted(image: QImage, room: QRectF) -> QRectF:
    size = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    return centred(room, size.width(), size.height())


def draw_image(painter: QPainter, place: QRectF, image: QImage) -> None:
    """Averaged to the exact size, as the table's pictures are."""
    size = (place.size() * painter.deviceTransform().m11()).toSize()
    smooth = Qt.TransformationMode.SmoothTransformation
    painter.drawImage(place, image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth))


def draw_blurred(painter: QPainter, place: QRectF, image: QImage, words: str = "") -> None:
    """So blurred that no word can be made out, however large it is printed."""
    smooth = Qt.TransformationMode.SmoothTransformation
    draw_image(painter, place, image.scaled(_VEIL, _VEIL, Qt.AspectRatioMode.KeepAspectRatio, smooth))
    if words:
        band = centred(place, place.width() * 0.9, max(20, place.width() * 0.2))
        draw_box(painter, band, 4, theme.INK)
        draw_line(painter, band, words, theme.font(band.height() * 0.66, italic=True), theme.BONE, CENTRE)
