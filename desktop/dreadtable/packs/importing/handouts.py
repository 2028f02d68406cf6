"""Pictures and PDFs from disk as pictures for a mystery."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from pathlib import Path

from dreadtable.core.files import is_file
from dreadtable.packs.importing.plan import WHOLE, CannotImport
from dreadtable.packs.loading.picture_checks import BadPicture, picture_hash

MAX_AT_ONCE = 50
ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".pdf")
_PAGE_PIXELS = 2000


def pictures_in(file: Path) -> Iterator[tuple[str, bytes]]:
    """A picture, or each page of a PDF, with a name for it. Raises CannotImport or OSError."""
    name = " ".join(file.stem.replace("_", " ").split())
    if not is_file(file):
        raise CannotImport(f"{file.name} is not a file.")
    if file.suffix.lower() == ".pdf":
        yield from _pages(file, name)
        return
    try:
        picture_hash(file)
    except BadPicture as error:
        raise CannotImport(f"{file.name} {error.fault}. {error.fix}") from error
    yield name, file.read_bytes()


def _pages(file: Path, name: str) -> Iterator[tuple[str, bytes]]:
    # PDFium is slow to load, and most handouts are pictures.
    from dreadtable.packs.importing.scans.pdf import Pdf

    with closing(Pdf(file)) as pdf:
        if pdf.length > MAX_AT_ONCE:
            raise CannotImport(f"{file.name} has over {MAX_AT_ONCE} pages. Save the ones that you need.")
        for number in range(1, pdf.length + 1):
            # Listing what is on the page refuses a huge picture before it is decoded.
            pdf.placed(number)
            width, height = pdf.size(number)
            scale = _PAGE_PIXELS / max(width, height)
            page = pdf.render(number, WHOLE, (max(1, round(width * scale)), max(1, round(height * scale))))
            page.save(data := BytesIO(), "JPEG", quality=90)
            yield f"{name}, page {number}" if pdf.length > 1 else name, data.getvalue()
