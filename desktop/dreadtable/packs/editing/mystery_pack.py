"""A pack that holds one mystery, its pictures and its sounds. Every failure is a PackError."""

import os
import shutil
from hashlib import file_digest, sha256
from pathlib import Path

from dreadtable import folders
from dreadtable.core.files import patiently
from dreadtable.games.evil.mystery import Mystery, Pictured, Sound
from dreadtable.packs.editing.create import PackWriter, new_pack
from dreadtable.packs.editing.library import free_folder, remove_pack
from dreadtable.packs.loading.folder import pack_files
from dreadtable.packs.loading.listing import HEADER, MYSTERY_FILE
from dreadtable.packs.loading.pack import read_pack
from dreadtable.packs.parsing.encoder import as_prose_yaml
from dreadtable.packs.problems import PackError
from dreadtable.packs.staging import writing_to
from dreadtable.views.table import DRAWN_TO_EVIL


def write_mystery(mystery: Mystery, old: Path | None = None, *, keep_old: bool = True) -> Path:
    """Into the library, in place of any `old` pack. With `keep_old`, that stays among the removed packs."""
    folder = free_folder(mystery.title)
    with new_pack(folder, DRAWN_TO_EVIL, mystery.title, mystery.pitch) as pack:
        written = as_prose_yaml({"mysteries": [_with_files(mystery, pack)]})
        (pack.folder / MYSTERY_FILE).write_text(written, encoding="utf-8")
        read_pack(pack.folder).refuse_errors()
    if old is None:
        return folder
    # The new pack is whole before the old one is touched.
    binned = remove_pack(old)
    with writing_to(old):
        patiently(folder.rename, old)
    if not keep_old:
        shutil.rmtree(binned, ignore_errors=True)
    return old


def _with_files(mystery: Mystery, pack: PackWriter) -> Mystery:
    paths: dict[str, str] = {}

    def copied(part: Pictured) -> str:
        if not part.picture.startswith("sha256/"):
            return part.picture
        if part.picture not in paths:
            if (file := folders.picture_file(part.picture)) is None:
                raise PackError.at(mystery.title, 1, "One of its pictures is missing.", "Choose it again.")
            # Numbered, so that a look at the folder gives nothing away.
            paths[part.picture] = pack.add_picture(f"picture-{len(paths) + 1}", file.read_bytes())
        return paths[part.picture]

    def copied_sound(sound: Sound) -> str:
        if sound.file not in paths:
            if (file := folders.sound_file(sound.file)) is None:
                # By its number, since others may be watching.
                message = f"Sound {mystery.sounds.index(sound) + 1} is missing."
                raise PackError.at(mystery.title, 1, message, "Add its file again, or remove it.")
            paths[sound.file] = f"sounds/sound-{mystery.sounds.index(sound) + 1}{file.suffix}"
            (pack.folder / "sounds").mkdir(exist_ok=True)
            shutil.copyfile(file, pack.folder / paths[sound.file])
        return paths[sound.file]

    return mystery.with_pictures(copied).with_sound_files(copied_sound)


def fingerprint(folder: Path) -> str:
    """It changes when any of the pack's files does. Empty if there is no pack there."""
    if not (folder / HEADER).is_file():
        return ""
    whole = sha256()
    with writing_to(folder):
        # In the same order and spelling on every system.
        for file in sorted(pack_files(folder), key=lambda one: one.parts):
            name = os.fsencode(file.relative_to(folder).as_posix())
            with file.open("rb") as data:
                whole.update(name + file_digest(data, "sha256").digest())
    return whole.hexdigest()[:32]
