"""Many pilgrimages through one pack, by each bot on each level."""

from collections import Counter
from collections.abc import Callable
from random import Random

from dreadtable.bots.pilgrim.coverage import Coverage
from dreadtable.bots.pilgrim.foresight import Foresight
from dreadtable.bots.pilgrim.players import BOTS, Blind
from dreadtable.bots.pilgrim.report import EARLY, OUTRIGHT, Report, Result
from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.cards import Contents, Manual, effects_of
from dreadtable.games.pilgrim.ending import told
from dreadtable.games.pilgrim.rules import PilgrimRules
from dreadtable.games.pilgrim.setting_out import pilgrim_card
from dreadtable.games.pilgrim.state import State
from dreadtable.views.pilgrim import LEVELS
from dreadtable.views.table import counted, listed

# A charm that gives itself back can put off one doom for ever.
MAX_ACTIONS_ON_A_CARD = 500


class Simulation:
    """Raises Refused if the pack cannot be played as asked."""

    def __init__(
        self,
        contents: Contents,
        runs: int,
        seed: int = 0,
        level: str | None = None,
        length: int | None = None,
        pilgrim: str | None = None,
    ) -> None:
        self.pilgrim = pilgrim
        self.runs = runs
        self.seed = seed
        self.coverage = Coverage(contents)
        self.rules = PilgrimRules(self.coverage.contents)
        self.foresight = Foresight(self.rules)
        self.notes: list[str] = []
        if pilgrim is not None:
            self.notes.append(f"The pilgrim is {pilgrim_card(self.rules.world, pilgrim).name}.")
        self.roads = self._roads(level, length)
        self.total = runs * len(self.roads) * len(BOTS)
        by_hand = sum(
            not card.choices or any(isinstance(effect, Manual) for effect in effects_of(card))
            for card in contents.cards
        )
        if not any(card.choices for card in contents.cards):
            self.notes.append(
                "The bots ignore what is to be done by hand, on every card: this says nothing of balance."
            )
        elif by_hand:
            self.notes.append(f"The bots ignore what is to be done by hand, on {counted(by_hand, 'card')}.")

    def _roads(self, level: str | None, length: int | None) -> list[tuple[str | None, int | None]]:
        size = len(self.rules.world.every_card())
        if not size:
            raise Refused("The pack has no cards to play.")
        if level is not None or length is not None:
            # Start one game now, so that a refusal comes before any progress is shown.
            self.rules.start(self.seed, level, length)
            return [(level, length)]
        if too_long := [f"{one.name} ({one.cards})" for one in LEVELS.values() if one.cards > size]:
            self.notes.append(f"With {counted(size, 'card')}, the pack is too small for {listed(too_long)}.")
        return [(key, None) for key, one in LEVELS.items() if one.cards <= size] or [(None, size)]

    def run(self, advance: Callable[[], object] = lambda: None) -> Report:
        """`advance` is called after each of the `total` runs."""
        results = [self._result(bot, *road, advance) for road in self.roads for bot in BOTS]
        return Report(
            self.seed,
            results,
            self.coverage.choices_never_open(),
            self.coverage.outcomes_never_reached(),
            self.coverage.things_never_used(),
            self.notes,
        )

    def _result(
        self, bot: type[Blind], level: str | None, length: int | None, advance: Callable[[], object]
    ) -> Result:
        causes: Counter[str] = Counter()
        cards: Counter[str] = Counter()
        endings: Counter[str] = Counter()
        world, early = self.rules.world, 0
        for run in range(self.runs):
            # Seeded run by run, so that one level gives the same figures alone as with the others.
            dice = Random(f"{self.seed} {level or length} {bot.name} {run}")
            start, _ = self.rules.start(dice.getrandbits(48), level, length, pilgrim=self.pilgrim)
            end = self._walk(start, bot(self.foresight, dice))
            if end.doom:
                past = end.zones["past"]
                causes[end.doom.limit or OUTRIGHT] += 1
                cards[world.encounter(end.scene or past[0]).id] += 1
                early += len(past) <= EARLY
            else:
                self.coverage.survived(end)
                for index in told(world, end, "endings")[:1]:
                    ending = world.contents.endings[index]
                    endings[ending.name or ending.id or f"Ending {index + 1}"] += 1
            advance()
        survived = self.runs - causes.total()
        return Result(
            level=start.level,
            cards=len(start.zones["future"]) + len(start.dealt),
            bot=bot.name,
            runs=self.runs,
            survived=survived,
            survival_percent=round(100 * survived / self.runs, 2),
            doomed_within_five_cards=early,
            dooms_by_cause=dict(causes.most_common()),
            dooms_by_card=dict(cards.most_common()),
            endings=dict(endings.most_common()),
        )

    def _walk(self, state: State, bot: Blind) -> State:
        on_this_card = 0
        while not state.outcome:
            on_this_card = 0 if state.dealt and not state.scene else on_this_card + 1
            if on_this_card > MAX_ACTIONS_ON_A_CARD:
                name, _ = self.rules.identify(state, state.scene or state.zones["present"][0])
                raise Refused(f"The effects of {name} go round without end, so the bots cannot finish.")
            actions = self.rules.actions(state)
            self.coverage.offered(state, actions)
            after, events = self.rules.apply(state, bot.pick(state, actions))
            self.coverage.played(state.sheet, after.sheet, events)
            state = after
        return state
