"""The table of a mystery that runs itself."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from dreadtable.controller.cover import cover_of
from dreadtable.export.evening import evening
from dreadtable.games.evil.investigation import boons
from dreadtable.games.evil.investigation.search import picks_left
from dreadtable.ui.table.descriptions import description_of, name_of
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.mystery import Evening
from support.window import LEFT, settle, words_in

Key = Qt.Key


def seated(open_window, night, across_the_room=False):
    player = open_window(*((1920, 1080) if across_the_room else (1366, 700)))
    player.window.settings.across_the_room = across_the_room
    player.window.settings.show_hints = False
    player.window.follow_settings()
    player.begin(night.game)
    return player


def first_move(night):
    return night.offers("move", by="1")[0]


def all_that_shows(player):
    window, laid = player.window, player.table.table.laid
    player.table.refresh(animate=False)
    window.menuBar().actions()[2].menu().aboutToShow.emit()
    settle()
    widgets = [one for one in window.findChildren(QWidget) if one.isVisible()]
    return [
        words_in(window),
        sorted((one.toolTip(), one.accessibleName(), one.accessibleDescription()) for one in widgets),
        [(one.key, name_of(one, laid), description_of(one, laid), one.art, one.large) for one in laid.spots],
        sorted({one.text() for one in window.findChildren(QAction) if one.isVisible()}),
        player.journal.toPlainText(),
        cover_of(player.game.view()),
    ]


def other_truth(night):
    truth = night.case.truth
    return {
        fact.id: next(one for one in fact.values if one != truth[fact.id]) for fact in night.mystery.facts
    }


def test_two_truths_look_the_same_until_a_clue_is_found(open_window):
    sides = []
    for night in (Evening(), Evening(truth=other_truth(Evening()))):
        player = seated(open_window, night)
        seen = [all_that_shows(player), player.window.grab().toImage()]
        player.key(Key.Key_P)
        for key in (Key.Key_1, Key.Key_2, Key.Key_3):
            player.key(key)
            seen.append(all_that_shows(player))
        night.move("armchair")
        seen.append(all_that_shows(player))
        clue = next(one for one in night.mystery.clues() if one.subject.id == "armchair")
        picks = picks_left(night.game.rules.story(night.game.state), clue.subject)
        night.do("pick", picks[clue.key.partition("/")[2]])
        sides.append((seen, all_that_shows(player)))
        player.window.close()
    assert sides[0][0] == sides[1][0]
    assert sides[0][1] != sides[1][1]


def test_a_whole_evening_is_dragged_to_its_debrief(open_window):
    night = Evening(1, read_on=False)
    player, game = seated(open_window, night), night.game
    while game.prompt or not game.outcome:
        night.take_a_step(player)
    assert player.spot("truth").art.art.text == night.view.case.debrief.story[0]
    assert [one.right for one in night.view.case.plan] == [True] * 3
    player.table.table.tell([], [])
    player.key(Key.Key_Space)
    assert player.spot("truth").art.art.text == night.view.case.debrief.story[1]
    told = evening(game, secrets=False)
    lines = [line.text for part in told.parts for line in part.lines]
    assert sum(line.startswith(("Found: ", "Missed: ")) for line in lines) == len(list(night.mystery.clues()))
    assert sum(line.endswith("It was right.") for line in lines) == 3
    assert "A discovery was undone." not in told.facts


def test_a_chronicle_keeps_the_truth_until_the_end_and_marks_an_undone_discovery():
    night = Evening().move("armchair").do("pick")
    night.game.undo()
    told = evening(night.game, secrets=False)
    assert "A discovery was undone." in told.facts
    assert "What really happened" not in [part.above for part in told.parts]


@pytest.mark.parametrize("across_the_room", [False, True])
def test_a_move_lights_its_subject_and_a_wrong_drop_costs_nothing(open_window, across_the_room):
    night = Evening()
    player, move = seated(open_window, night, across_the_room), first_move(night)
    wrong = next(one for one in night.view.case.subjects if move.card not in one.moves)
    player.lift(move.card)
    assert player.lit == {move.target}
    player.drop(f"subject/{wrong.id}")
    assert player.told.startswith(f"{wrong.name} calls for")
    assert night.case.ticks == 0
    player.click_card(move.target)
    assert (night.case.ticks, night.case.target) == (1, move.option)


def test_the_seat_passes_to_the_only_one_who_may_lead(open_window):
    night = Evening()
    player = seated(open_window, night)
    night.move("armchair", "failure", by="1")
    player.table.table.tell([], [])
    player.click_card("subject/armchair")
    assert night.view.check.seat == "2"


def test_a_double_click_goes_on_once(open_window):
    night = Evening(read_on=False)
    player = seated(open_window, night)
    before, point = (
        night.game.history.cursor,
        player.table.viewport().mapTo(player.window, player.point("main")),
    )
    QTest.mouseDClick(player.window.windowHandle(), LEFT, pos=point)
    assert night.game.history.cursor == before + 1


def test_the_key_that_sends_a_moment_away_skips_no_passage(open_window):
    night = Evening(ticks=2)
    player = seated(open_window, night)
    night.move("armchair", "full")
    while not night.case.omens:
        night.game.play(night.game.actions()[0])
    player.table.table.finish()
    player.table.table.clock.advance(600)
    assert player.table.table.banner.isVisible()
    player.key(Key.Key_Space)
    assert night.view.stage.latest.title == night.mystery.omens[0].title


def test_the_draft_is_kept_by_keys_and_outside_the_history(open_window):
    night = Evening()
    player, question = seated(open_window, night), night.view.case.plan[0]
    before, draft = night.game.history.cursor, player.game_table.draft
    player.key(Key.Key_P)
    while not (player.table.focus.spot and player.table.focus.spot.key.startswith("answer/")):
        player.key(Key.Key_PageDown)
    player.key(Key.Key_Return)
    chosen = draft.chosen(question)
    player.click_card(f"answer/{chosen.id}/out")
    assert (draft.chosen(question), draft.ruled_out(question)) == (None, {chosen.id})
    player.click_card("commit")
    assert "every question" in player.told
    player.key(Key.Key_Escape)
    assert (player.game_table.page, night.game.history.cursor) == ("", before)


def test_nothing_addresses_a_game_master(open_window):
    player = seated(open_window, Evening())
    assert re.findall(r".{30}(?<![Nn]o )Game Master.{30}", str(all_that_shows(player))) == []
    assert "Low Water" in words_in(player.window)
    assert cover_of(player.game.view()).progress.startswith("Low Water · Before nine")


def test_a_forewarning_is_of_the_threat_that_is_being_faced():
    night = Evening(ticks=2, foreseen=True).move("armchair", "failure")
    assert night.asked == "threat"
    assert night.view.case.foreseen == night.view.case.facing.moves


def test_the_end_of_a_threat_is_read_before_the_next_hours_notices():
    night = Evening(ticks=2).move("armchair", "failure")
    night.do("move", "threat").read_on().game.play(Action("rule-score", GM, amount=9))
    assert night.do("accept").asked == "passage"
    assert night.view.stage.latest.title == night.mystery.evil.name and not night.case.called
    assert night.read_on().case.called


def test_on_a_television_notices_give_way_to_the_longest_unread_passage(open_window):
    night = Evening()
    screen = seated(open_window, night, across_the_room=True).game_table
    table = night.game.rules.story(night.game.state)
    clue = max(night.mystery.clues(), key=lambda one: len(table.clue_text(one)))
    table.update(unread=False)
    table.tell(boons.find(table, clue, "1")[0])
    for place in night.mystery.places:
        table.note(place.text)
    night.game.history.state = table.state
    screen.show_view(night.view)
    screen.put_clue_by()
    settle()
    aside = screen.aside
    assert aside.accessibleName() == clue.reply.title and aside.fits(aside.height())
