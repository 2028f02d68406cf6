"""Build the self-contained program for this system, and pack it as an archive in dist/."""

import argparse
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from contents import READER, ROOT
from install_packages import install, install_libraries

from dreadtable import __version__
from dreadtable.ui.platform import preflight

HERE, WORK, DIST = ROOT / "packaging", ROOT / "build", ROOT / "dist"
FOLDER = DIST / "Dreadtable"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"dreadtable-{__version__}-{SYSTEM}-{platform.machine().lower()}"


def install_tools() -> str | None:
    """Get what the build needs, or say what is missing. PyInstaller silently omits a missing library."""
    if sys.platform != "linux":
        return None
    has_binutils = shutil.which("objdump") and shutil.which("strip")
    if not has_binutils and (failure := install("Building needs objdump and strip.", ["binutils"])):
        return failure
    failure = install_libraries(lambda: preflight.missing_libraries("xcb") or preflight.missing_for_sound())
    return failure or preflight.unloadable("xcb")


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
    absent = [(why, name) for why, name in absent if READER not in name]
    # A missing standard module belongs to another system, unless the build excluded it.
    if lost := [name for why, name in absent if why == "excluded" or name not in sys.stdlib_module_names]:
        sys.exit(f"Dreadtable imports {', '.join(lost)}, which the build lacks. See packaging/contents.py.")


def ownerless(file: tarfile.TarInfo) -> tarfile.TarInfo:
    file.uid, file.gid, file.uname, file.gname = 0, 0, "", ""
    return file


def pack_for_linux(quick: bool) -> Path:
    # Only Python's own files: strip can break a wheel's libraries, which have been patched.
    inside = FOLDER / "_internal"
    if python := [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]:
        subprocess.run(["strip", *python], check=True)
    shutil.copytree(HERE / "linux", FOLDER, dirs_exist_ok=True)
    shutil.copy(ROOT / "resources/icon.svg", FOLDER / "share/dreadtable.svg")
    draw_icon(FOLDER / "share/dreadtable.png", 256)
    archive = WORK / f"{NAME}.tar.xz"
    with tarfile.open(archive, "w:xz", preset=0 if quick else 6) as tar:
        tar.add(FOLDER, FOLDER.name, filter=ownerless)
    return archive


def pack_for_windows() -> Path:
    for script in (HERE / "windows").iterdir():
        # cmd.exe needs CRLF line endings, which git may not have kept.
        (FOLDER / script.name).write_text(script.read_text(encoding="ascii"), "ascii", newline="\r\n")
    return Path(shutil.make_archive(str(WORK / NAME), "zip", DIST, FOLDER.name))


def pack_for_macos() -> Path:
    # Python's zipfile would lose the links, and with them the signature.
    archive = WORK / f"{NAME}.zip"
    subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "Dreadtable.app", archive], check=True)
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="on Linux, pack faster, into a larger archive")
    quick = parser.parse_args().quick
    if failure := install_tools():
        sys.exit(failure)
    for folder in (WORK / "dreadtable", FOLDER):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir(exist_ok=True)
    print("Building. This takes a few minutes.", file=sys.stderr)
    draw_icon(WORK / "icon.png", 1024)
    freeze()
    shutil.copy(WORK / "NOTICES.txt", FOLDER)
    print("Packing.", file=sys.stderr)
    pack = {"windows": pack_for_windows, "macos": pack_for_macos}.get(SYSTEM)
    packed = pack() if pack else pack_for_linux(quick)
    # Moved only when complete, so that an interrupted build leaves no broken archive in dist/.
    archive = packed.replace(DIST / packed.name)
    # Unlike standard output, standard error escapes a letter that its encoding lacks.
    print(f"Built {archive} ({archive.stat().st_size / 1e6:.0f} MB).", file=sys.stderr)


if __name__ == "__main__":
    main()
