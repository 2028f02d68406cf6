"""The `ambience` field: in the bundled packs, in an author's files and in spreadsheets."""

from typing import get_args

import pytest
from msgspec.structs import replace
from xlsxwriter import Workbook

from dreadtable.controller.evil import evil_cards
from dreadtable.controller.pilgrim import pilgrim_cards
from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim.cards import every_part
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.importing.sheets.headings import SheetOptions
from dreadtable.packs.importing.sheets.spreadsheet import import_spreadsheet
from dreadtable.packs.loading.bundled_mysteries import read_mysteries
from dreadtable.packs.loading.pack import read_pack
from dreadtable.views.sound import Ambience

DECKS = ("doom-pilgrim", "lych-way")


@pytest.mark.parametrize("name", DECKS)
def test_every_bundled_card_climax_and_ending_has_one_and_silence_is_rare(name):
    deck = pilgrim_cards([bundled_pack(name)])
    assert all(one.ambience for one in (*deck.roads, *deck.cards, *deck.climax, *deck.endings))
    assert sum(one.ambience == "silence" for one in deck.cards) <= 3


def test_every_bundled_mystery_place_and_ending_has_one():
    for one in read_mysteries(None):
        endings = one.endings.victory, one.endings.hollow, one.endings.defeat
        assert all(part.ambience for part in (one, *one.places, one.confrontation, *endings)), one.id
    cards = evil_cards()
    assert all(one.ambience for one in cards.cards if one.kind == "location")
    for one in cards.mysteries:
        places = {place.card for place in one.locations if place.ambience}
        assert one.ambience and len(places) == len(one.locations)
        assert all(scene.ambience or places & {*scene.cast} for scene in one.scenes), one.id


def test_every_ambience_is_used():
    everything = (*(pilgrim_cards([bundled_pack(name)]) for name in DECKS), *read_mysteries(None))
    used = {getattr(part, "ambience", None) for part in every_part(everything)}
    assert used - {None} == {*get_args(Ambience)}


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("doom-pilgrim", "cards:\n  - id: ford\n    ambience: rian\n    name: Ford\n"),
        ("drawn-to-evil", "mysteries:\n  - id: salt\n    ambience: rian\n    title: Salt\n"),
    ],
)
def test_a_wrong_name_gets_its_line_and_a_suggestion(write_pack, game, text):
    [error] = read_pack(write_pack(text, game)).errors
    assert (error.line, error.message) == (3, "“rian” will not do for “ambience”.") and "“rain”" in error.mend


def test_only_a_location_card_is_heard(write_pack):
    cards = "cards:\n  - {id: a, name: Ann, kind: minion, ambience: Rain}\n"
    cards += "  - {id: b, name: Barn, kind: location, ambience: rain}\n"
    problems = read_pack(write_pack(cards, "drawn-to-evil")).problems
    assert [one.line for one in problems if "never heard" in one.message] == [2]


def test_a_card_keeps_it_when_edited_and_is_the_same_card_to_memories_without_it(write_pack):
    folder = write_pack("cards:\n  - {id: ford, name: Ford, scene: Wet., ambience: river}\n")
    rewrite_card(folder, "ford", replace(read_pack(folder).contents.cards[0], scene="Deep."))
    [card] = read_pack(folder).contents.cards
    assert (card.scene, card.ambience) == ("Deep.", "river")
    assert card.identity == replace(card, ambience=None).identity


def imported(folder, text, game="doom-pilgrim", **columns):
    (folder / "cards.csv").write_text(text, encoding="utf-8")
    options = SheetOptions(columns)
    return read_pack(
        import_spreadsheet(folder / "cards.csv", game, "Trial", folder / "pack", options=options)
    )


@pytest.mark.parametrize(("game", "kind"), [("doom-pilgrim", "encounter"), ("drawn-to-evil", "location")])
def test_a_spreadsheet_has_a_column_for_it(tmp_path, game, kind):
    head = "name,kind,text,Ambiance\n"
    rows = [f"Card,{kind},Words.,{cell}\n" for cell in ("Rain", "", "-", "Running water")]
    cards = imported(tmp_path, "".join([head, *rows[:2], head, *rows[2:]]), game).contents.cards
    assert [card.ambience for card in cards] == ["rain", None, None, "river"]


def test_a_slip_is_a_fault_in_a_column_that_was_chosen(tmp_path):
    with pytest.raises(CannotImport, match=r"row 3, column C.*“rian”.*“rain”"):
        imported(tmp_path, "name,text,ambience\nA,x,wind\nB,y,rian\n", ambience="ambience")


@pytest.mark.parametrize("cell", ["Gloomy cellos", "Windy", "Dire", "rian", "?", "#N/A"])
def test_a_column_with_any_other_word_is_left_out_and_the_word_is_named(tmp_path, cell):
    pack = imported(tmp_path, f"name,text,Ambience\nA,x,rain\nB,y,{cell}\n")
    assert [card.ambience for card in pack.contents.cards] == [None, None]
    assert f"without the column “Ambience” (“{cell}” is no ambience)" in pack.about


@pytest.mark.parametrize(
    "text",
    [
        "name,text,Ambient,Sound\nA,x,rain,a.mp3\n",
        "name,text,Ambience,Ambience\nA,x,cellos,drums\n",
        "name,text,Ambience,Ambience\nA,x,rain,wind\n",
        "name,text,Ambience\nA,x,rain\n,,wind\n",
        "name,text,Ambience\nA,x,rain\nname,text,\n",
        "name,copies,Ambience\nA,1,rain\nTotal,1,rain\n",
        "Ambience\nname\nA\n",
    ],
)
def test_a_sheet_that_version_0_1_read_gives_the_same_cards(tmp_path, text):
    assert [card.name for card in imported(tmp_path, text).contents.cards] == ["A"]


def test_a_sheet_of_notes_on_ambience_is_not_taken_for_cards(tmp_path):
    with Workbook(tmp_path / "cards.xlsx") as book:
        for rows in ([("name", "text"), ("A", "x")], [("Scene", "Ambience"), ("Act 1", "rain")]):
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    pack = read_pack(import_spreadsheet(tmp_path / "cards.xlsx", "doom-pilgrim", "Trial", tmp_path / "pack"))
    assert [card.name for card in pack.contents.cards] == ["A"]
