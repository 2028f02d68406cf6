import pytest
from PySide6.QtWidgets import QPlainTextEdit, QPushButton, QWidget

from dreadtable.ui.help import about
from support.window import Player, words_in


@pytest.fixture
def player(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(about, "bundled", lambda: tmp_path)
    qtbot.addWidget(window := QWidget())
    window.show()
    return Player(window)


def test_about_names_qt_and_the_typefaces_with_their_licences(player):
    about.show_about(player.window)
    for words in ("unofficial", "Qt Company", "Lesser General Public", "Crimson Pro", "Open Font"):
        assert words in words_in(player.dialog)
    assert [one.text() for one in player.dialog.findChildren(QPushButton)] == ["Close"]


def test_the_built_program_shows_its_notices_as_text(player, tmp_path):
    (tmp_path / "NOTICES.txt").write_text("<b>©</b>", encoding="utf-8")
    about.show_about(player.window)
    player.click("Licences")
    assert player.dialog.findChild(QPlainTextEdit).toPlainText() == "<b>©</b>"
