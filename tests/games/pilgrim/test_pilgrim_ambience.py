"""What the pilgrim hears."""

from msgspec.structs import replace

from dreadtable.controller.opening import open_game
from dreadtable.games.pilgrim.cards import Choice, Doom, Finale, Milestone, Opening, Road, Rule, Scene
from dreadtable.packs.loading.mixing_pilgrim import one_world
from dreadtable.storage.autosave_file import AutosaveFile
from support.pilgrim import encounter, pack, place, play, stacked, take_turn, walk

ROAD = Road("fair", "The Fair Road", ambience="wind")


def road(size, *sounds, **lists):
    """The first, fourth and seventh cards are the ones walked."""
    cards = [encounter(number) for number in range(1, size + 1)]
    for turn, sound in enumerate(sounds):
        cards[3 * turn] = encounter(3 * turn + 1, ambience=sound)
    return pack(size, *cards, **{"roads": (ROAD,)} | lists)


def heard(game):
    return game.view().ambience


def test_a_card_is_heard_from_its_turning_until_the_next_cards():
    game = stacked(road(12, "crypt", "fire"))
    place(game, "walk", 0)
    assert heard(game) == "wind"
    place(game, "reject", 1)
    assert heard(game) == "crypt"
    play(game, "choose")
    play(game, "continue")
    place(game, "walk", 0)
    assert heard(game) == "crypt"
    place(game, "reject", 1)
    assert heard(game) == "fire"


def test_a_card_with_none_is_out_on_the_road_or_quiet_if_there_is_no_road():
    for roads, sound in (((ROAD,), "wind"), ((), "")):
        game = stacked(road(12, "crypt", roads=roads))
        take_turn(game)
        walk(game)
        assert heard(game) == sound


def test_the_opening_that_is_read_may_have_its_own():
    openings = (Opening(("loaf",), "Indoors.", "room"), Opening(("axe",), "Armed."))
    cards = pack(9, encounter(1, openings=openings, ambience="rain"))
    for things, sound in ((("loaf",), "room"), (("axe",), "rain"), ((), "rain")):
        walk(game := stacked(cards, things=things))
        assert heard(game) == sound


def test_a_milestone_is_heard_when_told_and_is_the_roads_from_then_on():
    stones = (Milestone(9, "Never passed.", "fire"), Milestone(5, "Gulls.", "tide"), Milestone(3, "A stone."))
    game, sounds = stacked(road(12, "crypt", "room", roads=(replace(ROAD, milestones=stones),))), []
    for _ in range(4):
        sounds.append(heard(game))
        take_turn(game)
    assert sounds == ["wind", "tide", "room", "tide"]


def test_a_scene_or_an_ending_with_none_keeps_what_was_playing():
    climax = (Scene("gate", "Gate", "Shut."), Scene("hall", "Hall", "Dark.", ambience="room"))
    for ending, last in ((None, "room"), ("rain", "rain")):
        game = stacked(road(3, "marsh", climax=climax, endings=(Finale("Home.", ambience=ending),)))
        take_turn(game)
        assert heard(game) == "marsh"
        play(game, "continue")
        assert heard(game) == "room"
        play(game, "continue")
        assert game.view().ending and heard(game) == last


def test_a_rules_scene_is_heard_only_once_it_begins():
    rule = Rule("storm", "Storm", "It breaks.", ambience="rain", every=1)
    walk(game := stacked(road(9, "woods", rules=(rule,))))
    play(game, "choose")
    assert game.state.due and heard(game) == "woods"
    play(game, "continue")
    assert heard(game) == "rain"


def test_doom_is_silent():
    walk(game := stacked(pack(9, encounter(1, Choice("Jump.", (Doom("Fell."),)), ambience="river"))))
    play(game, "choose")
    assert game.view().ending and heard(game) == "silence"


def test_with_two_roads_a_card_with_none_has_its_own_roads():
    first = pack(1, roads=(ROAD,))
    second = pack(
        8, encounter(1), encounter(2, ambience="fire"), roads=(Road("sea", "Sea", ambience="tide"),)
    )
    for position, sound in enumerate(("wind", "tide", "fire")):
        game = stacked(one_world([first, second], []))
        place(game, "walk", position)
        place(game, "reject", position - 1)
        assert heard(game) == sound


def test_undo_redo_and_a_reopened_game_sound_as_they_did(tmp_path):
    game = stacked(road(12, "crypt", "fire"))
    take_turn(game)
    walk(game)
    game.undo()
    AutosaveFile(tmp_path / "road.autosave").write(game.snapshot())
    game = open_game(tmp_path / "road.autosave")
    assert heard(game) == "crypt"
    game.redo()
    assert heard(game) == "fire"
