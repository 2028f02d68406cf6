"""A Mac's keys and menu bar, as far as they can be imitated."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel, QLineEdit, QWidget

from dreadtable.packs.loading.listing import list_packs
from dreadtable.storage import saved_games
from dreadtable.ui.help import manual
from dreadtable.ui.widgets import key_names
from support.packs_window import open_packs, scanned_pack
from support.tours import TOURS
from support.window import pilgrimage, story

Key, Held = Qt.Key, Qt.KeyboardModifier
COMMAND, OPTION, CONTROL = Held.ControlModifier, Held.AltModifier, Held.MetaModifier
PC_KEY = re.compile(r"\b(Ctrl|Alt)\+|(?<!Fn\+)\bF\d+\b")
# In Qt's names. The system takes the first of these, and text boxes the rest.
TAKEN = {"Ctrl+M", "Ctrl+H", "Ctrl+Alt+H", "Ctrl+Space", "Ctrl+Tab", "Ctrl+`", "Ctrl+?", "F11", "Ins"}
TAKEN |= {f"{held}+{way}" for held in ("Ctrl", "Alt", "Meta") for way in ("Up", "Down", "Left", "Right")}


@pytest.fixture
def mac(monkeypatch, open_window):
    monkeypatch.setattr(key_names, "_MAC", True)
    # The standard keys that Qt offers here are not a Mac's.
    monkeypatch.setattr("PySide6.QtGui.QKeySequence.keyBindings", lambda key: [])
    manual.page_text.cache_clear()
    yield open_window()
    manual.page_text.cache_clear()


def words_on(widget):
    yield from (widget.toolTip(), widget.accessibleName())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    if isinstance(widget, QLineEdit):
        yield widget.placeholderText()


@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_names_a_pcs_keys_or_takes_a_macs_own(mac, tour, tmp_path):
    for name, window in tour(mac, tmp_path):
        if isinstance(window, QFileDialog):
            # A Mac has its own.
            continue
        words = [text for widget in window.findChildren(QWidget) for text in words_on(widget)]
        assert [text for text in words if PC_KEY.search(text)] == [], name
        bound = [one.shortcuts() for one in window.findChildren(QAction)]
        bound += [one.keys() for one in window.findChildren(QShortcut)]
        assert {key.toString() for keys in bound for key in keys} & TAKEN == set(), name


def test_the_manual_names_a_macs_keys(mac):
    assert [page for page in manual.PAGES if PC_KEY.search(manual.page_text(page))] == []
    assert "| Control+Cmd+F, Cmd+Q |" in manual.page_text("table")
    assert "| Cmd+Option+Up, Cmd+Option+Down |" in manual.page_text("mysteries")


def test_the_delete_key_deletes_a_game_and_a_pack(mac):
    saved_games.games_folder().mkdir()
    pilgrimage().save(saved_games.free_place("Marsh"))
    mac.window.show_home()
    mac.window.home.games.list.setFocus()
    mac.key(Key.Key_Backspace)
    assert [one.name for one in saved_games.games_in(saved_games.deleted_folder())] == ["Marsh"]
    scanned_pack()
    open_packs(mac).packs.setFocus()
    mac.key(Key.Key_Backspace)
    assert list_packs() == []


def test_the_parts_of_a_mystery_are_turned_moved_and_deleted(mac):
    mac.click("Write a mystery")
    mac.click("A blank mystery")
    mac.window.activateWindow()
    for title in ("First", "Second"):
        mac.click("+ Clue")
        mac.type(title)

    def clues():
        return re.findall("First|Second", " ".join(one.label for one in mac.editor.outline.entries))

    mac.key(Key.Key_Up, CONTROL | COMMAND)
    assert clues() == ["Second", "First"]
    mac.key(Key.Key_Down, COMMAND | OPTION)
    mac.editor.outline.setFocus()
    mac.key(Key.Key_Backspace)
    assert clues() == ["Second"]


def test_control_and_tab_turn_a_page_of_tabs(mac):
    mac.begin(story())
    tabs = mac.game_table.tabs
    tabs.tabBar().setFocus()
    mac.key(Key.Key_Tab, CONTROL)
    assert tabs.currentIndex() == 1


def test_no_menu_is_empty_and_only_three_commands_go_to_the_programs_own(mac):
    assert not any(one.menu().isEmpty() for one in mac.window.menuBar().actions())
    mac.begin(pilgrimage())
    mac.window.menuBar().actions()[2].menu().aboutToShow.emit()
    commands = [one for bar in mac.window.menuBar().actions() for one in bar.menu().actions()]
    plain = [one for one in commands if not (one.isSeparator() or one.menu())]
    moved = [one.text() for one in plain if one.menuRole() != QAction.MenuRole.NoRole]
    assert moved == ["Quit", "Settings…", "About Dreadtable"]
