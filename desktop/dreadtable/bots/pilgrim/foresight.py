"""What a pilgrim who knows a card expects of it, found by trying its choices on a copy of the state."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from statistics import fmean

from msgspec.structs import replace

from dreadtable.core.cards import copies_of, key_of
from dreadtable.core.chance import Chance
from dreadtable.games.pilgrim.cards import Choose
from dreadtable.games.pilgrim.rules import PilgrimRules
from dreadtable.games.pilgrim.state import ZONES, Do, State, WalkOn
from dreadtable.views.table import Action

# Each harmful count costs the square of its fraction of the fatal limit.
DOOM = -10.0
CHARM = 0.5
ARMOUR = 0.1
THING = 0.05
COIN = 0.01
CARD_AHEAD = -0.03
# A card may ask question after question, and the ways through it multiply.
MAX_TRIALS = 100


@cache
def _unseen(pile: str, count: int) -> tuple[str, ...]:
    return tuple(copies_of(f"unseen-{pile}", count))


def _veiled(state: State, card: str) -> State:
    """The state with every other card blanked, so that a trial cannot see them."""
    blanks = {pile: _unseen(pile, len(state.zones[pile])) for pile in ("future", "box")}
    zones = dict.fromkeys(ZONES, ()) | blanks | {"present": (card,)}
    return replace(state, zones=zones, chance=Chance(0), dealt=(), placed={})


class Foresight:
    def __init__(self, rules: PilgrimRules) -> None:
        self.rules = rules
        self.world = rules.world
        self._things = {
            thing.id: CHARM if thing.rescue else ARMOUR if thing.takes_wound else THING
            for thing in self.world.things.values()
        }
        self._blindly: dict[str, float] = {}
        self._trials = 0

    def worth(self, state: State) -> float:
        if state.outcome == "doomed":
            return DOOM
        sheet, world = state.sheet, self.world
        harm = sum((world.count(sheet, name) / limit) ** 2 for name, limit in world.limits(sheet).items())
        held = sum(self._things[thing] for thing in sheet.things) + COIN * sheet.coins
        return held - harm + CARD_AHEAD * len(state.zones["future"])

    def played_well(self, state: State, card: str) -> float:
        """The change in worth from this card's best outcome for the sheet."""
        return self._change(state, card, max)

    def played_blindly(self, key: str) -> float:
        """The mean change in worth from random choices on this card, for a pilgrim setting out."""
        if key not in self._blindly:
            zones = dict.fromkeys(("future", "box"), _unseen("future", len(self.world.cards)))
            fresh = State(zones=zones, chance=Chance(0), level="")
            self._blindly[key] = self._change(fresh, copies_of(key, 1)[0], fmean)
        return self._blindly[key]

    def best_answer(self, state: State, actions: Sequence[Action]) -> Action:
        """Of equally good answers, the first."""
        self._trials = 0
        veiled = _veiled(state, state.zones["present"][0])
        return max(actions, key=lambda action: self._after(veiled, action, max))

    def _change(self, state: State, card: str, among: Callable[[Iterable[float]], float]) -> float:
        choices = self.world.cards[key_of(card)].choices
        if not choices:
            return 0.0
        self._trials = 0
        turned = replace(_veiled(state, card), agenda=(Do(Choose(choices)), WalkOn()))
        return self._ahead(turned, among) - self.worth(turned)

    def _ahead(self, state: State, among: Callable[[Iterable[float]], float]) -> float:
        if state.outcome or isinstance(state.agenda[0], WalkOn) or self._trials >= MAX_TRIALS:
            return self.worth(state)
        return among(self._after(state, action, among) for action in self.rules.actions(state))

    def _after(self, state: State, action: Action, among: Callable[[Iterable[float]], float]) -> float:
        self._trials += 1
        return self._ahead(self.rules.apply(state, action)[0], among)
