"""Many real effects at once, on a machine so busy that the audio thread is often interrupted."""

import os
import subprocess
import sys
from itertools import cycle, islice

import pytest
from PySide6.QtCore import QEventLoop, QTimer, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from dreadtable.ui.sound.audio import audio
from support.recording import missing_tools, sound_server


def test_overlapping_effects_end_without_freezing_the_window_and_leave_nothing_open():
    if missing := missing_tools():
        (pytest.fail if os.environ.get("DREADTABLE_REQUIRE_X") else pytest.skip)(f"needs {missing}")
    with sound_server() as variables:
        variables |= {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": os.pathsep.join(sys.path)}
        run = subprocess.run(
            [sys.executable, __file__],
            env=os.environ | variables,
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert (run.returncode, run.stdout.split()) == (0, ["ended"]), run.stdout + run.stderr


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def stop_at_a_stray_notifier(kind, context, message):
    if "QSocketNotifier" in message:
        print(message, flush=True)
        os._exit(1)


if __name__ == "__main__":
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    qInstallMessageHandler(stop_at_a_stray_notifier)
    app = QGuiApplication([])
    audio().want()
    assert audio().devices
    wait(500)
    for thread in {*map(int, os.listdir("/proc/self/task"))} - {os.getpid()}:  # noqa: PTH208
        os.setpriority(os.PRIO_PROCESS, thread, 19)
    for effect in islice(cycle(("deal", "drop", "turn")), 100):
        audio().effect(effect)
        wait(25)
    while subprocess.check_output(["pactl", "list", "short", "sink-inputs"]):
        wait(200)
    print("ended")
