"""Cards move as cards do. Time is moved by hand, so that each frame is the same in every run."""

from itertools import combinations, pairwise
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dreadtable.ui.drawing import animation, theme
from dreadtable.ui.table.art import BackArt, PictureArt
from dreadtable.ui.table.layout import Caption, Layout, Moment, Spot, Zone, row
from dreadtable.ui.table.piles import thickness
from dreadtable.ui.table.pixmaps import forget_pixmaps
from dreadtable.ui.table.view import TableView
from dreadtable.views.table import Action
from support.window import pilgrimage, play_until, settle, story

HERE, THERE = QRectF(40, 40, 100, 140), QRectF(400, 200, 100, 140)
FACE = PictureArt("drawn-to-evil/role")
CARD = Spot("card", HERE, FACE, "A card", "hand", "card")
DOOM = Moment("doom", "Doomed", "by a test")


@pytest.fixture(autouse=True)
def usual_pace():
    animation.set_pace(1, False)
    yield
    animation.set_pace(1, False)


class Bare(TableView):
    """A table with no game."""

    def __init__(self):
        self.wanted = Layout()
        super().__init__(lambda size, unit: self.wanted)

    def lay(self, *spots, animate=True, **more):
        self.wanted = Layout(list(spots), **more)
        self.refresh(animate=animate)
        return self.table


@pytest.fixture
def bare(qtbot, themed):
    view = Bare()
    qtbot.addWidget(view)
    view.resize(640, 400)
    view.show()
    settle()
    return view


def frames(scene, step=16):
    """Stop at each frame until nothing moves."""
    for _ in range(1000):
        yield
        if not scene.clock.running:
            return
        scene.clock.advance(step)
    raise AssertionError("it never came to rest")


def rest(scene):
    return len(list(frames(scene)))


def film(view, step=70):
    return [view.grab().toImage() for _ in frames(view.table, step)]


def greys(view):
    # Named, since its bits do not keep it alive.
    image = view.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(image.constBits())


def play(game, kind):
    game.play(next(action for action in game.actions() if action.kind == kind))


def begun(player, game):
    player.begin(game)
    player.table.table.finish()
    return game, player.table.table


def at_a_check(player):
    return begun(player, play_until(story(), "draw"))


def test_a_check_drawn_all_at_once_builds_card_by_card_each_turning_from_its_back(player):
    game, scene = at_a_check(player)
    play(game, "draw-all")
    cards = [scene.cards[card.id] for card in game.view().check.cards]
    assert len(cards) > 1
    assert {(item.showing, item.rect.center().toPoint().y()) for item in cards} == {
        (BackArt(), scene.cards["1/deck"].rect.center().toPoint().y())
    }
    faces = [[item.showing == item.spot.art for item in cards] for _ in frames(scene)]
    assert all(frame == sorted(frame, reverse=True) for frame in faces)
    assert {sum(frame) for frame in faces} == set(range(len(cards) + 1))


def test_the_score_counts_each_card_as_it_turns_over_just_as_single_draws_would(player):
    game, scene = at_a_check(player)
    tally, singly = player.score, []
    while game.prompt.kind == "draw":
        singly.append((tally.score.text(), tally.marks.text()))
        play(game, "draw")
    for _ in singly:
        game.undo()
    scene.finish()
    play(game, "draw-all")
    settle()
    seen = {}
    for _ in frames(scene):
        seen[tally.cover.words] = tally.grab().toImage()
    *building, last = seen
    assert len(singly) > 2
    assert [(score, marks) for score, _, marks in building] == singly
    assert last is None
    assert all(one != other for one, other in combinations(seen.values(), 2))


