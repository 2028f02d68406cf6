"""The road's prose against the sheet and the past, on cards played from the bundled files."""

import pytest
from msgspec.structs import replace

from dreadtable.games.pilgrim import cards
from support.highbench import DECK, meet
from support.pilgrim import encounter, offered, play, stacked, walk


def story(card, *labels, **sheet):
    """All that is told of a card, taking the choices whose labels begin so."""
    game = meet(card, *labels, **sheet)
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
        ("unicorn-late", ["Say that it was"], {"things": ("spade",)}, "see what floats"),
        ("idle-midwife", ["Go feet"], {"things": ("spade",)}, "still be in there"),
        ("babylon-retired", ["Have a soak"], {"things": ("spade",)}, "sludge"),
        ("the-taster", ["Refuse"], {"things": ("cheese",)}, "until it is gone"),
        ("four-winds", ["Untie"], {"things": ("goat",)}, "Not all that went up"),
        ("odo-in-the-bog", ["Pull him"], {"things": ("spade",)}, "helps itself"),
        ("late-locust", [], {"things": ("honey",), "legs_lost": 1}, "feelers"),
        ("somebodys-grandmother", [], {"deeds": ("lost-grandmother",)}, "different shawl"),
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
def test_each_parting_and_a_successor_have_words_of_their_own(friend):
    give = cards.Choice("Meet.", do=(cards.Gain(friend),))
    take = cards.Choice("Part.", do=(cards.Lose(friend),))
    road = [encounter(number) for number in range(1, 22)]
    for place, choice in zip((0, 3, 6, 9), (give, take, give, take), strict=True):
        road[place] = replace(road[place], choices=(choice,))
    rules = tuple(one for one in DECK.rules if one.whenever[0].endswith(friend))
    lines = {part.text for one in rules for part in cards.every_part(one) if isinstance(part, cards.Tell)}
    game, counts = stacked(replace(DECK, cards=tuple(road))), []
    for _ in range(5):
        walk(game)
        if offered(game, "choose"):
            play(game, "choose")
        play(game, "continue")
        heard = [line.text for line in game.journal if line.text in lines]
        counts.append(len(heard))
    assert counts == [0, 1, 2, 3, 3]
    assert len(set(heard)) == 3


def test_salting_the_soup_holds_up_the_dinner():
    assert "You held up the Judge’s dinner" in story("judges-soup", "Tip in", things=("salt",))


@pytest.mark.parametrize(
    ("card", "labels", "words"),
    [
        ("late-locust", ["Direct him", "Let him go"], ["directions to a locust", "same small scar"]),
        ("somebodys-grandmother", ["Be Wilkin as far"], ["went to fetch a hat", "only gone for his hat"]),
        ("one-furrow", ["Eat it", "Bite"], ["ate the harvest"]),
        ("ushers-door", ["Leave a note"], ["Your note is on the desk"]),
    ],
)
def test_a_deed_on_one_card_is_heard_of_at_court_or_at_home(card, labels, words):
    game = stacked(replace(DECK, cards=tuple(one for one in DECK.cards if one.id == card)), coins=2)
    play(game, "walk")
    for label in labels:
        game.play(next(one for one in offered(game, "choose") if one.label.startswith(label)))
    while not game.outcome:
        game.play(game.actions()[0])
    told = " ".join(line.text for line in game.journal)
    assert [one for one in words if one not in told] == []
    assert "taken nobody’s side" not in told or card == "ushers-door"
