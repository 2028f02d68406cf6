"""Telling copies of a card, which differ by noise or a slight shift, from cards that differ by a digit."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cached_property
from heapq import nsmallest
from math import dist
from operator import sub

from PIL import Image, ImageChops, ImageFilter, ImageStat

from dreadtable.packs.importing.plan import Box
from dreadtable.packs.importing.scans.ink import exceeds, grown, overlap, profile_of, size_of

# Small print is still a dozen pixels high on a card this long.
_PIXELS = 750
# Colours are compared at this fraction of the size.
_COARSE = 4
_SKETCH = (36, 48)
_NEAREST = 2
_REMEMBERED = 200
_SOFTEN = ImageFilter.BoxBlur(0.7)
# Differences of shade: the least that counts in a clean picture, and in the noisiest.
_FAINT, _CLEAR = 12, 26


class Print:
    """One side, kept for close comparison."""

    def __init__(self, image: Image.Image) -> None:
        factor = max(1, round(max(image.size) / _PIXELS))
        image = image.reduce(factor) if factor > 1 else image
        self.grey = image.convert("L")
        self.colours = image.reduce(_COARSE)
        self.tiny = tuple(self.colours.resize((6, 8), Image.Resampling.BOX).tobytes())
        # The most that a copy is shifted by. So near the edge there may be a sliver of the next card.
        self.reach = 1 + max(image.size) // 300
        self.inside = grown((0, 0, *self.grey.size), -self.reach - 1)
        self.sketch: tuple[int, ...] = ()

    @cached_property
    def profiles(self) -> tuple[list[float], list[float]]:
        inside = self.grey.crop(self.inside)
        across, down = (inside.reduce(by).convert("F") for by in ((1, 16), (16, 1)))
        return profile_of(across, 0), profile_of(down, 1)

    def resembles(self, other: "Print") -> bool:
        sizes = zip(self.grey.size, other.grey.size, strict=True)
        near = self.reach == other.reach and all(abs(a - b) <= self.reach for a, b in sizes)
        return near and dist(self.tiny, other.tiny) < 70

    def common(self, other: "Print") -> Box:
        return overlap(self.inside, other.inside)

    def shift_from(self, other: "Print") -> tuple[float, float]:
        reach = self.reach + 1
        across, down = (_shift(a, b, reach) for a, b in zip(other.profiles, self.profiles, strict=True))
        return across, down

    def part(self, box: Box, shift: Sequence[float]) -> Image.Image:
        return _moved(self.grey, 1, box, shift).filter(_SOFTEN)

    def tints(self, box: Box, shift: Sequence[float]) -> Image.Image:
        return _moved(self.colours, _COARSE, box, shift).filter(_SOFTEN)


def _moved(
    image: Image.Image, reduced: int, box: Box, shift: Sequence[float], size: tuple[int, int] | None = None
) -> Image.Image:
    left, top, right, bottom = ((edge + by) / reduced for edge, by in zip(box, [*shift] * 2, strict=True))
    width, height = (round(length / reduced) for length in size_of(box))
    return image.resize(size or (width, height), Image.Resampling.BILINEAR, (left, top, right, bottom))


class Copies:
    """Remembers the latest designs that it has been shown."""

    def __init__(self) -> None:
        self._seen: deque[tuple[Print, bytes]] = deque(maxlen=_REMEMBERED)

    def first_like(self, image: Image.Image, key: bytes) -> bytes:
        """The key of the earlier picture that this is a copy of, or else its own."""
        if min(image.size) < 40:
            return key
        new = Print(image)
        family = [(old, its) for old, its in self._seen if old.resembles(new)]
        if family:
            # Sketches are lined up with the family's first, so that a copy's is the nearest.
            first = family[0][0]
            first.sketch = first.sketch or _sketch(first, (0, 0))
            new.sketch = _sketch(new, new.shift_from(first))
            drawn = (entry for entry in family if entry[0].sketch)
            for old, its in nsmallest(_NEAREST, drawn, key=lambda entry: dist(entry[0].sketch, new.sketch)):
                if _same(old, new):
                    return its
        self._seen.append((new, key))
        return key


def are_copies(one: Image.Image, other: Image.Image) -> bool:
    copies = Copies()
    return copies.first_like(one, b"one") == copies.first_like(other, b"other")


def _sketch(side: Print, shift: Sequence[float]) -> tuple[int, ...]:
    factor = max(1, max(side.grey.size) // 350)
    return tuple(_moved(side.grey.reduce(factor), factor, side.inside, shift, _SKETCH).tobytes())


def _shift(one: list[float], other: list[float], reach: int) -> float:
    """How much further along the second profile lies, to a fraction of a pixel."""
    end = min(len(one), len(other))
    middle = one[reach : end - reach]
    costs = [dist(middle, other[start : start + len(middle)]) ** 2 for start in range(2 * reach + 1)]
    best = min(range(1, 2 * reach), key=lambda at: (costs[at], abs(at - reach)))
    before, least, after = costs[best - 1 : best + 2]
    bend = before + after - 2 * least
    return best - reach + (max(-0.5, min(0.5, (before - after) / (2 * bend))) if bend > 0 else 0)


def _same(one: Print, other: Print) -> bool:
    shift, whole = other.shift_from(one), one.common(other)
    # Each is moved half way, so that both are blurred alike.
    half = [(length - round(length)) / 2 for length in shift]
    shifts = [-length for length in half], [a - b for a, b in zip(shift, half, strict=True)]

    def differ(box: Box, most: int | None = None) -> bool:
        a, b = (side.part(box, by) for side, by in zip((one, other), shifts, strict=True))
        level = most or _FAINT + 3 * ImageStat.Stat(ImageChops.difference(a, b)).median[0]
        return _beyond(a, b, 0.3, min(level, _CLEAR))

    # Most cards are told apart at once, where their sketches differ most.
    gaps = list(map(abs, map(sub, one.sketch, other.sketch)))
    row, column = divmod(gaps.index(max(gaps)), _SKETCH[0])
    width, height = size_of(whole)
    x, y = whole[0] + width * column // _SKETCH[0], whole[1] + height * row // _SKETCH[1]
    if differ(overlap((x - 24, y - 24, x + 44, y + 44), whole), _CLEAR):
        return False
    a, b = (side.tints(whole, by) for side, by in zip((one, other), shifts, strict=True))
    if dist(ImageStat.Stat(a).mean, ImageStat.Stat(b).mean) > 8:
        return False
    return not _beyond(a, b, 0.5, _CLEAR) and not differ(whole)


def _beyond(one: Image.Image, other: Image.Image, slack: float, level: int) -> bool:
    """Whether they differ anywhere by more than `level`, and than a move of `slack` pixels would explain."""
    gap = ImageChops.difference(one, other)
    if not (
        seen := ImageChops.subtract(gap, Image.new(gap.mode, gap.size, (level,) * len(gap.mode))).getbbox()
    ):
        return False
    box = overlap(grown(seen, 2), (0, 0, *one.size))
    one, other, gap = one.crop(box), other.crop(box), gap.crop(box)
    # An edge that has only moved is in both pictures.
    edges = ImageChops.darker(_contrast(one), _contrast(other))
    left = ImageChops.subtract(gap, ImageChops.add(edges, edges, 2 / slack))
    return exceeds(left.crop(grown((0, 0, *gap.size), -1)), level)


def _contrast(image: Image.Image) -> Image.Image:
    """The range of shades round each pixel. Pillow's own rank filters take ten times as long."""

    def spread(pick: Callable[[Image.Image, Image.Image], Image.Image]) -> Image.Image:
        result = image
        for x, y in ((1, 0), (0, 1)):
            result = pick(result, pick(ImageChops.offset(result, x, y), ImageChops.offset(result, -x, -y)))
        return result

    return ImageChops.subtract(spread(ImageChops.lighter), spread(ImageChops.darker))
