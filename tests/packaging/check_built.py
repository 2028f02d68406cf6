"""The archive in dist/, unpacked elsewhere and used as someone with no Python would.

python3 packaging/run.py build && python3 packaging/run.py test tests/packaging/check_built.py
"""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageGrab

import dreadtable
from dreadtable.views.table import GAME_TITLES
from support.stand_ins import card
from support.x11 import running

ROOT = Path(__file__).resolve().parents[2]
linux = pytest.mark.skipif(sys.platform != "linux", reason="X11 and desktop entries")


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


@pytest.fixture
def bare(tmp_path, user_folder, monkeypatch):
    """An environment with no display, no Python and nothing of this one's."""
    monkeypatch.chdir(tmp_path)
    kept = {name: os.environ[name] for name in ("SYSTEMROOT", "USERPROFILE", "TEMP") if name in os.environ}
    return {**kept, "HOME": str(tmp_path), "DREADTABLE_HOME": str(user_folder), "LANG": "C.UTF-8", "PATH": ""}


@pytest.fixture
def run(program, bare):
    def ran(*words, status=0, **more):
        done = subprocess.run(
            [program, *words], env=bare | more, capture_output=True, text=True, errors="replace", timeout=120
        )
        assert done.returncode == status and "Traceback" not in done.stderr, done.stdout + done.stderr
        return done.stderr if status else done.stdout

    return ran


def saved(name):
    game = dreadtable.new_game(name, seed=7)
    for _ in range(25):
        if actions := game.actions():
            game.play(actions[0])
    game.save(file := Path(f"{name}.dread").absolute())
    return file


def cards_in(run, pack):
    return json.loads(run("pack", "check", pack, "--json"))["cards"]


def test_help_and_version(run):
    assert run("--version").split() == ["dreadtable", dreadtable.__version__]
    assert "simulate" in run("--help")


@pytest.mark.parametrize("game", GAME_TITLES)
def test_every_card_has_its_picture(run, folder, game):
    pictures = {Path(one["picture"]) for one in cards_in(run, game) if one["picture"]}
    assert pictures and all(file.is_file() and file.is_relative_to(folder) for file in pictures)


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_chronicle_has_the_house_type_and_pictures(run, game):
    for ending in ("md", "html", "pdf"):
        run("export", saved(game), "--out", f"story.{ending}")
    assert b"Cinzel" in (pdf := Path("story.pdf").read_bytes()) and b"Crimson" in pdf
    images = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
    assert any(list(page.get_objects(images)) for page in pypdfium2.PdfDocument(pdf))


@pytest.mark.parametrize("game", GAME_TITLES)
def test_bots_play(run, game):
    assert json.loads(run("simulate", game, "--runs", "2", "--json"))
    # rich draws its bars only at a terminal.
    assert run("simulate", game, "--runs", "2", FORCE_COLOR="1", TERM="xterm")


def test_a_pdf_is_imported(run):
    first, *rest = (card(number, back) for number in (1, 2, 3) for back in (False, True))
    first.save("cards.pdf", save_all=True, append_images=rest)
    run("pack", "import", "cards.pdf", "--game", "doom-pilgrim", "--grid", "1x1", "--backs", "long-edge")
    assert len(cards_in(run, "cards")) == 3


def test_scans_of_every_kind_are_imported(run):
    Path("scans").mkdir()
    for number, ending in enumerate(("png", "jpg", "webp", "tif", "bmp", "gif"), 1):
        for side in ("card", "back"):
            card(number, side == "back").save(f"scans/{side}{number}.{ending}")
    run("pack", "import", "scans", "--game", "doom-pilgrim", "--out", "pack")
    assert len(cards_in(run, "pack")) == 6


@pytest.mark.parametrize("file", ["cards.xlsx", "cards.csv"])
def test_a_spreadsheet_is_imported_and_shared(run, file):
    run("pack", "template", "doom-pilgrim", file)
    run("pack", "import", file, "--game", "doom-pilgrim", "--out", "pack")
    run("pack", "share", "pack", "pack.zip")
    assert cards_in(run, "pack.zip")


