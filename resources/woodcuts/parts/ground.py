"""Land. A ridge is a left-to-right curve, and the land fills the plate below it."""

import random
from itertools import pairwise

import numpy as np

from woodcuts.fields import Field, contours, down, noise
from woodcuts.geometry import Points, curve, points
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, blob, limb, line, oval, poly, stroke, union


def below(ridge: Points, smooth: bool = True) -> Shape:
    """Everything under a ridge, which is carried on level to both sides."""
    path = curve(ridge) if smooth else points(ridge)
    return poly([(-3000, 3000), (-3000, path[0, 1]), *path.tolist(), (3000, path[-1, 1]), (3000, 3000)])


def hill(
    plate: Plate, ridge: Points, top: float = 0.9, bottom: float = 0.1, fade: float = 220, seed: int = 0
) -> None:
    """Land that turns from one tone at its crest to another, `fade` below."""
    depth = contours(ridge)
    tone = depth.through((0, top), (fade, bottom)) + noise(190, 36, seed) * 0.14
    plate.flat(
        below(ridge), tone, depth + noise(260, seed=seed) * 8, pitch=7, texture="gouge", edge=3, halo=2
    )


def snow(plate: Plate, ridge: Points, seed: int = 0) -> None:
    """White drifts with a few thin shadows."""
    depth = contours(ridge) + noise(300, 160, seed) * 34
    drifts = Field(lambda x, y: (np.sqrt(np.abs(depth.at(x, y))) / 3.2) % 1)
    shadows = (
        drifts.through((0, 0), (0.5, 0), (0.97, 0.7), (1, 0)) * (noise(200, 90, seed + 1) + 0.6).clamped()
    )
    plate.flat(below(ridge), 0.95 - shadows, -8, pitch=5, edge=2.5)


def mountains(plate: Plate, peaks: Points, foot: float, tone: float = 0.95, seed: int = 0) -> None:
    """A jagged range through alternating valleys and summits, with black shadowed faces."""
    rng = random.Random(seed)
    path = points(peaks).tolist()
    crags = [
        (x + (next_x - x) * t, y + (next_y - y) * t + rng.uniform(-0.07, 0.07) * (next_y - y) * (t > 0))
        for (x, y), (next_x, next_y) in pairwise(path)
        for t in np.linspace(0, 1, 7, endpoint=False)
    ]
    land = below([*crags, path[-1]], smooth=False)
    plate.flat(land, noise(30, 90, seed) * 0.2 + tone - 0.08, 125, pitch=5, edge=2.5, halo=2)
    side = 1 if plate.light[0] < 0 else -1
    for (x, y), (next_x, next_y) in pairwise(path[::side]):
        if next_y > y:
            spine = [
                (x + rng.uniform(-0.14, 0.14) * (foot - y) * t**0.5, y + (foot - y) * t)
                for t in np.linspace(0, 1, 9)
            ]
            face = poly([*spine, (next_x + side * 30, foot), (next_x, next_y - 30), (x, y - 30)])
            shadow = down((y, -0.2), (next_y, 0.05), (foot, 0.5)) + noise(22, 80, seed) * 0.2
            plate.clipped(land).flat(face, shadow, 90 - side * 35, pitch=5)
            gullies = []
            for u, v in spine[1:7]:
                reach = (v - y) * rng.uniform(0.3, 0.6) + 20
                bend = u - side * reach * 0.4, v + reach * rng.uniform(0.15, 0.45)
                gullies.append(
                    poly(
                        [
                            (u + side * 4, v - 12),
                            bend,
                            (u - side * reach * 0.7, v + reach),
                            (bend[0] + side * 7, bend[1] + 6),
                            (u + side * 4, v + 8),
                        ]
                    )
                )
            plate.clipped(land).black(union(gullies))


