"""Turning Read Aloud on and off, interrupting it, and doing without a voice."""

import sys

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtTextToSpeech import QTextToSpeech
from PySide6.QtWidgets import QSlider

from dreadtable.storage.settings import read_settings
from dreadtable.ui.sound import speech_engine
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.sound.controls import DevicePicker
from support.mystery import Evening
from support.window import wait_until, words_in

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
REAL_ENGINES = speech_engine.ENGINES


@pytest.fixture
def player(listener, open_window):
    return open_window(1366, 768)


@pytest.fixture
def reading(listener, player):
    """In the middle of a passage that has another paragraph to come."""
    game = Evening(read_on=False).game
    game.play(game.actions()[0])
    player.begin(game)
    player.key(Key.Key_F8, SHIFT)
    listener.hear_begin(player, "Colin had got a long way.")
    return player


def ducked():
    return audio().level("ambience") < audio().volume("ambience")


def test_it_is_off_at_first_and_is_remembered(listener, player):
    player.begin(Evening(read_on=False).game)
    player.key(Key.Key_Space)
    assert listener.engine is None
    player.menu("Sound", "Read Aloud")
    assert listener.hear_out(player)[0] == "The back of the gas bill."
    assert set(listener.volumes) == {audio().level("voice")}
    player.window.close()
    assert read_settings().read_aloud


@pytest.mark.parametrize("where", ["settings", "shelf"])
def test_its_switch_says_that_it_works(listener, player, where):
    if where == "settings":
        player.key(Key.Key_Comma, CONTROL)
    else:
        player.window.new.self_run()
    player.click("Read the story aloud")
    assert listener.hear_out(player) == ["Read aloud is on."]
    if where == "shelf":
        player.click("Begin")
        wait_until(lambda: player.window.playing)
        assert listener.hear_out(player)[-1].endswith(player.game.view().stage.latest.text[-6:])


def test_its_volume_is_heard_as_it_is_set_and_its_device_is_explained(listener, player):
    listener.turn_on(player)
    player.key(Key.Key_Comma, CONTROL)
    slider = next(one for one in player.dialog.findChildren(QSlider) if "Voice" in one.accessibleName())
    QTest.keyClick(slider, Key.Key_End)
    assert listener.hear_begin(player, "This is") == ["This is the voice."]
    assert listener.volumes[0] < listener.volumes[-1] == 1
    assert "Read Aloud always uses" not in words_in(player.dialog)
    QTest.keyClick(player.dialog.findChild(DevicePicker).box, Key.Key_End)
    assert "Read Aloud always uses" in words_in(player.dialog)


def test_a_move_cuts_it_short_and_is_read_instead(listener, reading):
    reading.key(Key.Key_Space)
    assert listener.hear_begin(reading, "Colin's Bungalow") == ["Colin's Bungalow."]


@pytest.mark.parametrize(
    ("stop", "come_back"),
    [
        pytest.param(lambda player: player.key(Key.Key_Z, CONTROL), None, id="undo"),
        pytest.param(lambda player: player.key(Key.Key_F9), Key.Key_F9, id="pause"),
        pytest.param(lambda player: player.key(Key.Key_F8), Key.Key_F8, id="mute"),
        pytest.param(lambda player: player.key(Key.Key_F7), None, id="fade"),
        pytest.param(lambda player: player.key(Key.Key_F8, SHIFT), None, id="off"),
        pytest.param(lambda player: player.click("Home"), None, id="home"),
    ],
)
def test_it_is_stopped_for_good_and_the_ambience_comes_back(listener, reading, monkeypatch, stop, come_back):
    assert ducked()
    stops, real = [], listener.engine.stop
    monkeypatch.setattr(listener.engine, "stop", lambda: stops.append(real()))
    stop(reading)
    assert len(stops) == 1
    wait_until(lambda: not listener.speaking)
    if come_back:
        reading.key(come_back)
    assert listener.hear_out(reading) == []
    audio().hush(False)
    wait_until(lambda: not ducked())


def test_nothing_is_stopped_while_it_is_silent_since_that_would_stop_a_screen_reader(listener, reading):
    listener.hear_out(reading)
    listener.engine.stop = lambda: pytest.fail("stopped")
    for keys in ([Key.Key_F7], [Key.Key_F9], [Key.Key_F9], [Key.Key_F8, SHIFT]):
        reading.key(*keys)
    assert not listener.speaking


def test_closing_the_window_stops_the_engine(listener, reading):
    thread, speech = listener.engine._thread, listener.engine._worker.speech
    reading.window.close()
    thread.join()
    assert speech.state() == QTextToSpeech.State.Ready


def test_nothing_is_read_while_muted_and_the_player_is_told_why(listener, player):
    player.begin(Evening(read_on=False).game)
    player.key(Key.Key_F8)
    assert listener.turn_on(player) == []
    assert player.window.toast.text() == "Read Aloud is on, but sound is off. F8 turns it on."
    player.key(Key.Key_F8)
    player.key(Key.Key_Space)
    assert listener.hear_out(player)[0] == "The back of the gas bill."


def told_and_turned_off(player, cause):
    wait_until(lambda: player.dialog)
    assert cause in words_in(player.dialog)
    player.click("Close")
    assert not (player.window.settings.read_aloud or player.dialog or ducked())
    player.window.activateWindow()
    wait_until(player.window.isActiveWindow)
    moves = player.game.moves
    player.key(Key.Key_Space)
    assert (player.game.moves, player.dialog) == (moves + 1, None)


def test_the_mock_engine_is_never_taken_for_a_voice(listener, player, monkeypatch):
    monkeypatch.setattr(speech_engine, "ENGINES", REAL_ENGINES)
    monkeypatch.setattr(QTextToSpeech, "availableEngines", lambda: ["mock"])
    player.begin(Evening(read_on=False).game)
    player.key(Key.Key_F8, SHIFT)
    told_and_turned_off(player, "speech-dispatcher" if sys.platform == "linux" else "No voice")
    assert listener.said == []


def test_without_the_library_the_game_goes_on(player, monkeypatch):
    monkeypatch.delitem(sys.modules, speech_engine.__name__)
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    player.begin(Evening(read_on=False).game)
    player.key(Key.Key_F8, SHIFT)
    told_and_turned_off(player, "PySide6.QtTextToSpeech")


def test_an_engine_that_fails_can_be_tried_again(listener, reading):
    listener.engine._worker.speech.errorOccurred.emit(QTextToSpeech.ErrorReason.Playback, "No device.")
    told_and_turned_off(reading, "No device.")
    listener.engine = None
    assert listener.turn_on(reading)[0] == "Colin's Bungalow."


def test_an_engine_that_hangs_is_given_up(listener, reading, monkeypatch):
    monkeypatch.setattr(speech_engine.SpeechEngine, "say", lambda *_: None)
    monkeypatch.setattr("dreadtable.ui.sound.voice._PATIENCE_MS", 1)
    monkeypatch.setattr("dreadtable.ui.sound.voice._LETTER_MS", 0)
    reading.key(Key.Key_Z, CONTROL)
    reading.key(Key.Key_Y, CONTROL)
    wait_until(lambda: reading.dialog)
    told_and_turned_off(reading, "stopped answering")


@pytest.mark.parametrize(("system", "chosen"), [("fi_FI", "en_GB"), ("en_US", "en_US")])
def test_the_voice_speaks_english(qapp, system, chosen):
    speech = QTextToSpeech("mock")
    speech.setLocale(QLocale(system))
    assert speech.locale().name() == system
    speech_engine.choose_english(speech)
    assert speech.locale().name() == chosen
