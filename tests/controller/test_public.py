import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import dreadtable
from dreadtable import Refused, load_game, new_game

PILGRIM, EVIL = "doom-pilgrim", "drawn-to-evil"
GUIDE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
both = pytest.mark.parametrize("name", [PILGRIM, EVIL])


def play(game, kind, text=None):
    game.play(next(action for action in game.actions() if action.kind == kind), text)


def story(**options):
    """A story whose investigators are ready."""
    game = new_game(EVIL, seed=7, **options)
    while game.prompt:
        game.play(game.actions()[0])
    return game


def write_pack(folder, title):
    folder.mkdir()
    choice = "{label: Drink., do: [{wound: 1}, {raise: fear}, {coins: 2}]}"
    (folder / "pack.yaml").write_text(
        f"game: doom-pilgrim\nname: Small\ndrops: [{{id: fear, name: Fear}}]\n"
        f"cards: [{{id: well, name: {title}, scene: Deep., copies: 2, choices: [{choice}]}}]\n"
    )
    return folder


def test_the_package_offers_its_public_names_and_no_others():
    names = ["Action", "Card", "Game", "PackError", "Prompt", "Refused", "SaveError", "load_game", "new_game"]
    assert [getattr(dreadtable, name).__name__ for name in dreadtable.__all__] == names
    assert not hasattr(dreadtable, "Controller")


