"""Fields: a number at every point, used as a tone (0 black, 1 white) or as the flow of hatch lines."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import ndimage

from woodcuts.geometry import Array, Points, curve, polar

TILE = 1024
TILE_FEATURE = 8


@cache
def noise_tile() -> Array:
    """Smooth noise that wraps round, mostly within -1 to 1."""
    white = np.random.default_rng(1).standard_normal((TILE, TILE), dtype=np.float32)
    smooth: Array = ndimage.gaussian_filter(white, TILE_FEATURE / 2.5, mode="wrap")
    smooth /= 2 * smooth.std()
    return smooth


def noise_at(x: Array, y: Array, seed: int = 0) -> Array:
    """Noise whose lumps are about one unit across."""
    u, v = x * TILE_FEATURE + seed * 137 % TILE, y * TILE_FEATURE + seed * 311 % TILE
    u0, v0 = np.floor(u), np.floor(v)
    i, j = u0.astype(np.int32) & (TILE - 1), v0.astype(np.int32) & (TILE - 1)
    i1, j1 = (i + 1) & (TILE - 1), (j + 1) & (TILE - 1)
    tile, s, t = noise_tile(), u - u0, v - v0
    upper, lower = tile[j, i] * (1 - s) + tile[j, i1] * s, tile[j1, i] * (1 - s) + tile[j1, i1] * s
    value: Array = upper * (1 - t) + lower * t
    return value


@dataclass(frozen=True)
class Field:
    """Wraps a function of x and y arrays. Fields add to and multiply with numbers and each other."""

    at: Callable[[Array, Array], Array]

    def __add__(self, other: Tone) -> Field:
        return Field(lambda x, y: self.at(x, y) + sample(other, x, y))

    def __mul__(self, other: Tone) -> Field:
        return Field(lambda x, y: self.at(x, y) * sample(other, x, y))

    def __sub__(self, other: Tone) -> Field:
        return self + other * -1

    def __rsub__(self, other: float) -> Field:
        return self * -1 + other

    __radd__ = __add__
    __rmul__ = __mul__

    def clamped(self, low: float = 0, high: float = 1) -> Field:
        return Field(lambda x, y: np.clip(self.at(x, y), low, high))

    def through(self, *stops: tuple[float, float]) -> Field:
        """Remapped by (value, result) stops, in any order."""
        values, results = zip(*sorted(stops), strict=True)
        return Field(lambda x, y: np.interp(self.at(x, y), values, results).astype(np.float32))


Tone = float | Field


def sample(tone: Tone, x: Array, y: Array) -> Array:
    if isinstance(tone, Field):
        return np.broadcast_to(tone.at(x, y), x.shape).astype(np.float32)
    return np.full(x.shape, tone, np.float32)


def noise(size: float, tall: float | None = None, seed: int = 0) -> Field:
    """Lumps of that width and height, mostly within -1 to 1."""
    return Field(lambda x, y: noise_at(x / size, y / (tall or size), seed))


def lines(angle: float = 0) -> Field:
    """Flow: straight lines at that angle."""
    cos, sin = polar(0, 0, angle, 1)
    return Field(lambda x, y: y * cos - x * sin)


def rings(cx: float, cy: float, squash: float = 1) -> Field:
    """Flow: circles round a point, flattened if squash is under 1. Also the distance from it."""
    return Field(lambda x, y: np.hypot((x - cx) * squash, y - cy))


def rays(cx: float, cy: float, radius: float = 300) -> Field:
    """Flow: lines out of a point, which are one pitch apart at that radius."""
    return Field(lambda x, y: np.arctan2(np.abs(x - cx), y - cy) * radius)


def contours(ridge: Points) -> Field:
    """Flow: lines that follow a left-to-right curve. Also the depth below it."""
    path = curve(ridge)
    path = path[np.argsort(path[:, 0], kind="stable")]
    return Field(lambda x, y: y - np.interp(x, path[:, 0], path[:, 1]).astype(np.float32))


def down(*stops: tuple[float, float]) -> Field:
    """Tone: graded through (y, tone) stops."""
    return Field(lambda x, y: y).through(*stops)


def across(*stops: tuple[float, float]) -> Field:
    """Tone: graded through (x, tone) stops."""
    return Field(lambda x, y: x).through(*stops)


def spot(cx: float, cy: float, rx: float, ry: float | None = None) -> Field:
    """Tone: 1 at the centre, a third at the radius, nothing at twice that."""
    return Field(lambda x, y: np.exp(-np.minimum(((x - cx) / rx) ** 2 + ((y - cy) / (ry or rx)) ** 2, 30)))
