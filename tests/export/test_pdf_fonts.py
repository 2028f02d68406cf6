"""The command makes its own Qt application, so it runs here in a process of its own."""

import shutil
import subprocess
import sys

import pypdfium2
import pytest

from dreadtable import folders, new_game
from dreadtable.cli import main
from dreadtable.export import pdf

# Exports with the house fonts in the folder that is named first.
EXPORT = """
import sys
from dreadtable.cli import main
sys.path.insert(0, sys.argv[1])
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def export(tmp_path):
    def words(notes):
        game = new_game("doom-pilgrim", seed=1)
        game.notes = notes
        game.save(tmp_path / "a.dread")
        return ["export", str(tmp_path / "a.dread"), "--out", str(tmp_path / "a.pdf")]

    return words


def text_of(file):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file.read_bytes()))


def test_it_has_the_house_type_from_any_folder_and_cyrillic_and_greek(export, tmp_path):
    for files in folders.font_files().values():
        package = files[0].parent.parent
        shutil.copytree(package, tmp_path / "Żółw dt" / package.name)
    command = [sys.executable, "-c", EXPORT, tmp_path / "Żółw dt", *export("Свеча και Łódź")]
    done = subprocess.run(command, capture_output=True)
    assert done.returncode == 0 and b"No font" not in done.stderr, done.stderr
    assert b"Cinzel" in (book := (tmp_path / "a.pdf").read_bytes()) and b"Crimson" in book
    assert "Свеча και Łódź" in text_of(tmp_path / "a.pdf")


def test_a_letter_that_no_font_has_is_named_and_is_no_box(export, tmp_path, qapp, capsys):
    # Cuneiform and Tangut: a computer is most unlikely to have a font for both.
    assert main(export("Before \U00012000\U00017000 after")) == 0
    assert "No font on this computer has" in capsys.readouterr().err
    assert "? after" in (text := text_of(tmp_path / "a.pdf")) or "Before ?" in text


def test_with_no_fonts_at_all_nothing_is_written(export, tmp_path, qapp, capsys, monkeypatch):
    monkeypatch.setattr(pdf.QFontDatabase, "families", list)
    assert main(export("")) == 1
    assert "No font could be loaded" in capsys.readouterr().err
    assert not (tmp_path / "a.pdf").exists()
