"""The Game Master's own files through the real decoder, recorded. Each is a tone of its own pitch."""

import os
import sys
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtTest import QTest

from dreadtable.controller import mysteries
from dreadtable.ui.evil.gm.sounds.playback import playback
from dreadtable.ui.sound.audio import audio
from support.packs import picture
from support.recording import RATE, missing_tools, recording, sound_server
from support.sound_files import own_sound, tagged, tone
from support.window import story, wait_until
from support.x11 import PointerPlayer, run_under_x, xdotool

LOOP, CUE, TICKED = 3000, 5000, 4000


def test_every_format_is_heard_and_so_are_a_loop_a_cue_and_the_fade():
    if missing := missing_tools():
        (pytest.fail if os.environ.get("DREADTABLE_REQUIRE_X") else pytest.skip)(f"needs {missing}")
    assert run_under_x(__file__).split() == ["formats", "damaged", "ticked", "loop", "cue", "fade"]


def strength(samples, hertz):
    """How strong that pitch is, in each twentieth of a second."""
    size = RATE // 20
    blocks = samples[: len(samples) // size * size].reshape(-1, size)
    return 2 * np.abs(blocks @ np.exp(-2j * np.pi * hertz * np.arange(size) / RATE)) / size


def seconds_of(samples, hertz):
    return np.sum(strength(samples, hertz) > 0.01) / 20


if __name__ == "__main__":
    with sound_server() as variables, recording(variables) as made:
        os.environ.update(variables)
        player, game, folder = PointerPlayer.arrive(), story(), Path(os.environ["DREADTABLE_HOME"])
        mysteries.run(game, mysteries.bundled_mysteries()[0])
        player.begin(game)
        for volume in ("effects_volume", "ambience_volume"):
            audio().choose(volume, 70)
        files = {
            1000: tagged(tone("MP3", 1000, channels=2), picture(size=(400, 400), form="JPEG")),
            1200: tone("OGG", 1200),
            1400: tone("OGG", 1400, subtype="OPUS"),
            1600: tagged(tone("FLAC", 1600, subtype="PCM_24", rate=96_000)),
            1800: tone("WAVEX", 1800, subtype="PCM_24", channels=2, rate=44_100),
            2000: tone("MP3", 2000, 1, rate=22_050)[501:],
        }
        for hertz, data in files.items():
            playback().press(own_sound(game, folder, f"Гром {hertz}", data=data).id, game.gm_view())
            wait_until(lambda: not playback().own)
            assert not playback().faults, playback().faults
        wait_until(lambda: all(seconds_of(made.samples, hertz) > 0.2 for hertz in files))
        print("formats")

        # Its header is sound, but names an encoding that does not exist.
        odd = own_sound(game, folder, "Odd", data=tone()[:20] + b"\x77\x77" + tone()[22:])
        playback().press(odd.id, game.gm_view())
        wait_until(lambda: "is damaged" in playback().faults.get(odd.id, ""))
        print("damaged")

        late = own_sound(game, folder, "Late", data=tone("FLAC", TICKED, 2))
        playback().press(late.id, game.gm_view())
        wait_until(lambda: seconds_of(made.samples, TICKED))
        game.write(late.loop.slot, "yes")
        wait_until(lambda: seconds_of(made.samples, TICKED) > 4.2)
        game.write(late.loop.slot, "no")
        wait_until(lambda: not playback().own)
        print("ticked")

        theme = own_sound(game, folder, "Theme", loop=True, data=tone("FLAC", LOOP, 1))
        scream = own_sound(game, folder, "Scream", data=tone("MP3", CUE))
        game.write(game.gm_view().clues[0].sound.slot, scream.id)
        gm = player.behind_the_curtain()
        gm.tab(gm.steps, 4)
        gm.click("Nobody else can see: show the names")
        gm.click("Theme")
        wait_until(lambda: seconds_of(made.samples, LOOP) > 5)
        assert not seconds_of(made.samples, CUE)
        print("loop")

        gm.open_plot()
        gm.click(gm.plot_rows[game.gm_view().clues[0].id].main)
        wait_until(lambda: playback().own == [theme.id] and seconds_of(made.samples, CUE) > 0.2)
        game.undo()
        game.redo()
        QTest.qWait(500)
        assert seconds_of(made.samples, CUE) < 0.7
        print("cue")

        before = len(made.samples)
        xdotool("key", "F7")
        wait_until(lambda: not np.any(made.samples[-RATE // 2 :]))
        fade = strength(made.samples[before:], LOOP)
        assert np.sum((fade > 0.1 * fade.max()) & (fade < 0.9 * fade.max())) / 20 > 1
        assert not audio().heard and np.abs(made.samples).max() < 0.5
        print("fade")
        if sys.argv[1:]:
            np.save(sys.argv[1], made.samples)
        player.window.close()
