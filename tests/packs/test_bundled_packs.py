"""A game may have several bundled packs."""

import json
from pathlib import Path

import pytest

from dreadtable import folders, new_game
from dreadtable.cli import main
from dreadtable.controller.packs import keep_pictures
from dreadtable.controller.pilgrim import pilgrim_cards
from dreadtable.packs.editing.library import free_folder
from dreadtable.packs.loading.pack import read_pack
from support.packs import bundle_second_pack


@pytest.fixture
def second(tmp_path, monkeypatch):
    return bundle_second_pack(tmp_path, monkeypatch)


def test_it_is_listed_after_the_first_packs(second, capsys):
    assert main(["pack", "list", "--json"]) == 0
    listed = [(one["id"], one["bundled"]) for one in json.loads(capsys.readouterr().out)]
    assert listed == [(one, True) for one in ("doom-pilgrim", "drawn-to-evil", "lych-way", "second-road")]


@pytest.mark.parametrize("name", ["second-road", "the second road"])
def test_it_is_found_by_id_and_by_title(second, name):
    assert read_pack(Path(name)).folder == second


def test_its_pictures_are_found(second):
    ford, mill = (card.picture for card in read_pack(second).contents.cards)
    keep_pictures([second])
    assert ford == "second-road/ford" and folders.picture_file(ford) == second / "pictures/ford.webp"
    assert folders.picture_file(mill).read_bytes() == (second / "pictures/mill.png").read_bytes()


def test_a_game_has_it_only_when_asked(second):
    assert len(pilgrim_cards().cards) == 90
    assert len(pilgrim_cards([Path("doom-pilgrim"), Path("second-road")]).cards) == 92
    assert new_game("doom-pilgrim", seed=1, packs=["second-road"], length=2).actions()


def test_it_cannot_be_removed_and_its_id_is_not_given_to_another(second, capsys):
    assert main(["pack", "remove", "second-road"]) == 1
    assert "bundled pack cannot be moved" in capsys.readouterr().err
    assert free_folder("Second Road").name == "second-road-2"
