"""Small strokes that every painted thing shares: pictures, symbols, boxes and text."""

from functools import cache, lru_cache
from html import escape

from PySide6.QtCore import QByteArray, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QImageReader, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from dreadtable.folders import picture_file, resource
from dreadtable.ui import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_LARGEST = 2048


def html(text: str) -> str:
    """Text made safe for anything that takes markup."""
    return escape(text).replace("\n", "<br>")


@lru_cache(maxsize=6)
def _decoded(picture: str) -> QImage:
    file = picture_file(picture)
    if file is None:
        return QImage()
    reader = QImageReader(str(file))
    # A phone's photograph is stored sideways, and is far larger than any screen.
    reader.setAutoTransform(True)
    if max(reader.size().width(), reader.size().height()) > _LARGEST:
        reader.setScaledSize(reader.size().scaled(_LARGEST, _LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


def picture_shape(picture: str) -> float:
    image = _decoded(picture)
    return 1 if image.isNull() else image.width() / image.height()


def draw_picture(painter: QPainter, rect: QRectF, picture: str) -> None:
    """Fill `rect`, cropping what does not fit. Hatching shimmers unless it is averaged to the exact size."""
    image = _decoded(picture)
    if image.isNull():
        painter.fillRect(rect, QColor(theme.RAISED))
        side = min(rect.width(), rect.height()) * 0.5
        draw_symbol(painter, centred(rect, side, side), "weird", theme.EDGE)
        return
    ratio = painter.deviceTransform().m11()
    place = QRectF(rect.topLeft() * ratio, rect.size() * ratio).toRect()
    kept = place.size().scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio)
    crop = QRect(
        (image.width() - kept.width()) // 2,
        (image.height() - kept.height()) * 2 // 5,
        kept.width(),
        kept.height(),
    )
    scaled = image.copy(crop).scaled(
        place.size(), Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    scaled.setDevicePixelRatio(ratio)
    painter.drawImage(place.topLeft().toPointF() / ratio, scaled)


@cache
def drawing(name: str, colour: str = "#000000") -> QSvgRenderer:
    return QSvgRenderer(QByteArray(resource(f"{name}.svg").read_bytes().replace(b"#000000", colour.encode())))


def draw_symbol(painter: QPainter, rect: QRectF, name: str, colour: str) -> None:
    drawing(f"symbols/{name}", colour).render(painter, rect)


def blank(size: QSize, ratio: float) -> QPixmap:
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def symbol_pixmap(name: str, colour: str, side: int, ratio: float) -> QPixmap:
    pixmap = blank(QSize(side, side), ratio)
    with QPainter(pixmap) as painter:
        draw_symbol(painter, QRectF(0, 0, side, side), name, colour)
    return pixmap


def centred(rect: QRectF, width: float, height: float) -> QRectF:
    return QRectF(rect.center().x() - width / 2, rect.center().y() - height / 2, width, height)


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor | None = None,
    edge: str | QColor | None = None,
    width: float = 1,
    *,
    dashed: bool = False,
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(edge), width, style) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(rect, width / 2) if edge else rect, radius, radius)


def draw_line(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = LEFT
) -> None:
    """One line: smaller if it must be, and then cut short with an ellipsis."""
    font = QFont(font)
    while (
        font.pixelSize() > theme.SMALLEST_TEXT and QFontMetricsF(font).horizontalAdvance(text) > rect.width()
    ):
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, shown)


def draw_wrapped(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | Qt.TextFlag.TextWordWrap, text)


def wrapped_height(text: str, font: QFont, width: float) -> float:
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e5), Qt.TextFlag.TextWordWrap, text).height()


def shortened(text: str, font: QFont, room: QRectF) -> str:
    """As many of the words as fit, and an ellipsis if that is not all of them."""
    words, shown = text.split()[:120], text
    while words and wrapped_height(shown, font, room.width()) > room.height():
        words.pop()
        shown = " ".join(words) + "…" if words else ""
    return shown
