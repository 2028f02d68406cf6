"""What can be known of a sound without hearing it. Levels are in decibels."""

import numpy as np
import pyloudnorm
from scipy import fft, signal

from foley.take import Wave


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-10)))


def peak(wave: Wave) -> float:
    return decibels(np.abs(wave).max())


def loudness(wave: Wave, rate: int) -> float:
    """Integrated loudness, in LUFS."""
    return float(pyloudnorm.Meter(rate).integrated_loudness(wave))


def loudest_moment(wave: Wave, rate: int) -> float:
    """The loudness of the loudest 400 ms, in LUFS, which suits a sound that dies away."""
    moment = round(0.4 * rate)
    padded = np.pad(wave, (0, moment))
    return max(loudness(padded[start : start + moment], rate) for start in range(0, len(wave), moment // 4))


def onset(wave: Wave, rate: int) -> float:
    """The peak of the first 10 ms, against the peak of the whole."""
    return peak(wave[: rate // 100]) - peak(wave)


def share_above(wave: Wave, rate: int, hertz: float = 200) -> float:
    """The part of the energy, from 0 to 1, that is high enough for a laptop's speakers."""
    power = np.abs(fft.rfft(wave)) ** 2
    return float(power[fft.rfftfreq(len(wave), 1 / rate) > hertz].sum() / power.sum())


def seam(wave: Wave, rate: int, above: float = 6000) -> float:
    """How far the join of a loop stands over the 99.9th percentile of the rest, above this frequency."""
    high_pass = signal.butter(8, above, "highpass", fs=rate, output="sos")
    join, near = len(wave), rate // 200
    twice = np.abs(signal.sosfilt(high_pass, np.concatenate([wave, wave[:near]])))
    body = float(np.percentile(twice[4 * near : join - near], 99.9))
    return peak(twice[join - near :]) - decibels(body)


def landmark(wave: Wave, rate: int) -> float:
    """The most by which any quarter of a second, in any octave, beats all that is over 2 s from it."""
    frame = rate // 8
    power = np.abs(fft.rfft(wave[: len(wave) // frame * frame].reshape(-1, frame) * np.hanning(frame))) ** 2
    octaves = np.add.reduceat(power, 200 * 2 ** np.arange(6) * frame // rate, axis=1)
    octaves += np.roll(octaves, 1, axis=0)
    leads = [level.max() / np.roll(level, -level.argmax())[16:-16].max() for level in octaves.T]
    return decibels(max(leads)) / 2
