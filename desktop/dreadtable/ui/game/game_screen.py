"""What the two games' screens share: sending actions, answering a refusal, and telling a screen reader."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dreadtable.core.errors import Refused
from dreadtable.storage.save import SaveError
from dreadtable.ui.game.announcer import Announcer
from dreadtable.ui.platform.garbage import collect_after
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.widgets.focus import keep_focus
from dreadtable.ui.widgets.screen_reader import SpokenToast
from dreadtable.views.sound import Ambience
from dreadtable.views.table import Action

if TYPE_CHECKING:
    from dreadtable.controller.evil import EvilController
    from dreadtable.controller.pilgrim import PilgrimController
    from dreadtable.ui.game.narration import Narration

C = TypeVar("C", "EvilController", "PilgrimController")
# The table is painted, pictures and all, before sound is loaded.
_BEFORE_SOUND_MS = 400


class GameScreen(QWidget, Generic[C]):
    # The player asks for another game of the same kind.
    again = Signal()
    # True for the Game Master's version, with the secrets.
    chronicle_wanted = Signal(bool)

    def __init__(self, controller: C) -> None:
        super().__init__()
        collect_after(self)
        self.controller: C = controller
        self.toast = SpokenToast(self)
        self._announcer = Announcer(controller, self, self._backstage)
        controller.subscribe(self._announcer.changed)
        keep_focus()

    @property
    def teaches(self) -> bool:
        """Whether the game has teaching notes of its own, which hints would only repeat."""
        return False

    @property
    def ambience(self) -> Ambience | Literal[""]:
        """What the place that is showing sounds like."""
        return ""

    @cached_property
    def narration(self) -> "Narration | None":
        """What reads this table aloud, if it has a story to read."""
        if narration := self._narrate():
            self._announcer.narration = narration
            self.controller.subscribe(narration.follow)
        return narration

    def _narrate(self) -> "Narration | None":
        return None

    def _backstage(self) -> QWidget | None:
        """The Game Master's window, if the game has one and its curtain is up."""
        return None

    def showEvent(self, event: QShowEvent) -> None:
        self._announcer.greet()
        QTimer.singleShot(_BEFORE_SOUND_MS, self, audio().want)

    def play(self, action: Action) -> None:
        self.toast.hide()
        try:
            self.controller.play(action)
        except Refused as refusal:
            self.toast.say(str(refusal))

    def travel(self, step: Callable[[], bool]) -> None:
        """Undo or redo."""
        self.toast.hide()
        try:
            step()
        except SaveError as error:
            self.toast.say(str(error))
