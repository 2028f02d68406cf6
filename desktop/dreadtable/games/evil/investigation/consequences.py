"""Carrying out the effects of a mystery's own rule."""

from typing import assert_never
from zlib import crc32

from msgspec.structs import replace

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, checks, events
from dreadtable.games.evil.investigation import boons
from dreadtable.games.evil.investigation import vocabulary as v
from dreadtable.games.evil.investigation.conditions import amount_in
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import CaseStep, Lesson, Occasion, Tell
from dreadtable.games.evil.state import Bonus, Checking, Do
from dreadtable.views.table import Action, counted, listed, signed


def can_do(table: Narrator, effect: v.Effect, occasion: Occasion) -> bool:
    """Nobody is offered what could do nothing."""
    case, check = table.case, table.check
    match effect:
        case v.Better():
            return check is not None and checks.tier(table, check) != "full"
        case v.Again():
            return check is not None and not case.retried
        case v.Hold():
            return occasion.about not in case.held
        case v.Reveal():
            return len(case.certain) < len(table.mystery.facts)
        case v.Means("clue"):
            return boons.can(table, "clue", table.waited_longest)
    return True


def perform(table: Narrator, step: CaseStep) -> Ask | None:
    effect, occasion, seat = step.effect, step.occasion, step.seat or table.waited_longest
    case, now = table.case, table.situation(seat, occasion)

    def fill(text: str) -> str:
        return table.about(seat, text, occasion)

    if effect is None or (not can_do(table, effect, occasion) and not isinstance(effect, v.Means)):
        return None
    match effect:
        case v.Narrate(text, title, picture):
            table.push(Tell(fill(text), fill(title), picture), CaseStep("read"))
        case v.Note(text):
            table.note(story=fill(text))
        case v.Teach(text, title):
            return _teach(table, step, Lesson(fill(title), fill(text)), crc32(text.encode()))
        case v.Echo(text):
            table.push(CaseStep("echo", seat, text), CaseStep("read"))
        case v.Enquire(question):
            return _ask(table, step, seat, fill(question))
        case v.Reveal(text, title, picture):
            told = boons.tell_outright(table, boons.least_known(table), fill(text), fill(title), picture)
            table.push(told, CaseStep("read"))
        case v.Gain(amount, every) | v.Lose(amount, every):
            count, name = amount_in(amount)
            _count(table, name, count * now.times(every) * (1 if isinstance(effect, v.Gain) else -1))
        case v.Penalise(count, every):
            if more := count * now.times(every):
                table.update(penalty=min(v.MOST, case.penalty + more))
                table.note(f"{table.rule_name}: every move but Help is at another {signed(-more)}.")
        case v.Boost(count):
            checks.add(table, seat, Bonus(count, table.rule_name))
        case v.Hurt(kind):
            table.push(Do(cards.Harm(kind), seat, seat))
        case v.Means(boon):
            table.push(CaseStep("read"))
            boons.grant(table, boon, seat)
        case v.Better():
            _better(table)
        case v.Again():
            _again(table)
        case v.Hold():
            table.update(called=(*case.called, occasion.about), held=(*case.held, occasion.about))
            table.note(fill(f"{{it}} holds for one more {table.mystery.words.hour}."))
        case v.Delay(count):
            if case.phase == "search":
                table.update(ticks=case.ticks + count)
                table.note(f"It takes {counted(count, 'tick')}.")
        case v.Forbid(moves):
            barred = tuple(dict.fromkeys((*case.forbidden.get(seat, ()), *moves)))
            table.update(forbidden={**case.forbidden, seat: barred})
            table.note(f"{table.name(seat)} cannot {listed(table.move_names(moves), 'or')} again tonight.")
        case _:
            assert_never(effect)
    return None


def read(table: Narrator, step: CaseStep) -> Ask | None:
    """A check or a pick would cover a passage that nobody has read."""
    covering = any(
        isinstance(one, Do | Checking) or (isinstance(one, CaseStep) and one.job == "pick")
        for one in table.state.agenda
    )
    return table.wait_to(step) if table.case.unread and covering else None


def _teach(table: Narrator, step: CaseStep, lesson: Lesson, key: int) -> Ask | None:
    if key in table.case.taught:
        return None
    if table.case.lesson:
        return table.wait_to(step)
    table.update(lesson=lesson, taught=(*table.case.taught, key))
    table.emit(events.Taught(lesson.title, lesson.text))
    return None


def _ask(table: Narrator, step: CaseStep, seat: str, question: str) -> Ask | None:
    """The question takes the stage first, which `count` records. Nobody is asked it twice running."""
    if table.case.replied_to.get(seat) == question:
        return None
    if not step.count:
        evil = table.mystery.evil
        table.push(Tell(question, evil.name, evil.picture), replace(step, count=1))
        return None

    def answer() -> None:
        table.update(replied_to={**table.case.replied_to, seat: question})
        table.emit(events.Answered(seat, None, question, table.typed))

    action = Action("answer", seat, "Write it down", slot=f"{seat}/reply")
    return Ask(table.prompt("answer", seat, question), [Offer(action, answer)])


def _count(table: Narrator, name: str, by: int) -> None:
    case = table.case
    if name == "candles":
        # Only a check puts out the last one.
        now = max(min(1, case.candles), min(v.MOST, case.candles + by))
        table.update(candles=now)
        by = now - case.candles
    else:
        most, was = next(one.most for one in table.mystery.counts if one.id == name), case.counts.get(name, 0)
        now = max(0, min(most, was + by))
        table.update(counts={**case.counts, name: now})
        by = now - was
    if by:
        table.note(f"{table.mystery.count_name(name)}: {signed(by)}, now {now}.")


def _better(table: Narrator) -> None:
    check = table.check
    assert check is not None
    wanted = check.tiers.partial_at if checks.tier(table, check) == "failure" else check.tiers.full_at
    checks.add(table, check.seat, Bonus(wanted - checks.score(table, check), table.rule_name))


def _again(table: Narrator) -> None:
    """The same check, with all that was added to it, from its first card."""
    check, agenda = table.check, table.state.agenda
    assert check is not None
    at = agenda.index(Checking())
    rest = (one for one in agenda[:at] if not (isinstance(one, CaseStep) and one.job in ("fire", "accept")))
    checks.close(table)
    table.update(retried=True)
    table.change(check.seat, bonuses=check.bonuses, aspect=check.aspect, helpers=check.helpers)
    again = Do(check.tiers, check.seat, check.seat, check.card)
    table.set(agenda=(*rest, again, *agenda[at + 1 :]))
    table.note(f"The check is taken back. {table.name(check.seat)} draws afresh.")
