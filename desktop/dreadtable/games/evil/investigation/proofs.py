"""What `pack check` proves of a mystery that runs itself, for every truth."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import prod

from dreadtable.games.evil.investigation import clock, rule_proofs
from dreadtable.games.evil.investigation.data import (
    PICKS,
    Answer,
    Clue,
    Fact,
    Investigation,
    Place,
    Question,
    Reply,
    Subject,
    Twist,
)
from dreadtable.games.evil.investigation.flaw import Flaw, unknown, unknown_keys
from dreadtable.games.evil.investigation.routes import TooManyRoutes, missing_from_best_route
from dreadtable.games.evil.investigation.truth import Truth, every_truth, fitting
from dreadtable.views.table import counted, listed

CLUES_A_FACT = WAYS_TO_OPEN = 3
MAX_TRUTHS, MAX_PLACES, MAX_SUBJECTS, MAX_OMENS, MAX_ANSWERS = 1024, 12, 48, 12, 48


def flaws(mystery: Investigation) -> list[Flaw]:
    """The proofs rely on sound ids and sizes, so they wait for those."""
    if found := [*_sizes(mystery)] or [*_ids(mystery), *rule_proofs.mistakes(mystery)]:
        return found
    truths = [*every_truth(mystery)]
    return [
        *_one_answer(mystery, truths),
        *_three_clues(mystery, truths),
        *_honest(mystery),
        *_no_tell(mystery, truths),
        *_no_dead_end(mystery),
        *_reachable(mystery, truths),
        *rule_proofs.failed_proofs(mystery),
        *_solvable(mystery, truths),
    ]


def _when(truths: Iterable[Truth]) -> str:
    """Names the first failing truth."""
    first, *others = truths
    named = ", ".join(f"{fact}: {value}" for fact, value in first.items())
    return f"when the truth is {{{named}}}" + f" (and in {counted(len(others), 'other')})" * bool(others)


def _sizes(mystery: Investigation) -> Iterator[Flaw]:
    for key, found, most in (
        ("facts", prod(max(1, len(fact.values)) for fact in mystery.facts[:50]), MAX_TRUTHS),
        ("places", len(mystery.places), MAX_PLACES),
        ("subjects", sum(len(place.subjects) for place in mystery.places), MAX_SUBJECTS),
        ("omens", len(mystery.omens), MAX_OMENS),
        ("answers", sum(len(question.answers) for question in mystery.plan), MAX_ANSWERS),
    ):
        if found > most:
            what = "truths" if key == "facts" else key
            yield Flaw(mystery, key, f"{mystery.title} has over {most:,} {what}.", "Make it smaller.")
    for key in ("opening", "facts", "plan", "places", "omens", "twists", "deaths"):
        if not getattr(mystery, key):
            yield Flaw(
                mystery, key, f"{mystery.title} has no {key}, so it is a dead end.", "Write at least one."
            )
    for fact in mystery.facts:
        if len(fact.values) < 2:
            yield Flaw(fact, "values", f"The fact “{fact.id}” cannot vary.", "Give it two values or more.")


def _ids(mystery: Investigation) -> Iterator[Flaw]:
    subjects = [subject for place in mystery.places for subject in place.subjects]
    answers = [answer for question in mystery.plan for answer in question.answers]
    targets: list[Place | Subject] = [*mystery.places, *subjects]
    groups: list[Sequence[Fact | Question | Twist | Answer | Place | Subject]]
    groups = [mystery.facts, mystery.plan, mystery.twists, answers, targets]
    for group in groups:
        seen = {"threat", "twist"}
        for one in group:
            if one.id in seen:
                yield Flaw(one, "id", f"The id “{one.id}” is taken.", "Give it another.")
            seen.add(one.id)
    facts, places = {fact.id: fact for fact in mystery.facts}, [place.id for place in mystery.places]
    values = Counter(value for fact in mystery.facts for value in fact.values)

    for fact in mystery.facts:
        if any(values[value] > 1 for value in fact.values):
            yield Flaw(
                fact, "values", f"“{fact.id}” shares a value with another fact.", "Rename one of them."
            )
        if sum(fact.id in question.facts for question in mystery.plan) != 1:
            yield Flaw(
                fact, "id", f"“{fact.id}” must bear on exactly one question.", "List it in one’s “facts”."
            )
    for question in mystery.plan:
        yield from unknown(question, "facts", question.facts, facts, "fact")
        own = [value for fact in question.facts if fact in facts for value in facts[fact].values]
        for answer in question.answers:
            yield from unknown(answer, "is", answer.values, own, "value of this question’s facts")
    for subject in subjects:
        yield from unknown(subject, "opens", [subject.opens], places, "place")
        yield from unknown_keys(subject.picks, PICKS[subject.move], "pick of this move")
        for reply in subject.picks.values():
            yield from unknown(reply, "clue", [reply.clue], facts, "fact")
            if reply.clue in facts:
                yield from unknown_keys(reply.versions, facts[reply.clue].values, "value of its fact")
    yield from unknown(
        mystery, "benefits", mystery.benefits, [one for names in PICKS.values() for one in names], "pick"
    )
    for omen in mystery.omens:
        yield from unknown(omen, "foreshadows", omen.foreshadows, [one.id for one in mystery.twists], "twist")


def _one_answer(mystery: Investigation, truths: list[Truth]) -> Iterator[Flaw]:
    for question in mystery.plan:
        if failing := [truth for truth in truths if len(fitting(question, truth)) != 1]:
            names = listed([one.name for one in fitting(question, failing[0])]) or "no answer"
            message = f"Not one answer: “{question.ask}” fits {names} {_when(failing)}."
            yield Flaw(question, "answers", message, "Give each mix of its facts’ values one answer.")
            continue
        for fact in question.facts:
            for value in dict.fromkeys(truth[fact] for truth in truths):
                alike = [truth for truth in truths if truth[fact] == value]
                if len({fitting(question, truth)[0].id for truth in alike}) == 1:
                    message = (
                        f"Not one answer: a single clue to “{fact}” settles “{question.ask}” {_when(alike)}."
                    )
                    yield Flaw(question, "facts", message, "Tell its answers apart by two facts.")


def _three_clues(mystery: Investigation, truths: list[Truth]) -> Iterator[Flaw]:
    every = [*mystery.clues()]
    for fact in mystery.facts:
        for value in fact.values:
            clues = [one for one in every if one.fact == fact.id and value in one.reply.versions]
            places, moves = {one.place.id for one in clues}, {one.subject.move for one in clues}
            if min(len(places), len(moves)) < CLUES_A_FACT:
                message = (
                    f"Not three clues: “{fact.id}” has {len(clues)}, in {counted(len(places), 'place')}, by "
                    f"{counted(len(moves), 'move')}, {_when(one for one in truths if one[fact.id] == value)}."
                )
                yield Flaw(fact, "id", message, _third_clue(every, fact, value))
                break


def _third_clue(every: list[Clue], fact: Fact, value: str) -> str:
    clues = [one for one in every if one.fact == fact.id]
    if blank := next((one for one in clues if value not in one.reply.versions), None):
        return f"Write the version for “{value}” under {blank.subject.name}’s “{blank.pick}”."
    so_far = listed([f"{one.subject.name} ({one.place.id}, {one.subject.move})" for one in clues[:6]])
    return "Give it three, in three places, by three moves." + f" So far: {so_far}." * bool(clues)


def _honest(mystery: Investigation) -> Iterator[Flaw]:
    for subject in mystery.subjects.values():
        replies = {pick: mystery.reply(subject, pick) for pick in PICKS[subject.move]}
        if blank := [
            f"“{pick}”" for pick, one in replies.items() if not (one and (one.text or one.versions))
        ]:
            where = "“picks”, or the mystery’s “benefits”" if subject.kind == "danger" else "“picks”"
            message = (
                f"Dead end: {subject.name} has no reply to the pick {listed(blank, 'or')}, in any truth."
            )
            yield Flaw(subject, "picks", message, f"Give every pick a “text”, under its {where}.")


def _replies(mystery: Investigation) -> Iterator[tuple[Reply, bool]]:
    """Each, and whether it may be a clue."""
    yield from ((reply, True) for subject in mystery.subjects.values() for reply in subject.picks.values())
    yield from ((reply, False) for reply in mystery.benefits.values())


def _no_tell(mystery: Investigation, truths: list[Truth]) -> Iterator[Flaw]:
    """Only `versions` can differ between truths, so only there can the truth show when it should not."""
    facts = {fact.id: fact for fact in mystery.facts}
    for reply, may_be_clue in _replies(mystery):
        if (reply.versions or reply.clue) and not (reply.clue and may_be_clue):
            message = "A tell: these words vary with the truth, but are not a clue."
            yield Flaw(reply, "versions", message, "On a subject, name its fact under “clue”. Or use “text”.")
        elif reply.clue:
            for value in facts[reply.clue].values:
                when = _when(truth for truth in truths if truth[reply.clue] == value)
                words = " ".join(reply.versions.get(value, "").split())
                others = [" ".join(text.split()) for other, text in reply.versions.items() if other != value]
                answers = mystery.question_of(reply.clue).answers
                if not words:
                    message = f"A tell: this clue has nothing to say {when}."
                    yield Flaw(reply, "versions", message, f"Write its version for “{value}”.")
                elif words in others:
                    message = f"This clue reads the same as in another truth {when}."
                    yield Flaw(reply, "versions", message, "Make its versions differ.")
                    break
                elif named := next(
                    (one.name for one in answers if one.name.casefold() in words.casefold()), ""
                ):
                    message = f"A tell: this clue names the answer {named} {when}."
                    yield Flaw(
                        reply, "versions", message, "Give an observation, and let the players conclude."
                    )


def _no_dead_end(mystery: Investigation) -> Iterator[Flaw]:
    """The rules see to the rest: time is regained only three times, and the confrontation is always open."""
    if not clock.starting_places(mystery):
        yield Flaw(
            mystery, "places", "Dead end: no place is open at the start, in any truth.", "Add “open: true”."
        )
    for threat in (*(omen.threat for omen in mystery.omens if omen.threat), *mystery.twists):
        if not threat.moves:
            yield Flaw(threat, "moves", "Dead end: no move can meet this, in any truth.", "List one or two.")
    losable = {one.name for one in mystery.places if one.lost}
    losable |= {one.name for one in mystery.subjects.values() if one.lost}
    for question in mystery.plan:
        for answer in question.answers:
            if answer.name in losable and (
                needed := [one for one in every_truth(mystery) if answer in fitting(question, one)]
            ):
                message = f"Dead end: {answer.name} can be lost, but is the answer {_when(needed)}."
                yield Flaw(answer, "name", message, "Take out its “lost”, or use another answer.")


def _reachable(mystery: Investigation, truths: list[Truth]) -> Iterator[Flaw]:
    reached = {place.id for place in mystery.places if place.open}
    for _ in mystery.places:
        reached |= {one.opens for place in mystery.places if place.id in reached for one in place.subjects}
    for place in mystery.places:
        elsewhere = (other for other in mystery.places if other is not place and other.id in reached)
        ways = sum(one.opens == place.id for other in elsewhere for one in other.subjects)
        # An omen opens a closed place too.
        if not (place.open or mystery.road) and (not ways or ways + 1 < WAYS_TO_OPEN):
            message = f"Unreachable: {counted(ways, 'subject')} can open {place.name}, in any truth."
            yield Flaw(place, "id", message, f"Give two or more elsewhere “opens: {place.id}”.")
    for question in mystery.plan:
        for answer in question.answers:
            if not any(answer in fitting(question, truth) for truth in truths):
                yield Flaw(
                    answer, "is", f"Unreachable: {answer.name} is right in no truth.", "Check its “is”."
                )
    for twist in mystery.twists:
        if not any(twist.id in omen.foreshadows for omen in mystery.omens):
            message = f"No omen foreshadows the Twist “{twist.id}”."
            yield Flaw(twist, "id", message, "Hint at it in one, and list it under that one’s “foreshadows”.")
    calls = {
        one.casefold()
        for one in (*mystery.calls, *(kind for omen in mystery.omens[:-1] for kind in omen.calls))
    }
    for kind, group in (("person", mystery.subjects.values()), ("place", mystery.places)):
        for one in group:
            if one.lost and not calls & {kind, one.id}:
                message = f"Unreachable: no omen calls {one.name}, or any {kind}, in any truth."
                fix = f"Add “calls: [{kind}]” or “calls: [{one.id}]” to an omen before the last."
                yield Flaw(one, "lost", message, fix)
    dangers = [one for one in mystery.subjects.values() if one.kind == "danger"]
    for pick, reply in mystery.benefits.items():
        if not any(pick in PICKS[one.move] and pick not in one.picks for one in dangers):
            yield Flaw(reply, "", f"Unreachable: no danger gives the benefit “{pick}”.", "Take it out.")


def _solvable(mystery: Investigation, truths: list[Truth]) -> Iterator[Flaw]:
    # Truths that have the same clues have the same routes.
    alike: dict[frozenset[str], list[Truth]] = {}
    clues = [*mystery.clues()]
    for truth in truths:
        usable = frozenset(one.key for one in clues if truth[one.fact] in one.reply.versions)
        alike.setdefault(usable, []).append(truth)
    for usable, group in [*alike.items()][:4]:
        try:
            missing = missing_from_best_route(mystery, usable)
        except TooManyRoutes:
            message = f"Not solvable: no route to every fact was found in time {_when(group)}."
        else:
            if not missing:
                continue
            facts = listed([f"“{fact}”" for fact in missing])
            message = f"Not solvable: with partial successes, the best route misses {facts} {_when(group)}."
        yield Flaw(
            mystery, "omens", message, "Add an hour, bring a place or a subject sooner, or move a clue."
        )
        return
