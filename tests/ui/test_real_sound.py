"""What the real window plays, recorded. `tests/benchmarks/sound.py` times it and looks for clicks."""

import os
import subprocess
from contextlib import ExitStack

import numpy as np
import pytest
from PySide6.QtTest import QTest

from dreadtable.ui.sound.audio import audio
from support.evil import WOUND, alone, stop
from support.listening import find, place_in
from support.recording import RATE, missing_tools, recording, sound_server
from support.window import pilgrimage, wait_until
from support.x11 import PointerPlayer, run_under_x


def test_the_window_is_heard_on_the_chosen_device_and_goes_on_when_that_and_the_server_are_gone():
    if missing := missing_tools():
        (pytest.fail if os.environ.get("DREADTABLE_REQUIRE_X") else pytest.skip)(f"needs {missing}")
    assert run_under_x(__file__).split() == ["table", "place", "unplugged", "gone"]


def latest(made, seconds=0.25):
    return made.samples[-round(seconds * RATE) :]


def wait_for_silence(made):
    """The recording runs a little behind."""
    least = len(made.samples) + 2 * RATE
    wait_until(lambda: len(made.samples) > least and not np.any(latest(made, 1)))


if __name__ == "__main__":
    with ExitStack() as server:
        variables = server.enter_context(sound_server(("Speakers", "Television")))
        os.environ.update(variables)
        player = PointerPlayer.arrive()
        table = alone([WOUND, stop(), stop()])
        player.begin(table.game)
        audio().choose("sound_device", "Television")
        assert audio().devices == ["Speakers", "Television"]
        QTest.qWait(1000)
        with recording(variables) as speakers, recording(variables, "Television") as television:
            # A busy machine may break up a sound.
            for _ in range(8):
                player.drag(table.view.moves[0].card.id, "check")
                wait_until(lambda: not player.table.table.clock.running)
                wait_for_silence(television)
                samples = television.samples
                heard = {one for one in ("deal", "stop", "skull", "shuffle") if find(samples, one)}
                if len(heard) >= 3:
                    break
                table.game.undo()
                wait_until(lambda: not player.table.table.clock.running)
            assert heard == {"deal", "stop", "skull"}
            assert np.abs(samples).max() < 0.5 and not np.any(speakers.samples)
            print("table")

            game = player.begin(pilgrimage())
            wait_until(
                lambda: np.any(latest(television)) and place_in(latest(television), audio().place)[1] > 0.8
            )
            print("place")

        with recording(variables) as speakers:
            # On PulseAudio, Qt 6.12 notices that a device has gone only if it was the default.
            subprocess.run(["pactl", "set-default-sink", "Television"], check=True)
            QTest.qWait(300)
            subprocess.run(["pactl", "unload-module", "1"], check=True)
            wait_until(lambda: "unplugged" in audio().trouble)
            wait_for_silence(speakers)
            before = len(speakers.samples)
            player.do(game.actions()[0])
            assert not np.any(speakers.samples[before:])
            print("unplugged")

        audio().choose("sound_device", "")
        QTest.qWait(500)
    QTest.qWait(500)
    while not game.piles()["past"]:
        player.do(game.actions()[0])
    audio().ambience("fire")
    audio().choose("sound_device", "Speakers")
    QTest.qWait(500)
    assert "sound server stopped" in audio().trouble
    print("gone")
    player.window.close()
