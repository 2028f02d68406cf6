"""What a card or group says in full, for the strip under the board and for a screen reader."""

from dreadtable.views.board import BoardView
from dreadtable.views.table import counted, listed


def heading(view: BoardView, thing: str) -> str:
    if group := view.groups.get(thing):
        return f"{group.name}, a group of {counted(len(group.cards), 'card')}"
    card = view.cards[thing]
    kind = (card.known and card.known.unmasked_as) or card.kind
    return f"{card.name}, {'new ' * card.new}{kind}"


def details(view: BoardView, thing: str) -> list[str]:
    """All but the card's own words."""
    if group := view.groups.get(thing):
        return [f"{listed([*map(view.name, group.cards)])}."]
    card = view.cards[thing]
    tied = [
        view.name(thread.other(thing)) + f" ({thread.label})" * bool(thread.label)
        for thread in view.threads_of(thing)
    ]
    parts = (
        f"Note: {card.note}" if card.note else "",
        f"In the group “{view.name(card.group)}”." if card.group else "",
        f"Tied to {listed(tied)}." if tied else "",
    )
    return [*filter(None, parts)]


def spoken(view: BoardView, thing: str) -> list[str]:
    card = view.cards.get(thing)
    own = [card.known.label if card.known else "", card.words] if card else []
    return [*own, *details(view, thing)]
