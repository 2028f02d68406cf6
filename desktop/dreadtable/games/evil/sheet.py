"""Which of an investigator's cards the table knows of, and the character sheet that lists them."""

from collections.abc import Iterable

from dreadtable.core.cards import key_of
from dreadtable.games.evil import events
from dreadtable.games.evil.events import EvilEvent
from dreadtable.games.evil.table import Table
from dreadtable.games.evil.view import whole_card
from dreadtable.views.evil import ASPECTS
from dreadtable.views.sheet import OwnedCard, SheetView

# Cards of these kinds join a deck openly, yet no event names them.
_UNNAMED = ("base", "bless")


def known_cards(table: Table, journal: Iterable[EvilEvent], seat: str) -> list[str]:
    """A ruling can slip a card into a deck face down, and then the table has not seen it."""
    deck = f"{seat}/deck"
    seen: set[str | None] = set()
    seen_keys: set[str] = set()
    doubted: set[str] = set()
    for event in journal:
        match event:
            case events.OldLine(text, tone, card):
                seen.add(card)
                seen_keys.update(event.shows)
                if tone == "ruling" and " a card goes from " in text:
                    doubted.update(_UNNAMED)
            case events.RuledMove(None, source, target) if target == deck != source:
                doubted.update(_UNNAMED if source.endswith("/deck") else [source.removesuffix("-pile")])
            case events.RuledMove(card, _, target) if target.startswith(f"{seat}/"):
                seen.add(card)
            case events.Returned(who, _, cards) if who == seat:
                seen.update(cards)
            # An event names a card only if the table saw it.
            case _ if getattr(event, "seat", None) == seat:
                seen.add(getattr(event, "card", None))
    face_down = table.pile(deck)
    return [
        card
        for card in table.owned(seat)
        if not doubted
        or card not in face_down
        or card in seen
        or key_of(card) in seen_keys
        or table.card(card).kind in set(_UNNAMED) - doubted
    ]


def sheet_view(table: Table, journal: Iterable[EvilEvent], seat: str) -> SheetView:
    one, known = table.investigator(seat), known_cards(table, journal, seat)
    copies: dict[str, list[str]] = {}
    for card in sorted(known, key=lambda card: (table.title(card), card)):
        copies.setdefault(key_of(card), []).append(card)
    owned, ready = [table.card(card) for card in known], set(table.pile(f"{seat}/tableau"))
    role = min((card for card in owned if card.kind == "role"), key=lambda card: card.name, default=None)
    return SheetView(
        seat=seat,
        name=table.name(seat),
        role=role.name if role else "",
        picture=role.picture if role else "",
        marked=one.marked_for_death,
        dead=one.dead,
        checks=one.checks,
        answers=tuple((asked.text, table.texts.get(asked.slot, "").strip()) for asked in one.questions),
        cards=tuple(
            OwnedCard(
                whole_card(key, table.card(same[0]), runs_itself=table.runs_itself),
                len(same),
                not ready.isdisjoint(same),
            )
            for key, same in copies.items()
        ),
        unseen=len(table.owned(seat)) - len(known),
        injuries=sum(card.kind == "injury" for card in owned),
        shocks=sum(card.kind == "shock" for card in owned),
        skulls=sum(card.skull for card in owned),
        stops=sum(card.stop for card in owned),
        aspects=None
        if any(card.unread for card in owned)
        else tuple(sum(card.values.get(aspect, 0) for card in owned) for aspect in ASPECTS),
        cases=one.cases,
    )
