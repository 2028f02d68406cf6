"""This code's speed and memory beside an earlier commit's: python tests/benchmarks/speed

Needs Linux, git, Xvfb and openbox. Exits with 1 if any figure is more than 1.15 times the earlier one.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from display import Display

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
RELEASE = "26f7723"
MAX_RATIO = 1.15
GAMES = ("story", "pilgrimage")


class Version:
    """A copy of the code, with saves in its own format."""

    def __init__(self, source, folder, display):
        self._source, self._folder, self._display = source, folder, display
        self.figures = defaultdict(list)
        (folder / "saves").mkdir(parents=True)
        self._output("make_saves.py", folder / "saves")

    def _environment(self, home=""):
        """Without the name of a home to keep, each run gets an empty one."""
        path = self._folder / home if home else tempfile.mkdtemp(dir=self._folder)
        return self._display.environment(path) | {"PYTHONPATH": str(self._source / "desktop")}

    def _output(self, script, *arguments):
        command = [sys.executable, HERE / script, *arguments]
        return subprocess.run(command, env=self._environment(), stdout=subprocess.PIPE, check=True).stdout

    def _save(self, game):
        return self._folder / "saves" / f"{game}.dread"

    def start(self, game=None):
        command = [sys.executable, "-m", "dreadtable", *([self._save(game)] if game else [])]
        found = self._display.start(command, self._environment("" if game else "home"))
        for measure, value in found.items():
            self.figures[f"Start to {f'a saved {game}' if game else 'home'}, {measure}", "ms"].append(value)

    def warm_up(self):
        """Fills the caches, and gives the home screen two games to list."""
        (self._folder / "home").mkdir(mode=0o700)
        for game in GAMES:
            command = [sys.executable, "-m", "dreadtable", self._save(game)]
            self._display.start(command, self._environment("home"))

    def play(self, game, moves):
        found = json.loads(self._output("play.py", self._save(game), str(moves)))
        self.figures[f"Memory in a {game}", "MiB"].append(found.pop("memory"))
        for measure, value in found.items():
            self.figures[f"An action in a {game}, {measure}", "ms"].append(value)


def unpack(revision, folder):
    archive = subprocess.run(["git", "-C", ROOT, "archive", revision], capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"Git cannot give {revision}: {archive.stderr.decode().strip()}")
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def turns(versions, rounds):
    """Each goes first in every other round, so that a busy spell falls on both alike."""
    for number in range(rounds):
        yield from versions[:: -1 if number % 2 else 1]


def report(new, old, revision):
    print(f"{'Medians':40}{'This code':>12}{revision:>12}")
    ratios = []
    for (what, unit), values in sorted(new.figures.items()):
        ours, theirs = median(values), median(old.figures[what, unit])
        ratios.append(ratio := ours / theirs)
        verdict = "   MISSED" if ratio > MAX_RATIO else ""
        print(f"{what:40}{ours:8.1f} {unit:3}{theirs:8.1f} {unit:3}{ratio:7.2f}×{verdict}")
    return int(any(ratio > MAX_RATIO for ratio in ratios))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=RELEASE, metavar="REV", help="(default: %(default)s)")
    parser.add_argument("--starts", type=int, default=9, help="of each kind (default: %(default)s)")
    parser.add_argument("--rounds", type=int, default=3, help="of play in each game (default: %(default)s)")
    parser.add_argument("--moves", type=int, default=60, help="in a round (default: %(default)s)")
    options = parser.parse_args()
    if options.moves < 1 or max(options.starts, options.rounds) < 1:
        parser.error("there is nothing to measure")
    if missing := [tool for tool in ("git", "Xvfb", "openbox") if not shutil.which(tool)]:
        parser.error(f"needs {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as name, Display(folder := Path(name)) as display:
        versions = (
            Version(ROOT, folder / "new", display),
            Version(unpack(options.against, folder / "source"), folder / "old", display),
        )
        for version in versions:
            version.warm_up()
        for game in (None, *GAMES):
            for version in turns(versions, options.starts):
                version.start(game)
        for game in GAMES:
            for version in turns(versions, options.rounds):
                version.play(game, options.moves)
    return report(*versions, options.against)


sys.exit(main())
