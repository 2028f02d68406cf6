"""Gathers the licence notices of the libraries and fonts in the built program."""

import json
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from contents import ROOT, is_from_system

_OURS = ROOT / "packaging/licences"
# Qt's wheels carry no licence texts, so these come from _OURS.
_QT = ("pyside6_addons", "pyside6_essentials", "shiboken6")
_LICENCE = re.compile("licen[sc]e|copying|notice", re.IGNORECASE)


def gather(sources: Iterable[str]) -> str:
    """`sources` are the files that went into the program. A missing licence stops the build."""
    bundled = {Path(source) for source in sources}
    sections = [_section("Dreadtable", _read(ROOT / "LICENSE")), _qt(), _ffmpeg(bundled), _python()]
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        name = package.name.lower()
        inside = any(Path(str(file.locate())) in bundled for file in package.files or ())
        # PyInstaller's own part is the executable that starts the rest.
        if name == "pyinstaller" or (inside and name not in _QT):
            sections.append(_package(package))
    sections += _system(sorted(file for file in bundled if is_from_system(str(file))))
    titles = "\n".join(f"  {section.splitlines()[1]}" for section in sections)
    return "\n\n".join([f"Dreadtable is made with these, each under its own licence:\n\n{titles}", *sections])


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()


def _section(title: str, *texts: str) -> str:
    return "\n\n".join([f"{'=' * 79}\n{title}\n{'=' * 79}", *filter(None, texts)]) + "\n"


def _qt() -> str:
    from PySide6 import __version__
    from PySide6.QtCore import qVersion

    qt = str(qVersion())
    words = _read(_OURS / "qt.txt").format(qt=qt, series=qt.rpartition(".")[0], pyside=__version__)
    title = f"Qt {qt}, and PySide6 and Shiboken {__version__}"
    return _section(title, words, _read(_OURS / "LGPL-3.0.txt"), _read(_OURS / "GPL-3.0.txt"))


def _ffmpeg(bundled: set[Path]) -> str:
    """The library states its own version and licence, which depends on how it was built."""
    code = b"".join(file.read_bytes() for file in bundled if "avutil" in file.name and file.is_file())
    found = re.search(rb"FFmpeg version n?(\d[\d.]*)", code)
    if not found or b"license: LGPL version 2.1 or later" not in code:
        sys.exit("The build lacks FFmpeg, or has one that is not under the LGPL 2.1.")
    words = _read(_OURS / "ffmpeg.txt").format(version=found[1].decode())
    return _section(f"FFmpeg {found[1].decode()}", words, _read(_OURS / "LGPL-2.1.txt"))


def _python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).is_file():
            source = "Source: https://www.python.org/downloads/source/"
            return _section(f"Python {sys.version.split()[0]}", source, _read(file))
    sys.exit(f"The Python in {sys.base_prefix} has no LICENSE.txt to ship. Build with another.")


def _package(package: metadata.Distribution) -> str:
    records = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    licences = [file for file in records if _LICENCE.search("/".join(file.parts[1:]))]
    if not licences:
        sys.exit(f"{package.name} has no licence file to ship. Leave it out, in packaging/contents.py.")
    texts = [f"--- {file.name} ---\n\n{_read(Path(str(file.locate())))}" for file in licences]
    crates = [_crates(file.read_text()) for file in records if file.name.endswith(".cyclonedx.json")]
    source = f"Source: https://pypi.org/project/{package.name}/{package.version}/"
    return _section(f"{package.name} {package.version}", source, *texts, *crates)


def _crates(bill: str) -> str:
    """List the Rust crates in a wheel, from its CycloneDX bill of materials."""
    lines = ["It is built from these Rust crates:"]
    for crate in json.loads(bill)["components"]:
        terms = ", ".join(licence.get("expression", "") for licence in crate.get("licenses", ()))
        author = f", by {crate['author']}" if "author" in crate else ""
        lines.append(f"  {crate['name']} {crate['version']} ({terms}){author}")
    return "\n".join(lines)


def _system(libraries: list[Path]) -> list[str]:
    return [_section(library.name, *map(_read, _system_licences(library))) for library in libraries]


def _system_licences(library: Path) -> list[Path]:
    real = library.resolve()
    if owner := _ask("dpkg-query", "--search", f"*/{real.parent.name}/{real.name}"):
        files = [Path("/usr/share/doc", owner.partition(":")[0], "copyright")]
    elif owner := _ask("pacman", "-Qqo", str(real)):
        files = sorted(Path("/usr/share/licenses", owner).glob("*"))
    else:
        files = [Path(line) for line in _ask("rpm", "-qf", "--licensefiles", str(real)).splitlines()]
    if found := [file for file in files if file.is_file()]:
        return found
    sys.exit(f"This system has no licence file for {library}. Build on a full Debian or Ubuntu.")


def _ask(*command: str) -> str:
    try:
        return subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL).strip()
    except (OSError, subprocess.CalledProcessError):
        return ""