@pytest.mark.parametrize("across_the_room", [False, True])
def test_the_journal_tells_of_each_card_as_it_turns_over(player, across_the_room):
    player.window.settings.across_the_room = across_the_room
    game, scene = at_a_check(player)
    journal = player.journal
    journal.show_every_line(True)
    before = journal.toPlainText().count(" draws ")
    play(game, "draw-all")
    cards = [scene.cards[card.id] for card in game.view().check.cards]
    seen = {
        (
            sum(item.showing == item.spot.art for item in cards),
            journal.toPlainText().count(" draws ") - before,
        )
        for _ in frames(scene)
    }
    assert len(cards) > 2
    assert seen == {(count, count) for count in range(len(cards) + 1)}
    assert journal.toPlainText().endswith(game.journal[-1].text)


def test_what_a_drawn_card_says_waits_until_it_has_turned_over(player):
    game, dice = story(), Random(1)
    while not (game.view().check and game.view().cues and game.journal[-1].card in game.piles()["check"]):
        game.play(dice.choice([action for action in game.actions() if action.kind != "draw-all"]))
    cue = game.view().cues[-1].rpartition(" · ")[2]
    game.undo()
    _, scene = begun(player, game)
    game.redo()
    panel = player.panel
    told = [
        any(one.text().endswith(cue) and one.isVisible() for one in panel.findChildren(QLabel))
        for _ in frames(scene)
    ]
    assert not told[0]
    assert told == sorted(told)
    assert told[-1]


def test_a_back_dragged_from_the_deck_carries_on_from_where_it_was_dropped(player):
    game, scene = at_a_check(player)
    player.drag("1/deck", "check")
    drawn, deck = scene.cards[game.view().check.cards[0].id], scene.cards["1/deck"]
    assert drawn.rect.bottom() < deck.rect.top()
    assert deck.rect == QRectF(deck.spot.rect.toRect())


def test_an_undone_card_turns_face_down_and_returns_to_the_deck(player):
    game, scene = at_a_check(player)
    play(game, "draw")
    rest(scene)
    item = scene.cards[game.view().check.cards[0].id]
    game.undo()
    assert item in scene.leavers
    rest(scene)
    assert (item.showing, item.rect, item.scene()) == (BackArt(), scene.cards["1/deck"].rect, None)


def test_a_check_flies_to_the_discard_and_an_undo_brings_it_back_from_there(player):
    game, scene = begun(player, play_until(story(), "accept"))
    drawn = {card.id: scene.cards[card.id] for card in game.view().check.cards}
    play(game, "accept")
    rest(scene)
    gone = [card.id for card in game.view().investigators[0].discard.cards if card.id in drawn]
    discard = scene.cards[gone[0]].rect
    assert len(gone) > 1
    assert all(drawn[key].rect == discard for key in gone)
    game.undo()
    assert all(scene.cards[key].rect == discard and scene.cards[key].moving for key in gone)


def test_a_deck_is_riffled_when_the_discard_goes_into_it_and_not_when_that_is_undone(player):
    game, scene = begun(player, story(investigators=1))
    for _ in range(200):
        said = len(game.journal)
        game.play(next((one for one in game.actions() if one.kind == "move"), game.actions()[0]))
        shuffled = any("shuffles the discard" in line.text for line in game.journal[said:])
        assert any(pile.riffling for pile in scene.piles.values()) == shuffled
        scene.finish()
        if shuffled:
            break
    assert shuffled
    game.undo()
    assert not any(pile.riffling for pile in scene.piles.values())


def test_a_riffle_spreads_the_pile_and_puts_it_back_as_it_was(bare):
    deck = Spot("deck", THERE, BackArt(), "Deck", "deck", depth=9)
    bare.lay(deck, animate=False)
    before = bare.grab().toImage()
    bare.lay(replace(deck, shuffles=1))
    shots = film(bare)
    assert sum(shot != before for shot in shots) > 4
    assert shots[-1] == before


def test_a_card_turns_over_when_its_kind_of_art_changes(bare):
    bare.lay(CARD, animate=False)
    scene = bare.lay(replace(CARD, art=BackArt()))
    item = scene.cards["card"]
    seen = [(item.showing, item.boundingRect().width()) for _ in frames(scene)]
    assert (seen[0][0], seen[-1][0]) == (FACE, BackArt())
    assert min(width for _, width in seen) < HERE.width() / 4


