"""Finding the grid of cards that touch, from their straight edges and their repetition."""

import math
from statistics import StatisticsError, correlation, median

from PIL import Image, ImageChops, ImageFilter, ImageStat

from dreadtable.packs.importing.plan import Box
from dreadtable.packs.importing.scans.ink import over, size_of, strongest, unlike
from dreadtable.packs.importing.scans.repetition import MAX_ACROSS

_NEAR = 3


def even_cells(block: Box, columns: int, rows: int, gutters: tuple[float, float] = (0, 0)) -> list[Box]:
    width, height = size_of(block)
    across, down = (width + gutters[0]) / columns, (height + gutters[1]) / rows
    corners = [(block[0] + x * across, block[1] + y * down) for y in range(rows) for x in range(columns)]
    return [(x, y, x + across - gutters[0], y + down - gutters[1]) for x, y in corners]


def find_grids(image: Image.Image, repeated: tuple[list[int], list[int]]) -> list[tuple[int, int]]:
    """Columns and rows that its seams or its `repeated` layout allow, the finest first."""
    width, height = image.size
    if min(width, height) < 40:
        return []
    # The cards may end early, and leave the rest of the sheet blank but for its very last cell.
    used = unlike(image, ImageStat.Stat(image.crop((0, height - 2, width, height))).median)
    used.paste(0, (round(0.89 * width), round(0.85 * height), width, height))
    _, _, right, bottom = used.getbbox() or (0, 0, width, height)
    part = image.crop((0, 0, right, bottom))
    used, flip = used.crop((0, 0, right, bottom)), Image.Transpose.TRANSPOSE
    seen = _counts(part, used, width), _counts(part.transpose(flip), used.transpose(flip), height)
    across, down = (
        {1, *counts, *(n for n in seams if n % max(counts, default=1) == 0)}
        for seams, counts in zip(seen, repeated, strict=True)
    )
    grids = [(x, y) for x in across for y in down if 0.48 < (width / x) / (height / y) < 2.1]
    return sorted(set(grids) - {(1, 1)}, key=lambda grid: (-math.prod(grid), grid))


def _profile(image: Image.Image) -> list[int]:
    return list(image.resize((image.width, 1), Image.Resampling.BOX).tobytes())


def _steps(image: Image.Image) -> Image.Image:
    """How much the colour changes across each pixel."""
    steps = strongest(ImageChops.difference(ImageChops.offset(image, 1, 0), ImageChops.offset(image, -1, 0)))
    steps.paste(0, (0, 0, 1, image.height))
    steps.paste(0, (image.width - 1, 0, image.width, image.height))
    return steps


def _counts(image: Image.Image, used: Image.Image, whole: int) -> list[int]:
    """Each number of columns that the evidence allows, on a sheet that is `whole` wide."""
    # Blurring downwards smooths the pictures' own detail away, and leaves the seams.
    steps = _steps(image.filter(ImageFilter.BoxBlur((0, 5))))
    beside = ImageChops.lighter(ImageChops.offset(steps, 7, 0), ImageChops.offset(steps, -7, 0))
    sharp = _profile(over(ImageChops.subtract(steps, beside), 2))
    busy = _profile(over(_steps(image), 8).filter(ImageFilter.BoxBlur((1, 0))))
    usual = median(sharp)

    def is_edge(x: int) -> bool:
        # Only the part of the sheet that has cards.
        beside = used.crop((x - whole // 30, 0, x + whole // 30, used.height)).getbbox()
        reach = max(0.3, beside[3] / used.height if beside else 0)
        return max(sharp[max(0, x - _NEAR) : x + _NEAR + 1]) > max(100 * reach, 1.6 * usual)

    def is_border(x: int, repeat: float) -> bool:
        """A plain band, where the cards themselves are either busy or much alike."""
        if min(busy[x - _NEAR : x + _NEAR + 1]) < 10 and median(busy) > 40:
            return True
        return repeat > 0.5 and max(ImageStat.Stat(image.crop((x, 0, x + 1, image.height))).stddev) < 8

    likeness = {1: 0.0}
    for count in range(2, MAX_ACROSS + 1):
        pitch = whole / count
        seams = [round(n * pitch) for n in range(1, math.ceil(image.width / pitch - 0.03))]
        repeat = _repeat(busy, round(pitch))
        if not seams and image.width < 0.92 * pitch:
            continue
        # Some neighbouring cards have no visible seam.
        if sum(is_edge(x) or is_border(x, repeat) for x in seams) < 0.8 * len(seams):
            continue
        # A line across the middle of every card is no seam: the halves are not alike.
        if all(
            repeat >= 0.6 * other for fewer, other in likeness.items() if fewer > 1 and count % fewer == 0
        ):
            likeness[count] = repeat
    return list(likeness)


def _repeat(profile: list[int], pitch: int) -> float:
    try:
        return correlation(profile[pitch:], profile[:-pitch])
    except StatisticsError:
        return 0.0
