"""Games with pictures of the user's own, and a second computer to take them to."""

import dreadtable
from dreadtable import folders
from dreadtable.storage.pictures import keep_data
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.packs import picture

FRONTS = {name: picture(shade, (60, 80)) for name, shade in (("Gate", 90), ("Well", 160), ("Mill", 230))}


def own_pack(folder):
    (folder / "pictures").mkdir(parents=True)
    cards = "".join(f"  - {{id: {name.lower()}, name: {name}}}\n" for name in FRONTS)
    (folder / "pack.yaml").write_text(f"game: doom-pilgrim\nname: Trial\ncards:\n{cards}")
    for name, data in FRONTS.items():
        (folder / "pictures" / f"{name.lower()}.png").write_bytes(data)
    return folder


def walked(pack):
    game = dreadtable.new_game("doom-pilgrim", packs=[pack], length=1, seed=1)
    while not game.outcome:
        game.play(game.actions()[0])
    return game


def show(game, data):
    game.play(Action("show-picture", GM, "Show a picture", option=keep_data(data, "handout")))


def stored():
    return {file.read_bytes() for file in folders.kept_pictures().glob("*")}


def change_computer(monkeypatch, tmp_path, name="other"):
    monkeypatch.setenv("DREADTABLE_HOME", str(tmp_path / name))
