"""What has just been learnt: a page of a book, a piece of evidence, a document, a picture or a question."""

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.image_cache import image_of
from dreadtable.ui.drawing.painting import (
    CENTRE,
    Art,
    centred,
    draw_box,
    draw_line,
    draw_picture,
    inset,
    picture_shape,
)
from dreadtable.ui.evil.stage.portraits import PlaceArt, portrait_of
from dreadtable.ui.evil.stage.typesetting import Block, Typeset, fitted
from dreadtable.views.stage import AskedView, Known

_LARGEST = 25
# A picture gives way until the words are this large.
COMFORTABLE = 15
# Past so many pixels a picture is drawn from its source, since a scaled copy would be huge.
_MAX_SCALED = 2400
_DIRE_TITLES = ("The Twist", "Weakness")


def draw_whole(painter: QPainter, room: QRectF, picture: str) -> None:
    """Nothing of it is cropped."""
    shape = picture_shape(picture)
    height = min(room.height(), room.width() / shape)
    place = centred(room, height * shape, height)
    pixels = painter.deviceTransform().mapRect(place).size().toSize()
    image = image_of(picture, pixels) if max(pixels.width(), pixels.height()) > _MAX_SCALED else ""
    if isinstance(image, str):
        draw_picture(painter, place, picture, on_card=False)
    else:
        painter.drawImage(place, image)


def _shade(painter: QPainter, rect: QRectF, start: QPointF, end: QPointF, depth: float) -> None:
    shade = QLinearGradient(start, end)
    shade.setColorAt(0, theme.faded(theme.INK, depth))
    shade.setColorAt(1, theme.faded(theme.INK, 0))
    painter.fillRect(rect, shade)


class PaperArt(Struct, frozen=True):
    """A scene, a clue or a typed handout."""

    known: Known

    @property
    def picture(self) -> str:
        return self.known.picture

    def described(self) -> list[str]:
        return [self.known.kind, self.known.label, self.known.text]

    @property
    def _dire(self) -> bool:
        return self.known.kind == "clue" and self.known.title == "The Twist"

    def _blocks(self) -> tuple[Block, ...]:
        known = self.known
        ink, red, soft = (
            (theme.BONE, theme.BLOOD, theme.QUIET) if self._dire else (theme.INK, theme.RED, theme.INK_SOFT)
        )
        if known.kind == "scene":
            return (
                Block(known.title, red, 1.2, "title", centred=not known.picture, after=0.7),
                Block(known.text, ink, initial=True),
            )
        if known.kind == "handout":
            return (
                Block(known.title.upper(), soft, 0.8, "bold", centred=True, after=0.9),
                Block(known.text, ink),
            )
        return (
            Block(known.title, red if known.title in _DIRE_TITLES else ink, 1.25, "title", after=0.15),
            Block(known.label, red, 0.95, "italic"),
            Block(known.text, ink),
        )

    def _arrange(self, rect: QRectF) -> tuple[QRectF, QRectF, Typeset]:
        """The room for words, the picture's place, and the words."""
        margin = max(9, min(rect.width(), rect.height()) * 0.062)
        room = rect.adjusted(margin * 1.25, margin + 14 * (self.known.kind == "clue"), -margin * 1.1, -margin)
        picture, blocks = QRectF(), self._blocks()
        if not self.picture:
            return room, picture, fitted(blocks, room.size(), _LARGEST)
        shape = max(0.6, min(1.8, picture_shape(self.picture)))
        if room.width() > room.height() * 1.7:
            width = min(room.height() * shape, room.width() * 0.42)
            picture = QRectF(room.x() - margin * 0.25, room.y(), width, room.height())
            room.setLeft(picture.right() + margin)
            return room, picture, fitted(blocks, room.size(), _LARGEST)
        for share in (0.44, 0.35, 0.26):
            width = min(room.width() * share, room.height() * 0.7 * shape)
            picture = QRectF(room.right() - width, room.y(), width, width / shape)
            words = fitted(blocks, room.size(), _LARGEST, picture.size() + QSizeF(margin * 0.7, 6))
            if words.whole and words.size >= COMFORTABLE:
                break
        return room, picture.translated(0, max(0, room.height() - words.height) * 0.4), words

    def words_in(self, size: QSizeF) -> Typeset:
        return self._arrange(QRectF(QPointF(), size))[2]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room, picture, words = self._arrange(rect)
        {"scene": _paint_page, "handout": _paint_document}.get(self.known.kind, self._paint_tag)(
            painter, rect
        )
        if self.picture:
            self._paint_picture(painter, picture)
        words.paint(painter, room, theme.BLOOD if self._dire else theme.RED, middle=0.4)

    def _paint_picture(self, painter: QPainter, place: QRectF) -> None:
        if self.known.kind != "clue":
            draw_whole(painter, place, self.picture)
            return
        height = min(place.height(), place.width() / picture_shape(self.picture))
        photo = centred(place, height * picture_shape(self.picture), height)
        painter.fillRect(photo.translated(2, 2), theme.faded(theme.INK, 0.35))
        painter.fillRect(photo, QColor(theme.BONE).lighter(110))
        draw_whole(painter, inset(photo, max(2, height * 0.035)), self.picture)
        painter.save()
        painter.translate(photo.center().x(), photo.top())
        painter.rotate(-4)
        painter.fillRect(centred(QRectF(), photo.width() * 0.4, 12), theme.faded(theme.GOLD, 0.75))
        painter.restore()

    def _paint_tag(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 4, theme.BAR if self._dire else theme.BONE_DEEP, theme.RED, 2)
        band = QRectF(rect.x(), rect.y(), rect.width(), 19)
        draw_box(painter, band, 3, theme.RED)
        font = theme.font(13, title=True, bold=True)
        font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, 4)
        draw_line(painter, band, "ONE LAST TRICK" if self._dire else "EVIDENCE", font, theme.BONE, CENTRE)
        for x in (band.x() + 9, band.right() - 17):
            draw_box(painter, QRectF(x, band.y() + 5.5, 8, 8), 4, theme.BAR, theme.BONE_DEEP)


