"""The end: the players commit to a Plan, try each part of it by candlelight, and meet the Twist."""

from functools import partial

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import events, reveals, rulings
from dreadtable.games.evil.investigation import omens
from dreadtable.games.evil.investigation.data import Answer
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import CaseStep, Tell
from dreadtable.games.evil.investigation.truth import fitting
from dreadtable.games.evil.investigation.vocabulary import Harm
from dreadtable.games.evil.reveals import Showing
from dreadtable.games.evil.state import Simple, Step
from dreadtable.views.evil import GM, Tier
from dreadtable.views.table import Action, counted, listed


def chosen(table: Narrator, number: int) -> Answer:
    return {one.id: one for one in table.mystery.plan[number].answers}[table.case.plan[number]]


def is_right(table: Narrator, number: int) -> bool:
    return chosen(table, number) in fitting(table.mystery.plan[number], table.case.truth)


def begin(table: Narrator) -> None:
    table.clear_last_result()
    table.update(phase="plan", helps=0, powers_checked=(), called=(), exposed=(), warded=False)
    table.push(*table.upon("plan"))


def ask_plan(table: Narrator, step: CaseStep) -> Ask | None:
    if table.case.unread:
        return table.wait_to(step)
    mystery = table.mystery
    question = mystery.plan[len(table.case.plan)]

    def choose(answer: Answer) -> None:
        table.update(plan=(*table.case.plan, answer.id))
        table.emit(events.Planned(question.ask, answer.name))
        if len(table.case.plan) == len(mystery.plan):
            place, evil = mystery.confrontation, mystery.evil
            table.update(phase="confrontation")
            table.show_place("place/end", place)
            reveals.put_forward(table, Showing("evil", "evil", evil.name, picture=evil.picture))
            arrival = Tell(table.about(table.waited_longest, place.text), place.name)
            table.push(arrival, *table.upon("confrontation"), _introduction(table))

    offers = [
        Offer(Action("plan", table.waited_longest, answer.name, option=answer.id), partial(choose, answer))
        for answer in question.answers
    ]
    return Ask(table.for_everyone("plan", question.ask), offers)


def _introduction(table: Narrator) -> Tell:
    answer = chosen(table, table.case.tried)
    text = table.about(table.waited_longest, table.mystery.plan[table.case.tried].text)
    return Tell(text, answer.name, answer.picture)


def ask_deed(table: Narrator) -> Ask:
    def attempt(seat: str, offer: Offer) -> None:
        table.lead(seat)
        offer.run()

    answer = chosen(table, table.case.tried)
    harm: Harm = "injury" if answer.move in ("act-under-pressure", "take-control") else "shock"
    offers = []
    able = [seat for seat in table.living if table.may(seat, answer.move)]
    # It must be tried by somebody.
    seats = [one for one in table.may_lead if one in able] or able or table.may_lead
    for seat in seats:
        offer = table.offer_move(seat, answer.move, answer.id, answer.name, harm, *table.standing)
        offers.append(Offer(offer.action, partial(attempt, seat, offer)))
    move = table.title(table.move_card(answer.move))
    text = f"{answer.name}: {move}. Anything short of a full success burns a candle."
    return Ask(table.for_everyone("deed", text, seats), offers)


def result(table: Narrator, seat: str, tier: Tier) -> None:
    case, steps = table.case, list[Step]()
    if case.phase == "twist":
        omens.result(table, seat, tier)
        if tier != "failure":
            # The last stroke is struck, whatever becomes of the candles.
            won = all(is_right(table, number) for number in range(len(case.plan)))
            table.update(phase="over", verdict="victory" if won else "hollow")
            return
    elif tier != "failure":
        answer, right = chosen(table, case.tried), is_right(table, case.tried)
        table.update(tried=case.tried + 1)
        table.emit(events.Tried(answer.name, right))
        text = table.about(seat, answer.right if right else answer.wrong, lines=answer.lines)
        steps += (
            Tell(text, answer.name, answer.picture),
            *table.upon("tried", seat, answer.id, answer.move, tier),
        )
    elif setbacks := table.mystery.setbacks:
        table.update(setbacks=case.setbacks + 1)
        text = table.about(seat, setbacks[case.setbacks % len(setbacks)])
        answer = chosen(table, case.tried)
        steps.append(Tell(text, answer.name, answer.picture))
    table.push(*steps)
    if tier != "full":
        burn(table, "It must be tried again." * (tier == "failure"))
    # After any harm and upgrade.
    following = [_introduction(table)] if case.tried < table.case.tried < len(case.plan) else []
    table.later(CaseStep("candle"), *following)


