"""The Play step: the plot, beside a live copy of the table."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil import rulings
from dreadtable.ui.evil.gm.running.order import RunningOrder
from dreadtable.ui.evil.gm.running.prompter import Prompter
from dreadtable.ui.evil.gm.running.row import DropTarget
from dreadtable.ui.evil.gm.team import Glance
from dreadtable.ui.evil.journal import StorySoFar
from dreadtable.ui.evil.table import EvilTable
from dreadtable.ui.table.browser import Browser
from dreadtable.ui.widgets.basic import across, add_actions, add_entry, button, down, empty, framed
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.views.evil import EvilView
from dreadtable.views.plot import GM_NOTES, GmView
from dreadtable.views.table import CardView

_ADVICE = (
    "Ask “what do you do?”, and call a check only when failing would matter. Bring in whoever has waited "
    "longest. Put a clue in every scene. Describe what a blow does; count nothing. Break a huge task into "
    "steps, and when you are stuck, ask a player."
)
_OPEN = "Nobody else can see: open the plot"
# The width that the table and its side need. The plot has the rest, within these limits.
_TABLE, _LEAST_PLOT, _MOST_PLOT = 880, 380, 760
_UNLIMITED = 1 << 20


def private_notes(controller: EvilController) -> Notepad:
    hint = f"Private notes.\n\n{_ADVICE}"
    return Notepad(
        "Private notes", hint, controller.texts.get(GM_NOTES, ""), partial(controller.write, GM_NOTES)
    )


class Play(QWidget):
    played = Signal(object)
    explained = Signal(str)
    picture_wanted = Signal()

    def __init__(self, controller: EvilController) -> None:
        super().__init__()
        self._controller = controller
        self.veiled = True
        self.searches: dict[str, Browser] = {}
        self.table = EvilTable(
            controller.view(), controller.why_not, controller.odds, controller.entry, for_gm=True
        )
        self.table.add_board(controller.board)
        self.table.explained.connect(self.explained)
        self.table.panel.typed.connect(controller.write)
        self.glance = Glance()
        self.plot: RunningOrder | Prompter | None = None
        self._opened = False
        # The plot fills the step, and the copy of the table is hidden.
        self.spread = False
        self.folded = False
        self._plot_column = down(margin=8, gap=4)
        self._plot_frame = framed(self._plot_column, "side")
        for part in (self.table, self.glance):
            part.played.connect(self.played)
        self.story = StorySoFar(controller.add_story_line)
        self.table.turned.connect(self._show_journal)
        self.notepad = private_notes(controller)
        for tab, title in (
            (self.glance, "Team"),
            (self.notepad, "Notes"),
            (self.story, "Story"),
        ):
            self.table.tabs.addTab(tab, title)
        self.table.tabs.setProperty("role", "tight")
        self._switch = button("Plot", self._toggle_spread, "chip")
        whole = across(self._switch, self._plot_frame, self.table, gap=0)
        whole.setAlignment(self._switch, Qt.AlignmentFlag.AlignTop)
        self.setLayout(whole)
        self.setFocusProxy(self.table)

    def show_view(self, view: EvilView, secrets: GmView) -> None:
        plot = self._choose_plot()
        self._fit()
        self.table.show_view(view)
        self.glance.show_view(view)
        plot.show_view(view, secrets)
        self._show_journal()
        piles = {pile.name: pile.cards for pile in self._controller.search()} if self.searches else {}
        for name, browser in self.searches.items():
            browser.show_cards(piles.get(name, ()))

    def _show_journal(self) -> None:
        self.story.journal.show_lines(self._controller.story, self.table.unturned)

    def _over_table(self, point: QPoint) -> bool:
        cards = self.table.cards
        return cards.isVisible() and cards.rect().contains(cards.mapFromGlobal(point))

    def _choose_plot(self) -> RunningOrder | Prompter:
        """Only one of the two exists, so that a veiled screen holds no secret."""
        discreet = self.veiled and not self._opened
        if self.plot is None or isinstance(self.plot, Prompter) != discreet:
            empty(self._plot_column)
            if discreet:
                self.plot = Prompter(self._controller, self.played.emit)
                self._plot_column.addWidget(button(_OPEN, self.open_plot, "chip"))
            else:
                target = DropTarget(self._over_table, self._light_table)
                self.plot = RunningOrder(self._controller, self.played.emit, target)
                self.plot.spread.clicked.connect(self._toggle_spread)
                self.plot.fold.setChecked(self.folded)
                self.plot.fold.toggled.connect(self._note_fold)
                self.plot.picture_wanted.connect(self.picture_wanted)
            self._plot_column.addWidget(self.plot, 1)
            self._plot_frame.setFocusProxy(self.plot)
        return self.plot

    def open_plot(self) -> None:
        self._opened = True
        self._refresh()

    def _toggle_spread(self) -> None:
        self.spread = not self.spread
        self._refresh()

    def _note_fold(self, folded: bool) -> None:
        self.folded = folded

    def _refresh(self) -> None:
        self.show_view(self._controller.view(), self._controller.gm_view())

    def _light_table(self, lit: bool) -> None:
        self.table.cards.table.light("check" if lit else "")

    def _fit(self) -> None:
        """When enlarged text leaves no room for both, the plot and the table take turns."""
        text = theme.text_unit(self)
        spare = self.window().width() - _TABLE * theme.unit(self)
        in_turn = theme.enlarged() and spare < _LEAST_PLOT * text
        spread = self.spread and (in_turn or isinstance(self.plot, RunningOrder))
        self._switch.setText("Table" if spread else "Plot")
        self._switch.setAccessibleName("Show the table" if spread else "Show the plot")
        self._switch.setVisible(in_turn)
        self._plot_frame.setHidden(in_turn and not spread)
        self.table.setHidden(spread)
        self.setFocusProxy(self._plot_frame if spread else self.table)
        if spread:
            self._plot_frame.setMinimumWidth(1)
            self._plot_frame.setMaximumWidth(_UNLIMITED)
        else:
            self._plot_frame.setFixedWidth(round(min(max(spare, _LEAST_PLOT * text), _MOST_PLOT * text)))
        if isinstance(self.plot, RunningOrder):
            self.plot.spread.setChecked(spread)
            self.plot.spread.setHidden(in_turn)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def fill_rulings(self, menu: QMenu) -> None:
        piles = menu.addMenu("Search a pile")
        for pile in self._controller.search():
            if pile.count:
                add_entry(
                    piles,
                    f"{pile.title[:1].upper()}{pile.title[1:]} ({pile.count})",
                    partial(self.search, pile.name),
                )
        self.table.fill_rulings(menu)

    def search(self, name: str) -> None:
        pile = next(pile for pile in self._controller.search() if pile.name == name)
        if name not in self.searches:
            hint = "The top card is first. Click a card to move it."
            browser = self.searches[name] = Browser(self, pile.title, partial(self._move_menu, name), hint)
            browser.finished.connect(lambda: self.searches.pop(name, None))
            browser.show_cards(pile.cards)
        self.searches[name].show()

    def _move_menu(self, pile: str, menu: QMenu, card: CardView) -> None:
        rulings.card_rulings(menu, card.id, pile, self._controller.view(), self.played.emit)
        add_actions(menu, self.played.emit, rulings.shuffling(pile, "Shuffle this pile"))
