import os
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest

from dreadtable.cli import main
from dreadtable.export import document
from dreadtable.export.chronicle import write_chronicle
from dreadtable.export.errors import ExportError
from dreadtable.folders import bundled_pack
from dreadtable.games.pilgrim.cards import Choice, Doom, Gain, Tell
from dreadtable.ui.drawing import theme
from support.chronicles import ENDINGS, MARKUP, page, read
from support.pilgrim import after, correct, encounter, pack, stacked, take_turn, walk

PICTURES = sorted((bundled_pack("doom-pilgrim") / "pictures").glob("*.webp"))[:3]


@pytest.fixture
def out(tmp_path, qapp):
    folder = tmp_path / "Łukasz" / "カード #1 100%"
    folder.mkdir(parents=True)
    return lambda ending: folder / f"my (e\u0301) #1 road.{ending}"


@pytest.fixture
def game():
    """One card walked and another turned, with a correction between them."""
    one, two, three = (f"doom-pilgrim/{file.stem}" for file in PICTURES)
    taken = Choice("Take the axe.", (Tell("It is heavy."), Gain("axe")))
    cards = encounter(1, taken, Choice("Pry.", (Tell("Secret."),)), picture=one), encounter(2, picture=two)
    game = stacked(pack(12, *cards, encounter(3), encounter(4, picture=three)))
    take_turn(game)
    correct(game, "coins", 7)
    walk(game)
    game.notes = "Mind the well.\n\nAnd the ford."
    return game


@pytest.mark.parametrize("ending", ENDINGS)
def test_it_tells_the_run_in_order_and_nothing_unseen(game, out, ending):
    write_chronicle(game, out(ending))
    text = read(out(ending))
    told = (
        "still on the road.*Played with a correction.*Title <1>.*Scene <1>.*Take the axe"
        ".*It is heavy.*Gained: Axe"
        ".*By hand. Gained 7 coins.*Title <4>.*Scene <4>.*Wounds 0 of 5.*Coins 7.*Weapons Axe"
        ".*Mind the well. And the ford"
    )
    assert re.search(told, text)
    assert set(re.findall(r"<(\d+)>", text)) == {"1", "4"}
    assert "Secret" not in text and "Outcome" not in text


@pytest.mark.parametrize("ending", ENDINGS)
def test_text_stays_text(out, ending):
    written = "\n".join(MARKUP)
    card = encounter(1, Choice(MARKUP[1], (Tell(written),)), scene=written)
    game = stacked(pack(9, card))
    take_turn(game)
    correct(game, "relics", 1, "a|b <i>")
    game.notes = f"\0{written}"
    write_chronicle(game, out(ending))
    text = read(out(ending))
    assert text.count(" ".join(MARKUP)) == 3
    assert text.count(MARKUP[1]) == 4
    assert "Relics a|b <i>" in text


def test_the_ending_is_told_and_an_undone_card_is_not(out):
    game = after(Doom("You fell."))
    write_chronicle(game, out("md"))
    assert re.search("doomed after 1 path.*Doomed You fell", read(out("md")))
    while game.undo():
        pass
    write_chronicle(game, out("md"))
    assert "undo past a reveal" in read(out("md"))
    assert "<1>" not in read(out("md"))
    game = stacked(pack(2))
    take_turn(game)
    write_chronicle(game, out("md"))
    assert "Survived: The End of the Road Last <1>" in read(out("md"))


def test_long_notes_run_over_pages_and_lose_nothing(game, out):
    game.notes = " ".join(f"word{number}" for number in range(1500))
    write_chronicle(game, out("pdf"))
    assert re.findall(r"word\d+", read(out("pdf"))) == game.notes.split()


def test_markdown_has_the_walked_pictures_beside_it(game, out):
    write_chronicle(game, out("md"))
    files = [out("md").parent / unquote(picture["src"]) for picture in page(out("md")).pictures]
    assert [file.read_bytes() for file in files] == [PICTURES[0].read_bytes(), PICTURES[2].read_bytes()]
    assert set(files[0].parent.iterdir()) == set(files)


def test_the_web_page_needs_no_other_file(game, out):
    write_chronicle(game, out("HTML"))
    assert [picture["alt"] for picture in page(out("HTML")).pictures] == ["Picture 1", "Picture 4"]
    sources = re.findall(r'(?:src=|href=|url\()"([^;"]*)', out("HTML").read_text(encoding="utf-8"))
    assert set(sources) == {"data:image/webp", "data:image/svg+xml", "data:font/ttf"}
    assert list(out("HTML").parent.iterdir()) == [out("HTML")]


def test_its_colours_are_the_windows():
    for name in ("BONE", "INK", "INK_SOFT", "RED"):
        assert getattr(document, name) == getattr(theme, name)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_failure_leaves_nothing_behind(game, out, ending):
    out(ending).mkdir()
    with pytest.raises(ExportError, match="could not be written: it is not a file"):
        write_chronicle(game, out(ending))
    assert list(out(ending).parent.iterdir()) == [out(ending)]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.docx", "Use .md, .html or .pdf"),
        ("nowhere/a.md", "There is no folder"),
        ("a\0.html", "name of a file"),
    ],
)
def test_a_bad_name_is_refused(game, tmp_path, name, message):
    with pytest.raises(ExportError, match=message):
        write_chronicle(game, tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_the_command_never_writes_over_the_save(game, out, capsys):
    game.save(out("md"))
    before = out("md").read_bytes()
    assert main(["export", str(out("md")), "--out", str(out("md"))]) == 1
    assert "is a saved game" in capsys.readouterr().err
    assert out("md").read_bytes() == before


def test_the_command_says_what_is_wrong_with_a_save(game, out, capsys):
    command = ["export", str(out("dread")), "--out", str(out("md"))]
    assert main(command) == 1
    assert "could not be opened" in capsys.readouterr().err
    game.save(out("dread"))
    assert main([*command, "--gm"]) == 1
    assert "has no Game Master" in capsys.readouterr().err
    assert not out("md").exists()


def test_only_a_pdf_loads_qt_and_it_needs_no_display(game, out):
    game.save(out("dread"))
    script = """
import sys
from dreadtable.cli import main
save, *outs = sys.argv[1:]
for out in outs:
    assert "PySide6" not in sys.modules
    assert main(["export", save, "--out", out]) == 0
assert main(["export", save, "--out", out]) == 0
from PySide6.QtWidgets import QApplication
QApplication(["later", "-platform", "offscreen"])
"""
    bare = {name: value for name, value in os.environ.items() if not re.search("DISPLAY|QT_QPA", name)}
    subprocess.run([sys.executable, "-c", script, out("dread"), *map(out, ENDINGS)], env=bare, check=True)
    pdf = out("pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert b"Cinzel" in pdf and b"CrimsonPro" in pdf
    assert pdf.count(b"/Subtype /Image") == 3
