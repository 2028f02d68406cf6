"""A card or a picture as a widget, off the table."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import Art, LastPainted
from dreadtable.ui.table.art import CardArt, shape_to_read
from dreadtable.ui.widgets.basic import set_tip


class ArtWidget(QWidget):
    """A card outside the table, as large as its place allows."""

    def __init__(self, shape: float, art: Art | None = None) -> None:
        super().__init__()
        self._shape = shape
        self.art = art
        self._painted = LastPainted()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_art(self, art: Art | None, description: str = "") -> None:
        self.art = art
        self.setAccessibleName(description)
        face = art.card.face if isinstance(art, CardArt) and theme.enlarged() else None
        # If it is too small to show enlarged text, its tooltip has the text.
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
        size = QSize(round(height * shape), height)
        pixmap = self._painted.pixmap(self.art, size, self.devicePixelRatioF(), self.art)
        with QPainter(self) as painter:
            painter.drawPixmap((self.width() - size.width()) // 2, (self.height() - height) // 2, pixmap)
