"""The main window: the home screen, the open game, and the menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QStackedWidget, QWidget

from dreadtable import __version__
from dreadtable.controller.memories import Memories
from dreadtable.controller.opening import AnyController, open_game
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.folders import user_folder
from dreadtable.packs.problems import PackError
from dreadtable.storage.save import SaveError
from dreadtable.storage.settings import read_settings
from dreadtable.storage.shelf import last_played, shelf
from dreadtable.ui import pause, theme
from dreadtable.ui.commands import Key, command
from dreadtable.ui.evil.screen import EvilScreen
from dreadtable.ui.evil.seating import Seating
from dreadtable.ui.files import choose_file
from dreadtable.ui.filing import SAVES, Filing
from dreadtable.ui.gm.commands import StoryCommands
from dreadtable.ui.home import Home
from dreadtable.ui.keeper import Keeper
from dreadtable.ui.pilgrim.memories import MemoriesScreen
from dreadtable.ui.pilgrim.screen import PilgrimScreen
from dreadtable.ui.pilgrim.setting_out import SettingOut
from dreadtable.ui.rules import RulesDialog
from dreadtable.ui.widgets import (
    STRETCH,
    Toast,
    across,
    button,
    confirm,
    down,
    framed,
    label,
    no_mnemonic,
    notify,
)
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES

_ABOUT = (
    f"Dreadtable {__version__} is an unofficial tabletop for Drawn to Evil, "
    "by James Duffield and Frank Fenton of "
    "Definitely Not Reptilian, and Doom Pilgrim, by War Claw Games.\n\n"
    "Its cards are not the published ones. They are original, written by a language model and drawn by code."
)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Dreadtable")
        self.setMinimumSize(1180, 640)
        self.memories = Memories(user_folder())
        self.settings = read_settings()
        self.game: EvilScreen | PilgrimScreen | None = None
        self._keeper: Keeper | None = None
        self._memories_screen: MemoriesScreen | None = None
        self._trouble = ""
        self._filing: Filing | None = None
        self._from_game = False
        self.home = Home()
        self.home.game_wanted.connect(self.new_game)
        self.home.continue_wanted.connect(self._continue)
        self.home.open_wanted.connect(self._ask_open)
        self.home.memories_wanted.connect(self.show_memories)
        self.screens = QStackedWidget()
        self.screens.addWidget(self.home)
        self._paused = pause.pause_screen(self._toggle_pause)
        self.screens.addWidget(self._paused)
        self.warning = label("", "warning")
        self._remembering = QTimer(self, singleShot=True, interval=900)
        self._remembering.timeout.connect(self._write_memories)
        self._make_menus()
        self._bar = self._make_bar()
        self.setCentralWidget(framed(down(self._bar, self.warning, self.screens, gap=0)))
        self.toast = Toast(self)
        self.warning.hide()
        theme.rescale(self)
        self.show_home()

    def _make_menus(self) -> None:
        game, edit, self._play, view, helping = map(
            self.menuBar().addMenu, ("&Game", "&Edit", "&Play", "&View", "&Help")
        )
        for name in (DRAWN_TO_EVIL, DOOM_PILGRIM):
            command(game, f"New {GAME_TITLES[name]}…", partial(self.new_game, name))
        command(game, "Open…", self._ask_open, Key.Open)
        game.addSeparator()
        self._saving = [
            command(game, "Save", partial(self._file, Filing.save), Key.Save),
            command(game, "Save As…", partial(self._file, Filing.ask_save), Key.SaveAs, "Ctrl+Shift+S"),
        ]
        self._chronicle = command(game, "Write a Chronicle…", partial(self._file, Filing.ask_chronicle))
        game.addSeparator()
        command(game, "Home Screen", self.show_home)
        command(game, "Quit", self.close, Key.Quit, "Ctrl+Q")
        self.undo = command(edit, "Undo", partial(self._travel, back=True), Key.Undo)
        self.redo = command(edit, "Redo", partial(self._travel, back=False), Key.Redo, "Ctrl+Y")
        self._play.aboutToShow.connect(self._fill_play_menu)
        self._story = StoryCommands(view, self.settings, self._open_story, self._follow_settings)
        self._gm = self._story.open_gm
        self._pause = command(view, "Pause and Blank the Table", self._toggle_pause, pause.KEY)
        view.addSeparator()
        command(view, "Memories", self.show_memories)
        command(view, "Full Screen", self._toggle_full_screen, Key.FullScreen, "F11")
        command(helping, "Rules", self._show_rules, "F1")
        command(helping, "Using the Table", lambda: RulesDialog(self, "table").show())
        command(helping, "About Dreadtable", partial(notify, self, "About Dreadtable", _ABOUT))

    def _make_bar(self) -> QWidget:
        self._title, self._progress = label("", "title", wrap=False), label("", "quiet", wrap=False)
        self._buttons = {
            action: button(text, action.trigger, "flat")
            for text, action in (("Game Master’s screen", self._gm), ("Undo", self.undo), ("Redo", self.redo))
        }
        others = button("Rules", self._show_rules, "flat"), button("Save", self._saving[0].trigger, "flat")
        line = across(
            self._title,
            self._progress,
            STRETCH,
            *self._buttons.values(),
            *others,
            button("Home", self.show_home, "flat"),
            gap=4,
        )
        self._progress.setMinimumWidth(1)
        line.insertSpacing(1, 24)
        line.setContentsMargins(14, 2, 8, 4)
        return framed(line, "bar")

    @property
    def playing(self) -> EvilScreen | PilgrimScreen | None:
        return self.game if self.screens.currentWidget() is self.game else None

    def _show(self, screen: QWidget) -> None:
        self.toast.hide()
        self.screens.setCurrentWidget(screen)
        screen.setFocus()
        self._rescale()
        self._update_commands()

    def show_home(self) -> None:
        if self._keeper:
            self._keeper.flush()
        self.home.offer(last_played())
        if self.game:
            self.home.resume.setEnabled(True)
        self._show(self.home)

    def show_memories(self) -> None:
        if self._memories_screen is None:
            self._memories_screen = MemoriesScreen(self.memories)
            self._memories_screen.changed.connect(self._remembering.start)
            self.screens.addWidget(self._memories_screen)
            self._memories_screen.closed.connect(
                lambda: self._continue() if self._from_game else self.show_home()
            )
        if self.screens.currentWidget() is not self._memories_screen:
            self._from_game = self.playing is not None
        self._memories_screen.refresh()
        self._show(self._memories_screen)
        self._warn()

    def new_game(self, game: str) -> None:
        try:
            dialog = (
                SettingOut(self, self.memories, self.begin)
                if game == DOOM_PILGRIM
                else Seating(self, self.begin)
            )
        except PackError as error:
            notify(self, "The cards cannot be read", str(error))
        else:
            dialog.open()

    def _continue(self) -> None:
        if self.game:
            self.game.refresh()
            self._show(self.game)
        elif last := last_played():
            self.open_file(last.path)

    def open_file(self, path: Path) -> None:
        if self._keeper:
            self._keeper.flush()
        try:
            controller = open_game(path)
        except SaveError as error:
            notify(self, "That game cannot be opened", str(error))
        else:
            self.begin(controller, path)

    def begin(self, controller: AnyController, opened: Path | None = None) -> None:
        if not self._put_away(partial(self.begin, controller, opened)):
            return
        screen: EvilScreen | PilgrimScreen
        if isinstance(controller, PilgrimController):
            screen = PilgrimScreen(controller, self.memories)
            if opened is None:
                self.memories.notepad = controller.notes
        else:
            screen = EvilScreen(
                controller, self, self.settings, [self._pause, *self._story.shared, *self._saving]
            )
            screen.gm.monitors.restore()
        self._filing = Filing(self, controller, opened)
        screen.chronicle_wanted.connect(self._filing.ask_chronicle)
        screen.again.connect(partial(self.new_game, controller.game))
        self.game = screen
        self._keeper = Keeper(self, controller, opened)
        self._keeper.kept.connect(self._note_trouble)
        controller.listeners.append(self._changed)
        self.screens.addWidget(screen)
        self._show(screen)

    def _put_away(self, then: Callable[[], object]) -> bool:
        """Close the open game. If it could not be kept, ask first, and call `then` on a yes."""
        self._write_memories()
        filing = self._filing
        if self.game is None or self._keeper is None or filing is None:
            return True
        trouble = self._keeper.flush()
        if trouble and not filing.saved:

            def anyway() -> None:
                filing.saved = True
                then()

            text = f"{trouble}\n\nCancel, and use Save As to put it somewhere else."
            confirm(self, "This game is not saved", text, "Lose it", anyway)
            return False
        self._keeper.close()
        self.game.controller.listeners.clear()
        self.game.close()
        self.screens.removeWidget(self.game)
        self.game.deleteLater()
        self.game = self._keeper = self._filing = None
        self._note_trouble("")
        return True

    def _changed(self, slot: str | None) -> None:
        assert self.game and self._keeper and self._filing
        self._keeper.touch()
        self._filing.saved = False
        controller = self.game.controller
        if isinstance(controller, PilgrimController):
            if slot is None:
                self.memories.remember(controller)
            else:
                self.memories.notepad = controller.notes
            if not self._remembering.isActive():
                self._remembering.start()
        if slot is None:
            self.game.refresh()
            self._update_commands()
        elif isinstance(self.game, EvilScreen):
            self.game.gm.follow_typing(slot)

    def _write_memories(self) -> None:
        self._remembering.stop()
        self.memories.flush()
        self._warn()

    def _note_trouble(self, trouble: str) -> None:
        self._trouble = trouble and f"This game is not being kept. {trouble} Use Save As, in the Game menu."
        self._warn()

    def _warn(self) -> None:
        self.warning.setText(" ".join(filter(None, (self._trouble, self.memories.warning))))
        self.warning.setVisible(bool(self.warning.text()))

    def _update_commands(self) -> None:
        game = self.playing
        history = game.controller.history if game else None
        labels = (history.undo_label, history.redo_label) if history else (None, None)
        for action, verb, step in zip((self.undo, self.redo), ("Undo", "Redo"), labels, strict=True):
            action.setText(no_mnemonic(f"{verb}: {step}") if step else verb)
            action.setEnabled(step is not None)
            self._buttons[action].setEnabled(step is not None)
        for action in (*self._saving, self._chronicle, self._play.menuAction()):
            action.setEnabled(game is not None)
        self._story.update()
        self._pause.setEnabled(game is not None or self.screens.currentWidget() is self._paused)
        self._buttons[self._gm].setVisible(isinstance(game, EvilScreen))
        self._bar.setVisible(game is not None)
        self.setWindowTitle(f"{GAME_TITLES[game.controller.game]} – Dreadtable" if game else "Dreadtable")
        if game:
            self._title.setText(GAME_TITLES[game.controller.game])
            self._progress.setText(game.progress)

    def _fill_play_menu(self) -> None:
        self._play.clear()
        for submenu in self._play.findChildren(QMenu):
            submenu.deleteLater()
        if self.playing:
            self.playing.fill_menu(self._play)

    def _travel(self, *, back: bool) -> None:
        if self.playing:
            self.playing.travel(self.playing.controller.undo if back else self.playing.controller.redo)

    def _open_story(self) -> EvilScreen | None:
        return self.game if isinstance(self.game, EvilScreen) and not self.home.isVisible() else None

    def _follow_settings(self) -> None:
        self._rescale()
        if self.game:
            self.game.refresh()

    def _rescale(self) -> None:
        theme.rescale(
            self, across_the_room=self.settings.across_the_room and isinstance(self.playing, EvilScreen)
        )

    def _toggle_pause(self) -> None:
        if self._paused.isVisible():
            self._continue()
            return
        if isinstance(self.game, EvilScreen):
            self.game.gm.step_aside()
        for opened in (*self.findChildren(QDialog), *self.findChildren(QMenu)):
            opened.close()
        self._show(self._paused)
        if isinstance(self.game, EvilScreen) and self.game.gm.isVisible():
            self.game.gm.toast.say(f"The table is paused and blank. {pause.KEY} goes on.")

    def _show_rules(self) -> None:
        RulesDialog(self, self.playing.controller.game if self.playing else DRAWN_TO_EVIL).show()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _ask_open(self) -> None:
        choose_file(self, "Open a saved game", SAVES | {"All files (*)": ""}, self.open_file, start=shelf())

    def _file(self, job: Callable[[Filing], object]) -> None:
        if self._filing:
            job(self._filing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._put_away(self.close))
