"""What is read aloud of a story. It comes from the players' table, which holds no secrets."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from dreadtable.ui.evil.stage.composition import last_page, on_stage
from dreadtable.ui.evil.stage.moment_queue import stage_is_hidden
from dreadtable.ui.game.narration import Passage
from dreadtable.views.case import CaseView
from dreadtable.views.evil import EvilView
from dreadtable.views.stage import Known, StageView

if TYPE_CHECKING:
    from dreadtable.ui.evil.case.table import CaseTable
    from dreadtable.ui.evil.table import EvilTable

Notices = Callable[[], tuple[list[str], list[str]]]
_ALOUD = ": told aloud."


def script_of(table: EvilTable, notices: Notices) -> list[Passage]:
    view = table.view
    if not (case := view.case):
        return _stage(view)
    pages = cast("CaseTable", table)
    if pages.page == "debrief" and case.debrief:
        question, story = case.plan[pages.question], case.debrief.story[pages.question]
        truth = next(one for one in question.answers if one.id == case.debrief.answers[pages.question])
        text = f"{question.ask}\n{truth.name}\n{story}"
        return [Passage(("debrief", question.ask), "What really happened", text)]
    before, since = ([Passage(("notice", text), text=text) for text in some] for some in notices())
    return [
        *_subject(view, case),
        *_unless(bool(view.check), before),
        *_unless(stage_is_hidden(view), _passage(view.stage)),
        *_unless(bool(view.check), since + _question(view)),
    ]


def _subject(view: EvilView, case: CaseView) -> list[Passage]:
    """Its description hints at what to ask."""
    asked = (
        one for one in case.subjects if one.id == case.target and view.prompt and view.prompt.kind == "pick"
    )
    return [Passage(("subject", one.text), one.name, one.text, once=True) for one in asked]


def _passage(stage: StageView) -> list[Passage]:
    """On a second visit, a place is only named."""
    passages = [Passage(stage.place.id, stage.place.name)] if stage.place else []
    if latest := stage.latest:
        # A clue's label only files it.
        label = latest.label * (latest.kind != "clue")
        passages.append(Passage(latest.id, latest.title, f"{label}\n{latest.text}".strip()))
    return passages


def _question(view: EvilView) -> list[Passage]:
    if not (prompt := view.prompt) or prompt.kind not in ("threat", "candle", "death"):
        return []
    text = prompt.text
    if prompt.kind == "threat":
        # The passage has told the rest.
        text = f"{prompt.who}: " * (len(view.investigators) > 1) + text.split(". ")[-1]
    return [Passage((prompt.kind, prompt.actor), text=text)]


def _stage(view: EvilView) -> list[Passage]:
    if view.verdict:
        # A moment tells the rest of the verdict.
        page = last_page(view)
        told = [Passage(("epilogue", one), text=one) for one in view.epilogues if not one.endswith(_ALOUD)]
        return [Passage(page.id, page.title), *told]
    passages = [_shown(one) for one in on_stage(view.stage)]
    # Whoever picks a question has just said it.
    if (asked := view.stage.question) and not asked.picked:
        text = f"{asked.text}\n{asked.answer}".strip()
        passages.insert(
            len(passages) - bool(view.stage.latest), Passage(asked, f"{asked.who} was asked", text)
        )
    return _unless(stage_is_hidden(view), passages)


def _shown(known: Known) -> Passage:
    """A portrait and a place show only their names."""
    key = known.id, known.title, known.text
    if known.kind == "place":
        return Passage(key, known.title)
    if known.kind == "person":
        return Passage(key, text=f"{known.name} is here.")
    return Passage(key, known.title, f"{known.label}\n{known.text}".strip())


def _unless(hidden: bool, passages: list[Passage]) -> list[Passage]:
    """What comes while the cards have the table is told by a moment, and must not be read again later."""
    return [Passage(one.key) for one in passages] if hidden else passages
