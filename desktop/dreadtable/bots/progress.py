"""A progress bar on standard error, which leaves standard output to the report."""

from collections.abc import Callable
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

R = TypeVar("R")


def run_with_progress(doing: str, total: int, run: Callable[[Callable[[], object]], R]) -> R:
    columns = (
        doing,
        BarColumn(),
        MofNCompleteColumn(),
        "runs",
        TimeRemainingColumn(elapsed_when_finished=True),
    )
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        task = progress.add_task("", total=total)
        return run(lambda: progress.advance(task))
