"""Rooms, floors, roofs and stairs."""

import random

import numpy as np

from woodcuts.fields import Tone, across, down, lines, noise, rays, rings
from woodcuts.geometry import Point, Points, points
from woodcuts.parts.buildings import arch, archway
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, line, poly, rect, stroke, union


def flagstones(
    plate: Plate,
    floor: Shape,
    eye: Point,
    tone: Tone = 0.9,
    size: float = 150,
    chequered: bool = False,
    seed: int = 0,
) -> None:
    """Paving, `size` wide at the front, that recedes to the vanishing point `eye` above the floor."""
    rng = random.Random(seed)
    left, top, right, bottom = (floor & plate.whole).bounds()
    plate.black(floor)
    slabs, cracks, near, row = [], [], 1.0, 0
    drop = bottom - eye[1]
    while eye[1] + drop * near > top and near > 0.1:
        far = 1 / (1 / near + size / drop * 0.5)
        shift = 0 if chequered else rng.random()
        for i in range(int((left - eye[0]) / size / far) - 2, int((right - eye[0]) / size / far) + 2):
            if chequered and (i + row) % 2:
                continue
            gap = 0 if chequered else rng.uniform(0.012, 0.03)
            a, b, back = (i + shift + gap) * size, (i + shift + 1 - gap) * size, far + (near - far) * gap * 4
            corners = (
                np.array([(u * t, drop * t) for u, t in ((a, near), (b, near), (b, back), (a, back))]) + eye
            )
            slabs.append(poly(corners))
            if rng.random() < 0.25:
                middle = corners.mean(0)
                cracks.append(
                    line(
                        [
                            corners[rng.randrange(4)],
                            middle,
                            np.add(middle, (size * near * 0.2, rng.uniform(-6, 6))),
                        ],
                        2 * near,
                    )
                )
        near, row = far, row + 1
    inside = plate.clipped(floor)
    inside.flat(union(slabs), noise(80, 24, seed) * 0.15 + tone, texture="gouge", pitch=5.5)
    inside.black(union(cracks))


def floorboards(plate: Plate, floor: Shape, eye: Point, tone: Tone = 0.75, seed: int = 0) -> None:
    """Boards that run towards the vanishing point `eye`."""
    drop = (floor & plate.whole).bounds()[3] - eye[1]
    plate.flat(floor, noise(50, 120, seed) * 0.12 + tone, rays(*eye, drop * 0.75), texture="gouge", edge=2)
    gaps = union(
        poly([eye, (eye[0] + x - 3, eye[1] + drop), (eye[0] + x + 3, eye[1] + drop)])
        for x in range(-2440, 2440, 80)
    )
    plate.black(gaps & floor)


def room(plate: Plate, back: tuple[float, float, float, float], eye: Point, tone: float = 0.8) -> Shape:
    """A box seen from inside, given its back wall's left, top, right and bottom. Returns the floor."""
    left, top, right, bottom = back
    inner = points([(left, top), (right, top), (right, bottom), (left, bottom)])
    outer = (inner - eye) * 12 + eye
    ceiling, right_wall, floor, left_wall = (
        poly([inner[i - 1], inner[i], outer[i], outer[i - 1]]) for i in (1, 2, 3, 0)
    )
    falloff = rings(*eye).through((0, 0.15), (plate.height * 0.7, -0.12))
    plate.flat(ceiling, falloff + tone * 0.15, 0, edge=1.5)
    plate.flat(left_wall, falloff + tone * (0.55 + plate.light[0] * 0.2), 90, edge=1.5)
    plate.flat(right_wall, falloff + tone * (0.55 - plate.light[0] * 0.2), 90, edge=1.5)
    plate.flat(rect(*back), down((top, tone - 0.3), ((top + bottom) / 2, tone + 0.1)), 90, edge=2)
    plate.flat(floor, falloff + tone, 0, edge=1.5)
    return floor


def column(plate: Plate, height: float = 500, tone: float = 0.85) -> None:
    """Stands on its origin, with a shaft 64 wide."""
    plate.solid(rect(-32, -height, 32, 0), tone, 90, cross=False)
    for end in (plate, plate.at(0, -height, turn=180, flip=True)):
        end.solid(poly("-46,-18 -32,-48 32,-48 46,-18"), tone, 90, cross=False, halo=0)
        end.solid(rect(-38, -56, 38, -46), tone, 90, edge=2, halo=0)
        end.flat(
            rect(-52, -20, 52, 0), across((0, tone + 0.1), (52, tone - 0.5)), 90, pitch=5, edge=2.5, halo=1
        )


