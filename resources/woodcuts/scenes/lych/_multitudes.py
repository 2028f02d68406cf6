"""Things that come in hundreds: carved once and stamped, or cut as flat facets."""

import random
from dataclasses import dataclass

import numpy as np
from PIL import Image

from woodcuts.chiaroscuro.block import Block, Lamp
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.model import Model
from woodcuts.geometry import Array
from woodcuts.shapes import poly


@dataclass(frozen=True)
class Stamp:
    tone: Array
    alpha: Array
    scale: float


def make_stamp(model: Model, lamps: list[Lamp], scale: float, span: float, ambient: float = 0.05) -> Stamp:
    """A square of `span` centimetres, centred on the model's origin."""
    side = int(span * scale)
    scrap = Block(side, side)
    scrap.lamps, scrap.ambient = lamps, ambient
    alpha = carve(scrap, model, Stand(side / 2, side / 2, scale))
    return Stamp(scrap.tone, alpha, scale)


def stamp(
    block: Block, cut: Stamp, x: float, y: float, scale: float, light: float = 1, turn: float = 0
) -> None:
    side = max(3, round(len(cut.tone) * scale / cut.scale))
    left, top = round(x - side / 2), round(y - side / 2)
    x0, y0, x1, y1 = max(left, 0), max(top, 0), min(left + side, block.width), min(top + side, block.height)
    if x1 <= x0 or y1 <= y0:
        return
    tone, alpha = (
        np.asarray(Image.fromarray(layer).resize((side, side), Image.Resampling.BILINEAR).rotate(turn))[
            y0 - top : y1 - top, x0 - left : x1 - left
        ]
        for layer in (cut.tone, cut.alpha)
    )
    window = slice(y0, y1), slice(x0, x1)
    u, v = block.x[window] - x, block.y[window] - y
    phase = (v - u * 0.4 + u * u / side * 1.5) / 3.8
    block.lay(window, alpha, tone * light, phase, (u + v * 0.4) / 3.8, True)


def shard(
    block: Block, x: float, y: float, size: float, tone: float, turn: float, rng: random.Random
) -> None:
    """A broken slab, with a lit top, two dark sides and a shadow."""
    angles = [i * 1.257 + rng.uniform(-0.45, 0.45) for i in range(5)]
    top = [(np.cos(t) * rng.uniform(0.7, 1.3), np.sin(t) * rng.uniform(0.3, 0.6)) for t in angles]
    thick = rng.uniform(0.2, 0.5)
    block.fill(poly(top).at(x - size * 0.1, y + size * (thick + 0.15), size * 1.08, turn), 0)
    for a, b, shade in ((top[0], top[1], 0.55), (top[1], top[2], 0.2), (top[2], top[3], 0.1)):
        side = poly([a, b, (b[0], b[1] + thick), (a[0], a[1] + thick)])
        block.fill(side.at(x, y, size, turn), tone * shade, turn + 80, pitch=4, bold=True)
    block.fill(poly(top).at(x, y, size, turn), tone, turn + rng.uniform(-25, 25), pitch=4, bold=True)
