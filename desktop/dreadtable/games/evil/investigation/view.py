"""What the players see of a mystery that runs itself. Until it ends, only clues depend on the truth."""

from dreadtable.games.evil.investigation import changes, clock, confrontation, omens, search, triggers
from dreadtable.games.evil.investigation.data import Investigation, Place, Subject
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import CaseStep
from dreadtable.games.evil.investigation.truth import fitting
from dreadtable.games.evil.investigation.vocabulary import MOST, Teach, by_party
from dreadtable.games.evil.known import known_id
from dreadtable.views.case import (
    AnswerView,
    CaseView,
    ChoiceView,
    ClueView,
    CountView,
    Debrief,
    FactView,
    NoteView,
    PlaceView,
    QuestionView,
    SubjectView,
    WordsView,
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
    wait, words, rule = clock.hours_before_the_end(mystery), mystery.words, mystery.rule
    shown = [one.id for one in mystery.places] if mystery.road else case.open
    return CaseView(
        title=mystery.title,
        phase=case.phase,
        hours=tuple(omen.title for omen in mystery.omens),
        hours_struck=case.omens,
        end_opens_at=mystery.omens[wait - 1].title if case.omens < wait and case.phase == "search" else "",
        end_opens_after=wait,
        hour=_hour(table),
        ticks=min(case.ticks, len(mystery.omens) * mystery.clock.ticks),
        ticks_an_hour=mystery.clock.ticks,
        candles=case.candles,
        most_candles=max(
            case.candles, case.most_candles, by_party(mystery.difficulty.candles, len(table.seats))
        ),
        help_is_free=not case.helps,
        places=tuple(_place(table, mystery.place(key)) for key in shown),
        closed_places=len(mystery.places) - len(shown),
        subjects=tuple(
            subject_view(table, one) for place in here for one in clock.present(table.mystery, case, place)
        ),
        facing=_facing(table),
        attacker=_attacker(table),
        target=case.target,
        unread=case.unread,
        may_lead=tuple(search.leaders(table)),
        noticed=table.modifier,
        exposed=case.exposed,
        foreseen=tuple(table.move_card(move) for move in foreseen.moves) if foreseen else (),
        forewarned=case.foreseen,
        warded=case.warded,
        plan=tuple(_question(table, number) for number in range(len(mystery.plan))),
        debrief=_debrief(table) if table.state.outcome else None,
        marks=_marks(mystery),
        hour_names=mystery.clock.hours,
        tells_the_time=words.hour == "hour" and bool(mystery.clock.marks or not mystery.clock.hours),
        words=WordsView(words.hour, words.called, words.lost, words.held, words.onward, words.this_hour),
        road=mystery.road,
        rule=NoteView(rule.name, rule.text.strip()) if rule else None,
        counts=tuple(
            CountView(
                one.name,
                case.counts.get(one.id, 0),
                one.most if one.most < MOST else None,
                mystery.is_a_store(one.id),
            )
            for one in mystery.counts
        ),
        choices=_choices(table),
        lesson=NoteView(case.lesson.title, case.lesson.text) if case.lesson else None,
        teaches=any(isinstance(one, Teach) for trigger in mystery.triggers for one in trigger.do),
        forbidden=tuple((seat, tuple(table.move_names(moves))) for seat, moves in case.forbidden.items()),
    )


def _marks(mystery: Investigation) -> tuple[str, ...]:
    """Unless the hours have names of their own, the last ends at twelve."""
    count = len(mystery.omens)
    usual = (number + 1 if mystery.clock.hours else (number - count) % 12 + 1 for number in range(count))
    return mystery.clock.marks or tuple(map(str, usual))


def _choices(table: Narrator) -> tuple[ChoiceView, ...]:
    if not (step := triggers.offered(table)):
        return ()
    seat, views = step.seat or table.waited_longest, []
    for number, choice in enumerate(table.mystery.triggers[step.count].choices, 1):
        gains, prices = triggers.terms(table, choice, seat, step.occasion)
        label, closed = (
            table.about(seat, choice.label, step.occasion),
            triggers.lacks(table, choice, seat, step.occasion),
        )
        views.append(ChoiceView(str(number), label, " ".join(gains), " ".join(prices), closed))
    return tuple(views)


def _hour(table: Narrator) -> str:
    case, omens, own = table.case, table.mystery.omens, table.mystery.clock.hours
    if case.phase == "search" and case.omens < len(omens):
        return own[case.omens] if own else f"Before {omens[case.omens].title.lower()}"
    names = {
        "opening": table.mystery.words.start,
        "plan": "The Plan",
        "twist": "The Twist",
        "over": "It is over",
    }
    return names.get(case.phase, omens[-1].title if case.phase == "search" else "The confrontation")


def _bears_on(table: Narrator, where: Place | Subject) -> tuple[str, ...]:
    mystery = table.mystery
    clues = [one for one in clock.unfound(mystery, table.case) if where.id in (one.place.id, one.subject.id)]
    return tuple(mystery.question_of(clue.fact).id for clue in clues)


def _place(table: Narrator, place: Place) -> PlaceView:
    case = table.case
    # Until it is taken, a place that the hour has come for is still in danger.
    called = (*case.called, *omens.being_taken(table))
    return PlaceView(
        place.id,
        place.name,
        place.picture,
        here=place.id == case.here,
        visited=place.id in case.visited,
        called=place.id in called,
        lost=place.id in case.lost,
        bears_on=_bears_on(table, place),
        called_people=tuple(one.name for one in place.subjects if one.id in called),
        rescues=place in clock.reachable(table.mystery, case)
        and any(search.can_rescue(table, one) for one in clock.present(table.mystery, case, place)),
        text=table.about(table.waited_longest, place.text) if place.id in case.visited else "",
        held=place.id in case.held,
        changed=changes.has_changed(table.mystery, case, place),
        left=place.id in case.left,
        ahead=place.id not in (*case.open, *case.lost),
    )


def subject_view(table: Narrator, subject: Subject) -> SubjectView:
    case, left = table.case, search.picks_left(table, subject)
    bonus = triggers.sure_bonus(table, subject.id, [subject.move], table.may_lead)
    return SubjectView(
        subject.id,
        subject.name,
        subject.kind,
        subject.picture,
        table.about(table.waited_longest, subject.text),
        (table.move_card(subject.move),),
        table.modifier - subject.penalty + bonus,
        _bears_on(table, subject),
        tuple(left.values()),
        tuple(words for pick, words in left.items() if f"{subject.id}/{pick}" in case.hinted),
        subject.id in case.called,
        search.can_rescue(table, subject),
        subject.id in case.altered,
    )


def _facing(table: Narrator) -> SubjectView | None:
    """A threat, the Twist or a part of the Plan, while it waits for a move."""
    step = next(iter(table.state.agenda), None)
    if isinstance(step, CaseStep) and step.job == "deed":
        answer = confrontation.chosen(table, table.case.tried)
        moves: tuple[str, ...] = (table.move_card(answer.move),)
        modifier = table.modifier + triggers.sure_bonus(table, answer.id, [answer.move], table.may_lead)
        return SubjectView(answer.id, answer.name, "danger", answer.picture, "", moves, modifier)
    if isinstance(step, CaseStep) and step.job == "threat" and (threat := omens.present_threat(table)):
        key, moves = (
            "twist" if table.case.phase == "twist" else "threat",
            tuple(map(table.move_card, threat.moves)),
        )
        seat = omens.threatened(table, step)
        modifier = sum(one.amount for one in omens.bonuses_against(table, threat, seat))
        modifier += triggers.sure_bonus(table, key, threat.moves, [seat])
        name, picture = omens.face_of_threat(table)
        return SubjectView(key, name, "danger", picture, "", moves, modifier)
    return None


def _attacker(table: Narrator) -> SubjectView | None:
    (name, picture), target = omens.face_of_threat(table), table.case.target
    met = table.check is not None and target in ("threat", "twist")
    return SubjectView(target, name, "danger", picture, "", ()) if met else None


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
                    f"{clue.subject.name}, {table.written.place(clue.place.id).name}",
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
