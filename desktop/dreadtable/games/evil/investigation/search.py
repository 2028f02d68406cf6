"""The hours before the confrontation: going from place to place, and making moves on what is there."""

from collections.abc import Iterator
from functools import partial

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, events, reveals
from dreadtable.games.evil.investigation import boons, clock
from dreadtable.games.evil.investigation.data import PICKS, Place, Subject
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import CaseStep, Tell
from dreadtable.games.evil.reveals import Showing
from dreadtable.games.evil.state import Asked, Bonus
from dreadtable.views.evil import Tier
from dreadtable.views.table import Action


def begin(table: Narrator) -> None:
    mystery = table.mystery
    starting = tuple(place.id for place in mystery.places if place.open)
    table.update(phase="search", open=starting)
    table.push(
        *(Tell(one.text, one.title, one.picture) for one in mystery.opening),
        CaseStep("arrive", about=starting[0]),
        *(CaseStep("call", about=kind) for kind in mystery.calls),
    )


def picks_left(table: Narrator, subject: Subject) -> dict[str, str]:
    named = table.picks_of(subject.move).items()
    return {pick: text for pick, text in named if f"{subject.id}/{pick}" not in table.case.asked}


def can_rescue(table: Narrator, subject: Subject) -> bool:
    """Whether it is a danger with a benefit left that would save what is called."""
    replies = (table.mystery.reply(subject, pick) for pick in picks_left(table, subject))
    wanted = bool(table.case.called) and subject.kind == "danger"
    return wanted and any(one and one.means == "rescue" for one in replies)


def _earned(table: Narrator, subject: Subject, tier: Tier) -> cards.Pick:
    effects = getattr(table.card(table.move_card(subject.move)).check, tier)
    return next((one for one in effects if isinstance(one, cards.Pick)), cards.Pick(1, ()))


def unspent(table: Narrator, place: Place) -> list[Subject]:
    asked = table.case.asked
    return [
        subject
        for subject in clock.present(place, table.case)
        if any(f"{subject.id}/{pick}" not in asked for pick in PICKS[subject.move])
    ]


def offers(table: Narrator) -> Iterator[Offer]:
    def make_move(seat: str, offer: Offer) -> None:
        table.lead(seat)
        table.update(ticks=table.case.ticks + 1)
        offer.run()

    noticed = table.noticed
    places, actor = clock.reachable(table.mystery, table.case), table.waited_longest
    for subject in (one for place in places if place.id == table.case.here for one in unspent(table, place)):
        penalties = Bonus(-subject.penalty, subject.name), noticed
        for seat in table.may_lead:
            offer = table.offer_move(seat, subject.move, subject.id, subject.name, subject.harm, *penalties)
            yield Offer(offer.action, partial(make_move, seat, offer))
    for place in places:
        if place.id != table.case.here and unspent(table, place):
            go = Action("go", actor, f"Go to {place.name}", option=place.id)
            yield Offer(go, partial(table.push, CaseStep("arrive", about=place.id)))


def arrive(table: Narrator, step: CaseStep) -> Ask | None:
    place, first = table.mystery.place(step.about), step.about not in table.case.visited
    # A new place clears the stage, which must not lose a passage that nobody has read.
    if table.case.unread:
        return table.wait_to(step)
    table.update(here=place.id, visited=(*table.case.visited, *[place.id] * first))
    reveals.put_forward(table, Showing(f"place/{place.id}", "location", place.name, picture=place.picture))
    for one in clock.present(place, table.case):
        if one.kind == "person":
            reveals.put_forward(
                table, Showing(f"person/{one.id}", "bystander", one.name, picture=one.picture)
            )
    if first:
        table.push(Tell(place.text, place.name))
    return None


def result(table: Narrator, seat: str, tier: Tier) -> None:
    mystery, case = table.mystery, table.case
    subject = mystery.subjects[case.target]
    if subject.id not in case.met:
        table.update(met=(*case.met, subject.id))
        open_up(table, subject.opens)
    if tier == "failure":
        table.push(Tell(table.about(seat, subject.failure), subject.name, subject.picture))
        return
    if tier == "partial":
        if subject.kind == "thing":
            table.update(ticks=case.ticks + 1)
        else:
            table.expose(seat)
        cost = "Twenty minutes more have gone." if subject.kind == "thing" else "{name} is exposed."
        table.note(table.about(seat, f"{mystery.costs.get(subject.move, '').strip()} {cost}"))
    table.push(CaseStep("pick", seat, subject.id, _earned(table, subject, tier).count))
    if tier == "full" and subject.id in case.called:
        table.note(boons.rescue(table, subject.id))


def open_up(table: Narrator, key: str) -> None:
    if (case := clock.opened(table.case, key)) is not table.case:
        table.set(case=case)
        place = table.mystery.place(key)
        table.note(place.lead or f"You can now go to {place.name}.")


def pick(table: Narrator, step: CaseStep) -> Ask | None:
    mystery, seat = table.mystery, step.seat or table.waited_longest
    subject = mystery.subjects[step.about]

    def take(name: str, words: str) -> None:
        key, reply = f"{subject.id}/{name}", mystery.reply(subject, name)
        assert reply is not None
        table.emit(events.Picked(seat, table.move_card(subject.move), words))
        if step.count > 1:
            table.push(CaseStep("pick", seat, subject.id, step.count - 1))
        if clue := next((one for one in mystery.clues() if one.key == key), None):
            reveals.ask(table, Asked(seat, words))
            passage = boons.find(table, clue)
        else:
            table.update(asked=(*table.case.asked, key))
            passage = Tell(table.about(seat, reply.text), words, subject.picture)
        if reply.means:
            boons.grant(table, reply.means, seat)
        table.push(passage)

    def note(name: str) -> str:
        reply = mystery.reply(subject, name)
        if f"{subject.id}/{name}" in table.case.hinted:
            return "There is a clue here."
        # What a question earns is a surprise, but a benefit is chosen knowingly.
        if subject.kind == "danger" and reply and reply.means:
            return boons.promise(table, reply.means, seat)
        return ""

    left = picks_left(table, subject)
    if not left:
        return None
    offers = [
        Offer(Action("pick", seat, words, option=words, note=note(name)), partial(take, name, words))
        for name, words in left.items()
    ]
    verb, count = "Pick" if subject.kind == "danger" else "Ask", min(step.count, len(left))
    return Ask(table.prompt("pick", seat, f"{subject.name}. {verb} {count}."), offers)
