"""Making, mapping and trying a mystery that runs itself, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from dreadtable.controller.casebook import Casebook
from dreadtable.controller.trials import survey
from dreadtable.packs.editing.starter import write_mystery_starter
from dreadtable.packs.loading.listing import list_packs
from dreadtable.storage.saved_games import games_folder, games_in
from dreadtable.ui.packs.map_dialog import MapDialog
from dreadtable.ui.packs.map_picture import write_picture
from support.window import settle, wait_until, words_in


def desk(player):
    wait_until(lambda: isinstance(player.dialog, MapDialog) and player.dialog.map)
    return player.dialog


def edit(folder, old, new):
    file = folder / "mystery.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")


def told(player):
    return " ".join(line.text for line in player.game.journal)


def test_a_new_mystery_is_tried_from_a_place_and_again_after_an_edit(player):
    player.click("Write a mystery")
    player.click("One that runs itself, with no Game Master…")
    player.click("Make it")
    dialog = desk(player)
    settle()
    QTest.keyClick(dialog.truth[0], Qt.Key.Key_End)
    player.click(dialog.chart.places[2])
    assert "mothballs" in told(player)
    assert "He is trying to get home." in player.window.trials.words.text()
    edit(list_packs()[0].folder, "mothballs", "oranges")
    player.click("Read again and restart (F5)")
    assert "oranges" in told(player)
    assert player.window.trials.isVisible()
    player.window.show_home()
    assert not player.window.trials.isVisible()
    assert len(games_in(games_folder())) == 1
    assert Casebook().roster() == []


def test_the_map_follows_the_file_and_shows_a_fact_that_is_short(player, tmp_path):
    write_mystery_starter(tmp_path / "mine", "Mine")
    player.window.trials.open_map(tmp_path / "mine")
    dialog = desk(player)
    edit(tmp_path / "mine", "  worn: An arrow", "  # worn: An arrow")
    wait_until(lambda: "Short of three" in str(words_in(dialog)))
    player.click(dialog.chart.places[0])
    assert player.dialog.windowTitle() == "The trial cannot start"


def test_the_map_is_drawn_in_a_file(themed, tmp_path):
    write_mystery_starter(tmp_path / "mine", "Mine")
    write_picture(survey(tmp_path / "mine").map, tmp_path / "map.png")
    assert QImage(str(tmp_path / "map.png")).height() > 300
