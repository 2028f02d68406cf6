"""The preflight and the installer on a pretend Linux.

Its ldd, sudo and package managers are shell scripts, and its loader stands in for ctypes.CDLL.
"""

import ctypes
import io
import os
import runpy
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from dreadtable.ui.platform import preflight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="libraries and displays are Linux's trouble")

ICCCM = "libxcb-icccm.so.4"
INSTALLER = Path(__file__).parents[2] / "packaging/install_packages.py"


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.missing = folder / "missing"
        self.log = folder / "log"
        self.log.touch()
        self.x11_answers = True
        self.only_for = None
        self.lack()
        self.add("ldd", f'while read name; do echo "  $name => not found"; done < "{self.missing}"')
        self.add("sudo", '"$@"')

    def add(self, name, script):
        (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / name).chmod(0o755)

    def manager(self, name, then=None):
        then = then or f': > "{self.missing}"'
        self.add(name, f'echo "$*" >> "{self.log}"; [ "$1" = update ] || {then}')

    def lack(self, *libraries):
        self.missing.write_text("".join(f"{name}\n" for name in libraries))

    def load(self, file):
        affected = self.only_for is None or Path(file).parent.name in self.only_for
        if affected and (names := self.missing.read_text().split()):
            raise OSError(f"{names[0]}: cannot open shared object file")
        library = Mock()
        library.xcb_connect.return_value = 1
        library.xcb_connection_has_error.return_value = not self.x11_answers
        library.wl_display_connect.return_value = None
        return library


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    for name in ("QT_QPA_PLATFORM", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_PLUGIN_PATH"):
        monkeypatch.delenv(name, raising=False)
    for name in ("WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DISPLAY", "pretend")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(ctypes, "CDLL", machine.load)
    return machine


@pytest.fixture
def installer(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    return runpy.run_path(str(INSTALLER))


@pytest.fixture
def install_libraries(installer):
    return installer["install_libraries"]


@pytest.fixture
def silent(machine):
    """Only the plugins for sound lack anything."""
    machine.only_for = ("multimedia", "texttospeech")
    machine.manager("apt-get")
    machine.lack("libpulse.so.0", "libXrandr.so.2")
    return machine


def at_a_terminal(monkeypatch, answer):
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    monkeypatch.setattr(sys, "stderr", Terminal())


def test_a_healthy_machine_imports_neither_qt_nor_the_slow_checks():
    code = "import sys, dreadtable.ui.preflight as p; assert p.problem() is None; print(*sys.modules)"
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    modules = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).split()
    assert not {"PySide6", "dreadtable.ui.platform.qt_diagnosis"} & set(modules)


@pytest.mark.parametrize("platform", ["", "xcb"])
def test_no_display_is_said_before_any_library(machine, monkeypatch, platform):
    machine.lack(ICCCM)
    monkeypatch.delenv("DISPLAY")
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert preflight.problem().startswith("There is no display")


def test_a_display_that_does_not_answer_is_named(machine):
    machine.x11_answers = False
    assert "'pretend', which cannot be reached" in preflight.problem()


def test_a_dead_wayland_matters_only_without_x11(machine, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "gone")
    assert preflight.problem() is None
    monkeypatch.delenv("DISPLAY")
    assert "Wayland display 'gone'" in preflight.problem()


def test_an_unknown_platform_matters_only_without_a_fallback(machine, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "bogus")
    assert "'bogus', but Qt has no such platform" in preflight.problem()
    monkeypatch.setenv("QT_QPA_PLATFORM", "bogus;Offscreen:configfile=two.json")
    assert preflight.problem() is None


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install libegl1 libxcb-icccm4"),
        ("pacman", "sudo pacman -S libglvnd xcb-util-wm"),
        ("dnf", f"sudo dnf install 'libEGL.so.1()(64bit)' '{ICCCM}()(64bit)'"),
        ("zypper", f"sudo zypper install 'libEGL.so.1()(64bit)' '{ICCCM}()(64bit)'"),
    ],
)
def test_away_from_a_terminal_the_command_is_given_and_not_run(machine, install_libraries, manager, command):
    machine.manager(manager)
    machine.lack(ICCCM, "libEGL.so.1")
    text = preflight.problem()
    assert f"lacks: libEGL.so.1, {ICCCM}" in text
    assert text.endswith(command)
    assert install_libraries() == text
    assert not machine.log.read_text()


