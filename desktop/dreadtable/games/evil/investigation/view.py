"""What the players see of a mystery that runs itself. Until it ends, only clues depend on the truth."""

from dreadtable.games.evil.investigation import clock, confrontation, omens, search
from dreadtable.games.evil.investigation.data import Place, Subject
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import CaseStep
from dreadtable.games.evil.investigation.truth import fitting
from dreadtable.games.evil.known import known_id
from dreadtable.views.case import (
    AnswerView,
    CaseView,
    ClueView,
    Debrief,
    FactView,
    PlaceView,
    QuestionView,
    SubjectView,
)


def case_view(table: Narrator) -> CaseView:
    case, mystery = table.case, table.mystery
    # The threat of an hour that has struck comes before the next hour's.
    hour = case.omens - any(isinstance(one, CaseStep) and one.job == "threat" for one in table.state.agenda)
    coming = mystery.omens[hour] if hour < len(mystery.omens) else None
    foreseen = coming.threat if coming and case.foreseen and case.phase == "search" else None
    here = [
        place for place in clock.reachable(mystery, case) if place.id == case.here and case.phase == "search"
    ]
    wait = clock.hours_before_the_end(mystery)
    return CaseView(
        title=mystery.title,
        phase=case.phase,
        hours=tuple(omen.title for omen in mystery.omens),
        hours_struck=case.omens,
        end_opens_at=mystery.omens[wait - 1].title if case.omens < wait and case.phase == "search" else "",
        hour=_hour(table),
        ticks=min(case.ticks, len(mystery.omens) * clock.TICKS_AN_HOUR),
        ticks_an_hour=clock.TICKS_AN_HOUR,
        candles=case.candles,
        help_is_free=not case.helps,
        places=tuple(_place(table, mystery.place(key)) for key in case.open),
        closed_places=len(mystery.places) - len(case.open),
        subjects=tuple(subject_view(table, one) for place in here for one in clock.present(place, case)),
        facing=_facing(table),
        target=case.target,
        unread=case.unread,
        may_lead=tuple(table.may_lead),
        noticed=table.noticed.amount,
        exposed=case.exposed,
        foreseen=tuple(table.move_card(move) for move in foreseen.moves) if foreseen else (),
        forewarned=case.foreseen,
        warded=case.warded,
        plan=tuple(_question(table, number) for number in range(len(mystery.plan))),
        debrief=_debrief(table) if table.state.outcome else None,
    )


def _hour(table: Narrator) -> str:
    case, omens = table.case, table.mystery.omens
    if case.phase == "search" and case.omens < len(omens):
        return f"Before {omens[case.omens].title.lower()}"
    names = {"opening": "Dusk", "plan": "The Plan", "twist": "The Twist", "over": "It is over"}
    return names.get(case.phase, omens[-1].title if case.phase == "search" else "The confrontation")


def _bears_on(table: Narrator, where: Place | Subject) -> tuple[str, ...]:
    mystery = table.mystery
    clues = [one for one in clock.unfound(mystery, table.case) if where.id in (one.place.id, one.subject.id)]
    return tuple(mystery.question_of(clue.fact).id for clue in clues)


def _place(table: Narrator, place: Place) -> PlaceView:
    case = table.case
    return PlaceView(
        place.id,
        place.name,
        place.picture,
        here=place.id == case.here,
        visited=place.id in case.visited,
        called=place.id in case.called,
        lost=place.id in case.lost,
        bears_on=_bears_on(table, place),
        called_people=tuple(one.name for one in place.subjects if one.id in case.called),
        rescues=any(search.can_rescue(table, one) for one in clock.present(place, case)),
        text=place.text.strip() if place.id in case.visited else "",
    )


def subject_view(table: Narrator, subject: Subject) -> SubjectView:
    case, left = table.case, search.picks_left(table, subject)
    return SubjectView(
        subject.id,
        subject.name,
        subject.kind,
        subject.picture,
        subject.text.strip(),
        (table.move_card(subject.move),),
        table.noticed.amount - subject.penalty,
        _bears_on(table, subject),
        tuple(left.values()),
        tuple(words for pick, words in left.items() if f"{subject.id}/{pick}" in case.hinted),
        subject.id in case.called,
        search.can_rescue(table, subject),
    )


def _facing(table: Narrator) -> SubjectView | None:
    """A threat, the Twist or a part of the Plan, while it waits for a move."""
    step, evil = next(iter(table.state.agenda), None), table.mystery.evil
    if isinstance(step, CaseStep) and step.job == "deed":
        answer = confrontation.chosen(table, table.case.tried)
        moves: tuple[str, ...] = (table.move_card(answer.move),)
        return SubjectView(answer.id, answer.name, "danger", answer.picture, "", moves, table.noticed.amount)
    if isinstance(step, CaseStep) and step.job == "threat" and (threat := omens.present_threat(table)):
        key, moves = (
            "twist" if table.case.phase == "twist" else "threat",
            tuple(map(table.move_card, threat.moves)),
        )
        modifier = sum(
            one.amount for one in omens.bonuses_against(table, threat, omens.threatened(table, step))
        )
        return SubjectView(key, evil.name, "danger", evil.picture, "", moves, modifier)
    return None


def _question(table: Narrator, number: int) -> QuestionView:
    case, mystery = table.case, table.mystery
    question = mystery.plan[number]
    sources = [
        f"clue/{one.key}" for one in mystery.clues() if one.key in case.asked and one.fact in question.facts
    ]
    sources += [f"clue/fact/{fact}" for fact in case.certain if fact in question.facts]
    return QuestionView(
        question.id,
        question.ask,
        question.about.strip(),
        tuple(fact.ask for fact in mystery.facts if fact.id in question.facts),
        tuple(
            AnswerView(one.id, one.name, one.text.strip(), one.picture, table.move_card(one.move))
            for one in question.answers
        ),
        clues=tuple(map(known_id, sources)),
        chosen=case.plan[number] if number < len(case.plan) else "",
        right=confrontation.is_right(table, number) if number < case.tried else None,
    )


def _debrief(table: Narrator) -> Debrief:
    case, mystery = table.case, table.mystery
    answers = [answer for question in mystery.plan for answer in fitting(question, case.truth)[:1]]
    facts = (
        FactView(
            mystery.question_of(fact.id).id,
            fact.ask,
            fact.values[case.truth[fact.id]],
            tuple(
                ClueView(
                    clue.reply.title,
                    f"{clue.subject.name}, {clue.place.name}",
                    table.clue_text(clue),
                    clue.subject.picture,
                    found=clue.key in case.asked,
                )
                for clue in mystery.clues()
                if clue.fact == fact.id
            ),
        )
        for fact in mystery.facts
    )
    return Debrief(
        tuple(one.id for one in answers), tuple(one.story.strip() for one in answers), tuple(facts)
    )
