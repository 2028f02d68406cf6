"""The players' table when the program is the Game Master."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.case.aside import PassageAside
from dreadtable.ui.evil.case.checks import CheckArrangement, with_its_subject
from dreadtable.ui.evil.case.clock import ClockStrip
from dreadtable.ui.evil.case.draft import PlanDraft
from dreadtable.ui.evil.case.layout import MAIN, CaseArrangement, leaders, say_how_to_move, whose_lead
from dreadtable.ui.evil.case.offer import action_for
from dreadtable.ui.evil.case.pages import DebriefPage, PlanPage
from dreadtable.ui.evil.case.panel import CasePanel
from dreadtable.ui.evil.case.rule import LessonBand, RulePlaque
from dreadtable.ui.evil.case.sheet import PRESS, Job, Sheet
from dreadtable.ui.evil.case.words import (
    latest_passage,
    rule_in_full,
    too_early,
    why_not_on,
    without_game_master,
)
from dreadtable.ui.evil.layout import cards_come_forward, rule_breaks_in
from dreadtable.ui.evil.plates import with_strengths
from dreadtable.ui.evil.table import EvilTable, WhyNot
from dreadtable.ui.evil.television import ZOOM
from dreadtable.ui.platform.event_filters import intercept
from dreadtable.ui.table.layout import Layout, Spot
from dreadtable.ui.widgets.basic import add_entry
from dreadtable.ui.widgets.dialogs import confirm
from dreadtable.ui.widgets.focus import name_of
from dreadtable.views.case import CaseView
from dreadtable.views.evil import Aspect, EntryView, EvilView, Odds
from dreadtable.views.table import Action, listed

PageName = Literal["", "plan", "debrief"]


def _page_due(view: EvilView) -> PageName:
    if view.prompt:
        return "plan" if view.prompt.kind == "plan" else ""
    return "debrief" if view.outcome else ""


class CaseTable(EvilTable):
    panel_kind = CasePanel
    arrangement = CheckArrangement

    def __init__(
        self,
        view: EvilView,
        why_not: WhyNot,
        odds: Callable[[str], dict[Aspect, Odds]],
        entry: Callable[[str], EntryView | None],
        draft: PlanDraft,
    ) -> None:
        super().__init__(view, why_not, odds, entry)
        self.draft = draft
        self.page: PageName = ""
        self.question = self.leaf = 0
        self._due: PageName = ""
        self._put_by = ""
        self._jobs: dict[str, Job] = {}
        self.clock = ClockStrip()
        self._column.insertWidget(0, self.clock)
        self.clock.stackUnder(self.cards)
        self.lesson = LessonBand()
        self._column.insertWidget(1, self.lesson)
        self.lesson.stackUnder(self.cards)
        self.rule = RulePlaque()
        self.rule.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rule.clicked.connect(self.show_rule)
        self._side.add_above(self.rule)
        self.aside = PassageAside()
        self.aside.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.aside.clicked.connect(self._zoom_the_stage)
        self._side.add_beneath(self.aside)
        intercept(self.cards, (QEvent.Type.KeyPress,), self._escape)
        intercept(self.cards, (QEvent.Type.KeyPress,), self._dismiss_moment)
        intercept(self.cards.viewport(), (QEvent.Type.MouseButtonPress,), self._dismiss_moment)

    @property
    def case(self) -> CaseView:
        assert self.view.case is not None
        return self.view.case

    @property
    def passage_aside(self) -> bool:
        prompt = self.view.prompt
        due = prompt.kind == "upgrade" if prompt else self.view.phase == "story"
        return self.across_the_room and due and not self.clue_held

    @property
    def clue_held(self) -> bool:
        """On a television a new clue has the table until it is put by, since the corner is too small."""
        latest = self.view.stage.latest
        waiting = self.across_the_room and self.case.unread and not self.view.prompt
        return bool(waiting and latest and latest.kind == "clue" and latest.id != self._put_by)

    def put_clue_by(self) -> None:
        self._put_by = self.view.stage.latest.id if self.view.stage.latest else ""
        self.cards.refresh()

    def play(self, action: Action) -> None:
        if action.kind == PRESS:
            self._jobs[action.card or ""]()
            self.cards.refresh()
        else:
            self.played.emit(action)

    def go(self, action: Action) -> None:
        if self.case.road:
            yes = self.case.words.onward.removesuffix(" to")
            confirm(self, f"{action.label}?", action.note, yes, partial(self.played.emit, action))
        else:
            self.played.emit(action)

    def choose(self, number: int) -> None:
        choice = self.case.choices[number]
        if action := action_for(self.view, choice):
            self.played.emit(action)
        else:
            self.explain(choice.closed)

    def show_rule(self) -> None:
        if rule := rule_in_full(self.case, self.view):
            self.zoom(rule)

    def explain(self, words: str) -> None:
        self.explained.emit(words)

    def show_view(self, view: EvilView) -> None:
        assert view.case is not None
        for number, (was, now) in enumerate(zip(self.case.plan, view.case.plan, strict=False)):
            # The Plan opens at the newest clue.
            if len(now.clues) > len(was.clues):
                self.question = number
        if (due := _page_due(view)) != self._due or view.prompt != self.view.prompt:
            self._due, self.page = due, due
            if due:
                still_open = (n for n, one in enumerate(view.case.plan) if not self.draft.chosen(one))
                self.question, self.leaf = next(still_open, 0) if due == "plan" else 0, 0
        if (may := leaders(view)) and self._seat not in may:
            self._seat = may[0]
        self._side.setHidden(bool(self.page))
        self.clock.show_view(view, view.case)
        super().show_view(without_game_master(view))

    def _follow_prompt(self, view: EvilView) -> None:
        if not (view.prompt and view.prompt.kind in ("deed", "passage")):
            super()._follow_prompt(view)

    def _shown(self) -> EvilView:
        return with_its_subject(self.view, self.case)

    def _arrange(self, size: QSizeF, unit: float) -> Layout:
        view, case = self.view, self.case
        scale = unit * (ZOOM if self.across_the_room else theme.by_text_size(1, 1.45))
        self.clock.fit(scale, with_counts=self.page == "plan")
        self.rule.show_rule(case, scale if self.across_the_room else theme.side_unit(self))
        self.lesson.show_lesson(case.lesson, scale, self.cards.width())
        latest = latest_passage(view, case)
        self.aside.show_passage(latest if self.passage_aside else None, scale, unread=case.unread)
        self._side.fit(across_the_room=self.across_the_room)
        # Those may have resized the table.
        size = QSizeF(self.cards.viewport().size())
        sheet: Sheet
        if self.page == "debrief" and case.debrief:
            sheet = DebriefPage(case, case.debrief, size, scale, self)
        elif self.page:
            sheet = PlanPage(view, case, size, scale, self, self.draft)
        elif self.overruling or (
            not rule_breaks_in(view)
            and (view.creating or cards_come_forward(view) or view.by_hand or _needs_piles(view))
        ):
            self._jobs = {}
            layout = super()._arrange(size, unit)
            say_how_to_move(layout)
            return layout
        else:
            odds = self._odds(self.seat.seat) if self.show_odds and leaders(view) else {}
            sheet = CaseArrangement(with_strengths(view, self.seat), case, self.seat, size, scale, odds, self)
        if self._rules:
            # The notices need its room.
            self._rules.hide()
        self._jobs = sheet.jobs
        sheet.layout.moments = list(self.cards.table.banner.telling)
        return sheet.layout

    def _list_rules(self) -> None:
        super()._list_rules()
        if self._rules and self.passage_aside:
            self._rules.hide()

    def _open(self, page: PageName) -> None:
        if self.board and self.board.board.is_open:
            self.board.board.close()
        self.page, self.leaf = page, 0
        self._side.setHidden(bool(page))
        self.cards.focus.put_away()
        (self.panel.entry if self.panel.entry and not page else self.cards).setFocus()
        self.cards.refresh()

    def open_plan(self, question: int | None = None) -> None:
        if self.case.phase == "opening":
            self.explain("The Plan comes once the story has begun.")
            return
        self.question = self.question if question is None else question
        self._open("plan")

    def open_debrief(self) -> None:
        self.question = 0
        self._open("debrief")

    def close_page(self) -> None:
        self._open("")

    def open_board(self) -> None:
        self.close_page()
        if self.board:
            self.board.toggle_board()

    def turn_to(self, question: int, leaf: int = 0) -> None:
        self.question, self.leaf = question, leaf
        self.cards.refresh()

    def write_chronicle(self) -> None:
        self.panel.chronicle_wanted.emit()

    def play_again(self) -> None:
        self.panel.again.emit()

    def commit(self) -> None:
        chosen = [self.draft.chosen(one) for one in self.case.plan]
        if None in chosen:
            self.turn_to(chosen.index(None))
            self.explain("Choose an answer to every question first.")
        elif not any(one.kind in ("confront", "plan") for one in self.view.actions):
            wait = too_early(self.case)
            self.explain(f"{wait} Your Plan will keep." if wait else "Finish what is on the table first.")
        else:
            names = listed([one.name for one in chosen if one])
            early = " The search ends here, with time still on the clock." * (self.case.phase == "search")
            if any(one.called or one.called_people for one in self.case.places):
                early += f" What is {self.case.words.called.lower()} will not be taken."
            words = f"{names}.\n\nYou will find out whether you are right only by trying it.{early}"
            confirm(self, "Commit to this Plan?", words, "Go and end it", self._carry_out)

    def _carry_out(self) -> None:
        answers = [self.draft.chosen(one) for one in self.case.plan if not one.chosen]
        for wanted in (("confront", ""), *(("plan", one.id) for one in answers if one)):
            if action := next((one for one in self.view.actions if (one.kind, one.option) == wanted), None):
                self.played.emit(action)

    def take_seat(self, seat: str) -> None:
        super().take_seat(seat)
        if (may := leaders(self.view)) and seat == self._seat and seat not in may:
            self.explain(whose_lead(self.view))

    def _handle_click(self, spot: Spot) -> None:
        if job := self._jobs.get(spot.key):
            job()
            self.cards.refresh()
        else:
            super()._handle_click(spot)

    def _handle_odd_drop(self, spot: Spot, target: str) -> None:
        case, may = self.case, leaders(self.view)
        if spot.pile != "basic-moves" or not may:
            super()._handle_odd_drop(spot, target)
            return
        names = {one.card.id: one.card.spoken for one in self.view.moves}
        subjects = [case.facing] if case.facing else case.subjects
        subject = next((one for one in subjects if target == f"subject/{one.id}"), None)
        if not any(one.card.id == spot.card and one.aspect for one in self.view.moves):
            self.explain("Help is given during a check.")
        elif self._seat not in may:
            self.explain(whose_lead(self.view))
        elif any(seat == self._seat and spot.name in moves for seat, moves in case.forbidden):
            self.explain(f"{self.seat.name} can no longer {spot.name}.")
        elif subject and not (subject.picks or case.facing):
            self.explain(why_not_on(subject))
        elif subject:
            self.explain(f"{subject.name} calls for {listed([names[one] for one in subject.moves], 'or')}.")
        elif any(one.card == spot.card for one in self.view.actions):
            self.explain("Drop it on a card that lights up.")
        else:
            self.explain(f"Nothing here calls for {spot.name}. Each card names its move.")

    def fill_menu(self, menu: QMenu) -> None:
        add_entry(menu, "The Plan\tP", self.open_plan)
        if self.case.rule:
            add_entry(menu, "Tonight’s rule\tR", self.show_rule)
        for action in (one for one in self.view.actions if one.kind == "go" and self.case.road):
            add_entry(menu, f"{action.label}…", partial(self.go, action))
        if self.case.debrief and not self.view.prompt:
            add_entry(menu, "What really happened", self.open_debrief)
        super().fill_menu(menu)

    def _offers_in_menu(self) -> list[Action]:
        """The Plan is committed whole, from its own page, and going on along a road is asked about."""
        elsewhere = ("confront", "plan", "go" * self.case.road)
        return [one for one in self.view.actions if one.kind not in elsewhere]

    def _dismiss_moment(self, event: QEvent) -> bool:
        """The gesture that sends a moment away must not also skip the passage, or make a move, beneath it."""
        banner = self.cards.table.banner
        pressing = not isinstance(event, QKeyEvent) or name_of(event) in ("Return", "Space")
        if covered := pressing and banner.isVisible() and bool(self._jobs):
            banner.hurry()
        return covered

    def _escape(self, event: QEvent) -> bool:
        if closing := bool(self.page) and isinstance(event, QKeyEvent) and name_of(event) == "Esc":
            self.close_page()
        return closing

    def _key(self, event: QKeyEvent) -> None:
        key, picks = name_of(event), [one for one in self.view.actions if one.kind == "pick"]
        number = int(key) - 1 if key in tuple("123456789") else None
        if self.panel.entry and not self.page:
            super()._key(event)
        elif key == "P":
            (self.close_page if self.page else self.open_plan)()
        elif key == "R":
            self.show_rule()
        elif key in ("Return", "Space") and MAIN in self._jobs:
            self._jobs[MAIN]()
        elif self.page and key == "B":
            self.open_board()
        elif self.page and number is not None:
            self.turn_to(min(number, len(self.case.plan) - 1))
        elif self.case.choices and number is not None:
            if number < len(self.case.choices):
                self.choose(number)
        elif picks[number or 0 :] and number is not None:
            self.played.emit(picks[number])
        elif not self.page:
            super()._key(event)


def _needs_piles(view: EvilView) -> bool:
    """Whether a card is asking for something that only the usual table shows."""
    return any(one.target and one.kind not in ("move", "help", "activate") for one in view.actions)
