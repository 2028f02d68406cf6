"""Which moments a table shows, and when."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QPointerEvent
from PySide6.QtWidgets import QWidget

from dreadtable.ui.evil.layout import cards_come_forward, rule_breaks_in
from dreadtable.ui.evil.stage.composition import on_stage
from dreadtable.ui.evil.stage.moments import news_of, staged
from dreadtable.ui.platform.event_filters import intercept, watch
from dreadtable.ui.table.view import TableView
from dreadtable.views.evil import EvilView
from dreadtable.views.stage import Known, MomentView


def stage_is_hidden(view: EvilView) -> bool:
    if view.case:
        return cards_come_forward(view) and not rule_breaks_in(view)
    return cards_come_forward(view) or bool(view.verdict)


class MomentQueue(QObject):
    # The moments of a move, or None when a move is taken back.
    told = Signal(object)

    def __init__(self, table: QWidget, cards: TableView, view: EvilView) -> None:
        super().__init__(table)
        self._cards, self._view = cards, view
        self._arrived: list[Known] = []
        self._held: list[MomentView] = []
        banner = cards.table.banner
        # So that it lies over the zoom and the clue board too.
        banner.setParent(table)
        banner.hide()
        intercept(cards.viewport(), (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin), self._press)
        watch(cards, (QEvent.Type.KeyPress,), banner.hurry)

    def _press(self, event: QEvent) -> bool:
        """It sends the moment away, and must not also choose a card that nobody has seen."""
        scene = self._cards.table
        spot = scene.spot_at(event.points()[0].position()) if isinstance(event, QPointerEvent) else None
        unseen = scene.banner.hides_table and spot is not None and spot.pile == "offered"
        scene.banner.hurry()
        return unseen

    def follow(self, view: EvilView) -> None:
        before, self._view = on_stage(self._view.stage), view
        self._arrived = [one for one in on_stage(view.stage) if one not in before]

    def tell(self, moments: list[MomentView] | None, *, unseen: bool = False) -> None:
        """With `unseen`, the Game Master's screen is in the way, and they wait for `release`."""
        if moments is None:
            self._held = []
        elif stage_is_hidden(self._view):
            shown = {one.card.id for one in moments if one.card}
            news = [news_of(one) for one in self._arrived[-1:] if one.id not in shown]
            # What went wrong is told before the harm that it did.
            at = next((n for n, one in enumerate(moments) if one.kind == "harm"), len(moments))
            moments = [*moments[:at], *news, *moments[at:]]
        self.told.emit(moments)
        if unseen and moments is not None:
            self._held += moments
        else:
            self.show(moments)

    def release(self) -> None:
        held, self._held = self._held, []
        if held:
            self.show(held)

    def show(self, moments: list[MomentView] | None) -> None:
        scene = self._cards.table
        if moments is None or not self._cards.isVisible():
            scene.tell([], [])
            return
        scene.banner.hurry()
        # Only the countdown's latest step is still news.
        steps = [one for one in moments if one.kind == "countdown"]
        new = [staged(one, self._view) for one in moments if one not in steps[:-1]]
        telling = scene.banner.telling
        # Harm and upgrades that are still waiting their turn would be told after play had moved on.
        kept = telling[:1] + [one for one in telling[1:] if not one.key.startswith(("harm/", "upgrade/"))]
        kept = [one for one in kept if not (steps and one.key.startswith("countdown/"))]
        scene.tell(kept + new, new)
