"""A card or a picture as a widget, off the table."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from dreadtable.ui import theme
from dreadtable.ui.painting import Art, rendered
from dreadtable.ui.table.art import CardArt, shape_to_read
from dreadtable.ui.widgets import set_tip


class ArtWidget(QWidget):
    """A card outside the table, as large as its place allows."""

    def __init__(self, shape: float, art: Art | None = None) -> None:
        super().__init__()
        self._shape = shape
        self.art = art
        self._cached: tuple[object, QPixmap] = (None, QPixmap())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_art(self, art: Art | None, description: str = "") -> None:
        self.art = art
        self.setAccessibleName(description)
        face = art.card.face if isinstance(art, CardArt) and theme.enlarged() else None
        # Where it has too little room to follow the text size, pointing at it gives its words.
        set_tip(self, "\n".join(f"{one.keyword} {one.text}".strip() for one in face.passages) if face else "")
        self.update()

    def reshape(self, shape: float) -> None:
        self._shape = shape

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.art is None:
            return
        shape = min(
            shape_to_read(self.art, self._shape), max(self._shape, self.width() / max(1, self.height()))
        )
        height = round(min(self.height(), self.width() / shape))
        key = (self.art, QSize(round(height * shape), height), self.devicePixelRatioF())
        if self._cached[0] != (key, theme.edition()):
            self._cached = (key, theme.edition()), rendered(*key)
        with QPainter(self) as painter:
            painter.drawPixmap(
                (self.width() - key[1].width()) // 2, (self.height() - height) // 2, self._cached[1]
            )
