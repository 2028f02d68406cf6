"""The Evil's turn: each hour it takes what it had called, calls more, and comes for somebody."""

import re
from functools import partial

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, events, reveals
from dreadtable.games.evil.investigation import boons, clock, search
from dreadtable.games.evil.investigation.data import Threat, Twist
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.prices import HARMS
from dreadtable.games.evil.investigation.state import CaseStep, Occasion, Tell
from dreadtable.games.evil.investigation.vocabulary import Note, by_party
from dreadtable.games.evil.known import known_id
from dreadtable.games.evil.state import Bonus, Do, Step
from dreadtable.views.evil import Question, Tier
from dreadtable.views.table import Action, listed


def begin(table: Narrator, step: CaseStep) -> Ask | None:
    if table.case.unread:
        return table.wait_to(step)
    case, mystery = table.case, table.mystery
    omen, quarries = mystery.omens[case.omens], _quarries(table)
    seat = quarries[0]
    table.clear_last_result()
    table.update(omens=case.omens + 1, helps=0, powers_checked=(), called=(), held=())
    table.emit(events.HourStruck(omen.title))
    text = table.about(seat, omen.text, lines=omen.lines)
    steps: list[Step] = [Tell(text, omen.title, omen.picture, ambience=omen.ambience)]
    for one in sorted(case.called, key=lambda one: one not in mystery.subjects):
        steps += (*table.upon("losing", about=one), CaseStep("take", about=one))
    if omen.echo:
        steps.append(CaseStep("echo", seat, omen.echo, count=1))
    if omen.threat and case.warded:
        table.update(warded=False)
        steps += table.doing([Note("It comes for {name}, and is warded off.")], seat, Occasion())
    else:
        hurt = [one for one in table.living if not omen.threat or one not in quarries]
        if omen.harm and hurt:
            names = listed([table.name(one) for one in hurt])
            table.note(f"The {mystery.words.hour} deals {HARMS[omen.harm]} to {names}.")
            steps += (Do(cards.Harm(omen.harm), one, one) for one in hurt)
        if omen.threat:
            steps += (
                *(each for one in quarries for each in table.upon("threat", one, "threat")),
                Tell(
                    table.about(seat, omen.threat.text),
                    f"It comes for {', and then for '.join(map(table.name, quarries))}",
                    mystery.evil.picture,
                ),
                *(CaseStep("threat", one) for one in quarries),
            )
    if case.omens + 1 < len(mystery.omens):
        steps += (CaseStep("call", about=kind) for kind in ("open", *omen.calls))
    table.push(*steps, *table.upon("hour"))
    return None


def _quarries(table: Narrator) -> list[str]:
    """The exposed, with the most wounded first, and then whoever has waited longest."""
    exposed = [seat for seat in table.case.exposed if seat in table.living]
    exposed.sort(key=lambda seat: -sum(table.card(card).skull for card in table.owned(seat)))
    waiting = sorted(table.living or table.seats, key=lambda seat: table.investigator(seat).last_check)
    count = by_party(table.mystery.difficulty.threatened, len(table.seats))
    return [*dict.fromkeys((*exposed, *waiting))][:count]


def call(table: Narrator, step: CaseStep) -> Ask | None:
    if step.about == "open":
        # The new hour's notices would crowd out the end of the last.
        if table.case.unread:
            return table.wait_to(step)
        search.open_up(table, clock.next_closed(table.mystery, table.case))
        if table.case.omens == clock.hours_before_the_end(table.mystery):
            search.announce_the_end(table)
    elif prey := clock.prey(table.mystery, table.case, step.about):
        table.update(called=(*table.case.called, prey.id))
        table.note(_how_to_save(table, prey.id, prey.name), story=prey.called)
        table.push(*table.upon("called", about=prey.id))
    return None


def _how_to_save(table: Narrator, key: str, name: str) -> str:
    mystery = table.mystery
    replies = (
        *mystery.benefits.values(),
        *(reply for one in mystery.subjects.values() if one.kind == "danger" for reply in one.picks.values()),
    )
    ways = ["a full success on their card"] * (key in mystery.subjects)
    ways += ["to find a card marked “Rescue”"] * any(one.means == "rescue" for one in replies)
    return f"To save {name} {mystery.words.this_hour}, you need {', or '.join(ways)}." * bool(ways)


def being_taken(table: Narrator) -> list[str]:
    """What the hour that has struck has yet to take."""
    return [one.about for one in table.state.agenda if isinstance(one, CaseStep) and one.job == "take"]


def take(table: Narrator, step: CaseStep) -> Ask | None:
    if step.about in table.case.held:
        return None
    if table.case.unread:
        return table.wait_to(step)
    mystery, person = table.mystery, table.mystery.subjects.get(step.about)
    taken = person or mystery.place(step.about)
    table.update(lost=(*table.case.lost, taken.id))
    table.emit(events.Lost(taken.name))
    reveals.clear(table, {known_id(f"person/{taken.id}")})
    steps: list[Step] = [
        Tell(table.about(table.waited_longest, taken.lost), f"{taken.name} is lost", taken.picture)
    ]
    if person and mystery.bequest and clock.facts_without_clue(mystery, table.case):
        left, title = mystery.bequest.strip().replace("{name}", person.name), f"What {person.name} Left"
        steps.append(boons.tell_outright(table, boons.least_known(table), left, title, person.picture))
    steps += table.upon("lost", about=taken.id)
    if table.case.here == taken.id:
        steps.append(CaseStep("arrive", about=_refuge(table)))
    table.push(*steps)
    return None


