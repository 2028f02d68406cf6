"""The voice that reads aloud. It says one thing at a time, with the ambience ducked beneath it."""

from __future__ import annotations

import os
import sys
from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QTimer, Signal

from dreadtable.ui.sound.audio import audio
from dreadtable.ui.sound.speakable import utterances

if TYPE_CHECKING:
    from dreadtable.ui.sound.speech_engine import SpeechEngine

# An engine has hung if it takes longer than these to open, to begin, and for each letter.
_OPENING_MS, _PATIENCE_MS, _LETTER_MS = 60_000, 20_000, 150
# So that the ambience does not swell between two passages.
_DUCKED_AFTER_MS = 600
_WHAT_TO_INSTALL = {
    "linux": "Install speech-dispatcher and a voice for it, such as espeak-ng, and start Dreadtable again.",
    "win32": "Add a voice in Windows Settings, under Time & language, Speech.",
    "darwin": "Add a voice in System Settings, under Accessibility, Spoken Content.",
}


def _no_voice() -> str:
    return f"No voice was found on this computer. {_WHAT_TO_INSTALL.get(sys.platform, '')}".strip()


class Voice(QObject):
    # All that was asked for has been said.
    finished = Signal()
    # With the cause. The next `say` opens the engine afresh.
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._engine: SpeechEngine | None = None
        # An engine does not say which utterance has ended, so each is seen to begin and end before the next.
        self._state: Literal["opening", "idle", "beginning", "speaking"] = "idle"
        self._unwanted = False
        self._waiting: list[str] = []
        self._hung = QTimer(self, singleShot=True)
        self._hung.timeout.connect(lambda: self._fail("The system’s voice has stopped answering."))
        self._unduck = QTimer(self, singleShot=True, interval=_DUCKED_AFTER_MS)
        self._unduck.timeout.connect(lambda: audio().duck(False))

    @property
    def busy(self) -> bool:
        return self._state != "idle"

    def say(self, *parts: str) -> None:
        """In place of whatever is being said. With nothing to say, it only opens the engine."""
        self.hush()
        self._waiting = utterances(*parts)
        if self._engine is None:
            self._open()
        elif not self.busy:
            self._go_on()

    def hush(self) -> None:
        self._waiting = []
        if self._engine and self._state == "speaking" and not self._unwanted:
            self._engine.stop()
        self._unwanted = self._state in ("beginning", "speaking")

    def close(self, *, wait: bool = True) -> None:
        engine, self._engine = self._engine, None
        if engine:
            if self._state in ("beginning", "speaking"):
                engine.stop()
            engine.close(wait=wait)
        self._state, self._waiting, self._unwanted = "idle", [], False
        self._hung.stop()
        audio().duck(False)

    def _open(self) -> None:
        try:
            if os.environ.get("DREADTABLE_NO_SOUND"):
                raise ImportError("DREADTABLE_NO_SOUND is set")
            from dreadtable.ui.sound.speech_engine import SpeechEngine
        except ImportError as error:
            QTimer.singleShot(0, self, partial(self._fail, f"Speech could not be loaded: {error}."))
            return
        self._engine, self._state = SpeechEngine(self), "opening"
        self._engine.opened.connect(lambda found: self._go_on() if found else self._fail(_no_voice()))
        self._engine.began.connect(self._note_beginning)
        self._engine.ended.connect(self._note_end)
        self._engine.failed.connect(lambda cause: self._fail(f"The system’s voice has failed: {cause}"))
        self._hung.start(_OPENING_MS)

    def _note_beginning(self) -> None:
        if self._engine and self._state == "beginning":
            self._state = "speaking"
            if self._unwanted:
                self._engine.stop()

    def _note_end(self) -> None:
        if self._state == "speaking":
            self._go_on()

    def _go_on(self) -> None:
        cut_short, self._unwanted = self._unwanted, False
        if self._engine and self._waiting:
            self._state, text = "beginning", self._waiting.pop(0)
            self._hung.start(_PATIENCE_MS + _LETTER_MS * len(text))
            self._unduck.stop()
            audio().duck(True)
            self._engine.say(text, audio().volume("voice"))
            return
        self._state = "idle"
        self._hung.stop()
        self._unduck.start()
        if not cut_short:
            self.finished.emit()

    def _fail(self, cause: str) -> None:
        self.close(wait=False)
        self.failed.emit(cause)
