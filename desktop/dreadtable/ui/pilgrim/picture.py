"""The two sides of a card, away from the table."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, draw_box, inset, rendered
from dreadtable.ui.pilgrim.art import fitted, shape_of, side_art
from dreadtable.ui.table.art import PICTURE_SHAPE
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import set_tip


class Picture(ArtWidget):
    def __init__(self) -> None:
        super().__init__(PICTURE_SHAPE)

    def show_picture(self, picture: str, seen: str) -> None:
        self._shape = shape_of(picture)
        self.show_art(side_art(picture), seen or "A picture")


class ReverseButton(QAbstractButton):
    """The printed side of a walked card, away from the table. It hides when there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.picture = ""
        self._cached: tuple[object, QPixmap] = (None, QPixmap())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        set_tip(self, "Click to enlarge.")
        self.hide()

    def show_side(self, picture: str, title: str) -> None:
        self.picture = picture
        self.setAccessibleName(f"Enlarge the printed side of {title}" if picture else "")
        self.setVisible(bool(picture))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 100)

    def paintEvent(self, event: QPaintEvent) -> None:
        place = fitted(inset(QRectF(self.rect()), 3), shape_of(self.picture)).toRect()
        key = (side_art(self.picture), place.size(), self.devicePixelRatioF())
        if self._cached[0] != (key, theme.edition()):
            self._cached = (key, theme.edition()), rendered(*key)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.drawPixmap(place.topLeft(), self._cached[1])
            if self.hasFocus() or self.underMouse():
                draw_box(painter, inset(QRectF(place), -3), 10, edge=theme.GOLD, width=2)
