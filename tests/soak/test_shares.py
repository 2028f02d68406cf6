"""A small seeded share of each long run, and proof that each can fail."""

import os
import shutil
import subprocess
import sys

import pytest

from soak import monkey
from support import recording
from support.processes import PYTHONPATH

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks, and reads /proc")
# Each of these breaks the program before the run starts.
FORGETFUL = """
from dreadtable.storage.autosave_file import AutosaveFile
AutosaveFile.write = lambda *_: None
soak.LIFE_SECONDS = (1.3, 1.4)
"""
TORN = """
import os, time
real = os.replace
tear = lambda file: (open(file, "w").close(), time.sleep(60))
os.replace = lambda new, old: tear(old) if str(old).endswith(".autosave") else real(new, old)
soak.Victim.act = lambda self: None
soak.LIFE_SECONDS, soak.AIMED_SHARE = (0, 0), 0
soak.has_begun = lambda log: log.stat().st_size and any(soak.games_folder().glob("*.autosave"))
"""
CARD_LOST = """
from dreadtable.core.play import Play
real = Play.shuffle
Play.shuffle = lambda self, name: (real(self, name), self.lay(name, self.pile(name)[1:]))
"""
HANGING = """
import itertools
soak.running.HANG_SECONDS = 1
soak.PACKS = soak.EVERY_WAY = 0
soak.open_game = lambda path: [None for _ in itertools.count() if False]
"""


def soak(name, arguments, broken=""):
    script = f"import soak.{name} as soak\n{broken}\nraise SystemExit(soak.main({arguments.split()!r}))"
    env = os.environ | {"PYTHONPATH": PYTHONPATH}
    done = subprocess.run(
        [sys.executable, "-c", script], env=env, capture_output=True, text=True, timeout=600
    )
    figures = dict(line.rpartition(": ")[::2] for line in done.stdout.splitlines())
    return done.returncode, figures, done.stdout + done.stderr


def test_a_killed_window_leaves_its_games_whole():
    # A busy machine can hold up any write, so only the long run checks the one-second limit.
    code, figures, told = soak("kills", "--count 2 --jobs 2", "soak.MAX_LOST_SECONDS = 30")
    assert (code, figures["kills"]) == (0, "2"), told
    assert int(figures["games opened"]) >= 1


def test_random_games_break_no_invariant():
    code, figures, told = soak("games", "--count 4")
    assert (code, figures["doom-pilgrim: games"], figures["drawn-to-evil: games"]) == (0, "4", "4"), told
    assert {f"reached, kinds of game: {kind}" for kind in ("mixed deck", "veterans")} <= set(figures)


def test_a_mutated_file_is_refused_or_plays_on():
    code, figures, told = soak("mutations", "--count 50", "soak.EVERY_WAY = soak.BUNDLED = 0")
    assert code == 0, told
    for kind in ("saves", "packs"):
        assert {f"{kind}, by structure: opened", f"{kind}, by structure: refused"} <= set(figures)


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "count", "broken", "words"),
    [
        ("kills", 1, FORGETFUL, "before the kill was lost"),
        ("kills", 1, TORN, "is empty"),
        ("games", 1, CARD_LOST, "is missing"),
        ("mutations", 1, HANGING, "no end after"),
    ],
    ids=["late writes", "torn writes", "a lost card", "a hang"],
)
def test_a_run_finds_a_fault_that_was_put_there(name, count, broken, words):
    code, _, told = soak(name, f"--count {count}", broken)
    assert code == 1
    assert f"python -m soak.{name} --count 1 --seed " in told
    assert words in told


@pytest.fixture
def display():
    if missing := [tool for tool in monkey.TOOLS if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("DREADTABLE_REQUIRE_X") else pytest.skip)(f"needs {missing}")


def test_random_input_raises_nothing(display):
    code, figures, told = soak("monkey", "--count 100 --seconds 300 --stay 60 --silent")
    assert (code, figures["exceptions"]) == (0, "0"), told
    assert any(name.endswith(": moves") and int(moves) for name, moves in figures.items())


@pytest.mark.long
@pytest.mark.skipif(bool(recording.missing_tools()), reason="needs PulseAudio")
def test_the_monkey_is_heard(display):
    code, figures, told = soak("monkey", "--count 300 --seconds 500 --stay 40")
    assert code == 0, told
    assert float(figures["seconds of sound heard"]) > 1 and int(figures["ambiences and files played"])


@pytest.mark.long
def test_the_monkey_sees_an_exception_in_painting(display):
    broken = """soak.PLAYING = (
        "from dreadtable.ui.home.screen import GameBox; GameBox.paintEvent = lambda *_: 1 / 0; "
        + soak.PLAYING
    )"""
    code, _, told = soak("monkey", "--count 3 --silent", broken)
    assert code == 1
    assert "ZeroDivisionError" in told


def test_steady_growth_is_not_flat_but_warming_up_and_a_spike_are():
    from soak.monkey_run import is_flat

    assert not is_flat([200 + minute for minute in range(60)])
    assert is_flat([min(250, 100 + 15 * minute) + 300 * (minute == 55) for minute in range(60)])


def test_sound_players_that_pile_up_are_a_leak():
    from soak.monkey_run import leaks

    steady = dict.fromkeys(("resident MB", "sound objects", "threads", "open files"), (20, 35) * 30)
    assert not leaks(steady)
    assert leaks(steady | {"sound objects": range(0, 180, 3)}) == ["sound objects"]
