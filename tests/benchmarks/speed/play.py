"""Plays on from a save in the real window, and prints the figures as JSON: play.py SAVE MOVES [sound]

It runs against old versions too, so it starts the program as the command does. Without `sound`, it uses
nothing of it but the game screen's `play` and its controller's `actions` and `undo`.
"""

import json
import os
import sys
import time
import traceback
from random import Random
from statistics import median

from make_saves import next_action
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from usage import resident_mib

from dreadtable.cli import main

# A change of layout reaches the window a widget at a time, and the painting comes after.
ROUNDS_OF_EVENTS = 6
FADE_MS, IDLE_MS = 4000, 5000


def wait(milliseconds):
    """Unlike QTest.qWait, this lets other threads run, and sleeps when there is nothing to do."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def start_ambience():
    """A table that has no place of its own is given one, since an ambience is most of what sound costs."""
    from dreadtable.folders import resource
    from dreadtable.ui.sound.audio import audio

    assert audio().devices and not audio().trouble, f"Sound did not load. {audio().trouble}"
    if not audio().place:
        audio().track(min(resource("sounds/ambience").glob("*.flac")), loop=True)


def idle_share():
    """Of one core, in per cent, once everything has faded out."""
    from dreadtable.ui.sound.audio import audio

    audio().fade_everything()
    wait(FADE_MS)
    cpu = time.process_time()
    wait(IDLE_MS)
    return 100 * 1000 * (time.process_time() - cpu) / IDLE_MS


def play(moves, sound):
    wait(1500)
    if sound:
        start_ambience()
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
    found = {"time": 1000 * median(waits), "CPU": 1000 * cpu, "memory": median(memory[moves // 2 :])}
    return found | ({"idle": idle_share()} if sound else {})


def instead_of_the_event_loop(*_):
    try:
        print(json.dumps(play(int(sys.argv[2]), "sound" in sys.argv[3:])), flush=True)
    except Exception:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    QApplication.exec = instead_of_the_event_loop
    sys.exit(main([sys.argv[1]]))
