"""Working out what kind of import the user's files make."""

import os
import re
import shutil
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Literal
from unicodedata import normalize

from dreadtable.core.files import is_file
from dreadtable.core.progress import Progress
from dreadtable.packs.importing import PICTURE_ENDINGS, SAVE_ENDING
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.importing.scans.files import UNREAD_ENDINGS
from dreadtable.packs.importing.sheets.cells import TEXTS, WORKBOOKS
from dreadtable.packs.loading.listing import HEADER, nested_packs

Kind = Literal["packs", "spreadsheet", "pictures", "other"]
ENDINGS = (".pdf", ".zip", ".yaml", SAVE_ENDING, *PICTURE_ENDINGS, *TEXTS, *WORKBOOKS)
_BACKS = re.compile(r"(?<![a-z])(backs?|reverses?)(?![a-z])")
_ACCEPTED = "Bring a PDF, pictures, a spreadsheet, a Tabletop Simulator save, a folder, a zip or a pack."


@dataclass(frozen=True)
class DroppedFile:
    kind: Kind
    paths: tuple[Path, ...]

    @property
    def name(self) -> str:
        first = self.paths[0]
        stem = first.name if first.is_dir() else first.stem
        several = len(self.paths) > 1 and all(map(is_picture, self.paths))
        # A Mac keeps a letter and its accent apart, which would not match the name as it is typed.
        name = normalize("NFC", first.parent.name if several else stem)
        return " ".join(name.replace("_", " ").split()) or "My cards"

    @property
    def fronts_and_backs(self) -> tuple[Path, Path] | None:
        """If there are two files, and their names say which is which."""
        backs = [path for path in self.paths if _BACKS.search(path.stem.casefold())]
        if len(self.paths) != 2 or len(backs) != 1:
            return None
        return next(path for path in self.paths if path != backs[0]), backs[0]


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in (*PICTURE_ENDINGS, *UNREAD_ENDINGS) and not path.is_dir()


def _kind(path: Path) -> Kind:
    ending = path.suffix.lower()
    if path.is_dir():
        return "packs" if nested_packs(path) else "pictures"
    if not is_file(path):
        raise CannotImport(f"{path} is not there, or is not a file. Save it on this computer first.")
    if path.name == HEADER or (ending == ".zip" and _zips_a_pack(path)):
        return "packs"
    if ending in (*TEXTS, *WORKBOOKS):
        return "spreadsheet"
    return "pictures" if ending in (".pdf", ".zip", SAVE_ENDING) or is_picture(path) else "other"


def _zips_a_pack(archive: Path) -> bool:
    # The importer says what is wrong with a zip that will not open.
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError), zipfile.ZipFile(archive) as opened:
        return any(PurePosixPath(name.replace("\\", "/")).name == HEADER for name in opened.namelist())
    return False


def classify(paths: list[Path]) -> DroppedFile:
    """Raises CannotImport, or OSError, unless they make one import or are all packs."""
    found: dict[Kind, list[Path]] = {}
    for path in dict.fromkeys(path.absolute() for path in paths):
        found.setdefault(_kind(path), []).append(path)
    packs, sheets, pictures = found.get("packs", []), found.get("spreadsheet", []), found.get("pictures", [])
    # A pack's own files, or the pictures that a spreadsheet names, are often selected along with it.
    if packs and all(packs[0].name == HEADER and packs[0].parent in one.parents for one in sheets + pictures):
        inner = (nested_packs(path) if path.is_dir() else [path] for path in packs)
        return DroppedFile("packs", tuple(pack for several in inner for pack in several))
    # A “read me” among the scans is no spreadsheet.
    sheets = [sheet for sheet in sheets if sheet.suffix.lower() != ".txt" or not pictures]
    if not packs and len(sheets) == 1 and all(is_picture(one) or one.is_dir() for one in pictures):
        return DroppedFile("spreadsheet", (sheets[0],))
    # A save's thumbnail or sheets may be selected with it.
    saves = [one for one in pictures if one.suffix.lower() == SAVE_ENDING and not one.is_dir()]
    if len(saves) == 1 and not (packs or sheets) and all(is_picture(one) or one in saves for one in pictures):
        return DroppedFile("pictures", (saves[0],))
    if pictures and not (packs or sheets or saves) and (len(pictures) <= 2 or all(map(is_picture, pictures))):
        return DroppedFile("pictures", tuple(sorted(pictures)))
    if packs or sheets or pictures:
        raise CannotImport("These files would make more than one pack. Bring one pack’s files at a time.")
    raise CannotImport(f"{paths[0].name} is not a kind of file that holds cards. {_ACCEPTED}")


def gather(pictures: tuple[Path, ...], progress: Progress) -> tuple[TemporaryDirectory[str], Path]:
    """Links or copies loose pictures into a temporary folder. Returns its owner and its path."""
    holder = TemporaryDirectory(prefix="dreadtable-", ignore_cleanup_errors=True)
    try:
        common = Path(os.path.commonpath([picture.parent for picture in pictures]))
        folder = Path(holder.name, common.name or "pictures")
        for done, picture in enumerate(pictures):
            progress(done, len(pictures))
            copy = folder / picture.relative_to(common)
            copy.parent.mkdir(parents=True, exist_ok=True)
            try:
                copy.hardlink_to(picture.resolve())
            except OSError:
                shutil.copyfile(picture, copy)
    except BaseException:
        holder.cleanup()
        raise
    return holder, folder
