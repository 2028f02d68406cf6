"""Getting the reader, which is the extra `read`."""

import importlib
import os
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from dreadtable.core.progress import Progress
from dreadtable.packs.importing.plan import CannotImport

# packaging/run.py names itself here.
LAUNCHER = "DREADTABLE_LAUNCHER"
SIZE = "about 375 MB"
_MODULES = ("rapidocr", "onnxruntime", "cv2")
# About how many packages are fetched, for the gauge.
_PACKAGES = 20


def is_installed() -> bool:
    importlib.invalidate_caches()
    return all(map(find_spec, _MODULES))


def how_to_get() -> str:
    needed = f"Reading the print needs the reader, an extra of {SIZE} that works offline."
    python = "py" if sys.platform == "win32" else "python3"
    checkout = f"{python} packaging/run.py setup read"
    if getattr(sys, "frozen", False):
        return (
            f"{needed} This program does not carry it. With Python 3.11 or later and a checkout of "
            f"Dreadtable, run:\n  {checkout}\nand read the pack there. Both use the same packs."
        )
    return (
        f"{needed} It is not installed. In a checkout of Dreadtable, run:\n  {checkout}\n"
        'or, if you installed Dreadtable with pip, run there:\n  pip install ".[read]"'
    )


def install(progress: Progress | None = None) -> None:
    """Have the launcher install it. Without `progress`, the launcher speaks on standard error.

    Raises CannotImport. If `progress` raises, pip is left to finish, since half a package is worse.
    """
    launcher = os.environ.get(LAUNCHER, "")
    if getattr(sys, "frozen", False) or not Path(launcher).is_file():
        raise CannotImport(how_to_get())
    command, said = [sys.executable, launcher, "setup", "read"], ""
    if progress is None:
        subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            log = Path(folder) / "log"
            with log.open("wb") as out:
                running = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=out)
            while running.poll() is None:
                progress(min(log.read_bytes().count(b"\n"), _PACKAGES - 1), _PACKAGES)
                time.sleep(0.2)
            lines = log.read_text(errors="replace").splitlines()
            said = "\n".join(
                line for line in lines[1:] if not line.startswith(("  Fetching", "  Installing"))
            )
    if not is_installed():
        raise CannotImport(f"The reader could not be installed.\n{said}".strip())
