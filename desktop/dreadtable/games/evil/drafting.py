"""Help with a draft: what its cards would do to the aspects, and a whole investigator at once."""

from collections.abc import Sequence
from itertools import combinations, product

from dreadtable.core.errors import Refused
from dreadtable.core.play import MAX_STEPS
from dreadtable.games.evil import cards, creation, effects
from dreadtable.games.evil.cards import Effect
from dreadtable.games.evil.state import Creation, Do, Reading
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import ASPECTS, STOPS


def being_made(table: Table) -> str | None:
    return next((step.seat for step in table.state.agenda if isinstance(step, Creation)), None)


def totals(table: Table, seat: str, keeping: Sequence[str] = ()) -> tuple[int, ...]:
    """Each aspect over their cards and `keeping`, once creation has made the removals that are certain."""
    owned = [*table.owned(seat), *keeping]
    for source, effect in _to_come(table, seat, keeping):
        if not isinstance(effect, cards.Remove):
            continue
        among = owned if effect.source == "anywhere" else table.pile(f"{seat}/{effect.source}")
        fitting = [card for card in among if table.card(card).is_a(effect.which)]
        spare_stops = sum(table.card(card).stop for card in owned) > STOPS
        allowed = [
            card
            for card in ([source] if effect.which == "this" and source else fitting)
            if card in owned and (spare_stops or not table.card(card).stop)
        ]
        # Among different cards, the player has yet to choose.
        if len({table.title(card) for card in allowed}) == 1:
            owned.remove(allowed[0])
    values = [table.card(card).values for card in owned]
    return tuple(sum(one.get(aspect, 0) for one in values) for aspect in ASPECTS)


def _to_come(table: Table, seat: str, keeping: Sequence[str]) -> list[tuple[str | None, Effect]]:
    agenda = table.state.agenda
    if Creation(seat, "added") in agenda:
        return [
            (card, one) for card in (*table.pile(f"{seat}/kept"), *keeping) for one in _added(table, card)
        ]
    if Creation(seat, "build") in agenda:
        return [(step.card, step.effect) for step in agenda if isinstance(step, Do) and step.seat == seat]
    return []


def _added(table: Table, card: str) -> tuple[Effect, ...]:
    added = table.card(card).added
    return added.do if added else ()


def changes(table: Table) -> dict[str, tuple[int, ...]]:
    seat = being_made(table)
    if seat is None:
        return {}
    now = totals(table, seat)
    return {
        card: tuple(then - was for then, was in zip(totals(table, seat, [card]), now, strict=True))
        for card in table.pile("draft")
        if _foreseeable(table.card(card))
    }


def _foreseeable(card: cards.Card) -> bool:
    """An ADDED that is followed by hand may remove anything."""
    return not card.unread and not (card.added and not card.added.do)


def needs_reading(table: Table) -> bool:
    """Whether the step that waits is about print that the rules cannot see."""
    step = next(iter(table.state.agenda), None)
    if isinstance(step, Do) and isinstance(step.effect, cards.Manual) and step.card:
        return table.card(step.card).scanned
    return isinstance(step, Reading)


def make_one(table: Table, seat: str) -> None:
    """Answer all that is left of their creation, or as far as a card that somebody must read."""
    if being_made(table) != seat:
        raise Refused("That investigator is not being made now.")
    if needs_reading(table):
        raise Refused("Only you can read this card. Finish with it first.")
    best = _soundest(table, seat)
    for _ in range(MAX_STEPS):
        if being_made(table) != seat or needs_reading(table):
            return
        step = table.state.agenda[0]
        ask = table.pending()
        assert ask is not None
        if isinstance(step, Do) and isinstance(step.effect, cards.Question):
            effects.put_off(table, step, step.effect.text)
        else:
            next((offer for offer in ask.offers if offer.action.card in best), ask.offers[0]).run()
        table.settle()
    raise Refused("These cards ask questions without end. Make this investigator by hand.")


def _soundest(table: Table, seat: str) -> tuple[str, ...]:
    """No harm to start with, a power to use, then the best strength with the mildest weakness."""

    def merit(keeping: tuple[str, ...]) -> tuple[int, ...]:
        harm = sum(isinstance(effect, cards.Harm) for card in keeping for effect in _added(table, card))
        power = any(table.card(card).is_a("power") for card in (*table.pile(f"{seat}/kept"), *keeping))
        aspects = totals(table, seat, keeping)
        return -harm, power, max(aspects) + min(aspects), sum(aspects)

    ways = []
    for kind in creation.DRAFT:
        dealt = [card for card in table.pile("draft") if table.card(card).kind == kind]
        ways.append(combinations(dealt, min(len(dealt), max(0, creation.still_to_keep(table, seat, kind)))))
    return max((tuple(card for some in way for card in some) for way in product(*ways)), key=merit)
