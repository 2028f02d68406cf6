"""Drawn to Evil, as the controller sees it."""

from collections import Counter
from collections.abc import Sequence

from dreadtable.core.cards import copies_of, key_of, misplaced
from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.games.evil import checks, creation, drafting, needs, reading, rulings
from dreadtable.games.evil.cards import Contents
from dreadtable.games.evil.events import EvilEvent
from dreadtable.games.evil.investigation import clock, truth
from dreadtable.games.evil.investigation.faults import case_faults
from dreadtable.games.evil.investigation.story import SelfRunStory
from dreadtable.games.evil.investigation.trial import Trial, prepared
from dreadtable.games.evil.state import OWN_ZONES, SHARED_ZONES, Checking, Deck, Reading, Simple, State
from dreadtable.games.evil.story import Story
from dreadtable.games.evil.veterans import Veteran, seat_veteran
from dreadtable.games.evil.wording import pile_title
from dreadtable.views.evil import GM_KINDS, MAX_INVESTIGATORS, MAX_WITH_STANDARD_DECK
from dreadtable.views.table import Action, Prompt


class EvilRules:
    def __init__(self, contents: Contents, texts: dict[str, str]) -> None:
        self.contents = contents
        self.texts = texts
        self.cards = {}
        seen: Counter[str] = Counter()
        for card in contents.cards:
            # Two packs may use the same id.
            seen[card.id] += 1
            self.cards[card.id if seen[card.id] == 1 else f"{card.id}.{seen[card.id]}"] = card

    def story(self, state: State) -> Story:
        if state.case:
            return SelfRunStory(state, self.cards, self.texts, self.contents.investigations[0])
        return Story(state, self.cards, self.texts)

    def _every_card(self) -> list[str]:
        return [
            copy
            for key, card in self.cards.items()
            if card.kind not in (*GM_KINDS, "unsorted")
            for copy in copies_of(key, card.copies)
        ]

    def start(
        self,
        seed: int,
        investigators: int = 3,
        deck: str | None = None,
        *,
        runs_itself: bool = False,
        veterans: Sequence[Veteran] = (),
        trial: Trial | None = None,
    ) -> tuple[State, list[EvilEvent]]:
        """With `runs_itself`, the program runs the first of the contents' investigations."""
        chosen = deck_for(investigators, deck)
        if len(veterans) > investigators:
            raise Refused(f"A table of {investigators} has no room for {len(veterans)} veterans.")
        if len({one.id for one in veterans}) < len(veterans):
            raise Refused("A veteran can take only one seat.")
        if refusal := needs.too_few(self.cards, investigators):
            raise Refused(refusal)
        story = self._laid_out(seed, chosen)
        if runs_itself:
            mystery = self.contents.investigations[0]
            facts, twist = truth.deal(mystery, seed)
            case = clock.new_case(mystery, facts, twist.id, investigators)
            story.set(case=prepared(mystery, case, trial) if trial else case)
            story = self.story(story.state)
        for veteran in veterans:
            seat_veteran(story, veteran)
        steps = [
            step for _ in range(investigators - len(veterans)) for step in creation.seat_investigator(story)
        ]
        story.push(*steps, Simple("open-upgrades"))
        story.settle()
        return story.state, story.events

    def start_gm_alone(self, seed: int, investigators: int) -> State:
        story = self._laid_out(seed, deck_for(investigators, None))
        story.set(gm_alone=True, phase="story")
        for _ in range(investigators):
            creation.seat_investigator(story)
        return story.state

    def _laid_out(self, seed: int, deck: Deck) -> Story:
        zones: dict[str, tuple[str, ...]] = dict.fromkeys(SHARED_ZONES, ())
        for card in self._every_card():
            kind = self.cards[key_of(card)].kind
            zones["basic-moves" if kind == "basic-move" else f"{kind}-pile"] += (card,)
        story = self.story(State(zones=zones, chance=Chance(seed), deck=deck))
        for pile in zones:
            if pile.endswith("-pile"):
                story.shuffle(pile)
        return story

    def prompt(self, state: State) -> Prompt | None:
        ask = self.story(state).pending()
        return ask.prompt if ask else None

    def actions(self, state: State) -> list[Action]:
        return [offer.action for offer in self.story(state).offers()[1]]

    def score(self, state: State) -> int | None:
        story = self.story(state)
        return checks.score(story, story.check) if story.check else None

    def apply(self, state: State, action: Action) -> tuple[State, list[EvilEvent]]:
        story = self.story(state)
        if action.kind == "make-one":
            drafting.make_one(story, action.actor)
        elif not rulings.rule(story, action) and not story.take(action, story.offers()[1]):
            raise Refused(self._why_not_play(state, action))
        story.settle()
        return story.state, story.events

    def _why_not_play(self, state: State, action: Action) -> str:
        story, check = self.story(state), state.checks[-1] if state.checks else None
        if state.phase == "ending":
            return "The story is over."
        if state.case and action.kind == "activate" and action.card in state.case.powers_checked:
            return "A power makes its check only once an hour, and once in the confrontation."
        if check and state.agenda[:1] == (Checking(),):
            if action.kind == "help" and state.case and "help" in state.case.forbidden.get(action.actor, ()):
                return f"{story.name(action.actor)} can no longer Help."
            if action.kind == "help" and check.is_help:
                return "Help cannot be helped."
            if action.kind == "help" and action.actor == check.seat:
                return "Nobody can Help themselves. Put an ally in the seat first."
            if action.kind == "help" and action.actor in check.helpers:
                return f"{story.name(action.actor)} has helped this check already."
            if action.kind == "move":
                return f"{story.name(check.seat)}’s check must end before another move."
            if action.kind in ("draw", "draw-all", "accept") and action.actor != check.seat:
                return f"This check is {story.name(check.seat)}’s."
            if action.kind in ("draw", "draw-all") and checks.finished(story, check):
                return "The drawing is done. Accept the result, or answer it with a card."
            if action.kind == "accept":
                return "Draw until two Stops show before you accept."
        if prompt := self.prompt(state):
            return f"Not now. {prompt}"
        if isinstance(story, SelfRunStory) and action.kind in ("move", "help"):
            return story.why_not(action)
        if action.kind in ("draw", "draw-all", "accept"):
            return "Cards are drawn for a check. Start with a Basic Move, or a card from the tableau."
        return "That cannot be done now."

    def why_not(self, state: State, card: str | None, origin: str, target: str, actor: str) -> str:
        story = self.story(state)
        seat, _, own = origin.rpartition("/")
        legal = [
            action
            for action in self.actions(state)
            if action.target
            and (action.card == card if action.card else action.origin == origin)
            and (action.actor == actor or origin != "basic-moves")
        ]
        if legal:
            place = "the middle of the table" if legal[0].target == "check" else None
            place = place or (
                "its pile" if legal[0].target == "supply" else pile_title(story, legal[0].target)
            )
            return f"That card goes to {place}."
        if origin == "basic-moves" and card:
            return self._why_not_play(state, Action("help" if story.card(card).help else "move", actor))
        if own == "deck":
            return self._why_not_play(state, Action("draw", seat))
        if own == "tableau":
            return self._why_not_play(state, Action("activate", seat, card=card))
        return _STAYS.get(own, "That card stays where it is, unless the Game Master overrules.")

    def reveals(self, before: State, after: State) -> bool:
        if (was := before.case) and (now := after.case) and was.discoveries != now.discoveries:
            return True
        # An unread card is shown while it still lies on the deck.
        if any(isinstance(step, Reading) and step.then == "draw" for step in after.agenda[:1]):
            return True
        hidden = (name for name in before.zones if name.endswith(("/deck", "-pile")))
        return any(not set(before.zones[name]) <= set(after.zones[name]) for name in hidden)

    def identify(self, state: State, card: str) -> tuple[str, str]:
        written = state.entered.get(key_of(card)) or self.cards[key_of(card)]
        return written.name, written.kind

    def faults(self, state: State) -> list[str]:
        own = (f"{seat}/{zone}" for seat in state.investigators for zone in OWN_ZONES)
        seats = [str(number) for number in range(1, len(state.investigators) + 1)]
        if set(state.zones) != {*SHARED_ZONES, *own} or set(state.investigators) != set(seats) or not seats:
            return ["its piles are not those of Drawn to Evil"]
        faults = misplaced(state.zones, (*self._every_card(), *state.fresh))
        if state.agenda.count(Checking()) != len(state.checks) or (state.zones["check"] and not state.checks):
            faults.append("a check is half there")
        if (state.phase == "ending") != bool(state.outcome) or (
            state.phase == "creation" and Simple("open-upgrades") not in state.agenda
        ):
            faults.append("it is neither going on nor over")
        drawn = state.zones["check"] + state.zones["check-below"]
        if any(card not in drawn or seat not in seats for card, seat in state.lent.items()):
            faults.append("a card is on loan outside any check")
        if state.gm_alone and (state.checks or state.phase == "creation"):
            faults.append("cards are in play though the players have printed ones")
        return faults + reading.faults(state, self.cards) + case_faults(state, self.contents.investigations)


