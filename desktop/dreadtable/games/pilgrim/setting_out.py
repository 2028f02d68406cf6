"""The sheet that a pilgrim sets out with."""

from dreadtable.core.chance import Chance
from dreadtable.core.errors import Refused
from dreadtable.core.play import Ask
from dreadtable.games.pilgrim import effects, events, standing, wording
from dreadtable.games.pilgrim.cards import Pilgrim
from dreadtable.games.pilgrim.quill import Quill
from dreadtable.games.pilgrim.state import ZONES, Do, Sheet, State, Step
from dreadtable.games.pilgrim.world import World
from dreadtable.views.pilgrim import PilgrimCard
from dreadtable.views.table import listed


class _Start(Quill):
    def perform(self, step: Step) -> Ask | None:
        assert isinstance(step, Do)
        return effects.perform(self, step)


def _find(world: World, pilgrim: str) -> tuple[int, Pilgrim]:
    for pack, one in world.decks.items("pilgrims"):
        if one.id == pilgrim:
            return pack, one
    known = listed([one.id for one in world.contents.pilgrims], "or")
    raise Refused(
        f"There is no pilgrim {pilgrim!r}. " + (f"Choose {known}." if known else "These cards have none.")
    )


def first_sheet(
    world: World, pilgrim: str | None = None
) -> tuple[Sheet, tuple[int, ...], list[events.PilgrimEvent]]:
    """With the rules whose `whenever` holds already, and what was written. Raises Refused."""
    sheet = Sheet(counts={count.id: min(count.start, count.most) for count in world.contents.counts})
    start = _Start(State(zones=dict.fromkeys(ZONES, ()), chance=Chance(0), level="", sheet=sheet), world)
    if pilgrim is not None:
        _, chosen = _find(world, pilgrim)
        start.spared = True
        start.record(f"as:{chosen.id}")
        start.push(*map(Do, chosen.start))
        start.settle()
    return start.sheet, standing.holding(start), start.events


def pilgrim_card(world: World, pilgrim: str) -> PilgrimCard:
    pack, one = _find(world, pilgrim)
    lines = (wording.line(world, event) for event in first_sheet(world, pilgrim)[2])
    start = tuple(line for line in lines if line.tone == "quill")
    road = world.decks.road_id(pack)
    return PilgrimCard(
        one.id, road, one.name, one.text, one.picture, one.seen, one.hint, bool(one.earned), start
    )
