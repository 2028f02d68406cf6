"""Selecting text with the pointer."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor, QTextCursor
from PySide6.QtTest import QTest

from dreadtable.ui.widgets.dialogs import notify
from support.window import pilgrimage, settle, story, wait_until

ABOVE = QPoint(20, -60)


@pytest.fixture(params=["journal", "notepad"])
def pulled(request, player):
    """A long text, with the pointer pressed in it and held above it."""
    journal = request.param == "journal"
    player.begin(story() if journal else pilgrimage())
    text = player.journal if journal else player.notepad
    text.setPlainText("Rain.\n" * 2000)
    text.moveCursor(QTextCursor.MoveOperation.End)
    settle()
    QCursor.setPos(text.viewport().mapToGlobal(ABOVE))
    settle()
    player.press(text.viewport(), QPoint(20, 20))
    player.move(text.viewport(), ABOVE)
    return text


def test_text_scrolls_while_the_pointer_is_held_beyond_it(player, pulled):
    bar = pulled.verticalScrollBar()
    first = bar.value()
    wait_until(lambda: bar.value() < first - 3 * bar.singleStep())
    assert pulled.textCursor().hasSelection()
    player.release(pulled.viewport(), ABOVE)


def test_it_stops_when_a_dialog_takes_the_release(player, pulled):
    dialog = notify(player.window, "News", "Something has happened.")
    settle()
    player.release(dialog, QPoint(3, 3))
    QTest.qWait(250)
    before = pulled.verticalScrollBar().value()
    QTest.qWait(250)
    assert 0 < before == pulled.verticalScrollBar().value()
