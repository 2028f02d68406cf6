"""A story's events in words, with the names and secrets as they stand now."""

from collections.abc import Iterable
from typing import assert_never

from dreadtable.games.evil import events
from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.events import Destination, EvilEvent, Obstacle, Ruling, Verdict
from dreadtable.games.evil.state import Bonus
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import ASPECTS, TIER_NAMES, CardEntry
from dreadtable.views.stage import Known
from dreadtable.views.table import Line, listed, signed, term

VERDICTS: dict[Verdict, str] = {
    "victory": "Victory. The Evil is ended for good.",
    "hollow": "A hollow victory. Its weakness went unused, and it will be back.",
    "defeat": "Defeat. The Evil has what it wanted.",
}
# A mystery's own ending says what became of the Evil.
_OF_A_PLAN: dict[Verdict, str] = {
    "victory": "Victory. You saw your Plan through, and it held.",
    "hollow": "A hollow victory. You came through, but not every answer in your Plan was right.",
    "defeat": "Defeat. You could not see your Plan through.",
}
_WHERE: dict[Destination, str] = {
    "top": "to the top of the deck",
    "bottom": "to the bottom of the deck",
    "deck": "into the deck",
    "discard": "to the discard",
    "tableau": "to the tableau",
    "box": "to the box, for good",
}
_OBSTACLES: dict[Obstacle, str] = {
    "nothing-to-draw": "{who} has no card left to draw.",
    "nothing-to-look-at": "{who} has no deck to look at.",
    "nothing-counts": "{card}: {who} has drawn no card that counts.",
    "nothing-to-choose": "{card}: there is nothing to choose.",
    "nothing-to-heal": "{card}: {who} has nothing to heal.",
    "nothing-drawn-fits": "{card}: {who} has drawn no card that fits.",
    "nothing-in-deck": "{card}: no card in the deck fits.",
    "nothing-in-discard": "{card}: no card in the discard fits.",
    "nothing-in-tableau": "{card}: no card in the tableau fits.",
    "nothing-to-remove": "{card}: there is no such card to remove.",
    "last-stops": "{card}: the last two Stops are never removed.",
    "no-other-check": "{card}: nobody but {who} is making a check.",
    "nothing-to-swap": "{card}: there are not two discards to swap between.",
    "not-owned": "{card} stays where it is.",
    "no-ally": "{card}: there is no ally to act on.",
    "no-upgrade": "No upgrade is left to take.",
    "no-harm-cards": "{who} is harmed. No harm cards are left, so it is only told.",
    "no-bless": "No Bless is left to grant.",
}
_RULINGS: dict[Ruling, str] = {
    "harm": "{who} is harmed.",
    "bless": "{who} is blessed.",
    "draw": "{who} draws a card.",
    "score": "the score changes.",
    "mark": "{who} is marked for death.",
    "unmark": "{who} is no longer marked for death.",
    "call-off": "the check is called off.",
    "skip": "a step is skipped.",
    "join": "another investigator joins.",
    "leave": "{who} leaves.",
    "leave-with-cards": "{who} leaves, and their cards go to the box.",
}


def depends_on(table: Table) -> object:
    """While this stays equal, so do the words of every event."""
    state = table.state
    return [*map(table.name, state.investigators)], state.entered, state.revealed, state.countdown


