"""A cache that is bounded by the size of what it holds."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
MIB = 2**20


class Store(Generic[T]):
    """What was used least lately goes first. The newest stays, however large it is."""

    def __init__(self) -> None:
        self._held: OrderedDict[object, tuple[T, int]] = OrderedDict()
        self.bytes = 0

    def get(self, key: object) -> T | None:
        if key not in self._held:
            return None
        self._held.move_to_end(key)
        return self._held[key][0]

    def newest(self, wanted: Callable[[Any], bool]) -> T | None:
        return next((self._held[key][0] for key in reversed(self._held) if wanted(key)), None)

    def put(self, key: object, value: T, size: int, budget: float) -> None:
        self.bytes += size - self._held.pop(key, (None, 0))[1]
        self._held[key] = value, size
        self.trim(budget)

    def trim(self, budget: float) -> None:
        while self.bytes > budget and len(self._held) > 1:
            self.bytes -= self._held.popitem(last=False)[1][1]

    def clear(self) -> None:
        self._held.clear()
        self.bytes = 0
