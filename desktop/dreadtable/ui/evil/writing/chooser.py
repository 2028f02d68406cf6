"""The mysteries to choose from, by title and pitch alone, so that onlookers learn nothing."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dreadtable.controller.mysteries import Offer, bundled_mysteries, library_mysteries, told_apart
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import STRETCH, down, framed, scrolling
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.views.plot import MysteryView


class Chooser(QWidget):
    # An Offer, or None for a blank mystery.
    chosen = Signal(object)

    def __init__(self, in_game: Sequence[MysteryView] = ()) -> None:
        """`in_game` are offered too, if they are neither bundled nor in the library."""
        super().__init__()
        self.choices: dict[Offer, ChoiceButton] = {}
        self._running = ""
        self.blank = ChoiceButton("A blank mystery", "Write your own, from nothing.")
        self.blank.clicked.connect(lambda: self.chosen.emit(None))
        self._rows = down(gap=6)
        self.setLayout(down(scrolling(framed(down(self._rows, self.blank, STRETCH, gap=6)))))
        self._add(bundled_mysteries())
        self._worker = Worker(self)
        self._worker.start(lambda _: library_mysteries(), partial(self._add_library, in_game))
        self._worker.await_briefly()

    def _add_library(self, in_game: Sequence[MysteryView], offers: list[Offer]) -> None:
        titles = {one.title for one in (*self.choices, *offers)}
        modules = {one.id for one in (*self.choices, *offers) if one.dealt_from}
        self._add(
            offers
            + [
                Offer(one.id, one.title, one.pitch, in_game=True)
                for one in in_game
                if one.title not in titles and one.id not in modules
            ]
        )

    def _add(self, offers: list[Offer]) -> None:
        titles = told_apart([*self.choices, *offers])[len(self.choices) :]
        for offer, title in zip(offers, titles, strict=True):
            choice = self.choices[offer] = ChoiceButton(title, offer.fault or offer.pitch[:400])
            choice.setCheckable(True)
            choice.setEnabled(not offer.fault)
            choice.clicked.connect(partial(self._choose, offer))
            self._rows.addWidget(choice)
        self.mark(self._running)

    def _choose(self, offer: Offer, *_: object) -> None:
        self.mark(self._running)
        self.chosen.emit(offer)

    def mark(self, running: str) -> None:
        """`running` is a mystery's key, which begins with its id."""
        self._running = running
        for offer, choice in self.choices.items():
            choice.setChecked(bool(running) and offer.id in (running, running.partition(".")[0]))