def road(
    plate: Plate, course: Points, near: float = 360, far: float = 10, tone: float = 0.95, seed: int = 0
) -> None:
    """A rutted track, from its near end to its far one."""
    rng = random.Random(seed)
    path = curve(course)
    nearness = (path[:, 1] - path[-1, 1]) / (path[0, 1] - path[-1, 1])
    half = np.column_stack([(far + (near - far) * nearness) / 2, np.zeros(len(path))])
    track = poly(np.vstack([path - half, (path + half)[::-1]]))
    plate.flat(track.ragged(3, 16, seed), noise(90, 14, seed) * 0.14 + tone - 0.05, texture="gouge", edge=2)
    marks = []
    for _ in range(len(path)):
        start, offset = rng.randrange(len(path) - 3), rng.choice((-0.45, 0.4)) + rng.gauss(0, 0.13)
        rut = (path + half * offset)[start : start + rng.randint(3, 5)]
        marks.append(stroke(rut, 1 + nearness[start] * rng.uniform(1, 8)))
    for x, y in track.scatter(70, seed):
        size = 1 + rng.uniform(2, 8) * (y - path[-1, 1]) / (path[0, 1] - path[-1, 1])
        marks.append(
            oval(x, y, size * 1.5, size) - oval(x - size * 0.3, y - size * 0.3, size * 1.1, size * 0.6)
        )
    plate.clipped(track).black(union(marks))


def furrows(plate: Plate, field: Shape, x: float, y: float, seed: int = 0) -> None:
    """Ploughland running towards the vanishing point x, y, which lies above the field."""
    bearing = Field(lambda u, v: (u - x) / (np.abs(v - y) + 40) * 26)
    ridges = Field(lambda u, v: bearing.at(u, v) / 4 + 0.5) + noise(22, 14, seed) * 0.09
    slopes = Field(lambda u, v: ridges.at(u, v) % 1).through((0, 1), (0.2, 0.8), (0.6, 0.3), (0.7, 0), (1, 0))
    plate.flat(field, slopes, 25, pitch=5, texture="gouge", edge=2.5)


def rock(plate: Plate, outline: Points, tone: float = 0.7, seed: int = 0) -> None:
    """A boulder, split into flat facets from the corners of its outline."""
    rng = random.Random(seed)
    corners = points(outline)
    size = np.ptp(corners, axis=0)
    heart = corners.mean(0) + size * (rng.uniform(-0.12, 0.12), -0.14)
    inner = heart + (corners - heart) * [[rng.uniform(0.3, 0.65)] for _ in corners]
    plate.flat(poly(corners), noise(24, seed=seed) * 0.15 + tone + 0.15, 10, texture="gouge", pitch=5, halo=2)
    for i in range(len(corners)):
        facing = (corners[i - 1] + corners[i]) / 2 - heart
        lit = float(facing @ plate.light / (np.hypot(*facing) + 1e-9))
        facet = poly([corners[i - 1], corners[i], inner[i], inner[i - 1]])
        slope = float(np.degrees(np.arctan2(facing[1], facing[0])))
        plate.flat(facet, noise(20, seed=seed) * 0.12 + tone - 0.1 + lit * 0.62, slope, pitch=5)
    cracks = union(stroke([corner, end], 2.5) for corner, end in zip(corners, inner, strict=True))
    plate.black(cracks | line(np.vstack([corners, corners[:2]]), 3 / plate.scale))


def rocks(plate: Plate, area: Shape, size: float = 40, tone: float = 0.7, seed: int = 0) -> None:
    """Boulders strewn over an area."""
    rng = random.Random(seed)
    for x, y in area.scatter(size * 2.2, seed):
        form = points("-1,.3 -.85,-.3 -.3,-.75 .45,-.65 .95,-.1 1,.35 0,.45")
        form += [(rng.uniform(-0.2, 0.2), rng.uniform(-0.15, 0.15)) for _ in form]
        rock(plate, form * size * rng.uniform(0.45, 1.15) + (x, y), tone, rng.randrange(99))


def cliff(plate: Plate, face: Shape, tone: float = 0.6, size: float = 70, seed: int = 0) -> None:
    """Fills a shape with upright slabs of rock."""
    rng = random.Random(seed)
    face = face.ragged(6, 26, seed)
    plate.black(face, halo=2.5)
    inside = plate.clipped(face.grown(-3))
    side = 1 if plate.light[0] < 0 else -1
    for x, y in (face.grown(size * 0.6) & plate.whole).scatter(size * 1.15, seed):
        slab = points("-.55,-1.3 -.1,-1.5 .5,-1.3 .65,.3 .5,2.2 0,2.6 -.5,2 -.65,.2")
        slab += [(rng.uniform(-0.15, 0.15), rng.uniform(-0.2, 0.2)) for _ in slab]
        slab = slab * size * rng.uniform(0.7, 1.2) * (side, 1) + (x, y)
        shade = down((y - size, tone + 0.15), (y + size * 1.6, tone - 0.35)) + rng.uniform(-0.12, 0.12)
        inside.flat(
            poly(slab).ragged(3, 16, seed), shade, rng.uniform(75, 100), texture="gouge", pitch=5.5, edge=2
        )
        inside.flat(poly([slab[1] * 0.8 + slab[3] * 0.2, *slab[2:6]]), tone - 0.48, 30, pitch=5)


