"""Which sound the table makes, and at which frame."""

import pytest
from PySide6.QtCore import Qt

from dreadtable.games.pilgrim.cards import Choice, Doom, Tell, Wound
from dreadtable.ui.drawing import animation
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support import pilgrim
from support.evil import FULL, WOUND, alone, hand, stacked, stop, trait
from support.mystery import Evening
from support.window import pilgrimage, settle, story

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
CARDS = [trait("Omen"), WOUND, stop(1), stop(2)]


def watch(player):
    """Until nothing moves, with a turn of the event loop after each frame."""
    clock = player.table.table.clock
    settle()
    while clock.running:
        clock.advance(16)
        settle()


def seated(player, heard, game):
    player.begin(game)
    watch(player)
    heard.take()
    return game


def first_move(table):
    return table.view.moves[0].card.id


def accents(effects):
    return [one for one in effects if one not in ("lift", "drop", "deal", "turn")]


@pytest.mark.parametrize("across_the_room", [False, True])
def test_each_card_of_a_check_is_dealt_and_its_stop_or_skull_waits_for_its_face(
    heard, player, across_the_room
):
    table = alone(CARDS)
    player.window.settings.across_the_room = across_the_room
    seated(player, heard, table.game)
    shown = []
    heard.listener = lambda name: shown.append(
        (name, sum(one.id not in player.game_table.unturned for one in table.view.check.cards))
    )
    player.click_card(first_move(table))
    watch(player)
    assert heard.take().count("deal") == 4
    assert [one for one in shown if one[0] != "deal"] == [("skull", 2), ("stop", 3), ("stop", 4)]


def test_a_dragged_card_is_lifted_and_dropped_once(heard, player):
    game = seated(player, heard, pilgrimage())
    player.lift(game.view().paths[0].id)
    settle()
    assert heard.take() == ["lift"]
    player.drop("reject")
    watch(player)
    assert heard.take() == ["drop"]


def test_a_card_that_is_sent_by_a_key_is_heard_as_it_lands(heard, player):
    game = seated(player, heard, pilgrimage())
    card, landed = game.view().paths[0].id, []
    heard.listener = lambda name: landed.append(player.table.table.cards[card].landed)
    player.move(player.table.viewport(), player.point(card))
    player.key(Key.Key_R)
    watch(player)
    assert (heard.take(), landed) == (["drop"], [True])


def test_an_empty_deck_is_shuffled_before_it_is_dealt_from(heard, player):
    table = stacked(hand([], discard=FULL * 3))
    seated(player, heard, table.game)
    player.click_card(first_move(table))
    watch(player)
    assert heard.take()[:2] == ["shuffle", "deal"]


@pytest.mark.parametrize("reduced", [False, True])
def test_an_undo_is_one_soft_sound_and_cuts_short_the_deal(heard, player, reduced):
    table = alone(CARDS)
    seated(player, heard, table.game)
    animation.set_pace(0.25, reduced)
    player.click_card(first_move(table))
    heard.take()
    heard.listener = lambda name: name == "undo" and heard.effects.__setitem__(slice(None), [name])
    player.key(Key.Key_Z, CTRL)
    watch(player)
    assert heard.take() == ["undo"]


def test_undoing_an_accepted_check_does_not_deal_it_again(heard, player):
    table = alone(CARDS).check()
    seated(player, heard, table.game)
    player.key(Key.Key_Z, CTRL)
    watch(player)
    assert table.view.check and heard.take() == ["undo"]


def test_with_reduced_motion_a_whole_check_is_one_deal_and_its_worst_sign(heard, player):
    table = alone(CARDS)
    seated(player, heard, table.game)
    animation.set_pace(1, reduced=True)
    player.click_card(first_move(table))
    watch(player)
    assert heard.take() == ["deal", "skull"]


