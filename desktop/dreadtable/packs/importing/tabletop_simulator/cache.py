"""Finding on this computer the picture that a save names by its address. Nothing is fetched."""

import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path, user_documents_path

from dreadtable.core.files import without_finder_files
from dreadtable.packs.importing import PICTURE_ENDINGS

_PROGRAM = "Tabletop Simulator"
# Steam's hosts have changed, so a save and the cache may each name a different one.
_STEAM = re.compile(
    r"^https?(cloud\d*steamusercontentcom|steamusercontentaakamaihdnet|imagessteamusercontentcom)"
)


def usual_folders() -> list[Path]:
    """Where Tabletop Simulator keeps its files on Windows, macOS and Linux."""
    return [
        user_documents_path() / "My Games" / _PROGRAM,
        Path.home() / "Library" / _PROGRAM,
        user_data_path(_PROGRAM),
    ]


def _key(address: str) -> str:
    """Tabletop Simulator names a cached file by the letters and digits of its address."""
    return _STEAM.sub("steam", re.sub("[^a-z0-9]", "", address.casefold()))


def plain_address(address: str) -> str:
    """Without its tags. Of several languages, such as {en}…{de}…, the first is taken."""
    return next(filter(None, map(str.strip, re.split(r"\{[\w-]+\}", address))), "")


class PictureCache:
    def __init__(self, save: Path) -> None:
        beside = save.absolute().parent
        roots = (beside, *list(beside.parents)[:4], *usual_folders())
        self._beside = [*_pictures_in(beside), *_pictures_in(beside / "Images")]
        cached = [file for root in roots for file in _pictures_in(root / "Mods" / "Images")]
        self._cached = {_key(file.stem): file for file in reversed([*self._beside, *cached])}

    def find(self, address: str) -> Path | None:
        if cached := self._cached.get(_key(address)):
            return cached
        if re.match("(?i)https?:", address):
            return None
        # file:///C:/cards.png, file:///home/cards.png and file:////home/cards.png are all met with.
        path = re.sub("(?i)^file:/{3,4}(?=[a-z]:)", "", address.replace("\\", "/"))
        path = re.sub("(?i)^file:/{3,4}", "/", path)
        return self._local(path) or self._local(unquote(path))

    def _local(self, path: str) -> Path | None:
        file = Path(path)
        with suppress(OSError, ValueError):
            # Opening a path such as //server/share would reach out to another computer.
            if not path.startswith("//") and file.is_absolute() and file.is_file():
                return file
        # A save from another computer may have its pictures beside it.
        return next((one for one in self._beside if one.name.casefold() == file.name.casefold()), None)


def _pictures_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(file for file in without_finder_files(folder) if file.suffix.lower() in PICTURE_ENDINGS)
    return []
