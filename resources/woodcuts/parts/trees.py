"""Trees stand on their origin and are about 500 tall. A tone of 0 cuts a quick silhouette."""

import math
import random

from woodcuts.fields import noise
from woodcuts.geometry import polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, oval, poly, stroke, union


def branch(x: float, y: float, angle: float, length: float, width: float, seed: int = 0) -> Shape:
    """A crooked bough that forks down to twigs. Also serves for roots, antlers and cracks."""
    rng = random.Random(seed)
    wood = []

    def grow(x: float, y: float, heading: float, length: float, width: float) -> None:
        path, kink = [(x, y)], rng.choice((-1, 1))
        for i in range(3):
            path.append(polar(*path[-1], heading + kink * (-1) ** i * rng.uniform(4, 26), length / 3))
        if width < 3.2:
            wood.append(limb(path, width, 0.4))
            return
        wood.append(limb(path, width, width * 0.7))
        heading += (angle - heading) * 0.2
        grow(*path[3], heading + kink * rng.uniform(8, 28), length * rng.uniform(0.68, 0.85), width * 0.68)
        fork = path[rng.choice((2, 3))]
        grow(*fork, heading - kink * rng.uniform(32, 60), length * rng.uniform(0.55, 0.78), width * 0.5)

    grow(x, y, angle, length, width)
    return union(wood)


def _trunk(height: float, width: float) -> Shape:
    bole = limb(
        [(0, -width * 0.5), (-7, -height * 0.4), (6, -height * 0.75), (0, -height)],
        width * 1.15,
        width * 0.85,
        width * 0.85,
    )
    roots = (
        limb("-10,-60 -32,-14 -85,4", 36, 24, 2)
        | limb("8,-60 34,-14 80,8", 36, 24, 2)
        | limb("0,-40 -4,-4 -18,18", 40, 24, 2)
    )
    return bole | roots.scaled(width / 60)


def _bark(plate: Plate, wood: Shape, tone: float, seed: int) -> None:
    if tone:
        plate.solid(wood, tone, 88, texture="gouge", bump=0.25, edge=2, halo=1.5, seed=seed)
    else:
        plate.black(wood, halo=1.2)


def bare(plate: Plate, tone: float = 0.25, seed: int = 0) -> None:
    boughs = [
        branch(0, -170, -88, 115, 36, seed),
        branch(0, -165, -140, 105, 27, seed + 50),
        branch(2, -135, -35, 105, 25, seed + 100),
    ]
    _bark(plate, union([_trunk(170, 56), *boughs]), tone, seed)


def foliage(plate: Plate, mass: Shape, tone: float = 0.6, leaf: float = 16, seed: int = 0) -> None:
    """Fills a shape with leaves, which crowd towards the light: a crown, a bush, a hedge."""
    rng = random.Random(seed)
    form = blob("-.6,0! 0,-.3 .7,0! 0,.3")
    fringe = [
        form.at(x, y, leaf * 1.2, normal + rng.uniform(-50, 50))
        for x, y, normal in mass.rim(leaf * 0.6, seed)
    ]
    plate.black(union([mass, *fringe]), halo=1.5)
    left, top, right, bottom = mass.bounds()
    leaves = []
    for x, y in mass.scatter(leaf * 0.8, seed):
        lit = ((x - left) / (right - left) - 0.5) * plate.light[0] + (
            (y - top) / (bottom - top) - 0.5
        ) * plate.light[1] * 2
        size = min(1, tone - 0.16 + lit * 1.2 + rng.uniform(-0.15, 0.15))
        if size > 0.38:
            leaves.append(
                form.at(
                    x,
                    y,
                    leaf * size,
                    90 - (x - (left + right) / 2) / (right - left) * 130 + rng.uniform(-35, 35),
                )
            )
    plate.white(union(leaves))