@pytest.mark.parametrize(
    ("action", "sound"), [(Action("rule-mark", GM, option="1"), "mark"), (Action("twist", GM), "twist")]
)
def test_a_moment_is_heard_as_its_banner_appears(heard, player, action, sound):
    game, showing = seated(player, heard, story()), []
    heard.listener = lambda name: showing.append(player.table.table.banner.isVisible())
    game.play(action)
    watch(player)
    assert (heard.take(), showing) == ([sound], [True])


def test_the_clock_strikes_with_the_hour_of_a_mystery(heard, player):
    night = Evening()
    seated(player, heard, night.game)
    while not night.case.omens:
        night.game.play(night.game.actions()[0])
        watch(player)
    assert heard.take().count("clock") == 1


@pytest.mark.parametrize(("effect", "sounds"), [(Tell("Nothing."), []), (Wound(1), ["quill"])])
def test_the_quill_is_heard_when_the_sheet_changes(heard, player, effect, sounds):
    seated(player, heard, pilgrim.facing(Choice("Do it.", (effect,))))
    player.click("Do it.")
    watch(player)
    assert heard.take() == sounds


def test_doom_tolls_once_as_its_banner_appears(heard, player):
    game = pilgrimage()
    pilgrim.walk(game)
    seated(player, heard, game)
    showing = {}
    heard.listener = lambda name: showing.update({name: player.table.table.banner.isVisible()})
    player.menu("Play", "Declare doom")
    player.click("I am doomed")
    watch(player)
    assert accents(heard.take()) == ["doom"] and showing["doom"]


def test_doom_tolls_with_no_picture_too(heard, player):
    seated(player, heard, pilgrim.facing(Choice("Do it.", (Doom("By a test."),))))
    player.click("Do it.")
    watch(player)
    assert accents(heard.take()) == ["doom"]


def test_a_pilgrims_card_is_heard_to_turn_and_the_next_three_to_be_dealt(heard, player):
    game = seated(player, heard, pilgrim.stacked(pilgrim.pack(9)))
    player.drag(game.view().paths[0].id, "walk")
    watch(player)
    heard.take()
    player.drag(game.view().paths[1].id, "reject")
    watch(player)
    assert heard.take().count("turn") == 1
    player.click("Choice <1>")
    player.do(game.actions()[0])
    watch(player)
    assert heard.take().count("deal") == 3


def test_opening_a_game_resizing_and_returning_to_it_make_no_sound(heard, player):
    table = alone(CARDS).draw()
    player.begin(table.game)
    watch(player)
    player.window.resize(1400, 800)
    player.key(Key.Key_F9)
    player.key(Key.Key_F9)
    watch(player)
    assert heard.take() == []


def test_nothing_that_is_done_behind_the_curtain_is_heard_until_the_table_shows_it(heard, player):
    game = seated(player, heard, story())
    gm = player.behind_the_curtain()
    game.direct(Action("mystery", GM, option="low-water"))
    gm.key(Key.Key_Z, CTRL)
    game.play(game.actions()[0])
    game.undo()
    game.play(Action("twist", GM))
    watch(player)
    assert heard.take() == []
    gm.key(Key.Key_Escape)
    watch(player)
    assert heard.take() == ["twist"]


@pytest.mark.parametrize("own_monitor", [False, True])
def test_a_check_on_the_game_masters_copy_of_the_table_is_heard_once_and_their_hand_never(
    heard, player, monkeypatch, own_monitor
):
    table = alone(CARDS)
    game = seated(player, heard, table.game)
    monkeypatch.setattr(type(player.gm_window.monitors), "seem_apart", own_monitor)
    gm = player.behind_the_curtain()
    game.direct(Action("draw", GM, option="evil"))
    gm.key(Key.Key_Z, CTRL)
    gm.step("Play")
    gm.lift(first_move(table))
    watch(gm)
    assert heard.take() == []
    gm.drop("check")
    watch(player)
    assert sorted(heard.take()) == ["deal"] * 4 + ["skull", "stop", "stop"]
