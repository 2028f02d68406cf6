"""One game's place on disk, which is never written over once something else has changed it."""

from hashlib import blake2b
from pathlib import Path

from dreadtable.core.locks import turn_to_write
from dreadtable.storage.save import Save, SaveError, failing_to_be, write_save


class ChangedElsewhere(SaveError):
    """Another running copy, or another program, has put something else in the file."""


class GameFile:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """`data` is what the file held when it was read."""
        self.path = path
        self._known = None if data is None else blake2b(data).digest()

    def write(self, save: Save, *, anyway: bool = False) -> None:
        """Raises SaveError. A folder that has vanished is made again."""
        with failing_to_be("saved", self.path), turn_to_write(self.path.parent):
            if not anyway and self.path.is_file():
                found = blake2b(self.path.read_bytes()).digest()
                if found != self._known:
                    raise ChangedElsewhere(f"{self.path.name} has been changed since it was opened here.")
            self._known = blake2b(write_save(self.path, save)).digest()
