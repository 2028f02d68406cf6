"""Memories set against all that a road holds, with whatever has not been found left blank."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dreadtable.controller.finds import name_of, tried
from dreadtable.controller.memories import Memories
from dreadtable.controller.pilgrim import catalogue, pilgrim_cards
from dreadtable.packs.loading.bundled_roads import BundledRoad, bundled_roads
from dreadtable.packs.problems import PackError
from dreadtable.views.collection import Collection, Exhibit, Section
from dreadtable.views.memories import Find, Memory, Run
from dreadtable.views.pilgrim import PilgrimCard
from dreadtable.views.pilgrim_catalogue import CardEntry, DoomEntry
from dreadtable.views.table import DOOM_PILGRIM, Line

__all__ = [
    "BundledRoad",
    "bundled_roads",
    "collection_of",
    "other_collection",
    "pilgrim_exhibit",
    "walked_on",
]


def _blank(title: str, hint: str) -> Exhibit:
    return Exhibit(title, (Line(hint, "ruling"),), found=False)


_UNWALKED = _blank("Not yet walked", "It lies somewhere on this road. Walk it, and it is kept here.")
_UNREACHED = _blank("Not yet reached", "Arrive with other deeds, in other company, or with other answers.")


def walked_on(road: BundledRoad, run: Run) -> bool:
    if run.past:
        return any(map(road.holds, run.past))
    return road.road.id in run.roads if run.roads else road.folder.name == DOOM_PILGRIM


def collection_of(memories: Memories, road: BundledRoad) -> Collection:
    """Only this road's pack is read."""
    every = memories.cards | memories.scenes
    pages = {key: one for key, one in every.items() if road.holds(key)}
    runs = tuple(run for run in memories.runs if walked_on(road, run))
    try:
        contents = pilgrim_cards([road.folder])
    except PackError:
        # Memories hold their own copy of the words, and setting out says what is wrong with the pack.
        return _unlisted(pages, [find for run in runs for find in run.found], runs)
    listed = catalogue(contents)
    finds, entries = memories.found(listed, contents), {one.key: one for one in listed.cards + listed.scenes}
    # One that has no picture is known only from the pack.
    pages = {key: one for key, one in every.items() if key in pages or key in entries}
    unwalked = [one for one in listed.cards if one.key not in pages]
    walked = [_card(key, one, entries.get(key)) for key, one in pages.items()]
    secrets = {one.name for one in entries.values() if one.key not in pages}

    def doom(one: DoomEntry) -> Exhibit:
        if find := finds.get(name_of("doom", one.road, one.id)):
            # One that is written on several cards is named for the first of them.
            return _end(find, find.name if one.name in secrets else one.name)
        where = "on a card that you have" + " not" * (one.card not in pages) + " walked"
        elsewhere = "somewhere along the road" if one.picture else "for a count on your sheet to fill"
        return _blank("Not yet met", f"It waits {where if one.card else elsewhere}.")

    endings = (
        Exhibit(one.name, _end(find).lines, one.picture, one.seen)
        if (find := finds.get(name_of("ending", one.road, one.id)))
        else _UNREACHED
        for one in listed.endings
    )
    pilgrims = (
        pilgrim_exhibit(one, name_of("pilgrim", one.road, one.id) in finds) for one in listed.pilgrims
    )
    total = len(listed.cards)
    return Collection(
        Section((*walked, *[_UNWALKED] * len(unwalked)), total - len(unwalked), total),
        _section(endings),
        _section(map(doom, listed.dooms)),
        _section(pilgrims),
        runs,
    )


def other_collection(memories: Memories, roads: Sequence[BundledRoad]) -> Collection:
    """What was met on no road of ours. There is no telling how much more there is."""
    pages = memories.cards | memories.scenes
    pages = {key: one for key, one in pages.items() if not any(road.holds(key) for road in roads)}
    if not pages.keys() & memories.cards:
        pages = {}
    ours, finds = {one.road.id for one in roads}, []
    runs = tuple(
        run
        for run in memories.runs
        if pages.keys() & run.past or not any(walked_on(road, run) for road in roads)
    )
    for run in reversed(runs):
        last = pages.get(run.past[-1]) if run.past else None
        for find in run.found:
            if last and find.kind == "doom":
                finds.append(find if find.picture else replace(find, picture=last.picture, seen=last.seen))
            elif find.road not in ours and (last or find.id):
                finds.append(find)
    return _unlisted(pages, finds, runs)


def _unlisted(pages: dict[str, Memory], finds: list[Find], runs: tuple[Run, ...]) -> Collection:
    def section(kind: str) -> Section:
        ends = {(one.name, one.text): _end(one) for one in finds if one.kind == kind}
        return Section(tuple(ends.values()), len(ends))

    cards = tuple(_card(key, one, None) for key, one in pages.items())
    walked = sum(one.kind == "card" for one in pages.values())
    return Collection(Section(cards, walked), section("ending"), section("doom"), section("pilgrim"), runs)


def pilgrim_exhibit(pilgrim: PilgrimCard, earned: bool) -> Exhibit:
    if pilgrim.locked and not earned:
        return _blank("Not yet earned", pilgrim.hint or "This pilgrim is earned on the road.")
    return Exhibit(pilgrim.name, (Line(pilgrim.text, "story"), *pilgrim.start), pilgrim.picture, pilgrim.seen)


def _section(exhibits: Iterable[Exhibit]) -> Section:
    every = tuple(sorted(exhibits, key=lambda one: not one.found))
    return Section(every, sum(one.found for one in every), len(every))


def _card(key: str, memory: Memory, entry: CardEntry | None) -> Exhibit:
    taken, choices = (len(tried(memory, entry)), len(entry.choices)) if entry else (0, 0)
    return Exhibit(memory.title, (), memory.picture, memory.seen, True, key, memory, taken, choices - taken)


def _end(find: Find, name: str = "") -> Exhibit:
    line = Line(find.text, "dire" if find.kind == "doom" else "story")
    unkept = Line("Reach it again, and its words will be kept here.", "ruling")
    return Exhibit(name or find.name, (line if find.text else unkept,), find.picture, find.seen)
