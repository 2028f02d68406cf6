"""The table as a widget, and what pointer, finger, keys and screen reader can all do to its cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsView, QMenu, QWidget

from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.animation import GLIDE_MS, HOVER_MS, LIFT_MS
from dreadtable.ui.drawing.painting import SMOOTH
from dreadtable.ui.platform.event_filters import intercept, watch
from dreadtable.ui.table import keys
from dreadtable.ui.table.accessible import AccessibleTable
from dreadtable.ui.table.focus import Focus
from dreadtable.ui.table.items import CardItem
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.ui.table.pointer import Pointer
from dreadtable.ui.table.preview import Preview
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.table.sounds import Cue
from dreadtable.ui.table.touch import Touch
from dreadtable.ui.widgets.basic import add_actions, add_entry, pop_up
from dreadtable.ui.widgets.focus_ring import MARKS_FOCUS

_HELD_HEIGHT = 150
_INTERRUPTIONS = (
    QEvent.Type.WindowDeactivate,
    QEvent.Type.Hide,
    QEvent.Type.WindowBlocked,
    QEvent.Type.FocusOut,
)
_TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd, QEvent.Type.TouchCancel)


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
        self.viewport().setMouseTracking(True)
        # Otherwise Qt paints everything behind the table first.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.preview = Preview(self)
        self.held: Spot | None = None
        self.hovered: Spot | None = None
        self.dragged: CardItem | None = None
        self.pointer, self.focus, self._touch = Pointer(self), Focus(self), Touch(self)
        self._hover_timer = QTimer(self, singleShot=True, interval=HOVER_MS)
        self._hover_timer.timeout.connect(self.show_large)
        # WORKAROUND (PySide6 6.12): this must come last.
        # Connecting a signal to a method of this view makes Qt take it for another kind of widget,
        # and forget its interface. Elsewhere, connect a lambda or a partial.
        self._accessible = AccessibleTable(self)
        self.setAccessibleName("The table")
        watch(self, _INTERRUPTIONS, self.let_go)
        intercept(self.viewport(), _TOUCHES, self._touched)

    def refresh(self, *, animate: bool = True) -> None:
        self._return_card()
        size, before = QSizeF(self.viewport().size()), self.table.laid
        self.table.setSceneRect(QRectF(QPointF(), size))
        unit = theme.unit(self)
        layout = self._arrange(size, unit)
        if size != QSizeF(self.viewport().size()):
            # Arranging changed what is beside the table, and so the table's own size.
            self.refresh(animate=False)
            return
        self.table.lay_out(layout, unit, animate=animate and self.isVisible())
        self.focus.follow_layout(before)
        self.show_focus()

    def show_focus(self) -> None:
        spot, place = self.focus.spot if self.hasFocus() else None, self.focus.place
        self.table.highlight(self.held, spot, place.rect.center() if place else None)
        self.setProperty(MARKS_FOCUS, spot is not None)
        self._accessible.changed()

    def lift(self, spot: Spot, start: QPointF) -> None:
        self.hover(None)
        self.held, self.dragged = spot, self.table.cards[spot.key]
        self.dragged.lifted = True
        self.table.sounds.add(Cue("lift"))
        self.dragged.setZValue(len(self.table.cards) + 1)
        # Small, and held by its corner, so that it does not hide where it is going.
        size = spot.rect.size() * min(1, _HELD_HEIGHT * theme.unit(self) / spot.rect.height())
        self.dragged.glide(QRectF(start - QPointF(size.width() * 0.08, size.height() * 0.97), size), LIFT_MS)
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def let_go(self) -> None:
        self._return_card()
        self.show_focus()

    def _return_card(self) -> None:
        if item := self.dragged:
            self.dragged, item.lifted = None, False
            self.table.sounds.add(Cue("drop"))
            item.drop()
            item.setZValue(1 + self.table.laid.spots.index(item.spot))
            item.glide(item.spot.rect, GLIDE_MS)
        self.held = self.pointer.pressed = self.focus.place = None
        self.hover(None)

    def put(self, spot: Spot, target: str) -> None:
        self.let_go()
        if action := next((one for one in self.table.laid.drops_of(spot) if one.target == target), None):
            item = self.table.cards.get(spot.key)
            self.played.emit(action)
            if item and not (item.landed or self.table.sounds.has("drop")):
                self.table.sounds.add(Cue("drop", lambda: item.landed))
        else:
            self.strayed.emit(spot, target)

    def use(self, spot: Spot) -> None:
        """A card with one use is played. One with several is picked up, and the next click puts it down."""
        self.let_go()
        actions = self.table.laid.actions_of(spot)
        if len(actions) > 1 or (self.table.laid.free and spot.loose and not spot.flat and not spot.browse):
            self.held = spot
            self.table.sounds.add(Cue("lift"))
            self.show_focus()
        elif actions:
            self.played.emit(actions[0])
        else:
            self.poked.emit(spot)

    def hover(self, spot: Spot | None) -> None:
        if spot is None or spot is not self.hovered:
            self.hovered = spot
            self.preview.hide()
            self._hover_timer.stop()
            shape = Qt.CursorShape.ArrowCursor
            if spot:
                self._hover_timer.start()
                playable = self.table.laid.actions_of(spot)
                shape = Qt.CursorShape.OpenHandCursor if playable else Qt.CursorShape.PointingHandCursor
            if shape != self.viewport().cursor().shape():
                self.viewport().setCursor(shape)

    def show_large(self) -> None:
        spot = self.hovered
        if spot and spot.large and not self.held:
            self.preview.show_beside(spot.large, spot.shape, spot.rect.toRect())
            self.preview.raise_()

    def open_menu(self, spot: Spot, at: QPoint | None = None) -> None:
        """Without `at`, it opens for the keyboard: on the card, with its first entry selected."""
        menu = QMenu(self)
        own = self.table.laid.actions_of(spot)
        drops = (one for one in self.table.laid.drops_of(spot) if not any(map(one.same_as, own)))
        add_actions(menu, self.played.emit, *own, *{one.actor: one for one in drops}.values())
        if spot.browse:
            add_entry(menu, "Look through this pile", partial(self.poked.emit, spot))
        self.menu_opening.emit(menu, spot)
        self.let_go()
        pop_up(menu, self.mapToGlobal(spot.rect.center().toPoint()) if at is None else at)
        if at is None and not menu.isEmpty() and not QMenu.menuInAction(menu.actions()[0]):
            menu.setActiveAction(menu.actions()[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resetCachedContent()
        # A hint that comes or goes changes only the height, and must not cut a deal short.
        self.refresh(animate=self.table.clock.running and event.size().width() == event.oldSize().width())

    def _touched(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent):
            return False
        # Fingers on a touchpad move the mouse, and are not on the table.
        event.setAccepted(event.deviceType() == QInputDevice.DeviceType.TouchScreen)
        if event.isAccepted():
            self._touch.handle(event)
        return True

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._accessible.forget_focus()
        self.show_focus()

    def leaveEvent(self, event: QEvent) -> None:
        if not self.dragged:
            self.hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.press(event.position())
        else:
            self.let_go()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Quick clicks on a deck each draw; elsewhere the second would land on a card that has just arrived.
        spot = self.table.spot_at(event.position())
        if spot is None or spot.card is None:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._touch.down:
            return
        if self.pointer.pressed and not event.buttons() & Qt.MouseButton.LeftButton:
            self.let_go()
        self.pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.release(event.position())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Keyboard:
            if spot := self.table.spot_at(QPointF(event.pos())):
                self.open_menu(spot, event.globalPos())
        elif self.focus.spot and self.hasFocus() and not QApplication.activePopupWidget():
            self.open_menu(self.focus.spot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A key that a page on the table passes up must not play a card whose focus is not showing.
        sender = QApplication.focusWidget()
        passed_up = sender is not None and sender is not self and self.isAncestorOf(sender)
        if not (event.isAutoRepeat() if passed_up else keys.press(self, event)):
            self.typed.emit(event)
