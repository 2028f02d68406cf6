"""Chance as a value, so that undo never rerolls."""

from collections.abc import Sequence
from hashlib import blake2b
from random import SystemRandom
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


def new_seed() -> int:
    """Short enough to read out to a friend."""
    return SystemRandom().randrange(1_000_000)


class Chance(Struct, frozen=True):
    seed: int
    counter: int = 0

    def shuffled(self, items: Sequence[T]) -> tuple[tuple[T, ...], "Chance"]:
        """Fisher-Yates over a hash: `random.shuffle` may change between Python versions."""
        order = list(items)
        counter = self.counter
        for last in range(len(order) - 1, 0, -1):
            digest = blake2b(f"{self.seed}:{counter}".encode(), digest_size=8).digest()
            other = int.from_bytes(digest, "big") % (last + 1)
            order[last], order[other] = order[other], order[last]
            counter += 1
        return tuple(order), Chance(self.seed, counter)
