"""The plate that a scene is cut on, back to front."""

from __future__ import annotations

import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from woodcuts import engraver
from woodcuts.engraver import FINE, MARGIN, Texture, Window, enlarge, grain
from woodcuts.fields import Field, Tone, lines, noise_at, sample
from woodcuts.geometry import Array, Point, magnification, placement
from woodcuts.shapes import Shape, rect, spread

TALL, SQUARE = (700, 1200), (600, 600)


@dataclass(frozen=True)
class _Patch:
    """A shape's mask within its own window of the block."""

    window: Window
    mask: Array


class Plate:
    """Starts as blank paper. Tones run from 0 (black) to 1 (white).

    Shapes, fields and angles are in the plate's own coordinates, which `at` changes. Pitch, edge
    and halo are always pixels of the print, and the light is always as the viewer sees it.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.light: Point = (-0.75, -0.5)  # Where the light comes from: here the upper left.
        size = (height * FINE + 2 * MARGIN, width * FINE + 2 * MARGIN)
        self._ink: Array = np.zeros(size, bool)
        self._red: Array = np.zeros(size, bool)
        self._matrix = placement(MARGIN, MARGIN, FINE, FINE)
        self._clip: Array | None = None

    @property
    def scale(self) -> float:
        """Pixels of the print to each unit of these coordinates."""
        return magnification(self._matrix) / FINE

    @property
    def whole(self) -> Shape:
        """A shape that covers the plate."""
        return rect(0, 0, *self._ink.shape[::-1]).transformed(np.linalg.inv(self._matrix))

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Plate:
        """The same plate with its origin at x, y, for drawing a part in its own coordinates."""
        view = copy.copy(self)
        view._matrix = self._matrix @ placement(x, y, -scale if flip else scale, scale, turn)
        return view

    def clipped(self, shape: Shape) -> Plate:
        """The same plate, on which cuts show only inside the shape."""
        view = copy.copy(self)
        view._clip = np.zeros_like(self._ink)
        if patch := self._patch(shape, 0):
            view._clip[patch.window] = self._visible(patch.window, patch.mask)
        return view

    def lit(self, x: float, y: float) -> Plate:
        """The same plate under another light: (0, 1) is from below."""
        view = copy.copy(self)
        view.light = (x, y)
        return view

    def black(self, shape: Shape, halo: float = 0) -> None:
        if patch := self._patch(shape, halo):
            self._lay(patch, patch.mask, 0, halo, red=False)

    def white(self, shape: Shape, edge: float = 0, halo: float = 0) -> None:
        if patch := self._patch(shape, edge + halo):
            self._lay(patch, np.zeros_like(patch.mask), edge, halo, red=False)

    def red(self, shape: Shape, edge: float = 0, halo: float = 0) -> None:
        if patch := self._patch(shape, edge + halo):
            self._lay(patch, np.zeros_like(patch.mask), edge, halo, red=True)

    def tint(self, shape: Shape) -> None:
        """Turn the paper red, and leave the ink as it is."""
        if patch := self._patch(shape, 0):
            self._red[patch.window] |= self._visible(patch.window, patch.mask)

    def flat(
        self,
        shape: Shape,
        tone: Tone = 0.5,
        flow: float | Field = 0,
        *,
        pitch: float = 6,
        texture: Texture = "line",
        cross: bool = False,
        edge: float = 0,
        halo: float = 0,
        red: bool = False,
    ) -> None:
        """Cover a shape with hatching: a facet, a wall, a sky. The flow is an angle or a field."""
        if patch := self._patch(shape, edge + halo):
            self._lay(patch, self._hatch_field(patch, tone, flow, pitch, texture, cross), edge, halo, red)

    def shade(
        self,
        shape: Shape,
        tone: Tone = 0.5,
        flow: float | Field = 0,
        *,
        pitch: float = 6,
        texture: Texture = "line",
    ) -> None:
        """Add black lines over what is there, as a shadow. A tone of 1 changes nothing."""
        if patch := self._patch(shape, 0):
            ink = self._hatch_field(patch, tone, flow, pitch, texture, cross=False)
            self._ink[patch.window] |= self._visible(patch.window, patch.mask & ink)

    def lighten(
        self,
        shape: Shape,
        tone: Tone = 0.5,
        flow: float | Field = 0,
        *,
        pitch: float = 6,
        texture: Texture = "line",
    ) -> None:
        """Cut white lines through what is there, as light or mist. A tone of 0 changes nothing."""
        if patch := self._patch(shape, 0):
            ink = self._hatch_field(patch, tone, flow, pitch, texture, cross=False)
            self._ink[patch.window] &= ~self._visible(patch.window, patch.mask & ~ink)

    def solid(
        self,
        shape: Shape,
        tone: Tone = 0.6,
        angle: float | Field = 30,
        *,
        pitch: float = 5.5,
        depth: float = math.inf,
        contrast: float = 1,
        folds: float = 0,
        hang: float = 90,
        bump: float = 0,
        relief: Sequence[tuple[Shape, float]] = (),
        texture: Texture = "line",
        cross: bool = True,
        edge: float = 2.6,
        halo: float = 2,
        red: bool = False,
        seed: int = 0,
    ) -> None:
        """Inflate a shape, light it, and hatch it with lines that wrap the form.

        `depth` limits the rounding to a bevel. `folds` is the width of drapery folds, which fall
        towards the angle `hang`. `bump` (0 to 1) roughens the surface. `relief` raises shapes within
        the solid, or sinks them, by -1 to 1. `cross` cross-hatches the deep shadow of a pale solid.
        """
        patch = self._patch(shape, edge + halo + 4)
        if not patch:
            return
        full = patch.mask.shape
        step = 1 if min(full) < 70 else 2 if min(full) < 360 else 4
        x, y = self._coordinates(patch, step)
        unit = self.scale * FINE / step
        form, _ = engraver.inflate(patch.mask[::step, ::step], depth * unit)
        height = form.copy()
        for part, amount in relief:
            swell, radius = engraver.inflate(self._mask(part, patch.window)[::step, ::step], math.inf)
            height += ndimage.gaussian_filter(swell, radius * 0.15) * amount
        base = sample(tone, x, y)
        pale = float(base.mean())
        if folds:
            cloth = engraver.drape(x, y, hang, folds, seed)
            height += cloth * folds * 0.3 * unit
            base += np.minimum(cloth + 0.35, 0) * 2
        if bump:
            lump = 26 / self.scale
            height += noise_at(x / lump, y / lump, seed) * bump * 9 * FINE / step
        lit = engraver.illuminate(height, self.light) * contrast
        shaded = enlarge(base + np.where(lit > 0, 0.85, 0.35 + 0.5 * pale) * lit, step, full)
        flow = angle if isinstance(angle, Field) else lines(angle)
        bend = (form * 0.22 + height * 0.1) * step / FINE
        phase = self._phase(patch, (sample(flow, x, y) * self.scale + bend) / pitch, step)
        rough = grain(self._ink.shape, 5)[patch.window]
        ink = engraver.hatch(shaded, phase, rough, texture)
        if cross and texture == "line" and pale > 0.45 and not isinstance(angle, Field):
            phase = self._phase(patch, (sample(lines(angle + 62), x, y) * self.scale + bend) / pitch, step)
            ink |= engraver.hatch(shaded * 1.1 + 0.42, phase, rough)
        self._lay(patch, ink, edge, halo, red)

    def reflect(self, shape: Shape, level: float) -> None:
        """Fill a shape with a wavering mirror image of what lies above the height `level`."""
        if patch := self._patch(shape, 0):
            axis = round(float(self._matrix[1] @ (0, level, 1)))
            rows, columns = np.ogrid[patch.window]
            waver = np.sin(rows / 5 + np.sin(rows / 17) * 3) * np.minimum(2 + np.abs(rows - axis) / 30, 12)
            source = (
                np.clip(2 * axis - rows, 0, self._ink.shape[0] - 1),
                np.clip(columns + waver.astype(int), 0, self._ink.shape[1] - 1),
            )
            mask = self._visible(patch.window, patch.mask)
            for layer in (self._ink, self._red):
                np.copyto(layer[patch.window], layer[source], where=mask)

    def border(self) -> None:
        """The black frame of the block."""
        self.black(self.whole - rect(8, 8, self.width - 8, self.height - 8))

    def picture(self) -> Image.Image:
        return engraver.pull_print(self._ink, self._red)

    def _patch(self, shape: Shape, pad: float) -> _Patch | None:
        placed = shape.transformed(self._matrix)
        left, top, right, bottom = placed.bounds()
        if right < left or bottom < top:
            return None
        room = math.ceil(pad * FINE) + 4
        rows = slice(max(0, int(top) - room), min(self._ink.shape[0], int(bottom) + room))
        columns = slice(max(0, int(left) - room), min(self._ink.shape[1], int(right) + room))
        width, height = columns.stop - columns.start, rows.stop - rows.start
        if min(width, height) < 4:
            return None
        return _Patch((rows, columns), placed.mask(columns.start, rows.start, width, height))

    def _mask(self, shape: Shape, window: Window) -> Array:
        rows, columns = window
        size = columns.stop - columns.start, rows.stop - rows.start
        return shape.transformed(self._matrix).mask(columns.start, rows.start, *size)

    def _visible(self, window: Window, mask: Array) -> Array:
        return mask if self._clip is None else mask & self._clip[window]

    def _coordinates(self, patch: _Patch, step: int) -> tuple[Array, Array]:
        rows, columns = patch.window
        v = np.arange(rows.start, rows.stop, step, dtype=np.float32)[:, None] + step / 2
        u = np.arange(columns.start, columns.stop, step, dtype=np.float32)[None, :] + step / 2
        (a, b, c), (d, e, f), _ = np.linalg.inv(self._matrix).tolist()
        return a * u + (b * v + c), d * u + (e * v + f)

    def _phase(self, patch: _Patch, coarse: Array, step: int) -> Array:
        tremor = grain(self._ink.shape, 36)[patch.window]
        phase: Array = enlarge(coarse, step, patch.mask.shape) + tremor * 0.11
        return phase

    def _hatch_field(
        self, patch: _Patch, tone: Tone, flow: float | Field, pitch: float, texture: Texture, cross: bool
    ) -> Array:
        step = 2 if min(patch.mask.shape) < 300 else 4
        x, y = self._coordinates(patch, step)
        tones = enlarge(sample(tone, x, y), step, patch.mask.shape)
        rough = grain(self._ink.shape, 5)[patch.window]

        def phase(course: float | Field) -> Array:
            field = course if isinstance(course, Field) else lines(course)
            return self._phase(patch, sample(field, x, y) * (self.scale / pitch), step)

        ink = engraver.hatch(tones, phase(flow), rough, texture)
        if cross:
            ink |= engraver.hatch(tones + 0.36, phase(55 if isinstance(flow, Field) else flow + 62), rough)
        return ink

    def _lay(self, patch: _Patch, ink: Array, edge: float, halo: float, red: bool) -> None:
        window, mask = patch.window, patch.mask
        if edge:
            pixels = max(1, round(edge * FINE))
            # The outline swells on the side away from the light.
            towards = [round(max(-1, min(1, part)) * pixels * 0.45) for part in self.light[::-1]]
            ink = ink | ~np.roll(spread(mask, -pixels), towards, (0, 1))
        cleared = self._visible(window, spread(mask, round(halo * FINE)))
        mask = self._visible(window, mask)
        self._ink[window] &= ~cleared
        self._ink[window] |= ink & mask
        if red:
            self._red[window] |= mask
        else:
            self._red[window] &= ~mask
