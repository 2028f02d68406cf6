"""Bringing the user's own pictures into a mystery."""

from pathlib import Path

from dreadtable.core.progress import Progress
from dreadtable.packs.importing.handouts import MAX_AT_ONCE, pictures_in
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.storage.pictures import PictureError, keep_data


def keep_files(files: list[Path], progress: Progress) -> tuple[list[tuple[str, str]], list[str]]:
    """The name and id of each picture that was kept, and why any file was left out. Raises CannotImport."""
    if len(files) > MAX_AT_ONCE:
        raise CannotImport(f"Bring up to {MAX_AT_ONCE} files at a time.")
    kept: list[tuple[str, str]] = []
    faults = []
    for done, file in enumerate(files):
        try:
            for name, data in pictures_in(file):
                progress(done, len(files))
                kept.append((name, keep_data(data, file.name)))
        except (CannotImport, PictureError) as error:
            faults.append(str(error))
        except OSError as error:
            faults.append(f"{file.name} could not be opened: {error.strerror}.")
    return kept, faults