def line(table: Table, event: EvilEvent) -> Line:
    who, title = table.name, table.title
    match event:
        case events.Drew(seat, card, value, to_tableau):
            where = ", which goes to the tableau" * to_tableau if value is None else f" ({signed(value)})"
            return Line(f"{who(seat)} draws {title(card)}{where}.", card=card)
        case events.OldLine(text, tone, card):
            return Line(text, tone, card)
        case events.CheckBegan():
            return Line(f"{heading(table, event)}.", "title", event.card)
        case events.CheckResolved(seat, card, values, bonuses, tier):
            text = f"{who(seat)}, {title(card)}: {written_sum(table, values, bonuses)}. {TIER_NAMES[tier]}."
            return Line(text, "dire" if tier == "failure" else "result", card)
        case events.CheckWaits(card):
            return Line(f"{title(card)} waits for this check to end.")
        case events.Boosted(seat, bonus, next_check):
            check = f"{who(seat)}’s {'next ' * next_check}check"
            return Line(f"{_source(table, bonus)}: {signed(bonus.amount)} to {check}.")
        case events.AspectChanged(seat, aspect, next_check):
            return Line(f"{who(seat)}’s {'next ' * next_check}check uses {aspect.title()}.")
        case events.Picked(seat, card, option):
            return Line(f"{who(seat)} picks: {option}", "choice", card)
        case events.Marked(seat):
            return Line(f"{who(seat)} has drawn three Skulls, and is marked for death.", "dire")
        case events.UpgradeTaken(seat, card):
            return Line(
                f"{who(seat)} learns from it, and gains {kind_and_name(table.card(card))}.", card=card
            )
        case events.Activated(seat, card):
            rule = instruction.text if (instruction := table.card(card).activate) else ""
            rule = rule or table.card(card).printed_parts.get("ACTIVATE", "")
            return Line(f"{who(seat)} activates {title(card)}. {rule}".strip(), "choice", card)
        case events.Cue(card, text):
            return Line(f"{title(card)}: {text}", "story", card)
        case events.OptionChosen(seat, label):
            return Line(f"{who(seat)} chooses: {label}", "choice")
        case events.Harmed(seat, card):
            return Line(f"{who(seat)} suffers {kind_and_name(table.card(card))}.", "dire", card)
        case events.Healed(seat, card):
            return Line(f"{who(seat)} recovers from {kind_and_name(table.card(card))}.", "result", card)
        case events.Blessed(seat):
            return Line(f"A Bless goes on top of {who(seat)}’s deck.", "result")
        case events.Reshuffled(seat):
            return Line(f"{who(seat)} shuffles the discard into the deck.")
        case events.CardMoved(seat, card, to):
            return Line(f"{who(seat)} moves {title(card) if card else 'a card'} {_WHERE[to]}.")
        case events.CardSentItself(card, to):
            return Line(f"{title(card)} goes {_WHERE[to]}.")
        case events.Ignored(seat, card):
            return Line(f"{who(seat)} ignores {title(card)}.", card=card)
        case events.Discarded(seat, card):
            return Line(f"{who(seat)} discards {title(card)}.", card=card)
        case events.Looked(seat, cards):
            return Line(f"{who(seat)} looks at {listed([*map(title, cards)])}.")
        case events.PutOnTop(seat, card):
            return Line(f"{who(seat)} puts {title(card)} on top of the deck.", card=card)
        case events.PutUnder(seat, card):
            return Line(f"{who(seat)} puts {title(card)} at the bottom of the deck.", card=card)
        case events.Lent(seat, card, to):
            return Line(f"{who(seat)} lends {title(card)} to {who(to)}’s check.", card=card)
        case events.Swapped(seat, card, other, other_card):
            return Line(f"{who(seat)} swaps {title(card)} for {who(other)}’s {title(other_card)}.", card=card)
        case events.HarmDoubled(seat, always):
            when = "From now on, each" if always else "The next"
            return Line(f"{when} Injury or Shock that {who(seat)} suffers will bring a second.", "dire")
        case events.Compared(scores):
            ranked = sorted(scores, key=lambda seat: -scores[seat])
            return Line(f"They compare: {listed([f'{who(one)} {signed(scores[one])}' for one in ranked])}.")
        case events.NoEffect(obstacle, seat, card):
            return Line(_OBSTACLES[obstacle].format(who=who(seat), card=title(card)), card=card)
        case events.CardEntered(card, entry) if entry.unread:
            return Line(f"{entry.name} is played unread, so its values count as nothing.", card=card)
        case events.CardEntered(card, entry):
            return Line(f"{entry.name} is entered: {_summary(entry)}.", card=card)
        case events.GearDiscarded(seat, card):
            return Line(f"{title(card)} is gear, so it goes to {who(seat)}’s discard.", card=card)
        case events.DeckTaken(seat, deck, count):
            return Line(f"{who(seat)} takes the {deck} deck of {count} Base cards.", "title")
        case events.CardKept(seat, card):
            return Line(f"{who(seat)} keeps {title(card)}.", card=card)
        case events.Answered(seat, card, question, answer):
            return Line(
                f"{question} {who(seat)}{f': {answer}' if answer else ' answers aloud.'}", "story", card
            )
        case events.QuestionPutOff(seat, card, question):
            return Line(f"For {who(seat)}’s introduction: {question}", card=card)
        case events.DeckBuilt(seat, count):
            return Line(f"{who(seat)} lays out a tableau, and shuffles a deck of {count}.")
        case events.Returned(seat, cases):
            return Line(f"{who(seat)} is back, having lived through {listed([*cases])}.", "result")
        case events.Named(seat, name):
            return Line(f"Investigator {seat} is {name}.", "result")
        case events.StoryBegan():
            return Line("The upgrades are laid out, and the story begins.", "title")
        case events.Ruled(ruling, seat):
            return _ruling(_RULINGS[ruling].format(who=who(seat)))
        case events.RuledMove(card, source, target):
            route = f"from {pile_title(table, source)} to {pile_title(table, target)}"
            return _ruling(f"{title(card) if card else 'a card'} goes {route}.")
        case events.RuledShuffle(pile):
            return _ruling(f"{pile_title(table, pile)} is shuffled.")
        case events.Renamed(seat, name):
            return _ruling(f"Investigator {seat} is now {name}.")
        case events.CheckCalled(seat, card):
            return Line(f"The Game Master calls on {who(seat)}: {title(card)}.", "ruling")
        case events.FactRevealed(_, fact, text) if still_revealed(table, event):
            return Line(f"Revealed. {_fact(fact, text)}", "result")
        case events.Staged(known, first) if known in table.known:
            return _staged(table.known[known], first)
        case events.Unmasked(known) if (one := table.known.get(known)) and one.unmasked_as:
            kind = "the Evil" if one.unmasked_as == "evil" else with_article(one.unmasked_as)
            return Line(
                f"{one.name} is unmasked as {kind}{f': {one.stock_title}' * bool(one.stock_title)}.", "dire"
            )
        case events.LeftStage(known):
            one = table.known.get(known or "")
            return Line(f"{one.name} leaves." if one and one.kind == "person" else "The stage is cleared.")
        case events.HookShown(seat, question, answer):
            return Line(f"{who(seat)} remembers. {question} {answer}".strip(), "story")
        case events.CountdownMoved():
            return _countdown(table, event)
        case events.SecretCountdownMoved(reached):
            return Line(f"In secret, the countdown stands at {reached}.")
        case events.FactRevealed() | events.Staged() | events.Unmasked():
            return Line("Something was revealed here, and later taken back.")
        case events.PictureShown():
            return Line("The Game Master shows a picture.", "result")
        case events.TakenBack(what):
            return Line(f"The Game Master takes a {what} back.")
        case events.CastChanged(joined, left):
            parts = (("In the story", joined), ("Out of the story", left))
            return Line(" ".join(f"{how}: {listed([*map(title, cards)])}." for how, cards in parts if cards))
        case events.StoryLineAdded(text):
            return Line(text, "story")
        case events.Noted(text):
            return Line(text, "ruling")
        case events.HourStruck(hour):
            return Line(hour, "title")
        case events.Lost(name):
            return Line(f"{name} is lost.", "dire")
        case events.Planned(question, answer):
            return Line(f"{question} {answer}.", "choice")
        case events.Tried(answer, right):
            return Line(f"{answer}: {'right' if right else 'wrong'}.", "result" if right else "dire")
        case events.RuleStated(name, text):
            return Line(f"Tonight’s rule, “{name}”: {text}", "ruling")
        case events.Decided(seat, choice):
            return Line(f"{who(seat)} chooses: {choice}", "choice")
        case events.Taught(name, text):
            return Line(f"How to play{f' ({name})' * bool(name)}: {text}", "ruling")
        case events.TwistCame():
            words = "one thing is left to face" if table.runs_itself else "the Evil has one last trick"
            return Line(f"The Twist: {words}.", "dire")
        case events.StoryEnded(verdict):
            return Line(verdict_words(table, verdict), "dire" if verdict == "defeat" else "result")
        case events.Died(seat, text):
            return Line(f"{who(seat)} meets their end. {text}".strip(), "dire")
        case events.EpilogueTold(seat, text):
            return Line(f"Epilogue for {who(seat)}: {text or 'told aloud.'}", "story")
        case _:
            assert_never(event)


