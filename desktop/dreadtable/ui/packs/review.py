"""What an import has found, to look over and put right before anything is written."""

from contextlib import closing
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from dreadtable.packs.importing.plan import Box, Corners, Doubt, Options, Page, Plan
from dreadtable.ui.drawing import theme
from dreadtable.ui.packs.cut_controls import CutControls
from dreadtable.ui.packs.draft import Change, Draft
from dreadtable.ui.packs.pairs import Pairs
from dreadtable.ui.packs.photo_overlay import PhotoOverlay
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import (
    STRETCH,
    across,
    add_entry,
    button,
    down,
    empty,
    framed,
    keep_readable,
    label,
    menu_button,
    named,
    scrolling,
)
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.flow_layout import FlowLayout
from dreadtable.ui.widgets.key_names import with_native_keys
from dreadtable.views.table import DOOM_PILGRIM

_TURNS: dict[str, Change] = {
    "Right\tR": lambda plan, cards: plan.turned(cards, 1),
    "Left\tL": lambda plan, cards: plan.turned(cards, -1),
    "Upside down": lambda plan, cards: plan.turned(cards, 2),
    "Only the front, right\tF": lambda plan, cards: plan.turned(cards, 1, "front"),
    "Only the back, right\tB": lambda plan, cards: plan.turned(cards, 1, "back"),
}
_KEYS: dict[int, Change] = {ord(words[-1]): turn for words, turn in _TURNS.items() if "\t" in words} | {
    Qt.Key.Key_S: Plan.swapped,
    Qt.Key.Key_Delete: Plan.dropped,
    Qt.Key.Key_Backspace: Plan.dropped,
}


def _size_of(page: Page) -> tuple[float, float]:
    from dreadtable.packs.importing.scans.sources import Sources

    with closing(Sources()) as sources:
        return sources.size(page)


