"""Pictures and zips for the tests of packs."""

import errno
import io
import os
import random
import zipfile
from contextlib import suppress

import pytest
from PIL import Image

from dreadtable import folders


def picture(shade=0, size=(6, 8), form="PNG"):
    data = io.BytesIO()
    Image.new("RGB", size, (shade % 256, shade // 256, 0)).save(data, form)
    return data.getvalue()


def write_zip(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def make_link(link, target, *, needed=True):
    """Windows needs a privilege, and Wine only pretends. Then a test that `needed` the link is skipped."""
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        assert os.name == "nt", f"{link} could not be made"
        if needed:
            pytest.skip("needs symbolic links")


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def play(game, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if actions := game.actions():
            game.play(chance.choice(actions))


def bundle_second_pack(tmp_path, monkeypatch):
    """A stand-in for the program's own data, with one more Doom Pilgrim pack."""
    real, root = folders.bundled(), tmp_path / "program"
    pack = root / "card_data" / "second-road"
    (pack / "pictures").mkdir(parents=True)
    for name in ("resources", "docs", *(f"card_data/{one}" for one in folders.bundled_pack_ids())):
        make_link(root / name, real / name)
    (pack / "pack.yaml").write_text("game: doom-pilgrim\nname: The Second Road\n")
    cards = "".join(f"  - {{id: {name}, name: {name}, scene: Mud.}}\n" for name in ("ford", "mill"))
    (pack / "cards.yaml").write_text(f"cards:\n{cards}")
    (pack / "pictures/ford.webp").write_bytes(picture(1, form="WEBP"))
    (pack / "pictures/mill.png").write_bytes(picture(2))
    monkeypatch.setattr(folders, "bundled", lambda: root)
    return pack


def make_unreadable(monkeypatch, folder):
    """As `chmod 0` would, which has no effect on root or on Windows."""

    def guard(name, itself):
        real = getattr(os, name)

        def guarded(path=".", *more, **options):
            if str(path).startswith(f"{folder}{os.sep}") or (itself and str(path) == str(folder)):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return real(path, *more, **options)

        monkeypatch.setattr(os, name, guarded)

    for name in ("stat", "lstat", "scandir", "listdir"):
        guard(name, itself="stat" not in name)
