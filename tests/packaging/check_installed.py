"""Install a wheel, and the last commit through git, in a clean environment, and play both games.

.venv/bin/python tests/packaging/check_installed.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PIP = [sys.executable, "-I", "-m", "pip", "--quiet", "--disable-pip-version-check"]


def committed_data():
    listing = ["ls-tree", "-r", "-z", "--name-only", "HEAD", "resources", "card_data", "docs"]
    names = subprocess.check_output(["git", *listing], cwd=ROOT, encoding="utf-8").split("\0")
    return [
        name
        for name in names
        if name and not name.startswith(("resources/woodcuts", "resources/foley", "docs/screenshots"))
    ]


def wheel(folder):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def repository(folder):
    return f"git+{ROOT.as_uri()}"


def install_and_play(source, programs, folder):
    python, dreadtable = (shutil.which("python", path=programs), programs / "dreadtable")
    pip, pins = [*PIP, "--python", python], ["--constraint", "packaging/constraints.txt"]
    subprocess.run([*pip, "install", "--no-compile", *pins, source(folder)], cwd=ROOT, check=True)

    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    environment |= {"QT_QPA_PLATFORM": "offscreen", "DREADTABLE_HOME": str(folder / "home")}
    script = shutil.copy(Path(__file__).with_name("play_installed.py"), folder)
    for command in (
        [python, "-I", script, ROOT, *committed_data()],
        [dreadtable, "pack", "check", "doom-pilgrim"],
        [dreadtable, "pack", "check", "drawn-to-evil"],
        [dreadtable, "export", "doom-pilgrim-15.dread", "--out", "road.pdf"],
    ):
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=600)
        if done.returncode:
            sys.exit(f"From the {source.__name__}:\n{(done.stdout + done.stderr).decode()}")
    print(f"Installed from the {source.__name__}, both games play.")
    # The dependencies stay for the next source, which lists the same ones: Qt is slow to unpack.
    subprocess.run([*pip, "uninstall", "--yes", "dreadtable"], check=True)
    assert not list(programs.parent.glob("**/site-packages/dreadtable*"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        venv.create(env := Path(name, "env"), symlinks=os.name == "posix")
        for source in (wheel, repository):
            (folder := Path(name, source.__name__)).mkdir()
            install_and_play(source, env / ("bin" if os.name == "posix" else "Scripts"), folder)
