"""Skies, which cover the plate and come first; and weather, which is laid over a scene."""

import math
import random

from woodcuts.fields import down, lines, noise, rays, rings, spot
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, limb, oval, poly, rect, stroke, union


def blank(plate: Plate, red: bool = False) -> None:
    """Bare paper, or plain red."""
    (plate.red if red else plate.white)(plate.whole)


def night(plate: Plate) -> None:
    plate.black(plate.whole)


def cloud(plate: Plate, x: float, y: float, width: float, tone: float = 0.95, seed: int = 0) -> None:
    """A heaped cloud, whose flat base is centred on x, y."""
    rng = random.Random(seed)
    above = plate.clipped(rect(x - width, y - width, x + width, y))
    for lift, reach, count in ((0.17, 0.16, 3), (0.08, 0.3, 5), (0.01, 0.42, 8)):
        puffs = []
        for i in range(count):
            offset = (2 * i / (count - 1) - 1) * reach + rng.uniform(-0.03, 0.03)
            radius = width * rng.uniform(0.07, 0.13) * (1 + lift * 2 - abs(offset))
            puffs.append(
                oval(x + offset * width, y - width * lift * rng.uniform(0.6, 1.3), radius * 1.2, radius)
            )
        belly = down((y - width * 0.12, tone - 0.08), (y, tone - 0.3))
        above.solid(union(puffs), belly, 0, pitch=5, cross=False, edge=2, halo=0)
    plate.black(stroke([(x - width * 0.66, y + 1), (x, y), (x + width * 0.66, y + 1)], 3.5))


def daylight(plate: Plate, horizon: float, clouds: int = 3, seed: int = 0) -> None:
    """A ruled sky that clears towards the horizon, with white clouds."""
    rng = random.Random(seed)
    plate.flat(plate.whole, down((0, 0.52), (horizon * 0.85, 0.82)) + noise(400, 30, seed) * 0.06, pitch=7)
    side = rng.choice((-1, 1))
    for i in range(clouds):
        x = plate.width * (0.5 + side * (-1) ** i * rng.uniform(0.2, 0.4))
        width = plate.width * 0.62 * 0.75**i
        cloud(plate, x, horizon * (0.3 + 0.55 * i / clouds), width, seed=seed + i)


def storm(plate: Plate, horizon: float, seed: int = 0) -> None:
    """Black billows hanging over a strip of light."""
    rng = random.Random(seed)
    plate.flat(
        plate.whole,
        down((horizon * 0.5, 0.05), (horizon * 0.66, 0.5), (horizon * 0.9, 0.9)) + noise(40, 500) * 0.12,
        105,
    )
    plate.black(rect(-60, -60, plate.width + 60, horizon * 0.45))
    above = plate.lit(plate.light[0] * 0.6, -0.8)
    for row in range(4):
        y, radius = horizon * (0.13 + row * 0.145), horizon * (0.17 - row * 0.03)
        x = rng.uniform(-radius, radius)
        while x < plate.width + radius:
            size, level = radius * rng.uniform(0.8, 1.3), y + rng.uniform(-0.4, 0.4) * radius
            lobes = [
                oval(
                    x + size * offset,
                    level - size * rng.uniform(0.2, 0.6) * (1.2 - abs(offset)),
                    size * (0.62 - abs(offset) * 0.24),
                )
                for offset in (-1.2, -0.7, -0.1, 0.55, 1.15)
            ]
            billow = union([*lobes, oval(x, level + size * 0.15, size * 1.9, size * 0.36)])
            tone = down((level - size, 0.22), (level + size * 0.1, -0.15))
            above.solid(billow, tone, 12, pitch=5, contrast=1.2, edge=0, halo=0)
            x += size * rng.uniform(2.2, 3)


def lightning(
    plate: Plate, x: float, y: float, to_x: float, to_y: float, red: bool = False, seed: int = 0
) -> None:
    rng = random.Random(seed)

    def bolt(x: float, y: float, dx: float, dy: float, width: float) -> list[Shape]:
        jag = math.hypot(dx, dy) * 0.07
        path = [
            (x + dx * i / 8 + (-1) ** i * rng.uniform(0, jag) * (0 < i < 8), y + dy * i / 8) for i in range(9)
        ]
        sides = [
            [(u + side * width * min(i, 1 - i / 8), v) for i, (u, v) in enumerate(path)] for side in (-1, 1)
        ]
        forks = [
            bolt(*path[i], dx * 0.3 + side * jag * 3.5, dy * 0.35, 4)
            for i, side in ((2, -1), (4, 1))
            if width > 4
        ]
        return [poly(sides[0] + sides[1][::-1]), *(fork[0] for fork in forks)]

    flash = union(bolt(x, y, to_x - x, to_y - y, 11))
    plate.black(flash.grown(3))
    (plate.red if red else plate.white)(flash)


