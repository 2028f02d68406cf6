"""Random legal play with the bundled cards, crossed by random rulings, sensible or not."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.controller.opening import open_game
from dreadtable.core.errors import Refused
from dreadtable.core.history import History
from dreadtable.games.evil.state import Finish
from dreadtable.views.evil import GM
from dreadtable.views.table import Action
from support.evil import new_table

RULINGS = {
    "rule-move": 12, "rule-harm": 4, "rule-draw": 4, "rule-bless": 2, "rule-skip": 2, "rule-shuffle": 1,
    "rule-score": 1, "rule-mark": 1, "join": 1, "leave": 1, "twist": 1, "reveal": 1, "conceal": 1,
    "call-check": 2, "make-one": 1,
}  # fmt: skip


def any_ruling(game, random):
    (kind,) = random.choices(list(RULINGS), list(RULINGS.values()))
    piles = game.piles()
    origin = random.choice([name for name in piles if piles[name]])
    seat = random.choice([*game.state.investigators, "bottom"])
    target = random.choice([random.choice(list(piles)), f"{seat}/deck", f"{seat}/tableau", "check", "supply"])
    card = random.choice([None, *piles["cast" if kind in ("reveal", "conceal") else origin]])
    if kind == "make-one":
        return Action(kind, seat)
    if kind == "call-check":
        card = random.choice(piles["basic-moves"])
    if kind == "conceal":
        seat = random.choice([seat, ""])
    if kind == "rule-harm":
        origin = random.choice(["injury-pile", "shock-pile"])
    return Action(
        kind, GM, "", card, seat, origin=origin, target=target, text="So.", amount=random.randint(-2, 2)
    )


def any_play(game, random):
    """A kind first, or the many moves would crowd out everything else."""
    actions = game.actions()
    kind = random.choice(sorted({action.kind for action in actions}))
    return random.choice([action for action in actions if action.kind == kind])


def assert_sound(game):
    state = game.state
    story, zones = game.rules.story(state), state.zones
    assert game.faults() == []
    assert bool(state.agenda) == bool(game.prompt)
    assert story.looker or not zones["look"]
    assert len(state.checks) == 2 or not zones["check-below"]
    assert state.phase != "story" or len(zones["upgrade-row"]) >= 4 or not zones["upgrade-pile"]
    in_play = {*zones["check"], *zones["check-below"]}
    for seat in state.investigators:
        assert state.checks or not zones[f"{seat}/spent"]
        assert all(Finish(seat, card) in state.agenda for card in zones[f"{seat}/active"])
        in_play |= {*zones[f"{seat}/spent"], *zones[f"{seat}/active"]}
    assert set(state.bound) <= in_play
    assert all(set(check.ignored) <= set(story.drawn(check.seat)) for check in state.checks)


def assert_secrets_kept(game, random):
    zones = {
        name: tuple(random.sample(pile, len(pile))) if name.endswith(("/deck", "-pile")) else pile
        for name, pile in game.state.zones.items()
    }
    other_cast = History(game.preparation.start(random.randrange(1000)))
    other = EvilController(game.rules, History(replace(game.state, zones=zones)), other_cast)
    assert other.view() == game.view()
    assert all(other.odds(seat) == game.odds(seat) for seat in game.state.investigators)


def assert_the_check_ends(game, random):
    """Even if the players activate and Help all they can, so long as no new move is made."""
    state = game.state
    for _ in range(500):
        if not state.checks:
            return
        state, _ = game.rules.apply(state, random.choice(game.rules.actions(state)))
    raise AssertionError("The check never ends.")


@pytest.mark.parametrize("seed", range(20))
def test_random_play_and_rulings_break_nothing(seed, tmp_path):
    random = Random(seed)
    table = new_table(evil_cards(), 1 + seed % 5, "quick" if seed % 2 else None, seed)
    game = table.game
    for turn in range(random.choice([20, 250, 250, 250])):
        if random.random() < 0.3:
            with suppress(Refused):
                game.play(any_ruling(game, random))
        else:
            game.play(any_play(game, random))
        assert_sound(game)
        if turn % 5 == 0 or (game.prompt and game.prompt.kind == "choose-card"):
            assert_secrets_kept(game, random)
        if turn % 25 == 0:
            assert_the_check_ends(game, random)
    game.save(tmp_path / "story.dread")
    assert open_game(tmp_path / "story.dread").state == game.state
    table.rule("end", "hollow").carry_on()
    assert_sound(game)
    assert all(one.dead == one.marked for one in table.view.investigators)


@pytest.mark.parametrize("seed", range(4))
def test_without_rulings_nobody_loses_their_last_two_stops(seed):
    random, game = Random(seed), new_table(evil_cards(), 5, seed=seed).carry_on().game
    for _ in range(200):
        game.play(any_play(game, random))
        story = game.rules.story(game.state)
        assert all(sum(story.card(card).stop for card in story.owned(seat)) >= 2 for seat in story.seats)
