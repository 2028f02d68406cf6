"""The parts that all import dialogs share: the name, the game, progress and the result."""

import shutil
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QLineEdit, QStackedWidget, QTextBrowser, QWidget

from dreadtable.controller.pack_summary import Summary
from dreadtable.core.progress import Progress
from dreadtable.packs.editing.library import free_folder
from dreadtable.ui.home.screen import GameBox
from dreadtable.ui.packs.cover import FAN_SHAPE, FanArt, read_entry
from dreadtable.ui.packs.dropped_files import DroppedFile
from dreadtable.ui.packs.wording import explained, gist, restyle
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, Part, across, button, down, framed, label, named, styled
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.ui.widgets.progress import ProgressGauge
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.table import DOOM_PILGRIM, DRAWN_TO_EVIL, GAME_TITLES, counted

T = TypeVar("T")
# Given the game, the name and the folder to make.
Write = Callable[[str, str, Path, Progress], Path]
_READING = {
    DRAWN_TO_EVIL: "Read the print to have names and values filled in, and like cards sorted together.",
    DOOM_PILGRIM: "Read the print to have the text of each card that you walk, for search and Memories.",
}


def _make_pack(write: Write, game: str, name: str, progress: Progress) -> tuple[Summary, list[QImage]]:
    folder = write(game, name, free_folder(name), progress)
    try:
        made = read_entry(folder)
        progress(1, 1)
    except BaseException:
        # An import that is cancelled after its last card must still leave nothing.
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return made


class ImportDialog(LargeDialog):
    made = Signal(Path)
    play_wanted = Signal(str, list)
    sorting_wanted = Signal(Path)
    reading_wanted = Signal(str, Path)

    def __init__(self, parent: QWidget, dropped: DroppedFile) -> None:
        paths = dropped.paths
        what = " and ".join(one.name for one in paths) if len(paths) <= 2 else counted(len(paths), "picture")
        super().__init__(parent, f"Import {what}")
        self.dropped = dropped
        self.worker = Worker(self)
        self.worker.failed.connect(self.fail)
        self.name = named(
            QLineEdit(dropped.name[:80], maxLength=80, placeholderText=dropped.name), "The pack’s name"
        )
        self.name.setMinimumWidth(round(260 * self.unit))
        self.games = named(QComboBox(), "Game")
        self.games.addItems(list(GAME_TITLES.values()))
        self.games.activated.connect(lambda: self.begin())
        self.stages = QStackedWidget()
        self.status, self.gauge = label("", "quiet"), ProgressGauge(self.worker)
        self._doing = label("", "ask", centred=True)
        self._waiting = self.stage(
            STRETCH, self._doing, across(STRETCH, ProgressGauge(self.worker), STRETCH), STRETCH
        )
        self.trouble = named(QTextBrowser(), "What went wrong")
        self.trouble.setTabChangesFocus(True)
        self.remedies = across(button("Try again", self.begin), STRETCH)
        self._error_stage = self.stage(
            label("These cards cannot be imported yet", "title"),
            framed(down(self.trouble, margin=10), "panel"),
            self.remedies,
        )
        self._error_stage.setFocusProxy(self.trouble)
        self.cancel, self.go = button("Cancel", self.reject), button("Import", self.write, "main")
        self._naming = framed(across(label("Name", wrap=False), self.name, self.games))
        self.heading.addWidget(self._naming)
        foot = across(self.status, self.gauge, self.cancel, self.go, gap=10)
        foot.setStretch(0, 1)
        self.add(self.stages, foot)
        self.body.setStretchFactor(self.stages, 1)
        self._ask_game()

    @property
    def game(self) -> str:
        return list(GAME_TITLES)[self.games.currentIndex()]

    def begin(self) -> None:
        """The game is known, or the user wants to try again."""
        self.write()

    @abstractmethod
    def write(self) -> None: ...

    def stage(self, *parts: Part) -> QWidget:
        made = framed(down(*parts, gap=14))
        self.stages.addWidget(made)
        return made

    def show_stage(self, stage: QWidget) -> None:
        self.stages.setCurrentWidget(stage)
        self._naming.setEnabled(stage is not self._waiting)
        self.go.hide()
        self.gauge.hide()
        self.say("")
        (stage if stage.focusProxy() else self.cancel).setFocus()

    def say(self, text: str, role: str = "quiet") -> None:
        self.status.setText(text)
        restyle(self.status, role)
        announce(self, text)

    def _ask_game(self) -> None:
        self.boxes = {game: GameBox(game) for game in GAME_TITLES}
        for place, box in enumerate(self.boxes.values()):
            box.clicked.connect(lambda _=False, place=place: self._choose_game(place))
        boxes = across(STRETCH, *self.boxes.values(), STRETCH, gap=24)
        for place in (1, 2):
            boxes.setStretch(place, 3)
        asking = self.stage(label("Which game are these cards for?", "ask", centred=True), boxes)
        self.games.hide()
        self.show_stage(asking)
        self.name.setFocus()

    def _choose_game(self, place: int) -> None:
        self.games.setCurrentIndex(place)
        self.games.show()
        self.begin()

    def wait_for(self, doing: str, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        self._doing.setText(doing)
        self.show_stage(self._waiting)
        announce(self, doing)
        self.worker.start(work, done)

    def write_with(self, write: Write) -> None:
        name = " ".join(self.name.text().split()) or self.dropped.name
        self.wait_for("Making the pack…", partial(_make_pack, write, self.game, name), self._show_result)

    def fail(self, error: Exception) -> None:
        self.trouble.setPlainText(explained(error))
        self.show_stage(self._error_stage)

    def _show_result(self, made: tuple[Summary, list[QImage]]) -> None:
        summary, unsorted = made[0], made[0].kinds.get("unsorted", 0)
        ways: dict[str, tuple[Any, ...]]
        read = (
            {"Read the print": (self.reading_wanted.emit, self.game, summary.folder)} if summary.scans else {}
        )
        if unsorted:
            words = f"A card cannot be dealt until it has a kind, and {unsorted} of these have none yet."
            ways = {"Sort the cards": (self.sorting_wanted.emit, summary.folder), **read}
        else:
            words = f"{summary.about}\n{gist(summary.problems, summary.folder)}".strip()
            ways = {**read, "Play": (self.play_wanted.emit, self.game, [summary.folder])}
        if read:
            words += f"\n{_READING[self.game]}"
        *others, onward = (button(text, partial(self._leave, *then)) for text, then in ways.items())
        styled(onward, "main")
        onward.setDefault(True)
        fan = ArtWidget(FAN_SHAPE, FanArt(made[1]))
        done = self.stage(
            named(fan, "Some of its pictures"),
            label(f"“{summary.name}” is ready, with {counted(summary.total, 'card')}", "title", centred=True),
            label(words, "quiet", centred=True),
            across(STRETCH, button("Not now", self.accept), *others, onward, STRETCH, margin=10),
        )
        done.setFocusProxy(onward)
        self.show_stage(done)
        self._naming.hide()
        self.cancel.hide()
        announce(self, f"{summary.name} is ready", words)
        self.made.emit(summary.folder)

    def _leave(self, then: Callable[..., object], *arguments: object) -> None:
        self.accept()
        then(*arguments)

    def done(self, result: int) -> None:
        self.worker.cancel()
        super().done(result)
