"""Seeded random play of both games, through the public interface only.

DREADTABLE_GAMES sets how many games are played at each table and level.
"""

import os

import pytest

import dreadtable
from soak.harness import HASTE, LEVELS, MAX_ACTIONS_IN_A_CHECK, TABLES, Harness, cards

GAMES = int(os.environ.get("DREADTABLE_GAMES", "0"))
CHECKS_EACH = 12
# A lone investigator, the smallest team and the largest. The other tables are among the long tests.
USUAL_TABLES = [(1, "standard"), (2, "standard"), (5, "quick")]
ALL_TABLES = [
    pytest.param(*table, marks=() if GAMES or table in USUAL_TABLES else pytest.mark.long) for table in TABLES
]


@pytest.fixture
def harness(tmp_path, monkeypatch):
    # Thousands of saves need not each wait for the disk.
    monkeypatch.setattr(os, "fsync", lambda file: None)
    # A longer run also tries slow, wandering checks.
    haste = {} if GAMES else HASTE
    return lambda name, seed, **options: Harness(
        tmp_path / "game.dread", dreadtable.new_game(name, seed=seed, **options), seed, haste
    )


@pytest.mark.parametrize("number", range(GAMES or 1))
@pytest.mark.parametrize("level", LEVELS)
def test_a_random_pilgrimage(harness, level, number):
    pool = cards(dreadtable.new_game("doom-pilgrim", length=1).piles()).total()
    if pool < LEVELS[level]:
        pytest.skip(f"the bundled pack has {pool} cards")
    run = harness("doom-pilgrim", 100 * number + LEVELS[level], level=level)
    run.finish()
    assert run.game.outcome == "doomed" or not run.game.piles()["future"]


@pytest.mark.parametrize("number", range(GAMES or 1))
@pytest.mark.parametrize(("size", "deck"), ALL_TABLES)
def test_a_random_story(harness, size, deck, number):
    run = harness("drawn-to-evil", 100 * number + TABLES.index((size, deck)), investigators=size, deck=deck)
    checks, busy = 0, 0
    while checks < CHECKS_EACH * size or run.game.prompt:
        checks += run.play().kind == "accept"
        busy = busy + 1 if run.game.prompt else 0
        assert busy < MAX_ACTIONS_IN_A_CHECK, "a check does not end"
    verdict = run.chance.choice(["victory", "defeat"])
    run.step(lambda game: game.end(verdict))
    run.finish()
    assert run.game.outcome == verdict
