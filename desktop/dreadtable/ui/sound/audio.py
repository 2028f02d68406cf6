"""What is playing, and how loudly. With no device or no library, all of it is silently skipped."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QCoreApplication, QObject, Signal

from dreadtable.folders import resource
from dreadtable.storage.settings import Settings
from dreadtable.ui.sound.track import Track

if TYPE_CHECKING:
    from dreadtable.ui.sound.output import Output
    from dreadtable.views.sound import Ambience, Effect

Kind = Literal["effects", "ambience", "voice"]
_DUCKED = 0.3
_FADE_EVERYTHING_MS = 3000


def open_output(parent: QObject) -> Output:
    """Raises ImportError."""
    if os.environ.get("DREADTABLE_NO_SOUND"):
        raise ImportError("DREADTABLE_NO_SOUND is set")
    from dreadtable.ui.sound.output import Output

    return Output(parent)


class Audio(QObject):
    # A volume, the device, or what can be heard has changed.
    changed = Signal()
    # The user has changed a setting, which is now to be saved.
    chosen = Signal()
    faded = Signal()

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.settings = Settings()
        self._output: Output | None = None
        self._wanted = self._hushed = self._ducked = False
        self._not_loaded = ""
        self._devices: list[str] = []
        # The chosen device, if it has been connected since the start.
        self._found = ""
        self._tracks: list[Track] = []
        self.place: Ambience | Literal[""] = ""
        # The Game Master's choice, which is heard instead until the place changes.
        self.override: Ambience | Literal[""] = ""
        self._ambience: Track | None = None
        # The place's ambience was faded out, and stays out until the place changes.
        self.place_faded = False

    def follow(self, settings: Settings) -> None:
        self.settings = settings
        self._apply()

    def choose(self, setting: str, value: int | str) -> None:
        setattr(self.settings, setting, value)
        self._apply()
        self.chosen.emit()

    def want(self) -> None:
        """Load the libraries, which takes a tenth of a second, as soon as anything could be heard."""
        self._wanted = True
        self._apply()

    def load(self) -> None:
        if self._output or self._not_loaded:
            return
        try:
            self._output = open_output(self)
        except ImportError as error:
            self._not_loaded = f"There is no sound: {error}."
        else:
            self._output.changed.connect(self._apply)
        self._apply()

    @property
    def devices(self) -> list[str]:
        self.load()
        return self._devices

    @property
    def trouble(self) -> str:
        """Why nothing can be heard, if the cause is not the user's own choice."""
        if self._output and self._output.server_stopped():
            return (
                "There is no sound: the system’s sound server stopped. Start Dreadtable again to get it back."
            )
        if self._output and self._found and self._found not in self._devices:
            return f"There is no sound: {self._found} has been unplugged."
        if self._output and not self._devices:
            return "There is no sound: no speakers or headphones were found."
        return self._not_loaded

    def level(self, kind: Kind) -> float:
        """From 0 to 1."""
        ducked = self._ducked and kind == "ambience"
        return 0 if self._hushed else self.volume(kind) * (_DUCKED if ducked else 1)

    def volume(self, kind: Kind) -> float:
        """As the user has set it, whether or not a game is showing."""
        percent: int = getattr(self.settings, f"{kind}_volume")
        # The square makes a slider's steps sound even.
        return 0 if self.settings.muted else (percent / 100) ** 2

    def hush(self, hushed: bool) -> None:
        """While no game is showing."""
        if hushed != self._hushed:
            self._hushed = hushed
            self._apply()

    def duck(self, ducked: bool) -> None:
        """While the voice is speaking."""
        if ducked != self._ducked:
            self._ducked = ducked
            self._apply()

    def effect(self, name: Effect) -> None:
        if self._output and self.level("effects") and not self.trouble:
            self._output.play(name)

    def sample(self) -> None:
        """To judge a volume or a device by, which may be chosen while no game is showing."""
        if self._output and not (self.settings.muted or self.trouble):
            self._output.play("turn")

    def ambience(self, place: Ambience | Literal[""]) -> None:
        if place != self.place:
            self._change_ambience(place, "")

    def override_ambience(self, ambience: Ambience) -> None:
        self._change_ambience(self.place, ambience)

    def restore_ambience(self) -> None:
        self._change_ambience(self.place, "")

    @property
    def heard(self) -> Ambience | Literal[""]:
        return "" if self.place_faded else self.override or self.place

    def _change_ambience(self, place: Ambience | Literal[""], override: Ambience | Literal[""]) -> None:
        if (override or place) != self.heard:
            self._stop_ambience()
        self.place, self.override, self.place_faded = place, override, False
        self._apply()

    def track(self, path: Path, *, loop: bool, gain: float = 1) -> Track | None:
        """Loops and music have the ambience's volume, and the rest the effects'. If None, see `trouble`."""
        self.load()
        if not self._output or self.trouble:
            return None
        track = Track(self, self._output.player(path, loop), self._level_of(loop), loop=loop, gain=gain)
        self._tracks.append(track)
        track.changed.connect(self._apply)
        track.finished.connect(lambda: self._tracks.remove(track))
        return track

    def fade_everything(self) -> None:
        self.place_faded, self.override, self._ambience = True, "", None
        for track in self._tracks:
            track.stop(_FADE_EVERYTHING_MS)
        self.faded.emit()
        self.changed.emit()

    def leave_game(self) -> None:
        """The next game begins with nothing chosen, and nothing faded out."""
        self.fade_everything()
        self._change_ambience("", "")

    def close(self) -> None:
        for track in list(self._tracks):
            track.close()
        self.place, self.override, self._ambience = "", "", None

    def _level_of(self, background: bool) -> float:
        return 0 if self.trouble else self.level("ambience" if background else "effects")

    def _stop_ambience(self) -> None:
        if self._ambience in self._tracks:
            self._ambience.stop()
        self._ambience = None

    def _apply(self) -> None:
        if self._wanted and (self.level("effects") or self.level("ambience")):
            self.load()
        if output := self._output:
            device, self._devices = self.settings.sound_device, output.names()
            # One that was never there, like the television on another day, gives way to the system's.
            self._found = device if device in (self._found, *self._devices) else ""
            if self.trouble:
                # The system moves what was playing to its other speakers.
                for track in self._tracks:
                    track.cut()
            output.use(device)
            output.set_effects_volume(self.volume("effects"))
            for track in self._tracks:
                track.set_level(self._level_of(track.background))
            self._start_ambience()
        self.changed.emit()

    def _start_ambience(self) -> None:
        silent = self.heard in ("", "silence") or not self._level_of(background=True)
        if not (silent or self._ambience in self._tracks):
            self._ambience = self.track(resource(f"sounds/ambience/{self.heard}.flac"), loop=True)


@cache
def audio() -> Audio:
    return Audio()
