"""Choosing which packs are in a new game."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from dreadtable.controller.packs import keep_pictures
from dreadtable.core.progress import Progress
from dreadtable.folders import bundled_pack, bundled_pack_id
from dreadtable.packs.loading.listing import (
    holds_only_a_mystery,
    list_bundled,
    list_packs,
    listing_problem,
    read_header,
)
from dreadtable.packs.problems import PackError
from dreadtable.storage.settings import Settings
from dreadtable.ui.drawing import theme
from dreadtable.ui.packs.wording import explained
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import down, framed, label, named, no_mnemonic, scrolling, set_tip
from dreadtable.ui.widgets.progress import ProgressGauge

C = TypeVar("C")
# A bundled pack's folder moves with the program, so the settings hold "bundled" for the game's first pack
# and "bundled:ID" for any other.
_BUNDLED = "bundled"
_MAX_ROWS = 3


class PackPicker(QWidget, Generic[C]):
    """Hidden while there is nothing to choose. `contents` is None while the packs are read, or faulty."""

    changed = Signal()
    # A choice has been put in the settings, which are now to be written.
    remembered = Signal()

    def __init__(
        self,
        parent: QWidget,
        game: str,
        read: Callable[[Sequence[Path] | None], C],
        settings: Settings | None,
        wanted: Sequence[Path] | None,
        offered: Sequence[Path] = (),
    ) -> None:
        """The dialog has its own way to choose among the `offered` packs."""
        super().__init__(parent)
        self._game, self._read, self._settings = game, read, settings
        self._ours = bundled_pack(game)
        self.contents: C | None = None
        self._worker = Worker(self)
        self._worker.failed.connect(self._fail)
        remembered = settings.packs.get(game, []) if settings else []
        chosen = list(wanted or map(self._from_setting, remembered))
        packs = {pack.folder: pack for pack in (*list_bundled(), *list_packs()) if pack.game == game}
        # A saved mystery is chosen by its title, and has no cards to mix.
        packs = {folder: pack for folder, pack in packs.items() if not holds_only_a_mystery(folder)}
        unreadable = {} if wanted else {one: why for one in chosen if (why := listing_problem(one))}
        others = (one for one in chosen if one not in packs and one not in unreadable)
        packs |= {one: read_header(one) for one in others if wanted or one.is_dir()}
        chosen = [one for one in chosen if one in packs] or [self._ours]
        # The chosen come first, so that none of them is out of sight.
        packs = dict(sorted(packs.items(), key=lambda one: one[0] != self._ours and one[0] not in chosen))
        self._names = {folder: pack.name for folder, pack in packs.items()}
        self.boxes = {folder: self._box(folder, folder in chosen) for folder in packs}
        self.fault, self._gauge = label("", "dire"), ProgressGauge(self._worker)
        problem = listing_problem() or next(iter(unreadable.values()), None)
        self.left_out = label(
            f"Some of your cards are left out. {problem.in_short}" if problem else "", "aside"
        )
        parts = (label("Cards", "heading"), self._grid(), self.left_out, self.fault, self._gauge)
        self.setLayout(down(*parts, gap=4))
        self.left_out.setVisible(bool(problem))
        self.setVisible(bool(packs.keys() - {self._ours, *offered}) or bool(problem))
        self._choose()
        self._worker.await_briefly()

    def _box(self, folder: Path, ticked: bool) -> QCheckBox:
        name = self._names[folder]
        alike = list(self._names.values()).count(name) > 1
        note = " (ours)" if bundled_pack_id(folder) else f" ({folder.name})" if alike else ""
        shown = name if len(name + note) <= 40 else f"{name[: max(12, 39 - len(note))]}…"
        box = named(QCheckBox(no_mnemonic(shown + note)), name + note)
        box.setMinimumWidth(1)
        box.setChecked(ticked)
        box.toggled.connect(self._choose)
        set_tip(box, f"{name}\n{folder}")
        return box

    def _grid(self) -> QWidget:
        grid, step = QGridLayout(), round(25 * theme.text_unit(self))
        columns, rows = (1, _MAX_ROWS - 1) if self.large_text else (2, _MAX_ROWS)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        for place, box in enumerate(self.boxes.values()):
            box.setFixedHeight(step)
            grid.addWidget(box, *divmod(place, columns))
            grid.setColumnStretch(place % columns, 1)
        area = scrolling(framed(grid))
        area.setFixedHeight(step * min(grid.rowCount(), rows))
        return area

    @property
    def large_text(self) -> bool:
        return theme.text_unit(self) > 1.25 * theme.unit(self)

    @property
    def folders(self) -> list[Path]:
        return [folder for folder, box in self.boxes.items() if box.isChecked()]

    @property
    def has_ours(self) -> bool:
        return self._ours in self.folders

    def tick(self, folders: Sequence[Path]) -> None:
        """These, and no others."""
        if set(folders) != set(self.folders):
            for folder, box in self.boxes.items():
                with QSignalBlocker(box):
                    box.setChecked(folder in folders)
            self._choose()

    def _choose(self) -> None:
        self._worker.cancel()
        self._show_state(None)
        read, folders = self._read, self.folders
        if not folders:
            self._show_state(None, "Choose at least one pack.")
        elif folders == [self._ours]:
            try:
                self._show_state(read(None))
            except PackError as error:
                self._fail(error)
        else:
            self._worker.start(lambda _: read(folders), self._show_state)

    def _show_state(self, contents: C | None, fault: str = "") -> None:
        self.contents = contents
        self.fault.setText(fault)
        self.fault.setVisible(bool(fault))
        self._gauge.hide()
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        file = Path(error.problems[0].file) if isinstance(error, PackError) else Path()
        homes = (name for folder, name in self._names.items() if file.is_relative_to(folder))
        whose = f"“{name}”" if (name := next(homes, "")) else "These cards"
        self.show()
        self._show_state(None, f"{whose} cannot be played. {explained(error)}")

    def prepare(self, then: Callable[[], object]) -> None:
        """Read the packs as they now are, and keep their pictures, so that the game outlives them."""
        if self.folders == [self._ours]:
            then()
        elif self.folders:
            self._gauge.show()
            self._worker.start(partial(_gather, self._read, self.folders), partial(self._ready, then))

    def _ready(self, then: Callable[[], object], contents: C) -> None:
        self._show_state(contents)
        then()

    def stop(self) -> None:
        self._worker.cancel()

    def remember(self) -> None:
        if self._settings and len(self.boxes) > 1:
            self._settings.packs[self._game] = [self._as_setting(folder) for folder in self.folders]
            self.remembered.emit()

    def _as_setting(self, folder: Path) -> str:
        if folder == self._ours:
            return _BUNDLED
        return f"{_BUNDLED}:{pack_id}" if (pack_id := bundled_pack_id(folder)) else str(folder)

    def _from_setting(self, setting: str) -> Path:
        prefix, _, pack_id = setting.partition(":")
        return bundled_pack(pack_id or self._game) if prefix == _BUNDLED else Path(setting)


def _gather(read: Callable[[Sequence[Path]], C], folders: list[Path], progress: Progress) -> C:
    contents = read(folders)
    keep_pictures(folders, progress)
    return contents
