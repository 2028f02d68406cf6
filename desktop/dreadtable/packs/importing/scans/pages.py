"""Listing the pages of any source, and selecting a range of them."""

import re
from pathlib import Path

from dreadtable.core.files import is_file
from dreadtable.packs.importing import PICTURE_ENDINGS
from dreadtable.packs.importing.plan import (
    CannotImport,
    Page,
)
from dreadtable.packs.importing.scans.files import UNREAD_ENDINGS, list_pictures
from dreadtable.packs.importing.scans.warnings import Findings, some


def pages_of(source: Path, findings: Findings) -> list[Page]:
    ending = _ending(source)
    if ending == ".pdf":
        length = findings.sources.pdf(Page(source, 1)).length
        if not length:
            raise CannotImport(f"{source.name} has no pages. Fetch it again.")
        return [Page(source, number) for number in range(1, length + 1)]
    if ending not in ("", ".zip"):
        return findings.sources.frames(Page(source))
    pictures, others = list_pictures(source)
    if not pictures:
        pdfs = [name for name in others if name.lower().endswith(".pdf")]
        unzip = "Unzip it, and import" if ending else "Import"
        fix = f"{unzip} a PDF by itself: {some(pdfs)}." if pdfs else "It needs PNG, JPEG or WebP files."
        raise CannotImport(f"There are no pictures in {source}. {fix}")
    if others:
        findings.notes.append(f"Skipped, as not pictures: {some(others)}.")
    return [page for picture in pictures for page in _frames(picture, findings)] or pictures


def _frames(picture: Page, findings: Findings) -> list[Page]:
    if not picture.member.lower().endswith((".tif", ".tiff")):
        return [picture]
    try:
        return findings.sources.frames(picture)
    except CannotImport as error:
        findings.incomplete(str(error), "Leave out what cannot be read")
        return []


def _ending(source: Path) -> str:
    """The file's type, by its first bytes before its name. Empty for a folder."""
    try:
        if source.is_dir():
            return ""
        if not is_file(source):
            raise CannotImport(f"There is no file or folder at {source}. Check the path.")
        with source.open("rb") as file:
            start = file.read(4)
    except OSError as error:
        raise CannotImport(f"{source} cannot be read: {error.strerror}. Check its permissions.") from error
    known = {b"%PDF": ".pdf", b"PK\x03\x04": ".zip", b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}
    ending = next((one for magic, one in known.items() if start.startswith(magic)), source.suffix.lower())
    if ending not in (".pdf", ".zip", *PICTURE_ENDINGS, *UNREAD_ENDINGS):
        raise CannotImport(f"{source.name} is not a PDF, a picture, a zip or a spreadsheet. Save it as one.")
    return ending


def within(pages: list[Page], wanted: str) -> list[Page]:
    numbers: set[int] = set()
    for part in filter(str.strip, wanted.split(",")):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:([-–])\s*(\d{1,9})?)?\s*", part)
        if not match:
            raise CannotImport(f"“{wanted}” is not a range of pages. Write it like 2-9,12.")
        first = int(match[1])
        last = int(match[3]) if match[3] else len(pages) if match[2] else first
        if not 1 <= first <= last <= len(pages):
            raise CannotImport(f"“{part.strip()}” is not among the pages, which run from 1 to {len(pages)}.")
        numbers.update(range(first, last + 1))
    return [pages[number - 1] for number in sorted(numbers)] or pages
