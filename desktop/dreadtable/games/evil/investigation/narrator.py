"""What every part of a mystery that runs itself does: tell a passage, leave a note, and begin a check."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from dreadtable.core.errors import Refused
from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, checks, events, reveals
from dreadtable.games.evil.investigation import clock
from dreadtable.games.evil.investigation.data import PICKS, Clue, Harm, Investigation, MoveId
from dreadtable.games.evil.investigation.state import Case, Tell
from dreadtable.games.evil.reveals import Showing
from dreadtable.games.evil.state import Bonus, Do, State, Step
from dreadtable.games.evil.story import Story
from dreadtable.views.evil import MysteryPromptKind
from dreadtable.views.table import Action, Prompt


class Narrator(Story):
    def __init__(
        self,
        state: State,
        written: Mapping[str, cards.Card],
        texts: Mapping[str, str],
        mystery: Investigation,
    ) -> None:
        super().__init__(state, written, texts)
        self.mystery = mystery

    @property
    def case(self) -> Case:
        assert self.state.case is not None
        return self.state.case

    def update(self, **changes: object) -> None:
        self.set(case=replace(self.case, **changes))

    @property
    def waited_longest(self) -> str:
        return min(self.living or self.seats, key=lambda seat: self.investigator(seat).last_check)

    @property
    def may_lead(self) -> list[str]:
        """Everyone leads once before anyone leads again."""
        return [seat for seat in self.living if seat not in self.case.led] or self.living

    @property
    def noticed(self) -> Bonus:
        """The more that they know of the Evil, the better it knows them."""
        found = sum(clue.key in self.case.asked for clue in self.mystery.clues())
        return Bonus(-(found // clock.CLUES_A_PENALTY[len(self.seats)]), "noticed")

    def lead(self, seat: str) -> None:
        self.update(led=(*self.case.led, seat) if seat not in self.case.led else (seat,))

    def for_everyone(self, kind: MysteryPromptKind, text: str) -> Prompt:
        """A question for the whole table. Somebody has to be its actor."""
        return Prompt(
            kind, self.waited_longest, "Everyone" if self.seats[1:] else self.name(self.seats[0]), text
        )

    def about(self, seat: str, text: str) -> str:
        return text.replace("{name}", self.name(seat)).strip()

    def wait_to(self, step: Step) -> Ask:
        """Leave the passage on the stage until it has been read, and then do the step."""
        go_on = Offer(Action("continue", self.waited_longest, "Go on"), partial(self.push, step))
        return Ask(self.for_everyone("passage", "Read it, and go on."), [go_on])

    def tell(self, step: Tell) -> Ask | None:
        if self.case.unread:
            return self.wait_to(step)
        number = self.case.passages + 1
        self.update(passages=number, unread=True)
        source = f"clue/{step.clue}" if step.clue else f"passage-{number}"
        kind: reveals.ShownKind = "clue" if step.clue else "scene"
        reveals.put_forward(
            self, Showing(source, kind, step.title, step.text.strip(), step.picture, step.label)
        )
        return None

    def note(self, text: str) -> None:
        """A line for the journal that also stays in view, and that nobody has to wait for."""
        if text := text.strip():
            self.emit(events.Noted(text))
            self.set(cues=(*self.state.cues, text)[-checks.MAX_CUES :])

    def move_card(self, move: MoveId) -> str:
        card = next(
            (one for one in self.basic_moves if self.card(one).id == move and self.card(one).check), None
        )
        if card is None:
            raise Refused("A mystery that runs itself needs the bundled Basic Moves.")
        return card

    def picks_of(self, move: MoveId) -> dict[str, str]:
        """Their words, as the move's card has them, by their short names."""
        check = self.card(self.move_card(move)).check
        picks = (one.options for one in (check.full if check else ()) if isinstance(one, cards.Pick))
        return dict(zip(PICKS[move], next(picks, ()), strict=False))

    def clue_text(self, clue: Clue) -> str:
        """An answer follows its question, without which it may seem to say the opposite."""
        asked = self.picks_of(clue.subject.move).get(clue.pick, "")
        text = clue.reply.versions[self.case.truth[clue.fact]].strip()
        return f"{asked} {text}" if asked.endswith("?") else text

    def offer_move(
        self, seat: str, move: MoveId, target: str, what: str, harm: Harm, *bonuses: Bonus
    ) -> Offer:
        """The action's `option` is what the move is made on, and so is the end of its `target`."""
        card = self.move_card(move)
        label = f"{self.name(seat)}: {self.title(card)}{f' · {what}' if what else ''}"
        action = Action("move", seat, label, card, target, target=f"subject/{target}")
        return Offer(action, partial(self._begin, seat, card, target, harm, bonuses))

    def _begin(self, seat: str, card: str, target: str, harm: Harm, bonuses: tuple[Bonus, ...]) -> None:
        self.clear_last_result()
        self.update(target=target, harm=harm)
        self.change(seat, bonuses=(*self.investigator(seat).bonuses, *(one for one in bonuses if one.amount)))
        check = self.card(card).check
        assert check is not None
        # The mystery supplies what each result brings.
        self.push(Do(replace(check, full=(), partial=(), failure=()), seat, seat, card))

    def expose(self, seat: str) -> None:
        self.update(exposed=tuple(dict.fromkeys((*self.case.exposed, seat))))
