"""Still water, rivers and the sea."""

import random

import numpy as np

from woodcuts.fields import Tone, contours, lines, noise
from woodcuts.geometry import Points, along, curve
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, rect, ring, stroke, union


def still(plate: Plate, surface: Shape, level: float, dark: bool = False, seed: int = 0) -> None:
    """Water that mirrors everything already cut above the height `level`."""
    plate.reflect(surface, level)
    plate.lighten(surface, noise(150, 7, seed) * 0.35 + 0.1, pitch=7, texture="gouge")
    plate.shade(surface, noise(200, 9, seed + 1) * 0.25 + (0.42 if dark else 0.82), pitch=7)


def pool(plate: Plate, surface: Shape, tone: Tone = 0.15, red: bool = False, seed: int = 0) -> None:
    """Level water with glints. Add a spot to the tone for a path of moonlight."""
    flow = lines() + noise(50, 18, seed) * 2.5
    plate.flat(
        surface, noise(110, 8, seed) * 0.3 + tone, flow, pitch=7, texture="gouge", edge=2, halo=2, red=red
    )


def ripples(plate: Plate, x: float, y: float, radius: float, white: bool = True) -> None:
    circles = union(ring(x, y, radius * t, radius * t * 0.24, 4.5 - t * 2.5) for t in (0.3, 0.5, 0.73, 1))
    (plate.white if white else plate.black)(circles)


def river(
    plate: Plate,
    course: Points,
    near: float = 420,
    far: float = 20,
    tone: float = 0.2,
    red: bool = False,
    seed: int = 0,
) -> None:
    """A current, from its near end to its far one."""
    rng = random.Random(seed)
    path = curve(course)
    nearness = (path[:, 1] - path[-1, 1]) / (path[0, 1] - path[-1, 1])
    half = np.column_stack([(far + (near - far) * nearness) / 2, np.zeros(len(path))])
    bed = poly(np.vstack([path - half, (path + half)[::-1]]))
    plate.flat(bed, float(tone > 0.5), edge=4, halo=3)
    currents = []
    for _ in range(len(path) * 4):
        start, offset = rng.randrange(len(path) - 4), rng.uniform(-0.92, 0.92)
        run = (path + half * offset)[start : start + rng.randint(4, 8)]
        run[:, 0] += np.sin(run[:, 1] / 16 + offset * 4) * 5 * nearness[start]
        currents.append(stroke(run, 1 + nearness[start] * rng.uniform(1, 3 + 12 * min(tone, 1 - tone))))
    (plate.black if tone > 0.5 else plate.white)(union(currents) & bed)
    if red:
        plate.tint(bed)


def wave(plate: Plate, red: bool = False, seed: int = 0) -> None:
    """A breaker curling to the right: 400 wide and 200 tall, standing on its origin."""
    back = "-220,20 -130,-35 -65,-130 10,-190 85,-180 125,-125"
    body = blob("-220,20! -130,-35 -65,-130 10,-190 85,-180 125,-125! 80,-138 48,-110 62,-45 180,20! 0,70")
    depth = contours(back)
    plate.flat(body, depth.through((0, 0.8), (45, 0.42), (130, 0.08)), depth, pitch=7, halo=2, red=red)
    rng = random.Random(seed)
    lip = "-80,-112 -35,-168 25,-192 85,-178 122,-130"
    claws = [
        limb("0,0 16,0 28,10 28,22", 15, 10, 0).at(
            x, y, rng.uniform(0.8, 1.5), heading + rng.uniform(-35, 45)
        )
        for x, y, heading in along(lip, 11)
    ]
    spray = [oval(x, y, rng.uniform(1.5, 4.5)) for x, y in oval(130, -130, 60, 80).scatter(24, seed)]
    plate.white(union([stroke(lip, 24), *claws, *spray]), edge=1.2)


def sea(plate: Plate, horizon: float, swell: float = 1, red: bool = False, seed: int = 0) -> None:
    """Ranks of peaked waves from the horizon to the foot of the plate."""
    rng = random.Random(seed)
    right, bottom = plate.width + 60, plate.height + 60
    pool(plate, rect(-60, horizon, right, bottom), 0.3, red, seed)
    y, size = horizon + 16, 16.0
    while y < bottom + size * 0.5:
        x, crest = -60 - rng.uniform(0, size * 3), []
        while x < right + size * 3:
            span, rise = size * rng.uniform(2.2, 4), size * swell * rng.uniform(0.4, 1)
            crest += [f"{x},{y - rise}!", f"{x + span * 0.12},{y - rise * 0.3}", f"{x + span * 0.4},{y}"]
            crest.append(f"{x + span * 0.75},{y - rise * 0.25}")
            x += span
        path = curve(" ".join(crest))
        depth = contours(path)
        rank = poly([*path.tolist(), (right, y + size * 1.6), (-60, y + size * 1.6)])
        tone = depth.through((size * 0.1, 1), (size * 0.3, 0.5), (size * 0.85, 0.05))
        plate.flat(rank, tone + noise(size, seed=seed) * 0.18, depth, pitch=min(8, 3.5 + size / 18), red=red)
        y, size = y + size * 0.95, size * 1.3
