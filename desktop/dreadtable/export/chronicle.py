"""Writing the chronicle of a game, in the format that the file's ending names."""

from contextlib import ExitStack
from pathlib import Path

from dreadtable.controller.opening import AnyController
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.core.files import reason
from dreadtable.export.document import Chronicle
from dreadtable.export.errors import ExportError
from dreadtable.export.evening import evening
from dreadtable.export.markdown import as_markdown
from dreadtable.export.pilgrimage import pilgrimage
from dreadtable.export.web_page import as_html
from dreadtable.storage.files import write_whole
from dreadtable.storage.loading import read_save
from dreadtable.storage.save import SaveError


def write_chronicle(controller: AnyController, out: Path, *, secrets: bool = False) -> None:
    """`secrets` asks for the Game Master's version. Raises ExportError, and then nothing has been written."""
    write = _WRITERS.get(out.suffix.lower())
    if write is None:
        raise ExportError(f"The ending of {out.name or out} names no format. Use .md, .html or .pdf.")
    if not isinstance(controller, PilgrimController):
        story = evening(controller, secrets=secrets)
    elif secrets:
        raise ExportError("Doom Pilgrim has no Game Master, so its chronicle has only one version.")
    else:
        story = pilgrimage(controller)
    try:
        if not out.parent.is_dir():
            raise ExportError(f"There is no folder {out.parent}.")
        if _is_save(out):
            raise ExportError(f"{out} is a saved game, and was left as it is. Choose another name.")
        write(story, out)
    except OSError as error:
        raise ExportError(f"{out} could not be written: {reason(error)}.") from error
    except ValueError as error:
        raise ExportError(f"{str(out)!r} cannot be the name of a file.") from error


def _is_save(path: Path) -> bool:
    """By what it holds: a save may have any name, or be behind a link."""
    try:
        read_save(path)
    except SaveError:
        return False
    return True


def _write_markdown(story: Chronicle, out: Path) -> None:
    # Kept apart, so that a players' version written over the Game Master's has no secret picture beside it.
    folder = out.with_name(f"{out.stem}{'-gm' * story.secret}-pictures")
    pictures = {file for part in story.parts for file in (part.picture, part.reverse) if file}
    with ExitStack() as undo:
        if pictures and not folder.is_dir():
            if folder.exists():
                raise ExportError(f"The pictures go in a folder {folder}, but a file has that name.")
            folder.mkdir()
            undo.callback(folder.rmdir)
        for picture in pictures:
            copy = folder / picture.name
            if not copy.exists():
                undo.callback(copy.unlink, missing_ok=True)
            write_whole(copy, picture.read_bytes())
        write_whole(out, as_markdown(story, folder.name).encode())
        undo.pop_all()


def _write_html(story: Chronicle, out: Path) -> None:
    write_whole(out, as_html(story).encode())


def _write_pdf(story: Chronicle, out: Path) -> None:
    try:
        from dreadtable.export.pdf import as_pdf
    except ImportError as error:
        raise ExportError(f"A PDF needs Qt, which did not load ({error}). Use .html or .md.") from error
    write_whole(out, as_pdf(story))


_WRITERS = {
    ".md": _write_markdown,
    ".markdown": _write_markdown,
    ".html": _write_html,
    ".htm": _write_html,
    ".pdf": _write_pdf,
}
