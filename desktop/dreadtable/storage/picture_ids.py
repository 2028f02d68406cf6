"""Which of the user's own pictures and sounds something refers to, wherever in it their ids stand."""

import re
from collections.abc import Collection

from msgspec import json

from dreadtable.folders import SOUND_ID
from dreadtable.views.table import counted

# Some editors of JSON put a backslash before each slash.
_ID = re.compile(rb"(sha256(?:-sound)?)\\?/([0-9a-f]{64})")


def picture_ids(value: object) -> set[str]:
    """Sounds too. Of anything that can be written as JSON, such as a save with its texts and history."""
    # A history's steps and events are sequences of its own kind.
    text = json.encode(value, enc_hook=list)
    return {b"/".join(parts).decode() for parts in _ID.findall(text)}


def counted_files(ids: Collection[str]) -> str:
    """Such as “2 pictures and 1 sound”."""
    sounds = sum(one.startswith(SOUND_ID) for one in ids)
    counts = {"picture": len(ids) - sounds, "sound": sounds}
    return " and ".join(counted(count, name) for name, count in counts.items() if count)
