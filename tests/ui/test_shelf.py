"""The shelf of mysteries, and bringing survivors to the next case."""

from PySide6.QtCore import Qt

from dreadtable import folders
from dreadtable.controller.casebook import Casebook
from support.mystery import mystery_pack
from support.veterans import begun, ended, won
from support.window import wait_until, words_in


def test_the_shortest_is_offered_first_and_the_arrows_go_along_the_shelf(player):
    file = mystery_pack(folders.user_packs() / "tide", "<b>Tide</b>") / "tide.yaml"
    with file.open("a", encoding="utf-8") as end:
        end.write("    rule: {name: Bail out, text: Keep bailing.}\n")
    player.click("No Game Master")
    covers = player.dialog.shelf.covers
    wait_until(lambda: covers[-1].book.ribbon == "Yours")
    assert covers[0].isChecked() and covers[0].book.ribbon == "First case"
    assert covers[0].book.minutes == min(one.book.minutes for one in covers)
    player.dialog.activateWindow()
    wait_until(covers[0].hasFocus)
    for _ in covers[1:]:
        player.key(Qt.Key.Key_Right)
    assert "<b>Tide</b>" in words_in(player.dialog) and "Its own rule: Bail out." in words_in(player.dialog)
    player.key(Qt.Key.Key_Return)
    assert player.game.case_title == "<b>Tide</b>"


def test_the_next_case_brings_the_survivors_and_deals_another_truth(player):
    first = player.begin(won())
    names = [one.name for one in first.survivors()]
    player.screen.again.emit()
    player.take_down("Low Water")
    player.click("3")
    words = words_in(player.dialog)
    assert "1 of 64 truths played" in words and f"{names[0]} and {names[1]} return, with 1 newcomer." in words
    assert not player.button("1").isEnabled()
    player.click("Begin")
    game = player.game
    assert [one.name for one in game.view().investigators][:2] == names
    assert game.sheet("1").cases[0].title == "Low Water" and game.state.case.truth != first.state.case.truth


def test_a_survivor_is_brought_to_a_game_master_and_another_is_retired(player):
    first = player.begin(begun())
    stays, goes = (one.name for one in ended(first).survivors())
    player.window.show_home()
    player.click("With a Game Master")
    player.click("Survivors…")
    for words in ("Bring", "Retire"):
        button = player.dialog._rows[words == "Retire"][words == "Retire"]
        player.click_at(button, button.rect().center())
    player.click("Done")
    player.click("Begin")
    assert player.game.sheet("1").name == stays and player.game.prompt.actor == "2"
    assert [one.veteran.name for one in Casebook().roster() if one.retired] == [goes]


def test_a_casebook_that_cannot_be_written_is_warned_of_and_tried_again(player):
    folders.casebook().parent.mkdir(parents=True, exist_ok=True)
    folders.casebook().write_text("in the way")
    player.begin(ended(begun()))
    wait_until(lambda: "survivors cannot be kept" in player.window.warning.text())
    folders.casebook().unlink()
    player.screen.again.emit()
    assert len(Casebook().roster()) == 2 and not player.window.warning.text()
