import shutil

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QWidget

from dreadtable import folders
from dreadtable.packs.editing.library import remove_pack
from dreadtable.packs.editing.starter import write_starter
from dreadtable.packs.loading.listing import list_packs
from dreadtable.storage.settings import read_settings, write_settings
from dreadtable.ui.packs.cover import read_image
from dreadtable.ui.packs.preview import Preview
from support.packs import bundle_second_pack, make_unreadable, picture
from support.packs_window import (
    at_dialog,
    at_window,
    click_row,
    drop_files,
    open_packs,
    packs_read,
    scanned_pack,
)
from support.window import name_file, wait_until, words_in

Key = Qt.Key
ROAD = """cards:
  - id: gate
    name: {name}
    scene: A hidden scene.
    choices:
      - label: Knock
        do:
          - wound: 2
"""


def written_pack(folder, name="The Gate"):
    (folder / "pictures").mkdir(parents=True)
    (folder / "pictures" / "gate.png").write_bytes(picture(1))
    (folder / "pack.yaml").write_text("game: doom-pilgrim\nname: <i>Gates</i> & doors\n")
    (folder / "cards.yaml").write_text(ROAD.format(name=name))
    return folder


def choose_game(player, title):
    player.click(title)
    dialog = at_dialog(player)
    wait_until(lambda: dialog.mix.contents or dialog.mix.fault.text())
    return dialog


def tick(player, dialog, folder):
    player.click(dialog.mix.boxes[folder])
    wait_until(lambda: dialog.mix.contents or dialog.mix.fault.text())


def test_with_no_packs_the_screen_lists_ours_and_says_what_can_be_dropped(player):
    screen = open_packs(player)
    assert [entry.facts for entry in screen.packs.entries][:2] == [
        "Drawn to Evil, 197 cards",
        "Doom Pilgrim, 90 cards",
    ]
    assert "A print-and-play PDF" in words_in(screen)
    player.key(Key.Key_Delete)
    assert screen.packs.count() == len(folders.bundled_pack_ids())
    player.key(Key.Key_Escape)
    assert player.window.home.isVisible()


def test_a_pack_is_shared_removed_put_back_and_added_from_its_zip(player, tmp_path):
    scanned_pack()
    screen = open_packs(player)
    player.click("Share…")
    name_file(player, tmp_path / "gift.zip")
    wait_until(lambda: "gift.zip" in screen.news.text())
    at_window(player)
    player.click("Remove")
    assert list_packs() == []
    player.click("Put back…")
    player.choose("Scans")
    assert [pack.name for pack in list_packs()] == ["Scans"]
    remove_pack(list_packs()[0].folder)
    drop_files(player, tmp_path / "gift.zip")
    wait_until(list_packs)
    at_window(player)
    assert packs_read(player).details.facts.text() == "Doom Pilgrim, 6 cards"


def test_a_faulty_pack_is_refused_and_the_next_one_is_still_added(player, tmp_path):
    (written_pack(tmp_path / "packs" / "a") / "cards.yaml").write_text(
        ROAD.format(name="A").replace("wound", "wuond")
    )
    scanned_pack(folder=tmp_path / "packs" / "b")
    drop_files(player, tmp_path / "packs")
    wait_until(lambda: player.dialog and "cannot be added" in player.dialog.windowTitle())
    assert "cards.yaml, line 8" in words_in(at_dialog(player))
    player.click("Close")
    wait_until(list_packs)
    assert [pack.name for pack in list_packs()] == ["Scans"]


def test_a_spoilt_pack_in_the_library_says_why_and_cannot_be_played(player):
    (scanned_pack() / "pictures" / "picture-0.png").unlink()
    screen = open_packs(player)
    assert screen.packs.item(0).text().startswith("Scans. Doom Pilgrim, 6 cards. Cannot be played: 1 error")
    assert "picture-0.png” is missing" in screen.details.problems.text()
    player.key(Key.Key_Return)
    assert player.dialog is None


def test_a_template_is_written_and_imports_as_it_is(player, tmp_path):
    open_packs(player)
    player.click("Write your own…")
    player.choose("A spreadsheet for Doom Pilgrim")
    name_file(player, tmp_path / "mine")
    drop_files(player, tmp_path / "mine.xlsx")
    dialog = at_dialog(player)
    player.click("Doom Pilgrim")
    wait_until(lambda: "“mine” is ready" in words_in(dialog))


