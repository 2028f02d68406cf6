"""Skies, and what falls or drifts in front of the land. A sky fills the whole block."""

import random

import numpy as np

from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.fields import Field, Tone, down, lines, noise, spot
from woodcuts.shapes import oval, rect, stroke, union


def sky(
    block: Block, horizon: float, top: float = 0.1, low: float = 0.9, cloud: float = 0.6, seed: int = 0
) -> None:
    """Graded from top to horizon, under bars of cloud that crowd with distance and are lit from beneath."""
    bars = clouds(2.2, 0.55, seed, 5)

    def cover(drop: float) -> Field:
        def at(x: np.ndarray, y: np.ndarray) -> np.ndarray:
            far = 900 / (np.maximum(horizon - y - drop, 0) + 130)
            return bars.at((x - 350) * far / 330 + 9, far * 1.3 + x / 2600)

        return Field(at)

    clear = down((0, top), (horizon * 0.55, top * 0.55 + low * 0.45), (horizon * 0.95, low))
    dense = cover(0).through((-0.15, 0), (0.2, 0.75), (0.8, 1)) * cloud
    lining = (cover(0) - cover(9)).clamped(0, 0.4) * dense
    block.fill(block.whole, clear * (1 - dense * 0.9) + lining * 1.3, lines(-2) + noise(260, 90, seed) * 7)


def storm(block: Block, horizon: float, light: tuple[float, float] = (480, 400), seed: int = 0) -> None:
    """Heaped black cloud, torn open round one light."""
    heap, warp = clouds(330, 190, seed, 5), noise(140, seed=seed + 3)
    rolled = Field(lambda x, y: heap.at(x + warp.at(x, y) * 35, y + warp.at(y, x) * 30 + x * 0.25))
    behind = spot(*light, 300, 260) * 0.6 + down((0, 0.25), (horizon * 0.7, 0.3), (horizon, 0.75))
    veil = rolled.through((-0.6, 0.8), (-0.25, 1.15), (-0.15, 0.6), (0.3, 0.4), (0.36, 0.25), (1, 0.08))
    block.fill(block.whole, behind * veil, lines(-10) + noise(300, 170, seed) * 24)


def night(block: Block, horizon: float, stars: int = 70, seed: int = 0) -> None:
    rng = random.Random(seed)
    block.fill(block.whole, down((horizon * 0.2, 0), (horizon, 0.38)) + clouds(400, 60, seed) * 0.05)
    spots = [(rng.uniform(0, block.width), rng.random() ** 1.5 * horizon * 0.8) for _ in range(stars)]
    block.wash(union(oval(x, y, 0.8 + rng.random() ** 4 * 2) for x, y in spots), 1)


def sun(block: Block, x: float, y: float, radius: float = 45, tallow: bool = False) -> None:
    """A low sun or a moon, crossed by thin cloud."""
    block.wash(block.whole, 0.85, spot(x, y, radius * 4, radius * 2.6) * 0.7)
    clear = noise(radius * 6, radius * 0.3, int(x)).through((0.35, 1), (0.5, 0))
    block.wash(oval(x, y, radius), 1, clear)
    if tallow:
        block.gild(oval(x, y, radius), clear)


def fog(
    block: Block, y: float, depth: float = 80, tone: Tone = 0.72, amount: float = 1, seed: int = 0
) -> None:
    """A bank lying about that y, in front of all that is cut so far."""
    wisps = clouds(330, depth * 0.55, seed)
    thick = Field(lambda u, v: np.exp(-(((v - y + wisps.at(u, v) * depth * 0.6) / depth) ** 2)))
    thick = thick * (wisps * 0.25 + 1) * amount
    band = rect(-5, y - depth * 3, block.width + 5, y + depth * 3)
    block.wash(band, tone, thick)
    window, _ = block.cover(band)
    lost = thick.at(block.x[window][::4, ::4], block.y[window][::4, ::4]).repeat(4, 0).repeat(4, 1) > 0.6
    lost = lost[: block.x[window].shape[0], : block.x[window].shape[1]]
    block.bold[window][lost] = False
    block.phase[window][lost] = block.y[window][lost] / 5


def rain(block: Block, slant: float = 15, amount: int = 500, tone: float = 0.62, seed: int = 0) -> None:
    """Driven in gusts. The slant is in degrees from the vertical."""
    rng = random.Random(seed)
    drops = [
        stroke([(0, 0), (0, 35 + near * 130)], 1 + near * 1.3).at(
            rng.uniform(-50, block.width + 80),
            rng.uniform(-100, block.height),
            turn=slant + rng.uniform(-1, 1),
        )
        for near in (rng.random() ** 3 for _ in range(amount))
    ]
    gusts = Field(lambda x, y: noise(130, 900, seed).at(x + y * np.tan(np.radians(slant)), y))
    block.wash(union(drops), tone, gusts * 0.6 + 0.65)


def snowfall(block: Block, amount: int = 700, wind: float = 20, seed: int = 0) -> None:
    rng = random.Random(seed)
    flakes = [
        oval(rng.uniform(0, block.width), rng.uniform(0, block.height), size, size * 1.5, wind)
        for size in (0.9 + rng.random() ** 7 * 3.2 for _ in range(amount))
    ]
    block.wash(union(flakes), 1)
