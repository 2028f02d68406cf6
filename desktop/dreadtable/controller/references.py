"""Checks that every card, seat and sheet entry that a saved game refers to exists."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import partial
from typing import TypeVar

from msgspec import json

from dreadtable.controller.evil import EvilController
from dreadtable.controller.pilgrim import PilgrimController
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
from dreadtable.games.pilgrim import cards as pilgrim_cards
from dreadtable.games.pilgrim import state as pilgrim
from dreadtable.games.pilgrim.conditions import terms
from dreadtable.games.pilgrim.events import PilgrimEvent
from dreadtable.games.pilgrim.view import pilgrim_view
from dreadtable.games.pilgrim.world import BUILT_IN, World
from dreadtable.storage.limits import check_state
from dreadtable.views.evil import GM_KINDS

T = TypeVar("T")


def check_references(controller: EvilController | PilgrimController) -> None:
    """Raises ValueError. This checks the present state. Others are checked when undo or redo reaches them."""
    if isinstance(controller, EvilController):
        _check_supply(controller.rules, controller.piles())
        _check_story(controller.rules.cards, controller.state)
        table = controller.rules.story(controller.state)
        _word(partial(evil_wording.line, table), (*controller.history.events, *controller.cast.events))
        _word(
            table.title,
            (one.card for one in controller.history.events if isinstance(one, evil_events.OldLine)),
        )
        controller.history.guards.append(partial(_guard_story, controller.rules))
        controller.cast.guards.append(
            partial(_guard_cast, controller.rules, controller.preparation, controller.state)
        )
    else:
        _check_world(controller.world)
        _check_pilgrimage(controller.world, controller.state)
        pages = {*controller.world.cards, *controller.world.scenes}
        _cards((getattr(one, "card", None) for one in controller.history.events), pages)
        _word(controller.words, controller.history.events)
        controller.history.guards.append(partial(_guard_pilgrimage, controller.world))


def _guard_story(rules: EvilRules, state: evil.State, journal: list[evil_events.EvilEvent]) -> None:
    check_state(json.encode(state))
    _check_supply(rules, state.zones)
    _check_story(rules.cards, state)
    _lay_out(lambda: table_view(rules.story(state)))


def _guard_cast(
    rules: EvilRules,
    preparation: Preparation,
    table: evil.State,
    cast: Cast,
    journal: list[evil_events.EvilEvent],
) -> None:
    _check_supply(rules, cast.zones)
    _lay_out(lambda: plot_view(preparation, cast, rules.story(table)))


def _guard_pilgrimage(world: World, state: pilgrim.State, journal: list[PilgrimEvent]) -> None:
    check_state(json.encode(state))
    _check_pilgrimage(world, state)
    _lay_out(lambda: pilgrim_view(world, state, journal))


def _word(words: Callable[[T], object], events: Iterable[T]) -> None:
    try:
        for event in events:
            words(event)
    except KeyError as error:
        raise ValueError(f"its journal names a card that is not in the game, “{error.args[0]}”") from error


def _lay_out(view: Callable[[], object]) -> None:
    try:
        view()
    except Exception as error:
        raise ValueError(f"its table cannot be laid out ({error!r})") from error


def _known(names: Iterable[str | None], known: Container[str], what: str) -> None:
    for name in names:
        if name is not None and name not in known:
            raise ValueError(f"it names {what} that is not in the game, “{name}”")


def _cards(cards: Iterable[str | None], keys: Container[str]) -> None:
    _known((key_of(card) or card for card in cards if card is not None), keys, "a card")


def _check_supply(rules: EvilRules, piles: Mapping[str, tuple[str, ...]]) -> None:
    for name, pile in piles.items():
        kind = "ability" if name == "upgrade-pile" else name.removesuffix("-pile")
        allowed = DRAFT if name == "draft" else GM_KINDS if name == "cast" else (kind,)
        if name.endswith("-pile") or name in ("draft", "cast"):
            _cards(pile, rules.cards)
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
    _cards(named, cards)
    _known(seats, state.investigators, "an investigator")
    if all(one.left for one in state.investigators.values()):
        raise ValueError("nobody is at the table")


def _check_world(world: World) -> None:
    contents = world.contents
    if clash := set(world.entries) & set(BUILT_IN):
        raise ValueError(f"an entry of the sheet has the id “{min(clash)}”")
    _check_written(world, contents)


def _check_written(world: World, written: object) -> None:
    for part in pilgrim_cards.every_part(written):
        for _, conditions in pilgrim_cards.conditions_in(part):
            for condition in conditions:
                terms(condition)
        if isinstance(part, pilgrim_cards.GIVING):
            _known([part.which], world.entries, "an entry")


def _check_pilgrimage(world: World, state: pilgrim.State) -> None:
    if not set(state.placed.values()) <= set(state.dealt) or len(set(state.dealt)) < len(state.dealt):
        raise ValueError("the paths on the table are not the ones dealt")
    for name in pilgrim_cards.SHEET_LISTS:
        for entry in getattr(state.sheet, name):
            if world.list_of(entry) != name:
                raise ValueError(f"the sheet has “{entry}” among its {name}")
    waiting = tuple(step.effect for step in state.agenda if isinstance(step, pilgrim.Do))
    _check_written(world, waiting)
