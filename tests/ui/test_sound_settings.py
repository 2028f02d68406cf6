"""Volumes, mute, fades and devices, and a game that goes on without any of them."""

import sys
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSlider

from dreadtable.storage.settings import read_settings
from dreadtable.ui.pilgrim.screen import PilgrimScreen
from dreadtable.ui.sound.audio import audio
from dreadtable.ui.sound.controls import DevicePicker
from support.window import LEFT, pilgrimage, settle, story, wait_until, words_in

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def short_fades(monkeypatch):
    monkeypatch.setattr("dreadtable.ui.sound.track.CROSSFADE_MS", 150)
    monkeypatch.setattr("dreadtable.ui.sound.audio._FADE_EVERYTHING_MS", 150)


@pytest.fixture
def places(monkeypatch):
    """The last of these is the game's ambience."""
    names = ["rain"]
    monkeypatch.setattr(PilgrimScreen, "ambience", property(lambda _: names[-1]))
    return names


def at_full(heard, name):
    wait_until(lambda: heard.sounding == {name: pytest.approx(audio().level("ambience"))})


def lift_and_drop(player):
    player.drag(player.game.view().paths[0].id, "future")
    settle()


def open_settings(player):
    player.menu("Sound", "Volumes and Output")
    player.dialog.activateWindow()
    settle()
    return player.dialog


def pick(player, words):
    box = player.dialog.findChild(DevicePicker).box
    player.scroll_to(box)
    player.click_at(box, box.rect().center())
    rows = box.view()
    QTest.keyClicks(rows, words)
    QTest.keyClick(rows, Key.Key_Return)
    settle()


def test_effects_start_on_and_quiet_and_the_voice_off(heard, player):
    player.begin(pilgrimage())
    lift_and_drop(player)
    assert "lift" in heard.take() and 0 < heard.effects_volume < 0.7
    assert not player.window.settings.read_aloud


def test_one_key_mutes_everything_says_so_and_is_remembered(heard, player, places):
    player.begin(pilgrimage())
    at_full(heard, "rain")
    player.key(Key.Key_F8)
    assert player.window.toast.text() == "Sound is off. F8 turns it on."
    wait_until(lambda: not any(one.running for one in heard.players))
    heard.take()
    lift_and_drop(player)
    assert heard.take() == []
    wait_until(lambda: read_settings().muted)
    player.key(Key.Key_F8)
    at_full(heard, "rain")


def test_the_keys_work_in_the_game_masters_window(heard, player):
    player.begin(story())
    gm = player.behind_the_curtain()
    gm.key(Key.Key_F8)
    assert player.window.settings.muted and gm.window.toast.isVisible()


@pytest.mark.parametrize("entry", [("Edit", "Settings"), ("Help", "Rules"), ("Game", "New Doom Pilgrim")])
def test_the_keys_work_over_any_dialog(heard, player, places, entry):
    player.begin(pilgrimage())
    player.menu(*entry)
    player.dialog.activateWindow()
    wait_until(player.dialog.isActiveWindow)
    player.key(Key.Key_F7)
    player.key(Key.Key_F8)
    assert audio().place_faded and player.window.settings.muted


def test_each_volume_is_set_by_keys_heard_at_once_and_remembered(heard, player, places):
    player.begin(pilgrimage())
    sliders = {one.accessibleName(): one for one in open_settings(player).findChildren(QSlider)}
    for name, key in (("Effects", Key.Key_End), ("Ambience", Key.Key_PageDown), ("Voice", Key.Key_Home)):
        sliders[f"{name} volume"].setFocus()
        player.key(key)
    assert (heard.effects_volume, heard.take()[-1]) == (1, "turn")
    wait_until(lambda: heard.sounding == {"rain": pytest.approx(0.25**2)})
    assert {"100%", "25%", "Off"} <= set(words_in(player.dialog).splitlines())
    player.click("Close")
    player.window.close()
    kept = read_settings()
    assert (kept.effects_volume, kept.ambience_volume, kept.voice_volume) == (100, 25, 0)


def test_a_dragged_slider_is_heard_once_when_it_is_let_go(heard, player):
    slider = open_settings(player).findChild(QSlider)
    player.scroll_to(slider)
    start = slider.rect().center()
    start.setX(round(slider.width() * 0.8))
    player.press(slider, start, LEFT)
    for x in (0.6, 0.5, 0.4):
        start.setX(round(slider.width() * x))
        player.move(slider, start)
    assert heard.take() == []
    player.release(slider, start)
    assert heard.take() == ["turn"] and player.window.settings.effects_volume < 50


