"""Listing the pictures in a folder or a zip, in natural order."""

import errno
import os
import re
import struct
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from natsort import natsorted, ns

from dreadtable.core.files import is_inside
from dreadtable.packs.importing import PICTURE_ENDINGS
from dreadtable.packs.importing.plan import CannotImport, Page

MAX_FILES = 5000
MAX_ZIPPED_BYTES = 4 << 30
_JUNK = ("thumbs.db", "desktop.ini", "__macosx")
# These formats are listed only so that the user can be told to convert them.
UNREAD_ENDINGS = (".heic", ".heif", ".avif")


def list_pictures(source: Path) -> tuple[list[Page], list[str]]:
    """The pictures, and the names of the other files."""
    names = _in_folder(source) if source.is_dir() else _in_zip(source)
    if len(names) > MAX_FILES:
        raise CannotImport(f"{source} holds over {MAX_FILES} files. Put the cards in a folder of their own.")
    pictures, others = [], []
    for name in natsorted(names, key=readable, alg=ns.PATH | ns.IGNORECASE):
        if not name.lower().endswith((*PICTURE_ENDINGS, *UNREAD_ENDINGS)):
            others.append(readable(name))
        elif source.is_dir() and not is_inside(source, source / name):
            others.append(f"{readable(name)} (a link out of the folder)")
        else:
            pictures.append(Page(source, member=name))
    return pictures, others


def readable(name: str) -> str:
    """A name as its owner sees it, whichever system wrote it."""
    # Zips made on a Mac hold UTF-8 without saying so.
    with suppress(UnicodeError):
        name = name.encode("cp437").decode()
    name = "".join(letter if letter.isprintable() else " " for letter in name)
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _is_junk(name: str) -> bool:
    return name.startswith(".") or name.lower() in _JUNK


def _in_folder(source: Path) -> list[str]:
    def refuse(error: OSError) -> None:
        raise CannotImport(f"{error.filename} cannot be read: {error.strerror}. Check its permissions.")

    names: list[str] = []
    for folder, inner, files in os.walk(source, onerror=refuse):
        inner[:] = [name for name in inner if not _is_junk(name)]
        names += [Path(folder, name).relative_to(source).as_posix() for name in files if not _is_junk(name)]
        if len(names) > MAX_FILES:
            break
    return names


def open_zip(source: Path) -> ZipFile:
    try:
        archive = ZipFile(source)
    except FileNotFoundError as error:
        raise CannotImport(f"{source} has been moved or deleted. Put it back, and try again.") from error
    except (BadZipFile, OSError, ValueError, NotImplementedError) as error:
        # A damaged zip can ask for a place before its own start, which is EINVAL.
        if isinstance(error, OSError) and error.errno != errno.EINVAL:
            raise CannotImport(
                f"{source} cannot be read: {error.strerror}. Check its permissions."
            ) from error
        raise CannotImport(f"{source.name} is damaged, or is not a zip. Fetch or make it again.") from error
    for entry in archive.infolist():
        entry.filename = _unicode_path(entry) or entry.filename
        archive.NameToInfo[entry.filename] = entry
    return archive


def _unicode_path(entry: ZipInfo) -> str:
    """The name in the extra field 0x7075, which Python reads by itself only from 3.12."""
    stored = entry.orig_filename.encode("utf-8" if entry.flag_bits & 0x800 else "cp437")
    extra = entry.extra
    while len(extra) >= 4:
        tag, length = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + length], extra[4 + length :]
        # The checksum shows that the file has not been renamed since.
        if tag == 0x7075 and field[:5] == struct.pack("<BL", 1, zlib.crc32(stored)):
            return field[5:].decode(errors="replace")
    return ""


def _in_zip(source: Path) -> list[str]:
    """Nothing is ever unpacked to the disk, so a name in a zip never becomes a path."""
    with open_zip(source) as archive:
        entries = [entry for entry in archive.infolist() if entry.filename and not entry.is_dir()]
    if sum(entry.file_size for entry in entries) > MAX_ZIPPED_BYTES:
        raise CannotImport(f"{source.name} unpacks to over {MAX_ZIPPED_BYTES >> 30} GB. Split it up.")
    names = []
    for entry in entries:
        name = readable(entry.filename)
        parts = PurePosixPath(name).parts
        if ".." in parts or re.match(r"/|[A-Za-z]:", name):
            raise CannotImport(f"{source.name} names a file outside itself, “{name}”. Ask for a sound copy.")
        if entry.flag_bits & 1 or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise CannotImport(
                f"{source.name} has a password or an unusual compression. Unzip it, and import the folder."
            )
        if not any(map(_is_junk, parts)):
            names.append(entry.filename)
    return list(dict.fromkeys(names))
