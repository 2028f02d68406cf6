"""From the home screen to a story with no Game Master."""

from PySide6.QtWidgets import QPushButton

from dreadtable import folders
from dreadtable.ui.drawing import theme
from support.mystery import mystery_pack
from support.window import settle, wait_until, words_in


def choose(player):
    player.click("No Game Master")
    wait_until(lambda: player.dialog.chosen)
    return player.dialog


def test_a_newcomer_alone_is_at_the_first_scene_in_three_clicks_with_nothing_spoilt(player):
    choose(player)
    player.take_down("Low Water")
    words = words_in(player.dialog)
    assert "The drought" in words and "75 minutes" in words and "Drowning" in words
    assert "Agnes" not in words
    player.click("Begin")
    view = player.game.view()
    assert player.game.runs_itself and len(view.investigators) == 1 and not view.creating
    assert view.stage.latest.text.startswith("It has not rained")


def test_a_mystery_from_the_library_is_drafted_for_and_offered_again(player):
    mystery_pack(folders.user_packs() / "tide")
    player.click("With a Game Master")
    player.click("Play with no Game Master instead")
    wait_until(lambda: player.dialog.chosen)
    player.take_down("High Tide")
    for words in ("5", "Make your own", "Begin"):
        player.click(words)
    assert (
        player.game.prompt.kind == "draft" and player.game.rules.contents.investigations[0].id == "high-tide"
    )
    player.screen.again.emit()
    wait_until(lambda: player.dialog.chosen)
    assert (player.dialog.chosen.about.title, player.dialog.counts.checkedId()) == ("High Tide", 5)


def test_playing_a_pack_that_holds_only_a_mystery_offers_it_both_ways(player):
    folder = mystery_pack(folders.user_packs() / "tide")
    player.window.packs_screen.play_wanted.emit("drawn-to-evil", [folder])
    wait_until(lambda: player.dialog.chosen and player.dialog.mix.contents)
    assert player.dialog.chosen.about.title == "High Tide" and player.button("Begin").isEnabled()
    player.click("One of us will be the Game Master")
    wait_until(lambda: player.dialog.mystery.chosen)
    player.click("Begin")
    assert player.game.module.title == "High Tide" and not player.game.runs_itself


def test_the_links_for_printed_cards_wrap_in_a_narrow_window_scaled_for_a_large_screen(open_window):
    window = open_window(1180, 640).window
    window.setStyleSheet(theme._stylesheet(1.6, 1.6))
    settle()
    links = [one for one in window.findChildren(QPushButton) if one.text().startswith("With the printed")]
    assert len(links) == 2
    for link in links:
        metrics = link.fontMetrics()
        assert link.width() < metrics.horizontalAdvance(link.text())
        assert link.height() >= 2 * metrics.lineSpacing()
