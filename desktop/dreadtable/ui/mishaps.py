"""An unexpected exception: it is logged, and the player is told where."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dreadtable import __version__
from dreadtable.folders import user_folder

_LOG_BYTES = 1024 * 1024


class _Decoy(Exception):
    pass


def with_whole_errors(program: Callable[[], int]) -> int:
    """Runs the program so that an error in an event handler cannot crash PySide6.

    Python 3.11 makes the object for an IndexError, say, only when it is caught, and PySide6 reads
    that object without looking. While another exception is being handled, it is made at once.
    """
    if sys.version_info >= (3, 12):
        return program()
    try:
        raise _Decoy
    except _Decoy:
        return program()


def _drop_decoy(error: BaseException | None) -> None:
    while error:
        if isinstance(error.__context__, _Decoy):
            error.__context__ = None
        error = error.__context__


class Mishaps(QObject):
    """The message never quotes the error, which might name a secret card."""

    _logged = Signal(str)

    def __init__(self, window: QWidget) -> None:
        from PySide6.QtCore import Qt

        super().__init__(window)
        self._window = window
        self._telling: QWidget | None = None
        # Queued: the exception may come from a worker, or from the middle of painting.
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def catch_all(self) -> None:
        sys.excepthook = self._caught
        threading.excepthook = lambda died: self._caught(died.exc_type, died.exc_value, died.exc_traceback)

    def _caught(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        import traceback

        _drop_decoy(error)
        details = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(details)
        log = _log(details)
        self._logged.emit(f"The details are in {log}." if log else "No log could be written.")

    def _tell(self, where: str) -> None:
        from dreadtable.ui.dialogs import notify

        if self._telling is None:
            text = f"That did not work, through no fault of yours. Your game is as it was before.\n\n{where}"
            self._telling = notify(QApplication.activeWindow() or self._window, "Something went wrong", text)
            self._telling.destroyed.connect(self._told)

    def _told(self) -> None:
        self._telling = None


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
