"""Step 6: a live copy of the table, with the Game Master's own things beside it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.storage.pictures import PictureError, keep_picture
from dreadtable.ui.evil import rulings
from dreadtable.ui.evil.gm.hand import Hand
from dreadtable.ui.evil.gm.team import Glance
from dreadtable.ui.evil.journal import StorySoFar
from dreadtable.ui.evil.table import EvilTable
from dreadtable.ui.table.browser import Browser
from dreadtable.ui.widgets.basic import across, add_actions, add_entry
from dreadtable.ui.widgets.file_dialogs import choose_file
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.views.evil import GM, EvilView
from dreadtable.views.plot import GM_NOTES, GmView
from dreadtable.views.table import Action, CardView

_ADVICE = (
    "Ask “what do you do?”, and call a check only when failing would matter. Bring in whoever has waited "
    "longest. Put a clue in every scene. Describe what a blow does; count nothing. Break a huge task into "
    "steps, and when you are stuck, ask a player."
)
_PICTURES = {"Pictures (*.png *.jpg *.jpeg *.webp *.PNG *.JPG *.JPEG)": ""}


def private_notes(controller: EvilController) -> Notepad:
    hint = f"Private notes.\n\n{_ADVICE}"
    return Notepad(
        "Private notes", hint, controller.texts.get(GM_NOTES, ""), partial(controller.write, GM_NOTES)
    )


class Play(QWidget):
    played = Signal(object)
    explained = Signal(str)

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
        self.glance = Glance(controller.texts)
        self.hand = Hand(self._over_table)
        self.hand.picture_wanted.connect(
            lambda: choose_file(self, "Show a picture", _PICTURES, self.show_picture)
        )
        self.hand.dragging.connect(lambda lit: self.table.cards.table.light("check" if lit else ""))
        for part in (self.table, self.glance, self.hand):
            part.played.connect(self.played)
        self.story = StorySoFar(controller.add_story_line)
        self.table.turned.connect(self._show_journal)
        self.notepad = private_notes(controller)
        for tab, title in (
            (self.glance, "Team"),
            (self.hand, "Cast"),
            (self.notepad, "Notes"),
            (self.story, "Story"),
        ):
            self.table.tabs.addTab(tab, title)
        self.table.tabs.setProperty("role", "tight")
        self.setLayout(across(self.table))
        self.setFocusProxy(self.table)
        self.setAcceptDrops(True)

    def show_view(self, view: EvilView, secrets: GmView) -> None:
        self.table.show_view(view)
        self.glance.show_view(view)
        self.hand.show_view(secrets)
        self._show_journal()
        piles = {pile.name: pile.cards for pile in self._controller.search()} if self.searches else {}
        for name, browser in self.searches.items():
            browser.show_cards(piles.get(name, ()))

    def _show_journal(self) -> None:
        self.story.journal.show_lines(self._controller.journal, self.table.unturned)

    def _over_table(self, point: QPoint) -> bool:
        cards = self.table.cards
        return cards.rect().contains(cards.mapFromGlobal(point))

    def show_picture(self, path: Path) -> None:
        try:
            self.played.emit(Action("show-picture", GM, "Show a picture", option=keep_picture(path)))
        except PictureError as error:
            self.explained.emit(str(error))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.show_picture(Path(url.toLocalFile()))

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
