"""For a Python that a test starts."""

import os
from pathlib import Path

_TESTS = Path(__file__).resolve().parents[1]
# It finds this checkout's program and the tests' own tools, however the program was installed.
PYTHONPATH = os.pathsep.join(map(str, (_TESTS, _TESTS.parent / "desktop")))
