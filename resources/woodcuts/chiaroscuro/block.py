"""The block that a chiaroscuro scene is laid on, back to front. Nothing is cut until it is printed."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from woodcuts.chiaroscuro import press
from woodcuts.engraver import Window
from woodcuts.fields import Field, Tone, lines, noise, sample
from woodcuts.geometry import Array
from woodcuts.shapes import Shape, rect


@dataclass(frozen=True)
class Lamp:
    """A point of light, in pixels, with z towards the viewer. It is half as strong at its reach."""

    x: float
    y: float
    z: float
    reach: float = 300
    power: float = 1.3
    tallow: float = 0  # How much it yellows what it lights most.


def daylight(x: float, y: float, z: float, power: float = 0.8) -> Lamp:
    """Even light from a direction: (-1, -1, 0) is the upper left, and negative z is from behind."""
    return Lamp(x * 1e5, y * 1e5, z * 1e5, 1e8, power)


def clouds(wide: float, tall: float | None = None, seed: int = 0, octaves: int = 4) -> Field:
    """Noise with detail at every size, mostly within -1 to 1."""
    total = noise(wide, tall, seed) * 0.8
    for i in range(1, octaves):
        total += noise(wide / 2.1**i, (tall or wide) / 2.1**i, seed + i * 5) * (0.8 * 0.52**i)
    return total


class Block:
    """Starts black. Tones print flat at 0 (black), 0.28 (deep slate), 0.52 (slate) and 0.9 (paper)."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.whole = rect(-2, -2, width + 2, height + 2)
        self.lamps = [daylight(-1, -0.8, 0.4)]
        self.ambient = 0.15
        self.y, self.x = np.indices((height, width), np.float32)
        self.tone: Array = np.zeros_like(self.x)
        self.tallow: Array = np.zeros_like(self.x)
        self.phase: Array = self.y / 5
        self.cross: Array = self.x / 5
        self.bold: Array = np.zeros((height, width), bool)
        self.depth: Array = np.full_like(self.x, -np.inf)  # Of carved solids only.

    def cover(self, shape: Shape, soft: float = 0) -> tuple[Window, Array]:
        """The part of the block that a shape touches, and how fully it covers each pixel there."""
        size = (self.width, self.height) * 2
        room = np.array([-1, -1, 1, 1]) * (2 + soft * 3)
        left, top, right, bottom = (int(edge) for edge in np.clip(shape.bounds() + room, 0, size))
        if right <= left or bottom <= top:
            return (slice(0, 0), slice(0, 0)), np.zeros((0, 0), np.float32)
        mask = shape.scaled(2).mask(left * 2, top * 2, (right - left) * 2, (bottom - top) * 2).view(np.uint8)
        alpha = (mask[::2, ::2] + mask[1::2, ::2] + mask[::2, 1::2] + mask[1::2, 1::2]) / np.float32(4)
        if soft:
            alpha = ndimage.uniform_filter(ndimage.uniform_filter(alpha, int(soft * 2)), int(soft * 2))
        return (slice(top, bottom), slice(left, right)), alpha

    def lay(self, window: Window, alpha: Array, tone: Array, phase: Array, cross: Array, bold: bool) -> None:
        """Put down an opaque patch from arrays. One line is cut to each unit of phase."""
        inside = alpha >= 0.5
        self.tone[window] += (np.clip(tone, 0, 1) - self.tone[window]) * alpha
        self.tallow[window] *= 1 - alpha
        np.copyto(self.phase[window], phase, where=inside)
        np.copyto(self.cross[window], cross, where=inside)
        self.bold[window][inside] = bold

    def fill(
        self, shape: Shape, tone: Tone, flow: float | Field = 0, *, pitch: float = 5, bold: bool = False
    ) -> None:
        """Cover a shape, hatched along an angle or a field. Bold is for near things, soft for air."""
        window, alpha = self.cover(shape)
        phase = self._sample(flow if isinstance(flow, Field) else lines(flow), window) / pitch
        cross = self._sample(lines(55 if isinstance(flow, Field) else flow + 55), window) / pitch
        self.lay(window, alpha, self._sample(tone, window), phase, cross, bold)
        self.depth[window][alpha >= 0.5] = -np.inf

    def wash(self, shape: Shape, tone: Tone, amount: Tone = 1, soft: float = 0) -> None:
        """Draw what is there towards a tone, keeping its lines: shadow, mist, glow or a single cut."""
        window, alpha = self.cover(shape, soft)
        share = alpha * np.clip(self._sample(amount, window), 0, 1)
        self.tone[window] += (self._sample(tone, window) - self.tone[window]) * share
        self.tallow[window] *= 1 - share

    def gild(self, shape: Shape, amount: Tone = 1) -> None:
        """Print tallow over a shape: solid at 1, in lines below that."""
        window, alpha = self.cover(shape)
        self.tallow[window] = np.maximum(self.tallow[window], alpha * self._sample(amount, window))

    def picture(self) -> Image.Image:
        return press.pull(self.tone, self.phase, self.cross, self.bold, self.tallow)

    def _sample(self, tone: Tone, window: Window) -> Array:
        x, y = self.x[window], self.y[window]
        if not isinstance(tone, Field) or x.size < 40_000:
            return sample(tone, x, y)
        coarse = Image.fromarray(sample(tone, x[::2, ::2], y[::2, ::2]))
        box = (0, 0, x.shape[1] / 2, x.shape[0] / 2)
        return np.asarray(coarse.resize((x.shape[1], x.shape[0]), Image.Resampling.BILINEAR, box))
