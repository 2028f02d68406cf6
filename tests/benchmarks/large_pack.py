"""What a pack of 900 scanned cards costs: python tests/benchmarks/large_pack.py"""

import io
import os
import tempfile
import time
from pathlib import Path

from PIL import Image

from dreadtable.controller.packs import keep_pictures
from dreadtable.packs.editing.create import new_pack
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.editing.library import add_pack, share_pack
from dreadtable.packs.loading.pack import read_pack

CARDS = 900


def write(folder: Path) -> None:
    scan = io.BytesIO()
    Image.effect_noise((500, 700), 40).save(scan, "JPEG", quality=85)
    with new_pack(folder, "doom-pilgrim", "Large") as pack:
        for number in range(CARDS):
            sides = {
                side: pack.add_picture(side, scan.getvalue() + f"{side}{number}".encode())
                for side in ("picture", "reverse")
            }
            pack.add_card({"id": f"card-{number}", "name": "Card", **sides})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DREADTABLE_HOME"] = scratch
        write(folder := Path(scratch, "pack"))
        # Until its files have settled, a pack's hashes are not remembered.
        time.sleep(2.1)
        for name, work in {
            "Read": lambda: read_pack(folder).refuse_errors(),
            "Read again": lambda: read_pack(folder),
            "Edit a card": lambda: rewrite_card(folder, "card-5", {"copies": 2}),
            "Keep its pictures": lambda: keep_pictures([folder]),
            "Keep them again": lambda: keep_pictures([folder]),
            "Share": lambda: share_pack(folder, folder.with_suffix(".zip")),
            "Add the zip": lambda: add_pack(folder.with_suffix(".zip")),
        }.items():
            start, worked = time.perf_counter(), time.process_time()
            work()
            took, worked = time.perf_counter() - start, time.process_time() - worked
            print(f"{name:18} {took:4.1f} s, processor {worked:.1f} s")
