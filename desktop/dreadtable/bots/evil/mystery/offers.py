"""How the careful bot answers an offer. It goes by the choices' terms, and by what the players can see."""

from collections.abc import Mapping, Sequence

from dreadtable.games.evil.investigation import clock, triggers
from dreadtable.games.evil.investigation import vocabulary as v
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import Occasion
from dreadtable.views.table import Action

# What a clue is worth to a question with a fact that has none, if the question has two.
BADLY_WANTED = 0.5


def careful_choice(table: Narrator, actions: Sequence[Action], lacking: Mapping[str, float]) -> Action:
    """`lacking` is what one more clue to each question is worth. The last action is the refusal."""
    step = triggers.offered(table)
    assert step is not None
    now = table.situation(step.seat or table.waited_longest, step.occasion)
    for action in actions[:-1]:
        choice = table.mystery.triggers[step.count].choices[int(action.option) - 1]
        if now.holds(choice.worth_it) if choice.worth_it else _wanted(table, choice, step.occasion, lacking):
            return action
    return actions[-1]


def _wanted(table: Narrator, choice: v.Choice, occasion: Occasion, lacking: Mapping[str, float]) -> bool:
    mystery, case = table.mystery, table.case
    if v.Better() in choice.do or v.Again() in choice.do:
        return occasion.tier == "failure"
    if v.Hold() in choice.do:
        there = (
            one for one in clock.unfound(mystery, case) if occasion.about in (one.place.id, one.subject.id)
        )
        worth = max((lacking[mystery.question_of(one.fact).id] for one in there), default=0)
        store = sum(count for name, count in case.counts.items() if mystery.is_a_store(name))
        return case.omens < len(mystery.omens) and worth >= BADLY_WANTED and (store > 1 or not choice.spends)
    if any(isinstance(one, v.Reveal) or one == v.Means("clue") for one in choice.do):
        # Clues come cheaper from the search, until it is half over.
        return max(lacking.values()) >= BADLY_WANTED and case.omens >= len(mystery.omens) // 2
    return not choice.spends and not triggers.terms(table, choice, table.waited_longest, occasion)[1]
