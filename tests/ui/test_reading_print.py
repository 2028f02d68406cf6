"""Read the print, in the window. The packs have been read already, so the reader is not needed."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from dreadtable.controller.memory_updates import memory_of
from dreadtable.games.evil.cards import Remove
from dreadtable.games.pilgrim.cards import Contents
from dreadtable.packs.editing.edit_card import rewrite_card
from dreadtable.packs.importing.reading import install
from dreadtable.packs.importing.reading.findings import FILE
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.effects_editor import EffectsEditor
from support.fit import misfits
from support.packs_window import at_dialog, at_window, click_row, open_packs, packs_read
from support.pilgrim import stacked, walk
from support.printed import scanned
from support.read_packs import UNCLEAR, cards_in, in_doubt, read_scans, seen
from support.window import settle, wait_until, words_in

Key = Qt.Key
REST = seen("Rest", 1, (-1, -2, 0, 2, 1), "stop")
SUIT = seen("Funeral Suit", 2, (0, 0, 2, 0, 0), printed="DRAWN: They assume you knew him.")
SMUDGED = in_doubt(seen("Cardigan", 2, (0, None, 0, 2, 0)), "weird")


def begin(player):
    if not player.window.packs_screen.isVisible():
        open_packs(player)
    packs_read(player)
    player.click("Read the print")
    dialog = at_dialog(player)
    wait_until(lambda: dialog.review)
    settle()
    return dialog


def keys(player, text):
    for letter in text:
        player.key(Key.Key_Return if letter == "\n" else letter)


def close(player):
    player.click("Close")
    at_window(player)


def test_a_box_is_sorted_and_confirmed_by_keyboard_with_the_doubt_first(player):
    folder = read_scans(REST, REST, REST, SUIT, SMUDGED)
    dialog = begin(player)
    keys(player, "ba")
    assert [one.entry.name for one in dialog.page] == ["Cardigan"] and UNCLEAR in words_in(dialog)
    keys(player, "\n")
    assert "still needs an answer" in dialog.hint.text()
    keys(player, "-1\n")
    assert [len(one.ids) for one in dialog.page] == [3, 1]
    keys(player, "\n")
    assert "“Box” is read" in words_in(dialog)
    close(player)
    cards = cards_in(folder)
    assert [one.kind for one in cards] == ["base"] * 3 + ["ability"] * 2
    assert cards[4].values == {"weird": -1, "soul": 2} and not any(one.unread for one in cards)


def test_work_is_kept_on_closing_and_a_slip_is_taken_back(player):
    folder = read_scans(REST, REST, REST, SUIT, SMUDGED)
    begin(player)
    player.click("Evil (E)")
    player.click("Back (PgUp)")
    player.click("Base (B)")
    close(player)
    assert [(one.kind, one.stop) for one in cards_in(folder)[2:4]] == [("base", True), ("unsorted", False)]
    dialog = begin(player)
    player.click("Ability (A)")
    dial = dialog.panels[0].controls["weird"]
    player.click_at(dial, dial.cell(0).center().toPoint())
    close(player)
    assert (cards_in(folder)[4].unread, cards_in(folder)[4].values) == (False, {"soul": 2})


def test_a_skipped_doubt_stays_unread_and_a_sure_card_can_be_corrected(player):
    folder = read_scans(SUIT, SMUDGED, kinds={1: "ability"})
    dialog = begin(player)
    player.key(Key.Key_PageDown)
    click_row(player, dialog.stage, 0, 0.5)
    wait_until(lambda: player.dialog is not dialog)
    at_dialog(player)
    keys(player, "1\n")
    assert at_dialog(player) is dialog
    keys(player, "\n")
    assert "1 of 2 cards skipped" in words_in(dialog)
    close(player)
    suit, cardigan = cards_in(folder)
    assert suit.values == {"reason": 1, "passion": 2} and cardigan.unread


def test_an_answer_that_cannot_be_saved_is_told_and_tried_again(player):
    folder = read_scans(REST)
    dialog = begin(player)
    (folder / "cards.yaml").rename(folder / "away")
    player.click("Base (B)")
    wait_until(dialog.trouble.isVisible)
    (folder / "away").rename(folder / "cards.yaml")
    player.click("Try again")
    close(player)
    assert cards_in(folder)[0].kind == "base"


@pytest.mark.parametrize("size", [1, 2])
def test_every_stage_fits_the_smallest_window(player, size):
    doubtful = in_doubt(in_doubt(in_doubt(SMUDGED, "keywords", "Not clear."), "symbol", "Hidden."), "name")
    read_scans(SUIT, doubtful)
    theme.choose(size, high_contrast=False)
    theme.rescale(player.window)
    dialog = begin(player)
    for key in ("a", Key.Key_PageDown, Key.Key_Return, None):
        settle()
        assert not misfits(dialog)
        if key:
            player.key(key)


def test_without_the_reader_the_window_says_how_to_get_it(player, monkeypatch):
    monkeypatch.setattr(install, "_MODULES", ("a_stand_in_for_the_reader",))
    monkeypatch.delenv(install.LAUNCHER, raising=False)
    (read_scans(REST) / FILE).write_text("damaged")
    open_packs(player)
    player.click("Read the print")
    dialog = at_dialog(player)
    wait_until(lambda: "cannot be read yet" in words_in(dialog))
    assert "run.py setup read" in dialog.stage.focusProxy().toPlainText()


def test_looking_through_a_pack_searches_its_read_text(player):
    rewrite_card(read_scans(REST, SUIT), "card-2", {"printed": SUIT.printed})
    open_packs(player)
    player.click("Look through")
    dialog = at_dialog(player)
    wait_until(lambda: dialog.gallery.count() == 2)
    player.click_at(dialog.search, dialog.search.rect().center())
    player.type("KNEW him")
    assert [one.name for one in dialog.gallery.cards] == ["Card 2"]


def test_a_read_reverse_is_told_only_once_it_is_walked_and_is_remembered(player, tmp_path):
    cards = (replace(one, printed="The ferryman wants your boots.") for one in scanned(tmp_path).cards)
    game = stacked(Contents(cards=tuple(cards)))
    assert "ferryman" not in repr(game.view())
    walk(game)
    player.begin(game)
    assert "The ferryman wants your boots." in player.prose
    assert memory_of(game, game.view().present)[1].scene == "The ferryman wants your boots."


def test_the_last_page_leads_on_to_the_suggested_effects(player):
    porter = seen("Porter", 2, (0, 0, 2, 0, 0), printed="ADDED: Remove a Base card from your deck.")
    folder = read_scans(SUIT, porter)
    begin(player)
    keys(player, "g\n")
    player.click("Suggest effects")
    wait_until(lambda: isinstance(player.dialog, EffectsEditor))
    at_dialog(player)
    player.click("Save")
    assert cards_in(folder)[1].added.do == (Remove("base"),)
