"""The table's sounds, each held until its picture is on the screen."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer

from dreadtable.ui.sound.audio import audio
from dreadtable.views.sound import Effect

# Of those that fall due together, as when a deal is skipped, only the first of each list is played.
_HANDLING: tuple[Effect, ...] = ("undo", "shuffle", "turn", "deal", "drop", "lift")
_ACCENTS: tuple[Effect, ...] = ("doom", "twist", "mark", "clock", "skull", "stop", "quill")


@dataclass(frozen=True)
class Cue:
    effect: Effect
    due: Callable[[], bool] = lambda: True
    # False once its picture will never be seen.
    wanted: Callable[[], bool] = lambda: True


class TableSounds(QObject):
    """Only the players' table is `audible`: the Game Master's copy would echo it, and betray their hand."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.audible: Callable[[], bool] = lambda: False
        self._cues: list[Cue] = []
        # Never at once, so that an undo can drop the sounds of its own animation.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._play_due)

    def add(self, *cues: Cue) -> None:
        self._cues += cues
        self.look()

    def has(self, effect: Effect) -> bool:
        return any(cue.effect == effect for cue in self._cues)

    def forget(self) -> None:
        self._cues = []

    def look(self) -> None:
        """After each frame."""
        if self._cues:
            self._soon.start()

    def _play_due(self) -> None:
        cues = [cue for cue in self._cues if cue.wanted()]
        due = {cue.effect for cue in cues if cue.due()}
        self._cues = [cue for cue in cues if not cue.due()]
        for ranked in (_HANDLING, _ACCENTS):
            if (effect := next((one for one in ranked if one in due), None)) and self.audible():
                audio().effect(effect)
