"""The screen of a pilgrimage: the table, with the sheet and notepad always beside it."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from dreadtable.controller.base import NOTES
from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.storage.settings import Settings
from dreadtable.ui.drawing import theme
from dreadtable.ui.game.game_screen import GameScreen
from dreadtable.ui.game.move_sounds import sound_moves
from dreadtable.ui.pilgrim.between_paths import USE, Uses, uses_in
from dreadtable.ui.pilgrim.corrections import CorrectionDialog, DeclareDoomDialog
from dreadtable.ui.pilgrim.layout import REVERSE, Arrangement, Extras
from dreadtable.ui.pilgrim.middle import Middle
from dreadtable.ui.pilgrim.page import Page
from dreadtable.ui.pilgrim.pages import above, earned_row, ending_page, errand_of
from dreadtable.ui.pilgrim.printed import fill_moves, hand_tools
from dreadtable.ui.pilgrim.reminders import MARKS_OPTION, REWOUND, CardNote, marked_choices, news_of
from dreadtable.ui.pilgrim.road import Road
from dreadtable.ui.pilgrim.sheet import Adder, Sheet
from dreadtable.ui.pilgrim.sheet_alone import SCALE, SheetAlone
from dreadtable.ui.pilgrim.side import Side
from dreadtable.ui.pilgrim.wayside import Wayside
from dreadtable.ui.platform.event_filters import RESCALED, watch
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.ui.table.view import TableView
from dreadtable.ui.widgets.basic import across, add_actions, add_entry, button, down, framed, label
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.text_fields import Notepad
from dreadtable.views.pilgrim import (
    PILGRIM,
    Chapter,
    ChoiceView,
    EndingView,
    PilgrimView,
    SheetEntry,
)
from dreadtable.views.sound import Ambience
from dreadtable.views.table import Action, Line

if TYPE_CHECKING:
    from dreadtable.ui.game.narration import Narration

_HINT = "What lay behind that picture? Notes go with you on the next pilgrimage."
_TOO_LATE = "Things are used before the first picture is placed."
_FIRST_STEP = Action("continue", PILGRIM, "Take the first step")


def _stage(view: PilgrimView) -> tuple[str, int]:
    return view.present.card.id if view.present else "", len(view.past)


class PilgrimScreen(GameScreen[PilgrimController]):
    settings_changed = Signal()
    memories_changed = Signal()
    # `step` has changed, though no move was made.
    stepped = Signal()

    def __init__(self, controller: PilgrimController, memories: Memories, settings: Settings) -> None:
        super().__init__(controller)
        self._memories = memories
        self.view = controller.view()
        # The errand, while it is being read.
        self.errand: Chapter | None = None
        self._uses: Uses = ()
        self._things: dict[str, SheetEntry] = {}
        self.sheet = Sheet(SCALE if controller.alone else 1)
        self.sheet.ticked.connect(self._tick)
        self.adder = Adder(self._tick)
        self.notepad = Notepad("Notepad", _HINT, controller.notes, partial(controller.write, NOTES))
        self.alone = self._make_alone() if controller.alone else None
        self.setLayout(
            across(*([self.alone] if self.alone else (self._make_middle(), self._make_side(settings))), gap=0)
        )
        self.setFocusProxy(self.alone or self.table)
        self.refresh()
        sound_moves(controller, None if self.alone else self.table.table, self.isVisible)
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
        self.page = Page(snug=True)
        self.page.setParent(self.table)
        self.page.chosen.connect(self._choose)
        self.card_note = CardNote(self.table, self._memories, self.controller)
        self.card_note.written.connect(self.memories_changed)
        self.wayside = Wayside(self.table)
        self.middle = Middle(self.table, self.page, self.view)
        self.road = Road()
        self.road.clicked.connect(lambda: self.middle.open_past("errand"))
        return framed(down(self.road, self.middle, gap=0))

    def _make_side(self, settings: Settings) -> QWidget:
        side = self.side = Side(self, self.sheet, self.adder, self.notepad, settings)
        side.correcting.connect(self._correct)
        side.citing.connect(self._cite_card)
        side.past_wanted.connect(self.middle.open_past)
        side.resized.connect(self.settings_changed)
        for sheet in (side.sheet, self.sheet):
            sheet.traced.connect(self.middle.open_past)
        side.sheet.played.connect(self.play)
        return side

    @property
    def _life(self) -> str:
        return "One Life, broken" if self._memories.rewound(self.controller) else "One Life"

    @property
    def progress(self) -> str:
        view = self.view
        seed = "" if self.alone else f"road of the day, {view.day}" if view.day else f"seed {view.seed}"
        marks = (self._life * view.one_life, view.pilgrim.name if view.pilgrim else "")
        return " · ".join(filter(None, (*marks, view.level, view.progress, seed)))

    @property
    def ambience(self) -> Ambience | Literal[""]:
        return self.view.ambience

    @property
    def step(self) -> str:
        """The guide's name for this moment, when the kind of prompt does not tell it."""
        view = self.view
        if self.errand:
            return "errand"
        if view.present and view.prompt and view.prompt.kind in ("choose", "continue"):
            return "" if view.present.kind == "card" else view.present.kind
        return "things" if view.uses else ""

    def tell_errand(self) -> None:
        """Open a new pilgrimage with its errand. The pictures are dealt when that has been read."""
        self.errand = errand_of(self.view)
        self.table.refresh(animate=False)
        self._fill_page()
        if self.errand:
            lines = (line.text for line in self.errand.lines)
            self._announcer.tell(self.errand.title, *lines, _FIRST_STEP.label, asking=False)
        self.stepped.emit()

    def _narrate(self) -> "Narration | None":
        from dreadtable.ui.game.narration import Narration
        from dreadtable.ui.pilgrim.script import script_of

        if self.alone:
            return None
        return Narration(self, self.table.table, lambda: script_of(self.view, setting_out=bool(self.errand)))

    def warn_if_rewound(self) -> None:
        if self.view.one_life and self._memories.rewound(self.controller) and not self.view.ending:
            self.toast.say(REWOUND)

    def _take_first_step(self) -> None:
        self.errand = None
        self.refresh()
        self._announcer.greet()
        self.stepped.emit()

    def _note_the_wayside(self, before: PilgrimView, view: PilgrimView) -> None:
        if before is not view:
            self.errand = None
        if not (view.placed and view.paths == before.paths):
            self._uses = uses_in(view)
        # A companion's picture is still wanted for the pages on which they spoke.
        self._things |= {thing.key: thing for thing in view.sheet.gains}
        faces = self.page.prose.faces
        faces |= {key: thing.picture for key, thing in self._things.items()}
        if view.pilgrim:
            faces["pilgrim/"] = view.pilgrim.picture
        errands = [road.errand for road in view.roads]
        self.wayside.landmark = view.landmark
        self.wayside.tell(tuple(line for line in view.wayside if line.text not in errands), self._things)
        self.road.show_view(view)
        self.road.setHidden(self._roadless)

    @property
    def _roadless(self) -> bool:
        """The climax, and large text, need all the height there is."""
        return self.view.arrived or theme.cramped(self)

    def refresh(self) -> None:
        before, view = self.view, self.controller.view()
        self.view = view
        if self.alone:
            self.sheet.show_sheet(view.sheet, view.by_hand)
            self.alone.show_view(view)
            return
        moved_on = _stage(before) != _stage(view)
        if moved_on and self.middle.magnifying:
            self.middle.back_to_the_road()
        self.side.show_view(view, self._life)
        self.card_note.show_card(view.present or view.fatal_card)
        self._note_the_wayside(before, view)
        self.middle.show_view(view)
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
            self.middle.back_to_the_road()
        if action is _FIRST_STEP:
            self._take_first_step()
        else:
            super().play(action)

    def _choose(self, action: Action) -> None:
        """Nothing is chosen unseen: while the arrival covers the page, a click or a key only clears that."""
        banner = self.table.table.banner
        if banner.hides_table:
            banner.hurry()
        else:
            self.play(action)

    def _tick(self, action: Action) -> bool:
        """What is being read stays open."""
        before = self.controller.moves
        super().play(action)
        return self.controller.moves > before

    def _fill_page(self) -> None:
        view = self.view
        self.page.gild(view.arrived and not view.ending)
        if errand := self.errand:
            way_on = ChoiceView(_FIRST_STEP.label, "", _FIRST_STEP)
            self.page.show_page(errand.title, errand.lines, [way_on], above(view, errand), opening=True)
        elif view.ending:
            self._show_ending(view.ending)
        elif (present := view.present) and view.prompt:
            # Print and large text leave no room for a headline.
            # One step of several is shown in its place in the text.
            midway = view.prompt.kind == "manual" and not view.actions[0].target
            headless = present.reverse or theme.enlarged() or view.arrived
            unsaid = headless and (view.prompt.kind in ("rescue", "shed") or not present.lines)
            choices = marked_choices(self._memories, self.controller)
            said = [Line(view.prompt.text, "ruling")] if midway or unsaid else []
            self.page.show_page(present.title, [*present.lines, *said], choices, above(view, present))
            if view.moves:
                self.page.foot.insertLayout(0, hand_tools(view, self.play, self._declare))
            if present.reverse:
                self.page.foot.insertWidget(
                    0, button("Enlarge the card", self.middle.enlarge, tip="Or press E.")
                )
        else:
            self.page.show_page("", [])

    def _show_ending(self, ending: EndingView) -> None:
        heading, title, lines = ending_page(self.view, ending)
        self.page.show_page(title, lines, above=heading)
        earned, added = news_of(self._memories, self.controller, ending)
        if earned:
            self.page.foot.addLayout(earned_row(earned, self))
        if added:
            self.page.foot.addWidget(label(added, "ink-aside", centred=True))
        ways_on = (
            button("Write a chronicle…", partial(self.chronicle_wanted.emit, False)),
            button("Again", self.again.emit, "main"),
        )
        self.page.foot.addLayout(Folding(*ways_on))

    def _arrange(self, size: QSizeF, unit: float) -> Layout:
        extras = Extras(self.errand, self._uses, self.wayside.height_at, self._memories.marks)
        arranged = Arrangement(self.view, size, unit, self._memories.note_on, extras)
        places = {self.page: arranged.page, self.wayside: arranged.wayside, self.card_note: arranged.note}
        for widget, place in places.items():
            if place is not None:
                widget.setGeometry(place.toRect())
            widget.setVisible(place is not None)
        return arranged.layout

    def _fit(self) -> None:
        # Scanned cards need the room more than their short sheets do.
        self.side.setFixedWidth(
            round(theme.by_text_size(340 if self.view.roads else 300, 300) * theme.side_unit(self))
        )
        self.road.setHidden(self._roadless)

    def _explain(self, spot: Spot, target: str) -> None:
        if spot.key.startswith(f"{USE}/"):
            self.toast.say("Click it, or drag it to Use." if self.view.uses else _TOO_LATE)
        elif target == USE:
            self.toast.say("That place is for the things that you carry.")
        else:
            self.toast.say(self.controller.why_not(spot.card, spot.pile, target, PILGRIM))

    def _handle_click(self, spot: Spot) -> None:
        self.table.table.banner.hurry()
        if spot.key.startswith(REVERSE):
            self.middle.enlarge()
        elif spot.browse:
            self.middle.open_past(spot.card)
        elif spot.pile == "scene":
            if len(self.page.buttons) == 1:
                self.page.buttons[0].click()
        elif not self.view.ending:
            self._explain(spot, "")

    def _declare(self) -> None:
        DeclareDoomDialog(self, self.play).open()

    def _correct(self) -> None:
        if self.view.ending:
            self.toast.say("This pilgrimage is over. Undo its last step to correct the sheet.")
        else:
            CorrectionDialog(self, self.controller).open()

    def _cite_card(self) -> None:
        if chapter := self.middle.in_sight:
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
            add_entry(menu, "Look through your past", self.middle.open_past)
            marks = add_entry(menu, MARKS_OPTION, self._toggle_marks)
            marks.setCheckable(True)
            marks.setChecked(self._memories.mark_walked)
        if view.present and view.present.reverse:
            add_entry(menu, "Enlarge the card", self.middle.enlarge)
        if view.moves:
            fill_moves(menu.addMenu("Move cards"), view, self.play)
        if not (view.by_hand or self.alone or view.one_life):
            add_entry(menu, "Correct the sheet by hand…", self._correct)
        add_entry(menu, "Declare doom…", self._declare).setEnabled(view.by_hand or view.present is not None)

    def _toggle_marks(self) -> None:
        self._memories.mark_walked = not self._memories.mark_walked
        self.memories_changed.emit()
        self.refresh()

    def _key(self, event: QKeyEvent) -> None:
        if (banner := self.table.table.banner).hides_table:
            banner.hurry()
            return
        buttons, text = self.page.buttons, event.text()
        onward = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if not self.page.isVisible():
            if text.upper() in ("R", "N", "W"):
                self.toast.say("Point at a picture first, with the pointer or the arrow keys.")
            elif text in tuple("123456789"[: len(self.view.uses)]):
                self.play(self._uses[int(text) - 1][1])
            elif text in tuple("123456789"[: len(self._uses)]):
                self.toast.say(_TOO_LATE)
            return
        if text.upper() == "E":
            self.middle.enlarge()
        elif onward and len(buttons) == 1:
            buttons[0].click()
        elif onward:
            self.page.prose.read_on()
        elif text in tuple("123456789"[: len(buttons)]):
            chosen = buttons[int(text) - 1]
            chosen.click()
            if not chosen.isEnabled():
                self.toast.say(f"That way is shut: {chosen.note}.")
