"""Only the four formats reach the player, however they are named, tagged or encoded."""

import io
import os
import random

import pytest

from dreadtable.core.sound_formats import MAX_SOUND_BYTES, BadSound, sound_ending
from dreadtable.storage.pictures import PictureError
from dreadtable.storage.sounds import keep_sound, playable
from support.packs import picture
from support.sound_files import tagged, tone

COVER = picture(form="JPEG") + random.Random(1).randbytes(300_000)
PLAYLIST = b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.mp3\n"
GOOD = {
    "MP3": (".mp3", lambda: tone("MP3")),
    "MP3 at 22 kHz": (".mp3", lambda: tone("MP3", rate=22_050)),
    "MP3 at 8 kHz": (".mp3", lambda: tone("MP3", rate=8_000)),
    "MP3 of a click": (".mp3", lambda: tone("MP3", seconds=0.02)),
    "MP3 with cover art": (".mp3", lambda: tagged(tone("MP3", channels=2), COVER)),
    "MP3 tagged twice, and padded": (".mp3", lambda: tagged(tagged(tone("MP3"), padding=5000))),
    "MP3 with an old tag": (".mp3", lambda: tone("MP3", seconds=0.02) + b"TAG" + bytes(125)),
    "MP3 cut from a stream": (".mp3", lambda: tone("MP3", seconds=2)[1001:]),
    "Vorbis": (".ogg", lambda: tone("OGG")),
    "Opus": (".ogg", lambda: tone("OGG", subtype="OPUS")),
    "FLAC": (".flac", lambda: tone("FLAC", subtype="PCM_24", channels=2)),
    "FLAC with an ID3 tag": (".flac", lambda: tagged(tone("FLAC"), COVER)),
    "WAV": (".wav", tone),
    "WAV, 24-bit stereo": (".wav", lambda: tone("WAVEX", subtype="PCM_24", channels=2)),
    "WAV, floating point": (".wav", lambda: tone(subtype="FLOAT")),
    "WAV, RF64": (".wav", lambda: tone("RF64")),
}
BAD = {
    "nothing": ("is empty", lambda: b""),
    "words": ("is not audio", lambda: b"<html>404 Not Found</html>"),
    "a picture": ("is not audio", picture),
    "noise": ("is not audio", lambda: b"\1" + random.Random(2).randbytes(100_000)),
    "a playlist": ("is a playlist", lambda: PLAYLIST),
    "a tagged playlist": ("is a playlist", lambda: tagged(PLAYLIST + tone("MP3"))),
    "a list of files": ("is a playlist", lambda: b"ffconcat version 1.0\nfile other.wav\n" + tone("MP3")),
    "words before an MP3": ("is not audio", lambda: b"<?xml version='1.0'?><MPD>" + tone("MP3")),
    "a manifest inside junk": ("is not audio", lambda: b"\1\2<MPD profiles='dash:profile'>" + tone("MP3")),
    "a playlist after one frame": ("is damaged", lambda: tone("MP3")[:4] + PLAYLIST * 40),
    "AIFF": ("is an AIFF file, which is not supported", lambda: tone("AIFF")),
    "M4A": ("is an M4A or MP4 file, which is not supported", lambda: b"\0\0\0\x20ftypM4A " + bytes(99)),
    "Ogg video": ("not supported", lambda: tone("OGG").replace(b"\1vorbis", b"\x80theora", 1)),
    "only a tag": ("is damaged", lambda: tagged(b"", COVER)),
    "a WAV's header": ("is damaged", lambda: tone()[:44]),
    "a FLAC's header": ("is damaged", lambda: tone("FLAC")[:50]),
    "an Ogg's header": ("is damaged", lambda: tone("OGG")[:500]),
}


@pytest.mark.parametrize("kind", GOOD)
def test_a_sound_is_kept_as_what_it_is_whatever_it_is_called(tmp_path, kind):
    ending, make = GOOD[kind]
    (path := tmp_path / "Свеча é.WAV").write_bytes(make())
    kept = playable(keep_sound(path))
    assert (kept.suffix, kept.read_bytes()) == (ending, make())


@pytest.mark.parametrize("kind", BAD)
def test_any_other_file_is_named_with_the_cause_and_not_kept(tmp_path, user_folder, kind):
    cause, make = BAD[kind]
    (path := tmp_path / "howl.mp3").write_bytes(make())
    with pytest.raises(PictureError, match=f"^howl.mp3 .*{cause}"):
        keep_sound(path)
    assert not [*user_folder.iterdir()]


def test_a_file_that_is_missing_too_large_or_no_file_is_refused(tmp_path):
    (large := tmp_path / "large.wav").write_bytes(tone())
    os.truncate(large, MAX_SOUND_BYTES + 1)
    for path, cause in {
        large: "is over 100 MB",
        tmp_path / "gone.wav": "is missing",
        tmp_path: "not a file",
    }.items():
        with pytest.raises(PictureError, match=cause):
            keep_sound(path)


@pytest.mark.parametrize("form", ["MP3", "OGG", "FLAC", "WAV"])
def test_no_damage_raises_anything_else(form):
    chance, whole, refused = random.Random(form), tagged(tone(form)), 0
    for _ in range(300):
        data = bytearray(whole[: chance.choice([chance.randrange(1, 300), len(whole)])])
        data[chance.randrange(min(len(data), 120))] = chance.randrange(256)
        try:
            sound_ending(io.BytesIO(data))
        except BadSound:
            refused += 1
    assert 0 < refused < 300
