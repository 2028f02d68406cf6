"""For the programs that a test starts."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

_TESTS = Path(__file__).resolve().parents[1]
# A Python then finds this checkout's program and the tests' own tools, however the program was installed.
PYTHONPATH = os.pathsep.join(map(str, (_TESTS, _TESTS.parent / "desktop")))


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
