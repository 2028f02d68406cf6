"""Points, curves and placements. Y runs down; angles are degrees, clockwise from the right."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Point = tuple[float, float]
Points = str | Sequence[Sequence[float]] | Array


def points(source: Points) -> Array:
    """Rows of x and y, from pairs or from a string such as "0,0 10,5 20,0"."""
    if isinstance(source, str):
        return np.array(source.replace("!", "").replace(",", " ").split(), float).reshape(-1, 2)
    return np.array(source, float).reshape(-1, 2)


def curve(source: Points, closed: bool = False, steps: int = 10) -> Array:
    """A smooth curve through the points. In a string, "10,5!" is a sharp corner."""
    knots = points(source)
    chords = np.roll(knots, -1, 0) - knots
    lengths = np.hypot(*chords.T)[:, None] + 1e-9
    tangents = chords / lengths + np.roll(chords / lengths, 1, 0)
    tangents /= np.hypot(*tangents.T)[:, None] + 1e-9
    corner = np.zeros((len(knots), 1), bool)
    if isinstance(source, str) and "!" in source:
        corner[:, 0] = ["!" in word for word in source.split()]
    if not closed:
        corner[[0, -1]] = True
    leave = np.where(corner, chords, tangents * lengths)
    arrive = np.where(np.roll(corner, -1, 0), chords, np.roll(tangents, -1, 0) * lengths)
    t = np.linspace(0, 1, steps, endpoint=False)[None, :, None]
    spans: Array = (
        knots[:, None]
        + chords[:, None] * t * t * (3 - 2 * t)
        + leave[:, None] * t * (1 - t) ** 2
        - arrive[:, None] * t * t * (1 - t)
    )
    if closed:
        return spans.reshape(-1, 2)
    return np.vstack([spans[:-1].reshape(-1, 2), knots[-1:]])


def along(source: Points, spacing: float) -> list[tuple[float, float, float]]:
    """Evenly spaced stations on a smooth curve, each as x, y and heading."""
    path = curve(source)
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path, axis=0).T))])
    marks = np.linspace(0, run[-1], max(2, round(run[-1] / spacing) + 1))
    xs, ys = np.interp(marks, run, path[:, 0]), np.interp(marks, run, path[:, 1])
    headings = np.degrees(np.arctan2(np.gradient(ys), np.gradient(xs)))
    return list(zip(xs.tolist(), ys.tolist(), headings.tolist(), strict=True))


def polar(x: float, y: float, angle: float, distance: float) -> Point:
    """The point at that angle and distance from x, y."""
    return x + math.cos(math.radians(angle)) * distance, y + math.sin(math.radians(angle)) * distance


def placement(x: float, y: float, across: float = 1, down: float = 1, turn: float = 0) -> Array:
    """The matrix that scales, then turns, then moves the origin to x, y."""
    cos, sin = polar(0, 0, turn, 1)
    return np.array([[cos * across, -sin * down, x], [sin * across, cos * down, y], [0, 0, 1]])


def magnification(matrix: Array) -> float:
    """How much a placement enlarges lengths."""
    return math.sqrt(abs(matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0]))
