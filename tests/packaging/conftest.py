"""For the checks of a program that has been installed or built, which each supply `program`."""

import os
import subprocess

import pytest

pytest.register_assert_rewrite("support.in_use", "support.outside")


@pytest.fixture
def bare(tmp_path, user_folder, monkeypatch):
    """An environment with no display, no Python and nothing of this one's."""
    monkeypatch.chdir(tmp_path)
    kept = {name: os.environ[name] for name in ("SYSTEMROOT", "USERPROFILE", "TEMP") if name in os.environ}
    own = {"HOME": str(tmp_path), "DREADTABLE_HOME": str(user_folder), "LANG": "C.UTF-8", "PATH": ""}
    return kept | own | {"DREADTABLE_NO_SOUND": "1"}


@pytest.fixture
def run(program, bare):
    def ran(*words, status=0, **more):
        done = subprocess.run(
            [program, *words], env=bare | more, capture_output=True, text=True, errors="replace", timeout=120
        )
        assert done.returncode == status and "Traceback" not in done.stderr, done.stdout + done.stderr
        return done.stderr if status else done.stdout

    return ran
