"""A covered or closed Game Master's window holds no secret, and comes back as it was."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget

from dreadtable.controller.evil import EvilController
from dreadtable.views.table import DRAWN_TO_EVIL, Action
from support.scans import all_unread
from support.window import play_until, story, wait_until

NOTES = "the vicar lies"


def accessible_words(node):
    yield from (
        node.text(kind)
        for kind in (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
    )
    if text := node.textInterface():
        yield text.text(0, text.characterCount())
    for index in range(node.childCount()):
        if child := node.child(index):
            yield from accessible_words(child)


def all_words(window):
    """From every widget in the program, hidden or not, and from the window's accessibility tree."""
    QTest.qWait(1)
    words = list(accessible_words(QAccessible.queryAccessibleInterface(window)))
    for one in (*QApplication.allWidgets(), *window.findChildren(QAction)):
        names = ("text", "plainText", "placeholderText", "toolTip", "accessibleName", "accessibleDescription")
        words += [str(one.property(name) or "") for name in (*names, "windowTitle")]
        if isinstance(one, QListWidget):
            words += [one.item(row).text() for row in range(one.count())]
    return "\n".join(words)


def prepare_secrets(game):
    game.prepare(Action("mystery", "gm", "Run it", option=game.gm_view().mysteries[0].id))
    game.write("gm/notes", NOTES)
    secrets = game.gm_view()
    facts = {fact.text for member in secrets.cast for fact in member.facts if fact.text}
    return facts | {NOTES, secrets.cold_open, secrets.mysteries[0].title}


def lift_again(gm):
    gm.window.summon()
    wait_until(gm.window.isActiveWindow)
    gm.click("Lift the curtain")


@pytest.mark.parametrize("leaving", ["Esc", "closing", "pausing", "Esc, with no table"])
def test_no_secret_is_left_in_any_widget(player, leaving):
    if leaving == "Esc, with no table":
        player.window.new.companion(DRAWN_TO_EVIL)
        secrets, gm = prepare_secrets(player.game), player
        player.click("Lift the curtain")
    else:
        secrets = prepare_secrets(player.begin(story()))
        gm = player.behind_the_curtain()
    window = player.gm_window
    for step in ("Introductions", "Play", "Epilogue", "Prepare"):
        gm.step(step)
    gm.open_part("Evil")
    window.toast.say(NOTES)
    gm.click("Choose…")
    lifted = all_words(window)
    assert {NOTES, player.game.gm_view().cast[0].name} <= {one for one in secrets if one in lifted}
    if leaving == "closing":
        window.close()
    elif leaving == "pausing":
        player.window.toggle_pause()
    else:
        gm.click("Close")
        window.activateWindow()
        wait_until(window.isActiveWindow)
        gm.key(Qt.Key.Key_Escape)
    assert window.covered
    covered = all_words(window)
    assert [one for one in secrets if one in covered] == []


def test_the_screen_comes_back_where_it_was_with_all_that_was_typed(player):
    game = player.begin(story())
    gm = player.behind_the_curtain()
    gm.open_part("Cast")
    gm.click("Draw another Minion")
    gm.type("Jory")
    gm.step("Introductions")
    gm.click(gm.backstage.introductions.findChild(QLineEdit))
    gm.key(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    gm.type("Ines")
    gm.key(Qt.Key.Key_Escape)
    assert game.view().investigators[0].name == "Ines"
    lift_again(gm)
    assert gm.steps.currentIndex() == 1
    gm.step("Play")
    gm.tab(gm.gm_tabs, 2)
    gm.click(gm.backstage.play_step.story.entry)
    gm.type("A bell ri")
    gm.key(Qt.Key.Key_Escape)
    lift_again(gm)
    entry = gm.backstage.play_step.story.entry
    assert entry.isVisible() and entry.text() == "A bell ri"
    gm.step("Prepare")
    assert gm.editor.form.boxes["name"].box.toPlainText() == "Jory"


def test_long_notes_come_back_at_the_same_place(player):
    player.begin(play_until(story(), "accept")).write("gm/notes", "A clue.\n" * 100)
    gm = player.behind_the_curtain()
    gm.step("Play")
    gm.tab(gm.gm_tabs, 1)
    gm.click(gm.gm_notepad)
    gm.key(Qt.Key.Key_Home, Qt.KeyboardModifier.ControlModifier)
    for _ in range(40):
        gm.key(Qt.Key.Key_Down)

    def place():
        return gm.gm_notepad.textCursor().blockNumber(), gm.gm_notepad.verticalScrollBar().value()

    before = place()
    assert before[0] == 40 and before[1] > 0
    gm.key(Qt.Key.Key_Escape)
    lift_again(gm)
    wait_until(lambda: place() == before)


def test_a_half_entered_card_comes_back(player):
    game = player.begin(EvilController.new(all_unread(), 3, 2))
    while not game.view().reading:
        game.play(game.actions()[0])
    gm = player.behind_the_curtain()
    gm.step("Play")
    gm.type("2")
    gm.type("1")
    gm.window.cover()
    lift_again(gm)
    assert gm.backstage.play_step.table.entering.overlay.form.entry.values[:2] == (2, 1)
