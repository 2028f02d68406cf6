"""The Game Master's window on one monitor."""

import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit

from dreadtable.controller.opening import open_game
from dreadtable.ui.table.art import PhotoArt
from support.window import play_until, settle, story

Key = Qt.Key


@pytest.fixture
def gm(player):
    player.begin(story())
    return player.behind_the_curtain()


def readable(window):
    texts = [one.text() for one in window.findChildren(QLabel) if one.isVisible()]
    texts += [one.displayText() for one in window.findChildren(QLineEdit) if one.isVisible()]
    texts += [
        one.toPlainText() + one.placeholderText()
        for one in window.findChildren(QPlainTextEdit)
        if one.isVisible()
    ]
    return "\n".join(texts)


def evil_of(game):
    member = game.gm_view().cast[0]
    return member, {fact.key: fact for fact in member.facts}


def run_a_mystery(gm):
    gm.step(1)
    gm.click(next(iter(gm.evil_step.mysteries.values())))
    return evil_of(gm.game)


def side_tab(gm, title):
    tabs = gm.gm_tabs
    gm.step(6)
    gm.tab(tabs, [tabs.tabText(place) for place in range(tabs.count())].index(title))


def drag_token(gm, key, to):
    token = gm.gm_hand.tokens[key]
    gm.scroll_to(token)
    gm.move(token, token.rect().center())
    gm.press(token, token.rect().center())
    gm.move(token, token.rect().center() - QPoint(30, 0))
    assert gm.lit == {"check"}
    gm.move(*to)
    gm.release(*to)


def test_the_screen_starts_covered_and_only_the_first_opening_warns_of_mirroring(open_window):
    for warned in (True, False):
        player = open_window()
        player.begin(story())
        player.key(Key.Key_G, Qt.KeyboardModifier.ControlModifier)
        window = player.gm_window
        assert window.isVisible() and window.covered
        assert window.mirroring.isVisible() == warned
        window.uncover()
        player.window.close()


def test_one_key_drops_the_curtain_and_closes_what_was_open_behind_it(gm):
    gm.click("Choose…")
    assert gm.dialog
    gm.window.cover()
    assert gm.dialog is None
    gm.click("Lift the curtain")
    gm.window.activateWindow()
    gm.click(gm.evil_step.boxes["name"].box)
    gm.key(Key.Key_Escape)
    assert gm.window.covered and not gm.window.isVisible()


def test_on_one_monitor_weakness_and_twist_show_only_while_held(gm):
    member, facts = run_a_mystery(gm)
    cast = gm.evil_step
    assert facts["want"].text in readable(gm.window)
    assert "TWIST" not in [passage.keyword for passage in cast.card.art.card.face.passages]
    assert "TWIST" in [passage.keyword for passage in member.card.face.passages]
    for key in ("weakness", "twist"):
        hold = cast.boxes[key].hold
        assert facts[key].text not in readable(gm.window)
        gm.press(hold, hold.rect().center())
        assert facts[key].text in readable(gm.window)
        gm.release(hold, hold.rect().center())
        assert facts[key].text not in readable(gm.window)


def test_cards_are_named_redrawn_chosen_and_drawn_with_an_undo_of_their_own(gm):
    game, cast = gm.game, gm.evil_step
    table, first = game.state, evil_of(game)[0].card.id
    gm.click(cast.boxes["name"].box)
    gm.type("Mother <b>")
    gm.click(cast.boxes["weakness"].masked)
    gm.type("salt")
    gm.click("Redraw")
    assert evil_of(game)[0].card.id != first
    gm.click("Undo my draw")
    assert [evil_of(game)[1][key].text for key in ("name", "weakness")] == ["Mother <b>", "salt"]
    gm.click("Choose…")
    wanted = gm.dialog.cards[1].id
    gm.click(gm.dialog.widgets[1])
    assert evil_of(game)[0].card.id == wanted
    gm.step(2)
    gm.click("Draw another")
    assert [one.kind for one in game.gm_view().cast].count("minion") == 2
    assert game.state == table


