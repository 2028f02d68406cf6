"""What lies behind the Game Master's curtain: the four steps and the soundboard, under a bar of commands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QMenu, QTabWidget, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.core.errors import Refused
from dreadtable.storage.save import SaveError
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.gm.bookmark import Bookmark, positions_in, restore_positions
from dreadtable.ui.evil.gm.desk import Desk
from dreadtable.ui.evil.gm.epilogue import Epilogue
from dreadtable.ui.evil.gm.play import Play
from dreadtable.ui.evil.gm.printing import ask_to_print
from dreadtable.ui.evil.gm.running.order import RunningOrder
from dreadtable.ui.evil.gm.sounds.board import Soundboard
from dreadtable.ui.evil.gm.sounds.menus import fill_playing_menu
from dreadtable.ui.evil.gm.team import Introductions
from dreadtable.ui.evil.panel import Panel
from dreadtable.ui.evil.table import EvilTable
from dreadtable.ui.evil.writing.editor import Editor
from dreadtable.ui.platform.garbage import collect_after
from dreadtable.ui.widgets.basic import STRETCH, Toast, across, button, down, label, menu_button
from dreadtable.ui.widgets.wrapping import Bar, Elided
from dreadtable.views.table import Action, listed

_STEPS = ("Prepare", "Introductions", "Play", "Epilogue")
# An area cannot be scrolled until its contents have been laid out.
_LAID_OUT_MS = 20


class Backstage(QFrame):
    escaped = Signal()

    def __init__(
        self,
        controller: EvilController,
        players: EvilTable,
        toast: Toast,
        fill_commands: Callable[[QMenu], object],
        bookmark: Bookmark,
    ) -> None:
        """The copy of the table follows the seat and settings of `players`."""
        super().__init__()
        collect_after(self)
        self._controller, self._players, self._toast = controller, players, toast
        self._alone = controller.alone
        # Weakness and Twist show only while held.
        self.veiled = True
        self.editor = Editor(controller, in_story=True, chosen=bookmark.part)
        self.editor.explained.connect(lambda words: toast.say(words) if words else toast.hide())
        self.introductions = Introductions(controller.texts)
        self.play_step: Desk | Play = Desk(controller) if self._alone else self._make_copy()
        self.epilogue = Epilogue()
        self._pass_on(self.epilogue.panel)
        self.steps = QTabWidget()
        pages: list[Introductions | Play | Desk | Epilogue] = [
            self.introductions,
            self.play_step,
            self.epilogue,
        ]
        for page in pages:
            page.played.connect(self.play)
        for number, (step, name) in enumerate(zip((self.editor, *pages), _STEPS, strict=True), 1):
            self.steps.addTab(step, f"{number}  {name}")
        self.sounds = Soundboard(controller, toast.say)
        self.sounds.setContentsMargins(10, 0, 10, 10)
        self.steps.addTab(self.sounds, "Sounds")
        self.introductions.typed.connect(controller.write)
        self.epilogue.typed.connect(controller.write)
        self._marked = label("", "dire", wrap=False)
        self.steps.setCornerWidget(self._marked)
        # Enlarged, the tabs leave no corner, so it has a line beneath them.
        self._marked_below = label("", "dire", centred=True)
        self.setLayout(down(self._make_bar(fill_commands), self.steps, self._marked_below, gap=0))
        self._return_to(bookmark)
        self.steps.currentChanged.connect(self._step_changed)

    def _step_changed(self) -> None:
        self.editor.stop_being_alone()
        self.sounds.veil_again()
        self.refresh()

    def bookmark(self) -> Bookmark:
        table = self.play_step.table if isinstance(self.play_step, Play) else None
        return Bookmark(
            step=self.steps.currentIndex(),
            part=self.editor.chosen,
            side_tab=table.tabs.tabText(table.tabs.currentIndex()) if table else "",
            overruling=bool(table and table.overruling),
            plot_spread=isinstance(self.play_step, Play) and self.play_step.spread,
            plot_folded=isinstance(self.play_step, Play) and self.play_step.folded,
            story_line=self.play_step.story.entry.text(),
            unfinished_card=table.entering.unfinished if table else None,
            positions=positions_in(self.steps.currentWidget()),
        )

    def _return_to(self, bookmark: Bookmark) -> None:
        self.steps.setCurrentIndex(bookmark.step)
        self.play_step.story.entry.setText(bookmark.story_line)
        if isinstance(self.play_step, Play):
            table = self.play_step.table
            table.overruling = bookmark.overruling
            self.play_step.spread = bookmark.plot_spread
            self.play_step.folded = bookmark.plot_folded
            table.entering.resume(bookmark.unfinished_card)
            table.open_tab(bookmark.side_tab)
        page = self.steps.currentWidget()
        restore = partial(restore_positions, page, bookmark.positions)
        # Counted from when the events that show the page are done. Windows would run a late timer first.
        QTimer.singleShot(0, page, lambda: QTimer.singleShot(_LAID_OUT_MS, page, restore))

    def _make_copy(self) -> Play:
        copy = Play(self._controller)
        copy.explained.connect(self._toast.say)
        copy.table.entering.known = self._players.entering.known
        copy.table.sheets.source = self._controller.sheet
        copy.table.mirror(self._players)
        copy.table.seated.connect(self._players.follow_seat)
        self._players.seated.connect(copy.table.follow_seat)
        self._pass_on(copy.table.panel)
        return copy

    def _pass_on(self, panel: Panel) -> None:
        panel.odds_wanted.connect(self._players.panel.odds_wanted)
        panel.again.connect(self._players.panel.again)
        panel.chronicle_wanted.connect(self._players.panel.chronicle_wanted)

    def _follow_players(self) -> None:
        if isinstance(self.play_step, Play):
            self.play_step.table.show_odds = self._players.show_odds
            self.play_step.table.follow_seat(self._players.seat.seat)

    def _make_bar(self, fill_commands: Callable[[QMenu], object]) -> QWidget:
        self._undo = button("", partial(self.travel, redo=False), "flat")
        self._redo = button("Redo", partial(self.travel, redo=True), "flat")
        self._print = button(
            "Print the module…", lambda: ask_to_print(self.window(), self._controller, self._toast), "flat"
        )
        self._play_sound = menu_button("Play a sound", self._list_sounds, "flat")
        self._wanted = Elided("quiet")
        title = label("Game Master", "title", wrap=False)
        line = across(
            title,
            self._wanted,
            STRETCH,
            self._print,
            self._play_sound,
            menu_button("Rulings", self.play_step.fill_rulings, "flat"),
            *([] if self._alone else [menu_button("Table", fill_commands, "flat")]),
            self._undo,
            self._redo,
            button("Drop the curtain (Esc)", self.escaped.emit, "flat"),
            gap=4,
        )
        line.setStretchFactor(self._wanted, 100)
        line.insertSpacing(1, 20)
        line.setContentsMargins(14, 2, 8, 2)
        return Bar(line, title)

    def _list_sounds(self, menu: QMenu) -> None:
        plot_is_open = isinstance(self.play_step.plot, RunningOrder)
        fill_playing_menu(menu, self._controller, veiled=self.veiled and not plot_is_open)

    @property
    def _preparing(self) -> bool:
        return self.steps.currentWidget() in (self.editor, self.sounds)

    def refresh(self) -> None:
        """Only the open step is kept up to date."""
        view, secrets, page = self._controller.view(), self._controller.gm_view(), self.steps.currentWidget()
        if isinstance(page, Editor):
            page.refresh(shared_monitor=self.veiled)
        elif isinstance(page, Introductions):
            page.show_view(view, secrets.cold_open)
        elif isinstance(page, Play | Desk):
            self._follow_players()
            page.veiled = self.veiled
            page.show_view(view, secrets)
        elif isinstance(page, Epilogue):
            page.show_view(view, secrets, veiled=self.veiled)
        elif isinstance(page, Soundboard):
            page.refresh(shared_monitor=self.veiled)
        marked = [one.short_name for one in view.investigators if one.marked and not one.dead]
        alive = f"Marked, and still alive: {listed(marked)}  " if marked else ""
        self._marked.setText("" if theme.enlarged() else alive)
        self._marked_below.setText(alive if theme.enlarged() else "")
        self._marked_below.setVisible(bool(self._marked_below.text()))
        self._wanted.setText(f"Waiting for {view.prompt.who}" if view.prompt else view.progress)
        controller = self._controller
        # Enlarged, the bar has no room for it.
        self._play_sound.setVisible(page is self.play_step and not theme.enlarged())
        self._print.setVisible(controller.module is not None)
        self._undo.setText("Undo" if self._preparing or self._alone else "Undo at the table")
        if self._preparing:
            self._undo.setEnabled(controller.can_undo_preparation())
            self._redo.setEnabled(controller.can_undo_preparation(redo=True))
        else:
            self._undo.setEnabled(controller.undo_label is not None)
            self._redo.setEnabled(controller.redo_label is not None)

    def follow_typing(self, slot: str) -> None:
        if slot.startswith("gm/") and self.steps.currentWidget() is self.epilogue:
            self.refresh()

    def travel(self, *, redo: bool) -> None:
        if self._preparing:
            step = partial(self._controller.undo_preparation, redo=redo)
            self.editor.attempt(step, "Undo" if redo else "Redo")
        else:
            self._try(self._controller.redo if redo else self._controller.undo)

    def play(self, action: Action) -> None:
        self._try(partial(self._controller.direct, action))

    def _try(self, change: Callable[[], object]) -> None:
        self._toast.hide()
        try:
            change()
        except (Refused, SaveError) as refusal:
            self._toast.say(str(refusal))
