"""Bringing an investigator who survived one story into the next. The rulebook has no such rule."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dreadtable.core.cards import key_of
from dreadtable.games.evil import creation, events
from dreadtable.games.evil.cards import HARM_KINDS, Card, Contents
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import PastCase, Question

# A Bless is only lent, and a ruling can leave any card in a deck.
_LASTING = ("base", *creation.DRAFT, *HARM_KINDS)


class Answered(Struct, frozen=True):
    """`slot` is the question's, without the seat."""

    slot: str
    question: str
    answer: str


class Veteran(Struct, frozen=True):
    """All that a survivor takes along. It holds their cards whole, so it outlives any pack."""

    id: str
    name: str
    # One for each copy.
    cards: tuple[Card, ...]
    answers: tuple[Answered, ...]
    cases: tuple[PastCase, ...]


def identity(table: Table, seat: str, game: str) -> str:
    """The same in every story that they are in."""
    return table.investigator(seat).veteran or f"{game}/{seat}"


def has_fallen(table: Table, seat: str) -> bool:
    one = table.investigator(seat)
    return one.dead or one.marked_for_death


def survivors(table: Table, game: str, title: str) -> list[Veteran]:
    """Nobody, until the story has its outcome, and nobody from a writer's trial."""
    state = table.state
    if not state.outcome or state.gm_alone or (state.case and state.case.trial):
        return []
    found = []
    for seat in table.seats:
        one = table.investigator(seat)
        if has_fallen(table, seat) or not one.named:
            continue
        held = (
            table.cards[key_of(card)] if table.must_read(card) else table.card(card)
            for card in sorted(table.owned(seat))
        )
        answers = (
            Answered(asked.slot.partition("/")[2], asked.text, table.texts.get(asked.slot, ""))
            for asked in one.questions
        )
        epilogue = table.texts.get(f"{seat}/epilogue", "").strip() * one.gave_epilogue
        found.append(
            Veteran(
                identity(table, seat, game),
                table.name(seat),
                tuple(card for card in held if card.kind in _LASTING),
                tuple(answers),
                (*one.cases, PastCase(title, "hollow" if state.hollow else state.outcome, epilogue)),
            )
        )
    return found


def _is_same(card: Card, theirs: Card) -> bool:
    """A card that its pack has since corrected is still theirs. One that only they have read is not."""
    alike = (card.id, card.kind, card.name) == (theirs.id, theirs.kind, theirs.name)
    return alike and (not theirs.scanned or card.picture == theirs.picture) and card.unread <= theirs.unread


def with_their_cards(contents: Contents, veterans: Sequence[Veteran]) -> Contents:
    """Each card that is in none of tonight's packs is added once, and its owner takes it at the start."""
    cards = list(contents.cards)
    for theirs in (card for one in veterans for card in one.cards):
        if not any(_is_same(card, theirs) for card in cards):
            cards.append(replace(theirs, copies=1))
    return replace(contents, cards=tuple(cards))


def texts_of(veterans: Sequence[Veteran]) -> dict[str, str]:
    """What was typed for them, by its slot. They take the first seats."""
    return {
        f"{seat}/{slot}": text
        for seat, one in enumerate(veterans, 1)
        for slot, text in (("name", one.name), *((each.slot, each.answer) for each in one.answers))
    }


def _key_for(cards: Mapping[str, Card], theirs: Card) -> str:
    return next(key for key, card in cards.items() if _is_same(card, theirs))


def seat_veteran(table: Table, veteran: Veteran) -> None:
    """In place of creation. Nothing that a card does when ADDED is done again."""
    seat = creation.seat_investigator(table)[0].seat
    for theirs in veteran.cards:
        key = _key_for(table.cards, theirs)
        spare = next((card for card in table.pile(f"{theirs.kind}-pile") if key_of(card) == key), None)
        card = spare or creation.fresh_copy(table, key)
        table.send(seat, card, "tableau" if table.card(card).goes_to_tableau else "top")
    table.shuffle(f"{seat}/deck")
    table.change(
        seat,
        usual_name=veteran.name,
        named=True,
        questions=tuple(Question(f"{seat}/{one.slot}", one.question) for one in veteran.answers),
        veteran=veteran.id,
        cases=veteran.cases,
    )
    table.emit(
        events.Returned(seat, tuple(one.title for one in veteran.cases), tuple(sorted(table.owned(seat))))
    )
