"""Stories played to an end, for what they leave behind."""

from dreadtable.controller.evil import EvilController, table_cards
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.mystery import Evening


def begun(investigators=2, seed=1, cards=None, **options):
    game = EvilController.new(cards or table_cards(), seed, investigators, **options)
    while game.view().creating:
        game.play(Action("make-one", game.prompt.actor))
    return game


def ended(game, verdict="victory"):
    game.play(Action("end", GM, option=verdict))
    return game


def won(investigators=2, seed=1):
    """Low Water, as far as its debrief."""
    evening = Evening(investigators, seed)
    evening.commit(evening.right_answers())
    while not evening.game.outcome:
        evening.move(None)
    return evening.read_on().game
