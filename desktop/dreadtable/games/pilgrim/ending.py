"""How a finished pilgrimage is told, and what it earns."""

from msgspec.structs import replace

from dreadtable.core.cards import key_of
from dreadtable.games.pilgrim.cards import Feat, Finale
from dreadtable.games.pilgrim.catalogue import ending_id, outright_dooms
from dreadtable.games.pilgrim.state import Doomed, State
from dreadtable.games.pilgrim.world import World
from dreadtable.views.pilgrim import EndingView, SheetEntry


def last_pack(world: World, state: State) -> int:
    return next(map(world.pack_of, state.zones["past"]), 0)


def told(world: World, state: State, listed: str) -> list[int]:
    """The places in `endings` or `afterwords` of those that hold, as many as the last card's road allows."""
    pack = last_pack(world, state)
    held = [
        index
        for index, (owner, one) in enumerate(world.decks.items(listed))
        if world.decks.reach(owner, pack) and world.holds(state.sheet, one.when)
    ]
    road = world.decks.roads.get(world.decks.home(pack))
    return held[: road.most_afterwords] if road and listed == "afterwords" else held


def entry_of(world: World, name: str, count: int = 1, cause: str | None = None) -> SheetEntry:
    held = world.list_of(name)
    return SheetEntry(
        name,
        world.name(name),
        world.entries[name].text if name in world.entries else "",
        count,
        world.category(name) if held == "things" else held,
        cause,
        world.things[name].picture if name in world.things else "",
    )


def ending_of(world: World, state: State) -> EndingView | None:
    if state.outcome is None:
        return None
    ending = _doomed(world, state, state.doom) if state.doom else _survived(world, state)

    def done(feat: Feat) -> bool:
        return (
            feat.outcome in (None, state.outcome)
            and (feat.ending is None or (ending.survived and feat.ending == ending.id))
            and (feat.doom is None or (not ending.survived and feat.doom == ending.id))
            and world.holds(state.sheet, feat.when)
        )

    earned = (
        one.id
        for pack, one in world.decks.items("pilgrims")
        if world.decks.road_id(pack) == ending.road and any(map(done, one.earned))
    )
    return replace(ending, earned=tuple(earned))


def _doomed(world: World, state: State, doom: Doomed) -> EndingView:
    page = state.scene or next(iter(state.zones["past"]), None)
    cause = world.name(doom.limit) if doom.limit else world.encounter(page).name if page else "The cards"
    here = world.pack_of(page) if page else 0
    which, road = doom.limit, world.decks.road_id(here)
    if which in world.drops and which not in world.decks.epitaphs(here):
        road = next(
            world.decks.road_id(pack) for pack, drop in world.decks.items("drops") if drop.id == which
        )
    elif not which:
        # A charm's or a rule's doom falls on whatever card is being read. One declared by hand has no id.
        alike = [found for found in outright_dooms(world) if found[1].epitaph == doom.epitaph]
        for _, entry in sorted(alike, key=lambda found: found[0] != key_of(page or ""))[:1]:
            which, road = entry.id, entry.road
    because = tuple(
        entry_of(world, name, cause=state.causes.get(name)) for name in dict.fromkeys(doom.because)
    )
    return EndingView(False, "Doomed", cause, (doom.epitaph,), which, road, because=because)


def _survived(world: World, state: State) -> EndingView:
    contents, past = world.contents, state.zones["past"]
    plain = Finale("The road ends, and you are still on it.")
    ending = next((contents.endings[index] for index in told(world, state, "endings")), plain)
    paragraphs = (
        # A climax has opened with it already.
        world.encounter(past[0]).last if past and not state.arrived else "",
        ending.text,
        *(contents.afterwords[index].text for index in told(world, state, "afterwords")),
    )
    return EndingView(
        True,
        ending.name or "The End of the Road",
        "",
        tuple(filter(None, paragraphs)),
        ending_id(ending),
        world.decks.road_id(last_pack(world, state)),
        ending.picture,
        ending.seen,
    )
