"""This code's speed beside an earlier commit's, its memory beside KPat's, and what its sound costs.

Needs Linux, git, Xvfb, openbox, PulseAudio and KPat. Exits with 1 if any figure misses its limit.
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

import kpat
from display import Display

sys.path.insert(0, str(Path(__file__).parents[2]))
from support.recording import sound_server

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
RELEASE = "26f7723"
MAX_RATIO = 1.15
MAX_SOUND_RATIO, MAX_SOUND_MIB, MAX_IDLE_PER_CENT = 1.05, 40, 1
KPAT_DEALS = 3
# For each move, so that a frozen window ends the run.
SECONDS_ALLOWED = 3
TOOLS = ("git", "Xvfb", "openbox", "pulseaudio", "dbus-daemon", kpat.PROGRAM or "kpat")
GAMES = ("story", "pilgrimage")


class Version:
    """A copy of the code, with saves in its own format. `speakers` holds a sound server's variables."""

    def __init__(self, source, folder, display, speakers=None):
        self._source, self._folder, self._display, self._speakers = source, folder, display, speakers
        self.figures = defaultdict(list)
        (folder / "saves").mkdir(parents=True)
        self._output("make_saves.py", folder / "saves")

    def _environment(self, home=""):
        """Without the name of a home to keep, each run gets an empty one."""
        path = self._folder / home if home else tempfile.mkdtemp(dir=self._folder)
        sound = self._speakers or {"DREADTABLE_NO_SOUND": "1"}
        return self._display.environment(path) | sound | {"PYTHONPATH": str(self._source / "desktop")}

    def _output(self, script, *arguments, timeout=None):
        command = [sys.executable, HERE / script, *arguments]
        return subprocess.check_output(command, env=self._environment(), timeout=timeout)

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
        sound = ["sound"] if self._speakers else []
        found = json.loads(
            self._output(
                "play.py", self._save(game), str(moves), *sound, timeout=60 + SECONDS_ALLOWED * moves
            )
        )
        if sound:
            self.figures[f"A core used by a silent idle {game}", "%"].append(found.pop("idle"))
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
    """Their order is reversed in every other round, so that a busy spell falls on all alike."""
    for number in range(rounds):
        yield from versions[:: -1 if number % 2 else 1]


def row(what, unit, ours, theirs=None, *, compared="", missed=False):
    other = "" if theirs is None else f"{theirs:8.1f} {unit:3}{compared or f'{ours / theirs:.2f}×':>11}"
    print(f"{what:42}{ours:8.1f} {unit:3}{other}{'   MISSED' * missed}")
    return missed


def heading(what, other):
    print(f"\n{what:42}{'This code':>12}{other:>12}")


def report(new, old, silent, kpat_mib, revision):
    """Returns whether any figure misses its limit."""
    ours, released, unheard = (
        {key: median(values) for key, values in sorted(version.figures.items())}
        for version in (new, old, silent)
    )
    misses = []
    heading(f"Times, up to {MAX_RATIO}×; memory, no limit", revision)
    for (what, unit), theirs in released.items():
        # Memory is shown here, and judged against KPat's.
        missed = unit == "ms" and ours[what, unit] > MAX_RATIO * theirs
        misses.append(row(what, unit, ours[what, unit], theirs, missed=missed))
    if kpat_mib:
        heading("Memory, under KPat's", "KPat")
        for game in GAMES:
            value = ours[key := (f"Memory in a {game}", "MiB")]
            misses.append(row(*key, value, kpat_mib, missed=value >= kpat_mib))
    heading(f"Sound, up to {MAX_SOUND_RATIO}×, {MAX_SOUND_MIB} MiB and {MAX_IDLE_PER_CENT}%", "No sound")
    for (what, unit), value in ours.items():
        theirs = unheard.get((what, unit))
        if unit == "%":
            misses.append(row(what, unit, value, missed=value >= MAX_IDLE_PER_CENT))
        elif unit == "MiB":
            more = value - theirs
            misses.append(
                row(what, unit, value, theirs, compared=f"{more:+.1f} MiB", missed=more >= MAX_SOUND_MIB)
            )
        else:
            missed = what.startswith("Start") and value > MAX_SOUND_RATIO * theirs
            misses.append(row(what, unit, value, theirs, missed=missed))
    return any(misses)


def kpat_memory(display, folder, speakers):
    folder.mkdir(mode=0o700)
    deals = [kpat.memory(display, display.environment(folder) | speakers) for _ in range(1 + KPAT_DEALS)]
    # The first fills its cache of cards.
    return median(deals[1:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=RELEASE, metavar="REV", help="(default: %(default)s)")
    parser.add_argument("--starts", type=int, default=9, help="of each kind (default: %(default)s)")
    parser.add_argument("--rounds", type=int, default=3, help="of play in each game (default: %(default)s)")
    parser.add_argument("--moves", type=int, default=60, help="in a round (default: %(default)s)")
    options = parser.parse_args()
    if options.moves < 1 or max(options.starts, options.rounds) < 1:
        parser.error("there is nothing to measure")
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        parser.error(f"needs {', '.join(missing)}")
    with (
        tempfile.TemporaryDirectory() as name,
        Display(folder := Path(name)) as display,
        sound_server() as speakers,
    ):
        versions = (
            Version(ROOT, folder / "new", display, speakers),
            Version(unpack(options.against, folder / "source"), folder / "old", display),
            Version(ROOT, folder / "silent", display),
        )
        for version in versions:
            version.warm_up()
        for game in (None, *GAMES):
            for version in turns(versions, options.starts):
                version.start(game)
        for game in GAMES:
            for version in turns(versions, options.rounds):
                version.play(game, options.moves)
        kpat_mib = kpat_memory(display, folder / "kpat", speakers) if options.rounds > 0 else None
    return int(report(*versions, kpat_mib, options.against))


sys.exit(main())
