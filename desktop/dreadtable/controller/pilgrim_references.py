"""Checks that every card and sheet entry that a saved pilgrimage refers to exists."""

from functools import partial

from msgspec import json

from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.controller.references import check_cards, check_known, check_view, check_words
from dreadtable.games.pilgrim import cards as pilgrim_cards
from dreadtable.games.pilgrim import state as pilgrim
from dreadtable.games.pilgrim.conditions import terms
from dreadtable.games.pilgrim.events import PilgrimEvent
from dreadtable.games.pilgrim.view import pilgrim_view
from dreadtable.games.pilgrim.world import BUILT_IN, World
from dreadtable.storage.limits import check_state


def check_references(controller: PilgrimController) -> None:
    """Raises ValueError. This checks the present state. Others are checked when undo or redo reaches them."""
    _check_world(controller.world)
    _check_pilgrimage(controller.world, controller.state)
    pages = {*controller.world.cards, *controller.world.scenes}
    check_cards((getattr(one, "card", None) for one in controller.history.events), pages)
    check_words(controller.words, controller.history.events)
    controller.history.guards.append(partial(_guard_pilgrimage, controller.world))


def _guard_pilgrimage(world: World, state: pilgrim.State, journal: list[PilgrimEvent]) -> None:
    check_state(json.encode(state))
    _check_pilgrimage(world, state)
    check_view(lambda: pilgrim_view(world, state, journal))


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
            check_known([part.which], world.entries, "an entry")


def _check_pilgrimage(world: World, state: pilgrim.State) -> None:
    if not set(state.placed.values()) <= set(state.dealt) or len(set(state.dealt)) < len(state.dealt):
        raise ValueError("the paths on the table are not the ones dealt")
    for name in pilgrim_cards.SHEET_LISTS:
        for entry in getattr(state.sheet, name):
            if world.list_of(entry) != name:
                raise ValueError(f"the sheet has “{entry}” among its {name}")
    waiting = tuple(step.effect for step in state.agenda if isinstance(step, pilgrim.Do))
    _check_written(world, waiting)
