"""Walls, floors and roofs in a View's perspective. Places are (x, up, away)."""

from collections.abc import Sequence

import numpy as np

from woodcuts.chiaroscuro.block import Block
from woodcuts.chiaroscuro.land import View
from woodcuts.chiaroscuro.model import Vector, unit
from woodcuts.fields import noise_at
from woodcuts.geometry import Array, Point
from woodcuts.shapes import Shape, poly

# The length and height of one piece in metres, and how unevenly they are laid.
SURFACES = {
    "rubble": (0.42, 0.2, 0.42),
    "ashlar": (0.65, 0.32, 0.07),
    "flags": (0.9, 0.7, 0.1),
    "planks": (0.24, 30, 0.03),
    "thatch": (0.05, 0.6, 0.6),
    "plaster": (99, 99, 0),
}
Light = tuple[float, float, float, float]  # A place, and its reach in metres.


def outline(view: View, corners: Sequence[Vector]) -> Shape:
    return poly([view.point(*corner) for corner in corners])


def face(
    block: Block, view: View, corners: Sequence[Vector], surface: str = "rubble", tone: float = 0.45, *,
    holes: Sequence[Sequence[Vector]] = (), light: Light | None = None,
) -> None:  # fmt: skip
    """A flat polygon, whose first side runs along its courses. With a light, the tone is that nearest it."""
    shape = outline(view, corners)
    for hole in holes:
        shape -= outline(view, hole)
    window, alpha = block.cover(shape)
    first, second, last = np.array([corners[0], corners[1], corners[-1]], float)
    along = unit(second - first)
    normal = unit(np.cross(along, last - first))
    x, y = block.x[window], block.y[window]
    eye = np.array((0, view.eye, 0))
    ray = np.stack([(x - view.centre) / view.focus, (view.horizon - y) / view.focus, np.ones_like(x)], -1)
    away = np.clip(((first - eye) @ normal) / (ray @ normal + 1e-9), 0.1, 999)
    place = eye + ray * away[..., None]
    u, v = (place - first) @ along, (place - first) @ np.cross(normal, along)
    value = tone * _pieces(u, v, surface, away / view.focus)
    if light:
        value *= 1.25 / (1 + ((place - light[:3]) ** 2).sum(-1) / light[3] ** 2)
    flat = abs(normal[1]) > 0.9
    phase = (y if flat else x if surface in ("planks", "thatch") else y + x * (0.5 - abs(normal[0]))) / 4.6
    block.lay(window, alpha, value, phase, (x + y * 0.5) / 5, True)


def _pieces(u: Array, v: Array, surface: str, pixel: Array) -> Array:
    long, high, uneven = SURFACES[surface]
    t = v / high + noise_at(u / long * 0.7, v / high * 0.6, 1) * uneven + 0.01
    row = np.floor(t)
    s = u / long + noise_at(u / long * 0.8, row * 3.3, 2) * (0.1 + uneven) + row * 0.43 + 0.01
    column = np.floor(s)
    inset = np.minimum((0.5 - np.abs(s - column - 0.5)) * long, (0.5 - np.abs(t - row - 0.5)) * high)
    joint = np.clip((inset - 0.008 - uneven * 0.012 * (surface != "thatch")) / pixel + 0.7, 0.1, 1)
    wear = noise_at(u * 1.2, v * 0.35, 4) * 0.2 + noise_at(u * 9, v * 7, 5) * 0.1
    return np.asarray(
        joint * (0.9 + noise_at(column * 2.7, row * 3.1, 3) * 0.24 + (t - row - 0.5) * uneven + wear)
    )


def arch(a: Point, b: Point, sill: float, top: float) -> list[Vector]:
    """A pointed opening between two places on the ground, each (x, away)."""
    rise = min(float(np.hypot(a[0] - b[0], a[1] - b[1])) * 0.85, top - sill)
    crown = [
        (t, top - rise + rise * np.sqrt(max(0, 1 - (0.5 + abs(t - 0.5)) ** 2) / 0.75))
        for t in np.linspace(1, 0, 17)
    ]
    return [
        (a[0] + (b[0] - a[0]) * t, up, a[1] + (b[1] - a[1]) * t) for t, up in [(0, sill), (1, sill), *crown]
    ]


