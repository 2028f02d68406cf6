import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QLabel, QPushButton

from dreadtable.controller.memories import Memories
from dreadtable.games.pilgrim.cards import Wound
from dreadtable.ui.drawing import theme
from dreadtable.ui.pilgrim.memories import MemoriesScreen
from dreadtable.ui.table import thumbnails as module
from support.pilgrim import after, correct, encounter, pack, stacked, take_turn

LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key


@pytest.fixture
def memories(tmp_path):
    return Memories(tmp_path)


@pytest.fixture
def opened(qtbot, qapp, memories):
    def open_screen(turns):
        cards = [encounter(number, picture=f"picture-{number}") for number in range(1, 3 * turns + 5)]
        game = stacked(pack(len(cards), *cards))
        for _ in range(turns):
            take_turn(game)
        memories.remember(game)
        screen = MemoriesScreen(memories)
        qtbot.addWidget(screen)
        screen.resize(1280, 720)
        theme.rescale(screen)
        screen.changed.connect(memories.flush)
        with qtbot.waitActive(screen):
            screen.show()
        screen.setFocus()
        return screen

    theme.install()
    return open_screen


def pick(qtbot, screen, row):
    gallery = screen.gallery
    qtbot.mouseClick(gallery.viewport(), LEFT, pos=gallery.visualItemRect(gallery.item(row)).center())


def press(qtbot, holder, text):
    buttons = holder.findChildren(QPushButton)
    qtbot.mouseClick(next(one for one in buttons if one.text() == text and one.isVisible()), LEFT)


def shown(screen):
    return [label.text() for label in screen.findChildren(QLabel) if label.isVisible()]


def test_with_no_memories_it_says_so_and_can_be_left(qtbot, opened):
    screen = opened(0)
    assert "No memories yet" in shown(screen)
    assert not screen.clear.isEnabled()
    with qtbot.waitSignal(screen.closed):
        press(qtbot, screen, "Back")


def test_a_card_is_chosen_by_mouse_or_keys(qtbot, opened):
    screen = opened(3)
    assert "3 cards walked, in 1 pilgrimage" in shown(screen)
    qtbot.keyClick(screen.focusWidget(), Key.Key_Right)
    assert screen.page.title.text() == "Title <4>"
    pick(qtbot, screen, 2)
    assert screen.page.prose.toPlainText() == "Scene <7>\nOnce:\nChoice <7>\nOutcome <7>"
    assert screen.picture.art.picture == "picture-7"
    screen.refresh()
    assert screen.page.title.text() == "Title <7>"
    with qtbot.waitSignal(screen.closed):
        qtbot.keyClick(screen.focusWidget(), Key.Key_Escape)


def test_a_note_stays_with_its_card_and_shows_with_the_option(qtbot, opened, tmp_path):
    screen = opened(3)
    qtbot.keyClicks(screen.note, "<b>Run</b>")
    pick(qtbot, screen, 1)
    qtbot.keyClick(screen.note, Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert screen.note.toPlainText() == ""
    pick(qtbot, screen, 0)
    qtbot.keyClicks(screen.note, "!")
    assert [card.note for card in Memories(tmp_path).cards.values()] == ["<b>Run</b>!", "", ""]
    assert Memories(tmp_path).note_on("picture-1") == ""
    qtbot.mouseClick(screen.option, LEFT, pos=QPoint(6, screen.option.height() // 2))
    assert Memories(tmp_path).note_on("picture-1") == "<b>Run</b>!"


def test_pilgrimages_give_level_length_cause_and_marks(qtbot, opened, memories):
    doomed = after(Wound(1), wounds=4)
    doomed.undo()
    correct(doomed, "coins", 1)
    doomed.play(doomed.actions()[0])
    memories.remember(doomed)
    screen = opened(2)
    qtbot.mouseClick(screen.tabs, LEFT, pos=screen.tabs.tabRect(4).center())
    assert screen.pilgrimages.isVisible()
    assert not screen.grab().isNull()
    latest, earlier = (screen.pilgrimages.item(row).text().split("\n") for row in (0, 1))
    assert latest[:-1] == ["Unfinished", "A road of your own, 2 paths"]
    assert earlier[:3] == ["Doomed: Wounds", "You leaked.", "A road of your own, 1 path"]
    assert earlier[4] == "Played with undo past a reveal and a correction"


def test_clearing_asks_first(qtbot, opened, memories, tmp_path):
    screen = opened(3)
    memories.flush()
    press(qtbot, screen, "Clear Memories…")
    qtbot.keyClick(screen.findChild(QDialog).focusWidget(), Key.Key_Return)
    assert screen.gallery.count() == 3
    for answer, left in (("Cancel", 3), ("Forget it all", 0)):
        press(qtbot, screen, "Clear Memories…")
        press(qtbot, next(one for one in screen.findChildren(QDialog) if one.isVisible()), answer)
        assert screen.gallery.count() == len(Memories(tmp_path).cards) == left
    assert "No memories yet" in shown(screen)


def test_only_the_thumbnails_in_sight_are_painted_and_only_once(qtbot, opened, monkeypatch):
    painted, render = [], module.rendered
    monkeypatch.setattr(
        module, "rendered", lambda art, *size: painted.append(art.picture) or render(art, *size)
    )
    screen = opened(40)
    screen.grab()
    assert 0 < len(painted) == len(set(painted)) <= 16
    qtbot.keyClick(screen.gallery, Key.Key_End)
    screen.grab()
    assert "picture-118" in painted


def test_typing_on_keeps_what_another_copy_added_to_the_note(qtbot, opened, memories, tmp_path):
    screen = opened(2)
    memories.flush()
    other = Memories(tmp_path)
    other.write_note(next(iter(other.cards)), "Theirs")
    other.flush()
    qtbot.keyClicks(screen.note, "Mine")
    pick(qtbot, screen, 1)
    pick(qtbot, screen, 0)
    assert screen.note.toPlainText() == "Theirs\nMine"
