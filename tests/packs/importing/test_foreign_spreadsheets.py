"""Spreadsheets that were made for other games and programs, with their own headings."""

import io

import pytest
import xlsxwriter

from dreadtable.cli import main
from dreadtable.packs.loading.pack import read_pack

EVIL, PILGRIM = "drawn-to-evil", "doom-pilgrim"
OWN = "My cards\ncardtitle,Effect,#\nLamp,It glows.,2\nRope,It holds.,1\n"


def workbook(sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        long = book.add_format({"num_format": "[h]:mm"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for top, row in enumerate(rows):
                for left, cell in enumerate(row):
                    sheet.write(top, left, cell, long if cell == 1e15 else None)
    return data.getvalue()


@pytest.fixture
def run(tmp_path, capsys):
    """The cards as (name, kind, copies), or the error."""

    def run(data, *flags, game=PILGRIM):
        file, out = tmp_path / "deck.csv", tmp_path / "out"
        file.write_bytes(data if isinstance(data, bytes) else data.encode())
        if main(["pack", "import", str(file), "--game", game, "--out", str(out), *flags]):
            return capsys.readouterr().err
        return [(card.name, card.kind, card.copies) for card in read_pack(out).contents.cards]

    return run


@pytest.mark.parametrize("separator", ",;\t|")
def test_unknown_headings_are_named_and_can_be_mapped(run, tmp_path, separator):
    text = OWN.replace(",", separator)
    assert "row 2 are “cardtitle”, “Effect” and “#”" in (asked := run(text))
    assert '--column "cardtitle=name"' in asked
    flags = ["--column", "CardTitle=name", "--column", "effect=Text", "--column", "#=copies"]
    assert run(text, *flags) == [("Lamp", "encounter", 2), ("Rope", "encounter", 1)]
    assert read_pack(tmp_path / "out").contents.cards[0].scene == "It glows."


def test_a_choice_goes_before_a_heading_of_ours(run):
    text = "name,Label,Art,mihgt\nc1,Lamp,by Ann,9\n"
    flags = ["--column=Label=name", "--column=Art=", "--column=mihgt=", "--kind=Traits"]
    assert run(text, *flags, game=EVIL) == [("Lamp", "trait", 1)]


def test_with_no_headings_the_first_row_is_a_card(run):
    flags = ["--no-headings", "--column=b=name", "--column=A=copies"]
    assert run("3;Lamp\n1;Rope\n", *flags) == [("Lamp", "encounter", 3), ("Rope", "encounter", 1)]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--column=cardtitel=name"], "no column “cardtitel”. Did you mean “cardtitle”?"),
        (["--column=cardtitle=name", "--column=#=copys"], "has no “copys”. Did you mean “copies”?"),
        (["--column=cardtitle=name", "--column=Effect=name"], "Column A is “name” too"),
        (["--column=cardtitle=name", "--kind=trate"], "Did you mean “trait”?"),
    ],
)
def test_a_mistaken_choice_is_named(run, flags, words):
    assert words in run(OWN, *flags, game=EVIL)


@pytest.mark.parametrize(
    ("text", "flags", "kinds"),
    [
        ("name,text\nA,a\nB,b\n", [], ["unsorted", "unsorted"]),
        ("name,text\nA,a\nB,b\n", ["--kind=ability"], ["ability", "ability"]),
        ("name,kind\nA,\nB,trait\n", ["--kind=ability"], ["ability", "trait"]),
        ("name,Type\nA,item\nB,Location\n", [], ["unsorted", "location"]),
        ("name,kind\nA,item\nB,friend\n", ["--kind=bless"], ["bless", "bless"]),
    ],
)
def test_a_card_with_no_kind_of_ours_takes_the_given_one_or_waits_to_be_sorted(run, text, flags, kinds):
    assert [kind for _, kind, _ in run(text, *flags, game=EVIL)] == kinds


def test_doom_pilgrim_leaves_out_a_foreign_type_column(run, tmp_path):
    assert len(run("Type,Name\nitem,Lamp\nlocation,Well\n")) == 2
    assert "without the column “Type”" in read_pack(tmp_path / "out").about


def test_every_sheet_with_names_is_read_but_not_one_that_explains_the_columns(run):
    sheets = {
        "Staff": [["Name", "Level"], ["Porter", 1]],
        "Goods": [["Name", "Qty"], ["Rope", 3]],
        "Key": [["Name", "What it is called"], ["Qty", "How many"]],
    }
    assert run(workbook(sheets)) == [("Porter", "encounter", 1), ("Rope", "encounter", 3)]


def test_stray_quotes_swallow_no_rows(run):
    assert [name for name, _, _ in run('name\ttext\nA\t"Run, she said.\nB\tPlain\nC\tHe is 6"\n')] == [*"ABC"]


def test_a_duration_too_long_for_a_date_is_named(run):
    assert "formatted as a date or a time" in run(workbook({"Cards": [["name", "notes"], ["A", 1e15]]}))
