"""Markup in every text that a pack, a save or a player supplies is shown as it was typed."""

import socket
from random import Random

import msgspec
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QColor, QImage, Qt, QTextDocument
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLabel, QTabWidget, QTextEdit

from dreadtable.controller.base import NOTES
from dreadtable.controller.change import Change
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.export.chronicle import write_chronicle
from dreadtable.ui.drawing.painting import rendered
from dreadtable.ui.table.view import TableView
from dreadtable.views.evil import GM
from dreadtable.views.pilgrim import PILGRIM
from dreadtable.views.table import Action
from games.evil.test_random_play import any_play
from support.chronicles import page, read
from support.window import settle

MAGENTA = QColor("#fe01fd")
PROSE = {
    "name", "text", "label", "scene", "seen", "last", "epitaph", "flavour", "motivation", "impulse", "twist",
    "examples", "names", "weaknesses", "title", "pitch", "cold-open", "want", "weakness", "reason", "where",
}  # fmt: skip


@pytest.fixture
def markup(tmp_path):
    """A picture on disk, and a picture, link and script at a listener of the test's own."""
    picture = QImage(60, 60, QImage.Format.Format_RGB32)
    picture.fill(MAGENTA)
    picture.save(str(file := tmp_path / "bait.png"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/bait"
        remote = f'<a href="{url}">a</a><img src="{url}"><script src="{url}"></script> ![b]({url})'
        yield f'<img src="{file}">{remote} '
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def marked_up(contents, markup):
    def mark(value, key=""):
        if isinstance(value, dict):
            return {name: mark(one, "text" if key == "epitaphs" else name) for name, one in value.items()}
        if isinstance(value, list | tuple):
            return [mark(one, key) for one in value]
        return markup + value if key in PROSE and isinstance(value, str) and value else value

    return msgspec.convert(mark(msgspec.to_builtins(contents)), type(contents))


def is_live(document):
    html = document.toHtml()
    return any("bait" in tag.partition(">")[0] for tag in html.split("<"))


def would_be_live(text):
    """As a tooltip or a label that guesses its format would read it."""
    document = QTextDocument()
    document.setHtml(text)
    return Qt.mightBeRichText(text) and is_live(document)


def shows_the_picture(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return bytes(MAGENTA.getRgb()) * 4 in bytes(image.constBits())


def live_markup():
    """Where markup has taken effect, in any widget of any window, hidden ones too."""
    settle()
    found = []
    for widget in QApplication.allWidgets():
        texts = [widget.toolTip(), widget.whatsThis()]
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            texts.append(widget.text())
        if isinstance(widget, QTabWidget):
            texts += map(widget.tabToolTip, range(widget.count()))
        if isinstance(widget, QAbstractItemView) and (model := widget.model()):
            tips = (model.index(row, 0).data(Qt.ItemDataRole.ToolTipRole) for row in range(model.rowCount()))
            texts += filter(None, tips)
        if isinstance(widget, TableView):
            texts += (item.toolTip() for item in widget.table.items())
        if getattr(widget, "toolTipsVisible", bool)():
            texts += map(QAction.toolTip, widget.actions())
        if any(would_be_live(text) for text in texts if "bait" in text):
            found.append(widget)
        if isinstance(widget, QTextEdit) and is_live(widget.document()):
            found.append(widget)
        if widget.isWindow() and widget.isVisible() and shows_the_picture(widget.grab()):
            found.append(widget)
    return found


def look_everywhere(player):
    assert live_markup() == []
    large = [spot.large for spot in player.table.table.laid.spots if spot.large]
    for art in large[:2] + large[-2:]:
        assert not shows_the_picture(rendered(art, QSize(300, 420), 1))


def play_and_look(player, game, markup, moves):
    chance, met = Random(2), set()
    for _ in range(moves):
        kind = game.prompt and game.prompt.kind
        if kind not in met:
            met.add(kind)
            player.window.game.refresh()
            look_everywhere(player)
        if not game.actions():
            return
        action = any_play(game, chance)
        # The window is told only of the moments that are looked at.
        game.advance(msgspec.structs.replace(action, text=markup) if action.slot else action)


def assert_exports_keep_it_as_text(game, folder, **options):
    for ending in ("md", "html", "pdf"):
        write_chronicle(game, file := folder / f"story.{ending}", **options)
        assert "</script>" in "".join(read(file).split())
        if ending == "pdf":
            assert b"/URI" not in file.read_bytes()
        else:
            for tag, attributes in page(file).tags:
                assert tag != "script" and "bait" not in str(attributes | {"alt": ""})


def test_the_search_finds_markup_that_has_taken_effect(player, markup, qtbot):
    label, tipped, box = QLabel(markup), QLabel(toolTip=markup), QTextEdit(markup)
    for widget in (label, tipped, box):
        qtbot.addWidget(widget)
    assert set(live_markup()) == {label, tipped, box}
    assert shows_the_picture(label.grab())


def test_a_pilgrimage_in_markup(player, markup, tmp_path):
    game = player.begin(PilgrimController.new(marked_up(pilgrim_cards(), markup), 3, length=8))
    game.write(NOTES, markup)
    for kind in ("relics", "curses", "drops"):
        game.play(Action("correct", PILGRIM, markup, option=kind, text=markup, amount=1))
    play_and_look(player, game, markup, 200)
    assert game.state.outcome
    game.notify(Change("restored"))
    memories = player.window.memories
    for key in memories.cards:
        memories.write_note(key, markup)
    look_everywhere(player)
    for show in (player.window.show_memories, player.window.show_home):
        show()
        assert live_markup() == []
    assert_exports_keep_it_as_text(game, tmp_path)


def test_a_story_in_markup(player, markup, tmp_path):
    game = player.begin(EvilController.new(marked_up(evil_cards(), markup), 3, 2))
    gm = player.behind_the_curtain()
    game.prepare(Action("mystery", GM, markup, option=game.gm_view().mysteries[0].id))
    game.write(NOTES, markup)
    game.add_story_line(markup)
    play_and_look(player, game, markup, 70)
    evil = game.gm_view().cast[0]
    for action in (evil.reveal, *(fact.reveal for fact in evil.facts)):
        game.play(action)
    game.play(Action("end", GM, markup, option="victory"))
    while game.prompt:
        game.play(msgspec.structs.replace(game.actions()[0], text=markup))
    for step in range(gm.steps.count()):
        gm.steps.setCurrentIndex(step)
        assert live_markup() == []
    look_everywhere(player)
    player.window.show_home()
    assert live_markup() == []
    assert_exports_keep_it_as_text(game, tmp_path, secrets=True)
