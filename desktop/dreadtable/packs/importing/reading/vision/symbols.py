"""A Stop is a palm, echoed by a watermark. A Skull has eyes and tentacles."""

from itertools import combinations

import cv2
import numpy as np

from dreadtable.packs.importing.reading.findings import Symbol
from dreadtable.packs.importing.reading.vision.geometry import Circle, grey, within
from dreadtable.packs.importing.reading.vision.ocr import Pixels

_ECHO, _NO_ECHO = 0.55, 0.45
_SHRINK = 7


def read_symbol(card: Pixels, disc: Circle) -> Symbol | None:
    """None unless there are signs of the one, and none of the other."""
    square, inside = within(grey(card), disc, round(disc.radius) - 6)
    black, ground = np.percentile(square[inside], (3, 90))
    if ground - black < 50:
        return None
    ink = ((ground - square) / (ground - black)).clip(0, 1) * inside
    shapes = [ink > level for level in (0.4, 0.55, 0.7)]
    echo, fingers = _echo(card, ink), any(map(_has_fingers, shapes))
    skull = any(_has_eyes(shape) or _has_fingers(shape[::-1]) for shape in shapes)
    if (echo > _ECHO or fingers) and not skull:
        return "stop"
    return "skull" if skull and echo < _NO_ECHO and not fingers else None


def _has_fingers(ink: Pixels) -> bool:
    """Four strokes or more rise from one solid mass. Upside down, they are tentacles."""
    strokes = (np.diff(ink[ink.any(1)].astype("int8"), axis=1, prepend=0) == 1).sum(1)
    if len(strokes) < 30:
        return False
    upper, lower = strokes[: len(strokes) // 2], strokes[len(strokes) * 3 // 4 :]
    return bool((upper >= 4).mean() > 0.3 and (lower == 1).mean() > 0.85)


def _outlines(image: Pixels) -> Pixels:
    image = image.astype("float32")
    return np.asarray(cv2.GaussianBlur(image, (0, 0), 1) - cv2.GaussianBlur(image, (0, 0), 4))


def _echo(card: Pixels, ink: Pixels) -> float:
    """How well the mark, enlarged, matches the paper behind the text. The watermark may be dark or light."""
    paper = cv2.morphologyEx(cv2.medianBlur(grey(card), 5), cv2.MORPH_CLOSE, np.ones((13, 13), "uint8"))
    body = cv2.resize(
        paper[20:-200, 140:-20], None, fx=1 / _SHRINK, fy=1 / _SHRINK, interpolation=cv2.INTER_AREA
    )
    usual = float(np.median(body))
    # Icons and the medallion are far stronger than any watermark, and would drown it.
    body = np.where(np.abs(body - usual) > 45, usual, body)
    behind = np.pad(_outlines(body), 24)
    left, top, width, height = cv2.boundingRect(np.asarray(ink > 0.5, "uint8"))
    mark, best = ink[top : top + height, left : left + width], 0.0
    for size in np.geomspace(260, 820, 26) / _SHRINK / max(width, height):
        large = _outlines(
            np.pad(cv2.resize(mark, (max(1, round(width * size)), max(1, round(height * size)))), 4)
        )
        if large.shape[0] <= behind.shape[0] and large.shape[1] <= behind.shape[1]:
            best = max(best, float(np.abs(cv2.matchTemplate(behind, large, cv2.TM_CCOEFF_NORMED)).max()))
    return best


def _has_eyes(ink: Pixels) -> bool:
    """Two like round spots side by side, enclosed: holes in a black skull, or black in an outlined one."""
    contours, nesting = cv2.findContours(ink.astype("uint8"), cv2.RETR_TREE, cv2.CHAIN_APPROX_NONE)
    spots = []
    for contour, (*_, parent) in zip(contours, nesting[0] if contours else (), strict=True):
        left, top, width, height = cv2.boundingRect(contour)
        if parent >= 0 and 5 <= width <= 24 and 0.55 < height / width < 1.7:
            spots.append((left + width / 2, top + height / 2, (width + height) / 2, parent))
    return any(
        one[3] == other[3]
        and abs(one[1] - other[1]) < 4
        and 0.7 < one[2] / other[2] < 1.4
        and abs((one[0] + other[0]) / 2 - ink.shape[1] / 2) < 7
        for one, other in combinations(spots, 2)
    )