def test_a_file_that_is_not_unicode_is_imported(run):
    run("pack", "template", "doom-pilgrim", "cards.csv")
    heading, row, *_ = csv.reader(Path("cards.csv").read_text(encoding="utf-8-sig").splitlines(keepends=True))
    row[[name.lower() for name in heading].index("name")] = "Свеча"
    with Path("cards.csv").open("w", encoding="cp1251", errors="replace", newline="") as file:
        csv.writer(file).writerows([heading, row])
    run("pack", "import", "cards.csv", "--game", "doom-pilgrim", "--out", "pack", "--encoding", "cp1251")
    assert [card["name"] for card in cards_in(run, "pack")] == ["Свеча"]


def test_the_notices_are_there(folder):
    notices = next(folder.rglob("NOTICES.txt")).read_text(encoding="utf-8")
    for words in ("GNU LESSER GENERAL", "Replacing the libraries", "Cinzel Project", "Crimson Pro Project"):
        assert words in notices
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {re.match(r"[\w-]+", line)[0] for line in project["dependencies"]} - {"PySide6-Essentials"}
    titles = re.findall(r"^=+\n(\S+).*\n=+$", notices.lower().replace("_", "-"), re.MULTILINE)
    carried = [file.name for file in folder.rglob("libsqlite3.so*")]
    assert not {name.lower() for name in (*needed, *carried, "Python", "Qt", "pyinstaller")} - set(titles)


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
def test_a_lost_part_of_qt_is_named(run, folder):
    library = folder / "_internal/PySide6/Qt/lib/libQt6Gui.so.6"
    aside = library.rename(folder / "aside")
    try:
        said = run(status=1, QT_QPA_PLATFORM="offscreen", PATH=os.defpath)
    finally:
        aside.rename(library)
    assert "damaged: libQt6Gui" in said and "archive again" in said


@pytest.fixture
def desktop(bare):
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with running(server, stdout=subprocess.PIPE) as xvfb:
        yield bare | {"DISPLAY": f":{int(xvfb.stdout.readline())}", "PATH": os.defpath}


def wait_until(condition, process):
    deadline = time.monotonic() + 60
    while not condition():
        assert process.poll() is None, process.stderr.read()
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)


@linux
@pytest.mark.parametrize("game", [None, *GAME_TITLES])
def test_the_window_opens_paints_and_quits(program, desktop, user_folder, game):
    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=desktop, capture_output=True, text=True).stdout.strip()

    def title():
        return xdotool("getactivewindow", "getwindowname")

    def is_painted():
        return ImageGrab.grab(xdisplay=desktop["DISPLAY"]).getcolors(2000) is None

    with running(["openbox"], env=desktop) as manager:
        wait_until(lambda: xdotool("get_num_desktops"), manager)
        command = [program, saved(game)] if game else [program]
        with subprocess.Popen(command, env=desktop, stderr=subprocess.PIPE, text=True) as window:
            try:
                wait_until(lambda: title().startswith(GAME_TITLES.get(game, "Dreadtable")), window)
                wait_until(is_painted, window)
                maps = Path(f"/proc/{window.pid}/maps")
                # A pilgrimage opens Memories, which are kept in SQLite.
                wait_until(lambda: game != "doom-pilgrim" or "sqlite3" in maps.read_text(), window)
                loaded = maps.read_text()
                xdotool("key", "ctrl+q")
                said = window.communicate(timeout=60)[1]
            finally:
                window.kill()
    assert window.returncode == 0 and "Traceback" not in said, said
    assert not (user_folder / "errors.log").exists()
    assert all(str(program.parent) in line for line in loaded.splitlines() if "sqlite3" in line)
    assert "libqwebp" in loaded and str(ROOT) not in loaded and sys.prefix not in loaded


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
