"""Putting the Game Master's cards, facts and pictures on the table, and taking them back."""

import re

from dreadtable.core.cards import key_of
from dreadtable.core.errors import Refused
from dreadtable.games.evil.events import FactRevealed, PictureShown, TakenBack
from dreadtable.games.evil.state import Revealed
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import GM_KINDS
from dreadtable.views.table import Action


def reveal(table: Table, action: Action) -> None:
    """Copy the fact `option` of one of the Game Master's cards to the table, in the words of `text`."""
    card, fact, text = action.card, action.option, " ".join(action.text.split())
    if card is None or key_of(card) not in table.cards or table.card(card).kind not in GM_KINDS:
        raise Refused("Only the Game Master’s cards are revealed.")
    if not text:
        raise Refused("Write it down before you reveal it.")
    shown = {one.card: one for one in table.state.revealed}
    facts = shown[card].facts if card in shown else {}
    if facts.get(fact) == text:
        raise Refused("The table can see that already.")
    shown[card] = Revealed(card, {**facts, fact: text})
    table.set(revealed=tuple(shown.values()))
    table.emit(FactRevealed(card, fact, text))


def show_picture(table: Table, action: Action) -> None:
    if not re.fullmatch(r"sha256/[0-9a-f]{64}", action.option):
        raise Refused("There is no such picture.")
    picture = Revealed(action.option, {}, is_picture=True)
    if picture in table.state.revealed:
        raise Refused("The table can see that already.")
    table.set(revealed=(*table.state.revealed, picture))
    table.emit(PictureShown())


def conceal(table: Table, action: Action) -> None:
    """Take back `card`, or only its fact `option`."""
    shown = list(table.state.revealed)
    places = (place for place, one in enumerate(shown) if action.card in (one.card, f"revealed-{place}"))
    place = next(places, None)
    if place is None:
        raise Refused("That card is not on the table.")
    one = shown[place]
    if action.option and action.option not in one.facts:
        raise Refused("That fact is not on the table.")
    left = {key: text for key, text in one.facts.items() if action.option and key != action.option}
    shown[place : place + 1] = [Revealed(one.card, left)] if left else []
    table.set(revealed=tuple(shown))
    table.emit(TakenBack("fact" if left else "picture" if one.is_picture else "card"))
