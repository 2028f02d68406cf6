"""A `.dread` file that the player opened or saved, which is not written over once something else has."""

from pathlib import Path

from dreadtable.core.files import patiently
from dreadtable.storage.save import ChangedElsewhere, Save, failing_to_be, pictures_to_embed, write_save


def _digest(data: bytes) -> str:
    # It loads OpenSSL, which the home screen should not wait for.
    from hashlib import blake2b

    return blake2b(data, digest_size=16).hexdigest()


class GameFile:
    def __init__(self, path: Path, data: bytes | None = None, *, migrated: bool = False) -> None:
        """`data` is what the file held when it was read. `migrated` says that an older release wrote it."""
        self.path, self.migrated = path, migrated
        self.revision = "" if data is None else _digest(data)

    @property
    def changed_elsewhere(self) -> bool:
        """Raises OSError."""
        return self.path.is_file() and _digest(patiently(self.path.read_bytes)) != self.revision

    def write(self, save: Save, *, anyway: bool = False, pictures: bool | None = None) -> set[str] | None:
        """Returns the pictures that went in, or None for a plain save. Raises SaveError.

        A file that has pictures keeps them. A folder that has vanished is made again.
        """
        with failing_to_be("saved", self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not anyway and self.changed_elsewhere:
                raise ChangedElsewhere(self.path)
            embedded = pictures_to_embed(self.path, save, pictures)
            self.revision = _digest(write_save(self.path, save, pictures=embedded))
        return None if embedded is None else set(embedded)
