"""The home screen's list of games: continue, rename, copy, delete and bring back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from dreadtable.storage import saved_games
from dreadtable.storage.save import SaveError
from dreadtable.ui.home.game_list import GameList
from dreadtable.ui.widgets.basic import STRETCH, button, down, label, named, styled
from dreadtable.ui.widgets.dialogs import Dialog, confirm, notify
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.key_names import keys_for


class SavedGames(QFrame):
    # The game to continue, or None for one that is open but on no file.
    wanted = Signal(object)
    # A game's file had the first path, and has the second.
    moved = Signal(object, object)
    emptying_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self._in_bin = False
        self._unsaved = False
        self._just_deleted: Path | None = None
        self._heading = label("", "heading", wrap=False)
        self._switch = button("", self._switch_lists, "link")
        self.list = styled(named(GameList(), "Your games"), "bare")
        self.list.doubleClicked.connect(lambda _: self._main())
        self._empty = label("", "aside", centred=True)
        self._unreadable = label("", "dire")
        self.resume = button("Continue", self._main, "main")
        self._back = button("Bring back", self._main, "main")
        self._undo = button("", lambda: self._do(saved_games.bring_back, self._just_deleted), "link")
        self._outside_bin = (
            button("Rename", self._ask_name, "flat"),
            button("Copy", partial(self._do, saved_games.copy), "flat"),
            button("Delete", self._delete, "flat"),
        )
        self._for_good = button("Delete for good", self._delete, "flat")
        self._empty_bin = button("Delete all…", self.emptying_wanted.emit, "flat")
        for keys, job in (
            (("Return", "Enter"), self._main),
            (("Del",), self._delete),
            (("F2",), self._ask_name),
        ):
            shortcut = QShortcut(self.list)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.setKeys(keys_for(*keys))
            shortcut.activated.connect(job)
        foot = Folding(
            self.resume, self._back, STRETCH, *self._outside_bin, self._for_good, self._empty_bin, gap=0
        )
        head = Folding(self._heading, STRETCH, self._switch)
        whole = down(head, self.list, self._empty, self._unreadable, self._undo, foot, margin=12, gap=6)
        whole.setStretch(1, 1)
        whole.setStretch(2, 1)
        self.setLayout(whole)

    def refresh(self, chosen: Path | None, *, unsaved: bool) -> None:
        """`unsaved` is for an open game that could not be written."""
        self._in_bin, self._just_deleted, self._unsaved = False, None, unsaved
        self._fill(chosen)

    def _fill(self, chosen: Path | None) -> None:
        try:
            binned = saved_games.games_in(saved_games.deleted_folder())
            unreadable = ""
        except SaveError as error:
            binned, unreadable = [], str(error)
        in_bin = self._in_bin = self._in_bin and bool(binned)
        try:
            games = binned if in_bin else saved_games.games_in(saved_games.games_folder())
        except SaveError as error:
            games, unreadable = [], f"Your games cannot be listed. {error}"
        self._unreadable.setText(unreadable)
        self._unreadable.setVisible(bool(unreadable))
        self.list.show_games(games, chosen)
        if self._unsaved and not in_bin:
            self.list.setCurrentIndex(self.list.rootIndex())
        self.list.setVisible(bool(games))
        self._empty.setText("Each game is kept here as you play, so you can stop at any moment.")
        self._empty.setVisible(not games and not unreadable)
        self._heading.setText("Deleted games" if in_bin else "Your games")
        self._switch.setText("Back to your games" if in_bin else f"Deleted ({len(binned)})")
        self._switch.setVisible(bool(binned))
        self._undo.setText("Deleted. Bring it back")
        self._undo.setVisible(self._just_deleted is not None)
        for one in (self.resume, *self._outside_bin):
            one.setVisible(not in_bin)
            one.setEnabled(bool(games) or (one is self.resume and self._unsaved))
        for one in (self._back, self._for_good, self._empty_bin):
            one.setVisible(in_bin)

    def _switch_lists(self) -> None:
        self._in_bin, self._just_deleted = not self._in_bin, None
        self._fill(None)

    def _main(self) -> None:
        if self._in_bin:
            self._do(saved_games.bring_back)
        else:
            self.wanted.emit(self.list.chosen.path if self.list.chosen else None)

    def _delete(self) -> None:
        if (game := self.list.chosen) and self._in_bin:
            text = f"“{game.name}” and its backup cannot be brought back after this."
            confirm(
                self, "Delete for good?", text, "Delete it", partial(self._do, saved_games.destroy, game.path)
            )
        else:
            self._do(saved_games.delete)

    def _do(self, job: Callable[[Path], Path | None], path: Path | None = None) -> None:
        if (path := path or (self.list.chosen and self.list.chosen.path)) is None:
            return
        try:
            done = job(path)
        except SaveError as error:
            notify(self, "That could not be done", str(error))
            done = None
        if job is saved_games.delete and done:
            self.moved.emit(path, done)
        self._just_deleted = done if job is saved_games.delete else None
        self._in_bin = self._in_bin and job is saved_games.destroy
        self._fill(done)

    def _ask_name(self) -> None:
        if (game := self.list.chosen) and not self._in_bin:
            _RenameDialog(self, game, self._renamed).open()

    def _renamed(self, old: Path, new: Path) -> None:
        self.moved.emit(old, new)
        self._fill(new)


class _RenameDialog(Dialog):
    def __init__(
        self, parent: QWidget, game: saved_games.SavedGame, done: Callable[[Path, Path], object]
    ) -> None:
        super().__init__(parent, "Rename the game")
        self._game, self._done = game, done
        self._name = named(QLineEdit(game.name, maxLength=saved_games.LONGEST_NAME), "Name")
        self._name.selectAll()
        self._refusal = label("", "dire")
        self.add(self._name, self._refusal)
        self._refusal.hide()
        self.add_buttons("Rename", self._rename)

    def _rename(self) -> None:
        try:
            renamed = saved_games.rename(self._game.path, self._name.text())
        except SaveError as error:
            self._refusal.setText(str(error))
            self._refusal.show()
        else:
            self.accept()
            self._done(self._game.path, renamed)
