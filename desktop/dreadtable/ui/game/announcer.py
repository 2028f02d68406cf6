"""What a screen reader is told as a game goes on: only what is new."""

from collections.abc import Callable

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.table import counted, signed


class Announcer:
    """`backstage` gives the Game Master's window while its curtain is up."""

    def __init__(
        self,
        controller: EvilController | PilgrimController,
        table: QWidget,
        backstage: Callable[[], QWidget | None],
    ) -> None:
        self._controller, self._table, self._backstage = controller, table, backstage
        self._asked: list[str] = []
        self._mark()

    def _mark(self) -> None:
        controller = self._controller
        self._step, self._lines = controller.history.cursor, len(controller.history.journal)
        self._prepared = controller.cast.cursor if isinstance(controller, EvilController) else 0

    def greet(self) -> None:
        """On coming to the table, or back to it."""
        self._asked = []
        if QAccessible.isActive():
            announce(self._table, *self._question())

    def changed(self, slot: str | None) -> None:
        if slot is not None:
            return
        if QAccessible.isActive():
            self._tell()
        self._mark()

    def _tell(self) -> None:
        controller, history = self._controller, self._controller.history
        # A paused table is blank to the ear too.
        if history.cursor != self._step and self._table.isVisible():
            if history.cursor < self._step:
                news = [f"Undone: {history.redo_label}"]
            else:
                news = [line.text for line in history.journal[self._lines :]] or [history.undo_label or ""]
            announce(self._table, *news, *self._question())
        if isinstance(controller, EvilController) and (gm := self._backstage()):
            cast = controller.cast
            if cast.cursor < self._prepared:
                announce(gm, f"Undone: {cast.redo_label}")
            elif cast.cursor > self._prepared:
                announce(gm, cast.undo_label or "")

    def _question(self) -> list[str]:
        """Those parts of the prompt that have changed."""
        before, self._asked = self._asked, self._wanted()
        return [part for part in self._asked if part not in before]

    def _wanted(self) -> list[str]:
        if isinstance(self._controller, PilgrimController):
            view = self._controller.view()
            ways = [
                f"{number}, {way.label.rstrip('.')}"
                + (f" ({'' if way.action else 'shut: '}{way.note})" if way.note else "")
                for number, way in enumerate(view.choices, 1)
            ]
            choices = ". ".join(ways) if len(ways) > 1 else ""
            return [f"{view.prompt.text} {choices}"] if view.prompt else []
        story = self._controller.view()
        asked = str(story.prompt) if story.prompt else story.verdict or "Anyone’s move"
        if check := story.check:
            tally = f"{counted(check.stops, 'Stop')}, {counted(check.skulls, 'Skull')}"
            return [f"Score {signed(check.score)}, {tally}" if check.cards else "", asked]
        return [asked]
