"""A turn of each game under a real X server, with its real pointer."""

from support.window import pilgrimage, story
from support.x11 import PointerPlayer, run_under_x


def test_a_turn_of_each_game_with_a_real_pointer():
    assert run_under_x(__file__).split() == ["walked:1", "checks:1"]


def _first(game, *kinds):
    actions = game.actions()
    return next((action for action in actions if action.kind in kinds), actions[0])


if __name__ == "__main__":
    player = PointerPlayer.arrive()
    game = player.begin(pilgrimage())
    while not game.piles()["past"]:
        player.do(_first(game))
    print(f"walked:{len(game.piles()['past'])}")
    player.window.settings.draw_checks = False
    game = player.begin(story())
    player.do(_first(game, "move"))
    while game.prompt:
        player.do(_first(game, "draw"))
    print(f"checks:{sum(one.checks for one in game.view().investigators)}")
    player.window.close()
