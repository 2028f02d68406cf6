"""run.py in a checkout of its own, with a shell script standing in for Python and pip."""

import ast
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

RUN = Path(__file__).parents[2] / "packaging/run.py"
PYTHON = """#!/bin/sh
echo "$QT_QPA_PLATFORM $*" >> "$CALLS"
bin=$(dirname "$0")
case "$*" in
*"-m venv"*) mkdir -p "$4/bin" "$4/lib/python/site-packages"; cp "$0" "$4/bin/python" ;;
*"-m pip"*) eval "$PIP"
    printf '#!/bin/sh\\npwd; echo "$2"; echo "$PYTHONPATH" >&2; exit 7' > "$bin/dreadtable"
    chmod +x "$bin/dreadtable" ;;
*install_packages.py) exit ${INSTALLER:-0} ;;
*preflight) exit ${PREFLIGHT:-0} ;;
*"-m pytest"*) exit 5 ;;
esac
"""
OFFLINE = "echo NewConnectionError; echo No matching distribution; exit 1"


class Checkout:
    def __init__(self, folder):
        self.root = folder / "my game"
        self.log = folder / "calls"
        (self.root / "packaging").mkdir(parents=True)
        (self.root / "tests").mkdir()
        (self.root / "pyproject.toml").touch()
        (self.root / "packaging/constraints.txt").touch()
        shutil.copy(RUN, self.root / "packaging")

    def run(self, *arguments):
        self.log.write_text("")
        spec = importlib.util.spec_from_file_location("run", self.root / "packaging/run.py")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        module.hand_over = lambda command, environment: subprocess.call(command, env=environment)
        return module.main(list(arguments))

    def calls(self, module):
        return [line for line in self.log.read_text().splitlines() if f"-m {module}" in line]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    python = tmp_path / "python"
    python.write_text(PYTHON)
    python.chmod(0o755)
    checkout = Checkout(tmp_path)
    monkeypatch.setattr(sys, "executable", str(python))
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: True)
    monkeypatch.setenv("CALLS", str(checkout.log))
    monkeypatch.setenv("PIP", "")
    monkeypatch.chdir(tmp_path)
    return checkout


def test_the_program_gets_the_arguments_the_folder_and_standard_output(checkout, capfd):
    assert checkout.run("export", "a b.dread") == 7
    assert capfd.readouterr().out.splitlines() == [str(Path.cwd()), "a b.dread"]


def test_the_program_is_found_without_a_path_file(checkout, monkeypatch, capfd):
    monkeypatch.setenv("PYTHONPATH", "theirs")
    checkout.run("pack", "list")
    assert capfd.readouterr().err.splitlines()[-1] == f"{checkout.root / 'desktop'}:theirs"


@pytest.mark.parametrize("ending", ["", "; exit 1"], ids=["installed", "failed"])
def test_the_path_file_is_ascii_in_any_folder(checkout, monkeypatch, ending):
    checkout.root = checkout.root.rename(checkout.root.with_name("Łódź Żółw"))
    file = checkout.root / ".venv/lib/python/site-packages/_editable_impl_dreadtable.pth"
    monkeypatch.setenv("PIP", f'echo "$PWD/desktop" > "{file}"{ending}')
    checkout.run()
    assert (file.parent / file.read_text(encoding="ascii").strip()).resolve() == checkout.root / "desktop"


def test_a_second_start_runs_no_pip(checkout):
    checkout.run()
    assert len(checkout.calls("pip")) == 1
    assert checkout.run() == 7
    assert not checkout.calls("pip")


