"""Pictures have every pixel of the screen, and a stranger's picture does no harm."""

import json
import os
import subprocess
import sys
import weakref
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from dreadtable.folders import kept_pictures
from dreadtable.ui.drawing import image_cache, painting
from dreadtable.ui.table import pixmaps
from dreadtable.ui.table.art import PictureArt

SCALES = (1, 1.25, 1.5, 2)
ROOM = QSize(100, 100)


def encoded(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def kept(content):
    """Always named as a PNG, whatever it is."""
    name = sha256(content).hexdigest()
    kept_pictures().mkdir(exist_ok=True)
    (kept_pictures() / f"{name}.png").write_bytes(content)
    return f"sha256/{name}"


def drawn(picture, width=120, height=120):
    pixmap = painting.blank(QSize(width, height), 1)
    with QPainter(pixmap) as painter:
        painting.draw_picture(painter, QRectF(0, 0, width, height), picture)
    return pixmap.toImage()


def test_cards_do_not_blur_at_any_scale_or_after_a_move_between_screens(tmp_path):
    screens = [
        {"name": str(place), "x": 3000 * place, "y": 0, "width": 2400, "height": 1600}
        | {"logicalDpi": round(96 * scale), "logicalBaseDpi": 96, "dpr": 1}
        for place, scale in enumerate(SCALES)
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"windowFrameMargins": False, "screens": screens}))
    # Screens are fixed when Qt starts, so this needs a process of its own.
    run = subprocess.run(
        [sys.executable, str(Path(__file__).with_name("across_screens.py"))],
        cwd=tmp_path,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json"},
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert (run.returncode, "Traceback" in run.stderr) == (0, False), run.stderr
    sharp = dict.fromkeys(("card", "under", "preview", "picture", "caches"), True)
    assert json.loads(run.stdout) == [[scale, sharp] for scale in (*SCALES, 1)]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_is_known_by_its_content(themed, kind):
    colour = drawn(kept(encoded(Image.new("RGB", (50, 50), "blue"), kind))).pixelColor(60, 60)
    assert colour.blue() > 240 > 15 > colour.red()


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' height='9'/></svg>",
        encoded(Image.new("RGB", (9, 9)), "GIF"),
        encoded(Image.new("RGB", (9, 9)), "BMP"),
        encoded(Image.linear_gradient("L"))[:80],
        b"\xff\xd8\xff and then nonsense",
    ],
    ids=["empty", "svg", "gif", "bmp", "cut short", "false start"],
)
def test_anything_else_is_unreadable(themed, content):
    assert image_cache.image_of(kept(content), ROOM) == image_cache.UNREADABLE


def test_too_many_pixels_are_refused_before_any_is_decoded(themed):
    """Only its header is there, so decoding it would say that it is unreadable."""
    header = encoded(Image.new("1", (8000, 8000)))[:100]
    assert image_cache.image_of(kept(header), ROOM) == image_cache.TOO_LARGE


def test_a_placeholder_says_what_is_wrong(themed, monkeypatch):
    said = []
    monkeypatch.setattr(painting, "draw_wrapped", lambda painter, rect, text, *more: said.append(text))
    for picture in ("sha256/" + "0" * 64, kept(b"nonsense"), ""):
        assert drawn(picture).pixelColor(2, 2).alpha() == 255
    assert said == ["Picture missing", "Picture unreadable"]


def test_a_picture_that_was_missing_shows_once_it_is_there(themed):
    content = encoded(Image.new("RGB", (9, 9), "red"))
    assert image_cache.image_of(f"sha256/{sha256(content).hexdigest()}", ROOM) == image_cache.MISSING
    assert drawn(kept(content)).pixelColor(60, 60) == QColor("red")


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_shown_the_right_way_up(themed, orientation):
    upright = Image.new("RGB", (800, 1600), "black")
    upright.paste("white", (0, 0, 400, 800))
    turn = Image.Transpose
    undoing = (None, turn.FLIP_LEFT_RIGHT, turn.ROTATE_180, turn.FLIP_TOP_BOTTOM)
    undoing += (turn.TRANSPOSE, turn.ROTATE_90, turn.TRANSVERSE, turn.ROTATE_270)
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = upright if orientation == 1 else upright.transpose(undoing[orientation - 1])
    picture = kept(encoded(stored, "JPEG", exif=exif))
    shown = drawn(picture, 50, 100)
    assert painting.picture_shape(picture) == 0.5
    assert [shown.pixelColor(x, y).value() > 128 for y in (10, 90) for x in (10, 40)] == [True] + [False] * 3


@pytest.mark.parametrize("size", [(120, 2400), (2400, 120), (120, 120)])
def test_a_square_stays_square_in_a_picture_of_any_proportions(themed, size):
    image = Image.new("L", size)
    left, top = (size[0] - 120) // 2 + 40, (size[1] - 120) * 2 // 5 + 40
    image.paste(255, (left, top, left + 40, top + 40))
    shown = drawn(kept(encoded(image)), 60, 60)
    assert sum(shown.pixelColor(at, 30).value() > 128 for at in range(60)) == 20
    assert sum(shown.pixelColor(30, at).value() > 128 for at in range(60)) == 20


@pytest.mark.parametrize("size", [(1, 1), (1, 9000), (9000, 1)])
def test_a_sliver_of_a_picture_still_fills_its_frame(themed, size):
    assert drawn(kept(encoded(Image.new("RGB", size, "red"))), 90, 150).pixelColor(89, 149) == QColor("red")


@pytest.mark.parametrize("ahead", [False, True])
def test_a_picture_is_decoded_no_larger_than_needed(themed, ahead):
    picture = kept(encoded(Image.new("RGB", (1600, 1600), (ahead, 0, 0))))
    image_cache.decode_ahead([(picture, ROOM)] * ahead)
    assert image_cache.image_of(picture, ROOM).size() == QSize(200, 200)


def test_a_picture_larger_than_the_caches_is_still_shown(themed):
    art = PictureArt(kept(encoded(Image.new("RGB", (2000, 2000), "red"))))
    shown = pixmaps.pixmap_of(art, QSize(2000, 2000), 1).toImage()
    assert shown.pixelColor(1000, 1000) == QColor("red")


def test_a_large_pack_takes_no_more_memory_than_a_small_one(themed):
    size, made = QSize(400, 600), []
    for shade in range(30):
        picture = kept(encoded(Image.new("RGB", (400, 600), (shade, 0, 0)), "JPEG", comment=str(shade)))
        made.append(weakref.ref(pixmaps.pixmap_of(PictureArt(picture), size, 1)))
        made.append(weakref.ref(image_cache.image_of(picture, size)))
    alive = [one() is not None for one in made]
    assert not any(alive[:20])
    assert all(alive[-4:])
