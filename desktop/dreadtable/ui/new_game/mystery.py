"""Starting to write a mystery: blank, or from a copy of another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dreadtable.controller import mysteries
from dreadtable.controller.draft import DraftController
from dreadtable.controller.evil import EvilController
from dreadtable.core.errors import Refused
from dreadtable.packs.problems import PackError, in_words
from dreadtable.storage.pictures import PictureError
from dreadtable.ui.evil.writing.chooser import Chooser
from dreadtable.ui.widgets.basic import button, label
from dreadtable.ui.widgets.dialogs import Dialog, notify


class NewMysteryDialog(Dialog):
    self_run_wanted = Signal()

    def __init__(self, parent: QWidget, begin: Callable[[EvilController], object]) -> None:
        super().__init__(parent, "Write a mystery", 560)
        self._begin = begin
        self.chooser = Chooser()
        self.chooser.chosen.connect(self._start)
        self.chooser.setFixedHeight(round(280 * self.unit))
        self.add(
            self.chooser.blank,
            button("One that runs itself, with no Game Master…", self._self_run),
            label("Or start from a copy", "heading"),
            label("A copy opens with all its secrets showing.", "aside"),
            self.chooser,
        )
        self.add_buttons("Cancel", self.reject, no="").setProperty("role", "")
        self.chooser.blank.setFocus()

    def _self_run(self) -> None:
        self.accept()
        self.self_run_wanted.emit()

    def _start(self, offer: mysteries.Offer | None) -> None:
        try:
            draft = DraftController.begin(partial(mysteries.run, offer=offer) if offer else None)
        except (Refused, PackError, PictureError) as error:
            notify(self, "It could not be copied", in_words(error))
            return
        self.accept()
        self._begin(draft)