def test_answers_given_at_the_introductions_stay_in_view_as_hooks(gm):
    gm.step(5)
    question = gm.game.view().investigators[0].questions[0]
    entries = {
        one.accessibleName(): one for one in reversed(gm.backstage.introductions.findChildren(QLineEdit))
    }
    gm.click(entries[question.text])
    gm.type("my brother")
    gm.click(entries["Name"])
    gm.key(Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    gm.type("Ines")
    gm.key(Key.Key_Return)
    side_tab(gm, "Team")
    assert f"Ines: {question.text}\nmy brother" in readable(gm.play_step.glance)


def test_a_fact_is_revealed_by_dragging_it_to_the_table_and_taken_back_by_dragging_it_off(player, gm):
    member, facts = run_a_mystery(gm)
    side_tab(gm, "Cast")
    middle = (gm.table.viewport(), gm.zone("check"))
    drag_token(gm, f"{member.card.id}/card", (gm.steps.tabBar(), QPoint(900, 5)))
    assert gm.game.view().revealed == ()
    drag_token(gm, f"{member.card.id}/card", middle)
    shown = player.spot("revealed-0").art.card.face
    assert (shown.name, shown.passages) == (facts["name"].text, ())
    drag_token(gm, f"{member.card.id}/weakness", middle)
    assert [passage.text for passage in player.spot("revealed-0").art.card.face.passages] == [
        facts["weakness"].text
    ]
    gm.drag("revealed-0", "box")
    assert player.game_table.view.revealed == ()


def test_a_picture_from_disk_is_shown_without_its_name_and_a_false_one_is_refused(player, gm, tmp_path):
    image = QImage(60, 30, QImage.Format.Format_RGB32)
    image.fill(QColor("#00ff00"))
    image.save(str(tmp_path / "the butler did it.png"))
    (tmp_path / "notes.png").write_text("no picture")
    gm.step(6)
    gm.play_step.show_picture(tmp_path / "notes.png")
    assert gm.told == "notes.png is not a PNG, JPEG or WebP picture."
    gm.play_step.show_picture(tmp_path / "the butler did it.png")
    spot = player.spot("revealed-0")
    assert isinstance(spot.art, PhotoArt)
    player.table.refresh(animate=False)
    assert player.table.grab().toImage().pixelColor(spot.rect.center().toPoint()) == QColor("#00ff00")
    assert "butler" not in repr(gm.game.view()) + repr(gm.game.journal)


def test_a_card_is_found_in_the_box_and_brought_back_as_a_ruling_that_can_be_undone(gm):
    game, card = gm.game, gm.game.piles()["box"][0]
    gm.step(6)
    gm.click("Rulings")
    gm.choose("Search a pile", "Box")
    browser = gm.dialog
    gm.click(browser.widgets[0])
    gm.choose("Game Master: move it", f"To {game.view().investigators[1].name}", "To the top")
    assert game.piles()["2/deck"][0] == card
    assert game.journal[-1].tone == "ruling"
    assert card not in [one.id for one in browser.cards]
    gm.click("Undo at the table", gm.window)
    assert game.piles()["box"][0] == card == browser.cards[0].id


def test_a_whole_story_is_run_without_leaving_the_game_masters_screen(player):
    game = player.begin(story(investigators=2, made=False))
    gm, chance = player.behind_the_curtain(), random.Random(2)
    run_a_mystery(gm)
    side_tab(gm, "Team")
    gm.click("Make one for me")
    gm.click("Make one for me")
    gm.click("Call or grant")
    gm.choose("Call for Take Control")
    assert game.view().check.aspect == "might"
    while game.prompt or sum(one.checks for one in game.view().investigators) < 6:
        gm.do(chance.choice(game.actions()))
        assert player.game_table.view == gm.gm_table.view
        assert player.game_table.seat == gm.gm_table.seat
    gm.click("Rulings")
    name = game.view().investigators[0].name
    if not game.view().investigators[0].marked:
        gm.choose(name, "Mark for death")
    while popup := QApplication.activePopupWidget():
        popup.close()
    assert f"still alive: {name.split()[0]}" in readable(gm.window)
    gm.step(7)
    gm.click("A hollow victory")
    assert game.prompt.kind == "death"
    while game.prompt:
        gm.click("Said aloud")
    assert game.state.hollow and game.view().investigators[0].dead
    assert "still alive" not in readable(gm.window)


def test_private_notes_are_saved_and_a_loaded_game_starts_covered(player, gm, tmp_path):
    side_tab(gm, "Notes")
    gm.click(gm.gm_notepad)
    gm.type("the vicar lies")
    gm.game.save(tmp_path / "story.dread")
    player.begin(open_game(tmp_path / "story.dread"))
    window = player.gm_window
    assert window.covered
    window.uncover()
    assert player.gm_notepad.toPlainText() == "the vicar lies"
    assert "vicar" not in player.game.notes


def test_harm_is_decided_at_the_table_with_no_curtain(player):
    game = player.begin(play_until(story(), "harm"))
    settle()
    assert "The Game Master" in readable(player.panel)
    shock = game.piles()["shock-pile"][0]
    player.click("Shock")
    assert shock in game.piles()[f"{game.prompt.actor}/discard"]
