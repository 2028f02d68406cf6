"""An unexpected exception: it is logged, and the player is told where."""

import sys
import threading
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable import __version__
from dreadtable.folders import user_folder
from dreadtable.ui.platform.exception_workaround import drop_decoy
from dreadtable.ui.widgets.dialogs import Dialog, notify

_LOG_BYTES = 1024 * 1024


class ErrorHandler(QObject):
    """The message never quotes the error, which might name a secret card."""

    _logged = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._telling: Dialog | None = None
        # Queued: the exception may come from a worker, or from the middle of painting.
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def catch_all(self) -> None:
        sys.excepthook = self._caught
        threading.excepthook = lambda died: self._caught(died.exc_type, died.exc_value, died.exc_traceback)

    def _caught(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._logged.emit(_report(kind, error, trace))

    def _tell(self, where: str) -> None:
        if self._telling is None:
            text = f"That did not work, through no fault of yours. Your game is as it was before.\n\n{where}"
            self._telling = notify(QApplication.activeWindow() or self._window, "Something went wrong", text)
            self._telling.destroyed.connect(self._told)

    def _told(self) -> None:
        self._telling = None


def could_not_start(error: Exception) -> None:
    """A program started from the desktop has no terminal to say it on."""
    from PySide6.QtWidgets import QMessageBox

    where = _report(type(error), error, error.__traceback__)
    if QApplication.instance():
        box = QMessageBox(QMessageBox.Icon.Critical, "Dreadtable could not start", "")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f"Dreadtable could not start. Your games are as they were.\n\n{where}")
        box.exec()


def _report(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> str:
    """Logs the error, and says where."""
    import traceback

    drop_decoy(error)
    details = "".join(traceback.format_exception(kind, error, trace))
    if sys.stderr:
        sys.stderr.write(details)
    log = _log(details)
    return f"The details are in {log}." if log else "No log could be written."


def _log(details: str) -> Path | None:
    import logging.handlers
    import tempfile
    from datetime import datetime

    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, Dreadtable {__version__} on {sys.platform}"
    with suppress(OSError):
        user_folder().mkdir(parents=True, exist_ok=True)
        log = logging.handlers.RotatingFileHandler(
            user_folder() / "errors.log", "a", _LOG_BYTES, 1, "utf-8", errors="backslashreplace"
        )
        log.handle(logging.makeLogRecord({"msg": f"{heading}\n{details}"}))
        log.close()
        return Path(log.baseFilename)
    with suppress(OSError), tempfile.NamedTemporaryFile("wb", prefix="dreadtable-", delete=False) as file:
        file.write(f"{heading}\n{details}".encode(errors="backslashreplace"))
        return Path(file.name)
    return None
