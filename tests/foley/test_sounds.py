"""The committed sounds, and the tool that makes them."""

from itertools import combinations
from typing import get_args

import pytest

pytest.importorskip("pyloudnorm")

import numpy as np
import soundfile
from PIL import Image

from dreadtable.views.sound import Ambience, Effect
from foley import measure
from foley.catalogue import FINISHED, FULL_SCALE, SOUNDS, find
from foley.command import main

EFFECTS, LOOPS = find(["effects/"]), find(["ambience/"])
HANDLING = {"lift": 0.25, "drop": 0.25, "deal": 0.25, "turn": 0.25, "shuffle": 0.9, "quill": 0.6}
LONGEST = HANDLING | {
    "undo": 0.25,
    "stop": 0.25,
    "skull": 1,
    "mark": 1,
    "clock": 2.5,
    "doom": 3,
    "twist": 2.5,
}
QUIETER = {"room": -33, "crypt": -31, "hum": -32}
EMPTY_ABOVE = 11500


def each(sounds):
    return pytest.mark.parametrize("sound", sounds, ids=lambda sound: sound.id)


def files():
    return [file for file in FINISHED.rglob("[!.]*") if file.is_file()]


def test_every_name_has_its_files_and_there_are_no_others():
    expected = {f"ambience/{name}.flac" for name in get_args(Ambience) if name != "silence"}
    for name in get_args(Effect):
        expected |= {f"effects/{name}-{n}.wav" for n in ((1, 2, 3, 4) if name in HANDLING else (1,))}
    assert {file.relative_to(FINISHED).as_posix() for file in files()} == expected
    assert {sound.path() for sound in SOUNDS} == set(files())


def test_the_sounds_total_under_eight_megabytes():
    assert sum(file.stat().st_size for file in files()) < 8_000_000


@each(SOUNDS)
def test_the_tool_makes_the_committed_samples(sound):
    stored = soundfile.info(sound.path())
    assert (stored.channels, stored.subtype) == (1, "PCM_16")
    assert stored.samplerate == (24000 if sound.looped else 48000)
    assert np.abs(sound.make() - sound.read() * FULL_SCALE).max() <= sound.step


@each(SOUNDS)
def test_a_sound_leaves_headroom_has_no_offset_and_carries_on_a_laptop(sound):
    wave = sound.read()
    assert measure.peak(wave) <= -12
    assert abs(wave.mean()) < 1 / FULL_SCALE
    assert measure.share_above(wave, sound.rate, 200) > 0.5


@each(EFFECTS)
def test_an_effect_is_short_begins_at_once_and_has_silent_ends(sound):
    wave = sound.read()
    assert len(wave) / sound.rate < LONGEST[sound.name]
    assert measure.onset(wave, sound.rate) > -15
    assert wave[0] == wave[-1] == 0
    assert measure.peak(wave[-sound.rate // 200 :]) < -70


@pytest.mark.parametrize("name", HANDLING)
def test_variations_are_equally_loud_but_are_not_copies(name):
    waves = [sound.read() for sound in find([name])]
    assert np.ptp([measure.loudest_moment(wave, 48000) for wave in waves]) < 0.5
    for one, other in combinations(waves, 2):
        assert abs(np.corrcoef(one, other)[0, 1]) < 0.5


def test_handling_is_clearly_quieter_than_any_accent():
    levels = {sound.name: sound.loudness(sound.read()) for sound in EFFECTS}
    handling = [levels.pop(name) for name in (*HANDLING, "undo")]
    assert max(handling) < min(levels.values()) - 5
    assert min(handling) == handling[-1]


@each(LOOPS)
def test_an_ambience_is_long_level_and_has_no_landmark(sound):
    wave = sound.read()
    assert 20 <= len(wave) / sound.rate <= 35
    assert measure.loudness(wave, sound.rate) == pytest.approx(QUIETER.get(sound.name, -28), abs=0.2)
    assert measure.landmark(wave, sound.rate) < 3


def test_one_loud_moment_is_a_landmark():
    (sound,) = find(["rain"])
    wave = sound.read()
    wave[sound.rate : sound.rate * 3 // 2] *= 2
    assert measure.landmark(wave, sound.rate) > 3


@each(LOOPS)
def test_a_loop_has_no_seam(sound):
    wave = sound.read()
    assert measure.seam(wave, sound.rate) < 3
    assert measure.seam(wave, sound.rate, EMPTY_ABOVE) < 3


def cut(wave):
    """Ended early, on the sample of its last second that is least like its first."""
    return wave[: len(wave) - 24000 + np.abs(wave[-24000:] - wave[0]).argmax() + 1]


@each(find(["wind", "room", "crypt", "hum"]))
def test_a_cut_loop_fails_the_seam_check(sound):
    assert measure.seam(cut(sound.read()), sound.rate) > 3


@each(LOOPS)
def test_a_cut_that_hiss_would_hide_shows_in_the_empty_top_of_the_range(sound):
    assert measure.seam(cut(sound.read()), sound.rate, EMPTY_ABOVE) > 3


def test_drafts_can_be_made_measured_and_drawn(tmp_path, capsys):
    assert main(["make", "stop", "lift-2", "--out", str(tmp_path)]) == 0
    assert sorted(file.name for file in tmp_path.rglob("*.wav")) == ["lift-2.wav", "stop-1.wav"]
    assert main(["measure", "lift-2", "--from", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[-2].split()[:2] == ["lift-2", "-41.0"]
    assert main(["sheet", "stop", "--from", str(tmp_path), "--out", str(tmp_path / "sheet.png")]) == 0
    with Image.open(tmp_path / "sheet.png") as sheet:
        # A knock is bright on the left of its spectrogram, and gone by the right.
        grey = np.asarray(sheet.convert("L"))[80:200]
    assert grey[:, 20:200].mean() > 100 > 20 > grey[:, -250:-70].mean()


@pytest.mark.parametrize(("name", "cause"), [("thunder", "no sound called 'thunder'"), ("rain", "rain.flac")])
def test_an_unknown_sound_or_a_missing_draft_is_named(name, cause, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["measure", name, "--from", str(tmp_path)])
    assert cause in capsys.readouterr().err
