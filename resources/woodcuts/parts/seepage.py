"""Water where it should not be, and what it leaves behind."""

import random

import numpy as np
from scipy.spatial import Voronoi

from woodcuts.geometry import Points, along, curve, polar
from woodcuts.plate import Plate
from woodcuts.shapes import Shape, limb, oval, poly, stroke, union


def drips(edge: Points, length: float, spacing: float = 14, width: float = 3, seed: int = 0) -> Shape:
    """Threads of water that hang from an edge, each with a drop falling below it."""
    rng = random.Random(seed)
    threads = []
    for x, y, _ in along(edge, spacing):
        x, fall = x + rng.uniform(-0.4, 0.4) * spacing, length * rng.uniform(0.15, 1)
        threads.append(limb([(x, y), (x, y + fall / 2), (x, y + fall)], width, width * 0.35, width * 0.7))
        threads.append(oval(x, y + fall + width * rng.uniform(3, 7), width * 0.55, width * 1.1))
    return union(threads)


def weed(x: float, y: float, length: float, strands: int = 4, seed: int = 0) -> Shape:
    """A hank of pondweed hanging from x, y."""
    rng = random.Random(seed)
    parts = []
    for strand in range(strands):
        side, fall = (strand - strands / 2) * 5, length * rng.uniform(0.5, 1)
        path = [(x + side * (1 + k * 0.1) + rng.uniform(-4, 4), y + fall * k / 5) for k in range(6)]
        parts.append(limb(path, 6, 4, 1))
        for k, (u, v, _) in enumerate(along(path, 11)):
            parts.append(stroke([(u, v), (u + (-1) ** k * 7, v + 13)], 4))
    return union(parts)


def jet(plate: Plate, course: Points, first: float, last: float, seed: int = 0) -> None:
    """A twisting stream that spreads from one width to another, and throws off spray."""
    rng = random.Random(seed)
    path = curve(course, steps=16)
    heading = np.gradient(path, axis=0)
    reach = np.linspace(first, last, len(path))[:, None] / 2
    side = heading[:, ::-1] * (1, -1) / np.hypot(*heading.T)[:, None] * reach

    def thread(offset: float, span: int, width: float) -> Shape:
        start = rng.randrange(len(path) - span)
        course = (path + side * offset)[start : start + span + 1 : max(1, span // 4)]
        return stroke(course, width * (0.5 + start / len(path)))

    body = poly(np.vstack([path + side, (path - side)[::-1]]))
    plate.black(body.grown(2))
    spray = union(thread(rng.choice((-1, 1)) * rng.uniform(1.1, 2), 3, 3) for _ in range(int(last)))
    plate.white(body | spray)
    plate.black(union(thread(rng.uniform(-1, 1), len(path) // 3, 2.6) for _ in range(int(last * 0.7))))


def spray(x: float, y: float, angle: float, reach: float, seed: int = 0) -> Shape:
    """A fan of fine threads forced through a crack, which droop and break into drops."""
    rng = random.Random(seed)
    parts = []
    for _ in range(18):
        dx, dy = polar(0, 0, angle + rng.uniform(-19, 19), reach * rng.uniform(0.6, 1))
        path = [(x + dx * t, y + dy * t + reach * 0.45 * t * t) for t in np.linspace(0, 1.2, 13)]
        parts.append(stroke(path[: rng.randint(7, 10)], rng.uniform(1, 2.4)))
        parts += [stroke(path[10:12], 2.6), oval(*path[12], 1.6)]
    return union(parts)


def splash(x: float, y: float, radius: float, seed: int = 0) -> Shape:
    """The crown thrown up where a stream lands."""
    rng = random.Random(seed)
    parts = []
    for lean in np.linspace(-1, 1, 12):
        wide, tall = lean * radius, radius * rng.uniform(0.4, 1) * (1 - abs(lean) * 0.5)
        parts.append(
            stroke([(x + wide * 0.2, y), (x + wide * 0.55, y - tall * 0.7), (x + wide, y - tall)], 4)
        )
        parts.append(oval(x + wide * 1.2, y - tall * rng.uniform(1, 1.3), rng.uniform(1.2, 2.6)))
    return union(parts)


def cracks(area: Shape, size: float, width: float, seed: int = 0) -> Shape:
    """The net of cracks in dried mud, seen from above, with plates of about that size."""
    rng = random.Random(seed)
    left, top, right, bottom = area.bounds()
    cells = Voronoi(area.scatter(size, seed))
    parts = []
    for ridge in cells.ridge_vertices:
        ends = cells.vertices[ridge]
        if -1 not in ridge and (ends > (left, top)).all() and (ends < (right, bottom)).all():
            kink = ends.mean(0) + [rng.uniform(-0.07, 0.07) * size for _ in "xy"]
            parts.append(limb([ends[0], kink, ends[1]], *(width * rng.uniform(0.4, 1.4) for _ in range(3))))
    return union(parts)
