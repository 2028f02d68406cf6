"""Imported cards in play: asking what an unread one says, and following its text by hand."""

from msgspec import DecodeError, json
from msgspec.structs import asdict, replace

from dreadtable.core.cards import key_of
from dreadtable.core.errors import Refused
from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, checks, events
from dreadtable.games.evil.cards import Card, Effect
from dreadtable.games.evil.entries import checked, entry_fault, entry_of
from dreadtable.games.evil.state import Do, Reading, State
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import GM_KINDS, CardEntry
from dreadtable.views.table import Action

_BY_HAND: dict[str, tuple[str, Effect]] = {
    "remove": ("Remove a card", cards.Remove("any")),
    "draw": ("Draw a card", cards.Draw(1)),
    "look": ("Look at the top card", cards.Look(1, "sift")),
    "recall": ("Put a discard on top of the deck", cards.Move("any", "top")),
    "ignore": ("Ignore a drawn card", cards.Ignore("any")),
    "raise": ("+1 to your check", cards.Boost(1)),
    "lower": ("−1 to your check", cards.Boost(-1)),
    "ally": ("+1 to an ally’s check", cards.Ally((cards.Boost(1),))),
    "aspect": ("Change your check’s aspect", cards.ChangeAspect("any")),
    "check": ("Make a check", cards.MakeCheck("any")),
    "harm": ("Suffer harm", cards.Harm("either")),
    "heal": ("Heal someone", cards.Anyone((cards.Heal("either"),))),
    "bless": ("Bless someone", cards.Anyone((cards.Bless(),))),
}


def ask(table: Table, step: Reading) -> Ask:
    def answer() -> None:
        enter(table, step.card, table.typed)
        table.push(step)

    action = Action("read", step.seat, "Play it unread", step.card)
    text = f"{table.title(step.card)} is new. Enter what is printed on it."
    return Ask(table.prompt("read", step.seat, text, step.card), [Offer(action, answer)])


def enter(table: Table, card: str, text: str) -> None:
    """`text` is a JSON object of an entry's fields. With none, the card plays unread for this game."""
    key, was = key_of(card), table.card(card)
    entry = entry_of(was)
    if text:
        try:
            fields = asdict(replace(entry, unread=False)) | json.decode(text, type=dict)
            entry = checked(table.cards[key], json.decode(json.encode(fields), type=CardEntry))
        except (DecodeError, RecursionError) as error:
            raise Refused(f"That is not an entry for a card: {error}.") from error
    if (entry.kind, entry.copies) != (was.kind, was.copies):
        raise Refused("A card’s kind and copies cannot change during a game. Use the quick editor.")
    table.set(entered={**table.state.entered, key: entry})
    table.emit(events.CardEntered(card, entry))


def correct(table: Table, action: Action) -> None:
    """Enter an imported card again, or before it is asked for."""
    card = action.card
    if card is None or table.zone_of(card) is None or not imported(table.cards[key_of(card)]):
        raise Refused("Only an imported card can be corrected.")
    if not action.text.strip():
        raise Refused("Enter what is printed on the card first.")
    enter(table, card, action.text)
    for seat in table.seats:
        for one in table.pile(f"{seat}/tableau"):
            if key_of(one) == key_of(card) and not table.card(one).goes_to_tableau:
                table.discard(seat, one)
                table.emit(events.GearDiscarded(seat, one))
    for check in table.state.checks:
        checks.count_skulls(table, check)


def imported(card: Card) -> bool:
    return (card.scanned or card.unread) and card.kind not in (*GM_KINDS, "unsorted")


def by_hand(table: Table) -> tuple[Action, ...]:
    """What the text of a card may call for, while its step waits. These are overrides, and not offers."""
    step = next(iter(table.state.agenda), None)
    if not (isinstance(step, Do) and isinstance(step.effect, cards.Manual) and step.card):
        return ()
    closed = {
        "ignore": not table.drawn(step.seat),
        "check": bool(table.check) or table.state.phase != "story",
        "ally": len(table.living) < 2,
    } | dict.fromkeys(("draw", "look", "recall"), bool(table.pile(f"{step.seat}/kept")))
    return tuple(
        Action("by-hand", step.seat, label, option=option)
        for option, (label, _) in _BY_HAND.items()
        if not closed.get(option)
    )


def do_by_hand(table: Table, action: Action) -> None:
    step = next(iter(table.state.agenda), None)
    if not (isinstance(step, Do) and any(map(action.same_as, by_hand(table)))):
        raise Refused("No card that is being followed by hand allows that now.")
    table.push(replace(step, effect=_BY_HAND[action.option][1]))


def faults(state: State, written: dict[str, Card]) -> list[str]:
    found = []
    for key, entry in state.entered.items():
        card = written.get(key)
        if card is None or not imported(card):
            found.append(f"it has values for “{key}”, which is no imported card of this game")
        elif (entry.kind, entry.copies) != (card.kind, card.copies) or entry_fault(card, entry):
            found.append(f"the values entered for “{key}” do not fit the card")
    for step in state.agenda:
        if isinstance(step, Reading) and not (
            step.seat in state.investigators and any(step.card in pile for pile in state.zones.values())
        ):
            found.append("it asks about a card that is not on the table")
    return found
