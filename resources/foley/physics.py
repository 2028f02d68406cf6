"""Single small events: things struck, bubbles, snaps and creaks."""

from collections.abc import Iterable

import numpy as np
from scipy import signal

from foley.take import Take, Wave, unit

Mode = tuple[float, float, float]  # Frequency, gain, and the seconds in which it falls to 1/e.


def ring(take: Take, modes: Iterable[Mode], contact: float = 0.0003) -> Wave:
    """A body struck once. A softer striker stays longer in contact, and so wakes fewer high modes."""
    modes = [mode for mode in modes if mode[0] < 0.45 * take.rate]
    time = take.clock(min(8 * max(decay for _, _, decay in modes), take.seconds - contact))
    wave = np.zeros(len(time))
    for hertz, gain, decay in modes:
        # Which way a mode first moves depends on where the body is struck.
        wave += take.random.choice((-gain, gain)) * np.sin(2 * np.pi * hertz * time) * np.exp(-time / decay)
    force = np.hanning(round(contact * take.rate) + 2)
    return np.asarray(signal.convolve(wave, force / force.sum()))


def wood(take: Take, lowest: float, q: float, contact: float) -> Wave:
    """A plank. Its modes are uneven, and each rings for about `q` / π cycles."""
    ratios = (1, 1.58, 2.2, 2.76, 3.6, 4.5, 5.4, 6.8, 8.9, 11.2, 13.3, 16.5)
    pitches = [take.about(lowest * ratio, 0.06) for ratio in ratios]
    modes = [(hertz, take.about((lowest / hertz) ** 0.4, 0.4), q / np.pi / hertz) for hertz in pitches]
    return _peaking(ring(take, modes, contact))


def bell(take: Take, prime: float, lasts: float, contact: float) -> Wave:
    """A church bell. No casting is quite round, so each partial is a pair that beats."""
    partials = (
        (0.5, 0.25), (1, 0.5), (1.19, 0.65), (1.5, 0.25), (2, 1), (2.51, 0.3), (2.66, 0.25),
        (3.01, 0.7), (3.3, 0.15), (4.13, 0.55), (5.4, 0.4), (6.75, 0.28), (8.2, 0.18), (9.7, 0.1),
        (11.3, 0.07), (13.1, 0.04),
    )  # fmt: skip
    modes = [
        (prime * ratio + apart, gain * share, lasts / ratio**0.7)
        for ratio, gain in partials
        for apart, share in ((0, 1), (take.between(0.5, 2), 0.35))
    ]
    return _peaking(ring(take, modes, contact))


def bubble(take: Take, millimetres: float, rise: float = 0.1, thickness: float = 1) -> Wave:
    """A bubble of this radius rings at its Minnaert frequency, which climbs as it nears the surface."""
    hertz = 3260 / millimetres
    damping = thickness * (0.043 * hertz + 0.0014 * hertz**1.5)  # Van den Doel's fit, for clean water.
    time = take.clock(7 / damping)
    phase = 2 * np.pi * hertz * time * (1 + rise * damping * time / 2)
    return np.asarray(np.sin(phase) * np.exp(-damping * time) * -np.expm1(-time * hertz * 1.5))


def bubbles(
    take: Take, smallest: float, largest: float, rise: float = 0.1, thickness: float = 1
) -> list[Wave]:
    """Bubbles of every radius in a range. Large ones ring longer, so they are made no louder."""
    return [
        bubble(take, size, take.about(rise, 0.8), thickness) for size in np.geomspace(smallest, largest, 200)
    ]


def snap(take: Take, low: float, high: float, decay: float) -> Wave:
    """A burst of noise: something too damped or too crumpled to have a pitch."""
    time = take.clock(8 * decay + 4 / low)
    burst = take.random.standard_normal(len(time)) * np.exp(-time / decay)
    return _peaking(signal.lfilter(*signal.butter(2, (low, high), "bandpass", fs=take.rate), burst))


def snaps(take: Take, low: float, high: float, decay: float, count: int = 40) -> list[Wave]:
    """Snaps of many colours, each about two octaves wide, with centres in a range."""
    return [
        snap(take, centre / 2, min(centre * 2, 0.45 * take.rate), take.about(decay, 0.6))
        for centre in np.geomspace(low, high, count)
    ]


def creak(take: Take, body: Wave, seconds: float, slips: float) -> Wave:
    """Stick and slip. Each slip strikes the body, at up to `slips` a second as the strain peaks."""
    strain = np.sin(np.pi * (take.clock(seconds) / seconds) ** take.about(1, 0.4))
    travel = np.cumsum(0.35 + 0.65 * strain) * slips / take.rate
    marks = np.cumsum(take.random.uniform(0.8, 1.2, round(2 * slips * seconds)))
    places = np.searchsorted(travel, marks[marks < travel[-1]])
    blows = np.zeros(len(strain))
    blows[places] = strain[places] * take.random.uniform(0.5, 1, len(places))
    return unit(signal.fftconvolve(blows, body)) / 4  # As loud as any other creak, and peaking near 1.


def _peaking(wave: Wave) -> Wave:
    return np.asarray(wave / np.abs(wave).max())
