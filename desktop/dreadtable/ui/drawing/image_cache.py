"""Picture files, which may come from anyone, decoded ahead of need and no larger than is needed."""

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
# Scaling twice blurs, unless the first leaves pixels to spare.
_SPARE = 1.3

_thread = ThreadPoolExecutor(1, "pictures")


class Source(NamedTuple):
    """A file as it was when looked at, and its size the right way up."""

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
        source = _examined(str(file), file.stat().st_mtime_ns) if file else MISSING
    except OSError:
        return UNREADABLE
    if file and isinstance(source, Source) and file.is_relative_to(bundled() / "card_data"):
        _bundled[picture] = source
    return source


@lru_cache(maxsize=256)
def _examined(path: str, changed: int) -> Source | str:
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
    # By name: a QFile made in Python takes the GIL while Qt holds its plugins' lock, and so can deadlock.
    reader = QImageReader(path, kind)
    reader.setAutoDetectImageFormat(False)
    reader.setAutoTransform(True)
    return reader


def _needed(source: Source, room: QSize) -> QSize:
    """Halved while it still covers the room, so that cards of about one size share a decoding."""
    width, height = source.width, source.height
    while width // 2 >= max(1, room.width()) * _SPARE and height // 2 >= max(1, room.height()) * _SPARE:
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
    """Begin on pictures, each with the device pixels that it will be drawn within, on another thread."""
    spent = 0
    for picture, room in wanted:
        source = source_of(picture)
        if isinstance(source, Source):
            size = _needed(source, room)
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
    size = _needed(source, room)
    found = _decoded.get(key := (source, size.width()))
    if found is None or found.image.cancel():
        found = _Decoding(Future(), _bytes(size))
        found.image.set_result(_decode(source, size))
        _decoded[key] = found
    image = found.image.result()
    return UNREADABLE if image.isNull() else image
