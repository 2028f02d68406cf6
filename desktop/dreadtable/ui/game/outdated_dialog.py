"""What to do about a game that went on while its autosave could not be written."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dreadtable.controller.cover import cover_of
from dreadtable.controller.opening import AnyController, open_game
from dreadtable.storage.save import SaveError
from dreadtable.ui.widgets.basic import label
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.views.table import counted


class OutdatedDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        kept: AnyController,
        copy: Path | None,
        begin: Callable[[AnyController], object],
    ) -> None:
        super().__init__(parent, "You played further than this", 560)
        self._begin = begin
        newer, rest = None, "The moves after that were not saved."
        if copy:
            try:
                newer, rest = open_game(copy), f"You went on in {copy}."
            except SaveError as error:
                rest = (
                    f"You went on in another file. {error} If it is on a drive, plug that in and try again."
                )
            if newer and newer.id != kept.id:
                newer, rest = None, f"You went on in {copy}, but that file now holds another game."
        self.add(label(f"When you last played, this game could not be kept in its usual place. {rest}"))
        if newer and copy:
            self._offer(f"Continue from {copy.name}", newer)
        self._offer("Continue from the earlier moment", kept)
        self.add_buttons("Cancel", self.reject, no="").setDefault(False)

    def _offer(self, words: str, game: AnyController) -> None:
        choice = ChoiceButton(
            words, f"After {counted(game.moves, 'move')} · {cover_of(game.view()).progress}"
        )
        choice.clicked.connect(self.accept)
        choice.clicked.connect(partial(self._take, game))
        self.add(choice)

    def _take(self, game: AnyController, _checked: bool = False) -> None:
        self._begin(game)
