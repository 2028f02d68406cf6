"""Turns masks into lit forms, tones into lines, and the cut block into a print."""

from functools import cache
from typing import Literal

import numpy as np
from PIL import Image
from scipy import ndimage

from woodcuts.fields import TILE, noise_at, noise_tile
from woodcuts.geometry import Array, Point, polar

FINE = 2  # Block pixels to each pixel of the print.
MARGIN = 64  # Block pixels beyond the print, so that a shape running off it shows no edge.
PAPER, RED, INK = (230, 219, 192), (172, 34, 28), (20, 17, 16)

Texture = Literal["line", "gouge", "stipple"]
Window = tuple[slice, slice]


def enlarge(values: Array, step: int, shape: tuple[int, ...]) -> Array:
    """Values sampled at every step-th pixel, interpolated back to the full shape."""
    image = Image.fromarray(values.astype(np.float32))
    box = (0, 0, shape[1] / step, shape[0] / step)
    return np.asarray(image.resize((shape[1], shape[0]), Image.Resampling.BILINEAR, box))


@cache
def grain(shape: tuple[int, ...], size: int) -> Array:
    """The unevenness of a whole block, in lumps of that many pixels."""
    rng = np.random.default_rng(size)
    coarse = rng.standard_normal((shape[0] // size + 1, shape[1] // size + 1), dtype=np.float32)
    return enlarge(coarse * 0.6, size, shape)


def hatch(tone: Array, phase: Array, rough: Array, texture: Texture = "line") -> Array:
    """Where ink stays. One line is cut to each unit of phase, and swells as the tone darkens."""
    # Both ends of the scale are clipped, which keeps whites clean and blacks solid.
    cover = (0.86 - tone) * 1.36
    ys, xs = np.ogrid[: tone.shape[0], : tone.shape[1]]
    if texture == "stipple":
        dots: Array = noise_tile()[ys * 2 & (TILE - 1), xs * 2 & (TILE - 1)] * 0.55 + 0.5 < cover
        return (dots | (cover > 1)) & (cover > 0)
    row = np.floor(phase)
    if texture == "gouge":
        shift = row.astype(np.int32)
        dashes = noise_tile()[(ys // 4 + shift * 53) & (TILE - 1), (xs // 4 + shift * 97) & (TILE - 1)]
        cover += dashes * np.clip(np.minimum(cover + 0.1, 1.1 - cover) * 2.2, 0, 0.6)
    ink: Array = (np.abs(phase - row - 0.5) * 2 < cover + rough * 0.045) & (cover > 0.13)
    ink |= cover > 0.93
    return ink


def inflate(mask: Array, depth: float) -> tuple[Array, float]:
    """A mask blown up like a cushion, rounded over at most that depth; and the depth it reached."""
    distance = np.asarray(ndimage.distance_transform_edt(mask), np.float32)
    radius = max(1.0, min(depth, float(distance.max())))
    rise = np.minimum(distance / radius, 1)
    height = radius * (rise * (2 - rise)) ** 0.75
    return ndimage.gaussian_filter(height, max(0.7, radius * 0.11)), radius


def illuminate(height: Array, light: Point) -> Array:
    """How much brighter than a flat surface each point is."""
    down, across = np.gradient(height)
    lit: Array = (0.6 - across * light[0] - down * light[1]) / np.sqrt(1 + across**2 + down**2) - 0.6
    return lit


def drape(x: Array, y: Array, angle: float, width: float, seed: int) -> Array:
    """Rounded folds with sharp creases, which fan out as they hang towards the angle."""
    cos, sin = polar(0, 0, angle, 1)
    x, y = x - x.mean(), y - y.mean()
    length, side = x * cos + y * sin, y * cos - x * sin
    span = float(np.abs(length).max()) + 1
    side = side / (1 + 0.4 * length / span) / width
    wander = noise_at(side * 0.4, length / (width * 7), seed)
    folds: Array = np.abs(np.sin((side + wander * 0.6) * np.pi)) - 0.64
    return folds


def pull_print(ink: Array, red: Array) -> Image.Image:
    """Average the block down to five levels of ink, over paper or red."""

    def quarters(mask: Array) -> Array:
        cells = mask[MARGIN:-MARGIN, MARGIN:-MARGIN].astype(np.uint8)
        total: Array = cells[::2, ::2] + cells[1::2, ::2] + cells[::2, 1::2] + cells[1::2, 1::2]
        return total

    palette = np.vstack([np.linspace(ground, INK, 5) for ground in (PAPER, RED)]).round().astype(np.uint8)
    return Image.fromarray(palette[quarters(ink) + 5 * (quarters(red) >= 2)])
