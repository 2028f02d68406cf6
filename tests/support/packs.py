"""Pictures and zips for the tests of packs."""

import io
import random
import zipfile

from PIL import Image


def picture(shade=0, size=(6, 8), form="PNG"):
    data = io.BytesIO()
    Image.new("RGB", size, (shade % 256, shade // 256, 0)).save(data, form)
    return data.getvalue()


def write_zip(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def files_in(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def play(game, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if actions := game.actions():
            game.play(chance.choice(actions))
