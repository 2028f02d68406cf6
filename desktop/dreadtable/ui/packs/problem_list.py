"""A list of problems, each with its place and its fix."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QTextBrowser, QWidget

from dreadtable.packs.problems import PackError, Problem
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import html
from dreadtable.ui.packs.wording import explained, place_of
from dreadtable.ui.platform.selection_workaround import mind_lost_release
from dreadtable.ui.widgets.basic import down, framed
from dreadtable.ui.widgets.dialogs import Dialog, notify


class ProblemList(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        mind_lost_release(self)
        self.setAccessibleName("Problems")
        self.setTabChangesFocus(True)

    def show_problems(self, problems: Sequence[Problem], folder: Path | None = None) -> None:
        """Errors come first."""
        scrolled = self.verticalScrollBar().value()
        paragraphs = [
            f"<p style='margin:0 0 4px 0'><span style='color:"
            f"{theme.BLOOD if one.severity == 'error' else theme.GOLD}'>"
            f"{one.severity.capitalize()} in {html(place_of(one, folder))}:</span> {html(one.message)} "
            f"<i style='color:{theme.QUIET}'>{html(one.mend)}</i></p>"
            for one in sorted(problems, key=lambda problem: problem.severity)
        ]
        self.setHtml("".join(paragraphs))
        self.verticalScrollBar().setValue(scrolled)


def show_problems_dialog(parent: QWidget, title: str, error: Exception) -> Dialog:
    """Shows every problem of the error at once."""
    if not isinstance(error, PackError) or len(error.problems) == 1:
        return notify(parent, title, explained(error))
    dialog, faults = Dialog(parent, title, 720), ProblemList()
    faults.show_problems(error.problems)
    dialog.add(framed(down(faults, margin=8), "panel"))
    dialog.add_buttons("Close", dialog.accept, no="").setFocus()
    dialog.open()
    return dialog
