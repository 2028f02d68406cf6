"""Keeping the pictures of a game's packs, so that the game outlives their removal."""

from collections.abc import Iterable
from pathlib import Path

from dreadtable.core.progress import Progress, unwatched
from dreadtable.folders import bundled_pack_id
from dreadtable.packs.loading.pack import read_pack
from dreadtable.storage.pictures import PictureError, keep_known


def _has_only_bundled_pictures(pack: Path) -> bool:
    """Told without reading it, which is slow. A picture that its owner has put into our pack is theirs."""
    return bool(bundled_pack_id(pack)) and all(one.suffix == ".webp" for one in pack.glob("pictures/[!.]*"))


def keep_pictures(paths: Iterable[Path] | None, progress: Progress = unwatched) -> None:
    """Copy these packs' pictures and sounds into the user's store, unless bundled or there already.

    `progress(done, total)` may raise to cancel. Raises PictureError for the first that could not be kept,
    once it has kept all that it can.
    """
    files = {
        picture: file
        for path in paths or ()
        if not _has_only_bundled_pictures(path)
        for picture, file in read_pack(path).media.items()
        if picture.startswith("sha256")
    }
    failures = []
    for done, (picture, file) in enumerate(files.items(), 1):
        try:
            keep_known(picture, file)
        except PictureError as failure:
            failures.append(failure)
        progress(done, len(files))
    if failures:
        raise failures[0]
