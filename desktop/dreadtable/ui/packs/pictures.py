"""Pictures that are not in the user's store: the files of a pack, and what is about to be imported."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QImageReader, QPainter

from dreadtable.ui import theme
from dreadtable.ui.packs.work import TROUBLE, Progress, Worker
from dreadtable.ui.painting import CENTRE, centred, draw_box, draw_line, inset
from dreadtable.ui.table.art import PICTURE_SHAPE, BackArt, corner

K = TypeVar("K", bound=Hashable)
FAN_SHAPE = 1.45
_MOST_BYTES = 64 * 1024 * 1024
_BATCH = 4
_VEIL = 8


def read_image(file: Path, longest: int) -> QImage:
    reader = QImageReader(str(file))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if max(reader.size().width(), reader.size().height()) > longest:
        reader.setScaledSize(reader.size().scaled(longest, longest, Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()


def fitted(image: QImage, room: QRectF) -> QRectF:
    size = QSizeF(image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    return centred(room, size.width(), size.height())


def draw_image(painter: QPainter, place: QRectF, image: QImage) -> None:
    """Averaged to the exact size, as the table's pictures are."""
    size = (place.size() * painter.deviceTransform().m11()).toSize()
    smooth = Qt.TransformationMode.SmoothTransformation
    painter.drawImage(place, image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth))


def draw_veiled(painter: QPainter, place: QRectF, image: QImage, words: str = "") -> None:
    """So blurred that no word can be made out, however large it is printed."""
    smooth = Qt.TransformationMode.SmoothTransformation
    draw_image(painter, place, image.scaled(_VEIL, _VEIL, Qt.AspectRatioMode.KeepAspectRatio, smooth))
    if words:
        band = centred(place, place.width() * 0.9, max(20, place.width() * 0.2))
        draw_box(painter, band, 4, theme.INK)
        draw_line(painter, band, words, theme.font(band.height() * 0.66, italic=True), theme.BONE, CENTRE)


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


class Darkroom(QObject, Generic[K]):
    """Makes pictures as they come into sight, and keeps the most recent. Repaint on `developed`."""

    developed = Signal()

    def __init__(self, parent: QObject, make: Callable[[K], QImage]) -> None:
        super().__init__(parent)
        self._make = make
        self._images: dict[K, QImage] = {}
        self._wanted: dict[K, None] = {}
        self._worker = Worker(self)

    def image(self, key: K) -> QImage | None:
        """None until it is ready, and a null image if it cannot be made."""
        if key in self._images:
            self._images[key] = self._images.pop(key)
            return self._images[key]
        self._wanted[key] = None
        QTimer.singleShot(0, self, self._go_on)
        return None

    def _go_on(self) -> None:
        if self._wanted and not self._worker.busy:
            self._worker.start(partial(_develop, self._make, list(self._wanted)[:_BATCH]), self._keep)

    def _keep(self, images: dict[K, QImage]) -> None:
        self._images |= images
        # Whatever is still in sight will be asked for again when it is painted.
        self._wanted.clear()
        excess = sum(image.sizeInBytes() for image in self._images.values()) - _MOST_BYTES
        while excess > 0 and len(self._images) > len(images):
            excess -= self._images.pop(next(iter(self._images))).sizeInBytes()
        self.developed.emit()


def _develop(make: Callable[[K], QImage], keys: list[K], progress: Progress) -> dict[K, QImage]:
    images = {}
    for done, key in enumerate(keys):
        progress(done, len(keys))
        try:
            images[key] = make(key)
        except TROUBLE:
            images[key] = QImage()
    return images
