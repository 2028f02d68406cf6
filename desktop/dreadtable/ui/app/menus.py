"""The main window's commands: its menus, and the bar of buttons over a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.ui.app import pause
from dreadtable.ui.app.sound_commands import SoundCommands
from dreadtable.ui.evil.gm.commands import StoryCommands
from dreadtable.ui.help.about import show_about
from dreadtable.ui.widgets.actions import Key, command
from dreadtable.ui.widgets.basic import STRETCH, across, button, label, no_mnemonic
from dreadtable.ui.widgets.wrapping import Bar, Elided
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES

if TYPE_CHECKING:
    from dreadtable.ui.app.window import Window
    from dreadtable.ui.evil.gm.window import GmWindow
    from dreadtable.ui.evil.writing.screen import DraftScreen
    from dreadtable.ui.game.save_commands import SaveCommands


class Menus:
    def __init__(self, window: Window) -> None:
        self._window = window
        game, edit, self._play, view, sound, helping = map(
            window.menuBar().addMenu, ("&Game", "&Edit", "&Play", "&View", "&Sound", "&Help")
        )
        for name in (DRAWN_TO_EVIL, DOOM_PILGRIM):
            command(game, f"New {GAME_TITLES[name]}…", partial(window.new.game, name))
        command(game, "Write a Mystery…", window.new.draft)
        command(game, "Open…", window.ask_open, Key.Open)
        game.addSeparator()
        self._save = command(game, "Save", self._save_game, Key.Save)
        self.save_as = command(
            game, "Save As…", self._saving(lambda commands: commands.ask_save()), Key.SaveAs, "Ctrl+Shift+S"
        )
        self._with_pictures = command(
            game, "Save a Copy with Pictures…", self._saving(lambda one: one.ask_copy_with_pictures())
        )
        game.aboutToShow.connect(self._offer_pictures)
        self._chronicle = command(
            game, "Write a Chronicle…", self._saving(lambda commands: commands.ask_chronicle())
        )
        game.addSeparator()
        command(game, "Your Cards", window.show_packs)
        command(game, "Home Screen", window.show_home)
        command(game, "Quit", window.close, Key.Quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        self.undo = command(edit, "Undo", partial(self._travel, back=True), Key.Undo)
        self.redo = command(edit, "Redo", partial(self._travel, back=False), Key.Redo, "Ctrl+Y")
        edit.addSeparator()
        command(edit, "Settings…", self._show_settings, "Ctrl+,").setMenuRole(
            QAction.MenuRole.PreferencesRole
        )
        self._play.aboutToShow.connect(self._fill_play_menu)
        self._fill_play_menu()
        self._story = StoryCommands(view, window.settings, lambda: window.story, window.follow_settings)
        self._pause = command(view, "Pause and Blank the Table", window.toggle_pause, pause.KEY)
        view.addSeparator()
        command(view, "Memories", window.show_memories)
        command(view, "Full Screen", self._toggle_full_screen, Key.FullScreen, "F11")
        self.sound = SoundCommands(sound, self._say, partial(self._show_settings, at_sound=True))
        rules = command(helping, "Rules", self._show_rules, "F1")
        keys = command(helping, "Keyboard Shortcuts", self._show_shortcuts, "Ctrl+/")
        command(helping, "Using the Table", partial(self._show_rules, "table"))
        command(helping, "About Dreadtable", partial(show_about, window)).setMenuRole(
            QAction.MenuRole.AboutRole
        )
        # These work in the Game Master's window too.
        self.shared = [self._pause, *self._story.shared, *self.sound.shared]
        self.shared += [self._save, self.save_as, rules, keys]
        self.bar = self._make_bar()

    def _make_bar(self) -> QWidget:
        self._title, self._progress = label("", "title", wrap=False), Elided("quiet")
        mirrored = {
            self._story.prompter: "Prompter",
            self._story.open_gm: "Game Master’s screen",
            self.undo: "Undo",
            self.redo: "Redo",
        }
        self._buttons = {action: button(text, action.trigger, "flat") for action, text in mirrored.items()}
        line = across(
            self._title,
            self._progress,
            STRETCH,
            *self._buttons.values(),
            button("Rules", self._show_rules, "flat"),
            button("Save", self._save.trigger, "flat"),
            button("Home", self._window.show_home, "flat"),
            gap=4,
        )
        line.setStretchFactor(self._progress, 100)
        line.insertSpacing(1, 24)
        line.setContentsMargins(14, 2, 8, 4)
        return Bar(line, self._title)

    def update(self) -> None:
        window, game = self._window, self._window.playing
        labels = (game.controller.undo_label, game.controller.redo_label) if game else (None, None)
        one_life = bool(game and game.controller.game == DOOM_PILGRIM and game.view.one_life)
        for action, verb, step in zip((self.undo, self.redo), ("Undo", "Redo"), labels, strict=True):
            action.setText(no_mnemonic(f"{verb}: {step}") if step else verb)
            action.setEnabled(step is not None)
            action.setVisible(not one_life)
            self._buttons[action].setEnabled(step is not None)
            self._buttons[action].setHidden(one_life)
        for action in (self._save, self._play.menuAction()):
            action.setEnabled(game is not None)
        self._chronicle.setEnabled(game is not None and not game.controller.drafting)
        self.save_as.setEnabled(window.game is not None)
        self._story.update()
        self._pause.setEnabled(game is not None or window.paused)
        for action in (self._story.prompter, self._story.open_gm):
            self._buttons[action].setVisible(bool(window.story and window.story.has_gm_window))
        self.bar.setVisible(game is not None)
        if game:
            case = window.story and window.story.table.view.case
            self._title.setText(case.title if case else GAME_TITLES[game.controller.game])
            self._progress.setText(game.progress)

    @property
    def _backstage(self) -> GmWindow | None:
        """The Game Master's window, if the command came from there. On macOS, any command may."""
        story = self._window.story
        return story.gm if story and story.gm.isActiveWindow() else None

    @property
    def _asker(self) -> QWidget:
        return (self._backstage or self._window).window()

    def _say(self, text: str) -> None:
        (self._backstage or self._window).toast.say(text)

    def _offer_pictures(self) -> None:
        game = self._window.open_game
        self._with_pictures.setVisible(bool(game and game.save_commands.own_pictures))

    def _fill_play_menu(self) -> None:
        self._play.clear()
        for submenu in self._play.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            # After `deleteLater`, PySide would keep its wrapper, and those of its entries.
            shiboken6.delete(submenu)
        if game := self._window.playing:
            game.fill_menu(self._play)
        if self._play.isEmpty():
            # macOS hides an empty menu, which could then never be opened and filled.
            self._play.addAction("Nothing to play").setEnabled(False)

    def _travel(self, *, back: bool) -> None:
        if (gm := self._backstage) and not gm.alone:
            gm.travel(redo=not back)
        elif game := self._window.playing:
            game.travel(game.controller.undo if back else game.controller.redo)

    def _save_game(self) -> None:
        window = self._window
        if window.game and window.game.controller.drafting:
            cast("DraftScreen", window.game).editor.save()
        elif window.open_game:
            window.open_game.save_commands.save()

    def _saving(self, job: Callable[[SaveCommands], object]) -> Callable[[], object]:
        return lambda: self._window.open_game and job(self._window.open_game.save_commands)

    def _show_rules(self, page: str = "") -> None:
        from dreadtable.ui.help.guide import page_of, step_of
        from dreadtable.ui.help.manual import ManualDialog

        window, game = self._window, self._window.playing
        if gm := self._backstage:
            ManualDialog(gm, "game-master").show()
        elif game and game.controller.drafting and not page:
            ManualDialog(window, "mysteries").show()
        elif game and not page:
            page = page_of(window.guide, window.step)
            ManualDialog(window, page, step_of(page, window.step)).show()
        else:
            ManualDialog(window, page or "table").show()

    def _show_shortcuts(self) -> None:
        from dreadtable.ui.help.shortcuts import ShortcutsSheet

        ShortcutsSheet(self._asker, self._window.menuBar()).show()

    def _show_settings(self, *, at_sound: bool = False) -> None:
        from dreadtable.ui.app.preferences import Preferences

        dialog = Preferences(self._window, self._window.settings, self._window.follow_settings)
        if at_sound:
            dialog.volumes.setFocus()
        dialog.open()

    def _toggle_full_screen(self) -> None:
        self._asker.setWindowState(self._asker.windowState() ^ Qt.WindowState.WindowFullScreen)
