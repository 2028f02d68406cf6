"""The panel that describes one pack, with its buttons."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from dreadtable.ui.drawing import theme
from dreadtable.ui.packs.cover import FAN_SHAPE
from dreadtable.ui.packs.pack_list import PackRow
from dreadtable.ui.packs.wording import gist, restyle
from dreadtable.ui.platform.event_filters import RESCALED, watch
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, button, down, framed, keep_readable, label, scrolling, styled
from dreadtable.views.evil import kind_name
from dreadtable.views.table import DRAWN_TO_EVIL

_BUTTONS = {
    "play": ("Play", "Start a game with this pack"),
    "look": ("Look through", "Its cards and its problems, read again whenever its files change"),
    "edit": ("Edit cards", "For your Drawn to Evil packs: enter each card’s kind, copies and values"),
    "read": ("Read the print", "For scans: propose each card’s name, text and values, for you to confirm"),
    "map": ("Map and trial", "For a mystery that runs itself: see its clues, and start at any scene"),
    "share": ("Share…", "Write the pack as one zip"),
    "remove": ("Remove", "You can put it back"),
}


class Details(QFrame):
    # The name of a button.
    wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self._cover = ArtWidget(FAN_SHAPE)
        self.name, self.facts = label("", "title", centred=True), label("", centred=True)
        self._about, self._kinds = label("", "aside", centred=True), label("", "quiet", centred=True)
        self.problems = label("", "dire", centred=True)
        self.buttons = {
            job: button(text, partial(self.wanted.emit, job), "main" if job == "play" else "", tip)
            for job, (text, tip) in _BUTTONS.items()
        }
        play, *others = (one for job, one in self.buttons.items() if job not in ("map", "read"))
        words = down(self.name, self.facts, self._about, self._kinds, self.problems, STRETCH, gap=6)
        grid = QGridLayout()
        for place, other in enumerate(others):
            grid.addWidget(other, *divmod(place, 2))
        wide = (play, self.buttons["read"], self.buttons["map"])
        whole = down(
            self._cover, keep_readable(scrolling(framed(words)), "About this pack"), *wide, grid, margin=16
        )
        whole.setStretch(0, 6)
        whole.setStretch(1, 5)
        self.setLayout(whole)
        watch(self, RESCALED, self._fit)

    def _fit(self) -> None:
        self._cover.setHidden(theme.cramped(self))

    def show_entry(self, entry: PackRow) -> None:
        summary, evil = entry.summary, entry.listed.game == DRAWN_TO_EVIL
        self._cover.show_art(entry.cover, f"Pictures from {entry.listed.name}")
        kinds = summary.kinds if summary and evil else {}
        for line, text in (
            (self.name, entry.listed.name),
            (self.facts, entry.facts),
            (self._about, entry.listed.about),
            (
                self._kinds,
                ", ".join(f"{count} {kind_name(kind)}".replace(" ", "\xa0") for kind, count in kinds.items()),
            ),
            (self.problems, gist(summary.problems, summary.folder) if summary else ""),
        ):
            line.setText(text)
            line.setVisible(bool(text))
        restyle(self.problems, "quiet" if summary and summary.playable else "dire")
        sound = summary is None or summary.playable
        for job in ("play", "share"):
            self.buttons[job].setEnabled(sound)
        has_cards = not (summary and summary.only_mysteries)
        self.buttons["edit"].setEnabled(sound and evil and has_cards and not entry.bundled)
        self.buttons["read"].setVisible(bool(summary and summary.scans and sound and not entry.bundled))
        # A mistake can keep a pack's only mystery from being read.
        mapped = bool(evil and summary and (summary.self_run or not (summary.total or sound)))
        self.buttons["map"].setVisible(mapped)
        self.buttons["remove"].setEnabled(not entry.bundled)