def leafy(plate: Plate, tone: float = 0.65, seed: int = 0) -> None:
    rng = random.Random(seed)
    boughs = (
        limb("0,-150 -60,-220 -120,-260", 32, 14)
        | limb("0,-140 60,-210 120,-250", 30, 14)
        | limb("0,-160 5,-320", 34, 20)
    )
    _bark(plate, _trunk(170, 56) | boughs, tone * 0.6, seed)
    for x, y in (
        (0, -445),
        (-95, -395),
        (100, -385),
        (0, -345),
        (-150, -305),
        (150, -295),
        (-60, -280),
        (75, -270),
    ):
        clump = union(
            oval(x + rng.uniform(-15, 15) + dx, y + rng.uniform(-14, 14), 48, 46 - abs(dx) * 0.3)
            for dx in (-38, 0, 38)
        )
        foliage(plate, clump, tone, max(16, 9 / plate.scale), rng.randrange(999))


def pine(plate: Plate, tone: float = 0.3, snowy: bool = False, seed: int = 0) -> None:
    rng = random.Random(seed)
    boughs, lights = [poly("-11,0 0,-510 11,0")], []
    for y in range(-485, -80, 27):
        for side in (-1, 1):
            reach = (y + 520) * 0.3 * rng.uniform(0.7, 1.15)
            path = [(0, y), (side * reach * 0.5, y + reach * 0.3), (side * reach, y + reach * 0.36)]
            boughs.append(limb(path, 14 + reach * 0.1, 10 + reach * 0.06, 0))
            for step in range(1, 8):
                u, v = side * reach * step / 8.5, y + reach * 0.38 * (step / 8) ** 0.7
                boughs.append(poly([(u - 7, v), (u + side * 6, v + rng.uniform(14, 32)), (u + 7, v)]))
                if rng.random() < tone * (2.6 if side * plate.light[0] > 0 else 0.7):
                    lights.append(stroke([(u - side * 3, v - 5), (u + side * 4, v + 15)], 3.2))
            if snowy:
                lights.append(stroke([(u, v - 5) for u, v in path], 5 + reach * 0.09))
    plate.black(union(boughs), halo=1.5)
    plate.white(union(lights))


def treeline(plate: Plate, y: float, height: float = 110, seed: int = 0) -> None:
    """A distant black wall of firs across the plate, standing on that height."""
    rng = random.Random(seed)
    firs = []
    for x in range(-20, plate.width + 40, max(4, round(height * 0.17))):
        tall = height * rng.uniform(0.55, 1.1)
        for tier in range(7):
            top, half = y - tall * (1 - tier * 0.125), tall * (0.05 + tier * 0.03)
            firs.append(poly([(x, top), (x + half, top + tall * 0.25), (x - half, top + tall * 0.25)]))
    plate.black(union(firs), halo=1.5)


def forest(plate: Plate, floor: float, dark: bool = True, gap: float = 0, seed: int = 0) -> None:
    """Three ranks of trunks from `floor` forward, round a gap: pale for a dark sky, or else black."""
    rng = random.Random(seed)
    for rank, (girth, spacing) in enumerate(((9, 40), (28, 115), (66, 250))):
        trunks = []
        clearing = gap * (0.2 + rank * 0.2) + girth
        for slot in range(0, plate.width + 60, spacing):
            x, y = slot + rng.uniform(0, 0.5) * spacing, floor + rank * girth * 0.9 + rng.uniform(0, girth)
            offset = x - plate.width / 2
            if gap and abs(offset) < clearing:
                if rank < 2 or abs(offset) < spacing / 3:
                    continue
                x = plate.width / 2 + math.copysign(clearing, offset)
            lean = rng.uniform(-45, 45)
            trunks.append(_trunk(girth * 2, girth * 0.9).moved(x, y))
            trunks.append(
                limb([(x, y - girth), (x + lean * 0.2, y * 0.5), (x + lean, -60)], girth, girth * 0.65)
            )
            for side in (-1, 1):
                bough = branch(
                    x + lean * 0.3,
                    y * rng.uniform(0.3, 0.5),
                    -90 + side * 48,
                    50 + girth,
                    girth * 0.3,
                    rng.randrange(999),
                )
                trunks.append(bough)
        if rank == 0:
            plate.flat(union(trunks), noise(90, seed=seed) * 0.1 + (0.55 if dark else 0.25), 89, pitch=4)
        else:
            _bark(plate, union(trunks), 0.3 * rank if dark else 0.14 * (rank - 1), seed)
