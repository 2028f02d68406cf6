"""The signed digit on a disc. It is sure only when the text recogniser and its measured shape agree."""

import re
from collections.abc import Iterator

import cv2
import numpy as np

from dreadtable.packs.importing.reading.vision.geometry import Circle, within
from dreadtable.packs.importing.reading.vision.ocr import Pixels, read_line

_ALIKE = str.maketrans("−–—‐‑―一_＋十Il|iı", "--------++11111", " .,'’·")
_SURE, _VERY_SURE = 0.7, 0.98


def read_value(card: Pixels, disc: Circle) -> tuple[int | None, bool]:
    """The best proposal, and whether it is sure."""
    ink = _ink(card, disc)
    if ink is None:
        return None, False
    shapes = [shape for level in (0.32, 0.4, 0.5, 0.62, 0.74) if (shape := _by_shape(ink > level))]
    shape = shapes[0] if len(set(shapes)) == 1 else None
    # A shape that shows at only one depth of ink needs more support.
    enough = _SURE if len(shapes) > 1 else _VERY_SURE
    said = None
    for line in _as_lines(ink):
        text, score = read_line(line)
        if re.fullmatch("[+-][12]", text := text.translate(_ALIKE)):
            if (said := int(text)) != (shape or said):
                return None, False
            if score > enough:
                return said, said == shape
    return said or shape, False


def _as_lines(ink: Pixels) -> Iterator[Pixels]:
    """Black on white, with margins of several sizes, since a lone sign and digit are an odd line."""
    rows = np.flatnonzero((ink > 0.5).any(1))
    line = np.asarray(255 - 255 * ((ink[rows[0] : rows[-1] + 1] - 0.25) / 0.7).clip(0, 1), "uint8")
    for margin in (8, 18, 3):
        yield cv2.cvtColor(np.pad(line, ((margin,) * 2, (10, 10)), constant_values=255), cv2.COLOR_GRAY2BGR)


def _ink(card: Pixels, disc: Circle) -> Pixels | None:
    """From 0 on the disc's colour to 1 at its blackest. The brightest channel shows least of the emblem."""
    radius = round(disc.radius) - 3
    square, inside = within(card, disc, radius)
    light = cv2.GaussianBlur(square.max(2).astype("float32"), (0, 0), 0.6)
    black, ground = np.percentile(light[inside], (2, 65))
    if ground - black < 50:
        return None
    ink = ((ground - light) / (ground - black)).clip(0, 1)
    distance = np.hypot(*np.mgrid[-radius : radius + 1, -radius : radius + 1])
    # The outline begins at the first ring that is mostly dark, and what is left of it lies near the rim.
    rings = range(radius * 3 // 4, radius)
    clear = next((one for one in rings if np.median(ink[distance.round() == one]) > 0.25), radius)
    ink[distance > clear - 1] = 0
    _, parts = cv2.connectedComponents(np.asarray(ink > 0.35, "uint8"))
    ink[~np.isin(parts, [0, *np.unique(parts[distance < 0.72 * radius])])] = 0
    return np.asarray(ink) if (ink > 0.5).any() else None


def _by_shape(ink: Pixels) -> int | None:
    _, parts, boxes, _ = cv2.connectedComponentsWithStats(ink.astype("uint8"))
    large = sorted(
        (part for part in range(1, len(boxes)) if boxes[part, 4] > 20), key=lambda one: boxes[one, 0]
    )
    if len(large) != 2:
        return None
    sign, digit = (
        parts[top : top + height, left : left + width] == part
        for part in large
        for left, top, width, height, _ in [boxes[part]]
    )
    level = (boxes[large[0], 1] + len(sign) / 2 - boxes[large[1], 1]) / len(digit)
    return _sign(sign) * _digit(digit) or None if len(digit) >= 18 and 0.2 < level < 0.8 else None


def _sign(mark: Pixels) -> int:
    height, width = mark.shape
    if width >= 1.7 * height and mark.mean() > 0.65:
        return -1
    crossed = mark.mean(1).max() > 0.85 and mark.mean(0).max() > 0.85
    return int(0.7 < width / height < 1.4 and crossed and mark.mean() < 0.72)


def _digit(mark: Pixels) -> int:
    """The right side of a 1 falls straight. That of a 2 swings to the left, and comes back at the foot."""
    height = len(mark)
    right = (mark.shape[1] - mark[:, ::-1].argmax(1)) / height

    def part(start: float, end: float) -> Pixels:
        return np.asarray(right[round(start * height) : round(end * height)])

    if np.ptp(part(0.2, 0.72)) < 0.11:
        return 1
    waist = part(0.55, 0.8).min()
    return 2 if part(0.15, 0.4).max() - waist > 0.17 and part(0.8, 1).max() - waist > 0.17 else 0
