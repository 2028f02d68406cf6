"""The speakers, through QtMultimedia. Importing this fails on a machine that lacks its libraries."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioOutput, QMediaDevices, QMediaPlayer, QSoundEffect

from dreadtable.folders import resource
from dreadtable.ui.sound.pulseaudio_workaround import watch_server
from dreadtable.views.sound import Effect


class FilePlayer(QObject):
    """One file, decoded as it plays."""

    ended = Signal()
    failed = Signal(str)

    def __init__(self, output: "Output", path: Path, loop: bool) -> None:
        super().__init__(output)
        self._player, self._sink = QMediaPlayer(self), QAudioOutput(output.device, self)
        self._sink.setVolume(0)
        self._player.setAudioOutput(self._sink)
        self._player.setLoops(QMediaPlayer.Loops.Infinite if loop else QMediaPlayer.Loops.Once)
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

    def set_device(self, device: QAudioDevice) -> None:
        self._sink.setDevice(device)

    def close(self) -> None:
        self._player.stop()
        self.deleteLater()

    def _fail(self, error: QMediaPlayer.Error, cause: str) -> None:
        self.failed.emit(cause)

    def _follow(self, status: QMediaPlayer.MediaStatus) -> None:
        if status == QMediaPlayer.MediaStatus.EndOfMedia:
            self.ended.emit()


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
        self._effects: dict[Effect, Iterator[QSoundEffect]] = {}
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
        for old in self.findChildren(QSoundEffect):
            old.stop()
            old.deleteLater()
        self._effects = {} if device.isNull() else {name: self._load(name) for name in get_args(Effect)}
        for player in self.findChildren(FilePlayer):
            player.set_device(device)

    def _load(self, name: Effect) -> Iterator[QSoundEffect]:
        """Its variations take turns, so none is cut short by the next."""
        variations = []
        for file in sorted(resource("sounds/effects").glob(f"{name}-*.wav")):
            variations.append(effect := QSoundEffect(self.device, self))
            effect.setVolume(self._volume)
            effect.setSource(QUrl.fromLocalFile(file))
        return cycle(variations)

    def set_effects_volume(self, volume: float) -> None:
        if volume != self._volume:
            self._volume = volume
            for effect in self.findChildren(QSoundEffect):
                effect.setVolume(volume)

    def play(self, name: Effect) -> None:
        # One that is still loading would play late.
        if (effect := next(self._effects.get(name, iter(())), None)) and effect.isLoaded():
            effect.play()

    def player(self, path: Path, loop: bool) -> FilePlayer:
        return FilePlayer(self, path, loop)
