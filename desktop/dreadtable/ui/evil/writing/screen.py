"""The editor on its own, before anyone is seated."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtWidgets import QMenu

from dreadtable.controller.evil import EvilController
from dreadtable.ui.evil.writing.editor import Editor
from dreadtable.ui.game.game_screen import GameScreen
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.widgets.basic import across, add_entry
from dreadtable.views.sound import Ambience, ambience_named


class DraftScreen(GameScreen[EvilController]):
    progress = "Your draft is kept as you type."

    def __init__(self, controller: EvilController) -> None:
        super().__init__(controller)
        self.editor = Editor(controller, in_story=False)
        self.editor.explained.connect(lambda words: self.toast.say(words) if words else self.toast.hide())
        self._tried = ""
        self.editor.ambience_tried.connect(self._try_ambience)
        self.setLayout(across(self.editor))
        self.setFocusProxy(self.editor)
        self.refresh()

    @property
    def ambience(self) -> Ambience | Literal[""]:
        return ambience_named(self._tried) or ""

    def _try_ambience(self, name: str) -> None:
        """Only here, where no table can overhear it."""
        if name != self._tried:
            self._tried = name
            audio().ambience(self.ambience)

    def refresh(self) -> None:
        self.editor.refresh()

    def travel(self, step: Callable[[], bool]) -> None:
        self.editor.attempt(step, "Redo" if step == self.controller.undo else "Undo")

    def fill_menu(self, menu: QMenu) -> None:
        add_entry(menu, "Save Mystery", self.editor.save)
