"""How quickly a check goes at the window, and what the panel, Story and the character sheet say."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dreadtable.games.evil.cards import Ignore, StoryText
from support.evil import FAILURE, FULL, PARTIAL, WOUND, alone, bundled, hand, power, stacked, trait
from support.window import LEFT, settle, story, words_in

Key = Qt.Key


def first_move(table):
    return table.view.moves[0].card.id


@pytest.mark.parametrize(("deck", "wanted"), [(PARTIAL, 2), (FAILURE, 4)])
@pytest.mark.parametrize("seat", ["1", "2"])
def test_anyones_plain_check_takes_two_gestures_and_a_failed_one_four(player, seat, deck, wanted):
    table = stacked(hand(deck), hand(deck))
    game = player.begin(table.game)
    if seat == player.game_table.seat.seat:
        player.click_card(first_move(table))
    else:
        player.drag(first_move(table), f"seat/{seat}")
    gestures = 1
    while game.prompt:
        action = game.actions()[0]
        if action.card:
            player.click_card(action.card)
        else:
            player.click(player.action_buttons[action])
        gestures += 1
    assert (gestures, table.investigator(seat).checks) == (wanted, 1)


def test_accept_is_in_one_place_whatever_the_panel_holds(player):
    table = stacked(hand([*FULL, trait("Omen", StoryText("A long tale. " * 9)), *FULL]), hand(PARTIAL))
    player.begin(table.game)
    places = set()

    def note():
        button = player.button("Accept")
        places.add((button.mapTo(player.window, QPoint()).toTuple(), button.size().toTuple()))

    for _ in range(2):
        player.click_card(first_move(table))
        note()
        player.watch_the_cards_turn()
        note()
        if table.view.cues:
            table.do("help", by="2").do("aspect", "soul")
            note()
        player.click("Accept")
    note()
    assert len(places) == 1


def test_a_result_cannot_be_accepted_or_read_before_its_cards_turn(player):
    table = alone(FAILURE)
    player.begin(table.game)
    QTest.mouseDClick(
        player.window.windowHandle(),
        LEFT,
        pos=player.table.viewport().mapTo(player.window, player.point(first_move(table))),
    )
    assert player.action_buttons[table.offers("accept")[0]].waiting and player.panel.blind.isVisible()
    player.panel.press_main()
    assert table.asked == ("accept", "1") and not player.game_table.unturned
    player.key(Key.Key_Return)
    assert table.asked == ("harm", "gm")


def test_drawing_by_hand_still_pauses_at_two_skulls_and_offers_the_card(player):
    table = alone([WOUND, WOUND, *FULL], [power("Salt", Ignore("skull"))])
    player.begin(table.game)
    player.draw_by_hand()
    player.click_card(first_move(table))
    assert not table.view.check.cards
    player.click("Draw to two Stops")
    assert "One more Skull" in words_in(player.panel)
    player.click(player.action_buttons[table.offers("activate")[0]])
    assert table.view.check.skulls == 1


def test_five_investigators_pause_at_two_skulls_without_scrolling_on_a_laptop(player):
    player.window.resize(1366, 700)
    wards = [power(name, Ignore("skull")) for name in ("Salt", "Chalk", "Iron")]
    table = stacked(hand([WOUND, WOUND, *FULL], wards), *[hand(FULL)] * 4)
    player.begin(table.game)
    player.click_card(first_move(table))
    player.watch_the_cards_turn()
    settle()
    assert "One more Skull" in words_in(player.panel) and not player.panel.verticalScrollBar().maximum()


def test_a_failed_help_shows_the_helpers_result_and_not_the_allys_score(player):
    table = stacked(hand(PARTIAL), hand(FAILURE))
    table.draw().help().do("accept")
    player.begin(table.game)
    for kind in ("harm", "upgrade"):
        words = words_in(player.panel)
        assert f"Failure for {table.investigator('2').name}" in words and "Partial" not in words
        assert f"{table.investigator().name}’s check is waiting" in words
        player.do(table.offers(kind)[0])
    settle()
    assert "Partial success" in words_in(player.panel) and "Failure" not in words_in(player.panel)


def test_an_allys_drawn_card_is_not_told_under_the_helpers_name(player):
    table = stacked(hand([trait("Omen", StoryText("A dog howls.")), *PARTIAL]), hand(PARTIAL))
    player.begin(table.draw().game)
    assert "A dog howls" in words_in(player.panel)
    table.do("help", by="2").do("aspect", "soul")
    assert "A dog howls" not in words_in(player.panel)


def test_the_marked_die_after_one_question_and_then_make_no_moves(player):
    table = stacked(hand(FULL), hand(FULL)).rule("rule-mark", "1").rule("rule-mark", "2")
    player.begin(table.game)

    def die(seat):
        player.click(f"{table.investigator(seat).short_name} meets their end…")
        player.click("Tell how it happens")
        player.window.activateWindow()
        player.click("Said aloud")

    die("1")
    player.click_card("seat/1")
    assert player.spot("seat/1").art.dead and player.game_table.seat.seat == "2" and "dead" in player.told
    die("2")
    assert "Every investigator is dead" in words_in(player.panel)
    player.click("Undo")
    assert not table.investigator("2").dead
    player.click("Redo")
    player.click("Defeat")
    assert table.asked == ("epilogue", "1")


def test_story_folds_a_checks_draws_under_its_one_line(player):
    table = alone(FULL).check()
    player.begin(table.game)
    journal = player.journal
    folded = journal.toPlainText()
    assert folded.startswith(f"{table.investigator().name}, Take Control: full success (+2).")
    assert "draws" not in folded and "\n" not in folded
    cursor = journal.textCursor()
    cursor.setPosition(len(folded) - 4)
    player.click_at(journal.viewport(), journal.cursorRect(cursor).center())
    assert journal.toPlainText().count("draws Stop +1") == 2
    player.story_tab.details.setFocus()
    player.key(Key.Key_Space)
    assert journal.toPlainText().splitlines() == [line.text for line in table.game.journal]


@pytest.mark.parametrize("across_the_room", [False, True])
def test_the_character_sheet_opens_by_key_or_from_the_plate_and_follows_the_game(player, across_the_room):
    player.window.settings.across_the_room = across_the_room
    table = stacked(hand([trait("<b>Omen", StoryText("Crows gather."))]), hand([WOUND]))
    player.begin(table.game)
    player.click_card("sheet/2")
    assert "Wound" in words_in(player.dialog) and "1 Skull" in words_in(player.dialog)
    table.rule("rule-mark", "2")
    settle()
    assert "Marked for death" in words_in(player.dialog)
    player.click("Close")
    player.window.activateWindow()
    settle()
    player.key(Key.Key_C)
    assert "<b>Omen" in words_in(player.dialog) and "Crows gather." in words_in(player.dialog)
    player.key(Key.Key_Right)
    assert "Wound" in words_in(player.dialog)
    player.key(Key.Key_Escape)
    assert player.dialog is None


def test_a_plate_shows_the_mark_only_once_the_cards_have_turned(player):
    table = alone([WOUND, WOUND, WOUND, *FULL])
    player.begin(table.game)
    player.click_card(first_move(table))
    assert table.investigator().marked and not player.spot("seat/1").art.marked
    player.watch_the_cards_turn()
    assert player.spot("seat/1").art.marked


def test_picks_left_over_from_another_check_say_whose_they_are(player):
    table = stacked(hand(FULL), hand(FAILURE, [power("Gamble", bundled("Take Control").check)]))
    table.check(move="Puzzle Things Out").activate("Gamble").carry_on()
    player.begin(table.game)
    first, second = (table.investigator(seat).name for seat in "12")
    assert f"Failure for {second}" in words_in(player.panel)
    assert f"{first} has 3 picks from Puzzle Things Out" in words_in(player.panel)


def test_the_game_masters_copy_has_the_sheet_the_odds_and_the_drop_on_a_plate(player):
    game = player.begin(story())
    gm, move = player.behind_the_curtain(), game.view().moves[0].card.id
    gm.step("Play")
    gm.click("Odds (O)")
    assert gm.spot(move).art.odds and player.window.settings.show_odds
    gm.drag(move, "seat/2")
    assert game.view().check.seat == "2" and game.view().check.cards
    gm.key(Key.Key_C)
    assert game.view().investigators[1].name in words_in(gm.dialog)
    gm.key(Key.Key_Escape)
    assert gm.dialog is None and not gm.window.covered


def test_a_portrait_takes_a_move_for_its_investigator_and_anyones_tableau_card(player):
    table = stacked(hand(FULL, [power("Omen", StoryText("Crows."))]), hand(FULL, [bundled("Lookout")]))
    player.begin(table.game)
    spots = player.table.table.laid.spots
    portrait = next(spot.key for spot in spots if spot.pile == "seat/2" != spot.key)
    player.drag(table.find("1/tableau", "Omen"), portrait)
    assert table.said("activates Omen")
    player.drag(first_move(table), portrait)
    assert table.view.check.seat == "2"
