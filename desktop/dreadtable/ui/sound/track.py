"""A sound that lasts: it fades in, follows its volume, and fades out."""

from __future__ import annotations

from math import pi, sin, sqrt
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

if TYPE_CHECKING:
    from dreadtable.ui.sound.output import FilePlayer

CROSSFADE_MS = 2000
# A change of volume from full to none. Any quicker, and its steps would click.
_GLIDE_MS = 600
_STEP_MS = 15
# Anything longer is music, and no effect.
LONGEST_EFFECT_MS = 20_000


def _towards(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)


class Track(QObject):
    """Deletes itself after `finished`, which follows its end, its fading out, or `failed`."""

    finished = Signal()
    failed = Signal(str)
    # `background` may have changed.
    changed = Signal()

    def __init__(self, parent: QObject, player: FilePlayer, level: float, *, loop: bool, gain: float) -> None:
        super().__init__(parent)
        self._gain = gain
        self._loop, self._long, self.stopping = loop, False, False
        self._player, self._running = player, False
        self._level = self._wanted = level
        # How far it has faded in. A sound that plays once keeps its attack.
        self._share, self._fade_ms = 0.0 if loop else 1.0, CROSSFADE_MS
        self._since = QElapsedTimer()
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(self._step)
        player.ended.connect(self.close)
        player.failed.connect(self._fail)
        player.timed.connect(self._time)
        self._wake()

    @property
    def background(self) -> bool:
        """A loop or music, which people talk over."""
        return self._loop or self._long

    def set_loop(self, loop: bool) -> None:
        self._loop = loop
        self._player.set_loop(loop)
        self.changed.emit()
        self._wake()

    def _time(self, length_ms: int) -> None:
        if length_ms > LONGEST_EFFECT_MS and not self._long:
            self._long = True
            self.changed.emit()
            # Gliding down would make its first notes loud.
            self._level = min(self._level, self._wanted)
            self._set_volume()
            self._wake()

    def set_level(self, level: float) -> None:
        if level != self._wanted:
            self._wanted = level
            self._wake()

    def cut(self) -> None:
        """Silent at once, until it is given a level again."""
        self._level = 0
        self._player.set_volume(0)
        self.set_level(0)

    def stop(self, fade_ms: int = 0) -> None:
        self.stopping, self._fade_ms = True, fade_ms or CROSSFADE_MS
        self._wake()

    def close(self) -> None:
        """At once, with no fade."""
        self.stopping = True
        self._timer.stop()
        self._player.close()
        self.finished.emit()
        self.blockSignals(True)
        self.deleteLater()

    def _fail(self, cause: str) -> None:
        self.failed.emit(cause)
        self.close()

    def _wake(self) -> None:
        if not (self._timer.isActive() or self.signalsBlocked()):
            self._since.start()
            self._timer.start()

    def _set_volume(self) -> None:
        # Two unrelated sounds that cross on this curve stay as loud as either.
        self._player.set_volume(self._gain * self._level * sin(self._share * pi / 2))

    def _step(self) -> None:
        # After a stall it carries on from where it was, since a jump would click.
        passed, goal = min(3 * _STEP_MS, self._since.restart()), float(not self.stopping)
        self._share = _towards(self._share, goal, passed / self._fade_ms)
        # By its root, so that the steps shrink as it grows quiet.
        root, wanted = sqrt(self._level), sqrt(self._wanted)
        root = _towards(root, wanted, passed / _GLIDE_MS)
        self._level = self._wanted if root == wanted else root**2
        self._set_volume()
        if self.stopping and not (self._share and self._level):
            self.close()
            return
        if (self._share, self._level) == (goal, self._wanted):
            self._timer.stop()
        # Music that nobody can hear keeps its place, and need not be decoded.
        if (running := bool(self._level) or not self.background) != self._running:
            self._running = running
            (self._player.play if running else self._player.pause)()