def burn(table: Narrator, more: str = "") -> None:
    table.update(candles=max(0, table.case.candles - 1))
    left = table.case.candles
    told = f"A candle goes out: {counted(left, 'candle') if left else 'none is'} left."
    table.note(more * bool(left), story=told)


def last_candle(table: Narrator) -> Ask | None:
    """In the dark it is defeat, unless one of the marked dies to relight a candle."""
    if table.case.candles:
        return None

    def die(seat: str) -> None:
        table.update(candles=1)
        passage = Tell(
            table.about(seat, table.mystery.sacrifice), table.name(seat), table.mystery.evil.picture
        )
        table.push(passage, Simple("death", seat))

    def give_in() -> None:
        table.update(phase="over", verdict="defeat")
        table.set(agenda=())

    marked = [seat for seat in table.living if table.investigator(seat).marked_for_death and table.living[1:]]
    offers = [
        Offer(Action("sacrifice", seat, f"{table.name(seat)} dies to relight it"), partial(die, seat))
        for seat in marked
    ]
    offers.append(Offer(Action("continue", table.waited_longest, "Let the dark come"), give_in))
    return Ask(table.for_everyone("candle", "The last candle is out."), offers, obvious=True)


def begin_twist(table: Narrator, step: CaseStep) -> Ask | None:
    if table.case.unread:
        return table.wait_to(step)
    seat = table.waited_longest
    twist = next(one for one in table.mystery.twists if one.id == table.case.twist)
    table.clear_last_result()
    table.update(phase="twist")
    table.set(twist=True)
    table.emit(events.TwistCame())
    echoes = [CaseStep("echo", seat, twist.echo)] * bool(twist.echo)
    table.push(
        Tell(table.about(seat, twist.text), twist.title, twist.picture, ambience=twist.ambience),
        *echoes,
        *table.upon("twist", seat, "twist"),
        CaseStep("threat", seat),
    )
    return None


def twist_again(table: Narrator) -> None:
    """The last failure must leave the stage, since it names whoever tried."""
    seat = table.waited_longest
    again = "must try again" if len(table.living) == 1 else "must try now"
    text = f"It is not over. {table.familiar_name(seat)} {again}."
    table.set(result="")
    table.push(Tell(text, *omens.face_of_threat(table)), CaseStep("threat", seat))


def end(table: Narrator, step: CaseStep) -> Ask | None:
    if table.case.unread:
        return table.wait_to(step)
    ending, seat = getattr(table.mystery.endings, table.case.verdict), table.waited_longest
    rulings.end(table, Action("end", GM, option=table.case.verdict))
    echoes = [CaseStep("echo", seat, ending.echo)] * bool(ending.echo)
    paragraphs = table.about(seat, ending.text), table.about(seat, "", lines=ending.lines).strip()
    passage = Tell(
        "\n".join(filter(None, paragraphs)), ending.title, ending.picture, ambience=ending.ambience
    )
    table.push(*[_what_was_wrong(table)] if table.case.verdict == "hollow" else [], passage, *echoes)
    return None


def _what_was_wrong(table: Narrator) -> Tell:
    """Plainly, since the ending itself must do for any mistake."""
    mistakes, sound = [], []
    for number, question in enumerate(table.mystery.plan):
        said, true = chosen(table, number), fitting(question, table.case.truth)[0]
        if said == true:
            sound.append(said.name)
        else:
            mistakes.append(f"{question.ask} You chose {said.name}, and the answer was {true.name}.")
    rest = f"You were right about {listed(sound)}." if sound else ""
    lines = ("You came through it, but it is not ended.", *mistakes, rest)
    return Tell("\n".join(filter(None, lines)), "Where the Plan went wrong", table.mystery.evil.picture)
