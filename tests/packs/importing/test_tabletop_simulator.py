"""A Tabletop Simulator save gives its decks from the sheets on this computer, and names the rest."""

import json
import re

import pytest
from PIL import Image

from dreadtable.cli import main
from dreadtable.packs.importing.tabletop_simulator import cache
from dreadtable.packs.loading.pack import read_pack

FACES = "http://cloud-3.steamusercontent.com/ugc/11/AB/"
BACK = "https://example.invalid/back.png?dl=1"


@pytest.fixture(autouse=True)
def no_real_cache(monkeypatch):
    monkeypatch.setattr(cache, "usual_folders", list)


def paint(file, across=3, down=2, blue=0):
    """Cell n has a red of 20 n."""
    sheet = Image.new("RGB", (across, down))
    sheet.putdata([(20 * n, 0, blue) for n in range(across * down)])
    file.parent.mkdir(parents=True, exist_ok=True)
    sheet.resize((50 * across, 70 * down), Image.Resampling.NEAREST).save(file)
    return file


def cached(root, address, **how):
    return paint(root / "Mods/Images" / f"{re.sub('[^A-Za-z0-9]', '', address)}.png", **how)


def deck(cards, name="", face=FACES, back=BACK, **sheet):
    sheets = {"7": {"FaceURL": face, "BackURL": back, "NumWidth": 3, "NumHeight": 2} | sheet}
    inside = [{"Name": "Card", "Nickname": title, "CardID": 100 + place} for title, place in cards]
    ids = [700 + place for _, place in cards]
    return {
        "Name": "Deck",
        "Nickname": name,
        "DeckIDs": ids,
        "CustomDeck": sheets,
        "ContainedObjects": inside,
    }


@pytest.fixture
def run(tmp_path):
    def run(*things, flags=(), game="drawn-to-evil", encoding="utf-8"):
        save = tmp_path / "Saves/Saved Objects/box.json"
        save.parent.mkdir(parents=True, exist_ok=True)
        save.write_text(json.dumps({"ObjectStates": things}, ensure_ascii=False), encoding=encoding)
        status = main(["pack", "import", str(save), "--game", game, "--out", str(tmp_path / "out"), *flags])
        return read_pack(tmp_path / "out") if status == 0 else None

    return run


def shown(pack, key):
    """The cell's number, and whether it is from the blue sheet."""
    with Image.open(pack.pictures[key]) as image:
        assert image.size == (50, 70)
        red, _, blue = image.getpixel((25, 35))
    return round(red / 20), blue > 100


@pytest.mark.parametrize("game", ["drawn-to-evil", "doom-pilgrim"])
def test_decks_come_with_their_counts_names_and_backs(run, tmp_path, game):
    cached(tmp_path, "https://steamusercontent-a.akamaihd.net/ugc/11/AB/")
    cached(tmp_path, BACK, across=1, down=1, blue=200)
    cards = [("[b]Żółw[/b]", 4), ("Rope", 1), ("[b]Żółw[/b]", 4), ("Rope", 1), ("Rope", 1)]
    bag = {"Name": "Bag", "Nickname": "Abilities", "ContainedObjects": [deck(cards)]}
    pack = run(bag, {"Name": "Die_6"}, game=game, encoding="utf-8-sig")
    found = [(c.name, c.copies, shown(pack, c.picture), shown(pack, c.reverse)) for c in pack.contents.cards]
    assert found == [("Żółw", 2, (4, False), (0, True)), ("Rope", 3, (1, False), (0, True))]
    assert {card.kind for card in pack.contents.cards} == {"encounter" if "pilgrim" in game else "ability"}


def test_what_a_mac_leaves_in_the_cache_and_in_an_empty_folder_is_ignored(run, tmp_path):
    for address in (FACES, BACK):
        sheet = cached(tmp_path, address)
        sheet.with_name(f"._{sheet.name}").write_bytes(b"Mac OS X")
    (tmp_path / "out").mkdir()
    (tmp_path / "out/.DS_Store").touch()
    pack = run(deck([("Rope", 1)], "Abilities"))
    assert [shown(pack, card.picture) for card in pack.contents.cards] == [(1, False)]


@pytest.mark.parametrize("form", ["{}", "file://{}", "file:///{}", "{{en}}file:///C:\\Mine\\my faces.png"])
def test_local_sheets_are_found_and_each_card_may_have_its_own_back(run, tmp_path, form):
    faces = paint(tmp_path / "Saves/Saved Objects/my faces.png")
    backs = paint(tmp_path / "my backs.png", blue=200)
    pack = run(deck([("Axe", 5)], face=form.format(faces), back=backs.as_uri(), UniqueBack=True))
    (card,) = pack.contents.cards
    assert (shown(pack, card.picture), shown(pack, card.reverse)) == ((5, False), (5, True))


def test_a_loose_card_is_a_card_too(run, tmp_path):
    cached(tmp_path, FACES)
    loose = {"Name": "CardCustom", "CardID": "302", "CustomDeck": deck([], back="")["CustomDeck"]}
    pack = run(loose, {"Name": "Card", "CardID": 12})
    assert [shown(pack, card.picture) for card in pack.contents.cards] == [(2, False)]


def test_missing_sheets_are_named_and_nothing_is_written_unless_told_to_go_on(run, tmp_path, capsys):
    cached(tmp_path, FACES)
    things = deck([("Axe", 0)], back=""), deck([("Saw", 1)], "Tools", "https://example.invalid/tools.jpg", "")
    assert run(*things) is None and not (tmp_path / "out").exists()
    assert "Faces of “Tools”: https://example.invalid/tools.jpg" in capsys.readouterr().err
    assert [card.name for card in run(*things, flags=["--partial"]).contents.cards] == ["Axe"]


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (deck([("Axe", 0)]), "No sheet of box.json is on this computer"),
        (deck([("Axe", 6)]), "card 7 of “Axe” from a sheet of 3 × 2"),
        (deck([("Axe", 0)], NumWidth=0), "from a sheet of 0 × 2"),
        ({"Name": "Die_6"}, "has no custom cards"),
        ({"DeckIDs": "many"}, "is not a Tabletop Simulator save"),
    ],
)
def test_a_save_that_gives_no_cards_says_why(run, capsys, thing, words):
    assert run(thing) is None
    assert words in capsys.readouterr().err
