"""What a pilgrim who knows a card expects of it, found by trying its choices on a copy of the state."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from statistics import fmean

from msgspec.structs import replace

from dreadtable.core.cards import copies_of, key_of
from dreadtable.core.chance import Chance
from dreadtable.games.pilgrim.cards import Choose, StandingCount, Thing
from dreadtable.games.pilgrim.rules import PilgrimRules
from dreadtable.games.pilgrim.setting_out import first_sheet
from dreadtable.games.pilgrim.state import ZONES, Do, EndScene, State, WalkOn
from dreadtable.views.table import Action

# Each harmful count costs the square of its fraction of the fatal limit.
DOOM = -10.0
CHARM = 0.5
ARMOUR = 0.1
THING = 0.05
COIN = 0.01
CARD_AHEAD = -0.03
# A standing count costs this at its worst, and less by the square of its distance from there.
COUNT = 0.5
# A thing that can be used later is kept until it would do more good than this.
USABLE = 0.12
# A card may ask question after question, and the ways through it multiply.
MAX_TRIALS = 100


@cache
def _unseen(pile: str, count: int) -> tuple[str, ...]:
    return tuple(copies_of(f"unseen-{pile}", count))


def _veiled(state: State, *present: str) -> State:
    """The state with every other card blanked, so that a trial cannot see them."""
    blanks = {pile: _unseen(pile, len(state.zones[pile])) for pile in ("future", "box")}
    zones = dict.fromkeys(ZONES, ()) | blanks | {"present": present}
    return replace(state, zones=zones, chance=Chance(0), shown=())


def _strain(count: StandingCount, now: int) -> float:
    return COUNT * ((now - count.best) / max(count.best, count.most - count.best)) ** 2


def _worth_of(thing: Thing) -> float:
    if thing.rescue:
        return CHARM
    if thing.takes_wound:
        return ARMOUR
    return USABLE if thing.uses else THING


class Foresight:
    def __init__(self, rules: PilgrimRules) -> None:
        self.rules = rules
        self.world = rules.world
        self._things = {key: _worth_of(thing) for key, thing in self.world.things.items()}
        self._blindly: dict[str, float] = {}
        self._trials = 0
        self._first_sheet = first_sheet(self.world)[0]

    def worth(self, state: State) -> float:
        if state.outcome == "doomed":
            return DOOM
        sheet, world = state.sheet, self.world
        harm = sum((world.count(sheet, name) / limit) ** 2 for name, limit in world.limits(sheet).items())
        harm += sum(_strain(world.counts[name], now) for name, now in sheet.counts.items())
        held = sum(self._things[thing] for thing in sheet.things) + COIN * sheet.coins
        return held - harm + CARD_AHEAD * len(state.zones["future"])

    def played_well(self, state: State, card: str) -> float:
        """The change in worth from this card's best outcome for the sheet."""
        return self._change(state, card, max)

    def played_blindly(self, key: str) -> float:
        """The mean change in worth from random choices on this card, for a pilgrim setting out."""
        if key not in self._blindly:
            zones = dict.fromkeys(("future", "box"), _unseen("future", len(self.world.cards)))
            fresh = State(zones=zones, chance=Chance(0), level="", sheet=self._first_sheet)
            self._blindly[key] = self._change(fresh, copies_of(key, 1)[0], fmean)
        return self._blindly[key]

    def best_answer(self, state: State, actions: Sequence[Action]) -> Action:
        """Of equally good answers, the first."""
        self._trials = 0
        veiled = _veiled(state, *state.zones["present"])
        return max(actions, key=lambda action: self._after(veiled, action, max))

    def best_use(self, state: State, uses: Sequence[Action]) -> Action | None:
        """None if the pilgrim is better off keeping them all."""
        self._trials = 0
        veiled = _veiled(state)
        worths = {use: self._after(veiled, use, max) for use in uses}
        best = max(uses, key=worths.__getitem__)
        return best if worths[best] > self.worth(veiled) else None

    def _change(self, state: State, card: str, among: Callable[[Iterable[float]], float]) -> float:
        choices = self.world.cards[key_of(card)].choices
        if not choices:
            return 0.0
        self._trials = 0
        turned = replace(_veiled(state, card), agenda=(Do(Choose(choices)), WalkOn()), dealt=(), placed={})
        return self._ahead(turned, among) - self.worth(turned)

    def _ahead(self, state: State, among: Callable[[Iterable[float]], float]) -> float:
        if state.outcome or isinstance(state.agenda[0], WalkOn | EndScene) or self._trials >= MAX_TRIALS:
            return self.worth(state)
        return among(self._after(state, action, among) for action in self.rules.actions(state))

    def _after(self, state: State, action: Action, among: Callable[[Iterable[float]], float]) -> float:
        self._trials += 1
        return self._ahead(self.rules.apply(state, action)[0], among)
