"""Which of a pack's choices, endings, dooms and pilgrims Memories hold.

Earlier Memories kept no ids, so there they are known by their words.
"""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from msgspec.structs import replace

from dreadtable.games.pilgrim.cards import Choice, Contents
from dreadtable.views.memories import Find, Memory, Run
from dreadtable.views.pilgrim_catalogue import CardEntry, Catalogue, DoomEntry

Name = tuple[str, str, str]


def name_of(kind: str, road: str, own_id: str) -> Name:
    """Where two roads are mixed, an id that both use has its road put before it."""
    return kind, road, own_id.removeprefix(f"{road}-")


def known_as(find: Find) -> Name:
    """A doom that was declared by hand, or the plain ending, has only its words."""
    return name_of(find.kind, find.road, find.id or f"{find.name} {find.text}")


def tried(memory: Memory, card: CardEntry) -> set[str]:
    """The keys of the card's choices that have been taken."""
    keys = {choice.key for choice in card.choices}
    taken = keys & set(memory.chosen)
    by_label = {(choice.key.rpartition("/")[0], choice.label): choice.key for choice in card.choices}
    for outcome in memory.outcomes:
        way = ""
        for label in (line.text for line in outcome if line.tone == "choice"):
            key = by_label.get((way, label)) or Choice(label).key(way)
            if key not in keys:
                break
            taken.add(way := key)
    return taken


def found(
    runs: Iterable[Run], cards: Mapping[str, Memory], listed: Catalogue, contents: Contents
) -> dict[Name, Find]:
    """All that has been found, whether or not it is `listed`, as it was first met."""
    finds: dict[Name, Find] = {}
    roads = {card.key: card.road for card in listed.cards}
    for run in runs:
        walked = {roads[key] for key in run.past if key in roads}
        for kept in run.found:
            told = walked and not kept.road and _by_its_words(kept, walked, cards.get(run.past[-1]), listed)
            find = told or kept
            finds.setdefault(known_as(find), find)
    for doom in _undone_dooms(cards, listed):
        finds.setdefault(known_as(doom), doom)
    for pilgrim in list(_earned(finds.values(), listed, contents)):
        finds.setdefault(known_as(pilgrim), pilgrim)
    return finds


def _by_its_words(find: Find, roads: set[str], last: Memory | None, listed: Catalogue) -> Find | None:
    """For an end from earlier Memories, or from a game that was saved before its cards had a road."""
    if find.kind == "ending":
        endings = (one for one in listed.endings if one.name == find.name and one.road in roads)
        return next((replace(find, road=one.road, id=one.id) for one in endings), None)
    dooms = [one for one in listed.dooms if one.road in roads and find.kind == "doom"]
    named = {card.key for card in listed.cards if card.name == find.name}
    on_the_card = {one.epitaph: one for one in dooms if one.card in named}
    # An epitaph may have been reworded since.
    alike = (
        *(one for one in dooms if one.epitaph == find.text),
        *(one for one in dooms if not (one.card or one.picture) and one.name == find.name),
        *(on_the_card[text] for text in get_close_matches(find.text, on_the_card, 1)),
    )
    return _doom(alike[0], find.name, find.text, last) if alike else None


def _doom(doom: DoomEntry, name: str, epitaph: str, card: Memory | None) -> Find:
    return Find("doom", doom.road, doom.id, name, epitaph, *((card.picture, card.seen) if card else ("", "")))


def _undone_dooms(cards: Mapping[str, Memory], listed: Catalogue) -> Iterator[Find]:
    """A pilgrimage that went on after an undo used to forget its doom, but the card did not."""
    dooms = {(one.road, one.epitaph): one for one in listed.dooms}
    for entry in listed.cards:
        if card := cards.get(entry.key):
            for last in (outcome[-1] for outcome in card.outcomes if outcome):
                if last.tone == "dire" and (doom := dooms.get((entry.road, last.text))):
                    yield _doom(doom, card.title, last.text, card)


def _earned(finds: Iterable[Find], listed: Catalogue, contents: Contents) -> Iterator[Find]:
    """By the ends alone. A feat that asks about the sheet is judged only as a pilgrimage ends."""
    ends = [one for one in finds if one.kind != "pilgrim"]
    for pilgrim, card in zip(contents.pilgrims, listed.pilgrims, strict=True):
        if any(
            feat.outcome in (None, "survived" if end.kind == "ending" else "doomed")
            and (feat.ending is None or (end.kind, end.id) == ("ending", feat.ending))
            and (feat.doom is None or (end.kind, end.id) == ("doom", feat.doom))
            for feat in pilgrim.earned
            for end in ends
            if end.road == card.road and not feat.when
        ):
            yield Find("pilgrim", card.road, card.id, card.name)
