"""The two simulated pilgrims. Each picks from the legal actions that it is handed."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from dreadtable.bots.pilgrim.foresight import Foresight
from dreadtable.core.cards import key_of
from dreadtable.games.pilgrim.state import PLACES, State
from dreadtable.views.table import Action


class Blind:
    """Picks paths and open choices at random."""

    name = "blind"

    def __init__(self, foresight: Foresight, dice: Random) -> None:
        self.foresight = foresight
        self.dice = dice

    def pick(self, state: State, actions: Sequence[Action]) -> Action:
        # Even a bot that knows no cards prefers a charm to doom.
        return self.dice.choice([action for action in actions if action.kind != "perish"])


class Returning(Blind):
    """Knows a random third of the cards. The rest it takes for average, and plays blindly."""

    name = "returning"

    def __init__(self, foresight: Foresight, dice: Random) -> None:
        super().__init__(foresight, dice)
        keys = list(foresight.world.cards)
        self.known = set(dice.sample(keys, round(len(keys) / 3)))
        # Its idea of an average card comes from the ones it knows.
        self.average = fmean(map(foresight.played_blindly, self.known)) if self.known else 0.0
        self._ranked: list[str] = []

    def pick(self, state: State, actions: Sequence[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        if actions[0].kind in PLACES:
            uses = [action for action in actions if action.kind == "use"]
            return (self.foresight.best_use(state, uses) if uses else None) or self._place(state, actions)
        # Nothing is at stake in the climax. A rule's scene comes round often enough to be known.
        if not state.arrived and (state.scene or key_of(state.zones["present"][0]) in self.known):
            return self.foresight.best_answer(state, self.dice.sample(actions, len(actions)))
        return super().pick(state, actions)

    def _place(self, state: State, actions: Sequence[Action]) -> Action:
        """Reject the worst path and walk the best, which puts off the other."""
        if not state.placed:
            paths = self.dice.sample(state.dealt, len(state.dealt))
            self._ranked = sorted(paths, key=lambda card: self._judge(state, card))
        walk = state.placed or state.last_turn
        wanted = ("walk", self._ranked[-1]) if walk else ("reject", self._ranked[0])
        return next(action for action in actions if (action.kind, action.card) == wanted)

    def _judge(self, state: State, card: str) -> float:
        return self.foresight.played_well(state, card) if key_of(card) in self.known else self.average


BOTS = (Blind, Returning)
