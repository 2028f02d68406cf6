"""Progress reports from slow work."""

from collections.abc import Callable

# Called with how much is done and how much there is. Whatever it raises cancels the work.
Progress = Callable[[int, int], object]


def unwatched(done: int, total: int) -> None:
    """For a caller that shows no progress."""