def with_article(kind: str) -> str:
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind.title()}"


def kind_and_name(card: Card) -> str:
    """A card's name may be any thing at all, so it never stands as the object of a verb."""
    return f"{with_article(card.kind)}: {card.name}"


def _staged(known: Known, first: bool) -> Line:
    if known.kind == "place":
        return Line(known.name, "title")
    if known.kind == "person":
        return Line(f"{known.name} is here.", "story")
    if not first:
        return Line(f"The table looks again at: {known.name}.")
    if known.kind == "scene":
        return Line(known.text or known.name, "story")
    heading = ": ".join(filter(None, (known.kind.title(), known.title)))
    parts = (heading, known.label, known.text)
    closed = (one if one.rstrip("”’\"')")[-1:] in ".!?…" else f"{one}." for one in parts if one)
    return Line(" ".join(closed), "result")


def _countdown(table: Table, event: events.CountdownMoved) -> Line:
    shown = table.state.countdown
    if event.hidden:
        return Line("The Game Master hides the countdown.")
    # A step that was turned back may have been shown by mistake.
    if event.advanced and shown and 0 < event.reached <= len(shown.reached):
        return Line(
            f"{shown.title}, {event.reached} of {event.total}: {shown.reached[event.reached - 1]}", "dire"
        )
    return Line(f"The countdown stands at {event.reached} of {event.total}.")


