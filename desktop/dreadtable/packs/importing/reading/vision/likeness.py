"""Grouping like icons, so that one answer serves for all of them."""

from collections.abc import Sequence

import cv2
import numpy as np

from dreadtable.packs.importing.reading.findings import ICON
from dreadtable.packs.importing.reading.vision.geometry import Circle, grey, within
from dreadtable.packs.importing.reading.vision.ocr import Pixels

# An icon joins a group only if it is this like its members, on average. Two groups cost one more
# answer, but one mixed group would give a card the wrong kind.
_ALIKE = 0.8
_DOWN, _ACROSS = np.mgrid[:ICON, :ICON] - (ICON - 1) / 2
_ROUND = (ICON / 2 - 1 - np.hypot(_ACROSS, _DOWN)).clip(0, 2) / 2


def icon_in(card: Pixels, circle: Circle, radius: int) -> bytes:
    square, _ = within(grey(card), circle, radius)
    return cv2.resize(square, (ICON, ICON), interpolation=cv2.INTER_AREA).tobytes()


def _outline(icon: bytes, across: float = 0, down: float = 0, size: float = 1) -> Pixels:
    """Edges tell a heart from a bag better than their bulk does."""
    image = np.frombuffer(icon, "uint8").reshape(ICON, ICON).astype("float32")
    move = cv2.getRotationMatrix2D(((ICON - 1) / 2,) * 2, 0, size) + np.array([(0, 0, across), (0, 0, down)])
    image = cv2.warpAffine(image, move, (ICON, ICON), borderMode=cv2.BORDER_REPLICATE)
    edges = ((cv2.GaussianBlur(image, (0, 0), 0.9) - cv2.GaussianBlur(image, (0, 0), 2.2)) * _ROUND).ravel()
    return np.asarray(edges / max(float(np.linalg.norm(edges)), 1), "float32")


def likenesses(icons: Sequence[bytes]) -> Pixels:
    """Of each to each, at the best of several small shifts and sizes."""
    fixed, best = np.array([_outline(icon) for icon in icons]), np.full((len(icons),) * 2, -1, "float32")
    for size in (0.95, 1, 1.05):
        for across, down in np.ndindex(3, 3):
            moved = np.array([_outline(icon, across - 1, down - 1, size) for icon in icons])
            best = np.maximum(best, moved @ fixed.T)
    return np.asarray(np.maximum(best, best.T))


def groups(icons: Sequence[bytes | None]) -> list[int]:
    """A number for each icon's group, from 1; and 0 where there is no icon."""
    present = {place: icon for place, icon in enumerate(icons) if icon}
    if not present:
        return [0] * len(icons)
    alike = likenesses(list(present.values()))
    np.fill_diagonal(alike, -np.inf)
    group = np.arange(len(present))
    while alike.max() >= _ALIKE:
        kept, joined = np.unravel_index(alike.argmax(), alike.shape)
        sizes = [(group == one).sum() for one in (kept, joined)]
        alike[kept] = alike[:, kept] = np.average(alike[[kept, joined]], axis=0, weights=sizes)
        alike[joined] = alike[:, joined] = -np.inf
        group[group == joined] = kept
    numbers = dict(zip(present, group.tolist(), strict=True))
    return [numbers.get(place, -1) + 1 for place in range(len(icons))]
