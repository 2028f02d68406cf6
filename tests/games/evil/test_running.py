"""What the Game Master does to run the table: search, rename, call, show and take back."""

import pytest
from msgspec import json

from dreadtable.controller.opening import open_game
from dreadtable.folders import picture_file
from dreadtable.storage import pictures
from dreadtable.storage.pictures import PictureError, keep_picture
from support.evil import FULL, alone, hand, new_table, stacked, stop, trait

PNG = b"\x89PNG\r\n\x1a\n and the rest"


def evil(table):
    return table.game.gm_view().cast[0]


def fact(table, key):
    return next(one for one in evil(table).facts if one.key == key)


def reveal(table, **facts):
    for key, text in facts.items():
        table.game.write(fact(table, key).slot, text)
        table.play(fact(table, key).reveal)
    return table


def move(table, name):
    return next(one.card.id for one in table.view.moves if one.card.face.name == name)


def test_a_search_shows_decks_and_supplies_whole_and_top_first():
    table = alone([trait("Top"), stop()]).rule("rename", "1", slot="1/name", text="Ines")
    found = {pile.title: pile for pile in table.game.search()}
    assert [one.face.name for one in found["Ines’s deck"].cards] == ["Top", "Stop +0"]
    assert tuple(one.id for one in found["Injury pile"].cards) == table.game.piles()["injury-pile"]


def test_a_search_lists_just_the_cards_that_a_ruling_may_move():
    table = stacked(hand(FULL), hand(FULL), hand(FULL)).rule("leave", "3").draw().help()
    found = {one.id for pile in table.game.search() for one in pile.cards}
    zones = table.game.state.zones
    assert found == {one for name in zones if name != "basic-moves" for one in zones[name]}
    assert not any(pile.name.startswith("3/") for pile in table.game.search())
    assert "draft" not in [pile.name for pile in new_table().game.search()]


def test_renaming_is_logged_as_a_ruling():
    table = alone().rule("rename", "1", slot="1/name", text="Ines")
    assert table.investigator().name == "Ines"
    assert table.game.journal[-1].tone == "ruling" and table.said("is now Ines")


def test_a_rename_needs_a_name_and_a_finished_investigator():
    table = alone().rule("rename", "1", slot="1/name", text="Ines")
    assert "new name" in table.refusal("rename", "1", slot="1/name", text=" ")
    assert "no such" in table.refusal("rename", "2", slot="2/name", text="Bo")
    assert table.game.texts == {"1/name": "Ines"}
    assert "still being made" in new_table().refusal("rename", "1", slot="1/name", text="Bo")


def test_the_gm_calls_a_check_and_the_investigator_draws():
    table = stacked(hand(FULL), hand(FULL))
    table.rule("call-check", "2", card=move(table, "Read A Person"))
    assert (table.asked, table.view.check.aspect) == (("draw", "2"), "passion")
    assert table.game.journal[0].text.startswith("The Game Master calls on")
    assert table.game.undo() and (table.asked, table.game.journal) == (None, [])


def test_only_help_may_be_called_during_a_check():
    table = stacked(hand(FULL), hand(FULL)).begin()
    assert "between checks" in table.refusal("call-check", "2", card=move(table, "Take Control"))
    assert table.rule("call-check", "2", card=table.offers("help")[0].card).asked == ("aspect", "2")


def test_a_called_check_is_a_basic_move_during_the_story():
    table = alone(FULL)
    assert "Basic Moves" in table.refusal("call-check", "1", card=table.game.piles()["1/deck"][0])
    assert "only while" in new_table().refusal("call-check", "1", card=move(table, "Take Control"))


def test_one_fact_is_taken_back_and_the_card_with_its_last():
    table = reveal(alone(), name="Mr Hob", weakness="Rowan")
    assert [one.key for one in evil(table).facts if one.revealed] == ["name", "weakness"]
    (shown,) = table.play(fact(table, "weakness").conceal).view.revealed
    assert (shown.face.name, shown.face.passages, fact(table, "weakness").revealed) == ("Mr Hob", (), False)
    assert "not on the table" in table.refusal("conceal", "weakness", card=shown.id)
    assert table.play(fact(table, "name").conceal).view.revealed == ()


def test_a_card_is_taken_back_with_all_its_facts():
    table = reveal(alone(), weakness="Rowan")
    assert not evil(table).revealed and evil(table.play(evil(table).reveal)).revealed
    assert table.play(evil(table).conceal).view.revealed == () and not evil(table).revealed


@pytest.mark.parametrize("data", [PNG, b"\xff\xd8\xff\xe0 a JPEG", b"RIFF\n\0\0\0WEBP"])
def test_a_picture_is_known_by_its_content_and_outlives_its_file(data, tmp_path, user_folder):
    files = [tmp_path / "one.txt", tmp_path / "カード #1.png"]
    for file in files:
        file.write_bytes(data)
    (picture,) = {keep_picture(file) for file in files}
    for file in files:
        file.unlink()
    assert picture_file(picture).read_bytes() == data
    assert list((user_folder / "pictures").iterdir()) == [picture_file(picture)]


def test_what_cannot_be_kept_as_a_picture_is_refused_plainly(tmp_path, user_folder, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_BYTES", 100)
    for name, data in {"words.png": b"words", "huge.png": PNG * 10, "good.png": PNG}.items():
        (tmp_path / name).write_bytes(data)
    (user_folder / "pictures").write_text("in the way")
    for name, why in {
        "words.png": "not a PNG",
        "huge.png": "is over",
        "gone.png": "could not be opened",
        "": "not a file",
        "good.png": "could not be kept",
    }.items():
        with pytest.raises(PictureError, match=why):
            keep_picture(tmp_path / name)


@pytest.mark.parametrize("picture", ["sha256/" + "0" * 64, "sha256/../notes", ""])
def test_an_unknown_picture_has_no_file(picture):
    assert picture_file(picture) is None


def test_a_picture_is_shown_without_its_name_saved_and_taken_back(tmp_path):
    (tmp_path / "the-vicar-did-it.png").write_bytes(PNG)
    picture = keep_picture(tmp_path / "the-vicar-did-it.png")
    table = reveal(new_table(), name="Mr Hob").rule("show-picture", picture)
    _, shown = table.view.revealed
    assert (shown.picture, shown.face) == (picture, None)
    assert b"vicar" not in json.encode([table.view, table.game.journal])
    assert "already" in table.refusal("show-picture", picture)
    assert "no such picture" in table.refusal("show-picture", "the-vicar-did-it.png")
    table.game.save(tmp_path / "story.dread")
    assert open_game(tmp_path / "story.dread").view() == table.view
    assert [one.face.name for one in table.rule("conceal", card=shown.id).view.revealed] == ["Mr Hob"]
