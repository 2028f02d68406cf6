"""Importing pictures of cards: they are found, looked over, and only then cut."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dreadtable.packs.importing import SAVE_ENDING, import_cards, survey
from dreadtable.packs.importing.plan import CannotImport, Options, Page, Plan
from dreadtable.ui.packs.dropped_files import DroppedFile, gather, is_picture
from dreadtable.ui.packs.import_dialog import ImportDialog
from dreadtable.ui.packs.review import Review
from dreadtable.ui.packs.wording import explained
from dreadtable.ui.platform.jobs import afterwards
from dreadtable.ui.widgets.basic import STRETCH, across, button, down, label
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import confirm
from dreadtable.views.table import DOOM_PILGRIM, counted

_COPIES_GONE = "The temporary copies of your pictures have been deleted. “Try again” makes new ones."
_TWO_SETS = "If these are two sets of cards, import one at a time. A game can mix the packs."


class PictureImport(ImportDialog):
    def __init__(self, parent: QWidget, dropped: DroppedFile) -> None:
        super().__init__(parent, dropped)
        self._source: Path | None = dropped.paths[0] if len(dropped.paths) == 1 else None
        self._options = Options()
        self._writing = False
        self._gathered: TemporaryDirectory[str] | None = None
        if named := dropped.fronts_and_backs:
            self._source, self._options = named[0], Options(back_file=named[1])
        self.review = Review()
        self.review.settled.connect(self._survey)
        self.review.edited.connect(self._update_buttons)
        self.stages.addWidget(self.review)
        if dropped.paths[0].suffix.lower() != SAVE_ENDING:
            self.remedies.insertWidget(1, button("Set the pages and the grid myself", self._by_hand))

    def begin(self) -> None:
        if self._source:
            self._survey(replace(self._options, game=self.game))
        elif len(self.dropped.paths) == 2:
            self._ask_fronts()
        else:
            self._gather()

    def _ask_fronts(self) -> None:
        paths = self.dropped.paths
        names = [str(path) if paths[0].name == paths[1].name else path.name for path in paths]
        answers = [ChoiceButton(name, f"and {other} has the backs") for name, other in (names, names[::-1])]
        for answer, (fronts, backs) in zip(answers, (paths, paths[::-1]), strict=True):
            answer.clicked.connect(partial(self._use, fronts, backs))
        if all(map(is_picture, paths)):
            answers.append(ChoiceButton("Both", "each is a card, or a sheet of cards"))
            answers[-1].clicked.connect(self._gather)
        column = across(STRETCH, down(*answers, label(_TWO_SETS, "aside", centred=True)), STRETCH)
        column.setStretch(1, 2)
        question = "Which has the fronts" + (", with the pictures?" if self.game == DOOM_PILGRIM else "?")
        asking = self.stage(STRETCH, label(question, "ask", centred=True), column, STRETCH)
        asking.setFocusProxy(answers[0])
        self.show_stage(asking)

    def _use(self, fronts: Path, backs: Path | None, *_: object) -> None:
        self._source, self._options = fronts, Options(back_file=backs)
        self.begin()

    def _gather(self) -> None:
        def use(gathered: tuple[TemporaryDirectory[str], Path]) -> None:
            self._gathered = gathered[0]
            self._use(gathered[1], None)

        self.wait_for("Gathering the pictures…", partial(gather, self.dropped.paths), use)

    def _survey(self, options: Options) -> None:
        assert self._source
        self._options = options
        self.review.cut_controls.show_options(options)
        work = partial(survey, self._source, options)
        if self.stages.currentWidget() is self.review:
            # The controls stay where they are, so that a number can be nudged again and again.
            self.worker.start(work, self._show_plan)
            self.review.asking.setEnabled(False)
            self.go.setEnabled(False)
            self.gauge.show()
            self.say("Looking again…")
        else:
            self.wait_for("Looking for the cards…", work, self._show_plan)

    def _show_plan(self, plan: Plan) -> None:
        answered = self.review.asking.isVisible() and not self.review.cut_controls.isAncestorOf(
            self.focusWidget()
        )
        first = self.review.draft is None
        self._show_review()
        self.review.show_plan(plan)
        if answered or first:
            self.review.focus_on_question()

    def _show_review(self) -> None:
        if self.stages.currentWidget() is not self.review:
            self.show_stage(self.review)
        self._writing = False
        self.review.asking.setEnabled(True)
        self.gauge.hide()
        self.go.show()

    def _by_hand(self) -> None:
        """With no plan to show, there is still the first page to measure by."""
        if source := self._source:
            pdf = source.suffix.lower() == ".pdf"
            pages = (Page(source, int(pdf)),) if pdf or is_picture(source) else ()
            self._show_plan(Plan(source, (), self._options, self._options, pages, unit="mm" if pdf else "px"))

    @property
    def _plan(self) -> Plan | None:
        """The plan, unless the controls have changed since it was made."""
        draft = self.review.draft
        return draft.plan if draft and draft.found.options == self._options else None

    def _update_buttons(self) -> None:
        plan = self._plan
        self.go.setEnabled(bool(plan and plan.pairs and not plan.doubts))
        if plan is None:
            return
        self.go.setText(f"Import {counted(plan.total, 'card')}" if plan.pairs else "Import")
        if plan.doubts:
            self.say(f"{counted(len(plan.doubts), 'question')} to answer first.")
        elif not plan.pairs:
            self.say("There are no cards to import. Undo, or fix the pages and the grid.")
        elif plan.found.photos:
            self.say("Drag a corner that is out of place, or drag round a card that was missed.")
        elif not any(pair.back for pair in plan.pairs):
            self.say("Each card should be whole, and the right way up.")
        elif self.game == DOOM_PILGRIM:
            self.say("Each picture should be on the left, and its reverse, blurred, on the right.")
        else:
            self.say("Each card’s face should be on the left, the right way up.")

    def write(self) -> None:
        if plan := self._plan:
            self._writing = True
            self.write_with(partial(import_cards, plan))

    def fail(self, error: Exception) -> None:
        if self._gathered and self._source and not self._source.is_dir():
            self._gathered.cleanup()
            self._source = self._gathered = None
            super().fail(CannotImport(_COPIES_GONE))
            return
        if self.review.draft is None:
            super().fail(error)
            return
        self._show_review()
        self.go.setEnabled(False)
        self._update_buttons()
        self.say(explained(error), "dire")

    def reject(self) -> None:
        draft = self.review.draft
        if self._writing and self.worker.busy:
            self.worker.cancel()
            self._show_review()
            self._update_buttons()
            self.say("Stopped. Nothing was imported.")
        elif draft and draft.edits and self.stages.currentWidget() is self.review:
            text = (
                f"You have made {counted(len(draft.edits), 'change')} to these cards, and imported nothing."
            )
            confirm(
                self, "Give up this import?", text, "Give it up", partial(self.done, self.DialogCode.Rejected)
            )
        else:
            super().reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()
        if entered and self.review.pairs.hasFocus():
            self.go.click()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        super().done(result)
        if self._gathered:
            afterwards(self._gathered.cleanup)
