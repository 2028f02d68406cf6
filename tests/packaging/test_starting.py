"""The awkward ways in which a system starts the program."""

import os
import subprocess
import sys

import pytest

from dreadtable import cli, new_game

DOUBLE_CLICK = """
import sys
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from dreadtable.ui.app.application import open_window

window = open_window(None)
app = QApplication.instance()
app.brought.connect(lambda files: print(len(files)))
app.sendEvent(app, QFileOpenEvent(QUrl("dreadtable:nothing")))
for file in sys.argv[1:]:
    app.sendEvent(app, QFileOpenEvent(QUrl.fromLocalFile(file)))
app.processEvents()
print(window.playing.controller.notes)
window.close()
"""


def test_files_that_macos_hands_over_reach_the_window_together(tmp_path):
    game = new_game("doom-pilgrim", seed=7)
    game.notes = "Double-clicked"
    game.save(save := tmp_path / "Łukasz #1 100%.dread")
    command = [sys.executable, "-c", DOUBLE_CLICK, tmp_path / "other.txt", save]
    assert subprocess.check_output(command, text=True, timeout=60).split() == ["2", "Double-clicked"]


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_load_nothing_heavy(flag):
    command = [sys.executable, "-X", "importtime", "-m", "dreadtable", flag]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "dreadtable" in done.stdout and "argparse" in loaded
    assert not loaded & {"PySide6", "yaml", "PIL", "rich", "pypdfium2", "dreadtable.games"}


@pytest.mark.parametrize("words", ["--help", "pack list", "simulate doom-pilgrim --runs 1 --length 5 --json"])
def test_a_closed_pipe_ends_a_command_quietly(words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "dreadtable", *words.split()]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.returncode == 141 and b"pipe" not in done.stderr.lower()


def without_a_console(*words):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, None)
        status = cli.main([*map(str, words)])
        sys.stdout.close()
        sys.stderr.close()
    return status


def test_commands_work_with_no_console(tmp_path):
    table, pack = tmp_path / "cards.csv", tmp_path / "pack"
    assert without_a_console("pack", "template", "doom-pilgrim", table) == 0
    assert without_a_console("pack", "import", table, "--game", "doom-pilgrim", "--out", pack) == 0
    assert without_a_console("simulate", "doom-pilgrim", "--runs", 1, "--length", 5) == 0
    assert without_a_console("pack", "check", tmp_path / "nothing") == 1


def test_with_no_console_a_missing_save_is_left_for_the_window_to_name(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(cli, "open_window", opened.append)
    without_a_console(tmp_path / "gone.dread")
    assert opened == [tmp_path / "gone.dread"]
