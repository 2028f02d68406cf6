"""A story whose Game Master is the program. It keeps every rule, and supplies what a person would."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile
from typing import Self, assert_never, cast

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, checks
from dreadtable.games.evil.investigation import (
    boons,
    changes,
    clock,
    confrontation,
    consequences,
    omens,
    search,
    trial,
    triggers,
)
from dreadtable.games.evil.investigation.card_text import OWN_KINDS
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import CaseStep, Occasion, Tell
from dreadtable.games.evil.state import Check, Checking, Do, Simple, Step
from dreadtable.views.evil import Tier
from dreadtable.views.table import Action, listed


class SelfRunStory(Narrator):
    runs_itself = True

    def afresh(self) -> Self:
        return type(self)(self.state, self.cards, self.texts, self.written)

    def take(self, action: Action, offers: Iterable[Offer]) -> bool:
        # A teaching note on a check stays while its cards are drawn.
        drawing = action.kind in ("draw", "draw-all") or (self.pile("look") and self.check)
        self.update(unread=False, lesson=self.case.lesson if drawing else None)
        return super().take(action, offers)

    def settle(self) -> None:
        super().settle()
        while self.state.phase == "story" and not self.state.agenda and self._begin_what_is_due():
            super().settle()

    def _begin_what_is_due(self) -> bool:
        """For when nothing is waiting. False if it is the players' move."""
        case, mystery = self.case, self.mystery
        match case.phase:
            case "opening" if case.trial:
                trial.begin(self)
            case "opening":
                search.begin(self)
            case "search" if not case.here:
                # A ruling skipped their first arrival.
                self.push(CaseStep("arrive", about=case.open[0]))
            case "search" if clock.omen_due(mystery, case):
                self.push(CaseStep("omen"))
            case "search" if case.omens < len(mystery.omens):
                if not (mystery.changeable and changes.has_changed(mystery, case, mystery.place(case.here))):
                    return False
                self.push(CaseStep("arrive", about=case.here))
            case "search":
                confrontation.begin(self)
            case "plan":
                self.push(CaseStep("plan"))
            case "confrontation" | "twist" if not case.candles:
                self.push(CaseStep("candle"))
            case "confrontation":
                self.push(CaseStep("deed" if case.tried < len(case.plan) else "twist"))
            case "twist":
                confrontation.twist_again(self)
            case "over":
                self.push(CaseStep("end"))
        return True

    def perform(self, step: Step) -> Ask | None:
        match step:
            case Tell():
                return self.tell(step)
            case CaseStep():
                return self._job(step)
            case Checking():
                return self._checking()
            case Do(cards.StoryText() | cards.Pick(), seat, _, str(card)) if (
                self.card(card).kind in OWN_KINDS
            ):
                # An Ability's words are addressed to a Game Master. A Background's are for the player.
                if isinstance(step.effect, cards.StoryText) and self.card(card).kind != "ability":
                    super().perform(step)
                if self.state.phase == "story":
                    boons.grant(self, self.card(card).means or "foresee", seat, self.title(card))
                return None
            case Do(cards.Pick()):
                return None
            case Simple("death", seat) if self.state.phase == "ending":
                dying = sum(self.investigator(one).dead for one in self.seats)
                deaths = self.mystery.deaths
                return self._last_word(seat, "death", self.about(seat, deaths[dying % len(deaths)]))
            case Simple("death", seat):
                return self._last_word(seat, "death", "Tell how you meet your end.")
        return super().perform(step)

    def _checking(self) -> Ask:
        """The mystery's rule has its say between accepting a result and its taking effect."""
        ask, check = checks.ask(self), self.state.checks[-1]
        move = self.card(check.card)
        if ask.prompt.kind != "accept" or check.is_help or move.kind != "basic-move":
            return ask
        if not (rule := self.upon("check", check.seat, self.case.target, move.id)):
            return ask
        accept = partial(self.push, *rule, CaseStep("accept"), Checking())
        return Ask(ask.prompt, [Offer(ask.offers[0].action, accept)])

    def _job(self, step: CaseStep) -> Ask | None:
        match step.job:
            case "arrive":
                return search.arrive(self, step)
            case "pick":
                return search.pick(self, step)
            case "result":
                self._result(step.seat or self.waited_longest, cast(Tier, step.about), step.occasion)
            case "omen":
                return omens.begin(self, step)
            case "call":
                return omens.call(self, step)
            case "take":
                return omens.take(self, step)
            case "echo":
                omens.echo(self, step)
            case "ask-again":
                return omens.ask_again(self, step)
            case "threat":
                return omens.threaten(self, step)
            case "plan":
                return confrontation.ask_plan(self, step)
            case "deed":
                return confrontation.ask_deed(self)
            case "candle":
                return confrontation.last_candle(self)
            case "twist":
                return confrontation.begin_twist(self, step)
            case "end":
                return confrontation.end(self, step)
            case "fire":
                triggers.fire(self, step)
            case "offer":
                triggers.make_offer(self, step)
            case "decide":
                return triggers.decide(self, step)
            case "effect":
                return consequences.perform(self, step)
            case "read":
                return consequences.read(self, step)
            case "accept":
                if self.state.agenda[:1] == (Checking(),):
                    self.pop()
                    checks.accept(self, self.state.checks[-1])
            case _:
                assert_never(step.job)
        return None

    def _result(self, seat: str, tier: Tier, occasion: Occasion) -> None:
        if occasion.when:
            # Before the next threat of the hour, but after this result's harm and upgrade.
            agenda = self.state.agenda
            at = len([*takewhile(lambda one: isinstance(one, Do | Simple), agenda)])
            self.set(agenda=(*agenda[:at], CaseStep("fire", seat, occasion=occasion), *agenda[at:]))
        if self.case.phase != "search":
            confrontation.result(self, seat, tier)
        elif self.case.target == "threat":
            omens.result(self, seat, tier)
        else:
            search.result(self, seat, tier)

    def results_of(self, check: Check, tier: Tier) -> tuple[Step, ...] | None:
        if check.is_help and tier == "partial" and self.case.phase == "search":
            self.expose(check.seat)
        if check.is_help or self.card(check.card).kind != "basic-move":
            return None
        occasion = Occasion("result", self.case.target, self.card(check.card).id, tier)
        return (
            CaseStep("result", check.seat, tier, occasion=occasion if self.upon("result") else Occasion()),
        )

    def harm_for(self, kind: str) -> str:
        return self.case.harm if kind == "either" else kind

    def _moves(self) -> Iterator[Offer]:
        if self.check:
            # Each Help after the first burns a candle, and nobody may burn the last one so.
            if self.case.phase == "search" or not self.case.helps or self.case.candles > 1:
                yield from (one for one in super()._moves() if self.may(one.action.actor, "help"))
        elif self.case.phase == "search":
            yield from (searching := list(search.offers(self)))
            if search.end_is_open(self) or not searching:
                label = f"Go to {self.mystery.confrontation.name}, and end it"
                yield Offer(
                    Action("confront", self.waited_longest, label), partial(confrontation.begin, self)
                )

    def why_not(self, move: Action) -> str:
        subject = self.mystery.subjects.get(move.option)
        if move.card and not self.may(move.actor, self.card(move.card).id):
            return f"{self.name(move.actor)} can no longer {self.title(move.card)}."
        if move.kind == "help":
            return "Help is given during somebody else’s check."
        if move.actor not in (leaders := search.leaders(self)):
            waiting = listed([self.name(seat) for seat in leaders], "or")
            return f"Everyone leads once before anyone leads again. It is for {waiting} now."
        if subject and subject in search.unspent(self, self.mystery.place(self.case.here)):
            return f"{subject.name} calls for {self.title(self.move_card(subject.move))}."
        return "Drag a move on to a person, a thing or a danger that calls for it."

    def _help(self, seat: str, card: str, ally: str | None) -> None:
        if self.case.helps and self.case.phase == "search":
            self.update(ticks=self.case.ticks + 1)
            words = self.mystery.words
            self.note(f"Helping again {words.this_hour} takes {words.tick}.")
        elif self.case.helps:
            confrontation.burn(self)
        self.update(helps=self.case.helps + 1)
        super()._help(seat, card, ally)
        self.push(*self.upon("help", seat, self.case.target))

    def _activations(self) -> Iterator[Offer]:
        # A power's check can draw more powers, so without a limit they could be chained for ever.
        return (one for one in super()._activations() if one.action.card not in self.case.powers_checked)

    def _activate(self, seat: str, card: str) -> None:
        case = self.case
        if self.card(card).check and not self.must_read(card):
            self.update(
                ticks=case.ticks + (case.phase == "search"), powers_checked=(*case.powers_checked, card)
            )
        super()._activate(seat, card)
