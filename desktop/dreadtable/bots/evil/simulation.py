"""Many games with one pack, by each bot with each size of deck."""

from collections.abc import Callable
from random import Random

from dreadtable.bots.evil.players import BOTS, MAX_ANSWERS, Plain, endless
from dreadtable.bots.evil.report import Report, Result
from dreadtable.bots.evil.tally import Tally
from dreadtable.core.cards import key_of
from dreadtable.games.evil import checks
from dreadtable.games.evil.cards import Contents, Manual, every_effect
from dreadtable.games.evil.creation import BASE_COPIES
from dreadtable.games.evil.rules import EvilRules
from dreadtable.games.evil.state import State
from dreadtable.views.evil import GM_KINDS
from dreadtable.views.table import counted

CHECKS = 12
INVESTIGATORS = 3


class Simulation:
    """Raises Refused if the pack cannot be played as asked."""

    def __init__(
        self,
        contents: Contents,
        runs: int,
        seed: int = 0,
        deck: str | None = None,
        investigators: int = INVESTIGATORS,
    ) -> None:
        self.runs = runs
        self.seed = seed
        self.investigators = investigators
        self.rules = EvilRules(contents, {})
        # Start one game now, so that a refusal comes before any progress is shown.
        usual = self.rules.start(seed, investigators, deck)[0].deck
        self.decks = list(BASE_COPIES) if deck is None and usual == "standard" else [usual]
        self.total = runs * len(self.decks) * len(BOTS)
        by_hand = sum(
            any(
                isinstance(effect, Manual)
                for instruction in card.instructions.values()
                for effect in every_effect(instruction.effects)
            )
            for card in contents.cards
        )
        self.notes = [f"The bots ignore what is to be done by hand, on {counted(by_hand, 'card')}."][:by_hand]
        if unread := sum(card.unread and card.kind not in (*GM_KINDS, "unsorted") for card in contents.cards):
            self.notes.append(
                f"The figures say little: the values of {counted(unread, 'card')} have not been entered."
            )

    def run(self, advance: Callable[[], object] = lambda: None) -> Report:
        """`advance` is called after each of the `total` runs."""
        results = [self._result(bot, deck, advance) for deck in self.decks for bot in BOTS]
        return Report(self.seed, self.investigators, CHECKS, results, self.notes)

    def _result(self, bot: type[Plain], deck: str, advance: Callable[[], object]) -> Result:
        tally = Tally()
        for run in range(self.runs):
            # Seeded run by run, so that one deck gives the same figures alone as with the other,
            # and both bots start with the same investigators.
            dice = Random(f"{self.seed} {deck} {run}")
            players = bot(self.rules, dice)
            state, _ = self.rules.start(dice.getrandbits(48), self.investigators, deck)
            state = self._settle(state, players, tally, 0)
            for turn in range(CHECKS):
                for seat in state.investigators:
                    state = self._turn(state, players, tally, turn, seat)
            tally.marks += [one.marked_for_death for one in state.investigators.values()]
            advance()
        return tally.result(bot.name, deck, self.runs, self.rules.cards)

    def _turn(self, state: State, players: Plain, tally: Tally, turn: int, seat: str) -> State:
        story = self.rules.story(state)
        tally.holding = {one: {key_of(card) for card in story.owned(one)} for one in story.seats}
        move = players.move(state, seat)
        if move.card and move.kind == "activate":
            tally.activations[key_of(move.card)] += 1
        return self._settle(self.rules.apply(state, move)[0], players, tally, turn)

    def _settle(self, state: State, players: Plain, tally: Tally, turn: int) -> State:
        """Play until nothing is asked."""
        used: list[str | None] = []
        rescuer = None
        for _ in range(MAX_ANSWERS):
            if not state.agenda:
                return state
            action, story = players.pick(state, used), self.rules.story(state)
            if action.kind == "activate" and action.card and story.check:
                used.append(action.card)
                tally.activations[key_of(action.card)] += 1
                rescuer = key_of(action.card) if checks.finished(story, story.check) else None
            elif action.kind == "draw-all" and state.phase == "story" and not story.drawn(action.actor):
                # A Bless is often granted just before the draw, and gone by the end of the check.
                tally.holding[action.actor].update(map(key_of, story.owned(action.actor)))
            elif action.kind == "accept" and story.check and state.phase == "story":
                tally.check(turn, action.actor, checks.tier(story, story.check), rescuer)
                rescuer = None
            state, _ = self.rules.apply(state, action)
        raise endless()