def _paint_page(painter: QPainter, rect: QRectF) -> None:
    """The right-hand page of an open book, with the edges of those beneath."""
    for depth in (0, 2, 4):
        draw_box(painter, rect.adjusted(0, 0, -depth, -depth / 2), 2, theme.BONE, theme.PAPER_EDGE, 0.6)
    _shade(painter, rect, rect.topLeft(), rect.topLeft() + QPointF(18, 0), 0.4)


def _paint_document(painter: QPainter, rect: QRectF) -> None:
    """A sheet that has been folded in three."""
    draw_box(painter, rect, 0, QColor(theme.BONE).lighter(109), theme.PAPER_EDGE)
    for third in (1, 2):
        fold = QRectF(rect.x(), rect.y() + rect.height() * third / 3, rect.width(), 22)
        _shade(painter, fold, fold.topLeft(), fold.bottomLeft(), 0.09)
    draw_box(painter, inset(rect, 5), 0, edge=theme.INK_SOFT, width=0.7)


class PictureHandoutArt(Struct, frozen=True):
    """A picture shown whole, with its title and any words beneath."""

    known: Known

    @property
    def picture(self) -> str:
        return self.known.picture

    def described(self) -> list[str]:
        return ["handout", self.known.text]

    def size_within(self, room: QSizeF) -> QSizeF:
        foot = min(room.height() * 0.34, 26 * bool(self.known.title) + 70 * bool(self.known.text))
        shape = picture_shape(self.picture)
        height = min(room.height() - foot - 10, (room.width() - 10) / shape)
        least = min(room.width(), 340 if self.known.text else 160)
        return QSizeF(max(least, height * shape + 10), max(40, height) + foot + 10)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 2, QColor(theme.BONE).lighter(109), theme.PAPER_EDGE)
        inner = inset(rect, 5)
        blocks = (
            Block(self.known.title, theme.INK, style="bold", centred=True, after=0.1),
            Block(self.known.text, theme.INK, centred=True),
        )
        words = fitted(blocks, QSizeF(inner.width(), max(20, inner.height() * 0.32)), 17)
        foot = min(words.height, max(20, inner.height() * 0.32)) + 4 if words.paragraphs else 0
        draw_whole(painter, inner.adjusted(0, 0, 0, -foot), self.picture)
        words.paint(painter, inner.adjusted(0, inner.height() - foot + 4, 0, 0), theme.RED)


class QuestionArt(Struct, frozen=True):
    asked: AskedView

    @property
    def lead(self) -> str:
        asked = self.asked
        return (
            f"{asked.who} {'was asked' if not asked.picked else 'asks' if '?' in asked.text else 'chooses'}"
        )

    def described(self) -> list[str]:
        return [self.asked.text, self.asked.answer]

    def words_in(self, size: QSizeF, largest: int = 30) -> Typeset:
        blocks = (
            Block(self.lead, theme.GOLD, 0.7, "bold", after=0.05),
            Block(self.asked.text, theme.BONE, style="italic"),
            Block(self.asked.answer, theme.GOLD_BRIGHT),
        )
        return fitted(blocks, size - QSizeF(26, 10), largest)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 3, theme.BAR, theme.RULE)
        painter.fillRect(QRectF(rect.x(), rect.y(), 4, rect.height()), theme.GOLD)
        self.words_in(rect.size()).paint(painter, rect.adjusted(16, 5, -10, -5), theme.GOLD, middle=0.5)


def stage_art(known: Known) -> Art:
    if known.kind == "place":
        return PlaceArt(known)
    if known.kind == "person":
        return portrait_of(known)
    # Long words need the page, and the picture then lies among them.
    pictured = known.kind == "handout" and known.picture and len(known.text) <= 200
    return PictureHandoutArt(known) if pictured else PaperArt(known)
