"""What the controller needs from a game."""

from typing import Protocol, TypeVar

from dreadtable.views.table import Action, Prompt

S = TypeVar("S")
E = TypeVar("E")


class Rules(Protocol[S, E]):
    def prompt(self, state: S) -> Prompt | None: ...

    def actions(self, state: S) -> list[Action]:
        """Every legal play and answer, and no overrides."""

    def apply(self, state: S, action: Action) -> tuple[S, list[E]]:
        """Play a legal action or an override, or raise Refused."""

    def why_not(self, state: S, card: str | None, origin: str, target: str, actor: str) -> str:
        """Why `actor` cannot drop a card, or the top card of `origin`, on a target."""

    def reveals(self, before: S, after: S) -> bool:
        """Whether the step between them showed something that was hidden."""

    def identify(self, state: S, card: str) -> tuple[str, str]:
        """A card's name, as it now is, and its kind."""

    def faults(self, state: S) -> list[str]:
        """The invariants that a state breaks."""
