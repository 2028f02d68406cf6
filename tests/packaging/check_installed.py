"""Two clean environments, used as someone with no checkout would.

One has a wheel, with the lowest versions that pyproject.toml allows. The other has the last commit,
through git, with the pinned versions.

python3 packaging/run.py test tests/packaging/check_installed.py
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

from support.in_use import Commands, Playing

ROOT = Path(__file__).resolve().parents[2]
PINS = ROOT / "packaging/constraints.txt"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def pip(*words):
    command = [sys.executable, "-I", "-m", "pip", "--quiet", "--disable-pip-version-check", *words]
    subprocess.run(command, check=True)


def lowest():
    """Each dependency at its floor, and what those need in turn as it is pinned."""
    pins = dict(re.findall(r"^([\w-]+)==(\S+)", PINS.read_text().lower().replace("_", "-"), re.MULTILINE))
    # PySide6 names its own.
    del pins["shiboken6"]
    for line in PROJECT["project"]["dependencies"]:
        floor = re.match(r"([\w-]+)[>=]=([\d.]+)", line)
        assert floor, f"{line} has no floor"
        pins[floor[1].lower()] = floor[2]
    return "".join(f"{name}=={version}\n" for name, version in pins.items())


def install(source, pins, folder):
    """Returns the `dreadtable` command."""
    venv.create(folder / "env", symlinks=os.name == "posix")
    programs = folder / "env" / ("bin" if os.name == "posix" else "Scripts")
    python = shutil.which("python", path=programs)
    pip("--python", python, "install", "--no-compile", "--only-binary=:all:", "--constraint", pins, source)
    return Path(shutil.which("dreadtable", path=programs))


def committed_data():
    listing = ["ls-tree", "-r", "-z", "--name-only", "HEAD", "resources", "card_data", "docs"]
    names = subprocess.check_output(["git", *listing], cwd=ROOT, encoding="utf-8").split("\0")
    left_out = tuple(PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["exclude"])
    return [name for name in names if name and not name.startswith(left_out)]


def use_in_process(program, bare, *flags):
    script = shutil.copy(Path(__file__).with_name("play_installed.py"), ".")
    Path("expected.txt").write_text("\n".join(committed_data()), encoding="utf-8")
    command = [program.with_stem("python"), "-I", script, ROOT, "expected.txt", *flags]
    done = subprocess.run(command, env=bare | {"QT_QPA_PLATFORM": "offscreen"}, timeout=600)
    assert done.returncode == 0


@pytest.mark.skipif(sys.version_info >= (3, 13), reason="some of the lowest versions have no wheels")
class TestAWheelWithTheLowestVersions(Commands, Playing):
    @pytest.fixture(scope="class")
    @classmethod
    def program(cls, tmp_path_factory):
        folder = tmp_path_factory.mktemp("wheel")
        pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        (pins := folder / "lowest.txt").write_text(lowest())
        yield install(next(folder.glob("*.whl")), pins, folder)
        shutil.rmtree(folder)

    def test_it_has_every_file_and_its_window_shows_whole_games(self, program, bare):
        use_in_process(program, bare, "--play")


class TestFromGit(Playing):
    @pytest.fixture(scope="class")
    @classmethod
    def program(cls, tmp_path_factory):
        folder = tmp_path_factory.mktemp("git")
        yield install(f"git+{ROOT.as_uri()}", PINS, folder)
        shutil.rmtree(folder)

    def test_it_has_every_file(self, program, bare):
        use_in_process(program, bare)
