"""For a mystery that ran itself: the Plan that was tried, and once it is over, what really happened."""

from collections.abc import Iterator

from dreadtable.export.document import Part, flat, labelled, paragraphs
from dreadtable.export.evening_board import illustrated
from dreadtable.views.case import CaseView
from dreadtable.views.table import Line

_VERDICTS = {True: "It was right.", False: "It was wrong.", None: "It was not tried."}


def plan(case: CaseView) -> Iterator[Part]:
    lines = [
        line
        for question in case.plan
        for answer in question.answers
        if answer.id == question.chosen
        for line in labelled(question.ask, f"{answer.name}. {_VERDICTS[question.right]}")
    ]
    if lines:
        yield Part("The Plan", tuple(lines))


def debrief(case: CaseView) -> Iterator[Part]:
    if (told := case.debrief) is None:
        return
    for question, right, story in zip(case.plan, told.answers, told.story, strict=True):
        answer, lines = (
            next(one for one in question.answers if one.id == right),
            [*labelled(question.ask, story)],
        )
        for fact in (one for one in told.facts if one.question == question.id):
            lines += labelled(fact.doubt, fact.truth)
            for clue in fact.clues:
                found = "Found" if clue.found else "Missed"
                lines += (
                    Line(flat(f"{found}: {clue.title} ({clue.where})"), "quill"),
                    *paragraphs(clue.text),
                )
        part = Part(flat(answer.name), tuple(lines), "What really happened")
        yield illustrated(part, answer.picture, large=False)
