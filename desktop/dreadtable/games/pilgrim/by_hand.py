"""What the player does by hand: marking the sheet, and moving cards as a card's text asks."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from dreadtable.core.errors import Refused
from dreadtable.core.play import Offer
from dreadtable.games.pilgrim import effects, events
from dreadtable.games.pilgrim.cards import Detour, Shuffle, Skip
from dreadtable.games.pilgrim.state import Deal, Do, Doomed, WalkOn
from dreadtable.games.pilgrim.turn import Turn
from dreadtable.games.pilgrim.world import NUMBERS
from dreadtable.views.pilgrim import KINDS, PILGRIM
from dreadtable.views.table import Action

_MAX_CHANGE = 999


def mark(turn: Turn, action: Action) -> None:
    """`option` is a count or an entry's id; or a list of the sheet, with a new entry's name as `text`."""
    world, name, typed = turn.world, action.option, " ".join(action.text.split())
    if name in KINDS:
        if not typed:
            raise Refused("Give the new entry a name.")
        name = _entry(turn, name, typed)
    elif name not in NUMBERS and name not in world.entries:
        where, _, made_up = name.partition(":")
        if where not in KINDS or not made_up.strip():
            raise Refused(f"The sheet has no “{name}”.")
    if not 0 < abs(action.amount) <= _MAX_CHANGE:
        raise Refused(f"Change it by 1 to {_MAX_CHANGE}, up or down.")
    # A card that says to mark the sheet is being obeyed, not corrected.
    obeying = turn.by_hand
    if not turn.write(name, action.amount, "" if obeying else "correction"):
        raise Refused(f"{world.name(name)} cannot go any {'higher' if action.amount > 0 else 'lower'}.")
    if not obeying:
        turn.set(corrected=True)
    elif name.startswith("drops:") and name not in turn.state.named_drops:
        turn.set(named_drops=(*turn.state.named_drops, name))


def _entry(turn: Turn, where: str, typed: str) -> str:
    """The entry of that list that goes by a typed name, or else a new one."""
    world, sheet = turn.world, turn.sheet
    written = (*sheet.things, *sheet.diseases, *sheet.curses, *sheet.drops, *sheet.deeds)
    for name in (*written, *turn.state.named_drops, *world.entries):
        held = world.list_of(name)
        homes = (held, world.category(name)) if held == "things" else (held,)
        if where in homes and world.name(name).casefold() == typed.casefold():
            return name
    return f"{where}:{typed}"


def moves(turn: Turn) -> list[Offer]:
    """The ways to move cards now. None is ever needed to go on, so they are not among the legal actions."""
    offers: list[Offer] = []
    if not turn.pile("present") or not turn.by_hand or isinstance(turn.state.agenda[0], Doomed):
        return offers

    def offer(option: str, label: str, run: Callable[[], object], card: str | None = None) -> None:
        target = "future" if card and option == "to-future" else ""
        offers.append(Offer(Action("move-cards", PILGRIM, label, card, option, target=target), run))

    future = turn.pile("future")
    if future:
        offer("skip", "Box the top card of your future", partial(effects.perform, turn, Do(Skip(1))))
    if len(future) > 1:
        offer("put-off", "Put the top card under your future", partial(_put_off, turn))
        offer("shuffle", "Shuffle your future", partial(effects.perform, turn, Do(Shuffle())))
    if turn.pile("box"):
        offer("detour", "Put a boxed card under your future", partial(effects.perform, turn, Do(Detour(1))))
    # These finish the card, so nothing else of it may be waiting.
    if turn.state.agenda == (WalkOn(),):
        if future:
            offer("walk-next", "Finish this card, and turn the next at once", partial(_finish, turn, "past"))
        offer(
            "to-future",
            "Finish this card, and put it under your future",
            partial(_finish, turn, "future"),
            turn.present,
        )
        offer("to-box", "Finish this card, and box it", partial(_finish, turn, "box"), turn.present)
    for card in turn.pile("past"):
        offer("to-future", "Put this card under your future", partial(_recall, turn, card, "future"), card)
        offer("to-box", "Box this card", partial(_recall, turn, card, "box"), card)
    return offers


def _put_off(turn: Turn) -> None:
    turn.move(turn.pile("future")[0], "future", bottom=True)
    turn.emit(events.FutureChanged(turn.present, "put-off"))


def _recall(turn: Turn, card: str, to: events.Goal) -> None:
    turn.move(card, to, bottom=True)
    turn.emit(events.CardRecalled(turn.present, card, to))


def _finish(turn: Turn, to: Literal["past"] | events.Goal) -> None:
    if doom := turn.any_limit():
        turn.push(doom)
        return
    turn.pop()
    if to == "past":
        turn.emit(events.FutureChanged(turn.present, "turned-next"))
        turn.move_all(turn.pile("present"), "past")
        turn.turn_card(turn.pile("future")[0])
    else:
        turn.emit(events.CardSentAway(turn.present, to))
        turn.move_all(turn.pile("present"), to, bottom=True)
        turn.push(Deal())
