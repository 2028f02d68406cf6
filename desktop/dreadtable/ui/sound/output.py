"""The speakers, through QtMultimedia. Importing this fails on a machine that lacks its libraries."""

import wave
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QBuffer, QLoggingCategory, QObject, QTimer, QUrl, Signal
from PySide6.QtMultimedia import (
    QAudioDevice,
    QAudioFormat,
    QAudioOutput,
    QAudioSink,
    QMediaDevices,
    QMediaPlayer,
)

from dreadtable.folders import resource
from dreadtable.ui.sound.pulseaudio_workaround import watch_server
from dreadtable.views.sound import Effect

# After an effect's last sample, for wireless headphones to play what they still hold.
_TAIL_MS = 500


class FilePlayer(QObject):
    """One file, decoded as it plays."""

    ended = Signal()
    failed = Signal(str)
    # Its length in milliseconds, before any of it is heard.
    timed = Signal(int)

    def __init__(self, output: "Output", path: Path, loop: bool) -> None:
        super().__init__(output)
        self._player, self._sink = QMediaPlayer(self), QAudioOutput(output.device, self)
        # WORKAROUND (PySide6 6.12): the decoder's thread disconnects from the sink as it ends. The first
        # disconnection takes Python's lock, which this thread may hold while it waits. So it is made here.
        self._sink.mutedChanged.connect(self.ended)
        self._sink.mutedChanged.disconnect(self.ended)
        self._sink.setVolume(0)
        self._player.setAudioOutput(self._sink)
        self.set_loop(loop)
        self._player.durationChanged.connect(self._time)
        self._player.errorOccurred.connect(self._fail)
        self._player.mediaStatusChanged.connect(self._follow)
        self._output, self._path = output, path

    def play(self) -> None:
        if self._output.server_stopped():
            return
        if self._player.source().isEmpty():
            self._player.setSource(QUrl.fromLocalFile(self._path))
        self._player.play()

    def pause(self) -> None:
        self._player.pause()

    def set_volume(self, volume: float) -> None:
        self._sink.setVolume(volume)

    def set_loop(self, loop: bool) -> None:
        # The decoder reads seconds ahead, and may have finished already.
        self._looped_late = loop and not self._player.source().isEmpty()
        self._player.setLoops(QMediaPlayer.Loops.Infinite if loop else QMediaPlayer.Loops.Once)

    def set_device(self, device: QAudioDevice) -> None:
        self._sink.setDevice(device)

    def close(self) -> None:
        self._player.stop()
        self.deleteLater()

    def _time(self, length: int) -> None:
        self.timed.emit(min(length, 2**31 - 1))

    def _fail(self, error: QMediaPlayer.Error, cause: str) -> None:
        self.failed.emit(cause)

    def _follow(self, status: QMediaPlayer.MediaStatus) -> None:
        if status != QMediaPlayer.MediaStatus.EndOfMedia:
            return
        if self._looped_late:
            self._looped_late = False
            QTimer.singleShot(0, self, self.play)
        else:
            self.ended.emit()


@cache
def _variations(name: Effect) -> Iterator[Path]:
    """They take turns."""
    return cycle(sorted(resource("sounds/effects").glob(f"{name}-*.wav")))


class EffectPlayer(QAudioSink):
    """Plays a 16-bit WAV file once, and deletes itself.

    WORKAROUND (Qt 6.12): QSoundEffect can free a finished sound on the audio thread, when two overlap
    on a busy machine. The window then freezes or crashes.
    """

    def __init__(self, output: "Output", path: Path, volume: float) -> None:
        with wave.open(str(path)) as file:
            shape, samples = QAudioFormat(), file.readframes(file.getnframes())
            shape.setSampleFormat(QAudioFormat.SampleFormat.Int16)
            shape.setChannelCount(file.getnchannels())
            shape.setSampleRate(file.getframerate())
        super().__init__(output.device, shape, output)
        source = QBuffer(self)
        source.setData(samples)
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        # It takes the whole sound at once, so a stall in the window leaves no gap.
        self.setBufferSize(len(samples))
        self.setVolume(volume)
        self.start(source)
        QTimer.singleShot(shape.durationForBytes(len(samples)) // 1000 + _TAIL_MS, self, self.close)

    def close(self) -> None:
        self.reset()
        self.deleteLater()


class Output(QObject):
    # A device has come or gone.
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Qt would list its codecs, and every file that it opens.
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self.changed)
        self.server_stopped = watch_server()
        self.device = QAudioDevice()
        self._volume = 0.0

    def names(self) -> list[str]:
        return [] if self.server_stopped() else [one.description() for one in self._devices.audioOutputs()]

    def use(self, name: str) -> None:
        """Any name that is not a device's means the system's choice."""
        named = (one for one in self._devices.audioOutputs() if one.description() == name)
        device = next(named, self._devices.defaultAudioOutput())
        if device == self.device or self.server_stopped():
            return
        self.device = device
        for effect in self.findChildren(EffectPlayer):
            effect.close()
        for player in self.findChildren(FilePlayer):
            player.set_device(device)

    def set_effects_volume(self, volume: float) -> None:
        if volume != self._volume:
            self._volume = volume
            for effect in self.findChildren(EffectPlayer):
                effect.setVolume(volume)

    def play(self, name: Effect) -> None:
        if not (self.device.isNull() or self.server_stopped()):
            EffectPlayer(self, next(_variations(name)), self._volume)

    def player(self, path: Path, loop: bool) -> FilePlayer:
        return FilePlayer(self, path, loop)
