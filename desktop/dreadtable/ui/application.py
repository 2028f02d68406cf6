"""Starting the window."""

import signal
import sys
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dreadtable.folders import resource, user_folder
from dreadtable.ui import theme
from dreadtable.ui.window import Window


def run(save: Path | None) -> int:
    app = QApplication(["dreadtable"])
    app.setApplicationName("Dreadtable")
    app.setWindowIcon(QIcon(str(resource("icon.svg"))))
    # Python would not see Ctrl+C until Qt next called it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    theme.install(app)
    window = Window()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        window.toast.say(f"Something went wrong: {error!r}. {_log(error)}")

    sys.excepthook = report
    room = app.primaryScreen().availableSize()
    window.resize(QSize(1600, 900).boundedTo(room))
    if room.width() <= 1920:
        window.showMaximized()
    else:
        window.show()
    if save:
        window.open_file(save)
    return app.exec()


def _log(error: BaseException) -> str:
    log = user_folder() / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return "No log could be written."
    return f"The details are in {log}."
