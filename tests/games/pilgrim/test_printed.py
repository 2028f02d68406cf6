import random

import pytest
from msgspec import json
from msgspec.structs import replace

import dreadtable
from dreadtable.bots.pilgrim.simulation import Simulation
from dreadtable.controller.memories import Memories
from dreadtable.controller.opening import open_game
from dreadtable.controller.pilgrim import PilgrimController, lacks, pilgrim_cards
from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.cards import Contents, Heal, Manual
from dreadtable.packs.loading.pack import read_pack
from dreadtable.views.pilgrim import tick
from dreadtable.views.table import Action
from support.pilgrim import WORLD, after, numbers, play, quill, stacked, walk
from support.printed import on_a_printed_card, printed, walk_on

DOOM = Action("declare-doom", "pilgrim", text="Eaten.")
PRINTED = Contents(cards=tuple(map(printed, range(1, 21))))


def move(game, option, card=None):
    game.play(next(one for one in game.view().moves if one.option == option and card in (None, one.card)))


def scar(game, name):
    return next(one for one in game.view().sheet.scars if one.name == name)


def test_a_printed_card_is_one_step_and_ticking_it_is_no_correction():
    game = on_a_printed_card()
    assert (game.prompt.kind, game.view().by_hand) == ("manual", True)
    for key in ("wounds", "eyes-lost", "diseases", "curses", "things"):
        game.play(tick(key, 1))
    play(game, "continue")
    assert quill(game) == [
        "Took 1 wound (1 of 5)",
        "Lost an eye (1 left)",
        "Caught: A disease (1 of 3 diseases)",
        "Cursed: A curse (1 of 3 curses)",
        "Gained: A thing",
    ]
    assert (game.prompt.kind, game.view().by_hand, game.state.corrected) == ("path", False, False)


@pytest.mark.parametrize(
    ("key", "name", "times", "cause"),
    [
        ("wounds", "", 5, "Wounds"),
        ("legs-lost", "", 2, "Legs lost"),
        ("diseases", "", 3, "Diseases"),
        ("curses", "Jinx", 3, "Curses"),
        ("drops", "Spite", 3, "Spite"),
    ],
)
def test_a_limit_ticked_on_a_printed_card_dooms_on_going_on(key, name, times, cause):
    game = on_a_printed_card()
    for _ in range(times):
        assert game.actions()[0].label == "Walk on"
        game.play(tick(key, 1, name))
    assert game.actions()[0].label == "Face your doom"
    play(game, "continue")
    assert game.view().ending.cause == cause


def test_a_named_drop_keeps_its_line_at_zero():
    game = on_a_printed_card()
    game.play(tick("drops", 1, "Spite"))
    game.play(scar(game, "Spite").ticked(-1))
    walk_on(game)
    game.play(tick("drops", 1, "SPITE"))
    assert scar(game, "Spite").count == 1


def test_printed_cards_without_drops_begin_with_fear():
    assert scar(PilgrimController.new(PRINTED, 1, length=9), "Fear").count == 0


def test_a_thing_named_on_a_printed_card_is_the_one_that_our_cards_know():
    game = stacked(replace(WORLD, cards=PRINTED.cards))
    walk(game)
    game.play(tick("things", 1, "dried CAUL"))
    game.play(DOOM)
    play(game, "rescue")
    assert (game.state.outcome, game.actions()[0].kind, game.state.corrected) == (None, "continue", False)


@pytest.mark.parametrize(
    ("option", "future", "present", "past"),
    [
        ("skip", [5, 6, 7, 8, 9, 3], [1], []),
        ("put-off", [5, 6, 7, 8, 9, 3, 4], [1], []),
        ("detour", [4, 5, 6, 7, 8, 9, 3, 2], [1], []),
        ("walk-next", [5, 6, 7, 8, 9, 3], [4], [1]),
        ("to-future", [7, 8, 9, 3, 1], [], []),
        ("to-box", [7, 8, 9, 3], [], []),
    ],
)
def test_cards_are_moved_as_the_text_asks_and_undo_puts_them_back(option, future, present, past):
    game = on_a_printed_card()
    before = game.state
    move(game, option)
    assert [numbers(game, pile) for pile in ("future", "present", "past")] == [future, present, past]
    assert (len(quill(game)), game.state.corrected) == (1, False)
    game.undo()
    assert (game.state, game.undid_a_reveal) == (before, option != "detour")


@pytest.mark.parametrize("option", ["walk-next", "to-future", "to-box"])
def test_no_way_of_finishing_a_card_escapes_a_limit(option):
    game = on_a_printed_card(wounds=5)
    move(game, option)
    assert (game.state.outcome, numbers(game, "past")) == ("doomed", [1])


