"""How much a save may hold. Limits are measured on its bytes, because decoding a huge file is slow."""

import re
from functools import lru_cache
from itertools import accumulate

from msgspec import DecodeError, Raw, Struct, json

from dreadtable.core.history import MAX_KEPT
from dreadtable.core.text import json_as_utf8

MAX_BYTES = 64 * 1024 * 1024
MAX_VALUES = 3_000_000
MAX_DEPTH = 120
MAX_LINES = 200_000
MAX_CARDS = 40_000
MAX_CARD_VALUES = 1_000_000
MAX_STATE_VALUES = 100_000
# A move that replaced the whole state would hold it twice, and the places of its changes.
MAX_MOVE_VALUES = 5 * MAX_STATE_VALUES
MAX_PART_BYTES = 24 * 1024 * 1024
MAX_TEXT_BYTES = 8 * 1024 * 1024
MAX_EMBEDDED_BYTES = 384 * 1024 * 1024
MAX_EMBEDDED_PICTURES = 12_000
_NOT_VALUES = bytes(set(range(256)) - set(b",[{"))
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_UP_AND_DOWN = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


class _History(Struct):
    state: Raw = Raw()
    events: tuple[Raw, ...] = ()
    steps: tuple[Raw, ...] = ()
    # In place of `events`, in version 1.
    journal: tuple[Raw, ...] = ()
    undone: tuple[Raw, ...] = ()


class _Outline(Struct):
    notes: Raw = Raw()
    texts: Raw = Raw()
    story: tuple[Raw, ...] = ()
    cards: Raw = Raw()
    table: _History | None = None
    gm: _History | None = None


class _Card(Struct):
    copies: int = 1


class _Cards(Struct):
    cards: tuple[_Card, ...] = ()


def check_limits(data: bytes) -> None:
    """Raises ValueError past a limit. What is not in the shape of a save is left for its reader to refuse."""
    try:
        data = json_as_utf8(data)
        if not re.match(rb"\s*\{", data):
            return
        if len(data) > MAX_VALUES:
            check_values(count_values(data))
        outline = json.decode(data, type=_Outline)
    except (DecodeError, UnicodeError):
        return
    typed = len(outline.notes) + len(outline.texts) + sum(map(len, outline.story))
    for history in filter(None, (outline.table, outline.gm)):
        _at_most(len(history.steps), MAX_KEPT, "moves")
        for step in history.steps:
            if len(step) > MAX_MOVE_VALUES:
                _at_most(count_values(bytes(step)), MAX_MOVE_VALUES, "values in one move")
        lines = len(history.events) + len(history.journal) + len(history.undone)
        check_history(history.state, lines + len(outline.story))
    check_rest(typed, outline.cards)


def check_values(found: int) -> None:
    _at_most(found, MAX_VALUES, "values")


def check_history(state: Raw, lines: int) -> None:
    _at_most(lines, MAX_LINES, "journal lines")
    check_state(bytes(state))


def check_rest(typed_bytes: int, cards: Raw) -> None:
    if typed_bytes > MAX_TEXT_BYTES:
        raise ValueError(f"it holds over {MAX_TEXT_BYTES >> 20} MB of typed text")
    _check_cards(bytes(cards))


@lru_cache(1)
def _check_cards(cards: bytes) -> None:
    """A game is checked as it is written, after every move, and its cards never change."""
    _check_part(cards, MAX_CARD_VALUES, "in its cards")
    _at_most(_count_cards(cards), MAX_CARDS, "cards")


def check_state(state: bytes) -> None:
    _check_part(state, MAX_STATE_VALUES, "on its table")


def _check_part(part: bytes, most_values: int, where: str) -> None:
    if len(part) > MAX_PART_BYTES:
        raise ValueError(f"it holds over {MAX_PART_BYTES >> 20} MB {where}")
    _at_most(count_values(part), most_values, f"values {where}")
    _at_most(_depth(part), MAX_DEPTH, f"levels of nesting {where}")


def _at_most(found: int, most: int, what: str) -> None:
    if found > most:
        raise ValueError(f"it holds over {most:,} {what}")


def count_values(data: bytes) -> int:
    """Counts commas and opening brackets. Those inside text count too, so it errs on the high side."""
    return len(data.translate(None, _NOT_VALUES))


def _count_cards(cards: bytes) -> int:
    try:
        return sum(card.copies for card in json.decode(cards, type=_Cards).cards)
    except DecodeError:
        return 0


def _depth(data: bytes) -> int:
    """How deeply valid JSON is nested."""
    marks = data.replace(b"\\\\", b"  ").replace(b'\\"', b"  ").translate(None, _NOT_STRUCTURE)
    # Nearly every text is empty by now, and `replace` is far quicker than the pattern.
    brackets = re.sub(rb'"[^"]*"', b"", marks.replace(b'""', b""))
    return max(accumulate(memoryview(brackets.translate(_UP_AND_DOWN)).cast("b")), default=0)
