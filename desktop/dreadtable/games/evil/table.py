"""The handling of cards that every rule of Drawn to Evil shares."""

from abc import ABC
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from dreadtable.core.cards import key_of
from dreadtable.core.play import Ask, Offer, Play
from dreadtable.games.evil.cards import Card, Instruction
from dreadtable.games.evil.entries import entry_of, presumed, with_entry
from dreadtable.games.evil.events import EvilEvent, NoEffect, Obstacle, Reshuffled
from dreadtable.games.evil.known import everything_known
from dreadtable.games.evil.state import OWN_ZONES, Check, Do, Investigator, Looking, Reading, State, Step
from dreadtable.views.evil import GM, MysteryPromptKind, PromptKind, Tier
from dreadtable.views.stage import Known
from dreadtable.views.table import Action, Prompt

_DRAWN = ("check", "check-below")


class Table(Play[State, Step, EvilEvent], ABC):
    # Whether the program is the Game Master.
    runs_itself = False

    def __init__(self, state: State, cards: Mapping[str, Card], texts: Mapping[str, str]) -> None:
        super().__init__(state)
        self.cards = cards
        self.texts = texts
        self._known: tuple[object, dict[str, Known]] = None, {}

    def card(self, card: str) -> Card:
        """As it is written, with whatever has been entered for it since."""
        key = key_of(card)
        written = self.cards[key]
        if key in self.state.entered:
            return with_entry(written, self.state.entered[key])
        return with_entry(written, presumed(entry_of(written))) if written.unread else written

    def results_of(self, check: Check, tier: Tier) -> tuple[Step, ...] | None:
        """What a result brings, if that is not what its card says."""
        return None

    def harm_for(self, kind: str) -> str:
        """`either` is left for a Game Master to choose, if there is one."""
        return kind

    def must_read(self, card: str) -> bool:
        return self.cards[key_of(card)].unread and key_of(card) not in self.state.entered

    def gain(self, seat: str, card: str) -> None:
        """Follow the ADDED of a card that has become theirs."""
        if self.must_read(card):
            self.push(Reading(seat, card, "added"))
        else:
            self.follow("ADDED", seat, card)

    def title(self, card: str | None) -> str:
        return self.card(card).name if card else "The Game Master"

    def culprit(self, step: Step) -> str:
        return self.title(step.card) if isinstance(step, Do) and step.card else "a card"

    @property
    def seats(self) -> list[str]:
        return sorted((seat for seat, one in self.state.investigators.items() if not one.left), key=int)

    @property
    def living(self) -> list[str]:
        return [seat for seat in self.seats if not self.investigator(seat).dead]

    @property
    def known(self) -> dict[str, Known]:
        if self._known[0] is not self.state.revealed:
            self._known = self.state.revealed, everything_known(self.state, self.cards)
        return self._known[1]

    def investigator(self, seat: str) -> Investigator:
        return self.state.investigators[seat]

    def change(self, seat: str, **changes: object) -> None:
        self.set(
            investigators={**self.state.investigators, seat: replace(self.investigator(seat), **changes)}
        )

    def name(self, seat: str) -> str:
        if seat == GM:
            return "The Game Master"
        one = self.state.investigators.get(seat)
        if not (one and one.named):
            return f"Investigator {seat}"
        return " ".join(self.texts.get(f"{seat}/name", "").split()) or one.usual_name

    def prompt(
        self, kind: PromptKind | MysteryPromptKind, actor: str, text: str, card: str | None = None
    ) -> Prompt:
        return Prompt(kind, actor, self.name(actor), text, card)

    @property
    def check(self) -> Check | None:
        return self.state.checks[-1] if self.state.checks else None

    def check_of(self, seat: str) -> Check | None:
        return next((check for check in self.state.checks if check.seat == seat), None)

    def change_check(self, check: Check, **changes: object) -> None:
        changed = replace(check, **changes)
        self.set(checks=tuple(changed if other.seat == check.seat else other for other in self.state.checks))

    def drawn_zone(self, check: Check) -> str:
        return "check" if check.seat == self.state.checks[-1].seat else "check-below"

    def drawn(self, seat: str) -> tuple[str, ...]:
        """The cards of their pending check, in the order drawn."""
        check = self.check_of(seat)
        return self.pile(self.drawn_zone(check))[::-1] if check else ()

    def owned(self, seat: str) -> list[str]:
        looking = self.pile("look") if self.looker == seat else ()
        return [
            *(card for zone in OWN_ZONES for card in self.pile(f"{seat}/{zone}")),
            *(card for card in self.drawn(seat) if card not in self.state.lent),
            *(card for card, lender in self.state.lent.items() if lender == seat),
            *looking,
        ]

    @property
    def looker(self) -> str | None:
        return next((step.seat for step in self.state.agenda if isinstance(step, Looking)), None)

    def stop_looking(self, seat: str) -> None:
        self.move_all(self.pile("look")[::-1], f"{seat}/deck")

    def move(self, card: str, to: str, *, bottom: bool = False) -> None:
        """What was to become of a card is forgotten once it is out of play, whatever took it."""
        super().move(card, to, bottom=bottom)
        if to in _DRAWN:
            return
        for check in self.state.checks:
            if card in check.ignored:
                self.change_check(check, ignored=tuple(other for other in check.ignored if other != card))
        if card in self.state.lent:
            self.set(lent={other: seat for other, seat in self.state.lent.items() if other != card})
        if card in self.state.bound and not to.endswith(("/active", "/spent")):
            self.set(bound={other: goal for other, goal in self.state.bound.items() if other != card})

    def bind(self, card: str, destination: str) -> None:
        """Say where a card goes when it has resolved. Nothing keeps a drawn Bless from its pile."""
        if self.state.bound.get(card) != "bless-pile":
            self.set(bound={**self.state.bound, card: destination})

    def top_card(self, seat: str) -> str | None:
        """The next card that they would draw, once an empty deck has been made again from the discard."""
        if not self.pile(f"{seat}/deck") and self.pile(f"{seat}/discard"):
            self.reshuffle(seat)
        return next(iter(self.pile(f"{seat}/deck")), None)

    def reshuffle(self, seat: str) -> None:
        self.move_all(self.pile(f"{seat}/discard"), f"{seat}/deck")
        self.shuffle(f"{seat}/deck")
        self.emit(Reshuffled(seat))

    def discard(self, seat: str, card: str) -> None:
        """During a check the card waits outside the discard, so that nothing loops."""
        seat = self.state.lent.get(card, seat)
        self.move(card, f"{seat}/spent" if self.state.checks else f"{seat}/discard")

    def send(self, seat: str, card: str, destination: str) -> None:
        seat = self.state.lent.get(card, seat)
        if destination == "box":
            self.move(card, "box")
        elif destination == "tableau" and self.card(card).goes_to_tableau:
            self.move(card, f"{seat}/tableau", bottom=True)
        elif destination in ("top", "bottom", "deck"):
            self.move(card, f"{seat}/deck", bottom=destination == "bottom")
            if destination == "deck":
                self.shuffle(f"{seat}/deck")
        else:
            self.discard(seat, card)

    def release(self, seat: str, card: str) -> None:
        """Put away a card that has resolved."""
        destination = self.state.bound.get(card, "discard")
        if destination == "bless-pile":
            self.move(card, destination, bottom=True)
        elif self.state.checks:
            self.discard(seat, card)
        else:
            self.send(seat, card, destination)

    def follow(self, keyword: str, seat: str, card: str, helping: str | None = None) -> None:
        """Carry out ADDED, DRAWN or ACTIVATE. A card that is played without the last is played by hand."""
        written = self.card(card)
        instruction = written.instructions.get(keyword, Instruction() if keyword == "ACTIVATE" else None)
        if instruction == Instruction() and written.scanned and written.kind != "basic-move":
            words = written.printed_parts.get(keyword)
            ending = f": “{words}”" if words else "."
            instruction = Instruction(f"Do what {written.name} says under {keyword}{ending}")
        if instruction:
            self.push(*(Do(effect, seat, seat, card, helping) for effect in instruction.effects))

    def one_of(
        self,
        cards: Iterable[str],
        step: Do,
        verb: str,
        target: str,
        run: Callable[[str], object],
        obstacle: Obstacle,
    ) -> Ask:
        """Offer each different card once, in order of name, which says nothing of a deck's order."""
        different: dict[str, str] = {}
        for card in sorted(cards, key=lambda card: (self.title(card), card)):
            different.setdefault(key_of(card), card)
        offers = [
            Offer(
                Action("choose", step.seat, f"{verb} {self.title(card)}", card, target=target),
                partial(run, card),
            )
            for card in different.values()
        ]
        prompt = self.prompt("choose-card", step.seat, f"Choose a card to {verb.lower()}.", step.card)
        return Ask(prompt, offers, True, NoEffect(obstacle, step.seat, step.card))
