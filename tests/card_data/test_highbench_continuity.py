"""The road's prose against the sheet and the past, on cards played from the bundled files."""

import pytest
from msgspec.structs import replace

from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim import cards
from dreadtable.packs.loading.pack import read_pack
from support.pilgrim import encounter, offered, play, stacked, walk

DECK = read_pack(bundled_pack("doom-pilgrim")).contents


def story(card, *labels, **sheet):
    """All that is told of a card, taking the choices whose labels begin so."""
    first = next(one for one in DECK.cards if one.id == card)
    game = stacked(replace(DECK, cards=(first, *map(encounter, range(2, 12)))), **sheet)
    walk(game)
    for label in labels:
        (action,) = (one for one in offered(game, "choose") if one.label.startswith(label))
        game.play(action)
    return " ".join(line.text for line in game.journal)


@pytest.mark.parametrize(
    ("card", "labels", "sheet", "words"),
    [
        ("half-hour", ["Go through"], {"drops": {"fear": 1}}, "gibbering"),
        ("sea-in-hiding", ["Bathe"], {"wounds": 1}, "come up mended"),
        ("idle-tormentor", ["Be untortured"], {"wounds": 1}, "much repaired"),
        ("lion-hive", ["Reach in", "Take your arm"], {"coins": 1}, "charges you a penny"),
        ("peters-cock", ["Wring"], {"coins": 1}, "fines you"),
        ("babel-down", ["Climb"], {"things": ("spade",)}, "leave it on a wall"),
        ("frog-sermon", [], {"things": ("salt",)}, "taste your pack"),
        ("late-locust", [], {"things": ("honey",)}, "feelers"),
        ("winepress", [], {"things": ("ale",)}, "lost count"),
        ("other-pilgrim", [], {"history": ("walked:odos-shrine",)}, "Blessed Odo"),
    ],
)
def test_words_are_told_only_to_the_pilgrim_they_suit(card, labels, sheet, words):
    assert words in story(card, *labels, **sheet)
    assert words not in story(card, *labels)


def test_the_imp_knows_what_the_ice_will_bear():
    assert "Three it would bear" in story("hell-frozen", things=("imp",), coins=4)
    assert "would bear" not in story("hell-frozen", things=("imp",), coins=3)


@pytest.mark.parametrize("friend", [one.id for one in DECK.things if one.category == "companions"])
def test_a_lost_companion_is_missed_once(friend):
    (rule,) = (one for one in DECK.rules if one.whenever == (f"no {friend}",))
    (farewell,) = rule.do
    give = cards.Choice("Meet.", do=(cards.Gain(friend),))
    take = cards.Choice("Part.", do=(cards.Lose(friend),))
    road = [encounter(number) for number in range(1, 16)]
    road[0], road[3] = replace(road[0], choices=(give,)), replace(road[3], choices=(take,))
    game = stacked(replace(DECK, cards=tuple(road)))
    heard = []
    for _ in range(3):
        walk(game)
        if offered(game, "choose"):
            play(game, "choose")
        play(game, "continue")
        heard.append(sum(line.text == farewell.text for line in game.journal))
    assert heard == [0, 1, 1]