def test_a_new_pack_opens_in_the_preview(player):
    open_packs(player)
    player.click("Write your own…")
    player.choose("A new pack for Drawn to Evil")
    at_dialog(player)
    player.type("Night Shift")
    player.key(Key.Key_Return)
    wait_until(lambda: isinstance(player.dialog, Preview) and player.dialog.pack)
    assert player.dialog.facts.text().startswith("“Night Shift”")
    assert player.dialog.gallery.current.card.face.name == player.dialog.gallery.item(0).text().split(" ×")[0]


@pytest.fixture
def preview(player, tmp_path, monkeypatch):
    monkeypatch.setattr("dreadtable.ui.packs.preview.WATCH_MS", 10)
    written_pack(tmp_path / "mine")
    open_packs(player)
    player.click("Write your own…")
    player.choose("Look through a pack in any folder")
    name_file(player, tmp_path / "mine")
    wait_until(lambda: isinstance(player.dialog, Preview) and player.dialog.pack)
    return at_dialog(player)


def test_the_preview_hides_a_pilgrims_words_until_asked(player, preview):
    def everything():
        named = (one.accessibleName() for one in preview.findChildren(QWidget))
        return " ".join(
            (words_in(preview), preview.page.prose.toPlainText(), preview.gallery.item(0).text(), *named)
        )

    assert "The Gate" not in everything()
    assert "hidden scene" not in everything()
    player.click("Show them")
    assert all(words in everything() for words in ("The Gate", "A hidden scene.", "1. Knock", "Wound: 2"))


def test_the_preview_follows_saves_by_renaming_new_pictures_and_a_folder_that_comes_back(preview, tmp_path):
    folder = tmp_path / "mine"

    def save(text):
        (folder / ".swap").write_text(text)
        (folder / ".swap").replace(folder / "cards.yaml")

    save(ROAD.format(name="The Gate").replace("wound", "wuond"))
    wait_until(lambda: "Error in cards.yaml, line 8" in preview.faults.toPlainText())
    assert "Did you mean “wound”?" in preview.faults.toPlainText()
    save(ROAD.format(name="The Door"))
    wait_until(lambda: preview.pack.summary.playable and preview.gallery.current.name == "The Door")
    before = preview.gallery.current.card.picture
    (folder / "pictures" / "gate.png").write_bytes(picture(2))
    wait_until(lambda: preview.gallery.current.card.picture not in ("", before))
    shutil.rmtree(folder)
    wait_until(lambda: "no such folder" in preview.faults.toPlainText())
    written_pack(folder, "The Arch")
    wait_until(lambda: preview.gallery.current and preview.gallery.current.name == "The Arch")


def test_a_previewed_pack_outside_the_library_can_be_played(player, preview, tmp_path):
    player.click("Play")
    assert at_dialog(player).mix.folders == [tmp_path / "mine"]


def test_with_no_packs_of_ones_own_there_is_nothing_to_choose(player):
    scanned_pack()
    assert not choose_game(player, "Drawn to Evil").mix.isVisible()


def test_a_mix_is_played_remembered_and_outlives_its_pack(player, open_window):
    folder = scanned_pack()
    dialog = choose_game(player, "Doom Pilgrim")
    tick(player, dialog, folder)
    player.click("Set out")
    wait_until(lambda: player.window.playing)
    cards = player.game.world.cards.values()
    assert len(cards) == 96
    assert len(choose_game(open_window(), "Doom Pilgrim").mix.folders) == 2
    shutil.rmtree(folder)
    assert all(folders.picture_file(card.reverse) for card in cards if card.reverse)
    assert str(folder) in read_settings().packs["doom-pilgrim"]
    assert choose_game(open_window(), "Doom Pilgrim").mix.folders == [folders.bundled_pack("doom-pilgrim")]


def test_a_second_bundled_pack_is_offered_and_remembered(player, open_window, tmp_path, monkeypatch):
    second = bundle_second_pack(tmp_path, monkeypatch)
    dialog = choose_game(player, "Doom Pilgrim")
    assert dialog.mix.folders == [folders.bundled_pack("doom-pilgrim")]
    tick(player, dialog, second)
    player.click("Set out")
    wait_until(lambda: player.window.playing)
    assert len(player.game.world.cards) == 92
    assert read_settings().packs["doom-pilgrim"] == ["bundled", "bundled:second-road"]
    assert choose_game(open_window(), "Doom Pilgrim").mix.folders[1] == second


