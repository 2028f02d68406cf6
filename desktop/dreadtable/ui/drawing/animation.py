"""The length of each animation, in milliseconds at normal speed, and the clock that drives them."""

from dataclasses import dataclass
from math import isfinite, pow
from typing import Protocol
from weakref import WeakSet

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal
from shiboken6 import isValid

HOVER_MS = 280
LIFT_MS = 110
GLIDE_MS = 280
FADE_MS = 160
DEAL_MS = 340
TURN_MS = 340
# The delay between one dealt card and the next, and the limit on all such delays in a deal.
STAGGER_MS = 150
LONGEST_STAGGER_MS = 900
# The same for cards that fade in, so that they are not all painted in one frame.
RIPPLE_MS = 32
LONGEST_RIPPLE_MS = 320
SHUFFLE_MS = 560
MOMENT_MS = 2200
FRAME_MS = 16
SLOWEST, FASTEST = 0.25, 4.0
# After a slow frame, cards carry on from where they were instead of jumping ahead.
_LONGEST_FRAME_MS = 80


@dataclass
class _Pace:
    speed: float = 1
    reduced: bool = False


_pace = _Pace()
_clocks: "WeakSet[Clock]" = WeakSet()


def set_pace(speed: float, reduced: bool) -> None:
    """A `speed` of 2 is twice as fast. With `reduced`, nothing travels, turns or shakes."""
    _pace.speed = min(FASTEST, max(SLOWEST, speed)) if isfinite(speed) else 1
    _pace.reduced = reduced


def is_reduced() -> bool:
    return _pace.reduced


def paced(milliseconds: float) -> int:
    """How long a movement takes at the chosen pace: no time at all, if motion is reduced."""
    return 0 if _pace.reduced else round(milliseconds / _pace.speed)


def lingering(milliseconds: float) -> int:
    """How long a message stays on screen. Even at the fastest pace there is time to read it."""
    return round(milliseconds / min(1.5, max(0.75, _pace.speed)))


def settling(share: float) -> float:
    """An easing curve that starts fast and stops slowly."""
    return eased(1 - pow(1 - share, 1.7))


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def between(share: float, start: float, end: float) -> float:
    """How far `share` has come from `start` to `end`, from 0 to 1."""
    return min(1, max(0, (share - start) / (end - start)))


class Span:
    """A stretch of time that may begin after a wait. One of no length is over at once."""

    __slots__ = ("_elapsed", "_length", "left", "share", "wait")

    def __init__(self, length: float = 0, wait: float = 0) -> None:
        self._length, self._elapsed = length, -wait
        self.wait, self.left, self.share = wait, length + wait, 0.0 if length or wait else 1.0

    def advance(self, milliseconds: float) -> float:
        """Returns the milliseconds that remain."""
        if milliseconds and self.left:
            elapsed = self._elapsed = min(self._length, self._elapsed + milliseconds)
            self.wait, self.left = max(0, -elapsed), self._length - elapsed
            self.share = 0 if self.wait else elapsed / self._length if self._length else 1
        return self.left


class Mover(Protocol):
    def tick(self, milliseconds: float) -> bool:
        """Advance the animation. Returns False once it has finished."""


class Clock(QObject):
    """One timer for a whole table, so that a frame is painted once. It runs only while something moves."""

    ticked = Signal()
    # Every animation has run to its end, without being skipped.
    rested = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._movers: dict[int, Mover] = {}
        self._frames = 0
        self._since = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        _clocks.add(self)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def has_the_turn(self) -> bool:
        """When two tables are animating, they do their slow painting in alternate frames."""
        running = sorted((one for one in _clocks if isValid(one) and one.running), key=id)
        return self in running and self._frames % len(running) == running.index(self)

    def move(self, mover: Mover) -> None:
        self._movers[id(mover)] = mover
        if not self.running:
            self._frames = 0
            self._since.start()
            self._timer.start()

    def advance(self, milliseconds: float) -> None:
        for key, mover in list(self._movers.items()):
            if not mover.tick(milliseconds):
                del self._movers[key]
        self.ticked.emit()
        self._frames += bool(milliseconds)
        if not self._movers:
            self._timer.stop()
            if milliseconds:
                self.rested.emit()

    def _tick(self) -> None:
        self.advance(min(_LONGEST_FRAME_MS, self._since.restart()))
