"""What the table gives the players of Drawn to Evil."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMenuBar

from dreadtable.ui.drawing import theme
from dreadtable.ui.table.art import Magnified
from dreadtable.ui.table.pixmaps import forget_pixmaps
from support.window import LEFT, play_until, settle, story

Key = Qt.Key


def test_one_click_or_key_changes_the_seat_and_the_moves_act_for_it(player):
    game = player.begin(story(investigators=3))
    table = player.game_table
    player.click_card("seat/2")
    assert table.seat.seat == "2"
    player.key(Key.Key_3)
    player.click_card(game.view().moves[0].card.id)
    assert game.prompt.actor == "3"


def test_each_move_shows_the_seats_strength_and_one_key_its_odds(player):
    game = player.begin(story())
    move = game.view().moves[0]
    player.click_card("seat/2")
    tile, strengths = player.spot(move.card.id).art, [one.aspects[0] for one in game.view().investigators]
    assert (move.aspect, tile.odds) == ("reason", None) and tile.strength == strengths[1] != strengths[0]
    player.key(Key.Key_O)
    assert player.spot(move.card.id).art.odds == game.odds("2")[move.aspect] != game.odds("1")[move.aspect]
    assert "before card effects" in [caption.text for caption in player.table.table.laid.captions]
    player.menu("View", "Show the Odds")
    assert player.spot(move.card.id).art == tile


def test_a_draft_shows_what_each_card_would_do_to_the_aspects(player):
    game = player.begin(story(made=False))
    card = game.view().offered[0].id
    promised = player.spot(f"changes/{card}").art.changes
    player.click_card(card)
    assert (
        tuple(player.spot(aspect).art.total for aspect in ("reason", "weird", "passion", "soul", "might"))
        == promised
    )


def test_three_investigators_reach_their_first_check_in_six_clicks(player):
    for words in ("Drawn to Evil", "Begin", *["Make one for me"] * 3):
        player.click(words)
    player.click_card(player.game.view().moves[0].card.id)
    assert player.game.view().check.cards


def test_a_story_line_is_text_and_outlasts_undo(player):
    game = player.begin(play_until(story(), "accept"))
    shown = player.story_tab
    player.click(shown.entry)
    player.type("<b>The door</b> 1 opens")
    player.key(Key.Key_Return)
    player.click("Undo")
    player.click("Undo")
    player.click("Redo")
    player.table.table.finish()
    assert "<b>The door</b> 1 opens" in shown.journal.toPlainText()
    player.click("Details")
    assert shown.journal.toPlainText().splitlines() == [line.text for line in game.journal]


def test_one_key_blanks_the_table_and_logs_nothing(player):
    game = player.begin(play_until(story(), "accept"))
    player.click_card("box")
    player.window.activateWindow()
    settle()
    before = (game.state, list(game.journal))
    player.key(Key.Key_F9)
    assert not player.window.game.isVisible() and player.dialog is None
    player.key(Key.Key_Return)
    player.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    player.key(Key.Key_F9)
    assert player.window.game.isVisible()
    assert (game.state, game.journal) == before


@pytest.mark.parametrize("kind", ["draft", "accept", "upgrade", None])
def test_across_the_room_no_text_is_under_28_px_and_every_tableau_is_named(open_window, monkeypatch, kind):
    player = open_window(1920, 1080)
    game = player.begin(
        play_until(story(investigators=5, made=False), kind) if kind else story(investigators=5)
    )
    player.menu("View", "Across the Room")
    sizes, set_font = [], QPainter.setFont

    def measured(painter, font):
        sizes.append(round(font.pixelSize() * painter.worldTransform().m11()))
        set_font(painter, font)

    monkeypatch.setattr(QPainter, "setFont", measured)
    player.window.game.refresh()
    forget_pixmaps()
    player.window.grab()
    widgets = [
        one
        for kind in (QLabel, QAbstractButton, QLineEdit, QMenuBar)
        for one in player.window.findChildren(kind)
    ]
    sizes += [one.font().pixelSize() for one in widgets if one.isVisible()]
    assert len(sizes) > 30 and min(sizes) >= 28
    spots = player.table.table.laid.spots
    # A card's own text is laid out by a document, never below the smallest size, and then magnified.
    assert all(
        isinstance(spot.art, Magnified) and round(spot.art.times * theme.SMALLEST_TEXT) >= 28
        for spot in spots
    )
    assert all(player.table.sceneRect().contains(spot.rect) for spot in spots)
    named = {spot.name for spot in spots}
    assert all(card.spoken in named for one in game.view().investigators for card in one.tableau.cards)
    if kind == "accept":
        assert player.spot(f"large/{game.piles()['check'][0]}").rect.height() > 450


def test_typing_goes_to_the_answer_and_enter_answers_one_question_only(player):
    game = player.begin(play_until(story(made=False), "answer"))
    player.click_at(player.table.viewport(), player.zone("1/discard"))
    steps = game.history.cursor
    for answer in ("my 2 sisters", "a bell"):
        for letter in answer:
            player.type(letter)
        player.key(Key.Key_Return)
    assert game.history.cursor == steps + 2
    assert [game.texts[one.slot] for one in game.view().investigators[0].questions] == [
        "my 2 sisters",
        "a bell",
    ]


def test_a_double_click_does_not_press_the_button_that_comes_next(player):
    game = player.begin(story(investigators=3, made=False))
    player.click("Make one for me")
    following = player.button("Make one for me")
    second = QMouseEvent(
        QEvent.Type.MouseButtonDblClick,
        QPoint(9, 9),
        QPoint(9, 9),
        LEFT,
        LEFT,
        Qt.KeyboardModifier.NoModifier,
    )
    QApplication.sendEvent(following, second)
    QTest.mouseRelease(following, LEFT, pos=QPoint(9, 9))
    assert game.prompt.actor == "2"


def test_the_panel_is_read_out_in_the_order_that_it_is_seen_and_nothing_overlaps(player):
    game = player.begin(story(3, 4))
    frame, dice = player.panel.widget(), Random(1)
    for _ in range(40):
        game.play(dice.choice(game.actions()))
        player.table.table.finish()
        settle()
        places = [one.geometry() for one in frame.children() if one.isWidgetType() and one.isVisible()]
        assert places == sorted(places, key=lambda place: (place.y(), place.x()))
        assert not any(one.intersects(other) for one, other in combinations(places, 2))
        assert all(frame.rect().contains(place) for place in places)


def test_the_panel_grows_to_hold_its_buttons(player):
    game = player.begin(story(made=False))
    panel = player.panel
    while game.prompt:
        player.do(game.actions()[0])
        settle()
        assert panel.verticalScrollBar().maximum() == 0
