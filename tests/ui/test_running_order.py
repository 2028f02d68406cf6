"""Running an evening: the open plot, the prompter, and the desk for the printed box."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from dreadtable.ui.evil.rulings import marking
from dreadtable.views.table import DRAWN_TO_EVIL, Action
from support.window import LEFT, play_until, settle, story, wait_until, words_in

CONTROL = Qt.KeyboardModifier.ControlModifier


def low_water(game):
    game.prepare(Action("mystery", "gm", "Run it", option="low-water"))
    return game


@pytest.fixture
def gm(player):
    player.window.resize(1366, 730)
    player.begin(low_water(story()))
    gm = player.behind_the_curtain()
    gm.open_plot()
    return gm


def row(gm, title):
    rows = [part for one in gm.plot_rows.values() for part in (one, *one.facts)]
    return next(one for one in rows if one.entry.title == title)


def every_label():
    QTest.qWait(1)
    return " ".join(one.text() for one in QApplication.allWidgets() if isinstance(one, QLabel))


def test_one_click_or_drag_shows_clears_or_takes_back_and_the_worst_needs_two(gm):
    game, clue, lorna = gm.game, row(gm, "Nine Strokes"), row(gm, "Lorna Sallis")
    gm.click(clue.main)
    assert game.view().stage.latest.title == "Nine Strokes" and "On the stage" in words_in(clue)
    gm.click("Clear", clue)
    assert game.view().stage.latest is None and "They know" in words_in(clue)
    gm.click("Take back", clue)
    assert game.view().known == ()
    for end, people in (((gm.plot.search, QPoint(5, 5)), 0), ((gm.table, gm.table.rect().center()), 1)):
        gm.scroll_to(lorna)
        gm.press(lorna, QPoint(4, 4))
        gm.move(*end)
        gm.release(*end)
        assert len(game.view().stage.people) == people
    for button in (gm.button("Unmask…", lorna), row(gm, "Weakness").main, gm.plot.twist):
        before = game.history.cursor
        gm.click(button)
        assert game.history.cursor == before
        gm.choose("Yes")
        assert game.history.cursor == before + 1
    view = game.view()
    assert [one.title for one in view.known] == ["Lorna Sallis", "Weakness", "The Twist"]
    assert view.twist and view.stage.latest.text.startswith("At the eighth stroke")
    assert view.known[0].unmasked_as == "minion"


def test_the_plot_is_searched_and_keeps_its_place_through_a_check(gm):
    clue = row(gm, "The Diving Weight")
    gm.click("Clues")

    def place():
        settle()
        return row(gm, "What They Said in Their Sleep").mapTo(gm.window, QPoint())

    before = place()
    gm.game.play(gm.game.gm_view().scenes[0].show)
    play_until(gm.game, "accept")
    assert place() == before and gm.plot.isVisible()
    gm.key(Qt.Key.Key_F, CONTROL)
    gm.type("AGNES 1611")
    assert [one for one in gm.plot_rows.values() if one.isVisible()] == [clue]
    gm.key(Qt.Key.Key_Return)
    assert place() == before
    gm.click("Hide the table")
    assert [area.isVisible() for area in gm.plot.columns.areas] == [True] * 3


def test_the_countdown_moves_in_one_click_in_public_or_in_secret(gm):
    strip = gm.plot.countdown
    gm.click("Advance", strip)
    assert gm.game.view().stage.countdown.reached == ("The weathercock is dry",)
    gm.click("Hide", strip)
    gm.click("Advance", strip)
    assert gm.game.view().stage.countdown is None and "Lorna unlocks the care home" in words_in(strip)
    gm.click("Back", strip)
    gm.click("Make public", strip)
    assert len(gm.game.view().stage.countdown.reached) == 1


def test_what_is_typed_is_shown_and_what_is_dropped_stays_private(gm, tmp_path):
    for kind, words in (("Place", "The <b>weir"), ("Person", "Mr Orr"), ("Clue", "Wet soap")):
        gm.click(gm.plot.improviser.entry)
        gm.type(words)
        gm.click(kind, gm.plot.improviser)
    stage = gm.game.view().stage
    assert (stage.place.title, stage.people[0].title, stage.latest.text) == (
        "The <b>weir",
        "Mr Orr",
        "Wet soap",
    )
    QImage(60, 30, QImage.Format.Format_RGB32).save(str(tmp_path / "the butler.png"))
    (tmp_path / "notes.png").write_text("no picture")
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in ("the butler.png", "notes.png")])
    how = (Qt.DropAction.CopyAction, files, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(gm.window, QDragEnterEvent(QPointF(9, 9), *how))
    QApplication.sendEvent(gm.window, QDropEvent(QPointF(9, 9), *how))
    assert gm.told == "notes.png is not a PNG, JPEG or WebP picture."
    assert gm.game.view().stage == stage and len(gm.game.gm_view().handouts) == 2
    gm.click(row(gm, "Handout 2").main)
    assert gm.game.view().stage.latest.picture.startswith("sha256/")
    assert "butler" not in repr(gm.game.view()) + repr(gm.game.journal)


@pytest.mark.parametrize("opening", ["key", "button"])
def test_in_hot_seat_a_clue_is_read_in_two_gestures_and_shown_in_two(player, opening):
    plot = player.begin(low_water(story())).gm_view()
    clue = plot.clues[1]
    secrets = ["burial book", "Nine Strokes", "gravedigger", "Agnes", "Lorna", "clapper", "weathercock"]
    # A text box keeps some shortcuts for itself.
    next(one for one in player.window.findChildren(QLineEdit) if one.isVisible()).setFocus()
    player.key(Qt.Key.Key_R, CONTROL) if opening == "key" else player.click("Prompter")
    prompter = player.dialog.prompter
    assert [one for one in secrets if one in every_label()] == []
    hold = player.button("Clue 2")
    player.press(hold, hold.rect().center())
    assert clue.text.text in words_in(player.dialog) and clue.where.text in words_in(player.dialog)
    # The release never comes.
    prompter.improviser.entry.setFocus()
    player.window.activateWindow()
    wait_until(lambda: "burial book" not in every_label())
    player.release(hold, hold.rect().center())
    player.click(prompter.buttons[clue.id])
    assert player.dialog is None and player.game.view().stage.latest.title == "Nine Strokes"
    assert [one for one in secrets[3:] if one in every_label().replace(clue.text.text, "")] == []


def test_with_the_printed_box_a_clue_is_told_and_the_marked_die_at_the_desk(player):
    player.window.new.companion(DRAWN_TO_EVIL)
    game = low_water(player.game)
    game.play(marking(game.view().investigators[0]))
    player.click("Lift the curtain")
    player.step("Play")
    player.click("Tell", row(player, "Nine Strokes"))
    player.click("Advance")
    assert [one.title for one in game.view().known] == ["Nine Strokes"]
    assert game.gm_view().countdown.reached == 1
    player.click("Investigator 1 dies…")
    player.choose("Yes")
    player.click("Said aloud")
    assert game.view().investigators[0].dead
    player.step("Epilogue")
    player.click("Defeat")
    player.choose("Yes")
    assert game.prompt.kind == "epilogue"


def test_the_plot_comes_back_from_the_curtain_as_it_was(player):
    player.window.new.companion(DRAWN_TO_EVIL)
    low_water(player.game)
    player.click("Lift the curtain")
    player.step("Play")
    player.click("Handouts")
    player.click(player.plot.improviser.entry)
    player.type("A wet ha")

    def places():
        return [area.verticalScrollBar().value() for area in player.plot.columns.areas]

    before = places()
    player.key(Qt.Key.Key_Escape)
    player.click("Lift the curtain")
    wait_until(lambda: places() == before)
    assert any(before) and player.plot.improviser.entry.text() == "A wet ha"


def test_a_folded_plot_fits_ten_entries_and_opens_those_clicked_found_or_shown(gm):
    clue, area = row(gm, "Nine Strokes"), gm.plot.columns.areas[0]

    def is_open():
        return any(one.isVisible() and one.property("role") == "aloud" for one in clue.findChildren(QLabel))

    gm.click("Fold")
    settle()
    rows = gm.plot_rows.values()
    assert sum(one.mapTo(area, one.rect().bottomLeft()).y() < area.height() for one in rows) >= 10
    for wanted in (True, False):
        gm.scroll_to(clue)
        gm.click_at(clue, QPoint(20, 10))
        assert is_open() == wanted
    gm.click(gm.plot.search)
    gm.type("nine strokes")
    assert is_open()
    gm.key(Qt.Key.Key_Return)
    assert not is_open()
    gm.click(clue.main)
    assert is_open()
