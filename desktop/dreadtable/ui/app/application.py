"""Starting the window."""

import gc
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from dreadtable.folders import resource
from dreadtable.ui.home.pictures import decode_fans
from dreadtable.ui.platform.exception_workaround import with_whole_errors

if TYPE_CHECKING:
    from dreadtable.ui.app.window import Window


class Application(QApplication):
    """macOS hands over a double-clicked file, or one dropped on the Dock, as an event."""

    brought = Signal(list)

    def __init__(self) -> None:
        # macOS sends the command line as such events too, and Qt leaves out those that it is told of.
        super().__init__(["dreadtable", "-style", "Fusion", *sys.argv])
        self._files: list[Path] = []

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or not event.file():
            return super().event(event)
        # Files that were chosen together come one by one.
        if not self._files:
            QTimer.singleShot(0, self, self._hand_over)
        self._files.append(Path(event.file()))
        return True

    def _hand_over(self) -> None:
        files, self._files = self._files, []
        self.brought.emit(files)


def run(save: Path | None, then: "Callable[[Window], object] | None" = None) -> int:
    return with_whole_errors(lambda: _run(save, then))


def _run(save: Path | None, then: "Callable[[Window], object] | None") -> int:
    try:
        window = open_window(save)
        if then:
            then(window)
    except Exception as error:
        from dreadtable.ui.app.error_handler import could_not_start

        could_not_start(error)
        return 1
    from dreadtable.ui.app.error_handler import ErrorHandler

    ErrorHandler(window).catch_all()
    return QApplication.exec()


def open_window(save: Path | None) -> "Window":
    app = Application()
    app.setApplicationName("Dreadtable")
    # Wayland finds the program's name and icon by its desktop entry, and would otherwise look for Python's.
    app.setDesktopFileName("dreadtable")
    app.setWindowIcon(QIcon(str(resource("icon.svg"))))
    # Python would not see Ctrl+C until Qt next called it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if not save:
        decode_fans(app.primaryScreen())
    # Imported late, so that the pictures are decoded on another thread meanwhile.
    from dreadtable.ui.drawing import theme
    from dreadtable.ui.home import game_list

    if not save:
        game_list.decode_covers(app.primaryScreen())
    from dreadtable.ui.app.window import Window

    theme.install()
    # Everything loaded so far lives until the end, so collections can skip it.
    gc.freeze()
    window = Window()
    app.brought.connect(window.bring)
    room = app.primaryScreen().availableSize()
    window.resize(QSize(1600, 900).boundedTo(room))
    if room.width() <= 1920:
        window.showMaximized()
    else:
        window.show()
    if save:
        window.open_file(save)
    return window
