"""The road, the wayside, the automatic sheet and the end, as the window shows them."""

from datetime import date

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim.cards import (
    Choice,
    Coins,
    Detour,
    Doom,
    If,
    Lower,
    Raise,
    Scene,
    StandingCount,
    Wound,
)
from dreadtable.ui.drawing import theme
from dreadtable.ui.pilgrim.gauges import Gauge
from dreadtable.ui.pilgrim.tokens import Token
from dreadtable.ui.widgets.long_paragraphs import LONGEST_PIECE
from support.pilgrim import after, encounter, facing, pack, stacked, take_turn, walk
from support.window import pilgrimage, settle, words_in, words_of

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def carrying(*things, **sheet):
    return stacked(pilgrim_cards(), things=things, **sheet)


def token(player, name):
    return next(one for one in player.screen.findChildren(Token) if one.isVisible() and one.name == name)


def test_the_errand_opens_a_new_pilgrimage_and_the_road_reopens_it(player):
    player.click("Doom Pilgrim")
    player.click("Set out")
    player.window.activateWindow()
    settle()
    errand = player.game.view().road.errand.split("\n")[0]
    assert errand in player.prose
    assert "why you walk" in player.window.hints.text()
    player.key(Key.Key_Return)
    assert not player.page.isVisible()
    assert not player.screen.wayside.isVisible()
    assert player.game.history.cursor == 0
    player.click(player.screen.road)
    assert errand in player.past.page.prose.toPlainText()


def test_the_lych_way_tells_its_rules_with_its_errand_and_ends_at_a_chapel(player):
    game = player.begin(PilgrimController.new(pilgrim_cards([bundled_pack("lych-way")]), 1))
    player.screen.tell_errand()
    assert [count.text in player.prose for count in game.view().sheet.counts] == [True, True]
    assert player.screen.wayside.landmark == "chapel"


def arrived_at(paragraphs, player):
    words = "\n".join(["It is read out."] * paragraphs)
    door = Scene("door", "The Door", scene=words, choices=(Choice("Knock."), Choice("Wait.")))
    game = stacked(pack(3, climax=(door,)))
    take_turn(game)
    player.begin(game)
    settle()
    return player.page.prose


def test_a_long_opening_is_set_smaller_so_that_its_end_is_in_sight(open_window):
    player = open_window(1280, 720)
    prose = arrived_at(1, player)
    line, room = prose.document().size().height(), prose.viewport().height()
    margins = 2 * prose.document().documentMargin()
    pitch = arrived_at(2, player).document().size().height() - line
    prose = arrived_at(int((room - margins) / pitch) + 1, player)
    assert prose.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("way", ["click", "key"])
def test_an_opening_too_long_for_its_page_is_read_on(open_window, way):
    player = open_window(1280, 720)
    prose, moves = arrived_at(22, player), player.game.moves
    assert prose.more_below
    if way == "click":
        player.click_at(prose.viewport(), prose.viewport().rect().bottomLeft() + QPoint(200, -10))
    else:
        player.key(Key.Key_Space)
    assert not prose.more_below
    assert player.game.moves == moves


def test_what_is_left_tells_titles_and_companions_from_things():
    cards = pilgrim_cards()
    title, friend = (
        next(one for one in cards.things if one.category == kind) for kind in ("titles", "companions")
    )
    summary = carrying("cheese", title.id, friend.id).view().sheet.summary
    assert summary.endswith(f"You have Hard cheese. With you: {friend.name}. You are called {title.name}.")


def test_the_road_lengthens_on_a_detour(player):
    cards = pack(30, *(encounter(number, Choice("Stray.", (Detour(4),))) for number in range(1, 31)))
    game = player.begin(PilgrimController.new(cards, 1, length=20))
    walk(game)
    road = player.screen.road
    assert road.accessibleName() == "The road. The end: 10 paths to go"
    player.click("Stray.")
    assert road.accessibleName() == "The road. The end: 12 paths to go. A detour has added 2 paths"
    player.click("Undo")
    assert road.accessibleName() == "The road. The end: 10 paths to go"


def test_a_milestone_lies_above_the_pictures_and_covers_none(player):
    game = pilgrimage(length=12)
    while not (game.view().walked and game.view().wayside):
        game.play(game.actions()[0])
    player.begin(game)
    slip = player.screen.wayside
    assert slip.isVisible()
    assert slip.accessibleName().startswith(game.view().wayside[0].text)
    assert not any(spot.rect.toRect().intersects(slip.geometry()) for spot in player.table.table.laid.spots)


