"""Keeps the open game on disk, off the window's thread."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QObject, QTimer, Signal

from dreadtable.controller.opening import AnyController
from dreadtable.storage.files import sweep
from dreadtable.storage.game_file import GameFile
from dreadtable.storage.save import Save, SaveError
from dreadtable.storage.shelf import keep, name_of

# Long enough for a move's first frame to be painted.
AFTER_A_MOVE_MS = 40
AFTER_TYPING_MS = 300
RETRY_MS = 5000
_POLL_MS = 20


class Keeper(QObject):
    """The automatic copy is in the user's own folder. While that fails, it goes to `spare` if there is one.

    The writing thread must never touch Qt, so it emits nothing and is polled.
    """

    # `trouble` may have changed.
    tried = Signal()
    # The game has had to move to another file.
    moved = Signal(str)

    def __init__(self, parent: QObject, controller: AnyController, file: GameFile) -> None:
        super().__init__(parent)
        self.file = file
        self.spare: GameFile | None = None
        self.trouble = ""
        # Whether some file holds the game as it was at the last attempt.
        self._held = True
        self._aimed_at = file.path
        self._controller = controller
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writer.submit(sweep, file.path.parent)
        self._writing: Future[tuple[str, bool]] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)

    def touch(self, wait: int = AFTER_A_MOVE_MS) -> None:
        # Never put back, so that steady typing cannot put the write off for ever.
        if not self._timer.isActive() or self._timer.remainingTime() > wait:
            self._timer.start(wait)

    def flush(self) -> bool:
        """Write what is waiting, and say whether the game is safe."""
        self._finish()
        if self._timer.isActive():
            self._begin()
            self._finish()
        return self._held

    def close(self) -> None:
        self._finish()
        self._timer.stop()
        self._writer.shutdown()
        self.deleteLater()

    def _begin(self) -> None:
        if self._writing:
            # A slow disk gets the newest game next, and not every one in between.
            self._timer.start(_POLL_MS)
            return
        self._timer.stop()
        self._aimed_at = self.file.path
        self._writing = self._writer.submit(self._write, self._controller.snapshot())
        self._poll.start()

    def _write(self, save: Save) -> tuple[str, bool]:
        try:
            keep(self.file, save)
        except SaveError as error:
            trouble = str(error)
        else:
            return "", True
        if spare := self.spare:
            try:
                spare.write(save)
            except SaveError as error:
                trouble += f" {error}"
            else:
                return f"{trouble} The game is being kept in {spare.path} instead.", True
        return f"This game is not being kept. {trouble}", False

    def _look(self) -> None:
        if self._writing and self._writing.done():
            self._finish()

    def _finish(self) -> None:
        writing, self._writing = self._writing, None
        if writing is None:
            return
        self._poll.stop()
        self.trouble, self._held = writing.result()
        if self.trouble:
            self.touch(RETRY_MS)
        self.tried.emit()
        if self.file.path != self._aimed_at:
            self.moved.emit(name_of(self.file.path))
