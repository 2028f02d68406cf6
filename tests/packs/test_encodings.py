"""Text files that are not Unicode."""

import codecs

import pytest

from dreadtable.cli import main
from dreadtable.controller.evil import evil_cards
from dreadtable.core.text import decode_text
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.loading.listing import list_packs
from dreadtable.packs.loading.pack import read_pack

EVIL = "drawn-to-evil"
CSV = "name,kind,might\nСвеча,trait,1\n".encode("cp1251")
CARDS = """# Мои карты
cards:
  - id: candle
    name: Свеча
    kind: trait
  - {id: b, name: Нож, kind: trait}
"""


def names(folder, encoding=None):
    return [card.name for card in read_pack(folder, encoding).contents.cards]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["Café “noir”", "", "<?xml version='1.0' encoding='koi8-r'?>é"])
def test_text_is_read_and_can_be_written_back_as_it_was(encoding, text):
    decoded = decode_text(data := text.encode(encoding))
    assert decoded.text == text
    assert decoded.byte_order_mark + text.encode(decoded.encoding) == data
    assert decoded.is_unicode == (encoding != "cp1252" or not text)


def test_a_named_encoding_does_not_spoil_a_unicode_file():
    assert decode_text("Свеча".encode(), "windows-1251").text == "Свеча"
    assert decode_text(codecs.BOM_UTF16_BE + "Свеча".encode("utf-16-be"), "cp1251").text == "Свеча"
    assert decode_text("Axe".encode("utf-16-le"), "utf-16-le").text == "Axe"


@pytest.mark.parametrize(
    ("data", "encoding"),
    [(b"a\x81", None), (codecs.BOM_UTF8 + b"caf\xe9", None), (b"caf\xe9", "utf-8"), (b"\xe9", "ascii")],
)
def test_text_that_does_not_fit_is_never_guessed_at(data, encoding):
    with pytest.raises(UnicodeError):
        decode_text(data, encoding)


def test_importing_a_csv_says_what_was_assumed_and_takes_another(tmp_path, capsys):
    (file := tmp_path / "cards.csv").write_bytes(CSV)
    assert main(["pack", "import", str(file), "--out", str(tmp_path / "a")]) == 0
    said = capsys.readouterr().err
    assert "Windows-1252 was assumed: “Ñâå÷à”" in said and "--encoding" in said
    assert main(["pack", "import", str(file), "--out", str(tmp_path / "b"), "--encoding", "cp1251"]) == 0
    assert names(tmp_path / "b") == ["Свеча"] and capsys.readouterr().err == ""


@pytest.mark.parametrize("name", ["klingon", "rot13", ""])
def test_an_unknown_encoding_is_refused(name, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["pack", "check", EVIL, "--encoding", name])
    assert f"there is no encoding {name!r}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "read"), [([], "1252: “Ìîè"), (["--encoding", "windows-1251"], "1251: “Мои")]
)
def test_the_check_warns(write_pack, capsys, flags, read):
    assert main(["pack", "check", str(write_pack(CARDS.encode("cp1251"), EVIL)), *flags]) == 0
    assert (
        f":1: warning: The file is not Unicode, so it was read as Windows-{read}" in capsys.readouterr().out
    )


@pytest.mark.parametrize("command", ["add", "import"])
def test_a_pack_added_with_its_encoding_is_copied_as_utf8_once(write_pack, command):
    folder = write_pack(CARDS.encode("cp1251"), EVIL)
    for _ in range(2):
        assert main(["pack", command, str(folder), "--encoding", "windows-1251"]) == 0
    (added,) = list_packs()
    assert (added.folder / "cards.yaml").read_bytes() == CARDS.encode()
    assert (folder / "cards.yaml").read_bytes() == CARDS.encode("cp1251")


@pytest.mark.parametrize("command", ["add", "import"])
def test_a_pack_added_without_it_says_what_was_assumed(write_pack, capsys, command):
    assert main(["pack", command, str(write_pack(CARDS.encode("cp1251"), EVIL))]) == 0
    assert "Windows-1252 was assumed" in capsys.readouterr().err


def test_an_edit_keeps_every_other_byte_and_letters_that_the_encoding_lacks(write_pack):
    folder = write_pack(CARDS.encode("cp1251"), EVIL)
    rewrite_card(folder, "candle", {"copies": 2})
    edited = CARDS.replace("trait\n", "trait\n    copies: 2\n", 1)
    assert (folder / "cards.yaml").read_bytes() == edited.encode("cp1251")
    rewrite_card(folder, "b", {"name": "Топор 斧"})
    assert names(folder, "cp1251") == ["Свеча", "Топор 斧"]


def test_playing_it_from_python_warns(write_pack):
    with pytest.warns(UnicodeWarning, match="read as Windows-1252"):
        evil_cards([write_pack(CARDS.encode("cp1251"), EVIL)])
