"""Play with printed cards: the plot, the team and the notes, with no table between."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.ui.evil.gm.play import private_notes
from dreadtable.ui.evil.gm.running.order import RunningOrder
from dreadtable.ui.evil.gm.team import Glance
from dreadtable.ui.evil.journal import StorySoFar
from dreadtable.ui.evil.panel import Panel
from dreadtable.ui.evil.rulings import rulings_without_cards
from dreadtable.ui.widgets.basic import across, down, styled
from dreadtable.views.evil import EvilView
from dreadtable.views.plot import GmView


class Desk(QWidget):
    played = Signal(object)
    picture_wanted = Signal()

    def __init__(self, controller: EvilController) -> None:
        super().__init__()
        self._controller = controller
        # No table shares this monitor.
        self.veiled = False
        self.plot = RunningOrder(controller, self.played.emit)
        self.plot.picture_wanted.connect(self.picture_wanted)
        self.glance, self.panel = Glance(), Panel()
        for part in (self.glance, self.panel):
            part.played.connect(self.played)
        self.panel.typed.connect(controller.write)
        self.story = StorySoFar(controller.add_story_line)
        self.notepad = private_notes(controller)
        self._tabs = styled(QTabWidget(), "tight")
        for page, title in ((self.glance, "Team"), (self.notepad, "Notes"), (self.story, "Story")):
            self._tabs.addTab(page, title)
        side = down(self.panel, self._tabs)
        side.setStretch(1, 1)
        whole = across(self.plot, side, margin=10, gap=16)
        whole.setStretch(0, 3)
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def show_view(self, view: EvilView, secrets: GmView) -> None:
        self.plot.show_view(view, secrets)
        self.glance.show_view(view)
        self.story.journal.show_lines(self._controller.story)
        dying = view.phase == "story" and view.prompt is not None
        self.panel.setVisible(dying)
        if dying:
            self.panel.show_view(view)

    def fill_rulings(self, menu: QMenu) -> None:
        rulings_without_cards(menu, self._controller.view(), self.played.emit)
