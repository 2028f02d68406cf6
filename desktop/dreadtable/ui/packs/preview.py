"""A pack as its author needs to see it: every card and every problem, following the files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from dreadtable.controller.pack_preview import PackPreview, preview
from dreadtable.controller.pack_summary import Stamp, stamp
from dreadtable.core.progress import Progress
from dreadtable.packs.editing.library import convert_to_utf8
from dreadtable.packs.loading.encodings import non_unicode_files
from dreadtable.packs.loading.folder import is_zip
from dreadtable.packs.parsing.nodes import SAVE_AS_UTF8
from dreadtable.packs.problems import PackError
from dreadtable.ui.drawing import theme
from dreadtable.ui.packs.encoding_dialog import EncodingDialog
from dreadtable.ui.packs.gallery import Gallery, front_of
from dreadtable.ui.packs.problem_list import ProblemList
from dreadtable.ui.packs.wording import explained, tally
from dreadtable.ui.pilgrim.art import shape_of as side_shape
from dreadtable.ui.pilgrim.art import side_art
from dreadtable.ui.pilgrim.page import Page
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.table.art import CARD_SHAPE, shape_of
from dreadtable.ui.table.art_widget import ArtWidget
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, framed, label, named
from dreadtable.ui.widgets.dialogs import notify
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.ui.widgets.wrapping import CheckBox
from dreadtable.views.table import DOOM_PILGRIM, GAME_TITLES, counted

# The files are polled: a watch on a file is lost when an editor saves by renaming, and misses shared drives.
WATCH_MS = 600
_SPOILER = "The reverses are hidden, so as not to spoil the road."


def _if_changed(folder: Path, last: Stamp | None, progress: Progress) -> tuple[Stamp, PackPreview | None]:
    now = stamp(folder)
    return now, None if now == last else preview(folder, progress)


class Preview(LargeDialog):
    def __init__(self, parent: QWidget, folder: Path, play: Callable[[str, list[Path]], object]) -> None:
        super().__init__(parent, "Look through a pack")
        self.pack: PackPreview | None = None
        self._folder, self._play = folder, play
        self._stamp: Stamp | None = None
        self._worker = Worker(self)
        self.facts, self.place = label("Reading…"), label("", "aside", centred=True)
        self.gallery, self.faults = Gallery(), ProblemList()
        self.gallery.currentRowChanged.connect(self._open)
        self.spoil = CheckBox("Show titles and reverses")
        self.spoil.toggled.connect(self._list)
        self.search = named(QLineEdit(placeholderText="Search", clearButtonEnabled=True), "Search the cards")
        self.search.textChanged.connect(self._list)
        self.front, self.back, self.page = ArtWidget(CARD_SHAPE), ArtWidget(CARD_SHAPE), Page()
        ask = across(STRETCH, button("Show them", self.spoil.toggle), STRETCH)
        self._veil = framed(
            down(STRETCH, label(_SPOILER, "quiet", centred=True), ask, STRETCH, margin=20), "panel"
        )
        self._reverse = QStackedWidget()
        for side in (self._veil, self.page, self.back):
            self._reverse.addWidget(side)
        middle = across(down(self.search, self.gallery), down(self.front, self.place), self._reverse, gap=14)
        for place, share in enumerate((42, 25, 33)):
            middle.setStretch(place, share)
        self._problems = framed(down(self.faults, margin=6), "panel")
        self._files = button("Open its folder", self._show_files, tip=str(folder))
        self._encoding = button("Choose encoding…", self._ask_encoding)
        self._go = button("Play", self._start, "main")
        follows = label("It is read again whenever one of its files is saved.", "aside")
        foot = across(
            self._files, follows, self._encoding, self.spoil, button("Close", self.reject), self._go, gap=12
        )
        foot.setStretch(1, 1)
        self.add(self.facts, middle, self._problems, foot)
        self.body.setStretchFactor(middle, 1)
        for later in (self._problems, self._reverse, self.spoil, self._encoding):
            later.hide()
        self._go.setEnabled(False)
        self.gallery.setFocus()
        self._timer = QTimer(self, singleShot=True, interval=WATCH_MS)
        self._timer.timeout.connect(self._look)
        self._worker.failed.connect(lambda error: self.facts.setText(explained(error)))
        self._look()

    def _look(self) -> None:
        self._worker.start(partial(_if_changed, self._folder, self._stamp), self._follow)

    def _follow(self, found: tuple[Stamp, PackPreview | None]) -> None:
        self._timer.start()
        self._stamp, pack = found
        if pack is None:
            return
        self.pack, summary = pack, pack.summary
        game = f" for {GAME_TITLES[summary.game]}" if summary.game else ""
        state = tally(summary.problems) or "no problems"
        self.facts.setText(f"“{summary.name}”: {counted(summary.total, 'card')}{game}, with {state}.")
        self.faults.show_problems(summary.problems, summary.folder)
        height = min(self.height() // 5, round((44 + 26 * len(summary.problems)) * theme.text_unit(self)))
        self._problems.setFixedHeight(height)
        self._problems.setVisible(bool(summary.problems))
        self._go.setEnabled(summary.playable)
        not_unicode = any(problem.mend == SAVE_AS_UTF8 for problem in summary.problems)
        self._encoding.setVisible(not_unicode and not is_zip(self._folder))
        for secret in (self.spoil, self._reverse):
            secret.setVisible(summary.game == DOOM_PILGRIM and bool(pack.cards))
        self._list()

    def _list(self) -> None:
        if self.pack:
            # To search hidden reverses would tell what they say.
            hidden = self.pack.summary.game == DOOM_PILGRIM and not self.spoil.isChecked()
            self.search.setHidden(hidden)
            words = [] if hidden else self.search.text().split()
            found = [one for one in self.pack.cards if one.says(words)]
            self.gallery.show_cards(found, titled=self.spoil.isChecked())
            self._open()
            if words and not found:
                self.place.setText("No card says that.")

    def _open(self) -> None:
        shown = self.gallery.current
        if shown:
            self.front.reshape(shape_of(shown.card) if shown.card.face else side_shape(shown.card.picture))
            self.back.reshape(side_shape(shown.reverse))
        self.front.show_art(front_of(shown) if shown else None, shown.card.spoken if shown else "")
        self.place.setText(f"{shown.file.name}, line {shown.line}" if shown else "")
        told = shown if self.spoil.isChecked() else None
        self.page.show_page(told.name if told else "", told.lines if told else ())
        words = " ".join(line.text for line in told.lines) if told else ""
        scanned = told is not None and told.scanned
        self.back.show_art(
            side_art(told.reverse) if told and scanned else None,
            f"The printed reverse. {words}".removesuffix(". "),
        )
        self._reverse.setCurrentWidget(self.back if scanned else self.page if told else self._veil)

    def _ask_encoding(self) -> None:
        if files := non_unicode_files(self._folder):
            EncodingDialog(self, files, self._convert, "The text will be saved again as UTF-8.").open()

    def _convert(self, encoding: str) -> None:
        try:
            convert_to_utf8(self._folder, encoding)
        except PackError as error:
            notify(self, "The files cannot be saved", explained(error))

    def _show_files(self) -> None:
        folder = self.pack.summary.folder if self.pack else self._folder
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder))):
            self.facts.setText(f"No file manager would open. The pack is in {folder}.")

    def _start(self) -> None:
        if self.pack and self.pack.summary.game:
            self.accept()
            self._play(self.pack.summary.game, [self.pack.summary.folder])
