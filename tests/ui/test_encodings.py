"""Choosing the encoding of a file that is not Unicode."""

from PySide6.QtCore import Qt

from dreadtable.packs.editing.library import free_folder
from dreadtable.packs.loading.listing import list_packs
from dreadtable.packs.loading.pack import read_pack
from dreadtable.ui.packs.encoding_dialog import EncodingDialog
from support.packs_window import at_dialog, drop_files, open_packs
from support.window import wait_until

PACK = "game: drawn-to-evil\nname: Mine\ncards:\n  - {id: candle, name: Свеча, kind: trait}\n"


def write_pack(folder):
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_bytes(PACK.encode("cp1251"))
    return folder


def choose_cyrillic(player):
    wait_until(lambda: isinstance(player.dialog, EncodingDialog))
    dialog = at_dialog(player)
    assert dialog.sample.text() == "Ñâå÷à"
    for _ in range(2):
        player.key(Qt.Key.Key_Down)
    assert dialog.sample.text() == "Свеча"
    player.click("Use this encoding")
    wait_until(list_packs)
    return [card.name for card in read_pack(list_packs()[0].folder).contents.cards]


def test_a_spreadsheet(player, tmp_path):
    (tmp_path / "cards.csv").write_bytes("name,kind\nСвеча,trait\n".encode("cp1251"))
    drop_files(player, tmp_path / "cards.csv")
    at_dialog(player)
    player.click("Drawn to Evil")
    assert choose_cyrillic(player) == ["Свеча"]


def test_a_pack_that_is_added(player, tmp_path):
    drop_files(player, write_pack(tmp_path / "mine"))
    assert choose_cyrillic(player) == ["Свеча"]


def test_a_pack_that_is_in_the_library_already(player):
    write_pack(free_folder("Mine"))
    open_packs(player)
    player.click("Look through")
    preview = at_dialog(player)
    wait_until(lambda: preview.pack)
    player.click("Choose encoding…")
    assert choose_cyrillic(player) == ["Свеча"]
