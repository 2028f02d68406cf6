"""Cards are painted once for each size, and shared by every table and preview."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsView

from dreadtable.ui.drawing.lru import MIB, Store
from dreadtable.ui.drawing.painting import Art, rendered

# At a scale of 1; a denser screen has more, in proportion.
BUDGET = 6 * MIB
_BLURRIEST = 0.7

painted: Store[QPixmap] = Store()
_forgettings = 0


def _key(art: Art, size: QSize, ratio: float) -> object:
    return art, size.width(), size.height(), ratio


def is_painted(art: Art, size: QSize, ratio: float) -> bool:
    return painted.get(_key(art, size, ratio)) is not None


def pixmap_of(art: Art, size: QSize, ratio: float) -> QPixmap:
    key = _key(art, size, ratio)
    pixmap = painted.get(key)
    if pixmap is None:
        pixmap = rendered(art, size, ratio)
        painted.put(key, pixmap, 4 * pixmap.width() * pixmap.height(), BUDGET * ratio**2)
    return pixmap


def forget_pixmaps() -> None:
    """Paint every table afresh. Call it when the theme's colours or type have changed."""
    global _forgettings
    _forgettings += 1
    painted.clear()
    for widget in QApplication.allWidgets():
        if isinstance(widget, QGraphicsView):
            widget.resetCachedContent()
        widget.update()


class Kept:
    """The pixmap that one thing on show last used, which the shared store cannot push out."""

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
        return (art, size, (ratio, _forgettings)) == (self._art, self._size, self._made_for)

    def pixmap(self, art: Art, size: QSize, ratio: float, *, roughly: bool = False) -> QPixmap:
        """With `roughly`, for something on the move, the last one will do, or one of another size."""
        if roughly and not self.made and not is_painted(art, size, ratio):
            other = painted.newest(lambda key: key[1] >= size.width() * _BLURRIEST and key[0] == art)
            if other is not None:
                self._art, self._made_for, self._pixmap = art, (ratio, _forgettings), other
        if self._made_for != (ratio, _forgettings) or not (roughly or self.has(art, size, ratio)):
            self._art, self._size, self._made_for = art, size, (ratio, _forgettings)
            self._pixmap = pixmap_of(art, size, ratio)
        return self._pixmap


def picture_in(art: object) -> str:
    """The picture that a piece of art will draw, so that it can be decoded first."""
    inner = getattr(art, "art", None) or getattr(art, "card", None)
    return picture_in(inner) if inner else str(getattr(art, "picture", ""))
