"""The Game Master's own window: seven steps, behind a curtain."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QHideEvent, QKeyEvent, QKeySequence, QMoveEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QStackedWidget, QTabWidget, QToolTip, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.core.errors import Refused
from dreadtable.storage.save import SaveError
from dreadtable.storage.settings import Settings, write_settings
from dreadtable.ui import theme
from dreadtable.ui.announcing import SpokenToast
from dreadtable.ui.art_widget import ArtWidget
from dreadtable.ui.gm.cast import Cast
from dreadtable.ui.gm.desk import Desk
from dreadtable.ui.gm.epilogue import Epilogue
from dreadtable.ui.gm.monitors import Monitors
from dreadtable.ui.gm.play import Play
from dreadtable.ui.gm.team import Introductions
from dreadtable.ui.table.art import CARD_SHAPE, BackArt
from dreadtable.ui.watching import intercept
from dreadtable.ui.widgets import STRETCH, across, button, down, framed, label, menu_button
from dreadtable.ui.yielding import Bar, Elided
from dreadtable.views.table import Action, listed

_STEPS = ("Evil", "Minions", "Bystanders", "Locations", "Introductions", "Play", "Epilogue")
_UNDO, _REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
_CURTAIN = "The Evil, its weakness and your notes are behind this curtain. Esc drops it again."
_MIRRORING = "Look up first: if a TV or projector is mirroring this monitor, everyone will see what you do."


class GmWindow(QMainWindow):
    def __init__(
        self, controller: EvilController, table: QWidget, settings: Settings, shared: Sequence[QAction]
    ) -> None:
        """`table` is the players' window, and `shared` its commands that work from here too.

        When the players have printed cards there is no table, and this lies inside that window.
        """
        super().__init__()
        self.setWindowTitle("Game Master – Dreadtable")
        self.alone = controller.state.gm_alone
        if self.alone:
            self.setWindowFlags(Qt.WindowType.Widget)
        else:
            self.setMinimumSize(1180, 640)
        self.addActions(list(shared))
        self._controller, self._table, self._settings, self._shared = controller, table, settings, shared
        self._veiled = True
        self.monitors = Monitors(table, self, settings)
        self.monitors.shifting.connect(self.cover)
        secrets = controller.gm_view()
        self.cast = {kind: Cast(kind, secrets, alone=self.alone) for kind in secrets.piles}
        self.introductions = Introductions(controller.texts)
        self.play_step = Play(controller)
        self.desk = Desk(controller) if self.alone else None
        if self.desk:
            # It has no tab to own it, and would outlive the game.
            self.play_step.setParent(self)
            self.play_step.hide()
        self.epilogue = Epilogue()
        self.steps = QTabWidget()
        pages: list[Cast | Introductions | Play | Desk | Epilogue] = [
            *self.cast.values(),
            self.introductions,
            self.desk or self.play_step,
            self.epilogue,
        ]
        for number, (page, name) in enumerate(zip(pages, _STEPS, strict=True), 1):
            page.played.connect(self.play)
            self.steps.addTab(page, f"{number}  {name}")
        for cast in self.cast.values():
            cast.prepared.connect(self._prepare)
            cast.typed.connect(controller.write)
        self.introductions.typed.connect(controller.write)
        self.epilogue.typed.connect(controller.write)
        if any(one.checks for one in controller.view().investigators):
            self.steps.setCurrentWidget(self.play_step)
        self.steps.currentChanged.connect(lambda: self.refresh())
        self._marked = label("", "dire", wrap=False)
        self.steps.setCornerWidget(self._marked)
        # Enlarged, the tabs leave no corner, so it has a line beneath them.
        self._marked_below = label("", "dire", centred=True)
        self.pages = QStackedWidget()
        self.pages.addWidget(self._make_curtain())
        self.pages.addWidget(framed(down(self._make_bar(), self.steps, self._marked_below, gap=0)))
        self.setCentralWidget(self.pages)
        self.toast = SpokenToast(self)
        self.play_step.explained.connect(self.toast.say)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self._escape)
        if not self.alone:
            QShortcut(_UNDO, self).activated.connect(partial(self._travel, redo=False))
            QShortcut(_REDO, self).activated.connect(partial(self._travel, redo=True))
        theme.rescale(self)
        if self.alone:
            intercept(self, (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress), self._claim_undo)

    @property
    def covered(self) -> bool:
        return self.pages.currentIndex() == 0

    def _make_curtain(self) -> QWidget:
        self.mirroring = label(_MIRRORING, "dire", centred=True)
        if self._settings.warned_of_mirroring:
            self.mirroring.hide()
        self.lift = button("Lift the curtain", self.uncover, "main")
        ways_out = (
            [button("Back to the table", self._back_to_table), menu_button("Monitors", self._fill_commands)]
            if not self.alone
            else []
        )
        body = down(
            STRETCH,
            ArtWidget(CARD_SHAPE, BackArt()),
            label("The Game Master’s screen", "title", centred=True),
            label(_CURTAIN, centred=True),
            self.mirroring,
            across(
                STRETCH,
                *ways_out,
                self.lift,
                STRETCH,
            ),
            STRETCH,
            margin=20,
            gap=14,
        )
        body.setStretch(1, 4)
        return framed(body)

    def _make_bar(self) -> QWidget:
        self._undo = button("", partial(self._travel, redo=False), "flat")
        self._redo = button("Redo", partial(self._travel, redo=True), "flat")
        self._wanted = Elided("quiet")
        title = label("Game Master", "title", wrap=False)
        line = across(
            title,
            self._wanted,
            STRETCH,
            menu_button("Rulings", (self.desk or self.play_step).fill_rulings, "flat"),
            *([] if self.alone else [menu_button("Table", self._fill_commands, "flat")]),
            self._undo,
            self._redo,
            button("Drop the curtain (Esc)", self._escape, "flat"),
            gap=4,
        )
        line.setStretchFactor(self._wanted, 100)
        line.insertSpacing(1, 20)
        line.setContentsMargins(14, 2, 8, 2)
        return Bar(line, title)

    def _fill_commands(self, menu: QMenu) -> None:
        menu.addActions(list(self._shared))

    @property
    def _preparing(self) -> bool:
        return isinstance(self.steps.currentWidget(), Cast)

    def refresh(self) -> None:
        """Only the step that is open is kept up, so a covered window holds nothing new."""
        # The settings may have changed while the game was out of sight.
        theme.rescale(self)
        if self.covered:
            return
        view, secrets, page = self._controller.view(), self._controller.gm_view(), self.steps.currentWidget()
        if isinstance(page, Cast):
            page.show_view(secrets, veiled=self._veiled)
        elif isinstance(page, Introductions):
            page.show_view(view, secrets.cold_open)
        elif isinstance(page, Play | Desk):
            page.show_view(view, secrets)
        elif isinstance(page, Epilogue):
            page.show_view(view, secrets, veiled=self._veiled)
        marked = [one.short_name for one in view.investigators if one.marked and not one.dead]
        alive = f"Marked, and still alive: {listed(marked)}  " if marked else ""
        self._marked.setText("" if theme.enlarged() else alive)
        self._marked_below.setText(alive if theme.enlarged() else "")
        self._marked_below.setVisible(bool(self._marked_below.text()))
        self._wanted.setText(f"Waiting for {view.prompt.who}" if view.prompt else view.progress)
        history = self._controller.cast if self._preparing else self._controller.history
        self._undo.setText(
            "Undo my draw" if self._preparing else "Undo" if self.alone else "Undo at the table"
        )
        self._undo.setEnabled(history.undo_label is not None)
        self._redo.setEnabled(history.redo_label is not None)

    def follow_typing(self, slot: str) -> None:
        if slot.startswith("gm/") and self.steps.currentWidget() in (*self.cast.values(), self.epilogue):
            self.refresh()

    def _travel(self, *, redo: bool) -> None:
        if self.covered:
            return
        if self._preparing:
            self._try(partial(self._controller.undo_preparation, redo=redo))
        else:
            self._try(self._controller.redo if redo else self._controller.undo)

    def play(self, action: Action) -> None:
        self._try(partial(self._controller.play, action))

    def _prepare(self, action: Action) -> None:
        def shown() -> set[str]:
            cast = self._controller.gm_view().cast
            return {one.card.id for one in cast if one.revealed or any(fact.revealed for fact in one.facts)}

        before = shown()
        self._try(partial(self._controller.prepare, action))
        if before - shown() and not self.alone:
            self.toast.say(
                "A card that you put away is still revealed. Drag it off the table in step 6, or undo."
            )

    def _try(self, change: Callable[[], object]) -> None:
        self.toast.hide()
        try:
            change()
        except (Refused, SaveError) as refusal:
            self.toast.say(str(refusal))

    def summon(self) -> None:
        if self.alone:
            self.uncover()
            return
        if not self.isVisible() and not self.monitors.restore():
            self.setGeometry(self._table.geometry())
            self.setWindowState(self._table.windowState())
            self.show()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def uncover(self) -> None:
        self._veiled = not (self.alone or self.monitors.apart)
        if not self._settings.warned_of_mirroring:
            self._settings.warned_of_mirroring = True
            write_settings(self._settings)
            self.mirroring.hide()
        self.pages.setCurrentIndex(1)
        self.steps.currentWidget().setFocus()
        self.refresh()

    def cover(self) -> None:
        self.pages.setCurrentIndex(0)
        self.toast.hide()
        QToolTip.hideText()
        for opened in (*self.findChildren(QDialog), *self.findChildren(QMenu)):
            opened.close()

    def _escape(self) -> None:
        self.cover()
        if self.alone:
            self.lift.setFocus()
        elif not self.monitors.apart:
            self._back_to_table()

    def step_aside(self) -> None:
        """If this window is in the way of the table."""
        if self.isVisible() and not self.monitors.apart:
            self._escape()

    def _back_to_table(self) -> None:
        if not self.monitors.apart:
            self.hide()
        self._table.raise_()
        self._table.activateWindow()

    def moveEvent(self, event: QMoveEvent) -> None:
        # Carried by hand onto the players' monitor.
        if not (self._veiled or self.alone or self.monitors.apart):
            self.cover()

    def hideEvent(self, event: QHideEvent) -> None:
        self.cover()

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme.rescale(self)

    def _claim_undo(self, event: QEvent) -> bool:
        """The window that this lies in has the same keys, and knows nothing of the draws or the curtain."""
        if not (isinstance(event, QKeyEvent) and (event.matches(_UNDO) or event.matches(_REDO))):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._travel(redo=event.matches(_REDO))
        event.accept()
        return True