def stars(plate: Plate, horizon: float, spacing: float = 60, seed: int = 0) -> None:
    """A black sky, with a glimmer at the horizon for silhouettes to stand against."""
    rng = random.Random(seed)
    plate.flat(plate.whole, down((horizon * 0.62, 0.04), (horizon, 0.85)), texture="gouge", pitch=7)
    lights = []
    for x, y in rect(0, 0, plate.width, horizon * 0.68).scatter(spacing, seed):
        size = rng.uniform(8, 18)
        if rng.random() < 0.25:
            lights.append(poly([polar(x, y, i * 22.5, size * (1, 0.2, 0.55, 0.2)[i % 4]) for i in range(16)]))
        else:
            lights.append(oval(x, y, size * 0.15))
    plate.white(union(lights))


def dusk(plate: Plate, horizon: float, red: bool = False, seed: int = 0) -> None:
    """Long bars of dark cloud over a clear horizon."""
    bars = noise(520, 34, seed) * down((horizon * 0.6, 0.4), (horizon, 0.1))
    plate.flat(plate.whole, down((0, -0.15), (horizon * 0.85, 1.05)) + bars, red=red)


def dawn(plate: Plate, x: float, y: float, radius: float = 70, red: bool = False) -> None:
    """A sun whose rays fill the sky."""
    beams = rays(x, y, 180 / math.pi).through(*((i * 7.5, i % 2) for i in range(25)))
    reach = rings(x, y).through((radius * 1.2, 0), (radius * 1.2 + plate.height * 0.5, 1))
    plate.flat(plate.whole, 0.92 - reach * (0.25 + beams * 0.6), rays(x, y, plate.height * 0.3), pitch=7)
    (plate.red if red else plate.white)(oval(x, y, radius), edge=3, halo=5)


def gale(plate: Plate, tone: float = 0.45, angle: float = -18, seed: int = 0) -> None:
    """Ribbons of wind streaming across the sky."""
    stream = lines(angle) + noise(330, 420, seed) * 70
    ribbons = stream.through(*((i * 110, (-0.5, 0.5)[i % 2]) for i in range(-20, 30)))
    plate.flat(plate.whole, ribbons + noise(260, seed=seed + 1) * 0.3 + tone, stream, pitch=8)


def moon(plate: Plate, x: float, y: float, radius: float, crescent: bool = False, red: bool = False) -> None:
    disc = oval(x, y, radius)
    if crescent:
        sickle = disc - oval(x + radius * 0.42, y - radius * 0.2, radius * 0.88)
        (plate.red if red else plate.white)(sickle, edge=1.5)
        return
    seas = noise(radius * 0.5, seed=4) * 0.3 - spot(x + radius, y + radius * 0.5, radius * 0.7) * 0.4
    plate.flat(disc, seas + 0.88, 20, pitch=4.5, edge=2, halo=2, red=red)


def rain(plate: Plate, angle: float = 105, spacing: float = 42, white: bool = True, seed: int = 0) -> None:
    rng = random.Random(seed)
    drops = union(
        stroke([(x, y), polar(x, y, angle, rng.uniform(50, 130))], rng.uniform(1.4, 2.6))
        for x, y in rect(-40, -80, plate.width + 40, plate.height).scatter(spacing, seed)
    )
    (plate.white if white else plate.black)(drops)


def snowfall(plate: Plate, spacing: float = 42, seed: int = 0) -> None:
    rng = random.Random(seed)
    flakes = []
    for x, y in plate.whole.scatter(spacing, seed):
        size = 3 + rng.random() ** 3 * 7
        flakes.append(limb([(x, y), (x - size * 0.3, y + size * 0.4)], size * 0.6, size))
    plate.white(union(flakes))


def fog(plate: Plate, y: float, depth: float = 90, seed: int = 0) -> None:
    """A bank of mist that eats whatever is already cut round that height."""
    veil = down((y - depth, 0), (y, 1.15), (y + depth, 0)) * (noise(300, 24, seed) * 0.5 + 1)
    plate.lighten(plate.whole & rect(-4000, y - depth, 4000, y + depth), veil)
