"""What the soundboard is playing. It outlasts the curtain, behind which the pads are deleted."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dreadtable.core.sound_formats import BadSound
from dreadtable.folders import sound_file
from dreadtable.storage.sounds import MISSING, playable
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.sound.track import Track
from dreadtable.views.plot import GmView, OwnSound
from dreadtable.views.sound import ACCENT_TITLES, ambience_named

# Each has a decoder of its own. The oldest gives way.
MOST_AT_ONCE = 6
_QUICKLY_MS = 400
# Music is published far louder than our sounds are made.
_GAIN = 0.35
_NO_OUTPUT = "could not be played."
_UNDECODED = "is damaged, or is encoded in a way that is not supported. Save it again as an MP3 or Ogg."


class Playback(QObject):
    """Sounds go by the names that cues use: one of ours, or the id of one of the Game Master's own."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__(audio())
        self._tracks: dict[str, tuple[OwnSound, Track]] = {}
        # Why each that was tried could not be played. It ends a sentence that begins with the name.
        self.faults: dict[str, str] = {}
        audio().changed.connect(self._follow_audio)

    @property
    def own(self) -> list[str]:
        """Those that are playing, and not fading out."""
        return [name for name, (_, track) in self._tracks.items() if not track.stopping]

    @property
    def loops(self) -> list[str]:
        return [name for name in self.own if self._tracks[name][0].loops]

    @property
    def music(self) -> list[str]:
        """The loops, and the long ones that play once."""
        return [name for name in self.own if self._tracks[name][1].background]

    def is_playing(self, name: str) -> bool:
        return name in self.own or (name == audio().heard and name not in ("", "silence"))

    def press(self, name: str, plot: GmView) -> None:
        if self.is_playing(name):
            self.stop(name)
        else:
            self.start(name, plot)

    def start(self, name: str, plot: GmView) -> None:
        """Music that is playing carries on."""
        self.faults.pop(name, None)
        audio().load()
        if ambience := ambience_named(name):
            audio().override_ambience(ambience)
        elif accent := next((one for one in ACCENT_TITLES if one == name), None):
            audio().effect(accent)
        elif (sound := plot.own_sound(name)) and name not in self.music:
            self._start_own(sound)
        if audio().trouble and name not in (*self.faults, "silence"):
            self._fail(name, f"{_NO_OUTPUT} {audio().trouble}")
        self.changed.emit()

    def _start_own(self, sound: OwnSound) -> None:
        try:
            file = playable(sound.file.text)
        except BadSound as error:
            self._fail(sound.id, str(error))
            return
        for name in (sound.id, *self.own[: 1 - MOST_AT_ONCE]):
            self.stop(name)
        if track := audio().track(file, loop=sound.loops, gain=_GAIN):
            self._tracks[sound.id] = sound, track
            track.failed.connect(lambda _: self._fail(sound.id, _UNDECODED))
            track.finished.connect(partial(self._forget, sound.id, track))

    def stop(self, name: str) -> None:
        if name in self._tracks:
            _, track = self._tracks.pop(name)
            if track.background:
                track.stop()
            else:
                track.stop(_QUICKLY_MS)
            self.changed.emit()
        elif name == audio().heard:
            audio().override_ambience("silence")

    def keep_to(self, plot: GmView) -> None:
        """Stop any that has been removed. One whose Loop is ticked or unticked plays on."""
        for name, (was, track) in list(self._tracks.items()):
            now = plot.own_sound(name)
            if now is None or now.file != was.file:
                self.stop(name)
            elif now.loops != was.loops:
                self._tracks[name] = now, track
                track.set_loop(now.loops)

    def look_for_missing(self, plot: GmView) -> None:
        """So that it is known before it is wanted."""
        for sound in plot.sounds:
            if sound.file.text and not sound_file(sound.file.text):
                self.faults[sound.id] = MISSING
            elif self.faults.get(sound.id) == MISSING:
                del self.faults[sound.id]

    def _fail(self, name: str, fault: str) -> None:
        self.faults[name] = fault
        self.failed.emit(name)

    def _forget(self, name: str, track: Track) -> None:
        if name in self._tracks and self._tracks[name][1] is track:
            del self._tracks[name]
            self.changed.emit()

    def _follow_audio(self) -> None:
        if not audio().trouble:
            self.faults = {name: why for name, why in self.faults.items() if not why.startswith(_NO_OUTPUT)}
        self.changed.emit()


def playback() -> Playback:
    return audio().findChild(Playback) or Playback()


def fault_of(name: str, plot: GmView, *, veiled: bool) -> str:
    """A sentence, or nothing if it has not failed."""
    fault, title = playback().faults.get(name), plot.sound_title(name, veiled=veiled)
    return f"“{title}” {fault}" if fault and title else ""
