"""The agenda loop: carry out steps until one needs a person."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct, field
from msgspec.structs import replace

from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.core.events import Event
from dreadtable.views.table import Action, Prompt

MAX_STEPS = 5000


class TableState(Struct, frozen=True, kw_only=True):
    """What every game's state has. Piles are listed top first."""

    zones: dict[str, tuple[str, ...]]
    chance: Chance
    agenda: tuple[Any, ...] = ()
    # How often each pile has been shuffled, which everyone can see.
    shuffles: dict[str, int] = field(default_factory=dict)


StateT = TypeVar("StateT", bound=TableState)
StepT = TypeVar("StepT")
EventT = TypeVar("EventT", bound=Event)


class Offer(Struct, frozen=True):
    """A legal action with what it does, so that the two cannot disagree."""

    action: Action
    run: Callable[[], object]


class Ask(Struct, frozen=True):
    """A step's question. With `obvious`, a single offer is taken unasked. With none, `nothing` is emitted."""

    prompt: Prompt
    offers: Sequence[Offer]
    obvious: bool = False
    nothing: Event | None = None


class Play(ABC, Generic[StateT, StepT, EventT]):
    """One action being worked out. It swaps in new states, and never alters the one it began with."""

    def __init__(self, state: StateT) -> None:
        self.state = state
        self.events: list[EventT] = []
        self.typed = ""

    @abstractmethod
    def perform(self, step: StepT) -> Ask | None:
        """Carry out a step that has left the agenda, or change nothing and ask."""

    @abstractmethod
    def culprit(self, step: StepT) -> str:
        """The name of the card that a step came from."""

    def set(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)

    def emit(self, event: EventT) -> None:
        self.events.append(event)

    def pile(self, name: str) -> tuple[str, ...]:
        return self.state.zones[name]

    def lay(self, name: str, cards: Iterable[str]) -> None:
        self.set(zones={**self.state.zones, name: tuple(cards)})

    def zone_of(self, card: str) -> str | None:
        return next((name for name, pile in self.state.zones.items() if card in pile), None)

    def move(self, card: str, to: str, *, bottom: bool = False) -> None:
        source = self.zone_of(card)
        assert source is not None, card
        self.lay(source, (other for other in self.pile(source) if other != card))
        self.lay(to, (*self.pile(to), card) if bottom else (card, *self.pile(to)))

    def move_all(self, cards: Iterable[str], to: str, *, bottom: bool = False) -> None:
        for card in tuple(cards):
            self.move(card, to, bottom=bottom)

    def shuffle(self, name: str) -> None:
        cards, chance = self.state.chance.shuffled(self.pile(name))
        shuffles = self.state.shuffles
        self.set(chance=chance, shuffles=shuffles | {name: shuffles.get(name, 0) + 1})
        self.lay(name, cards)

    def push(self, *steps: StepT) -> None:
        self.set(agenda=(*steps, *self.state.agenda))

    def pop(self) -> StepT:
        step: StepT = self.state.agenda[0]
        self.set(agenda=self.state.agenda[1:])
        return step

    def pending(self) -> Ask | None:
        """The waiting step's question. This pops the step, so an offer that needs it again must push it."""
        return self.perform(self.pop()) if self.state.agenda else None

    def settle(self) -> None:
        taken = 0
        while self.state.agenda:
            step = self.pop()
            if (taken := taken + 1) > MAX_STEPS:
                raise Refused(f"The effects of {self.culprit(step)} go round without end, so were stopped.")
            ask = self.perform(step)
            if ask is None:
                continue
            if not ask.offers:
                if ask.nothing:
                    self.emit(cast(EventT, ask.nothing))
            elif ask.obvious and len(ask.offers) == 1:
                ask.offers[0].run()
            else:
                self.push(step)
                return

    def take(self, action: Action, offers: Iterable[Offer]) -> bool:
        """Run the offer that matches, if there is one."""
        offer = next((offer for offer in offers if offer.action.same_as(action)), None)
        if offer is not None:
            self.typed = action.text.strip()
            offer.run()
        return offer is not None