def vault(
    plate: Plate,
    x: float,
    y: float,
    width: float,
    height: float,
    bays: int = 4,
    pointed: bool = True,
    tone: float = 0.85,
) -> Shape:
    """Arch within arch down a paved aisle, the nearest centred on x, y. Returns the far opening."""
    eye = x, y - height * 0.3
    plate.black(arch(x, y, width, height, pointed))
    opening = Shape()
    for bay in range(bays):
        k = 0.66**bay
        foot = eye[1] + (y - eye[1]) * k
        opening = archway(plate, x, foot, width * k, height * k, pointed, tone - bay * 0.12)
        plate.lighten(
            opening, down((foot - height * k * 0.8, 0.1), (foot, 0.42)), rays(*eye, width * k * 0.5)
        )
    far = 0.66 ** (bays - 1)
    aisle = poly(
        [
            (x + side * width * k / 2, eye[1] + (y - eye[1]) * k)
            for side, k in ((-1, 1), (-1, far), (1, far), (1, 1))
        ]
    )
    plate.black(opening)
    flagstones(plate, aisle, eye, down((eye[1], tone - 0.5), (y, tone + 0.1)), width / 4)
    return opening


def beam(plate: Plate, ends: Points, width: float = 36, tone: float = 0.6, seed: int = 0) -> None:
    """A squared timber between two points."""
    start, end = points(ends)
    angle = float(np.degrees(np.arctan2(*(end - start)[::-1])))
    timber = line(ends, width)
    grain = lines(angle) + noise(width * 2, seed=seed) * width * 0.12
    plate.flat(timber, noise(70, seed=seed) * 0.12 + tone, grain, pitch=5, texture="gouge", edge=2.5, halo=2)
    side = np.array([start[1] - end[1], end[0] - start[0]]) / np.hypot(*(end - start))
    away = side * width * (0.35 if side @ plate.light < 0 else -0.35)
    plate.black(line([start + away, end + away], width * 0.3))


def rafters(plate: Plate, y: float, tone: float = 0.6) -> None:
    """Roof trusses overhead, the nearest tie beam at that height."""
    half = plate.width / 2
    for k in (0.5, 0.7, 1):
        truss = plate.at(half, y + (1 - k) * half * 0.8, k)
        for side in (-1, 1):
            beam(truss, [(side * half * 1.3, 30), (0, -half * 0.9)], 34, tone * k)
            beam(truss, [(side * half * 0.5, -half * 0.5), (0, 0)], 24, tone * k)
        beam(truss, [(0, 0), (0, -half * 0.9)], 32, tone * k)
        beam(truss, [(-half / k - 40, 0), (half / k + 40, 0)], 44, tone * k)


def window_light(plate: Plate, source: Points, landing: Points, strength: float = 0.62) -> None:
    """A shaft of light from one pair of points to another, and the pool where it falls."""
    (a, b), (c, d) = points(source), points(landing)
    start, end = (a + b) / 2, (c + d) / 2
    heading = end - start
    length, angle = float(np.hypot(*heading)), float(np.degrees(np.arctan2(heading[1], heading[0])))
    fade = rings(float(start[0]), float(start[1])).through((0, strength + 0.2), (length, strength - 0.25))
    plate.lighten(poly([a, b, d, c]), fade, angle, pitch=7)
    plate.white(stroke([c, d], float(np.hypot(*(d - c))) * 0.2))


def stairs(
    plate: Plate,
    foot: tuple[float, float, float],
    head: tuple[float, float, float],
    steps: int = 9,
    tone: float = 0.95,
) -> None:
    """A flight climbing away from the viewer. Each end is its centre x, its y and its width."""
    near, far = np.array(foot, float), np.array(head, float)
    ratio = head[2] / foot[2]

    def edge(step: float) -> list[Point]:
        t = step / steps
        x, y, width = near + (far - near) * t / (t + (1 - t) * ratio**0.6)
        return [(x - width / 2, y), (x + width / 2, y)]

    for step in range(steps):
        base, nose, back = edge(step), edge(step + 0.58), edge(step + 1)
        lip = [(base[0][0], nose[0][1]), (base[1][0], nose[1][1])]
        plate.flat(
            poly(base + lip[::-1]),
            down((lip[0][1], 0), (base[0][1], tone * 0.4)),
            90,
            pitch=5,
            edge=1.5,
            halo=1,
        )
        plate.flat(
            poly(lip + back[::-1]),
            noise(60, 10, step) * 0.15 + tone - step * 0.02,
            pitch=4.5,
            texture="gouge",
            edge=1.2,
        )
