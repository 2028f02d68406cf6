"""Decoding untrusted picture files: in advance where possible, and no larger than needed."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cachetools import LRUCache
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader

from dreadtable.core.files import picture_ending
from dreadtable.folders import bundled, picture_file

MAX_PIXELS = 52_000_000
MAX_BYTES = 12 * 2**20
_MAX_BYTES_AT_REST = 3 * 2**20
MISSING, UNREADABLE, TOO_LARGE = "Picture missing", "Picture unreadable", "Picture too large"
# Scaling twice blurs, unless the first result is this much larger than the second.
_HEADROOM = 1.3

_thread = ThreadPoolExecutor(1, "pictures")


class Source(NamedTuple):
    """A file, its modification time, and its size after any EXIF rotation."""

    path: str
    changed: int
    kind: bytes
    width: int
    height: int
    sideways: bool


class _Decoding(NamedTuple):
    image: Future[QImage]
    size: int


# A picture that is larger than the cache counts as filling it.
_decoded: LRUCache[tuple[Source, int], _Decoding] = LRUCache(MAX_BYTES, lambda one: min(one.size, MAX_BYTES))
# The bundled pictures never change, and asking the disk again takes as long as painting a card.
_bundled: dict[str, Source] = {}


def source_of(picture: str) -> Source | str:
    """The picture's file, or a few words on why it cannot be shown. Only its header is read."""
    if picture in _bundled:
        return _bundled[picture]
    try:
        file = picture_file(picture)
        source = _read_header(str(file), file.stat().st_mtime_ns) if file else MISSING
    except OSError:
        return UNREADABLE
    if file and isinstance(source, Source) and file.is_relative_to(bundled() / "card_data"):
        _bundled[picture] = source
    return source


@lru_cache(maxsize=256)
def _read_header(path: str, changed: int) -> Source | str:
    with Path(path).open("rb") as opened:
        start = opened.read(12)
    # Left to guess, Qt would hand a stranger's file to any decoder that it has, SVG included.
    kind = picture_ending(start).removeprefix(".").encode()
    if not kind:
        return UNREADABLE
    reader = _reader(path, kind)
    size = reader.size()
    sideways = bool(reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90)
    if size.isEmpty():
        return UNREADABLE
    if size.width() * size.height() > MAX_PIXELS:
        return TOO_LARGE
    upright = size.transposed() if sideways else size
    return Source(path, changed, kind, upright.width(), upright.height(), sideways)


def _reader(path: str, kind: bytes) -> QImageReader:
    # WORKAROUND (PySide6 6.12): open it by name. A QFile made in Python takes the GIL while Qt holds
    # the lock on its image plugins, which can deadlock.
    reader = QImageReader(path, kind)
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    return reader


def _size_to_decode(source: Source, room: QSize) -> QSize:
    """The size is halved while it still covers `room`, so that similar sizes share one decoded image."""
    width, height = source.width, source.height
    while width // 2 >= max(1, room.width()) * _HEADROOM and height // 2 >= max(1, room.height()) * _HEADROOM:
        width, height = width // 2, height // 2
    return QSize(width, height)


def _decode(source: Source, size: QSize) -> QImage:
    reader = _reader(source.path, source.kind)
    if size != QSize(source.width, source.height):
        # The reader lets go of the GIL while it scales, which `QImage.scaled` does not.
        reader.setScaledSize(size.transposed() if source.sideways else size)
    image = reader.read()
    # Four bytes a pixel, whatever the file had.
    image.convertTo(
        QImage.Format.Format_ARGB32_Premultiplied if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    )
    return image


def _bytes(size: QSize) -> int:
    return 4 * size.width() * size.height()


def decode_ahead(wanted: Iterable[tuple[str, QSize]]) -> None:
    """Start decoding on another thread. Each picture comes with its target size in device pixels."""
    spent = 0
    for picture, room in wanted:
        source = source_of(picture)
        if isinstance(source, Source):
            size = _size_to_decode(source, room)
            spent += _bytes(size)
            # Any more would push out the first before it was drawn.
            if spent > MAX_BYTES:
                return
            if _decoded.get(key := (source, size.width())) is None:
                _decoded[key] = _Decoding(_thread.submit(_decode, source, size), _bytes(size))


def shrink_cache() -> None:
    """Call it once the cards are painted, since their pictures are then seldom needed again."""
    while _decoded.currsize > _MAX_BYTES_AT_REST:
        _decoded.popitem()


def image_of(picture: str, room: QSize) -> QImage | str:
    """The picture, or why there is none. It waits if it must: a card is never drawn blank."""
    source = source_of(picture)
    if isinstance(source, str):
        return source
    size = _size_to_decode(source, room)
    found = _decoded.get(key := (source, size.width()))
    if found is None or found.image.cancel():
        found = _Decoding(Future(), _bytes(size))
        found.image.set_result(_decode(source, size))
        _decoded[key] = found
    image = found.image.result()
    return UNREADABLE if image.isNull() else image