def test_the_tests_add_their_extras_once_and_run_offscreen(checkout, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    checkout.run()
    assert checkout.run("test", "-x") == 5
    assert checkout.calls("pip")[0].endswith(".[foley,test,woodcuts]")
    assert checkout.calls("pytest") == [
        f"offscreen -P -m pytest {checkout.root / 'tests'} --numprocesses=auto -x"
    ]
    for arguments in ([], ["test"]):
        checkout.run(*arguments)
        assert not checkout.calls("pip")


def test_a_build_adds_its_extra_and_keeps_the_tests(checkout):
    checkout.run("test")
    checkout.run("build")
    assert ".[build,foley,test,woodcuts]" in checkout.calls("pip")[0]
    assert "packaging/build.py" in checkout.log.read_text()
    checkout.run("test")
    assert not checkout.calls("pip")


def test_setup_installs_all_that_the_tests_and_the_build_need(checkout):
    assert checkout.run("setup") == 0
    assert checkout.calls("pip")[0].endswith(".[build,dev,foley,test,woodcuts]")
    for command in ("test", "build"):
        checkout.run(command)
        assert not checkout.calls("pip")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")
def test_system_libraries_are_installed_before_the_first_window_on_a_display(checkout, monkeypatch):
    def start(*arguments):
        return checkout.run(*arguments), "install_packages.py" in checkout.log.read_text()

    monkeypatch.setenv("DISPLAY", "one")
    monkeypatch.setenv("INSTALLER", "1")
    assert start("pack", "list") == (7, False)
    assert start() == start("test") == (1, True)
    monkeypatch.setenv("INSTALLER", "0")
    assert start() == (7, True)
    assert start() == (7, False)
    monkeypatch.setenv("DISPLAY", "another")
    Path("a.dread").touch()
    assert start("a.dread") == (7, True)
    (checkout.root / "pyproject.toml").write_text("# another part of Qt")
    assert start() == (7, True)


def test_a_named_test_runs_alone(checkout):
    checkout.run("test", "my game/tests")
    assert checkout.calls("pytest") == ["offscreen -P -m pytest my game/tests"]


def test_a_failed_preflight_stops_the_tests(checkout, monkeypatch):
    monkeypatch.setenv("PREFLIGHT", "1")
    assert checkout.run("test") == 1
    assert not checkout.calls("pytest")


@pytest.mark.parametrize("name", ["pyproject.toml", "packaging/constraints.txt"])
def test_changed_requirements_are_installed_in_place(checkout, name):
    checkout.run()
    (checkout.root / name).write_text("# changed")
    checkout.run()
    assert checkout.calls("pip")
    assert not checkout.calls("venv")


def test_a_moved_checkout_is_set_up_afresh(checkout):
    checkout.run()
    checkout.root = checkout.root.rename(checkout.root.with_name("elsewhere"))
    assert checkout.run() == 7
    assert checkout.calls("venv")


def test_an_install_cut_short_is_thrown_away(checkout, monkeypatch):
    monkeypatch.setenv("PIP", 'touch "$bin/../lib/python/site-packages/half"; exit 1')
    assert checkout.run() == 1
    monkeypatch.setenv("PIP", "")
    assert checkout.run() == 7
    assert not list(checkout.root.rglob("half"))


def test_no_network_is_said_and_leaves_the_game_working(checkout, monkeypatch, capfd):
    checkout.run()
    monkeypatch.setenv("PIP", OFFLINE)
    assert checkout.run("test") == 1
    assert "Check the network" in capfd.readouterr().err
    assert checkout.run() == 7


def test_pins_that_do_not_fit_are_dropped(checkout, monkeypatch):
    monkeypatch.setenv("PIP", 'case "$*" in *--constraint*) echo No matching distribution; exit 1; esac')
    assert checkout.run() == 7
    assert ["--constraint" in call for call in checkout.calls("pip")] == [True, False]


def test_a_failed_pip_is_quoted(checkout, monkeypatch, capfd):
    monkeypatch.setenv("PIP", "echo No space left on device; exit 1")
    assert checkout.run() == 1
    assert "No space left on device" in capfd.readouterr().err


def test_a_missing_venv_module_names_debians_package(checkout, monkeypatch, capfd):
    shutil.copy(RUN.with_name("install_packages.py"), checkout.root / "packaging")
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert checkout.run() == 1
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in capfd.readouterr().err


def test_an_old_python_can_parse_the_file_and_is_told():
    ast.parse(RUN.read_text(encoding="utf-8"), feature_version=(3, 6))
    code = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path(sys.argv[1])"
    result = subprocess.run([sys.executable, "-c", code, RUN], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("Dreadtable needs Python 3.11 or later")


def test_the_reader_is_installed_only_when_it_is_asked_for(checkout):
    checkout.run()
    assert "read" not in checkout.calls("pip")[0].rpartition("--editable")[2]
    assert checkout.run("setup", "read") == 0
    assert checkout.calls("pip")[0].endswith(".[read]")
    assert checkout.run("setup", "read") == 0 and not checkout.calls("pip")
