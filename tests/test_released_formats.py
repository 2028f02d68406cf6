"""Files that a released Dreadtable wrote. If one of these fails, fix the program, never the file."""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from msgspec import json as encoding

import dreadtable
from dreadtable import folders
from dreadtable.controller.memories import Memories
from dreadtable.export.chronicle import write_chronicle
from dreadtable.packs.loading.pack import read_pack
from dreadtable.storage.settings import read_settings, write_settings
from dreadtable.views import evil, pilgrim
from support.packs import files_in, play

# Each version is a user's folder, with `expected.json` beside what the program wrote.
FIXTURES = Path(__file__).parent / "fixtures"
DIGESTS = {"version-1": "1261c767691342d371b155f256c9c90621a696f2a427b30d8407bae7b9fe8418"}
EXPECTED = {version: json.loads((FIXTURES / version / "expected.json").read_bytes()) for version in DIGESTS}
SAVES = [(version, name) for version in EXPECTED for name in EXPECTED[version]["saves"]]
GAMES = {"doom-pilgrim": pilgrim.PromptKind, "drawn-to-evil": evil.PromptKind}
# The piles that the Python interface promises, without an investigator's seat.
PILES = {"future", "paths", "present", "past", "deck", "tableau", "discard", "check", "upgrade-row", "box"}


def install(version, user_folder):
    shutil.copytree(FIXTURES / version, user_folder, dirs_exist_ok=True)
    return EXPECTED[version]


def copy_of(version, name, folder):
    return shutil.copy(FIXTURES / version / "games" / f"{name}.dread", folder)


def plain(value):
    return json.loads(encoding.encode(value))


def as_far_as(found, expected):
    """What was found, less the keys that a later release has added."""
    if isinstance(found, dict) and isinstance(expected, dict) and expected:
        return {key: as_far_as(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(as_far_as, found, expected))
    return found


def assert_holds(found, expected):
    assert as_far_as(plain(found), expected) == expected


def piles(game):
    named = {name: pile for name, pile in game.piles().items() if name.rpartition("/")[2] in PILES}
    return {name: " ".join(card.id for card in pile) for name, pile in named.items()}


def facts(game):
    """What a player would find in it, without the wording that the program supplies."""
    controller, prompt, actions = game._controller, game.prompt, {}
    for action in game.actions():
        actions.setdefault(action.kind, []).append(f"{action.actor}|{action.card or ''}|{action.option}")
    found = {
        "game": controller.game,
        "id": controller.id,
        "alone": controller.alone,
        "prompt": prompt and {"kind": prompt.kind, "actor": prompt.actor, "card": prompt.card},
        "actions": {kind: sorted(each) for kind, each in actions.items()},
        "outcome": game.outcome,
        "notes": game.notes,
        "texts": dict(controller.texts),
        "undid_a_reveal": controller.undid_a_reveal,
        "journal_length": len(game.journal()),
        "journal_digest": sha256("\n".join(game.journal()).encode()).hexdigest()[:16],
        "piles": piles(game),
        "chance": controller.state.chance,
    }
    if game.sheet is not None:
        return found | {"sheet": game.sheet, "corrected": controller.state.corrected}
    table, secrets = controller.view(), controller.gm_view()
    return found | {
        "score": game.score,
        "twist": table.twist,
        "hollow": controller.state.hollow,
        "investigators": [
            {"name": one.name if one.named else None, "marked": one.marked, "dead": one.dead}
            for one in table.investigators
        ],
        "entered": controller.state.entered,
        "revealed": [f"revealed-{place}" for place, _ in enumerate(controller.state.revealed)],
        "mystery": secrets.mystery,
        "cold_open": secrets.cold_open,
        "secrets": {fact.slot: fact.text for one in secrets.cast for fact in one.facts if fact.text}
        | {clue.text.slot: told_in_version_1(controller, clue) for clue in secrets.clues},
        "cast": [one.card.id for one in secrets.cast],
    }


def told_in_version_1(controller, clue):
    return controller.texts.get(clue.text.slot) or f"{clue.where.text}: {clue.text.text}"


def count(go):
    return sum(1 for _ in iter(go, False))


@pytest.mark.parametrize("version", DIGESTS)
def test_the_released_files_have_not_changed(version):
    digest = sha256()
    for name, data in sorted(files_in(FIXTURES / version).items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    assert digest.hexdigest() == DIGESTS[version], "People have files like these. Put them back as they were."


def test_every_released_version_is_tested():
    assert {folder.name for folder in FIXTURES.glob("version-*")} == set(DIGESTS)
    assert {(file.parents[1].name, file.stem) for file in FIXTURES.glob("*/games/*.dread")} == set(SAVES)


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_prompt_has_a_released_save(game):
    saves = [EXPECTED[version]["saves"][name]["holds"] for version, name in SAVES]
    assert set(get_args(GAMES[game])) == {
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


@pytest.mark.parametrize(("version", "name"), SAVES)
def test_a_save_plays_on_exports_and_is_saved_again(user_folder, tmp_path, version, name):
    shutil.copytree(FIXTURES / version / "pictures", user_folder / "pictures")
    expected, file = EXPECTED[version]["saves"][name], copy_of(version, name, tmp_path)
    game, chance = dreadtable.load_game(file), Random(name)
    for _ in range(30):
        if not game.outcome and game.actions():
            game.play(chance.choice(game.actions()))
            assert not game._controller.faults()
    if game.sheet is None and not game.outcome:
        game.end("victory")
    play(game, 500)
    assert game.outcome and not game.actions()
    write_chronicle(game._controller, tmp_path / "chronicle.html", secrets=game.sheet is None)
    chronicle = (tmp_path / "chronicle.html").read_text(encoding="utf-8")
    assert all(line in chronicle for line in expected["holds"]["notes"].splitlines())
    game.save(file)
    again = dreadtable.load_game(file)
    assert facts(again) == facts(game)
    assert count(again.undo) == game._controller.history.cursor
    assert_holds(piles(again), expected["first_piles"])


def remembered(memories):
    assert not memories.warning
    return {name: getattr(memories, name) for name in ("show_notes", "notepad", "cards", "runs")}


@pytest.mark.parametrize("version", DIGESTS)
def test_memories_open_whole_and_lose_nothing_when_written_again(user_folder, version):
    expected = install(version, user_folder)["memories"]
    memories = Memories(user_folder)
    assert_holds(remembered(memories), expected)
    assert all(folders.picture_file(card.picture) for card in memories.cards.values())
    memories.notepad = "Later."
    memories.flush()
    assert_holds(remembered(Memories(user_folder)), expected | {"notepad": "Later."})


@pytest.mark.parametrize("version", DIGESTS)
def test_settings_open_whole_and_lose_nothing_when_written_again(user_folder, version):
    expected = install(version, user_folder)["settings"]
    assert_holds(read_settings(), expected)
    assert not write_settings(read_settings())
    assert_holds(read_settings(), expected)


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("version", DIGESTS)
def test_a_pack_means_what_it_did_and_plays(user_folder, version, kind):
    expected = install(version, user_folder)["packs"][kind]
    pack = read_pack(user_folder / "packs" / expected["folder"])
    assert not pack.errors
    assert_holds({"name": pack.name, "about": pack.about, "contents": pack.contents}, expected["holds"])
    options = {"length": 12} if kind == "doom-pilgrim" else {"investigators": 2}
    for seed in range(5):
        game = dreadtable.new_game(kind, seed=seed, packs=[pack.name], **options)
        play(game, 120, seed)
        if game.sheet is None:
            game.end("defeat")
            play(game, 10)
        assert game.outcome and not game.actions() and not game._controller.faults()
