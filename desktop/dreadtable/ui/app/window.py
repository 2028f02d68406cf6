"""The main window: which screen it shows, and the game that is open.

The home screen must not wait for the rules, so each screen is imported when it is first wanted.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QStackedWidget, QWidget

from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.saved_games import ENDINGS, games_folder
from dreadtable.storage.settings import damage_to_settings, read_settings
from dreadtable.ui.app import pause
from dreadtable.ui.app.menus import Menus
from dreadtable.ui.app.new_games import NewGames
from dreadtable.ui.app.read_aloud import ReadAloud
from dreadtable.ui.drawing import animation, theme
from dreadtable.ui.help.hints import HintBar
from dreadtable.ui.home.screen import HomeScreen
from dreadtable.ui.platform.event_filters import watch
from dreadtable.ui.platform.garbage import GarbageCollector
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.widgets.basic import down, framed, refilling
from dreadtable.ui.widgets.dialogs import confirm
from dreadtable.ui.widgets.focus import keep_focus
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.ui.widgets.screen_reader import SpokenToast
from dreadtable.ui.widgets.warning_bar import WarningBar
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES

if TYPE_CHECKING:
    from dreadtable.controller.memories import Memories
    from dreadtable.controller.opening import AnyController
    from dreadtable.ui.app.settings_autosave import SettingsAutosave
    from dreadtable.ui.app.trial_bar import TrialBar
    from dreadtable.ui.evil.screen import EvilScreen
    from dreadtable.ui.evil.writing.screen import DraftScreen
    from dreadtable.ui.game.casebook_autosave import CasebookAutosave
    from dreadtable.ui.game.memories_autosave import MemoriesAutosave
    from dreadtable.ui.game.open_game import OpenGame
    from dreadtable.ui.packs.screen import PacksScreen
    from dreadtable.ui.pilgrim.memories import MemoriesScreen
    from dreadtable.ui.pilgrim.screen import PilgrimScreen


def _all_sounds(paths: list[Path]) -> bool:
    from dreadtable.ui.evil.gm.sounds.adding import is_meant_as_sound

    return bool(paths) and all(map(is_meant_as_sound, paths))


class Window(QMainWindow):
    # A game or the window is about to close.
    _closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        GarbageCollector(self)
        self.setMinimumSize(1180, 640)
        self.setAcceptDrops(True)
        self.settings = read_settings()
        audio().follow(self.settings)
        audio().chosen.connect(self._write_settings)
        self.game: EvilScreen | PilgrimScreen | DraftScreen | None = None
        self.open_game: OpenGame | None = None
        self._from_game = False
        self.read_aloud = ReadAloud(self, lambda: self.playing.narration if self.playing else None)
        self.new = NewGames(self)
        self.home = HomeScreen()
        self.home.game_wanted.connect(self.new.game)
        self.home.self_run_wanted.connect(self.new.self_run)
        self.home.companion_wanted.connect(self.new.companion)
        self.home.mystery_wanted.connect(self.new.draft)
        self.home.open_wanted.connect(self.ask_open)
        self.home.memories_wanted.connect(self.show_memories)
        self.home.packs_wanted.connect(self.show_packs)
        self.home.space_wanted.connect(self._free_space)
        self.home.games.wanted.connect(self._resume)
        self.home.games.moved.connect(self._follow_file)
        self.screens = QStackedWidget()
        self.screens.addWidget(self.home)
        self._paused = pause.pause_screen(self.toggle_pause)
        self.screens.addWidget(self._paused)
        self.menus = Menus(self)
        self.undo, self.redo = self.menus.undo, self.menus.redo
        self.warning = WarningBar(self.menus.save_as.trigger)
        self.warning.tell("settings", damage_to_settings())
        self.hints = HintBar(self.settings)
        self.hints.learned.connect(self._write_settings)
        self._trials: TrialBar | None = None
        self._rows = down(self.menus.bar, self.warning, self.screens, self.hints, gap=0)
        self.setCentralWidget(framed(self._rows))
        self.toast = SpokenToast(self)
        keep_focus()
        # Wayland gives a window its size before it says which monitor it is on.
        watch(self, (QEvent.Type.ScreenChangeInternal,), self._rescale)
        self._apply_settings()
        self.show_home()

    @cached_property
    def memories_autosave(self) -> MemoriesAutosave:
        from dreadtable.ui.game.memories_autosave import MemoriesAutosave

        autosave = MemoriesAutosave(self)
        autosave.warned.connect(partial(self.warning.tell, "memories"))
        self._closing.connect(autosave.flush)
        return autosave

    @cached_property
    def casebook_autosave(self) -> CasebookAutosave:
        from dreadtable.ui.game.casebook_autosave import CasebookAutosave

        autosave = CasebookAutosave(self)
        autosave.warned.connect(partial(self.warning.tell, "casebook"))
        self._closing.connect(autosave.flush)
        return autosave

    @property
    def trials(self) -> TrialBar:
        from dreadtable.ui.app.trial_bar import TrialBar

        if self._trials is None:
            self._trials = TrialBar(self.new.trial)
            self._rows.addWidget(self._trials)
        return self._trials

    @property
    def memories(self) -> Memories:
        return self.memories_autosave.memories

    @property
    def playing(self) -> EvilScreen | PilgrimScreen | DraftScreen | None:
        return self.game if self.screens.currentWidget() is self.game else None

    @property
    def paused(self) -> bool:
        return self.screens.currentWidget() is self._paused

    @property
    def story(self) -> EvilScreen | None:
        """The open game, if it is Drawn to Evil and the table is showing it or is paused."""
        is_story = (
            self.game and self.game.controller.game == DRAWN_TO_EVIL and not self.game.controller.drafting
        )
        return cast("EvilScreen", self.game) if is_story and (self.playing or self.paused) else None

    @property
    def guide(self) -> str:
        """The name of the open game's hints, and of its page of rules."""
        assert self.game
        return (
            "no-game-master"
            if self.story and self.story.controller.runs_itself
            else self.game.controller.game
        )

    @property
    def step(self) -> str:
        """Where the open game has got to, as the guide names it."""
        from dreadtable.ui.help.guide import step_name

        assert self.game
        own = self.game.step if self.game.controller.game == DOOM_PILGRIM else ""
        return own or step_name(self.game.controller.prompt, self.game.controller.outcome)

    def _show(self, screen: QWidget) -> None:
        self.toast.hide()
        if self.screens.indexOf(screen) < 0:
            self.screens.addWidget(screen)
        # The bars above and below come and go too, and a table is laid out at each change of its size.
        with refilling(self.screens):
            self.screens.setCurrentWidget(screen)
            self._rescale()
            self._update()
        screen.setFocus()

    def _update(self) -> None:
        game = self.playing
        self.setWindowTitle(f"{GAME_TITLES[game.controller.game]} – Dreadtable" if game else "Dreadtable")
        self.menus.update()
        audio().hush(game is None)
        self.read_aloud.follow_game()
        audio().ambience(self.game.ambience if self.game else "")
        trial = self.story.controller if game and self.story and self.story.controller.is_trial else None
        if trial or self._trials:
            self.trials.follow(trial)
        if game and not (game.controller.alone or game.teaches or trial):
            self.hints.follow(self.guide, self.step)
        else:
            self.hints.rest()

    def show_home(self) -> None:
        if game := self.open_game:
            game.autosave.flush()
        self.home.games.refresh(
            game.listed_as if game else None, unsaved=bool(game and game.autosave.last.trouble)
        )
        self._show(self.home)

    @cached_property
    def _memories_screen(self) -> MemoriesScreen:
        from dreadtable.ui.pilgrim.memories import MemoriesScreen

        screen = MemoriesScreen(self.memories)
        screen.changed.connect(self.memories_autosave.changed)
        screen.closed.connect(self._leave_side_screen)
        return screen

    @cached_property
    def packs_screen(self) -> PacksScreen:
        from dreadtable.ui.packs.screen import PacksScreen

        screen = PacksScreen()
        screen.play_wanted.connect(self.new.with_packs)
        screen.map_wanted.connect(lambda folder: self.trials.open_map(folder))
        screen.closed.connect(self._leave_side_screen)
        return screen

    def show_memories(self) -> None:
        from dreadtable.ui.game.missing_pictures import look_for_pictures

        self.memories_autosave.refresh()
        missing = look_for_pictures((self.memories.cards, self.memories.scenes))
        self._show_side_screen(self._memories_screen)
        if missing:
            self.toast.say("Some pictures are missing. Add their pack under Your cards to get them back.")

    def _free_space(self) -> None:
        from dreadtable.storage.picture_ids import picture_ids
        from dreadtable.ui.home.free_space import FreeSpaceDialog

        game = self.open_game.controller.snapshot() if self.open_game else None
        in_memory = picture_ids((game, self.memories.cards, self.memories.scenes, self.memories.runs))
        FreeSpaceDialog(self, in_memory, self.show_home).open()

    def show_packs(self) -> None:
        self._show_side_screen(self.packs_screen)

    def _show_side_screen(self, screen: MemoriesScreen | PacksScreen) -> None:
        if self.screens.currentWidget() is not screen:
            self._from_game = self.playing is not None
        screen.refresh()
        self._show(screen)

    def _leave_side_screen(self) -> None:
        if self._from_game:
            self._resume()
        else:
            self.show_home()

    def _resume(self, path: Path | None = None) -> None:
        if self.game and self.open_game and path in (None, self.open_game.listed_as):
            from dreadtable.ui.game.missing_pictures import look_for_pictures

            # Their pack may have been added meanwhile.
            look_for_pictures(self.open_game.controller.snapshot())
            self.game.refresh()
            self._show(self.game)
        elif path:
            self.open_file(path)

    def _follow_file(self, old: Path, new: Path) -> None:
        if self.open_game and self.open_game.listed_as == old:
            self.open_game.follow(new)
            if new.parent != old.parent:
                self._close_game(lambda: None)

    def ask_open(self) -> None:
        from dreadtable.ui.widgets.file_dialogs import ANY_SAVE, choose_file

        kinds = ANY_SAVE | {"All files (*)": ""}
        choose_file(self, "Open a saved game", kinds, self.open_file, start=games_folder())

    def open_file(self, path: Path) -> None:
        from dreadtable.ui.game.opening import open_or_ask

        if self.open_game:
            self.open_game.autosave.flush()
        open_or_ask(self, path, self.begin)

    def begin(
        self, controller: AnyController, opened: AutosaveFile | GameFile | None = None, name: str = ""
    ) -> None:
        from dreadtable.ui.game.open_game import OpenGame

        if not self._close_game(partial(self.begin, controller, opened, name)):
            return
        screen = self.game = self._screen_for(controller)
        open_game = self.open_game = OpenGame(self, controller, opened, name)
        open_game.autosave.tried.connect(self._note_trouble)
        open_game.autosave.moved.connect(self._note_move)
        screen.chronicle_wanted.connect(open_game.save_commands.ask_chronicle)
        screen.again.connect(partial(self.new.again, controller))
        controller.draw_with(self._redraw)
        self._show(screen)
        if controller.game == DOOM_PILGRIM:
            cast("PilgrimScreen", screen).warn_if_rewound()

    def _screen_for(self, controller: AnyController) -> EvilScreen | PilgrimScreen | DraftScreen:
        if controller.game == DOOM_PILGRIM:
            from dreadtable.ui.pilgrim.screen import PilgrimScreen

            self.memories_autosave.begin(controller)
            controller.subscribe(partial(self.memories_autosave.follow, controller))
            table = PilgrimScreen(controller, self.memories, self.settings)
            table.settings_changed.connect(self._write_settings)
            table.memories_changed.connect(self.memories_autosave.changed)
            table.stepped.connect(self._update)
            return table
        if controller.drafting:
            from dreadtable.ui.evil.writing.screen import DraftScreen

            return DraftScreen(controller)
        from dreadtable.ui.evil.screen import EvilScreen

        screen = EvilScreen(controller, self, self.settings, self.menus.shared)
        controller.subscribe(lambda change: screen.gm.follow_typing(change.slot))
        self.casebook_autosave.begin(controller)
        screen.gm.settings_changed.connect(self._write_settings)
        if not controller.runs_itself:
            screen.gm.monitors.restore()
        return screen

    def _close_game(self, then: Callable[[], object], *, anyway: bool = False) -> bool:
        """Close the open game. If it is on no disk at all, ask first, and call `then` on a yes."""
        self._closing.emit()
        if self.game is None or self.open_game is None:
            return True
        self.open_game.autosave.flush()
        last = self.open_game.autosave.last
        if not anyway and (last.misleading or not last.saved):

            def go_on() -> None:
                self._close_game(then, anyway=True)
                then()

            if last.saved:
                text = f"{last.trouble}\n\nNext time, open that file: Continue is further back."
                confirm(self, "Continue will not find this game", text, "Close it", go_on)
            else:
                text = f"{last.trouble}\n\nCancel, and use Save As to put it somewhere else."
                confirm(self, "This game is not saved", text, "Lose it", go_on)
            return False
        self.open_game.close()
        self.read_aloud.leave_game()
        audio().leave_game()
        self.game.close()
        self.screens.removeWidget(self.game)
        self.game.deleteLater()
        self.game = self.open_game = None
        self._note_trouble()
        return True

    def _redraw(self) -> None:
        if self.game:
            self.game.refresh()
            self._update()

    def _note_trouble(self) -> None:
        self.warning.tell("game", self.open_game.autosave.last.trouble if self.open_game else "")

    def _note_move(self, name: str) -> None:
        self.toast.say(f"Another Dreadtable has changed this game’s file, so yours goes on as “{name}”.")

    def follow_settings(self) -> None:
        self._write_settings()
        self._settings_autosave.flush()
        self._apply_settings()
        self._redraw()

    @cached_property
    def _settings_autosave(self) -> SettingsAutosave:
        from dreadtable.ui.app.settings_autosave import SettingsAutosave

        autosave = SettingsAutosave(self, self.settings)
        autosave.warned.connect(partial(self.warning.tell, "settings"))
        self._closing.connect(autosave.flush)
        return autosave

    def _write_settings(self) -> None:
        self._settings_autosave.touch()

    def _apply_settings(self) -> None:
        settings = self.settings
        animation.set_pace(settings.animation_speed / 100, settings.reduced_motion)
        if theme.choose(settings.text_size / 100, settings.high_contrast):
            from dreadtable.ui.table.pixmaps import forget_pixmaps

            forget_pixmaps()
            if self.story:
                theme.rescale(self.story.gm)
        self._rescale()

    def _rescale(self) -> None:
        theme.rescale(
            self, across_the_room=self.settings.across_the_room and bool(self.story and self.playing)
        )

    def toggle_pause(self) -> None:
        if self.paused:
            self._resume()
            return
        if story := self.story:
            story.gm.step_aside()
        for opened in (*self.findChildren(QDialog), *self.findChildren(QMenu)):
            opened.close()
        self._show(self._paused)
        if story and story.gm.isVisible():
            story.gm.toast.say(with_native_keys(f"The table is paused and blank. {pause.KEY} goes on."))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        # The program that the files came from waits until this returns.
        QTimer.singleShot(0, self, partial(self.bring, paths))
        event.accept()

    def bring(self, paths: list[Path]) -> None:
        """Open a saved game, or import cards."""
        if saves := [path for path in paths if path.name.lower().removesuffix(".bak").endswith(ENDINGS)]:
            self.open_file(saves[0])
        elif self.story and self.playing and not self.story.controller.runs_itself and _all_sounds(paths):
            # The importer would refuse it by name, in front of the players.
            self.toast.say("Sounds go on the Game Master’s screen, under Sounds.")
        elif paths:
            self.show_packs()
            self.packs_screen.bring(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._close_game(self.close))
        if event.isAccepted():
            self.read_aloud.close()
            audio().close()
