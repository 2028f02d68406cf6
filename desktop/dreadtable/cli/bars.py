"""Progress bars on standard error, which leave standard output to the report."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich import progress as bars
from rich.console import Console

from dreadtable.core.progress import Progress

R = TypeVar("R")


def run_with_progress(doing: str, total: int, run: Callable[[Callable[[], object]], R]) -> R:
    """The bar stays, with the time that the runs took."""
    time = bars.TimeRemainingColumn(elapsed_when_finished=True)
    columns = (doing, bars.BarColumn(), bars.MofNCompleteColumn(), "runs", time)
    with bars.Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task("", total=total)
        return run(lambda: bar.advance(task))


@contextmanager
def passing_bar(doing: str) -> Iterator[Progress]:
    """Only on a terminal, and gone when the work is done."""
    console = Console(stderr=True)
    columns = (doing, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn())
    with bars.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
