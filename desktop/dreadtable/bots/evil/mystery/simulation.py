"""Many evenings of one mystery, by each bot with each size of party."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple, cast

from msgspec.structs import replace

from dreadtable.bots.evil.mystery.players import BOTS, Aimless
from dreadtable.bots.evil.mystery.report import Report, Result
from dreadtable.bots.evil.players import endless
from dreadtable.controller.evil import evil_cards, investigation
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.drafting import being_made
from dreadtable.games.evil.events import CheckResolved
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.supplies import supplied
from dreadtable.games.evil.rules import EvilRules
from dreadtable.games.evil.state import State
from dreadtable.views.evil import MAX_INVESTIGATORS, MAX_WITH_STANDARD_DECK, Tier
from dreadtable.views.table import Action

MAX_ACTIONS = 5000
_MAX_KEPT = 1500


class Turn(NamedTuple):
    action: Action
    after: Narrator


class Evening(NamedTuple):
    verdict: str
    tiers: Counter[Tier]
    fewest_checks: int
    clues: int
    people_lost: int
    marked: bool


class Simulation:
    """Raises Refused if the mystery cannot be played as asked."""

    def __init__(
        self,
        contents: Contents,
        mystery: str,
        runs: int,
        seed: int = 0,
        deck: str | None = None,
        investigators: int | None = None,
    ) -> None:
        contents = supplied(contents, evil_cards())
        self.mystery = investigation(contents, mystery)
        self.rules = EvilRules(replace(contents, investigations=(self.mystery,)), {})
        self.runs = runs
        self.seed = seed
        self.deck = deck
        # Every bot begins with the same investigators.
        self._begun: dict[tuple[int, int], State] = {}
        most = MAX_WITH_STANDARD_DECK if deck == "standard" else MAX_INVESTIGATORS
        self.parties = [investigators] if investigators else list(range(1, most + 1))
        # Start the largest game now, so that a refusal comes before any progress is shown.
        self.rules.start(seed, self.parties[-1], deck, runs_itself=True)
        self.total = runs * len(self.parties) * len(BOTS)

    def run(self, advance: Callable[[], object] = lambda: None) -> Report:
        """`advance` is called after each of the `total` evenings."""
        results = [self.result(bot, party, advance) for bot in BOTS for party in self.parties]
        return Report(self.mystery.id, self.mystery.title, self.seed, len([*self.mystery.clues()]), results)

    def begin(self, bot: type[Aimless], party: int, run: int) -> tuple[Aimless, State]:
        # Seeded run by run, so that one size of party gives the same figures alone as with the others.
        dice = Random(f"{self.seed} {party} {run}")
        seed = dice.getrandbits(48)
        if not (state := self._begun.get((party, seed))):
            state, _ = self.rules.start(seed, party, self.deck, runs_itself=True)
            while seat := being_made(self.rules.story(state)):
                state, _ = self.rules.apply(state, Action("make-one", seat))
            if len(self._begun) < _MAX_KEPT:
                self._begun[party, seed] = state
        return bot(self.rules, dice), state

    def play(self, players: Aimless, state: State) -> Iterator[Turn]:
        """As far as the outcome."""
        for _ in range(MAX_ACTIONS):
            if state.outcome:
                return
            # As `rules.apply` does it, but without working out the offers a second time.
            story = cast(Narrator, self.rules.story(state))
            prompt, offers = story.offers()
            seen = cast(Narrator, self.rules.story(state))
            action = players.choose(seen, prompt, [offer.action for offer in offers])
            taken = story.take(action, offers)
            assert taken, action
            story.settle()
            state = story.state
            yield Turn(action, story)
        raise endless()

    def _evening(self, bot: type[Aimless], party: int, run: int) -> Evening:
        turns = list(self.play(*self.begin(bot, party, run)))
        case, people = turns[-1].after.case, turns[-1].after.state.investigators.values()
        return Evening(
            case.verdict,
            Counter(
                one.tier for turn in turns for one in turn.after.events if isinstance(one, CheckResolved)
            ),
            fewest_checks=min(one.checks for one in people),
            clues=sum(clue.key in case.asked for clue in self.mystery.clues()),
            people_lost=turns[-1].after.situation(turns[-1].after.seats[0]).number("people-lost"),
            marked=any(one.marked_for_death for one in people),
        )

    def result(self, bot: type[Aimless], party: int, advance: Callable[[], object] = lambda: None) -> Result:
        evenings = []
        for run in range(self.runs):
            evenings.append(self._evening(bot, party, run))
            advance()
        verdicts = Counter(one.verdict for one in evenings)
        tiers = sum((one.tiers for one in evenings), Counter[Tier]())
        marked = sum(one.marked for one in evenings)
        return Result(
            bot=bot.name,
            investigators=party,
            runs=self.runs,
            true_win_percent=_percent(verdicts["victory"], self.runs),
            true_win_margin=_margin(verdicts["victory"], self.runs),
            hollow_percent=_percent(verdicts["hollow"], self.runs),
            defeat_percent=_percent(verdicts["defeat"], self.runs),
            full_percent=_percent(tiers["full"], tiers.total()),
            partial_percent=_percent(tiers["partial"], tiers.total()),
            failure_percent=_percent(tiers["failure"], tiers.total()),
            checks=round(tiers.total() / self.runs, 2),
            fewest_checks=round(fmean(one.fewest_checks for one in evenings), 2),
            fewest_checks_ever=min(one.fewest_checks for one in evenings),
            clues_found=round(fmean(one.clues for one in evenings), 2),
            people_lost=round(fmean(one.people_lost for one in evenings), 2),
            someone_marked_percent=_percent(marked, self.runs),
            someone_marked_margin=_margin(marked, self.runs),
        )


def _percent(count: int, whole: int) -> float:
    return round(100 * count / max(1, whole), 2)


def _margin(count: int, whole: int) -> float:
    """Half of a 95% interval. Agresti and Coull's four extra trials keep it honest near 0 and 100%."""
    rate = (count + 2) / (whole + 4)
    return round(196 * sqrt(rate * (1 - rate) / (whole + 4)), 2)