@pytest.mark.parametrize("locked", ["the library", "a remembered pack's parent"])
def test_new_game_opens_despite_an_unreadable_folder_and_names_it(open_window, tmp_path, monkeypatch, locked):
    pack = scanned_pack(folder=None if locked == "the library" else tmp_path / "locked" / "scans")
    settings = read_settings()
    settings.packs["doom-pilgrim"] = [str(pack)]
    write_settings(settings)
    make_unreadable(monkeypatch, pack.parent)
    player = open_window()
    dialog = choose_game(player, "Doom Pilgrim")
    assert str(pack.parent) in words_in(dialog) and "permission denied" in words_in(dialog)
    player.click("Set out")
    wait_until(lambda: player.window.playing)
    assert len(player.game.world.cards) == 90


def test_an_unreadable_library_is_not_called_empty(player, monkeypatch):
    make_unreadable(monkeypatch, scanned_pack().parent)
    words = words_in(open_packs(player))
    assert "permission denied" in words and "No packs of your own" not in words


def test_too_few_cards_close_the_levels_and_no_pack_closes_the_road(player):
    folder = scanned_pack()
    dialog = choose_game(player, "Doom Pilgrim")
    tick(player, dialog, folders.bundled_pack("doom-pilgrim"))
    assert "Choose at least one pack." in words_in(dialog)
    assert not player.button("Set out").isEnabled()
    tick(player, dialog, folder)
    assert "Poor Worm needs 45 cards" in words_in(dialog)
    assert not player.button("Poor Worm").isEnabled()
    assert dialog.length.value() == 6


def test_a_story_says_what_its_cards_lack_before_it_begins(player):
    folder = folders.user_packs() / "few"
    write_starter(folder, "drawn-to-evil", "Few")
    (folder / "cards.yaml").write_text("cards:\n  - {id: axe, name: Axe, kind: trait}\n")
    dialog = choose_game(player, "Drawn to Evil")
    tick(player, dialog, folder)
    tick(player, dialog, folders.bundled_pack("drawn-to-evil"))
    assert "3 more Role" in words_in(dialog)
    assert not player.button("Begin").isEnabled()
    tick(player, dialog, folders.bundled_pack("drawn-to-evil"))
    player.click("Begin")
    wait_until(lambda: player.window.playing)
    assert "Axe" in [card.name for card in player.game.rules.cards.values()]


def test_a_pack_spoilt_at_the_last_moment_is_named_and_no_game_begins(player):
    folder = scanned_pack()
    dialog = choose_game(player, "Doom Pilgrim")
    tick(player, dialog, folder)
    (folder / "pictures" / "picture-0.png").unlink()
    player.click("Set out")
    wait_until(lambda: "“Scans” cannot be played. cards.yaml" in words_in(dialog))
    assert player.window.game is None


def test_every_control_has_a_name(player, tmp_path):
    screen = open_packs(player)
    click_row(player, screen.packs, 1)
    player.click("Look through")
    (tmp_path / "card.png").write_bytes(picture())
    screen.bring([tmp_path / "card.png"])
    for widget in screen.findChildren(QWidget):
        inner = (
            isinstance(widget.parent(), QAbstractSpinBox)
            or widget.window().windowType() == Qt.WindowType.Popup
        )
        if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not inner:
            assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()), widget


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_cover_is_decoded_small_whatever_its_file_is_called(qapp, tmp_path, kind):
    Image.new("RGB", (1000, 1440)).save(tmp_path / "card.png", kind)
    assert read_image(tmp_path / "card.png").size().toTuple() == (500, 720)


def test_a_cover_leaves_out_what_a_pack_may_not_hold(qapp, tmp_path):
    Image.new("1", (8000, 7000)).save(tmp_path / "vast.png")
    Image.new("RGB", (9, 9)).save(tmp_path / "bitmap.png", "BMP")
    with (tmp_path / "heavy.png").open("wb") as heavy:
        heavy.write(picture(1))
        heavy.truncate(33 * 2**20)
    for name in ("vast", "bitmap", "heavy", "missing"):
        assert read_image(tmp_path / f"{name}.png").isNull(), name
