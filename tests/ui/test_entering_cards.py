"""The card form, in the quick editor and at the table, and the screen for printed cards."""

import shutil

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.games.evil.cards import Ally, Card, Contents, Draw, Instruction, Manual, Remove
from dreadtable.packs.loading.pack import read_pack
from dreadtable.ui.evil.effects_editor import EffectsEditor
from dreadtable.ui.evil.quick_editor import QuickEditor
from dreadtable.ui.table.art import BackArt, CardArt
from dreadtable.views.table import Action
from support.evil import bundled
from support.scans import all_unread, scanned_pack, unread, unread_set
from support.window import LEFT, settle, wait_until

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


def cards_in(folder):
    pack = read_pack(folder)
    assert not pack.errors
    return pack.contents.cards


def edit(player, folder):
    editor = QuickEditor(player.window, folder)
    editor.open()
    wait_until(editor.isActiveWindow)
    settle()
    return editor


def keys(player, text):
    """Through the window, one at a time, since the focus moves on. A line break is Enter."""
    for letter in text:
        player.key(Key.Key_Return if letter == "\n" else letter)


def close(player):
    player.click("Close")
    wait_until(lambda: player.dialog is None)


def unsorted(count):
    return scanned_pack(unread(f"Scan {number}", "unsorted") for number in range(count))


def test_a_run_of_cards_is_entered_by_keyboard_alone(player):
    folder = unsorted(4)
    edit(player, folder)
    keys(player, "b2 1 -1 -2 0\n=\n-20001sad\n")
    close(player)
    first, second, third, fourth = cards_in(folder)
    assert first.values == second.values == {"reason": 2, "weird": 1, "passion": -1, "soul": -2}
    assert (first.kind, first.stop, first.unread, second.name) == ("base", True, False, "Scan 1")
    assert (third.values, third.stop) == ({"reason": -2, "might": 1}, False) and third.added and third.drawn
    assert (fourth.kind, fourth.unread) == ("unsorted", True)


def test_several_cards_are_sorted_at_once_and_stay_unread(player):
    folder = unsorted(4)
    cards = edit(player, folder).list
    middle = cards.visualItemRect(cards.item(2)).center()
    QTest.mouseClick(cards.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, middle)
    keys(player, "i")
    close(player)
    assert [(one.kind, one.unread, one.skull) for one in cards_in(folder)] == [
        *[("injury", True, False)] * 3,
        ("unsorted", True, False),
    ]


def test_editing_a_move_keeps_its_effects(player):
    move = bundled("Take Control")
    folder = scanned_pack([move])
    edit(player, folder)
    keys(player, "s\n")
    close(player)
    (saved,) = cards_in(folder)
    assert (saved.check.aspect, saved.check.full, saved.flavour) == ("soul", move.check.full, move.flavour)


def test_a_change_that_cannot_be_saved_is_told_and_can_be_tried_again(player, tmp_path):
    folder = unsorted(2)
    editor = edit(player, folder)
    shutil.move(folder, tmp_path / "away")
    keys(player, "t1\n")
    wait_until(lambda: "could not be saved" in editor.trouble.text() and not editor.pack.unfinished)
    shutil.move(tmp_path / "away", folder)
    player.click("Try again")
    close(player)
    assert cards_in(folder)[0].values == {"reason": 1}


def test_a_folder_that_is_no_pack_is_explained(player, tmp_path):
    assert not hasattr(edit(player, tmp_path), "form")
    close(player)


def at_the_first_unread_card(player):
    folder = scanned_pack(unread_set().cards)
    game = EvilController.new(evil_cards([folder]), 1, 1)
    game.play(Action("make-one", "1"))
    return player.begin(game), folder, game.prompt.card.partition("#")[0]


def test_a_card_entered_at_the_table_goes_back_into_its_own_pack(player):
    other = scanned_pack(unread_set().cards, "Other scans")
    game, folder, key = at_the_first_unread_card(player)
    keys(player, "1 0 0 0 2\n")
    assert game.state.entered[key].values == (1, 0, 0, 0, 2) and not game.state.entered[key].stop
    wait_until(lambda: not next(one for one in cards_in(folder) if one.id == key).unread)
    assert all(one.unread for one in cards_in(other))
    player.key(Key.Key_Z, CONTROL)
    assert not game.state.entered and player.card_form.entry.values == (1, 0, 0, 0, 2)


def test_a_stray_enter_does_not_pass_a_blank_card_and_a_removed_pack_stops_nothing(player):
    game, folder, key = at_the_first_unread_card(player)
    shutil.rmtree(folder)
    keys(player, "\n")
    assert not game.state.entered
    keys(player, "\n")
    assert not game.state.entered[key].unread and not folder.exists()


