"""What the things on the table look like. Each is a value that paints itself at any size."""

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QTextDocument,
)

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import (
    CENTRE,
    TOP_LEFT,
    Art,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    draw_symbol,
    draw_wrapped,
    drawing,
    html,
    inset,
    picture_shape,
    shortened,
    wrapped_height,
)
from dreadtable.views.evil import kind_name
from dreadtable.views.table import CardView, Face, signed

# Width over height.
CARD_SHAPE = 5 / 7
PICTURE_SHAPE = 0.6


def corner(rect: QRectF) -> float:
    return max(5, min(rect.width(), rect.height()) * 0.04)


class BackArt(Struct, frozen=True):
    symbol: str = ""
    title: str = ""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(inset(rect, 0.5), corner(rect), corner(rect))
        painter.setClipPath(outline)
        drawing("card-back", theme.GOLD, instead_of=b"#d0ab5f").render(painter, rect)
        painter.setClipping(False)
        draw_box(painter, rect, corner(rect), edge=theme.EDGE)
        if self.symbol:
            seal = centred(rect, rect.width() * 0.56, rect.width() * 0.56)
            draw_box(painter, seal, seal.width() / 2, theme.BAR, theme.GOLD, 2)
            draw_symbol(painter, inset(seal, seal.width() * 0.18), self.symbol, theme.GOLD)
            band = QRectF(
                rect.x() + rect.width() * 0.14, seal.bottom() + 8, rect.width() * 0.72, rect.width() * 0.2
            )
            draw_box(painter, band, 4, theme.BAR, theme.GOLD)
            draw_line(
                painter, band, self.title, theme.font(rect.width() * 0.12, title=True), theme.GOLD, CENTRE
            )


class PictureArt(Struct, frozen=True):
    """The picture side of a Doom Pilgrim card."""

    picture: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, corner(rect), theme.INK, theme.EDGE)
        draw_picture(painter, inset(rect, max(3, rect.width() * 0.018)), self.picture)


class ReverseArt(Struct, frozen=True):
    """The text side of a walked card, as it lies in YOUR PAST."""

    face: Face

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, corner(rect), theme.BONE)
        inner = inset(rect, rect.width() * 0.08)
        title = theme.font(rect.width() * 0.1, title=True, bold=True)
        top = wrapped_height(self.face.name, title, inner.width())
        draw_wrapped(
            painter, QRectF(inner.x(), inner.y(), inner.width(), top), self.face.name, title, theme.INK
        )
        body, font = inner.adjusted(0, top + 4, 0, 0), theme.font(rect.width() * 0.085)
        text = shortened(" ".join(passage.text for passage in self.face.passages), font, body)
        draw_wrapped(painter, body, text, font, theme.INK, TOP_LEFT)


