"""The line under a writer's trial, which marks it as one and starts it again from the files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFrame, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.controller.trials import OPENING, TrialRequest, begin_trial, truth_of_trial
from dreadtable.core.errors import Refused
from dreadtable.packs.problems import PackError
from dreadtable.storage.pictures import PictureError
from dreadtable.ui.packs.map_dialog import MapDialog, open_map
from dreadtable.ui.packs.problem_list import show_problems_dialog
from dreadtable.ui.widgets.basic import across, button, label, set_tip, styled
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.ui.widgets.wrapping import Elided


class TrialBar(QFrame):
    def __init__(self, begin: Callable[[EvilController, EvilController | None], object]) -> None:
        """`begin` is given each trial, and the one before it."""
        super().__init__()
        styled(self, "hint")
        self._begin = begin
        self._last: tuple[TrialRequest, EvilController] | None = None
        self.words = Elided("")
        self._again = button(with_native_keys("Read again and restart (F5)"), self._restart, "link")
        self._again.setShortcut("F5")
        self._map = button("Map and trial…", self._change, "link")
        line = across(label("Trial", "heading", wrap=False), self.words, self._again, self._map, gap=10)
        line.setStretch(1, 1)
        line.setContentsMargins(14, 2, 8, 2)
        self.setLayout(line)
        self.hide()

    def follow(self, game: EvilController | None) -> None:
        """A trial that was opened from a save has no pack to read again."""
        truth = truth_of_trial(game) if game else ""
        request = self._last[0] if self._last and self._last[1] is game else None
        # One who chose nothing is playing it through, and may want to solve it.
        blind = request is not None and request.scene == OPENING and not request.truth
        self.words.setText("It does not count." + f" The truth: {truth}" * (not blind))
        set_tip(self.words, self.words.text())
        for one in (self._again, self._map):
            one.setVisible(request is not None)
        self.setVisible(bool(truth))

    def open_map(self, folder: Path) -> None:
        open_map(self.window(), folder, self.start)

    def start(self, request: TrialRequest, over: QWidget) -> bool:
        try:
            game = begin_trial(request)
        except (Refused, PackError, PictureError) as error:
            show_problems_dialog(over, "The trial cannot start", error)
            return False
        self.play(request, game)
        return True

    def play(self, request: TrialRequest, game: EvilController) -> None:
        last, self._last = self._last, (request, game)
        self._begin(game, last[1] if last else None)

    def _restart(self) -> None:
        if self._last:
            self.start(self._last[0], self.window())

    def _change(self) -> None:
        if self._last:
            MapDialog(self.window(), self._last[0].pack, self.start, self._last[0]).open()
