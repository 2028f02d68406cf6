"""The hours before the confrontation: going from place to place, and making moves on what is there."""

from collections.abc import Iterator
from functools import partial

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, events, reveals
from dreadtable.games.evil.investigation import boons, changes, clock
from dreadtable.games.evil.investigation.data import PICKS, Place, Subject
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.prices import in_words
from dreadtable.games.evil.investigation.state import CaseStep, Occasion, Tell
from dreadtable.games.evil.known import known_id
from dreadtable.games.evil.reveals import Showing
from dreadtable.games.evil.state import Asked, Bonus
from dreadtable.views.evil import Tier
from dreadtable.views.table import Action, counted, listed

CLUE_HERE = "There is a clue here."


def begin(table: Narrator) -> None:
    mystery = table.mystery
    starting, seat = clock.starting_places(mystery), table.waited_longest
    if mystery.rule:
        table.emit(events.RuleStated(mystery.rule.name, mystery.rule.text.strip()))
    table.update(phase="search", open=starting)
    table.push(
        *(
            Tell(table.about(seat, one.text, lines=one.lines), one.title, one.picture, ambience=one.ambience)
            for one in mystery.opening
        ),
        CaseStep("arrive", about=starting[0]),
        *(CaseStep("call", about=kind) for kind in mystery.calls),
        *table.upon("start"),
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
    """Those with a pick left, and a move that somebody can still make."""
    case = table.case
    return [
        subject
        for subject in clock.present(table.mystery, case, place)
        if any(f"{subject.id}/{pick}" not in case.asked for pick in PICKS[subject.move])
        and (not case.forbidden or any(table.may(seat, subject.move) for seat in table.living))
    ]


def within_reach(table: Narrator) -> list[Subject]:
    places = clock.reachable(table.mystery, table.case)
    return [one for place in places if place.id == table.case.here for one in unspent(table, place)]


def leaders(table: Narrator) -> list[str]:
    """Those whose turn it is are passed over, if none of them has a move here."""
    due = table.may_lead
    if not table.case.forbidden or table.case.phase != "search":
        return due
    moves = {one.move for one in within_reach(table)}
    able = [seat for seat in table.living if any(table.may(seat, move) for move in moves)]
    return [seat for seat in due if seat in able] or able or due


def offers(table: Narrator) -> Iterator[Offer]:
    def make_move(seat: str, offer: Offer) -> None:
        table.lead(seat)
        # The hour is past, and they are back at work.
        reveals.hear_the_place(table)
        altered = tuple(one for one in table.case.altered if one != offer.action.option)
        table.update(ticks=table.case.ticks + 1, altered=altered)
        offer.run()

    mystery, standing, actor, seats = table.mystery, table.standing, table.waited_longest, leaders(table)
    for subject in within_reach(table):
        penalties = Bonus(-subject.penalty, subject.name), *standing
        for seat in (one for one in seats if table.may(one, subject.move)):
            offer = table.offer_move(seat, subject.move, subject.id, subject.name, subject.harm, *penalties)
            yield Offer(offer.action, partial(make_move, seat, offer))
    for place in clock.reachable(mystery, table.case):
        if place.id != table.case.here and unspent(table, place):
            go = Action("go", actor, f"Go to {place.name}", option=place.id)
            yield Offer(go, partial(table.push, CaseStep("arrive", about=place.id)))
    if stop := clock.next_stop(mystery, table.case):
        go = Action("go", actor, f"{mystery.words.onward} {stop.name}", option=stop.id, note=_parting(table))
        yield Offer(go, partial(_go_on, table, stop))


def _parting(table: Narrator) -> str:
    """What going on along the road would cost."""
    mystery, case = table.mystery, table.case
    clues, travel = len(clock.unfound(mystery, case)), mystery.clock.travel
    people = listed([mystery.subjects[one].name for one in clock.abandoned(mystery, case)])
    parts = (
        f"You cannot come back to {mystery.place(case.here).name}.",
        f"You leave {counted(clues, 'clue')} unfound." * bool(clues),
        f"{people} will be lost." * bool(people),
        f"The way takes {counted(travel, 'tick')}." * bool(travel),
    )
    return " ".join(filter(None, parts))


def _go_on(table: Narrator, stop: Place) -> None:
    mystery, case = table.mystery, table.case
    table.clear_last_result()
    table.set(case=clock.gone_on(mystery, case, stop))
    table.update(ticks=case.ticks + mystery.clock.travel)
    lead = table.about(table.waited_longest, stop.lead)
    way = Tell(lead, f"On the way to {stop.name}", mystery.picture, ambience=mystery.ambience)
    table.push(
        *(CaseStep("take", about=one) for one in clock.abandoned(mystery, case)),
        *[way] * bool(stop.lead),
        CaseStep("arrive", about=stop.id),
    )


def end_is_open(table: Narrator) -> bool:
    mystery, case = table.mystery, table.case
    return case.omens >= clock.hours_before_the_end(mystery) and not clock.next_stop(mystery, case)


def announce_the_end(table: Narrator) -> None:
    if end_is_open(table):
        table.note("Commit to your Plan when you dare.", story=f"{table.mystery.confrontation.name} is open.")


def arrive(table: Narrator, step: CaseStep) -> Ask | None:
    """Also when the place that they are in has changed."""
    mystery, case = table.mystery, table.case
    place, first, seat = mystery.place(step.about), step.about not in case.visited, table.waited_longest
    # A new place clears the stage, which must not lose a passage that nobody has read.
    if case.unread:
        return table.wait_to(step)
    was, now = changes.last_look(case, place), changes.look(mystery, case, place)
    seen = {key: stage for key, stage in case.seen.items() if key not in was} | now
    table.update(here=place.id, visited=(*case.visited, *[place.id] * first), seen=seen)
    # Each look of a place is a picture of its own, in the journal and the chronicle.
    source = f"place/{place.id}" + f"/{now.get(place.id)}" * bool(now.get(place.id))
    table.show_place(source, place)
    for one in clock.present(mystery, case, place):
        if one.kind == "person":
            reveals.put_forward(
                table, Showing(f"person/{one.id}", "bystander", one.name, picture=one.picture)
            )
    if case.here != place.id:
        table.push(*table.upon("arrive", about=place.id))
    if first or was.get(place.id) != now.get(place.id):
        table.push(Tell(table.about(seat, place.text), place.name, label="It has changed" * (not first)))
    if not first:
        _notice(table, place, was, now)
    elif mystery.road:
        announce_the_end(table)
    return None


def _notice(table: Narrator, place: Place, was: dict[str, int], now: dict[str, int]) -> None:
    different = [one for one in place.subjects if was.get(one.id) != now.get(one.id)]
    gone = [one for one in different if one.id not in now]
    reveals.clear(table, {known_id(f"person/{one.id}") for one in gone})
    table.update(altered=tuple(dict.fromkeys((*table.case.altered, *(one.id for one in different)))))
    groups = {
        "New here": [one for one in different if one.id not in was],
        "Changed": [one for one in different if one.id in was and one.id in now],
        "Gone": gone,
    }
    table.note(
        " ".join(f"{how}: {listed([one.name for one in some])}." for how, some in groups.items() if some)
    )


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
        cost = f"It takes {mystery.words.tick} more." if subject.kind == "thing" else "{name} is exposed."
        table.note(table.about(seat, cost), story=table.about(seat, mystery.costs.get(subject.move, "")))
    picks = CaseStep("pick", seat, subject.id, _earned(table, subject, tier).count)
    table.push(*table.upon("pick", seat, subject.id, subject.move, tier), picks)
    if tier == "full" and subject.id in case.called:
        table.note(boons.rescue(table, subject.id))


def open_up(table: Narrator, key: str) -> None:
    if (case := clock.opened(table.case, key)) is not table.case:
        table.set(case=case)
        place = table.mystery.place(key)
        table.note(story=place.lead or f"You can now go to {place.name}.")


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
            told = boons.find(table, clue, seat)
        else:
            table.update(asked=(*table.case.asked, key))
            told = [Tell(table.about(seat, reply.text), words, subject.picture)]
        table.push(*table.doing(reply.do, seat, Occasion("pick", subject.id, subject.move)))
        if reply.means:
            boons.grant(table, reply.means, seat)
        table.push(*told)

    def note(name: str) -> str:
        reply, hinted = mystery.reply(subject, name), f"{subject.id}/{name}" in table.case.hinted
        # What a question earns is a surprise, but a benefit is chosen knowingly.
        if subject.kind != "danger" or not reply:
            return CLUE_HERE * hinted
        parts = (
            CLUE_HERE * bool(reply.clue),
            boons.promise(table, reply.means, seat) if reply.means else "",
            *(table.about(seat, in_words(mystery, one, {})) for one in reply.do),
        )
        return " ".join(filter(None, parts)) or "It adds to the story."

    left = picks_left(table, subject)
    if not left:
        return None
    offers = [
        Offer(Action("pick", seat, words, option=words, note=note(name)), partial(take, name, words))
        for name, words in left.items()
    ]
    verb, count = "Pick" if subject.kind == "danger" else "Ask", min(step.count, len(left))
    return Ask(table.prompt("pick", seat, f"{subject.name}. {verb} {count}."), offers)
