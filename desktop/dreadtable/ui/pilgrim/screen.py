"""The screen of a pilgrimage: the table, with the sheet and notepad always beside it."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from dreadtable.controller.base import NOTES
from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.ui.drawing import theme
from dreadtable.ui.game.game_screen import GameScreen
from dreadtable.ui.pilgrim.corrections import CorrectionDialog, DeclareDoomDialog
from dreadtable.ui.pilgrim.layout import REVERSE, Arrangement
from dreadtable.ui.pilgrim.page import Page
from dreadtable.ui.pilgrim.printed import fill_moves, hand_tools
from dreadtable.ui.pilgrim.sheet import Adder, Sheet
from dreadtable.ui.pilgrim.sheet_alone import SCALE, SheetAlone
from dreadtable.ui.platform.event_filters import RESCALED, watch
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.ui.table.view import TableView
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    add_actions,
    add_entry,
    button,
    down,
    framed,
    keep_gutter,
    label,
    scrolling,
)
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.views.pilgrim import PILGRIM, Chapter, EndingView, PilgrimView
from dreadtable.views.table import Action, Line

if TYPE_CHECKING:
    from dreadtable.ui.pilgrim.magnifier import Magnifier
    from dreadtable.ui.pilgrim.past import Past

_HINT = "What lay behind that picture? Notes go with you on the next pilgrimage."


def _stage(view: PilgrimView) -> tuple[str, int]:
    return view.present.card.id if view.present else "", len(view.past)


class PilgrimScreen(GameScreen[PilgrimController]):
    def __init__(self, controller: PilgrimController, memories: Memories) -> None:
        super().__init__(controller)
        self._memories = memories
        self.view = controller.view()
        self.sheet = Sheet(SCALE if controller.alone else 1)
        self.sheet.traced.connect(self.open_past)
        self.sheet.ticked.connect(self._tick)
        self.sheet.correcting.connect(self._correct)
        self.adder = Adder(self._tick)
        self.notepad = Notepad("Notepad", _HINT, controller.notes, partial(controller.write, NOTES))
        self.alone = self._make_alone() if controller.alone else None
        self.setLayout(
            across(*([self.alone] if self.alone else (self._make_middle(), self._make_side())), gap=0)
        )
        self.setFocusProxy(self.alone or self.table)
        self.refresh()
        if not self.alone:
            watch(self, RESCALED, self._fit)

    def _make_alone(self) -> SheetAlone:
        alone = SheetAlone(self.sheet, self.adder, self.notepad)
        alone.played.connect(self.play)
        alone.doom_wanted.connect(self._declare)
        alone.undo_wanted.connect(lambda: self.travel(self.controller.undo))
        alone.chronicle_wanted.connect(partial(self.chronicle_wanted.emit, False))
        alone.again.connect(self.again)
        return alone

    def _make_middle(self) -> QWidget:
        self.table = TableView(self._arrange)
        self.table.played.connect(self.play)
        self.table.strayed.connect(self._explain)
        self.table.typed.connect(self._key)
        self.table.poked.connect(self._handle_click)
        self.page = Page()
        self.page.setParent(self.table)
        self.page.chosen.connect(self.play)
        self._under_lens: QWidget | None = None
        self._middle = QStackedWidget()
        self._middle.addWidget(self.table)
        return self._middle

    @cached_property
    def past(self) -> "Past":
        """Made on first use, like the magnifier, so that the table need not wait for them."""
        from dreadtable.ui.pilgrim.past import Past

        past = Past()
        past.closed.connect(self._back_to_the_road)
        past.reverse.clicked.connect(self._enlarge)
        self._middle.addWidget(past)
        return past

    @cached_property
    def lens(self) -> "Magnifier":
        from dreadtable.ui.pilgrim.magnifier import Magnifier

        lens = Magnifier()
        lens.closed.connect(self._put_down)
        self._middle.addWidget(lens)
        return lens

    @property
    def _magnifying(self) -> bool:
        return self._under_lens is not None

    @property
    def _past_is_open(self) -> bool:
        """The past is open, perhaps under the magnifier."""
        return (self._under_lens or self._middle.currentWidget()) is not self.table

    def _update_past(self) -> None:
        self.past.show_chapters((*self.view.past, *filter(None, [self.view.present])))

    def _make_side(self) -> QWidget:
        self._cite = button(
            "Cite this card", self._cite_card, "link", "Write the card’s title in the notepad."
        )
        past = button("Your past", self.open_past, "link")
        heading = Folding(label("Notepad", "heading", wrap=False), STRETCH, self._cite, past, gap=2)
        sheet = keep_gutter(scrolling(framed(down(self.sheet))))
        self._shares = down(sheet, self.adder, heading, self.notepad, margin=12, gap=4)
        self._side = framed(self._shares, "side")
        return self._side

    @property
    def progress(self) -> str:
        seed = "" if self.alone else f" · seed {self.view.seed}"
        return f"{self.view.level} · {self.view.progress}{seed}"

    def refresh(self) -> None:
        before, view = self.view, self.controller.view()
        self.view = view
        self.sheet.show_sheet(view.sheet, view.by_hand)
        if self.alone:
            self.alone.show_view(view)
            return
        moved_on = _stage(before) != _stage(view)
        if moved_on and self._magnifying:
            self._back_to_the_road()
        self.adder.setVisible(view.by_hand)
        sheet = round(theme.by_text_size(78, 82) if view.by_hand else theme.by_text_size(62, 76))
        self._shares.setStretch(0, sheet)
        self._shares.setStretch(3, 100 - sheet)
        if self._past_is_open:
            self._update_past()
        self._cite.setEnabled(bool(view.present or view.past))
        if self.page.isAncestorOf(self.focusWidget()):
            self.table.setFocus()
        if before.present and not moved_on:
            # The page is about to cover a card that may still be turning.
            self.table.table.finish()
        # First, so that the page has its size before it has its words.
        self.table.refresh()
        self._fill_page()
        if before.paths and view.present and self.table.isVisible():
            self.page.wait_for_the_turn()

    def play(self, action: Action) -> None:
        if not self.alone:
            self._back_to_the_road()
        super().play(action)

    def _tick(self, action: Action) -> bool:
        """What is being read stays open."""
        before = self.controller.moves
        super().play(action)
        return self.controller.moves > before

    def _fill_page(self) -> None:
        view = self.view
        if view.ending:
            self._show_ending(view.ending)
        elif (present := view.present) and view.prompt:
            # Print and large text leave no room for a headline.
            # One step of several is shown in its place in the text.
            midway = view.prompt.kind == "manual" and not view.actions[0].target
            headless = present.reverse or theme.enlarged()
            unsaid = headless and (view.prompt.kind in ("rescue", "shed") or not present.lines)
            said = [Line(view.prompt.text, "ruling")] if midway or unsaid else []
            self.page.show_page(present.title, [*present.lines, *said], view.choices)
            if view.moves:
                self.page.foot.insertLayout(0, hand_tools(view, self.play, self._declare))
            if present.reverse:
                self.page.foot.insertWidget(0, button("Enlarge the card", self._enlarge, tip="Or press E."))
        else:
            self.page.show_page("", [])

    def _show_ending(self, ending: EndingView) -> None:
        lines = [Line(text, "story" if ending.survived else "dire") for text in ending.paragraphs]
        title = f"Survived: {ending.title}" if ending.survived else f"Doomed: {ending.cause}"
        if not ending.survived and self.view.story:
            # The card that brought doom, whose outcome has not been read yet.
            last = self.view.story[-1]
            lines = [Line(last.title, "title")]
            lines += [replace(line, tone="result") if line.tone == "dire" else line for line in last.lines]
        self.page.show_page(
            title, [*lines, Line(f"What is left of you: {self.view.sheet.summary}", "ruling")]
        )
        ways_on = (
            button("Write a chronicle…", partial(self.chronicle_wanted.emit, False)),
            button("Again", self.again.emit, "main"),
        )
        self.page.foot.addLayout(Folding(*ways_on))

    def _arrange(self, size: QSizeF, unit: float) -> Layout:
        arranged = Arrangement(self.view, size, unit, self._memories.note_on)
        if arranged.page is not None:
            self.page.setGeometry(arranged.page.toRect())
        self.page.setVisible(arranged.page is not None)
        return arranged.layout

    def _fit(self) -> None:
        self._side.setFixedWidth(round(300 * theme.side_unit(self)))

    def _explain(self, spot: Spot, target: str) -> None:
        self.toast.say(self.controller.why_not(spot.card, spot.pile, target, PILGRIM))

    def _handle_click(self, spot: Spot) -> None:
        if spot.key.startswith(REVERSE):
            self._enlarge()
        elif spot.browse:
            self.open_past(spot.card)
        elif not self.view.ending:
            self._explain(spot, "")

    def open_past(self, card: str | None = None) -> None:
        self._update_past()
        self._under_lens = None
        self._middle.setCurrentWidget(self.past)
        self.past.turn_to(card)

    @property
    def _in_sight(self) -> Chapter | None:
        leafed = self.past.chapter if self._past_is_open else None
        return leafed or self.view.present or next(reversed(self.view.past), None)

    def _enlarge(self) -> None:
        if (chapter := self._in_sight) and chapter.reverse and not self._magnifying:
            self._under_lens = self._middle.currentWidget()
            self._middle.setCurrentWidget(self.lens)
            self.lens.show_side(chapter.reverse, chapter.title)

    def _put_down(self) -> None:
        under, self._under_lens = self._under_lens or self.table, None
        self._middle.setCurrentWidget(under)
        (self.past.contents if self._past_is_open else self.table).setFocus()

    def _declare(self) -> None:
        DeclareDoomDialog(self, self.play).open()

    def _back_to_the_road(self) -> None:
        self._under_lens = None
        if self._middle.currentWidget() is not self.table:
            self._middle.setCurrentWidget(self.table)
            self.table.setFocus()

    def _correct(self) -> None:
        if self.view.ending:
            self.toast.say("This pilgrimage is over. Undo its last step to correct the sheet.")
        else:
            CorrectionDialog(self, self.controller).open()

    def _cite_card(self) -> None:
        if chapter := self._in_sight:
            cursor = self.notepad.textCursor()
            cursor.clearSelection()
            cursor.insertText(("" if cursor.atBlockStart() else "\n") + f"{chapter.title}: ")
            self.notepad.setTextCursor(cursor)
            self.notepad.setFocus()

    def fill_menu(self, menu: QMenu) -> None:
        add_actions(menu, self.play, *self.view.actions)
        menu.addSeparator()
        view = self.view
        if not self.alone:
            add_entry(menu, "Look through your past", self.open_past)
        if view.present and view.present.reverse:
            add_entry(menu, "Enlarge the card", self._enlarge)
        if view.moves:
            fill_moves(menu.addMenu("Move cards"), view, self.play)
        if not (view.by_hand or self.alone):
            add_entry(menu, "Correct the sheet by hand…", self._correct)
        add_entry(menu, "Declare doom…", self._declare).setEnabled(view.by_hand or view.present is not None)

    def _key(self, event: QKeyEvent) -> None:
        buttons, text = self.page.buttons, event.text()
        onward = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if not self.page.isVisible():
            if text.upper() in ("R", "N", "W"):
                self.toast.say("Point at a picture first, with the pointer or the arrow keys.")
            return
        if text.upper() == "E":
            self._enlarge()
        elif onward and len(buttons) == 1:
            buttons[0].click()
        elif text in tuple("123456789"[: len(buttons)]):
            chosen = buttons[int(text) - 1]
            chosen.click()
            if not chosen.isEnabled():
                self.toast.say(f"That way is shut: {chosen.note}.")
