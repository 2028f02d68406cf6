"""What every part of a mystery that runs itself does: tell a passage, leave a note, and begin a check."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from dreadtable.core.errors import Refused
from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, checks, events, reveals
from dreadtable.games.evil.investigation import changes
from dreadtable.games.evil.investigation.conditions import Situation
from dreadtable.games.evil.investigation.data import BLANK, PICKS, Clue, Investigation, Place, Setting
from dreadtable.games.evil.investigation.state import Case, CaseStep, Occasion, Tell
from dreadtable.games.evil.investigation.vocabulary import Aside, Effect, Harm, MoveId, When, by_party
from dreadtable.games.evil.reveals import Showing
from dreadtable.games.evil.state import Bonus, Do, State, Step
from dreadtable.games.evil.story import Story
from dreadtable.views.evil import MysteryPromptKind
from dreadtable.views.table import Action, Prompt

_NO_OCCASION = Occasion()


class Narrator(Story):
    def __init__(
        self,
        state: State,
        written: Mapping[str, cards.Card],
        texts: Mapping[str, str],
        mystery: Investigation,
    ) -> None:
        super().__init__(state, written, texts)
        self.written = mystery
        self._now: tuple[Case | None, Investigation] = None, mystery
        self._move_cards: dict[str, str] = {}

    @property
    def mystery(self) -> Investigation:
        """With its places and subjects as they look now."""
        if self.written.changeable and self._now[0] is not self.state.case:
            self._now = self.case, changes.as_it_stands(self.written, self.case)
        return self._now[1]

    @property
    def case(self) -> Case:
        assert self.state.case is not None
        return self.state.case

    def update(self, **changes: object) -> None:
        if "candles" in changes:
            changes["most_candles"] = max(self.case.most_candles, self.case.candles)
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
        each = by_party(self.mystery.difficulty.clues_to_a_penalty, len(self.seats))
        return Bonus(-(found // each) if each else 0, "noticed")

    @property
    def standing(self) -> tuple[Bonus, ...]:
        """What every move but Help is at."""
        ease = by_party(self.mystery.difficulty.bonus, len(self.seats))
        return self.noticed, Bonus(ease, self.mystery.title), Bonus(-self.case.penalty, self.rule_name)

    @property
    def modifier(self) -> int:
        return sum(one.amount for one in self.standing)

    @property
    def rule_name(self) -> str:
        return self.written.rule.name if self.written.rule else self.written.evil.name

    def may(self, seat: str, move: str) -> bool:
        return move not in self.case.forbidden.get(seat, ())

    def move_names(self, moves: Iterable[str]) -> list[str]:
        names = {one.id: one.name for one in map(self.card, self.basic_moves)}
        return [names.get(move, move.title()) for move in moves]

    def lead(self, seat: str) -> None:
        self.update(led=(*self.case.led, seat) if seat not in self.case.led else (seat,))

    def for_everyone(self, kind: MysteryPromptKind, text: str, able: Sequence[str] = ()) -> Prompt:
        """A question for the whole table. Its actor is one who can answer it, if only the `able` can."""
        actor = able[0] if able and self.waited_longest not in able else self.waited_longest
        return Prompt(kind, actor, "Everyone" if self.seats[1:] else self.name(self.seats[0]), text)

    def about(
        self, seat: str, text: str, occasion: Occasion = _NO_OCCASION, lines: Iterable[Aside] = ()
    ) -> str:
        """With the `lines` that hold, and its blanks filled."""
        added = (one.text.strip() for one in lines if self.situation(seat, occasion).holds(one.needs))
        return self.filled(seat, " ".join((text.strip(), *added)), occasion)

    def familiar_name(self, seat: str) -> str:
        """The first name of one that a card suggested. A typed name is told whole: it may be “Dr Hale”."""
        name = self.name(seat)
        first = name.split()[0]
        shared = sum(self.name(one).split()[0] == first for one in self.seats) > 1
        suggested = any(name in self.card(card).names for card in self.owned(seat))
        return first if suggested and not shared else name

    def filled(self, seat: str, text: str, occasion: Occasion = _NO_OCCASION) -> str:
        """What fills a blank is never read for more."""

        def fill(blank: re.Match[str]) -> str:
            match blank[1]:
                case "name":
                    return self.familiar_name(seat)
                case "it" if occasion.when:
                    return (self.mystery.named(occasion.about) or self.mystery.evil).name
                case "reply":
                    typed = " ".join(self.texts.get(f"{seat}/reply", "").split()).rstrip(".")
                    return typed or self.mystery.words.reply
            return str(self.case.counts.get(blank[1], blank[0]))

        return BLANK.sub(fill, text)

    def picture_of(self, key: str) -> str:
        return (self.mystery.named(key) or self.mystery.evil).picture

    def situation(self, seat: str, occasion: Occasion = _NO_OCCASION) -> Situation:
        return Situation(self.mystery, self.case, occasion, seat, self.investigator(seat).marked_for_death)

    def upon(
        self, when: When, seat: str | None = None, about: str = "", move: str = "", tier: str = ""
    ) -> list[Step]:
        """The step that sets off this occasion's triggers, if the mystery has any."""
        if not any(when in one.when for one in self.written.triggers):
            return []
        return [CaseStep("fire", seat, occasion=Occasion(when, about, move, tier))]

    def doing(self, effects: Iterable[Effect], seat: str, occasion: Occasion) -> list[Step]:
        return [CaseStep("effect", seat, occasion=occasion, effect=one) for one in effects]

    def later(self, *steps: Step) -> None:
        """After all that is waiting, such as harm and an upgrade."""
        self.set(agenda=(*self.state.agenda, *steps))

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
            self,
            Showing(
                source, kind, step.title, step.text.strip(), step.picture, step.label, ambience=step.ambience
            ),
        )
        return None

    def show_place(self, source: str, place: Place | Setting) -> None:
        showing = Showing(source, "location", place.name, picture=place.picture, ambience=place.ambience)
        reveals.put_forward(self, showing)

    def note(self, rules: str = "", *, story: str = "") -> None:
        """A line for the journal that also stays in view, and that nobody has to wait for."""
        if text := f"{story.strip()} {rules.strip()}".strip():
            self.emit(events.Noted(text, story.strip()))
            self.set(cues=(*self.state.cues, text)[-checks.MAX_CUES :])

    def move_card(self, move: MoveId) -> str:
        if not self._move_cards:
            moves = [one for one in self.basic_moves if self.card(one).check]
            self._move_cards = {self.card(one).id: one for one in reversed(moves)}
        if move not in self._move_cards:
            raise Refused("A mystery that runs itself needs the bundled Basic Moves.")
        return self._move_cards[move]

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
        self.update(target=target, harm=harm, retried=False)
        self.change(seat, bonuses=(*self.investigator(seat).bonuses, *(one for one in bonuses if one.amount)))
        check = self.card(card).check
        assert check is not None
        # The mystery supplies what each result brings.
        begin = Do(replace(check, full=(), partial=(), failure=()), seat, seat, card)
        self.push(*self.upon("move", seat, target, self.card(card).id), begin)

    def expose(self, seat: str) -> None:
        self.update(exposed=tuple(dict.fromkeys((*self.case.exposed, seat))))
