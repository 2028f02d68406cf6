"""One card of The Road to Highbench, met with a chosen sheet."""

from msgspec.structs import replace

from dreadtable.folders import bundled_pack
from dreadtable.packs.loading.pack import read_pack
from support.pilgrim import encounter, offered, stacked, walk

DECK = read_pack(bundled_pack("doom-pilgrim")).contents


def meet(card, *labels, **sheet):
    """Turn a card, and take the choices whose labels begin so."""
    first = next(one for one in DECK.cards if one.id == card)
    game = stacked(replace(DECK, cards=(first, *map(encounter, range(2, 12)))), **sheet)
    walk(game)
    for label in labels:
        (action,) = (one for one in offered(game, "choose") if one.label.startswith(label))
        game.play(action)
    return game


def is_open(game, label):
    return any(one.label.startswith(label) for one in offered(game, "choose"))


def told(game):
    return " ".join(line.text for line in game.journal)