class CardArt(Struct, frozen=True):
    """A Drawn to Evil card. Too small for its text, it shows name, picture and values only."""

    card: CardView
    aspect: str = ""
    stamp: str = ""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        face, width = self.card.face, min(rect.width(), rect.height() * CARD_SHAPE + 1)
        assert face is not None
        if face.scanned:
            self._paint_scan(painter, rect, face)
        else:
            self._paint_frame(painter, rect, face, width)
        if self.stamp:
            draw_box(painter, rect, corner(rect), theme.faded(theme.INK, 0.6))
            band = centred(rect, width, max(22, width * 0.16))
            painter.fillRect(band, theme.INK)
            draw_line(painter, band, self.stamp, theme.font(width * 0.1, title=True), theme.BONE, CENTRE)

    def _paint_scan(self, painter: QPainter, rect: QRectF, face: Face) -> None:
        """The printed face, whole. Its entered values go beneath it, or over it if the card is small."""
        draw_box(painter, rect, corner(rect), theme.INK, theme.EDGE)
        room = inset(rect, max(2, corner(rect) * 0.4))
        pip = max(16, min(24, rect.width() * 0.1))
        marks = _marks(face)
        badges = len(face.values) * 2 + len(marks) * 1.05
        small = room.width() < max(125, badges * 16)
        caption = face.name if face.kind == "investigator" else "unread" * face.unread
        if not small and (badges or caption):
            pip = min(pip, room.width() / max(1, badges))
            room.setBottom(room.bottom() - pip - 2)
        shape = picture_shape(self.card.picture)
        height = min(room.height(), room.width() / shape)
        draw_picture(painter, centred(room, height * shape, height), self.card.picture)
        foot = QRectF(room.x(), room.bottom() - pip if small else room.bottom() + 2, room.width(), pip)
        if caption:
            painter.fillRect(foot, theme.INK)
            draw_line(painter, foot, caption, theme.font(pip * 0.85, italic=True), theme.GOLD, CENTRE)
            return
        place = QRectF(room.x() if small else foot.center().x() - badges * pip / 2, foot.y(), pip * 1.95, pip)
        step = min(pip * 1.08, room.height() / max(1, len(face.values)))
        for row, (aspect, value) in enumerate(face.values):
            spot = QRectF(room.x(), room.y() + row * step, pip * 1.95, min(pip, step)) if small else place
            draw_value(painter, spot, aspect, signed(value), lit=self.aspect in ("", aspect))
            place.translate(pip * 2, 0)
        left = foot.right() - len(marks) * pip * 1.05 if small else place.x()
        for number, (name, colour) in enumerate(marks):
            badge = QRectF(left + number * pip * 1.05, foot.y(), pip, pip)
            draw_box(painter, badge, pip * 0.25, theme.BONE, theme.INK)
            draw_symbol(painter, inset(badge, 1), name, colour)

    def _paint_frame(self, painter: QPainter, rect: QRectF, face: Face, width: float) -> None:
        draw_box(painter, rect, corner(rect), theme.BONE, theme.INK_SOFT)
        inner = inset(rect, max(4, width * 0.045))
        top = _draw_name(painter, inner, face.name)
        foot = max(17, width * 0.115)
        body = inner.adjusted(0, top, 0, -foot)
        pip, across = max(16, width * 0.1), False
        text = _fitted(
            face, body.width(), body.height() - max(body.height() * 0.24, pip * 1.08 * len(face.values))
        )
        if text is None and (text := _fitted(face, body.width(), body.height() - pip - 4, alone=True)):
            # The rule matters more than the picture, which shrinks to a strip under a row of values.
            across = True
        picture = body.adjusted(0, 0, 0, -text.size().height() - 2 if text else 0)
        if text:
            painter.save()
            painter.translate(picture.x(), picture.bottom() + 3)
            text.drawContents(painter)
            painter.restore()
        rows = max(1, len(face.values))
        pip = min(pip, picture.width() / rows / 2 if across else picture.height() / rows / 1.08)
        # On a small card the values lie over the picture, which would otherwise be a sliver.
        beside = pip * 2.1 if face.values and width > 130 and not across else 0
        draw_picture(painter, picture.adjusted(beside, 0, 0, 0), self.card.picture)
        for row, (aspect, value) in enumerate(face.values):
            place = QRectF(
                picture.x() - (0 if beside else 2), picture.y() + row * pip * 1.08, pip * 1.95, pip
            )
            if across:
                place.moveTo(picture.x() + row * pip * 2, picture.y())
            draw_value(painter, place, aspect, signed(value), lit=self.aspect in ("", aspect))
        _draw_foot(painter, QRectF(inner.x(), inner.bottom() - foot + 2, inner.width(), foot), face)


class PhotoArt(Struct, frozen=True):
    """A picture of the Game Master's own, shown whole."""

    picture: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, corner(rect), theme.INK, theme.EDGE)
        room, shape = inset(rect, 5), picture_shape(self.picture)
        height = min(room.height(), room.width() / shape)
        draw_picture(painter, centred(room, height * shape, height), self.picture)


class Magnified(Struct, frozen=True):
    art: Art
    times: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.scale(self.times, self.times)
        self.art.paint(painter, QRectF(rect.topLeft() / self.times, rect.size() / self.times))


def shape_of(card: CardView) -> float:
    """The width over the height at which all of a card can be seen."""
    if card.face is None:
        return max(0.5, min(2.4, picture_shape(card.picture)))
    if card.face.scanned:
        return max(0.4, min(2.4, picture_shape(card.picture)))
    return CARD_SHAPE if sum(len(passage.text) for passage in card.face.passages) < 560 else 1.3


def shape_to_read(art: Art, shape: float) -> float:
    """A card's text grows with its width, so for enlarged text it is shown wider than it is."""
    face = art.card.face if isinstance(art, CardArt) else None
    return max(shape, theme.by_text_size(CARD_SHAPE, 1.25)) if face and not face.scanned else shape


