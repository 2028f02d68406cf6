"""A pack's cover: a fan of its pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from dreadtable.controller.pack_summary import Summary, summarise
from dreadtable.core.files import picture_ending
from dreadtable.packs.limits import MAX_PICTURE_BYTES, MAX_PIXELS
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import centred, draw_box, inset
from dreadtable.ui.packs.pictures import draw_image
from dreadtable.ui.table.art import PICTURE_SHAPE, BackArt, corner

FAN_SHAPE = 1.45
_LONGEST_SIDE = 720


def read_entry(folder: Path) -> tuple[Summary, list[QImage]]:
    summary = summarise(folder)
    return summary, [image for image in map(read_image, summary.cover) if not image.isNull()]


def read_image(file: Path) -> QImage:
    """Null unless it is a picture that a pack may hold. The file may have changed since it was checked."""
    try:
        with file.open("rb") as data:
            ending = picture_ending(data.read(12))
        if not ending or file.stat().st_size > MAX_PICTURE_BYTES:
            return QImage()
    except OSError:
        return QImage()
    # Left to guess, Qt would try every decoder that it has.
    reader = QImageReader(str(file), ending.removeprefix(".").encode())
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.isEmpty() or size.width() * size.height() > MAX_PIXELS:
        return QImage()
    if max(size.width(), size.height()) > _LONGEST_SIDE:
        reader.setScaledSize(size.scaled(_LONGEST_SIDE, _LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


@dataclass(frozen=True, eq=False)
class FanArt:
    """Up to three of a pack's pictures, the first in front. With none, a card's back."""

    images: Sequence[QImage]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = min(rect.height() - 6, rect.width() * 0.68)
        if not self.images:
            BackArt().paint(painter, centred(rect, height * PICTURE_SHAPE, height))
        places = zip(self.images, ((0, 1), (-1, 0.82), (1, 0.82)), strict=False)
        for image, (shift, size) in reversed(list(places)):
            shape = min(0.72, max(PICTURE_SHAPE, image.width() / image.height()))
            card = centred(rect, height * size * shape, height * size).translated(shift * height * 0.41, 0)
            draw_box(painter, inset(card, -2), corner(card) + 2, theme.faded("black", 0.5))
            draw_box(painter, card, corner(card), theme.INK, theme.EDGE)
            inner = inset(card, max(2, card.width() * 0.02))
            crop = QSizeF(inner.size()).scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio)
            draw_image(painter, inner, image.copy(centred(QRectF(image.rect()), *crop.toTuple()).toRect()))
