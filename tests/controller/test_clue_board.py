from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from dreadtable.controller.board import ClueBoard
from dreadtable.controller.evil import evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.views.evil import GM
from dreadtable.views.stage import Known
from dreadtable.views.table import Action
from support.evil import new_table


@pytest.fixture
def game():
    game = new_table(evil_cards(), investigators=2, seed=5).carry_on().game
    game.direct(Action("mystery", GM, option="low-water"))
    game.draw_with(lambda: game.board.follow(game.view()))
    for prop in (game.gm_view().scenes[0], *game.gm_view().clues[:2]):
        game.direct(prop.show)
    return game


def overlaps(view):
    things = [*view.groups, *(card.id for card in view.cards.values() if not card.group)]
    kinds = combinations(things, 2), combinations(view.cards, 2)
    return [pair for pairs in kinds for pair in pairs if view.box(pair[0]).meets(view.box(pair[1]))]


def test_all_but_scenes_are_cards_and_are_new_until_seen(game):
    board = game.board
    assert [card.kind for card in board.view.cards.values()] == ["person", "clue", "clue"]
    board.open()
    board.select(next(iter(board.view.cards)))
    assert board.new_cards == 2
    board.close()
    assert board.new_cards == 0
    game.direct(game.gm_view().handouts[0].show)
    assert [card.kind for card in board.view.cards.values() if card.new] == ["handout"]


def test_eighty_cards_find_room_however_they_are_grouped_and_tidied(game):
    texts, chance = {}, Random(1)
    board = ClueBoard(texts, texts.__setitem__)
    board.follow(replace(game.view(), known=tuple(Known(f"known-{at}", "clue", "A") for at in range(80))))
    for turn in range(30):
        assert not overlaps(board.view)
        card = chance.choice([*board.view.cards])
        if turn % 6:
            board.join(card, chance.choice([*board.view.groups]))
        else:
            board.gather("Some", card)
    board.tidy()
    assert len(board.view.cards) == 80 and not overlaps(board.view)
    assert max(map(len, texts.values())) < 20


def test_the_boards_undo_and_the_games_leave_each_other_alone(game):
    board, moves = game.board, game.moves
    nurse, _, last = board.view.cards
    start = board.view
    board.tie(nurse, last, "her writing")
    board.annotate(last, "Nine!")
    board.gather("Books", last)
    for _ in range(3):
        board.nudge(last, (40, 0))
    worked = board.view
    game.undo()
    assert last not in board.view.cards and not board.view.threads and not board.view.groups
    game.redo()
    assert board.view == worked
    assert [board.undo() for _ in range(5)] == ["Move", "Group", "Note", "Thread", ""]
    assert board.view == start and game.moves == moves
    while board.undo(redo=True):
        pass
    assert board.view == worked


def test_a_card_that_returns_is_not_pinned_under_another(game):
    first, _, last = game.board.view.cards.values()
    game.board.open()
    game.undo()
    game.board.move(first.id, last.at)
    game.redo()
    assert not overlaps(game.board.view)


def test_the_board_is_saved(game, tmp_path):
    theory = game.board.add_theory("The bell did it")
    game.board.tie(theory, next(iter(game.board.view.cards)))
    game.board.gather("Ideas", theory)
    game.save(tmp_path / "story.dread")
    again = open_game(tmp_path / "story.dread")
    again.board.follow(again.view())
    assert again.board.view == game.board.view and len(again.board.view.threads) == 1


@pytest.mark.parametrize("damage", ["{", "[1e999,0]", "[1]", "null", f"[{10**18},0]", "[" * 5000], ids=len)
def test_damaged_slots_lose_no_card(game, damage):
    cards = [*game.board.view.cards]
    for kind in ("place", "member", "thread", "group", "theory"):
        for key in (cards[0], f"{cards[0]}+{cards[0]}", ""):
            game.write(f"board/{kind}/{key}", damage)
    game.board.open()
    view = game.board.view
    assert [*view.cards] == cards and not (overlaps(view) or view.groups or view.threads)


def test_a_clue_joins_the_open_board_but_a_moment_a_scene_or_a_check_closes_it(game):
    game.board.open()
    game.direct(game.gm_view().clues[2].show)
    assert game.board.is_open
    for action in (
        Action("twist", GM),
        game.gm_view().scenes[1].show,
        next(one for one in game.actions() if one.kind == "move"),
    ):
        game.board.open()
        game.direct(action)
        assert not game.board.is_open
