"""The seven steps of creating an investigator."""

from collections.abc import Mapping
from functools import partial

from dreadtable.core.cards import key_of
from dreadtable.core.play import Ask, Offer
from dreadtable.games.evil import events
from dreadtable.games.evil.cards import Card
from dreadtable.games.evil.checks import refill_upgrades
from dreadtable.games.evil.state import OWN_ZONES, Creation, Investigator
from dreadtable.games.evil.table import Table
from dreadtable.views.evil import ASPECTS, Question
from dreadtable.views.table import Action

# How many of each kind are dealt, and how many kept.
DRAFT = {"background": (2, 1), "trait": (2, 1), "role": (2, 1), "ability": (4, 2)}
BASE_NAMES = 5
BASE_COPIES = {"standard": 2, "quick": 1}
# With printed cards, the questions are on the players' side of the screen.
_ASKED_ALOUD = {"role": "What is their place in the team?", "past": "What did they tell of their past?"}


def seat_investigator(table: Table) -> list[Creation]:
    """Make room for one more, and give the steps that create them."""
    seat = str(len(table.state.investigators) + 1)
    table.set(investigators={**table.state.investigators, seat: Investigator(seat)})
    for zone in OWN_ZONES:
        table.lay(f"{seat}/{zone}", ())
    if table.state.gm_alone:
        questions = tuple(Question(f"{seat}/answer/{key}", text) for key, text in _ASKED_ALOUD.items())
        table.change(seat, usual_name=f"Investigator {seat}", named=True, questions=questions)
        return []
    return [Creation(seat, stage) for stage in ("deal", "draft", "added", "build", "name")]


def perform(table: Table, step: Creation) -> Ask | None:
    seat = step.seat
    match step.stage:
        case "deal":
            _deal(table, seat)
        case "draft":
            return _draft(table, step)
        case "added":
            for card in table.pile(f"{seat}/kept")[::-1]:
                table.gain(seat, card)
        case "build":
            _build(table, seat)
        case "name":
            return _name(table, seat)
    return None


def supply_of(table: Table, kind: str) -> str:
    return "upgrade-pile" if kind == "ability" and table.state.phase != "creation" else f"{kind}-pile"


def different_bases(cards: Mapping[str, Card]) -> list[list[str]]:
    """The keys of each different Base card. Scans and renamed copies differ in name, but not in values."""
    alike: dict[object, list[str]] = {}
    first_names: dict[object, str] = {}
    for key, card in cards.items():
        if card.kind == "base":
            values = tuple(card.values.get(aspect, 0) for aspect in ASPECTS)
            by_values = card.scanned and not card.unread and any(values)
            name = first_names.setdefault((card.id, values), card.name) if any(values) else card.name
            alike.setdefault(values if by_values else name, []).append(key)
    # Scans come last: effects refer to Base cards, and a scan may have neither their id nor their name.
    return sorted(alike.values(), key=lambda keys: (cards[keys[0]].unread, cards[keys[0]].scanned))


def _deal(table: Table, seat: str) -> None:
    for keys in different_bases(table.cards)[:BASE_NAMES]:
        for _ in range(BASE_COPIES[table.state.deck]):
            spare = next((card for card in table.pile("base-pile") if key_of(card) in keys), None)
            table.move(spare or fresh_copy(table, keys[0]), f"{seat}/deck")
    for kind, (dealt, _) in DRAFT.items():
        table.move_all(table.pile(supply_of(table, kind))[:dealt], "draft", bottom=True)
    count = len(table.pile(f"{seat}/deck"))
    table.emit(events.DeckTaken(seat, table.state.deck, count))


def fresh_copy(table: Table, key: str) -> str:
    made = sum(key_of(card) == key for card in table.state.fresh)
    card = f"{key}#{table.cards[key].copies + made + 1}"
    table.set(fresh=(*table.state.fresh, card))
    table.lay("base-pile", (*table.pile("base-pile"), card))
    return card


def still_to_keep(table: Table, seat: str, kind: str) -> int:
    return DRAFT[kind][1] - sum(table.card(card).kind == kind for card in table.pile(f"{seat}/kept"))


def _draft(table: Table, step: Creation) -> Ask | None:
    seat, dealt = step.seat, table.pile("draft")
    if not dealt:
        return None

    def keep(card: str) -> None:
        kind = table.card(card).kind
        table.move(card, f"{seat}/kept", bottom=True)
        table.emit(events.CardKept(seat, card))
        if still_to_keep(table, seat, kind) <= 0:
            pile = supply_of(table, kind)
            table.move_all((other for other in table.pile("draft") if table.card(other).kind == kind), pile)
            table.shuffle(pile)
        table.push(step)

    first = table.card(dealt[0]).kind
    wanted = f"one {first.title()}"
    if first == "ability":
        wanted = "two Abilities" if still_to_keep(table, seat, first) > 1 else "one more Ability"
    offers = [
        Offer(
            Action("keep", seat, f"Keep {table.title(card)}", card, target=f"{seat}/tableau"),
            partial(keep, card),
        )
        for card in dealt
    ]
    return Ask(table.prompt("draft", seat, f"Keep {wanted}."), offers)


def _build(table: Table, seat: str) -> None:
    kept = table.pile(f"{seat}/kept")
    names = [name for card in kept for name in table.card(card).names]
    order, chance = table.state.chance.shuffled(names or [f"Investigator {seat}"])
    table.set(chance=chance)
    table.change(seat, usual_name=order[0])
    for card in kept:
        table.send(seat, card, "tableau" if table.card(card).goes_to_tableau else "top")
    table.shuffle(f"{seat}/deck")
    table.emit(events.DeckBuilt(seat, len(table.pile(f"{seat}/deck"))))


def _name(table: Table, seat: str) -> Ask:
    def give() -> None:
        table.change(seat, named=True)
        table.emit(events.Named(seat, table.name(seat)))

    slot = f"{seat}/name"
    text = table.texts.get(slot) or table.investigator(seat).usual_name
    action = Action("name", seat, "Take this name", slot=slot, text=text)
    return Ask(table.prompt("name", seat, "Give your investigator a name."), [Offer(action, give)])


def open_upgrades(table: Table) -> None:
    table.move_all(table.pile("ability-pile"), "upgrade-pile")
    table.shuffle("upgrade-pile")
    refill_upgrades(table)
    table.set(phase="story")
    table.emit(events.StoryBegan())
