"""Tells which of the bundled sounds a recording holds, and when."""

from functools import cache

import numpy as np
import soundfile
from scipy import signal

from dreadtable.folders import resource
from support.recording import RATE


@cache
def bundled(name):
    """Such as "effects/stop-1.wav", at the recording's rate."""
    samples, rate = soundfile.read(resource(f"sounds/{name}"))
    return signal.resample_poly(np.tile(samples, 3), RATE, rate).reshape(3, -1)[1]


def variations(effect):
    return [f"effects/{one.name}" for one in sorted(resource("sounds/effects").glob(f"{effect}-*.wav"))]


def _whitened(samples):
    """Otherwise the low rumble that most sounds share would match everywhere."""
    return np.diff(samples, prepend=0.0)


def likeness(samples, wanted):
    """From 0 to 1, at each place in `samples` where `wanted` could begin."""
    samples, wanted = _whitened(samples.astype(float)), _whitened(wanted)
    total = np.concatenate(([0], np.cumsum(samples**2)))
    energy = total[len(wanted) :] - total[: -len(wanted)]
    match = signal.correlate(samples, wanted, "valid")
    return match / np.sqrt((np.maximum(energy, 0) + 1e-7) * (wanted @ wanted))


def find(samples, effect, least=0.25):
    """The second at which each playing of the effect begins. Others may sound over it."""
    found = []
    for name in variations(effect):
        alike = likeness(samples, bundled(name)[: RATE // 4])
        found += list(signal.find_peaks(alike, height=least, distance=RATE // 12)[0] / RATE)
    return sorted(found)


def place_in(samples, ambience):
    """Where in the loop a short stretch of recording begins, and how alike the two are."""
    loop = bundled(f"ambience/{ambience}.flac")
    alike = likeness(np.concatenate((loop, loop[: len(samples) - 1])), samples.astype(float))
    return int(alike.argmax()), float(alike.max())
