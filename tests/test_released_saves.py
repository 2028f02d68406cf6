"""Saves that a released Dreadtable wrote. If one of these fails, fix the program, never the file."""

import shutil
from random import Random
from typing import get_args

import pytest

import dreadtable
from dreadtable import folders
from dreadtable.controller import mysteries
from dreadtable.export.chronicle import write_chronicle
from dreadtable.packs.loading.pack import read_pack
from dreadtable.storage.picture_ids import picture_ids
from dreadtable.views import evil, pilgrim
from support.packs import play
from support.released import EXPECTED, FIXTURES, assert_holds, count, facts, install, piles

SAVES = [(version, name) for version in EXPECTED for name in EXPECTED[version]["saves"]]
PLAYABLE = [one for one in SAVES if not EXPECTED[one[0]]["saves"][one[1]]["holds"].get("drafting")]
PROMPTS = {
    "doom-pilgrim": get_args(pilgrim.PromptKind),
    "drawn-to-evil": (*get_args(evil.PromptKind), *get_args(evil.MysteryPromptKind)),
}


def files_of(version, name):
    """Its `.dread`, its autosave, or both."""
    files = (FIXTURES / version / "games" / f"{name}{ending}" for ending in (".dread", ".autosave"))
    return [file for file in files if file.exists()]


def copy_of(version, name, folder):
    return shutil.copy(files_of(version, name)[0], folder)


def test_every_released_save_is_tested():
    files = (file for ending in ("dread", "autosave") for file in FIXTURES.glob(f"*/games/*.{ending}"))
    assert {(file.parents[1].name, file.stem) for file in files} == set(SAVES)


@pytest.mark.parametrize("game", PROMPTS)
def test_every_kind_of_prompt_has_a_released_save(game):
    saves = [EXPECTED[version]["saves"][name]["holds"] for version, name in SAVES]
    assert set(PROMPTS[game]) == {
        one["prompt"]["kind"] for one in saves if one["game"] == game and one["prompt"]
    }


@pytest.mark.parametrize(("version", "name"), SAVES)
def test_a_save_opens_and_goes_back_to_its_start_and_forward_again(tmp_path, version, name):
    expected = EXPECTED[version]["saves"][name]
    game = dreadtable.load_game(copy_of(version, name, tmp_path))
    controller = game._controller
    assert_holds(facts(game), expected["holds"])
    state = controller.state
    assert count(game.undo) == expected["moves_done"]
    assert_holds(piles(game), expected["first_piles"])
    assert count(game.redo) == expected["moves_done"] + expected["moves_to_redo"]
    assert_holds(piles(game), expected["last_piles"])
    assert all(game.undo() for _ in range(expected["moves_to_redo"]))
    if game.sheet is None:
        assert count(controller.undo_preparation) == expected["preparations"]
        assert count(lambda: controller.undo_preparation(redo=True)) == expected["preparations"]
    assert controller.state == state
    # The journey itself may have earned the mark.
    assert_holds(facts(game), expected["holds"] | {"undid_a_reveal": controller.undid_a_reveal})


@pytest.mark.parametrize(("version", "name"), PLAYABLE)
def test_a_save_plays_on_exports_and_is_saved_again(user_folder, tmp_path, version, name):
    for kept in {"pictures", "sounds"} & {one.name for one in (FIXTURES / version).iterdir()}:
        shutil.copytree(FIXTURES / version / kept, user_folder / kept)
    expected, file = EXPECTED[version]["saves"][name], copy_of(version, name, tmp_path)
    game, chance = dreadtable.load_game(file), Random(name)
    for _ in range(30):
        if not game.outcome and game.actions():
            game.play(chance.choice(game.actions()))
            assert not game._controller.faults()
    if game.sheet is None and not game.outcome and not game._controller.runs_itself:
        game.end("victory")
    play(game, 2000)
    assert game.outcome and not game.actions()
    write_chronicle(game._controller, tmp_path / "chronicle.html", secrets=game.sheet is None)
    chronicle = (tmp_path / "chronicle.html").read_text(encoding="utf-8")
    assert all(line in chronicle for line in expected["holds"]["notes"].splitlines())
    game.save(tmp_path / "again.dread")
    again = dreadtable.load_game(tmp_path / "again.dread")
    assert facts(again) == facts(game)
    if not expected["holds"].get("one_life"):
        assert count(again.undo) == game._controller.history.cursor
        assert_holds(piles(again), expected["first_piles"])


@pytest.mark.parametrize(("version", "name"), [one for one in SAVES if files_of(*one)[1:]])
def test_an_autosave_holds_what_its_dread_file_does(tmp_path, version, name):
    saved, kept = (dreadtable.load_game(shutil.copy(file, tmp_path)) for file in files_of(version, name))
    assert facts(kept) == facts(saved)
    assert count(kept.undo) == count(saved.undo)
    assert facts(kept) == facts(saved)


def test_a_copy_with_pictures_brings_its_pictures_and_sounds_to_another_computer(tmp_path):
    game = dreadtable.load_game(copy_of("version-2", "evil-with-pictures", tmp_path))
    game.save(tmp_path / "again.dread")
    named = picture_ids(game._controller.snapshot())
    assert {one.partition("/")[0] for one in named} == {"sha256", "sha256-sound"}
    assert all(map(folders.kept_file, named))


def test_a_draft_is_saved_as_the_same_mystery_again(user_folder):
    install("version-2", user_folder)
    draft = dreadtable.load_game(user_folder / "games/evil-mystery-draft.dread")._controller
    saved = mysteries.last_saved(draft)
    assert not saved.changed
    assert read_pack(mysteries.save(draft)).contents == read_pack(saved.folder).contents
