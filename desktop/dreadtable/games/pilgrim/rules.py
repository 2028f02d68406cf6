"""Doom Pilgrim, as the controller sees it."""

from collections.abc import Collection
from datetime import date

from msgspec.structs import replace

from dreadtable.core.cards import key_of, misplaced
from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.core.play import Ask, Offer
from dreadtable.games.pilgrim import by_hand
from dreadtable.games.pilgrim.cards import Contents
from dreadtable.games.pilgrim.events import PilgrimEvent, SetOut, SetOutAlone, WaysideTold
from dreadtable.games.pilgrim.setting_out import first_sheet
from dreadtable.games.pilgrim.state import (
    PLACES,
    ZONES,
    BeginScene,
    ChoosePath,
    Deal,
    Doomed,
    EndScene,
    KeepSheet,
    RunRule,
    State,
)
from dreadtable.games.pilgrim.turn import PATHS, Turn
from dreadtable.games.pilgrim.world import World
from dreadtable.views.pilgrim import LEVELS
from dreadtable.views.table import Action, Prompt, listed

# The one kind of drop that the rulebook names, for a sheet whose pack names none.
_FEAR = ("drops:Fear",)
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
        *,
        pilgrim: str | None = None,
        one_life: bool = False,
        day: date | None = None,
    ) -> tuple[State, list[PilgrimEvent]]:
        """`without` holds the identities of the last run's cards, for the paths not taken."""
        title, length = _level(level, length)
        if not isinstance(one_life, bool):
            raise Refused(f"One Life is True or False, not {one_life!r}.")
        if day is not None:
            if not isinstance(day, date):
                raise Refused(f"The day is a date, not {day!r}.")
            if without:
                raise Refused(
                    "The road of the day is the same for everyone, so no path can be left out of it."
                )
            day = date(day.year, day.month, day.day)
            seed = day.year * 10_000 + day.month * 100 + day.day
        sheet, holding, written = first_sheet(self.world, pilgrim)
        every = self.world.every_card()
        walked = [card for card in every if self.world.encounter(card).identity in without]
        fresh = [card for card in every if card not in walked]
        if length > len(every):
            raise Refused(f"{title} needs {length} cards, and there are only {len(every)}. Play shorter.")
        if length > len(fresh) and not top_up:
            raise Refused(
                f"{title} needs {length} cards, and only {len(fresh)} were not walked last time. "
                "Top up with walked ones, or play shorter."
            )
        zones = dict.fromkeys(ZONES, ()) | {"future": tuple(fresh), "box": tuple(walked)}
        state = State(zones=zones, chance=Chance(seed), level=title, sheet=sheet, holding=holding)
        state = replace(state, pilgrim=pilgrim, one_life=one_life, day=day.isoformat() if day else "")
        turn = Turn(state, self.world)
        if not self.world.drops and not all(card.choices for card in self.world.cards.values()):
            turn.set(named_drops=_FEAR)
        turn.shuffle("box")
        turn.move_all(turn.pile("box")[: max(0, length - len(fresh))], "future")
        turn.shuffle("future")
        surplus, future = len(turn.pile("future")) - length, turn.pile("future")
        turn.lay("box", future[:surplus][::-1] + turn.pile("box"))
        turn.lay("future", future[surplus:])
        turn.emit(SetOut(title, length))
        turn.events += [WaysideTold(road.errand) for road in self.world.contents.roads if road.errand]
        turn.events += written
        turn.push(Deal())
        turn.settle()
        return turn.state, turn.events

    def start_alone(self) -> tuple[State, list[PilgrimEvent]]:
        """The sheet by itself, for a world without cards."""
        zones: dict[str, tuple[str, ...]] = dict.fromkeys(ZONES, ())
        state = State(
            zones=zones, chance=Chance(0), agenda=(KeepSheet(),), level="The sheet alone", named_drops=_FEAR
        )
        return state, [SetOutAlone()]

    def prompt(self, state: State) -> Prompt | None:
        ask = Turn(state, self.world).pending()
        return ask.prompt if ask else None

    def actions(self, state: State) -> list[Action]:
        ask = Turn(state, self.world).pending()
        return [offer.action for offer in ask.offers] if ask else []

    def apply(self, state: State, action: Action) -> tuple[State, list[PilgrimEvent]]:
        turn = Turn(state, self.world)
        if state.outcome:
            raise Refused("This pilgrimage is over.")
        if action.kind in ("correct", "declare-doom") and state.one_life and not turn.by_hand:
            raise Refused("This is One Life: what has happened cannot be corrected.")
        if action.kind == "correct":
            by_hand.mark(turn, action)
        elif action.kind == "move-cards":
            if not turn.take(action, by_hand.moves(turn)):
                raise Refused(
                    "The cards cannot be moved so now."
                    if turn.by_hand
                    else "Cards are moved by hand only when a card leaves that to you."
                )
        elif action.kind == "declare-doom":
            if state.arrived:
                raise Refused("You have reached the end of the road, and nothing can doom you now.")
            if turn.present is None and not turn.by_hand:
                raise Refused("Doom comes from a card. Walk one first.")
            if isinstance(state.agenda[0], Doomed):
                raise Refused("Doom has come already.")
            turn.push(Doomed("", action.text.strip() or "The card doomed you."))
        elif not ((ask := turn.pending()) and turn.take(action, _meant(action, ask))):
            raise Refused(self._why_not_play(state, action))
        turn.settle()
        return turn.state, turn.events

    def _why_not_play(self, state: State, action: Action) -> str:
        if action.kind in PLACES:
            return self.why_not(state, action.card, "", action.kind, action.actor)
        prompt = self.prompt(state)
        return f"That cannot be done now. {prompt.text if prompt else ''}".strip()

    def why_not(self, state: State, card: str | None, origin: str, target: str, actor: str) -> str:
        if state.outcome:
            return "This pilgrimage is over."
        if origin in ("future", "past") and by_hand.moves(Turn(state, self.world)):
            return "If the card tells you to move others, use Move cards."
        if origin == "future":
            return "Your future deals itself, three cards at the start of each turn."
        if origin == "past":
            return "Your past stays as it was, and in order."
        if state.scene:
            return "This is no card, and goes in no pile. Read it, and go on."
        if not state.dealt:
            done = any(action.target == "past" for action in self.actions(state))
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
        if not self.world.cards:
            return False
        was, now = (
            (
                state.dealt,
                state.agenda,
                state.zones["present"],
                () if state.dealt else state.zones["future"][:1],
            )
            for state in (before, after)
        )
        return was != now

    def identify(self, state: State, card: str) -> tuple[str, str]:
        encounter = self.world.encounter(card)
        return encounter.name, encounter.kind

    def faults(self, state: State) -> list[str]:
        if set(state.zones) != set(ZONES):
            return ["its piles are not those of Doom Pilgrim"]
        faults = misplaced(state.zones, self.world.every_card())
        if bool(state.agenda) == bool(state.outcome) or (state.outcome == "doomed") != bool(state.doom):
            faults.append("it is neither going on nor over")
        limits = self.world.limits(state.sheet)
        if any(self.world.count(state.sheet, name) > limit for name, limit in limits.items()):
            faults.append("a count on the sheet is past its limit")
        faults += self._unknown(state)
        # A thing's use is read while the paths wait.
        choosing = ChoosePath() in (state.agenda[-1:] if state.scene else state.agenda[:1])
        if state.agenda and (EndScene() in state.agenda) != bool(state.scene):
            faults.append("the scene being read is missing")
        unplaced = set(state.dealt) - {card for place, card in state.placed.items() if place != "walk"}
        if choosing != (0 < len(state.dealt) <= PATHS) or unplaced != set(state.zones["paths"]):
            faults.append("the paths on the table are not the ones dealt")
        alone = not self.world.cards
        if state.agenda and (state.agenda != (KeepSheet(),) if alone else KeepSheet() in state.agenda):
            faults.append("it is neither a pilgrimage nor a sheet alone")
        if len(state.zones["present"]) != bool(state.agenda and not (choosing or alone or state.scene)):
            faults.append("the card being read is missing")
        return faults

    def _unknown(self, state: State) -> list[str]:
        world = self.world
        scenes = [*state.due, *(step.key for step in state.agenda if isinstance(step, BeginScene))]
        scenes += [f"scene-{step.number}" for step in state.agenda if isinstance(step, RunRule)]
        scenes += [key_of(state.scene)] if state.scene else []
        faults = [f"the scene {key} is not in the game" for key in scenes if key not in world.scenes]
        if state.pilgrim not in (None, *(one.id for one in world.contents.pilgrims)):
            faults.append(f"the pilgrim {state.pilgrim} is not in the game")
        return faults


def _meant(action: Action, ask: Ask) -> list[Offer]:
    # A follow-up choice is numbered from 1 again. Matching the label stops a double click from answering it.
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
