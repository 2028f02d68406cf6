"""Writing a mystery in the window."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMenu, QPlainTextEdit, QWidget

from dreadtable.controller import mysteries
from dreadtable.controller.draft import DraftController
from dreadtable.ui.widgets.dialogs import notify
from support.packs import picture
from support.window import settle, story, wait_until

Key, CTRL, ALT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


def readable(gm):
    """Hidden widgets count, since a screen reader may reach them."""
    settle()
    gm.editor.window().grab()
    widgets = [
        one for one in gm.editor.findChildren(QWidget) if gm.editor.form.isAncestorOf(one) or one.isVisible()
    ]
    words = [one.accessibleName() for one in widgets] + [one.label for one in gm.editor.outline.entries]
    words += [one.text() for one in widgets if isinstance(one, QLabel)]
    return "\n".join(words + [one.toPlainText() for one in widgets if isinstance(one, QPlainTextEdit)])


def low_water(player):
    mysteries.run(player.begin(story()), mysteries.bundled_mysteries()[0])
    return player.behind_the_curtain()


def test_a_mystery_is_written_saved_and_offered_to_a_new_story(player, tmp_path):
    player.click("Write a mystery")
    player.click("A blank mystery")
    player.window.activateWindow()
    player.click(player.editor.form.boxes["title"].box)
    player.type("Salt")
    player.click("+ Clue")
    player.type("First")
    player.key(Key.Key_Return, CTRL)
    player.type("Second")
    player.key(Key.Key_Up, ALT)
    files = [tmp_path / name for name in ("map.png", "broken.png", "letter.png")]
    for file, data in zip(files, (picture(1), b"not a picture", picture(2)), strict=True):
        file.write_bytes(data)
    player.editor.bring(files)
    wait_until(lambda: player.dialog)
    assert any("broken.png is not a WebP" in one.text() for one in player.dialog.findChildren(QLabel))
    player.click("Close")
    player.click("Save mystery")
    assert "has no weakness" in player.told
    player.window.new.game("drawn-to-evil")
    wait_until(lambda: player.dialog.mystery.list.findText("Salt") > 0)
    assert not player.dialog.mix.isVisible()
    player.dialog.mystery.list.setCurrentText("Salt")
    player.click("Begin")
    view = player.game.gm_view()
    assert not player.game.drafting and player.window.open_game.listed_as.stem == "Salt"
    assert [one.name for one in (*view.clues, *view.handouts)] == ["Second", "First", "map", "letter"]


def test_secrets_show_only_while_i_am_alone(player):
    gm = low_water(player)
    secret = gm.game.gm_view().clues[2].text.text
    gm.open_part("Clue 3")
    assert secret not in readable(gm) and "Diving Weight" not in readable(gm)
    assert "Lorna" not in readable(gm)
    for end in (
        lambda: (gm.step("Play"), gm.step("Prepare")),
        lambda: gm.game.play(gm.game.actions()[0]),
        lambda: (gm.window.cover(), gm.click("Lift the curtain")),
    ):
        gm.click(gm.editor.alone)
        assert secret in readable(gm)
        end()
        assert secret not in readable(gm) and not gm.editor.alone.isChecked()


def test_a_hold_that_loses_its_release_veils_again(player):
    gm = low_water(player)
    secret, box = gm.game.gm_view().clues[2].text.text, gm.open_part("Clue 3").boxes["text"]
    for interrupt in (
        lambda: gm.key(Key.Key_Space),
        lambda: gm.key(Key.Key_Tab),
        lambda: gm.button("Rulings").click(),
        lambda: notify(gm.window, "A dialog", "It takes the release."),
    ):
        gm.window.activateWindow()
        gm.click(box.masked)
        gm.press(box.hold, box.hold.rect().center())
        assert secret in readable(gm)
        interrupt()
        assert secret not in readable(gm)
        gm.release(box.hold, box.hold.rect().center())
        for menu in gm.window.findChildren(QMenu):
            menu.close()
    assert gm.game.gm_view().clues[2].text.text == secret


def test_words_never_leave_the_plot_unannounced(player):
    gm = low_water(player)
    gm.open_part("Minion")
    gm.click("Redraw")
    assert gm.editor.form.boxes["name"].box.toPlainText() == "Lorna Sallis" and gm.window.toast.isHidden()
    gm.click("Remove")
    assert "Minion 1. Undo brings it back" in gm.window.toast.text()
    gm.click("+ Scene")
    gm.type("Mine")
    gm.click("Undo")
    assert "Scene 6. Redo brings it back" in gm.window.toast.text()
    gm.open_part("Title")
    gm.click("A blank mystery")
    assert "Evil 1" in gm.window.toast.text()


def test_tab_and_enter_go_from_box_to_box_and_never_to_suggest(player):
    game = player.begin(DraftController.begin())
    player.open_part("Cast")
    player.click("Draw another Evil")
    for words, key in (
        ("Old Tom", Key.Key_Return),
        ("A full church", Key.Key_Tab),
        ("Nine strokes", Key.Key_Tab),
    ):
        player.type(words)
        player.key(key)
    assert [fact.text for fact in player.editor.entry.part.facts] == [
        "Old Tom",
        "A full church",
        "Nine strokes",
        "",
    ]
    assert len(game.gm_view().cast) == 2


def test_a_saved_mystery_with_the_same_title_is_replaced_only_when_asked(player):
    copy = partial(DraftController.begin, partial(mysteries.run, offer=mysteries.bundled_mysteries()[0]))
    mysteries.save(copy())
    player.begin(copy())
    player.click("Save mystery")
    player.click("Keep both")
    titles = mysteries.told_apart(mysteries.library_mysteries())
    assert titles == ["Low Water (low-water)", "Low Water (low-water-2)"]


def test_tabbing_into_dots_adds_to_the_secret_and_does_not_replace_it(player):
    gm = low_water(player)
    gm.click(gm.open_part("Clue 2").boxes["title"].masked)
    gm.key(Key.Key_Tab)
    gm.type("!")
    assert gm.game.gm_view().clues[1].where.text == "In the gravedigger’s shed!"


def test_the_page_scrolls_to_keep_up_with_a_long_scene(player):
    player.begin(DraftController.begin())
    box = player.open_part("The cold open").boxes["text"].box
    player.click(box)
    for _ in range(45):
        player.key(Key.Key_Return)
    player.type("end")
    settle()
    assert box.visibleRegion().contains(box.cursorRect().center())
