"""What `pack check` proves of a mystery's own clock, shape and rule."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from msgspec.structs import asdict

from dreadtable.games.evil.investigation import clock, condition_proofs
from dreadtable.games.evil.investigation import vocabulary as v
from dreadtable.games.evil.investigation.conditions import FLAGS, NUMBERS, VERBS, amount_in
from dreadtable.games.evil.investigation.data import BLANK, Investigation
from dreadtable.games.evil.investigation.flaw import Flaw, unknown
from dreadtable.views.evil import MAX_INVESTIGATORS

MAX_TRIGGERS, MAX_COUNTS, MAX_CHOICES, MAX_EFFECTS, MAX_CHANGES = 100, 4, 5, 12, 12
_BLANKS = ("name", "it", "reply", "answer")
_RESERVED = {*NUMBERS, *FLAGS, *VERBS, *_BLANKS, "no", "not", "or", "under", "exactly"}
# Each alters the route, so the proof of solvability relies on the players being able to refuse it.
_REFUSABLE = (v.Hold, v.Again, v.Delay, v.Forbid)
_ONLY_ON: dict[type, str] = {v.Better: "check", v.Again: "check", v.Hold: "losing"}
# These can come any number of times, with no tick passing.
_ENDLESS = {"arrive", "move", "check", "result", "help"}


def mistakes(mystery: Investigation) -> list[Flaw]:
    """Those that would make nonsense of the proofs."""
    if found := [*_sizes(mystery)]:
        return found
    return [*_names(mystery), *condition_proofs.unreadable(mystery), *_effects(mystery), *_offers(mystery)]


def failed_proofs(mystery: Investigation) -> list[Flaw]:
    return [
        *_no_loop(mystery),
        *_shape(mystery),
        *_happens(mystery),
        *condition_proofs.never_holding(mystery),
    ]


def _sizes(mystery: Investigation) -> Iterator[Flaw]:
    limited: list[tuple[object, str, Collection[object], int]] = [
        (mystery, "triggers", mystery.triggers, MAX_TRIGGERS),
        (mystery, "counts", mystery.counts, MAX_COUNTS),
        *((one, "changes", one.changes, MAX_CHANGES) for one in mystery.changeable),
        *((one.offer, "choices", one.choices, MAX_CHOICES) for one in mystery.triggers),
        *((about, "do", effects, MAX_EFFECTS) for about, effects, _, _ in _doings(mystery)),
    ]
    for about, key, some, most in limited:
        if len(some) > most:
            yield Flaw(about, key, f"There are over {most} items under “{key}”.", "Use fewer.")
    by_party = [
        *(
            (mystery.difficulty, key.replace("_", "-"), one)
            for key, one in asdict(mystery.difficulty).items()
        ),
        *((one, "start", one.start) for one in mystery.counts),
    ]
    for about, key, numbers in by_party:
        if len(numbers) not in (1, MAX_INVESTIGATORS):
            fix = "Write one for every party, or five: for one investigator up to five."
            yield Flaw(about, key, f"There are {len(numbers)} numbers under “{key}”.", fix)
    for key, names in (("hours", mystery.clock.hours), ("marks", mystery.clock.marks)):
        if names and len(names) != len(mystery.omens):
            message = f"There are {len(names)} {key}, and {len(mystery.omens)} omens."
            yield Flaw(mystery.clock, key, message, "Write one for each omen.")
    if (wait := clock.hours_before_the_end(mystery)) > len(mystery.omens):
        message = f"The end opens after {wait} hours, and there are only {len(mystery.omens)}."
        yield Flaw(mystery.clock, "end-opens-after", message, f"Write {len(mystery.omens)} or less.")


def _names(mystery: Investigation) -> Iterator[Flaw]:
    taken = set(_RESERVED)
    for count in mystery.counts:
        if count.id in taken or count.id[0].isdigit():
            yield Flaw(count, "id", f"A count cannot be called “{count.id}”.", "Use another word.")
        if max(count.start) > count.most:
            yield Flaw(count, "start", f"{count.name} starts above its “most”.", "Change one of them.")
        taken.add(count.id)
    losable = [one.id for one in mystery.places if one.lost] + [
        key for key, one in mystery.subjects.items() if one.lost
    ]
    for about, calls in ((mystery, mystery.calls), *((one, one.calls) for one in mystery.omens)):
        names = (one.casefold() for one in calls)
        yield from unknown(
            about, "calls", names, ["person", "place", *losable], "place or person with “lost”"
        )


def _doings(mystery: Investigation) -> Iterator[tuple[object, tuple[v.Effect, ...], Collection[str], bool]]:
    """Each list of effects: its holder, its events, and whether the players can refuse it."""
    for replies in (mystery.benefits, *(one.picks for one in mystery.subjects.values())):
        yield from ((reply, reply.do, ["pick"], False) for reply in replies.values())
    for trigger in mystery.triggers:
        yield trigger, trigger.do, trigger.when, False
        yield from ((one, one.do, trigger.when, one is not trigger.choices[-1]) for one in trigger.choices)


def _amount(about: object, key: str, text: str, among: Collection[str]) -> Iterator[Flaw]:
    count, name = amount_in(text)
    if not count:
        yield Flaw(about, key, f"“{text}” cannot be read as an amount.", "Write one such as “2 salt”.")
    yield from unknown(about, key, [name], among, "count")


def _blanks(mystery: Investigation, about: object, key: str, texts: Iterable[object]) -> Iterator[Flaw]:
    found = (one for text in texts if isinstance(text, str) for one in BLANK.findall(text))
    yield from unknown(about, key, found, [*_BLANKS, *(one.id for one in mystery.counts)], "blank to fill")


def _effects(mystery: Investigation) -> Iterator[Flaw]:
    counts = [one.id for one in mystery.counts]
    for _, effects, when, refusable in _doings(mystery):
        for effect in effects:
            word = str(effect.__struct_config__.tag)
            yield from _blanks(mystery, effect, word, asdict(effect).values())
            if isinstance(effect, v.Gain | v.Lose):
                yield from _amount(effect, word, effect.amount, [*counts, "candles"])
            if isinstance(effect, v.Gain | v.Lose | v.Penalise) and effect.for_every:
                yield from _amount(effect, "for-every", effect.for_every, [*counts, *NUMBERS])
            if (only := _ONLY_ON.get(type(effect))) and {*when} != {only}:
                yield Flaw(
                    effect, word, f"“{word}” has nothing to act on here.", f"Use it with “when: {only}”."
                )
            elif isinstance(effect, _REFUSABLE) and not refusable:
                message = f"Not solvable for certain: the players cannot refuse this “{word}”."
                yield Flaw(effect, word, message, "Put it in one of an offer’s choices, other than the last.")
            if effect == v.Forbid(()):
                yield Flaw(
                    effect,
                    word,
                    "It forbids nothing.",
                    f"Name some of: {', '.join(get_args(v.MoveId))}, help.",
                )


def _offers(mystery: Investigation) -> Iterator[Flaw]:
    counts = [*(one.id for one in mystery.counts), "candles"]
    for trigger in mystery.triggers:
        if not trigger.when or not (trigger.do or trigger.offer):
            fix = "Give it a “when”, and “do” or an “offer”."
            yield Flaw(trigger, "when", "This trigger can do nothing.", fix)
        if not (offer := trigger.offer):
            continue
        yield from _blanks(
            mystery, offer, "text", (offer.text, offer.title, *(one.text for one in offer.lines))
        )
        if len(offer.choices) < 2:
            yield Flaw(offer, "choices", "An offer needs two choices or more.", "End with a refusal.")
        elif (refusal := offer.choices[-1]).needs or refusal.spends:
            message = "Dead end: the last choice must always be open."
            yield Flaw(refusal, "label", message, "End with one that has no “needs” or “spends”.")
        for choice in offer.choices:
            yield from _blanks(mystery, choice, "label", [choice.label])
            for amount in choice.spends:
                yield from _amount(choice, "spends", amount, counts)


def _no_loop(mystery: Investigation) -> Iterator[Flaw]:
    """The rules see to the rest: a check is taken back only once, and time regained only three times."""
    for trigger in (one for one in mystery.triggers if not one.once):
        gifts = [one for one in trigger.effects if isinstance(one, v.Gain | v.Means | v.Reveal | v.Boost)]
        candles = any(isinstance(one, v.Gain) and amount_in(one.amount)[1] == "candles" for one in gifts)
        if "arrive" in trigger.when and gifts and not mystery.road:
            why = "going to and fro costs nothing, so this can be had for ever"
        elif candles and _ENDLESS & {*trigger.when} - {"arrive"}:
            why = "with a candle for every check, the confrontation need never end"
        elif "clue" in trigger.when and v.Means("clue") in gifts:
            why = "each clue that this gives sets it off again"
        else:
            continue
        yield Flaw(trigger, "when", f"Dead end: {why}.", "Add “once: hour” or “once: evening”.")


def _shape(mystery: Investigation) -> Iterator[Flaw]:
    ticks = len(mystery.omens) * mystery.clock.ticks
    if max(mystery.difficulty.head_start) >= ticks:
        message = f"Dead end: the head start leaves none of the {ticks} ticks."
        yield Flaw(mystery, "difficulty", message, "Make it smaller, or add an hour.")
    named = [
        one.casefold()
        for calls in (mystery.calls, *(one.calls for one in mystery.omens[:-1]))
        for one in calls
    ]
    if mystery.road:
        fix = "Take it out: on a road, each stop opens the next."
        for stop in (one for one in mystery.places[1:] if one.open):
            yield Flaw(stop, "open", f"{stop.name} cannot be open before it is reached.", fix)
        for subject in (one for one in mystery.subjects.values() if one.opens):
            yield Flaw(subject, "opens", f"{subject.name} cannot open a place.", fix)
        if (last := mystery.places[-1]).lost:
            yield Flaw(
                last, "lost", f"Unreachable: {last.name} ends the road, and is never lost.", "Take it out."
            )
        if mystery.clock.travel * (len(mystery.places) - 1) >= ticks:
            message = f"Unreachable: the {ticks} ticks are gone before the road reaches {last.name}."
            yield Flaw(mystery.clock, "travel", message, "Add an hour, or take out a stop.")
        return
    if mystery.clock.travel:
        yield Flaw(
            mystery.clock, "travel", "Only a road takes time to travel.", "Add “road: true”, or take it out."
        )
    for place in (one for one in mystery.places if one.id in named and not one.open):
        yield Flaw(
            place, "id", f"{place.name} is called by name, but may still be closed.", "Add “open: true”."
        )
    if (starting := clock.starting_places(mystery)) and {*starting} <= {*named}:
        message = "Dead end: every open place is called, which would leave nowhere to stand."
        yield Flaw(mystery, "omens", message, "Leave one of them out of every “calls”.")


def _happens(mystery: Investigation) -> Iterator[Flaw]:
    never = set() if any(one.threat for one in mystery.omens) else {"threat"}
    if not (mystery.calls or any(one.calls for one in mystery.omens[:-1])):
        never |= {"called", "losing", "lost", "saved"}
    for trigger in mystery.triggers:
        for event in never & {*trigger.when}:
            yield Flaw(
                trigger, "when", f"Unreachable: “{event}” never happens in this mystery.", "Take it out."
            )
    if mystery.omens and {one.casefold() for one in mystery.omens[-1].calls} - {"person", "place"}:
        message = "Unreachable: the last omen ends the search, so it can call nothing."
        yield Flaw(mystery.omens[-1], "calls", message, "Call it an hour sooner.")
    if not mystery.rule and (mystery.counts or any(one.offer for one in mystery.triggers)):
        message = "There are counts or offers, and no rule to tell the players of them."
        yield Flaw(
            mystery,
            "counts" if mystery.counts else "triggers",
            message,
            "Add a “rule”, with a “name” and “text”.",
        )