def test_a_card_that_leaves_flies_to_where_it_goes(bare):
    item = bare.lay(replace(CARD, goes_to=THERE), animate=False).cards["card"]
    scene = bare.lay()
    rest(scene)
    assert (item.rect, scene.items()) == (THERE, [])


def test_a_card_is_redirected_from_where_it_is_and_is_found_where_it_is_going(bare):
    item = bare.lay(CARD, animate=False).cards["card"]
    scene = bare.lay(replace(CARD, rect=THERE))
    assert scene.spot_at(THERE.center()).key == "card"
    scene.clock.advance(animation.GLIDE_MS / 3)
    midway = item.rect
    bare.lay(CARD)
    assert item.rect == midway not in (HERE, THERE)
    rest(scene)
    assert item.rect == HERE


@pytest.mark.parametrize("start", [story, pilgrimage])
def test_moves_and_undos_in_mid_air_end_as_the_table_would_be_laid_afresh(player, start):
    game, scene = begun(player, start())
    for turn in range(24):
        game.undo() if turn % 4 == 3 else game.play(game.actions()[0])
        scene.clock.advance(turn * 37 % 300)
    rest(scene)
    fresh = Bare()
    fresh.resize(player.table.size())
    fresh.table.lay_out(scene.laid, theme.unit(player.table), animate=False)

    def lying(table):
        return {key: (one.rect, one.zValue(), one.opacity(), one.showing) for key, one in table.cards.items()}

    assert lying(scene) == lying(fresh.table)
    assert len(scene.items()) == len(fresh.table.items())
    fresh.deleteLater()


def test_no_frame_hints_at_the_cards_still_in_the_deck(open_window):
    films = []
    for secret in (False, True):
        # A moving card borrows a face that is painted already, so both start with none.
        forget_pixmaps()
        game = play_until(story(), "draw")
        top, *below = game.state.zones["1/deck"]
        zones = game.state.zones | {"1/deck": (top, *(below[::-1] if secret else below))}
        game.history.state = replace(game.state, zones=zones)
        player = open_window()
        begun(player, game)
        play(game, "draw")
        shots = film(player.table)
        game.undo()
        films.append(shots + film(player.table))
        player.window.close()
    assert len(films[0]) > 8
    assert films[0] == films[1]


def test_the_mark_is_a_moment_once_the_cards_have_landed(player):
    game, scene = at_a_check(player)
    play(game, "draw-all")
    game.play(Action("rule-mark", "gm", option="1"))
    seen, titles = set(), set()
    for _ in frames(scene):
        seen.add((scene.banner.isVisible(), any(one.moving for one in scene.cards.values())))
        titles |= {moment.title for moment in scene.banner.telling}
    assert titles == {"Marked for death"}
    assert seen == {(False, True), (True, False), (False, False)}


@pytest.mark.parametrize("reduced", [False, True])
def test_a_moment_comes_once_and_goes_once(bare, reduced):
    animation.set_pace(1, reduced)
    bare.lay(moments=[DOOM])
    reds = [shot.pixelColor(5, bare.table.banner.y() + 23).red() for shot in film(bare, 50)]
    peak = reds.index(max(reds))
    assert reds.count(max(reds)) * 50 > 1000
    assert max(reds) - reds[0] > 100
    assert reds == sorted(reds[:peak]) + sorted(reds[peak:], reverse=True)
    assert not bare.lay(moments=[DOOM]).clock.running


def test_a_moment_is_cut_short_by_an_undo_and_not_told_of_a_game_just_opened(bare):
    bare.lay(moments=[DOOM]).clock.advance(500)
    assert bare.table.banner.isVisible()
    assert not bare.lay().banner.isVisible()
    assert not bare.lay(moments=[DOOM], animate=False).banner.telling