def test_two_places_cross_at_an_even_loudness(heard, player, places):
    game = player.begin(pilgrimage())
    at_full(heard, "rain")
    places.append("fire")
    player.do(game.actions()[0])
    levels = []
    wait_until(lambda: levels.append(heard.sounding) or heard.players[0].closed)
    at_full(heard, "fire")
    assert any(len(both) == 2 for both in levels)
    assert all(now.get("rain", 0) <= before.get("rain", 0) for before, now in pairwise(levels))
    power = [sum(volume**2 for volume in both.values()) / audio().level("ambience") ** 2 for both in levels]
    assert min(power) > 0.4 and max(power) < 1.6


def test_the_same_place_goes_on_without_starting_again(heard, player, places):
    game = player.begin(pilgrimage())
    player.do(game.actions()[0])
    player.key(Key.Key_Z, CTRL)
    assert len(heard.players) == 1


def test_a_faded_ambience_stays_out_until_the_place_changes_or_it_is_brought_back(heard, player, places):
    game = player.begin(pilgrimage())
    at_full(heard, "rain")
    player.key(Key.Key_F7)
    player.do(game.actions()[0])
    wait_until(lambda: all(one.closed for one in heard.players))
    player.key(Key.Key_F7, Qt.KeyboardModifier.ShiftModifier)
    at_full(heard, "rain")
    player.key(Key.Key_F7)
    places.append("wind")
    player.key(Key.Key_Z, CTRL)
    at_full(heard, "wind")


@pytest.mark.parametrize("leave", [("View", "Pause"), ("Game", "Home Screen")])
def test_a_paused_table_and_the_home_screen_are_silent(heard, player, places, leave):
    player.begin(pilgrimage())
    at_full(heard, "rain")
    player.menu(*leave)
    wait_until(lambda: not any(one.running for one in heard.players))


def test_the_next_game_in_the_same_place_has_its_ambience(heard, player, places):
    player.begin(pilgrimage())
    at_full(heard, "rain")
    player.begin(pilgrimage(8))
    wait_until(lambda: heard.players[0].closed)
    at_full(heard, "rain")


def test_the_chosen_device_is_used_and_remembered(heard, player):
    open_settings(player)
    pick(player, "Tele")
    assert heard.device == "Television"
    wait_until(lambda: read_settings().sound_device == "Television")


def test_a_device_that_is_unplugged_in_play_is_silent_until_it_is_back(heard, player, places):
    audio().choose("sound_device", "Television")
    player.begin(pilgrimage())
    at_full(heard, "rain")
    heard.plug("Speakers")
    assert not heard.sounding
    heard.take()
    lift_and_drop(player)
    assert heard.take() == []
    assert "Television has been unplugged" in words_in(open_settings(player))
    heard.plug("Speakers", "Television")
    at_full(heard, "rain")
    assert heard.device == "Television"


def test_a_device_that_was_never_there_gives_way_to_the_systems(heard, player, places):
    audio().choose("sound_device", "Projector")
    player.begin(pilgrimage())
    at_full(heard, "rain")
    assert open_settings(player).findChild(DevicePicker).box.currentText() == "Projector (not connected)"


def test_with_no_device_the_game_goes_on_and_the_settings_say_why(heard, player, places):
    heard.plug()
    game = player.begin(pilgrimage())
    player.do(game.actions()[0])
    assert (heard.take(), heard.players) == ([], [])
    assert "no speakers or headphones were found" in words_in(open_settings(player))


def test_with_no_library_the_game_goes_on_and_the_settings_say_why(player, places, monkeypatch):
    monkeypatch.delenv("DREADTABLE_NO_SOUND")
    monkeypatch.delitem(sys.modules, "dreadtable.ui.sound.output", raising=False)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    game = player.begin(pilgrimage())
    wait_until(lambda: audio().trouble)
    player.do(game.actions()[0])
    assert "There is no sound" in words_in(open_settings(player)) and "QtMultimedia" in audio().trouble


def test_sound_is_not_loaded_while_muted(player, monkeypatch):
    loaded = []

    def load(parent):
        loaded.append(parent)
        raise ImportError("by a test")

    monkeypatch.setattr("dreadtable.ui.sound.audio.open_output", load)
    monkeypatch.setattr("dreadtable.ui.game.game_screen._BEFORE_SOUND_MS", 0)
    player.key(Key.Key_F8)
    player.begin(pilgrimage())
    QTest.qWait(20)
    assert not loaded
    player.key(Key.Key_F8)
    assert len(loaded) == 1
