"""Three bots, each playing a whole party. They pick from the legal actions, by what players can see."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import TypeVar, cast

from dreadtable.bots.evil.mystery import notes, offers
from dreadtable.bots.evil.players import Rescuer
from dreadtable.games.evil import checks
from dreadtable.games.evil.investigation import clock, search
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.view import case_view, subject_view
from dreadtable.games.evil.odds import failure_and_full
from dreadtable.games.evil.rules import EvilRules
from dreadtable.views.case import SubjectView
from dreadtable.views.evil import ASPECTS, Aspect
from dreadtable.views.table import Action, Prompt

T = TypeVar("T")
# What one more clue to a fact is worth, by how far ahead its likeliest value is. Past these, it is sure.
_NEED = (1.0, 0.15)
_NEW_LEAD = 0.15
_URGENCY = 1.5
# A danger's picks, by what their words promise: a rescue; then a candle, time, a ward and a hiding place.
_RESCUES = ("bring", "tear")
_BENEFITS = ("snatch", "minute", "break", "threshold", "pin", "silent", "unseen", "cow")


class Aimless:
    """Takes any legal action."""

    name = "random"

    def __init__(self, rules: EvilRules, dice: Random) -> None:
        self.rules = rules
        self.dice = dice

    def choose(self, table: Narrator, prompt: Prompt | None, actions: Sequence[Action]) -> Action:
        return self.dice.choice(actions)


class Careless(Aimless):
    """Takes subjects and picks at random until midnight, and activates nothing, but reasons from clues."""

    name = "careless"
    skill = notes.Skill(right=0.70, backwards=0.10, hint=0)

    def __init__(self, rules: EvilRules, dice: Random) -> None:
        super().__init__(rules, dice)
        self.luck = notes.roll_luck(rules.contents.investigations[0], dice)
        # The subject that it is on its way to.
        self.bound_for = ""

    def choose(self, table: Narrator, prompt: Prompt | None, actions: Sequence[Action]) -> Action:
        if prompt is None:
            return self._search(table, actions)
        if prompt.kind == "offer":
            return self._decide(table, actions)
        if prompt.kind == "plan":
            return self._plan(table, actions)
        return self._answer(table, prompt, actions)

    def _understand(self, table: Narrator) -> notes.Understanding:
        return notes.understand(table.mystery, table.case, self.skill, self.luck)

    def _best(self, worth: dict[T, float]) -> T:
        most = max(worth.values())
        return self.dice.choice([one for one in worth if worth[one] == most])

    def _answer(self, table: Narrator, prompt: Prompt, actions: Sequence[Action]) -> Action:
        return self.dice.choice([one for one in actions if one.kind not in ("activate", "help", "draw")])

    def _decide(self, table: Narrator, actions: Sequence[Action]) -> Action:
        return actions[0]

    def _plan(self, table: Narrator, actions: Sequence[Action]) -> Action:
        evidence, question = self._understand(table).evidence, table.mystery.plan[len(table.case.plan)]
        fit = {one.id: sum(evidence[value] for value in one.values) for one in question.answers}
        return self._best({action: fit[action.option] for action in actions})

    def _search(self, table: Narrator, actions: Sequence[Action]) -> Action:
        # Going from place to place is free, so whatever is in an open place is as good as in view.
        places = {
            subject.id: place.id
            for place in clock.reachable(table.mystery, table.case)
            for subject in search.unspent(table, place)
        }
        if table.case.forbidden:
            # Whoever's turn it is may have no move on some of those here.
            moves = {one.option for one in _of_kind(actions, "move")}
            places = {key: place for key, place in places.items() if place != table.case.here or key in moves}
        if clock.next_stop(table.mystery, table.case) and (not places or self._time_to_go_on(table)):
            return _of_kind(actions, "go")[0]
        if self.bound_for not in places:
            self.bound_for = self._next_subject(table, places, actions)
        if self.bound_for in places and places[self.bound_for] != table.case.here:
            return _of_kind(actions, "go", places[self.bound_for])[0]
        subject, self.bound_for = self.bound_for, ""
        if subject in places:
            return self._leader(table, _of_kind(actions, "move", subject))
        return ([one for one in actions if one.card == subject] or _of_kind(actions, "confront"))[0]

    def _time_to_go_on(self, table: Narrator) -> bool:
        return _overstayed(table) >= 0

    def _next_subject(self, table: Narrator, places: dict[str, str], actions: Sequence[Action]) -> str:
        """A subject, or a card to activate, or nothing when it is time to commit."""
        return self.dice.choice([*places] or [""])

    def _leader(self, table: Narrator, moves: Sequence[Action]) -> Action:
        return self.dice.choice(moves)


class Careful(Careless):
    """Plays its best odds on the facts that it lacks, takes each free Help, and rescues like the Rescuer."""

    name = "careful"
    skill = notes.Skill(right=0.85, backwards=0.05, hint=0.5)

    def __init__(self, rules: EvilRules, dice: Random) -> None:
        super().__init__(rules, dice)
        self.rescuer = Rescuer(rules, dice)
        # The cards activated since the last check ended.
        self.used: list[str | None] = []
        self._odds: dict[object, tuple[float, float]] = {}

    def choose(self, table: Narrator, prompt: Prompt | None, actions: Sequence[Action]) -> Action:
        action = super().choose(table, prompt, actions)
        if action.kind == "activate":
            self.used.append(action.card)
        elif action.kind == "accept" and len(table.state.checks) == 1:
            self.used = []
        return action

    def _chances(self, table: Narrator, seat: str, aspect: Aspect, modifier: int = 0) -> tuple[float, float]:
        """Of a partial and of a full success."""
        one = table.investigator(seat)
        piles = table.pile(f"{seat}/deck"), table.pile(f"{seat}/discard")
        if (key := (piles, one.bonuses, one.aspect, aspect, modifier)) not in self._odds:
            failure, full = failure_and_full(table, seat, aspect, modifier)
            self._odds[key] = 1 - failure - full, full
        return self._odds[key]

    def _promise(self, table: Narrator, seat: str, aspects: Sequence[Aspect], modifier: int = 0) -> float:
        chances = (self._chances(table, seat, aspect, modifier) for aspect in aspects)
        return max(partial + 2 * full for partial, full in chances)

    def _answer(self, table: Narrator, prompt: Prompt, actions: Sequence[Action]) -> Action:
        match prompt.kind:
            case "pick":
                return self._pick(table, actions)
            case "threat" | "deed":
                return self._leader(table, actions)
            case "candle" | "passage":
                return actions[0]
            case "aspect" if not table.check_of(prompt.actor):
                return self._best(
                    {one: self._promise(table, one.actor, [cast(Aspect, one.option)]) for one in actions}
                )
            case "draw" | "accept" if all(one.kind != "activate" or one.card in self.used for one in actions):
                action = actions[0]
            case _:
                action = self.rescuer.pick(table.state, self.used)
        return (action.kind == "accept" and self._help(table, _of_kind(actions, "help"))) or action

    def _help(self, table: Narrator, offers: Sequence[Action]) -> Action | None:
        """If it is free, and could lift the result. A failure is lifted before anything else."""
        check = table.check
        if not (check and offers) or table.case.helps:
            return None
        score = checks.score(table, check)
        if not check.tiers.partial_at - 2 <= score < check.tiers.full_at:
            return None
        return self._best({one: self._promise(table, one.actor, ASPECTS) for one in offers})

    def _leader(self, table: Narrator, moves: Sequence[Action]) -> Action:
        subject = table.mystery.subjects.get(moves[0].option) if table.case.phase == "search" else None
        facing = subject_view(table, subject) if subject else case_view(table).facing
        modifier = facing.modifier if facing else 0
        return self._best(
            {one: self._promise(table, one.actor, _aspects(table, one.card), modifier) for one in moves}
        )

    def _pick(self, table: Narrator, actions: Sequence[Action]) -> Action:
        subject = table.mystery.subjects[table.case.target]
        seen = subject_view(table, subject)
        if seen.bears_on:
            likely = self._likely(table, seen, self._understand(table).promising)
            marked = [one for one in actions if search.CLUE_HERE in one.note]
            return self.dice.choice([one for one in actions if one.option in likely] or marked or actions)
        words = search.picks_left(table, subject)
        wanted = [words[one] for one in (*_RESCUES * bool(table.case.called), *_BENEFITS) if one in words]
        return _of_kind(actions, "pick", wanted[0])[0] if wanted else self.dice.choice(actions)

    def _likely(self, table: Narrator, seen: SubjectView, promising: set[str]) -> set[str]:
        """The picks that are marked, or that the description hints at."""
        words = search.picks_left(table, table.mystery.subjects[seen.id])
        return {*seen.hinted, *(words[one] for one in words if f"{seen.id}/{one}" in promising)}

    def _next_subject(self, table: Narrator, places: dict[str, str], actions: Sequence[Action]) -> str:
        mystery, case = table.mystery, table.case
        promising, lacking = self._understand(table).promising, self._lacking(table)
        if not any(lacking.values()) and _of_kind(actions, "confront"):
            return ""
        subjects, worth, clue_worths = mystery.subjects, dict[str, float](), []
        for key, place in places.items():
            seen = subject_view(table, subjects[key])
            clue_worths += [lacking[one] for one in seen.bears_on]
            worth[key] = _NEW_LEAD * (
                key not in case.met and not mystery.road and len(case.open) < len(mystery.places)
            )
            if seen.bears_on:
                urgency = _URGENCY if seen.called or place in case.called else 1
                likely = seen.bears_on if seen.kind == "danger" else self._likely(table, seen, promising)
                clues = self._clues_a_tick(table, seen, len(likely))
                worth[key] += urgency * clues * fmean(lacking[one] for one in seen.bears_on)
        for power in _of_kind(actions, "activate"):
            if power.card and table.card(power.card).means == "clue" and power.card not in self.used:
                aspects = _aspects(table, power.card)
                success = max(sum(self._chances(table, power.actor, one)) for one in aspects)
                worth[power.card] = success * max(clue_worths, default=0)
        return self._best(worth) if worth else ""

    def _lacking(self, table: Narrator) -> dict[str, float]:
        """For each question, what one more clue to it is worth."""
        margins = notes.margins(table.mystery, self._understand(table).evidence)
        needs = {fact: sum(_NEED[ahead : ahead + 1]) for fact, ahead in margins.items()}
        return {question.id: fmean(needs[fact] for fact in question.facts) for question in table.mystery.plan}

    def _decide(self, table: Narrator, actions: Sequence[Action]) -> Action:
        return offers.careful_choice(table, actions, self._lacking(table))

    def _time_to_go_on(self, table: Narrator) -> bool:
        """Sooner if nothing here is wanted, and a move later if something is wanted badly."""
        lacking, here = self._lacking(table), search.within_reach(table)
        wanted = max((lacking[key] for one in here for key in subject_view(table, one).bears_on), default=0)
        return not wanted or _overstayed(table) >= (wanted >= offers.BADLY_WANTED) - (wanted <= _NEED[1])

    def _clues_a_tick(self, table: Narrator, seen: SubjectView, likely: int) -> float:
        """What the best of those who may lead can expect."""

        def found(picks: int) -> float:
            sure, others = min(picks, likely), len(seen.picks) - likely
            return sure + (len(seen.bears_on) - likely) * min(1, (picks - sure) / max(1, others))

        on_partial, on_full = found(1), found(2 if seen.kind == "danger" else 3)
        chances = (
            self._chances(table, seat, aspect, seen.modifier)
            for seat in table.may_lead
            for aspect in _aspects(table, seen.moves[0])
        )
        return max(
            (partial * on_partial + full * on_full) / (1 + partial * (seen.kind == "thing"))
            for partial, full in chances
        )


BOTS = (Careful, Careless, Aimless)


def _overstayed(table: Narrator) -> float:
    """By how many ticks, if each stop of the road has an equal share of the evening."""
    mystery, case = table.mystery, table.case
    whole, travel = len(mystery.omens) * mystery.clock.ticks, mystery.clock.travel
    return case.ticks + travel + 0.5 - (whole + travel) * len(case.open) / len(mystery.places)


def _of_kind(actions: Sequence[Action], kind: str, option: str | None = None) -> list[Action]:
    return [one for one in actions if one.kind == kind and option in (None, one.option)]


def _aspects(table: Narrator, card: str | None) -> Sequence[Aspect]:
    check = table.card(card).check if card else None
    return ASPECTS if check is None or check.aspect == "any" else [check.aspect]
