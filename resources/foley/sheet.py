"""Contact sheets of waveforms and spectrograms, for judging sounds by eye."""

import math
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps
from scipy import fft

from foley.catalogue import Sound
from foley.take import Wave

WIDEST, GAP, CAPTION, WAVEFORM, SPECTROGRAM = 1800, 8, 18, 50, 150
LOWEST, HIGHEST, RANGE = 60, 12000, 60  # Hertz, hertz and decibels.


def contact_sheet(sounds: list[Sound], folder: Path) -> Image.Image:
    columns = min(math.ceil(len(sounds) / 5), 4)
    across, down = WIDEST // columns, CAPTION + WAVEFORM + SPECTROGRAM + GAP
    sheet = Image.new("RGB", (WIDEST + GAP, math.ceil(len(sounds) / columns) * down), "#202020")
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(13)
    for index, sound in enumerate(sounds):
        x, y = GAP + index % columns * across, index // columns * down
        wave = sound.read(folder)
        draw.text((x, y + 2), f"{sound.id}, {len(wave) / sound.rate:g} s", "white", font)
        for column, part in enumerate(np.array_split(wave / np.abs(wave).max(), across - GAP), x):
            top, bottom = (y + CAPTION + WAVEFORM * (1 - level) / 2 for level in (part.max(), part.min()))
            draw.line((column, top, column, bottom), "#9cc")
        y += CAPTION + WAVEFORM
        sheet.paste(_spectrogram(wave, sound.rate, across - GAP), (x, y))
        for hertz in (200, 1000, 5000):
            height = SPECTROGRAM * math.log(HIGHEST / hertz) / math.log(HIGHEST / LOWEST)
            draw.text((x + across - GAP, y + height), f"{hertz} -", "#9cc", font, anchor="rm")
    return sheet


def _spectrogram(wave: Wave, rate: int, width: int) -> Image.Image:
    """Pitch runs upwards by octaves, and pink noise would be one even colour."""
    window = 256 if len(wave) < rate else 2048 if len(wave) < 5 * rate else 1024
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(wave, window // 2), window)
    frames = frames[np.linspace(0, len(wave), 3 * width).astype(int)] * np.hanning(window)
    power = (np.abs(fft.rfft(frames, 2048)) ** 2).reshape(width, 3, -1).mean(axis=1)
    hertz = np.geomspace(HIGHEST, LOWEST, 4 * SPECTROGRAM)
    rows = (power[:, np.round(hertz * 2048 / rate).astype(int)] * hertz).T
    levels = 10 * np.log10(rows.reshape(SPECTROGRAM, 4, width).mean(axis=1) / rows.max() + 1e-12)
    grey = Image.fromarray((255 * np.clip(1 + levels / RANGE, 0, 1) ** 1.5).astype(np.uint8))
    return ImageOps.colorize(grey, "black", "#ffffc0", "#c03050")
