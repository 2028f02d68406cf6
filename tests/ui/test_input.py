"""Whole kinds of fault in input: a card that sticks, typing that plays, and a pile viewer that goes stale."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget

from dreadtable.controller.opening import open_game
from dreadtable.ui.table.keys import BINDINGS
from dreadtable.ui.widgets.dialogs import notify
from dreadtable.views.table import Action
from support.window import pilgrimage, settle, story, wait_until

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier
RIGHT = Qt.MouseButton.RightButton


def with_a_move_made(name):
    """A game with something to undo, and a card that could be played on a place."""
    game = pilgrimage() if name == "pilgrimage" else story()
    if name == "pilgrimage":
        game.play(game.actions()[0])
    return game, next(action for action in game.actions() if action.target)


def dialog(player, path):
    opened = notify(player.window, "Stop", "Something else.")
    settle()
    opened.accept()


def another_window(player, path):
    other = QWidget()
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    other.close()


def right_click(player, path):
    player.press(player.table.viewport(), QPoint(2, 2), RIGHT)
    player.release(player.table.viewport(), QPoint(2, 2), RIGHT)


def undo(player, path):
    player.key(Key.Key_Z, CTRL)
    player.game.redo()


def load(player, path):
    player.game.save(path)
    player.window.open_file(path)
    settle()


def pause(player, path):
    player.key(Key.Key_F9)
    player.key(Key.Key_F9)


def escape(player, path):
    player.key(Key.Key_Escape)


def tab(player, path):
    player.key(Key.Key_Tab)


def resize(player, path):
    player.window.resize(1400, 760)
    settle()


@pytest.mark.parametrize("name", ["pilgrimage", "story"])
@pytest.mark.parametrize(
    "interrupt", [dialog, another_window, escape, right_click, undo, load, pause, tab, resize]
)
def test_a_card_never_sticks_to_the_pointer(player, name, interrupt, tmp_path):
    game, action = with_a_move_made(name)
    player.begin(game)
    before = game.state
    player.lift(action.card)
    assert player.table.dragged
    interrupt(player, tmp_path / "game.dread")
    assert (player.table.dragged, player.table.held, player.lit) == (None, None, set())
    player.drop(action.target)
    assert player.game.state == before
    assert QWidget.mouseGrabber() is None
    assert player.table.table.mouseGrabberItem() is None
    item = player.table.table.cards[action.card]
    wait_until(lambda: not item.moving)
    assert item.pos().isNull()
    assert item.spot.rect.contains(item.sceneBoundingRect().center())
    player.drag(action.card, action.target)
    assert player.game.state != before


def pilgrims_notepad(player):
    player.begin(with_a_move_made("pilgrimage")[0])
    return player.notepad


def tables_notepad(player):
    player.begin(story())
    return player.notepad


def story_line(player):
    player.begin(story())
    return player.story_tab.findChild(QLineEdit)


def private_notes(player):
    player.begin(story())
    gm = player.behind_the_curtain()
    gm.step("Play")
    return gm.gm_notepad


def text_of(box):
    return box.text() if isinstance(box, QLineEdit) else box.toPlainText()


@pytest.mark.parametrize("find_box", [pilgrims_notepad, tables_notepad, story_line, private_notes])
def test_typing_every_bound_key_plays_nothing_and_undo_and_save_still_work(player, find_box, tmp_path):
    box = find_box(player)
    game, path = player.game, tmp_path / "game.dread"
    table = box.window().findChild(type(player.table))
    holder = box
    while holder := holder.parentWidget():
        if hasattr(holder, "tabBar"):
            page = next(
                at
                for at in range(holder.count())
                if holder.widget(at).isAncestorOf(box) or holder.widget(at) is box
            )
            player.tab(holder, page)
            break
    # A card is pointed at, so a key that got through would have something to play.
    table.focus.skip(1)
    player.click(box)
    before, seat = game.state, [spot.art for spot in table.table.laid.spots]
    # On the Game Master's screen Esc is the curtain, wherever it is pressed.
    names = [key for one in BINDINGS for key in one.keys if key not in ("Esc", "Shift+F10")]
    for name in names:
        key = QKeySequence(name)[0]
        player.key(key.key(), key.keyboardModifiers())
        assert QApplication.focusWidget() is box, name
    typed = text_of(box)
    assert "".join(name for name in names if len(name) == 1).lower() in typed.lower()
    player.key(Key.Key_Z, CTRL)
    assert text_of(box) != typed
    for _ in range(len(names)):
        player.key(Key.Key_Z, CTRL)
    assert (game.state, [spot.art for spot in table.table.laid.spots]) == (before, seat)
    player.key(Key.Key_S, CTRL)
    chooser = next(
        one for one in QApplication.topLevelWidgets() if one.isVisible() and hasattr(one, "selectFile")
    )
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    wait_until(path.exists)
    assert open_game(path).state == before


def test_an_open_pile_takes_the_very_card_that_is_clicked_among_its_twins(player):
    game = player.begin(story(investigators=1))
    gm = player.behind_the_curtain()
    gm.step("Play")
    gm.play_step.search("1/deck")
    browser = gm.play_step.searches["1/deck"]
    shuffle = Action("rule-shuffle", "gm", "Shuffle", target="1/deck")
    draw = replace(shuffle, kind="rule-draw", option="1", target="")
    move = game.actions()[0]
    for change in (shuffle, move, draw, shuffle, None, None):
        game.play(change) if change else game.undo()
        settle()
        deck = game.piles()["1/deck"]
        assert tuple(card.id for card in browser.cards) == deck
        names = [card.spoken for card in browser.cards]
        twin = max(place for place, name in enumerate(names) if names.count(name) > 1)
        gm.click(browser.widgets[twin])
        menu = QApplication.activePopupWidget()
        inner = next(filter(None, map(QMenu.menuInAction, menu.actions())), menu)
        entry = next(one for one in inner.actions() if "box" in one.text())
        gm.choose(*([] if inner is menu else [inner.title()]), entry.text())
        assert game.piles()["box"][0] == deck[twin]
        game.undo()


@pytest.mark.parametrize("interrupt", [dialog, another_window])
def test_an_entry_of_the_plot_never_sticks_to_the_pointer(player, interrupt):
    game = player.begin(story())
    gm = player.behind_the_curtain()
    gm.open_plot()
    token = next(iter(gm.plot_rows.values()))
    gm.press(token, QPoint(5, 5))
    gm.move(token, QPoint(60, 5))
    assert gm.lit == {"check"}
    interrupt(gm, None)
    assert gm.lit == set()
    gm.drop("check")
    assert not game.view().revealed
