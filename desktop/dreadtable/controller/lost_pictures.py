"""Finding a game's pictures and sounds again, in any of the user's packs that has them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from dreadtable import folders
from dreadtable.storage.pictures import PictureError, keep_data, read_kept, read_picture

HOW_TO_GET_THEM = (
    "To get them back, add the pack that they came from, or open a copy of the game that was saved with its "
    "pictures."
)


def find_again(pictures: Iterable[str], *, verify: bool = False) -> set[str]:
    """Copy those that the store lacks from the packs, and return those that it still lacks.

    With `verify`, a damaged copy counts as lacking. That reads every picture.
    """
    is_kept = read_kept if verify else folders.kept_file
    missing = {picture for picture in pictures if not is_kept(picture)}
    for picture, file in _pack_pictures() if missing else ():
        if picture in missing:
            with suppress(PictureError):
                missing.discard(keep_data(read_picture(file, picture), file.name, synced=False, sounds=True))
        if not missing:
            break
    return missing


def _pack_pictures() -> Iterator[tuple[str, Path]]:
    """By the files alone, so that a pack with a mistake in its cards still gives its pictures."""
    # Opening a save needs no YAML, so it is loaded on use.
    from dreadtable.packs.loading.folder import pack_files
    from dreadtable.packs.loading.listing import list_packs
    from dreadtable.packs.loading.picture_checks import kept_id
    from dreadtable.packs.problems import PackError

    for pack in (*list_packs(), *list_packs(folders.removed_packs())):
        with suppress(PackError, OSError):
            for file in pack_files(pack.folder):
                with suppress(OSError):
                    yield kept_id(file), file
