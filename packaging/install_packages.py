"""Installs the Linux packages that a checkout needs: at once as root, or else with the user's permission.

Run with .venv's Python, it installs the libraries that Qt needs to open a window, and those for sound.
"""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

# run.py uses this file before Dreadtable is installed.
sys.path.append(str(Path(__file__).resolve().parent.parent / "desktop"))

from dreadtable.ui.platform import preflight, system_packages


def install(reason: str, packages: list[str]) -> str | None:
    """Install the packages, or return the reason for needing them and how to get them."""
    manager, advice = system_packages.find_manager(), system_packages.advice(packages)
    if not manager or not packages:
        return f"{reason}\n{advice}"
    command = system_packages.install_command(manager, packages)
    sudo = command[: command.index(manager)]
    if os.geteuid() == 0:
        _say(f"{reason}\nInstalling: {shlex.join(command)}\n")
    elif not (sudo and _at_terminal()):
        return f"{reason}\n{advice}"
    elif not _agrees(f"{reason}\nThis will fix it: {shlex.join(command)}\nRun it now? [Y/n] "):
        return f"Nothing was installed. {advice}"
    options = ["--noconfirm" if manager == "pacman" else "-y"]
    if manager == "apt-get":
        # A new machine has no package lists. One dead source fails the update, but need not fail the install.
        _run([*sudo, manager, "update", "-qq"])
        # --reinstall also restores a file that was deleted from an installed package.
        options += ["--reinstall", "--no-install-recommends"]
    if _run(system_packages.install_command(manager, [*options, *packages])):
        return None
    return f"{reason}\nThe installation failed. {advice}"


def install_libraries(
    find_missing: Callable[[], list[str]] = preflight.libraries_needed,
    describe: Callable[[list[str]], str] = system_packages.describe_missing,
) -> str | None:
    """Install libraries until none is missing, or return what to tell the user."""
    tried = []
    # A library that has just been installed may need others.
    while libraries := find_missing():
        if libraries in tried:
            return (
                f"Part of Qt still cannot be loaded after the installation. It lacks {', '.join(libraries)}."
            )
        tried.append(libraries)
        if failure := install(describe(libraries), system_packages.packages_for(libraries)):
            return failure
    return None


def main() -> str | None:
    """Only the window's libraries can stop the start."""
    if failure := install_libraries():
        return failure
    if silence := install_libraries(preflight.missing_for_sound, system_packages.describe_silence):
        _say(f"{silence}\n")
    return None


def _say(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)


def _at_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _agrees(question: str) -> bool:
    _say(question)
    try:
        answer = sys.stdin.readline()
    except KeyboardInterrupt:
        answer = ""
    if not answer:
        _say("\n")
        return False
    return answer.strip().lower() in ("", "y", "yes")


def _run(command: list[str]) -> bool:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # Output goes to standard error, since standard output may be piped. sudo asks on the terminal itself.
    return subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, stdout=2).returncode == 0


if __name__ == "__main__":
    sys.exit(main())