def ruin(
    block: Block, view: View, a: Point, b: Point, height: float, tone: float = 0.3, *,
    arches: int = 1, broken: float = 0.5, light: Light | None = None, seed: int = 0,
) -> None:  # fmt: skip
    """A thick wall between two places (x, away), pierced by arches. Unbroken, it is an arcade."""
    steps = np.linspace(1, 0, 26)
    tops = np.round(height * (1 - broken * np.abs(noise_at(steps * 2.5, steps * 0, seed))) / 0.3) * 0.3
    span = np.subtract(b, a)
    back = unit((-span[1], span[0])) * 0.6
    back *= np.sign(back @ np.add(a, b))
    for start, shade in ((a + back, 0.3), (a + back / 2, 0.4), (np.array(a), 1)):
        skyline = [(t, up) for i, up in enumerate(tops[:-1]) for t in steps[i : i + 2]]
        corners = [
            (start[0] + span[0] * t, up, start[1] + span[1] * t) for t, up in [(0, 0), (1, 0), *skyline]
        ]
        holes = [
            arch(
                tuple(start + span * (i + 0.2) / arches),
                tuple(start + span * (i + 0.8) / arches),
                0,
                height * 0.62,
            )
            for i in range(arches)
        ]
        face(block, view, corners, "ashlar", tone * shade, holes=holes, light=light)


def hut(
    block: Block, view: View, x: float, away: float, tone: float = 0.45, *,
    wide: float = 4, long: float = 6, high: float = 2, roof: str | None = "thatch",
) -> Shape:  # fmt: skip
    """Gable on, with or without its roof. Returns the black doorway, to gild or to fill."""
    near, far, peak = x - np.sign(x or 1) * wide / 2, away + long, high + wide * 0.48
    face(
        block, view, [(near, 0, away), (near, 0, far), (near, high, far), (near, high, away)], tone=tone * 0.5
    )
    for depth, shade in ((far, 0.4), (away, 1))[bool(roof) :]:
        left, right = x - wide / 2, x + wide / 2
        gable = [(left, 0), (right, 0), (right, high), (x, peak), (left, high)]
        face(block, view, [(u, up, depth) for u, up in gable], tone=tone * shade)
    if roof:
        eave = x + (near - x) * 1.12
        slope = [
            (eave, high - 0.2, away),
            (eave, high - 0.2, far),
            (x, peak + 0.2, far),
            (x, peak + 0.2, away),
        ]
        face(block, view, slope, roof, tone * 0.7)
        verge = [
            (-0.58, high - 0.35),
            (0, peak - 0.1),
            (0.58, high - 0.35),
            (0.6, high),
            (0, peak + 0.35),
            (-0.6, high),
        ]
        block.fill(
            outline(view, [(x + u * wide, up, away - 0.1) for u, up in verge]), tone * 0.3, 80, bold=True
        )
    door = outline(view, [(x + u, up, away) for u, up in ((-0.5, 0), (0.4, 0), (0.36, 1.65), (-0.45, 1.7))])
    block.fill(door, 0)
    return door


def hall(
    block: Block, view: View, light: Light, *,
    wide: float = 6, long: float = 16, high: float = 4.5, church: bool = True, tone: float = 0.7,
) -> Shape:  # fmt: skip
    """Inside a church or a barn, looking down it. Returns the bright window or door at its end."""
    w, peak, walls = wide / 2, high + wide * 0.55, "ashlar" if church else "planks"
    block.fill(block.whole, 0)
    floor = [(-w * 2, 0, 1), (w * 2, 0, 1), (w * 2, 0, long), (-w * 2, 0, long)]
    face(block, view, floor, "flags" if church else "planks", tone, light=light)
    gable = [(-w, 0, long), (w, 0, long), (w, high, long), (0, peak, long), (-w, high, long)]
    face(block, view, gable, walls, tone, light=light)
    for x in (-w, w):
        if church:
            ruin(block, view, (x, 1), (x, long), high, tone, arches=round(long / 3), broken=0, light=light)
        else:
            face(
                block,
                view,
                [(x, 0, 1), (x, 0, long), (x, high, long), (x, high, 1)],
                walls,
                tone,
                light=light,
            )
        face(
            block,
            view,
            [(x, high, 1), (x, high, long), (0, peak, long), (0, peak, 1)],
            "planks",
            tone * 0.7,
            light=light,
        )
    door = [(-1.1, 0, long), (1.1, 0, long), (1.1, 3, long), (-1.1, 3, long)]
    opening = outline(view, arch((-0.6, long), (0.6, long), 1.3, high - 0.6) if church else door)
    block.fill(opening, 0.85, 90)
    for away in np.arange(long - 2, 1.5, -2.6):
        timbers = [((-w, high), (w, high)), ((0, high), (0, peak))]
        for side in (-w, w):
            timbers += [((side, high), (0, peak)), ((side, high - 1.3), (side * 0.55, high))]
            timbers += [] if church else [((side * 0.95, 0), (side * 0.95, high))]
        for (x0, y0), (x1, y1) in timbers:
            dx, dy = unit((y0 - y1, x1 - x0)) * 0.12
            beam = [(x0 - dx, y0 - dy), (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy)]
            face(block, view, [(u, up, away) for u, up in beam], "planks", tone * 0.35, light=light)
    return opening
