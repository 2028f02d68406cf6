"""All that a game's packs hold, by the names that Memories keep."""

from collections.abc import Iterator
from typing import NamedTuple

from dreadtable.games.pilgrim import cards
from dreadtable.games.pilgrim.cards import Effect, Encounter, Finale, Scene, every_effect, script
from dreadtable.games.pilgrim.quill import EPITAPHS
from dreadtable.games.pilgrim.setting_out import pilgrim_card
from dreadtable.games.pilgrim.world import World
from dreadtable.views.pilgrim import RoadView
from dreadtable.views.pilgrim_catalogue import CardEntry, Catalogue, ChoiceEntry, DoomEntry, EndingEntry


class Page(NamedTuple):
    """Anything that has effects: a card, a scene or a thing. `key` is the world's, where it has one."""

    key: str
    pack: int
    shown: Encounter
    effects: tuple[Effect, ...]


def _pages(world: World) -> Iterator[Page]:
    written: dict[str, Encounter | Scene] = {**world.cards, **world.scenes}
    for key, page in written.items():
        yield Page(key, world.pack_of(f"{key}#1"), world.encounter(f"{key}#1"), script(page))
    for pack, thing in world.decks.items("things"):
        yield Page("", pack, Encounter(thing.id, thing.name, picture=thing.picture), thing.rescue)


def outright_dooms(world: World) -> Iterator[tuple[str, DoomEntry]]:
    """Each with the key of its page. A doom that is written in several places comes more than once."""
    numbers: dict[tuple[int, str], dict[str, int]] = {}
    for key, pack, page, effects in _pages(world):
        own = numbers.setdefault((pack, page.id), {})
        for doom in every_effect(effects):
            if isinstance(doom, cards.Doom):
                number = own.setdefault(doom.epitaph, len(own) + 1)
                yield (
                    key,
                    DoomEntry(
                        doom.id or f"{page.id}-{number}",
                        world.decks.road_id(pack),
                        doom.name or page.name or page.id.replace("-", " ").capitalize(),
                        doom.epitaph,
                        page.identity if key in world.cards else "",
                        page.picture,
                    ),
                )


def _limit_dooms(world: World) -> Iterator[DoomEntry]:
    decks = world.decks
    for pack in decks.roads or [0]:
        for limit, epitaph in (EPITAPHS | decks.epitaphs(pack)).items():
            yield DoomEntry(limit, decks.road_id(pack), world.name(limit), epitaph)


def _choices(effects: tuple[Effect, ...], way: str = "") -> Iterator[ChoiceEntry]:
    for effect in effects:
        if isinstance(effect, cards.If):
            yield from _choices(effect.then + effect.otherwise, way)
        elif isinstance(effect, cards.Choose):
            for choice in effect.choices:
                yield ChoiceEntry(choice.key(way), choice.label)
                yield from _choices(choice.do, choice.key(way))


def ending_id(ending: Finale) -> str:
    return ending.id or ending.name


def road_view(road: cards.Road) -> RoadView:
    return RoadView(
        road.id,
        road.name,
        road.destination,
        road.errand,
        road.picture,
        road.seen,
        road.content_notes,
        road.landmark,
    )


def catalogue(world: World) -> Catalogue:
    road_id = world.decks.road_id

    def entry(page: Page) -> CardEntry:
        shown, choices = page.shown, {choice.key: choice for choice in _choices(page.effects)}
        return CardEntry(
            shown.identity, road_id(page.pack), shown.name, shown.picture, shown.seen, tuple(choices.values())
        )

    pages = [
        page for page in _pages(world) if page.key and page.shown.name and not page.key.startswith("use-")
    ]
    dooms: dict[tuple[str, str], DoomEntry] = {}
    for doom in (*_limit_dooms(world), *(doom for _, doom in outright_dooms(world))):
        dooms.setdefault((doom.road, doom.id), doom)
    endings = {
        (pack, ending_id(one)): EndingEntry(ending_id(one), road_id(pack), one.name, one.picture, one.seen)
        for pack, one in world.decks.items("endings")
    }
    return Catalogue(
        roads=tuple(map(road_view, world.contents.roads)),
        cards=tuple(entry(page) for page in pages if page.key in world.cards),
        scenes=tuple(entry(page) for page in pages if page.key in world.scenes),
        endings=tuple(endings.values()),
        dooms=tuple(dooms.values()),
        pilgrims=tuple(pilgrim_card(world, one.id) for one in world.contents.pilgrims),
    )