_STAYS = {
    "discard": "The discard is shuffled back in when the deck runs out.",
    "upgrade-row": "An upgrade is earned by failing a check.",
    "check": "Drawn cards stay out until the result is accepted.",
    "box": "A removed card is gone for good.",
    "injury-pile": "Harm comes of a failed check, a card or the Game Master’s ruling.",
    "shock-pile": "Harm comes of a failed check, a card or the Game Master’s ruling.",
    "bless-pile": "A Bless is granted by a card or the Game Master’s ruling.",
}


def deck_for(investigators: int, deck: str | None) -> Deck:
    whole = isinstance(investigators, int) and not isinstance(investigators, bool)
    if not whole or not 1 <= investigators <= MAX_INVESTIGATORS:
        raise Refused(f"A table has 1 to {MAX_INVESTIGATORS} investigators, not {investigators!r}.")
    if deck not in (None, "standard", "quick"):
        raise Refused(f"The deck is “standard” or “quick”, not {deck!r}.")
    crowded = investigators > MAX_WITH_STANDARD_DECK
    if crowded and deck == "standard":
        raise Refused(
            f"There are Base cards for {MAX_WITH_STANDARD_DECK} standard decks. Five use the quick deck."
        )
    return "quick" if crowded or deck == "quick" else "standard"
