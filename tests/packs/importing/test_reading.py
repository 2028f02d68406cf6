"""The reader itself, on a few cards. tests/benchmarks/reading.py reads whole boxes."""

import json
import random

import pytest
from PIL import Image, ImageDraw, ImageFont

pytest.importorskip("rapidocr")

from dreadtable.cli import main
from dreadtable.packs.importing.reading import read_print
from dreadtable.packs.importing.reading.vision import faces, words
from dreadtable.views.evil import ASPECTS
from support import look_alike
from support.look_alike import SLOTS, H, W, our_cards
from support.read_packs import cards_in


def run(source, *flags):
    return main(["pack", "import", str(source), *map(str, flags)])


def read(image, tmp_path):
    (tmp_path / "card.jpg").write_bytes(look_alike.scan(image, random.Random(1)))
    return faces.read_face(tmp_path / "card.jpg")


def test_a_box_is_read_and_a_sorted_card_sorts_its_like(tmp_path, capsys):
    ids = ["rest", "devotion", "extra-plate", "chaplain", "puzzle-things-out"]
    truths, out = look_alike.write_box(tmp_path / "box", ids=ids), tmp_path / "pack"
    (tmp_path / "box/base").mkdir()
    (tmp_path / "box/scan-001.jpg").rename(tmp_path / "box/base/scan-001.jpg")
    assert run(tmp_path / "box", "--game", "drawn-to-evil", "--read", "--out", out) == 0
    assert "5 sure, 0 in doubt" in capsys.readouterr().out
    cards = {card.name: card for card in cards_in(out)}
    for true in truths:
        card = cards[true.name]
        assert (card.stop, card.skull, card.instructions.keys()) == (
            true.stop,
            true.skull,
            true.instructions.keys(),
        )
        assert card.kind == ("base" if true.kind == "base" else "unsorted")
    assert cards["Chaplain"].printed_parts["ACTIVATE"] == our_cards()["chaplain"].activate.printed
    assert cards["Puzzle Things Out"].check.aspect == "reason"
    main(["pack", "check", str(out), "--json"])
    assert {card["name"]: card["values"] for card in json.loads(capsys.readouterr().out)["cards"]} == {
        true.name: [true.values.get(aspect, 0) for aspect in ASPECTS] for true in truths
    }


def test_a_stopped_reading_goes_on_where_it_was_and_copies_are_read_once(tmp_path, monkeypatch):
    look_alike.write_box(tmp_path / "box", ids=["rest", "funeral-suit"])
    (tmp_path / "box/scan-003.jpg").write_bytes((tmp_path / "box/scan-001.jpg").read_bytes())
    assert run(tmp_path / "box", "--game", "drawn-to-evil", "--out", tmp_path / "pack") == 0
    files, really = [], faces.read_face
    monkeypatch.setattr(faces, "read_face", lambda file: files.append(file) or really(file))

    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_print(tmp_path / "pack", stop)
    assert run(tmp_path / "pack", "--read") == 0
    assert len(files) == len(set(files)) == 2
    assert [(card.name, card.copies) for card in cards_in(tmp_path / "pack")] == [
        ("Rest", 2),
        ("Funeral Suit", 1),
    ]


@pytest.mark.parametrize(
    ("left", "right", "reach", "colour"),
    [
        pytest.param(0, 0.17, 56, "#ffffff", id="glare"),
        pytest.param(0, 0.17, 56, "#d8d8d3", id="a torn rail"),
        pytest.param(0, 0.17, 56, "#303030", id="a blot"),
        pytest.param(0.04, 0.09, 22, look_alike.COLOURS[1], id="no sign"),
    ],
)
def test_a_spoilt_disc_is_asked_and_the_rest_are_read(tmp_path, left, right, reach, colour):
    image = look_alike.draw(our_cards()["rest"])
    ImageDraw.Draw(image).rectangle((left * W, SLOTS[1] * H - reach, right * W, SLOTS[1] * H + reach), colour)
    found = read(image, tmp_path)
    assert set(found.doubts) == {"weird"}
    assert (found.values[0], *found.values[2:]) == (-1, 0, 2, 1)


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda image: image.rotate(180), id="upside down"),
        pytest.param(lambda image: image.crop((0.17 * W, 0, W, H)).resize((W, H)), id="the rail cut off"),
        pytest.param(lambda image: Image.new("RGB", image.size, "#d8d8d3"), id="blank"),
    ],
)
def test_no_value_is_zero_where_the_rail_is_not_seen(tmp_path, spoil):
    found = read(spoil(look_alike.draw(our_cards()["funeral-suit"])), tmp_path)
    assert set(found.doubts) >= set(ASPECTS)


@pytest.mark.parametrize(
    ("line", "meant", "sure"),
    [
        ("4 Drawn: Gain a Bless.", "DRAWN: Gain a Bless.", True),
        ("OACTIVATE:Heal.", "ACTIVATE: Heal.", True),
        ("ADDED Remove a Rest.", "ADDED: Remove a Rest.", False),
        ("drawn Shock, and draw on.", "drawn Shock, and draw on.", True),
        ("a Rest. DRAWN: Heal.", "a Rest. DRAWN: Heal.", False),
    ],
)
def test_a_keyword_opens_its_line_whatever_its_icon_was_taken_for(line, meant, sure):
    assert words.with_keyword(line) == (meant, sure)


def test_a_pilgrim_reverse_is_read_without_being_told(tmp_path, capsys):
    (tmp_path / "box").mkdir()
    Image.new("RGB", (500, 700), "#402020").save(tmp_path / "box/card1.png")
    reverse = Image.new("RGB", (500, 700), "#eee4cc")
    for y, size, line in (
        (60, 44, "THE LAME FERRY"),
        (160, 28, "The ferryman wants your boots."),
        (198, 28, "Lose 1 food."),
    ):
        ImageDraw.Draw(reverse).text((40, y), line, "black", ImageFont.load_default(size))
    reverse.save(tmp_path / "box/back1.png")
    assert run(tmp_path / "box", "--game", "doom-pilgrim", "--read", "--out", tmp_path / "pack") == 0
    (card,) = cards_in(tmp_path / "pack")
    assert (card.name, card.printed) == ("The Lame Ferry", "The ferryman wants your boots. Lose 1 food.")
    assert "ferry" not in capsys.readouterr().out.lower()
