"""Whether a file is an MP3, Ogg, FLAC or WAV, by its contents.

The player's decoder guesses a format from the contents too, and some that it knows, such as playlists, open
other files. So nothing reaches it that has not passed here.
"""

import re
from contextlib import suppress
from io import BytesIO
from typing import BinaryIO

MAX_SOUND_BYTES = 100 * 1024 * 1024
_CONVERT = "Save it as an MP3, Ogg, FLAC or WAV."
_HEAD = 64 * 1024
_MOST_TAGS, _MOST_CHUNKS = 8, 200
# An MP3 has no signature, only a run of frames. One cut from a stream starts in the middle of a frame.
_FRAMES, _LONGEST_FRAME = 8, 1441
_KBPS = {
    True: (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0),
    False: (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0),
}
_OTHERS = {
    "an M4A or MP4 file": rb".{4}ftyp",
    "an AAC file": rb"\xff[\xf0\xf1\xf8\xf9]",
    "an AIFF file": rb"FORM.{4}AIF",
    "a WMA file": rb"\x30\x26\xb2\x75",
    "a WebM or Matroska file": rb"\x1a\x45\xdf\xa3",
    "a MIDI file": rb"MThd",
    "a playlist": rb"(\xef\xbb\xbf)?(#EXTM3U|\[playlist\]|ffconcat)",
}


class BadSound(ValueError):
    """`fault` ends a sentence that begins with the file's name."""

    def __init__(self, fault: str, fix: str = "") -> None:
        super().__init__(f"{fault}. {fix}".strip())
        self.fault, self.fix = fault, fix


def sound_ending(file: BinaryIO) -> str:
    """The ending that it should have. It reads only headers. Raises BadSound or OSError."""
    size = file.seek(0, 2)
    if not size:
        raise BadSound("is empty", "Download or record it again.")
    if size > MAX_SOUND_BYTES:
        raise BadSound(f"is over {MAX_SOUND_BYTES >> 20} MB", "Shorten it, or save it as an MP3 or Ogg.")
    start = _after_tags(file)
    head = _read(file, start, _HEAD)
    if re.match(rb"(RIFF|RF64).{4}WAVE", head, re.DOTALL):
        ending, whole = ".wav", _wav_has_sound(file, start + 12)
    elif head.startswith(b"fLaC"):
        ending, whole = ".flac", _flac_has_sound(file, start + 4)
    elif head.startswith(b"OggS"):
        ending, whole = ".ogg", _ogg_has_sound(file, start, head)
    elif other := next((name for name, mark in _OTHERS.items() if re.match(mark, head, re.DOTALL)), ""):
        raise BadSound(f"is {other}, which is not supported", _CONVERT)
    elif (whole := _mp3_has_sound(head)) or start or _frame_length(head[:4]):
        ending = ".mp3"
    else:
        raise BadSound("is not audio", "Choose an MP3, Ogg, FLAC or WAV.")
    if not whole:
        raise BadSound("is damaged or cut short", "Download or save it again.")
    return ending


def is_sound(data: bytes) -> bool:
    with suppress(BadSound):
        return bool(sound_ending(BytesIO(data)))
    return False


def _read(file: BinaryIO, start: int, count: int) -> bytes:
    file.seek(start)
    return file.read(count)


def _after_tags(file: BinaryIO) -> int:
    start = 0
    for _ in range(_MOST_TAGS):
        if not re.fullmatch(rb"ID3[^\xff]{2}.[\0-\x7f]{4}", tag := _read(file, start, 10), re.DOTALL):
            break
        footer = 10 if tag[5] & 0x10 else 0
        start += 10 + (tag[6] << 21 | tag[7] << 14 | tag[8] << 7 | tag[9]) + footer
    return start


def _wav_has_sound(file: BinaryIO, at: int) -> bool:
    described = False
    for _ in range(_MOST_CHUNKS):
        if len(chunk := _read(file, at, 9)) < 9:
            break
        if chunk.startswith(b"data"):
            return described
        described |= chunk.startswith(b"fmt ")
        size = int.from_bytes(chunk[4:8], "little")
        at += 8 + size + size % 2
    return False


def _flac_has_sound(file: BinaryIO, at: int) -> bool:
    for _ in range(_MOST_CHUNKS):
        if len(block := _read(file, at, 4)) < 4:
            break
        at += 4 + int.from_bytes(block[1:], "big")
        if block[0] & 0x80:
            return _read(file, at, 2) in (b"\xff\xf8", b"\xff\xf9")
    return False


def _ogg_has_sound(file: BinaryIO, at: int, head: bytes) -> bool:
    if len(head) > 40 and not head[27 + head[26] :].startswith((b"\x01vorbis", b"OpusHead", b"\x7fFLAC")):
        raise BadSound("is an Ogg file of a kind that is not supported", "Save it as Ogg Vorbis or Opus.")
    # The first two pages describe the sound.
    for _ in range(3):
        if len(page := _read(file, at, 27 + 255)) < 28 or not page.startswith(b"OggS"):
            return False
        at += 27 + page[26] + sum(page[27 : 27 + page[26]])
    return True


def _frame_length(header: bytes) -> int:
    """0 unless it is the header of an MPEG layer III frame."""
    if len(header) < 4 or header[0] != 0xFF or header[1] & 0xE6 != 0xE2:
        return 0
    version, rate = header[1] >> 3 & 3, header[2] >> 2 & 3
    kbps = _KBPS[version == 3][header[2] >> 4]
    if version == 1 or rate == 3 or not kbps:
        return 0
    hertz = (44100, 48000, 32000)[rate] // {3: 1, 2: 2, 0: 4}[version]
    return (144_000 if version == 3 else 72_000) * kbps // hertz + (header[2] >> 1 & 1)


def _mp3_has_sound(head: bytes) -> bool:
    def frames_from(at: int) -> bool:
        for count in range(_FRAMES):
            if not (length := _frame_length(head[at : at + 4])):
                # A very short sound ends sooner, perhaps with a tag.
                return count > 1 and head[at : at + 3] in (b"", b"TAG", b"APE")
            at += length
        return True

    # The formats that open other files begin with words, or have these anywhere before the first zero.
    if re.match(rb"(\xef\xbb\xbf)?[\t-~]{7}|(?i:[^\0]*(c=IN IP|<MPD|<CompositionPlaylist))", head):
        return False
    padding = len(head) - len(head.lstrip(b"\0"))
    return any(map(frames_from, range(padding, padding + _LONGEST_FRAME)))
