"""Plays on from a save in the real window, and prints the figures as JSON: play.py SAVE MOVES

It runs against old versions too, so it starts the program as the command does, and uses nothing of it but the
game screen's `play` and its controller's `actions` and `undo`.
"""

import json
import os
import sys
import time
import traceback
from pathlib import Path
from random import Random
from statistics import median

from make_saves import next_action
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from dreadtable.cli import main

# A change of layout reaches the window a widget at a time, and the painting comes after.
ROUNDS_OF_EVENTS = 6


def wait(milliseconds):
    """Unlike QTest.qWait, this lets other threads run, and sleeps when there is nothing to do."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def resident_mib():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def play(moves):
    wait(1500)
    (screen,) = (one for one in QApplication.allWidgets() if {"controller", "play"} <= set(dir(one)))
    game, dice, waits, memory = screen.controller, Random(2), [], []
    cpu = time.process_time()
    for _ in range(moves):
        if not game.actions():
            # The pilgrimage has ended, so go back and take another path.
            for _ in range(6):
                game.undo()
            wait(300)
        # The first release draws a check's cards as a move of its own. Both must play the same moves.
        game.draws_checks = False
        action, began = next_action(game, dice), time.perf_counter()
        screen.play(action)
        for _ in range(ROUNDS_OF_EVENTS):
            QApplication.sendPostedEvents()
        waits.append(time.perf_counter() - began)
        # Some moves come while the last is still being animated and saved.
        wait(dice.choice((50, 120, 300)))
        memory.append(resident_mib())
    cpu = (time.process_time() - cpu) / moves
    return {"time": 1000 * median(waits), "CPU": 1000 * cpu, "memory": median(memory[moves // 2 :])}


def instead_of_the_event_loop(*_):
    try:
        print(json.dumps(play(int(sys.argv[2]))), flush=True)
    except Exception:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    QApplication.exec = instead_of_the_event_loop
    sys.exit(main([sys.argv[1]]))
