"""One game's place on disk, which is never written over once something else has changed it."""

from pathlib import Path

from dreadtable.core.locks import turn_to_write
from dreadtable.storage.save import Save, SaveError, failing_to_be, write_save


class ChangedElsewhere(SaveError):
    """Another running copy, or another program, has put something else in the file."""


def _digest(data: bytes) -> bytes:
    # It loads OpenSSL, which the home screen should not wait for.
    from hashlib import blake2b

    return blake2b(data).digest()


class GameFile:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """`data` is what the file held when it was read, and found sound."""
        self.path = path
        self._known = None if data is None else _digest(data)

    def write(self, save: Save, *, anyway: bool = False) -> None:
        """Raises SaveError. A folder that has vanished is made again."""
        with failing_to_be("saved", self.path), turn_to_write(self.path.parent):
            checked = not anyway and self.path.is_file()
            if checked and _digest(self.path.read_bytes()) != self._known:
                raise ChangedElsewhere(f"{self.path.name} has been changed since it was opened here.")
            self._known = _digest(write_save(self.path, save, last_is_sound=checked))
