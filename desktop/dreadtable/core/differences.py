"""Differences between two JSON values, which can be applied in either direction."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import UNSET, Struct

# Far longer than any pile. It stops a crafted save from making every step rewrite a huge list.
_MAX_LIST = 50_000


class Difference(Struct, frozen=True):
    """`was` became `now` under the keys `at`; either is left out for a key that was not there.

    With `start`, the value there is a list, and `was` and `now` are slices that begin at that index.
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


def patch(value: dict[str, Any], changes: Sequence[Difference], *, backwards: bool = False) -> int:
    """Change `value` in place, and give the summed length of the lists that it changed.

    Raises ValueError if the differences were not made from it.
    """
    effort = 0
    for change in changes:
        old, new = (change.now, change.was) if backwards else (change.was, change.now)
        try:
            holder = value
            for key in change.at[:-1]:
                holder = holder[key]
            fits = _replace(holder, change, old, new)
            if change.start is not None:
                effort += len(holder[change.at[-1]])
        except (LookupError, TypeError, AttributeError):
            fits = False
        if not fits:
            raise ValueError(f"a step does not fit the game at {'/'.join(change.at)}")
    return effort


def _replace(holder: Any, change: Difference, old: Any, new: Any) -> bool:
    key = change.at[-1]
    if change.start is not None:
        if type(new) is not list or not 0 <= change.start <= len(holder[key]) <= _MAX_LIST:
            return False
        run = slice(change.start, change.start + len(old))
        found, holder[key][run] = holder[key][run], new
    else:
        found = holder.get(key, UNSET)
        holder[key] = new
        if new is UNSET:
            del holder[key]
    return bool(found == old)
