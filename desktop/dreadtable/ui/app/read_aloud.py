"""Turning Read Aloud on and off, and lending the voice to the game that is open."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable.ui.sound.audio import audio
from dreadtable.ui.widgets.dialogs import notify

if TYPE_CHECKING:
    from dreadtable.ui.game.narration import Narration
    from dreadtable.ui.sound.voice import Voice

_ON = "Read aloud is on."
_SLIDER_AT_REST_MS = 300


class ReadAloud(QObject):
    """`narration_of_game` gives the open game's, if it has one and is showing."""

    def __init__(self, window: QWidget, narration_of_game: Callable[[], Narration | None]) -> None:
        super().__init__(window)
        self._window, self._narration_of_game = window, narration_of_game
        self._on = audio().settings.read_aloud
        self._volume = audio().settings.voice_volume
        self._narration: Narration | None = None
        self._sample = QTimer(self, singleShot=True, interval=_SLIDER_AT_REST_MS)
        self._sample.timeout.connect(self._say_a_sample)
        audio().changed.connect(self._follow_settings)
        audio().faded.connect(self._fall_silent)

    @cached_property
    def voice(self) -> Voice:
        from dreadtable.ui.sound.voice import Voice

        voice = Voice(self)
        voice.failed.connect(self._give_up)
        return voice

    def follow_game(self) -> bool:
        """Says whether a game has begun to be read."""
        narration = self._narration_of_game() if self._on else None
        if narration is None or narration is self._narration:
            return False
        self.leave_game()
        self._narration = narration
        self.voice.say()
        return narration.begin(self.voice)

    def leave_game(self, *, heard: bool = True) -> None:
        narration, self._narration = self._narration, None
        if narration:
            narration.end(heard=heard)

    def close(self) -> None:
        if "voice" in vars(self):
            self.voice.close()

    def _follow_settings(self) -> None:
        was, self._on = self._on, audio().settings.read_aloud
        if self._volume != audio().settings.voice_volume:
            self._volume = audio().settings.voice_volume
            self._sample.start()
        if self._on and not was:
            if not self.follow_game():
                self.voice.say(_ON * bool(audio().volume("voice")))
        elif was and not self._on:
            self.leave_game()
            self._fall_silent()
        elif self._on and not audio().volume("voice"):
            self._fall_silent()

    def _say_a_sample(self) -> None:
        if self._on and audio().volume("voice") and not self.voice.busy:
            self.voice.say("This is the voice.")

    def _fall_silent(self) -> None:
        if self._narration:
            self._narration.skip()
        if "voice" in vars(self):
            self.voice.hush()

    def _give_up(self, cause: str) -> None:
        if self._on:
            self.leave_game(heard=False)
            audio().choose("read_aloud", False)
            over = QApplication.activeModalWidget() or QApplication.activeWindow() or self._window
            notify(over, "Read Aloud has been turned off", cause)
