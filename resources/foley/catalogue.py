"""Every sound: its recipe, length, loudness and file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy import signal

from foley import accents, ambiences, handling, measure
from foley.take import Take, Wave, band, unit

FINISHED = Path(__file__).resolve().parents[1] / "sounds"
FULL_SCALE = 32768
CREST = 5.5  # An ambience's rare peaks are rounded off below this many times its RMS.


@dataclass(frozen=True)
class Sound:
    recipe: Callable[[Take], Wave]
    seconds: float
    lufs: float
    variation: int | None = None  # An ambience has none.

    @property
    def name(self) -> str:
        return self.recipe.__name__

    @property
    def looped(self) -> bool:
        return self.variation is None

    @property
    def id(self) -> str:
        return self.name if self.looped else f"{self.name}-{self.variation}"

    @property
    def rate(self) -> int:
        return 24000 if self.looped else 48000

    @property
    def step(self) -> int:
        """What samples are rounded to. FLAC stores no unused bits, which buys longer loops."""
        return 8 if self.looped else 1

    def path(self, folder: Path = FINISHED) -> Path:
        return folder / (f"ambience/{self.id}.flac" if self.looped else f"effects/{self.id}.wav")

    def loudness(self, wave: Wave) -> float:
        return (measure.loudness if self.looped else measure.loudest_moment)(wave, self.rate)

    def make(self) -> NDArray[np.int16]:
        wave = self._loop() if self.looped else self._effect()
        wave *= 0.05 / np.abs(wave).max()  # Within the meter's range.
        wave *= 10 ** ((self.lufs - self.loudness(wave)) / 20)
        return (np.round(wave * FULL_SCALE / self.step) * self.step).astype(np.int16)

    def write(self, folder: Path = FINISHED) -> None:
        self.path(folder).parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(
            self.path(folder), self.make(), self.rate, compression_level=1 if self.looped else None
        )

    def read(self, folder: Path = FINISHED) -> Wave:
        with self.path(folder).open("rb") as file:
            return np.asarray(soundfile.read(file)[0])

    def _loop(self) -> Wave:
        take = Take(self.id, self.seconds, self.rate)
        wave = unit(take.filtered(self.recipe(take), band(take.hertz, 50, 10000, 4)))
        wave = CREST * np.tanh(wave / CREST)
        # With the top of the range empty, even a loop of noise shows a click if it is cut.
        return take.filtered(wave - wave.mean(), np.clip((10500 - take.hertz) / 1000, 0, 1))

    def _effect(self) -> Wave:
        # The spare length keeps a tail from wrapping round to the start.
        take = Take(self.id, np.ceil(self.seconds * 4 + 1) / 2, self.rate)
        audible = signal.butter(2, (60, 11000), "bandpass", fs=self.rate, output="sos")
        time = take.clock(self.seconds)
        wave = signal.sosfilt(audible, self.recipe(take)[: len(time)])
        fade = np.minimum(time / 0.001, 1) * np.minimum(time[::-1] / (0.25 * self.seconds), 1)
        window = np.sin(np.pi / 2 * fade) ** 2
        # The offset is taken from where the sound is loud, so that its ends stay at zero.
        weight = np.abs(wave) * window
        return np.asarray(wave * window - weight * np.sum(wave * window) / weight.sum())


def _variations(recipe: Callable[[Take], Wave], seconds: float, lufs: float, count: int = 1) -> list[Sound]:
    return [Sound(recipe, seconds, lufs, number) for number in range(1, count + 1)]


SOUNDS = [
    *_variations(handling.lift, 0.17, -41, 4),
    *_variations(handling.drop, 0.15, -39, 4),
    *_variations(handling.deal, 0.23, -39, 4),
    *_variations(handling.turn, 0.22, -39, 4),
    *_variations(handling.shuffle, 0.88, -39, 4),
    *_variations(handling.quill, 0.56, -40, 4),
    *_variations(handling.undo, 0.24, -43),
    *_variations(accents.stop, 0.2, -33.5),
    *_variations(accents.skull, 0.7, -30),
    *_variations(accents.mark, 0.95, -31),
    *_variations(accents.clock, 2.4, -28),
    *_variations(accents.doom, 2.9, -26),
    *_variations(accents.twist, 2.2, -27),
    Sound(ambiences.wind, 32, -28),
    Sound(ambiences.rain, 27, -28),
    Sound(ambiences.river, 27, -28),
    Sound(ambiences.tide, 35, -28),
    Sound(ambiences.marsh, 32, -28),
    Sound(ambiences.woods, 32, -28),
    Sound(ambiences.fire, 27, -28),
    Sound(ambiences.room, 32, -33),
    Sound(ambiences.crypt, 35, -31),
    Sound(ambiences.hum, 24, -32),
]


def find(names: list[str]) -> list[Sound]:
    """The sounds with these names or ids, or in these folders. No name means all of them."""
    found = []
    for name in names:
        matches = [
            sound for sound in SOUNDS if name in (sound.name, sound.id, f"{sound.path().parent.name}/")
        ]
        if not matches:
            known = ", ".join(dict.fromkeys(sound.name for sound in SOUNDS))
            raise LookupError(f"there is no sound called {name!r}: choose from {known}")
        found += matches
    return list(dict.fromkeys(found)) or SOUNDS
