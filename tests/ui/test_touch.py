"""The table under fingers."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dreadtable.ui.table.touch import HOLD_MS
from support.window import pilgrimage, play_until, settle, story, wait_until


class Hand:
    def __init__(self, player, device):
        self._player, self.device, self._down = player, device, set()

    def _send(self, verb, finger, point, widget=None):
        window = self._player.window
        widget = widget or self._player.table.viewport()
        touches = QTest.touchEvent(window.windowHandle(), self.device, False)
        for other, at in self._down:
            if other != finger:
                touches.move(other, at, window.windowHandle())
        at = widget.mapTo(window, point)
        getattr(touches, verb)(finger, at, window.windowHandle())
        touches.commit()
        self._down = {one for one in self._down if one[0] != finger}
        self._down |= set() if verb == "release" else {(finger, at)}
        settle()

    def press(self, point, finger=0):
        self._send("press", finger, point)

    def move(self, point, finger=0):
        self._send("move", finger, point)

    def release(self, point, finger=0):
        self._send("release", finger, point)

    def tap(self, point, finger=0, widget=None):
        self._send("press", finger, point, widget)
        self._send("release", finger, point, widget)


@pytest.fixture(scope="session")
def touchscreen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def hand(player, touchscreen):
    return Hand(player, touchscreen)


@pytest.fixture
def paths(player):
    return player.begin(pilgrimage()).state.dealt


@pytest.fixture
def upgrade(player, hand):
    """A card that one tap would take, held until it shows large."""
    card = player.begin(play_until(story(), "upgrade")).actions()[0].card
    hand.press(player.point(card))
    wait_until(player.table.preview.isVisible)
    hand.release(player.point(card))
    return card


def test_a_finger_drags_a_card(player, hand, paths):
    hand.press(player.point(paths[0]))
    hand.move(player.zone("walk"))
    assert player.lit == {"reject", "put-off", "walk"}
    hand.release(player.zone("walk"))
    assert player.game.state.placed == {"walk": paths[0]}


def test_a_tap_picks_a_card_up_though_the_finger_rolls_and_a_second_puts_it_down(player, hand, paths):
    start = player.point(paths[1])
    hand.press(start)
    hand.move(start + QPoint(7, 7))
    hand.release(start + QPoint(7, 7))
    hand.tap(player.zone("reject"))
    assert player.game.state.placed == {"reject": paths[1]}
    assert player.game.history.cursor == 1


def test_a_button_that_lies_on_the_table_is_tapped(player, hand):
    game = pilgrimage()
    while game.actions()[0].kind != "choose":
        game.play(game.actions()[0])
    player.begin(game)
    choice = game.actions()[0]
    hand.tap(QPoint(20, 12), widget=player.button(choice.label))
    assert game.history.undo_label == choice.label


def test_holding_reads_a_card_and_plays_nothing(player, upgrade):
    assert player.table.preview.isVisible()
    assert player.table.preview.art.card.id == upgrade
    assert player.game.prompt.kind == "upgrade"


def test_a_tap_elsewhere_puts_the_large_card_away_and_plays_nothing(player, hand, upgrade):
    other = player.game.actions()[1].card
    hand.tap(player.point(other))
    assert not player.table.preview.isVisible()
    assert player.game.prompt.kind == "upgrade"
    hand.tap(player.point(other))
    assert player.game.piles()["1/discard"][0] == other


def test_a_tap_on_the_card_that_was_held_opens_its_menu(player, hand, upgrade):
    label = player.game.actions()[0].label
    hand.tap(player.point(upgrade))
    player.choose(label)
    assert player.game.piles()["1/discard"][0] == upgrade


def test_a_hold_can_become_a_drag(player, hand, paths):
    hand.press(player.point(paths[2]))
    QTest.qWait(HOLD_MS + 100)
    hand.move(player.zone("reject"))
    hand.release(player.zone("reject"))
    assert player.game.state.placed == {"reject": paths[2]}


def test_a_second_finger_neither_drops_the_card_nor_takes_another(player, hand, paths):
    hand.press(player.point(paths[0]))
    hand.move(player.zone("reject"))
    hand.press(player.point(paths[1]), finger=1)
    hand.move(player.zone("walk"), finger=1)
    hand.release(player.zone("walk"), finger=1)
    assert player.table.dragged.spot.key == paths[0]
    hand.press(player.point(paths[2]), finger=2)
    hand.release(player.zone("reject"))
    hand.move(player.zone("walk"), finger=2)
    hand.release(player.zone("walk"), finger=2)
    assert player.game.state.placed == {"reject": paths[0]}
    assert (player.table.held, player.lit) == (None, set())


@pytest.mark.parametrize("interruption", ["the system", "undo"])
def test_a_card_never_sticks_to_a_finger(player, hand, paths, interruption):
    player.drag(paths[0], "reject")
    hand.press(player.point(paths[1]))
    hand.move(player.zone("put-off"))
    assert player.table.dragged
    if interruption == "undo":
        player.game.undo()
    else:
        QApplication.sendEvent(player.table.viewport(), QTouchEvent(QEvent.Type.TouchCancel, hand.device))
    hand.move(player.zone("walk"))
    assert player.table.dragged is None
    hand.release(player.zone("walk"))
    assert "walk" not in player.game.state.placed
