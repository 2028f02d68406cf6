import pypdfium2
import pytest
from PIL import Image

from dreadtable.packs.importing import side_image, survey
from dreadtable.packs.importing.plan import CannotImport, Grid, Options, Side
from support import stand_ins
from support.imports import EVIL, PILGRIM, doubt, faces, plain, seen
from support.stand_ins import A4, POKER, Pdf, card, duplex, pairs, places, read


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cards.pdf"


def one_back(number, back):
    return card(0 if back else number, back)


def flattened(file):
    """As a scanner would give it: each page one picture, with nothing to say what is on it."""
    pdf = Pdf()
    with pypdfium2.PdfDocument(file) as document:
        for page in document:
            pdf.page()
            pdf.image(page.render(1.5).to_pil().convert("RGB"), (0, 0, *A4))
    return pdf.save(file)


def millimetres(plan):
    left, top, right, bottom = plan.pairs[0].front.box
    return (right - left) * 210, (bottom - top) * 297


@pytest.mark.parametrize(("game", "edge"), [(PILGRIM, "long"), (EVIL, "short")])
def test_eleven_duplex_cards_pair_on_either_edge(file, game, edge):
    plan = plain(duplex(file, 11, edge), game)
    assert seen(plan) == pairs(11)
    assert plan.found.backs == f"{edge}-edge"


def test_backs_that_are_not_mirrored_show_it_on_the_last_page(file):
    assert seen(plain(duplex(file, 11, "same"))) == pairs(11)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_on_full_pages_the_way_up_of_the_backs_tells_the_edge(file, edge):
    plan = plain(duplex(file, 9, edge))
    assert seen(plan) == pairs(9)
    assert f"{edge} edge" in " ".join(plan.notes)


def test_the_user_has_the_last_word_on_the_edge(file):
    assert seen(plain(duplex(file, 9, "same"), backs="unmirrored")) == pairs(9)


def test_backs_printed_upside_down_are_stood_up_even_in_a_scan(file):
    assert seen(plain(flattened(duplex(file, 11, "short", grid=places(gutter=8))))) == pairs(11)


def test_squares_between_crop_marks_have_backs_and_nothing_from_the_cover(file):
    plan = plain(stand_ins.squares_with_marks(file), EVIL)
    assert [back for _, back in seen(plan)] == ["0 back"] * 28
    assert plan.found.pages == "2-11"
    assert millimetres(plan) == pytest.approx((76.2, 76.2), abs=0.4)
    assert "page 1" in " ".join(plan.notes)


@pytest.mark.parametrize("head", ["left", "right"])
def test_the_full_size_edition_is_paired_and_stood_up(file, head):
    assert seen(plain(stand_ins.full_size(file, 9, head=head))) == pairs(9)


def test_sideways_cards_with_nothing_to_go_by_are_asked_about(file):
    def either_way(number, back):
        return card(number, back).rotate(180 if number == 4 else 0)

    question = doubt(stand_ins.full_size(file, 6, either_way))
    assert question.answers[0].flag == "--sideways right"
    assert seen(survey(file, question.answers[0].options))[:3] == pairs(3)


@pytest.mark.parametrize("sides", [(False, True), (True, False)])
def test_the_pocket_edition_is_paired_whichever_side_comes_first(file, sides):
    assert sorted(seen(plain(stand_ins.pocket(file, 9, sides=sides)))) == pairs(9)


@pytest.mark.parametrize(("gutter", "evidence"), [(10, "gutters"), (0, "repeated layout")])
def test_a_scan_is_cut_at_its_gutters_or_edges(file, gutter, evidence):
    plan = plain(flattened(duplex(file, 11, grid=places(gutter=gutter), cover=True)))
    assert seen(plan) == pairs(11)
    assert evidence in plan.notes[0]


@pytest.mark.parametrize("ruling", ["frames", "lines", "scanned lines"])
def test_white_cards_are_cut_at_their_rules_and_not_round_their_illustrations(file, ruling):
    pdf, grid = Pdf(), places()
    pdf.page()
    for n, (x, y, width, _) in enumerate(grid[:7]):
        pdf.image(card(n), (x + 15, y + 30, width - 30, 110))
        pdf.text(f"The words of card {n}", x + 20, y + 180)
    left, top = grid[0][:2]
    for n in range(4 * (ruling != "frames")):
        pdf.line(left + n * POKER[0], top, left + n * POKER[0], A4[1] - top)
        pdf.line(left, top + n * POKER[1], A4[0] - left, top + n * POKER[1])
    for place in grid * (ruling == "frames"):
        pdf.rectangle(place)
    pdf.save(file)
    plan = plain(flattened(file) if ruling == "scanned lines" else file, EVIL)
    assert len(plan.pairs) == 7
    assert millimetres(plan) == pytest.approx((63, 88), abs=0.6)


def test_backs_with_bleed_and_no_marks_are_cut_as_their_fronts_are(file):
    pdf = Pdf()
    for back in (False, True):
        pdf.page()
        for n, (x, y, width, height) in enumerate(places(2, 2, gutter=50)):
            image = card(1 + (n ^ 1 if back else n), back)
            if back:
                bled = Image.new("RGB", (200, 272), "green")
                bled.paste(image, (10, 10))
                pdf.image(bled, (x - 10, y - 10, width + 20, height + 20))
            else:
                pdf.image(image, (x, y, width, height))
                pdf.marks((x, y, width, height))
    assert seen(plain(pdf.save(file))) == pairs(4)


def test_a_cover_that_shows_a_card_and_a_blank_page_are_skipped(file):
    pdf = Pdf()
    pdf.cover()
    pdf.image(card(99), (200, 460, *POKER))
    pdf.page()
    pdf.page()
    for n, place in enumerate(places()):
        pdf.image(card(n + 1), place)
    pdf.cover()
    plan = plain(pdf.save(file), EVIL)
    assert seen(plan) == faces(9)
    assert plan.found.pages == "3"


