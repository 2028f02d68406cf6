"""The stage, its zoom and its moments, on a laptop and across the room."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage

from dreadtable.controller.evil import evil_cards
from dreadtable.games.evil.view import whole_card
from dreadtable.storage.pictures import keep_picture
from dreadtable.ui.drawing.painting import html, rendered
from dreadtable.ui.evil.stage.papers import PaperArt
from dreadtable.ui.evil.stage.ready import ReadyArt, rule_of
from dreadtable.ui.table import art
from dreadtable.views.evil import GM
from dreadtable.views.plot import adding
from dreadtable.views.table import Action
from support.window import play_until, story, words_in

Key = Qt.Key
both_layouts = pytest.mark.parametrize("across_the_room", [False, True])


def low_water(open_window, across_the_room=False, game=None):
    player = open_window(*((1920, 1080) if across_the_room else (1366, 700)))
    game = game or story(investigators=5)
    game.direct(Action("mystery", GM, option="low-water"))
    player.begin(game)
    if across_the_room:
        player.menu("View", "Across the Room")
    return player, game


def named(game, name):
    plot = game.gm_view()
    return next(one for one in (*plot.cast, *plot.scenes, *plot.clues, *plot.handouts) if one.name == name)


def own_size(spot):
    return spot.rect.size() / spot.art.times


def telling(player):
    return [one.title for one in player.table.table.banner.telling]


@both_layouts
def test_every_scene_clue_and_secret_is_whole_on_the_stage(open_window, across_the_room):
    player, game = low_water(open_window, across_the_room)
    plot, agnes = game.gm_view(), named(game, "Great Agnes")
    game.direct(plot.countdown.advance)
    props = [one.show for one in (plot.opening, *plot.scenes, *plot.clues, *plot.handouts)]
    for action in props + [fact.reveal for fact in agnes.facts if fact.key in ("weakness", "twist")]:
        game.direct(action)
        stage = game.view().stage
        spot = player.spot(stage.latest.id)
        assert spot.art.art == PaperArt(stage.latest)
        assert spot.art.art.words_in(own_size(spot)).whole, spot.name
        assert all(player.spot(one.id).name == one.name for one in filter(None, (stage.place, *stage.people)))
    assert stage.latest.title == "The Twist"


@both_layouts
@pytest.mark.parametrize("size", [QSize(900, 200), QSize(200, 900)])
def test_a_picture_of_any_shape_leaves_the_names_and_moves(open_window, tmp_path, across_the_room, size):
    player, game = low_water(open_window, across_the_room)
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor("teal"))
    image.save(str(tmp_path / "map.png"))
    game.direct(named(game, "Room for More").show)
    game.play(Action("show-picture", GM, option=keep_picture(tmp_path / "map.png")))
    view = game.view()
    picture = player.spot(view.stage.latest.id).rect
    keys = [f"seat/{one.seat}" for one in view.investigators] + [one.card.id for one in view.moves]
    for key in (*keys, view.stage.place.id, view.stage.people[0].id):
        rect = player.spot(key).rect
        assert player.table.sceneRect().contains(rect) and not rect.intersects(picture)


def test_words_too_long_for_the_stage_are_whole_in_the_zoom(open_window):
    player, game = low_water(open_window)
    game.direct(adding("handout"))
    game.write(game.gm_view().handouts[-1].text.slot, "The bell rang <b>again</b>. " * 200)
    game.direct(game.gm_view().handouts[-1].show)
    known = game.view().stage.latest
    spot = player.spot(known.id)
    assert not spot.art.art.words_in(own_size(spot)).whole
    player.click_card(known.id)
    assert player.game_table.looking.known == known
    for _ in range(12):
        player.key(Key.Key_PageDown)
    assert player.game_table.looking.y == 1
    player.key(Key.Key_Escape)
    assert player.game_table.looking is None and player.table.hasFocus()


def test_the_players_table_zooms_with_the_game_masters_and_closes_on_an_undo(open_window):
    player, game = low_water(open_window)
    game.direct(named(game, "Nine Strokes").show)
    gm = player.behind_the_curtain()
    gm.step("Play")
    gm.click_card(game.view().stage.latest.id)
    gm.key(Key.Key_Plus)
    assert player.game_table.looking == gm.gm_table.looking and gm.gm_table.looking.times > 1
    gm.key(Key.Key_Escape)
    assert player.game_table.looking is None and not gm.window.covered
    gm.key(Key.Key_Z)
    assert player.game_table.looking.known.title == "Nine Strokes"
    game.undo()
    assert player.game_table.looking is None


def test_the_menu_clears_a_thing_from_the_stage_or_takes_it_back(open_window):
    player, game = low_water(open_window)
    game.direct(named(game, "Room for More").show)
    stage = game.view().stage
    for known, entry in ((stage.people[0], "Clear it"), (stage.latest, "Game Master: take it back")):
        player.click_card(known.id, Qt.MouseButton.RightButton)
        player.choose(entry)
    view = game.view()
    assert (view.stage.people, view.stage.latest) == ((), None)
    assert stage.people[0] in view.known and stage.latest not in view.known


@both_layouts
def test_a_moment_costs_no_gesture_and_an_undo_cuts_it_short(open_window, across_the_room):
    player, game = low_water(open_window, across_the_room)
    game.direct(named(game, "Room for More").show)
    lorna = game.view().stage.people[0].id
    assert not any(player.spot(lorna).art.art.described())
    game.direct(named(game, "Lorna Sallis").unmask)
    assert player.spot(lorna).art.art.described() == ["Minion", "The Muddy Bride"]
    game.direct(game.gm_view().countdown.advance)
    assert telling(player) == ["Lorna Sallis is a Minion", "The weathercock is dry"]
    scene = player.table.table
    scene.finish()
    scene.clock.advance(1200)
    assert scene.banner.isVisible()
    player.drag(game.view().moves[0].card.id, "check")
    assert game.view().check and player.spot("countdown") and player.spot(game.view().stage.place.id)
    game.direct(named(game, "Nine Strokes").show)
    assert telling(player)[-1] == "Nine Strokes"
    game.undo()
    assert not telling(player) and not scene.banner.isVisible()


@both_layouts
def test_the_click_that_sends_harm_away_takes_no_upgrade(open_window, across_the_room):
    player, game = low_water(open_window, across_the_room)
    scene = player.table.table
    card = play_until(game, "upgrade").view().offered[0].id
    scene.finish()
    scene.clock.advance(1200)
    assert scene.banner.hides_table
    moves = game.moves
    player.click_at(player.table.viewport(), player.point(card))
    assert game.moves == moves
    scene.clock.advance(300)
    player.click_at(player.table.viewport(), player.point(card))
    assert game.moves == moves + 1


def test_harm_and_upgrades_that_play_has_left_behind_are_not_told_late(open_window):
    player, game = low_water(open_window)
    for _ in range(4):
        play_until(game, "upgrade").play(game.actions()[0])
    assert len(telling(player)) == 2


def test_turning_to_the_television_lays_the_table_for_its_new_size(open_window):
    player = open_window(1600, 900)
    player.begin(story(investigators=3))
    player.menu("View", "Across the Room")
    assert all(player.table.sceneRect().contains(spot.rect) for spot in player.table.table.laid.spots)


def test_a_game_opens_with_the_twists_mark_and_no_moment(open_window):
    game = story()
    game.play(Action("twist", GM))
    player, _ = low_water(open_window, game=game)
    assert player.table.table.laid.ominous and player.spot("twist") and not telling(player)


def test_in_hot_seat_a_moment_waits_for_the_curtain(open_window):
    player, game = low_water(open_window)
    gm = player.behind_the_curtain()
    game.play(Action("twist", GM))
    assert not telling(player)
    gm.key(Key.Key_Escape)
    assert telling(player) == ["The Twist"]


@both_layouts
@pytest.mark.parametrize("kind", ["draft", "upgrade"])
def test_every_card_shows_its_rules_wherever_it_is_offered(open_window, monkeypatch, across_the_room, kind):
    game = story(investigators=5, made=False)
    while not (game.prompt and game.prompt.kind == kind and len(game.view().offered) > 2):
        play_until(game, kind) if not game.prompt else game.play(game.actions()[0])
    player, _ = low_water(open_window, across_the_room, game)
    game.direct(game.gm_view().countdown.advance)
    spot = player.spot(game.view().offered[0].id)
    size = own_size(spot) if across_the_room else spot.rect.size()
    texts, fitted = [], art._fitted
    monkeypatch.setattr(
        art, "_fitted", lambda *given, **more: texts.append(fitted(*given, **more)) or texts[-1]
    )
    monkeypatch.setattr(art, "draw_picture", lambda *_: None)
    kinds = ("ability",) if kind == "upgrade" else ("role", "background", "trait", "ability")
    for card in (whole_card(one.id, one) for one in evil_cards().cards if one.kind in kinds):
        rendered(art.CardArt(card), size.toSize(), 1)
        assert texts[-1] or not card.face.passages, card.spoken


@both_layouts
def test_a_tableau_cards_rule_shows_without_hovering(open_window, across_the_room):
    player, _ = low_water(open_window, across_the_room, play_until(story(investigators=5), "upgrade"))
    cards = player.game_table.seat.tableau.cards
    assert cards
    for card in cards:
        spot = player.spot(card.id)
        if across_the_room:
            assert html(rule_of(card)) in words_in(player.window)
        else:
            assert spot.art.art == ReadyArt(card) and spot.art.art.words_in(own_size(spot))[1].whole


@both_layouts
def test_the_ending_leaves_the_epilogues_on_the_stage(open_window, across_the_room):
    player, game = low_water(open_window, across_the_room)
    game.play(Action("end", GM, option="hollow"))
    while game.prompt:
        game.play(replace(game.actions()[0], text="Still hears the bell."))
    page = player.spot("ending").art.art.known
    assert page.title == "A hollow victory" and page.text.count("Still hears the bell.") == 5
    assert telling(player) == ["A hollow victory"]


@both_layouts
def test_a_victory_takes_down_the_countdown_and_the_twists_seal(open_window, across_the_room):
    player, game = low_water(open_window, across_the_room)
    game.direct(game.gm_view().countdown.advance)
    game.play(Action("twist", GM))

    def looming():
        laid = player.table.table.laid
        return {"countdown", "twist"} & {one.key for one in laid.spots}, laid.ominous

    assert looming() == ({"countdown", "twist"}, True)
    game.play(Action("end", GM, option="victory"))
    assert looming() == (set(), False)


def test_across_the_room_a_drafted_card_is_dropped_on_its_owners_name(open_window):
    player, game = low_water(open_window, True, story(investigators=5, made=False))
    keep = game.actions()[0]
    player.drag(keep.card, keep.target)
    assert game.history.undo_label == keep.label
