"""What the players think so far. It is typed text, so undo leaves it alone, and the rules never see it."""

from collections.abc import Callable, Mapping

from dreadtable.views.case import AnswerView, QuestionView


class PlanDraft:
    def __init__(self, texts: Mapping[str, str], write: Callable[[str, str], object]) -> None:
        self._texts, self._write = texts, write

    def chosen(self, question: QuestionView) -> AnswerView | None:
        """An answer that has been committed comes before the draft's."""
        wanted = question.chosen or self._texts.get(f"plan/{question.id}/chosen")
        return next((one for one in question.answers if one.id == wanted), None)

    def ruled_out(self, question: QuestionView) -> set[str]:
        return set(self._texts.get(f"plan/{question.id}/ruled-out", "").splitlines())

    def choose(self, question: QuestionView, answer: AnswerView) -> None:
        """Choosing it again leaves the question open."""
        self._write(f"plan/{question.id}/chosen", "" if self.chosen(question) == answer else answer.id)

    def turn_over(self, question: QuestionView, answer: AnswerView) -> None:
        if self.chosen(question) == answer:
            self.choose(question, answer)
        self._write(
            f"plan/{question.id}/ruled-out", "\n".join(sorted(self.ruled_out(question) ^ {answer.id}))
        )
