"""A spreadsheet, however it was saved, gives the cards that were typed, or names every bad cell."""

import csv
import io
import re
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from PIL import Image

import dreadtable
from dreadtable.core.progress import unwatched
from dreadtable.games.evil.cards import Instruction, MakeCheck, Manual
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.importing.sheets.headings import COLUMNS, OTHER_NAMES
from dreadtable.packs.importing.sheets.spreadsheet import import_spreadsheet
from dreadtable.packs.importing.sheets.templates import as_workbook, write_template
from dreadtable.packs.loading.pack import read_pack
from support.packs import picture, play, write_zip

EVIL, PILGRIM = "drawn-to-evil", "doom-pilgrim"
DECK = [
    ["name", "kind", "copies", "reason", "might", "stop", "skull", "text"],
    ["007", "base", "2", "1", "-1", "yes", "", ""],
    ["Café “Noir”", "trait", "1", "0", "2", "", "yes", 'Say "no", then; wait.\nGo on.'],
    ["No", "ability", "3", "", "", "", "", "Take card #3: now"],
]
PAGE = (Path(__file__).parents[3] / "docs" / "spreadsheets.md").read_text(encoding="utf-8")


def as_text(rows, separator=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


def as_ods(sheets, more=""):
    def cell(text):
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + f"{more}</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
        "</office:spreadsheet></office:body></office:document-content>",
    }
    return write_zip(io.BytesIO(), members).getvalue()


def edited_workbook(old, new):
    with zipfile.ZipFile(io.BytesIO(as_workbook(DECK))) as book:
        members = {name: book.read(name).decode().replace(old, new) for name in book.namelist()}
    return write_zip(io.BytesIO(), members).getvalue()


@pytest.fixture
def imported(tmp_path):
    def run(data, game=EVIL, name="deck.csv", progress=unwatched):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        out = tmp_path / f"pack-{len(list(tmp_path.glob('pack-*')))}"
        pack = read_pack(import_spreadsheet(tmp_path / name, game, "Trial", out, progress))
        assert not pack.errors
        return pack

    return run


@pytest.fixture
def refused(imported, tmp_path):
    def run(*arguments):
        with pytest.raises(CannotImport) as refusal:
            imported(*arguments)
        assert not [*tmp_path.glob("pack-*"), *tmp_path.glob(".*")]
        return str(refusal.value)

    return run


def test_the_cards_are_as_typed(imported):
    base, trait, power = imported(as_text(DECK)).contents.cards
    assert (base.name, base.copies, base.values, base.stop) == ("007", 2, {"reason": 1, "might": -1}, True)
    assert (trait.name, trait.skull, trait.stop) == ("Café “Noir”", True, False)
    assert trait.drawn.effects == (Manual('Say "no", then; wait.\nGo on.'),)
    assert (power.name, power.activate.effects) == ("No", (Manual("Take card #3: now"),))


SIGNED = [DECK[0], ["007", "Base", "2.0", "+1", "−1", "TRUE", "FALSE", ""], *DECK[2:]]
SAVED = {
    "bom-crlf.csv": as_text(DECK, ending="\r\n").encode("utf-8-sig"),
    "cp1252-semicolons.csv": as_text(DECK, ";", "\r\n").encode("cp1252"),
    "utf-16-tabs.txt": as_text(DECK, "\t").encode("utf-16"),
    "separator-line.csv": "sep=;\n" + as_text(DECK, ";"),
    "book.xlsx": as_workbook(DECK),
    "book-misnamed.csv": as_workbook(DECK),
    "book.ods": as_ods({"Cards": DECK}),
    "title.csv": as_text([["My deck; a name, a kind"], [], *DECK]),
    "empty-rows.csv": as_text([[""] * 8, *DECK[:2], [], [" "] * 8, *DECK[2:], []]),
    "headings.csv": as_text([[f" {heading.upper()} " for heading in DECK[0]], *DECK[1:]]),
    "headings-again.csv": as_text([*DECK[:2], DECK[0], *DECK[2:]]),
    "total.csv": as_text([*DECK, ["Total:", "", "6", "1", "1"]]),
    "other-names.csv": as_text([["Title", "Type", "Qty", *DECK[0][3:]], *DECK[1:]]),
    "reordered.csv": as_text([row[::-1] for row in DECK]),
    "signs.csv": as_text(SIGNED),
    "signs.xlsx": as_workbook(SIGNED),
}


@pytest.mark.parametrize("name", SAVED)
def test_one_deck_saved_in_any_way_gives_the_same_cards(imported, name):
    assert imported(SAVED[name], name=name).contents == imported(as_text(DECK)).contents


