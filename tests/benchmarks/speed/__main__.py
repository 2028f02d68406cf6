"""The window's speed, beside an empty PySide6 window and KPat: python tests/benchmarks/speed

Needs Linux, Xvfb, openbox, xrandr, dbus-run-session and kpat. Exits with 1 if a target is missed.
"""

import argparse
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
sys.path.insert(1, str(HERE.parents[1]))

from desk import Desk  # noqa: E402

from games import make_games  # noqa: E402

EMPTY = (
    "from PySide6.QtWidgets import QApplication, QMainWindow\n"
    "app = QApplication([]); window = QMainWindow(); window.showMaximized(); app.exec()"
)


def starts(folder, games, runs):
    """The programs take turns, so that a busy moment falls on all alike. The first round warms caches."""
    kpat = shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games") or sys.exit("KPat is not installed.")
    ours = [sys.executable, "-m", "dreadtable"]
    commands = {
        "empty": ([sys.executable, "-c", EMPTY], "plain"),
        "kpat": (["dbus-run-session", kpat, "--gametype", "klondike"], "plain"),
        "home": (ours, "shelf"),
        "home-900": (ours, "large"),
        "story": ([*ours, games["story"]], "plain"),
        "pilgrimage": ([*ours, games["pilgrimage"]], "plain"),
        "pilgrimage-900": ([*ours, games["pilgrimage-900"]], "large-game"),
    }
    found = {name: [] for name in commands}
    with Desk(folder, "1920x1080") as desk:
        for _ in range(runs + 1):
            for name, (command, home) in commands.items():
                found[name].append(desk.start(command, folder / home))
    return {name: [median(one) for one in zip(*rows[1:], strict=True)] for name, rows in found.items()}


def inside(folder, job, save, monitors=1):
    with Desk(folder, f"{1920 * monitors}x1080", monitors) as desk:
        home = Path(tempfile.mkdtemp(dir=folder)) if "900" not in save.name else folder / "large-game"
        command = [sys.executable, HERE / "inside.py", job, save]
        done = subprocess.run(command, env=desk.environment(home), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def start_rows(folder, games, options):
    at = starts(folder, games, options.runs)
    (empty, _), (kpat, kpat_memory), (home, _) = at["empty"], at["kpat"], at["home"]
    yield "Empty PySide6 window", f"{empty:.2f} s, {at['empty'][1]:.0f} MiB", True
    yield "KPat, dealt", f"{kpat:.2f} s, {kpat_memory:.0f} MiB", True
    yield "Start to home screen", f"{home:.2f} s, {home / empty:.2f}×", home <= 2 * empty and home < kpat
    for name in ("story", "pilgrimage"):
        seconds = at[name][0]
        yield f"Start to a saved {name}", f"{seconds:.2f} s, {seconds / empty:.2f}×", seconds <= 3 * empty
    large = at["home-900"][0]
    # Two medians of one program differ by up to a tenth.
    yield "Home screen with a 900-card pack", f"{large:.2f} s, {large / home:.2f}×", large <= 1.1 * home
    memory = {
        name: inside(folder, "memory", games[name]) for name in ("story", "pilgrimage", "pilgrimage-900")
    }
    for name in ("story", "pilgrimage"):
        yield f"Memory in mid-{name}", f"{memory[name]:.0f} MiB", memory[name] < min(150, kpat_memory)
    ratio = memory["pilgrimage-900"] / memory["pilgrimage"]
    yield "Memory with a 900-card pack", f"{memory['pilgrimage-900']:.0f} MiB, {ratio:.2f}×", ratio <= 1.5


def p99(times):
    return sorted(times)[math.ceil(len(times) * 0.99) - 1]


def spread(times):
    return f"p50 {median(times):.1f} ms, p99 {p99(times):.1f} ms, of {len(times)}"


def frame_rows(folder, games, options):
    """The jobs take turns, and every time from every round counts."""
    jobs = {
        "same": ("steadiness", "story"),
        "drag": ("drag", "fullest"),
        "animation": ("animation", "story"),
        "pilgrimage": ("action", "pilgrimage"),
        "story": ("action", "story"),
        "long": ("action", "long"),
    }
    times = {name: [] for name in jobs}
    for _ in range(options.rounds):
        for name, (job, game) in jobs.items():
            times[name] += inside(folder, job, games[game], monitors=2 if job == "animation" else 1)
    yield "The same work again and again", f"least {min(times['same']):.1f} ms, {spread(times['same'])}", True
    for name, what, target in (
        ("drag", "A drag frame", 8),
        ("animation", "An animation frame, both windows open", 16),
        ("pilgrimage", "An action to its first frame, pilgrimage", 33),
        ("story", "An action to its first frame, story", 33),
    ):
        yield what, spread(times[name]), p99(times[name]) < target
    ratio = p99(times["long"]) / p99(times["story"])
    yield "The same, after 5,000 actions", f"{spread(times['long'])}, {ratio:.2f}×", ratio <= 1.5
    idle = inside(folder, "idle", games["story"])
    yield (
        "Idle",
        f"{idle['paints']} repaints, {idle['cpu']:.2f}% of a core",
        not idle["paints"] and idle["cpu"] < 1,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, help="starts of each program")
    parser.add_argument("--rounds", type=int, default=3, help="rounds of the frames' jobs")
    parser.add_argument("--only", choices=("start", "frames"))
    options, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        games = make_games(folder)
        for part, rows in (("start", start_rows), ("frames", frame_rows)):
            for what, figures, met in rows(folder, games, options) if options.only in (None, part) else ():
                print(f"{what:48}{figures}{'' if met else '   MISSED'}", flush=True)
                missed |= not met
    return missed


sys.exit(main())
