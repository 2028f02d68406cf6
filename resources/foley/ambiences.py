"""The places. Each is a mix of layers with an RMS of 1, so their gains say how much is heard of each."""

import numpy as np

from foley.physics import bubble, bubbles, creak, snaps, wood
from foley.take import Take, Wave, band, resonance, unit


def wind(take: Take) -> Wave:
    """Open ground. An edge sheds eddies at a pitch in step with the wind's speed, so gusts moan."""
    speed = take.flutter(0.06, 0.26, 0.16) * take.flutter(0.5, 2, 0.04)
    rush = take.changing_noise(lambda hertz, v: v**1.6 * band(hertz, 130, 520 * v**1.5), speed)
    grass = take.changing_noise(lambda hertz, v: v**3 * band(hertz, 1200, 3500), speed)
    wave = rush * take.flutter(2, 9, 0.12) + 0.09 * grass
    for pitch, gain in ((340, 0.4), (560, 0.27), (910, 0.1)):
        moan = take.changing_noise(
            lambda hertz, centre: resonance(hertz, centre, 12) ** 2,
            pitch * speed**0.8 * take.flutter(0.2, 1, 0.025),
        )
        wave += gain * unit(moan * speed**1.5 * take.flutter(0.1, 0.5, 0.5))
    return wave


def rain(take: Take) -> Wave:
    """Far drops merge into a wash. Near ones patter, ring in puddles and fall from the eaves."""
    weight = take.flutter(0.06, 0.3, 0.12)
    wash = take.noise(band(take.hertz, 350, 5500) * take.hertz**-0.35) * weight
    patter = take.shower(snaps(take, 900, 4500, 0.0007, 80), take.moments(420, weight**2), 9)
    puddles = take.shower(bubbles(take, 0.8, 2.6), take.moments(30), 6)
    eaves = take.shower(snaps(take, 400, 1100, 0.004), take.moments(9), 4)
    return take.filtered(wash + 0.85 * patter + 0.2 * puddles + 0.28 * eaves, band(take.hertz, 100, 7500))


def river(take: Take) -> Wave:
    """Running water is almost all bubbles, which each stone traps in bursts and in its own sizes."""
    wave = 0.45 * take.noise(band(take.hertz, 180, 2500) * take.hertz**-0.4) * take.flutter(0.3, 4, 0.1)
    for smallest, largest, each_second, gain in ((5, 11, 45, 0.5), (2.4, 6, 190, 0.8), (0.8, 2.8, 450, 0.45)):
        times = take.moments(each_second, take.flutter(1.5, 9, 0.9))
        wave += gain * take.shower(bubbles(take, smallest, largest, 0.12), times, 7)
    return take.echoing(wave, 0.4, 0.15)


def tide(take: Take) -> Wave:
    """Each wave gathers, breaks, runs up as foam and drags back through the shingle."""
    breaking, foam, backwash = np.zeros((3, take.length))
    for start in take.spaced(5, 0.14):
        size = take.about(1, 0.1)
        breaking += size * take.swell(start, take.about(1.7, 0.3), take.about(0.9))
        breaking += size * 0.35 * take.swell(start + take.between(1.6, 2.6), 0.5, 0.6)
        foam += size * take.swell(start + 1.2, take.about(1.5), take.about(1.4))
        backwash += take.about(size) * take.swell(start + 3.4, take.about(1.6), 0.8)
    surf = take.changing_noise(
        lambda hertz, force: force**0.6 * band(hertz, 110, 500 + 1500 * force**2) * hertz**-0.25, breaking
    )
    return (
        surf * take.flutter(2, 14, 0.15)
        + 0.5 * take.noise(band(take.hertz, 110, 600)) * take.flutter(0.1, 0.5, 0.15)
        + 0.55 * unit(take.noise(band(take.hertz, 1000, 4200)) * foam * take.flutter(4, 40, 0.15))
        + 0.22 * take.shower(snaps(take, 1400, 3800, 0.001), take.moments(230, backwash**2), 5)
        + 0.12 * take.shower(bubbles(take, 1, 5), take.moments(110, foam + backwash), 5)
    )


def marsh(take: Take) -> Wave:
    """Still air over dry reeds, slack water, and gas coming up through mud, which deadens its ring."""
    breeze = take.flutter(0.1, 0.4, 0.4)
    rising = [
        start + delay
        for start in take.spaced(17, 0.45)
        for delay in np.cumsum(take.random.uniform(0.04, 0.2, take.random.randint(2, 7)))
    ]
    laps = take.flutter(0.5, 1.1, 0.9)
    water = (
        0.27 * take.shower(bubbles(take, 6, 14, 0.15, thickness=2.2), np.array(rising), 2)
        + 0.26 * take.shower(bubbles(take, 2.2, 8, thickness=1.5), take.moments(38, laps**2), 4)
        + 0.3 * unit(take.noise(band(take.hertz, 250, 800)) * laps * take.flutter(6, 25, 0.4))
    )
    return (
        take.echoing(water, 0.6, 0.18)
        + 0.6 * take.noise(band(take.hertz, 100, 420)) * breeze**0.4
        + 0.22 * unit(take.noise(band(take.hertz, 2400, 5000, 3)) * breeze * take.flutter(3, 20, 0.3))
        + 0.1 * take.shower(snaps(take, 1800, 4000, 0.0012), take.moments(22, breeze**3), 4)
    )


