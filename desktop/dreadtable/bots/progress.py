"""A progress bar on standard error, which leaves standard output to the report."""

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from dreadtable.bots.report import Report
from dreadtable.bots.simulation import Simulation


def run_with_progress(simulation: Simulation) -> Report:
    columns = (
        "Walking",
        BarColumn(),
        MofNCompleteColumn(),
        "runs",
        TimeRemainingColumn(elapsed_when_finished=True),
    )
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        task = progress.add_task("", total=simulation.total)
        return simulation.run(lambda: progress.advance(task))
