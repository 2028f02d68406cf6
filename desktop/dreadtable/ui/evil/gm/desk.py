"""Step 6 when the players have printed cards: the cast, the team and the notes, with no table between."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.ui.evil.gm.play import private_notes
from dreadtable.ui.evil.gm.team import Glance
from dreadtable.ui.evil.journal import StorySoFar
from dreadtable.ui.evil.rulings import rulings_without_cards
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    button,
    down,
    empty,
    framed,
    label,
    scrolling,
)
from dreadtable.views.evil import EvilView, kind_name
from dreadtable.views.plot import CastMember, GmView

_HINT = "Press Tell when the players learn something, and it goes into the story."


class Desk(QWidget):
    played = Signal(object)

    def __init__(self, controller: EvilController) -> None:
        super().__init__()
        self._controller = controller
        self.veiled = True
        self._shown: object = None
        self._cast = down(gap=6)
        self.glance = Glance(controller.texts)
        self.glance.played.connect(self.played)
        self.story = StorySoFar(controller.add_story_line)
        self.notepad = private_notes(controller)
        cast = scrolling(framed(down(label(_HINT, "aside"), self._cast, STRETCH)))
        writing = down(
            label("Private notes", "heading"), self.notepad, label("The story", "heading"), self.story
        )
        writing.setStretch(1, 1)
        writing.setStretch(3, 1)
        whole = across(
            down(label("The cast", "heading"), cast),
            down(label("The team", "heading"), self.glance),
            writing,
            margin=10,
            gap=16,
        )
        for place, share in enumerate((42, 27, 31)):
            whole.setStretch(place, share)
        self.setLayout(whole)

    def show_view(self, view: EvilView, secrets: GmView) -> None:
        self.glance.show_view(view)
        self.story.journal.show_lines(self._controller.journal)
        if secrets.cast != self._shown:
            self._shown = secrets.cast
            empty(self._cast)
            for member in secrets.cast:
                self._cast.addWidget(self._member(member))

    def _member(self, member: CastMember) -> QWidget:
        name = member.name
        body = down(label(f"{kind_name(member.kind)}: {name}", "heading"), margin=10, gap=3)
        facts = [fact for fact in member.facts if fact.text.strip() and fact.key != "name"]
        for fact in facts:
            action = fact.conceal if fact.revealed else fact.reveal
            tell = button("Told" if fact.revealed else "Tell", partial(self.played.emit, action), "chip")
            tell.setCheckable(True)
            tell.setChecked(fact.revealed)
            tell.setAccessibleName(f"{tell.text()}: {fact.name} of {name}")
            line = across(label(f"{fact.name}: {fact.text}", "quiet" if fact.revealed else ""), tell)
            line.setStretch(0, 1)
            body.addLayout(line)
        if not facts:
            lore = member.card.face.passages[:1] if member.card.face else ()
            body.addWidget(label(lore[0].text if lore else "Nothing is decided yet.", "aside"))
        return framed(body, "panel")

    def fill_rulings(self, menu: QMenu) -> None:
        rulings_without_cards(menu, self._controller.view(), self.played.emit)
