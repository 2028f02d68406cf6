"""Writing a file so that a crash leaves the old one or the new one, whole."""

import errno
import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Raises OSError, and then the file is as it was."""
    path = Path(os.path.realpath(path))
    # Renaming over a file asks only the folder's leave, and would replace a pipe or a device too.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not a file")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "The file is read-only")
    partial = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with partial.open("wb") as file:
            with suppress(OSError):
                shutil.copymode(path, partial)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    # The new file is in place by now. Windows and some shared drives cannot sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
