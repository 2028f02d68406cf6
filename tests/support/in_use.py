"""What the program must do however it was got. A test class adds the fixture `program`, its command."""

import csv
import json
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import soundfile

import dreadtable
from dreadtable.views.table import GAME_TITLES
from support.listening import find, place_in
from support.outside import at_the_window, desktop, moves_in
from support.processes import running
from support.recording import RATE, recording, sound_server
from support.stand_ins import card

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs X11 and PulseAudio")
GAMES = {
    "highbench": ("doom-pilgrim", {"packs": ["doom-pilgrim"]}),
    "lych-way": ("doom-pilgrim", {"packs": ["lych-way"]}),
    "mystery": ("drawn-to-evil", {"mystery": "ten-past-four", "investigators": 1}),
}


def saved(name):
    game = dreadtable.new_game(name, seed=7)
    for _ in range(25):
        if actions := game.actions():
            game.play(actions[0])
    game.save(file := Path(f"{name}.dread").absolute())
    return file


def cards_in(run, pack):
    return json.loads(run("pack", "check", pack, "--json"))["cards"]


def begun(name):
    """Saved as game.dread, at the first moment of the story that has an ambience."""
    game = dreadtable.new_game(GAMES[name][0], seed=7, **GAMES[name][1])
    while ambience_of(game) in ("", "silence") or game.prompt.kind in ("draft", "name", "answer"):
        game.play(game.actions()[0])
    game.save("game.dread")
    return game


def is_over(game):
    """Or has come to a mystery's Plan, whose page the outsider cannot work."""
    return game.outcome or (game.prompt and game.prompt.kind == "plan")


def ambience_of(game):
    return game._controller.view().ambience


@contextmanager
def speakers_and_screen(environment):
    with sound_server() as sound, recording(sound, latency_ms=200) as heard, desktop(environment) as screen:
        yield screen | sound, heard


class Commands:
    def test_help_and_version(self, run):
        assert run("--version").split() == ["dreadtable", dreadtable.__version__]
        assert "simulate" in run("--help")

    @pytest.mark.parametrize("game", GAME_TITLES)
    def test_a_chronicle_has_the_house_type_and_pictures(self, run, game):
        for ending in ("md", "html", "pdf"):
            run("export", saved(game), "--out", f"story.{ending}")
        assert b"Cinzel" in (pdf := Path("story.pdf").read_bytes()) and b"Crimson" in pdf
        images = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
        assert any(list(page.get_objects(images)) for page in pypdfium2.PdfDocument(pdf))

    @pytest.mark.parametrize("game", GAME_TITLES)
    def test_bots_play(self, run, game):
        assert json.loads(run("simulate", game, "--runs", "2", "--json"))
        # rich draws its bars only at a terminal.
        assert run("simulate", game, "--runs", "2", FORCE_COLOR="1", TERM="xterm")

    def test_a_pdf_is_imported(self, run):
        first, *rest = (card(number, back) for number in (1, 2, 3) for back in (False, True))
        first.save("cards.pdf", save_all=True, append_images=rest)
        run("pack", "import", "cards.pdf", "--game", "doom-pilgrim", "--grid", "1x1", "--backs", "long-edge")
        assert len(cards_in(run, "cards")) == 3

    def test_scans_of_every_kind_are_imported(self, run):
        Path("scans").mkdir()
        for number, ending in enumerate(("png", "jpg", "webp", "tif", "bmp", "gif"), 1):
            for side in ("card", "back"):
                card(number, side == "back").save(f"scans/{side}{number}.{ending}")
        run("pack", "import", "scans", "--game", "doom-pilgrim", "--out", "pack")
        assert len(cards_in(run, "pack")) == 6

    @pytest.mark.parametrize("file", ["cards.xlsx", "cards.csv"])
    def test_a_spreadsheet_is_imported_and_shared(self, run, file):
        run("pack", "template", "doom-pilgrim", file)
        run("pack", "import", file, "--game", "doom-pilgrim", "--out", "pack")
        run("pack", "share", "pack", "pack.zip")
        assert cards_in(run, "pack.zip")

    def test_a_file_that_is_not_unicode_is_imported(self, run):
        run("pack", "template", "doom-pilgrim", "cards.csv")
        heading, row, *_ = csv.reader(
            Path("cards.csv").read_text(encoding="utf-8-sig").splitlines(keepends=True)
        )
        row[[name.lower() for name in heading].index("name")] = "Свеча"
        with Path("cards.csv").open("w", encoding="cp1251", errors="replace", newline="") as file:
            csv.writer(file).writerows([heading, row])
        run("pack", "import", "cards.csv", "--game", "doom-pilgrim", "--out", "pack", "--encoding", "cp1251")
        assert [card["name"] for card in cards_in(run, "pack")] == ["Свеча"]

    def test_an_empty_spreadsheet_is_called_empty(self, run):
        Path("cards.csv").touch()
        assert "is empty" in run("pack", "import", "cards.csv", "--game", "doom-pilgrim", status=1)


