"""A player at the window, who has only a pointer and a keyboard."""

import sys
import time
from operator import attrgetter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QMenu, QScrollArea

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.ui.evil.panel import Panel
from dreadtable.ui.table.view import TableView

LEFT = Qt.MouseButton.LeftButton


def pilgrimage(seed=7, **options):
    return PilgrimController.new(pilgrim_cards(), seed, **options)


def story(seed=3, investigators=2, *, made=True, **options):
    game = EvilController.new(evil_cards(), seed, investigators, **options)
    while made and game.prompt:
        game.play(game.actions()[0])
    return game


def play_until(game, kind):
    """Plain checks, made without the window, until a prompt of this kind comes up."""
    for turn in range(2000):
        if game.prompt and game.prompt.kind == kind:
            return game
        moves = [action for action in game.actions() if action.kind == "move"]
        game.play(moves[turn % len(moves)] if moves else game.actions()[0])
    raise AssertionError(f"no {kind} prompt came up")


def settle():
    for _ in range(3):
        QApplication.processEvents()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        QTest.qWait(10)
        if sys.platform == "win32":
            # qWait keeps Python's lock, which there starves a thread that opens many files.
            time.sleep(0.02)


def words_of(button):
    return getattr(button, "words", None) or button.text().replace("&&", "&") or button.accessibleName()


def words_in(widget):
    return "\n".join(one.text() for one in widget.findChildren(QLabel) if one.isVisible())


