"""A writer's way from `pack new --mystery` to a shared pack: the check, the map and trials."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import dreadtable
from dreadtable.cli import main
from dreadtable.controller.casebook import entry_for
from dreadtable.controller.trials import TrialRequest, begin_trial, survey
from dreadtable.packs.loading.pack import read_pack

SCENES = {
    "opening": "Every night a man gets off",
    "platform": "smelling of mothballs",
    "hour-1": "regrets the delay",
    "hour-2": "The rails begin to sing",
    "confrontation": "What did he lose?",
    "unattended": "The doors begin to close",
    "victory": "He signs the book",
    "hollow": "You chose The Cardigan, and the answer was The Keys.",
    "defeat": "It is dry on the shelf",
}
KEYS = {"trouble": "home", "kept": "carried"}


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["pack", "new", "my-mystery", "--mystery"]) == 0
    return tmp_path / "my-mystery"


def edit(pack, old, new):
    """Returns the line."""
    file = pack / "mystery.yaml"
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def trial(pack, **options):
    return dreadtable.new_game("drawn-to-evil", seed=1, packs=[pack], mystery="unclaimed", **options)


def play_out(game, seed=0):
    chance = random.Random(seed)
    while actions := game.actions():
        game.play(chance.choice(actions))


def test_the_starter_has_no_problem_and_reaches_a_friend(pack, capsys):
    assert main(["pack", "check", "my-mystery"]) == 0
    assert "1 mystery, 0 errors, 0 warnings" in capsys.readouterr().out
    assert main(["pack", "share", "my-mystery"]) == main(["pack", "add", "my-mystery.zip"]) == 0


def test_a_mystery_is_not_for_doom_pilgrim(tmp_path):
    assert main(["pack", "new", str(tmp_path / "no"), "--mystery", "--game", "doom-pilgrim"]) == 1
    assert not (tmp_path / "no").exists()


@pytest.mark.parametrize("scene", SCENES)
def test_a_trial_starts_at_its_scene_and_plays_to_an_end_that_does_not_count(pack, scene):
    game = trial(pack, scene=scene, truth=KEYS, investigators=1)
    assert SCENES[scene] in " ".join([*game.journal(), game.prompt.text if game.prompt else ""])
    game.save("trial.dread")
    game = dreadtable.load_game("trial.dread")
    play_out(game)
    assert game.trial
    assert game.outcome
    assert game.survivors() == []
    assert entry_for(game._controller) is None


@pytest.mark.parametrize(("value", "words"), [("cold", "furred with frost"), ("home", "lit like a window")])
def test_a_trial_has_the_truth_that_was_asked_for(pack, value, words):
    edit(pack, "    omens:", "    difficulty: {bonus: 3}\n    omens:")
    game = trial(pack, scene="platform", truth={"trouble": value}, investigators=1)
    while not (picks := [one for one in game.actions() if "its eyes" in one.label]):
        game.play(next(one for one in game.actions() if one.kind != "activate"))
    game.play(picks[0])
    assert words in " ".join(game.journal())


def test_each_trial_reads_the_pack_afresh(pack):
    request = TrialRequest(pack, "unclaimed", 1, "office")
    for old, new in (("a bear", "a harp"), ("a harp", "a tuba")):
        edit(pack, old, new)
        assert new in " ".join(line.text for line in begin_trial(request).journal)
        assert new in " ".join(trial(pack, scene="office").journal())


def test_a_place_named_like_a_scene_can_still_be_tried(pack):
    edit(pack, "id: office", "id: victory")
    assert survey(pack).map.places[0].scene == "victory-2"
    assert "Umbrellas" in " ".join(trial(pack, scene="victory-2").journal())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--scene", "attic"], "opening, office, forecourt, platform, hour-1, hour-2, confrontation"),
        (["--truth", "cold, warm"], "“warm”. Choose from these: trouble is cold or home; kept is worn or"),
        (["--truth", "kept: cold"], "no truth “kept=cold”"),
        (["--truth", "cold", "--truth", "home"], "cannot be both cold and home"),
        (["--mystery", "other"], "Give --mystery unclaimed"),
    ],
)
def test_a_bad_name_is_told_the_right_ones(pack, capsys, options, words):
    assert main(["pack", "try", "my-mystery", *options]) == 1
    assert words in capsys.readouterr().err


def test_a_scene_needs_a_mystery():
    with pytest.raises(dreadtable.Refused, match="mystery"):
        dreadtable.new_game("drawn-to-evil", scene="opening")


@pytest.mark.long
@pytest.mark.parametrize(
    "mystery", ["low-water", "closedown", "quarter-day", "ten-past-four", "one-more-for-dinner"]
)
def test_every_scene_of_ours_plays_to_an_end(mystery):
    for seed, scene in enumerate(survey(Path("drawn-to-evil"), mystery).map.scenes):
        game = dreadtable.new_game("drawn-to-evil", seed=seed, mystery=mystery, scene=scene, investigators=1)
        play_out(game, seed)
        assert game.outcome, scene


def test_the_map_shows_what_a_failing_mystery_lacks(pack, capsys):
    edit(pack, "  worn: An arrow", "  # worn: An arrow")
    edit(pack, "opens: platform", "opens: attic")
    assert main(["pack", "map", "my-mystery"]) == 0
    out, error = capsys.readouterr()
    assert "trouble (cold, home). 3 clues, 3 places, 3 moves." in out
    assert "kept (worn, carried). Short of three: 2 clues, 2 places, 2 moves." in out
    assert "No version for worn" in out
    assert "Opens “attic”, which is no place" in out
    assert "1 error" in error


def test_the_maps_picture_has_other_alphabets(pack, tmp_path):
    """Drawn as boxes, two titles of one length would look alike. The command makes its own application."""
    pictures = set()
    for old, new in (("title: Unclaimed", "title: Свеча"), ("Свеча", "Туман")):
        edit(pack, old, new)
        command = [sys.executable, "-m", "dreadtable", "pack", "map", pack, "--out", tmp_path / "map.png"]
        subprocess.run(command, check=True)
        pictures.add((tmp_path / "map.png").read_bytes())
    assert len(pictures) == 2


def test_the_map_of_ours_warns_before_it_spoils(capsys):
    command = ["pack", "map", "drawn-to-evil", "--mystery", "closedown"]
    assert main(command) == 1
    assert not capsys.readouterr().out
    assert main([*command, "--spoilers"]) == 0
    assert "Stop 2" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("old", "new", "fix"),
    [
        ("text: The lights", "text: Look: the lights", "in quotes"),
        ("failure: The last", "failure: {name} sees the last", "in quotes"),
        (">\n      {name} takes", "{name} takes", "in quotes"),
        ("- What of yours", "- Tell us: what of yours", "in quotes"),
        ("rehearsed:", "rehersed:", "Did you mean “rehearsed”?"),
        ("worn: An arrow", "warn: An arrow", "Did you mean “worn”?"),
        ("versions:\n                  worn: An", "versions:\n                  # An", "version for “worn”"),
    ],
)
def test_a_first_mistake_is_given_its_line_and_fix(pack, old, new, fix):
    line = edit(pack, old, new)
    assert any(one.line == line and fix in one.mend for one in read_pack(pack).errors)


def test_a_blank_that_starts_a_line_is_told_to_take_quotes(pack):
    line = edit(pack, "sacrifice: >", "sacrifice:")
    (problem,) = read_pack(pack).errors
    assert (problem.line, problem.mend) == (line + 1, "Put the whole text in quotes.")


def test_a_subjects_missing_replies_are_one_mistake(pack):
    edit(pack, "text: Herself, at", "title: Herself, at")
    edit(pack, "text: Nobody. She", "title: Nobody. She")
    (problem,) = read_pack(pack).errors
    assert "Mrs Oake has no reply to the pick “covering” or “ring”" in problem.message


def test_a_place_with_no_picture_takes_the_mysterys(pack):
    edit(pack, "picture: drawn-to-evil/green-traffic-light", "")
    edit(pack, "picture: drawn-to-evil/ferry-saloon", "")
    (mystery,) = read_pack(pack).contents.investigations
    office, forecourt, _ = mystery.places
    assert forecourt.picture == mystery.confrontation.picture == "drawn-to-evil/last-platform"
    assert office.picture == "drawn-to-evil/lost-property"


def test_the_manuals_python_runs(pack, capsys):
    page = (Path(__file__).parents[1] / "docs/investigations.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    assert SCENES["platform"] in capsys.readouterr().out
