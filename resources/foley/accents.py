"""The sounds of the moments that matter: wood, bone, wax and bronze."""

import numpy as np

from foley.physics import bell, creak, ring, snap, snaps, wood
from foley.take import Take, Wave, band, unit


def stop(take: Take) -> Wave:
    """One knuckle on a thick board."""
    knock = take.at(0.001, wood(take, 265, 24, 0.0009)) + 0.25 * take.at(0.001, snap(take, 700, 3000, 0.003))
    return take.echoing(knock, 0.3, 0.3)


def skull(take: Take) -> Wave:
    """Two bones fall and settle. Each bounce comes sooner, and all wake the same hollow."""
    wave = np.zeros(take.length)
    for time, gap, pitch, weight in ((0.001, 0.105, 1080, 1.0), (0.047, 0.125, 1460, 0.7)):
        for _bounce in range(6):
            shell = [
                (take.about(pitch * ratio, 0.015), take.about(0.7 / ratio, 0.6), 0.008 / ratio**0.6)
                for ratio in (1, 1.47, 2.1, 2.9, 3.8)
            ]
            hollow = (take.about(pitch * 0.42, 0.02), 0.6, 0.016)
            wave += weight * take.at(time, ring(take, [hollow, *shell], 0.0002))
            wave += 0.3 * weight * take.at(time, snap(take, 1200, 5000, 0.0015))
            time, gap, weight = time + take.about(gap), gap * 0.74, weight * take.about(0.78)
    return take.echoing(wave, 0.35, 0.3)


def mark(take: Take) -> Wave:
    """The seal comes down, wax squeezes out, the table takes the weight, and the seal pulls free."""
    squeeze, pull = take.swell(0.01, 0.07, 0.11), take.swell(0.58, 0.09, 0.008)
    wave = (
        take.at(0.001, wood(take, 125, 20, 0.003))
        + 0.6 * take.at(0.001, snap(take, 200, 800, 0.03))
        + 0.09 * take.noise(band(take.hertz, 220, 800)) * take.flutter(20, 90, 0.6) * squeeze
        + 0.012 * take.shower(snaps(take, 700, 2400, 0.0008), take.moments(45, squeeze), 6)
        + 0.25 * take.at(0.16, creak(take, wood(take, 230, 22, 0.001), 0.32, 55))
        + 0.008 * take.shower(snaps(take, 1200, 3500, 0.0005), take.moments(18, pull), 4)
        + 0.35 * take.at(0.68, snap(take, 350, 1100, 0.007))
    )
    return take.echoing(wave, 0.5, 0.3)


def clock(take: Take) -> Wave:
    """The escapement lets go, tick and tock, and a bell answers from some way off."""
    wave = np.zeros(take.length)
    for time, pitch in ((0.001, 1), (0.3, 0.84)):
        pallet = [(hertz * pitch, 0.3, 0.006) for hertz in (1870, 2790, 4130, 5600)]
        wave += take.at(time, ring(take, pallet, 0.0001)) + 0.7 * take.at(
            time, wood(take, 480 * pitch, 22, 0.0004)
        )
        wave += 0.2 * take.at(time + 0.022, ring(take, pallet, 0.0001))  # The wheel recoils.
    stroke = take.echoing(take.at(0.6, bell(take, 294, 0.75, 0.0009)), 1.4, 0.9)
    return take.echoing(wave, 0.3, 0.25) + 0.4 * stroke


def doom(take: Take) -> Wave:
    """One stroke of a great bell. Its upper partials carry it on speakers too small for its hum."""
    toll = take.at(0.001, bell(take, 116, 1.3, 0.001)) + 0.35 * take.at(0.001, snap(take, 120, 900, 0.03))
    return take.echoing(toll, 2.2, 0.6, 2000)


def twist(take: Take) -> Wave:
    """A hanging plate, heard backwards up to the blow and then forwards."""
    lead = 0.3
    # A plate's modes are spread evenly in frequency, and fall into no chord.
    pitches = 150 + 41 * (np.arange(90) + take.random.uniform(-0.45, 0.45, 90))
    modes = [
        (hertz, take.about(1, 0.7) / (1 + (hertz / 900) ** 1.5), 0.5 * (300 / hertz) ** 0.45)
        for hertz in pitches
    ]
    plate = unit(ring(take, modes, 0.0003)[: 2 * take.rate + take.rate // 2])
    rise = take.clock(lead) / lead
    backwards = plate[: len(rise)][::-1] * (0.22 + 0.4 * rise**2)
    return take.echoing(take.at(0, np.concatenate([backwards, plate])), 1.2, 0.4)