@linux
class Playing:
    @pytest.mark.parametrize("moves", [6, pytest.param(None, id="at-length", marks=pytest.mark.long)])
    @pytest.mark.parametrize("name", GAMES)
    def test_a_game_is_played_and_heard(self, program, bare, name, moves):
        game = begun(name)
        first = moves_in(game)
        with (
            speakers_and_screen(bare) as (environment, heard),
            # The effects must stand out from the ambience to be recognised.
            at_the_window([program, "game.dread"], environment, effects_volume=100) as outsider,
        ):
            outsider.wait_until(lambda: len(heard.samples) > RATE and heard.samples[-RATE // 5 :].any())
            outsider.wait_until(lambda: place_in(heard.samples[-RATE // 5 :], ambience_of(game))[1] > 0.6)
            start = len(heard.samples)
            outsider.play(game, lambda now: is_over(now) or (moves and moves_in(now) >= first + moves))
            names = ("deal", "turn", "drop")
            outsider.wait_until(lambda: any(find(heard.samples[start:], one, 0.5) for one in names))


@linux
class Sound:
    """A test class adds the fixture `bundled` too: the program's own folder of data."""

    def test_every_kind_of_file_that_a_user_may_bring_is_played(self, program, bare, bundled):
        """Each stands in for an ambience, which is played in the same way as the soundboard's files."""
        file = bundled / f"resources/sounds/ambience/{ambience_of(begun('highbench'))}.flac"
        ours = file.read_bytes()

        def pitch():
            last = heard.samples[-RATE // 4 :]
            return 4 * np.abs(np.fft.rfft(last, RATE // 4)).argmax()

        with (
            speakers_and_screen(bare) as (environment, heard),
            at_the_window([program, "game.dread"], environment) as outsider,
        ):
            outsider.wait_until(lambda: heard.samples.any())
            try:
                for kind, hertz in {"MP3": 1000, "OGG": 1400, "FLAC": 1800, "WAV": 2200}.items():
                    tone = np.sin(np.arange(4 * RATE) * (2 * np.pi * hertz / RATE)) / 2
                    file.unlink()
                    soundfile.write(file, tone, RATE, format=kind)
                    # Faded and brought back, the ambience is read afresh.
                    outsider.press("F7", "shift+F7")
                    outsider.wait_until(lambda hertz=hertz: pitch() == hertz)
            finally:
                file.unlink()
                file.write_bytes(ours)

    def test_a_scene_is_read_aloud(self, program, bare):
        begun("mystery")
        only_the_voice = {"read_aloud": True, "effects_volume": 0, "ambience_volume": 0}
        with (
            speakers_and_screen(bare) as (environment, heard),
            speech_server(environment) as speech,
            at_the_window([program, "game.dread"], environment | speech, **only_the_voice) as outsider,
        ):
            outsider.wait_until(lambda: np.count_nonzero(np.abs(heard.samples) > 0.01) > RATE)
            assert "texttospeech_speechd" in outsider.loaded

    @pytest.mark.parametrize(
        "library", ["libpulse.so.0", "libgssapi_krb5.so.2", "libXrandr.so.2", "libspeechd.so.2"]
    )
    def test_a_game_is_played_without_a_library_that_sound_needs(self, program, bare, library, tmp_path):
        # The loader finds this first, and gives up as it would on finding none.
        (tmp_path / library).touch()
        game = begun("mystery")
        first = moves_in(game)
        with speakers_and_screen(bare) as (environment, _):
            # No speech server is to be found or started, whichever library is missing.
            environment |= {"SPEECHD_ADDRESS": f"unix_socket:{tmp_path}/none", "SPEECHD_CMD": "/bin/false"}
            environment |= {"LD_LIBRARY_PATH": str(tmp_path)}
            with at_the_window([program, "game.dread"], environment, read_aloud=True) as outsider:
                outsider.wait_until(lambda: outsider.title == "Read Aloud has been turned off")
                outsider.press("Escape")
                outsider.play(game, lambda now: moves_in(now) >= first + 3)
                assert library.partition(".")[0] + ".so" not in outsider.loaded


@contextmanager
def speech_server(environment):
    with tempfile.TemporaryDirectory(prefix="speech") as folder:
        socket = Path(folder, "socket")
        command = ["speech-dispatcher", "--run-single", "--timeout=0", "--socket-path", socket]
        with running(command, env=environment | {"XDG_RUNTIME_DIR": folder}) as server:
            while not socket.exists():
                assert server.poll() is None, "speech-dispatcher did not start"
                time.sleep(0.05)
            yield {"SPEECHD_ADDRESS": f"unix_socket:{socket}"}
