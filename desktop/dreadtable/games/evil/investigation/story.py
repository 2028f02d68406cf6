"""A story whose Game Master is the program. It keeps every rule, and supplies what a person would."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Self, assert_never, cast

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards
from dreadtable.games.evil.investigation import boons, clock, confrontation, omens, search
from dreadtable.games.evil.investigation.card_text import OWN_KINDS
from dreadtable.games.evil.investigation.narrator import Narrator
from dreadtable.games.evil.investigation.state import CaseStep, Tell
from dreadtable.games.evil.state import Check, Do, Simple, Step
from dreadtable.views.evil import Tier
from dreadtable.views.table import Action, listed


class SelfRunStory(Narrator):
    runs_itself = True

    def afresh(self) -> Self:
        return type(self)(self.state, self.cards, self.texts, self.mystery)

    def take(self, action: Action, offers: Iterable[Offer]) -> bool:
        self.update(unread=False)
        return super().take(action, offers)

    def settle(self) -> None:
        super().settle()
        while self.state.phase == "story" and not self.state.agenda and self._begin_what_is_due():
            super().settle()

    def _begin_what_is_due(self) -> bool:
        """For when nothing is waiting. False if it is the players' move."""
        case, mystery = self.case, self.mystery
        match case.phase:
            case "opening":
                search.begin(self)
            case "search" if clock.omen_due(mystery, case):
                self.push(CaseStep("omen"))
            case "search" if case.omens < len(mystery.omens):
                return False
            case "search":
                confrontation.begin(self)
            case "plan":
                self.push(CaseStep("plan"))
            case "confrontation" | "twist" if not case.candles:
                self.push(CaseStep("candle"))
            case "confrontation":
                self.push(CaseStep("deed" if case.tried < len(case.plan) else "twist"))
            case "twist":
                self.push(CaseStep("threat"))
            case "over":
                self.push(CaseStep("end"))
        return True

    def perform(self, step: Step) -> Ask | None:
        match step:
            case Tell():
                return self.tell(step)
            case CaseStep():
                return self._job(step)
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

    def _job(self, step: CaseStep) -> Ask | None:
        match step.job:
            case "arrive":
                return search.arrive(self, step)
            case "pick":
                return search.pick(self, step)
            case "result":
                self._result(step.seat or self.waited_longest, cast(Tier, step.about))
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
            case _:
                assert_never(step.job)
        return None

    def _result(self, seat: str, tier: Tier) -> None:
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
        return (CaseStep("result", check.seat, tier),)

    def harm_for(self, kind: str) -> str:
        return self.case.harm if kind == "either" else kind

    def _moves(self) -> Iterator[Offer]:
        if self.check:
            # Each Help after the first burns a candle, and nobody may burn the last one so.
            if self.case.phase == "search" or not self.case.helps or self.case.candles > 1:
                yield from super()._moves()
        elif self.case.phase == "search":
            yield from (searching := list(search.offers(self)))
            if self.case.omens >= clock.hours_before_the_end(self.mystery) or not searching:
                label = f"Go to {self.mystery.confrontation.name}, and end it"
                yield Offer(
                    Action("confront", self.waited_longest, label), partial(confrontation.begin, self)
                )

    def why_not(self, move: Action) -> str:
        subject = self.mystery.subjects.get(move.option)
        if move.kind == "help":
            return "Help is given during somebody else’s check."
        if move.actor not in self.may_lead:
            waiting = listed([self.name(seat) for seat in self.may_lead], "or")
            return f"Everyone leads once before anyone leads again. It is for {waiting} now."
        if subject and subject in search.unspent(self, self.mystery.place(self.case.here)):
            return f"{subject.name} calls for {self.title(self.move_card(subject.move))}."
        return "Drag a move on to a person, a thing or a danger that calls for it."

    def _help(self, seat: str, card: str, ally: str | None) -> None:
        if self.case.helps and self.case.phase == "search":
            self.update(ticks=self.case.ticks + 1)
            self.note("Helping again this hour takes twenty minutes.")
        elif self.case.helps:
            confrontation.burn(self)
        self.update(helps=self.case.helps + 1)
        super()._help(seat, card, ally)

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
