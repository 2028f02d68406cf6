"""Folders that a released Dreadtable wrote, and what a player would find in them."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from msgspec import Struct
from msgspec import json as encoding
from msgspec.structs import astuple

from dreadtable.views.plot import Fact, Field

# Each version is a user's folder, with `expected.json` beside what the program wrote.
FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPECTED = {
    file.parent.name: json.loads(file.read_bytes())
    for file in sorted(FIXTURES.glob("version-*/expected.json"))
}
# The piles that the Python interface promises, without an investigator's seat.
PILES = {"future", "paths", "present", "past", "deck", "tableau", "discard", "check", "upgrade-row", "box"}
_OF_A_CASE = ("truth", "twist", "phase", "omens", "candles", "asked", "visited", "verdict", "trial")


def install(version, user_folder):
    shutil.copytree(FIXTURES / version, user_folder, dirs_exist_ok=True)
    return EXPECTED[version]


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
        "events": " ".join(event["event"] for event in plain(controller.history.journal)[-20:]),
        "ambience": controller.view().ambience,
        "chance": controller.state.chance,
    }
    if game.sheet is not None:
        return found | {"sheet": game.sheet, "corrected": controller.state.corrected} | _road(controller)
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
        **_story(controller),
    }


def _road(controller):
    names = ("level", "pilgrim", "one_life", "day", "scene", "arrived", "doom")
    roads = [road.id for road in controller.world.contents.roads]
    return {name: getattr(controller.state, name) for name in names} | {"roads": roads}


def _story(controller):
    table, board = controller.view(), controller.board
    board.follow(table)
    cards = board.view.cards.values()
    return {
        "drafting": controller.drafting,
        "module": controller.module and controller.module.title,
        "case": (case := controller.state.case) and {name: getattr(case, name) for name in _OF_A_CASE},
        "stage": controller.state.stage,
        "known": [one.id for one in table.known],
        "veterans": [one.veteran for one in controller.state.investigators.values()],
        "story_lines": controller.snapshot().story,
        "plot": {one.slot: one.text[:40] for one in _fields(controller.gm_view()) if one.text},
        "board": {
            "cards": {one.id: [one.at, one.theory, one.note, one.group] for one in cards},
            "groups": board.view.groups,
            "threads": board.view.threads,
        },
    }


def _fields(part):
    if isinstance(part, Field | Fact):
        yield part
    if isinstance(part, Struct | tuple):
        for one in astuple(part) if isinstance(part, Struct) else part:
            yield from _fields(one)


def told_in_version_1(controller, clue):
    return controller.texts.get(clue.text.slot) or f"{clue.where.text}: {clue.text.text}"


def count(go):
    return sum(1 for _ in iter(go, False))


def remembered(memories):
    assert not memories.warning
    names = ("show_notes", "mark_walked", "notepad", "cards", "scenes", "runs")
    return {name: getattr(memories, name) for name in names}
