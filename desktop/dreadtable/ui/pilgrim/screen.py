"""The screen of a pilgrimage: the table, with the sheet and notepad always beside it."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QStackedWidget

from dreadtable.controller.base import NOTES
from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.ui import theme
from dreadtable.ui.pilgrim.correcting import Correcting
from dreadtable.ui.pilgrim.layout import Arrangement
from dreadtable.ui.pilgrim.page import Page
from dreadtable.ui.pilgrim.past import Past
from dreadtable.ui.pilgrim.sheet import Sheet
from dreadtable.ui.screen import Screen
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.ui.table.view import TableView
from dreadtable.ui.widgets import STRETCH, across, add_entry, button, down, framed, label, scrolling
from dreadtable.ui.writing import Notepad
from dreadtable.views.pilgrim import PILGRIM, Chapter, EndingView
from dreadtable.views.table import Action, Line


class PilgrimScreen(Screen[PilgrimController]):
    def __init__(self, controller: PilgrimController, memories: Memories) -> None:
        super().__init__(controller)
        self._memories = memories
        self.view = controller.view()
        self.table = TableView(self._arrange)
        self.table.played.connect(self.play)
        self.table.strayed.connect(self._explain)
        self.table.typed.connect(self._key)
        self.table.poked.connect(self._poke)
        self.page = Page()
        self.page.setParent(self.table)
        self.page.chosen.connect(self.play)
        self.past = Past()
        self.past.closed.connect(self._back_to_the_road)
        self._middle = QStackedWidget()
        self._middle.addWidget(self.table)
        self._middle.addWidget(self.past)
        self.sheet = Sheet()
        self.sheet.traced.connect(self.open_past)
        self.sheet.correcting.connect(self._correct)
        hint = "What lay behind that picture? Notes go with you on the next pilgrimage."
        self.notepad = Notepad("Notepad", hint, controller.notes, partial(controller.write, NOTES))
        self._cite = button(
            "Cite this card", self._cite_card, "link", "Write the card’s title in the notepad."
        )
        heading = across(
            label("Notepad", "heading"),
            STRETCH,
            self._cite,
            button("Your past", self.open_past, "link"),
            gap=2,
        )
        side = down(scrolling(framed(down(self.sheet, STRETCH))), heading, self.notepad, margin=12, gap=4)
        side.setStretch(0, 62)
        side.setStretch(2, 38)
        self._side = framed(side, "side")
        self.setLayout(across(self._middle, self._side, gap=0))
        self.setFocusProxy(self.table)
        self.refresh()

    @property
    def progress(self) -> str:
        return f"{self.view.level} · {self.view.progress} · seed {self.view.seed}"

    def refresh(self) -> None:
        view = self.view = self.controller.view()
        self.sheet.show_sheet(view.sheet)
        self.past.show_chapters((*view.past, *filter(None, [view.present])))
        self._cite.setEnabled(bool(view.present or view.past))
        if self.page.isAncestorOf(self.focusWidget()):
            self.table.setFocus()
        self._fill_page()
        self.table.refresh()

    def play(self, action: Action) -> None:
        self._back_to_the_road()
        super().play(action)

    def _fill_page(self) -> None:
        view = self.view
        if view.ending:
            self._show_ending(view.ending)
        elif view.present:
            manual = (
                [Line(view.prompt.text, "ruling")] if view.prompt and view.prompt.kind == "manual" else []
            )
            self.page.show_page(view.present.title, [*view.present.lines, *manual], view.choices)
        else:
            self.page.show_page("", [])

    def _show_ending(self, ending: EndingView) -> None:
        lines = [Line(text, "story" if ending.survived else "dire") for text in ending.paragraphs]
        title = f"Survived: {ending.title}" if ending.survived else f"Doomed: {ending.cause}"
        if not ending.survived and self.view.past:
            # The card that brought doom, whose outcome has not been read yet.
            last = self.view.past[-1]
            lines = [Line(last.title, "title")]
            lines += [replace(line, tone="result") if line.tone == "dire" else line for line in last.lines]
        self.page.show_page(
            title, [*lines, Line(f"What is left of you: {self.view.sheet.summary}", "ruling")]
        )
        again = button("Again", self.again.emit, "main")
        self.page.foot.addLayout(
            across(button("Write a chronicle…", partial(self.chronicle_wanted.emit, False)), again)
        )

    def _arrange(self, size: QSizeF, unit: float) -> Layout:
        arranged = Arrangement(self.view, size, unit, self._memories.note_on)
        if arranged.page is not None:
            self.page.setGeometry(arranged.page.toRect())
        self.page.setVisible(arranged.page is not None)
        return arranged.layout

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(round(300 * theme.unit(self)))

    def _explain(self, spot: Spot, target: str) -> None:
        self.toast.say(self.controller.why_not(spot.card, spot.pile, target, PILGRIM))

    def _poke(self, spot: Spot) -> None:
        if spot.browse:
            self.open_past(spot.card)
        elif not self.view.ending:
            self._explain(spot, "")

    def open_past(self, card: str | None = None) -> None:
        self._middle.setCurrentWidget(self.past)
        self.past.turn_to(card)

    def _back_to_the_road(self) -> None:
        if self._middle.currentWidget() is self.past:
            self._middle.setCurrentWidget(self.table)
            self.table.setFocus()

    def _correct(self) -> None:
        if self.view.ending:
            self.toast.say("This pilgrimage is over. Undo its last step to correct the sheet.")
        else:
            Correcting(self, self.controller).open()

    def _cite_card(self) -> None:
        view = self.view
        leafed: Chapter | None = self.past.chapter if self.past.isVisible() else None
        if chapter := leafed or view.present or next(reversed(view.past), None):
            cursor = self.notepad.textCursor()
            cursor.clearSelection()
            cursor.insertText(("" if cursor.atBlockStart() else "\n") + f"{chapter.title}: ")
            self.notepad.setTextCursor(cursor)
            self.notepad.setFocus()

    def fill_menu(self, menu: QMenu) -> None:
        for action in self.view.actions:
            add_entry(menu, action.label, partial(self.play, action))
        menu.addSeparator()
        add_entry(menu, "Look through your past", self.open_past)
        add_entry(menu, "Correct the sheet by hand…", self._correct)
        doom = Action("declare-doom", PILGRIM, "Declare doom")
        add_entry(menu, doom.label, partial(self.play, doom)).setEnabled(self.view.present is not None)

    def _key(self, event: QKeyEvent) -> None:
        buttons, text = self.page.buttons, event.text()
        onward = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if not self.page.isVisible():
            if text.upper() in ("R", "N", "W"):
                self.toast.say("Point at a picture first, with the pointer or the arrow keys.")
            return
        if onward and len(buttons) == 1:
            buttons[0].click()
        elif text in tuple("123456789"[: len(buttons)]):
            chosen = buttons[int(text) - 1]
            chosen.click()
            if not chosen.isEnabled():
                self.toast.say(f"That way is shut: {chosen.note}.")
