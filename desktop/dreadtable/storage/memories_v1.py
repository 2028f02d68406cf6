"""Reading Memories format 1, a single JSON file."""

from pathlib import Path

from msgspec import Raw, Struct, json

from dreadtable.storage.document import read_bytes, versioned
from dreadtable.storage.memories_tables import Book, Head
from dreadtable.views.memories import Memory, Run

FILE_NAME = "memories.json"
# Generous, because the program that wrote these files put no limit on them.
_MAX_BYTES = 1024 * 1024 * 1024
_KEYS_AS_WRITTEN = ["format", "version", "show_notes", "notepad", "cards", "runs"]


class _File(Struct):
    show_notes: bool
    notepad: str
    cards: dict[str, Memory]
    runs: dict[str, Run]


def read_version_1(path: Path) -> Book:
    """Raises OSError, Foreign, Newer or one of DAMAGE."""
    data, _ = versioned(read_bytes(path, _MAX_BYTES), "dreadtable-memories", 1)
    file = json.decode(data, type=_File, strict=False)
    cards, runs = file.cards, file.runs
    # The file lists runs in the order played, which is surer than their dates, unless an editor sorted it.
    if [key for key in json.decode(data, type=dict[str, Raw]) if key in _KEYS_AS_WRITTEN] != _KEYS_AS_WRITTEN:
        runs = dict(sorted(runs.items(), key=lambda item: item[1].played))
        cards = {key: cards[key] for run in runs.values() for key in run.past if key in cards} | cards
    return Book(Head(show_notes=file.show_notes), file.notepad, cards, runs)
