"""Whether a mystery's conditions can be read, ask about what exists, and can ever hold."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, get_args

from dreadtable.games.evil.investigation import vocabulary as v
from dreadtable.games.evil.investigation.conditions import (
    NUMBERS,
    TIERS,
    Situation,
    Test,
    about_hours_alone,
    amount_in,
    tests_in,
)
from dreadtable.games.evil.investigation.data import Investigation, Place, Subject
from dreadtable.games.evil.investigation.flaw import Flaw, unknown
from dreadtable.games.evil.investigation.state import Case

KINDS = ("thing", "person", "danger", "place", "threat", "answer", "twist")
_MAX_TESTS = 16
_WITH_A_RESULT = {"check", "result", "pick", "tried"}
_ABOUT_NOTHING = {"start", "hour", "plan", "confrontation"}
_HOW = "Write one such as “2 salt”, “under 3 hours”, “lost ID” or “failure or partial”."


class Asking(NamedTuple):
    """Some conditions, and where they stand: in triggers for `when`, in "lines", or on a place or subject."""

    about: object
    key: str
    needs: v.Needs
    when: Collection[str] = ()


def _askings(mystery: Investigation) -> Iterator[Asking]:
    for trigger in mystery.triggers:
        yield Asking(trigger, "needs", trigger.needs, trigger.when)
        for line in trigger.offer.lines if trigger.offer else ():
            yield Asking(line, "needs", line.needs, trigger.when)
        for choice in trigger.choices:
            yield Asking(choice, "needs", choice.needs, trigger.when)
            yield Asking(choice, "worth-it", choice.worth_it, trigger.when)
    for one in mystery.changeable:
        yield from (Asking(change, "needs", change.needs) for change in one.changes)
        if isinstance(one, Subject):
            yield Asking(one, "needs", one.needs)
    answers = (answer.lines for question in mystery.plan for answer in question.answers)
    for lines in (*(one.lines for one in mystery.opening), *(one.lines for one in mystery.omens), *answers):
        yield from (Asking(line, "needs", line.needs, ["lines"]) for line in lines)
    for ending in (mystery.endings.victory, mystery.endings.hollow, mystery.endings.defeat):
        yield from (Asking(line, "needs", line.needs, ["ending"]) for line in ending.lines)


def unreadable(mystery: Investigation) -> Iterator[Flaw]:
    places, people = [one.id for one in mystery.places], [*mystery.subjects]
    answers = [answer.id for question in mystery.plan for answer in question.answers]
    either = ([*places, *people], "place or subject")
    names: dict[str, tuple[Collection[str], str]] = {
        "has": ([*(one.id for one in mystery.counts), *NUMBERS], "count or condition"),
        "at": (places, "place"),
        "visited": (places, "place"),
        "met": (people, "subject"),
        **dict.fromkeys(("called", "held", "lost", "saved"), either),
        "chose": (answers, "answer"),
        "on": ([*KINDS, *places, *people, *answers], "place, subject, answer or kind of those"),
        "by": (get_args(v.MoveId), "move"),
        "truth": ([value for fact in mystery.facts for value in fact.values], "value of a fact"),
    }
    for about, key, needs, when in _askings(mystery):
        if sum(len(tests_in(one)) for one in needs) > _MAX_TESTS:
            yield Flaw(about, key, f"There are over {_MAX_TESTS} conditions here.", "Use fewer.")
            continue
        for condition in needs:
            if not tests_in(condition):
                yield Flaw(about, key, f"“{condition}” cannot be read as a condition.", _HOW)
            for test in tests_in(condition):
                if test.verb in names:
                    yield from unknown(about, key, [test.name], *names[test.verb])
                if test.verb == "truth" and "ending" not in when:
                    message = f"A tell: “{condition}” would show the truth before the end."
                    yield Flaw(about, key, message, "Ask about the truth only in an ending’s “lines”.")
                elif lacking := _not_at_hand(test, {*when}):
                    yield Flaw(
                        about,
                        key,
                        f"“{condition}” asks about {lacking}, and there is none here.",
                        "Take it out.",
                    )


def _not_at_hand(test: Test, when: set[str]) -> str:
    events = when - {"lines", "ending"}
    if test.verb == "is" and test.name in TIERS and not events & _WITH_A_RESULT:
        return "a result"
    if test[:2] == ("has", "skulls") and "check" not in events:
        return "a check that has been drawn"
    if test.verb == "by" and not events & {*_WITH_A_RESULT, "move"}:
        return "a move"
    if test.verb == "on" and not events - _ABOUT_NOTHING:
        return "what an event is on"
    return "an investigator" * (test.verb == "is" and test.name != "searching" and not when)


def every_effect(mystery: Investigation) -> Iterator[v.Effect]:
    replies = (
        *mystery.benefits.values(),
        *(each for one in mystery.subjects.values() for each in one.picks.values()),
    )
    yield from (effect for one in replies for effect in one.do)
    yield from (effect for one in mystery.triggers for effect in one.effects)


def _ranges(mystery: Investigation) -> dict[str, range]:
    """What each number could be. Any that is not here could be anything."""
    effects = [*every_effect(mystery)]
    spent = [one for trigger in mystery.triggers for choice in trigger.choices for one in choice.spends]
    gained = {amount_in(one.amount)[1] for one in effects if isinstance(one, v.Gain)}
    lost = {
        amount_in(one)[1] for one in (*spent, *(one.amount for one in effects if isinstance(one, v.Lose)))
    }
    ranges = {
        one.id: range(
            0 if one.id in lost else min(one.start), (one.most if one.id in gained else max(one.start)) + 1
        )
        for one in mystery.counts
    }
    return ranges | {
        "hours": range(len(mystery.omens) + 1),
        "investigators": range(1, 6),
        "clues": range(len([*mystery.clues()]) + 1),
        "places-lost": range(sum(bool(one.lost) for one in mystery.places) + 1),
    }


def never_holding(mystery: Investigation) -> Iterator[Flaw]:
    ranges = _ranges(mystery)
    things: tuple[Place | Subject, ...] = (*mystery.places, *mystery.subjects.values())
    losable = {one.id for one in things if one.lost}
    going = losable | {key for key, home in mystery.homes.items() if home in losable}

    def may_pass(test: Test, name: str, value: int) -> bool:
        if test[:2] == ("has", name):
            return (test.least <= value <= test.most) == test.wanted
        if test.wanted and test.verb in ("called", "held", "saved", "lost"):
            return test.name in (going if test.verb == "lost" else losable)
        return True

    for about, key, needs, _ in _askings(mystery):
        tests = [tests_in(one) for one in needs]
        for name in {"hours", *(test.name for some in tests for test in some if test.verb == "has")}:
            possible = any(
                all(any(may_pass(test, name, value) for test in some) for some in tests)
                for value in ranges.get(name, range(v.MOST + 1))
            )
            # A bot may be told never to take a choice.
            if not possible and key != "worth-it":
                message = f"Unreachable: “{', '.join(needs)}” can never hold."
                yield Flaw(about, key, message, "Check its numbers, and that something can bring it about.")
                break
    yield from _never_seen(mystery)


def _never_seen(mystery: Investigation) -> Iterator[Flaw]:
    """Of what goes by the hours alone. The search is over once the last has struck."""
    hours = [Situation(mystery, Case(truth={}, twist="", omens=n)) for n in range(len(mystery.omens))]
    for one in mystery.changeable:
        needs = one.needs if isinstance(one, Subject) and about_hours_alone(one.needs) else ()
        there = [hour for hour in hours if hour.holds(needs)]
        if not there:
            message = f"Unreachable: {one.name} is there in no hour of the search."
            yield Flaw(one, "needs", message, f"The search runs from 0 hours to {len(hours) - 1}.")
            continue
        for number, change in enumerate(one.changes):
            later = [each.needs for each in one.changes[number + 1 :] if about_hours_alone(each.needs)]
            own = change.needs if about_hours_alone(change.needs) else ()
            if not any(hour.holds(own) and not any(map(hour.holds, later)) for hour in there):
                message = f"Unreachable: this change to {one.name} is seen in no hour of the search."
                fix = f"The last change that holds is shown, from 0 hours to {len(hours) - 1}."
                yield Flaw(change, "needs", message, fix)
