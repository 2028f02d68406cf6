"""Unpacking an untrusted zip: nothing is written outside its folder, or beyond the size limits."""

import re
import shutil
import stat
import time
import zipfile
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from dreadtable import folders
from dreadtable.core.file_names import Parts, portable_paths
from dreadtable.packs import limits
from dreadtable.packs.problems import PackError
from dreadtable.packs.staging import staged_folder

_AGAIN = "Ask for it to be zipped again."
_UNUSABLE = "has a name that some systems cannot use"
_KEPT_SECONDS = 24 * 60 * 60
_LISTING_BYTES = 400 * limits.MAX_FILES


def unzipped(archive: Path) -> Path:
    """A folder with the zip's contents, which is kept for a day after it was last asked for."""
    status = archive.stat()
    stamp = f"{archive.resolve()!r} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    folder = folders.unzipped_packs() / sha256(stamp.encode() + _tail(archive)).hexdigest()[:20]
    if not folder.is_dir():
        try:
            with staged_folder(folder) as stage:
                unzip(archive, stage)
        except PackError:
            # Another thread or program may have got there first.
            if not folder.is_dir():
                raise
    with suppress(OSError):
        folder.touch()
        for other in folder.parent.iterdir():
            if time.time() - other.stat().st_mtime > _KEPT_SECONDS:
                # Renamed first, so that a folder half deleted is never taken for a whole one.
                shutil.rmtree(other.rename(other.with_name(f".{other.name}")), ignore_errors=True)
    return folder


def unzip(archive: Path, into: Path) -> None:
    """Unpack all but hidden files into an empty folder. Raises PackError, or OSError if the disk fails."""
    try:
        _count_entries(archive)
        with zipfile.ZipFile(archive) as opened:
            members = _members(archive, opened.infolist())
            for parts, member in members.items():
                target = into.joinpath(*parts)
                target.parent.mkdir(parents=True, exist_ok=True)
                # zipfile gives no more than the size that a member declares.
                with opened.open(member) as source, target.open("xb") as copy:
                    shutil.copyfileobj(source, copy)
    except (FileExistsError, NotADirectoryError):
        raise PackError.at(archive, 1, "Two things in the zip have the same name.", _AGAIN) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeDecodeError, NotImplementedError):
        fix = "Download it again, or ask for a new copy."
        raise PackError.at(archive, 1, "The file is not a zip, or is damaged.", fix) from None


def _tail(archive: Path) -> bytes:
    with archive.open("rb") as file:
        file.seek(max(0, file.seek(0, 2) - 0x10100))
        return file.read()


def _count_entries(archive: Path) -> None:
    """zipfile reads the whole list of members before it can be asked how long that is."""
    size, tail = archive.stat().st_size, _tail(archive)
    end, wide = tail.rfind(b"PK\x05\x06"), tail.rfind(b"PK\x06\x06")
    if end < 0:
        raise zipfile.BadZipFile
    listing = tail[wide + 40 : wide + 48] if 0 <= wide == end - 76 else tail[end + 12 : end + 16]
    if int.from_bytes(listing, "little") > size:
        raise zipfile.BadZipFile
    if int.from_bytes(listing, "little") > _LISTING_BYTES:
        raise _too_many(archive)


def _too_many(archive: Path) -> PackError:
    return PackError.at(archive, 1, f"The zip holds over {limits.MAX_FILES:,} files.", "Split it up.")


def _members(archive: Path, listed: list[zipfile.ZipInfo]) -> dict[Parts, zipfile.ZipInfo]:
    """By the paths that they are to have on the disk."""
    members = {}
    for member in listed:
        name = _name(member).replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if name.startswith("/") or ".." in parts or re.match("[A-Za-z]:", name):
            raise PackError.at(archive, 1, f"“{name}” in the zip points outside it.", _AGAIN)
        if not parts or name.endswith("/") or any(one[0] == "." or one == "__MACOSX" for one in parts):
            continue
        if fault := "is there twice" if parts in members else _fault(member, parts):
            raise PackError.at(archive, 1, f"“{name}” in the zip {fault}.", "Unzip it, and use the folder.")
        members[parts] = member
    if len(members) > limits.MAX_FILES:
        raise _too_many(archive)
    size = sum(member.file_size for member in members.values())
    allowed = max(limits.ALWAYS_ALLOWED_BYTES, archive.stat().st_size * limits.MAX_EXPANSION)
    if size > min(allowed, limits.MAX_BYTES):
        message = f"The zip would swell to {size // limits.MB:,} MB, which is more than is allowed."
        raise PackError.at(archive, 1, message, "If you trust it, unzip it and use the folder.")
    paths = portable_paths(members)
    for parts, member in members.items():
        if not fits_a_zip(paths[parts]):
            message = f"“{_name(member)}” in the zip {_UNUSABLE}."
            raise PackError.at(archive, 1, message, "Unzip it, and use the folder.")
    return {paths[parts]: member for parts, member in members.items()}


def _name(member: zipfile.ZipInfo) -> str:
    """macOS and Info-ZIP write UTF-8 names without the flag that says so."""
    try:
        return member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _fault(member: zipfile.ZipInfo, parts: Parts) -> str:
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG):
        return "is a link or a device, and not a file"
    if member.flag_bits & 1:
        return "needs a password"
    # The other methods unpack a whole block at once, however large it proves.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed in an unusual way"
    if member.header_offset < 0:
        return "is damaged"
    return "" if fits_a_zip(parts) else _UNUSABLE


def fits_a_zip(parts: Parts) -> bool:
    """No escaping mends a path that is too deep, too long or not Unicode."""
    return len(parts) <= limits.MAX_LEVELS and not any(
        re.search("[\ud800-\udfff]", part) or len(part.encode()) > 255 for part in parts
    )
