"""Shapes: immutable outlines that combine with | (join), - (cut away) and & (overlap)."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from woodcuts.geometry import Array, Points, curve, magnification, placement, points, polar

Box = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Shape:
    """The union of some polygons, then changed by each step in turn. Shape() is empty."""

    polygons: tuple[Array, ...] = ()
    steps: tuple[tuple[str, Shape | float], ...] = ()

    def __or__(self, other: Shape) -> Shape:
        return union([self, other])

    def __sub__(self, other: Shape) -> Shape:
        return Shape(self.polygons, (*self.steps, ("cut", other)))

    def __and__(self, other: Shape) -> Shape:
        return Shape(self.polygons, (*self.steps, ("overlap", other)))

    def grown(self, distance: float) -> Shape:
        """Fatter all round, or thinner if the distance is negative."""
        return Shape(self.polygons, (*self.steps, ("grow", distance)))

    def transformed(self, matrix: Array) -> Shape:
        linear, offset = matrix[:2, :2].T, matrix[:2, 2]
        return Shape(
            tuple(polygon @ linear + offset for polygon in self.polygons),
            tuple(
                (verb, by.transformed(matrix) if isinstance(by, Shape) else by * magnification(matrix))
                for verb, by in self.steps
            ),
        )

    def moved(self, dx: float, dy: float) -> Shape:
        return self.transformed(placement(dx, dy))

    def scaled(self, across: float, down: float | None = None, about: Sequence[float] = (0, 0)) -> Shape:
        matrix = placement(about[0], about[1], across, across if down is None else down)
        return self.transformed(matrix @ placement(-about[0], -about[1]))

    def rotated(self, turn: float, about: Sequence[float] = (0, 0)) -> Shape:
        return self.transformed(placement(about[0], about[1], turn=turn) @ placement(-about[0], -about[1]))

    def mirrored(self, x: float = 0) -> Shape:
        return self.scaled(-1, 1, (x, 0))

    def paired(self, x: float = 0) -> Shape:
        """Together with its mirror image."""
        return self | self.mirrored(x)

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Shape:
        return self.transformed(placement(x, y, -scale if flip else scale, scale, turn))

    def ragged(self, depth: float = 4, spacing: float = 12, seed: int = 0) -> Shape:
        """With a chipped, uneven edge."""
        rng = random.Random(seed)
        lumps: list[Shape] = []
        bites: list[Shape] = []
        for x, y, normal in self.rim(spacing, seed):
            reach = rng.uniform(-depth, depth)
            chip = poly(
                [
                    polar(x, y, normal - 90, spacing * rng.uniform(0.4, 1)),
                    polar(x, y, normal, reach),
                    polar(x, y, normal + 90, spacing * rng.uniform(0.4, 1)),
                    polar(x, y, normal, -math.copysign(depth, reach)),
                ]
            )
            (lumps if reach > 0 else bites).append(chip)
        return (self - union(bites)) | union(lumps)

    def furry(self, length: float = 22, spacing: float = 13, sweep: float = 90, seed: int = 0) -> Shape:
        """With tufts round the edge, combed towards the sweep angle."""
        rng = random.Random(seed)
        tufts = [self]
        for x, y, normal in self.rim(spacing, seed):
            reach = length * rng.uniform(0.5, 1.2)
            root = polar(x, y, normal, -spacing * 0.5)
            bend = polar(*polar(x, y, normal, reach * 0.25), sweep, reach * 0.2)
            tip = polar(*polar(*bend, normal + rng.uniform(-20, 20), reach * 0.5), sweep, reach * 0.55)
            tufts.append(limb([root, bend, tip], spacing * 1.3, spacing * 0.7, 0))
        return union(tufts)

    def bounds(self) -> Box:
        """Left, top, right and bottom of a box that holds the shape; inside out if it is empty."""
        low, high = np.full(2, np.inf), np.full(2, -np.inf)
        if self.polygons:
            corners = np.concatenate(self.polygons)
            low, high = corners.min(0), corners.max(0)
        for verb, by in self.steps:
            if not isinstance(by, Shape):
                low, high = low - max(by, 0), high + max(by, 0)
            elif verb == "join":
                box = by.bounds()
                low, high = np.minimum(low, box[:2]), np.maximum(high, box[2:])
            elif verb == "overlap":
                box = by.bounds()
                low, high = np.maximum(low, box[:2]), np.minimum(high, box[2:])
        return float(low[0]), float(low[1]), float(high[0]), float(high[1])

    def mask(self, left: int, top: int, width: int, height: int) -> Array:
        """Which pixels of that window the shape covers, at one pixel to the unit."""
        image = Image.new("1", (width, height))
        draw = ImageDraw.Draw(image)
        for polygon in self.polygons:
            draw.polygon((polygon - (left, top)).ravel().tolist(), fill=1)
        mask: Array = np.asarray(image).view(np.uint8) > 0
        for verb, by in self.steps:
            if not isinstance(by, Shape):
                mask = spread(mask, round(by))
            elif verb == "join":
                mask |= by.mask(left, top, width, height)
            elif verb == "cut":
                mask &= ~by.mask(left, top, width, height)
            else:
                mask &= by.mask(left, top, width, height)
        return mask

    def rim(self, spacing: float, seed: int = 0) -> list[tuple[float, float, float]]:
        """Points round the edge, about that far apart, each as x, y and outward angle."""
        left, top, right, bottom = self.bounds()
        if right <= left or bottom <= top:
            return []
        zoom = 400 / max(right - left, bottom - top)
        mask = self.moved(-left, -top).scaled(zoom).mask(-8, -8, 416, 416)
        rows, columns = np.nonzero(mask & ~spread(mask, -1))
        order = np.random.default_rng(seed).permutation(len(rows))
        cells = rows // (spacing * zoom) * 10_000 + columns // (spacing * zoom)
        chosen = order[np.unique(cells[order], return_index=True)[1]]
        rows, columns = rows[chosen], columns[chosen]
        soft: Array = ndimage.gaussian_filter(mask.astype(np.float32), 2)
        down, across = np.gradient(soft)
        normals = np.degrees(np.arctan2(-down[rows, columns], -across[rows, columns]))
        xs, ys = (columns - 8) / zoom + left, (rows - 8) / zoom + top
        return list(zip(xs.tolist(), ys.tolist(), normals.tolist(), strict=True))

    def scatter(self, spacing: float, seed: int = 0) -> list[tuple[float, float]]:
        """Points strewn inside the shape, about that far apart, from top to bottom."""
        left, top, right, bottom = self.bounds()
        if right <= left or bottom <= top:
            return []
        columns, rows = math.ceil((right - left) / spacing), math.ceil((bottom - top) / spacing)
        mask = self.moved(-left, -top).scaled(8 / spacing).mask(0, 0, columns * 8, rows * 8)
        rng = random.Random(seed)
        spots = [(i + rng.random(), j + rng.random()) for j in range(rows) for i in range(columns)]
        inside = [(left + i * spacing, top + j * spacing) for i, j in spots if mask[int(j * 8), int(i * 8)]]
        return sorted(inside, key=lambda spot: spot[1])


def spread(mask: Array, pixels: int) -> Array:
    """Dilate a mask by an octagon, or erode it if negative. Far quicker than a distance transform."""
    if pixels < 0:
        return ~spread(~mask, -pixels)
    for turn in range(pixels):
        wide = mask.copy()
        wide[:, 1:] |= mask[:, :-1]
        wide[:, :-1] |= mask[:, 1:]
        source = wide.copy() if turn % 2 else mask
        wide[1:] |= source[:-1]
        wide[:-1] |= source[1:]
        mask = wide
    return mask


def union(shapes: Iterable[Shape]) -> Shape:
    """Many shapes as one, which is much quicker to cut than each alone."""
    members = list(shapes)
    return Shape(
        tuple(polygon for shape in members if not shape.steps for polygon in shape.polygons),
        tuple(("join", shape) for shape in members if shape.steps),
    )


def poly(corners: Points) -> Shape:
    return Shape((points(corners),))


def blob(through: Points) -> Shape:
    """A smooth closed outline. In a string, "10,5!" is a sharp corner."""
    return Shape((curve(through, closed=True),))


def rect(left: float, top: float, right: float, bottom: float) -> Shape:
    return poly([(left, top), (right, top), (right, bottom), (left, bottom)])


_CIRCLE = np.array([polar(0, 0, angle, 1) for angle in range(0, 360, 5)])


def oval(x: float, y: float, rx: float, ry: float | None = None, turn: float = 0) -> Shape:
    """A circle or ellipse, by its centre and radii."""
    shape = Shape((_CIRCLE * (rx, rx if ry is None else ry) + (x, y),))
    return shape.rotated(turn, (x, y)) if turn else shape


def ring(x: float, y: float, rx: float, ry: float | None = None, width: float = 3) -> Shape:
    """The rim of an oval."""
    radii = np.array([rx, rx if ry is None else ry])
    loop = np.vstack([_CIRCLE, _CIRCLE[:1]])
    return Shape(
        (np.vstack([loop * (radii + width / 2), loop[::-1] * (radii - width / 2)]) + np.array([x, y]),)
    )


def _ribbon(path: Array, radii: Array) -> tuple[Array, ...]:
    heading = np.gradient(path, axis=0)
    side = heading[:, ::-1] * (1, -1) / (np.hypot(*heading.T)[:, None] + 1e-9) * radii[:, None]
    one, other = path + side, path - side
    # Short lengths, because a polygon that crosses itself is filled with holes.
    return tuple(np.vstack([one[i : i + 6], other[i : i + 6][::-1]]) for i in range(0, len(path) - 1, 5))


def limb(through: Points, *widths: float) -> Shape:
    """A smooth, round-ended tube. Its full widths are spread evenly over the points given."""
    path = curve(through)
    radii = np.interp(np.linspace(0, len(widths) - 1, len(path)), range(len(widths)), widths) / 2
    joints = tuple(_CIRCLE[::3] * radii[i] + path[i] for i in range(0, len(path), 5))
    return Shape(_ribbon(path, radii) + joints)


def stroke(through: Points, width: float = 3) -> Shape:
    """One cut of the knife: a smooth line, pointed at both ends."""
    path = curve(through)
    t = np.linspace(0, 1, len(path))
    return Shape(_ribbon(path, (4 * t * (1 - t)) ** 0.7 * width / 2))


def strokes(paths: str, width: float = 3) -> Shape:
    """Several strokes, separated by semicolons."""
    return union(stroke(path, width) for path in paths.split(";") if path.strip())


def line(corners: Points, width: float = 3) -> Shape:
    """Straight, square-ended bars of even width from point to point."""
    path = points(corners)
    radii = np.full(2, width / 2)
    bars = tuple(_ribbon(path[i : i + 2], radii)[0] for i in range(len(path) - 1))
    return Shape(bars + tuple(_CIRCLE[::6] * width / 2 + corner for corner in path[1:-1]))
