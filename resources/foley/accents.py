"""The sounds of the moments that matter: wood, bone, wax and bronze."""

import numpy as np

from foley.physics import bell, creak, ring, snap, snaps, wood
from foley.take import Take, Wave, band, unit


def stop(take: Take) -> Wave:
    """One knuckle on a thick board, too damped to have a note."""
    knock = wood(take, 250, 13, 0.0005)
    wave = take.at(0.001, knock) + 0.4 * take.at(0.001, snap(take, 400, 2400, 0.007))
    return take.echoing(wave, 0.25, 0.25)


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
    squeeze, pull = take.swell(0.03, 0.08, 0.09), take.swell(0.56, 0.11, 0.004)
    wave = (
        take.at(0.001, wood(take, 165, 13, 0.002))
        + 0.6 * take.at(0.001, snap(take, 220, 900, 0.022))
        + 0.12 * take.noise(band(take.hertz, 260, 750, 3)) * take.flutter(20, 90, 0.6) * squeeze
        + 0.004 * take.shower(snaps(take, 600, 1600, 0.001), take.moments(20, squeeze), 4)
        + 0.2 * take.at(0.2, creak(take, wood(take, 260, 12, 0.0008), 0.28, 48))
        + 0.003 * take.shower(snaps(take, 1000, 2500, 0.0005), take.moments(9, pull), 3)
        + 0.55 * take.at(0.675, snap(take, 350, 1100, 0.007))
    )
    return take.echoing(wave, 0.45, 0.18)


def clock(take: Take) -> Wave:
    """The escapement lets go, tick and tock, and a bell answers from some way off."""
    wave = np.zeros(take.length)
    for time, pitch in ((0.001, 1), (0.3, 0.84)):
        pallet = [(hertz * pitch, 0.3, 0.006) for hertz in (1870, 2790, 4130, 5600)]
        wave += take.at(time, ring(take, pallet, 0.0001)) + 0.7 * take.at(
            time, wood(take, 480 * pitch, 22, 0.0004)
        )
        wave += 0.2 * take.at(time + 0.022, ring(take, pallet, 0.0001))  # The wheel recoils.
    stroke = take.echoing(take.at(0.6, bell(take, 294, 0.7, 0.0005)), 1.4, 0.3)
    return take.echoing(wave, 0.3, 0.25) + 0.7 * stroke


def doom(take: Take) -> Wave:
    """One stroke of a great bell. Its upper partials carry it on speakers too small for its hum."""
    toll = take.at(0.001, bell(take, 124, 1.25, 0.0004)) + 0.5 * take.at(0.001, snap(take, 150, 1400, 0.035))
    return take.echoing(toll, 2.2, 0.3, 2000)


def twist(take: Take) -> Wave:
    """A hanging plate is touched, heard backwards up to the blow, and then forwards."""
    lead = 0.24
    # A plate's modes are spread evenly in frequency, and fall into no chord.
    pitches = 200 + 47 * (np.arange(130) + take.random.uniform(-0.45, 0.45, 130))
    modes = [
        (hertz, take.about(1, 0.6) / (1 + (hertz / 1100) ** 1.5), 0.55 * (300 / hertz) ** 0.6)
        for hertz in pitches
    ]
    plate = unit(ring(take, modes, 0.00025))
    # Soft limits stand for the plate's stiffening at the blow, which spreads its first spike.
    plate = 9 * np.tanh(plate / 9)
    rise = take.clock(lead) / lead
    backwards = plate[: len(rise)][::-1] * (0.25 * np.exp(-8 * rise) + 0.12 + 0.35 * rise**2)
    wave = take.at(0, np.concatenate([backwards, plate])) + 5 * take.at(lead, snap(take, 200, 1800, 0.02))
    return take.echoing(wave, 1.2, 0.3)
