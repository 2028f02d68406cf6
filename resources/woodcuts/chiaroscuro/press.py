"""Turns tones into the lines of a key block, two tone blocks and a tallow block, and prints them."""

import numpy as np
from PIL import Image

from woodcuts.engraver import grain
from woodcuts.fields import noise_at
from woodcuts.geometry import Array

BLACK, DEEP, SLATE, PAPER = (8, 10, 12), (44, 66, 72), (110, 137, 138), (222, 227, 218)
TALLOW = (240, 194, 72)


def _lines(cover: Array, phase: Array, seed: int) -> Array:
    """Swelling, broken lines over that share of the ground: 0, a half or 1 at each pixel."""
    ys, xs = np.indices(cover.shape, np.float32)
    row = np.floor(phase)
    knife = noise_at(xs / 30 + row * 7.3, ys / 30 + row * 3.1, seed) * 0.2 + grain(cover.shape, 3) * 0.05
    width = cover + knife * np.clip(np.minimum(cover, 1 - cover) * 5, 0, 1)
    ink = np.clip((width - np.abs(phase - row - 0.5) * 2) * 2.6 + 0.5, 0, 1)
    # A knife leaves no hairlines, so the thinnest ink and the thinnest cuts are dropped.
    clean: Array = np.where(width < 0.09, 0, np.where(width > 0.91, 1, np.round(ink * 2) / 2))
    return clean


def pull(tone: Array, phase: Array, cross: Array, bold: Array, tallow: Array) -> Image.Image:
    """Bold areas take black lines straight on slate. The rest step softly from ink to ink."""
    tremor = grain(tone.shape, 17) * 0.1
    phase, cross = phase + tremor, cross + tremor
    key = _lines(np.where(bold, (0.5 - tone) / 0.44, (0.27 - tone) / 0.22), phase, 1)
    deep = _lines(np.where(bold, (0.36 - tone) / 0.27, (0.51 - tone) / 0.21), np.where(bold, cross, phase), 2)
    light = _lines((tone - 0.54) / 0.36, phase + 0.5, 3)
    sheet = np.full((*tone.shape, 3), SLATE, np.float32)
    for ink, share in ((DEEP, deep), (PAPER, light), (BLACK, key), (TALLOW, _lines(tallow, phase + 0.5, 4))):
        sheet += (np.array(ink, np.float32) - sheet) * share[..., None].astype(np.float32)
    sheet[_frame(tone.shape, 17, 0.9)] = BLACK
    sheet[_frame(tone.shape, 12, 0.5) & ~_frame(tone.shape, 9, 0.5)] = SLATE
    return Image.fromarray(sheet.round().astype(np.uint8))


def _frame(shape: tuple[int, ...], width: float, wear: float) -> Array:
    """The border: square at the foot, and shouldered at the head like a coffin lid."""
    ys, xs = np.indices(shape, np.float32)
    side, end = np.minimum(xs, shape[1] - 1 - xs), np.minimum(ys, shape[0] - 1 - ys)
    inset = np.minimum(np.minimum(side, end), side * 0.83 + ys * 0.55 - 30)
    frame: Array = inset + grain(shape, 11) * wear < width
    return frame