def art_of(card: CardView, aspect: str = "", stamp: str = "") -> Art:
    return CardArt(card, aspect, stamp) if card.face else PhotoArt(card.picture)


def draw_value(painter: QPainter, rect: QRectF, aspect: str, text: str, *, lit: bool = True) -> None:
    """An aspect's symbol on its colour, with a number beside it if there is one."""
    side = rect.height()
    ink = theme.INK_SOFT if not lit else theme.INK if aspect == "soul" else "#ffffff"
    draw_box(painter, rect, side * 0.25, theme.ASPECT_COLOURS[aspect] if lit else theme.BONE_DEEP)
    draw_symbol(painter, inset(QRectF(rect.x(), rect.y(), side, side), side * 0.1), aspect, ink)
    if text:
        draw_line(
            painter,
            rect.adjusted(side * 0.85, 0, 0, 0),
            text,
            theme.font(side * 0.86, bold=True),
            ink,
            CENTRE,
        )


def _draw_name(painter: QPainter, inner: QRectF, name: str) -> float:
    width = min(inner.width(), inner.height() * CARD_SHAPE)
    inner = QRectF(inner.center().x() - width / 2, inner.y(), width, inner.height())
    if QFontMetricsF(theme.font(theme.SMALLEST_TEXT, title=True, bold=True)).horizontalAdvance(name) <= width:
        height = max(17, width * 0.135)
        font = theme.font(width * 0.088, title=True, bold=True)
        draw_line(painter, QRectF(inner.x(), inner.y() - 2, width, height), name, font, theme.INK, CENTRE)
        return height
    font = theme.font(width * 0.07, bold=True)
    cut = QFontMetricsF(font).elidedText
    name = " ".join(cut(word, Qt.TextElideMode.ElideRight, width + 8) for word in name.split())
    name = shortened(name, font, QRectF(0, 0, width + 4, QFontMetricsF(font).height() * 3.2))
    height = wrapped_height(name, font, width + 4) + 2
    draw_wrapped(painter, QRectF(inner.x() - 2, inner.y() - 1, width + 4, height), name, font, theme.INK)
    return height


def _marks(face: Face) -> list[tuple[str, str]]:
    return [
        (name, colour)
        for name, colour, borne in (("stop", theme.INK, face.stop), ("skull", theme.RED, face.skull))
        if borne
    ]


def _draw_foot(painter: QPainter, foot: QRectF, face: Face) -> None:
    side, marks = foot.height(), _marks(face)
    for place, (name, colour) in enumerate(marks):
        draw_symbol(painter, QRectF(foot.x() + place * side, foot.y(), side, side), name, colour)
    room = foot.adjusted(side * len(marks), 0, -side * len(marks), 0)
    font = theme.font(side * 0.46, title=foot.width() > 125)
    draw_line(painter, room, "Unread" if face.unread else kind_name(face.kind), font, theme.INK_SOFT, CENTRE)


def _fitted(face: Face, width: float, height: float, *, alone: bool = False) -> QTextDocument | None:
    """The card's text at the largest size that fits, without its flavour if need be."""
    rules = [f"<p><span>{html(passage.keyword)}</span> {html(passage.text)}</p>" for passage in face.passages]
    flavour = [f"<p style='color:{theme.INK_SOFT}'><i>{html(face.flavour)}</i></p>"] if face.flavour else []
    largest = max(theme.SMALLEST_TEXT, round(min(width * 0.07, 6 + width * 0.045)))
    sizes = range(largest, theme.SMALLEST_TEXT - 1, -1)
    # The rules text must fit. After that, the picture matters more than the flavour text.
    tries = [
        (rules + flavour, largest, 0.72),
        *((rules, size, 0.72) for size in sizes if size >= largest * 0.72),
        *((rules, size, 1) for size in sizes),
    ]
    if alone:
        tries = [(rules, theme.SMALLEST_TEXT, 1)]
    for paragraphs, size, share in tries if width > 115 else ():
        document = QTextDocument()
        document.setDocumentMargin(0)
        document.setDefaultFont(theme.font(size))
        document.setDefaultStyleSheet(
            f"p {{ color: {theme.INK}; margin-top: 0; margin-bottom: {size // 4}px }}"
            f"span {{ color: {theme.RED}; font-weight: 600 }}"
        )
        document.setHtml("".join(paragraphs))
        document.setTextWidth(width)
        if paragraphs and document.size().height() <= height * share:
            return document
    return None
