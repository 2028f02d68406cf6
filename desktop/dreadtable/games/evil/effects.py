"""What each effect of a card does."""

from functools import partial
from typing import assert_never

from msgspec.structs import replace

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, checks, events, piles
from dreadtable.games.evil.cards import Effect
from dreadtable.games.evil.state import Bonus, Do, Earned
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import Question
from dreadtable.views.table import Action


def perform(table: Table, step: Do) -> Ask | None:
    seat, effect, source = step.seat, step.effect, table.title(step.card)
    match effect:
        case cards.StoryText(text):
            checks.tell(table, seat, step.card, text)
        case cards.Question(text):
            return _question(table, step, text)
        case cards.Manual(text):
            log = partial(table.emit, events.Cue(step.card, text, _is_rule(table, step.card, effect)))
            done = Offer(Action("continue", seat, "Done"), log)
            return Ask(table.prompt("manual", seat, text, step.card), [done])
        case cards.Boost(amount, per):
            check = table.check_of(seat)
            counted = checks.counting(table, check) if check else []
            if total := amount * (sum(table.card(card).is_a(per) for card in counted) if per else 1):
                checks.add(table, seat, Bonus(total, source))
            else:
                table.emit(events.NoEffect("nothing-counts", seat, step.card))
        case cards.BoostNext(amount):
            checks.add(table, seat, Bonus(amount, source), pending=False)
        case cards.Help(amount):
            if step.helping:
                checks.add(
                    table, step.helping, Bonus(amount, f"{table.name(seat)}’s help", help=True, giver=seat)
                )
            else:
                checks.tell(table, seat, step.card, "It makes a difference. The Game Master says how.")
        case cards.ChangeAspect():
            return _change_aspect(table, step, effect)
        case cards.Draw(count):
            if count > 1:
                table.push(replace(step, effect=cards.Draw(count - 1)))
            checks.draw(table, seat)
        case cards.DrawUntil():
            piles.draw_until(table, step, effect)
        case cards.Lend():
            if checks.may_lend(table, seat):
                checks.lend(table, seat)
            else:
                table.emit(events.NoEffect("no-other-check", seat, step.card))
        case cards.Swap():
            return piles.swap(table, step)
        case cards.DoubleHarm(when):
            if table.investigator(seat).harm_doubled != "always":
                table.change(seat, harm_doubled=when)
                table.emit(events.HarmDoubled(seat, when == "always"))
        case cards.Compare():
            _compare(table, step, effect)
        case cards.Ignore() | cards.Discard():
            return piles.set_aside(table, step, effect)
        case cards.Look():
            piles.look(table, step, effect)
        case cards.Move():
            return piles.move(table, step, effect)
        case cards.Remove():
            return piles.remove(table, step, effect)
        case cards.Reshuffle():
            table.reshuffle(seat)
        case cards.Harm(kind):
            return piles.harm(table, seat, kind, step.card)
        case cards.Heal(kind):
            return piles.heal(table, step, kind)
        case cards.Bless():
            piles.bless(table, seat)
        case cards.MakeCheck():
            return checks.begin(table, step, effect)
        case cards.Pick(count, options):
            assert step.card is not None
            table.set(earned=(*table.state.earned, Earned(seat, step.card, options, count)))
        case cards.Choose(options):
            return _menu(table, step, options)
        case cards.Ally() | cards.Anyone():
            return _target(table, step, effect)
        case cards.Everyone(do):
            for other in reversed(table.living):
                _then(table, step, other, do)
        case _:
            assert_never(effect)
    return None


def _is_rule(table: Table, card: str | None, effect: cards.Manual) -> bool:
    """Whether a step done by hand is a DRAWN rule, or our own pointer to what is printed on the card."""
    if card is None:
        return False
    written = table.card(card)
    own = [
        one for keyword, one in written.instructions.items() if one.do or (one.text and keyword != "DRAWN")
    ]
    return not any(effect in cards.every_effect(one.effects) for one in own)


