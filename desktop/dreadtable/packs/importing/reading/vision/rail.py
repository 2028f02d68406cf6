"""The rail down a card's left side: which slots hold a disc, and which are seen to be empty."""

import cv2
import numpy as np

from dreadtable.packs.importing.reading.vision.geometry import (
    CIRCLE,
    HEIGHT,
    NO_CIRCLE,
    PAPER,
    WIDTH,
    Circle,
    Circles,
    within,
)
from dreadtable.packs.importing.reading.vision.ocr import Pixels, TextLine
from dreadtable.views.print_review import RAIL_X, SLOTS

# The discs' colours, with the pale green of Might. The last slot is grey.
_COLOURS = np.array(
    [[(200, 168, 108), (197, 152, 194), (141, 131, 186), (154, 202, 219), (165, 205, 170)]], "uint8"
)
_SLACK, _RADII = 44, (40, 60)
_STRIP = slice(round(0.05 * WIDTH), round(0.135 * WIDTH))
# How far the rail may stray from its usual lightness and colour, in OpenCV's Lab.
_LIGHTNESS, _TINT = 24, 8


def find_discs(circles: Circles) -> list[Circle]:
    """The likeliest circle at each slot, however unlikely."""
    return [circles.best(RAIL_X * WIDTH, slot * HEIGHT, _SLACK, _RADII, whole=True) for slot in SLOTS]


def _lab(image: Pixels) -> Pixels:
    return np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2LAB) - np.array((0, 128, 128)), "float32")


def fits_slot(card: Pixels, disc: Circle, slot: int) -> bool:
    """Whether its colour agrees with its place. In a grey scan the place must be close instead."""
    square, inside = within(card, disc, round(disc.radius * 0.8))
    pixels = _lab(square)[inside]
    tint = np.median(pixels[pixels[:, 0] >= np.median(pixels[:, 0])], axis=0)[1:]
    if np.hypot(*tint) < _TINT:
        return abs(disc.y / HEIGHT - SLOTS[slot]) < 0.032
    hues = _lab(_COLOURS)[0, :, 1:]
    return int((hues @ tint / np.hypot(*hues.T)).argmax()) == slot


def empty_slots(card: Pixels, discs: list[Circle], lines: list[TextLine]) -> list[bool]:
    """A slot is empty if it has no trace of a circle, and looks like the rail between the slots."""
    found = [(disc, slot) for disc, slot in zip(discs, SLOTS, strict=True) if disc.score >= CIRCLE]
    shift = float(np.median([disc.y - slot * HEIGHT for disc, slot in found])) if found else 0
    middles = [round(slot * HEIGHT + shift) for slot in SLOTS]
    strip = _lab(cv2.GaussianBlur(card[:, : 2 * _STRIP.stop], (0, 0), 2.5))[:, _STRIP]
    paper = _lab(np.full((1, 1, 3), PAPER, "uint8"))[0, 0, 0]
    rail = _between_slots(strip, [disc for disc, _ in found], middles)
    railed = bool(found) or np.percentile(rail[:, 0], 25) < paper - 14
    written = np.zeros(strip.shape[:2], bool)
    if not railed:
        # Without a rail the text starts further left. If it does not, the rail may be hidden.
        upper = [line for line in lines if line.middle < 0.66 * HEIGHT]
        if not upper or min(line.left for line in upper) > (0.16 if len(upper) > 1 else 0.2) * WIDTH:
            return [False] * len(SLOTS)
        rail[:] = paper, 0, 0
        for line in upper:
            written[max(0, round(line.top) - 6) : round(line.bottom) + 6] = True
    if np.median(np.hypot(rail[:, 1], rail[:, 2])) > 1.5 * _TINT or np.median(rail[:, 0]) > paper + 12:
        return [False] * len(SLOTS)
    steady = np.abs(np.gradient(rail[:, 0])) < 2
    lighter = strip[..., 0] - rail[:, 0]
    # The rail ends within the last slot, where paper may show.
    lighter[middles[-1] - 40 :] = np.minimum(lighter, 0)[middles[-1] - 40 :] + np.maximum(
        strip[middles[-1] - 40 :, :, 0] - paper + 8, 0
    )
    tinted = np.linalg.norm(strip[..., 1:] - rail[:, 1:], axis=2) > _TINT
    odd = ((np.abs(lighter) > _LIGHTNESS) | tinted) & ~written
    windows = [slice(max(8, middle - 36), middle + 36) for middle in middles]
    return [
        bool(
            disc.score < NO_CIRCLE
            and steady.any()
            and odd[rows, steady].mean() < 0.1
            and tinted[rows].mean() < 0.4
        )
        for disc, rows in zip(discs, windows, strict=True)
    ]


def _between_slots(strip: Pixels, discs: list[Circle], middles: list[int]) -> Pixels:
    """The usual colour of each column of the strip, where no disc can be."""
    rows = np.concatenate([np.arange(middle + 46, middle + 76) for middle in middles[:-1]])
    hidden = np.zeros((len(rows), strip.shape[1]), bool)
    for disc in discs:
        across = np.arange(_STRIP.start, _STRIP.stop) - disc.x
        hidden |= np.hypot(across, rows[:, None] - disc.y) < disc.radius + 9
    hidden[:, hidden.all(0)] = False
    return np.array([np.median(strip[rows[~out], x], axis=0) for x, out in enumerate(hidden.T)])