class Review(QWidget):
    # Asks for a new survey with these options.
    settled = Signal(Options)
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.draft: Draft | None = None
        self.answers: list[ChoiceButton] = []
        self._pages: list[Page] = []
        self._measurer = Worker(self)
        self.overlay, self.cut_controls, self.pairs = PhotoOverlay(), CutControls(), Pairs()
        self.overlay.framed.connect(self._frame)
        self.overlay.outlined.connect(self._outline)
        self.cut_controls.settled.connect(self.settled)
        self.pairs.currentRowChanged.connect(self._follow_card)
        self.pairs.unveiled.connect(lambda: self._show_page(self.overlay.page))
        self.caption = label("", "quiet", wrap=False, centred=True)
        self.caption.setMinimumWidth(1)
        self._leaves = [
            named(button(sign, partial(self._turn_page, step), "flat"), name)
            for sign, step, name in (("‹ Previous", -1, "Previous page"), ("Next ›", 1, "Next page"))
        ]
        paging = across(self._leaves[0], self.caption, self._leaves[1])
        paging.setStretch(1, 1)
        self.question, self._answers = label("", "ask"), across(gap=6)
        self.asking = framed(down(self.question, self._answers, margin=10), "panel")
        self.notes = label("", "aside")
        self._notes = keep_readable(scrolling(framed(down(self.notes, STRETCH))), "Notes")
        self.undo = button("Undo", self._undo, tip=with_native_keys("Ctrl+Z"))
        tools = FlowLayout()
        for tool in (
            button("Swap sides", partial(self._edit, Plan.swapped), tip="S"),
            menu_button("Turn…", self._fill_turns),
            button("Drop", partial(self._edit, Plan.dropped), tip="Delete"),
            self.undo,
            button("Select all", self.pairs.selectAll, tip=with_native_keys("Ctrl+A")),
        ):
            tools.addWidget(tool)
        cards = down(self.asking, self.pairs, tools, self._notes, gap=6)
        cards.setStretch(1, 1)
        source = scrolling(framed(down(self.overlay, paging, self.cut_controls, gap=4)))
        self.overlay.setMinimumHeight(round(theme.by_text_size(0, 240)))
        # Their preferred heights would make the whole dialog scroll.
        for part in (source, self.pairs):
            part.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        whole = across(source, cards, gap=16)
        whole.setStretch(0, round(theme.by_text_size(36, 62)))
        whole.setStretch(1, 64)
        self.setLayout(whole)
        self.asking.hide()
        self.setFocusProxy(self.pairs)

    def show_plan(self, found: Plan) -> None:
        self.draft = self.draft or Draft(found)
        lost = self.draft.rebase(found)
        sides = (pair.back for pair in found.pairs if pair.back)
        self._pages = list(dict.fromkeys((*found.pages, *(side.page for side in sides))))
        self.pairs.secret = found.options.game == DOOM_PILGRIM
        self.pairs.seen.clear()
        self.cut_controls.show_plan(found)
        self.cut_controls.setVisible(found.adjustable)
        dropped = ["Changes to cards that are now cut differently have been let go."] if lost else []
        self.notes.setText(" ".join((*dropped, *found.notes)))
        self._notes.setMaximumHeight(round(44 * theme.text_unit(self)))
        self._ask(found.doubts[0] if found.doubts else None)
        page = self.overlay.page
        self._show_pairs()
        if page in self._pages or not found.pairs:
            self._show_page(page if page in self._pages else next(iter(self._pages), None))

    def _ask(self, doubt: Doubt | None) -> None:
        empty(self._answers)
        self.answers = []
        self.asking.setVisible(doubt is not None)
        if doubt:
            self.question.setText(doubt.question)
            for answer in doubt.answers:
                choice = ChoiceButton(answer.label)
                choice.setAccessibleDescription(doubt.question)
                choice.clicked.connect(lambda _=False, options=answer.options: self.settled.emit(options))
                self._answers.addWidget(choice)
                self.answers.append(choice)

    def focus_on_question(self) -> None:
        """Focuses the question or, when none is left, the cards."""
        (self.answers[0] if self.answers else self.pairs).setFocus()

    def _show_pairs(self) -> None:
        assert self.draft
        self.pairs.show_pairs(self.draft.plan.pairs)
        self.undo.setEnabled(bool(self.draft.edits))
        self._show_page(self.overlay.page)
        self.edited.emit()

    def _follow_card(self) -> None:
        if pair := self.pairs.current:
            self._show_page(pair.front.page)

    def _turn_page(self, step: int) -> None:
        if self.overlay.page in self._pages:
            self._show_page(self._pages[(self._pages.index(self.overlay.page) + step) % len(self._pages)])

    def _show_page(self, page: Page | None) -> None:
        if self.draft is None or page not in self._pages:
            return
        kept = {pair.number: pair for pair in self.draft.plan.pairs}
        cuts: dict[Box, int] = {}
        veiled = []
        for pair in (kept.get(one.number, one) for one in self.draft.found.pairs):
            for side in (pair.front, pair.back):
                if side and side.page == page and pair.number in kept:
                    cuts.setdefault(side.box, pair.number)
            if pair.back and pair.back.page == page and self.pairs.veiled(pair):
                veiled.append(pair.back.box)
        sides = (side for pair in self.draft.found.pairs for side in (pair.front, pair.back))
        self.overlay.show_outlines(
            [*dict.fromkeys(one.corners for one in sides if one and one.corners and one.page == page)]
        )
        current = self.pairs.current
        self.overlay.show_page(page, cuts, list(dict.fromkeys(veiled)), current.number if current else 0)
        own = self.draft.found.pages
        noun = "Page" if page.number else "Picture"
        where = f"{noun} {own.index(page) + 1} of {len(own)}" if page in own else f"Backs: {page}"
        self.caption.setText(where if cuts else f"{where}, not used")
        for leaf in self._leaves:
            leaf.setEnabled(len(self._pages) > 1)

    def _frame(self, box: Box) -> None:
        if (page := self.overlay.page) and self.cut_controls.isVisible():
            self._measurer.start(lambda _: _size_of(page), partial(self.cut_controls.frame, box))

    def _outline(self, cards: tuple[Corners, ...]) -> None:
        from dreadtable.packs.importing.scans.outlines import area, is_convex

        page = self.overlay.page
        if self.draft and page and all(is_convex(card) and area(card) > 0.001 for card in cards):
            options = self.draft.found.options
            placed = dict(options.corners) | {page: cards}
            self.settled.emit(replace(options, photos=True, corners=tuple(placed.items())))
        else:
            self._show_page(page)

    def _fill_turns(self, menu: QMenu) -> None:
        for words, turn in _TURNS.items():
            add_entry(menu, words, partial(self._edit, turn))

    def _edit(self, change: Change) -> None:
        if self.draft and (chosen := self.pairs.chosen):
            self.draft.edit(change, chosen)
            self._show_pairs()

    def _undo(self) -> None:
        if self.draft:
            self.draft.undo()
            self._show_pairs()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif self.pairs.hasFocus() and not event.modifiers() and event.key() in _KEYS:
            self._edit(_KEYS[event.key()])
        else:
            super().keyPressEvent(event)
