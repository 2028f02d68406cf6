"""What a start does not wait for."""

import os
import subprocess
import sys

import pytest

import dreadtable

OPEN = """
import sys
from pathlib import Path
from dreadtable.ui.app.application import open_window

window = open_window(Path(sys.argv[1]))
assert window.playing
print(*sys.modules, flush=True)
window.close()
"""


@pytest.mark.parametrize(
    ("game", "own", "other"), [("drawn-to-evil", "evil", "pilgrim"), ("doom-pilgrim", "pilgrim", "evil")]
)
def test_a_saved_game_opens_without_the_other_games_rules_or_any_pack(tmp_path, game, own, other):
    dreadtable.new_game(game, seed=1).save(save := tmp_path / "game.dread")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "DREADTABLE_HOME": str(tmp_path / "home")}
    run = subprocess.run([sys.executable, "-c", OPEN, save], env=environment, capture_output=True, text=True)
    modules = set(run.stdout.split())
    assert f"dreadtable.games.{own}" in modules, run.stderr
    assert not modules & {f"dreadtable.games.{other}", "yaml", "PySide6.QtMultimedia"}
