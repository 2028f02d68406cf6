"""Lights a model and lays it on the block, hatched round its form."""

from dataclasses import astuple, dataclass
from itertools import pairwise

import numpy as np
from PIL import Image
from scipy import ndimage

from woodcuts.chiaroscuro.block import Block, Lamp
from woodcuts.chiaroscuro.model import Mark, Model, Vector, rotation
from woodcuts.chiaroscuro.volume import Volume, sample_model, zoom
from woodcuts.fields import Tone, noise_at, sample
from woodcuts.geometry import Array


@dataclass(frozen=True)
class Stand:
    """Where a model's origin is on the block, at how many pixels to the centimetre."""

    x: float
    y: float
    scale: float
    tilt: float = 0  # How far the viewer looks down on it, in degrees.
    z: float = 0

    @property
    def matrix(self) -> Array:
        matrix = np.eye(4)
        matrix[:3, :3] = np.diag([1, -1, 1]) @ rotation(pitch=self.tilt) * self.scale
        matrix[:3, 3] = self.x, self.y, self.z
        return matrix

    def pixel(self, point: Vector) -> tuple[float, float, float]:
        """Where a point of the model falls, for placing a lamp or a flame."""
        x, y, z, _ = (self.matrix @ (*point, 1)).tolist()
        return x, y, z


def carve(
    block: Block,
    model: Model,
    stand: Stand,
    *,
    fade: Tone = 0,
    rim: float = 0,
    outline: float = 0.7,
    pitch: float | None = None,
    floor: float = np.inf,
    interlock: bool = False,
) -> Array:
    """Cut a model under the block's lamps, and return its silhouette over the whole block.

    `fade` loses it in what lies behind. `rim` lights the edges that face a lamp. `outline` darkens edges.
    Nothing is cut below the y of `floor`. With `interlock`, nearer solids that are already cut hide it.
    """
    silhouette = np.zeros_like(block.tone)
    volume = sample_model(model, stand.matrix, block.width, block.height)
    if not volume:
        return silhouette
    window = volume.window
    x, y = block.x[window], block.y[window]
    z = volume.surface(x, y)
    mask = ~np.isnan(z)
    if not mask.any():
        return silhouette
    z = z[tuple(ndimage.distance_transform_edt(~mask, return_distances=False, return_indices=True))]
    pitch = pitch or float(np.clip(3.3 + stand.scale * 0.25, 3.5, 5.2))
    table = np.array([astuple(stuff) for stuff in volume.stuffs], np.float32).T
    tone, angle, rough, streak, gloss, tallow, glow = table[:, volume.nearest(volume.kind, x, y, z)]
    tone = ndimage.gaussian_filter(tone, volume.step * 0.4)
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    smooth = _smoothed(z, volume.step)
    swell = _smoothed(z, 11) * 0.3 + smooth * 0.14  # Lines follow the large form more than each crease.
    across, along = y * cos - x * sin + swell, x * cos + y * sin
    grain = noise_at(across / (pitch * 1.3), along / 70, 3) * streak
    height = smooth + grain * 1.1 + (noise_at(x / 19, y / 19) * 2.4 + noise_at(x / 7, y / 7, 2)) * rough
    stain = 1 + grain * 0.3
    for mark in model.marks:
        _draw(mark, stand.matrix, (x, y, z), stain, height)
    down, right = np.gradient(height)
    normal = np.stack([-right, -down, np.ones_like(z)]) / np.sqrt(1 + right**2 + down**2)
    radius = float(np.clip(stand.scale * 1.3, 2, 16))
    hollow = np.clip((ndimage.gaussian_filter(z, radius) - z) / radius, 0, 1) * 0.55
    light = block.ambient * (0.75 + 0.25 * normal[2] - 0.35 * normal[1])
    shine, gold = np.zeros_like(z), tallow * stain
    soft = ndimage.gaussian_filter(mask.astype(np.float32), 1.3 + min(stand.scale, 8) * 0.12)
    inward = np.gradient(soft)
    for lamp in block.lamps:
        ray = np.stack([lamp.x - x, lamp.y - y, lamp.z - z])
        far = np.sqrt((ray**2).sum(0)) + 1e-3
        ray /= far
        strength = np.minimum(lamp.power / (1 + (far / lamp.reach) ** 2), 1.25)
        facing = (normal * ray).sum(0)
        lit = np.clip(facing * 0.9 + 0.1, 0, 1) * strength * _unshadowed(volume, lamp, (x, y, z), normal)
        light = light + lit
        glint = np.clip((facing + normal[2]) / np.sqrt(2.001 + 2 * ray[2]), 0, 1) ** 24
        shine += gloss * glint * np.minimum(lit * 2, 1)
        shine += rim * strength * np.clip(-(inward[1] * ray[0] + inward[0] * ray[1]) * 7, 0, 1)
        gold = np.maximum(gold, lamp.tallow * (lit * tone * stain - 0.6) * 2)
    light = light / np.maximum(1, light * 0.55 + 0.5)
    step = np.clip((ndimage.maximum_filter(z, 3) - z) / (5 + stand.scale * 0.6) - 0.7, 0, 1)
    edges = np.maximum(step, np.clip((0.8 - soft) * 5, 0, 1) * min(1, stand.scale / 3)) * outline
    value = (glow + (1 - glow) * tone * light) * (1 - hollow) * stain * (1 - edges) + shine
    lost = np.clip(sample(fade, x, y), 0, 1)
    value = np.minimum(value, 1) * (1 - lost) + block.tone[window] * lost
    bold = bool(lost[mask].min() < 0.3)
    mask &= (y < floor) & (z > block.depth[window] if interlock else True)
    alpha = np.clip(ndimage.gaussian_filter(mask.astype(np.float32), 0.6) * 1.5 - 0.25, 0, 1)
    cross = (y * (cos * 0.5 - sin * 0.87) - x * (sin * 0.5 + cos * 0.87) + swell) / pitch
    block.lay(window, alpha * np.clip((1 - lost) * 4, 0, 1), value, across / pitch, cross, bold)
    block.tallow[window] = np.maximum(block.tallow[window], np.clip(gold, 0, 1) * alpha)
    block.depth[window][mask] = z[mask]
    silhouette[window] = alpha
    return silhouette