@pytest.mark.parametrize("backs", [1, 9])
def test_a_last_page_with_one_design_is_the_back_of_all(file, backs):
    pdf = Pdf()
    for images in ([card(n) for n in range(1, 10)], [card(10), card(11)], [card(0, True)] * backs):
        pdf.page()
        for image, place in zip(images, places(), strict=False):
            pdf.image(image, place)
    assert seen(plain(pdf.save(file), EVIL)) == faces(11, "0 back")


def test_pages_of_one_back_may_come_before_their_fronts(file):
    assert sorted(seen(plain(duplex(file, 9, make=one_back, sides=(True, False)), EVIL))) == faces(
        9, "0 back"
    )


def test_a_pilgrims_text_is_never_the_side_that_all_cards_share(file):
    plan = plain(duplex(file, 4, make=one_back))
    assert seen(plan) == [("0 back", str(number)) for number in range(1, 5)]


def test_fronts_alone_are_not_taken_for_each_others_backs(file):
    assert seen(plain(duplex(file, 18, sides=(False,)), EVIL)) == faces(18)


def test_backs_come_from_a_second_file(file, tmp_path):
    backs = duplex(tmp_path / "backs.pdf", 11, sides=(True,))
    assert seen(plain(duplex(file, 11, sides=(False,)), back_file=backs)) == pairs(11)
    card(0, True).save(tmp_path / "back.png")
    assert seen(plain(file, EVIL, back_file=tmp_path / "back.png")) == faces(11, "0 back")


def test_pages_the_size_of_a_card_are_a_side_each(file):
    pdf = Pdf((POKER[0] + 40, POKER[1] + 40))
    for n in range(6):
        pdf.page(f"/TrimBox[20 20 {POKER[0] + 20} {POKER[1] + 20}]")
        pdf.image(card(n // 2 + 1, n % 2), (20, 20, *POKER))
    assert seen(plain(pdf.save(file))) == pairs(3)


def test_a_rotated_page_gives_upright_cards(file):
    pdf = Pdf()
    pdf.page("/Rotate 90")
    for n, place in enumerate(places()[:4]):
        pdf.image(card(n + 1), place)
    assert sorted(seen(plain(pdf.save(file), EVIL))) == faces(4)


def test_a_missing_page_of_reverses_is_asked_about(file):
    question = doubt(duplex(file, 11), pages="1-3", backs="long-edge")
    assert "2 sides, on page 3" in question.question
    assert seen(survey(file, question.answers[0].options)) == [*pairs(9), ("10", None), ("11", None)]


def test_cards_with_no_edges_are_asked_about_and_a_grid_settles_it(file):
    pdf = Pdf()
    pdf.cover()
    for _ in range(2):
        pdf.page()
        for n, (x, y, *_) in enumerate(places()[:8]):
            pdf.text(f"Nothing but words, {n}", x + 30, y + 100)
    assert "--grid" in doubt(pdf.save(file), EVIL).otherwise
    plan = plain(file, EVIL, grid=Grid(3, 3, (10.5, 16.5, 10.5, 16.5)), backs="none")
    assert (len(plan.pairs), plan.found.pages) == (16, "2-3")


def test_a_full_page_that_is_skipped_among_the_cards_is_asked_about(file):
    pdf = Pdf()
    for number in range(3):
        pdf.page()
        for n, place in enumerate(places(2, 2) if number != 1 else ()):
            pdf.image(card(2 * number + n + 1), place)
        if number == 1:
            pdf.rectangle((0, 0, 600, 460), "0.3 g f")
            pdf.text("A map of the road, with its names across the cuts " * 2, 20, 500)
    assert "page 2" in doubt(pdf.save(file), EVIL).question
    assert seen(plain(file, EVIL, partial=True)) == faces(8)


def test_the_grid_that_was_found_can_be_given_back(file):
    found = plain(stand_ins.pocket(file, 9)).found
    assert found.grid.gutters == pytest.approx((14.3, 2.2), abs=0.2)
    assert seen(survey(file, found)) == pairs(9)


def test_the_preview_shows_what_is_cut(file):
    plan = plain(duplex(file, 2))
    page = side_image(Side(plan.pages[1]), 600)
    assert page.size == (424, 600)
    cut = [page.crop((a * 424, b * 600, c * 424, d * 600)) for a, b, c, d in plan.boxes(plan.pages[1])]
    assert list(map(read, cut)) == ["1 back", "2 back"]
    assert read(side_image(plan.pairs[1].front)) == "2"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"pages": "3"}, "run from 1 to 2"),
        ({"pages": "2-1"}, "run from 1 to 2"),
        ({"pages": "one"}, "not a range"),
        ({"grid": Grid(3, 3, (120, 0, 120, 0))}, "no room"),
        ({"grid": Grid(0, 3)}, "from 1 to 20"),
        ({"kind": "abilty"}, "Did you mean “ability”"),
    ],
)
def test_impossible_options_are_refused(file, options, message):
    with pytest.raises(CannotImport, match=message):
        survey(duplex(file, 1), Options(**options))


@pytest.mark.parametrize("kept", [0, 0.1, 0.5])
def test_a_pdf_cut_short_is_named_as_damaged(file, kept):
    data = duplex(file, 2).read_bytes()
    file.write_bytes(data[: int(kept * len(data))])
    with pytest.raises(CannotImport, match=r"cards\.pdf is damaged"):
        survey(file, Options())


def test_a_blank_pdf_says_so(file):
    pdf = Pdf()
    pdf.page()
    with pytest.raises(CannotImport, match="blank paper"):
        survey(pdf.save(file), Options())