def _then(table: Table, step: Do, seat: str, effects: tuple[Effect, ...]) -> None:
    table.push(*(replace(step, effect=effect, seat=seat) for effect in effects))


def _compare(table: Table, step: Do, effect: cards.Compare) -> None:
    """The step comes twice: to start everyone's check, and again when all their scores are in."""
    assert step.card is not None
    compared = dict(table.state.compared)
    if (scores := compared.pop(step.card, None)) is None:
        table.set(compared={**compared, step.card: {}})
        check = cards.MakeCheck(effect.aspect)
        table.push(*(replace(step, effect=check, seat=seat) for seat in table.living), step)
        return
    table.set(compared=compared)
    if not (scores := {seat: score for seat, score in scores.items() if seat in table.living}):
        return
    table.emit(events.Compared(scores))
    best, worst = max(scores.values()), min(scores.values())
    # If all are level, nobody is lowest.
    fates = {worst: effect.lowest, best: effect.highest}
    for seat in reversed(scores):
        _then(table, step, seat, fates.get(scores[seat], ()))


def _slot(table: Table, step: Do) -> str:
    asked = table.investigator(step.seat).questions
    # Named for the card, so that undoing and keeping another card never moves an answer to it.
    return f"{step.seat}/answer/{step.card}/{sum(f'/{step.card}/' in question.slot for question in asked)}"


def _keep_question(table: Table, step: Do, text: str) -> None:
    asked = table.investigator(step.seat).questions
    table.change(step.seat, questions=(*asked, Question(_slot(table, step), text)))


def put_off(table: Table, step: Do, text: str) -> None:
    _keep_question(table, step, text)
    table.emit(events.QuestionPutOff(step.seat, step.card, text))


def _question(table: Table, step: Do, text: str) -> Ask:
    seat, slot = step.seat, _slot(table, step)

    def answer() -> None:
        _keep_question(table, step, text)
        table.emit(events.Answered(seat, step.card, text, table.typed))

    action = Action("answer", seat, "Answer", slot=slot, text=table.texts.get(slot, ""))
    return Ask(table.prompt("answer", seat, text, step.card), [Offer(action, answer)])


def _change_aspect(table: Table, step: Do, effect: cards.ChangeAspect) -> Ask | None:
    check = table.check_of(step.seat)
    which = "check" if check else "next check"
    if effect.aspect == "any":
        return checks.choose_aspect(table, step, f"Which aspect does your {which} use?")
    if check:
        table.change_check(check, aspect=effect.aspect)
    else:
        table.change(step.seat, aspect=effect.aspect)
    table.emit(events.AspectChanged(step.seat, effect.aspect, next_check=check is None))
    return None


def _menu(table: Table, step: Do, options: tuple[cards.Option, ...]) -> Ask:
    def take(option: cards.Option) -> None:
        table.emit(events.OptionChosen(step.seat, option.label))
        _then(table, step, step.seat, option.do)

    offers = [
        Offer(Action("choose", step.seat, option.label, option=str(number)), partial(take, option))
        for number, option in enumerate(options, 1)
    ]
    nothing = events.NoEffect("nothing-to-choose", step.seat, step.card)
    return Ask(table.prompt("choose", step.seat, "Choose one.", step.card), offers, nothing=nothing)


def _target(table: Table, step: Do, effect: cards.Ally | cards.Anyone) -> Ask:
    offers = [
        Offer(
            Action("target", step.owner, table.name(seat), option=seat),
            partial(_then, table, step, seat, effect.do),
        )
        for seat in table.living
        # With no Game Master to play their friends, someone alone is their own ally.
        if seat != step.owner
        or isinstance(effect, cards.Anyone)
        or (table.runs_itself and not table.living[1:])
    ]
    source = table.title(step.card)
    prompt = table.prompt("target", step.owner, f"Who does {source} act on?", step.card)
    return Ask(prompt, offers, True, events.NoEffect("no-ally", step.seat, step.card))
