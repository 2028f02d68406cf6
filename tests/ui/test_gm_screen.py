"""The Game Master's window on one monitor."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit

from dreadtable.controller.opening import open_game
from support.evil import FULL, hand, stacked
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
    gm.step("Prepare")
    gm.click(next(iter(gm.editor.chooser.choices.values())))
    return evil_of(gm.game)


def side_tab(gm, title):
    tabs = gm.gm_tabs
    gm.step("Play")
    gm.tab(tabs, [tabs.tabText(place) for place in range(tabs.count())].index(title))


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
    gm.open_part("Evil")
    gm.click("Choose…")
    assert gm.dialog
    gm.window.cover()
    assert gm.dialog is None
    gm.click("Lift the curtain")
    gm.window.activateWindow()
    gm.click(gm.editor.form.boxes["name"].box)
    gm.key(Key.Key_Escape)
    assert gm.window.covered and not gm.window.isVisible()


def test_on_one_monitor_weakness_and_twist_show_only_while_held(gm):
    member, facts = run_a_mystery(gm)
    cast = gm.open_part("Evil")
    assert facts["want"].text in readable(gm.window)
    assert "TWIST" not in [passage.keyword for passage in gm.editor.preview.card.art.card.face.passages]
    assert "TWIST" in [passage.keyword for passage in member.card.face.passages]
    for key in ("weakness", "twist"):
        hold = cast.boxes[key].hold
        assert facts[key].text not in readable(gm.window)
        gm.press(hold, hold.rect().center())
        assert facts[key].text in readable(gm.window)
        gm.release(hold, hold.rect().center())
        assert facts[key].text not in readable(gm.window)


def test_cards_are_named_redrawn_chosen_and_drawn_with_an_undo_of_their_own(gm):
    game, cast = gm.game, gm.open_part("Evil")
    table, first = game.state, evil_of(game)[0].card.id
    gm.click(cast.boxes["name"].box)
    gm.type("Mother <b>")
    gm.click(cast.boxes["weakness"].masked)
    gm.type("salt")
    gm.click("Redraw")
    assert evil_of(game)[0].card.id != first
    assert gm.editor.form.boxes["name"].box.toPlainText() == "Mother <b>"
    gm.click("Undo")
    assert [evil_of(game)[1][key].text for key in ("name", "weakness")] == ["Mother <b>", "salt"]
    gm.click("Choose…")
    wanted = gm.dialog.cards[1].id
    gm.click(gm.dialog.widgets[1])
    assert evil_of(game)[0].card.id == wanted
    gm.open_part("Cast")
    gm.click("Draw another Minion")
    assert [one.kind for one in game.gm_view().cast].count("minion") == 2
    assert game.state == table


def test_answers_given_at_the_introductions_stay_in_view_as_hooks(gm):
    gm.step("Introductions")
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
    gm.open_plot()
    hook = gm.plot_rows[question.slot]
    assert {"Ines", question.text, "my brother"} <= set(readable(hook).splitlines())
    gm.click(hook.main)
    assert gm.game.view().stage.question.answer == "my brother"
    gm.click(hook.main)
    assert gm.game.view().stage.question is None


def test_a_card_is_found_in_the_box_and_brought_back_as_a_ruling_that_can_be_undone(gm):
    game, card = gm.game, gm.game.piles()["box"][0]
    gm.step("Play")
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
    gm.step("Epilogue")
    gm.click("A hollow victory")
    gm.choose("Yes")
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


@pytest.mark.parametrize("call", ["Declare the Twist", "Defeat"])
def test_one_click_declares_neither_the_twist_nor_the_outcome(player, call):
    game = player.begin(stacked(hand(FULL), hand(FULL)).game)
    gm, moves = player.behind_the_curtain(), game.moves
    gm.step("Epilogue")
    gm.click(call)
    assert game.moves == moves
    gm.choose("Yes")
    assert game.moves == moves + 1


def test_a_death_and_each_epilogue_are_typed_without_a_click_in_the_box(player):
    game = player.begin(stacked(hand(FULL), hand(FULL)).rule("rule-mark", "1").game)
    gm = player.behind_the_curtain()
    gm.step("Epilogue")

    def tell(words):
        gm.window.activateWindow()
        settle()
        gm.type(words)
        gm.key(Key.Key_Return)

    gm.click(f"{game.view().investigators[0].short_name} dies…")
    gm.choose("Yes")
    tell("Holds the door.")
    assert game.view().investigators[0].dead and game.view().outcome is None
    gm.click("Defeat")
    gm.choose("Yes")
    tell("Is missed.")
    tell("Moves away.")
    assert [one.partition(": ")[2] for one in game.view().epilogues] == ["Is missed.", "Moves away."]
