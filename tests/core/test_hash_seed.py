import os
import subprocess
import sys

PLAY = """
import random
import dreadtable

for seed, name in enumerate(("doom-pilgrim", "doom-pilgrim", "drawn-to-evil")):
    game = dreadtable.new_game(name, seed=seed)
    chance = random.Random(seed)
    for _ in range(250):
        if actions := game.actions():
            print(ascii(actions))
            game.play(chance.choice(actions))
    print(ascii((game.piles(), game.journal(), game.sheet)))
"""


def test_a_seed_gives_the_same_game_under_another_hash_seed():
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", PLAY], env=os.environ | {"PYTHONHASHSEED": hash_seed}
        ).splitlines()
        for hash_seed in ("1", "2")
    )
    assert len(one) > 250
    assert one == other
