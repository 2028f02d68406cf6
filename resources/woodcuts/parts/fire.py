"""Fire, smoke and the light they throw."""

import random

from woodcuts.fields import noise, rays, rings
from woodcuts.geometry import Points, along, polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, stroke, union


def glow(plate: Plate, x: float, y: float, radius: float, red: bool = False, ringed: bool = False) -> None:
    """Light cut out of the dark, in rays or rings. Cut it before the thing that shines."""
    distance, disc = rings(x, y), oval(x, y, radius)
    tone = distance.through((radius * 0.15, 1), (radius * 0.45, 0.48), (radius, 0.04))
    flow = distance if ringed else rays(x, y, radius * 0.55)
    plate.lighten(disc, tone, flow, pitch=7, texture="gouge" if ringed else "line")
    if red:
        plate.tint(disc)


def radiance(plate: Plate, x: float, y: float, inner: float, outer: float, white: bool = True) -> None:
    """A burst of long and short strokes, as round a saint's head."""
    count = 2 * max(8, round(outer * plate.scale / 9))
    burst = union(
        stroke(
            [
                polar(x, y, i * 360 / count, inner),
                polar(x, y, i * 360 / count, outer - (outer - inner) * 0.4 * (i % 2)),
            ],
            4.5 / plate.scale,
        )
        for i in range(count)
    )
    (plate.white if white else plate.black)(burst)


def _tongue(x: float, y: float, width: float, height: float, sway: float) -> Shape:
    bends = ((0, 0), (0.3, 0.25), (-0.25, 0.52), (0.25, 0.78), (0, 1))
    spine = [(x + bend * width * sway, y - height * rise) for bend, rise in bends]
    return limb(spine, width * 0.6, width, width * 0.66, width * 0.28, 0)


def flames(
    plate: Plate, x: float, y: float, width: float, height: float, red: bool = True, seed: int = 0
) -> None:
    """A blaze whose base is centred on x, y."""
    rng = random.Random(seed)
    count = max(3, round(width / height * 7))
    girth = width / count * 1.25
    outer, inner, veins, sparks = [], [], [], []
    for i in range(count):
        offset = (i + 0.5) / count * 2 - 1
        tall = height * (1 - 0.6 * offset**2) * rng.uniform(0.65, 1)
        root, sway = (
            (x + offset * width * 0.36, y - girth * 0.2),
            rng.uniform(0.6, 1.1) * rng.choice((1, 1, -1)),
        )
        lean = offset * 13
        outer.append(_tongue(*root, girth, tall, sway).rotated(lean, root))
        inner.append(_tongue(*root, girth * 0.5, tall * 0.52, sway).rotated(lean, root))
        veins.append(outer[-1] - outer[-1].moved(-girth * 0.09, 0))
        spark = root[0] + offset * width * 0.2 + rng.uniform(-girth, girth), y - tall * rng.uniform(0.95, 1.1)
        sparks.append(_tongue(*spark, girth * 0.17, height * 0.11, sway))
    outer.append(oval(x, y - girth * 0.35, width * 0.36, girth * 0.6))
    (plate.red if red else plate.white)(union(outer + sparks), edge=1.6, halo=1.5)
    plate.black(union(veins))
    plate.white(union(inner), edge=0 if red else 1.5)


def smoke(
    plate: Plate, course: Points, start: float = 30, end: float = 170, tone: float = 0.7, seed: int = 0
) -> None:
    """Billows along a course, swelling from one width to another."""
    rng = random.Random(seed)
    stations = along(course, 4)
    billows, index = [], 0
    while index < len(stations):
        x, y, _ = stations[index]
        width = start + (end - start) * index / len(stations)
        x += rng.uniform(-0.14, 0.14) * width
        lobes = [
            oval(*polar(x, y, turn + rng.uniform(-20, 20), width * 0.28), width * rng.uniform(0.17, 0.28))
            for turn in range(0, 360, 60)
        ]
        billows.append((union([*lobes, oval(x, y, width * 0.3)]), rings(x - width * 0.8, y - width * 0.8)))
        index += max(1, round(width * 0.11))
    for billow, flow in reversed(billows):
        plate.solid(billow, noise(60, seed=seed) * 0.08 + tone, flow, edge=1.6, halo=0 if tone > 0.4 else 1.2)


def wisp(plate: Plate, x: float, y: float, height: float, white: bool = True) -> None:
    """A thread of smoke or steam rising from x, y."""
    threads = stroke("0,0 -5,-22 7,-48 -6,-74 6,-100", 4) | stroke("3,-20 13,-46 3,-70 14,-88", 1.8)
    (plate.white if white else plate.black)(threads.at(x, y, height / 100))


def candle(plate: Plate, height: float = 120, lit: bool = True) -> None:
    """Stands on its origin, 36 wide. The flame is centred 35 above its height."""
    stick = blob(f"-18,0! -17,{-height}! 0,{4 - height} 17,{-3 - height}! 18,0!") | oval(0, 0, 30, 7)
    plate.solid(stick, 0.92, 90, pitch=4.5, cross=False, edge=2)
    drips = (
        limb("-15,2 -17,34", 7, 9)
        | limb("-3,5 -3,18", 8, 7)
        | limb("14,0 17,48", 6, 8)
        | limb("-14,2 0,6 14,0", 9)
    )
    plate.white(drips.moved(0, -height), edge=1.3)
    top = plate.at(0, -height)
    if lit:
        top.red(blob("0,-6 -12,-22 -7,-45 3,-72! 7,-46 12,-22"), edge=1.2, halo=2)
        top.white(blob("0,-9 -5,-18 0,-38! 5,-18"))
    top.black(limb("0,3 0,-8 2,-15", 3, 2), halo=0 if lit else 1)
