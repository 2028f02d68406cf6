import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """No test may touch the user's own games, Memories or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DREADTABLE_HOME", str(folder))
    return folder
