"""Cards are painted once for each size, and shared by every table and preview."""

from cachetools import LRUCache
from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsView

from dreadtable.ui.drawing.painting import Art, rendered

# At a scale of 1. A denser screen gets more, in proportion.
MAX_BYTES = 6 * 2**20
# How much narrower than a moving card a borrowed pixmap may be.
_MIN_BORROWED_SHARE = 0.7

_Key = tuple[Art, int, int, float]


def _size(pixmap: QPixmap) -> int:
    """One that is larger than the cache counts as filling it."""
    return min(MAX_BYTES, round(4 * pixmap.width() * pixmap.height() / pixmap.devicePixelRatio() ** 2))


_painted: LRUCache[_Key, QPixmap] = LRUCache(MAX_BYTES, _size)
_generation = 0


def _key(art: Art, size: QSize, ratio: float) -> _Key:
    return art, size.width(), size.height(), ratio


def is_painted(art: Art, size: QSize, ratio: float) -> bool:
    return _painted.get(_key(art, size, ratio)) is not None


def pixmap_of(art: Art, size: QSize, ratio: float) -> QPixmap:
    key = _key(art, size, ratio)
    pixmap = _painted.get(key)
    if pixmap is None:
        pixmap = _painted[key] = rendered(art, size, ratio)
    return pixmap


def forget_pixmaps() -> None:
    """Paint every table afresh. Call it when the theme's colours or fonts have changed."""
    global _generation
    _generation += 1
    _painted.clear()
    for widget in QApplication.allWidgets():
        if isinstance(widget, QGraphicsView):
            widget.resetCachedContent()
        widget.update()


class Kept:
    """The pixmap that one visible item last used, held so that the shared cache cannot drop it."""

    def __init__(self) -> None:
        self._art: Art | None = None
        self._size = QSize()
        self._made_for = (0.0, 0)
        self._pixmap = QPixmap()

    @property
    def made(self) -> bool:
        return self._art is not None

    def fits(self, size: QSize) -> bool:
        return size == self._size

    def has(self, art: Art, size: QSize, ratio: float) -> bool:
        return (art, size, (ratio, _generation)) == (self._art, self._size, self._made_for)

    def pixmap(self, art: Art, size: QSize, ratio: float, *, roughly: bool = False) -> QPixmap:
        """With `roughly`, which is for a moving card, the last pixmap or one of another size will do."""
        if roughly and not self.made and not is_painted(art, size, ratio):
            least = size.width() * _MIN_BORROWED_SHARE
            if other := next((key for key in _painted if key[1] >= least and key[0] == art), None):
                self._art, self._made_for, self._pixmap = art, (ratio, _generation), _painted[other]
        if self._made_for != (ratio, _generation) or not (roughly or self.has(art, size, ratio)):
            self._art, self._size, self._made_for = art, size, (ratio, _generation)
            self._pixmap = pixmap_of(art, size, ratio)
        return self._pixmap


def picture_in(art: object) -> str:
    """The picture that a piece of art will draw, so that it can be decoded first."""
    inner = getattr(art, "art", None) or getattr(art, "card", None)
    return picture_in(inner) if inner else str(getattr(art, "picture", ""))
