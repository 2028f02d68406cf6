"""Read the print: get the reader, read a pack, have its groups sorted, and have its cards confirmed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QGridLayout, QTextBrowser, QWidget

from dreadtable.controller.print_review import PrintReview
from dreadtable.core.progress import Progress
from dreadtable.packs.importing.reading import install, read_print
from dreadtable.packs.importing.reading.scanned_pack import ScannedPack
from dreadtable.ui.drawing import theme
from dreadtable.ui.evil.value_dial import ValueDial
from dreadtable.ui.packs.reading.correction import Correction
from dreadtable.ui.packs.reading.doubts import DoubtPanel
from dreadtable.ui.packs.reading.galleries import SurePage
from dreadtable.ui.packs.reading.sorting import GroupQuestion
from dreadtable.ui.packs.wording import explained, restyle
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.platform.threads import JobRunner
from dreadtable.ui.widgets.basic import (
    STRETCH,
    Part,
    across,
    bring_into_view,
    button,
    down,
    empty,
    framed,
    label,
    named,
)
from dreadtable.ui.widgets.dialogs import confirm
from dreadtable.ui.widgets.flow_layout import Folding
from dreadtable.ui.widgets.large_dialog import LargeDialog
from dreadtable.ui.widgets.progress import ProgressGauge
from dreadtable.ui.widgets.screen_reader import announce
from dreadtable.views.evil import kind_name
from dreadtable.views.print_review import Group, Proposal
from dreadtable.views.table import counted

_BY_HAND = "Give a card effects, and its rules play themselves. Until then, you follow them by hand."


def _needs_reader(folder: Path, _progress: Progress) -> bool:
    return bool(ScannedPack(folder).waiting) and not install.is_installed()


def _read(folder: Path, progress: Progress) -> PrintReview:
    return PrintReview(read_print(folder, progress))


class ReadingDialog(LargeDialog):
    """`finished` comes once every answer is in the pack."""

    play_wanted = Signal()
    effects_wanted = Signal()

    def __init__(self, parent: QWidget, folder: Path) -> None:
        super().__init__(parent, "Read the print")
        self._folder = folder
        self.review: PrintReview | None = None
        self.stage = QWidget()
        self.page: list[Proposal] = []
        self.panels: list[DoubtPanel] = []
        self._passed: set[str] = set()
        # For each step taken: what had been passed over before it, and whether it changed the pack.
        self._steps: list[tuple[set[str], bool]] = []
        self._leaving: Callable[[], object] | None = None
        self._worker, self._runner = Worker(self), JobRunner(self)
        self._worker.failed.connect(self._fail)
        self.progress, self.hint = label("", "heading", wrap=False), label("", "aside")
        self.heading.addWidget(self.progress)
        self._holder = framed(down())
        self.trouble = label("", "dire")
        self._again = button("Try again", self._try_again)
        self._back, self._skip = button("Back (PgUp)", self._go_back), button("Skip (PgDn)", self._pass_over)
        self._close, self.go = button("Close", self.reject), button("", self._confirm, "main")
        for key, control in ((Qt.Key.Key_PageUp, self._back), (Qt.Key.Key_PageDown, self._skip)):
            QShortcut(key, control, control.click).setAutoRepeat(False)
        self._play = button("Play now", lambda: self._leave(self.play_wanted.emit))
        self._effects = button("Suggest effects", lambda: self._leave(self.effects_wanted.emit))
        onward = self._close, self._play, self._effects, self.go
        foot = Folding(self._back, self._skip, self._again, STRETCH, *onward)
        self.add(self._holder, self.hint, self.trouble, foot)
        self.body.setStretchFactor(self._holder, 1)
        self._try_again()

    def _show(self, stage: QWidget, hint: str = "", progress: str = "", go: str = "") -> None:
        holder = self._holder.layout()
        assert holder
        empty(holder)
        self.stage, self.page, self.panels = stage, [], []
        holder.addWidget(stage)
        stage.show()
        self._say(hint)
        self.progress.setText(progress)
        self.go.setText(go)
        self.go.setVisible(bool(go))
        self._back.setVisible(bool(self._steps))
        self._skip.setVisible(bool(progress))
        self._play.setVisible(isinstance(stage, SurePage))
        self._effects.hide()
        self._show_saving()
        (
            stage if stage.focusProxy() or isinstance(stage, SurePage) else self.go if go else self._close
        ).setFocus()
        announce(self, progress, hint)

    def _say(self, hint: str, role: str = "aside") -> None:
        self.hint.setText(hint)
        restyle(self.hint, role)

    def _tell(self, title: str, words: str, *, working: bool = False, go: str = "") -> None:
        gauge = [across(STRETCH, ProgressGauge(self._worker), STRETCH)] if working else []
        parts: tuple[Part, ...] = (
            label(title, "ask" if working else "title", centred=True),
            *gauge,
            label(words, "quiet", centred=True),
        )
        self._show(framed(down(STRETCH, *parts, STRETCH, gap=14)), go=go)
        announce(self, title, words)

    def _try_again(self) -> None:
        if self.review:
            self.review.save()
            self._show_saving()
        else:
            self._tell("Opening the pack…", "", working=True)
            self._worker.start(partial(_needs_reader, self._folder), self._begin)

    def _begin(self, needs_reader: bool) -> None:
        if needs_reader:
            words = (
                f"It takes {install.SIZE}, and needs the network this once. Your cards stay on this computer."
            )
            self._tell("Installing the reader…", words, working=True)
            self._worker.start(install.install, lambda _: self._begin(False))
        else:
            words = "A whole box takes a minute or two. If you close this, it goes on from here next time."
            self._tell("Reading the print…", words, working=True)
            self._worker.start(partial(_read, self._folder), self._take)

    def _fail(self, error: Exception) -> None:
        words = named(QTextBrowser(), "What went wrong")
        words.setTabChangesFocus(True)
        words.setPlainText(explained(error))
        stage = framed(
            down(label("The print cannot be read yet", "ask"), framed(down(words, margin=10), "panel"))
        )
        stage.setFocusProxy(words)
        self._show(stage)
        self._again.show()

    def _take(self, review: PrintReview) -> None:
        self.review = review
        self._ask_next()

    def _ask_next(self) -> None:
        assert self.review
        groups = [one for one in self.review.groups() if _key(one) not in self._passed]
        cards = [one for one in self.review.proposals() if one.ids[0] not in self._passed]
        doubtful = [one for one in cards if one.doubts]
        if groups:
            question = GroupQuestion(groups[0])
            question.answered.connect(partial(self._answer, groups[0]))
            hint = "They seem to share an icon. If any do not, click those first, and answer for them alone."
            self._show(
                question, hint * (len(groups[0].cards) > 1), f"{counted(len(groups), 'group')} to sort"
            )
        elif doubtful:
            self._show_doubts(doubtful[: 1 if theme.enlarged() else 4])
        elif cards:
            self._show_sure(cards[: SurePage.capacity(self._holder)])
        else:
            self._show_end()

    def _left(self, *, doubtful: bool) -> int:
        assert self.review
        left = (one for one in self.review.proposals() if one.ids[0] not in self._passed)
        return sum(one.entry.copies for one in left if one.doubts or not doubtful)

    def _show_doubts(self, page: list[Proposal]) -> None:
        grid, panels = QGridLayout(), [DoubtPanel(one) for one in page]
        grid.setContentsMargins(0, 0, 0, 0)
        for place, panel in enumerate(panels):
            row, column = divmod(place, 2)
            grid.addWidget(panel, row, column)
            grid.setRowStretch(row, 1)
            grid.setColumnStretch(column, 1)
            panel.opened.connect(partial(self._correct, place))
        stage, controls = framed(grid), [one for panel in panels for one in panel.controls.values()]
        for place, dial in enumerate(controls):
            if isinstance(dial, ValueDial):
                dial.passed.connect(
                    lambda by, at=place: _focus(controls[max(0, min(at + by, len(controls) - 1))])
                )
        stage.setFocusProxy(
            next((one for panel in panels if (one := panel.unanswered)), None) or [*controls, self.go][0]
        )
        hint = "Correct what is ringed, or confirm it if it is right."
        if any(isinstance(one, ValueDial) for one in controls):
            hint = "Settle what is ringed. A value can be typed, such as -1."
        self._show(
            stage, hint, f"{counted(self._left(doubtful=True), 'card')} in doubt", "Confirm this page (Enter)"
        )
        self.page, self.panels = page, panels

    def _show_sure(self, page: list[Proposal], row: int = 0) -> None:
        cards = SurePage(page, self._holder)
        cards.setCurrentRow(row)
        cards.opened.connect(self._correct)
        hint = "The reader is sure of these. To correct one, click it or press Space."
        left = f"{counted(self._left(doubtful=False), 'card')} to look over"
        self._show(cards, hint, left, "Confirm this page (Enter)")
        self.page = page

    def _show_end(self) -> None:
        assert self.review
        (read, reverses), wanting = self.review.reverses, self.review.count(wanting=True)
        if reverses:
            title = f"Text was read on {read} of {counted(reverses, 'reverse')}"
            words = "None is shown here, so as not to spoil the road. Memories keep each one that you walk."
        elif wanting:
            title = f"{wanting} of {counted(self.review.count(), 'card')} skipped"
            words = "Games leave out unsorted cards, and ask for unread ones. Read the print again to finish."
        else:
            title = f"“{self.review.name}” is read"
            kinds = (f"{count}\xa0{kind_name(kind)}" for kind, count in self.review.kinds.items())
            words = f"Every card has its kind and its values.\n{', '.join(kinds)}\n\n{_BY_HAND}"
        self._tell(title, words, go="Play")
        self._effects.setVisible(not (reverses or wanting))

    def _step(self, *, changes: bool) -> None:
        self._steps.append((set(self._passed), changes))

    def _answer(self, group: Group, ids: list[str], answer: str) -> None:
        assert self.review
        self._step(changes=True)
        self.review.answer(group, ids, answer)
        self._ask_next()

    @property
    def _as_shown(self) -> list[Proposal]:
        return [panel.proposal for panel in self.panels] or self.page

    def _correct(self, place: int) -> None:
        assert self.review

        def corrected(proposal: Proposal) -> None:
            assert self.review
            page = [proposal if row == place else one for row, one in enumerate(self._as_shown)]
            # At once, so that it is kept if the page is never confirmed.
            self._step(changes=True)
            self.review.confirm([proposal])
            if self.panels:
                self._show_doubts(page)
            else:
                self._show_sure(page, place)

        Correction(self, self.review, self._as_shown[place], corrected).open()

    def _confirm(self) -> None:
        assert self.review
        if not self.page:
            self._leave(self.play_wanted.emit)
            return
        unanswered = next((one for panel in self.panels if (one := panel.unanswered)), None)
        fault = next(filter(None, map(self.review.fault, self._as_shown)), "")
        if unanswered or fault:
            self._say(
                fault or "A question marked ? still needs an answer. Give one, or skip the page.", "dire"
            )
            announce(self, self.hint.text())
            _focus(unanswered or self.stage)
            return
        self._step(changes=True)
        self.review.confirm(self._as_shown)
        self._ask_next()

    def _keep_answers(self) -> bool:
        """Cards whose doubts have all been answered are kept, though their page is not confirmed."""
        assert self.review
        answered = [panel.proposal for panel in self.panels if panel.answered]
        if answered:
            self.review.confirm(answered)
        return bool(answered)

    def _pass_over(self) -> None:
        self._step(changes=self._keep_answers())
        self._passed |= {one.ids[0] for one in self.page}
        if isinstance(self.stage, GroupQuestion):
            self._passed.add(_key(self.stage.group))
        self._ask_next()

    def _go_back(self) -> None:
        assert self.review
        self._passed, changed = self._steps.pop()
        if changed:
            self.review.undo()
        self._ask_next()

    def _show_saving(self) -> None:
        saving = self.review.saving if self.review else None
        waiting = saving is not None and not saving.done()
        if saving and waiting:
            self._runner.watch(saving, lambda _: self._show_saving())
        self.trouble.setText(saving.result() if saving and not waiting else "")
        for part in (self.trouble, self._again):
            part.setVisible(bool(self.trouble.text()))
        if self._leaving and not waiting:
            then, self._leaving = self._leaving, None
            if self.trouble.text():
                confirm(self, "Not everything is saved", self.trouble.text(), "Close anyway", then)
            else:
                then()

    def _leave(self, then: Callable[[], object] | None = None) -> None:
        def leave() -> None:
            LargeDialog.done(self, self.DialogCode.Accepted)
            if then:
                then()

        self._worker.cancel()
        if self.review:
            self._keep_answers()
        self._leaving = leave
        self._show_saving()

    def done(self, result: int) -> None:
        self._leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        # A key held down would confirm pages unseen.
        elif self.go.isVisible() and not event.isAutoRepeat():
            self.go.click()


def _key(group: Group) -> str:
    return f"{group.about} {group.cards[0].ids[0]}"


def _focus(widget: QWidget) -> None:
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    bring_into_view(widget)
