"""Pointer and keys on the table: drags, their click and menu equivalents, and hovering."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QMenu, QWidget

from dreadtable.ui import theme
from dreadtable.ui.painting import SMOOTH
from dreadtable.ui.table.items import GLIDE_MS, LIFT_MS, CardItem
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.ui.table.preview import Preview
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.widgets import add_entry, pop_up
from dreadtable.views.table import Action

HOVER_MS = 280
_HELD_HEIGHT = 150
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_INTERRUPTIONS = (
    QEvent.Type.WindowDeactivate,
    QEvent.Type.Hide,
    QEvent.Type.WindowBlocked,
    QEvent.Type.FocusOut,
)


class TableView(QGraphicsView):
    played = Signal(object)
    # A drop that matches no action: the spot, and the zone's name.
    strayed = Signal(object, str)
    # A click on something that has no action.
    poked = Signal(object)
    # A key that the table has no use for.
    typed = Signal(object)
    # A context menu is about to open for a spot, and may be added to.
    menu_opening = Signal(object, object)

    def __init__(self, arrange: Callable[[QSizeF, float], Layout], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._arrange = arrange
        self.table = TableScene(self)
        self.setScene(self.table)
        self.setRenderHints(SMOOTH)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("The table")
        self.viewport().setMouseTracking(True)
        self.preview = Preview(self)
        self.held: Spot | None = None
        self.dragged: CardItem | None = None
        self._pressed: tuple[Spot, QPointF] | None = None
        self._hovered: Spot | None = None
        self._focus: Spot | None = None
        self._hover_timer = QTimer(self, singleShot=True, interval=HOVER_MS)
        self._hover_timer.timeout.connect(self._show_large)

    def refresh(self, *, animate: bool = True) -> None:
        self.let_go()
        size = QSizeF(self.viewport().size())
        self.table.setSceneRect(QRectF(QPointF(), size))
        self._focus = None
        unit = theme.unit(self)
        self.table.lay_out(self._arrange(size, unit), unit, animate=animate and self.isVisible())
        self.table.highlight(None, None, None)

    def let_go(self) -> None:
        """Send whatever is held home."""
        if item := self.dragged:
            self.dragged, item.lifted = None, False
            item.drop()
            item.setZValue(1 + self.table.laid.spots.index(item.spot))
            item.glide(item.spot.rect, GLIDE_MS)
        self.held = self._pressed = None
        self._hover(None)
        self.table.highlight(None, self._focus, None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resetCachedContent()
        self.refresh(animate=False)

    def event(self, event: QEvent) -> bool:
        # Qt sends events before `__init__` has finished.
        if event.type() in _INTERRUPTIONS and hasattr(self, "_hover_timer"):
            self.let_go()
        return super().event(event)

    def leaveEvent(self, event: QEvent) -> None:
        if not self.dragged:
            self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.let_go()
            return
        point, self._focus = event.position(), None
        spot, zone, held = self.table.spot_at(point), self.table.zone_at(point), self.held
        self.let_go()
        if held and zone and spot != held and not (spot and self.table.laid.actions_of(spot)):
            self._drop(held, zone.name)
        elif spot:
            self._pressed, self.held = (spot, point), held

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Quick clicks on a deck each draw; elsewhere the second would land on a card that has just arrived.
        spot = self.table.spot_at(event.position())
        if spot is None or spot.card is None:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pressed and not event.buttons() & Qt.MouseButton.LeftButton:
            self.let_go()
        if self._pressed is None:
            self._hover(self.table.spot_at(point))
        else:
            spot, start = self._pressed
            if (
                not self.dragged
                and spot.loose
                and (point - start).manhattanLength() >= QApplication.startDragDistance()
            ):
                self._lift(spot, start)
            if self.dragged:
                self.dragged.setPos(point - start)
        if self.held:
            self.table.highlight(self.held, None, point)

    def _lift(self, spot: Spot, start: QPointF) -> None:
        self.held, self.dragged = spot, self.table.cards[spot.key]
        self.dragged.lifted = True
        self.dragged.setZValue(len(self.table.cards) + 1)
        # Small, and held by its corner, so that it does not hide where it is going.
        size = spot.rect.size() * min(1, _HELD_HEIGHT * theme.unit(self) / spot.rect.height())
        self.dragged.glide(QRectF(start - QPointF(size.width() * 0.08, size.height() * 0.97), size), LIFT_MS)
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() != Qt.MouseButton.LeftButton:
            return
        spot, dragged, was_held = self._pressed[0], self.dragged, self.held
        self.let_go()
        zone = self.table.zone_at(event.position())
        if not dragged:
            if was_held != spot:
                self._click(spot)
        elif not spot.rect.contains(event.position()):
            self._drop(spot, zone.name if zone else "")

    def _action(self, spot: Spot, target: str) -> Action | None:
        return next((action for action in self.table.laid.actions_of(spot) if action.target == target), None)

    def _drop(self, spot: Spot, target: str) -> None:
        if action := self._action(spot, target):
            self.played.emit(action)
        else:
            self.strayed.emit(spot, target)

    def _click(self, spot: Spot) -> None:
        """A card with one use is played. One with several is picked up, and the next click puts it down."""
        actions = self.table.laid.actions_of(spot)
        if len(actions) > 1 or (self.table.laid.free and spot.loose and not spot.flat and not spot.browse):
            self.held = spot
            self.table.highlight(spot, None, None)
        elif actions:
            self.played.emit(actions[0])
        else:
            self.poked.emit(spot)

    def _hover(self, spot: Spot | None) -> None:
        if spot is None or spot is not self._hovered:
            self._hovered = spot
            self.preview.hide()
            self._hover_timer.stop()
            shape = Qt.CursorShape.ArrowCursor
            if spot:
                self._hover_timer.start()
                shape = (
                    Qt.CursorShape.OpenHandCursor
                    if self.table.laid.actions_of(spot)
                    else Qt.CursorShape.PointingHandCursor
                )
            self.viewport().setCursor(shape)

    def _show_large(self) -> None:
        spot = self._hovered
        if spot and spot.large and not self.held:
            self.preview.show_beside(spot.large, spot.shape, spot.rect.toRect())
            self.preview.raise_()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        spot = self._focus if by_key else self.table.spot_at(QPointF(event.pos()))
        if spot is None:
            return
        menu = QMenu(self)
        for action in self.table.laid.actions_of(spot):
            add_entry(menu, action.label, partial(self.played.emit, action))
        if spot.browse:
            add_entry(menu, "Look through this pile", partial(self.poked.emit, spot))
        self.menu_opening.emit(menu, spot)
        self.let_go()
        at: QPoint = self.mapToGlobal(spot.rect.center().toPoint()) if by_key else event.globalPos()
        pop_up(menu, at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, spots = Qt.Key(event.key()), self.table.laid.spots
        pointed = self.held or self._focus or self._hovered
        zone = next(
            (zone for zone in self.table.laid.zones if zone.key and zone.key == event.text().upper()), None
        )
        if key == Qt.Key.Key_Escape:
            self._focus = None
            self.let_go()
        elif key in _STEPS and spots:
            order = sorted(spots, key=lambda spot: not self.table.laid.actions_of(spot))
            self._focus = order[(order.index(self._focus) + _STEPS[key]) % len(order) if self._focus else 0]
            self.let_go()
            self._hover(self._focus)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self._focus:
            self._click(self._focus)
        elif zone and pointed:
            self.let_go()
            self._drop(pointed, zone.name)
        elif not event.isAutoRepeat():
            self.typed.emit(event)
