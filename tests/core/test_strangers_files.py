"""Saves and packs from strangers: vast ones, looping ones, and ones that reach for what is not theirs."""

import json
import os

import pytest

from dreadtable import PackError, Refused, SaveError, load_game, new_game
from dreadtable.controller.opening import open_game
from dreadtable.export.chronicle import write_chronicle
from dreadtable.folders import bundled_pack, picture_file
from dreadtable.games.pilgrim.cards import Contents
from dreadtable.packs.loading.pack import read_pack
from dreadtable.packs.parsing import nodes
from dreadtable.packs.parsing.decoder import Decoder
from dreadtable.storage import limits
from storage.test_save import DECK, play, small_game

CARD = "cards:\n- {id: a, name: A, scene: So., choices: [label: Go.]}\n"
STEP = {"label": "", "lines": 0, "changes": []}


def pack(folder, cards, game="doom-pilgrim"):
    (folder := folder / "written").mkdir()
    (folder / "pack.yaml").write_text(f"game: {game}\nname: Trial\n")
    (folder / "cards.yaml").write_text(cards)
    return folder


def edited(folder, change, game="doom-pilgrim"):
    path = folder / "game.dread"
    play(small_game(folder, game), 6).save(path)
    file = json.loads(path.read_bytes())
    change(file)
    path.write_text(json.dumps(file))
    return path


def nested(levels):
    return {"verb": "if", "conditions": [], "then": [nested(levels - 1)] if levels else []}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda file: file.update(format=[0] * limits.MAX_VALUES), "3,000,000 values"),
        (lambda file: file["table"]["steps"].extend([STEP] * 20_000), "20,000 moves"),
        (lambda file: file["table"]["events"].extend([0] * limits.MAX_LINES), "200,000 journal lines"),
        (lambda file: file.update(notes="a" * limits.MAX_TEXT_BYTES), "8 MB of typed text"),
        (lambda file: file["table"]["steps"].append([0] * 2 * limits.MAX_MOVE_VALUES), "values in one move"),
        (lambda file: file["table"]["state"].update(dealt=[""] * 100_000), "values on its table"),
        (lambda file: file["cards"].update(deeds=[0] * limits.MAX_CARD_VALUES), "values in its cards"),
        (lambda file: file["cards"]["cards"][0].update(copies=10**15), "40,000 cards"),
        (lambda file: file["cards"]["things"][0].update(rescue=[nested(70)]), "120 levels"),
    ],
    ids=["values", "moves", "lines", "text", "one move", "state", "cards’ values", "copies", "nesting"],
)
def test_a_save_past_a_limit_is_refused_and_the_limit_named(tmp_path, change, words):
    with pytest.raises(SaveError, match=words):
        load_game(edited(tmp_path, change))


@pytest.mark.parametrize("text", ["[" * 200, '"' + "{" * 200, "\\" + "[" * 200 + "\\", '\\"' + "[" * 200])
def test_brackets_in_a_cards_text_are_not_nesting(tmp_path, text):
    path = edited(tmp_path, lambda file: file["cards"]["cards"][0].update(scene=text, seen=text))
    assert open_game(path).world.contents.cards[0].scene == text


def test_closing_brackets_in_a_text_do_not_hide_nesting(tmp_path):
    change = {"name": "]" * 500, "rescue": [nested(70)]}
    with pytest.raises(SaveError, match="120 levels"):
        load_game(edited(tmp_path, lambda file: file["cards"]["things"][0].update(change)))


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("cards: " + ("[" + "a," * 25_000) * 5, "over 100,000 values"),
        ("\n" * 100_001, "over 100,000 lines"),
        ("".join(f"%TAG !{number}! a\n" for number in range(200)) + "---", "“%TAG” lines"),
        ("cards: [" + "a," * 5000 + "]", "check stopped"),
        ("cards: [" + "!a a," * 5000 + "]", "check stopped"),
    ],
    ids=["values", "lines", "directives", "mistakes", "tags"],
)
def test_a_yaml_file_past_a_limit_is_refused_and_the_limit_named(tmp_path, cards, words):
    problems = []
    folder = pack(tmp_path, cards)
    with pytest.raises(PackError, match=words):
        top = nodes.read_nodes(folder / "cards.yaml", problems)
        Decoder(problems).read("cards.yaml", top, Contents)


@pytest.mark.parametrize(
    "tagged",
    [
        "!!python/object/apply:os.mkdir [{made}]",
        "!!python/object/apply:os.mkdir {{args: [{made}]}}",
        "!!python/name:os.mkdir {made}",
        "!include {secret}",
    ],
)
def test_a_yaml_tag_runs_nothing_and_reads_nothing(tmp_path, tagged):
    made, secret = tmp_path / "made", tmp_path / "secret.txt"
    secret.write_text("The vicar did it.")
    scene = tagged.format(made=json.dumps(str(made)), secret=json.dumps(str(secret)))
    read = read_pack(pack(tmp_path, CARD.replace("So.", scene)))
    assert not made.exists()
    assert "vicar" not in repr((read.contents, read.problems))
    assert read.errors or read.contents.cards[0].scene == str(made)


@pytest.mark.skipif(os.name != "posix", reason="links")
@pytest.mark.parametrize("linked", ["pack.yaml", "cards.yaml"])
def test_a_yaml_file_that_links_outside_the_pack_is_not_read(tmp_path, linked):
    folder = pack(tmp_path, CARD)
    outside = (folder / linked).rename(tmp_path / "outside.yaml")
    outside.write_text(outside.read_text() + "vicar: 1\n")
    (folder / linked).symlink_to(outside)
    with pytest.raises(PackError) as refused:
        new_game("doom-pilgrim", packs=[folder], length=1)
    assert "vicar" not in str(refused.value)


@pytest.mark.parametrize(
    "written",
    ["{file}", "{stem}", "file://{file}", "../{name}", "sha256/../../{name}", "doom-pilgrim/{climb}{stem}"],
)
def test_a_picture_id_in_a_save_is_never_a_path(tmp_path, user_folder, written):
    (user_folder / "pictures").mkdir()
    file = user_folder / "private.webp"
    file.write_bytes(next((bundled_pack("doom-pilgrim") / "pictures").glob("*.webp")).read_bytes())
    picture = written.format(file=file, stem=file.with_suffix(""), name=file.name, climb="../" * 30)
    path = edited(tmp_path, lambda file: file["cards"]["cards"][0].update(picture=picture, reverse=picture))
    (out := tmp_path / "out").mkdir()
    for ending in ("md", "html"):
        write_chronicle(open_game(path), out / f"story.{ending}")
    assert picture_file(picture) is None
    assert {one.name for one in out.iterdir()} == {"story.md", "story.html"}
    assert "<img" not in (out / "story.html").read_text("utf-8")


def test_a_card_whose_effects_multiply_without_end_is_stopped_and_named(tmp_path):
    effects = "[everyone: " * 12 + "[story: Again.]" + "]" * 12
    echo = f"  - {{id: echo, name: The Echo, kind: basic-move, activate: {{do: {effects}}}}}\n"
    game = new_game("drawn-to-evil", seed=1, packs=[pack(tmp_path, DECK + echo, "drawn-to-evil")])
    while game.prompt:
        game.play(game.actions()[0])
    before = game.piles(), game.journal()
    with pytest.raises(Refused, match="The effects of The Echo go round without end"):
        game.play(next(action for action in game.actions() if action.card == "echo#1"))
    assert (game.piles(), game.journal()) == before
