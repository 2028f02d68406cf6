"""Counting the cards in a block by how their layout repeats, which needs no seam to be seen."""

from PIL import Image, ImageChops, ImageStat

from dreadtable.packs.importing.scans.ink import over

MAX_ACROSS = 10
# Each card is brought to this many samples along the axis, and the block to this many bands across it.
_PITCH, _BANDS = 64, 12
# Mismatches that are good enough alone, and beside a coarser count that does no better.
_CLEAR, _FAIR = 0.7, 0.85


def repeats(image: Image.Image, least: float = 0) -> tuple[list[int], list[int]]:
    """The numbers of columns, and of rows, that it repeats by. None is narrower than `least` pixels."""
    grey = image.reduce(max(1, max(image.size) // 500)).convert("L")
    steps = (ImageChops.difference(grey, ImageChops.offset(grey, *by)) for by in ((1, 0), (0, 1)))
    detail = over(ImageChops.lighter(*steps), 10)
    across, down = (min(MAX_ACROSS, int(length / max(least, 20))) for length in image.size)
    return _counts(detail, across), _counts(detail.transpose(Image.Transpose.TRANSPOSE), down)


def _counts(detail: Image.Image, most: int) -> list[int]:
    bands = detail.resize((detail.width, _BANDS), Image.Resampling.BOX)
    scores = {count: _mismatch(bands, count) for count in range(2, most + 1)}
    best = min(scores.values(), default=1)
    clear = [count for count, score in scores.items() if score < min(_CLEAR, best + 0.25)]
    return [
        count
        for count, score in scores.items()
        if count in clear or any(count % n == 0 and score < min(_FAIR, scores[n] + 0.1) for n in clear)
    ]


def _mismatch(bands: Image.Image, count: int) -> float:
    """0 if each column is like the next, and 1 if it is no more so than at any other distance."""
    line = bands.resize((count * _PITCH, _BANDS), Image.Resampling.BILINEAR)

    def gap(shift: int) -> float:
        left, right = line.crop((0, 0, line.width - shift, _BANDS)), line.crop((shift, 0, line.width, _BANDS))
        return ImageStat.Stat(ImageChops.difference(left, right)).mean[0]

    here, elsewhere = gap(_PITCH), (gap(_PITCH - 7) + gap(_PITCH + 11)) / 2
    if elsewhere < 1 or here > _FAIR * elsewhere:
        return 1
    # A margin round the cards puts them a little closer than the count implies, which adds up.
    for shift in {_PITCH, count // 2 * _PITCH}:
        if gap(shift) > 1.02 * min(gap(shift - 2), gap(shift + 2)):
            return 1
    return here / elsewhere
