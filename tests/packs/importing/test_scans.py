import shutil
import zipfile

import pytest
from PIL import Image

from dreadtable.packs.importing import side_image, survey
from dreadtable.packs.importing.plan import CannotImport, Grid, Options, Page, Side
from dreadtable.packs.importing.scans import files, sources
from support.imports import EVIL, doubt, faces, plain, seen
from support.packs import make_link
from support.stand_ins import card, pairs, sheet


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "scans").mkdir()
    return tmp_path / "scans"


def put(folder, images):
    for name, image in images.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        image.save(folder / name)
    return folder


def deck(folder, count, front, back):
    numbers = range(1, count + 1)
    return put(folder, {name.format(n): card(n, name is back) for n in numbers for name in (front, back)})


@pytest.mark.parametrize("zipped", [False, True])
def test_card10_follows_card9_and_litter_is_skipped(folder, zipped):
    deck(folder, 12, "deck/card{}.jpg", "deck/back{}.jpg")
    (folder / "__MACOSX").mkdir()
    for litter in ("deck/.DS_Store", "deck/Thumbs.db", "deck/._card1.jpg", "__MACOSX/card1.jpg"):
        (folder / litter).write_bytes(b"litter")
    if zipped:
        shutil.make_archive(folder, "zip", folder)
    plan = plain(folder.with_suffix(".zip") if zipped else folder)
    assert seen(plan) == pairs(12)
    assert plan.pairs[11].title == "Card 12"
    assert "Skipped" not in " ".join(plan.notes)


@pytest.mark.parametrize(
    ("front", "back"),
    [
        ("{}.jpg", "{}_back.jpg"),
        ("{:03}a.jpg", "{:03}b.jpg"),
        ("Fronts/{}.jpg", "Backs/{:02}.png"),
        ("card-{}-front.jpg", "card-{}-reverse.jpg"),
        ("No Way Back/card{}.jpg", "No Way Back/back{}.jpg"),
        ("{} The Pale Face.jpg", "{} The Pale Face back.jpg"),
        ("CardFront{}.jpg", "CardBack{}.jpg"),
        ("{} Toll Gate.jpg", "back {}.jpg"),
        ("fronts/IMG_10{}.jpg", "backs/IMG_20{}.jpg"),
    ],
)
def test_names_pair_the_sides(folder, front, back):
    assert seen(plain(deck(folder, 3, front, back))) == pairs(3)


def test_one_missing_back_does_not_shift_the_rest(folder):
    (deck(folder, 3, "card{}.jpg", "back{}.jpg") / "back2.jpg").unlink()
    question = doubt(folder)
    assert "card2.jpg" in question.question
    assert seen(survey(folder, question.answers[0].options)) == [
        ("1", "1 back"),
        ("2", None),
        ("3", "3 back"),
    ]


def test_names_give_titles_and_folders_give_kinds_and_backs(folder):
    names = [
        "Abilities/03_second-sight.jpg",
        "Abilities/Back Alley.jpg",
        "basic moves/Fight Back.jpg",
        "x/IMG_7.jpg",
    ]
    put(folder, {name: card(n) for n, name in enumerate(names, 1)})
    put(folder, {"back.jpg": card(0, True), "basic moves/back.jpg": card(9, True)})
    plan = plain(folder, EVIL)
    assert [(pair.title, pair.kind) for pair in plan.pairs] == [
        ("Second sight", "ability"),
        ("Back Alley", "ability"),
        ("Fight Back", "basic-move"),
        ("Card 4", ""),
    ]
    assert [back for _, back in seen(plan)] == ["0 back", "0 back", "9 back", "0 back"]


@pytest.mark.parametrize("order", ["in turn", "text first", "halves"])
def test_a_scanners_numbers_are_paired_by_the_look_of_the_sides(folder, order):
    sides = [(n, back) for n in range(1, 5) for back in (False, True)]
    sides.sort(
        key={"in turn": lambda s: s, "text first": lambda s: (s[0], -s[1]), "halves": lambda s: s[1]}[order]
    )
    assert seen(plain(put(folder, {f"IMG_{n}.jpg": card(*side) for n, side in enumerate(sides)}))) == pairs(4)


def test_scans_that_show_no_order_are_asked_about_only_where_cards_need_two_sides(folder):
    put(folder, {f"scan{n}.jpg": card(n) for n in range(1, 7)})
    assert [answer.flag for answer in doubt(folder).answers] == [
        "--backs next",
        "--backs halves",
        "--backs none",
    ]
    assert seen(plain(folder, EVIL)) == faces(6)


