"""Saves of version 1, beyond what `test_released_formats` asks of every release."""

import json
import shutil
import subprocess
import sys
from hashlib import sha256
from random import Random

import pytest

import dreadtable
from dreadtable import SaveError
from dreadtable.controller.memory_updates import memory_of
from dreadtable.controller.opening import open_game, restore
from dreadtable.controller.recovery import recover
from dreadtable.export.evening import evening
from dreadtable.export.pilgrimage import pilgrimage
from dreadtable.storage.autosave_file import AutosaveFile
from dreadtable.storage.migrations import MIGRATIONS
from dreadtable.storage.save import VERSION
from storage.test_save import mutate
from test_released_formats import FIXTURES

GAMES = FIXTURES / "version-1" / "games"
# What `told` gave for each save, run on the release that wrote them.
TOLD = json.loads((FIXTURES / "told-by-version-1.json").read_bytes())


def told(game):
    """A digest of all that the chronicle and Memories take from the journal."""
    if game.game == "doom-pilgrim":
        parts = pilgrimage(game).parts
        more = [memory_of(game, chapter)[1].outcomes for chapter in game.view().past]
        more = [[(line.text, line.tone) for line in lines] for outcomes in more for lines in outcomes]
    else:
        every = evening(game, secrets=False).parts
        parts = [part for part in every if part.title in ("The story", "The Twist")]
        more = [part.rows for part in every if part.above == "Investigator"]
    story = [(part.title, [(line.text, line.tone) for line in part.lines]) for part in parts]
    return sha256(json.dumps([story, more]).encode()).hexdigest()[:16]


def test_every_older_version_has_a_migration():
    assert sorted(MIGRATIONS) == list(range(1, VERSION))


@pytest.mark.parametrize("name", sorted(file.stem for file in GAMES.glob("*.dread")))
def test_a_chronicle_tells_the_same_story_after_migrating_and_autosaving(tmp_path, name):
    file = AutosaveFile(tmp_path / "game.autosave")
    file.write(open_game(GAMES / f"{name}.dread").snapshot())
    game = restore(file.read(), file.path)
    assert told(game) == TOLD[name][0]
    while game.redo():
        pass
    assert told(game) == TOLD[name][1]


def test_a_fact_that_was_taken_back_in_version_1_is_hidden_too(tmp_path):
    save = json.loads((GAMES / "evil-between-checks.dread").read_bytes())
    line = {"text": "Revealed. Clue: The doctor is really Father Mercer", "tone": "result"}
    save["table"]["journal"].insert(0, line)
    (tmp_path / "old.dread").write_text(json.dumps(save))
    assert "Mercer" not in open_game(tmp_path / "old.dread").journal[0].text


def test_the_present_of_a_cut_save_of_version_1_is_recovered(tmp_path):
    (tmp_path / "cut.dread").write_bytes((GAMES / "evil-rulings.dread").read_bytes()[:-5000])
    assert recover(tmp_path / "cut.dread").present.journal == open_game(GAMES / "evil-rulings.dread").journal


def test_every_released_save_opens_when_states_steps_and_effects_gain_a_field(tmp_path):

    package = shutil.copytree(dreadtable.__path__[0], tmp_path / "dreadtable")
    for file, before in (
        ("games/evil/state.py", "class Finish("),
        ("games/evil/state.py", "class Earned("),
        ("games/evil/cards.py", "class Question("),
        ("games/pilgrim/state.py", "class _Step("),
        ("core/play.py", "StateT = "),
    ):
        source = (package / file).read_text("utf-8")
        assert source.count(f"\n\n\n{before}") == 1
        grown = source.replace(f"\n\n\n{before}", f"\n    sound: str = 'bell'\n\n\n{before}")
        (package / file).write_text(grown, "utf-8")
    script = """
import sys, dreadtable
for file in sys.argv[1:]:
    game = dreadtable.load_game(file)
    assert game._controller.state.sound == "bell"
    for action in game.actions()[:1]:
        game.play(action)
    game.save("again.dread")
    game = dreadtable.load_game("again.dread")
    for _ in range(8):
        game.undo()
"""
    subprocess.run([sys.executable, "-c", script, *GAMES.glob("*.dread")], cwd=tmp_path, check=True)


def test_a_mutated_save_of_version_1_is_refused_or_opens_and_exports(tmp_path):
    opened = 0
    for seed in range(80):
        chance = Random(seed)
        name = chance.choice(["evil-harm", "evil-moves-to-redo", "evil-read-draw", "pilgrim-moves-to-redo"])
        save = json.loads((GAMES / f"{name}.dread").read_bytes())
        # The journal is what the migration reads.
        save["table"]["events"] = save["table"]["journal"]
        mutate(save, chance)
        (tmp_path / "old.dread").write_text(json.dumps(save))
        try:
            opened += bool(told(open_game(tmp_path / "old.dread")))
        except SaveError as error:
            assert "old.dread" in str(error)
    assert 0 < opened < 80
