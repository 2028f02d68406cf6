"""Text size and high contrast, on every screen and dialog."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from dreadtable.storage.settings import Settings, write_settings
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.stage.ready import ReadyArt
from dreadtable.ui.table.art import CARD_SHAPE
from dreadtable.ui.widgets.basic import across, button, down, framed, label, scrolling
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import Dialog, notify
from dreadtable.ui.widgets.tab_order import tab_stops
from support.fit import misfits
from support.keyboard import Typist
from support.packs_window import at_dialog
from support.reach import nameless, unreached
from support.tours import TOURS
from support.window import pilgrimage, play_until, settle, story, wait_until


@pytest.fixture
def large(open_window):
    write_settings(Settings(text_size=200, reduced_motion=True))
    return open_window(1280, 700)


def choose(player, **settings):
    for name, value in settings.items():
        setattr(player.window.settings, name, value)
    player.window.follow_settings()
    settle()
    settle()


def reading():
    game = pilgrimage()
    while not game.view().choices:
        game.play(game.actions()[0])
    return game


@pytest.mark.parametrize("tour", TOURS)
def test_everything_fits_and_is_named_and_within_the_keyboards_reach(open_window, tour, tmp_path):
    """One walk serves all three, since the walking is what takes the time."""
    write_settings(Settings(text_size=200, high_contrast=True, reduced_motion=True))
    for name, window in tour(open_window(1280, 700), tmp_path):
        settle()
        settle()
        assert (misfits(window), nameless(window), unreached(window)) == ([], [], []), name
        assert (window.width() <= 1280, window.height() <= 700) == (True, True), name


def test_the_walk_notices_a_clipped_label_and_a_lost_button(player):
    words, lost = label("Many words " * 20), button("Lost", lambda: None)
    frame = framed(down(words))
    lost.setParent(frame)
    lost.move(500, 0)
    frame.setFixedSize(200, 40)
    frame.show()
    settle()
    assert [fault.rpartition("” ")[2] for fault in misfits(frame)] == ["is clipped", "is out of reach"]


def test_the_walk_notices_what_has_no_name_of_its_own_and_what_tab_misses(player):
    missed = button("Missed", lambda: None)
    missed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    buttons = [button(words, lambda: None) for words in ("×", "Twin", "Twin")]
    frame = framed(down(missed, *buttons, scrolling(label("A line\n" * 90))))
    frame.setFixedSize(200, 300)
    frame.show()
    settle()
    assert nameless(frame) == ["Button “×” in QFrame", "2 of “Twin”"]
    assert unreached(frame) == ["Button “Missed” in QFrame", "the rest of QScrollArea “” in QFrame"]


def test_a_long_notice_scrolls_by_keyboard(large):
    notify(large.window, "Long", "A line\n" * 30)
    bar = at_dialog(large).findChild(QScrollArea).verticalScrollBar()
    Typist(large.window).tab_to(large.dialog.findChild(QScrollArea))
    for _ in range(4):
        large.key(Qt.Key.Key_PageDown)
    assert bar.value() == bar.maximum() > 0


def test_the_pilgrims_sheet_scrolls_by_keyboard(large):
    large.begin(pilgrimage())
    area = large.screen.side.area
    Typist(large.window).tab_to(tab_stops(area)[0])
    for _ in range(4):
        large.key(Qt.Key.Key_PageDown)
    assert area.verticalScrollBar().value() == area.verticalScrollBar().maximum() > 0


def test_a_tableau_tile_with_room_for_two_lines_begins_its_rule(themed):
    card = story(11, 3).view().investigators[0].tableau.cards[0]

    def painted(rule):
        passages = (replace(card.face.passages[-1], text=rule),)
        image = QImage(260, 42, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            art = ReadyArt(replace(card, face=replace(card.face, passages=passages)))
            art.paint(painter, QRectF(image.rect()))
        return image

    assert painted("Draw a card. " * 20) != painted("Heal a wound. " * 20)


def test_a_pilgrimage_is_finished_at_twice_the_size(large):
    game = large.begin(pilgrimage())
    while game.actions():
        large.do(game.actions()[0])
    assert game.view().ending


def test_checks_are_made_at_twice_the_size(large):
    game = large.begin(story())
    for _ in range(14):
        large.do(game.actions()[0])
        assert misfits(large.window) == []


def test_a_long_page_scrolls_by_keyboard_to_its_choices(large):
    large.begin(reading())
    page = large.page
    assert page.buttons[-1].visibleRegion().isEmpty()
    page.prose.setFocus()
    for _ in range(5):
        large.key(Qt.Key.Key_PageDown)
    assert page.buttons[-1].visibleRegion().boundingRect() == page.buttons[-1].rect()


def test_a_tall_dialog_scrolls_with_its_buttons_in_view(large):
    dialog = Dialog(large.window, "Tall")
    dialog.add(*(label("A line") for _ in range(30)), across(ChoiceButton("Last")))
    yes = dialog.add_buttons("Yes", dialog.accept)
    dialog.open()
    at_dialog(large)
    assert dialog.height() <= 700
    assert dialog.findChild(QScrollArea).verticalScrollBar().maximum() > 0
    assert misfits(dialog) == []
    large.click_at(yes, QPoint(9, 9))
    wait_until(lambda: large.dialog is None)


def test_the_settings_dialog_grows_and_shrinks_with_its_text(player):
    player.menu("Edit", "Settings")
    dialog = at_dialog(player)
    usual = dialog.size()
    player.click("200%")
    settle()
    assert dialog.width() > usual.width()
    assert misfits(dialog) == []
    player.click("100%")
    settle()
    # At 200% it had to scroll, and it keeps the narrower margins that come with that.
    assert dialog.width() == usual.width() and 0.9 * usual.height() < dialog.height() <= usual.height()
    assert not dialog.findChild(QScrollArea).verticalScrollBar().maximum()


def test_a_preview_widens_for_larger_text(large):
    game = large.begin(story(made=False))
    card = game.view().still_to_draft[0].id
    large.move(large.table.viewport(), large.point(card))
    preview = large.table.preview
    wait_until(preview.isVisible)
    assert preview.width() > 1.5 * CARD_SHAPE * preview.height()
    assert large.table.rect().contains(preview.geometry())


def at_rest(player):
    """How the window looks once it has stopped changing, which takes longer on a busy machine."""
    frames = []

    def still():
        QTest.qWait(60)
        frames.append(player.window.grab().toImage())
        return frames[-3:] == frames[-1:] * 3

    wait_until(still)
    return frames[-1]


@pytest.mark.parametrize("game", [reading, lambda: play_until(story(), "accept")])
def test_settings_changed_in_play_look_as_they_do_from_the_start(open_window, game):
    write_settings(Settings(reduced_motion=True))
    player = open_window()
    player.begin(game())
    usual = at_rest(player)
    choose(player, text_size=175, high_contrast=True)
    changed = at_rest(player)
    assert changed.pixelColor(2, 2) == QColor(theme.BAR) == QColor("black")
    fresh = open_window()
    fresh.begin(game())
    settle()
    assert at_rest(fresh) == changed
    player.window.activateWindow()
    choose(player, text_size=100, high_contrast=False)
    assert at_rest(player) == usual