def test_tabs_need_no_quoting(imported):
    (card,) = imported('name\ttext\nGate\t"Go," he says.\n', PILGRIM, "deck.tsv").contents.cards
    assert card.scene == '"Go," he says.'


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_markdown_fence_is_not_a_card(imported, ending):
    text = '```csv\nname,text\nGate,"Carved on it:\n```\nKeep out."\n```\n'.replace("\n", ending)
    (card,) = imported(text, PILGRIM).contents.cards
    assert card.scene == "Carved on it:\n```\nKeep out."


def test_every_bad_cell_is_named_at_once(refused):
    text = (
        "My deck\nname,kind,copies,might,stop,picture\nA,trate,1,1,,\n\nB,trait,0,3,maybe,\n"
        ",trait,1.000,,,\nC,trait,,,,lost.png\nD,trait,,,,,Old, cold\nFine,trait,,,,\n"
    )
    message = refused(text)
    assert re.findall(r"row (\d+), column (\w)", message) == [*zip("35556678", "BCDEACFG", strict=True)]
    assert "deck.csv, row 3, column B (kind): “trate” is no kind. Did you mean “trait”?" in message


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "is empty"),
        ("Rest,base,8\n", "no row of headings"),
        ("name,kind\n", "no cards"),
        ("kind,copies\nbase,1\n", "No column is headed “name”"),
        ("name,kind,mihgt\nA,trait,1\n", "Did you mean “might”?"),
        ("name,kind,Name\nA,trait,B\n", "Column A is “name” too"),
        ('name,kind\nA,trait\n"B,trait\nC,trait\n', "row 3: A quote"),
        ("name,kind,text\nA,trait,#NAME?\n", "holds the error #NAME?"),
        ("id,name,kind\na,A,trait\na,B,trait\n", "Row 2 has the id “a” too"),
        ("name,kind,activate\nA,trait,Run.\n", "can be activated"),
        ("name,kind,aspect\nA,trait,soul\n", "makes a check"),
        ("name,kind,aspect\nA,role,help\n", "Only a Basic Move can be Help"),
        ("name,kind,full-at\nA,move,3\n", "no check"),
        ("name,kind,aspect,partial-at\nA,move,soul,3\n", "Write 2 or less"),
        ("name,seen\nA,A gate.\n", "the columns of Doom Pilgrim"),
        ("name,kind,picture\nA,trait,https://example.invalid/a.png\n", "Nothing is downloaded"),
        ("name,kind,picture\nA,trait,../a.png\n", "outside the spreadsheet’s folder"),
        ("name,kind,picture\nA,trait,deck.csv\n", "is not a picture"),
        ("name,kind,copies\n" + "A,trait,99\n" * 203, "over 20,000 cards"),
        ("name,kind\n" + "A,trait\n" * 5001, "over 5,000 cards"),
        (picture(), "not a spreadsheet"),
        (as_workbook(DECK)[:400], "damaged"),
        (edited_workbook('<c r="C2"><v>2', '<c r="C2" t="e"><v>#REF!'), "row 2, column C (copies)"),
        (edited_workbook("<v>3</v>", "<f>1+2</f>"), "has not been worked out"),
        (edited_workbook("<v>3</v>", "<f>1+2</f><v>0</v>"), "has not been worked out"),
        ('name\tkind\ttext\nA\ttrait\t"Run\nB\ttrait\nC\ttrait\t6"\n', "row 2: A quote opens a cell"),
        (edited_workbook('r="C2"', 'r="XFD1048576"'), "too far"),
        (
            as_ods(
                {"Cards": DECK},
                '<table:table-row table:number-rows-repeated="999999">'
                '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>',
            ),
            "too far",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_fault_is_named(refused, data, words):
    assert words in refused(data)


def test_flags_text_and_checks_become_instructions(imported):
    flagged, keyed, move, helping, evil = imported(
        "name,kind,added,drawn,aspect,full at,partial at,text\n"
        "A,background,x,Say why.,,,,\nB,role,,,,,,Tired. ADDED: Remove a Rest. ACTIVATE: Draw.\n"
        "C,Basic Move,,,Soul,3,1,Pray.\nHelp,move,,,any,,,\nD,evil,,,,,,It waits.\n"
    ).contents.cards
    assert (flagged.added, flagged.drawn) == (Instruction(), Instruction("Say why."))
    assert (keyed.flavour, keyed.added.text, keyed.activate.text) == ("Tired.", "Remove a Rest.", "Draw.")
    assert move.activate == Instruction("Pray.", (MakeCheck("soul", full_at=3, partial_at=1),))
    assert helping.help
    assert (evil.flavour, evil.instructions) == ("It waits.", {})


def test_each_sheet_of_a_workbook_is_read_and_may_name_its_kind(imported):
    sheets = {
        "Read me": [["Mine."]],
        "Abilities": [["name", "might", "Artist"], ["Axe", "2", "Me"]],
        "More": DECK,
    }
    pack = imported(as_ods(sheets), name="deck.ods")
    assert [card.kind for card in pack.contents.cards] == ["ability", "base", "trait", "ability"]
    assert pack.about == "Imported from deck.ods, without the column “Artist”, and the sheet “Read me”."


def test_a_merged_cell_speaks_for_each_of_its_rows(imported):
    merge = '</sheetData><mergeCells><mergeCell ref="F2:F3"/></mergeCells>'
    cards = imported(edited_workbook("</sheetData>", merge), name="deck.xlsx").contents.cards
    assert [card.stop for card in cards] == [True, True, False]


def test_pictures_are_found_beside_the_spreadsheet_and_converted(imported, tmp_path):
    (tmp_path / "Łukasz/カード #1 100%/images").mkdir(parents=True)
    (tmp_path / "Łukasz/カード #1 100%/images/Gate.BMP").write_bytes(picture(200, (30, 40), "BMP"))
    (tmp_path / "Łukasz/カード #1 100%/back.png").write_bytes(picture(0, (40, 30)))
    text = "name,picture,reverse,seen,copies,text\n門,images\\gate.bmp,back,A gate.,2,Pay.\n門,gate,,,,\n"
    pack = imported(text, "", "Łukasz/カード #1 100%/deck.csv")
    first, second = pack.contents.cards
    assert (first.seen, first.copies, first.scene, second.picture) == ("A gate.", 2, "Pay.", first.picture)
    for key, size in ((first.picture, (30, 40)), (first.reverse, (40, 30))):
        with Image.open(pack.pictures[key]) as image:
            assert image.size == size


@pytest.mark.parametrize(
    ("columns", "cells", "scanned", "unread"),
    [
        ("kind", "trait", True, True),
        ("kind,soul", "trait,1", True, False),
        ("kind,soul,text", "trait,1,Wait.", False, False),
        ("kind,soul,text,scanned", "trait,1,Wait.,yes", True, False),
        ("kind,soul,scanned", "trait,1,no", False, False),
    ],
)
def test_a_picture_with_no_words_is_the_whole_card(imported, tmp_path, columns, cells, scanned, unread):
    (tmp_path / "a.png").write_bytes(picture())
    (card,) = imported(f"name,picture,{columns}\nA,a.png,{cells}\n").contents.cards
    assert (card.scanned, card.unread) == (scanned, unread)


def test_cancelling_leaves_nothing(imported, tmp_path):
    def cancel(done, total):
        if (done, total) == (2, 3):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        imported(as_text(DECK), progress=cancel)
    assert [file.name for file in tmp_path.iterdir()] == ["deck.csv"]


@pytest.mark.parametrize("game", [EVIL, PILGRIM])
@pytest.mark.parametrize("ending", [".csv", ".tsv", ".xlsx"])
def test_a_template_imports_and_plays(tmp_path, game, ending):
    write_template(game, source := tmp_path / f"template{ending}")
    pack = import_spreadsheet(source, "", "Trial", tmp_path / "pack")
    table = dreadtable.new_game(game, seed=1, packs=[pack])
    play(table, 200)
    assert table.outcome if game == PILGRIM else any("success" in line.lower() for line in table.journal())


def test_the_page_gives_every_column_and_its_examples_import(imported):
    words = set(re.findall(r"`([^`\n]+)`", PAGE))
    assert {name for names in (*COLUMNS.values(), *OTHER_NAMES.values()) for name in names} <= words
    examples = re.findall(r"```csv\n(.*?)```", PAGE, re.DOTALL)
    assert [imported(example, "").game for example in examples] == [EVIL, PILGRIM]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("name,kind" + ",x" * 2_000_000, "row 1: There are over 1,000 columns"),
        ("name,kind" + "," * 2_000_000, "row 1: There are over 1,000 columns"),
        ("name,kind\nAxe,trait" + ",x" * 1000, "row 2: There are over 1,000 columns"),
        ("name,kind\n" + "x" * 1_000_000, "row 2: A cell has over 131,072 letters"),
        ('name\tkind\n"A" b\ttrait\n' + "x" * 200_000, "row 3: A cell has over 131,072 letters"),
        (as_workbook([["name", "kind", *["x"] * 1000]]), "column 1,001"),
        (edited_workbook("</row>", "<c/>" * 20_000 + "</row>"), "over 1,000 columns"),
    ],
    ids=["wide", "wide and empty", "a wide row", "a long line", "unquoted tabs", "workbook", "endless row"],
)
def test_a_sheet_that_is_too_wide_is_refused(refused, data, words):
    assert words in refused(data)


def test_empty_cells_as_far_as_excels_last_column_are_ignored(imported):
    padding = "," * 16_382
    assert imported(f"name,kind{padding}\nAxe,trait{padding}\n").contents.cards[0].name == "Axe"


def test_a_very_long_bad_cell_is_quoted_in_short(refused):
    message = refused("name,kind\nSaw,trait\nAxe," + "k" * 100_000)
    assert "k…” is no kind" in message and len(message) < 600
