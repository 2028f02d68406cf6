"""Writes a story and a pilgrimage into a folder, through the Python API, which every version has."""

import sys
from pathlib import Path
from random import Random

import dreadtable


def next_action(game, dice):
    """A Basic Move by anyone, or any answer to the prompt but a side-step."""
    actions = game.actions()
    return dice.choice([one for one in actions if one.kind not in ("activate", "help")] or actions)


def main(folder):
    for name, game, moves in (
        ("story", dreadtable.new_game("drawn-to-evil", seed=3, investigators=3), 60),
        ("pilgrimage", dreadtable.new_game("doom-pilgrim", seed=7), 12),
    ):
        dice = Random(1)
        for _ in range(moves):
            game.play(next_action(game, dice))
        game.save(folder / f"{name}.dread")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
