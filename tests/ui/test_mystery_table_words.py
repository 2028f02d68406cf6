"""What the table of a mystery that runs itself says at its end, and where room is short."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt

from dreadtable.controller.evil import evil_cards
from dreadtable.games.evil.events import StoryEnded
from dreadtable.games.evil.moments import moment_of
from dreadtable.ui.evil.case.art import WoodcutCard
from dreadtable.ui.evil.case.plates import PowerArt, width_of
from dreadtable.views.evil import ASPECTS
from dreadtable.views.table import signed
from support.mystery import Evening
from support.window import settle


def seated(open_window, night, *, across_the_room):
    player = open_window(1366, 745)
    player.window.settings.across_the_room = across_the_room
    player.window.follow_settings()
    player.begin(night.game)
    return player


def spots(player):
    return {one.key: one for one in player.table.table.laid.spots}


def gain(night, count, name=""):
    """The first investigator gains powers that nobody holds."""
    state = night.game.state
    table = night.game.rules.story(state)
    free = (card for pile, cards in state.zones.items() if not pile.endswith("/tableau") for card in cards)
    powers = [card for card in free if table.card(card).activate and name in table.title(card)][:count]
    zones = {pile: tuple(one for one in cards if one not in powers) for pile, cards in state.zones.items()}
    zones["1/tableau"] += tuple(powers)
    night.game.history.state = replace(state, zones=zones)
    return table, zones["1/tableau"]


def at_the_twist():
    night = Evening(cards=evil_cards(), mystery="ten-past-four")
    night.commit(night.right_answers())
    while night.asked == "deed":
        night.do("move").settle("full")
    return night


def test_a_twist_is_put_in_its_own_words_and_a_second_try_names_who_makes_it():
    night = at_the_twist()
    assert night.game.prompt.text.startswith("You have only to let go.")
    assert night.view.case.facing.name == "The last note"
    first = night.game.prompt.actor
    night.move("twist", "failure")
    table, second = night.game.rules.story(night.game.state), night.game.prompt.actor
    assert second != first
    assert night.view.stage.latest.text == f"It is not over. {table.familiar_name(second)} must try now."


def test_an_ending_is_announced_by_its_own_title():
    night = at_the_twist().move("twist")
    moment = moment_of(night.game.rules.story(night.game.state), StoryEnded("victory"))
    assert moment.title == "Eleven minutes past" and "ended for good" not in night.told + night.view.verdict


def test_burnt_candles_are_known_without_having_watched_them_burn():
    night = Evening(candles=9)
    night.commit(night.right_answers()).do("move").settle("partial")
    assert (night.view.case.candles, night.view.case.most_candles) == (8, 9)


def test_on_a_television_powers_keep_their_names_and_the_rest_are_behind_a_button(open_window):
    night = Evening(3)
    _, tableau = gain(night, 6)
    player = seated(open_window, night, across_the_room=True)
    shown = [spots(player)[card] for card in tableau if card in spots(player)]
    scale = shown[0].art.times
    assert all(one.rect.width() / scale + 0.1 >= PowerArt(one.name, "").least_width for one in shown)
    assert spots(player)["more-powers"].name == f"Tableau: +{len(tableau) - len(shown)} more"
    player.click_card("more-powers")
    assert player.game_table.browsers["1/tableau"].isVisible()


def test_on_a_television_the_clue_of_a_last_pick_has_the_table_until_it_is_put_by(open_window):
    night = Evening().move("armchair", "partial")
    pick = next(one.pick for one in night.mystery.clues() if one.subject.id == "armchair")
    night.pick(night.game.rules.story(night.game.state).picks_of("puzzle-things-out")[pick])
    assert night.asked is None
    player, clue = seated(open_window, night, across_the_room=True), night.view.stage.latest
    assert clue.kind == "clue" and spots(player)[clue.id].rect.width() > player.table.width() * 0.9
    player.key(Qt.Key.Key_Space)
    assert "subject/armchair" in spots(player) and clue.id not in spots(player)


def test_being_called_does_not_shrink_a_picture(themed):
    card, rect = WoodcutCard("Dob", "He holds the doors.", "drawn-to-evil/role"), QRectF(0, 0, 200, 130)
    called = WoodcutCard(card.name, card.text, card.picture, ribbon="Called: lost on the hour")
    assert called.arrange(rect)[0] == card.arrange(rect)[0]


def test_on_a_television_cards_to_choose_from_show_what_they_would_add(open_window):
    night = Evening()
    table, tableau = gain(night, 1, "Dog Handler")
    night.do("move", "armchair", by="1")
    handler = next(card for card in tableau if table.title(card) == "Dog Handler")
    night.game.play(next(one for one in night.offers("activate") if one.card == handler))
    player, view = seated(open_window, night, across_the_room=True), night.view
    values = [one.art.art.value for one in spots(player).values() if one.pile == "offered"]
    assert len(values) > 4
    assert values == [signed(dict(card.face.values).get(view.check.aspect, 0)) for card in view.offered]


def test_each_aspect_that_a_helper_may_choose_shows_its_strength(open_window):
    night = Evening().do("move", "armchair", by="1").read_on().do("help", by="2")
    while night.asked != "aspect":
        night.game.play(night.game.actions()[0])
    player, helper = seated(open_window, night, across_the_room=False), night.view.investigators[1]
    wanted = [f"{name.title()} {signed(total)}" for name, total in zip(ASPECTS, helper.aspects, strict=True)]
    assert [one.words for action, one in player.action_buttons.items() if action.kind == "aspect"] == wanted


@pytest.mark.parametrize("party", [1, 3])
def test_how_somebody_stands_fits_on_their_plate(open_window, party):
    night = Evening(party, exposed=("1",))
    player, view = seated(open_window, night, across_the_room=False), night.view
    hurt = replace(view.investigators[0], injuries=1, shocks=2, skulls=3)
    player.game_table.show_view(replace(view, investigators=(hurt, *view.investigators[1:])))
    settle()
    spot = spots(player)["seat/1"]
    assert spot.art.details[-1] == "exposed · 3 Skulls" and "1 Injury, 2 Shocks" in spot.name
    assert width_of(spot.art.details[-1]) <= spot.art.room_for_words(spot.rect)
