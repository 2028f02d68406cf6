"""A writer's desk for a mystery that runs itself: its map, its problems, and a trial from any scene."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QWidget

from dreadtable.controller.pack_summary import Stamp, stamp
from dreadtable.controller.trials import NONE_HERE, Survey, TrialRequest, is_ours, survey
from dreadtable.core.chance import new_seed
from dreadtable.packs.loading.folder import find_pack
from dreadtable.packs.problems import PackError
from dreadtable.ui.drawing import theme
from dreadtable.ui.packs.map_chart import MapChart
from dreadtable.ui.packs.map_picture import write_picture
from dreadtable.ui.packs.preview import WATCH_MS
from dreadtable.ui.packs.problem_list import ProblemList
from dreadtable.ui.packs.wording import explained, tally
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import across, button, down, empty, framed, label, named, scrolling, set_tip
from dreadtable.ui.widgets.dialogs import confirm, notify
from dreadtable.ui.widgets.file_dialogs import choose_file
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.mystery_map import MysteryMap
from dreadtable.views.table import counted

# Starts a trial, or says over the widget why it cannot.
Start = Callable[[TrialRequest, QWidget], bool]
_SPOILERS = "The map shows where every clue is, and every Twist and ending. Play the mystery first."


def open_map(parent: QWidget, folder: Path, start: Start) -> None:
    """Ours are opened only after a warning."""
    try:
        folder = find_pack(folder)
    except PackError as error:
        notify(parent, "There is no map to show", explained(error))
        return

    def show() -> None:
        MapDialog(parent, folder, start).open()

    if is_ours(folder):
        confirm(parent, "This spoils our mysteries", _SPOILERS, "Show the map", show)
    else:
        show()


def _if_changed(folder: Path, mystery: str, last: Stamp | None) -> tuple[Stamp, Survey | None]:
    now = stamp(folder)
    return now, None if now == last else survey(folder, mystery)


def _refill(box: QComboBox, options: dict[str, str], chosen: object) -> QComboBox:
    box.clear()
    for key, words in options.items():
        box.addItem(words, key)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


def _box(name: str, letters: int = 0) -> QComboBox:
    box = named(QComboBox(minimumContentsLength=letters, maxVisibleItems=20), name)
    if letters:
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


class MapDialog(LargeDialog):
    def __init__(self, parent: QWidget, folder: Path, start: Start, last: TrialRequest | None = None) -> None:
        """It begins with the choices of the `last` trial."""
        super().__init__(parent, "Map and trial")
        self._folder, self._start, self._last = folder, start, last or TrialRequest(folder, "", 0)
        self._stamp: Stamp | None = None
        self.map: MysteryMap | None = None
        self.chart: MapChart | None = None
        self.truth: list[QComboBox] = []
        self.mystery, self.scene, self.party = (
            _box("Mystery", 9 if theme.enlarged() else 14),
            _box("Start at", 20),
            _box("Investigators"),
        )
        _refill(self.party, {str(n): counted(n, "investigator") for n in range(1, 6)}, "")
        self.party.setCurrentIndex(self._last.investigators - 1)
        self.mystery.activated.connect(self._look_afresh)
        self.heading.addWidget(self.mystery)
        self.facts, self.faults, self._area = label("Reading…"), ProblemList(), scrolling(QWidget())
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        named(self._area, "The map")
        self._problems = framed(down(self.faults, margin=6), "panel")
        self._values = FlowLayout()
        truth = across(label("Truth", "heading", wrap=False), self._values, gap=12)
        truth.setStretch(1, 1)
        self._go = button("Start the trial", lambda: self._try(self.scene.currentData()), "main")
        self._save = button("Save picture…", self._ask_picture)
        files = button("Open its folder", self._show_files, tip=str(folder))
        foot = across(label("Start at", "heading", wrap=False), self.scene, self.party, self._go)
        foot.setStretch(1, 1)
        for other in (files, self._save, button("Close", self.reject)):
            self.heading.addWidget(other)
        self.heading.setSpacing(8)
        self.add(self.facts, self._area, self._problems, truth, foot)
        self.body.setStretchFactor(self._area, 1)
        self._problems.hide()
        self._go.setDefault(True)
        for later in (self._go, self._save):
            later.setEnabled(False)
        self.scene.setFocus()
        self._worker = Worker(self)
        self._worker.failed.connect(self._fail)
        self._timer = QTimer(self, singleShot=True, interval=WATCH_MS)
        self._timer.timeout.connect(self._look)
        self._look()

    def _look(self) -> None:
        folder, mystery, last = self._folder, self.mystery.currentData() or self._last.mystery, self._stamp
        self._worker.start(lambda _: _if_changed(folder, mystery, last), self._follow)

    def _look_afresh(self) -> None:
        self._stamp = None
        self._look()

    def _fail(self, error: Exception) -> None:
        self.facts.setText(explained(error))
        self._stamp = None
        self._timer.start()

    def _follow(self, read: tuple[Stamp, Survey | None]) -> None:
        self._timer.start()
        self._stamp, found = read
        if found is None:
            return
        if found.map:
            _refill(self.mystery, found.titles, found.map.id)
        if found.map and found.map != self.map:
            self._draw(found.map)
        if found.errors:
            news = f"{tally(found.problems)} to mend before a trial. The map may lack parts until then."
        elif found.map:
            news = f"{found.map.shape} Click a place to try it. The map follows the files as you save."
        else:
            news = NONE_HERE
        self.facts.setText(news)
        announce(self, news)
        self.faults.show_problems(found.problems, self._folder)
        height = round((44 + 26 * len(found.problems)) * theme.text_unit(self))
        self._problems.setFixedHeight(min(self.height() // 5, height))
        self._problems.setVisible(bool(found.problems))
        self._go.setEnabled(bool(found.map) and not found.errors)

    def _draw(self, chart: MysteryMap) -> None:
        truth = self._chosen() if self.map else self._last.truth
        _refill(self.scene, chart.scenes, self.scene.currentData() or self._last.scene)
        self.map, self.chart = chart, MapChart(chart, theme.text_unit(self))
        self.chart.chosen.connect(self._try)
        scrolled = self._area.verticalScrollBar().value()
        self._area.setWidget(self.chart)
        self.chart.setAutoFillBackground(False)
        self._area.verticalScrollBar().setValue(scrolled)
        empty(self._values)
        self.truth = []
        for fact in chart.facts:
            options = {"": f"{fact.id}: any"} | {one: f"{fact.id}: {one}" for one in fact.values}
            box = _refill(_box(fact.ask), options, next((one for one in truth if one in fact.values), ""))
            set_tip(box, fact.ask)
            self._values.addWidget(box)
            self.truth.append(box)
        order = [self._area, *self.chart.places, self.faults, *self.truth, self.scene, self.party, self._go]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self._save.setEnabled(True)

    def _chosen(self) -> tuple[str, ...]:
        return tuple(box.currentData() for box in self.truth if box.currentData())

    def _try(self, scene: str) -> None:
        if self.map:
            party = self.party.currentIndex() + 1
            if self._start(
                TrialRequest(self._folder, self.map.id, new_seed(), scene, self._chosen(), party), self
            ):
                self.accept()

    def _ask_picture(self) -> None:
        if self.map:
            kinds, name = {"Pictures (*.png)": "png"}, f"{self.map.id}-map.png"
            choose_file(self, "Save the map", kinds, partial(self._write_picture, self.map), name)

    def _write_picture(self, chart: MysteryMap, file: Path) -> None:
        try:
            write_picture(chart, file)
        except OSError as error:
            notify(self, "The map cannot be saved", explained(error))
        else:
            self.facts.setText(f"The map is in {file}.")

    def _show_files(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._folder))):
            self.facts.setText(f"No file manager would open. The pack is in {self._folder}.")
