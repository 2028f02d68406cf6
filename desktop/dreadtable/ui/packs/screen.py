"""Your cards: the packs there are, and the ways to get more."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable import folders
from dreadtable.controller.pack_summary import Summary
from dreadtable.core.progress import Progress
from dreadtable.packs.editing import library
from dreadtable.packs.editing.create import slug
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.loading.encodings import non_unicode_files
from dreadtable.packs.loading.listing import Listed, list_bundled, list_packs, listing_problem
from dreadtable.packs.problems import PackError
from dreadtable.ui.packs.cover import FanArt, read_entry
from dreadtable.ui.packs.details import Details
from dreadtable.ui.packs.drop_area import DropArea
from dreadtable.ui.packs.dropped_files import ENDINGS, classify
from dreadtable.ui.packs.encoding_dialog import EncodingDialog
from dreadtable.ui.packs.new_pack import NewPack, ask_template
from dreadtable.ui.packs.pack_list import PackList, PackRow
from dreadtable.ui.packs.picture_import import PictureImport
from dreadtable.ui.packs.preview import Preview
from dreadtable.ui.packs.problem_list import show_problems_dialog
from dreadtable.ui.packs.spreadsheet_import import SpreadsheetImport
from dreadtable.ui.packs.wording import explained
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import STRETCH, across, add_entry, button, down, label, menu_button
from dreadtable.ui.widgets.dialogs import notify
from dreadtable.ui.widgets.file_dialogs import choose_file, choose_paths
from dreadtable.ui.widgets.key_names import keys_for
from dreadtable.ui.widgets.progress import wait_for
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.table import GAME_TITLES, counted


class PacksScreen(QWidget):
    closed = Signal()
    # The game, and the folders of the packs to offer for it.
    play_wanted = Signal(str, list)
    # The folder of a pack with a mystery that runs itself.
    map_wanted = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self._reader = Worker(self)
        self.count, self.news = label("", "quiet", wrap=False), label("", "aside")
        self.packs, self.details = PackList(), Details()
        self.packs.currentRowChanged.connect(self._show_details)
        self.packs.itemDoubleClicked.connect(lambda: self._do("play"))
        self.details.wanted.connect(self._do)
        files = partial(choose_paths, self, "Choose the files that hold your cards", self.bring, ENDINGS)
        folder = partial(choose_paths, self, "Choose a folder of scans, or a pack", self.bring)
        drop_area = DropArea(button("Choose files…", files, "main"), button("Choose a folder…", folder))
        self._bin = menu_button("Put back…", self._fill_bin_menu)
        middle = across(self.packs, self.details, drop_area, gap=14)
        for place, share in enumerate((33, 37, 30)):
            middle.setStretch(place, share)
        head = across(label("Your cards", "title", wrap=False), self.count, STRETCH, gap=24)
        foot = across(
            self._bin,
            self.news,
            menu_button("Write your own…", self._fill_writing_menu),
            button("Back", self.closed.emit),
        )
        foot.setStretch(1, 1)
        self.setLayout(down(head, middle, foot, margin=14, gap=10))
        self.setFocusProxy(self.packs)
        self.refresh()

    def refresh(self) -> None:
        self._list(self.packs.chosen.listed.folder if self.packs.chosen else None)

    def bring(self, paths: list[Path]) -> None:
        """Import or add whatever these files are."""
        if not paths:
            return
        try:
            dropped = classify(paths)
        except (CannotImport, OSError) as error:
            self._show_error("That cannot be imported", error)
            return
        if dropped.kind == "packs":
            self._add(dropped.paths)
            return
        dialog = (SpreadsheetImport if dropped.kind == "spreadsheet" else PictureImport)(self, dropped)
        dialog.made.connect(self._list)
        dialog.play_wanted.connect(self.play_wanted)
        dialog.sorting_wanted.connect(self._sort)
        dialog.reading_wanted.connect(self._read_print)
        dialog.open()

    def _add(self, sources: tuple[Path, ...], encoding: str | None = None) -> None:
        source, rest = sources[0], sources[1:]

        def go_on() -> None:
            if rest:
                self._add(rest)

        def add(progress: Progress) -> Listed | dict[Path, bytes]:
            doubtful = {} if encoding else non_unicode_files(source)
            return doubtful or library.add_pack(source, progress, encoding)

        def added(result: Listed | dict[Path, bytes]) -> None:
            if isinstance(result, Listed):
                self._show_added(result)
                go_on()
            else:
                question = EncodingDialog(self, result, partial(self._add, sources))
                question.rejected.connect(go_on)
                question.open()

        def refused(error: Exception) -> None:
            show_problems_dialog(self, f"{source.name} cannot be added", error).finished.connect(go_on)

        wait_for(self, "Adding a pack", source.name, add, added, refused)

    def _fill_writing_menu(self, menu: QMenu) -> None:
        for game, title in GAME_TITLES.items():
            add_entry(menu, f"A new pack for {title}…", partial(self._ask_new, game))
        add_entry(menu, "A mystery that runs itself…", self.ask_new_mystery)
        menu.addSeparator()
        for game, title in GAME_TITLES.items():
            add_entry(
                menu, f"A spreadsheet for {title}…", partial(ask_template, self, game, self._report_template)
            )
        menu.addSeparator()
        look = partial(
            choose_paths, self, "Choose a pack’s folder", lambda paths: self.look_through(paths[0])
        )
        add_entry(menu, "Look through a pack in any folder…", look)
        chart = partial(
            choose_paths, self, "Choose a pack’s folder", lambda paths: self.map_wanted.emit(paths[0])
        )
        add_entry(menu, "Map and try a mystery in any folder…", chart)

    def ask_new_mystery(self) -> None:
        NewPack(self, None, self._show_new_mystery).open()

    def _show_new_mystery(self, folder: Path) -> None:
        self._list(folder)
        self.map_wanted.emit(folder)

    def _ask_new(self, game: str) -> None:
        NewPack(self, game, self._show_new).open()

    def _show_new(self, folder: Path) -> None:
        self._list(folder)
        self.look_through(folder)

    def _report_template(self, template: Path) -> None:
        self._report(f"Written to {template}. Fill it in, and drop it here.")

    def look_through(self, folder: Path) -> None:
        preview = Preview(self, folder, self.play_wanted.emit)
        preview.finished.connect(self.refresh)
        preview.open()

    def _sort(self, folder: Path, *, effects: bool = False) -> None:
        from dreadtable.ui.evil.quick_editor import QuickEditor

        editor = QuickEditor(self, folder)
        editor.finished.connect(self.refresh)
        editor.open()
        if effects:
            editor.suggest_effects()

    def _read_print(self, game: str, folder: Path) -> None:
        from dreadtable.ui.packs.reading.dialog import ReadingDialog

        dialog = ReadingDialog(self, folder)
        dialog.finished.connect(self.refresh)
        dialog.play_wanted.connect(lambda: self.play_wanted.emit(game, [folder]))
        dialog.effects_wanted.connect(lambda: self._sort(folder, effects=True))
        dialog.open()

    def _show_added(self, pack: Listed) -> None:
        self._list(pack.folder)
        self._report(f"“{pack.name}” is among your packs.")

    def _report(self, news: str) -> None:
        self.news.setText(news)
        announce(self, news)

    def _show_error(self, title: str, error: Exception) -> None:
        notify(self, title, explained(error))

    def _list(self, chosen: Path | None) -> None:
        own = list_packs()
        entries = [PackRow(pack, False) for pack in own]
        bundled = list_bundled()
        entries += [
            PackRow(pack, True) for game in (*GAME_TITLES, None) for pack in bundled if pack.game == game
        ]
        self.packs.show_entries(entries)
        self.packs.setCurrentRow(next((n for n, one in enumerate(entries) if one.listed.folder == chosen), 0))
        self.count.setText(f"{counted(len(own), 'pack')} of your own" if own else "No packs of your own yet")
        self.news.clear()
        if problem := listing_problem():
            self.count.setText("Your own packs cannot be listed")
        if problem := problem or listing_problem(folders.removed_packs()):
            self._report(problem.in_short)
        self._bin.setVisible(bool(list_packs(folders.removed_packs())))
        self._read_next()

    def _read_next(self) -> None:
        unread = (one for one in (self.packs.chosen, *self.packs.entries) if one and one.summary is None)
        if entry := next(unread, None):
            folder = entry.listed.folder
            self._reader.start(lambda _: read_entry(folder), partial(self._fill_in, entry))

    def _fill_in(self, entry: PackRow, read: tuple[Summary, list[QImage]]) -> None:
        entry.summary, entry.cover = read[0], FanArt(read[1])
        self.packs.update_texts()
        self._show_details()
        self._read_next()

    def _show_details(self) -> None:
        if self.packs.chosen:
            self.details.show_entry(self.packs.chosen)

    def _do(self, job: str) -> None:
        offered = self.details.buttons[job]
        if self.packs.chosen and offered.isEnabled():
            jobs: dict[str, Callable[[Listed], None]] = {
                "play": self._play,
                "look": lambda pack: self.look_through(pack.folder),
                "edit": lambda pack: self._sort(pack.folder),
                "read": lambda pack: self._read_print(pack.game or "", pack.folder),
                "map": lambda pack: self.map_wanted.emit(pack.folder),
                "share": self._ask_share,
                "remove": self._remove,
            }
            jobs[job](self.packs.chosen.listed)

    def _play(self, pack: Listed) -> None:
        if pack.game:
            self.play_wanted.emit(pack.game, [pack.folder])

    def _ask_share(self, pack: Listed) -> None:
        name = f"{slug(pack.name, 'pack')}.zip"
        choose_file(self, "Share as one zip", {"Zip files (*.zip)": "zip"}, partial(self._share, pack), name)

    def _share(self, pack: Listed, archive: Path) -> None:
        wait_for(
            self,
            "Writing the zip",
            archive.name,
            partial(library.share_pack, pack.folder, archive),
            lambda _: self._report(f"Written to {archive}. A friend drops it on their window."),
            partial(self._show_error, "The pack cannot be shared"),
        )

    def _remove(self, pack: Listed) -> None:
        try:
            library.remove_pack(pack.folder)
        except PackError as error:
            self._show_error("The pack cannot be removed", error)
            return
        self._list(None)
        self.packs.setFocus()
        self._report(f"“{pack.name}” is removed, and can be put back. Saved games keep their cards.")

    def _fill_bin_menu(self, menu: QMenu) -> None:
        for pack in list_packs(folders.removed_packs()):
            add_entry(menu, pack.name, partial(self._restore, pack.folder))

    def _restore(self, binned: Path) -> None:
        try:
            self._show_added(library.restore_pack(binned))
        except PackError as error:
            self._show_error("The pack cannot be put back", error)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif QKeySequence(event.key()) in keys_for("Del") and self.packs.hasFocus():
            self._do("remove")
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.packs.hasFocus():
            self._do("play")
        else:
            super().keyPressEvent(event)
