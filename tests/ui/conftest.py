import gc

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QCursor

from dreadtable.ui.app.window import Window
from dreadtable.ui.drawing import animation, theme
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.widgets.focus import keep_focus
from support.sound import FakeOutput
from support.voice import Listener
from support.window import Player, settle


@pytest.fixture(scope="session")
def themed(qapp):
    theme.install()
    return qapp


@pytest.fixture
def own_audio(themed):
    yield
    audio().close()
    audio().deleteLater()
    audio.cache_clear()


@pytest.fixture
def heard(own_audio, monkeypatch):
    """What would have played. Ask for it before `player`."""
    output = FakeOutput()
    monkeypatch.setattr("dreadtable.ui.sound.audio.open_output", lambda parent: output)
    audio().load()
    return output


@pytest.fixture
def listener(heard, monkeypatch):
    """What is read aloud. Ask for it before `player`."""
    return Listener(monkeypatch)


@pytest.fixture
def open_window(qtbot, themed, own_audio):
    """pytest-qt fails the test on an exception in any slot or paint."""
    windows = []
    # Wherever an earlier test left the pointer, it would light up a button of the new window.
    # This is where it starts, just inside the window's corner.
    QCursor.setPos(10, 10)

    def opened(width=1280, height=700):
        window = Window()
        windows.append(window)
        window.resize(width, height)
        window.show()
        window.activateWindow()
        qtbot.waitActive(window)
        settle()
        return Player(window)

    yield opened
    for window in windows:
        while popup := themed.activePopupWidget():
            popup.close()
        window.close()
        window.deleteLater()
    keep_focus().by_keys = False
    theme.choose(1, high_contrast=False)
    animation.set_pace(1, reduced=False)
    # Left to the collector, a window could be destroyed in the middle of a later test's event.
    themed.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # The window turns automatic garbage collection off, and most tests end before its timer collects.
    gc.collect(1)


@pytest.fixture
def player(open_window):
    return open_window()