@pytest.mark.parametrize("way", ["click", "drag", "key", "sheet"])
def test_a_thing_is_used_between_paths(player, way):
    game = player.begin(carrying("cheese", wounds=2))
    if way == "click":
        player.click_card("use/cheese:1")
    elif way == "drag":
        player.drag("use/cheese:1", "use")
    elif way == "key":
        player.type("1")
    else:
        player.click(token(player, "Hard cheese"))
        player.choose("Eat the cheese")
    assert game.state.sheet.wounds == 1
    assert player.page.above.text() == "Between paths"
    assert "costs no path" in player.window.hints.text()


def test_it_is_too_late_to_use_a_thing_once_a_picture_is_placed_and_nothing_shifts(player):
    game = player.begin(carrying("cheese", wounds=2))
    first, _, last = (card.id for card in game.view().paths)
    place = player.spot(last).rect
    player.drag(first, "reject")
    player.click_card("use/cheese:1")
    assert player.told == "Things are used before the first picture is placed."
    assert player.spot(last).rect == place


def test_a_pilgrim_near_death_is_shown_only_the_remedy_that_would_help(player):
    player.begin(carrying("honey", "ale", wounds=4, drops={"fear": 1}))
    assert player.screen.side.sheet.alarm.text() == "One from doom: wounds. Lion honey would help."
    assert [player.spot(f"use/{one}:1").art.saves for one in ("honey", "ale")] == ["wounds", ""]
    assert "fear" in player.spot("use/ale:1").art.eases


def test_a_thing_says_what_it_is_to_the_pointer_and_to_the_keyboard(player):
    player.begin(carrying("honey", "spade"))
    plaque, spade = player.screen.side.sheet.plaque, token(player, "Sexton’s spade")
    player.move(spade, spade.rect().center())
    settle()
    assert (plaque.isVisible(), plaque.entry.key) == (True, "spade")
    spade.setFocus()
    player.key(Key.Key_Tab)
    assert (plaque.isVisible(), plaque.entry.key) == (True, "honey")
    assert "Very sweet" in QApplication.focusWidget().accessibleDescription()


@pytest.mark.parametrize("size", [(1280, 720), (1600, 900)])
def test_a_full_sheet_is_all_in_sight_whatever_the_notepad_holds(open_window, size):
    player, cards = open_window(*size), pilgrim_cards()
    things = [thing.id for thing in cards.things]
    deeds = tuple(deed.id for deed in cards.deeds if not deed.hidden)[:18]
    sores = {"diseases": (cards.diseases[0].id,), "curses": tuple(one.id for one in cards.curses[:2])}
    game = carrying(*things[:12], *things[-4:], wounds=4, deeds=deeds, **sores)
    game.notes = "a note\n" * 40
    player.begin(game)
    view = player.screen.side.area.viewport()
    entries = view.findChildren(QAbstractButton)
    places = [QRect(one.mapTo(view, QPoint()), one.size()) for one in entries]
    assert len(places) == 9 + 3 + 1 + 16 + 18
    assert all(view.rect().contains(place) for place in places)


def test_the_empty_notepad_is_folded_and_its_height_is_remembered(open_window):
    player = open_window()
    player.begin(pilgrimage())
    folded = player.notepad.height()
    player.click(player.notepad)
    player.type("wolf")
    opened, grip = player.notepad.height(), player.screen.side.grip
    assert opened > 2 * folded
    start = grip.mapTo(player.window, grip.rect().center())
    player.press(player.window, start)
    player.move(player.window, start - QPoint(0, 70))
    player.release(player.window, start - QPoint(0, 70))
    assert player.notepad.height() == opened + 70
    player.window.close()
    later, game = open_window(), pilgrimage()
    game.notes = "wolf"
    later.begin(game)
    assert later.notepad.height() == opened + 70