def test_with_reduced_motion_nothing_travels_turns_or_is_riffled(bare):
    animation.set_pace(1, True)
    deck = Spot("deck", THERE, BackArt(), "Deck", "deck", depth=9)
    bare.lay(deck, replace(CARD, key="old", goes_to=THERE))
    scene = bare.lay(replace(deck, shuffles=1), replace(CARD, comes_from=THERE, back=BackArt()))
    assert not scene.clock.running
    assert (scene.cards["card"].rect, scene.cards["card"].showing, scene.leavers) == (HERE, FACE, [])


@pytest.mark.parametrize(
    ("speed", "share"), [(2, 0.5), (0.5, 2), (0, 4), (-1, 4), (1e9, 0.25), (float("nan"), 1)]
)
def test_the_pace_is_obeyed_within_reason(bare, speed, share):
    animation.set_pace(speed, False)
    bare.lay(CARD, animate=False)
    assert bare.lay(replace(CARD, rect=THERE)).cards["card"].left == animation.GLIDE_MS * share


def test_once_the_cards_lie_still_nothing_ticks_or_repaints(bare, qtbot):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            events.append(event.type())
            return False

    events, watcher = [], Watcher()
    bare.viewport().installEventFilter(watcher)
    bare.table.clock.ticked.connect(lambda: events.append("tick"))
    animation.set_pace(4, False)
    scene = bare.lay(replace(CARD, comes_from=THERE, back=BackArt(), depth=4))
    qtbot.waitUntil(lambda: not scene.clock.running)
    settle()
    assert {"tick", QEvent.Type.Paint} <= set(events)
    events.clear()
    QTest.qWait(120)
    assert not {"tick", QEvent.Type.Paint} & set(events)


def test_zones_and_captions_that_have_not_changed_are_kept(bare):
    def marks(words):
        scene = bare.lay(zones=[Zone("box", HERE)], captions=[Caption("Box", HERE), Caption(words, THERE)])
        return [*scene.zones, *scene.captions]

    assert [old is new for old, new in zip(marks("one"), marks("two"), strict=True)] == [True, True, False]
    assert len(bare.table.items()) == 3


def test_a_deeper_pile_is_thicker_and_a_long_row_fans_to_fit(bare):
    assert all(thin < thick for thin, thick in pairwise(thickness(depth, 100) for depth in range(1, 80)))
    looks = set()
    for depth in (1, 2, 10, 40):
        bare.lay(replace(CARD, depth=depth), animate=False)
        looks.add(greys(bare))
    assert len(looks) == 4
    area = QRectF(0, 0, 500, 140)
    assert all(area.adjusted(-1, -1, 1, 1).contains(place) for place in row(area, 40, 5 / 7, 10))


@pytest.mark.parametrize("thing", ["card", "tile", "slot", "area", "mat"])
def test_every_state_can_be_told_apart_in_greyscale(bare, thing):
    if thing in ("card", "tile"):
        item = bare.lay(replace(CARD, flat=thing == "tile"), animate=False).cards["card"]
        show, states = item.set_glow, ("", "playable", "focus", "chosen")
    else:
        show, states = bare.lay(zones=[Zone("box", HERE, thing)]).zones[0].set_light, ("", "open", "under")
    looks = []
    for state in states:
        show(state)
        looks.append(greys(bare))
    for one, other in combinations(looks, 2):
        # At least a line half way round it, plainly lighter or darker.
        assert sum(abs(a - b) > 50 for a, b in zip(one, other, strict=True)) > HERE.width() + HERE.height()


def test_forgetting_the_pixmaps_repaints_everything_in_the_theme_of_the_moment(bare, monkeypatch):
    bare.lay(replace(CARD, depth=20), captions=[Caption("Box", THERE)], animate=False)
    before = bare.grab().toImage()
    for colour in ("TABLE", "INK", "GOLD", "FAINT"):
        with monkeypatch.context() as patch:
            patch.setattr(theme, colour, "#00ff00")
            forget_pixmaps()
            changed = bare.grab().toImage()
        forget_pixmaps()
        assert changed != before == bare.grab().toImage(), colour
