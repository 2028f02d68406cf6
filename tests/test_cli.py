import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import dreadtable
from dreadtable.cli import main
from support.packs import picture, play, write_zip


@pytest.fixture
def broken(tmp_path):
    folder = tmp_path / "Łukasz" / "カード #1 100%"
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text("game: doom-pilgrim\nname: Trial\ncards:\n  - id: a\n    nmae: A\n")
    return folder


@pytest.mark.parametrize("game", ["doom-pilgrim", "drawn-to-evil"])
def test_a_bundled_pack_passes(game, capsys):
    assert main(["pack", "check", game]) == 0
    assert " 0 errors" in capsys.readouterr().out


def test_a_broken_pack_names_file_line_and_fix(broken, capsys):
    assert main(["pack", "check", str(broken)]) == 1
    assert capsys.readouterr().out.splitlines() == [
        f"{broken / 'pack.yaml'}:5: error: There is no key “nmae” here. Mend: Did you mean “name”?",
        f"{broken}: 0 cards (0 different), 1 error, 0 warnings.",
    ]


def test_json_lists_the_cards(capsys):
    assert main(["pack", "check", "drawn-to-evil", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["game"], report["problems"]) == ("drawn-to-evil", [])
    assert sum(card["copies"] for card in report["cards"]) == 197
    for card in report["cards"]:
        assert set(card) == {"id", "name", "kind", "copies", "picture", "reverse", "values"}
        assert card["picture"] is None or (
            Path(card["picture"]).is_absolute() and Path(card["picture"]).is_file()
        )


def test_json_lists_the_problems(broken, capsys):
    assert main(["pack", "check", str(broken), "--json"]) == 1
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    assert set(problem) == {"file", "line", "message", "mend", "severity"}
    assert (problem["file"], problem["line"], problem["severity"]) == (str(broken / "pack.yaml"), 5, "error")


def test_json_for_a_missing_folder(tmp_path, capsys):
    assert main(["pack", "check", str(tmp_path / "nowhere"), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["game"], report["cards"], len(report["problems"])) == (None, [], 1)


def test_a_terminal_that_knows_only_ascii_gets_no_traceback(broken):
    done = subprocess.run(
        [sys.executable, "-m", "dreadtable", "pack", "check", str(broken)],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert "pack.yaml:5: error" in done.stdout


def test_a_missing_save_is_named(tmp_path, capsys):
    assert main([str(tmp_path / "lost.dread")]) == 1
    assert "lost.dread" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "code", "shown"),
    [(["--version"], 0, dreadtable.__version__), (["--help"], 0, "pack"), (["pack", "check"], 2, "PACK")],
)
def test_usage(words, code, shown, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(words)
    assert stopped.value.code == code
    assert shown in "".join(capsys.readouterr())


@pytest.fixture
def pack(tmp_path, monkeypatch, capsys):
    """Runs `dreadtable pack` in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*words, code=0):
        assert main(["pack", *words]) == code
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("game", ["doom-pilgrim", "drawn-to-evil"])
def test_a_new_pack_has_pictures_and_plays(pack, game):
    pack("new", "mine", "--game", game)
    assert all(card["picture"] for card in json.loads(pack("check", "mine", "--json"))["cards"])
    table = dreadtable.new_game(game, seed=1, packs=["mine"])
    play(table, 300)
    assert table.outcome or any("success" in line.lower() for line in table.journal())
    assert "there already" in pack("new", "mine", code=1)


def test_a_pack_goes_round_the_library(pack):
    pack("new", "mine", "--name", "The Low Road")
    assert pack("share", "mine") == "Wrote the-low-road.zip.\n"
    assert "--force" in pack("share", "mine", code=1)
    assert "Added “The Low Road”" in pack("add", "the-low-road.zip")
    assert "already" in pack("add", "mine")
    assert "0 errors" in pack("check", "the low road")
    listed = json.loads(pack("list", "--json"))
    assert [(one["id"], one["bundled"]) for one in listed][1:] == [
        ("drawn-to-evil", True),
        ("lych-way", True),
        ("the-low-road", False),
    ]
    assert "restore the-low-road" in pack("remove", "The Low Road")
    assert "The Low Road" not in pack("list")
    assert "The Low Road" in pack("list", "--removed")
    pack("restore", "the-low-road")
    assert "The Low Road" in pack("list")


def test_remove_touches_nothing_outside_the_library(pack):
    pack("new", "mine")
    assert "no such pack" in pack("remove", "mine", code=1)
    assert "bundled" in pack("remove", "doom-pilgrim", code=1)
    assert Path("mine/pack.yaml").is_file()


def test_a_template_replaces_nothing_unasked(pack):
    Path("mine.csv").write_text("Mine.")
    assert "--force" in pack("template", "doom-pilgrim", "mine.csv", code=1)
    assert Path("mine.csv").read_text() == "Mine."
    pack("template", "doom-pilgrim", "mine.csv", "--force")
    assert Path("mine.csv").read_text(encoding="utf-8-sig").startswith("name,")


def test_json_gives_the_reverse_even_from_a_zip(pack):
    header = "game: doom-pilgrim\nname: Trial\ncards: [{id: a, name: A, reverse: b.png}]\n"
    write_zip(Path("a.zip"), {"pack.yaml": header, "b.png": picture()})
    reverse = Path(json.loads(pack("check", "a.zip", "--json"))["cards"][0]["reverse"])
    assert (reverse.is_absolute(), reverse.read_bytes()) == (True, picture())


def test_a_pack_cannot_send_commands_to_the_terminal(pack):
    write_zip(Path("a.zip"), {"pack.yaml": 'game: doom-pilgrim\nname: "A\\e[2J"\n'})
    assert "\x1b" not in pack("add", "a.zip") + pack("list")


@pytest.mark.parametrize("command", [["simulate", "--runs", "1", "--length", "1"], ["pack", "import"]])
@pytest.mark.parametrize(
    "card", ['id: "\\e[2J"', 'id: a, choices: [label: Go., {label: "\\e[2J", needs: [9 coins]}]']
)
def test_a_pack_sends_no_commands_to_the_terminal(tmp_path, capsys, command, card):
    header = f'game: doom-pilgrim\nname: A\nabout: "\\e[2J"\ncards: [{{name: A, {card}}}]\n'
    (tmp_path / "pack.yaml").write_text(header)
    main([*command, str(tmp_path)])
    said = "".join(capsys.readouterr())
    assert "[2J" in said
    assert "\x1b" not in said


@pytest.mark.parametrize("ending", [".pdf", ".csv", ".json"])
def test_importing_from_a_name_that_is_too_long_is_a_message(capsys, ending):
    assert main(["pack", "import", "a" * 300 + ending, "--game", "doom-pilgrim"]) == 1
    assert ("too long" if os.name == "posix" else "There is no file") in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_sharing_a_pack_with_a_name_that_a_zip_cannot_hold_is_a_message(tmp_path, capsys):
    folder = tmp_path / "pack"
    main(["pack", "new", str(folder)])
    (folder / "caf\udce9.txt").write_text("Notes")
    assert main(["pack", "share", str(folder), str(tmp_path / "pack.zip")]) == 1
    assert "Rename it." in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [folder]


@pytest.mark.skipif(os.name != "posix", reason="such a name")
def test_a_zip_that_could_not_be_added_is_not_shared(tmp_path, capsys):
    folder = tmp_path / "pack"
    main(["pack", "new", str(folder)])
    # Too long for any system once its colons are escaped.
    (folder / f"to do{':' * 100}.txt").write_text("Notes")
    assert main(["pack", "share", str(folder), str(tmp_path / "pack.zip")]) == 1
    assert "to do:::" in capsys.readouterr().err
