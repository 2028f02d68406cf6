"""The commands, when a disk, a pipe or a folder fails them."""

import errno
import os
import sys
from pathlib import Path

import pytest

import dreadtable
from dreadtable import folders
from dreadtable.cli import main
from dreadtable.packs.editing import library
from dreadtable.packs.editing.starter import write_starter
from dreadtable.packs.loading.pack import read_pack
from support.packs import make_unreadable, picture

COMMANDS = [
    "--help",
    "export run.dread --out run.md",
    "pack list",
    "pack list --json",
    "pack check mine",
    "pack check mine --json",
    "pack add mine",
    "pack share mine",
    "pack new other",
    "pack template doom-pilgrim",
    "pack import mine",
    "pack import card.png --game drawn-to-evil --grid 1x1 --backs none",
    "simulate mine --runs 1 --length 2",
]
needs_full_device = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, **streams):
        write_starter(Path("mine"), "doom-pilgrim", "Mine")
        Path("card.png").write_bytes(picture(90, (300, 420)))
        if "export" in command:
            dreadtable.new_game("doom-pilgrim", seed=1).save("run.dread")
        with monkeypatch.context() as patch:
            for name, stream in streams.items():
                patch.setattr(sys, name, stream)
            return main(command.split())

    return run


@needs_full_device
@pytest.mark.parametrize("command", COMMANDS)
def test_output_to_a_full_disk(run, capsys, command):
    with Path("/dev/full").open("w") as full:
        assert run(command, stdout=full) == 1
    assert capsys.readouterr().err.endswith("The output could not be written. No space left on device.\n")


@pytest.mark.parametrize("command", COMMANDS[:-1])
def test_output_to_a_closed_pipe(run, capsys, command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        assert run(command, stdout=pipe) == 141
    assert capsys.readouterr().err == ""


@needs_full_device
def test_a_progress_bar_on_a_full_disk_does_not_lose_the_report(run, capsys):
    with Path("/dev/full").open("w") as full:
        assert run(f"{COMMANDS[-1]} --json", stderr=full) == 0
    assert capsys.readouterr().out.startswith("{")


def test_a_failure_with_no_file_name_gives_only_its_cause(run, capsys, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(library, "add_pack", full)
    assert run("pack add mine") == 1
    assert capsys.readouterr().err == "No space left on device.\n"


@pytest.mark.parametrize("command", ["list", "list --json", "remove kept", "check kept"])
def test_an_unreadable_library_is_named(run, capsys, monkeypatch, command):
    write_starter(folders.user_packs() / "kept", "doom-pilgrim", "Kept")
    make_unreadable(monkeypatch, folders.user_packs())
    assert run(f"pack {command}") == 1
    assert "The folder cannot be read: permission denied." in "".join(capsys.readouterr())


def test_an_unreadable_folder_inside_a_pack_is_named(tmp_path, monkeypatch):
    write_starter(tmp_path / "mine", "drawn-to-evil", "Mine")
    make_unreadable(monkeypatch, tmp_path / "mine" / "pictures")
    problems = read_pack(tmp_path / "mine").problems
    assert [Path(one.file).name for one in problems if "cannot be read" in one.message] == ["pictures"]