def cast_shadow(
    block: Block, silhouette: Array, foot: float, lean: float = 0.6, length: float = 0.4, dark: float = 0.75
) -> None:
    """Lay a carved thing's shadow on the ground from the y of its foot. Negative length falls away."""
    back = (1, -lean / length, lean * foot / length, 0, -1 / length, foot + foot / length)
    _darken(block, silhouette, back, dark)


def wall_shadow(block: Block, silhouette: Array, lamp: Lamp, size: float = 1.6, dark: float = 0.85) -> None:
    """Throw a carved thing's shadow, enlarged, on whatever is behind it."""
    keep = 1 - 1 / size
    _darken(block, silhouette, (1 / size, 0, lamp.x * keep, 0, 1 / size, lamp.y * keep), dark)


def _darken(block: Block, silhouette: Array, back: tuple[float, ...], dark: float) -> None:
    image = Image.fromarray(silhouette)
    shadow = np.asarray(image.transform(image.size, Image.Transform.AFFINE, back))
    block.tone *= 1 - ndimage.uniform_filter(shadow, 5) * (1 - silhouette) * dark


def _smoothed(z: Array, step: float) -> Array:
    """Without the grid's facets, but with its cliffs."""
    blurred = ndimage.gaussian_filter(z, max(0.6, step * 0.6))
    return np.asarray(z + (blurred - z) * np.exp(-(((blurred - z) / (step * 1.2)) ** 2)))


def _unshadowed(volume: Volume, lamp: Lamp, surface: tuple[Array, Array, Array], normal: Array) -> Array:
    start = np.stack(surface)[:, ::2, ::2] + normal[:, ::2, ::2] * volume.step * 2
    ray = np.array([lamp.x, lamp.y, lamp.z], np.float32)[:, None, None] - start
    far = np.sqrt((ray**2).sum(0)) + 1e-3
    clear = np.ones_like(far)
    for travel in np.geomspace(volume.step * 2.5, volume.step * 110, 20).tolist():
        gap = volume.nearest(volume.distance, *(start + ray * (travel / far)))
        # What holds a flame, such as its own candle, throws no shadow.
        open_ = np.clip(gap / (volume.step * 1.5) + 0.7, 0, 1)
        clear = np.where(travel < far * 0.8, np.minimum(clear, open_), clear)
    rows, columns = surface[0].shape
    return np.asarray(ndimage.gaussian_filter(clear.repeat(2, 0).repeat(2, 1)[:rows, :columns], 1.6))


def _draw(mark: Mark, view: Array, surface: tuple[Array, Array, Array], stain: Array, height: Array) -> None:
    matrix = view @ mark.matrix
    scale, (x, y, z) = zoom(matrix), surface
    ends = np.array([(*point, depth, 1) for point in mark.path for depth in mark.depths]) @ matrix.T
    corner, room = np.array([x[0, 0], y[0, 0]]), mark.width * scale + 2
    left, top = np.maximum(ends[:, :2].min(0) - room - corner, 0).astype(int)
    right, bottom = np.maximum(ends[:, :2].max(0) + room - corner, 0).astype(int)
    box = slice(top, bottom), slice(left, right)
    u, v, w = (a * x[box] + b * y[box] + c * z[box] + d for a, b, c, d in np.linalg.inv(matrix)[:3].tolist())
    cover = np.zeros_like(u)
    for i, ((ax, ay), (bx, by)) in enumerate(pairwise(mark.path.tolist())):
        dx, dy = bx - ax, by - ay
        t = np.clip(((u - ax) * dx + (v - ay) * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
        run = (i + t) / (len(mark.path) - 1)
        half = mark.width / 2 * (0.25 + 3 * run * (1 - run))
        gap = np.hypot(u - ax - t * dx, v - ay - t * dy)
        cover = np.maximum(cover, np.clip((half - gap) / (half * 0.6 + 0.6 / scale) + 0.6, 0, 1))
    cover *= (w > mark.depths[0]) & (w < mark.depths[1])
    stain[box] *= 1 + (mark.shade - 1) * cover
    if mark.dent and cover.size:
        height[box] -= ndimage.gaussian_filter(cover, mark.width * scale * 0.4) * mark.dent * scale
