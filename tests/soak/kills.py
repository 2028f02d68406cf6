"""Kill a window at random moments while it plays and types, and see what is left on disk."""

import json
import os
import signal
import sys
import time
import traceback
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

if not __package__:
    sys.path[0] = str(Path(__file__).parents[1])

import msgspec
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dreadtable.controller.casebook import Casebook
from dreadtable.controller.memories import Memories
from dreadtable.controller.opening import open_game
from dreadtable.folders import casebook, user_folder
from dreadtable.storage.saved_games import games_folder
from dreadtable.storage.settings import read_settings
from dreadtable.ui.app.window import Window
from soak import running, ways
from soak.directing import beside_the_rules
from soak.starting import start_as_the_program_does

MAX_LOST_SECONDS = 1
LIFE_SECONDS = (0.2, 3)
# A write is over in moments, so blind kills would hardly ever land in one.
AIMED_SHARE = 0.4


class Change(NamedTuple):
    time: float
    game: str
    digest: int


def digest(game):
    held = game.state, game.history.cursor, game.journal, game.notes, game.texts
    return crc32(msgspec.json.encode(held, order="sorted"))


class Victim:
    """Plays and types, and writes a line to `log` at each change, before the autosave can begin."""

    def __init__(self, window, games, seed, log):
        self.window, self.games, self.chance, self.log = window, games, Random(seed), log
        self.begin()
        self.act()

    def begin(self):
        self.game = self.games.pop(0)
        self.window.begin(self.game)
        self.report()
        self.game.subscribe(self.report)

    def report(self, change=None):
        os.write(
            self.log, f"{json.dumps(Change(time.monotonic(), self.game.id, digest(self.game)))}\n".encode()
        )

    def act(self):
        roll, actions, screen = self.chance.random(), self.game.actions(), self.window.game
        if self.games and (roll < 0.01 or not (actions or self.game.drafting)):
            self.begin()
        elif roll < 0.05 and (settings := list(filter(_is_setting, self.window.findChildren(QAction)))):
            self.chance.choice(settings).trigger()
        elif roll < 0.1:
            self.window.undo.trigger()
        elif self.game.drafting:
            self.game.write(self.game.gm_view().pitch.slot, f"Take {roll}.")
        elif roll < 0.4 and actions:
            screen.play(self.chance.choice(actions))
        elif roll < 0.55 and self.game.game == "drawn-to-evil":
            beside_the_rules(self.game, self.chance)
        else:
            before = self.game.notes
            QTest.keyClicks(screen.notepad, self.chance.choice("abcdefghij ,"))
            assert len(self.game.notes) == len(before) + 1, "a keystroke did not reach the game"
        # Now and then a long pause, in which nothing but time can bring the write on.
        QTimer.singleShot(1400 if self.chance.random() < 0.015 else self.chance.randint(5, 70), self.act)


def _is_setting(action):
    return action.isCheckable() and action.isEnabled()


def games_for(seed):
    """Made before the fork, so that cards are read once. Some are well under way, or over."""
    chance, kinds = Random(seed), [ways.pilgrimages(), [*ways.stories(), ways.draft]]
    games = [ways.in_turn(kinds[(seed + later) % 2], seed // 2)._controller for later in range(2)]
    ways.play_on(games[0], chance, chance.choice([0, 0, 20, 80, 300]))
    return games


def live(games, seed, log):
    def die(*error):
        traceback.print_exception(*error)
        os._exit(1)

    def play():
        sys.excepthook = die
        window = next(one for one in QApplication.topLevelWidgets() if isinstance(one, Window))
        window.victim = Victim(window, games, seed, log)

    try:
        start_as_the_program_does(play)
    except BaseException:
        die(*sys.exc_info())
    os._exit(1)


def has_begun(log):
    return log.stat().st_size > 0


def _writing():
    signs = (".*.part", "*-journal")
    return any(
        any(folder.glob(sign)) for folder in (user_folder(), games_folder(), casebook()) for sign in signs
    )


def _wait_for(condition, seconds):
    end = time.monotonic() + seconds
    while not condition() and time.monotonic() < end:
        time.sleep(0.0002)


def kill(seed, folder, figures):
    chance, log = Random(seed), folder / "log"
    games = games_for(seed)
    ways.count_reached(games[0], figures)
    with log.open("wb") as file:
        child = os.fork()
        if not child:
            live(games, seed, file.fileno())
    try:
        _wait_for(lambda: has_begun(log) or time.sleep(0.02), 60)
        time.sleep(chance.uniform(*LIFE_SECONDS))
        if chance.random() < AIMED_SHARE:
            _wait_for(_writing, 2)
    finally:
        os.kill(child, signal.SIGKILL)
        killed = time.monotonic()
        status = os.waitpid(child, 0)[1]
    assert os.waitstatus_to_exitcode(status) == -signal.SIGKILL, "the window died before it was killed"
    changes = [Change(*json.loads(line)) for line in log.read_text().split("\n")[:-1]]
    assert changes, "the window never began to play"
    figures.update({"kills": 1, "kills in the middle of a write": int(_writing()), "changes": len(changes)})
    examine(changes, killed, figures)


def examine(changes, killed, figures):
    kept = {game.id: digest(game) for game in map(open_game, games_folder().glob("*.autosave"))}
    figures["games opened"] += len(kept)
    warning = Memories(user_folder()).warning
    assert not warning, warning
    assert not Casebook().unreadable, "the casebook is damaged"
    figures["casebook files opened"] += len([*casebook().glob("*.json")])
    if (settings := user_folder() / "settings.json").exists():
        # Unreadable settings would pass for the defaults.
        assert json.loads(settings.read_bytes()) == msgspec.to_builtins(read_settings())
        figures["settings opened"] += 1
    for game in {change.game for change in changes}:
        own = [change for change in changes if change.game == game]
        held = [place for place, change in enumerate(own) if change.digest == kept.get(game)]
        assert held or game not in kept, "the saved game is one that never was"
        lost = own[held[-1] + 1 :] if held else own
        age = killed - lost[0].time if lost else 0.0
        figures["changes lost"] += len(lost)
        figures["most seconds lost"] = max(figures["most seconds lost"], age)
        assert age <= MAX_LOST_SECONDS, f"a change made {age:.2f} s before the kill was lost"


def main(arguments=None):
    options = running.parser(__doc__, 500).parse_args(arguments)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return running.run("kills", kill, options)


if __name__ == "__main__":
    raise SystemExit(main())
