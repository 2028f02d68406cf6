"""Writing a Markdown chronicle and its folder of pictures, over whatever an earlier export left there.

A picture that has been taken back must leave the folder, and the user's own files must stay. So a
record in the user's folder has the name and hash of each picture that was written, for each chronicle.
"""

import os
from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec import json

from dreadtable import folders
from dreadtable.core.files import check_name, numbered, patiently, reason
from dreadtable.export.document import Chronicle
from dreadtable.export.errors import ExportError
from dreadtable.export.markdown import as_markdown, link_to
from dreadtable.storage.document import DAMAGE, read_bytes
from dreadtable.storage.files import write_whole
from dreadtable.storage.pictures import MAX_BYTES, id_of

# For each chronicle, the hash of each of its pictures, by name. A copy that the user made has no hash.
Record = dict[str, dict[str, str]]


def write_markdown(story: Chronicle, out: Path) -> None:
    """Raises ExportError or OSError."""
    check_name(out)
    folder, other = (
        out.with_name(f"{out.stem}{'-gm' * secret}-pictures") for secret in (story.secret, not story.secret)
    )
    earlier = _contents(out) or b""
    record = _record(folder, out, earlier)
    ours = {pair for pictures in record.values() for pair in pictures.items()}
    pictures = dict.fromkeys(file for part in story.parts for file in (part.picture, part.reverse) if file)
    names, written = {}, {}
    with ExitStack() as undo:
        if pictures and not folder.is_dir():
            if folder.exists():
                raise ExportError(f"The pictures go in a folder {folder}, but a file has that name.")
            folder.mkdir()
            undo.callback(folder.rmdir)
        for picture in pictures:
            data = picture.read_bytes()
            name = id_of(data).removeprefix("sha256/") if picture in story.unnamed else picture.stem
            copies = (folder / f"{stem}{picture.suffix}" for stem in numbered(name, "-"))
            copy = next(one for one in copies if not os.path.lexists(one) or _contents(one) == data)
            names[picture] = copy.name
            if not copy.exists():
                undo.callback(copy.unlink, missing_ok=True)
                write_whole(copy, data)
            elif (copy.name, id_of(data)) not in ours:
                written[copy.name] = ""
                continue
            written[copy.name] = id_of(data)
        write_whole(out, as_markdown(story, folder.name, names).encode())
        undo.pop_all()
    _tidy(folder, out, record, written)
    # The file held the other version, whose pictures nothing shows any more.
    if _links(earlier, other):
        _tidy(other, out, _record(other, out, earlier), {})


def _contents(file: Path) -> bytes | None:
    with suppress(OSError):
        return read_bytes(file, MAX_BYTES)
    return None


def _links(chronicle: bytes, folder: Path) -> bool:
    return f"]({link_to(folder.name, '')}".encode() in chronicle


def _key(out: Path) -> str:
    return link_to("", out.name)[1:]


def _record_file(folder: Path) -> Path:
    name = id_of(os.fsencode(os.path.realpath(folder))).removeprefix("sha256/")[:20]
    return folders.export_records() / f"{name}.json"


def _record(folder: Path, out: Path, earlier: bytes) -> Record:
    if not folder.is_dir():
        return {}
    record: Record = {}
    with suppress(*DAMAGE):
        record = json.decode(_contents(_record_file(folder)) or b"", type=Record)
    if not _links(earlier, folder):
        return record
    # The first release or another computer left no record. Its pictures are exact copies, under our names.
    known = {name for pictures in record.values() for name in pictures}
    for file in folder.iterdir():
        is_linked = f"]({link_to(folder.name, file.name)})".encode() in earlier
        if file.name not in known and (is_linked or not known) and (picture := _original_of(file)):
            record.setdefault(_key(out), {})[file.name] = picture
    return record


def _original_of(file: Path) -> str | None:
    """The hash of a file that has the name and the bytes of one of our pictures."""
    picture = id_of(data) if (data := _contents(file)) else None
    originals = (folders.bundled_pack(pack) / "pictures" / file.name for pack in folders.bundled_pack_ids())
    return picture if picture == f"sha256/{file.stem}" or data in map(_contents, originals) else None


def _tidy(folder: Path, out: Path, record: Record, written: dict[str, str]) -> None:
    """Two chronicles, such as story.md and story.markdown, can share a folder."""
    if not folder.is_dir():
        return
    beside = {_key(file) for file in out.parent.iterdir()}
    kept = {key: pictures for key, pictures in record.items() if key in beside} | {_key(out): written}
    used = {name for pictures in kept.values() for name in pictures}
    stale = {pair for pictures in record.values() for pair in pictures.items() if pair[0] not in used}
    names = {name for name, _ in stale}
    try:
        for file in [file for file in folder.iterdir() if file.name in names and not file.is_symlink()]:
            if (file.name, id_of(_contents(file) or b"")) in stale:
                patiently(file.unlink)
    except OSError as error:
        cause = f"{folder} could not be tidied: {reason(error)}. It may hold pictures that were taken back."
        raise ExportError(f"The chronicle is in {out}, but {cause}") from error
    with suppress(OSError):
        if used or any(folder.iterdir()):
            folders.export_records().mkdir(parents=True, exist_ok=True)
            write_whole(_record_file(folder), json.encode(kept))
        elif record:
            folder.rmdir()
            _record_file(folder).unlink()
