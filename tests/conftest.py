import gc
import os
import tempfile
from pathlib import Path

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# No test may play through the user's speakers. Those that record have a sound server of their own.
os.environ["DREADTABLE_NO_SOUND"] = "1"


def pytest_collection_finish():
    # Otherwise every full garbage collection would walk through all the tests and their modules.
    gc.freeze()


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """No test may touch the user's own games, Memories or settings."""
    # pytest's mktemp lists every earlier folder to number the next.
    folder = Path(tempfile.mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("DREADTABLE_HOME", str(folder))
    return folder
