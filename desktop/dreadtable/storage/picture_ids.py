"""Which of the user's own pictures something refers to, wherever in it their ids stand."""

import re

from msgspec import json

# Some editors of JSON put a backslash before each slash.
_ID = re.compile(rb"sha256\\?/([0-9a-f]{64})")


def picture_ids(value: object) -> set[str]:
    """Of anything that can be written as JSON, such as a save with its texts and history."""
    # A history's steps and events are sequences of its own kind.
    text = json.encode(value, enc_hook=list)
    return {f"sha256/{digest.decode()}" for digest in _ID.findall(text)}