def woods(take: Take) -> Wave:
    """Gusts cross the far canopy and then the near leaves, and the boughs strain after them."""
    gusts = take.flutter(0.08, 0.28, 0.38)
    near = np.roll(gusts, round(1.3 * take.rate))
    canopy = take.changing_noise(lambda hertz, v: v * band(hertz, 350, 1900 * v**0.6) * hertz**-0.2, gusts)
    leaves = take.shower(
        snaps(take, 1800, 4500, 0.004), take.moments(420, near**3 * take.flutter(2, 9, 0.5)), 5
    )
    boughs = [
        creak(
            take, wood(take, take.between(240, 420), 13, 0.0006), take.between(0.5, 1.2), take.between(14, 45)
        )
        for _ in range(9)
    ]
    twigs = take.shower(
        [wood(take, take.between(600, 1100), 12, 0.0003) for _ in range(12)], take.moments(0.7), 3
    )
    timber = 0.14 * take.shower(boughs, take.spaced(len(boughs), 0.4), 1.6) + 0.05 * twigs
    return (
        canopy + 0.5 * leaves + 0.3 * take.noise(band(take.hertz, 90, 350)) + take.echoing(timber, 1.2, 0.5)
    )


def fire(take: Take) -> Wave:
    """Flames flap, sap hisses, and the wood cracks in runs."""
    flames = take.noise(band(take.hertz, 100, 420)) * take.flutter(2, 11, 0.25) * take.flutter(0.1, 0.6, 0.15)
    sap = take.noise(band(take.hertz, 2000, 5500)) * take.flutter(0.2, 1.5, 0.4) * take.flutter(10, 70, 0.4)
    runs = take.flutter(0.4, 7, 1.3)
    ticks = take.shower(snaps(take, 1500, 5000, 0.0004, 80), take.moments(55, runs), 12)
    cracks = take.shower(snaps(take, 700, 2800, 0.002), take.moments(5, runs**0.5), 3)
    return flames + 0.06 * sap + take.echoing(0.27 * ticks + 0.22 * cracks, 0.3, 0.3)


def room(take: Take) -> Wave:
    """Shut-in air, a draught under the door and timber settling: nothing that belongs to one century."""
    modes = sum(resonance(take.hertz, hertz, 7) for hertz in (118, 171, 233, 305, 412))
    air = take.noise(band(take.hertz, 110, 800) * (0.5 + modes) + 0.015 * band(take.hertz, 800, 4000))
    outside = take.flutter(0.07, 0.25, 0.35)
    draught = take.changing_noise(lambda hertz, v: v * resonance(hertz, 560 * v**0.3, 2.5) ** 2, outside)
    joints = [wood(take, take.between(300, 700), 11, 0.0007) for _ in range(11)]
    boards = [creak(take, joint, take.between(0.2, 0.45), take.between(18, 40)) for joint in joints[:4]]
    timber = take.shower(joints + [0.4 * board for board in boards], take.spaced(15, 0.45), 1.5)
    return air + 0.4 * draught + 0.12 * take.echoing(timber, 0.45, 0.7)


def crypt(take: Take) -> Wave:
    """Air stirring in a long stone hollow, and three leaks, each with its own pool and pace."""
    air = 0.6 * take.noise(band(take.hertz, 150, 600))
    for hertz, gain in ((104, 0.45), (163, 0.6), (237, 0.7), (349, 0.45), (530, 0.2)):
        air += gain * take.noise(resonance(take.hertz, hertz, 11) ** 1.5) * take.flutter(0.06, 0.3, 0.3)
    splashes = [0.12 * unit(splash) for splash in snaps(take, 1400, 2800, 0.003, 12)]
    drips = np.zeros(take.length)
    for count, millimetres, gain in ((11, 2.5, 1), (7, 3.6, 0.6), (17, 1.8, 0.55)):
        times, gains = take.spaced(count, 0.25), gain * take.random.uniform(0.7, 1, count)
        pool = [bubble(take, take.about(millimetres, 0.1), take.about(0.22, 0.5), 1.5) for _ in times]
        # The drop strikes first, and its crater closes a moment later, not always on a bubble.
        trapped = gains * (take.random.random_sample(count) < 0.7)
        drips += take.scatter(splashes, times, 0.9 * gains) + take.scatter(pool, times + 0.018, trapped)
    return unit(air) + 0.42 * unit(take.echoing(drips, 2.8, 1.6, 4500))


def hum(take: Take) -> Wave:
    """A transformer on 50 Hz mains, a motor slipping just behind it, a fan and the hiss of valves."""
    cycle = take.clock(1 / 50)

    def harmonics(numbers: range, slope: float) -> Wave:
        partials = [
            take.about(number**-slope, 0.4) * np.sin(2 * np.pi * (50 * number * cycle + take.between(0, 1)))
            for number in numbers
        ]
        return unit(np.resize(np.sum(partials, axis=0), take.length))

    core = harmonics(range(2, 14, 2), 0.55) * take.flutter(0.1, 0.5, 0.04)
    buzz = harmonics(range(7, 50), 1.6) * take.flutter(0.1, 1.5, 0.2)
    blades = round(197.3 * take.seconds) / take.seconds  # A whole number of cycles to the loop.
    motor = np.sin(2 * np.pi * blades * take.time + 0.6 * take.wander(0.1, 0.6))
    fan = take.noise(band(take.hertz, 120, 700) * (1 + resonance(take.hertz, 430, 4)))
    return core + 0.16 * buzz + 0.13 * motor + 0.6 * fan + 0.05 * take.noise(band(take.hertz, 1500, 6000))