def name_file(player, path):
    player.dialog.activateWindow()
    settle()
    player.key(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    player.type(str(path))
    player.key(Qt.Key.Key_Return)
    player.window.activateWindow()
    settle()


def part(path):
    return property(attrgetter(path))


class Player:
    # Tests reach widgets by these names, so a change of layout is followed here alone.
    screen = part("window.game")
    game_table = part("screen.table")
    notepad = part("screen.notepad")
    # Doom Pilgrim
    page = part("screen.page")
    past = part("screen.middle.past")
    lens = part("screen.middle.lens")
    # Drawn to Evil
    panel = part("game_table.panel")
    action_buttons = part("panel.buttons")
    entry = part("panel.entry")
    score = part("panel.tally")
    card_form = part("game_table.entering.overlay.form")
    story_tab = part("screen.story")
    journal = part("story_tab.journal")
    # The Game Master's window
    backstage = part("gm_window.backstage")
    steps = part("backstage.steps")
    play_step = part("backstage.play_step")
    gm_table = part("play_step.table")
    gm_tabs = part("gm_table.tabs")
    plot = part("play_step.plot")
    plot_rows = part("plot.columns.rows")
    gm_notepad = part("play_step.notepad")

    def __init__(self, window, game=None):
        self.window = window
        self._game = game

    # Events go to the window, as the system's do, so a widget that is covered or off screen is missed.
    def press(self, widget, point, button=LEFT):
        QTest.mousePress(widget.window().windowHandle(), button, pos=widget.mapTo(widget.window(), point))

    def move(self, widget, point):
        QTest.mouseMove(widget.window().windowHandle(), widget.mapTo(widget.window(), point))

    def release(self, widget, point, button=LEFT):
        QTest.mouseRelease(widget.window().windowHandle(), button, pos=widget.mapTo(widget.window(), point))
        settle()

    def click_at(self, widget, point, button=LEFT):
        self.move(widget, point)
        self.press(widget, point, button)
        self.release(widget, point, button)

    def take_down(self, title):
        """Clicks a mystery on the shelf."""
        shelf = self.dialog.shelf
        wait_until(lambda: any(one.book.title == title for one in shelf.covers))
        cover = next(one for one in shelf.covers if one.book.title == title)
        shelf.ensureWidgetVisible(cover)
        self.click_at(cover, cover.rect().center())

    def draw_by_hand(self):
        self.menu("View", "Draw Checks for Us")

    def begin(self, controller):
        self.window.begin(controller)
        settle()
        return controller

    @property
    def game(self):
        return self._game or self.window.game.controller

    @property
    def gm_window(self):
        return self.screen.gm if hasattr(self.window, "game") else self.window

    @property
    def editor(self):
        return getattr(getattr(self.window, "game", None), "editor", None) or self.backstage.editor

    def open_part(self, start):
        """Clicks the first line of the mystery's outline that starts with these words."""
        outline = self.editor.outline
        item = outline.item(next(n for n, one in enumerate(outline.entries) if one.label.startswith(start)))
        outline.scrollToItem(item)
        self.click_at(outline.viewport(), outline.visualItemRect(item).center())
        return self.editor.form

    @property
    def prose(self):
        return self.page.prose.toPlainText()

    @property
    def table(self):
        return next(view for view in self.window.findChildren(TableView) if view.isVisible())

    @property
    def told(self):
        toast = (getattr(self.window, "game", None) and self.window.game.toast) or self.window.toast
        return toast.text() if toast.isVisible() else ""

    @property
    def dialog(self):
        return next((one for one in reversed(self.window.findChildren(QDialog)) if one.isVisible()), None)

    @property
    def lit(self):
        return {item.zone.name for item in self.table.table.zones if item.light}

    def read_the_errand(self):
        if getattr(getattr(self.window, "game", None), "errand", None):
            self.click("Take the first step")

    def spot(self, key):
        self.read_the_errand()
        return next(spot for spot in self.table.table.laid.spots if spot.key == key)

    def point(self, key):
        """A point of a card that no other card covers."""
        spot, scene = self.spot(key), self.table.table
        points = (spot.rect.center() - QPoint(shift, 0) for shift in range(0, int(spot.rect.width() / 2), 2))
        return next(point for point in points if scene.spot_at(point) == spot).toPoint()

    def zone(self, name):
        """Its middle, unless another zone lies over that."""
        scene = self.table.table
        zone = next(zone for zone in scene.laid.zones if zone.name == name)
        middle = zone.rect.center().toPoint()
        points = (middle + QPoint(0, shift) for shift in range(0, int(zone.rect.height() / 2), 4))
        return next((point for point in points if scene.zone_at(point) == zone), middle)

    def wait_to_see(self, key):
        """Nobody chooses a card while a moment hides it."""
        scene = self.table.table
        while scene.banner.telling and self.spot(key).pile == "offered":
            scene.clock.advance(1000)

    def lift(self, key):
        self.wait_to_see(key)
        viewport, start = self.table.viewport(), self.point(key)
        self.move(viewport, start)
        self.press(viewport, start)
        self.move(viewport, start + QPoint(14, 14))

    def drop(self, zone):
        viewport, end = self.table.viewport(), self.zone(zone)
        self.move(viewport, end)
        self.release(viewport, end)

    def drag(self, key, zone):
        self.lift(key)
        self.drop(zone)

    def click_card(self, key, button=LEFT):
        self.wait_to_see(key)
        self.click_at(self.table.viewport(), self.point(key), button)

    def button(self, words, within=None):
        settle()
        holder = within or self.dialog or self.window
        found = [one for one in holder.findChildren(QAbstractButton) if one.isVisible()]
        return next(one for one in found if words_of(one) == words)

    def scroll_to(self, button):
        settle()
        holder = button
        while holder := holder.parentWidget():
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(button)

    def watch_the_cards_turn(self):
        for panel in self.window.findChildren(Panel):
            if not panel.blind.isHidden():
                panel.hurried.emit()

    def watch_the_arrival(self):
        for scene in (view.table for view in self.window.findChildren(TableView)):
            while any(moment.key == "arrival" for moment in scene.banner.telling):
                scene.clock.advance(1000)

    def click(self, button, within=None):
        button = self.button(button, within) if isinstance(button, str) else button
        if any(button in panel.buttons.values() for panel in self.window.findChildren(Panel)):
            self.watch_the_cards_turn()
        self.watch_the_arrival()
        self.scroll_to(button)
        self.click_at(button, QPoint(min(10, button.width() // 2), button.height() // 2))

    def type(self, text):
        assert QApplication.focusWidget()
        QTest.keyClicks(QApplication.focusWidget(), text)
        settle()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        assert QApplication.focusWindow()
        QTest.keyClick(QApplication.focusWindow(), key, modifier)
        settle()

    def choose(self, *entries):
        """Click down through the menu that is open."""
        menu = QApplication.activePopupWidget()
        for entry in entries:
            assert isinstance(menu, QMenu)
            action = next(one for one in menu.actions() if one.text().replace("&&", "&").startswith(entry))
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
            settle()
            menu = QMenu.menuInAction(action) if entry is not entries[-1] else None
            if menu:
                wait_until(menu.isVisible)

    def menu(self, title, *entries):
        bar = self.window.menuBar()
        action = next(one for one in bar.actions() if one.text().replace("&", "") == title)
        QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(action).center())
        settle()
        self.choose(*entries)

    def tab(self, tabs, index):
        self.click_at(tabs.tabBar(), tabs.tabBar().tabRect(index).center())

    def step(self, name):
        self.tab(self.steps, ("Prepare", "Introductions", "Play", "Epilogue").index(name))

    def behind_the_curtain(self):
        """The Game Master, at their own window."""
        self.click("Game Master’s screen")
        gm = type(self)(self.gm_window, self.game)
        wait_until(gm.window.isActiveWindow)
        gm.click("Lift the curtain")
        return gm

    def open_plot(self):
        """In the Play step, on a shared monitor."""
        self.step("Play")
        self.click("Nobody else can see: open the plot")

    def do(self, action):
        """Play an action as a player would: by dragging if it can be dragged, or else by its button."""
        before = self.game.history.cursor
        if action.kind in ("move", "help", "activate"):
            self.click_card(f"seat/{action.actor}")
        if action.kind == "use":
            self.drag(f"use/{action.option}", "use")
        elif action.target:
            self.drag(action.card or action.origin, action.target)
        elif panel := next((one for one in self.window.findChildren(Panel) if one.isVisible()), None):
            settle()
            self.click(panel.buttons[action])
        else:
            self.click(action.label)
        assert self.game.history.cursor == before + 1, (action, self.told)
        assert self.game.history.undo_label == action.label
