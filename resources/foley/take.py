"""A length of sound being made, and the noise, filters and echoes that go into it.

Times are in seconds and frequencies in hertz. Every operation wraps round the end of the take, so an
ambience is periodic by construction. An effect is made in a take with room to spare, and then trimmed.
"""

import zlib
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import fft

Wave = NDArray[np.float64]
FRAME = 960


def band(hertz: Wave, low: float | Wave, high: float | Wave, order: int = 2) -> Wave:
    """The gain of a band-pass filter, falling 6 dB an octave for each order."""
    return np.asarray(((1 + (low / hertz) ** (2 * order)) * (1 + (hertz / high) ** (2 * order))) ** -0.5)


def resonance(hertz: Wave, centre: float | Wave, q: float) -> Wave:
    """The gain of one resonance, which is narrower the higher its Q."""
    return np.asarray((1 + (q * (hertz / centre - centre / hertz)) ** 2) ** -0.5)


def unit(wave: Wave) -> Wave:
    """Scaled to an RMS of 1, so that the gains of a mix can be compared."""
    return np.asarray(wave / np.sqrt(np.mean(wave**2)))


class Take:
    def __init__(self, name: str, seconds: float, rate: int) -> None:
        self.seconds, self.rate, self.length = seconds, rate, round(seconds * rate)
        # NumPy promises that this generator, unlike its newer one, never changes its numbers.
        self.random = np.random.RandomState(zlib.crc32(name.encode()))
        self.time = self.clock(seconds)
        self.hertz = self._bins(self.length)

    def _bins(self, length: int) -> Wave:
        return np.maximum(fft.rfftfreq(length, 1 / self.rate), 1e-3, dtype=np.float64)

    def clock(self, seconds: float) -> Wave:
        return np.arange(round(seconds * self.rate), dtype=np.float64) / self.rate

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def about(self, value: float, spread: float = 0.15) -> float:
        return value * self.between(1 - spread, 1 + spread)

    def noise(self, gain: Wave) -> Wave:
        """Steady noise, with this gain at each of `hertz`."""
        return unit(self.filtered(self.random.standard_normal(self.length), gain))

    def filtered(self, wave: Wave, gain: Wave) -> Wave:
        return np.asarray(fft.irfft(fft.rfft(wave) * gain, self.length))

    def changing_noise(self, gain: Callable[..., Wave], *controls: Wave) -> Wave:
        """Noise whose spectrum is gain(hertz, *controls) at each moment."""
        hop = FRAME // 2
        gains = gain(self._bins(FRAME), *(control[::hop, None] for control in controls))
        spectra = fft.rfft(self.random.standard_normal((len(gains), FRAME))) * gains
        # Overlapped sine windows keep the power of unrelated frames level.
        frames = fft.irfft(spectra) * np.sin(np.pi * (np.arange(FRAME) + 0.5) / FRAME)
        return unit((frames[:, hop:] + np.roll(frames[:, :hop], -1, axis=0)).ravel())

    def wander(self, slowest: float, fastest: float) -> Wave:
        """A smooth random curve, with an RMS of 1, that moves at these rates."""
        points = fft.next_fast_len(round(self.seconds * max(fastest * 12, 50)))
        hertz = np.maximum(fft.rfftfreq(points, self.seconds / points), 1e-6, dtype=np.float64)
        phases = np.exp(2j * np.pi * self.random.random_sample(len(hertz)))
        curve = unit(fft.irfft(phases * band(hertz, slowest, fastest, 3), points))
        return np.interp(self.time, np.linspace(0, self.seconds, points + 1), np.append(curve, curve[0]))

    def flutter(self, slowest: float, fastest: float, depth: float) -> Wave:
        """A gain that wanders about 1. It has soft limits, so that no one moment stands out."""
        return np.exp(2 * depth * np.tanh(self.wander(slowest, fastest) / 2))

    def swell(self, start: float, rise: float, fall: float) -> Wave:
        """A gain that rises smoothly from 0 to 1, and dies away with the time constant `fall`."""
        since = self.clock(rise + 7 * fall)
        late = np.maximum(since - rise, 0) / fall
        shape = np.sin(np.pi / 2 * np.minimum(since / rise, 1)) ** 2 * np.exp(0.3 - np.hypot(late, 0.3))
        return self.scatter([shape], [start], [1])

    def moments(self, each_second: float, likelihood: Wave | None = None) -> Wave:
        """Random times, more of them where `likelihood` is high."""
        draws = self.random.random_sample(round(each_second * self.seconds))
        if likelihood is None:
            return draws * self.seconds
        total = np.cumsum(likelihood)
        return np.asarray(np.searchsorted(total, np.sort(draws) * total[-1]) / self.rate)

    def spaced(self, count: int, looseness: float) -> Wave:
        """Times round the take that keep apart, each early or late by up to this part of a gap."""
        places = np.arange(count) + self.between(0, 1) + self.random.uniform(-looseness, looseness, count)
        return places * self.seconds / count

    def sizes(self, count: int, ratio: float) -> Wave:
        """Gains from 1/ratio to 1: as in nature, many small and few large."""
        return np.asarray(1 / (1 + (ratio - 1) * self.random.random_sample(count) ** 0.8))

    def scatter(
        self, sounds: Sequence[Wave], times: Sequence[float] | Wave, gains: Sequence[float] | Wave
    ) -> Wave:
        """One of the sounds at each time. They are dealt like cards, so all are used before any repeats."""
        laps = 2 + max(map(len, sounds)) // self.length
        track = np.zeros(laps * self.length)
        starts = np.round(np.asarray(times) * self.rate).astype(int) % self.length
        picks = self.random.permutation(len(starts)) % len(sounds)
        for start, pick, gain in zip(starts.tolist(), picks.tolist(), gains, strict=True):
            track[start : start + len(sounds[pick])] += gain * sounds[pick]
        return np.asarray(track.reshape(laps, -1).sum(axis=0))

    def at(self, time: float, sound: Wave) -> Wave:
        return self.scatter([sound], [time], [1])

    def shower(self, sounds: Sequence[Wave], times: Wave, ratio: float) -> Wave:
        """Many small events of mixed sizes, with an RMS of 1."""
        return unit(self.scatter(sounds, times, self.sizes(len(times), ratio)))

    def echoing(self, wave: Wave, seconds: float, wet: float, brightest: float = 3000) -> Wave:
        """In a space where an echo takes this long to fall by 60 dB, and high notes less."""
        response = np.zeros(self.length)
        since = self.time[: round(1.2 * seconds * self.rate)]
        for low, high, lasts in ((60, brightest / 3, 1), (brightest / 3, brightest, 0.7)):
            noise = fft.irfft(
                fft.rfft(self.random.standard_normal(len(since))) * band(self._bins(len(since)), low, high),
                len(since),
            )
            response[: len(since)] += noise * 1000 ** (-since / seconds / lasts) * -np.expm1(-since / 0.015)
        response *= wet / np.sqrt(np.sum(response**2))
        return np.asarray(wave + fft.irfft(fft.rfft(wave) * fft.rfft(response), self.length))
