"""The `ambience` field: in the bundled packs, in an author's files and in spreadsheets."""

from typing import get_args

import pytest
from msgspec.structs import replace

from dreadtable.controller.evil import evil_cards
from dreadtable.controller.pilgrim import pilgrim_cards
from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim.cards import every_part
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.importing.plan import CannotImport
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


def imported(folder, game, heading, *cells):
    kind = "location" if game == "drawn-to-evil" else "encounter"
    rows = "".join(f"Card {number},{kind},Words.,{cell}\n" for number, cell in enumerate(cells))
    (folder / "cards.csv").write_text(f"name,kind,text,{heading}\n{rows}")
    return read_pack(import_spreadsheet(folder / "cards.csv", game, "Trial", folder / "pack"))


@pytest.mark.parametrize("game", ["doom-pilgrim", "drawn-to-evil"])
def test_a_spreadsheet_has_a_column_for_it(tmp_path, game):
    with pytest.raises(CannotImport, match=r"row 3, column D.*“rian”.*“rain”"):
        imported(tmp_path, game, "ambience", "wind", "rian")
    cards = imported(tmp_path, game, "Ambiance", "Rain", "", "Running water").contents.cards
    assert [card.ambience for card in cards] == ["rain", None, "river"]


@pytest.mark.parametrize("heading", ["Ambience", "Ambient"])
def test_a_column_of_somebodys_own_notes_is_still_left_out_and_named(tmp_path, heading):
    pack = imported(tmp_path, "doom-pilgrim", heading, "rain", "Gloomy cellos")
    assert [card.ambience for card in pack.contents.cards] == [None, None]
    assert f"“{heading}”" in (pack.folder / "pack.yaml").read_text(encoding="utf-8")
