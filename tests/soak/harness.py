"""Random play through the public interface, with each move undone, redone, saved and loaded."""

import random
from collections import Counter

import dreadtable

# Far more than any check or pilgrimage takes.
MAX_ACTIONS_IN_A_CHECK = 300
MAX_ACTIONS = 5000
# The weights that keep checks short.
HASTE = {"draw-all": 12, "accept": 6, "move": 3}
LEVELS = {"poor-worm": 45, "damned-one": 60, "son-of-bane": 90}
TABLES = [
    (size, deck) for size in range(1, 6) for deck in ("standard", "quick") if size < 5 or deck == "quick"
]


def seen(game):
    return game.piles(), game.journal(), game.prompt, game.actions(), game.sheet, game.score, game.outcome


def cards(piles):
    return Counter(card for pile in piles.values() for card in pile)


class Harness:
    def __init__(self, path, game, seed, haste):
        self.game = game
        self.chance = random.Random(seed)
        self.path, self.haste = path, haste
        self.now = self.start = seen(self.game)
        self.cards = cards(self.now[0])
        self.steps = 0

    def step(self, move):
        """Make a move, check it, and go on from the saved game."""
        game, before = self.game, self.now
        move(game)
        self.now, self.steps = seen(game), self.steps + 1
        assert self.steps < MAX_ACTIONS, "the game does not end"
        self.check_cards(cards(self.now[0]))
        assert game.undo()
        assert seen(game) == before, "undo gave another game"
        assert game.redo()
        assert seen(game) == self.now, "redo gave another game"
        game.save(self.path)
        self.game = dreadtable.load_game(self.path)
        assert seen(self.game) == self.now, "loading gave another game"

    def check_cards(self, found):
        assert len({card.id for card in found}) == found.total(), "a card is doubled"
        assert not self.cards - found, "a card is lost"
        # Base cards are the only ones made when the box runs short.
        assert {card.kind for card in found - self.cards} <= {"base"}, "a card came from nowhere"
        self.cards = found

    def play(self):
        actions = self.game.actions()
        assert actions, "a dead end"
        assert len({(one.kind, one.actor, one.card, one.option) for one in actions}) == len(actions)
        assert all(action.label for action in actions)
        prompt = self.game.prompt
        assert prompt is None or prompt.actor in {action.actor for action in actions}
        # By kind first, or a long tableau would crowd out drawing and accepting.
        kinds = sorted({action.kind for action in actions})
        [kind] = self.chance.choices(kinds, [self.haste.get(kind, 1) for kind in kinds])
        action = self.chance.choice([action for action in actions if action.kind == kind])
        self.step(lambda game: game.play(action))
        return action

    def finish(self):
        while self.game.prompt:
            self.play()
        assert self.game.outcome
        assert self.game.actions() == []
        assert sum(iter(self.game.undo, False)) == self.steps
        assert seen(self.game)[0] == self.start[0]
        assert sum(iter(self.game.redo, False)) == self.steps
        assert seen(self.game) == self.now
