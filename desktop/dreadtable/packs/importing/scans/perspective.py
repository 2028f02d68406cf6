"""A card that was photographed at a slant, as if seen from straight above."""

from PIL import Image

from dreadtable.packs.importing.plan import Corners
from dreadtable.packs.importing.scans.outlines import lengths


def straightened(image: Image.Image, corners: Corners, longest: int) -> Image.Image:
    """`corners` are in pixels, and make a convex shape."""
    width, height = lengths(corners)
    scale = min(1, longest / max(width, height, 1))
    across, down = max(1, round(width * scale)), max(1, round(height * scale))
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    # The projection that takes the unit square to the corners.
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    whole = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / whole
    h = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / whole
    numbers = (
        (x1 - x0 + g * x1) / across, (x3 - x0 + h * x3) / down, x0,
        (y1 - y0 + g * y1) / across, (y3 - y0 + h * y3) / down, y0,
        g / across, h / down,
    )  # fmt: skip
    return image.transform((across, down), Image.Transform.PERSPECTIVE, numbers, Image.Resampling.BICUBIC)
