"""Both games by keyboard alone. `Typist` checks after every key that the focus can be seen."""

import random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from dreadtable.ui.help.shortcuts import KeyCaps, ShortcutsSheet
from dreadtable.ui.table.focus import stops
from dreadtable.ui.table.keys import BINDINGS
from dreadtable.ui.widgets.actions import command
from dreadtable.ui.widgets.dialogs import notify
from dreadtable.ui.widgets.focus_ring import FocusRing
from support.keyboard import Typist, assert_focus_shows, routes
from support.packs_window import at_dialog
from support.veterans import won
from support.window import pilgrimage, play_until, story, wait_until


@pytest.fixture
def typist(player):
    made = Typist(player.window)
    yield made
    made.keeper.by_keys = False


def test_a_pilgrimage_is_played_from_the_home_screen_to_its_end(typist):
    typist.hit("Tab")
    typist.push("Doom Pilgrim")
    typist.tab_to(typist.dialog.seed)
    typist.type("7")
    typist.push("Set out")
    wait_until(lambda: typist.window.game)
    chance = random.Random(7)
    while actions := typist.game.actions():
        typist.do(chance.choice(actions))
    assert typist.game.state.outcome
    assert typist.strokes < 5 * typist.game.history.cursor
    typist.push("Again")
    assert typist.dialog.windowTitle() == "Set out on a pilgrimage"


def test_a_story_is_played_from_the_draft_to_victory_and_the_epilogues(typist, monkeypatch):
    monkeypatch.setattr("dreadtable.ui.new_game.evil.new_seed", lambda: 11)
    typist.hit("Tab")
    typist.push("Drawn to Evil")
    typist.push("2")
    typist.push("Begin")
    wait_until(lambda: typist.window.game)
    game, chance, played = typist.game, random.Random(1), []
    while game.prompt or not {"keep", "name", "draw", "draw-all", "harm", "upgrade"} <= set(played):
        action = chance.choice(
            [one for one in game.actions() if one.kind not in ("activate", "help", "pick")]
        )
        typist.do(action)
        played.append(action.kind)

    typist.hit("Ctrl+G")
    gm = typist.gm_window
    wait_until(gm.isActiveWindow)
    typist.push("Lift the curtain")
    typist.tab_to(typist.steps.tabBar())
    typist.hit(*["Left"] * 3)
    typist.push(next(iter(typist.editor.chooser.choices.values())))
    assert game.gm_view().mystery
    typist.hit("Ctrl+Down")
    typist.push("Reveal its name and picture")
    assert game.view().revealed
    typist.tab_to(typist.steps.tabBar())
    typist.hit(*["Right"] * 3)
    for call in ("Declare the Twist", "Victory, by its weakness"):
        typist.push(call)
        typist.hit("Down", "Return")
    typist.hit("Esc")
    assert QApplication.activeWindow() is typist.window
    while game.prompt:
        typist.type(f"The last of {game.prompt.actor}")
        typist.hit("Return")
    assert game.state.outcome == "victory"
    assert "The last of 2" in game.view().epilogues[-1]


def test_a_card_is_shown_from_the_running_order_and_the_focus_stays_on_it(typist):
    game = typist.begin(story())
    typist.hit("Right", "Ctrl+G")
    gm = typist.gm_window
    wait_until(gm.isActiveWindow)
    typist.push("Lift the curtain")
    typist.tab_to(typist.steps.tabBar())
    typist.hit(*["Right"] * 2)
    typist.push("Nobody else can see: open the plot")
    show = next(iter(typist.plot_rows.values())).main
    typist.push(show)
    assert game.view().stage.people
    assert QApplication.focusWidget() is show


def test_arrows_go_by_where_the_cards_lie(typist):
    left, middle, right = typist.begin(pilgrimage()).state.dealt
    visited = []
    for key in ("Down", "Right", "Right", "Right", "Up", "Left"):
        typist.hit(key)
        visited.append(typist.table.focus.spot.key)
    assert visited == [left, middle, right, right, right, middle]