def test_a_past_card_sent_back_is_face_down_again_and_begins_afresh():
    game = on_a_printed_card(size=4)
    game.play(tick("wounds", 1))
    walk_on(game)
    move(game, "to-future", game.piles()["past"][0])
    assert printed(1).reverse not in repr(game.view())
    assert scar(game, "Wounds").cause is None
    walk_on(game)
    assert (game.view().present.title, game.view().present.lines) == ("Card 1", ())


def test_cards_are_not_moved_by_hand_on_ours_and_a_card_is_not_finished_midway():
    with pytest.raises(Refused, match="only when a card leaves that to you"):
        after().play(Action("move-cards", "pilgrim", option="skip"))
    options = {one.option for one in after(Manual("Shuffle."), Heal(1)).view().moves}
    assert options == {"skip", "put-off", "shuffle", "detour"}


@pytest.mark.parametrize("seed", range(12))
def test_any_play_by_hand_has_a_way_on_and_shows_no_reverse_before_it_is_walked(seed, tmp_path):
    ours = pilgrim_cards()
    contents = replace(ours, cards=PRINTED.cards + ours.cards[:10]) if seed % 2 else PRINTED
    game, chance = PilgrimController.new(contents, seed, length=18), random.Random(seed)
    memories, turned = Memories(tmp_path), set()
    while not game.state.outcome:
        view = game.view()
        memories.remember(game)
        open_now = {
            game.world.encounter(card).reverse for card in game.piles()["past"] + game.piles()["present"]
        }
        turned |= open_now
        shown = json.encode((view, game.actions(), game.journal, game.history.undo_label)).decode()
        for card in PRINTED.cards:
            assert (card.reverse in shown) == (card.reverse in open_now)
            assert (card.reverse in repr(memories.cards)) == (card.reverse in turned)
        ticks = [one.ticked(1) for one in view.sheet.scars if view.by_hand and one.count < one.limit]
        game.play(
            chance.choice(chance.choice([view.actions, view.moves or view.actions, ticks or view.actions]))
        )
        assert game.faults() == []
    game.save(tmp_path / "game.dread")
    assert open_game(tmp_path / "game.dread").view() == game.view()


def written_pack(folder, words):
    cards = "".join(f"  - {{id: c{n}, name: Card {n}{words}}}\n" for n in range(45))
    (folder / "pack.yaml").write_text(f"game: doom-pilgrim\nname: Mine\ncards:\n{cards}")
    return folder


def test_a_pack_of_bare_scenes_is_played_through_the_public_interface(tmp_path):
    game = dreadtable.new_game("doom-pilgrim", seed=1, packs=[written_pack(tmp_path, ", scene: Bleed.")])
    while game.prompt.kind != "manual":
        game.play(game.actions()[0])
    game.play(dreadtable.Action("correct", "pilgrim", option="wounds", amount=2))
    while actions := game.actions():
        game.play(actions[0])
    assert (game.outcome, game.sheet.wounds, game.journal().count("Bleed.")) == ("survived", 2, 22)


@pytest.mark.parametrize(("words", "warnings"), [(", scene: Bleed.", 0), ("", 1)])
def test_cards_with_nothing_to_read_share_one_warning(tmp_path, words, warnings):
    pack = read_pack(written_pack(tmp_path, words))
    assert pack.errors == []
    assert sum("nothing to read" in problem.message for problem in pack.problems) == warnings


def test_the_bots_walk_printed_cards_and_say_what_that_is_worth():
    report = Simulation(PRINTED, runs=3).run()
    assert [result.survived for result in report.results] == [3, 3]
    assert "says nothing of balance" in report.notes[-1]


def test_a_mix_says_what_it_lacks_for_each_level():
    assert lacks(pilgrim_cards()) == []
    assert lacks(Contents(cards=(printed(1, copies=60),))) == [
        "Son of Bane needs 90 cards, and you have chosen 60: 30 too few."
    ]
    assert len(lacks(PRINTED)) == 3
    assert "no cards" in lacks(Contents())[0]


def test_the_sheet_alone_dooms_at_a_limit_and_is_saved_and_undone(tmp_path):
    game = PilgrimController.sheet_alone()
    game.play(tick("things", 1, "Rope"))
    for _ in range(3):
        game.play(scar(game, "Fear").ticked(1))
    game.save(tmp_path / "sheet.dread")
    game = open_game(tmp_path / "sheet.dread")
    assert (game.view().ending.cause, game.state.corrected) == ("Fear", False)
    game.undo()
    assert (game.state.outcome, scar(game, "Fear").count, game.undid_a_reveal) == (None, 2, False)


def test_doom_and_survival_are_declared_on_the_sheet_alone():
    game = PilgrimController.sheet_alone()
    game.play(DOOM)
    assert game.view().ending.paragraphs == ("Eaten.",)
    game.undo()
    play(game, "survive")
    assert (game.state.outcome, game.faults()) == ("survived", [])
