"""Samples a model on a grid, and finds the surface that faces the viewer."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from woodcuts.chiaroscuro.model import Lump, Model, Stuff
from woodcuts.engraver import Window
from woodcuts.geometry import Array

CELLS = 7e6  # The most that a grid may hold, which bounds the time that a model takes.


@dataclass(frozen=True)
class Volume:
    """Distances in pixels, by row, column and depth. The grid's depth runs away from the viewer."""

    window: Window
    front: float
    step: float
    distance: Array
    kind: Array
    stuffs: list[Stuff]

    def cells(self, x: Array, y: Array, z: Array) -> Array:
        return np.stack([y - self.window[0].start, x - self.window[1].start, self.front - z]) / self.step

    def nearest(self, grid: Array, x: Array, y: Array, z: Array) -> Array:
        index = (self.cells(x, y, z) + 0.5).astype(np.intp)
        return np.asarray(grid.ravel()[np.ravel_multi_index(tuple(index), grid.shape, mode="clip")])

    def surface(self, x: Array, y: Array) -> Array:
        """The z of the nearest surface at each pixel, or NaN where there is none."""
        first = (self.distance < 0).argmax(2)[..., None]
        inner, outer = (np.take_along_axis(self.distance, i, 2)[..., 0] for i in (first, first - 1))
        hit = inner < 0
        outer = np.minimum(outer, self.step * 4)
        coarse = np.where(
            hit, first[..., 0] + inner / np.maximum(outer - inner, 1e-6), self.distance.shape[2]
        )
        near, far = ndimage.minimum_filter(coarse, 3), ndimage.maximum_filter(coarse, 3)
        rows, columns, _ = self.cells(x, y, x)
        at = np.round(rows).astype(int), np.round(columns).astype(int)
        depth = ndimage.map_coordinates(coarse, [rows, columns], order=1, mode="nearest")
        depth[near[at] >= self.distance.shape[2]] = np.nan
        # Across an edge the grid is too coarse, so those pixels are traced one by one.
        edge = np.flatnonzero((far - near > 5)[at])
        row, column, ahead = rows.ravel()[edge], columns.ravel()[edge], near[at].ravel()[edge] - 2
        limit, before = far[at].ravel()[edge] + 3, np.ones(len(edge))
        depth.flat[edge] = np.nan
        while len(edge):
            gap = ndimage.map_coordinates(self.distance, [row, column, ahead], order=1, mode="nearest")
            found = gap < 0
            depth.flat[edge[found]] = (ahead + gap / np.maximum(before - gap, 1e-6))[found]
            live = ~found & (ahead < limit)
            edge, row, column, limit, before = (part[live] for part in (edge, row, column, limit, gap))
            ahead = ahead[live] + np.where(before > self.step * 2.5, 2, 1)
        return np.asarray(self.front - depth * self.step, np.float32)


def _extent(lump: Lump, view: Array) -> tuple[Array, Array]:
    matrix = view @ lump.matrix
    centres = lump.hull[:, :3] @ matrix[:3, :3].T + matrix[:3, 3]
    reach = (lump.hull[:, 3:] + lump.blend) * zoom(matrix)
    return (centres - reach).min(0), (centres + reach).max(0)


def zoom(matrix: Array) -> float:
    return float(np.linalg.norm(matrix[:3, 0]))


def sample_model(model: Model, view: Array, width: int, height: int) -> Volume | None:
    """None if the model lies off the block."""
    placed = [(lump, *_extent(lump, view)) for lump in model.lumps]
    placed = [item for item in placed if (item[2][:2] > 0).all() and (item[1][:2] < (width, height)).all()]
    if all(lump.cut for lump, _, _ in placed):
        return None
    low = np.min([least for lump, least, _ in placed if not lump.cut], 0) - 6
    high = np.max([most for lump, _, most in placed if not lump.cut], 0) + 6
    left, top = (max(0, int(edge)) for edge in low[:2])
    right, bottom = min(width, int(high[0])), min(height, int(high[1]))
    size = np.array([bottom - top, right - left, high[2] - low[2]])
    step = max(0.7, float(size.prod() / CELLS) ** (1 / 3))
    front, shape = float(high[2]) + step, (size / step).astype(int) + 4
    distance, kind = np.full(shape, 1e3, np.float32), np.zeros(shape, np.uint8)
    stuffs = list(dict.fromkeys(lump.stuff for lump in model.lumps if lump.stuff))
    for lump, least, most in placed:
        start = np.array([least[1] - top, least[0] - left, front - most[2]]) / step - 2
        stop = np.array([most[1] - top, most[0] - left, front - least[2]]) / step + 4
        box = tuple(
            slice(*np.clip(ends, 0, n).astype(int)) for *ends, n in zip(start, stop, shape, strict=True)
        )
        rows, columns, layers = (np.arange(s.start, s.stop, dtype=np.float32) * step for s in box)
        x, z = (columns + left)[:, None], (front - layers)[None]
        inverse, scale = np.linalg.inv(view @ lump.matrix)[:3].tolist(), zoom(view @ lump.matrix)
        planes = [(a * x + c * z + d, b) for a, b, c, d in inverse]
        slab = max(1, 40_000 // max(1, x.size * z.size))  # Small enough to stay in the processor's cache.
        for i in range(0, len(rows), slab):
            y = (rows[i : i + slab] + top)[:, None, None]
            new = lump.distance(*(plane + b * y for plane, b in planes)) * scale
            old = distance[box][i : i + slab]
            if lump.stuff:
                kind[box][i : i + slab][-new > old if lump.cut else new < old] = stuffs.index(lump.stuff)
            _melt(old, new, lump.blend * scale, lump.cut)
    return Volume((slice(top, bottom), slice(left, right)), front, step, distance, kind, stuffs)


def _melt(old: Array, new: Array, blend: float, cut: bool) -> None:
    own = -old if cut else old
    joined = np.minimum(own, new)
    if blend:
        joined -= np.maximum(blend - np.abs(own - new), 0) ** 2 / (4 * blend)
    old[...] = -joined if cut else joined