def test_a_folder_of_sheets_is_cut_by_a_grid(folder):
    for back, name in ((False, "front"), (True, "back")):
        sheet([card(n, back) for n in range(1, 5)], 2, 2).save(folder / f"sheet1-{name}.jpg")
    assert seen(plain(folder, grid=Grid(2, 2))) == pairs(4)


def test_all_eight_exif_orientations_stand_up(folder):
    undo = [
        "",
        "FLIP_LEFT_RIGHT",
        "ROTATE_180",
        "FLIP_TOP_BOTTOM",
        "TRANSPOSE",
        "ROTATE_90",
        "TRANSVERSE",
        "ROTATE_270",
    ]
    for number, way in enumerate(undo, 1):
        exif = Image.Exif()
        exif[274] = number
        image = card(number).transpose(Image.Transpose[way]) if way else card(number)
        for shift, ending in enumerate(("jpg", "png", "webp", "tif")):
            image.save(folder / f"{shift * 8 + number}.{ending}", exif=exif)
    assert seen(plain(folder, EVIL, backs="none")) == faces(8) * 4


def test_pictures_are_read_for_what_they_are(folder):
    card(1).convert("CMYK").save(folder / "1.jpg")
    card(2).save(folder / "2.webp")
    card(3).save(folder / "3.JPG")
    card(4).save(folder / "4.jpg", "PNG")
    card(5).convert("P").save(folder / "5.gif")
    assert seen(plain(folder, EVIL)) == faces(5)


def test_clear_is_white_and_sixteen_bits_keep_their_grey(folder):
    put(folder, {"1.png": Image.new("RGBA", (50, 70)), "2.png": Image.new("I;16", (50, 70), 100 * 257)})
    shades = [side_image(pair.front).getpixel((9, 9)) for pair in plain(folder, EVIL).pairs]
    assert shades == [(255, 255, 255), (100, 100, 100)]


def test_a_landscape_card_among_scans_is_left_as_it_is(folder):
    put(folder, {"1.jpg": card(1), "2.jpg": card(2, size=(252, 180)), "3.jpg": card(3)})
    assert seen(plain(folder, EVIL)) == faces(3)


def test_every_unreadable_file_is_named_and_can_be_left_out(folder):
    put(folder, {"1.jpg": card(1), "2.jpg": card(2)})
    (folder / "2.jpg").write_bytes((folder / "2.jpg").read_bytes()[:2000])
    (folder / "3.HEIC").write_bytes(b"a photo")
    question = doubt(folder, EVIL)
    assert "2.jpg is damaged" in question.question
    assert "3.HEIC is in a format" in question.question
    assert seen(survey(folder, question.answers[0].options)) == faces(1)


def test_a_link_out_of_the_folder_is_not_followed(folder, tmp_path):
    put(tmp_path, {"private.jpg": card(9), "scans/1.jpg": card(1)})
    make_link(folder / "2.jpg", tmp_path / "private.jpg")
    plan = plain(folder, EVIL)
    assert seen(plan) == faces(1)
    assert "2.jpg (a link out of the folder)" in plan.notes[0]


def archive(tmp_path, files):
    with zipfile.ZipFile(tmp_path / "cards.zip", "w", zipfile.ZIP_DEFLATED) as made:
        for name, data in files.items():
            made.writestr(name, data)
    return tmp_path / "cards.zip"


@pytest.mark.parametrize("name", ["../1.png", "a/../../1.png", "..\\1.png", "/1.png", "C:/1.png"])
def test_a_zip_that_points_outside_itself_is_refused(tmp_path, name):
    with pytest.raises(CannotImport, match="outside itself"):
        survey(archive(tmp_path, {name: b""}), Options())


@pytest.mark.parametrize(
    ("module", "limit", "message"),
    [
        (files, "MAX_FILES", "holds over"),
        (files, "MAX_ZIPPED_BYTES", "unpacks to"),
        (sources, "MAX_MEMBER_BYTES", "is over"),
    ],
)
def test_a_zip_is_held_to_the_limits(tmp_path, monkeypatch, module, limit, message):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(CannotImport, match=message):
        survey(archive(tmp_path, {"1.png": bytes(9), "2.png": bytes(9)}), Options())


def test_a_zip_of_pdfs_says_what_to_do(tmp_path):
    with pytest.raises(CannotImport, match=r"Unzip it, and import a PDF by itself: pocket\.pdf"):
        survey(archive(tmp_path, {"pocket.pdf": b""}), Options())


def test_a_folder_that_has_vanished_is_not_called_a_zip(tmp_path):
    with pytest.raises(CannotImport, match="gone has been moved or deleted"):
        side_image(Side(Page(tmp_path / "gone", member="1.png")))
