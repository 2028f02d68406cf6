"""Choosing a new story's mystery, by title and pitch alone."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from dreadtable.controller.mysteries import Offer, bundled_mysteries, library_mysteries, told_apart
from dreadtable.packs.problems import PackError, in_words
from dreadtable.ui.packs.wording import restyle
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import down, label, named

_LATER = "The Game Master can choose or write one on their own screen."


def _every_mystery(_: object) -> list[Offer]:
    library = library_mysteries()
    try:
        return bundled_mysteries() + library
    except PackError:
        # The choice of cards says what is wrong with ours.
        return library


class MysteryPicker(QWidget):
    def __init__(self, parent: QWidget, wanted: Sequence[Path]) -> None:
        """It begins with the mystery of any pack in `wanted`."""
        super().__init__(parent)
        self._offers: list[Offer | None] = [None]
        self.list = named(QComboBox(minimumContentsLength=10), "Mystery")
        self.list.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.list.addItem("Decide later")
        self.pitch = label(_LATER, "aside")
        self.list.currentIndexChanged.connect(self._describe)
        self.setLayout(down(label("Mystery", "heading"), self.list, self.pitch, gap=4))
        self._worker = Worker(self)
        self._worker.start(_every_mystery, partial(self._fill, wanted))
        self._worker.await_briefly()

    @property
    def chosen(self) -> Offer | None:
        return self._offers[self.list.currentIndex()]

    def _fill(self, wanted: Sequence[Path], offers: list[Offer]) -> None:
        self._offers += offers
        for offer, title in zip(offers, told_apart(offers), strict=True):
            self.list.addItem(title)
            if offer.folder in wanted:
                self.list.setCurrentIndex(self.list.count() - 1)

    def _describe(self) -> None:
        offer = self.chosen
        self.pitch.setText(offer.fault or offer.pitch[:400] if offer else _LATER)
        restyle(self.pitch, "dire" if offer and offer.fault else "aside")

    def refuse(self, error: Exception) -> None:
        self.pitch.setText(f"It cannot be run. {in_words(error)}")
        restyle(self.pitch, "dire")
