"""Build the self-contained program for this system, and pack it as an archive in dist/."""

import argparse
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from contents import ROOT

from dreadtable import __version__
from dreadtable.ui.platform import preflight, system_packages

HERE, WORK, DIST = ROOT / "packaging", ROOT / "build", ROOT / "dist"
FOLDER = DIST / "Dreadtable"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"dreadtable-{__version__}-{SYSTEM}-{platform.machine().lower()}"


def missing_tools() -> str | None:
    """PyInstaller quietly leaves out any library that this machine lacks."""
    if sys.platform != "linux":
        return None
    if not (shutil.which("objdump") and shutil.which("strip")):
        reason = "Building needs objdump and strip, from binutils."
        manager = system_packages.find_manager()
        if trouble := system_packages.install(reason, manager, ["binutils"]) if manager else reason:
            return trouble
    return preflight.unloadable("xcb")


def draw_icon(file: Path, size: int) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources/icon.svg")).render(painter)
    if not image.save(str(file)):
        sys.exit(f"{file} could not be written.")


def freeze() -> None:
    places = ["--workpath", str(WORK), "--distpath", str(DIST), str(HERE / "dreadtable.spec")]
    if subprocess.call([sys.executable, "-P", "-m", "PyInstaller", "-y", "--log-level=WARN", *places]):
        sys.exit("PyInstaller failed, for the reason above.")
    # A module that is imported on use would not be missed until a player needed it.
    warnings = (WORK / "dreadtable/warn-dreadtable.txt").read_text(encoding="utf-8")
    absent = re.findall(r"(\w+) module named (\S+) - imported by .*\bdreadtable\b", warnings)
    # Those of Python's own that are missing belong to other systems.
    if lost := [name for why, name in absent if why == "excluded" or name not in sys.stdlib_module_names]:
        sys.exit(f"Dreadtable imports {', '.join(lost)}, which the build lacks. See packaging/contents.py.")


def ownerless(file: tarfile.TarInfo) -> tarfile.TarInfo:
    file.uid, file.gid, file.uname, file.gname = 0, 0, "", ""
    return file


def pack_for_linux() -> Path:
    # Only Python's own files: strip can break a wheel's libraries, which have been patched.
    inside = FOLDER / "_internal"
    if python := [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]:
        subprocess.run(["strip", *python], check=True)
    shutil.copytree(HERE / "linux", FOLDER, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources/icon.svg", FOLDER / "share/dreadtable.svg")
    draw_icon(FOLDER / "share/dreadtable.png", 256)
    archive = WORK / f"{NAME}.tar.xz"
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(FOLDER, FOLDER.name, filter=ownerless)
    return archive


def pack_for_windows() -> Path:
    for script in (HERE / "windows").iterdir():
        # cmd.exe misreads a file whose lines end as git may have left them.
        (FOLDER / script.name).write_text(script.read_text(encoding="ascii"), "ascii", newline="\r\n")
    return Path(shutil.make_archive(str(WORK / NAME), "zip", DIST, FOLDER.name))


def pack_for_macos() -> Path:
    # Python's zipfile would lose the links, and with them the signature.
    archive = WORK / f"{NAME}.zip"
    subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Dreadtable.app", archive], check=True)
    return archive


def main() -> None:
    argparse.ArgumentParser(prog="run.py build", description=__doc__).parse_args()
    if trouble := missing_tools():
        sys.exit(trouble)
    for folder in (WORK / "dreadtable", FOLDER):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir(exist_ok=True)
    print("Building. This takes a few minutes.", file=sys.stderr)
    draw_icon(WORK / "icon.png", 1024)
    freeze()
    shutil.copy(WORK / "NOTICES.txt", FOLDER)
    print("Packing.", file=sys.stderr)
    packed = {"windows": pack_for_windows, "macos": pack_for_macos}.get(SYSTEM, pack_for_linux)()
    # Moved only when whole, so that a build cut short leaves nothing to hand on by mistake.
    archive = packed.replace(DIST / packed.name)
    print(f"Built {archive} ({archive.stat().st_size / 1e6:.0f} MB).")


if __name__ == "__main__":
    main()
