"""Places and people, as woodcuts with their names."""

from msgspec import Struct
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QLinearGradient, QPainter

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import CENTRE, centred, draw_box, draw_line, draw_picture, inset
from dreadtable.ui.evil.stage.typesetting import Block, fitted
from dreadtable.views.evil import kind_name
from dreadtable.views.stage import Known

PORTRAIT_SHAPE = 0.8


def stamp_of(known: Known) -> str:
    return "The Evil" if known.unmasked_as == "evil" else kind_name(known.unmasked_as)


def _draw_stamp(painter: QPainter, picture: QRectF, words: str) -> None:
    height = max(15, min(picture.width(), picture.height()) * 0.15)
    width = min(picture.width() * 0.96, height * (1 + 0.55 * len(words)))
    painter.save()
    painter.translate(picture.center().x(), picture.bottom() - height * (1 if height > 18 else 0.55))
    painter.rotate(-6 if height > 18 else 0)
    stamp = centred(QRectF(), width, height)
    draw_box(painter, stamp, 2, theme.RED, theme.BONE, max(1, height / 16))
    font = theme.font(height * 0.62, title=True, bold=True)
    draw_line(painter, inset(stamp, 2), words.upper(), font, theme.BONE, CENTRE)
    painter.restore()


class PortraitArt(Struct, frozen=True):
    """Someone who is here. With `dire`, the stamp's red frames them too."""

    picture: str
    name: str
    note: str = ""
    stamp: str = ""
    dire: bool = False

    def described(self) -> list[str]:
        return [self.stamp, self.note]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_box(painter, rect, 3, theme.RED if self.dire else theme.BONE, theme.INK)
        inner = inset(rect, max(3, min(rect.width(), rect.height()) * 0.025))
        ink = theme.BONE if self.dire else theme.INK
        blocks = (
            Block(self.name, ink, style="title" if inner.width() > 150 else "bold", centred=True, after=0),
            Block(self.note, ink, 0.8, "italic", centred=True),
        )
        # The picture gives way to a long name, but never wholly.
        for share in (0.2 + 0.08 * bool(self.note), 0.4, 0.6) if self.picture else (1,):
            words = fitted(blocks, QSizeF(inner.width(), inner.height() * share), round(inner.width() / 10))
            if words.whole:
                break
        foot = max(min(words.height, inner.height() * share) + 3, inner.height() * 0.15)
        picture = inner.adjusted(0, 0, 0, -foot if self.picture else -inner.height())
        draw_picture(painter, picture, self.picture, on_card=False)
        words.paint(painter, inner.adjusted(0, picture.height() + 2, 0, 1), ink, middle=0.5)
        if self.stamp:
            _draw_stamp(painter, picture if self.picture else inner, self.stamp)


def portrait_of(known: Known) -> PortraitArt:
    dire = known.unmasked_as in ("evil", "minion")
    return PortraitArt(known.picture, known.name, known.stock_title, stamp_of(known), dire)


class PlaceArt(Struct, frozen=True):
    """The name goes above the woodcut, or beside it where there is width to spare."""

    known: Known

    @property
    def picture(self) -> str:
        return self.known.picture

    def described(self) -> list[str]:
        return ["where we are", stamp_of(self.known), self.known.stock_title]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        known, inner = self.known, inset(rect, 3)
        draw_box(painter, rect, 3, theme.BAR, theme.EDGE)
        blocks = (
            Block(known.name, theme.BONE, style="title", centred=True, after=0.1),
            Block(known.stock_title, theme.QUIET, 0.6, "italic", centred=True),
        )
        if rect.width() > rect.height() * 1.75:
            picture = QRectF(inner.x(), inner.y(), inner.height() * 1.08, inner.height())
            room = inset(inner.adjusted(picture.width(), 0, 0, 0), inner.height() * 0.06)
            words = fitted(blocks, room.size(), round(min(room.width() / 8.5, room.height() / 3)))
            draw_picture(painter, picture, known.picture, on_card=False)
            dusk = QLinearGradient(picture.right() - picture.width() * 0.14, 0, picture.right(), 0)
            dusk.setColorAt(0, theme.faded(theme.BAR, 0))
            dusk.setColorAt(1, theme.faded(theme.BAR, 1))
            painter.fillRect(picture.adjusted(0, 0, 1, 0), dusk)
        else:
            room = QRectF(inner.x() + 2, inner.y(), inner.width() - 4, max(34, inner.height() * 0.16))
            words = fitted(blocks, room.size(), round(inner.width() / 14))
            room.setHeight(min(room.height(), words.height + words.size * 0.5))
            picture = inner.adjusted(0, room.height(), 0, 0)
            draw_picture(painter, picture, known.picture, on_card=False)
        words.paint(painter, room, theme.GOLD, middle=0.5)
        if known.unmasked_as:
            _draw_stamp(painter, QRectF(picture.topLeft(), picture.size() * 0.5), stamp_of(known))
