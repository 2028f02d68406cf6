"""The pixels of any page or side, wherever it is kept."""

import zlib
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from PIL import Image

from dreadtable.packs.importing.plan import WHOLE, CannotImport, Corners, Page, Side
from dreadtable.packs.importing.scans.files import UNREAD_ENDINGS, open_zip, readable
from dreadtable.packs.importing.scans.pdf import Pdf
from dreadtable.packs.importing.scans.perspective import straightened
from dreadtable.packs.importing.scans.picture import Picture

MAX_BYTES = 300 << 20
MAX_MEMBER_BYTES = 100 << 20
_PREVIEWED_SHEET = 3000
# PDFium keeps what it has parsed until the document is closed.
_PAGES_AN_OPENING = 20


class Sources:
    """It holds one picture at a time, so ask for sides page by page. Close it after use."""

    def __init__(self) -> None:
        self._pdfs: dict[Path, tuple[Pdf, set[int]]] = {}
        self._zips: dict[Path, ZipFile] = {}
        self._pictures: dict[Page, Picture] = {}

    def close(self) -> None:
        for pdf, _ in self._pdfs.values():
            pdf.close()
        for archive in self._zips.values():
            archive.close()
        for picture in self._pictures.values():
            picture.close()

    def pdf(self, page: Page) -> Pdf:
        if page.file in self._pdfs and len(self._pdfs[page.file][1] | {page.number}) > _PAGES_AN_OPENING:
            self._pdfs.pop(page.file)[0].close()
        if page.file not in self._pdfs:
            self._pdfs[page.file] = Pdf(page.file), set()
        pdf, seen = self._pdfs[page.file]
        seen.add(page.number)
        return pdf

    def size(self, page: Page) -> tuple[float, float]:
        """In millimetres for a PDF, and otherwise in pixels."""
        return self.pdf(page).size(page.number) if page.number else self._picture(page).size

    def frames(self, page: Page) -> list[Page]:
        """Each page of a TIFF, or else the picture itself."""
        numbers = self._picture(page).frames()
        self._pictures.pop(page).close()
        return [replace(page, frame=number) for number in numbers] if numbers not in ([], [1]) else [page]

    def image(self, side: Side, longest: int) -> Image.Image:
        """A picture is never enlarged."""
        if side.corners:
            return rotated(self._straightened(side, side.corners, longest), side.turns)
        page, box = side.page, side.box
        width, height = self.size(page)
        width, height = width * (box[2] - box[0]), height * (box[3] - box[1])
        scale = longest / max(width, height, 1)
        scale = scale if page.number else min(scale, 1)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        if page.number:
            return rotated(self.pdf(page).render(page.number, box, size), side.turns)
        return rotated(self._picture(page).render(box, size), side.turns)

    def _straightened(self, side: Side, corners: Corners, longest: int) -> Image.Image:
        left, top, right, bottom = side.box
        part = self.image(Side(side.page, side.box), round(1.3 * longest))
        a, b, c, d = (
            ((x - left) / (right - left) * part.width, (y - top) / (bottom - top) * part.height)
            for x, y in corners
        )
        return straightened(part, (a, b, c, d), longest)

    def is_from_a_camera(self, page: Page) -> bool:
        return self._picture(page).is_from_a_camera

    def _picture(self, page: Page) -> Picture:
        if page not in self._pictures:
            if self._pictures:
                self._pictures.popitem()[1].close()
            name = readable(page.member or page.file.name)
            data = self._open(page, name)
            try:
                self._pictures[page] = Picture(data, name, page.frame)
            except BaseException:
                data.close()
                raise
        return self._pictures[page]

    def _open(self, page: Page, name: str) -> IO[bytes]:
        if name.lower().endswith(UNREAD_ENDINGS):
            raise CannotImport(f"{name} is in a format that Dreadtable does not read. Export it as a JPEG.")
        try:
            if page.member and not page.file.is_dir():
                return self._unzip(page, name)
            file = page.file / page.member
            # Opening a pipe would wait for ever.
            if not file.is_file():
                raise CannotImport(f"{name} is missing, or is not a file. Put the picture there.")
            _within(name, file.stat().st_size, MAX_BYTES)
            return file.open("rb")
        except OSError as error:
            raise CannotImport(f"{name} cannot be read: {error.strerror}. Check its permissions.") from error

    def _unzip(self, page: Page, name: str) -> IO[bytes]:
        if page.file not in self._zips:
            self._zips[page.file] = open_zip(page.file)
        archive = self._zips[page.file]
        try:
            size = archive.getinfo(page.member).file_size
            _within(name, size, MAX_MEMBER_BYTES)
            with archive.open(page.member) as data:
                # Read no more than the declared size, whatever it really unpacks to.
                return BytesIO(data.read(size))
        except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError) as error:
            raise CannotImport(f"{name} is damaged inside {page.file.name}. Fetch the zip again.") from error


def _within(name: str, size: int, most: int) -> None:
    if size > most:
        raise CannotImport(f"{name} is over {most >> 20} MB. Save a smaller copy.")


def rotated(image: Image.Image, turns: int) -> Image.Image:
    return image.rotate(-90 * turns, expand=True) if turns else image


def preview(side: Side, longest: int) -> Image.Image:
    left, top, right, bottom = side.box
    if not side.page.number and side.box != WHOLE and not side.corners and side.page.file.exists():
        # A large sheet takes seconds to decode, which is too long to spend on each of its cards.
        sheet = _sheet(side.page, side.page.file.stat().st_mtime_ns)
        width, height = sheet.size
        part = sheet.crop((left * width, top * height, right * width, bottom * height))
        if max(sheet.size) < _PREVIEWED_SHEET or max(part.size) >= longest:
            part.thumbnail((longest, longest))
            return rotated(part, side.turns)
    with closing(Sources()) as sources:
        return sources.image(side, longest)


@lru_cache(2)
def _sheet(page: Page, changed: int) -> Image.Image:
    with closing(Sources()) as sources:
        return sources.image(Side(page), _PREVIEWED_SHEET)
