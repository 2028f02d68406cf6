"""A pack past a limit is refused with one message, and no pack reads outside its folder."""

import struct
import zlib

import pytest

import dreadtable
from dreadtable.packs.loading.pack import read_pack
from support.packs import make_link, picture

CARD = "cards:\n  - id: gate\n    name: Gate\n"


def cards(count, more=""):
    return "cards:\n" + "".join(f"  - {{id: c{n}, name: C{more}}}\n" for n in range(count))


def claiming(width, height):
    """A small PNG whose header claims a size."""
    header = b"IHDR" + struct.pack(">II", width, height) + picture()[24:29]
    return picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]


def aliased(levels):
    return "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: {"cards.yaml": cards(5001)}, "over 5,000 different cards"),
        (lambda: {"cards.yaml": cards(203, ", copies: 99")}, "over 20,000 cards, counting copies"),
        (lambda: {"cards.yaml": cards(2001).replace("cards", "deeds")}, "over 2,000 entries"),
        (lambda: {f"{n}.yaml": "" for n in range(501)}, "over 500 YAML files"),
        (lambda: {f"{n}.yaml": "#" * 1_500_000 for n in range(3)}, "over 4 MB of YAML"),
        (lambda: {f"{n}.yaml": aliased(15) for n in range(2)}, "over 200,000 values"),
        (lambda: {"pictures/gate.png": claiming(20_000, 20_000)}, "over 50 million pixels"),
        (lambda: {"pictures/gate.png": picture()[:20]}, "is damaged"),
        (lambda: {"cards.yaml": CARD + "    reverse: .a/b.png\n", ".a/b.png": picture()}, "is hidden"),
        (
            lambda: {"cards.yaml": CARD + "    reverse: ../pack/b.png\n", "b.png": picture()},
            "outside the pack",
        ),
    ],
)
def test_a_pack_past_a_limit(write_pack, files, words):
    (error,) = read_pack(write_pack(CARD, files=files())).errors
    assert words in error.message


@pytest.mark.parametrize(("size", "words"), [(33 << 20, "is over 32 MB"), (2049 << 20, "2,048 MB of files")])
def test_a_huge_picture_is_not_read(write_pack, size, words):
    folder = write_pack(CARD, files={"pictures/gate.png": picture()})
    with (folder / "pictures/gate.png").open("ab") as file:
        file.truncate(size)
    (error,) = read_pack(folder).errors
    assert words in error.message


def test_too_many_files(write_pack, monkeypatch):
    monkeypatch.setattr("dreadtable.packs.limits.MAX_FILES", 10)
    (error,) = read_pack(write_pack(CARD, files={f"a/{n}": "" for n in range(10)})).errors
    assert "over 10 files" in error.message


def test_the_check_stops_after_500_errors(write_pack):
    errors = read_pack(write_pack(cards(600, ", picture: lost.png"))).errors
    assert (len(errors), errors[0].message) == (501, "The pack has over 500 errors.")


def test_a_mix_has_a_limit_too(write_pack):
    folder = write_pack(cards(102, ", copies: 99"))
    with pytest.raises(dreadtable.PackError, match="Together these packs have over 20,000"):
        dreadtable.new_game("doom-pilgrim", packs=[folder, folder])


def test_a_linked_folder_outside_is_not_looked_into(write_pack):
    outside = write_pack(CARD, folder="outside", files={"gate.png": picture(), "secret.jpg": picture()})
    folder = write_pack(CARD + "    reverse: secret.png\n")
    make_link(folder / "pictures", outside)
    make_link(folder / "more.yaml", outside / "cards.yaml")
    pack = read_pack(folder)
    assert [error.message for error in pack.errors] == [
        "The picture “secret.png” is missing.",
        "This is not a file inside the pack.",
    ]
    assert not pack.pictures
    assert not any("secret.jpg" in str(one) or "pictures/cards" in str(one) for one in pack.problems)


def test_a_pack_past_a_limit_is_not_said_to_be_for_another_game(write_pack):
    with pytest.raises(dreadtable.PackError) as refusal:
        dreadtable.new_game("doom-pilgrim", packs=[write_pack(cards(5001))])
    assert [one.message for one in refusal.value.problems] == ["The pack has over 5,000 different cards."]


def test_the_search_for_what_was_meant_stops_and_the_mistakes_are_still_listed(write_pack):
    stem = "a" * 70
    things = "".join(f"  - {{id: {stem}{n}, name: T, category: relics}}\n" for n in range(100))
    uses = cards(100, f", choices: {{label: Go., do: {{gain: {stem}x}}}}")
    errors = read_pack(write_pack(f"{uses}things:\n{things}")).errors
    assert len(errors) == 100
    assert errors[0].mend.startswith("Did you mean")
    assert errors[-1].mend == "Add it under “things”."
