"""Cards and a quill on a wooden table. Each take draws its own timing, weight and paper."""

import numpy as np

from foley.physics import snap, snaps, wood
from foley.take import Take, Wave, band, resonance, unit


def _slide(take: Take, centre: float) -> Wave:
    """Paper on paper: noise, coloured by the card's bending and roughened by its fibres."""
    centre = take.about(centre)
    colour = 0.5 + sum(resonance(take.hertz, take.about(centre * ratio), 5) for ratio in (0.45, 0.9, 1.6))
    return take.noise(band(take.hertz, centre / 3, centre * 1.7) * colour) * take.flutter(60, 500, 0.35)


def _air(take: Take) -> Wave:
    return take.noise(band(take.hertz, take.about(300), take.about(900)))


def _flick(take: Take, time: float) -> Wave:
    """A card's edge springs free."""
    edge = snap(take, take.about(1300), take.about(5500), take.about(0.003))
    return take.at(time, edge) + 0.5 * take.at(time, snap(take, 450, 1400, 0.005))


def _pat(take: Take, time: float) -> Wave:
    """A card lands flat, on its cushion of air, and the table answers."""
    slap = snap(take, take.about(400), take.about(2600), take.about(0.009))
    return take.at(time, slap) + 0.6 * take.at(time, wood(take, take.about(190), 9, 0.0015))


def lift(take: Take) -> Wave:
    peel = take.between(0.035, 0.07)
    return (
        0.35 * _flick(take, 0.002)
        + 0.13 * _slide(take, 1900) * take.swell(0, 0.015, 0.02)
        + 0.15 * _slide(take, 3000) * take.swell(0.01, peel, 0.016)
        + take.about(0.2, 0.5) * _flick(take, peel + 0.015)
        + 0.06 * _air(take) * take.swell(0.02, peel, 0.025)
    )


def drop(take: Take) -> Wave:
    flat = take.between(0.012, 0.03)
    return (
        take.about(0.4, 0.3) * _flick(take, 0.002)
        + 0.1 * _air(take) * take.swell(0, flat, 0.012)
        + _pat(take, flat)
        + 0.05 * _slide(take, 2000) * take.swell(flat, 0.015, take.about(0.022))
    )


def deal(take: Take) -> Wave:
    free = take.between(0.035, 0.06)
    lands = free + take.between(0.05, 0.08)
    return (
        0.17 * _slide(take, 2700) * (take.swell(0, free, 0.008) + 0.6 * take.swell(0, 0.005, 0.02))
        + 0.8 * _flick(take, free)
        + 0.04 * _air(take) * take.swell(free, 0.03, 0.02)
        + 0.55 * _pat(take, lands)
        + 0.06 * _slide(take, 1700) * take.swell(lands, 0.01, 0.022)
    )


def turn(take: Take) -> Wave:
    over = take.between(0.09, 0.135)
    return (
        0.5 * _flick(take, 0.002)
        + 0.08 * _slide(take, 2300) * take.swell(0, 0.012, 0.025)
        + 0.13 * _air(take) * take.swell(0.015, over * 0.6, 0.02)
        + 0.9 * _flick(take, over)
        + 0.7 * _pat(take, over + take.between(0.008, 0.02))
    )


def shuffle(take: Take) -> Wave:
    """A riffle: the halves are bent, run off the thumbs, pushed together and knocked square."""
    start, run = take.between(0.03, 0.09), take.between(0.28, 0.45)
    wave = 0.5 * _pat(take, 0.002) + 0.04 * _slide(take, 1800) * take.swell(0, 0.02, 0.04)
    for _thumb in range(2):
        gaps = take.random.uniform(0.55, 1.45, take.random.randint(12, 21))
        along = (np.cumsum(gaps) / gaps.sum()) ** take.between(0.7, 0.9)
        weights = (0.35 + 0.65 * np.sin(np.pi * along**1.3)) * take.random.uniform(0.5, 1, len(along))
        pitch = take.about(1900, 0.2)
        wave += take.scatter(snaps(take, pitch * 0.7, pitch * 1.5, 0.0025, 12), start + run * along, weights)
    end = start + run
    wave += 0.03 * (_air(take) + _slide(take, 1600)) * take.swell(start, run * 0.7, 0.06)
    wave += 0.09 * _slide(take, 2400) * take.swell(end + 0.03, take.about(0.09), 0.025)
    return (
        wave + 0.6 * _pat(take, end + take.about(0.19, 0.1)) + 0.35 * _pat(take, end + take.about(0.28, 0.05))
    )


def quill(take: Take) -> Wave:
    """A few strokes. The nib crosses more fibres the faster it goes, and rings higher pushed than pulled."""
    lengths = take.random.uniform(0.4, 1.9, take.random.randint(3, 7))
    lengths *= take.between(0.42, 0.5) / lengths.sum()
    nib, start = take.about(2700, 0.1), 0.0
    wave = 0.35 * take.at(0.002, wood(take, 420, 8, 0.0004))
    for stroke, length in enumerate(lengths):
        along = np.clip((take.time - start) / (length * take.between(0.85, 1.15)), 0, 1)
        speed = np.sin(np.pi * along ** take.between(0.5, 1.3)) ** 2
        pitch = take.about(nib, 0.05) * (1.25 if stroke % 2 else 1)
        colour = resonance(take.hertz, pitch, 5) + 0.6 * resonance(take.hertz, pitch * 1.9, 6)
        colour += 0.3 * resonance(take.hertz, 800, 2)
        fibres = take.shower([np.ones(1)], take.moments(1500 * length / take.seconds, speed), 3)
        scratch = unit(take.filtered(fibres, colour * band(take.hertz, 400, 7000))) * np.sqrt(length)
        wave += take.about(0.045 if stroke % 2 else 0.07, 0.3) * (
            scratch * speed**0.25 + 0.8 * take.noise(colour**1.5) * speed
        )
        start += length
    return wave


def undo(take: Take) -> Wave:
    brush = take.swell(0, 0.06, 0.035) + 0.5 * take.swell(0, 0.006, 0.03)
    return (_slide(take, 1400) + 0.4 * _air(take)) * brush
