"""What is entered in play goes back into the pack, so that a card is asked for once."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dreadtable.controller.evil import EvilController
from dreadtable.core.cards import key_of
from dreadtable.ui.platform.threads import JobRunner
from dreadtable.views.evil import CardEntry

if TYPE_CHECKING:
    from dreadtable.controller.entries import Homes


class PackSync(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject, controller: EvilController) -> None:
        super().__init__(parent)
        self._controller = controller
        self._homes: Homes | None = None
        self._runner = JobRunner(self)
        if controller.has_imported_cards:
            self._homes = controller.card_homes()

    def look_again(self) -> None:
        if self._homes:
            self._homes.look_again()

    def known(self, card: str) -> CardEntry | None:
        return self._homes.known(key_of(card)) if self._homes else None

    def follow(self) -> None:
        if self._homes:
            self._homes.keep(self._controller.entered)
            for save in self._homes.unreported:
                self._runner.watch(save, lambda _: self._report())

    def _report(self) -> None:
        assert self._homes
        for trouble in self._homes.news():
            self.failed.emit(trouble)
