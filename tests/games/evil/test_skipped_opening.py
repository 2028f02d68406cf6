import pytest

import dreadtable
from dreadtable.views.evil import GM
from dreadtable.views.table import Action


@pytest.mark.parametrize(
    "mystery", ["low-water", "closedown", "one-more-for-dinner", "quarter-day", "ten-past-four"]
)
def test_a_mystery_whose_whole_opening_is_skipped_still_begins_in_its_first_place(mystery):
    game = dreadtable.new_game("drawn-to-evil", seed=1, investigators=1, mystery=mystery)._controller
    while game.view().creating:
        game.play(Action("make-one", game.prompt.actor))
    for _ in range(20):
        if game.prompt:
            game.play(Action("rule-skip", GM))
    while game.prompt:
        game.play(game.actions()[0])
    assert game.state.case.here == game.state.case.open[0]
    assert any(one.kind == "move" for one in game.actions()) and not game.faults()
