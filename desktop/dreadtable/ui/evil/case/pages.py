"""The two pages that cover the table: the Plan, and the debrief. Each shows one question at a time."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Protocol, TypeVar

from PySide6.QtCore import QRectF, QSizeF

from dreadtable.ui.evil.case.art import ButtonArt, LineArt, Look, PassageArt, WoodcutCard
from dreadtable.ui.evil.case.draft import PlanDraft
from dreadtable.ui.evil.case.layout import MAIN, Hands
from dreadtable.ui.evil.case.pinned import ClueArt, FaceDownArt, ThreadArt
from dreadtable.ui.evil.case.sheet import Sheet, columns, cut_bottom, cut_left, cut_top
from dreadtable.ui.evil.case.words import too_early
from dreadtable.views.case import AnswerView, CaseView, Debrief, QuestionView
from dreadtable.views.evil import EvilView
from dreadtable.views.stage import Known

T = TypeVar("T")


class PageHands(Hands, Protocol):
    # Which question is shown, and how often its clues have been leafed through.
    question: int
    leaf: int

    def turn_to(self, question: int, leaf: int = 0) -> None: ...
    def close_page(self) -> None: ...
    def open_board(self) -> None: ...
    def commit(self) -> None: ...
    def write_chronicle(self) -> None: ...
    def play_again(self) -> None: ...


class Page(Sheet):
    def __init__(self, case: CaseView, size: QSizeF, scale: float, hands: PageHands) -> None:
        super().__init__(size, scale)
        self.case, self._hands, self.question = case, hands, case.plan[hands.question]
        self.area = QRectF(self.whole)
        self.foot = cut_bottom(self.area, 26 if self.compact else 40)

    def _tabs(self, notes: Sequence[str]) -> None:
        rects = columns(cut_top(self.area, 36 if self.compact else 50, 6), len(notes))
        for number, (question, note, rect) in enumerate(zip(self.case.plan, notes, rects, strict=True)):
            art = ButtonArt(
                question.ask, "chosen" if question is self.question else "plain", note, number, 20
            )
            self.put(
                f"question/{number}", rect, art, question.ask, partial(self._hands.turn_to, number), lit=False
            )

    def _leaf_of(self, things: Sequence[T], each: int, words: str) -> Sequence[T]:
        """As many as fit, and a button for the rest."""
        hands, leaves = self._hands, ceil(len(things) / each)
        if leaves < 2:
            return things
        leaf = hands.leaf % leaves
        art = ButtonArt(f"{words} ({leaf + 1} of {leaves})", "chosen")
        self.put(
            "leaf",
            cut_left(self.foot, self.whole.width() * 0.17),
            art,
            art.words,
            partial(hands.turn_to, hands.question, leaf + 1),
        )
        return things[leaf * each :][:each]


class PlanPage(Page):
    def __init__(
        self, view: EvilView, case: CaseView, size: QSizeF, scale: float, hands: PageHands, draft: PlanDraft
    ) -> None:
        super().__init__(case, size, scale, hands)
        self._draft, question, area = draft, self.question, self.area
        chosen = [draft.chosen(one) for one in case.plan]
        self._tabs([one.name if one else "Not yet chosen" for one in chosen])
        look: Look = "main" if all(chosen) and not too_early(case) else "off"
        self.buttons(
            self.foot,
            [
                *[("commit", ButtonArt("Commit to the Plan…", look), hands.commit)]
                * (not case.plan[-1].chosen),
                ("back", ButtonArt("Back to the table (P)"), hands.close_page),
                ("board", ButtonArt("Clue board (B)"), hands.open_board),
            ],
        )
        doubts = "   ·   ".join(question.doubts)
        line = LineArt(question.about, doubts, 18)
        self.put("doubts", cut_top(area, 34 if self.compact else 48, 6), line, question.about or doubts)
        answers = cut_top(area, area.height() * (0.6 if self.compact else 0.58))
        for answer, rect in zip(question.answers, columns(answers, len(question.answers)), strict=True):
            move = next((one.card.spoken for one in view.moves if one.card.id == answer.move), "")
            self._answer(question, answer, move, rect)
        self._clues([one for one in view.known if one.id in question.clues], area)
        if not case.plan[-1].chosen and self.foot.width() > 260:
            words = f"Change it freely. {too_early(case) or 'Nothing is judged until you commit.'}"
            self.put("advice", self.foot, LineArt(words, size=16), words)

    def _answer(self, question: QuestionView, answer: AnswerView, move: str, rect: QRectF) -> None:
        draft, key, hands = self._draft, f"answer/{answer.id}", self._hands
        chosen, turn = draft.chosen(question) == answer, partial(draft.turn_over, question, answer)
        if answer.id in draft.ruled_out(question) and not chosen:
            self.put(
                key, rect, FaceDownArt(answer.name, answer.picture), answer.name, turn, lit=False, flat=False
            )
            return
        foot = 0 if question.chosen else 22 if self.compact else 28
        art = WoodcutCard(
            answer.name, answer.text, answer.picture, foot, "Chosen" * chosen,
            look="chosen" if chosen else "plain",
        )  # fmt: skip
        if question.chosen:
            said = partial(hands.explain, "You have committed to this answer. Only Undo takes it back.")
            self.put(key, rect, art, answer.name, said, lit=False, flat=False)
            return
        choose = partial(draft.choose, question, answer)
        large = None if art.arrange(rect)[2].whole else WoodcutCard(answer.name, answer.text, answer.picture)
        self.put(key, rect, art, answer.name, choose, large=large, flat=False)
        row = rect.adjusted(4, rect.height() - foot - 2, -4, -4)
        words = ButtonArt(("Chosen" if chosen else "Choose") + f" · {move}" * (row.width() > 260), size=15)
        self.put(
            f"{key}/choose",
            cut_left(row, row.width() - 78, 3),
            words,
            f"Choose {answer.name}",
            choose,
            lit=False,
        )
        self.put(
            f"{key}/out", row, ButtonArt("Rule out", size=15), f"Rule out {answer.name}", turn, lit=False
        )

    def _clues(self, clues: Sequence[Known], area: QRectF) -> None:
        if not clues:
            words = "No clue bears on this yet."
            more = "Places and cards that hold one carry this question’s seal." * (
                self.case.phase == "search"
            )
            self.put("no-clues", area, LineArt(words, more), words)
            return
        shown = self._leaf_of(clues, max(2, int(area.width() * area.height() // 42_000)), "More clues")
        rects = columns(area, len(shown), 480)
        for clue, rect in zip(shown, rects, strict=True):
            art = ClueArt(clue.title, clue.label.replace(self.question.ask, "").strip(" ·"), clue.text)
            self.put(
                f"pinned/{clue.id}",
                rect,
                art,
                clue.name,
                partial(self._hands.zoom, clue),
                lit=False,
                flat=False,
            )
        shares = tuple((rect.center().x() - area.x()) / area.width() for rect in rects)
        self.put("thread", QRectF(area.x(), area.y(), area.width(), 16), ThreadArt(shares), "")


class DebriefPage(Page):
    def __init__(
        self, case: CaseView, debrief: Debrief, size: QSizeF, scale: float, hands: PageHands
    ) -> None:
        super().__init__(case, size, scale, hands)
        question, area, number = self.question, self.area, hands.question
        self._tabs([_verdict(one, right) for one, right in zip(case.plan, debrief.answers, strict=True)])
        onward = partial(hands.turn_to, number + 1)
        last = number + 1 == len(case.plan)
        self.buttons(
            self.foot,
            [
                ("again", ButtonArt("Next case", "main" if last else "plain"), hands.play_again),
                ("chronicle", ButtonArt("Write a chronicle…"), hands.write_chronicle),
                ("back", ButtonArt("Back to the table"), hands.close_page),
                *[(MAIN, ButtonArt("Next question (Space)", "main"), onward)] * (not last),
            ],
        )
        truth = next(one for one in question.answers if one.id == debrief.answers[number])
        story = PassageArt(truth.name, debrief.story[number], truth.picture, "What really happened")
        zoom = partial(hands.zoom, Known("truth", "scene", truth.name, story.text, truth.picture))
        self.put(
            "truth", cut_left(area, area.width() * 0.26, 10), story, truth.name, zoom, lit=False, flat=False
        )
        facts = [one for one in debrief.facts if one.question == question.id]
        shown = self._leaf_of(facts, 1 if self.compact else 2, "The other doubt")
        height = (area.height() + 8) / max(1, len(shown)) - 8
        for fact in shown:
            row, key = cut_top(area, height), f"fact/{debrief.facts.index(fact)}"
            self.put(key, cut_top(row, 46, 5), LineArt(fact.doubt, fact.truth, 18), fact.doubt)
            for place, (clue, rect) in enumerate(zip(fact.clues, columns(row, len(fact.clues)), strict=True)):
                where = f"{'Found' if clue.found else 'Missed'}: {clue.where}"
                zoom = partial(hands.zoom, Known(key, "clue", clue.title, clue.text, clue.picture, where))
                art = ClueArt(clue.title, where, clue.text, not clue.found)
                self.put(f"{key}/{place}", rect, art, clue.title, zoom, lit=False, flat=False)


def _verdict(question: QuestionView, right: str) -> str:
    name = next((one.name for one in question.answers if one.id == question.chosen), "")
    return (
        f"{'Right' if question.chosen == right else 'Wrong'}: you said {name}" if name else "Never answered"
    )
