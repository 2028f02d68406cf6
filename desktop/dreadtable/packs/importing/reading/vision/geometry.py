"""Laying a scan straight at one size, evening its colour, and finding its circles."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from dreadtable.packs.importing.reading.vision.ocr import Pixels

WIDTH, HEIGHT = 750, 1050
PAPER = 216
# The share of a circle's edge that must show, and the share under which there is surely no circle.
CIRCLE, NO_CIRCLE = 0.6, 0.5
_MOST_TURN = 7


@dataclass(frozen=True)
class Circle:
    x: float
    y: float
    radius: float
    score: float


def grey(image: Pixels) -> Pixels:
    return cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)


def _resized(image: Pixels, width: int, height: int) -> Pixels:
    way = cv2.INTER_AREA if image.shape[0] > height else cv2.INTER_CUBIC
    return cv2.resize(image, (width, height), interpolation=way)


def _turned(image: Pixels, degrees: float) -> Pixels:
    height, width = image.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    return cv2.warpAffine(image, turn, (width, height), borderMode=cv2.BORDER_REPLICATE)


def straightened(image: Pixels) -> Pixels:
    """Turned to the angle at which its edges and lines of text run most nearly level."""
    small = cv2.GaussianBlur(
        grey(_resized(image, 400, round(400 * image.shape[0] / image.shape[1]))), (0, 0), 1
    )
    edges = np.dstack([np.abs(cv2.Sobel(small, cv2.CV_32F, *way)) for way in ((1, 0), (0, 1))])

    def levelness(degrees: float) -> float:
        turned = _turned(edges, degrees)[12:-12, 12:-12]
        return float(
            (np.diff(turned[..., 0].sum(0)) ** 2).sum() + (np.diff(turned[..., 1].sum(1)) ** 2).sum()
        )

    rough = max(range(-2 * _MOST_TURN, 2 * _MOST_TURN + 1), key=lambda half: levelness(half / 2)) / 2
    return _turned(image, max((rough - 0.25, rough, rough + 0.25), key=levelness))


def framings(image: Pixels) -> list[Pixels]:
    """The card without the scanner's bed, if one seems to show round it; and then the whole picture."""
    height, width = image.shape[:2]
    corners = [image[y, x] for y in (slice(5), slice(-5, None)) for x in (slice(5), slice(-5, None))]
    bed = np.median(np.concatenate(corners).reshape(-1, 3), axis=0)
    image = straightened(image)
    card = np.abs(cv2.blur(image, (5, 5)) - bed.astype("float32")).max(2) > 16
    rows, columns = np.flatnonzero(card.mean(1) > 0.5), np.flatnonzero(card.mean(0) > 0.5)
    found = []
    if len(rows) > 0.55 * height and len(columns) > 0.55 * width:
        found.append(image[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])
    return [
        _resized(one, WIDTH, HEIGHT)
        for one, slack in (*((one, 0.035) for one in found), (image, 0.07))
        if abs(one.shape[1] / one.shape[0] - WIDTH / HEIGHT) < slack
    ]


def is_dark(card: Pixels) -> bool:
    """Whether its print is paler than its paper."""
    darkest, paper, palest = np.percentile(grey(card)[50:-50:2, 150:-60:2], (0.3, 50, 99.7))
    return bool(palest - paper > paper - darkest)


def evened(card: Pixels) -> Pixels:
    """A pale card with its paper made one grey from top to bottom, which undoes a cast and a shadow."""
    tops = np.arange(40, 880, 60)
    paper = np.array([np.percentile(card[top : top + 60 : 2, 160:-50:2], 65, axis=(0, 1)) for top in tops])
    slope, start = np.polyfit(tops + 30, paper, 1)
    light = np.maximum(start + slope * np.arange(HEIGHT)[:, None], 20)
    return np.asarray((card * (PAPER / light[:, None]).astype("float32")).clip(0, 255), "uint8")


@cache
def _ring(radius: int, half: int) -> Pixels:
    """`half` is -1 for the upper half, 1 for the lower, and 0 for all of it."""
    down, across = np.mgrid[-radius - 1 : radius + 2, -radius - 1 : radius + 2]
    weight = np.maximum(0, 1 - np.abs(np.hypot(across, down) - radius)) * (down * half >= 0)
    angle = 2 * np.arctan2(down, across)
    return np.asarray(
        np.dstack([np.cos(angle), np.sin(angle)]) * (weight / weight.sum())[..., None], "float32"
    )


class Circles:
    """Scores a circle by the share of it along which an edge faces its centre. All is done at half size."""

    _PAD = 70

    def __init__(self, card: Pixels) -> None:
        small = cv2.GaussianBlur(_resized(card, WIDTH // 2, HEIGHT // 2).astype("float32"), (0, 0), 0.8)
        across, down = (cv2.Sobel(small, cv2.CV_32F, *way) / 8 for way in ((1, 0), (0, 1)))
        # With its angle doubled, an edge counts the same from dark to light as from light to dark.
        field = np.dstack([(across**2 - down**2).mean(2), (2 * across * down).mean(2)])
        field /= np.maximum(np.linalg.norm(field, axis=2, keepdims=True), 3.0**2)
        self._field = np.pad(field, ((self._PAD,) * 2, (self._PAD,) * 2, (0, 0)))

    def best(self, x: float, y: float, slack: int, radii: tuple[int, int], *, whole: bool) -> Circle:
        """With `whole`, its worse half counts, so that the rail's rounded end is no circle."""
        found = []
        column, row, reach = round(x / 2), round(y / 2), slack // 2
        for radius in range(radii[0] // 2, radii[1] // 2 + 1):
            side = reach + radius + 1
            top, left = row + self._PAD - side, column + self._PAD - side
            window = self._field[top : top + 2 * side + 1, left : left + 2 * side + 1]
            rings = (_ring(radius, half) for half in ((-1, 1) if whole else (0,)))
            scores = np.min([cv2.matchTemplate(window, ring, cv2.TM_CCORR) for ring in rings], axis=0)
            _, score, _, at = cv2.minMaxLoc(scores)
            found.append(
                Circle(2 * (column + at[0] - reach) + 0.5, 2 * (row + at[1] - reach) + 0.5, 2 * radius, score)
            )
        return max(found, key=lambda one: one.score)


def within(image: Pixels, circle: Circle, radius: int) -> tuple[Pixels, Pixels]:
    """The square round the circle's centre, and which of its pixels are within `radius` of that."""
    down, across = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    square = cv2.getRectSubPix(image, (2 * radius + 1, 2 * radius + 1), (circle.x, circle.y))
    return square, np.hypot(across, down) <= radius
