"""A player who has no pointer. After every key, the focus must be somewhere that can be seen."""

from collections import deque

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication

from dreadtable.ui.table.focus import stops
from dreadtable.ui.table.navigation import towards
from dreadtable.ui.table.view import TableView
from dreadtable.ui.widgets.focus import keep_focus
from dreadtable.ui.widgets.focus_ring import FocusRing
from support.window import Player, settle, words_of

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def routes(start, things):
    """The fewest arrows that lead from one thing to each other."""
    found, queue = {things.index(start): []}, deque([start])
    while queue:
        here = queue.popleft()
        for name, direction in ARROWS.items():
            there = towards(direction, here.rect, things)
            if there and things.index(there) not in found:
                found[things.index(there)] = [*found[things.index(here)], name]
                queue.append(there)
    return found


def assert_focus_shows():
    widget = QApplication.focusWidget()
    assert widget is not None
    assert widget.isVisible()
    assert widget.focusPolicy() != Qt.FocusPolicy.NoFocus, widget
    if isinstance(widget, TableView) and (spot := widget.focus.spot):
        assert widget.table.cards[spot.key].glow in ("focus", "chosen")
    else:
        (ring,) = [one for one in widget.window().findChildren(FocusRing) if one.isVisible()]
        place = QRect(widget.mapTo(widget.window(), widget.rect().topLeft()), widget.size())
        assert ring.geometry().intersects(place), widget


class Typist(Player):
    def __init__(self, window, game=None):
        super().__init__(window, game)
        self.strokes = 0
        self.keeper = keep_focus()
        self.keeper.by_keys = False
        settle()

    def hit(self, *names):
        for name in names:
            self._reactivate()
            key = QKeySequence(name)[0]
            self.key(key.key(), key.keyboardModifiers())
            self._reactivate()
            self.strokes += 1
            if self.keeper.by_keys and not QApplication.activePopupWidget():
                assert_focus_shows()

    def _reactivate(self):
        """Offscreen, no window manager hands the keyboard back when a menu or a dialog closes."""
        window = QApplication.focusWindow()
        if window is None or not window.isVisible():
            gm = getattr(self.window.game, "gm", None)
            (gm if gm and gm.isVisible() else self.dialog or self.window).activateWindow()
            settle()

    def tab_to(self, wanted):
        """A widget, or the words of a button."""

        def arrived():
            here = QApplication.focusWidget()
            return here is wanted or (isinstance(here, QAbstractButton) and words_of(here) == wanted)

        for _ in range(80):
            if arrived():
                return
            self.hit("Tab")
        raise AssertionError(f"Tab never reached {wanted}")

    def push(self, wanted):
        self.watch_the_cards_turn()
        self.tab_to(wanted)
        self.hit("Space" if QApplication.focusWidget().isCheckable() else "Return")

    def read_the_errand(self):
        if getattr(self.window.game, "errand", None):
            self.hit("Return")

    def point_at(self, key):
        self.read_the_errand()
        table = self.table
        self.tab_to(table)
        if table.focus.spot is None:
            self.hit("Right")
        things = stops(table.table.laid)
        self.hit(*routes(table.focus.spot, things)[things.index(self.spot(key))])
        assert table.focus.spot.key == key

    def put_on(self, name):
        table = self.table
        places = table.table.laid.places_for(table.held)
        wanted = next(index for index, zone in enumerate(places) if zone.name == name)
        self.hit(*routes(table.focus.place, places)[wanted])
        assert [item.zone.name for item in table.table.zones if item.light == "under"] == [name]
        self.hit("Return")

    def do(self, action):
        before = self.game.history.cursor
        if action.kind in ("move", "help", "activate"):
            self.tab_to(self.table)
            self.hit(action.actor)
        self.watch_the_arrival()
        if action.kind == "use":
            self.read_the_errand()
            self.hit(str(1 + self.game.view().uses.index(action)))
        elif action.target:
            self.point_at(action.card or action.origin)
            self.hit("Return")
            if self.table.held:
                self.put_on(action.target)
        elif action.kind == "choose":
            self.hit(action.option)
        elif action.slot:
            self.hit("Return")
        else:
            self.push(action.label if action.actor == "pilgrim" else self.action_buttons[action])
        assert self.game.history.cursor == before + 1, (action, self.told)
        assert self.game.history.undo_label == action.label
