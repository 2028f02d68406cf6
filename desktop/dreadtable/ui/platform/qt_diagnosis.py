"""Finds out why Qt will not start. These checks are slow, so they run only after a failure."""

import os
import re
import subprocess
import sys
from pathlib import Path

from dreadtable.ui.platform.system_packages import advice, describe_missing, packages_for

# Where the built program keeps its own libraries.
_BUILT_IN: str = getattr(sys, "_MEIPASS", "")

# Exits at Qt's fatal message, before Qt can abort and dump core.
_TRIAL = """
import os
from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

def report(kind, context, text):
    print(text.partition("\\\\n")[0], flush=True)
    if kind == QtMsgType.QtFatalMsg:
        os._exit(1)

qInstallMessageHandler(report)
application = QGuiApplication([])
os._exit(0 if application.screens() else 1)
"""


def missing_libraries(plugin: Path, error: str) -> list[str]:
    """Every library that the plugin lacks. The loader's own error stops at the first."""
    environment = {**os.environ, "LC_ALL": "C"}
    if _BUILT_IN:
        environment["LD_LIBRARY_PATH"] = _BUILT_IN
    try:
        listing = subprocess.run(
            ["ldd", plugin], capture_output=True, errors="replace", env=environment
        ).stdout
    except OSError:
        listing = ""
    absent = re.findall(r"(\S+) => not found", listing)
    unreadable = re.findall(r"([^/\s]+): (?:cannot open shared object|file too short|invalid ELF)", error)
    return sorted({*absent, *unreadable})


def is_part_of_qt(library: str) -> bool:
    """Whether a library comes with PySide6, and so cannot be had from the system."""
    return library.startswith(("libQt6", "libicu", "libq"))


def explain(plugin: Path, error: str) -> str:
    """Tell the user why the plugin does not load, and how to fix it."""
    missing = missing_libraries(plugin, error)
    if any(map(is_part_of_qt, missing)):
        again = (
            "Unpack Dreadtable’s archive again, and keep its folder whole."
            if _BUILT_IN
            else "Install Dreadtable again. In a checkout, delete the .venv folder and start again."
        )
        return f"The copy of Qt that came with Dreadtable is damaged: {error}\n{again}"
    if missing:
        return f"{describe_missing(missing)}\n{advice(packages_for(missing))}"
    hint = "\nLD_LIBRARY_PATH is set, and may be bringing in another Qt: try without it."
    return f"Qt cannot be loaded: {error}{hint if os.environ.get('LD_LIBRARY_PATH') else ''}"


def trial(platform: str) -> str | None:
    """Start Qt in another process, for a platform whose needs are not known here."""
    tried = subprocess.run(
        [sys.executable, "-P", "-c", _TRIAL],
        env={**os.environ, "QT_QPA_PLATFORM": platform},
        capture_output=True,
        errors="replace",
    )
    if tried.returncode == 0:
        return None
    first_words = tried.stdout.strip().partition("\n")[0] or tried.stderr.strip().rpartition("\n")[2]
    return (
        f"Qt cannot start on the platform {platform!r}: {first_words or 'it gave no reason'}\n"
        "Unset QT_QPA_PLATFORM to let Qt choose."
    )
