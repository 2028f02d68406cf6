"""The cards that a mystery needs to run itself, made up from the bundled ones."""

from msgspec.structs import replace

from dreadtable.games.evil.cards import Card, Contents, Pick
from dreadtable.games.evil.investigation.data import PICKS
from dreadtable.views.evil import GM_KINDS

_PICKS_OF: dict[str, int] = {move: len(picks) for move, picks in PICKS.items()}


def supplied(contents: Contents, bundled: Contents) -> Contents:
    """Packs with no cards for the players get ours. Any others get the Basic Moves that they lack."""
    cards = contents.cards
    if all(card.kind in GM_KINDS for card in cards):
        cards = bundled.cards
    usable = [card for card in cards if card.kind == "basic-move" and _serves(card)]
    have = {"help" if card.help else card.id for card in usable}
    lacking = [card for card in bundled.cards if card.kind == "basic-move" and card.id not in have]
    kept = [card for card in cards if card.kind != "basic-move" or card in usable]
    ids = {one.id for one in contents.investigations}
    ours = (one for one in bundled.investigations if one.id not in ids)
    return replace(contents, cards=(*kept, *lacking), investigations=(*contents.investigations, *ours))


def _serves(move: Card) -> bool:
    """A mystery answers a move's picks by their order, so the card must list them all."""
    if move.unread or move.check is None:
        return False
    picks = [len(one.options) for one in move.check.full if isinstance(one, Pick)]
    return move.help or picks[:1] == [_PICKS_OF.get(move.id)]