@pytest.mark.parametrize("across_the_room", [False, True])
@pytest.mark.parametrize("kind", ["draft", "accept", "harm", "upgrade"])
def test_arrows_reach_every_card_and_every_lit_place_from_every_other(typist, kind, across_the_room):
    typist.window.settings.across_the_room = across_the_room
    typist.begin(play_until(story(investigators=5, made=False), kind))
    laid = typist.table.table.laid
    laid.free = True
    for things in (stops(laid), laid.places_for(stops(laid)[0])):
        assert all(len(routes(start, things)) == len(things) for start in things)


def test_a_pilgrims_turn_takes_an_arrow_and_two_letters(typist):
    game = typist.begin(pilgrimage())
    left, middle, _ = game.state.dealt
    typist.hit("Right", "R", "Shift+W")
    assert (game.piles()["box"][0], *game.piles()["present"]) == (left, middle)


def test_from_a_cards_text_digits_still_choose_and_arrows_leave_the_cards_alone(typist):
    game = typist.begin(pilgrimage())
    typist.hit("Right", "R", "W", "Tab", "Left")
    assert typist.table.focus.spot is None
    choice = game.actions()[0]
    typist.hit(choice.option)
    assert game.history.undo_label == choice.label


def test_enter_alone_makes_a_check_and_spends_no_card(typist):
    game = typist.begin(story())
    steps = game.history.cursor
    typist.hit("PgDown", "Return", "Return", "Return")
    assert (game.history.cursor, game.history.undo_label) == (steps + 2, "Accept")


def test_the_focus_stays_on_the_deck_until_the_drawing_is_done(typist):
    typist.window.settings.draw_checks = False
    game = typist.begin(story())
    typist.hit("PgDown", "Return", "Down")
    while game.prompt.kind == "draw":
        assert typist.table.focus.spot.key == "1/deck"
        typist.hit("Return")
    assert typist.table.focus.spot is None


def test_escape_puts_a_card_back_and_leaves_the_focus_on_it(typist):
    game = typist.begin(pilgrimage())
    typist.hit("Right", "Right", "Space")
    assert typist.lit == {"reject", "put-off", "walk"}
    typist.hit("Esc")
    assert (typist.lit, game.history.cursor) == (set(), 0)
    assert typist.table.focus.spot.key == game.state.dealt[1]


def test_when_overruling_a_card_is_put_on_any_place(typist):
    game = typist.begin(story())
    typist.menu("Play", "Game Master’s rulings", "Overrule")
    card = game.piles()["upgrade-row"][0]
    typist.point_at(card)
    typist.hit("Return")
    typist.put_on("box")
    assert game.piles()["box"][0] == card


@pytest.mark.parametrize("key", ["Shift+Return", "Shift+F10"])
def test_the_focused_card_shows_large_and_has_its_menu(typist, key):
    game = typist.begin(play_until(story(), "upgrade"))
    card = game.actions()[1].card
    typist.point_at(card)
    wait_until(typist.table.preview.isVisible)
    assert typist.table.preview.art.card.id == card
    typist.hit(key, "Esc")
    assert typist.table.focus.spot.key == card
    typist.hit(key, "Return")
    assert game.piles()["1/discard"][0] == card


def test_the_focus_outlasts_undo_redo_a_resize_and_a_dialog(typist):
    game = typist.begin(pilgrimage())
    typist.hit("Right", "R", "Ctrl+Z", "Ctrl+Y")
    assert game.history.cursor == 1
    card = typist.table.focus.spot.key
    typist.window.resize(1500, 800)
    notify(typist.window, "Stop", "Something else.")
    wait_until(typist.dialog.isActiveWindow)
    typist.hit("Return")
    assert typist.dialog is None
    assert typist.table.focus.spot.key == card
    assert_focus_shows()


