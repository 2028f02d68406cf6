"""Effects that move cards: harm, Blesses, looking, searching and removal."""

from functools import partial
from itertools import combinations

from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import cards, checks, events
from dreadtable.games.evil.cards import HARM_KINDS
from dreadtable.games.evil.state import Do, Looking
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import GM, STOPS
from dreadtable.views.table import Action

_NOTHING_IN: dict[str, events.Obstacle] = {
    "deck": "nothing-in-deck",
    "discard": "nothing-in-discard",
    "tableau": "nothing-in-tableau",
}


def harm(table: Table, seat: str, kind: str, source: str | None) -> Ask:
    def suffer(pile: str) -> None:
        doubled = table.investigator(seat).harm_doubled
        if doubled == "next":
            table.change(seat, harm_doubled="")
        for card in table.pile(f"{pile}-pile")[: 2 if doubled else 1]:
            table.discard(seat, card)
            table.emit(events.Harmed(seat, card))
            table.gain(seat, card)

    kind = table.harm_for(kind)
    left = [pile for pile in HARM_KINDS if table.pile(f"{pile}-pile")]
    offers = [
        Offer(
            Action("harm", GM, pile.title(), option=pile, origin=f"{pile}-pile", target=f"{seat}/discard"),
            partial(suffer, pile),
        )
        for pile in ([kind] if kind in left else left)
    ]
    prompt = table.prompt("harm", GM, f"Does {table.name(seat)} suffer an Injury or a Shock?", source)
    return Ask(prompt, offers, True, events.NoEffect("no-harm-cards", seat, source))


def heal(table: Table, step: Do, kind: str) -> Ask:
    def cure(card: str) -> None:
        _take(table, step.seat, card)
        table.move(card, f"{table.card(card).kind}-pile", bottom=True)
        table.emit(events.Healed(step.seat, card))

    hurts = _nearest(table, step.seat, kind)
    return table.one_of(hurts, step, "Heal", "supply", cure, "nothing-to-heal")


def bless(table: Table, seat: str) -> None:
    if not table.pile("bless-pile"):
        table.emit(events.NoEffect("no-bless", seat))
        return
    table.move(table.pile("bless-pile")[0], f"{seat}/deck")
    table.emit(events.Blessed(seat))


def _nearest(table: Table, seat: str, which: str) -> list[str]:
    """Their cards that fit. Of several copies, those lying open are preferred to those in the deck."""
    fitting = [card for card in table.owned(seat) if table.card(card).is_a(which)]
    deck = table.pile(f"{seat}/deck")
    discarded = table.pile(f"{seat}/discard") + table.pile(f"{seat}/spent")
    lying_open = {table.title(card) for card in fitting if card in discarded}
    drawn = set(table.drawn(seat))
    undrawn = {table.title(card) for card in fitting if card not in drawn}
    return [
        card
        for card in fitting
        if not (card in deck and table.title(card) in lying_open)
        and not (card in drawn and table.title(card) in undrawn)
    ]


def _take(table: Table, seat: str, card: str) -> None:
    """Lift a card out of wherever it is. A deck that was searched for it is shuffled."""
    searched = card in table.pile(f"{seat}/deck")
    table.move(card, f"{seat}/active")
    if searched:
        table.shuffle(f"{seat}/deck")


def _fitting(table: Table, step: Do, which: str, source: str) -> list[str]:
    if which == "top":
        return list(table.pile(f"{step.seat}/{'deck' if source == 'anywhere' else source}")[:1])
    if source == "anywhere":
        return _nearest(table, step.seat, which)
    return [card for card in table.pile(f"{step.seat}/{source}") if table.card(card).is_a(which)]


def _relocate(table: Table, step: Do, which: str, destination: events.Destination, card: str) -> None:
    seat = step.seat
    if which != "top":
        _take(table, seat, card)
    # The top of a deck is not shown unless it lands face up.
    hidden = (
        which == "top" and card in table.pile(f"{seat}/deck") and destination in ("top", "bottom", "deck")
    )
    table.send(seat, card, destination)
    table.emit(events.CardMoved(seat, None if hidden else card, destination))


def _relocate_this(table: Table, step: Do, destination: events.Destination) -> None:
    card, seat = step.card, step.owner
    if card is None or card not in table.owned(seat):
        table.emit(events.NoEffect("not-owned", seat, card))
        return
    table.bind(card, destination)
    if card not in (*table.drawn(seat), *table.pile(f"{seat}/active"), *table.pile(f"{seat}/spent")):
        table.release(seat, card)
    table.emit(events.CardSentItself(card, destination))


def move(table: Table, step: Do, effect: cards.Move) -> Ask | None:
    if effect.which == "this":
        _relocate_this(table, step, effect.to)
        return None
    found = _fitting(table, step, effect.which, effect.source)
    if effect.to == "tableau":
        found = [card for card in found if table.card(card).goes_to_tableau]
    target = f"{step.seat}/{effect.to if effect.to in ('discard', 'tableau') else 'deck'}"
    run = partial(_relocate, table, step, effect.which, effect.to)
    return table.one_of(found, step, "Move", target, run, _NOTHING_IN[effect.source])


