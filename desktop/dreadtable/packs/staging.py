"""Making a folder or a file so that it is there whole, or not at all."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from dreadtable.core.files import (
    beside,
    check_name,
    is_finder_file,
    patiently,
    reason,
    replacing,
    sweep,
    without_finder_files,
)
from dreadtable.packs.problems import PackError


@contextmanager
def staged_folder(target: Path) -> Iterator[Path]:
    """A hidden folder that becomes `target` if the block ends well. Raises PackError."""
    with writing_to(target):
        check_name(target)
    target = Path(os.path.realpath(target))
    with writing_to(target), ExitStack() as tidying:
        _must_be_free(target)
        sweep(target.parent)
        stage = beside(target)
        stage.mkdir(parents=True)
        tidying.callback(shutil.rmtree, stage, ignore_errors=True)
        yield stage
        _must_be_free(target)
        if target.exists() and target.samefile(Path.cwd()):
            # Replacing the current folder would leave the user's shell in a deleted one.
            for made in stage.iterdir():
                patiently(made.rename, target / made.name)
            return
        if target.exists():
            for left in filter(is_finder_file, list(target.iterdir())):
                left.unlink(missing_ok=True)
            patiently(target.rmdir)
        patiently(stage.rename, target)


@contextmanager
def staged_file(target: Path, last_step: Callable[[], object] | None = None) -> Iterator[Path]:
    """A hidden file that replaces `target` if the block and `last_step` end well. Raises PackError."""
    with writing_to(target), replacing(target, last_step) as stage:
        yield stage


@contextmanager
def writing_to(target: Path) -> Iterator[None]:
    """Turns an OSError into a PackError."""
    try:
        yield
    except OSError as error:
        message = f"It could not be written: {reason(error)}."
        raise PackError.at(target, 1, message, "Check the place, its permissions and free space.") from error


def _must_be_free(target: Path) -> None:
    if target.exists() and (not target.is_dir() or without_finder_files(target)):
        raise PackError.at(target, 1, "Something is there already.", "Name a new or an empty folder.")
