"""One picture file, from which parts are cut without ever copying the whole."""

import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO

from PIL import ExifTags, Image, ImageSequence

from dreadtable.packs.importing.plan import Box, CannotImport
from dreadtable.packs.importing.scans.colour import in_srgb

MAX_PIXELS = 120_000_000
# The WebP decoder holds four copies of the picture at once.
MAX_WEBP_PIXELS = 50_000_000
MAX_FRAMES = 2000
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")
_STRIP = 256
_T = Image.Transpose
# For each EXIF orientation: the correcting transform, whether it swaps the axes, and which it reverses.
_UPRIGHT = {
    2: (_T.FLIP_LEFT_RIGHT, False, True, False),
    3: (_T.ROTATE_180, False, True, True),
    4: (_T.FLIP_TOP_BOTTOM, False, False, True),
    5: (_T.TRANSPOSE, True, False, False),
    6: (_T.ROTATE_270, True, False, True),
    7: (_T.TRANSVERSE, True, True, True),
    8: (_T.ROTATE_90, True, True, False),
}


class Picture:
    def __init__(self, data: IO[bytes], name: str, frame: int = 0) -> None:
        self._data, self._name = data, name
        with self._reading():
            self._image = Image.open(data, formats=_FORMATS)
            if frame:
                self._image.seek(frame - 1)
            width, height = self._stored = self._image.size
            most = MAX_WEBP_PIXELS if self._image.format == "WEBP" else MAX_PIXELS
            if width * height > most:
                raise self._too_large(most)
            exif = self._image.getexif()
            orientation = exif.get(ExifTags.Base.Orientation, 1)
            # A scanner records its make too, but has no exposure.
            self.is_from_a_camera = ExifTags.Base.ExposureTime in exif.get_ifd(ExifTags.IFD.Exif)
        # Pillow applies a TIFF's orientation by itself.
        upright = None if self._image.format == "TIFF" else _UPRIGHT.get(orientation)
        self._transpose = upright[0] if upright else None
        self._swap, self._flip_x, self._flip_y = upright[1:] if upright else (False, False, False)
        self.size = (height, width) if self._swap else (width, height)
        self._loaded = False

    def close(self) -> None:
        self._image.close()
        self._data.close()

    def frames(self) -> list[int]:
        """The numbers of a TIFF's pages, without its thumbnails. The picture is of no use afterwards."""
        if self._image.format != "TIFF":
            return []
        with self._reading():
            pages = enumerate(islice(ImageSequence.Iterator(self._image), MAX_FRAMES + 1), 1)
            kinds = {n: page.getexif().get(ExifTags.Base.NewSubfileType, 0) for n, page in pages}
        if len(kinds) > MAX_FRAMES:
            raise CannotImport(f"{self._name} has over {MAX_FRAMES} pages. Split it up.")
        return [number for number, kind in kinds.items() if not kind & 1]

    def render(self, box: Box, size: tuple[int, int]) -> Image.Image:
        left, top, right, bottom = box
        if self._swap:
            left, top, right, bottom, size = top, left, bottom, right, (size[1], size[0])
        if self._flip_x:
            left, right = 1 - right, 1 - left
        if self._flip_y:
            top, bottom = 1 - bottom, 1 - top
        with self._reading():
            self._load(math.ceil(size[0] / (right - left)), math.ceil(size[1] / (bottom - top)))
            width, height = self._image.size
            x, y = min(round(left * width), width - 1), min(round(top * height), height - 1)
            part = self._part(
                x, y, max(round(right * width), x + 1), max(round(bottom * height), y + 1), size
            )
        return part if self._transpose is None else part.transpose(self._transpose)

    def _load(self, width: int, height: int) -> None:
        """A JPEG is decoded no larger than is wanted, which is several times quicker."""
        if self._loaded and self._image.width < min(width, self._stored[0]):
            self._image, self._loaded = Image.open(self._data, formats=_FORMATS), False
        if not self._loaded:
            self._image.draft(None, (width, height))
            self._image.load()
            self._loaded = True

    def _part(self, left: int, top: int, right: int, bottom: int, size: tuple[int, int]) -> Image.Image:
        width, height = right - left, bottom - top
        factor = max(1, min(width // size[0], height // size[1]))
        part = Image.new("RGB", (math.ceil(width / factor), math.ceil(height / factor)))
        for y in range(top, bottom, _STRIP * factor):
            strip = self._image.crop((left, y, right, min(y + _STRIP * factor, bottom)))
            part.paste(in_srgb(strip, factor), (0, (y - top) // factor))
        if abs(part.width - size[0]) <= 1 and abs(part.height - size[1]) <= 1 and factor == 1:
            # Resizing by a pixel or so would only blur the print.
            return part.resize(size, Image.Resampling.NEAREST)
        return part.resize(size, Image.Resampling.BICUBIC, (0, 0, width / factor, height / factor))

    def _too_large(self, most: int) -> CannotImport:
        fix = "Save it as a PNG or JPEG." if most < MAX_PIXELS else "Save a smaller copy."
        return CannotImport(f"{self._name} is over {most // 10**6} megapixels. {fix}")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            # Pillow warns of sheets that are within our own limit, and of odd EXIF.
            with warnings.catch_warnings(action="ignore"):
                yield
        except Image.DecompressionBombError as error:
            raise self._too_large(MAX_PIXELS) from error
        except (OSError, ValueError, SyntaxError, TypeError, EOFError, struct.error) as error:
            raise CannotImport(
                f"{self._name} is damaged, or is not a picture. Save it again as a PNG, JPEG or WebP."
            ) from error