def test_a_card_played_unread_is_entered_later_from_its_menu(player):
    game, _, _ = at_the_first_unread_card(player)
    while game.prompt.kind == "read":
        player.click("Play it unread")
    card = game.piles()["1/tableau"][0]
    player.game_table.cards.open_menu(player.spot(card), QPoint(300, 300))
    player.choose("Enter its values")
    player.window.activateWindow()
    wait_until(player.window.isActiveWindow)
    keys(player, "d\n")
    assert game.state.entered[card.partition("#")[0]].drawn and player.table.isEnabled()


def test_every_move_of_a_large_mix_can_be_reached_and_nothing_leaves_the_table(player):
    more = tuple(unread(f"Move {number}", "basic-move") for number in range(20))
    game = EvilController.new(Contents(evil_cards().cards * 4 + all_unread().cards + more), 1, 5)
    while game.prompt:
        game.play(game.actions()[0])
    player.begin(game)
    seen = set()
    for _ in range(6):
        spots = player.table.table.laid.spots
        assert all(QRectF(player.table.rect()).contains(spot.rect) for spot in spots)
        assert player.spot("more-moves").rect.height() >= 36
        seen |= {spot.card for spot in spots if spot.pile == "basic-moves"}
        player.click_card("more-moves")
    assert seen == {move.card.id for move in game.view().moves} and len(seen) == 32


def test_a_scanned_evil_lies_face_down_on_a_shared_monitor(player):
    at_the_first_unread_card(player)
    gm = player.behind_the_curtain()
    gm.open_part("Evil")
    card, hold = gm.editor.preview.card, gm.editor.preview.hold
    assert isinstance(card.art, BackArt)
    gm.press(hold, QPoint(9, 9))
    assert isinstance(card.art, CardArt)
    gm.release(hold, QPoint(9, 9))
    assert isinstance(card.art, BackArt)


def test_the_screen_alone_has_no_table_and_keeps_its_curtain(player):
    game = player.begin(EvilController.gm_alone(evil_cards()))
    screen = player.window.game
    assert screen.gm.covered and not screen.table.isVisible()
    player.click("Lift the curtain")
    player.click("Low Water")
    player.key(Key.Key_Z, CONTROL)
    assert not game.gm_view().mystery
    player.click("Low Water")
    player.step("Play")
    player.click("Tell")
    player.click("Mark for death")
    assert game.state.revealed and game.view().investigators[0].marked
    player.key(Key.Key_Escape)
    assert screen.gm.covered and screen.gm.isVisible()


def test_effects_are_suggested_from_the_print_and_attached_without_yaml(player):
    read = {"scanned": True, "added": Instruction()}
    folder = scanned_pack(
        [
            Card("one", "Porter", "background", printed="ADDED: Remove a Rest. <b>Say</b> why.", **read),
            Card("two", "Rest", "base", scanned=True),
            Card("three", "Cook", "trait", printed="ADDED: Draw a card.", **read),
        ]
    )
    editor = edit(player, folder)
    player.key(Key.Key_F6)
    effects = editor.findChild(EffectsEditor)
    wait_until(effects.isVisible)
    player.click("Add an effect", effects.instructions["DRAWN"])
    (row,) = effects.instructions["DRAWN"].rows
    QTest.keyClicks(row.who, "An")
    player.key(Key.Key_End)
    player.click("Save, next suggestion", effects)
    assert "needs some words" in effects.trouble.text()
    QTest.keyClicks(row.fields["text"], "Wink.")
    player.click("Save, next suggestion", effects)
    player.click("Save", effects)
    porter, _, cook = cards_in(folder)
    assert porter.added.do == (Remove("two"), Manual("<b>Say</b> why."))
    assert (porter.drawn.do, cook.added.do) == ((Ally((Manual("Wink."),)),), (Draw(1),))
    assert editor.form.name.text() == "Cook"


def test_cards_that_lack_only_a_kind_are_sorted_by_its_letter(player):
    folder = scanned_pack(Card(name, name, "unsorted", values={"might": 1}) for name in ("limp", "map"))
    edit(player, folder)
    keys(player, "i\n")
    # Letters in quick succession would spell one kind.
    QTest.qWait(QApplication.keyboardInputInterval() + 100)
    keys(player, "a\n")
    close(player)
    assert [(one.kind, one.values, one.added) for one in cards_in(folder)] == [
        ("injury", {"might": 1}, None),
        ("ability", {"might": 1}, None),
    ]
