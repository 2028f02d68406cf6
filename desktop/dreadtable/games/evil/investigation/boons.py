"""What a benefit, an answer or a card does for the players, where a Game Master would improvise."""

from collections import Counter

from dreadtable.games.evil.investigation import clock
from dreadtable.games.evil.investigation.data import Clue, Fact
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.prices import promised
from dreadtable.games.evil.investigation.state import Tell
from dreadtable.games.evil.investigation.vocabulary import Boon
from dreadtable.games.evil.state import Step
from dreadtable.views.table import signed


def can(table: Narrator, boon: Boon, seat: str) -> bool:
    return bool(_try(table.afresh(), boon, seat))


def promise(table: Narrator, boon: Boon, seat: str) -> str:
    """What it would do now, for a player who has yet to choose."""
    for one in (boon, "foresee"):
        if can(table, one, seat):
            saves = one == "rescue"
            return f"Saves {_name(table, _first_called(table))}." if saves else promised(table.mystery, one)
    return "It would do nothing now."


def grant(table: Narrator, boon: Boon, seat: str, source: str = "") -> None:
    """One that has nothing to act on foresees the next threat instead."""
    said = _try(table, boon, seat) or _try(table, "foresee", seat)
    table.note(f"{source}: {said}" if source and said else said)


def find(table: Narrator, clue: Clue, seat: str) -> list[Step]:
    before = table.noticed
    table.update(asked=(*table.case.asked, clue.key))
    if (now := table.noticed) != before:
        evil = table.mystery.evil.name
        rule = f"Every move but Help is at {signed(now.amount)}."
        table.note(rule, story=f"{evil} has noticed how much you know.")
    label = f"{clue.subject.name} · {table.mystery.question_of(clue.fact).ask}"
    passage = Tell(table.clue_text(clue), clue.reply.title, clue.subject.picture, clue.key, label)
    return [passage, *table.upon("clue", seat, clue.subject.id)]


def least_known(table: Narrator) -> Fact:
    """Of the facts that have not been told outright."""
    case = table.case
    found = Counter(clue.fact for clue in table.mystery.clues() if clue.key in case.asked)
    return min(table.mystery.facts, key=lambda one: (one.id in case.certain, found[one.id]))


def tell_outright(table: Narrator, fact: Fact, before: str, title: str, picture: str) -> Tell:
    table.update(certain=(*table.case.certain, fact.id))
    text = f"{before} {fact.values[table.case.truth[fact.id]]}"
    label = f"Certain · {table.mystery.question_of(fact.id).ask}"
    return Tell(text, title or "One True Thing", picture, f"fact/{fact.id}", label)


def _try(table: Narrator, boon: Boon, seat: str) -> str:
    """Says what it did. Empty if it could do nothing."""
    case, searching = table.case, table.case.phase == "search"
    threat_to_come = searching and any(omen.threat for omen in table.mystery.omens[case.omens :])
    match boon:
        case "hint" | "hint-thing" | "hint-person" if searching and (clue := _most_wanted(table, boon)):
            table.update(hinted=(*case.hinted, clue.key))
            return f"You know what to try with {clue.subject.name}, at {clue.place.name}. It is marked."
        case "clue" if searching and (clue := _most_wanted(table, boon)):
            table.push(*find(table, clue, seat))
            return f"You learn something about {clue.subject.name}."
        case "foresee" if not case.foreseen and case.phase != "over":
            table.update(foreseen=True)
            return "You are forewarned: +1 against the next threat."
        case "hide" if case.exposed:
            hidden = seat if seat in case.exposed else case.exposed[0]
            table.update(exposed=tuple(one for one in case.exposed if one != hidden))
            return f"{table.name(hidden)} is no longer exposed."
        case "ward" if threat_to_come and not case.warded:
            table.update(warded=True)
            return "The next threat is warded off."
        case "rescue" if searching and case.called:
            return rescue(table, _first_called(table))
        case "time" if searching and _can_regain_a_tick(table):
            table.update(ticks=case.ticks - 1, ticks_regained=case.ticks_regained + 1)
            return f"You win back {table.mystery.words.tick}."
        case "edge" if not case.extra_candle and case.phase != "over":
            table.update(extra_candle=True, candles=case.candles + 1)
            return "You have one more candle for the end."
        case "expose" if searching:
            table.update(exposed=(seat,))
            return f"{table.name(seat)} is exposed, and nobody else is."
    return ""


def _can_regain_a_tick(table: Narrator) -> bool:
    case, each = table.case, table.mystery.clock.ticks
    return case.ticks_regained < clock.MAX_TICKS_REGAINED and case.ticks > case.omens * each


def _most_wanted(table: Narrator, boon: Boon) -> Clue | None:
    """A clue to the fact that the players know least about, of the kind that the boon prefers."""
    mystery, case = table.mystery, table.case
    known = Counter(clue.fact for clue in mystery.clues() if clue.key in (*case.asked, *case.hinted))
    clues = [one for one in clock.unfound(mystery, case) if boon == "clue" or one.key not in case.hinted]
    if boon == "clue":
        # It is the only way to learn what was missed on a road.
        clues += (one for one in mystery.clues() if one.place.id in case.left and one.key not in case.asked)
    kind = boon.partition("-")[2]
    return min(
        clues, key=lambda one: (bool(kind) and one.subject.kind != kind, known[one.fact]), default=None
    )


def _first_called(table: Narrator) -> str:
    """People come before places."""
    return min(table.case.called, key=lambda one: one not in table.mystery.subjects)


def _name(table: Narrator, key: str) -> str:
    return (table.mystery.subjects.get(key) or table.mystery.place(key)).name


def rescue(table: Narrator, saved: str) -> str:
    case, people = table.case, table.mystery.subjects
    called, held = (tuple(one for one in group if one != saved) for group in (case.called, case.held))
    table.update(called=called, held=held, saved=(*case.saved, saved))
    table.push(*table.upon("saved", about=saved))
    if (person := people.get(saved)) and person.saved:
        table.push(Tell(person.saved, f"{person.name} is safe", person.picture))
    return f"{_name(table, saved)} will not be taken."
