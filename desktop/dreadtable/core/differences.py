"""Differences between two JSON values, which can be applied in either direction."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import UNSET, Struct


class Difference(Struct, frozen=True):
    """`was` became `now` under the keys `at`; either is left out for a key that was not there.

    With `start`, the value there is a list, and the two are the run of it that begins at that index.
    """

    at: tuple[str, ...]
    was: Any = UNSET
    now: Any = UNSET
    start: int | None = None


def differences(was: Any, now: Any, at: tuple[str, ...] = ()) -> Iterator[Difference]:
    if was == now:
        return
    if isinstance(was, dict) and isinstance(now, dict):
        for key in {**was, **now}:
            yield from differences(was.get(key, UNSET), now.get(key, UNSET), (*at, key))
    elif isinstance(was, list) and isinstance(now, list):
        start = _shared(was, now)
        tail = _shared(was[start:][::-1], now[start:][::-1])
        yield Difference(at, was[start : len(was) - tail], now[start : len(now) - tail], start)
    else:
        yield Difference(at, was, now)


def _shared(one: list[Any], other: list[Any]) -> int:
    unlike = (index for index, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(unlike, min(len(one), len(other)))


def patch(value: dict[str, Any], changes: Sequence[Difference], *, backwards: bool = False) -> None:
    """Change `value` in place. Raises ValueError if the differences were not made from it."""
    for change in changes:
        old, new = (change.now, change.was) if backwards else (change.was, change.now)
        try:
            fits = _replace(value, change, old, new)
        except (LookupError, TypeError, AttributeError):
            fits = False
        if not fits:
            raise ValueError(f"a step does not fit the game at {'/'.join(change.at)}")


def _replace(holder: Any, change: Difference, old: Any, new: Any) -> bool:
    for key in change.at[:-1]:
        holder = holder[key]
    key = change.at[-1]
    if change.start is not None:
        run = slice(change.start, change.start + len(old))
        found, holder[key][run] = holder[key][run], new
    else:
        found = holder.get(key, UNSET)
        holder[key] = new
        if new is UNSET:
            del holder[key]
    return bool(found == old)
