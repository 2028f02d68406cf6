"""Trees, which stand on x, y and are measured in pixels."""

import random

from woodcuts.chiaroscuro.block import Block
from woodcuts.fields import lines, noise
from woodcuts.geometry import Point, polar
from woodcuts.shapes import Shape, oval, poly, stroke, union


def bare(
    block: Block, x: float, y: float, height: float, tone: float = 0.03, *,
    wind: float = 0, gnarl: float = 1, girth: float = 1, drowned: bool = False, seed: int = 0,
) -> Shape:  # fmt: skip
    """Each fork shares out its parent's wood. A drowned tree is snapped short and hung with weed."""
    rng = random.Random(seed)
    wood: list[Shape] = []

    def grow(at: Point, heading: float, width: float, trunk: int) -> None:
        finest = height * 0.007 if drowned else 0.45
        while width > finest:
            heading += rng.gauss(0, (6 if trunk > 0 else 15) * gnarl) + (-90 + wind * 70 - heading) * 0.09
            end = polar(*at, heading, height * 0.085 * (width / stem) ** 0.36 * rng.uniform(0.6, 1.2))
            slim = width * (0.7 if trunk == 4 else 0.94)
            sides = [(at, -90, width), (end, -90, slim), (end, 90, slim), (at, 90, width)]
            wood.append(poly([polar(*p, heading + side, w / 2) for p, side, w in sides]))
            if slim > 2:
                wood.append(oval(*end, slim / 2))
            at, width, trunk = end, slim, trunk - 1
            if trunk <= 0 and rng.random() < 0.7:
                share, side = rng.uniform(0.12, 0.45), rng.choice((-1, 1))
                grow(at, heading + side * rng.uniform(35, 65), width * share**0.48, 0)
                width, heading = width * (1 - share) ** 0.48, heading - side * share * 45
            if drowned and trunk < 0 and rng.random() < 0.3:
                wood.append(stroke([at, (at[0] + wind * 9, at[1] + height * rng.uniform(0.03, 0.16))], 2.2))

    stem = height * 0.065 * girth
    grow((x, y), -90 + wind * 12, stem * 1.2, 4)
    shape = union(wood)
    bark = noise(max(3, stem * 0.12), stem * 1.5, seed).clamped(-0.1, 1) * 0.22 * (stem > 22)
    block.fill(shape, bark + tone, lines(90) + noise(30, 80, seed) * 5, bold=tone < 0.2)
    return shape


def pine(
    block: Block, x: float, y: float, height: float, tone: float = 0.03, snow: bool = False, seed: int = 0
) -> None:
    rng = random.Random(seed)
    boughs, caps = [poly([(-1.3, 0), (0, -100), (1.3, 0)])], []
    for i in range(46):
        level, side = -97 + i * 1.8, (-1) ** i
        reach = side * (1.5 + i * 0.42) * rng.uniform(0.45, 1.15)
        bough = stroke(
            [(0, level), (reach * 0.6, level + abs(reach) * 0.35), (reach, level + abs(reach) * 0.4)], 1.7
        )
        boughs.append(bough)
        caps.append(bough.moved(0, -0.8))
        for k in (j / 7 for j in range(1, 8)):
            root = (reach * k, level + abs(reach) * 0.42 * k**0.7)
            boughs.append(stroke([root, (root[0] + side, root[1] + rng.uniform(2, 5.5))], 1.2))
    block.fill(union(boughs).at(x, y, height / 100), tone)
    if snow:
        block.wash(union(caps).at(x, y, height / 100), 0.92)
