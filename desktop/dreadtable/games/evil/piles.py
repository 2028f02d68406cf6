"""Effects that move cards: harm, Blesses, looking, searching and removal."""

from functools import partial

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
        card = table.pile(f"{pile}-pile")[0]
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


def looking(table: Table, step: Looking) -> Ask | None:
    seat, seen = step.seat, table.pile("look")
    if not seen:
        return None

    def handle(card: str) -> None:
        if step.then == "sift":
            table.discard(seat, card)
            table.emit(events.Discarded(seat, card))
        else:
            table.move(card, f"{seat}/deck")
            table.emit(events.PutOnTop(seat, card))
        table.push(step)

    put_back = partial(table.stop_looking, seat)
    offers = [Offer(Action("continue", seat, "Put them back" if len(seen) > 1 else "Put it back"), put_back)]
    text = "These are on top of your deck, the leftmost first."
    if step.then != "keep":
        sifting = step.then == "sift"
        label, zone = ("Discard {}", "discard") if sifting else ("Put {} on top", "deck")
        text += " Discard any of them." if sifting else " Put them back one by one; the last goes on top."
        offers += [
            Offer(
                Action("choose", seat, label.format(table.title(card)), card, target=f"{seat}/{zone}"),
                partial(handle, card),
            )
            for card in seen
        ]
    return Ask(table.prompt("look", seat, text, step.card), offers)
