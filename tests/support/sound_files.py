"""Real sound files, and a plot that uses them."""

import io
from functools import cache

from dreadtable.controller.soundboard import add_sound
from dreadtable.storage.sounds import keep_sound

SPOILER = "Vicar is the werewolf"


@cache
def tone(form="WAV", hertz=440, seconds=0.5, *, subtype=None, channels=1, rate=48_000):
    import numpy as np
    import soundfile

    wave = 0.5 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    data = io.BytesIO()
    soundfile.write(data, np.tile(wave[:, None], channels), rate, subtype, format=form)
    return data.getvalue()


def tagged(data, cover=b"", padding=0):
    """With an ID3 tag in front."""
    picture = b"\0image/jpeg\0\3\0" + cover
    body = b"APIC" + len(picture).to_bytes(4, "big") + b"\0\0" + picture
    size = bytes(len(body) >> shift & 0x7F for shift in (21, 14, 7, 0))
    return b"ID3\3\0\0" + size + body + bytes(padding) + data


def sound_file(folder, name=f"{SPOILER}.wav", data=None):
    """Unless `data` is given, each name has a tone of its own."""
    (path := folder / name).write_bytes(tone(hertz=200 + sum(name.encode()) % 997) if data is None else data)
    return path


def own_sound(game, folder, name=SPOILER, *, loop=False, data=None):
    path = sound_file(folder, f"{name}.wav", data)
    sound = add_sound(game, path, keep_sound(path))
    if loop:
        game.write(sound.loop.slot, "yes")
    return game.gm_view().own_sound(sound.id)
