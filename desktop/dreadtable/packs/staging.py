"""Making a folder or a file so that it is there whole, or not at all."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dreadtable.packs.problems import PackError


@contextmanager
def staged_folder(target: Path) -> Iterator[Path]:
    """A hidden folder that becomes `target` if the block ends well. Raises PackError."""
    target = Path(os.path.realpath(target))
    with _staged(target) as stage:
        _must_be_free(target)
        stage.mkdir(parents=True)
        yield stage
        _must_be_free(target)
        if target.exists() and target.samefile(Path.cwd()):
            # A shell would be left standing in a folder that is gone.
            for made in stage.iterdir():
                made.rename(target / made.name)
            return
        if target.exists():
            target.rmdir()
        stage.rename(target)


@contextmanager
def staged_file(target: Path) -> Iterator[Path]:
    """A hidden file that replaces `target` if the block ends well. Raises PackError."""
    target = Path(os.path.realpath(target))
    with _staged(target) as stage:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PackError.at(target, 1, "It is read-only, or not a file.", "Unlock it, or use another.")
        yield stage
        with stage.open("ab") as file:
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, stage)
        stage.replace(target)


@contextmanager
def _staged(target: Path) -> Iterator[Path]:
    stage = target.parent / f".{uuid.uuid4().hex}.part"
    try:
        yield stage
    except OSError as error:
        message = f"It could not be written: {(error.strerror or str(error)).lower()}."
        raise PackError.at(target, 1, message, "Check the place, its permissions and free space.") from error
    finally:
        shutil.rmtree(stage, ignore_errors=True)
        with suppress(OSError):
            stage.unlink()


def _must_be_free(target: Path) -> None:
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise PackError.at(target, 1, "Something is there already.", "Name a new or an empty folder.")
