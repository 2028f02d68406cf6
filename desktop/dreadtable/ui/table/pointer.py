"""A pointer on the table, be it a mouse or a finger: pressing, dragging and dropping."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from dreadtable.ui.table.layout import Spot

if TYPE_CHECKING:
    from dreadtable.ui.table.view import TableView


class Pointer:
    def __init__(self, view: "TableView") -> None:
        self._view = view
        self.pressed: tuple[Spot, QPointF] | None = None

    def press(self, point: QPointF) -> None:
        view, table = self._view, self._view.table
        spot, zone, held = table.spot_at(point), table.zone_at(point), view.held
        view.focus.put_away()
        view.let_go()
        if held and zone and spot != held and not (spot and table.laid.actions_of(spot)):
            view.put(held, zone.name)
        elif spot:
            self.pressed, view.held = (spot, point), held

    def move(self, point: QPointF, slack: int = 1) -> None:
        """A drag begins after `slack` times the system's distance."""
        view = self._view
        if self.pressed is None:
            spot = view.table.spot_at(point)
            if spot and spot is not view.hovered and not view.held:
                view.focus.follow_pointer(spot)
            view.hover(spot)
        else:
            spot, start = self.pressed
            far = (point - start).manhattanLength() >= QApplication.startDragDistance() * slack
            if far and spot.loose and not view.dragged:
                view.lift(spot, start)
            if view.dragged:
                view.dragged.setPos(point - start)
        if view.held:
            view.table.highlight(view.held, None, point)

    def release(self, point: QPointF) -> None:
        if self.pressed is None:
            return
        view = self._view
        spot, dragged, was_held = self.pressed[0], view.dragged, view.held
        view.let_go()
        if not dragged:
            if was_held != spot:
                view.use(spot)
        elif not spot.rect.contains(point):
            zone = view.table.zone_at(point)
            view.put(spot, zone.name if zone else "")
