"""Two bots, each playing a whole table. They pick from the legal actions, and never see a deck's order."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.games.evil import cards, checks
from dreadtable.games.evil.rules import EvilRules
from dreadtable.games.evil.state import State
from dreadtable.games.evil.story import Story
from dreadtable.views.evil import ASPECTS, Aspect
from dreadtable.views.table import Action

# A card can put itself back to be drawn again, or ask one thing after another, for ever.
MAX_ANSWERS = 500
_RESCUING = {cards.Boost, cards.ChangeAspect, cards.Draw, cards.Ignore, cards.Discard}
_DRAWING = {cards.Draw, cards.Discard}
_REACHING = {cards.Ally, cards.Anyone, cards.Everyone}
_GUESSES = 3


def endless() -> Refused:
    return Refused("The effects of these cards go round without end, so the bots cannot finish.")


class Plain:
    """Takes each check as it falls, and activates nothing."""

    name = "plain"
    _checks_by: tuple[str, ...] = ("move",)

    def __init__(self, rules: EvilRules, dice: Random) -> None:
        self.rules = rules
        self.dice = dice

    def move(self, state: State, seat: str) -> Action:
        """A check in a random aspect: by a power if the bot uses one that fits, or else by a Basic Move."""
        story = self.rules.story(state)
        ways = [
            (action, effect.aspect)
            for action in self.rules.actions(state)
            if action.actor == seat and action.kind in self._checks_by
            for effect in _effects(story, action)
            if isinstance(effect, cards.MakeCheck)
        ]
        moves = [way for way in ways if way[0].kind == "move"]
        if not moves:
            raise Refused("No Basic Move in this pack makes a check, so there is nothing to measure.")
        aspect = self.dice.choice(sorted({aspect for _, aspect in moves}))
        fitting = [action for action, checked in ways if checked in (aspect, "any")]
        return self.dice.choice([action for action in fitting if action.kind == "activate"] or fitting)

    def pick(self, state: State, used: Sequence[str | None]) -> Action:
        """What to do about the prompt. No card among `used` is activated again."""
        return self._answer(state)

    def _answer(self, state: State) -> Action:
        story = self.rules.story(state)
        ask = story.pending()
        assert ask is not None
        actions, check = [offer.action for offer in ask.offers], story.check
        aspect = check.aspect if check and check.seat == ask.prompt.actor else None

        def worth(action: Action) -> float:
            return _worth(story.card(action.card), aspect) if action.card else 0

        match ask.prompt.kind:
            case "draw":
                return next(action for action in actions if action.kind == "draw-all")
            case "choose-card":
                return (max if actions[0].target.endswith(("/deck", "/tableau")) else min)(actions, key=worth)
            case "look":
                # The worst is discarded if it does harm, or put back first so that the best ends on top.
                ordering = [action for action in actions if action.target.endswith("/deck")]
                return min(ordering or actions, key=worth)
            case "aspect" if check and aspect and (drawn := checks.counting(story, check)):
                best = max(ASPECTS, key=lambda one: sum(_worth(story.card(card), one) for card in drawn))
                return next(action for action in actions if action.option == best)
            case "target":
                checking = check.seat if check else ""
                return max(actions, key=lambda one: (one.option == checking, _skulls(story, one.option)))
        return self.dice.choice(actions)


class Rescuer(Plain):
    """Takes every rescue that it can find, for its own check or an ally's, whatever the cost."""

    name = "rescuer"
    _checks_by = ("move", "activate")

    def pick(self, state: State, used: Sequence[str | None]) -> Action:
        story = self.rules.story(state)
        actions = self.rules.actions(state)
        powers = [action for action in actions if action.kind == "activate" and action.card not in used]
        power = None
        if (check := story.check) and powers:
            if not checks.finished(story, check):
                own = (action for action in powers if action.actor == check.seat)
                power = next((action for action in own if self._prepares(story, action)), None)
            elif checks.tier(story, check) == "failure":
                power = self._rescue(story, powers, check.seat)
        return power or self._answer(state)

    def _prepares(self, story: Story, power: Action) -> bool:
        verbs = _verbs(story, power)
        if cards.MakeCheck in verbs or verbs & _RESCUING:
            return False
        if cards.Heal in verbs:
            return _skulls(self._imagine(story.state, power), *story.seats) < _skulls(story, *story.seats)
        discard = [story.card(card) for card in story.pile(f"{power.actor}/discard")]
        return all(
            any(effect.which in ("top", "this") or card.is_a(effect.which) for card in discard)
            for effect in _effects(story, power)
            if isinstance(effect, cards.Move | cards.Remove) and effect.source == "discard"
        )

    def _rescue(self, story: Story, powers: Sequence[Action], seat: str) -> Action | None:
        """The card likeliest to turn a failure, if any can. Their own goes before an ally's."""
        best, best_chance = None, 0.0
        for power in sorted(powers, key=lambda power: power.actor != seat):
            verbs = _verbs(story, power)
            reaches = power.actor == seat or verbs & _REACHING
            if best_chance < 1 and reaches and verbs & _RESCUING and cards.MakeCheck not in verbs:
                guesses = _GUESSES if verbs & _DRAWING else 1
                ends = (self._imagine(story.state, power) for _ in range(guesses))
                chance = sum(bool(end.check and checks.tier(end, end.check) != "failure") for end in ends)
                if chance / guesses > best_chance:
                    best, best_chance = power, chance / guesses
        return best

    def _imagine(self, state: State, power: Action) -> Story:
        """How the check might stand after `power`, with every face-down pile in a guessed order."""
        hidden = ("/deck", "injury-pile", "shock-pile", "bless-pile")
        guessed = {
            name: tuple(self.dice.sample(sorted(pile), len(pile)))
            for name, pile in state.zones.items()
            if name.endswith(hidden)
        }
        state = replace(state, zones=state.zones | guessed, chance=Chance(self.dice.getrandbits(48)))
        action = power
        for _ in range(MAX_ANSWERS):
            state, _ = self.rules.apply(state, action)
            action = self._answer(state)
            if action.kind == "accept":
                return self.rules.story(state)
        raise endless()


BOTS = (Plain, Rescuer)


def _effects(story: Story, action: Action) -> tuple[cards.Effect, ...]:
    instruction = story.card(action.card).activate if action.card else None
    return instruction.do if instruction else ()


def _verbs(story: Story, action: Action) -> set[type]:
    return set(map(type, cards.every_effect(_effects(story, action))))


def _skulls(story: Story, *seats: str) -> int:
    return sum(story.card(card).skull for seat in seats if seat for card in story.owned(seat))


def _worth(card: cards.Card, aspect: Aspect | None) -> float:
    value = card.values.get(aspect, 0) if aspect else sum(card.values.values()) / len(ASPECTS)
    return value + card.goes_to_tableau - card.skull
