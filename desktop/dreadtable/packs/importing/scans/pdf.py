"""A PDF's pages: how they look, and what is placed on them."""

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from threading import RLock
from typing import Literal

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from PIL import Image
from pypdfium2 import raw

from dreadtable.packs.importing.plan import WHOLE, Box, CannotImport
from dreadtable.packs.importing.scans.ink import around, overlap, size_of

MAX_PAGES = 2000
MAX_PIXELS = 120_000_000
_MM = 25.4 / 72
_FINE = 100_000
# In points. A page that is shorter may be measured in larger units.
_SMALL_PAGE = 600
_Kind = Literal["image", "path", "text"]
_KINDS: dict[int, _Kind] = {
    raw.FPDF_PAGEOBJ_IMAGE: "image",
    raw.FPDF_PAGEOBJ_PATH: "path",
    raw.FPDF_PAGEOBJ_TEXT: "text",
}
# PDFium is not thread-safe, even across different documents.
_ALONE = RLock()


@dataclass(frozen=True)
class Placed:
    kind: _Kind
    box: Box
    # The quarter turns clockwise that would make it upright.
    turns: int


class Pdf:
    """One page is kept open, with the pictures that PDFium has decoded for it."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._number = 0
        self._text: pdfium.PdfTextPage | None = None
        self._units: dict[tuple[float, float], float] = {}
        with _ALONE:
            try:
                self._document = pdfium.PdfDocument(file)
                self._document.init_forms()
            except (pdfium.PdfiumError, OSError) as error:
                if "password" in str(error).lower():
                    raise CannotImport(f"{file.name} has a password. Save a copy without one.") from error
                raise CannotImport(f"{file.name} is damaged, or is not a PDF. Fetch it again.") from error
            self.length = len(self._document)
        if self.length > MAX_PAGES:
            self.close()
            raise CannotImport(f"{file.name} has over {MAX_PAGES} pages. Split it up.")

    def close(self) -> None:
        with _ALONE:
            self._document.close()

    def size(self, number: int) -> tuple[float, float]:
        """In millimetres."""
        with _ALONE:
            size = width, height = self._open(number).get_size()
            if size not in self._units:
                self._units[size] = self._user_unit(number) if max(size) < _SMALL_PAGE else 1
        return width * self._units[size] * _MM, height * self._units[size] * _MM

    def _user_unit(self, number: int) -> float:
        """PDFium has no call for this, but writes it out in plain text when it copies the page."""
        data = BytesIO()
        with pdfium.PdfDocument.new() as copy, suppress(pdfium.PdfiumError):
            copy.import_pages(self._document, [number - 1])
            copy.save(data)
        found = re.search(rb"/UserUnit\s+(\d*\.?\d+)", data.getvalue())
        return (float(found[1]) if found else 0) or 1

    def trim(self, number: int) -> Box:
        """The page without its bleed."""
        with _ALONE:
            box = self._open(number).get_trimbox(fallback_ok=False)
            left, top, right, bottom = self._on_page(box) if box else WHOLE
        return (left, top, right, bottom) if min(right - left, bottom - top) > 0.5 else WHOLE

    def render(self, number: int, box: Box, size: tuple[int, int]) -> Image.Image:
        with _ALONE:
            page = self._open(number)
            # Rendering with a matrix gives identical cards identical pixels, wherever they are on the page.
            across, down = size[0] / (box[2] - box[0]), size[1] / (box[3] - box[1])
            width, height = page.get_size()
            matrix = raw.FS_MATRIX(across / width, 0, 0, down / height, -box[0] * across, -box[1] * down)
            bitmap = pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
            try:
                raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 0xFFFFFFFF)
                clip = raw.FS_RECTF(0, 0, *size)
                raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, raw.FPDF_ANNOT)
                image: Image.Image = bitmap.to_pil()
            finally:
                bitmap.close()
        return image

    def words(self, number: int, box: Box) -> str:
        """The type that is set within the box, without its spaces."""
        with _ALONE:
            page = self._open(number)
            corners = []
            for corner in (box[:2], box[2:]):
                x, y = ctypes.c_double(), ctypes.c_double()
                raw.FPDF_DeviceToPage(
                    page, 0, 0, _FINE, _FINE, 0, *(round(at * _FINE) for at in corner), x, y
                )
                corners.append((x.value, y.value, x.value, y.value))
            self._text = self._text or page.get_textpage()
            return "".join(self._text.get_text_bounded(*around(corners)).split())

    def placed(self, number: int) -> list[Placed]:
        with _ALONE:
            self._open(number)
            return list(self._walk(None, pdfium.PdfMatrix(), WHOLE, 0))

    def _open(self, number: int) -> pdfium.PdfPage:
        if number != self._number:
            if self._number:
                self._page.close()
                self._number = 0
            try:
                self._page: pdfium.PdfPage = self._document[number - 1]
                if self._document.formenv and raw.FPDFPage_GetAnnotCount(self._page):
                    # This makes what was typed into a form a part of the page, once it is opened again.
                    raw.FPDFPage_Flatten(self._page, raw.FLAT_NORMALDISPLAY)
                    self._page.close()
                    self._page = self._document[number - 1]
            except pdfium.PdfiumError as error:
                message = f"Page {number} of {self._file.name} is damaged. Leave it out of the pages."
                raise CannotImport(message) from error
            self._number, self._text = number, None
        return self._page

    def _walk(self, form: object, outer: pdfium.PdfMatrix, window: Box, depth: int) -> Iterator[Placed]:
        for thing in self._page.get_objects(max_depth=1, form=form):
            if thing.type == raw.FPDF_PAGEOBJ_FORM and depth < 8:
                inner = thing.get_matrix().multiply(outer)
                yield from self._walk(thing.raw, inner, self._clipped(window, thing, outer), depth + 1)
            elif kind := _KINDS.get(thing.type):
                if kind == "image":
                    self._refuse_if_huge(thing)
                edges = [ctypes.c_float() for _ in range(4)]
                if raw.FPDFPageObj_GetBounds(thing, *edges):
                    box = self._on_page(outer.on_rect(*(edge.value for edge in edges)))
                    box = overlap(box, window)
                    # Only what might be a card is worth the time.
                    if kind != "text" and min(size_of(box)) > 0.05:
                        box = self._clipped(box, thing, outer)
                    if min(size_of(box)) >= 0:
                        yield Placed(kind, box, self._turns(thing.get_matrix().multiply(outer)))

    def _clipped(self, box: Box, thing: pdfium.PdfObject, outer: pdfium.PdfMatrix) -> Box:
        """The part of the box that the object's clipping paths let show."""
        clip = raw.FPDFPageObj_GetClipPath(thing)
        x, y = ctypes.c_float(), ctypes.c_float()
        for path in range(raw.FPDFClipPath_CountPaths(clip)):
            points = [
                (x.value, y.value)
                for n in range(raw.FPDFClipPath_CountPathSegments(clip, path))
                if raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, n), x, y)
            ]
            if points:
                box = overlap(box, self._on_page(outer.on_rect(*around((*at, *at) for at in points))))
        return box

    def _refuse_if_huge(self, image: pdfium.PdfObject) -> None:
        width, height = ctypes.c_uint(), ctypes.c_uint()
        raw.FPDFImageObj_GetImagePixelSize(image, width, height)
        if width.value * height.value > MAX_PIXELS:
            raise CannotImport(
                f"Page {self._number} of {self._file.name} holds a picture of over "
                f"{MAX_PIXELS // 10**6} megapixels. Leave it out of the pages, or save a smaller copy."
            )

    def _turns(self, matrix: pdfium.PdfMatrix) -> int:
        if matrix.a * matrix.d < matrix.b * matrix.c:
            # A mirrored object has no upright orientation.
            return 0
        quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        return int(round(quarters) - self._page.get_rotation() // 90) % 4

    def _on_page(self, bounds: tuple[float, ...]) -> Box:
        corners = []
        for point in (bounds[:2], bounds[2:]):
            x, y = ctypes.c_int(), ctypes.c_int()
            raw.FPDF_PageToDevice(self._page, 0, 0, _FINE, _FINE, 0, *point, x, y)
            corners.append([min(max(value.value / _FINE, 0.0), 1.0) for value in (x, y)])
        (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
        return left, top, right, bottom
