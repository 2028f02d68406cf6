"""Near things drawn by their outlines, in pixels, and swelled into the round."""

import random
from collections.abc import Sequence

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve

from woodcuts.chiaroscuro.block import Block, clouds
from woodcuts.chiaroscuro.carving import Stand, carve
from woodcuts.chiaroscuro.hands import Pose, hand
from woodcuts.chiaroscuro.heads import Face, head
from woodcuts.chiaroscuro.model import Model, Stuff, Vector, unit
from woodcuts.fields import Field, Tone, lines, noise_at, sample
from woodcuts.geometry import Array, Points, curve, polar
from woodcuts.shapes import Shape, limb, stroke, union

Bump = tuple[Shape, float, float]  # Its outline, height and softness.


def _swelled(inside: Array) -> Array:
    """The height of a skin stretched on that outline and blown up."""
    step = max(1, int((inside.size / 22_000) ** 0.5))
    coarse = inside[::step, ::step]
    rows, columns = (sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], shape=(n, n)) for n in coarse.shape)
    free = np.flatnonzero(coarse)
    skin = np.zeros(coarse.size)
    skin[free] = spsolve(sparse.kronsum(columns, rows).tocsr()[free][:, free], np.full(len(free), 2.0))
    fine = ndimage.map_coordinates(skin.reshape(coarse.shape), np.indices(inside.shape) / step, order=1)
    return np.asarray(np.sqrt(ndimage.gaussian_filter(fine, step * 0.8)) * step)


def relief(
    block: Block, shape: Shape, tone: Tone, light: Vector = (-1, -0.7, 0.7), bumps: Sequence[Bump] = (), *,
    angle: float = 25, rough: float = 0.1, gloss: float = 0, ambient: float = 0.06, edge: float = 2,
) -> None:  # fmt: skip
    """Cut a rounded thing, lit from a direction, with a black line of width `edge` round it."""
    window, alpha = block.cover(shape)
    if not (alpha > 0.5).any():
        return
    x, y = block.x[window], block.y[window]
    height = _swelled(alpha > 0.5)
    for bump, rise, soft in bumps:
        part, cover = block.cover(bump)
        layer = np.zeros_like(block.tone)
        layer[part] = cover
        height += ndimage.gaussian_filter(layer[window], soft) * rise
    swell = ndimage.gaussian_filter(height, 4) * 0.4
    height += (noise_at(x / 24, y / 24) * 3 + noise_at(x / 8, y / 8, 2)) * rough
    down, right = np.gradient(height)
    normal = np.stack([-right, -down, np.ones_like(right)]) / np.sqrt(1 + right**2 + down**2)
    lit = np.tensordot(unit(light), normal, 1).clip(0)
    shine = np.tensordot(unit(unit(light) + np.array((0, 0, 1))), normal, 1).clip(0) ** 28 * gloss
    shade = sample(tone, x, y) * (ambient + lit * 1.08) + shine
    shade *= np.clip(ndimage.distance_transform_edt(alpha > 0.5) - edge, 0, 1)
    phase, cross = ((sample(lines(turn), x, y) + swell) / 5 for turn in (angle, angle + 55))
    block.lay(window, alpha, shade, phase, cross, True)


def cloth(block: Block, shape: Shape, tone: Tone, folds: str, light: Vector = (-1, -0.7, 0.5)) -> None:
    """Stuff that hangs in those folds, which are separated by semicolons."""
    ridges = union(stroke(fold, 30) for fold in folds.split(";"))
    relief(block, shape, tone, light, [(ridges, 20, 6)], angle=70, rough=0.25)


def hairs(
    shape: Shape, heading: Field, long: float, spacing: float, width: float = 3, seed: int = 0
) -> Shape:
    """Short cuts all over a shape, each following a field of angles."""
    rng, cuts = random.Random(seed), []
    for x, y in shape.scatter(spacing, seed):
        path, stray, step = [(x, y)], rng.gauss(0, 9), long * rng.uniform(0.25, 0.6)
        for _ in range(2):
            u, v = path[-1]
            path.append(polar(u, v, float(heading.at(np.array(u), np.array(v))) + stray, step))
        cuts.append(stroke(path, width))
    return union(cuts)


def cord(block: Block, path: Points, width: float, tone: float = 0.8) -> None:
    """A twisted rope."""
    block.fill(limb(path, width + 5, width + 5), 0)
    run = curve(path)
    along = np.r_[0, np.cumsum(np.hypot(*np.diff(run, axis=0).T))]
    at = np.arange(0, along[-1], width * 0.8)
    x, y = np.interp(at, along, run[:, 0]), np.interp(at, along, run[:, 1])
    turns = np.degrees(np.arctan2(np.gradient(y), np.gradient(x)))
    twist = stroke([(-width * 0.8, -width * 0.5), (width * 0.8, width * 0.5)], width * 0.36)
    block.fill(union(twist.at(u, v, turn=turn) for u, v, turn in zip(x, y, turns, strict=True)), tone)


def place_head(
    block: Block,
    x: float,
    y: float,
    scale: float,
    face: Face,
    yaw: float = 0,
    pitch: float = 0,
    roll: float = 0,
) -> None:
    m = Model()
    head(m.at(roll=roll).at(yaw=yaw).at(pitch=pitch), face)
    carve(block, m, Stand(x, y, scale), rim=0.12)


def place_hand(
    block: Block, wrist: Stand, pose: str | Pose, towards: Vector, back: Vector, kind: str = "adult", *,
    flip: bool = False, skin: Stuff | None = None, arm: Vector = (0, -7, 0),
) -> None:  # fmt: skip
    m = Model()
    hand(m.aimed((0, 0, 0), towards, back, flip=flip), pose, kind, skin, arm=arm)
    carve(block, m, wrist)


def stain(block: Block, pool: Field) -> None:
    """Yellow lying on the ground wherever the field is near 1, broken into streaks at its edge."""
    block.wash(block.whole, 0, pool * 1.5)
    streaks = (pool + clouds(80, 9, 3) * 0.42).through((0.45, 0), (0.75, 1))
    block.gild(block.whole, streaks * pool.through((0.1, 0), (0.25, 1)))


def gilded(block: Block, shape: Shape, bumps: Sequence[Bump] = ()) -> None:
    """A rounded yellow thing, shaded in black line."""
    relief(block, shape, 1.1, (-0.8, -0.5, 0.8), bumps, rough=0.3, edge=0)
    window, alpha = block.cover(shape)
    block.tallow[window] = np.maximum(block.tallow[window], alpha * np.clip(block.tone[window] * 1.1, 0, 1))
    block.tone[window] *= 1 - alpha