@pytest.mark.parametrize(("user", "sudo"), [(0, ""), (1000, "sudo ")])
def test_the_program_installs_nothing_even_as_root_or_at_a_terminal(machine, monkeypatch, user, sudo):
    machine.manager("apt-get")
    machine.lack(ICCCM)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    at_a_terminal(monkeypatch, "y\n")
    assert preflight.problem().endswith(f"start again:\n  {sudo}apt-get install libxcb-icccm4")
    assert not machine.log.read_text()
    assert not sys.stderr.getvalue()


@pytest.mark.parametrize(("answer", "installs"), [("\n", True), ("y\n", True), ("n\n", False), ("", False)])
def test_at_a_terminal_the_installer_asks(machine, install_libraries, monkeypatch, answer, installs):
    machine.manager("apt-get")
    machine.lack(ICCCM)
    at_a_terminal(monkeypatch, answer)
    assert (install_libraries() is None) == installs
    assert (preflight.problem() is None) == installs
    assert ("libxcb-icccm4" in machine.log.read_text()) == installs


@pytest.mark.parametrize(
    ("then", "words"), [(None, None), ("exit 100", "installation failed"), ("true", "still cannot be loaded")]
)
def test_as_root_the_installer_runs_unasked_and_once(machine, install_libraries, monkeypatch, then, words):
    machine.manager("apt-get", then)
    machine.lack(ICCCM)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    text = install_libraries()
    assert words in text if words else text is None
    assert machine.log.read_text().count("libxcb-icccm4") == 1


def test_the_installer_also_gets_what_a_new_library_needs(machine, install_libraries, monkeypatch):
    next_one = f'case "$*" in *icccm*) echo libEGL.so.1 ;; esac > "{machine.missing}"'
    machine.manager("apt-get", next_one)
    machine.lack(ICCCM)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert install_libraries() is None
    assert machine.log.read_text().split()[-1] == "libegl1"


@pytest.mark.parametrize(
    ("display", "lacking"), [("", [ICCCM]), ("pretend", [ICCCM, "libQt6XcbQpa.so.6"]), ("pretend", [])]
)
def test_nothing_is_installed_that_would_not_help(machine, install_libraries, monkeypatch, display, lacking):
    machine.manager("apt-get")
    machine.lack(*lacking)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert install_libraries() is None
    assert not machine.log.read_text()


@pytest.mark.parametrize(("answer", "installs"), [("y\n", True), ("n\n", False)])
def test_the_libraries_for_sound_are_offered_and_may_be_declined(
    silent, installer, monkeypatch, answer, installs
):
    at_a_terminal(monkeypatch, answer)
    assert installer["main"]() is None
    assert "sudo apt-get install libpulse0 libxrandr2" in sys.stderr.getvalue()
    assert (preflight.missing_for_sound() == []) == installs


@pytest.mark.parametrize(("user", "then"), [(1000, "true"), (0, "exit 100"), (0, "true")])
def test_a_lack_of_sound_is_said_and_never_stops_the_start(
    silent, installer, monkeypatch, capsys, user, then
):
    silent.manager("apt-get", then)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert installer["main"]() is None and preflight.problem() is None
    assert "Sound needs system libraries that this computer lacks: libXrandr" in capsys.readouterr().err


def test_the_checks_alone_name_what_reading_aloud_lacks_and_pass(silent, capsys):
    silent.lack("libspeechd.so.2")
    with pytest.raises(SystemExit) as ended:
        runpy.run_module("dreadtable.ui.preflight", run_name="__main__")
    said = capsys.readouterr().err
    assert ended.value.code is None and said.startswith("Reading aloud needs") and "libspeechd2" in said


def test_with_no_ldd_or_known_manager_the_library_is_still_named(machine):
    (machine.folder / "ldd").unlink()
    machine.lack(ICCCM)
    assert f"lacks: {ICCCM}" in preflight.problem()


def test_the_built_program_does_not_take_itself_for_python(machine, monkeypatch):
    machine.add("dreadtable", f'echo started >> "{machine.log}"')
    monkeypatch.setattr(sys, "executable", str(machine.folder / "dreadtable"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("QT_QPA_PLATFORM", "bogus")
    monkeypatch.setenv("QT_PLUGIN_PATH", str(machine.folder))
    assert "no such platform" in preflight.problem()
    assert not machine.log.read_text()


def test_a_missing_part_of_qt_is_not_blamed_on_the_system(machine):
    machine.lack("libQt6XcbQpa.so.6")
    assert "is damaged" in preflight.problem()
