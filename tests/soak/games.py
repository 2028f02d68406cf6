"""Random games of both kinds, crossed by rulings, corrections and undo, with every state checked."""

import sys
from contextlib import suppress
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).parents[1])

from dreadtable import Action, Refused, load_game
from dreadtable.controller.casebook import Casebook, entry_for
from dreadtable.controller.memories import Memories
from dreadtable.games.pilgrim.world import NUMBERS
from dreadtable.storage.casebook import write_entry
from dreadtable.views.pilgrim import KINDS, PILGRIM
from games.evil.test_random_play import any_ruling, assert_sound
from soak import running, ways
from soak.directing import beside_the_rules
from soak.harness import HASTE, MAX_ACTIONS, MAX_ACTIONS_IN_A_CHECK, Harness, cards, seen

# Each is a share of the moves. A move that is proved is undone, redone, saved and loaded too.
PROVED, VIEWED, UNDONE, BESIDE_THE_RULES = 0.01, 0.1, 0.03, 0.08
# Of the games: those undone to the start and redone to the end.
UNWOUND = 0.1


class Soak(Harness):
    """The invariants are checked after every move, and the dearer things after a share of them."""

    def __init__(self, folder, game, seed, figures):
        super().__init__(folder / "game.dread", game, seed, HASTE)
        self.name, self.figures = self.controller.game, figures
        self.one_life = self.name == "doom-pilgrim" and self.controller.state.one_life
        self.meddling = self.chance.choice([0, 0.05, 0.25])

    @property
    def controller(self):
        return self.game._controller

    def count(self, what, number=1):
        self.figures[f"{self.name}: {what}"] += number

    def step(self, move):
        if self.chance.random() < PROVED and not self.one_life:
            self.now = seen(self.game)
            self.check_cards(cards(self.now[0]))
            super().step(move)
            self.count("moves undone, redone, saved and loaded")
        else:
            move(self.game)
            self.steps += 1
            assert self.steps < MAX_ACTIONS, "the game does not end"
        self.count("moves")
        self.check()

    def check(self):
        controller = self.controller
        if self.name == "drawn-to-evil":
            assert_sound(controller)
        else:
            assert not controller.faults(), controller.faults()
        if self.chance.random() < VIEWED:
            assert list(controller.view().actions) == controller.actions()

    def turn(self):
        if self.name == "drawn-to-evil" and self.chance.random() < BESIDE_THE_RULES:
            before = self.controller.moves
            beside_the_rules(self.controller, self.chance)
            self.steps += self.controller.moves - before
            self.count("changes to the plot, the stage and the clue board")
            self.check()
        roll = self.chance.random()
        if roll < UNDONE:
            self.go_back()
        elif roll < UNDONE + self.meddling:
            self.meddle()
        else:
            return self.play().kind
        return None

    def go_back(self):
        if self.one_life:
            assert not self.game.undo(), "One Life was undone"
            return
        before, depth = self.controller.state, min(self.steps, self.chance.randint(1, 4))
        for _ in range(depth):
            assert self.game.undo()
            self.check()
        self.count("undos", depth)
        if self.chance.random() < 0.5:
            assert all(self.game.redo() for _ in range(depth))
            assert self.controller.state == before, "redo gave another game"
        else:
            self.steps -= depth
            # A Base card that was made on the way is unmade.
            self.cards = cards(self.game.piles())

    def meddle(self):
        controller = self.controller
        before = controller.state, len(controller.journal)
        action = (any_ruling if self.name == "drawn-to-evil" else any_correction)(controller, self.chance)
        with suppress(Refused):
            self.step(lambda game: game.play(action))
            assert not (self.one_life and self.controller.state.corrected), "One Life was corrected"
            self.count("rulings and corrections")
            return
        assert (controller.state, len(controller.journal)) == before, "a refusal changed the game"

    def end(self):
        while self.game.prompt:
            self.play()
        self.now = seen(self.game)
        self.check_cards(cards(self.now[0]))
        assert self.game.outcome and not self.game.actions()
        self.game.save(self.path)
        self.game = load_game(self.path)
        assert seen(self.game) == self.now, "loading gave another game"
        if self.chance.random() < UNWOUND and not self.one_life:
            self.finish()
            self.count("games undone to the start and redone")
        ways.count_reached(self.controller, self.figures)
        self.count("games")
        self.count(self.game.outcome)


def any_correction(controller, chance):
    if (moves := controller.view().moves) and chance.random() < 0.5:
        return chance.choice(moves)
    if chance.random() < 0.02:
        return Action("declare-doom", PILGRIM, text="So.")
    name = chance.choice(chance.choice([NUMBERS, list(KINDS), list(controller.world.entries)]))
    text = chance.choice(["", "Fear", "a: b", " rope "])
    return Action("correct", PILGRIM, option=name, text=text, amount=chance.choice([-9, -1, -1, 0, 1, 1, 2]))


def pilgrimage(seed, folder, figures):
    run = Soak(folder, ways.in_turn(ways.pilgrimages(), seed), seed, figures)
    while not run.game.outcome:
        run.turn()
    run.end()
    memories = Memories(folder)
    memories.remember(run.controller)
    memories.flush()
    assert not memories.warning and Memories(folder).runs == memories.runs, "Memories changed on disk"


def story(seed, folder, figures):
    run = Soak(folder, ways.in_turn(ways.stories(), seed), seed, figures)
    if run.controller.runs_itself:
        while not run.game.outcome:
            run.turn()
    else:
        _with_a_game_master(run)
    run.end()
    write_entry(entry_for(run.controller))
    roster = [one.veteran for one in Casebook().roster()]
    assert roster == run.game.survivors(), "the casebook has other survivors"


def _with_a_game_master(run):
    size = len(run.controller.state.investigators)
    # One in ten is a whole evening, so that decks run out and harm piles up.
    wanted = 12 * size if run.chance.random() < 0.1 else run.chance.randint(2, 12)
    checks = busy = 0
    while checks < wanted:
        checks += run.turn() == "accept"
        busy = busy + 1 if run.controller.state.checks else 0
        assert busy < MAX_ACTIONS_IN_A_CHECK * (1 + bool(run.meddling)), "a check does not end"
    run.count("checks", checks)
    verdict = run.chance.choice(["victory", "defeat"])
    run.step(lambda game: game.end(verdict, weakness_used=run.chance.random() < 0.5))


def both(seed, folder, figures):
    pilgrimage(seed, folder, figures)
    story(seed, folder, figures)


def main(arguments=None):
    options = running.parser(f"{__doc__} A case is one game of each kind.", 10_000).parse_args(arguments)
    running.skip_syncing()
    return running.run("games", both, options)


if __name__ == "__main__":
    raise SystemExit(main())
