"""What a table of investigators hears, with a Game Master and without."""

import pytest

from dreadtable.controller import mysteries
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.packs.editing.library import add_pack, share_pack
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.views.plot import adding
from dreadtable.views.table import Action
from support.mystery import Evening


def running(mystery="low-water"):
    game = EvilController.new(evil_cards(), 1, 2)
    mysteries.run(game, next(one for one in mysteries.bundled_mysteries() if one.id == mystery))
    return game


def scene(game, title):
    return next(one for one in game.gm_view().scenes if one.name == title)


def after(game, action):
    game.direct(action)
    return game.view().ambience


def test_nothing_of_the_plot_is_heard_until_it_is_shown():
    game = running()
    game.write(scene(game, "The Night Shift").ambience.slot, "fire")
    assert game.view().ambience == ""
    assert after(game, game.gm_view().clues[0].show) == "wind"
    assert after(game, game.gm_view().opening.show) == "room"
    assert after(game, scene(game, "The Night Shift").show) == "fire"
    game.write(scene(game, "The Night Shift").ambience.slot, "rain")
    assert game.view().ambience == "fire"
    assert after(game, scene(game, "The Night Shift").show) == "rain"


def test_a_scene_outlasts_a_clue_and_ends_when_a_place_is_shown():
    game = running()
    assert after(game, scene(game, "Room for More").show) == "river"
    assert after(game, game.gm_view().clues[0].show) == "river"
    assert after(game, scene(game, "The Deep End").show) == "crypt"
    game.undo()
    assert game.view().ambience == "river"


@pytest.mark.parametrize("way", ["send_off", "conceal"])
def test_a_scene_that_is_cleared_or_taken_back_leaves_its_place_and_then_the_mysterys_own(way):
    game = running()
    game.direct(scene(game, "Room for More").show)
    assert after(game, getattr(scene(game, "Room for More"), way)) == "crypt"
    baths = next(one for one in game.gm_view().cast if one.name == "Corporation Baths")
    assert after(game, getattr(baths, way)) == "wind"


def test_a_drawn_location_has_its_cards_unless_another_is_chosen():
    game = EvilController.new(evil_cards(), 1, 2)
    place = next(one for one in game.gm_view().cast if one.kind == "location")
    assert after(game, place.reveal) == game.preparation.card(place.card.id).ambience
    game.write(place.ambience.slot, "silence")
    game.prepare(Action("redraw", "gm", card=place.card.id))
    place = next(one for one in game.gm_view().cast if one.kind == "location")
    assert after(game, place.reveal) == "silence"


def test_a_mystery_keeps_its_ambiences_when_saved_shared_run_and_reopened(tmp_path, monkeypatch):
    game = running()
    game.rewrite(scene(game, "The Night Shift").ambience.slot, "")
    game.prepare(adding("location"))
    game.write(game.gm_view().cast[-1].ambience.slot, "tide")
    share_pack(mysteries.save(game), tmp_path / "shared.zip")
    monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / "elsewhere"))
    add_pack(tmp_path / "shared.zip")
    game = EvilController.new(evil_cards(), 2, 2)
    mysteries.run(game, *mysteries.library_mysteries())
    game.direct(game.gm_view().opening.show)
    AutosaveFile(tmp_path / "story.autosave").write(game.snapshot())
    game = open_game(tmp_path / "story.autosave")
    view = game.gm_view()
    assert (game.view().ambience, view.ambience.text) == ("room", "wind")
    assert [one.ambience.text for one in view.scenes] == ["", "woods", "", "river", "crypt"]
    assert [one.ambience.text for one in view.cast if one.kind == "location"] == ["crypt", "marsh", "tide"]


def test_a_module_sounds_as_the_mystery_that_it_is_dealt_from():
    game = running("ten-past-four-module")
    assert after(game, game.gm_view().opening.show) == "wind"
    titles = ("The Kitchen", "The Last of the Kitchen", "The Landing", "The last note", "A clock in a flat")
    assert [after(game, scene(game, one).show) for one in titles] == [
        "hum",
        "woods",
        "room",
        "silence",
        "hum",
    ]
    game = running("low-water-module")
    assert [after(game, one.show) for one in (game.gm_view().opening, scene(game, "Midnight"))] == [
        "room",
        "rain",
    ]


def test_an_hour_is_heard_until_they_go_back_to_searching():
    night = Evening(ticks=2)
    assert night.view.ambience == "room"
    night.move("armchair", "failure")
    while night.asked == "threat":
        night.do("move").settle("full")
    assert night.case.omens == 1 and night.view.ambience == "river"
    assert night.do("move").view.ambience == "room"


def test_the_twist_is_not_heard_before_it_is_told():
    sounds = {}
    for twist in ("dam", "pew"):
        night = Evening(twist=twist)
        night.commit(night.right_answers())
        while night.asked == "deed":
            assert night.view.ambience == "crypt"
            night.do("move").settle("full")
        sounds[twist] = night.view.ambience
    assert sounds == {"dam": "rain", "pew": "river"}


def test_two_truths_sound_the_same_through_a_whole_search():
    def sounds(night):
        while night.case.phase == "search":
            yield night.view.ambience
            kind = next(one for one in ("pick", "move", "go", "confront") if night.offers(one))
            night.do(kind)
            night.settle("partial") if kind == "move" else night.read_on()

    first = Evening()
    truth = first.case.truth
    other = {
        one.id: next(value for value in one.values if value != truth[one.id]) for one in first.mystery.facts
    }
    heard = [*sounds(first)]
    assert len({*heard}) > 2 and heard == [*sounds(Evening(truth=other))]
