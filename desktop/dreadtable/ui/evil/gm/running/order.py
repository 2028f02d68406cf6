"""The whole plot in open text, for a monitor that only the Game Master can see."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QMenu, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.gm.running.columns import Columns
from dreadtable.ui.evil.gm.running.command_button import CommandButton, Direct
from dreadtable.ui.evil.gm.running.countdown import CountdownStrip
from dreadtable.ui.evil.gm.running.entries import SECTIONS, Command, deaths, running_order, twist
from dreadtable.ui.evil.gm.running.improviser import Improviser
from dreadtable.ui.evil.gm.running.row import DropTarget
from dreadtable.ui.evil.gm.sounds.menus import CueChooser
from dreadtable.ui.widgets.basic import (
    STRETCH,
    add_entry,
    button,
    down,
    framed,
    menu_button,
    named,
    scrolling,
)
from dreadtable.ui.widgets.flow_layout import FlowLayout, Folding
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.ui.widgets.wrapping import Elided
from dreadtable.views.evil import GM, MAX_INVESTIGATORS, EvilView
from dreadtable.views.plot import GmView
from dreadtable.views.stage import StageView
from dreadtable.views.table import Action

_CLEAR = Command("Clear", Action("unstage", GM, "Clear the stage"))
_SPREAD = "Spread the plot over the whole window, or bring your copy of the table back."
_FOLD = "One line for each entry. Click a line to read it."
# From this width, the controls above and below the plot lie side by side.
_WIDE = 900


def _on_stage(stage: StageView) -> str:
    asked = [f"{stage.question.who}: {stage.question.text}"] if stage.question else []
    names = [*asked, *(one.name for one in (stage.latest, *stage.people, stage.place) if one)]
    return f"On stage: {' · '.join(names)}" if names else "The stage is empty"


class RunningOrder(QWidget):
    picture_wanted = Signal()

    def __init__(
        self,
        controller: EvilController,
        direct: Direct,
        target: DropTarget | None = None,
    ) -> None:
        super().__init__()
        self._controller = controller
        self.columns = Columns(direct, target, CueChooser(self, controller, self._follow_cues))
        self.search = QLineEdit(placeholderText=with_native_keys("Search the plot (Ctrl+F)"))
        named(self.search, "Search the plot").textChanged.connect(self.columns.search)
        self.search.returnPressed.connect(self.search.clear)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._begin_search)
        self._jumps = {name: button(name, partial(self._jump_to, name), "link") for name in SECTIONS}
        jumps = FlowLayout()
        for name, jump in self._jumps.items():
            jumps.addWidget(named(jump, f"Go to {name}"))
        self._chapter = menu_button("Place or hour…", self._list_chapters, "chip")
        jumps.addWidget(self._chapter)
        self.countdown = CountdownStrip(direct)
        self.improviser = Improviser(controller, direct)
        self._now, self._clear = Elided("state"), CommandButton(direct, "link")
        self.twist = CommandButton(direct, "sore")
        self._deaths = [CommandButton(direct, "sore") for _ in range(MAX_INVESTIGATORS)]
        self._dying = framed(Folding(STRETCH, *self._deaths, gap=4))
        now = Folding(self._now, self._clear, self.twist, gap=4)
        now.setStretch(0, 1)
        picture = button("Add a picture…", self.picture_wanted.emit, "link")
        self.spread = button("Hide the table", lambda: None, "chip", _SPREAD)
        self.spread.setCheckable(True)
        self.fold = button("Fold", lambda: None, "chip", _FOLD)
        self.fold.setCheckable(True)
        self.fold.toggled.connect(self.columns.fold)
        top = Folding(self.search, picture, self.fold, *[self.spread] * bool(target), gap=4)
        top.setStretch(0, 1)
        self._head = down(framed(jumps), framed(top), gap=4)
        self._foot = down(self.countdown, framed(down(now, self._dying, self.improviser, gap=4)), gap=6)
        self._outer = down(gap=6)
        self._outer.addWidget(self.columns, 3)
        self._beside = down()
        self._controls = scrolling(framed(down(self._beside, STRETCH)))
        self._outer.addWidget(self._controls, 2)
        self._parts = framed(self._head), framed(self._foot)
        self._cramped: bool | None = None
        self.setLayout(self._outer)
        self.setFocusProxy(self.columns.areas[0])
        self._fit()

    def show_view(self, view: EvilView, plot: GmView) -> None:
        sections, stage = running_order(view, plot), view.stage
        self.columns.show_sections(sections)
        for name, jump in self._jumps.items():
            jump.setEnabled(bool(sections[name]))
        self._chapter.setVisible(bool(self.columns.chapters))
        self.countdown.show_countdown(plot.countdown)
        self._now.setText("" if view.gm_alone else _on_stage(stage))
        busy = (stage.people or stage.latest or stage.question) and not view.gm_alone
        self._clear.offer(_CLEAR if busy else None, "the stage")
        self.twist.offer(twist(view, plot))
        dying = deaths(view)
        self._dying.setVisible(bool(dying))
        for place, made in enumerate(self._deaths):
            made.offer(dying[place] if place < len(dying) else None)

    def _follow_cues(self) -> None:
        self.show_view(self._controller.view(), self._controller.gm_view())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """With very large text, the controls lie beside the plot, to leave it some height."""
        cramped, ways = theme.cramped(self), QBoxLayout.Direction
        if cramped != self._cramped:
            self._cramped = cramped
            self._outer.setDirection(ways.LeftToRight if cramped else ways.TopToBottom)
            self._controls.setVisible(cramped)
            for part in self._parts:
                self._outer.removeWidget(part)
                self._beside.removeWidget(part)
            holder = self._beside if cramped else self._outer
            holder.insertWidget(0, self._parts[0])
            holder.addWidget(self._parts[1])
        wide = not cramped and self.width() >= _WIDE * theme.text_unit(self)
        for pair in (self._head, self._foot):
            pair.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
            for place in (0, 1):
                pair.setStretch(place, wide)

    def _list_chapters(self, menu: QMenu) -> None:
        add_entry(menu, "The whole plot", self.search.clear)
        menu.addSeparator()
        for name in self.columns.chapters:
            add_entry(menu, name, partial(self.search.setText, name))

    def _begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _jump_to(self, section: str) -> None:
        if not self.columns.in_chapter(section):
            self.search.clear()
        self.columns.jump_to(section)
