import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import dreadtable
from dreadtable.cli import main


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


def test_a_broken_pack_names_file_line_and_mend(broken, capsys):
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
        assert set(card) == {"id", "name", "kind", "copies", "picture", "reverse"}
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
