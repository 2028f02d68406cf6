"""Doom Pilgrim, as the controller sees it."""

from collections.abc import Collection

from dreadtable.core.cards import misplaced
from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.core.play import Ask, Offer
from dreadtable.games.pilgrim.cards import CATEGORIES, Contents
from dreadtable.games.pilgrim.state import PLACES, ZONES, ChoosePath, Deal, Doomed, Sheet, State
from dreadtable.games.pilgrim.turn import PATHS, Turn
from dreadtable.games.pilgrim.world import NUMBERS, World
from dreadtable.views.pilgrim import LEVELS
from dreadtable.views.table import Action, Line, Prompt, counted, listed

_LISTS = ("diseases", "curses", "drops", *CATEGORIES)
_MOST_BY_HAND = 999
_TAKEN = {"reject": "rejected a path", "put-off": "put a path off", "walk": "chosen the path to walk"}


class PilgrimRules:
    def __init__(self, contents: Contents) -> None:
        self.world = World(contents)

    def start(
        self,
        seed: int,
        level: str | None = None,
        length: int | None = None,
        without: Collection[str] = (),
        top_up: bool = False,
    ) -> tuple[State, list[Line]]:
        """`without` holds the ids of the last run's cards, for the paths not taken."""
        title, length = _level(level, length)
        every = self.world.every_card()
        walked = [card for card in every if self.world.encounter(card).id in without]
        fresh = [card for card in every if card not in walked]
        if length > len(every):
            raise Refused(f"{title} needs {length} cards, and there are only {len(every)}. Play shorter.")
        if length > len(fresh) and not top_up:
            raise Refused(
                f"{title} needs {length} cards, and only {len(fresh)} were not walked last time. "
                "Top up with walked ones, or play shorter."
            )
        zones = dict.fromkeys(ZONES, ()) | {"future": tuple(fresh), "box": tuple(walked)}
        turn = Turn(State(zones=zones, chance=Chance(seed), level=title), self.world)
        turn.shuffle("box")
        turn.move_all(turn.pile("box")[: max(0, length - len(fresh))], "future")
        turn.shuffle("future")
        turn.move_all(turn.pile("future")[: len(turn.pile("future")) - length], "box")
        turn.say(f"You set out: {title}, with {counted(length, 'card')} in your future.")
        turn.push(Deal())
        turn.settle()
        return turn.state, turn.lines

    def prompt(self, state: State) -> Prompt | None:
        ask = Turn(state, self.world).pending()
        return ask.prompt if ask else None

    def actions(self, state: State) -> list[Action]:
        ask = Turn(state, self.world).pending()
        return [offer.action for offer in ask.offers] if ask else []

    def apply(self, state: State, action: Action) -> tuple[State, list[Line]]:
        turn = Turn(state, self.world)
        if state.outcome:
            raise Refused("This pilgrimage is over.")
        if action.kind == "correct":
            self._correct(turn, action)
        elif action.kind == "declare-doom":
            if turn.present is None:
                raise Refused("Doom comes from a card. Walk one first.")
            if isinstance(state.agenda[0], Doomed):
                raise Refused("Doom has come already.")
            turn.push(Doomed("", action.text.strip() or "The card doomed you."))
        elif not ((ask := turn.pending()) and turn.take(action, _meant(action, ask))):
            raise Refused(self._why_not_play(state, action))
        turn.settle()
        return turn.state, turn.lines

    def _correct(self, turn: Turn, action: Action) -> None:
        """`option` is a count or an entry's id; or a list of the sheet, with a new entry's name as `text`."""
        name, typed = action.option, " ".join(action.text.split())
        if name in _LISTS:
            if not typed:
                raise Refused("Give the new entry a name.")
            name = self._entry(turn.sheet, name, typed)
        elif name not in NUMBERS and name not in self.world.entries:
            where, _, made_up = name.partition(":")
            if where not in _LISTS or not made_up.strip():
                raise Refused(f"The sheet has no “{name}”.")
        if not 0 < abs(action.amount) <= _MOST_BY_HAND:
            raise Refused(f"Change it by 1 to {_MOST_BY_HAND}, up or down.")
        if not turn.write(name, action.amount, preface="By hand. "):
            raise Refused(
                f"{self.world.name(name)} cannot go any {'higher' if action.amount > 0 else 'lower'}."
            )
        # A card that says to mark the sheet is being obeyed, not corrected.
        if (prompt := self.prompt(turn.state)) is None or prompt.kind != "manual":
            turn.set(corrected=True)

    def _entry(self, sheet: Sheet, where: str, typed: str) -> str:
        """The entry of that list that goes by a typed name, or else a new one."""
        world = self.world
        for name in (*sheet.things, *sheet.diseases, *sheet.curses, *sheet.drops, *world.entries):
            held = world.list_of(name)
            home = world.category(name) if held == "things" else held
            if home == where and world.name(name).casefold() == typed.casefold():
                return name
        return f"{where}:{typed}"

    def _why_not_play(self, state: State, action: Action) -> str:
        if action.kind in PLACES:
            return self.why_not(state, action.card, "", action.kind, action.actor)
        prompt = self.prompt(state)
        return f"That cannot be done now. {prompt.text if prompt else ''}".strip()

    def why_not(self, state: State, card: str | None, origin: str, target: str, actor: str) -> str:
        if state.outcome:
            return "This pilgrimage is over."
        if origin == "future":
            return "Your future deals itself, three cards at the start of each turn."
        if origin == "past":
            return "Your past stays as it was, and in order."
        if not state.dealt:
            prompt = self.prompt(state)
            done = prompt is not None and prompt.kind == "continue"
            return "A walked card goes to your past." if done else "Finish this card first: make a choice."
        if card not in state.dealt:
            return "That card is not one of this turn’s paths."
        if card in state.placed.values():
            return "That path has its fate already. Undo takes it back."
        if state.last_turn:
            return "This is the last turn: walk one path, and the rest go to the box."
        if any(target == place for place in state.placed):
            return f"You have already {_TAKEN[target]} this turn."
        return "A path goes to Reject, Not now or Walk."

    def reveals(self, before: State, after: State) -> bool:
        return (before.dealt, before.agenda) != (after.dealt, after.agenda)

    def identify(self, card: str) -> tuple[str, str]:
        encounter = self.world.encounter(card)
        return encounter.name, encounter.kind

    def faults(self, state: State) -> list[str]:
        if set(state.zones) != set(ZONES):
            return ["its piles are not those of Doom Pilgrim"]
        faults = misplaced(state.zones, self.world.every_card())
        if bool(state.agenda) == bool(state.outcome) or (state.outcome == "doomed") != bool(state.doom):
            faults.append("it is neither going on nor over")
        choosing = state.agenda[:1] == (ChoosePath(),)
        unplaced = set(state.dealt) - {card for place, card in state.placed.items() if place != "walk"}
        if choosing != (0 < len(state.dealt) <= PATHS) or unplaced != set(state.zones["paths"]):
            faults.append("the paths on the table are not the ones dealt")
        if len(state.zones["present"]) != bool(state.agenda and not choosing):
            faults.append("the card being read is missing")
        return faults


def _meant(action: Action, ask: Ask) -> list[Offer]:
    # A further choice is numbered afresh, so a choice played twice would otherwise pick from it unread.
    return [
        offer for offer in ask.offers if action.kind != "choose" or action.label in ("", offer.action.label)
    ]


def _level(level: str | None, length: int | None) -> tuple[str, int]:
    if length is not None:
        if level is not None:
            raise Refused("Give a level or a length, not both.")
        if isinstance(length, bool) or not isinstance(length, int) or length < 1:
            raise Refused(f"The length is a number of cards, 1 or more, not {length!r}.")
        return "A road of your own", length
    chosen = LEVELS.get("poor-worm" if level is None else str(level))
    if chosen is None:
        raise Refused(f"There is no level {level!r}. Choose {listed(list(LEVELS), 'or')}.")
    return chosen.name, chosen.cards