def test_a_count_follows_the_sheet_and_is_in_danger_at_either_end(player):
    paces = StandingCount("paces", "Paces", start=4, most=8, good="middle")
    choices = Choice("Run.", (Raise("paces", 3),)), Choice("Wait.", (Lower("paces", 3),))
    game = stacked(pack(9, encounter(1, *choices), counts=(paces,)), counts={"paces": 4})
    walk(game)
    player.begin(game)
    gauge = player.screen.findChild(Gauge)
    for choice, now, warning in (("Run.", 7, "one from the limit"), ("Wait.", 1, "only one left")):
        assert gauge.accessibleName() == "Paces: 4 of 8"
        player.click(choice)
        assert gauge.accessibleName() == f"Paces: {now} of 8. In danger"
        assert player.screen.side.sheet.alarm.text() == f"Paces: {warning}."
        player.click("Undo")


def test_the_arrival_is_cleared_before_anything_is_chosen_and_the_climax_is_gilt(player):
    door = Scene("door", "The Door", scene="It is shut.", choices=(Choice("Knock."), Choice("Wait.")))
    game = player.begin(stacked(pack(3, climax=(door,), roads=pilgrim_cards().roads)))
    take_turn(game)
    scene, moves = player.table.table, game.moves
    while not scene.banner.hides_table:
        assert scene.banner.telling
        scene.clock.advance(100)
    player.type("1")
    assert game.moves == moves
    scene.clock.advance(500)
    assert (scene.banner.telling, player.page.property("role")) == ([], "gilt")
    player.type("1")
    player.click("Go on")
    assert (player.page.above.text(), player.page.property("role")) == ("Survived", "paper")


def test_a_doom_is_titled_once_and_names_its_cause(player):
    game = player.begin(
        facing(Choice("Look.", (If(("paid-dog",), (Doom("It knew you."),)),)), deeds=("paid-dog",))
    )
    player.click("Look.")
    assert f"{words_in(player.page)}\n{player.prose}".count("Title <1>") == 1
    assert "Brought on by your deed, “You paid the dog”." in player.prose
    assert token(player, "You paid the dog").blamed
    assert "unmarked" not in player.prose
    assert game.outcome == "doomed"


def test_the_doom_banner_keeps_to_the_picture(player):
    game = player.begin(pilgrimage())
    while not game.view().present:
        game.play(game.actions()[0])
    player.menu("Play", "Declare doom")
    player.click("I am doomed")
    banner = player.table.table.banner
    assert banner.telling
    assert not banner.geometry().intersects(player.page.geometry())


def test_gains_and_losses_differ_in_sign_symbol_and_colour(player):
    player.begin(after(Coins(2), Wound(1)))
    assert "+ Gained 2 coins" in player.prose
    assert "− Took 1 wound" in player.prose
    page = player.page.prose.toHtml()
    assert all(mark in page for mark in ('src="gain"', 'src="loss"', theme.GREEN, theme.RED))


def test_one_life_is_marked_and_offers_no_undo_or_correction(player):
    game = player.begin(pilgrimage(one_life=True, day=date(2027, 1, 2)))
    player.do(game.actions()[0])
    shown = {words_of(one) for one in player.window.findChildren(QAbstractButton) if one.isVisible()}
    assert not shown & {"Undo", "Redo", "Correct by hand"}
    assert player.screen.progress.startswith("One Life")
    assert player.screen.progress.endswith("road of the day, 2027-01-02")
    player.begin(pilgrimage())
    assert player.button("Undo") and player.button("Correct by hand")


def test_a_huge_paragraph_is_held_in_pieces_and_stays_as_it_was_written(player):
    game, text = pilgrimage(), "the wolf bites " * 2000 + "\u2063\n" + "x" * 9000
    game.notes = text
    player.begin(game)
    notepad = player.notepad
    pieces = [notepad.document().findBlockByNumber(one) for one in range(notepad.blockCount())]
    assert max(piece.length() for piece in pieces) <= LONGEST_PIECE + 3
    notepad.setFocus()
    cursor, join = notepad.textCursor(), pieces[1].position()
    cursor.setPosition(join)
    notepad.setTextCursor(cursor)
    player.key(Key.Key_Backspace)
    player.type("!")
    player.key(Key.Key_Delete)
    assert game.notes == (edited := f"{text[: join - 3]}!{text[join - 1 :]}")
    for key in (Key.Key_A, Key.Key_X):
        player.key(key, CTRL)
    assert (game.notes, QApplication.clipboard().text()) == ("", edited)
    player.key(Key.Key_V, CTRL)
    assert game.notes == edited
    assert notepad.blockCount() > 5
    QApplication.clipboard().clear()
