import random
import re

import pytest
from msgspec import json

from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.core.errors import Refused
from dreadtable.games.pilgrim.cards import Choice, Choose, Detour, Doom, Gain, Shuffle, Skip, Tell
from dreadtable.views.table import Action
from support.pilgrim import GO_ON, encounter, facing, numbers, pack, stacked, walk


def all_that_shows(game):
    """The view, actions, prompt, journal, undo labels, and the reasons for refusing a move."""
    reasons = []
    for pile, cards in game.piles().items():
        for card in cards[:1]:
            reasons.append(game.why_not(card, pile, "walk", "pilgrim"))
            with pytest.raises(Refused) as refusal:
                game.play(Action("choose", "pilgrim", card=card, option="99"))
            reasons.append(str(refusal.value))
    labels = game.history.undo_label, game.history.redo_label
    return json.encode((game.view(), game.actions(), game.prompt, game.journal, labels, reasons)).decode()


def restless(number):
    effects = (Skip(1), Detour(2), Shuffle(), Gain("caul"), Gain("caul"), Doom(f"Epitaph <{number}>"))
    return encounter(number, Choice(f"Choice <{number}>", (Tell(f"Outcome <{number}>"), effects[number % 6])))


@pytest.mark.parametrize("seed", range(6))
def test_nothing_holds_the_title_text_or_id_of_a_card_not_walked(seed):
    game = PilgrimController.new(pack(24, *map(restless, range(1, 25))), seed, length=18)
    chance = random.Random(seed)
    while True:
        shown = all_that_shows(game)
        walked = {*numbers(game, "past"), *numbers(game, "present")}
        assert set(map(int, re.findall(r"<(\d+)>", shown))) == walked
        assert set(map(int, re.findall(r"card-(\d+)", shown))) == walked
        if game.state.outcome:
            break
        game.play(chance.choice(game.actions()))


def test_undoing_the_turn_of_a_card_hides_it_again():
    game = stacked(pack(9))
    walk(game)
    game.undo()
    assert "<1>" not in all_that_shows(game)


def test_only_the_paths_and_the_top_of_your_future_show_their_pictures():
    game = stacked(pack(9))
    assert sorted(re.findall(r"Picture (\d)", all_that_shows(game))) == ["1", "2", "3", "4"]
    assert game.view().future.count == 6


def test_an_outcome_stays_hidden_until_it_is_chosen():
    game = facing(Choice("Open it.", (Tell("Bees."), Choose((Choice("Run."),)))), GO_ON)
    assert not re.search("Bees|Run", all_that_shows(game))
    game.play(game.actions()[1])
    assert not re.search("Bees|Run", all_that_shows(game))


def test_no_bundled_picture_is_described_by_its_title():
    assert [card.id for card in pilgrim_cards().cards if card.name in card.seen] == []