def remove(table: Table, step: Do, effect: cards.Remove) -> Ask | None:
    holder = step.owner if effect.which == "this" else step.seat
    staying = [card for card in table.owned(holder) if table.state.bound.get(card) != "box"]
    spare_stops = sum(table.card(card).stop for card in staying) > STOPS
    this = [step.card] if step.card else []
    found = this if effect.which == "this" else _fitting(table, step, effect.which, effect.source)
    allowed = [card for card in found if spare_stops or not table.card(card).stop]
    if allowed and effect.which == "this":
        _relocate_this(table, step, "box")
        return None
    nothing: events.Obstacle = "last-stops" if found else "nothing-to-remove"
    run = partial(_relocate, table, step, effect.which, "box")
    return table.one_of(allowed, step, "Remove", "box", run, nothing)


def set_aside(table: Table, step: Do, effect: cards.Ignore | cards.Discard) -> Ask:
    """Ignore or discard a card of their check."""
    seat, check = step.seat, table.check_of(step.seat)
    ignoring = isinstance(effect, cards.Ignore)
    drawn = checks.counting(table, check) if check and ignoring else table.drawn(seat)
    if effect.which == "top":
        found = list(drawn[-1:])
    elif effect.which == "this":
        found = [card for card in drawn if card == step.card]
    else:
        found = [card for card in drawn if table.card(card).is_a(effect.which)]

    def run(card: str) -> None:
        assert check is not None
        if ignoring:
            table.change_check(check, ignored=(*check.ignored, card))
        else:
            table.discard(seat, card)
        table.emit((events.Ignored if ignoring else events.Discarded)(seat, card))

    verb = "Ignore" if ignoring else "Discard"
    return table.one_of(found, step, verb, f"{seat}/discard", run, "nothing-drawn-fits")


def draw_until(table: Table, step: Do, effect: cards.DrawUntil) -> None:
    seat = step.seat
    left = table.pile(f"{seat}/deck") + table.pile(f"{seat}/discard")
    fitting = [card for card in left if table.card(card).is_a(effect.which)]
    if not fitting or (card := table.top_card(seat)) is None:
        table.emit(events.NoEffect("nothing-in-deck", seat, step.card))
        return
    if card not in fitting:
        table.push(step)
    if card in fitting or effect.others == "draw":
        checks.draw(table, seat)
    else:
        table.discard(seat, card)
        table.emit(events.Discarded(seat, card))


def swap(table: Table, step: Do) -> Ask:
    """Under `ally` it is between the owner and that ally. Otherwise the owner chooses two investigators."""

    def run(seat: str, other: str) -> None:
        card, other_card = (table.pile(f"{one}/discard")[0] for one in (seat, other))
        table.move(card, f"{other}/discard")
        table.move(other_card, f"{seat}/discard")
        table.emit(events.Swapped(seat, card, other, other_card))

    def named(seat: str) -> str:
        return f"{table.name(seat)}’s {table.title(table.pile(f'{seat}/discard')[0])}"

    seats = table.living if step.seat == step.owner else (step.owner, step.seat)
    offers = [
        Offer(
            Action("choose", step.owner, " for ".join(map(named, pair)), option=" ".join(pair)),
            partial(run, *pair),
        )
        for pair in combinations((seat for seat in seats if table.pile(f"{seat}/discard")), 2)
    ]
    prompt = table.prompt("choose", step.owner, "Swap the top cards of two discards.", step.card)
    return Ask(prompt, offers, True, events.NoEffect("nothing-to-swap", step.seat, step.card))


def look(table: Table, step: Do, effect: cards.Look) -> None:
    # A ruling can set off a second look, and the two decks must not mix.
    if table.looker:
        table.stop_looking(table.looker)
    if table.top_card(step.seat) is None:
        table.emit(events.NoEffect("nothing-to-look-at", step.seat))
        return
    seen = table.pile(f"{step.seat}/deck")[: effect.count]
    table.move_all(seen, "look", bottom=True)
    table.emit(events.Looked(step.seat, seen))
    table.push(Looking(step.seat, effect.then, step.card))


# For each way of dealing with cards one by one: a button's words, the pile, and what to ask.
_ONE_BY_ONE = {
    "sift": ("Discard {}", "discard", "Discard any of them.", "You may discard it."),
    "reorder": ("Put {} on top", "deck", "Put them back one by one; the last goes on top.", ""),
    "bottom": ("Put {} at the bottom", "deck", "Put any of them at the bottom.", "It may go at the bottom."),
}


def looking(table: Table, step: Looking) -> Ask | None:
    seat, seen = step.seat, table.pile("look")
    if not seen:
        return None

    def handle(card: str) -> None:
        if step.then == "sift":
            table.discard(seat, card)
            table.emit(events.Discarded(seat, card))
        else:
            on_top = step.then == "reorder"
            table.move(card, f"{seat}/deck", bottom=not on_top)
            table.emit((events.PutOnTop if on_top else events.PutUnder)(seat, card))

    def one(card: str) -> None:
        handle(card)
        table.push(step)

    def finish() -> None:
        for card in seen if step.then == "all-bottom" else ():
            handle(card)
        table.stop_looking(seat)

    where = "at the bottom" if step.then == "all-bottom" else "back"
    offers = [Offer(Action("continue", seat, f"Put {'them' if len(seen) > 1 else 'it'} {where}"), finish)]
    text = "These are on top of your deck, the leftmost first." if seen[1:] else "This is your top card."
    if step.then in _ONE_BY_ONE:
        label, zone, of_several, of_one = _ONE_BY_ONE[step.then]
        text = f"{text} {of_several if seen[1:] else of_one}".strip()
        offers += [
            Offer(
                Action("choose", seat, label.format(table.title(card)), card, target=f"{seat}/{zone}"),
                partial(one, card),
            )
            for card in seen
        ]
    return Ask(table.prompt("look", seat, text, step.card), offers)
