"""What is read aloud, and when."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtTest import QTest

from dreadtable.controller.evil import evil_cards
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.folders import bundled_pack
from dreadtable.ui.evil.rulings import ENDINGS
from dreadtable.ui.sound.speakable import utterances
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.mystery import Evening
from support.window import pilgrimage, settle, story

Key = Qt.Key


@pytest.fixture
def player(listener, open_window):
    made = open_window(1366, 768)
    made.window.settings.show_hints = False
    return made


def on_stage(game):
    latest = game.view().stage.latest
    return utterances(latest.title, latest.text)


def with_a_plot(player):
    game = story()
    game.prepare(Action("mystery", GM, "Run it", option=game.gm_view().mysteries[0].id))
    return player.begin(game)


def place_the_paths(player):
    for kind in ("reject", "put-off", "walk"):
        if action := next((one for one in player.game.actions() if one.kind == kind), None):
            player.do(action)


def about_to_fail(listener, player):
    night = Evening().do("move", "armchair").read_on()
    night.game.play(Action("rule-score", GM, amount=-9))
    player.begin(night.game)
    assert listener.turn_on(player) == ["Read aloud is on."]
    return night


def test_a_mystery_is_read_passage_by_passage_and_a_place_is_described_once(listener, player):
    game = player.begin(Evening(read_on=False).game)
    assert listener.turn_on(player) == on_stage(game)
    player.key(Key.Key_Space)
    assert listener.hear_out(player) == on_stage(game)
    player.key(Key.Key_Space)
    called = "Jean Sallis has found her coat, and is looking for her good shoes."
    assert listener.hear_out(player) == [*on_stage(game), called]
    assert f"{called} To save Jean Sallis" in game.view().cues[-1]
    home, (away, *_) = game.state.case.here, (one for one in game.actions() if one.kind == "go")
    game.play(away)
    assert listener.hear_out(player) == on_stage(game)
    game.play(next(one for one in game.actions() if one.option == home))
    assert listener.hear_out(player) == ["Colin's Bungalow."]


def test_a_subject_is_described_at_its_first_picks_and_then_each_answer_is_read(listener, player):
    night = Evening(1).do("move", "armchair").read_on()
    night.game.play(Action("rule-score", GM, amount=9))
    player.begin(night.game)
    listener.turn_on(player)
    night.do("accept")
    chair = next(one for one in night.view.case.subjects if one.id == "armchair")
    assert listener.hear_out(player)[:2] == utterances(chair.name, chair.text)
    while night.asked == "pick":
        player.type(str(len(night.offers("pick"))))
        assert listener.hear_out(player) == on_stage(night.game)
    assert any(one.kind == "clue" for one in night.view.known)
    night.read_on().move("armchair", "partial")
    assert night.asked == "pick"
    assert listener.hear_out(player) == [
        "It takes longer than you think. Your watch has fogged on the inside."
    ]


def test_a_moment_stays_until_it_has_been_read_and_is_not_read_again_from_the_stage(listener, player):
    night = about_to_fail(listener, player)
    player.click("Accept")
    title, failure = on_stage(night.game)
    assert listener.hear_begin(player, failure) == [title, failure]
    scene = player.table.table
    scene.clock.advance(60_000)
    assert scene.banner.hides_table
    assert scene.banner.showing.title == "The Armchair"
    harm = scene.banner.telling[1]
    assert listener.hear_out(player)[:3] == utterances(harm.title, harm.spoken)
    night.do("upgrade")
    said = listener.hear_out(player)
    assert said[0].endswith("learns from it.")
    assert failure not in said


def test_sending_a_moment_away_moves_the_voice_on_to_the_next(listener, player):
    night = about_to_fail(listener, player)
    player.click("Accept")
    listener.hear_begin(player, on_stage(night.game)[1])
    player.table.table.clock.advance(500)
    player.click_at(player.table.viewport(), player.table.viewport().rect().center())
    name = night.view.investigators[0].name
    assert listener.hear_begin(player, name) == [f"{name} suffers a Shock."]


def test_committing_to_the_plan_is_several_moves_and_one_reading(listener, player):
    night = Evening().skip_to_the_hour(2)
    player.begin(night.game)
    listener.turn_on(player)
    for question in night.view.case.plan:
        player.game_table.draft.choose(question, question.answers[0])
    player.key(Key.Key_P)
    player.click_card("commit")
    player.click("Go and end it")
    assert listener.hear_out(player) == on_stage(night.game)
    assert night.view.stage.latest.title == "The Belfry"


def test_how_a_check_came_out_is_read_before_the_candle_that_it_cost(listener, player):
    night = Evening(1)
    night.commit(night.right_answers()).do("move").read_on()
    night.game.play(Action("rule-score", GM, amount=1 - night.view.check.score))
    player.begin(night.game)
    listener.turn_on(player)
    player.click("Accept")
    assert listener.hear_out(player) == [*on_stage(night.game), "A candle goes out: 6 candles left."]


def test_the_ending_is_read_and_then_each_page_of_what_really_happened(listener, player):
    night = Evening(1)
    night.commit(night.right_answers())
    while night.case.phase != "twist":
        night.move(None)
    night.do("move").read_on().game.play(Action("rule-score", GM, amount=9))
    night.do("accept")
    player.begin(night.game)
    listener.turn_on(player)
    player.key(Key.Key_Space)
    title, *ending = on_stage(night.game)
    assert listener.hear_out(player)[: len(ending) + 2] == [title, *utterances(night.view.verdict), *ending]
    night.read_on()
    case = night.view.case
    listener.hear_begin(player, "What really happened")
    player.window.game.table.cards.setFocus()
    player.key(Key.Key_2)
    answer = next(one.name for one in case.plan[1].answers if one.id == case.plan[1].chosen)
    assert listener.hear_out(player) == utterances(case.plan[1].ask, answer, case.debrief.story[1])


@pytest.mark.parametrize("deck", ["doom-pilgrim", "lych-way"])
def test_a_pilgrimage_is_read_from_its_errand_and_a_card_only_once_it_has_turned(listener, player, deck):
    listener.turn_on(player)
    game = player.begin(PilgrimController.new(pilgrim_cards([bundled_pack(deck)]), 3))
    player.screen.tell_errand()
    road = game.view().road
    assert listener.hear_out(player) == utterances(road.name, road.errand)
    player.read_the_errand()
    place_the_paths(player)
    scene = player.table.table
    scene.clock.advance(1)
    assert any(one.moving for one in scene.cards.values())
    assert listener.take() == []
    card = game.view().present
    assert listener.hear_out(player) == utterances(card.title, *(one.text for one in card.lines))
    player.do(game.actions()[0])
    lines = game.view().present.lines[len(card.lines) :]
    assert {"choice", "story"} <= {one.tone for one in lines}
    assert listener.hear_out(player) == utterances(*(one.text for one in lines if one.tone == "story"))


@pytest.mark.parametrize(("seed", "length"), [(3, 3), (20, 90)])
def test_an_ending_is_read_without_the_card_that_led_to_it(listener, player, seed, length):
    game = pilgrimage(seed, length=length)
    while not game.outcome:
        game.play(last := game.actions()[0])
    ending = game.view().ending
    assert ending.survived == (length == 3)
    game.undo()
    player.begin(game)
    before = listener.turn_on(player)
    player.do(last)
    said = listener.hear_out(player)
    assert not set(said) & set(before)
    if ending.survived:
        assert said == utterances(ending.title, *ending.paragraphs)
    else:
        assert said[-2:] == [*utterances(*ending.paragraphs), "You are doomed."]


def test_what_a_rule_tells_is_read_in_its_order_and_without_its_sums(listener, player):
    night = Evening(cards=evil_cards(), mystery="quarter-day")
    night.game.history.state = replace(night.game.state, case=replace(night.case, ticks=3))
    night.do("go")
    assert night.read_on().asked == "offer"
    player.begin(night.game)
    listener.turn_on(player)
    player.key(Key.Key_1)
    outcome = "The iron goes across. The thorn blisters where it touches."
    assert listener.hear_out(player) == [outcome, *on_stage(night.game)]
    assert len(night.view.cues) > 1


def test_what_a_game_master_shows_is_read_once_the_table_can_see_it(listener, player):
    game = with_a_plot(player)
    listener.turn_on(player)
    gm, plot = player.behind_the_curtain(), game.gm_view()
    game.direct(plot.opening.show)
    assert listener.hear_out(player) == []
    gm.key(Key.Key_Escape)
    assert listener.hear_out(player) == on_stage(game)
    game.direct(plot.clues[0].show)
    clue = game.view().stage.latest
    assert listener.hear_out(player) == utterances(clue.title, clue.label, clue.text)
    game.direct(plot.cast[0].reveal)
    assert listener.hear_out(player) == ["Great Agnes is here."]
    game.direct(game.gm_view().cast[0].unmask)
    assert listener.hear_out(player) == ["Great Agnes is the Evil.", "The Drowned Bell."]
    game.direct(plot.countdown.advance)
    assert listener.hear_out(player) == ["The weathercock is dry."]
    game.direct(ENDINGS[0])
    assert listener.hear_out(player) == ["Victory.", "The Evil is ended for good."]
    for text in ("", "Moves to Leeds"):
        game.play(replace(game.actions()[0], text=text))
    assert listener.hear_out(player) == [f"{game.view().investigators[1].name}: Moves to Leeds."]


def test_a_screen_reader_waits_for_the_voice_and_does_not_repeat_it(listener, player, monkeypatch):
    told = []

    def hear(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            told.append(event.message())

    game = player.begin(Evening(read_on=False).game)
    game.play(game.actions()[0])
    listener.turn_on(player)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", hear)
    player.key(Key.Key_Space)
    listener.hear_begin(player, "The Water Board built")
    QTest.qWait(50)
    assert told == []
    listener.hear_out(player)
    QTest.qWait(50)
    settle()
    (news,) = told
    assert "To save Jean Sallis" in news
    assert news.endswith("Anyone’s move.")
    assert "Water Board" not in news
    assert "good shoes" not in news
