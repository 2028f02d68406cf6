"""Showing how far slow work has got."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from dreadtable.core.progress import Progress
from dreadtable.ui.drawing import theme
from dreadtable.ui.drawing.painting import SMOOTH, draw_box
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import STRETCH, across, button, label
from dreadtable.ui.widgets.dialogs import Dialog

T = TypeVar("T")


class ProgressGauge(QProgressBar):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.setAccessibleName("Progress")
        worker.progressed.connect(self._follow)

    def _follow(self, done: int, total: int) -> None:
        self.setMaximum(max(1, total))
        self.setValue(done)

    def sizeHint(self) -> QSize:
        return QSize(round(220 * theme.unit(self)), round(12 * theme.unit(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        filled = QRectF(
            0, 0, max(whole.height(), whole.width() * self.value() / self.maximum()), whole.height()
        )
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_box(painter, whole, whole.height() / 2, theme.BAR, theme.EDGE)
            draw_box(painter, filled, whole.height() / 2, theme.GOLD)


def wait_for(
    parent: QWidget,
    title: str,
    text: str,
    work: Callable[[Progress], T],
    done: Callable[[T], object],
    failed: Callable[[Exception], object],
) -> Dialog:
    """Do `work` behind a small dialog that can cancel it."""
    dialog = Dialog(parent, title)
    worker = Worker(dialog)
    dialog.add(label(text), ProgressGauge(worker), across(STRETCH, button("Cancel", dialog.reject)))

    def finish(result: T) -> None:
        dialog.accept()
        done(result)

    dialog.rejected.connect(worker.cancel)
    worker.failed.connect(dialog.accept)
    worker.failed.connect(failed)
    worker.start(work, finish)
    dialog.open()
    return dialog
