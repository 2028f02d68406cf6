"""Checks that every card and seat that a saved story refers to exists."""

from collections.abc import Container, Mapping
from functools import partial

from msgspec import json

from dreadtable.controller.evil import EvilController
from dreadtable.controller.references import check_cards, check_known, check_view, check_words
from dreadtable.core.cards import key_of
from dreadtable.games.evil import cards as evil_cards
from dreadtable.games.evil import events as evil_events
from dreadtable.games.evil import state as evil
from dreadtable.games.evil import wording as evil_wording
from dreadtable.games.evil.creation import DRAFT
from dreadtable.games.evil.plot_view import plot_view
from dreadtable.games.evil.preparation import Cast, Preparation
from dreadtable.games.evil.rules import EvilRules
from dreadtable.games.evil.view import table_view
from dreadtable.storage.limits import check_state
from dreadtable.views.evil import GM_KINDS


def check_references(controller: EvilController) -> None:
    """Raises ValueError. This checks the present state. Others are checked when undo or redo reaches them."""
    _check_supply(controller.rules, controller.piles())
    _check_story(controller.rules.cards, controller.state)
    table = controller.rules.story(controller.state)
    check_words(partial(evil_wording.line, table), (*controller.history.events, *controller.cast.events))
    check_words(
        table.title,
        (one.card for one in controller.history.events if isinstance(one, evil_events.OldLine)),
    )
    controller.history.guards.append(partial(_guard_story, controller.rules))
    controller.cast.guards.append(
        partial(_guard_cast, controller.rules, controller.preparation, controller.state)
    )


def _guard_story(rules: EvilRules, state: evil.State, journal: list[evil_events.EvilEvent]) -> None:
    check_state(json.encode(state))
    _check_supply(rules, state.zones)
    _check_story(rules.cards, state)
    check_view(lambda: table_view(rules.story(state)))


def _guard_cast(
    rules: EvilRules,
    preparation: Preparation,
    table: evil.State,
    cast: Cast,
    journal: list[evil_events.EvilEvent],
) -> None:
    _check_supply(rules, cast.zones)
    check_view(lambda: plot_view(preparation, cast, rules.story(table)))


def _check_supply(rules: EvilRules, piles: Mapping[str, tuple[str, ...]]) -> None:
    for name, pile in piles.items():
        kind = "ability" if name == "upgrade-pile" else name.removesuffix("-pile")
        allowed = DRAFT if name == "draft" else GM_KINDS if name == "cast" else (kind,)
        if name.endswith("-pile") or name in ("draft", "cast"):
            check_cards(pile, rules.cards)
            if any(rules.cards[key_of(card)].kind not in allowed for card in pile):
                raise ValueError(f"the {name.replace('-', ' ')} holds a card of the wrong kind")


def _check_story(cards: Container[str], state: evil.State) -> None:
    named: list[str | None] = [*state.bound, *state.fresh]
    named += (one.card for one in state.revealed if key_of(one.card))
    seats: list[str | None] = []
    for part in (*state.agenda, *state.checks, *state.earned, *state.investigators.values()):
        named += (getattr(part, "card", None), *getattr(part, "ignored", ()))
        seats += (getattr(part, name, None) for name in ("owner", "helping"))
        seats += getattr(part, "helpers", ())
        if not (isinstance(part, evil.Simple) and part.job in ("open-upgrades", "draw-on", "draw-with-care")):
            seats.append(getattr(part, "seat", None))
        if isinstance(part, evil.Do) and part.card is None:
            effects = evil_cards.every_effect((part.effect,))
            if any(isinstance(effect, evil_cards.Pick | evil_cards.MakeCheck) for effect in effects):
                raise ValueError("an effect has lost its card")
    if not all(key_of(card) for card in named if card is not None):
        raise ValueError("it names a card without saying which copy")
    check_cards(named, cards)
    check_known(seats, state.investigators, "an investigator")
    if all(one.left for one in state.investigators.values()):
        raise ValueError("nobody is at the table")