def _refuge(table: Narrator) -> str:
    """Where the players go when their own place is taken."""
    if stop := clock.next_stop(table.mystery, table.case):
        table.set(case=clock.opened(table.case, stop.id))
        return stop.id
    places = [one.id for one in clock.reachable(table.mystery, table.case)]
    return min(places, key=being_taken(table).__contains__)


def _questions(table: Narrator, first: str) -> list[tuple[str, Question, str]]:
    """Those not yet used against anyone, with their answers. Whoever has been spared most comes first."""

    def turn(seat: str) -> tuple[int, bool]:
        return sum(one.slot in table.case.echoed for one in table.investigator(seat).questions), seat != first

    return [
        (seat, question, " ".join(table.texts.get(question.slot, "").split()))
        for seat in sorted(table.living or table.seats, key=turn)
        for question in table.investigator(seat).questions
        if question.slot not in table.case.echoed
    ]


def echo(table: Narrator, step: CaseStep) -> None:
    """Use one of their own answers. With `count`, the Evil asks for one if none has been typed."""
    questions = _questions(table, step.seat or "")
    if answered := next((one for one in questions if one[2]), None):
        seat, question, answer = answered
        table.update(echoed=(*table.case.echoed, question.slot))
        before, _, after = step.about.partition("{answer}")
        before, after = (table.filled(seat, part) for part in (before, after))
        # Typed words seldom have a full stop, and the passage leaves it to them.
        if answer[-1].isalnum() and re.match(r"[”\"]?(\s*$|\s+[A-Z])", after):
            answer += "."
        if re.search(r"(^|[.!?]\s+)[“\"]?$", before):
            answer = answer[0].upper() + answer[1:]
        table.push(Tell(f"{before}{answer}{after}", question.text, table.mystery.evil.picture))
    elif step.count and questions and table.mystery.unanswered:
        seat, question, _ = questions[0]
        table.push(
            Tell(table.about(seat, table.mystery.unanswered), question.text, table.mystery.evil.picture),
            CaseStep("ask-again", seat, question.slot),
        )


def ask_again(table: Narrator, step: CaseStep) -> Ask | None:
    seat = step.seat or table.waited_longest
    question = next((one for one in table.investigator(seat).questions if one.slot == step.about), None)
    if question is None:
        return None

    def answer() -> None:
        table.emit(events.Answered(seat, None, question.text, table.typed))
        # Said aloud, it cannot be quoted, and must not be asked a third time.
        if not table.typed:
            table.update(echoed=(*table.case.echoed, question.slot))

    typed = table.texts.get(question.slot, "")
    action = Action("answer", seat, "Write it down", slot=question.slot, text=typed)
    return Ask(table.prompt("answer", seat, question.text), [Offer(action, answer)])


def present_threat(table: Narrator) -> Threat | None:
    case, mystery = table.case, table.mystery
    if case.phase == "twist":
        return next(twist for twist in mystery.twists if twist.id == case.twist)
    return mystery.omens[case.omens - 1].threat if case.omens else None


def face_of_threat(table: Narrator) -> tuple[str, str]:
    """Its name and picture. A Twist has its own, since it need not be an attack."""
    threat, evil = present_threat(table), table.mystery.evil
    if isinstance(threat, Twist):
        return threat.title, threat.picture or evil.picture
    return evil.name, evil.picture


def threatened(table: Narrator, step: CaseStep) -> str:
    return step.seat if step.seat and step.seat in table.living else table.waited_longest


def bonuses_against(table: Narrator, threat: Threat, seat: str) -> tuple[Bonus, ...]:
    return (
        Bonus(-threat.penalty, table.mystery.evil.name),
        *table.standing,
        Bonus(-(seat in table.case.exposed), "exposed"),
        Bonus(int(table.case.foreseen), "forewarned"),
    )


def threaten(table: Narrator, step: CaseStep) -> Ask | None:
    case, threat, seat = table.case, present_threat(table), threatened(table, step)
    if threat is None:
        return None
    bonuses = bonuses_against(table, threat, seat)

    def face(offer: Offer) -> None:
        # Whoever it comes for next is as exposed, and as forewarned, as the first.
        if not any(isinstance(one, CaseStep) and one.job == "threat" for one in table.state.agenda):
            table.update(foreseen=False, exposed=())
        offer.run()

    target = "twist" if case.phase == "twist" else "threat"
    # It must be met somehow.
    moves = [move for move in threat.moves if table.may(seat, move)] or threat.moves
    offers = (
        table.offer_move(seat, move, target, "", threat.harm, *bonuses) for move in dict.fromkeys(moves)
    )
    usual = "It falls to you." if case.phase == "twist" else "It has come for you."
    return Ask(
        table.prompt("threat", seat, table.about(seat, threat.ask) or f"{usual} How do you meet it?"),
        [Offer(offer.action, partial(face, offer)) for offer in offers],
    )


def result(table: Narrator, seat: str, tier: Tier) -> None:
    if threat := present_threat(table):
        text = threat.failure if tier == "failure" else threat.success
        shown = table.known.get(table.state.stage.latest)
        if shown and any(shown.text == table.about(one, text) for one in table.seats if one != seat):
            table.note(story=f"It goes the same way for {table.name(seat)}.")
        else:
            table.push(Tell(table.about(seat, text), *face_of_threat(table)))
