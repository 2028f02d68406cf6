"""What a sighted player sees on the table, in words. It uses only what is painted, so gives no secret."""

from typing import Protocol, runtime_checkable

from dreadtable.ui.drawing.painting import Art
from dreadtable.ui.table.art import CardArt, Magnified, ReverseArt
from dreadtable.ui.table.layout import Layout, Spot, Zone
from dreadtable.ui.widgets.screen_reader import sentences
from dreadtable.views.evil import kind_name
from dreadtable.views.table import Face, counted, signed

_PILES = {
    "basic-moves": "Basic Move",
    "check": "in the check",
    "stage": "on the stage",
    "in-play": "in play",
    "upgrade-row": "upgrade",
    "draft": "still to choose from",
    "aside": "in use",
    "present": "being walked",
    "paths": "path",
    "future": "top of your future",
    "past": "",
    "aspects": "",
}
_PLACES = {"check": "The middle of the table", "future": "Your future", "past": "Your past"}


@runtime_checkable
class SelfDescribing(Protocol):
    """An `Art` that shows more than its name."""

    def described(self) -> list[str]: ...


def name_of(spot: Spot, laid: Layout) -> str:
    """Short, since it is spoken each time the focus moves."""
    pile = "" if spot.pile.startswith("seat/") else spot.pile.rpartition("/")[2]
    where = _PILES.get(pile, pile.replace("-", " ")) if spot.card else ""
    under = (zone for zone in laid.zones if zone.key and zone.rect.contains(spot.rect))
    if zone := next(under, None):
        where = f"in the place marked {place_name(zone)}"
    depth = counted(spot.depth, "card") if spot.depth > 1 and str(spot.depth) not in spot.name else ""
    return ", ".join(filter(None, (spot.name.rstrip("."), *_marks(spot.art), where, depth)))


def description_of(spot: Spot, laid: Layout) -> str:
    """The whole card, and whatever is written just beneath it."""
    art = _plain(spot.large or spot.art)
    face = art.card.face if isinstance(art, CardArt) else art.face if isinstance(art, ReverseArt) else None
    strips = [_plain(one.art) for one in laid.spots if one.key == f"changes/{spot.card}"]
    beneath = spot.rect.translated(0, 8)
    return sentences(
        reading_of(face) if face else "",
        *(words for strip in strips for words in _marks(strip)),
        *(
            f"Your note: {one.text}"
            for one in laid.captions
            if one.style == "note" and one.rect.intersects(beneath)
        ),
    )


def place_name(zone: Zone) -> str:
    word = zone.name.rpartition("/")[2]
    return zone.title or _PLACES.get(word, word.replace("-", " ").capitalize())


def _plain(art: Art) -> Art:
    return art.art if isinstance(art, Magnified) else art


def reading_of(face: Face) -> str:
    return sentences(
        kind_name(face.kind),
        ", ".join(f"{aspect.title()} {signed(value)}" for aspect, value in face.values),
        "Stop" * face.stop,
        "Skull" * face.skull,
        *(f"{one.keyword.capitalize()}: {one.text}" if one.keyword else one.text for one in face.passages),
        face.flavour,
    )


def _marks(art: Art) -> list[str]:
    art = _plain(art)
    if isinstance(art, CardArt) and (face := art.card.face):
        value = signed(dict(face.values).get(art.aspect, 0)) if art.aspect and not face.unread else ""
        return [value, "unread" * face.unread, "Stop" * face.stop, "Skull" * face.skull, art.stamp]
    return art.described() if isinstance(art, SelfDescribing) else []
