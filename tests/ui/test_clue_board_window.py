import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from dreadtable.ui.evil.table import EvilTable
from dreadtable.views.table import Action
from support.window import settle, story

Key, Held = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def game(player):
    game = story()
    game.direct(Action("mystery", "gm", option="low-water"))
    for prop in (game.gm_view().scenes[0], *game.gm_view().clues[:2]):
        game.direct(prop.show)
    return player.begin(game)


def overlay_in(window):
    return next(one for one in window.findChildren(EvilTable) if one.window() is window).board.overlay


def press(player, *keys):
    for key in keys:
        player.key(key)


def answer(player, words):
    player.type(words)
    player.key(Key.Key_Return)


def test_the_keyboard_does_everything_and_undoes_it_without_the_game(player, game):
    board, moves = game.board, game.moves
    press(player, Key.Key_B, Key.Key_Right, Key.Key_T, Key.Key_Right, Key.Key_Return)
    answer(player, "her charts")
    press(player, Key.Key_N)
    answer(player, "<b>Knocking</b>")
    press(player, Key.Key_G)
    answer(player, "Sleepers")
    spoken = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
    assert spoken.text(QAccessible.Text.Name) == "What They Said in Their Sleep, clue"
    for part in ("bruised knuckles", "Note: <b>Knocking</b>", "Sleepers", "Precious Moyo (her charts)"):
        assert part in spoken.text(QAccessible.Text.Description)
    assert "&lt;b&gt;Knocking" in overlay_in(player.window).strip.words.text()
    card = board.view.cards[board.selected]
    press(player, Key.Key_Up)
    player.key(Key.Key_Down, Held.ShiftModifier)
    assert board.selected == card.group and board.view.cards[card.id].at == (card.at[0], card.at[1] + 40)
    press(player, Key.Key_A)
    answer(player, "It is the bell")
    press(player, Key.Key_Delete)
    assert len(board.view.cards) == 3
    player.key(Key.Key_Z, Held.ControlModifier)
    assert len(board.view.cards) == 4 and game.moves == moves
    press(player, Key.Key_PageDown, Key.Key_PageUp, Key.Key_X)
    player.choose("Cut the thread to")
    assert not board.view.threads


def test_closing_a_zoomed_card_returns_to_that_card(player, game):
    press(player, Key.Key_B, Key.Key_Right, Key.Key_Z)
    assert player.window.story.table.looking.known.title == "Precious Moyo"
    press(player, Key.Key_Escape)
    assert QApplication.focusWidget().accessibleName() == "Precious Moyo, person"


def test_the_mouse_moves_groups_and_ties_cards(player, game):
    def drag(start, end):
        player.move(wall, start.toPoint())
        player.press(wall, start.toPoint())
        player.move(wall, end.toPoint())
        player.release(wall, end.toPoint())

    player.click("Clue board · 3 new (B)")
    board, wall = game.board, overlay_in(player.window).wall
    nurse, charts, book = board.view.cards
    drag(wall.pin(nurse), wall.rect_for(book).center())
    answer(player, "")
    drag(wall.rect_for(charts).center(), wall.rect_for(nurse).center())
    answer(player, "The home")
    (group,) = board.view.groups.values()
    assert group.cards == (nurse, charts) and board.view.threads[0].ends == (nurse, book)
    drag(wall.rect_for(book).center(), wall.rect_for(charts).center())
    assert board.view.cards[book].group == group.id
    player.click("To the stage (S)")
    assert not wall.isVisible() and player.button("Clue board (B)")


def test_a_check_brings_the_table_back_and_keeps_what_was_being_typed(player, game):
    press(player, Key.Key_B, Key.Key_Right, Key.Key_N)
    player.type("Half a thou")
    game.play(next(one for one in game.actions() if one.kind == "move"))
    settle()
    assert not overlay_in(player.window).isVisible() and player.table.hasFocus()
    assert game.board.view.cards[game.board.selected].note == "Half a thou"


def test_the_game_masters_copy_keeps_in_step_and_esc_closes_only_the_board(player, game):
    gm = player.behind_the_curtain()
    gm.step("Play")
    gm.click("Clue board · 3 new (B)")
    press(gm, Key.Key_Right, Key.Key_Right)
    theirs = overlay_in(player.window)
    assert not theirs.isHidden() and "bruised knuckles" in theirs.strip.words.text()
    press(gm, Key.Key_Escape)
    assert theirs.isHidden() and not gm.window.covered
