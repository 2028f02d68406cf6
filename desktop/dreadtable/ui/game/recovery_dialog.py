"""What to do about a game that will not open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dreadtable.controller.opening import AnyController
from dreadtable.controller.recovery import recover
from dreadtable.ui.widgets.basic import label
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import Dialog


class RecoveryDialog(Dialog):
    def __init__(
        self, parent: QWidget, path: Path, cause: str, begin: Callable[[AnyController], object]
    ) -> None:
        super().__init__(parent, "That game cannot be opened", 540)
        self._begin = begin
        self.add(label(cause))
        backup, when, present, bare = recover(path)
        if backup and when:
            note = f"The last good copy, from {when.day} {when:%B at %H:%M}, with all its undo history"
            self._offer("Open the backup", note, backup)
        if present:
            self._offer(
                "Open it without its history", "The game and notes as they stand, with no undo", present
            )
        if bare:
            self._offer("Open it without its pictures", "The whole game, with all its undo history", bare)
        if backup or present or bare:
            self.add(label("What you open becomes a new game. This file stays as it is.", "aside"))
        self.add_buttons("Close", self.accept, no="")

    def _offer(self, words: str, note: str, game: AnyController) -> None:
        choice = ChoiceButton(words, note)
        choice.clicked.connect(self.accept)
        choice.clicked.connect(partial(self._take, game))
        self.add(choice)

    def _take(self, game: AnyController, _checked: bool = False) -> None:
        self._begin(game)
