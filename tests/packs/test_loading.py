"""What people really write, and where they put it, reads as they meant it."""

import unicodedata
from pathlib import Path

import pytest

from dreadtable.folders import bundled_pack
from dreadtable.packs.loading.pack import read_pack
from support.packs import make_link, picture

CARD = "cards:\n  - id: gate\n    name: Brána\n"
PNG = picture()


def cards_of(folder):
    pack = read_pack(folder)
    assert not pack.errors
    return pack.contents.cards


@pytest.mark.parametrize("game", ["doom-pilgrim", "drawn-to-evil"])
def test_a_bundled_pack_is_sound(game):
    pack = read_pack(bundled_pack(game))
    assert (pack.game, pack.errors) == (game, [])
    assert all(key.startswith(f"{game}/") for key in pack.pictures)


@pytest.mark.parametrize("typed", ["No", "On", "010", "1:30", "1.10", "null", "2024-01-02", "+1", "C#"])
def test_text_stays_as_typed(write_pack, typed):
    assert cards_of(write_pack(f"cards:\n  - id: gate\n    name: {typed}\n"))[0].name == typed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(write_pack, encoding, ending):
    text = CARD + "    scene: |\n      One\n      line.\n\n      Another.\n"
    (card,) = cards_of(write_pack(text.replace("\n", ending).encode(encoding)))
    assert (card.name, card.scene) == ("Brána", "One line.\nAnother.")


def test_comments_blanks_and_signs(write_pack):
    text = CARD + "    kind: Basic Move\n    copies: 2 #two\n    added:\n    picture: null\n"
    (card,) = cards_of(write_pack(f"---\n{text}    values: {{Soul: −1, might: +2}}\n---\n", "drawn-to-evil"))
    assert (card.kind, card.copies, card.added, card.picture) == ("basic-move", 2, None, "")
    assert card.values == {"soul": -1, "might": 2}


def test_no_break_spaces_are_spaces(write_pack):
    pasted = (CARD + "    seen: A gate.\n").replace(" ", "\xa0")
    assert cards_of(write_pack(pasted))[0].seen == "A gate."


def test_merge_keys(write_pack):
    text = "cards:\n  - &a {id: a, name: A, scene: Mud.}\n  - &b {id: b, name: B, seen: Fog.}\n"
    card = cards_of(write_pack(text + "  - id: c\n    <<: [*a, *b]\n"))[2]
    assert (card.id, card.name, card.scene, card.seen) == ("c", "A", "Mud.", "Fog.")


def test_empty_and_hidden_files_are_passed_over(write_pack):
    files = {"a.yaml": "", "b.yml": "# later\n", "c.yaml": "cards:\n", "._cards.yaml": b"\0\5"}
    assert len(cards_of(write_pack(CARD, files=files))) == 1


@pytest.mark.parametrize("name", ["more/cards.yaml", "more.yaml.txt"])
def test_a_file_that_is_not_read_is_a_warning(write_pack, name):
    folder = write_pack(CARD, files={name: CARD})
    assert [one.severity for one in read_pack(folder).problems if one.file == str(folder / name)] == [
        "warning"
    ]


@pytest.mark.parametrize("inner", ["pack", "pack/pack"])
def test_a_pack_is_found_too_deep_under_any_name(write_pack, tmp_path, inner):
    write_pack(CARD, folder=f"Łukasz/カード [#1] 100%/{inner}")
    assert len(cards_of(tmp_path / "Łukasz/カード [#1] 100%")) == 1


def test_a_pack_that_is_not_found_says_why(write_pack, tmp_path):
    one, _ = write_pack(CARD, folder="one"), write_pack(CARD, folder="two")
    misnamed = write_pack(CARD, folder="three")
    (misnamed / "pack.yaml").rename(misnamed / "pack.yml")
    for path, words in {
        tmp_path: str(one),
        misnamed: "Rename pack.yml",
        one / "cards.yaml": "a pack is a folder",
        tmp_path / "nowhere": "no such folder",
        tmp_path / ("long" * 100): "Mend:",
    }.items():
        (error,) = read_pack(path).errors
        assert words in str(error)


@pytest.mark.parametrize(
    ("written", "file"),
    [
        ("", "pictures/gate.png"),
        ("", "Pictures/Gate.JPG"),
        ("art\\門.png", "art/門.png"),
        ("café.png", unicodedata.normalize("NFD", "café.png")),
    ],
)
def test_a_picture_is_found_and_known_by_its_content(write_pack, written, file):
    pack = read_pack(write_pack(f"{CARD}    picture: {written}\n", files={file: PNG}))
    key = pack.contents.cards[0].picture
    assert key.startswith("sha256/")
    assert pack.pictures[key].read_bytes() == PNG


@pytest.mark.parametrize("written", ["../outside.png", "{}/outside.png", "link.png", "C:\\art\\gate.png"])
def test_a_picture_outside_the_pack_is_refused(write_pack, tmp_path, written):
    (tmp_path / "outside.png").write_bytes(PNG)
    folder = write_pack(f"{CARD}    picture: {written.format(tmp_path)}\n")
    if written == "link.png":
        make_link(folder / "link.png", tmp_path / "outside.png")
    pack = read_pack(folder)
    assert ["outside the pack" in error.message for error in pack.errors] == [True]
    assert not pack.pictures


def test_a_file_that_is_no_picture_is_refused(write_pack):
    (error,) = read_pack(write_pack(CARD, files={"pictures/gate.png": b""})).errors
    assert "not a WebP, PNG or JPEG" in error.message


def test_a_card_file_that_links_to_itself_is_refused(write_pack):
    folder = write_pack(CARD)
    make_link(folder / "loop.yaml", "loop.yaml")
    assert [Path(error.file).name for error in read_pack(folder).errors] == ["loop.yaml"]
