"""Progress bars on standard error, which leave standard output to the report."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO, TypeVar, cast

from rich import progress as bars
from rich.console import Console

from dreadtable.cli.common import write_error
from dreadtable.core.progress import Progress

R = TypeVar("R")


class _ErrorStream(io.TextIOBase):
    """A bar that cannot be drawn must not stop the work."""

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return sys.stderr.encoding

    def write(self, text: str) -> int:
        write_error(text)
        return len(text)

    def isatty(self) -> bool:
        return sys.stderr.isatty()


def _console() -> Console:
    return Console(file=cast(TextIO, _ErrorStream()))


def run_with_progress(doing: str, total: int, run: Callable[[Callable[[], object]], R]) -> R:
    """The bar stays, with the time that the runs took."""
    time = bars.TimeRemainingColumn(elapsed_when_finished=True)
    columns = (doing, bars.BarColumn(), bars.MofNCompleteColumn(), "runs", time)
    with bars.Progress(*columns, console=_console(), redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task("", total=total)
        return run(lambda: bar.advance(task))


@contextmanager
def passing_bar(doing: str) -> Iterator[Progress]:
    """Only on a terminal, and gone when the work is done."""
    console = _console()
    columns = (doing, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn())
    with bars.Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
