import pytest
from PIL import Image, ImageOps

from dreadtable.packs.importing import side_image, survey
from dreadtable.packs.importing.plan import CannotImport, Grid, Options
from dreadtable.packs.importing.scans import picture
from support.imports import EVIL, doubt, faces, plain, seen
from support.stand_ins import card, pairs, read, sheet


def cards(count, back=False):
    return [card(number, back, (100, 140)) for number in range(1, count + 1)]


@pytest.fixture
def saved(tmp_path):
    def save(image, name="sheet.png"):
        image.save(tmp_path / name, compress_level=1)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    ("count", "columns", "rows", "spare"),
    [
        (70, 10, 7, "black"),
        (12, 10, 7, "white"),
        (10, 4, 3, "purple"),
        (3, 3, 1, "black"),
        (4, 2, 2, "black"),
    ],
)
def test_the_grid_of_touching_cards_is_found_and_spare_cells_skipped(saved, count, columns, rows, spare):
    plan = plain(saved(sheet(cards(count), columns, rows, colour=spare), "sheet.jpg"), EVIL)
    assert seen(plan) == faces(count)


@pytest.mark.parametrize("spare", ["black", "white"])
def test_cards_keep_their_black_borders(saved, spare):
    bordered = [ImageOps.expand(image, 6, "black") for image in cards(14)]
    plan = plain(saved(sheet(bordered, 5, 3, colour=spare)), EVIL)
    assert len(plan.pairs) == 14
    assert side_image(plan.pairs[6].front).size == (112, 152)


@pytest.mark.parametrize("colour", ["white", "magenta"])
def test_margins_and_gutters_are_left_out(saved, colour):
    plan = plain(saved(sheet(cards(7), 4, 2, gutter=9, margin=25, colour=colour)), EVIL)
    assert seen(plan) == faces(7)
    assert plan.found.grid == Grid(4, 2, (25, 25, 25, 25), (9, 9))


def test_the_picture_for_hidden_cards_is_no_card(saved):
    image = sheet(cards(23), 10, 7)
    image.paste(card(0, True, (100, 140)), (900, 840))
    plan = plain(saved(image), EVIL)
    assert seen(plan) == faces(23)
    assert "last cell" in " ".join(plan.notes)


def test_a_second_sheet_has_the_backs_in_the_same_places(saved):
    backs = saved(sheet(cards(9, True), 3, 3), "backs.png")
    assert seen(plain(saved(sheet(cards(9), 3, 3)), back_file=backs)) == pairs(9)


def test_one_back_is_not_cut_up_though_it_has_the_shape_of_the_sheet(saved):
    back = saved(card(0, True, (100, 140)), "back.png")
    assert seen(plain(saved(sheet(cards(9), 3, 3)), EVIL, back_file=back)) == faces(9, "0 back")


def test_a_picture_with_no_grid_is_asked_about(saved):
    file = saved(card(1))
    assert seen(survey(file, doubt(file, EVIL).answers[0].options)) == faces(1)


def test_a_grid_that_is_given_is_in_pixels(saved):
    file = saved(sheet(cards(6), 3, 2, gutter=30, margin=10, colour="grey"))
    plan = plain(file, EVIL, grid=Grid(3, 2, (10, 10, 10, 10), (30, 30)))
    assert seen(plan) == faces(6)
    assert read(side_image(plan.pairs[4].front, 80)) == "5"


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_a_sheet_photographed_sideways_is_cut_upright(tmp_path, orientation):
    undo = {5: "TRANSPOSE", 6: "ROTATE_90", 7: "TRANSVERSE", 8: "ROTATE_270"}[orientation]
    exif = Image.Exif()
    exif[274] = orientation
    sheet(cards(6), 3, 2).transpose(Image.Transpose[undo]).save(tmp_path / "sheet.jpg", exif=exif)
    assert seen(plain(tmp_path / "sheet.jpg", EVIL, grid=Grid(3, 2))) == faces(6)


def test_a_picture_over_the_limit_is_refused_before_it_is_decoded(saved):
    file = saved(Image.new("1", (11000, picture.MAX_PIXELS // 11000 + 1)))
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(CannotImport, match=r"sheet\.png is over 120 megapixels"):
        survey(file, Options())
