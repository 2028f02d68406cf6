"""The commands at a Windows prompt: its quoting, and its narrow encoding."""

import os
import subprocess
import sys

import pytest

from dreadtable.cli import main
from dreadtable.cli.common import command_line


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("C:\\Żółw\\my-pack", "C:\\Żółw\\my-pack"),
        ("my pack", '"my pack"'),
        ("Tom&Jerry", '"Tom&Jerry"'),
        ("C:\\my packs\\", '"C:\\my packs\\\\"'),
    ],
)
def test_windows_gets_double_quotes(monkeypatch, word, quoted):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line("pack", "check", word) == f"dreadtable pack check {quoted}"


def test_the_built_program_suggests_the_one_that_has_a_console(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert command_line("pack", "list") == "dreadtable-cli pack list"


@pytest.mark.parametrize("folder", ["my pack", "Tom&Jerry's (1)"])
def test_a_suggested_command_runs_in_this_systems_shell(tmp_path, monkeypatch, capsys, folder):
    monkeypatch.chdir(tmp_path)
    assert main(["pack", "new", folder]) == 0
    suggested = capsys.readouterr().out.partition("then run: ")[2].strip()
    done = subprocess.run(f'"{sys.executable}" -m {suggested}', shell=True, capture_output=True)
    assert done.returncode == 0 and b" 0 errors" in done.stdout, done


def test_a_path_that_the_encoding_lacks_fails_no_command(tmp_path):
    def said(*words):
        command = [sys.executable, "-m", "dreadtable", "pack", *words]
        environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="cp1252")
        return done.returncode, "\\u017bó\\u0142w" in done.stdout + done.stderr, "Traceback" in done.stderr

    assert said("new", "Żółw") == said("check", "Żółw") == (0, True, False)
    assert said("new", "Żółw") == (1, True, False)