def grass(
    plate: Plate, area: Shape, height: float = 36, spacing: float = 60, white: bool = False, seed: int = 0
) -> None:
    """Tufts, which grow taller towards the front of the area."""
    rng = random.Random(seed)
    _, top, _, bottom = area.bounds()
    blades = []
    for x, y in area.scatter(spacing, seed):
        tall = height * (0.55 + 0.7 * (y - top) / (bottom - top))
        for i in range(-3, 4):
            reach, lean = tall * rng.uniform(0.5, 1.2), i * 0.17 + rng.uniform(0, 0.3)
            root = x + i * tall * 0.07
            path = [
                (root, y),
                (root + lean * reach * 0.3, y - reach * 0.55),
                (root + lean * reach, y - reach),
            ]
            blades.append(limb(path, 1.5 + tall * 0.05, 1 + tall * 0.04, 0))
    if white:
        plate.white(union(blades))
    else:
        plate.black(union(blades), halo=1)


def reeds(
    plate: Plate, area: Shape, height: float = 200, spacing: float = 30, white: bool = False, seed: int = 0
) -> None:
    """Bulrushes rooted in an area."""
    rng = random.Random(seed)
    growth = []
    for x, y in area.scatter(spacing, seed):
        stem = [limb("0,0 1,-50 5,-108", 1.8, 0.6)]
        if rng.random() < 0.55:
            stem.append(limb("2.8,-80 4.2,-97", 4.6))
        for side in (-1, 1):
            leaf = stroke("0,0 6,-40 17,-66 30,-62" if rng.random() < 0.4 else "0,0 5,-40 15,-78", 3.2)
            stem.append(leaf.scaled(side * rng.uniform(0.6, 1.2), rng.uniform(0.6, 1.1)))
        growth.append(union(stem).at(x, y, height / 100 * rng.uniform(0.6, 1.05), rng.uniform(-9, 9)))
    if white:
        plate.white(union(growth))
    else:
        plate.black(union(growth), halo=1.2)


def cobbles(plate: Plate, area: Shape, size: float = 80, tone: float | Field = 0.75, seed: int = 0) -> None:
    """Rounded stones, `size` wide at the front of the area and smaller behind."""
    rng = random.Random(seed)
    left, top, right, bottom = (area & plate.whole).bounds()
    stones, y = [], top
    while y < bottom + size:
        wide = size * (0.28 + 0.72 * (y - top) / (bottom - top))
        x = left - rng.uniform(0, wide)
        while x < right:
            span = wide * rng.uniform(0.7, 1.3)
            form = points("-.45,0 -.33,-.19 0,-.23 .35,-.18 .45,.02 .3,.19 -.3,.19")
            form += [(rng.uniform(-0.03, 0.03), rng.uniform(-0.03, 0.03)) for _ in form]
            stones.append(blob(form * (span, wide) + (x + span / 2, y + rng.uniform(-0.04, 0.04) * wide)))
            x += span
        y += wide * 0.5
    plate.black(area)
    plate.clipped(area).solid(union(stones), tone, 20, pitch=4.5, contrast=0.55, cross=False, edge=0, halo=0)


def shadow(plate: Plate, x: float, y: float, rx: float, ry: float | None = None) -> None:
    """A pool of shadow that sets a thing on the ground."""
    tall = ry or rx * 0.2
    pool = Field(lambda u, v: ((u - x) / rx) ** 2 + ((v - y) / tall) ** 2)
    plate.shade(oval(x, y, rx * 1.2, tall * 1.2), pool * 0.85 - 0.1, pitch=5, texture="gouge")
