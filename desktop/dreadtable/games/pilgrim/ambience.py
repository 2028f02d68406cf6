"""What the pilgrim hears. It follows only what has been read, so it gives no card away.

A place lingers while the next path is chosen. Going back to the road's sound would double the changes.
"""

from collections.abc import Sequence

from dreadtable.games.pilgrim import events
from dreadtable.games.pilgrim.ending import told
from dreadtable.games.pilgrim.events import PilgrimEvent
from dreadtable.games.pilgrim.state import State
from dreadtable.games.pilgrim.world import World
from dreadtable.views.sound import Ambience


def ambience_of(world: World, state: State, journal: Sequence[PilgrimEvent]) -> Ambience | None:
    if state.outcome == "doomed":
        return "silence"
    endings = told(world, state, "endings") if state.outcome else []
    return (world.contents.endings[endings[0]].ambience if endings else None) or _latest(world, journal)


def _latest(world: World, journal: Sequence[PilgrimEvent]) -> Ambience | None:
    """A scene that names none keeps what was playing. A card that names none is out on the road."""
    roads = world.decks.roads
    stones = {one.text: one.ambience for road in roads.values() for one in road.milestones}
    # The pack of the latest card, once that is known to name none.
    pack, opening = None, 0
    for event in reversed(journal):
        match event:
            case events.WaysideTold(text) if stones.get(text):
                return stones[text]
            case events.SceneTold():
                opening = event.opening
            case events.CardTurned(card) | events.SceneBegan(card) if pack is None:
                page = world.encounter(card)
                chosen = page.openings[opening - 1].ambience if 0 < opening <= len(page.openings) else None
                if chosen or page.ambience:
                    return chosen or page.ambience
                pack, opening = world.pack_of(card) if world.kind_of(card) == "card" else None, 0
    road = roads.get(world.decks.home(pack or 0))
    return road.ambience if road else None
