"""Cutting a save's JSON into pieces that are small enough to rewrite at each move, and joining them again.

A piece is found by its holder and its key. A holder is the path of keys to an object or a list, with spaces
between them. The key of a list ends in `[]`, and its items' keys are their numbers.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Raw, json
from msgspec.structs import asdict

from dreadtable.storage.save import Save

Parts = dict[tuple[str, str], Raw]
HISTORIES = ("gm", "table")
_MAX_PIECE = 4000
_read_container = json.Decoder(dict[str, Raw] | list[Raw]).decode


def parts_of(save: Save) -> Parts:
    """Everything but the steps and events."""
    own, parts = asdict(save), Parts()
    for slot, text in own.pop("texts").items():
        parts["texts", slot] = _encoded(text)
    for number, line in enumerate(own.pop("story")):
        parts["story[]", str(number)] = _encoded(line)
    for name in HISTORIES:
        if record := own.pop(name):
            parts[name, "told"] = _encoded(record.told)
            parts[name, "cursor"] = _encoded(record.cursor - record.kept.start)
            _split(name, "state", record.state, parts)
    return parts | {("", key): _encoded(value) for key, value in own.items()}


def _encoded(value: object) -> Raw:
    return value if isinstance(value, Raw) else Raw(json.encode(value))


def _split(holder: str, key: str, value: Raw, parts: Parts) -> None:
    divisible = len(value) > _MAX_PIECE and key.isalnum() and memoryview(value)[0] in b"{["
    if not (divisible and (inside := _read_container(value))):
        parts[holder, key] = value
    elif isinstance(inside, dict):
        for name, piece in inside.items():
            _split(f"{holder} {key}", name, piece, parts)
    else:
        for number, piece in enumerate(inside):
            _split(f"{holder} {key}[]", str(number), piece, parts)


def joined(parts: Parts, histories: Mapping[str, Mapping[str, Sequence[Raw] | int]]) -> bytes:
    """`histories` has more keys for each. Pieces that do not fit raise a built-in error."""
    whole: dict[str, Any] = {"texts": {}, "gm": None}
    for (holder, key), data in parts.items():
        inner = whole
        for name in holder.split():
            inner[name] = inner.get(name) or {}
            inner = inner[name]
        inner[key] = data
    for name in HISTORIES:
        if whole.get(name):
            whole[name] |= histories[name]
    return json.encode(_with_lists(whole))


def _with_lists(value: Any, key: str = "") -> Any:
    if not isinstance(value, dict):
        return value
    if key.endswith("[]"):
        return [
            _with_lists(value[name], name) for name in sorted(value, key=lambda name: int(name.strip("[]")))
        ]
    return {
        name.removesuffix("[]") if isinstance(inner, dict) else name: _with_lists(inner, name)
        for name, inner in value.items()
    }
