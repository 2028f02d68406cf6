"""Starting the window."""

import signal
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dreadtable.folders import resource
from dreadtable.ui import theme
from dreadtable.ui.mishaps import Mishaps
from dreadtable.ui.window import Window


def run(save: Path | None) -> int:
    window = open_window(save)
    Mishaps(window).catch_all()
    return QApplication.exec()


def open_window(save: Path | None) -> Window:
    app = QApplication(["dreadtable"])
    app.setApplicationName("Dreadtable")
    app.setWindowIcon(QIcon(str(resource("icon.svg"))))
    # Python would not see Ctrl+C until Qt next called it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    theme.install(app)
    window = Window()
    room = app.primaryScreen().availableSize()
    window.resize(QSize(1600, 900).boundedTo(room))
    if room.width() <= 1920:
        window.showMaximized()
    else:
        window.show()
    if save:
        window.open_file(save)
    return window
