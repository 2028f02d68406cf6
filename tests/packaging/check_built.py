"""The archive in dist/, unpacked elsewhere and used as someone with no Python would.

python3 packaging/run.py build && python3 packaging/run.py test tests/packaging/check_built.py
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import dreadtable
from dreadtable.views.table import GAME_TITLES
from support.in_use import Commands, Playing, Sound, cards_in, linux, saved, speakers_and_screen
from support.outside import at_the_window, desktop
from support.processes import running
from support.stand_ins import card

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (archive,) = (ROOT / "dist").glob(f"dreadtable-{dreadtable.__version__}-*")
    place = tmp_path_factory.mktemp("Łukasz #1 100% ")
    if sys.platform == "win32":
        shutil.unpack_archive(archive, place)
    elif sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, place], check=True)
    else:
        subprocess.run(["tar", "-xf", archive], cwd=place, check=True)
    return next(place.iterdir())


@pytest.fixture
def program(folder):
    names = {"win32": "dreadtable-cli.exe", "darwin": "Contents/MacOS/dreadtable"}
    return folder / names.get(sys.platform, "dreadtable")


# A class of its own, since the others' mark would have it skipped on Windows and macOS.
class TestItsCommands(Commands):
    pass


class TestTheBuiltProgram(Playing, Sound):
    @pytest.fixture
    def bundled(self, folder):
        return folder / "_internal/dreadtable/_bundled"


@pytest.mark.parametrize("game", GAME_TITLES)
def test_every_card_has_its_picture(run, folder, game):
    pictures = {Path(one["picture"]) for one in cards_in(run, game) if one["picture"]}
    assert pictures and all(file.is_file() and file.is_relative_to(folder) for file in pictures)


def test_the_notices_are_there(folder):
    notices = next(folder.rglob("NOTICES.txt")).read_text(encoding="utf-8")
    for words in ("GNU LESSER GENERAL", "Replacing the libraries", "Cinzel Project", "Crimson Pro Project"):
        assert words in notices
    assert "Version 2.1, February 1999" in notices
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {re.match(r"[\w-]+", line)[0] for line in project["dependencies"] if "PySide6" not in line}
    titles = re.findall(r"^=+\n(\S+).*\n=+$", notices.lower().replace("_", "-"), re.MULTILINE)
    carried = [file.name for file in folder.glob("_internal/lib*") if re.match("lib(sqlite3|va)", file.name)]
    assert not {name.lower() for name in (*needed, *carried, "Python", "Qt", "FFmpeg", "pyinstaller")} - set(
        titles
    )


@linux
def test_help_loads_no_qt(run, program, bare):
    loader = subprocess.run([program, "--help"], env=bare | {"LD_DEBUG": "files"}, capture_output=True).stderr
    assert b"libpython" in loader and b"libQt6" not in loader


@linux
def test_what_keeps_the_window_shut_is_said(run):
    assert "There is no display" in run(status=1)
    assert "no such platform" in run(status=1, QT_QPA_PLATFORM="vnc", QT_PLUGIN_PATH="/usr/lib")


@linux
def test_no_library_lacks_a_part_that_was_left_out(folder):
    libraries = [file for file in folder.rglob("*.so*") if not file.is_symlink()]
    assert {"libqwayland.so", "libxdg-shell.so", "libqsvgicon.so"} <= {file.name for file in libraries}
    environment = os.environ | {"LD_LIBRARY_PATH": str(folder / "_internal"), "LC_ALL": "C"}
    # Qt does without its GTK theme where there is no GTK.
    needed = [file for file in libraries if "gtk" not in file.name]
    listing = subprocess.run(["ldd", *needed], env=environment, capture_output=True, text=True).stdout
    assert "libQt6Core" in listing
    assert not {line.strip() for line in listing.splitlines() if "not found" in line}


@linux
def test_every_library_of_qt_is_one_that_another_part_needs(folder):
    files = [file for file in (folder / "_internal/PySide6").rglob("*.so*") if not file.is_symlink()]
    headers = subprocess.check_output(["objdump", "-p", *files], text=True)
    libraries = {file.name for file in files if file.parent.name == "lib"}
    assert "libQt6Multimedia.so.6" in libraries
    assert not libraries - set(re.findall(r"NEEDED +(\S+)", headers))
    assert not list(folder.rglob("*texttospeech_mock*"))


@linux
def test_a_lost_part_of_qt_is_named(run, folder):
    library = folder / "_internal/PySide6/Qt/lib/libQt6Gui.so.6"
    aside = library.rename(folder / "aside")
    try:
        said = run(status=1, QT_QPA_PLATFORM="offscreen", PATH=os.defpath)
    finally:
        aside.rename(library)
    assert "damaged: libQt6Gui" in said and "archive again" in said


@linux
def test_the_home_screen_opens_paints_and_quits(program, bare):
    with desktop(bare) as environment, at_the_window([program], environment) as outsider:
        assert outsider.title == "Dreadtable"


@linux
def test_a_game_loads_its_libraries_from_the_programs_own_folder(program, bare):
    with (
        speakers_and_screen(bare) as (environment, _),
        at_the_window([program, saved("doom-pilgrim")], environment) as outsider,
    ):
        # A pilgrimage opens Memories, which are kept in SQLite.
        parts = ("sqlite3", "libqwebp", "libavcodec", "libva.so")
        outsider.wait_until(lambda: all(part in outsider.loaded for part in parts))
        loaded = outsider.loaded
    ours = [line for line in loaded.splitlines() if any(part in line for part in parts)]
    assert all(str(program.parent) in line for line in ours)
    assert str(ROOT) not in loaded and sys.prefix not in loaded


@pytest.mark.skipif(sys.platform == "linux", reason="tried more closely under Xvfb")
def test_the_window_stays_open(program, bare, user_folder):
    with running([program.with_stem("dreadtable"), saved("doom-pilgrim")], env=bare) as window:
        with pytest.raises(subprocess.TimeoutExpired):
            window.wait(15)
        assert not (user_folder / "errors.log").exists()


@linux
def test_installing_gives_a_command_and_a_file_type_and_removing_keeps_the_games(folder, bare, tmp_path):
    home = tmp_path / 'Zoë’s "home" $1 100%'
    data, environment = home / ".local/share", bare | {"HOME": str(home), "PATH": os.defpath}
    (game := data / "Dreadtable/kept.dread").parent.mkdir(parents=True)
    shutil.copy(saved("doom-pilgrim"), game)

    def ask(*command):
        return subprocess.check_output(command, env=environment, text=True, timeout=120)

    installed = data / "dreadtable-program/install.sh"
    for script in (folder / "install.sh", installed):
        ask(script)
    # A PDF needs Qt to find its plugins, from this awkward folder and through a link.
    ask(home / ".local/bin/dreadtable", "export", game, "--out", "story.pdf")
    assert "application/x-dreadtable" in ask("gio", "info", "-a", "standard::content-type", game)
    assert "dreadtable.desktop" in ask("gio", "mime", "application/x-dreadtable")
    ask("desktop-file-validate", data / "applications/dreadtable.desktop")
    ask(installed, "--remove")
    assert game.exists() and not list(home.rglob("*dreadtable*"))


def test_it_does_not_carry_the_reader_and_says_how_to_get_it(folder, program, tmp_path):
    assert not [*folder.rglob("*.onnx"), *folder.rglob("cv2")]
    card(1).save(tmp_path / "1.jpg")
    command = [program, "pack", "import", tmp_path / "1.jpg", "--game", "drawn-to-evil", "--read"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1 and "does not carry it" in done.stderr
