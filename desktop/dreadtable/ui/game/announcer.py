"""What a screen reader is told as a game goes on: only what is new."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from dreadtable.controller.change import Change
from dreadtable.controller.opening import AnyController
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.table import DOOM_PILGRIM, counted, signed

if TYPE_CHECKING:
    from dreadtable.ui.game.narration import Narration


def _without(line: str, read_aloud: list[str]) -> str:
    """A clue's line ends with its text, and a notice begins with its story."""
    for text in read_aloud:
        if line == text or text.endswith((".", "?", "!", "”")):
            line = line.removesuffix(text).removeprefix(text)
    return line.strip()


class Announcer:
    """`backstage` gives the Game Master's window while its curtain is up."""

    def __init__(
        self,
        controller: AnyController,
        table: QWidget,
        backstage: Callable[[], QWidget | None],
    ) -> None:
        self._controller, self._table, self._backstage = controller, table, backstage
        self._asked: list[str] = []
        self._news: list[str] = []
        self.narration: Narration | None = None

    def greet(self) -> None:
        """On coming to the table, or back to it."""
        self._asked, self._news = [], []
        self.tell()

    def tell(self, *news: str, asking: bool = True) -> None:
        """While the story is being read aloud, the news waits for the voice, and does not repeat it."""

        def say(read_aloud: list[str]) -> None:
            waiting, self._news = self._news, []
            rest = (_without(line, read_aloud) for line in waiting)
            # A paused table is blank to the ear too.
            if self._table.isVisible():
                announce(self._table, *rest, *(self._question() if asking else ()))

        if QAccessible.isActive():
            self._news += news
            if self.narration:
                self.narration.afterwards(say)
            else:
                say([])

    def changed(self, change: Change) -> None:
        if change.kind not in ("move", "undo", "redo") or not QAccessible.isActive():
            return
        if change.kind == "undo":
            news = [f"Undone: {change.label}"]
        else:
            events = (event for event in change.events if event.audience == change.audience)
            news = [text for event in events if (text := self._controller.words(event).text)] or [
                change.label
            ]
        if change.audience == "gm":
            if gm := self._backstage():
                announce(gm, *news)
        else:
            self.tell(*news)

    def _question(self) -> list[str]:
        """Those parts of the prompt that have changed."""
        before, self._asked = self._asked, self._wanted()
        return [part for part in self._asked if part not in before]

    def _wanted(self) -> list[str]:
        if self._controller.game == DOOM_PILGRIM:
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
        if story.case and story.case.choices:
            ways = [f"{one.option}, {one.label.rstrip('.')}. {one.note}" for one in story.actions]
            return [" ".join((asked, *ways))]
        if check := story.check:
            tally = f"{counted(check.stops, 'Stop')}, {counted(check.skulls, 'Skull')}"
            return [f"Score {signed(check.score)}, {tally}" if check.cards else "", asked]
        return [asked]