def heading(table: Table, check: events.CheckBegan) -> str:
    purpose = f"for {table.title(check.card)}"
    if table.card(check.card).kind == "basic-move":
        purpose = f"to {table.title(check.card)}" + (f" {table.name(check.helping)}" if check.helping else "")
    return f"{table.name(check.seat)} checks {check.aspect.title()} {purpose}"


def written_sum(table: Table, values: Iterable[int], bonuses: Iterable[Bonus]) -> str:
    terms = [(value, term(value)) for value in values]
    terms += [(one.amount, f"{signed(one.amount)} ({_source(table, one)})") for one in bonuses]
    total = signed(sum(amount for amount, _ in terms))
    return f"{' '.join(words for _, words in terms)} = {total}" if terms else "0"


def pile_title(table: Table, pile: str) -> str:
    seat, _, own = pile.rpartition("/")
    return f"{table.name(seat)}’s {own}" if seat else f"the {pile.replace('-', ' ')}"


def fact_word(key: str) -> str:
    """A clue's number would tell the table how many it has missed."""
    return "clue" if key.startswith("clue-") else {"want": "it wants", "reason": "why"}.get(key, key)


def still_revealed(table: Table, event: events.FactRevealed) -> bool:
    """A fact that was taken back, or replaced by other words, may have been shown by mistake."""
    return any(
        _fact(*shown) == _fact(event.fact, event.text)
        for one in table.state.revealed
        if event.card in (None, one.card)
        for shown in one.facts.items()
    )


def _fact(key: str, text: str) -> str:
    return text if key in ("card", "name") else f"{fact_word(key).capitalize()}: {text}"


def _source(table: Table, bonus: Bonus) -> str:
    return f"{table.name(bonus.giver)}’s help" if bonus.help and bonus.giver else bonus.source


def _ruling(text: str) -> Line:
    return Line(f"Game Master’s ruling: {text}", "ruling")


def _summary(entry: CardEntry) -> str:
    parts = [
        f"{one.title()} {signed(value)}" for one, value in zip(ASPECTS, entry.values, strict=True) if value
    ]
    parts += [
        word for word in ("Stop", "Skull", "ADDED", "DRAWN", "ACTIVATE") if getattr(entry, word.lower())
    ]
    if entry.checks:
        aspect = "any aspect" if entry.checks in ("any", "help") else entry.checks.title()
        parts.append(f"checks {aspect}")
    return ", ".join(parts) or "no values"


def verdict_words(table: Table, verdict: Verdict) -> str:
    return (_OF_A_PLAN if table.runs_itself else VERDICTS)[verdict]