def test_a_button_that_is_disabled_by_its_own_press_hands_the_focus_to_its_neighbour(typist):
    typist.begin(pilgrimage())
    typist.hit("Right", "R")
    typist.push("Undo")
    assert QApplication.focusWidget() is typist.button("Redo")


def test_tab_goes_from_the_cards_straight_to_the_buttons_of_the_prompt(typist):
    typist.begin(story())
    typist.hit("PgDown", "Return", "Tab")
    assert QApplication.focusWidget() in typist.action_buttons.values()


def test_a_button_of_the_prompt_hands_the_focus_back_to_the_cards(typist):
    typist.begin(story())
    typist.hit("PgDown", "Return")
    typist.push("Accept")
    assert QApplication.focusWidget() is typist.table


def test_a_key_that_is_leant_on_plays_once(typist):
    game = typist.begin(story())
    typist.hit("PgDown", "Return")
    steps = game.history.cursor
    for _ in range(2):
        again = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", True)
        QApplication.sendEvent(typist.window.windowHandle(), again)
        typist.hit("Tab")
    assert game.history.cursor == steps


def test_the_pointer_puts_the_focus_marks_away(typist):
    typist.begin(pilgrimage())
    typist.hit("Right", "Tab")
    typist.click_at(typist.table.viewport(), typist.zone("walk"))
    assert not any(ring.isVisible() for ring in typist.window.findChildren(FocusRing))
    assert typist.table.focus.spot is None


def test_the_sheet_lists_every_key_even_one_added_today(typist):
    typist.begin(pilgrimage())
    typist.hit("Right", "R")
    command(typist.window.menuBar().addMenu("More"), "Light a &Candle…", lambda: None, "Ctrl+Alt+K")
    sheet = ShortcutsSheet(typist.window, typist.window.menuBar())
    listed = {key for caps in sheet.findChildren(KeyCaps) for key in caps.keys}
    for action in typist.window.findChildren(QAction):
        assert not action.shortcuts() or listed & {key.toString() for key in action.shortcuts()}, (
            action.text()
        )
    assert listed >= {key for binding in BINDINGS for key in binding.keys}
    assert listed >= {zone.key for zone in typist.table.table.laid.zones if zone.key}
    assert {"Light a Candle", "Undo"} <= {one.text() for one in sheet.findChildren(QLabel)}


def test_a_card_of_an_open_pile_is_reached_by_tab_and_has_its_menu(typist):
    game = typist.begin(story())
    box = game.piles()["box"]
    typist.point_at("box")
    typist.hit("Return")
    browser = typist.dialog
    typist.tab_to(browser.widgets[1])
    typist.hit("Return")
    menu = QApplication.activePopupWidget()
    moves = next(filter(None, map(QMenu.menuInAction, menu.actions())))
    for _ in range(menu.actions().index(moves.menuAction()) + 1):
        typist.hit("Down")
    typist.hit("Right", "Right", "Return")
    assert box[1] not in game.piles()["box"]
    assert QApplication.focusWidget() in browser.widgets


def test_in_a_dialog_enter_chooses_an_option_and_then_begins(typist):
    typist.push("No Game Master")
    dialog = at_dialog(typist)
    typist.tab_to("3")
    typist.hit("Return")
    assert (typist.dialog, dialog.counts.checkedId()) == (dialog, 3)
    typist.hit("Return")
    wait_until(lambda: typist.window.game)
    assert len(typist.game.view().investigators) == 3


def test_enter_opens_a_clue_of_the_debrief_in_full(typist):
    game = typist.begin(won())
    typist.table.table.tell([], [])
    typist.point_at("fact/0/0")
    typist.hit("Return")
    assert typist.game_table.looking.known.text == game.view().case.debrief.facts[0].clues[0].text


def test_the_sound_menu_opens_the_settings_at_the_volumes(typist):
    before = typist.window.settings.effects_volume
    typist.menu("Sound", "Volumes and Output")
    at_dialog(typist)
    typist.hit("Left")
    assert typist.window.settings.effects_volume == before - 5