def test_importing_playing_and_loading_import_no_qt(tmp_path):
    script = f"""
import sys
from dreadtable import *
for name in {PILGRIM, EVIL}:
    game = new_game(name)
    game.play(game.actions()[0])
    game.save("game.dread")
    load_game("game.dread")
print([module for module in sys.modules if module.startswith(("PySide", "shiboken"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).strip() == "[]"


def test_the_example_in_the_guide_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], {})
    road, epilogue = capsys.readouterr().out.splitlines()
    assert re.fullmatch(r"(doomed|survived) after \d+ paths", road)
    assert epilogue.endswith("They never spoke of it.")


@both
def test_the_guide_lists_every_kind_of_action_and_card_met_in_play(name):
    game, chance = new_game(name, seed=3), random.Random(3)
    kinds = {card.kind for pile in game.piles().values() for card in pile}
    for _ in range(400):
        if actions := game.actions():
            kinds |= {action.kind for action in actions}
            game.play(chance.choice(actions))
    assert kinds <= set(re.findall(r"`([a-z-]+)`", GUIDE))


def test_a_pilgrimage_is_poor_worm_by_default():
    game = new_game(PILGRIM)
    piles = game.piles()
    assert (len(piles["future"]), len(piles["paths"]), piles["past"]) == (42, 3, [])
    assert {card.kind for card in piles["future"] + piles["box"]} == {"encounter"}
    assert (game.prompt.actor, game.outcome, game.score, game.notes) == ("pilgrim", None, None, "")


def test_a_story_has_three_investigators_by_default():
    game = story()
    own = {f"{seat}/{pile}" for seat in "123" for pile in ("deck", "tableau", "discard")}
    assert own | {"check", "upgrade-row", "box"} <= set(game.piles())
    assert {action.actor for action in game.actions()} == {"1", "2", "3"}
    assert (game.prompt, game.outcome, game.score, game.sheet) == (None, None, None, None)


@pytest.mark.parametrize(("options", "bases"), [({}, 10), ({"deck": "quick"}, 5), ({"investigators": 5}, 5)])
def test_the_deck_is_standard_unless_asked_or_crowded(options, bases):
    assert [card.kind for card in new_game(EVIL, **options).piles()["1/deck"]] == ["base"] * bases


@both
@pytest.mark.parametrize("seed", [0, -3, 2**80])
def test_any_seed_repeats_its_game_and_survives_a_save(name, seed, tmp_path):
    new_game(name, seed=seed).save(str(tmp_path / "game.dread"))
    piles = load_game(tmp_path / "game.dread").piles()
    assert piles == new_game(name, seed=seed).piles() != new_game(name, seed=seed + 1).piles()


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("chess", {}, "Choose doom-pilgrim or drawn-to-evil"),
        ([], {}, "There is no game"),
        (PILGRIM, {"level": "easy"}, "Choose poor-worm, damned-one or son-of-bane"),
        (PILGRIM, {"level": []}, "There is no level"),
        (PILGRIM, {"level": "poor-worm", "length": 5}, "not both"),
        (PILGRIM, {"length": 1000}, "needs 1000 cards"),
        *((PILGRIM, {"length": bad}, "1 or more") for bad in (0, -1, 2.0, "9", True)),
        *((PILGRIM, {"seed": bad}, "whole number") for bad in ("7", 1.5, True)),
        *((EVIL, {"investigators": bad}, "1 to 5") for bad in (0, 6, "3", True)),
        (EVIL, {"deck": "huge"}, "“standard” or “quick”"),
        (EVIL, {"investigators": 5, "deck": "standard"}, "quick deck"),
    ],
)
def test_a_bad_option_is_refused_with_the_reason(name, options, reason):
    with pytest.raises(Refused, match=reason):
        new_game(name, **options)


@pytest.mark.parametrize(
    ("name", "option"), [(PILGRIM, "investigators"), (EVIL, "level"), (PILGRIM, "top_up")]
)
def test_an_unknown_option_is_a_type_error(name, option):
    with pytest.raises(TypeError, match=f"has no option '{option}'"):
        new_game(name, **{option: 1})


def test_packs_replace_the_bundled_cards_and_are_played_together(tmp_path):
    one, other = write_pack(tmp_path / "one", "Well"), write_pack(tmp_path / "other", "Pit")
    piles = new_game(PILGRIM, packs=[one, str(other)], length=4).piles()
    cards = [card for pile in piles.values() for card in pile]
    assert sorted(card.name for card in cards) == ["Pit", "Pit", "Well", "Well"]
    assert len({card.id for card in cards}) == 4


def test_a_missing_pack_or_one_for_the_other_game_is_a_pack_error(tmp_path):
    for pack in (tmp_path / "nowhere", write_pack(tmp_path / "road", "Well")):
        with pytest.raises(dreadtable.PackError, match=pack.name):
            new_game(EVIL, packs=[pack])


def test_a_pilgrimage_from_first_path_to_survival(tmp_path):
    game = new_game(PILGRIM, packs=[write_pack(tmp_path / "road", "Well")], length=2)
    walked = game.actions()[0].card
    for kind in ("walk", "choose", "continue"):
        play(game, kind)
    game.sheet.drops.clear()
    assert (game.sheet.wounds, game.sheet.drops, game.sheet.coins) == (1, {"fear": 1}, 2)
    assert game.piles()["past"] == [dreadtable.Card(walked, "Well", "encounter")]
    assert {"Well", "Deep.", "Drink."} <= set(game.journal())
    assert (game.outcome, game.prompt, game.actions()) == ("survived", None, [])


@both
def test_a_refused_action_changes_nothing(name):
    game = new_game(name, seed=7)
    played = game.actions()[0]
    game.play(played)
    before = game.piles(), game.journal()
    for bad in (played, "walk", None, dreadtable.Action("dance", "1")):
        with pytest.raises(Refused, match=r"\w+ \w+"):
            game.play(bad)
    with pytest.raises(TypeError, match="not int"):
        game.play(game.actions()[0], 5)
    assert (game.piles(), game.journal()) == before
    assert [game.undo(), game.undo()] == [True, False]


@both
def test_undo_and_redo_say_whether_they_moved_and_a_new_action_drops_the_redo(name):
    game = new_game(name, seed=7)
    assert (game.undo(), game.redo()) == (False, False)
    game.play(game.actions()[0])
    assert [game.undo(), game.redo(), game.redo(), game.undo()] == [True, True, False, True]
    game.play(game.actions()[1])
    assert game.redo() is False


@both
def test_changing_what_a_game_returns_does_not_change_the_game(name):
    game, same = new_game(name, seed=7), new_game(name, seed=7)
    for returned in (*game.piles().values(), game.piles(), game.journal(), game.actions()):
        returned.clear()
    assert (game.piles(), game.journal(), game.actions()) == (same.piles(), same.journal(), same.actions())


@both
def test_notes_are_text_that_is_saved_and_never_undone(name, tmp_path, user_folder):
    game = new_game(name)
    game.play(game.actions()[0])
    game.notes = "Beware the ewe ☠\n"
    with pytest.raises(TypeError):
        game.notes = None
    game.undo()
    game.save(tmp_path / "game.dread")
    assert load_game(tmp_path / "game.dread").notes == "Beware the ewe ☠\n"
    assert list(user_folder.iterdir()) == []


def test_text_replaces_the_default_name():
    game = new_game(EVIL, seed=7, investigators=1)
    while game.prompt.kind != "name":
        game.play(game.actions()[0])
    play(game, "name", "Edda Voss")
    assert any("Edda Voss" in line for line in game.journal())


def test_there_is_a_score_only_while_a_check_is_pending():
    game = story(investigators=1)
    play(game, "move")
    while game.prompt.kind != "accept":
        game.play(game.actions()[0])
    assert isinstance(game.score, int)
    assert game.piles()["check"]
    while game.prompt:
        game.play(game.actions()[0])
    assert (game.score, game.piles()["check"]) == (None, [])


@pytest.mark.parametrize("verdict", ["victory", "defeat"])
def test_a_story_ends_on_the_game_masters_word_and_then_offers_epilogues(verdict):
    game = story(investigators=2)
    game.end(verdict)
    with pytest.raises(Refused, match="already"):
        game.end(verdict)
    for seat in "12":
        assert [(action.kind, action.actor) for action in game.actions()] == [("epilogue", seat)]
        play(game, "epilogue")
    assert (game.outcome, game.prompt, game.actions()) == (verdict, None, [])


def test_a_victory_without_the_weakness_is_hollow():
    game = story(investigators=1)
    game.end("victory", weakness_used=False)
    assert game.outcome == "victory"
    assert "hollow" in game.journal()[-1]


@pytest.mark.parametrize(("name", "word"), [(PILGRIM, "victory"), (EVIL, "hollow"), (EVIL, None)])
def test_no_other_word_ends_a_game(name, word):
    game = new_game(name)
    with pytest.raises(Refused):
        game.end(word)
    assert game.outcome is None


def test_a_file_that_cannot_be_loaded_or_written_is_a_save_error(tmp_path):
    (tmp_path / "letter.dread").write_text("Dear Sib,")
    for path in (tmp_path / "missing.dread", tmp_path / "letter.dread", tmp_path):
        with pytest.raises(dreadtable.SaveError, match=path.name):
            load_game(path)
    with pytest.raises(dreadtable.SaveError):
        new_game(PILGRIM).save(tmp_path / "letter.dread" / "game.dread")
