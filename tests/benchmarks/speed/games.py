"""The saved games and the large pack that are measured."""

import os
import shutil
from itertools import cycle
from random import Random

from dreadtable.controller.packs import keep_pictures
from dreadtable.controller.pilgrim import PilgrimController, pilgrim_cards
from dreadtable.folders import bundled_pack
from support.window import pilgrimage, story


def next_action(game, dice):
    """A Basic Move by anyone, or any answer to the prompt but a side-step."""
    actions = game.actions()
    return dice.choice([one for one in actions if one.kind not in ("activate", "help")] or actions)


def played(game, until):
    dice = Random(1)
    while not until(game):
        game.play(next_action(game, dice))
    return game


def _fullest():
    """Five investigators late in a story, the whole cast revealed, and a long check on the table."""
    game = played(story(investigators=5), lambda game: game.history.cursor > 900 and not game.prompt)
    for member in game.gm_view().cast:
        for action in (member.reveal, *(fact.reveal for fact in member.facts if fact.text)):
            game.play(action)
    return played(game, lambda game: (check := game.view().check) and len(check.cards) >= 8)


def _large_pack(folder):
    (folder / "pictures").mkdir(parents=True)
    lines = ["game: doom-pilgrim", "name: Nine hundred", "cards:"]
    for number, file in zip(range(900), cycle(sorted(bundled_pack("doom-pilgrim").glob("pictures/*")))):
        # Bytes after its end give a picture a hash of its own.
        (folder / "pictures" / f"c{number}.webp").write_bytes(file.read_bytes() + bytes(2 * number + 2))
        choices = "[{label: Go on, do: [{tell: Nothing comes of it.}]}]"
        lines.append(f"- {{id: c{number}, name: Card {number}, scene: {'Rain. ' * 40}, choices: {choices}}}")
    (folder / "pack.yaml").write_text("\n".join(lines))
    return folder


def make_games(folder):
    os.environ["DREADTABLE_HOME"] = str(folder / "large")
    pack = _large_pack(folder / "large" / "packs" / "nine-hundred")
    keep_pictures([pack])
    shutil.copytree(folder / "large", folder / "large-game")
    games = {
        "story": played(story(investigators=3), lambda game: game.history.cursor >= 50 and not game.prompt),
        "long": played(story(investigators=3), lambda game: game.history.cursor >= 5000 and not game.prompt),
        "fullest": _fullest(),
        "pilgrimage": played(pilgrimage(), lambda game: game.history.cursor >= 12),
        "pilgrimage-900": played(
            PilgrimController.new(pilgrim_cards([pack]), 7, length=900),
            lambda game: game.history.cursor >= 12,
        ),
    }
    for name, game in games.items():
        game.save(folder / f"{name}.dread")
    for home in ("shelf", "large"):
        (folder / home / "games").mkdir(parents=True)
        for name in ("story", "pilgrimage", "fullest"):
            shutil.copy(folder / f"{name}.dread", folder / home / "games")
    return {name: folder / f"{name}.dread" for name in games}
