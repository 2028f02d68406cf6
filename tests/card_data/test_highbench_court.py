"""The court at Highbench, its endings, the pilgrims and the things' uses, played from the bundled files."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from dreadtable.folders import bundled_pack
from dreadtable.packs.loading.pack import read_pack
from support.pilgrim import encounter, offered, play, stacked, take_turn

PACK = read_pack(bundled_pack("doom-pilgrim"))
DECK = PACK.contents
DEEDS = [deed.id for deed in DECK.deeds if not deed.hidden]
SHORT = replace(DECK, cards=tuple(map(encounter, (1, 2, 3))))


def arrive(**sheet):
    game = stacked(SHORT, **sheet)
    take_turn(game)
    return game


def choose(game, *beginnings):
    for beginning in beginnings:
        if offered(game, "continue"):
            play(game, "continue")
        (action,) = (one for one in offered(game, "choose") if one.label.startswith(beginning))
        game.play(action)


def items_read(*deeds):
    game = arrive(deeds=deeds)
    choose(game, "Take the bench", "Ask who left")
    return [line.text for line in game.journal if line.text.startswith("“Item")]


def test_every_deed_is_read_out_in_words_of_its_own():
    read = [items_read(deed) for deed in DEEDS]
    assert {len(items) for items in read} == {1}
    assert len({items[0] for items in read}) == len(DEEDS)


def test_both_sides_of_a_thread_are_read_as_one_item_in_their_order():
    assert items_read("hid-sea", "sold-sea") == ["“Item, kept the sea’s secret until there was an offer.”"]
    (item,) = items_read("sold-sea", "hid-sea")
    assert "afterwards was very discreet" in item


def test_a_pilgrim_with_no_deeds_is_told_so():
    game = arrive()
    choose(game, "Take the bench", "Ask who left")
    assert any("It says ‘Walked’" in line.text for line in game.journal)


@pytest.mark.parametrize(
    ("door", "plea", "witness", "ending"),
    [
        ("Take the bench", "Say that it is all true", "Call nobody", "without-prejudice"),
        ("Take the bench", "Say that it was somebody else", "Call nobody", "exhibit"),
        ("Tie a label", "Say that it is all true", "Stand on your own", "exhibit"),
        ("Tie a label", "Ask who left", "Call nobody", "adjourned"),
        ("Take the bench", "Say that it is all true", "Stand on your own", "adjourned"),
    ],
)
def test_the_clerks_answer_follows_from_the_door_the_plea_and_the_witness(door, plea, witness, ending):
    game = arrive()
    choose(game, door, plea, witness, "Say that you do not know", "Put it to the clerk")
    play(game, "continue")
    assert game.view().ending.id == ending


@pytest.mark.long
def test_no_ending_takes_a_fifth_even_from_a_pilgrim_who_brings_nothing():
    chance, endings = random.Random(1), Counter()
    for _ in range(400):
        game = arrive()
        while actions := offered(game, "choose") or offered(game, "continue"):
            game.play(chance.choice(actions))
        endings[game.view().ending.id] += 1
    assert max(endings.values()) < endings.total() / 5


@pytest.mark.parametrize(
    ("thing", "before", "after"),
    [
        ("honey", {"wounds": 4}, (2, ())),
        ("honey", {"diseases": ("flux",)}, (0, ())),
        ("cheese", {"wounds": 4}, (3, ())),
        ("salt", {"diseases": ("flux",)}, (1, ())),
    ],
)
def test_a_provision_mends_between_paths_and_is_used_up(thing, before, after):
    game = stacked(SHORT, things=(thing,), **before)
    play(game, "use")
    sheet = game.state.sheet
    assert ((sheet.wounds, sheet.diseases), sheet.things) == (after, ())


def test_salt_is_not_offered_when_its_wound_would_kill():
    assert not offered(stacked(SHORT, things=("salt",), wounds=4, diseases=("flux",)), "use")


def test_each_scene_ending_pilgrim_and_thing_has_a_picture_of_its_own():
    pictured = [*DECK.climax, *DECK.endings, *DECK.pilgrims, *DECK.things]
    assert len({PACK.pictures[one.picture].read_bytes() for one in pictured}) == len(pictured)
