"""The story: what anyone may do when, and how it ends."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, Self, assert_never

from msgspec.structs import replace

from dreadtable.core.cards import key_of
from dreadtable.core.errors import Refused
from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import checks, creation, effects, events, piles, reading, reveals
from dreadtable.games.evil.investigation.state import CaseStep, Tell
from dreadtable.games.evil.state import (
    Asked,
    Checking,
    Creation,
    Do,
    Finish,
    HelpWhom,
    Looking,
    Reading,
    Simple,
    Step,
)
from dreadtable.games.evil.table import Table
from dreadtable.views.table import Action, Prompt


class Story(Table):
    def afresh(self) -> Self:
        """Another on the same state, for asking what may be done without disturbing this one."""
        return type(self)(self.state, self.cards, self.texts)

    def perform(self, step: Step) -> Ask | None:
        match step:
            case Do():
                return effects.perform(self, step)
            case Finish(seat, card):
                if card in self.pile(f"{seat}/active"):
                    self.release(seat, card)
                return None
            case Creation():
                return creation.perform(self, step)
            case Checking():
                return checks.ask(self)
            case Looking():
                return piles.looking(self, step)
            case HelpWhom():
                return self._help_whom(step)
            case Reading():
                return reading.ask(self, step) if self.must_read(step.card) else self._go_on(step)
            case Simple():
                return self._simple(step)
            case Tell() | CaseStep():
                raise Refused("This step belongs to a mystery that runs itself.")
            case _:
                assert_never(step)

    def _go_on(self, step: Reading) -> Ask | None:
        match step.then:
            case "added":
                self.gain(step.seat, step.card)
            case "draw":
                checks.draw(self, step.seat)
            case "lend" if checks.may_lend(self, step.seat):
                checks.lend(self, step.seat)
            case "move":
                self._move(step.seat, step.card)
            case "activate" if step.card in self.pile(f"{step.seat}/tableau"):
                self._activate(step.seat, step.card)
        return None

    def _simple(self, step: Simple) -> Ask | None:
        match step.job:
            case "open-upgrades":
                creation.open_upgrades(self)
            case "draw-on":
                checks.draw_on(self)
            case "draw-with-care":
                checks.draw_with_care(self)
            case "upgrade":
                return checks.upgrade(self, step.seat)
            case "death":
                return self._last_word(
                    step.seat, "death", "You are marked. With the Game Master, tell how you meet your end."
                )
            case "epilogue":
                return self._last_word(
                    step.seat, "epilogue", "Give your investigator an epilogue, alive or dead."
                )
        return None

    def offers(self) -> tuple[Prompt | None, list[Offer]]:
        """The prompt, and all that may be done now. Run at most one of the offers."""
        agenda = self.state.agenda
        ask = self.pending()
        asked = list(ask.offers) if ask else []
        free: list[Offer] = []
        if self.state.phase == "story" and not self.state.gm_alone and agenda[:1] in ((), (Checking(),)):
            free = [*self._moves(), *self._activations(), *self._picks()]

        def meanwhile(offer: Offer) -> None:
            self.set(agenda=agenda)
            offer.run()

        return ask.prompt if ask else None, asked + [
            Offer(one.action, partial(meanwhile, one)) for one in free
        ]

    @property
    def basic_moves(self) -> list[str]:
        """One copy of each, though it be in two packs or scanned twice."""
        different: dict[object, str] = {}
        for card in {key_of(card): card for card in self.pile("basic-moves")}.values():
            move = self.card(card)
            different.setdefault((move.name, move.scanned or move.activate), card)
        return list(different.values())

    def _moves(self) -> Iterator[Offer]:
        check, moves = self.check, self.basic_moves
        for seat in self.living:
            for card in moves:
                label = f"{self.name(seat)}: {self.title(card)}"
                if not self.card(card).help:
                    if check is None:
                        yield Offer(
                            Action("move", seat, label, card, target="check"), partial(self._move, seat, card)
                        )
                elif check is None:
                    yield Offer(
                        Action("help", seat, label, card, target="check"), partial(self._move, seat, card)
                    )
                elif not check.is_help and seat != check.seat and seat not in check.helpers:
                    yield Offer(
                        Action("help", seat, label, card, target="check"),
                        partial(self._help, seat, card, check.seat),
                    )

    def clear_last_result(self) -> None:
        if not self.state.checks:
            self.set(earned=(), cues=(), result="", stage=replace(self.state.stage, question=None))

    def _move(self, seat: str, card: str) -> None:
        self.clear_last_result()
        if self.must_read(card):
            self.push(Reading(seat, card, "move"))
        elif self.card(card).help:
            self.push(HelpWhom(seat, card))
        else:
            self.follow("ACTIVATE", seat, card)

    def _help_whom(self, step: HelpWhom) -> Ask:
        seat = step.seat
        allies = {
            ally: self.name(ally)
            for ally in self.living
            if ally != seat and seat not in self.investigator(ally).helpers
        }
        offers = [
            Offer(
                Action("target", seat, name, option=ally), partial(self._help, seat, step.card, ally or None)
            )
            for ally, name in {**allies, "": "Someone else in the story"}.items()
        ]
        return Ask(self.prompt("target", seat, "Who are you helping?", step.card), offers, obvious=True)

    def _help(self, seat: str, card: str, ally: str | None) -> None:
        self.set(result="")
        if ally and (check := self.check_of(ally)):
            self.change_check(check, helpers=(*check.helpers, seat))
        elif ally:
            self.change(ally, helpers=(*self.investigator(ally).helpers, seat))
        self.follow("ACTIVATE", seat, card, ally)

    def _activations(self) -> Iterator[Offer]:
        for seat in self.living:
            for card in self.pile(f"{seat}/tableau"):
                label = f"{self.name(seat)}: activate {self.title(card)}"
                yield Offer(
                    Action("activate", seat, label, card, target="check"), partial(self._activate, seat, card)
                )

    def _activate(self, seat: str, card: str) -> None:
        if self.must_read(card):
            self.push(Reading(seat, card, "activate"))
            return
        # Any card may be activated at any time, so that must not cost someone the picks they earned.
        earned = self.state.earned
        self.clear_last_result()
        self.set(earned=earned, result="")
        self.move(card, f"{seat}/active")
        self.emit(events.Activated(seat, card))
        self.push(Finish(seat, card))
        self.follow("ACTIVATE", seat, card)

    def _picks(self) -> Iterator[Offer]:
        def pick(option: str) -> None:
            self.emit(events.Picked(earned.seat, earned.card, option))
            reveals.ask(self, Asked(earned.seat, option))
            rest = replace(
                earned, left=earned.left - 1, options=tuple(o for o in earned.options if o != option)
            )
            self.set(earned=(*self.state.earned[:-1], *([rest] if rest.left and rest.options else [])))

        if self.state.earned:
            earned = self.state.earned[-1]
            for option in dict.fromkeys(earned.options):
                yield Offer(Action("pick", earned.seat, option, option=option), partial(pick, option))

    def _last_word(self, seat: str, kind: Literal["death", "epilogue"], text: str) -> Ask:
        slot = f"{seat}/{kind}"

        def tell() -> None:
            if kind == "death":
                self.change(seat, dead=True)
                self.emit(events.Died(seat, self.typed))
            else:
                self.change(seat, gave_epilogue=True)
                self.emit(events.EpilogueTold(seat, self.typed))

        action = Action(kind, seat, "Tell it", slot=slot, text=self.texts.get(slot, ""))
        return Ask(self.prompt(kind, seat, text), [Offer(action, tell)])
