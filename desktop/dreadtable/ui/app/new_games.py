"""Starting a game: the dialog that each kind needs, and the name that it is saved under."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dreadtable.storage.save import SaveError
from dreadtable.storage.saved_games import delete
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL

if TYPE_CHECKING:
    from dreadtable.controller.evil import EvilController
    from dreadtable.controller.opening import AnyController
    from dreadtable.controller.pilgrim import PilgrimController
    from dreadtable.ui.app.window import Window

_TRIAL = "Trial of "


class NewGames:
    """Where there is a `like`, the dialog begins with that story's table and its survivors."""

    def __init__(self, window: Window) -> None:
        self._window = window

    def game(self, game: str, packs: list[Path] | None = None, like: EvilController | None = None) -> None:
        window, settings = self._window, self._window.settings
        dialog: NewPilgrimageDialog | NewStoryDialog
        if game == DOOM_PILGRIM:
            from dreadtable.ui.new_game.pilgrim import NewPilgrimageDialog

            window.memories_autosave.refresh()
            dialog = NewPilgrimageDialog(window, window.memories, self._set_out, packs, settings=settings)
        else:
            from dreadtable.ui.new_game.evil import NewStoryDialog

            window.casebook_autosave.flush()
            dialog = NewStoryDialog(window, self._begin_story, packs, settings=settings, like=like)
            dialog.self_run_wanted.connect(partial(self.self_run, packs, like))
        dialog.mix.remembered.connect(window.follow_settings)
        dialog.open()

    def _set_out(self, controller: PilgrimController) -> None:
        self._window.begin(controller)
        if (screen := self._window.game) and screen.controller is controller:
            screen.tell_errand()

    def _begin_story(self, controller: EvilController) -> None:
        self._window.begin(controller, name=" ".join(controller.gm_view().title.text.split()))

    def self_run(self, packs: list[Path] | None = None, like: EvilController | None = None) -> None:
        from dreadtable.ui.new_game.self_run import NewSelfRunDialog

        window = self._window
        window.casebook_autosave.flush()
        dialog = NewSelfRunDialog(window, window.begin, packs, settings=window.settings, like=like)
        dialog.gm_wanted.connect(partial(self.game, DRAWN_TO_EVIL, packs, like))
        dialog.mix.remembered.connect(window.follow_settings)
        dialog.open()

    def with_packs(self, game: str, packs: list[Path]) -> None:
        from dreadtable.controller.self_run import holds_one

        if any(map(holds_one, packs)):
            self.self_run(packs)
        else:
            self.game(game, packs)

    def again(self, controller: AnyController) -> None:
        if controller.alone:
            self.companion(controller.game)
        elif controller.game != DRAWN_TO_EVIL:
            self.game(controller.game)
        elif (story := controller).is_trial:
            self.self_run()
        elif story.runs_itself:
            self.self_run(like=story)
        else:
            self.game(controller.game, like=story)

    def draft(self) -> None:
        from dreadtable.ui.new_game.mystery import NewMysteryDialog

        dialog = NewMysteryDialog(self._window, partial(self._window.begin, name="Mystery draft"))
        dialog.self_run_wanted.connect(self._write_self_run)
        dialog.open()

    def _write_self_run(self) -> None:
        self._window.show_packs()
        self._window.packs_screen.ask_new_mystery()

    def companion(self, game: str) -> None:
        """For those who play with the printed box."""
        from dreadtable.controller.evil import EvilController, table_cards
        from dreadtable.controller.pilgrim import PilgrimController

        window = self._window
        if game == DOOM_PILGRIM:
            window.memories_autosave.refresh()
            sheet = PilgrimController.sheet_alone()
            sheet.notes = window.memories.notepad
            window.begin(sheet, name="Pilgrim’s sheet")
        else:
            window.begin(EvilController.gm_alone(table_cards()), name="Game Master’s screen")

    def trial(self, game: EvilController, replaces: EvilController | None) -> None:
        """The last trial goes to the bin, or each edit would leave another game on the home screen."""
        window = self._window
        old = window.open_game if window.open_game and window.open_game.controller is replaces else None
        window.begin(game, name=f"{_TRIAL}{game.case_title}")
        if old and old is not window.open_game and old.listed_as.name.startswith(_TRIAL):
            with suppress(SaveError):
                delete(old.listed_as)
