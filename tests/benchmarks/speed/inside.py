"""What is timed from inside the real window: inside.py JOB SAVE. Prints JSON."""

import json
import math
import os
import sys
import time
from pathlib import Path
from random import Random

from desk import resident_mib
from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QTimer
from PySide6.QtWidgets import QApplication

from dreadtable.ui.app.application import open_window
from dreadtable.ui.drawing.animation import FRAME_MS
from dreadtable.ui.platform.exception_workaround import with_whole_errors
from dreadtable.ui.table.view import TableView
from games import next_action
from support.window import Player, settle, wait_until


def wait(milliseconds):
    """Unlike QTest.qWait, this lets other threads run, and sleeps when there is nothing to do."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def timed(job, *arguments):
    """Until the frame is painted and sent to the X server."""
    began = time.perf_counter()
    job(*arguments)
    QApplication.sendPostedEvents()
    QApplication.sendPostedEvents()
    return (time.perf_counter() - began) * 1000


def moves(window, count):
    """A pilgrimage that ends is followed by another."""
    dice = Random(2)
    for seed in range(count):
        game = window.game.controller
        if game.state.outcome:
            window.begin(game := type(game).new(game.world.contents, seed))
            wait(600)
        yield next_action(game, dice)


def drag(window):
    player = Player(window)
    table = player.table
    player.lift(next(spot.key for spot in table.table.laid.spots if table.table.laid.actions_of(spot)))
    assert table.dragged
    wait(300)
    times, size = [], table.viewport().size()
    for step in range(1500):
        across, down = 0.5 + 0.45 * math.sin(step / 41), 0.55 + 0.4 * math.sin(step / 29)
        point = QPoint(round(size.width() * across), round(size.height() * down))
        times.append(timed(player.move, table.viewport(), point))
        wait(2)
    assert table.dragged
    return times


def animation(window):
    gm = window.game.gm
    assert gm.monitors.use_two()
    wait(1500)
    master = Player(gm, window.game.controller)
    master.click("Lift the curtain")
    master.step(6)
    clocks = [
        view.table.clock for one in (window, gm) for view in one.findChildren(TableView) if view.isVisible()
    ]
    clocks, times = list(dict.fromkeys(clocks)), []
    assert len(clocks) == 2
    for action in moves(window, 60):
        timed(window.game.play, action)
        while any(clock.running for clock in clocks):
            times.append(timed(lambda: [clock.advance(FRAME_MS) for clock in clocks if clock.running]))
            time.sleep(max(0, FRAME_MS - times[-1]) / 1000)
        wait(60)
    return times


def action(window):
    """Some moves come while the last is still being animated and saved."""
    times, dice = [], Random(3)
    for move in moves(window, 300):
        times.append(timed(window.game.play, move))
        wait(dice.choice((50, 120, 300)))
    return times


def steadiness(_window):
    """The same work every time, at the pace of `action`: its spread is the machine's own."""
    rows, times, dice = [{str(key): [key] * 5 for key in range(100)} for _ in range(60)], [], Random(3)
    for _ in range(100):
        times.append(timed(lambda: json.loads(json.dumps(rows))))
        wait(dice.choice((50, 120, 300)))
    return times


def memory(window):
    peak = 0
    for move in moves(window, 60):
        window.game.play(move)
        wait(250)
        peak = max(peak, resident_mib(os.getpid()))
    return peak


def idle(window):
    class Paints(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    window.game.play(next(moves(window, 1)))
    wait(4000)
    paints, began = Paints(), time.process_time()
    QApplication.instance().installEventFilter(paints)
    wait(10_000)
    QApplication.instance().removeEventFilter(paints)
    return {"paints": paints.count, "cpu": (time.process_time() - began) * 10}


def main():
    opened = open_window(Path(sys.argv[2]))
    wait_until(lambda: opened.playing and opened.isActiveWindow())
    wait(1000)
    settle()
    print(json.dumps(globals()[sys.argv[1]](opened)))
    opened.close()


if __name__ == "__main__":
    with_whole_errors(main)
