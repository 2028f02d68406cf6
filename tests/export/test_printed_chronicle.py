from base64 import b64encode

import pypdfium2
import pytest

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.export.chronicle import write_chronicle
from dreadtable.folders import picture_file
from dreadtable.views.pilgrim import tick
from support.pilgrim import stacked, walk
from support.printed import scanned, walk_on


@pytest.fixture
def game(tmp_path, qapp):
    """Cards 1 and 4 have been turned, and the first sent back."""
    game = stacked(scanned(tmp_path))
    walk(game)
    walk_on(game)
    game.play(next(move for move in game.view().moves if move.card in game.piles()["past"]))
    return game


def reverses(game):
    return {number: picture_file(card.reverse) for number, card in enumerate(game.world.contents.cards, 1)}


def test_markdown_has_the_reverse_of_each_walked_card_and_no_other(game, tmp_path):
    write_chronicle(game, tmp_path / "road.md")
    text = (tmp_path / "road.md").read_text(encoding="utf-8")
    for number, file in reverses(game).items():
        assert (file.name in text) == (tmp_path / "road-pictures" / file.name).exists() == (number in (1, 4))


def test_a_web_page_has_the_reverse_of_each_walked_card_and_no_other(game, tmp_path):
    write_chronicle(game, tmp_path / "road.html")
    page = (tmp_path / "road.html").read_bytes()
    assert [number for number, file in reverses(game).items() if b64encode(file.read_bytes()) in page] == [
        1,
        4,
    ]


def test_a_book_prints_each_reverse_at_least_as_large_as_a_card(game, tmp_path):
    write_chronicle(game, tmp_path / "road.pdf")
    with pypdfium2.PdfDocument(tmp_path / "road.pdf") as book:
        for page in (1, 2):
            # A dot for each millimetre.
            image = book[page].render(scale=25.4 / 72).to_pil().convert("RGB")
            blue = sum(count for count, (r, _, b) in image.getcolors(10**6) if b > 180 and r < 30)
            assert blue > 70 * 120


def test_the_sheet_alone_has_a_chronicle(tmp_path):
    game = PilgrimController.sheet_alone()
    game.play(tick("things", 1, "Rope"))
    write_chronicle(game, tmp_path / "sheet.md")
    text = (tmp_path / "sheet.md").read_text(encoding="utf-8")
    assert "Gained: Rope" in text
    assert "| Things | Rope |" in text
    assert "Seed" not in text
