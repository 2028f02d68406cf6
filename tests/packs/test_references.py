"""Effects refer to other cards by id, and names go on working."""

import shutil

import pytest

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.core.cards import key_of
from dreadtable.folders import bundled_pack
from dreadtable.games.evil.creation import different_bases
from dreadtable.packs.loading.pack import read_words
from dreadtable.packs.loading.references import reference_in, references_of
from dreadtable.views.table import Action

EVIL = "drawn-to-evil"
OURS = bundled_pack(EVIL)
BASES = (OURS / "base.yaml").read_text(encoding="utf-8")


def remover(which, card_id="remover"):
    return f"  - {{id: {card_id}, name: Remover, kind: trait, added: {{do: [remove: {which}]}}}}\n"


def our_cards(tmp_path, *changes):
    folder = shutil.copytree(OURS, tmp_path / "copy", ignore=shutil.ignore_patterns("pictures"))
    for file in folder.glob("*.yaml"):
        text = "".join(
            line for line in file.read_text(encoding="utf-8").splitlines(True) if "picture:" not in line
        )
        for old, new in changes:
            text = text.replace(old, new)
        file.write_text(text, encoding="utf-8")
    return folder


def removed(*packs):
    """The names of the cards that four investigators lose as they are made."""
    game = EvilController.new(evil_cards(packs or None), 3, 4, "standard")
    for seat in "1234":
        game.play(Action("make-one", seat))
    return sorted(game.rules.cards[key_of(card)].name for card in game.piles()["box"])


def targets(contents, card_id="remover"):
    which = reference_in(next(card for card in contents.cards if card.id == card_id).added.do[0])
    return sorted(card.name for card in contents.cards if card.is_a(which))


def warnings(folder):
    pack = read_words(folder)
    assert pack.errors == []
    return [one.message for one in pack.problems if "incomplete" not in one.message]


def test_the_bundled_cards_use_ids():
    used = references_of(evil_cards())
    assert used and used <= {card.id for card in evil_cards().cards}


@pytest.mark.parametrize("written", ["devotion", "Devotion"])
def test_renaming_devotion_does_not_stop_its_removal(tmp_path, written):
    folder = our_cards(tmp_path, ("name: Devotion", "name: Faith"), (": devotion\n", f": {written}\n"))
    (folder / "base.yaml").write_text(BASES.replace("name: Devotion", "name: Faith"), encoding="utf-8")
    assert "Devotion" in removed()
    assert removed(folder) == sorted(name.replace("Devotion", "Faith") for name in removed())
    assert warnings(folder) == []


def test_imported_base_cards_are_removed_whatever_their_ids(tmp_path, write_pack):
    imported = write_pack(BASES.replace("id: ", "id: scan-"), EVIL)
    others = our_cards(tmp_path)
    (others / "base.yaml").unlink()
    assert removed(imported, others) == removed()


def test_a_renamed_base_card_is_the_same_card_in_a_mix(write_pack):
    mine = write_pack(BASES.replace("name: Devotion", "name: Faith"), EVIL)
    game = EvilController.new(evil_cards([mine, OURS]), 1, 1, "standard")
    assert ["devotion", "devotion.2"] in different_bases(game.rules.cards)


def test_a_name_means_the_card_of_that_name_and_not_one_with_a_like_id(write_pack):
    cards = "  - {id: lamp, name: Torch, kind: trait}\n  - {id: other, name: Lamp, kind: trait}\n"
    assert targets(evil_cards([write_pack(f"cards:\n{cards}{remover('LAMP')}", EVIL)])) == ["Lamp"]


@pytest.mark.parametrize("order", [1, -1])
def test_where_two_packs_share_an_id_each_means_its_own_card(write_pack, order):
    packs = [
        write_pack(
            f"cards:\n  - {{id: tool, name: {name}, kind: trait}}\n{remover('tool', name.lower())}",
            EVIL,
            name,
        )
        for name in ("Axe", "Saw")
    ]
    contents = evil_cards(packs[::order])
    assert (targets(contents, "axe"), targets(contents, "saw")) == (["Axe"], ["Saw"])


@pytest.mark.parametrize("order", [1, -1])
def test_another_card_with_a_base_cards_id_is_not_removed_for_it(write_pack, order):
    nap = write_pack("cards:\n  - {id: rest, name: Nap, kind: trait}\n", EVIL)
    assert [card.name for card in evil_cards([nap, OURS][::order]).cards if card.is_a("rest")] == ["Rest"]


def test_a_kind_never_means_one_card(write_pack):
    cards = "  - {id: shock, name: Shock, kind: trait}\n  - {id: dread, name: Dread, kind: shock}\n"
    assert targets(evil_cards([write_pack(f"cards:\n{cards}{remover('shock')}", EVIL)])) == ["Dread"]


def test_a_pack_may_name_any_bundled_card(write_pack):
    trait = next(card for card in evil_cards().cards if card.kind == "trait" and " " in card.name)
    pack = write_pack(f"cards:\n{remover(trait.name)}{remover('Rest', 'second')}", EVIL)
    (warning,) = warnings(pack)
    assert f"No card of this pack is “{trait.name}”" in warning
    mixed = evil_cards([OURS, pack])
    assert (targets(mixed), targets(mixed, "second")) == ([trait.name], ["Rest"])


def test_a_reference_to_a_base_card_that_the_pack_has_replaced_is_a_warning(write_pack):
    bases = BASES.replace("id: devotion", "id: faith").replace("name: Devotion", "name: Faith")
    (warning,) = warnings(write_pack(bases + remover("devotion"), EVIL))
    assert "No card of this pack is “devotion”" in warning


def test_a_reference_to_no_known_card_is_an_error(write_pack):
    (error,) = read_words(write_pack(f"cards:\n{remover('devoton')}", EVIL)).errors
    assert (error.line, error.mend) == (2, "Did you mean “devotion”?")
