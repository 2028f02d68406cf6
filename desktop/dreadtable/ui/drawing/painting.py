"""Drawing helpers for pictures, symbols, boxes and text."""

from functools import cache, lru_cache
from html import escape
from math import hypot
from typing import Any, Protocol

from PySide6.QtCore import QByteArray, QLineF, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QPixmap, QRadialGradient
from PySide6.QtSvg import QSvgRenderer

from dreadtable.folders import resource
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.image_cache import image_of, source_of

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_ONE_LINE = Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
_COARSE = 4


def html(text: str) -> str:
    """Text made safe for anything that takes markup."""
    return escape(text).replace("\n", "<br>")


def picture_shape(picture: str) -> float:
    source = source_of(picture)
    return 1 if isinstance(source, str) else source.width / source.height


def draw_picture(painter: QPainter, rect: QRectF, picture: str, *, on_card: bool = True) -> None:
    """Fill `rect`, cropping what does not fit. Fine lines shimmer unless scaled to the exact size."""
    transform, device = painter.deviceTransform(), painter.device()
    ratio = hypot(transform.m11(), transform.m12())
    pixels = (rect.size() * ratio).toSize()
    if pixels.isEmpty():
        return
    # A card's picture is decoded for the whole card, whose size is known before it is painted.
    card = device.size() if on_card and isinstance(device, QPixmap) else pixels
    image = image_of(picture, pixels.expandedTo(card))
    if isinstance(image, str):
        _draw_placeholder(painter, rect, image if picture else "")
        return
    kept = pixels.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    corner = QPoint((image.width() - kept.width()) // 2, (image.height() - kept.height()) * 2 // 5)
    # This shares the image's pixels, since a copy costs as much as the scaling.
    start = corner.y() * image.bytesPerLine() + corner.x() * 4
    part = QImage(
        image.constBits()[start:], kept.width(), kept.height(), image.bytesPerLine(), image.format()
    )
    scaled = part.scaled(
        pixels, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    scaled.setDevicePixelRatio(ratio)
    draw_exactly(painter, rect.topLeft(), scaled)


def _draw_placeholder(painter: QPainter, rect: QRectF, why: str) -> None:
    """An empty frame. It gives a reason only if the card should have had a picture."""
    side = min(rect.width(), rect.height())
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.fillRect(rect, QColor(theme.PANEL))
    painter.setPen(QPen(QColor(theme.RULE), max(1, side / 160)))
    for ray in range(0, 360, 5):
        painter.drawLine(QLineF.fromPolar(rect.width() + rect.height(), ray).translated(rect.center()))
    draw_box(painter, inset(rect, side * 0.04), 2, edge=theme.EDGE)
    font, room = theme.font(side * 0.075, italic=True), rect.width() * 0.86
    words = wrapped_height(why, font, room) + 4 if why else 0
    if words > rect.height() * 0.7 or room < 56:
        words = 0
    across = min(side * 0.56, (rect.height() - words) * 0.8)
    seal = centred(rect, across, across).translated(0, -words / 2)
    draw_box(painter, seal, across / 2, theme.BAR, theme.EDGE, max(1, side / 120))
    draw_symbol(painter, inset(seal, across * 0.2), "weird", theme.FAINT)
    if words:
        band = QRectF(rect.center().x() - room / 2, seal.bottom() + across * 0.06, room, words)
        draw_box(painter, band, 3, theme.BAR)
        draw_wrapped(painter, band, why, font, theme.QUIET)
    painter.restore()


def draw_exactly(painter: QPainter, corner: QPointF, pixmap: QPixmap | QImage) -> None:
    """Snap to the screen's pixels. At 125% most positions fall between two, which would blur."""
    transform = painter.deviceTransform()
    draw: Any = painter.drawImage if isinstance(pixmap, QImage) else painter.drawPixmap
    if transform.isRotating() or not transform.isScaling():
        # At 100% Qt takes the nearest pixel by itself.
        draw(corner, pixmap)
        return
    painter.save()
    painter.setRenderHints(SMOOTH, False)
    draw(transform.inverted()[0].map(QPointF(transform.map(corner).toPoint())), pixmap)
    painter.restore()


@cache
def drawing(name: str, colour: str, instead_of: bytes = b"#000000") -> QSvgRenderer:
    return QSvgRenderer(QByteArray(resource(f"{name}.svg").read_bytes().replace(instead_of, colour.encode())))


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
    while QFontMetricsF(font).horizontalAdvance(text) > rect.width():
        if font.pixelSize() <= theme.SMALLEST_TEXT:
            text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
            break
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | _ONE_LINE, text)


def draw_wrapped(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | Qt.TextFlag.TextWordWrap, text)


def wrapped_height(text: str, font: QFont, width: float) -> float:
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e5), Qt.TextFlag.TextWordWrap, text).height()


def fitting(text: str, font: QFont, room: QRectF) -> QFont:
    """The font, made smaller until the wrapped words fit, if any readable size does."""
    font = QFont(font)
    while font.pixelSize() > theme.SMALLEST_TEXT and wrapped_height(text, font, room.width()) > room.height():
        font.setPixelSize(font.pixelSize() - 1)
    return font


def shortened(text: str, font: QFont, room: QRectF) -> str:
    """As many of the words as fit, and an ellipsis if that is not all of them."""
    words, shown = text.split()[:120], text
    while words and wrapped_height(shown, font, room.width()) > room.height():
        words.pop()
        shown = " ".join(words) + "…" if words else ""
    return shown


class Art(Protocol):
    def paint(self, painter: QPainter, rect: QRectF) -> None: ...


def rendered(art: Art, size: QSize, ratio: float) -> QPixmap:
    pixmap = blank(size, ratio)
    if not pixmap.isNull():
        with QPainter(pixmap) as painter:
            painter.setRenderHints(SMOOTH)
            art.paint(painter, QRectF(0, 0, size.width(), size.height()))
    return pixmap


class LastPainted:
    """One widget's own pixmap, painted again only when what it shows, its size or the theme changes."""

    def __init__(self) -> None:
        self._made_for: object = None
        self._pixmap = QPixmap()

    def pixmap(self, art: Art, size: QSize, ratio: float, shown: object = None) -> QPixmap:
        if (wanted := (shown, size, ratio, theme.edition())) != self._made_for:
            self._made_for, self._pixmap = wanted, rendered(art, size, ratio)
        return self._pixmap


@lru_cache(maxsize=2)
def _table_gradient(width: int, height: int, lit: str, dark: str) -> QImage:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    glow = QRadialGradient(width / 2, height / 2, max(width, height) * 0.65)
    glow.setColorAt(0, QColor(lit))
    glow.setColorAt(1, QColor(dark))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), glow)
    return image


def paint_table(painter: QPainter, whole: QRectF, *, ominous: bool = False) -> None:
    """A gradient is slow to paint, and this one is so gentle that a coarse copy looks the same."""
    width, height = (1 + round(side / _COARSE) for side in (whole.width(), whole.height()))
    painter.setRenderHints(SMOOTH, False)
    lights = (theme.TABLE, theme.TABLE_RED) if ominous else (theme.TABLE_LIT, theme.TABLE)
    painter.drawImage(whole, _table_gradient(width, height, *lights))
