"""Solids modelled in the round, in centimetres: x to the right, y UP and z towards the viewer."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

from woodcuts.fields import noise_at
from woodcuts.geometry import Array, Points, curve

Vector = Sequence[float] | Array
Distance = Callable[[Array, Array, Array], Array]


@dataclass(frozen=True)
class Stuff:
    """What a solid is made of, and so how it is cut."""

    tone: float = 0.7
    angle: float = 25  # Of the hatching, which also wraps the form.
    rough: float = 0  # Lumps, 0 to 1.
    streak: float = 0  # Hair, fur or grain along the hatching, 0 to 1.
    gloss: float = 0
    tallow: float = 0
    glow: float = 0  # Tone that it keeps in shadow.


SKIN, OLD_SKIN = Stuff(0.88, rough=0.06), Stuff(0.86, rough=0.25)
DEAD_SKIN, BONE = Stuff(0.68, -25, rough=0.15), Stuff(0.95, rough=0.2)
WOOL, DARK_WOOL = Stuff(0.45, 70, rough=0.15), Stuff(0.24, 70, rough=0.15)
LINEN, SHROUD = Stuff(0.9, 75, rough=0.08), Stuff(0.9, 80, rough=0.1, glow=0.22)
HAIR, GREY_HAIR = Stuff(0.26, 85, streak=1, gloss=0.3), Stuff(0.75, 85, streak=1)
WOOD, STONE = Stuff(0.45, 88, rough=0.3, streak=0.8), Stuff(0.6, -20, rough=0.9)
IRON, WAX, VOID = Stuff(0.22, 0, rough=0.2, gloss=0.7), Stuff(0.9, 90, glow=0.45), Stuff(0)


@dataclass(frozen=True)
class Lump:
    distance: Distance
    matrix: Array
    hull: Array  # Spheres that hold it, as rows of x, y, z and radius.
    stuff: Stuff | None
    blend: float
    cut: bool


@dataclass(frozen=True)
class Mark:
    matrix: Array
    path: Array
    width: float
    shade: float
    dent: float
    depths: tuple[float, float]


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """Yaw turns the front to the right, pitch tips it down, and roll leans the top to the right."""
    return np.asarray(Rotation.from_euler("ZXY", [-roll, pitch, yaw], degrees=True).as_matrix())


def unit(vector: Vector) -> Array:
    result: Array = np.array(vector, float) / (np.linalg.norm(np.array(vector, float)) + 1e-9)
    return result


def curved(path: Sequence[Vector] | Array, steps: int = 3) -> Array:
    """A smooth path through the points, for a rod that should bend without elbows."""
    knots = np.arange(len(path))
    spline = CubicSpline(knots, np.array(path, float), bc_type="natural")
    return np.asarray(spline(np.linspace(0, knots[-1], knots[-1] * steps + 1)))


def ellipsoid(x: Array, y: Array, z: Array, radii: Vector) -> Array:
    a, b, c = (float(radius) for radius in radii)
    x, y, z = (x / a) ** 2, (y / b) ** 2, (z / c) ** 2
    outer = np.sqrt(x + y + z + 1e-9)
    distance: Array = outer * (outer - 1) / np.sqrt(x / a**2 + y / b**2 + z / c**2 + 1e-9 / min(a, b, c) ** 2)
    return distance


class Model:
    """A list of lumps, each melted into those before it over its `blend` distance."""

    def __init__(self) -> None:
        self.lumps: list[Lump] = []
        self.marks: list[Mark] = []
        self.matrix: Array = np.eye(4)

    def at(
        self,
        place: Vector = (0, 0, 0),
        scale: float = 1,
        yaw: float = 0,
        pitch: float = 0,
        roll: float = 0,
        flip: bool = False,
    ) -> Model:
        """The same model, from another origin. A part is yawed, then pitched, then rolled."""
        return self._moved(place, rotation(yaw, pitch, roll) * ([-scale if flip else scale, scale, scale]))

    def aimed(
        self, place: Vector, towards: Vector, front: Vector = (0, 0, 1), scale: float = 1, flip: bool = False
    ) -> Model:
        """The same model, with its y axis along `towards` and its z axis as near `front` as may be."""
        up = unit(towards)
        side = unit(np.cross(up, unit(front) + np.array([1e-3, 2e-3, 0])))
        return self._moved(place, np.column_stack([-side if flip else side, up, np.cross(side, up)]) * scale)

    def where(self, place: Vector = (0, 0, 0)) -> Array:
        """A point of this part, in the whole model's coordinates."""
        point: Array = self.matrix[:3, :3] @ np.array(place, float) + self.matrix[:3, 3]
        return point

    def form(
        self,
        distance: Distance,
        hull: Sequence[Vector],
        stuff: Stuff | None,
        blend: float = 0,
        cut: bool = False,
    ) -> None:
        """Any solid, by its signed distance and some spheres (x, y, z, radius) whose box holds it."""
        self.lumps.append(Lump(distance, self.matrix, np.array(hull, float), stuff, blend, cut))

    def ball(
        self, centre: Vector, radii: float | Vector, stuff: Stuff | None, blend: float = 0, cut: bool = False
    ) -> None:
        """A sphere or an egg. A cut hollows what is there, lined with the stuff if one is given."""
        size = np.broadcast_to(np.array(radii, float), 3)
        hull = [(0, 0, 0, size.max())]
        self.at(centre).form(lambda x, y, z: ellipsoid(x, y, z, size), hull, stuff, blend, cut)

    def rod(
        self,
        path: Sequence[Vector] | Array,
        radii: float | Vector,
        stuff: Stuff | None,
        blend: float = 0,
        cut: bool = False,
    ) -> None:
        """A jointed, round-ended limb. Its radii are spread evenly over the points."""
        given = np.atleast_1d(np.array(radii, float))
        sizes = np.interp(np.linspace(0, len(given) - 1, len(path)), range(len(given)), given).tolist()
        for (a, b), (first, last) in zip(pairwise(np.array(path, float)), pairwise(sizes), strict=True):
            self.form(_cone(a, b, first, last), [(*a, first), (*b, last)], stuff, blend, cut)

    def box(
        self, centre: Vector, size: Vector, stuff: Stuff | None, bevel: float = 0.6, cut: bool = False
    ) -> None:
        a, b, c = (float(side) / 2 - bevel for side in size)

        def distance(x: Array, y: Array, z: Array) -> Array:
            x, y, z = np.abs(x) - a, np.abs(y) - b, np.abs(z) - c
            outside = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2 + np.maximum(z, 0) ** 2)
            return np.asarray(outside + np.minimum(np.maximum(np.maximum(x, y), z), 0) - bevel)

        hull = [(i, j, k, bevel) for i in (-a, a) for j in (-b, b) for k in (-c, c)]
        self.at(centre).form(distance, hull, stuff, 0, cut)

    def drape(
        self,
        rings: Sequence[Vector],
        stuff: Stuff | None,
        folds: float = 1,
        blend: float = 0,
        *,
        rags: float = 0,
        seed: int = 0,
        cut: bool = False,
    ) -> None:
        """Cloth hung through level rings (x, y, z, half width, half depth). With no folds, a pot or tub."""
        cx, cy, cz, wide, deep = np.array(sorted(rings, key=lambda ring: ring[1]), float).T
        low, high, steps = float(cy[0]), float(cy[-1]), 768
        levels = np.linspace(low, high, steps)
        table = [
            ndimage.gaussian_filter1d(np.interp(levels, cy, column).astype(np.float32), 12, mode="nearest")
            for column in (cx, cz, wide, deep)
        ]
        v, u = np.indices((96, 384), np.float32) / np.float32(96)
        u /= 4
        sway = noise_at(u * 9, v * 1.7, seed) * 0.75 + noise_at(u * 21, v * 4, seed + 1) * 0.12
        pleats = np.sqrt(np.sin((u * 15 + sway) * np.pi) ** 2 + 0.04) - 0.7
        pleats = (pleats * (1 - 0.7 * v) + noise_at(u * 12, v * 2, seed + 2) * 0.22) * 0.26 * folds
        pleats = np.asarray(Image.fromarray(pleats).resize((1024, steps), Image.Resampling.BICUBIC))
        hem = low + np.abs(noise_at(np.linspace(0, 30, 1024), np.zeros(1024), seed + 3)) * rags

        def distance(x: Array, y: Array, z: Array) -> Array:
            row = np.clip((y - low) * ((steps - 1) / (high - low)), 0, steps - 1).astype(np.intp)
            a, b = table[2][row], table[3][row]
            x, z = (x - table[0][row]) / a, (z - table[1][row]) / b
            column = ((np.arctan2(z, x) + np.pi) * 162.9).astype(np.intp)
            side = (np.sqrt(x * x + z * z) - 1 - pleats[row, column]) * np.minimum(a, b)
            return np.asarray(np.maximum(side, np.maximum(hem[column] - y, y - high)))

        full = 1 + 0.15 * folds
        hull = [
            (x + i * a * full, y, z + k * b * full, 0)
            for x, y, z, a, b in rings
            for i in (-1, 1)
            for k in (-1, 1)
        ]
        self.form(distance, hull, stuff, blend, cut)

    def mark(
        self,
        path: Points,
        width: float,
        shade: float = 0.2,
        dent: float = 0,
        depths: tuple[float, float] = (0, 99),
    ) -> None:
        """A pointed stroke drawn from the front on whatever lies between those z: a wrinkle, wound or seam.

        `shade` multiplies the tone. `dent` sinks it by that many centimetres, or raises it if negative.
        """
        self.marks.append(Mark(self.matrix, curve(path, steps=4), width, shade, dent, depths))

    def _moved(self, place: Vector, axes: Array) -> Model:
        step = np.eye(4)
        step[:3, :3], step[:3, 3] = axes, place
        view = copy.copy(self)
        view.matrix = self.matrix @ step
        return view


def _cone(a: Array, b: Array, first: float, last: float) -> Distance:
    (ax, ay, az), (dx, dy, dz) = a.tolist(), (b - a).tolist()
    length = dx * dx + dy * dy + dz * dz + 1e-9

    def distance(x: Array, y: Array, z: Array) -> Array:
        x, y, z = x - ax, y - ay, z - az
        t = np.clip((x * dx + y * dy + z * dz) / length, 0, 1)
        gap = np.sqrt((x - t * dx) ** 2 + (y - t * dy) ** 2 + (z - t * dz) ** 2)
        return np.asarray(gap - (first + t * (last - first)))

    return distance
