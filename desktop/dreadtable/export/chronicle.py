"""Writing the chronicle of a game, in the format that the file's ending names."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from dreadtable.controller.lost_pictures import find_again
from dreadtable.controller.opening import AnyController
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.core.files import is_folder, reason
from dreadtable.export.document import Chronicle
from dreadtable.export.errors import ExportError
from dreadtable.export.evening import evening
from dreadtable.export.markdown_files import write_markdown
from dreadtable.export.pilgrimage import pilgrimage
from dreadtable.export.web_page import as_html
from dreadtable.folders import picture_file
from dreadtable.storage.files import write_whole
from dreadtable.storage.loading import read_save
from dreadtable.storage.pictures import read_kept
from dreadtable.storage.save import SaveError
from dreadtable.views.table import listed

Warn = Callable[[str], object]
_LETTERS_NAMED = 8


def write_chronicle(
    controller: AnyController, out: Path, *, secrets: bool = False, warn: Warn = lambda _: None
) -> str:
    """`secrets` asks for the Game Master's version. Raises ExportError.

    Returns a sentence that names the cards whose pictures are missing, or nothing if none is.
    `warn` is told of letters that a PDF could not show.
    """
    return write_document(partial(_story, controller, secrets), out, warn)


def write_document(make: Callable[[], Chronicle], out: Path, warn: Warn) -> str:
    """The same for any document. It is made again if a lost picture turns up."""
    write = _WRITERS.get(out.suffix.lower())
    if write is None:
        raise ExportError(f"The ending of {out.name or out} names no format. Use .md, .html or .pdf.")
    story = make()
    used = {picture for part in story.parts for picture in part.picture_ids if picture}
    own = {picture for picture in used if picture.startswith("sha256/")}
    absent = {picture for picture in own if not read_kept(picture)}
    if (missing := find_again(absent, verify=True)) != absent:
        story = make()
    missing |= {picture for picture in used - own if not picture_file(picture)}
    try:
        if not is_folder(out.parent):
            raise ExportError(f"There is no folder {out.parent}.")
        if _is_save(out):
            raise ExportError(f"{out} is a saved game, and was left as it is. Choose another name.")
        warning = write(story, out)
    except OSError as error:
        raise ExportError(f"{out} could not be written: {reason(error)}.") from error
    except ValueError as error:
        raise ExportError(f"{str(out)!r} cannot be the name of a file.") from error
    if warning:
        warn(warning)
    titles = [f"“{part.title}”" for part in story.parts if missing.intersection(part.picture_ids)]
    return f"Pictures are missing for {listed([*dict.fromkeys(titles)])}." if titles else ""


def _story(controller: AnyController, secrets: bool) -> Chronicle:
    if not isinstance(controller, PilgrimController):
        return evening(controller, secrets=secrets)
    if secrets:
        raise ExportError("Doom Pilgrim has no Game Master, so its chronicle has only one version.")
    return pilgrimage(controller)


def _is_save(path: Path) -> bool:
    """By what it holds: a save may have any name, or be behind a link."""
    try:
        read_save(path)
    except SaveError:
        return False
    return True


def _write_html(story: Chronicle, out: Path) -> None:
    write_whole(out, as_html(story).encode())


def _write_pdf(story: Chronicle, out: Path) -> str | None:
    try:
        from dreadtable.export.pdf import as_pdf
    except ImportError as error:
        raise ExportError(f"A PDF needs Qt, which did not load ({error}). Use .html or .md.") from error
    book, lacking = as_pdf(story)
    write_whole(out, book)
    if not lacking:
        return None
    letters = " ".join(lacking[:_LETTERS_NAMED]) + " and others" * (len(lacking) > _LETTERS_NAMED)
    return (
        f"No font on this computer has {letters}, so the PDF shows “?” instead. "
        "Install a font that does, or use .html."
    )


# Each may return a warning.
_WRITERS: dict[str, Callable[[Chronicle, Path], str | None]] = {
    ".md": write_markdown,
    ".markdown": write_markdown,
    ".html": _write_html,
    ".htm": _write_html,
    ".pdf": _write_pdf,
}
