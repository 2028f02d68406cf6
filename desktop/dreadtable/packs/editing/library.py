"""The user's own packs: listing, adding, removing and sharing them. Every failure is a PackError."""

import filecmp
import os
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from dreadtable import folders
from dreadtable.core.file_names import portable_paths
from dreadtable.core.files import WINDOWS, numbered, patiently, reason
from dreadtable.core.progress import Progress, unwatched
from dreadtable.core.text import decode_text
from dreadtable.packs.editing.create import slug
from dreadtable.packs.loading.archive import fits_a_zip
from dreadtable.packs.loading.encodings import non_unicode_files
from dreadtable.packs.loading.folder import pack_files
from dreadtable.packs.loading.listing import Listed, list_packs, read_header, read_nested_header
from dreadtable.packs.loading.pack import Pack, read_pack
from dreadtable.packs.loading.pictures import PICTURE_ENDINGS
from dreadtable.packs.problems import PackError
from dreadtable.packs.staging import staged_file, staged_folder


def free_folder(name: str) -> Path:
    """A free place in the library for a pack of this name. The folder is not made."""
    return _free(folders.user_packs(), slug(name, "pack"))


def _free(parent: Path, stem: str) -> Path:
    places = (parent / name for name in numbered(stem, "-"))
    reserved = folders.bundled_pack_ids()
    return next(place for place in places if place.name not in reserved and not os.path.lexists(place))


def add_pack(source: Path, progress: Progress = unwatched, encoding: str | None = None) -> Listed:
    """Copy a folder or a zip into the library, if it has no errors. One that is there already is returned.

    `progress(done, total)` may raise to cancel, and then nothing is added. With `encoding`, the files that
    are not Unicode are read in it, and their copies are UTF-8.
    """
    pack = read_pack(source, encoding)
    pack.refuse_errors()
    files, converted = _files(pack), _as_utf8(pack.folder, encoding)
    for listed in list_packs():
        if listed.name == pack.name and _holds(listed.folder, files, converted):
            return listed
    return read_header(copy_pack(pack, free_folder(pack.name), progress, encoding))


def copy_pack(pack: Pack, target: Path, progress: Progress = unwatched, encoding: str | None = None) -> Path:
    """Into a new or an empty folder: all of it or nothing."""
    files, converted = _files(pack), _as_utf8(pack.folder, encoding)
    with staged_folder(target) as stage:
        for name, file in _counted(files, progress):
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            if file in converted:
                (stage / name).write_bytes(converted[file])
            else:
                shutil.copyfile(file, stage / name)
    return target


def convert_to_utf8(folder: Path, encoding: str) -> None:
    """Rewrite the pack's files that are not Unicode, reading them in `encoding`."""
    for file, data in _as_utf8(folder, encoding).items():
        with staged_file(file) as stage:
            stage.write_bytes(data)


def _as_utf8(folder: Path, encoding: str | None) -> dict[Path, bytes]:
    converted = {}
    for file, data in (non_unicode_files(folder) if encoding else {}).items():
        try:
            converted[file] = decode_text(data, encoding).text.encode()
        except UnicodeError as error:
            raise PackError.at(file, 1, str(error), "Choose another encoding.") from None
    return converted


def _holds(folder: Path, files: dict[Path, Path], converted: dict[Path, bytes]) -> bool:
    def same(copy: Path, file: Path) -> bool:
        if file in converted:
            return copy.read_bytes() == converted[file]
        return filecmp.cmp(copy, file, shallow=False)

    try:
        # A copy that came through a zip may have had its names escaped.
        held = _portable({file.relative_to(folder): file for file in pack_files(folder)})
        wanted = _portable(files)
        return held.keys() == wanted.keys() and all(same(held[name], file) for name, file in wanted.items())
    except (OSError, PackError):
        return False


def share_pack(source: Path, archive: Path, progress: Progress = unwatched) -> None:
    """Write any pack that has no errors as one zip, replacing `archive`. `progress` may raise to cancel."""
    pack = read_pack(source)
    pack.refuse_errors()
    # A zip of the pack that is kept inside it does not go into the next.
    files = _portable({name: file for name, file in _files(pack).items() if file.suffix.lower() != ".zip"})
    top = Path(slug(pack.name, "pack"))
    for name, file in files.items():
        if not fits_a_zip((top / name).parts):
            raise PackError.at(file, 1, "Some systems cannot use this name.", "Rename it.")
    with staged_file(archive) as stage, zipfile.ZipFile(stage, "w", strict_timestamps=False) as made:
        for name, file in _counted(files, progress):
            squeezed = file.suffix.lower() not in (*PICTURE_ENDINGS, *folders.SOUND_ENDINGS)
            made.write(file, top / name, zipfile.ZIP_DEFLATED if squeezed else zipfile.ZIP_STORED)


def _files(pack: Pack) -> dict[Path, Path]:
    return {file.relative_to(pack.folder): file for file in pack_files(pack.folder)}


def _portable(files: dict[Path, Path]) -> dict[Path, Path]:
    names = portable_paths(name.parts for name in files)
    return {Path(*names[name.parts]): file for name, file in files.items()}


def _counted(files: dict[Path, Path], progress: Progress) -> Iterator[tuple[Path, Path]]:
    for done, pair in enumerate(files.items(), 1):
        yield pair
        progress(done, len(files))


def remove_pack(folder: Path) -> Path:
    """Move one of the library's packs to the bin. Give the result to `restore_pack` to have it back."""
    home = _home(folder, folders.user_packs(), "library")
    return _move(home, _free(folders.removed_packs(), home.name))


def restore_pack(binned: Path) -> Listed:
    """Bring a pack back from the bin."""
    home = _home(binned, folders.removed_packs(), "bin")
    return read_nested_header(_move(home, _free(folders.user_packs(), home.name)))


def _home(folder: Path, place: Path, called: str) -> Path:
    """The folder directly in `place` that holds a pack, which may be nested."""
    for home in (folder, *folder.parents):
        if home.parent.resolve() == place.resolve() and ".." not in folder.parts[len(home.parts) - 1 :]:
            return home
    raise PackError.at(folder, 1, f"This pack is not in your {called}.", "Choose one that is.")


def _move(folder: Path, target: Path) -> Path:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if WINDOWS and folder.lstat().st_dev == target.parent.stat().st_dev:
            # With one of its files open elsewhere, shutil would copy the pack and then delete half of it.
            patiently(folder.rename, target)
        else:
            shutil.move(folder, target)
    except OSError as error:
        message = f"The pack could not be moved: {reason(error)}."
        raise PackError.at(folder, 1, message, "Check that it is there, and not in use.") from error
    return target
