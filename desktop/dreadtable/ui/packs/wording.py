"""A pack's faults, in words for the window."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from dreadtable.core.files import reason
from dreadtable.packs.problems import PackError, Problem
from dreadtable.ui.widgets.basic import styled
from dreadtable.views.table import counted, listed


def restyle(words: QWidget, role: str) -> None:
    """Qt applies a changed role only when the widget is polished again."""
    words.style().polish(styled(words, role))


def place_of(problem: Problem, folder: Path | None = None) -> str:
    file = Path(problem.file)
    name = file.relative_to(folder).as_posix() if folder and folder in file.parents else file.name
    return f"{name}, line {problem.line}" if file.suffix.lower() in (".yaml", ".yml") else name


def tally(problems: tuple[Problem, ...]) -> str:
    """Such as “1 error and 2 warnings”."""
    severities = [problem.severity for problem in problems]
    return listed([counted(severities.count(one), one) for one in sorted(set(severities))])


def gist(problems: tuple[Problem, ...], folder: Path) -> str:
    """How many there are, and the worst of them."""
    if not problems:
        return ""
    worst = min(problems, key=lambda problem: problem.severity)
    place = f"{place_of(worst, folder)}: " if worst.severity == "error" else ""
    more = f" “Look through” lists {tally(problems)}." if len(problems) > 1 else ""
    return f"{place}{worst.message} {worst.mend}{more}"


def explained(error: Exception) -> str:
    if isinstance(error, PackError):
        first, more = error.problems[0], len(error.problems) - 1
        rest = f" ({counted(more, 'more error')} besides.)" if more else ""
        return f"{place_of(first)}: {first.message} {first.mend}{rest}"
    if isinstance(error, OSError):
        return f"{error.filename or 'A file'} could not be used: {reason(error)}."
    return str(error) or repr(error)
