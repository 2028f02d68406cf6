"""The printed side of a card, enlarged for its small print."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.image_cache import image_of
from dreadtable.ui.drawing.painting import inset
from dreadtable.ui.pilgrim.art import fitted, shape_of
from dreadtable.ui.widgets.basic import across, button, down, label

# As multiples of the size at which the whole card shows.
_ZOOMS = (1, 1.4, 2, 2.8, 4)
# The widest image, in pixels, that the strongest zoom needs.
_MAX_IMAGE_WIDTH = QSize(1200, 1200)
_HINT = "Drag, scroll or use the arrow keys."
_ZOOM_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class _ZoomedCard(QGraphicsView):
    zoom_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.image, self.zoom, self._rolled = QImage(), 1.0, 0.0
        self.setScene(QGraphicsScene(self))
        self._item = self.scene().addPixmap(QPixmap())
        self._item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, QColor(theme.TABLE))

    def redraw(self) -> None:
        if self.image.isNull():
            self._item.setPixmap(QPixmap())
            return
        # What is at the top of the view stays there, since that is where the reader has got to.
        bars = self.horizontalScrollBar(), self.verticalScrollBar()
        centre = self.mapToScene(self.viewport().rect().center()).x()
        middle = centre / self.sceneRect().width() if bars[0].maximum() else 0.5
        top = max(0, bars[1].value()) / max(1, self.sceneRect().height())
        room = inset(QRectF(self.rect()), 2)
        size = fitted(room, self.image.width() / self.image.height()).size() * self.zoom
        # Shrinking is done here. Enlarging is left to the painter, which needs no memory for it.
        width = max(1, min(self.image.width(), round(size.width() * self.devicePixelRatioF())))
        shown = self.image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        self._item.setPixmap(QPixmap.fromImage(shown))
        self._item.setScale(size.width() / width)
        self.setSceneRect(0, 0, size.width(), size.height())
        self.centerOn(middle * size.width(), 0)
        bars[1].setValue(round(top * size.height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            # A trackpad sends each notch in many small parts.
            self._rolled += event.angleDelta().y() / 120
            if notches := int(self._rolled):
                self._rolled -= notches
                self.zoom_wanted.emit(notches)
        else:
            super().wheelEvent(event)


class Magnifier(QWidget):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.picture = ""
        self._step = 2
        self.glass = _ZoomedCard()
        self.glass.zoom_wanted.connect(self._zoom)
        self.hint = label("", "aside")
        self._smaller = button("Smaller", lambda: self._zoom(-1), tip="Or press −.")
        self._larger = button("Larger", lambda: self._zoom(1), tip="Or press +.")
        back = button("Put it down", self.closed.emit, "main", "Or press Esc.")
        foot = across(self.hint, self._smaller, self._larger, back)
        foot.setStretch(0, 1)
        self.setLayout(down(self.glass, foot, margin=10))
        self.setFocusProxy(self.glass)

    def show_side(self, picture: str, title: str) -> None:
        image = image_of(picture, _MAX_IMAGE_WIDTH)
        self.picture, self.glass.image = picture, QImage() if isinstance(image, str) else image
        self.glass.setAccessibleName(f"The printed side of {title}, enlarged")
        self.hint.setText(f"{image}. Import its pack again." if isinstance(image, str) else _HINT)
        self.glass.setSceneRect(0, 0, 1, 1)
        # It opens as large as it can be with whole lines in view, up to twice the size.
        whole = fitted(QRectF(self.rect()), shape_of(picture)).width()
        self._step = max(step for step in range(3) if not step or whole * _ZOOMS[step] <= self.width())
        self._zoom(0)
        self.setFocus()

    def _zoom(self, by: int) -> None:
        self._step = max(0, min(len(_ZOOMS) - 1, self._step + by))
        for made, end in ((self._smaller, 0), (self._larger, len(_ZOOMS) - 1)):
            if made.hasFocus() and self._step == end:
                self.setFocus()
            made.setEnabled(self._step != end)
        self.glass.zoom = _ZOOMS[self._step]
        self.glass.redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ZOOM_KEYS:
            self._zoom(_ZOOM_KEYS[key])
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_E) and not event.isAutoRepeat():
            self.closed.emit()
