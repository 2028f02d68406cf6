"""Flat things seen in perspective: draw a wall or a floor square on, then lay it on a facet."""

import numpy as np

from woodcuts.geometry import Array, Point, Points, points
from woodcuts.shapes import Shape, line, poly, rect, union


class Facet:
    """A rectangle of that width and height, given where its corners fall, clockwise from top left."""

    def __init__(self, corners: Points, width: float = 100, height: float = 100) -> None:
        self.shape, self.width, self.height = poly(corners), width, height
        flat, seen = ((0, 0), (width, 0), (width, height), (0, height)), points(corners)
        rows = []
        for (u, v), (x, y) in zip(flat, seen, strict=True):
            rows += [(u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y)]
        self._matrix = np.append(np.linalg.solve(np.array(rows), seen.ravel()), 1).reshape(3, 3)

    def __call__(self, shape: Shape) -> Shape:
        """The shape as it looks on the facet. It must stop short of the horizon."""
        return Shape(
            tuple(self._project(polygon) for polygon in shape.polygons),
            tuple((verb, self(by) if isinstance(by, Shape) else by) for verb, by in shape.steps),
        )

    def point(self, u: float, v: float) -> Point:
        x, y = self._project(np.array([[u, v]]))[0]
        return float(x), float(y)

    def rect(self, left: float, top: float, right: float, bottom: float) -> Shape:
        return self(rect(left, top, right, bottom))

    def grid(self, columns: int, rows: int, width: float = 2) -> Shape:
        """Lines of even width that divide the facet into tiles."""
        ends = [((u, 0), (u, self.height)) for u in np.linspace(0, self.width, columns + 1)]
        ends += [((0, v), (self.width, v)) for v in np.linspace(0, self.height, rows + 1)]
        return union(line([self.point(*start), self.point(*end)], width) for start, end in ends)

    def _project(self, flat: Array) -> Array:
        placed = flat @ self._matrix[:, :2].T + self._matrix[:, 2]
        seen: Array = placed[:, :2] / placed[:, 2:]
        return seen
