"""The table that both games share: drags, their equivalents, and hovering."""

import pytest
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from support.window import pilgrimage, play_until, settle, story


@pytest.fixture
def paths(player):
    return player.begin(pilgrimage()).state.dealt


def is_home(player, qtbot, card):
    item = player.table.table.cards[card]
    qtbot.waitUntil(lambda: not item.moving)
    return (item.mapToScene(item.rect.center()) - item.spot.rect.center()).manhattanLength() < 2


def open_menu(player, key):
    viewport, point = player.table.viewport(), player.point(key)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
    QApplication.sendEvent(viewport, event)
    settle()


def test_picking_a_card_up_lights_only_the_places_where_it_may_go(player, paths):
    assert player.lit == set()
    player.lift(paths[0])
    assert player.lit == {"reject", "put-off", "walk"}
    player.drop("reject")
    assert player.lit == set()
    player.lift(paths[1])
    assert player.lit == {"put-off", "walk"}


def test_an_illegal_drop_sends_the_card_home_and_says_why(player, paths, qtbot):
    player.drag(paths[0], "reject")
    before = player.game.state
    player.drag(paths[1], "reject")
    assert player.game.state == before
    assert player.told == "You have already rejected a path this turn."
    assert is_home(player, qtbot, paths[1])


def test_a_drop_is_decided_by_the_pointer_and_the_card_shrinks_out_of_the_way(player, paths, qtbot):
    player.lift(paths[0])
    item = player.table.dragged
    qtbot.waitUntil(lambda: not item.moving)
    assert item.boundingRect().height() < player.spot(paths[0]).rect.height() / 2
    player.drop("walk")
    assert player.game.state.placed == {"walk": paths[0]}


def test_a_click_picks_a_card_up_and_a_second_puts_it_down(player, paths):
    player.click_card(paths[2])
    assert player.lit == {"reject", "put-off", "walk"}
    player.click_at(player.table.viewport(), player.zone("put-off"))
    assert player.game.piles()["future"][-1] == paths[2]


def test_a_card_with_one_use_is_played_by_one_click(player):
    game = player.begin(story(made=False))
    card = game.actions()[1].card
    player.click_card(card)
    assert game.piles()["1/kept"] == (card,)


def test_a_cards_own_menu_and_the_play_menu_do_what_a_drag_does(player, paths):
    open_menu(player, paths[0])
    player.choose("Reject the left path")
    player.menu("Play", "Walk the right path")
    assert player.game.piles()["box"][0] == paths[0]
    assert player.game.piles()["present"] == (paths[2],)


def test_hovering_shows_a_card_large(player, qtbot):
    card = player.begin(story(made=False)).view().still_to_draft[0]
    preview = player.table.preview
    player.move(player.table.viewport(), player.point(card.id))
    qtbot.waitUntil(preview.isVisible)
    assert preview.art.card == card
    assert preview.height() > 3 * player.spot(card.id).rect.height()
    assert player.table.rect().contains(preview.geometry())
    player.move(player.table.viewport(), player.zone("check"))
    assert not preview.isVisible()


def test_an_open_pile_can_be_browsed_and_stays_true_as_the_game_moves(player):
    game = player.begin(play_until(story(investigators=1), "upgrade"))
    player.click_card(game.piles()["1/discard"][0])
    browser = player.dialog
    assert tuple(card.id for card in browser.cards) == game.piles()["1/discard"]
    taken = game.actions()[0]
    player.do(taken)
    assert taken.card in [card.id for card in browser.cards]
    game.undo()
    assert tuple(card.id for card in browser.cards) == game.piles()["1/discard"]


def test_a_deck_cannot_be_browsed_or_drawn_from_between_checks(player):
    game = player.begin(story())
    before = game.state
    player.drag("1/deck", "check")
    assert game.state == before
    assert player.told.startswith("Cards are drawn for a check.")
    assert player.spot("1/deck").card is None
    assert player.dialog is None


def test_an_empty_deck_can_still_be_dragged_from_and_is_made_again(player):
    game = story(investigators=1)
    while not (game.prompt and game.prompt.kind == "draw" and not game.piles()["1/deck"]):
        actions = game.actions()
        game.play(next((one for one in actions if one.kind == "draw"), actions[0]))
    player.begin(game)
    player.drag("1/deck", "check")
    assert game.piles()["1/deck"]


def test_when_overruling_any_drop_is_a_logged_ruling(player):
    game = player.begin(play_until(story(), "harm"))
    card = game.piles()["upgrade-row"][0]
    player.drag(card, "1/discard")
    assert player.told == "An upgrade is earned by failing a check."
    player.menu("Play", "Game Master’s rulings", "Overrule")
    player.drag(card, "1/discard")
    assert game.piles()["1/discard"][0] == card
    assert game.journal[-1].text.startswith("Game Master’s ruling")


@pytest.mark.parametrize("size", [(1280, 700), (1920, 1060)])
@pytest.mark.parametrize("kind", ["draft", "accept", "harm", "upgrade"])
def test_five_investigators_fit_and_the_screen_says_what_is_wanted(open_window, size, kind):
    player = open_window(*size)
    game = player.begin(play_until(story(investigators=5, made=False), kind))
    laid, room = player.table.table.laid, player.table.sceneRect()
    for place, spot in enumerate(laid.spots):
        assert room.contains(spot.rect), spot.name
        assert not [other.name for other in laid.spots[:place] if other.rect.intersects(spot.rect)], spot.name
    assert any(game.prompt.who in caption.text for caption in laid.captions if caption.style == "headline")
    assert player.window.size().toTuple() == size
