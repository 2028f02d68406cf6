"""Bots that play whole evenings of a mystery that runs itself."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from dreadtable.bots.evil.mystery import notes
from dreadtable.bots.evil.mystery.players import BOTS, Careful, Careless
from dreadtable.bots.evil.mystery.simulation import Simulation
from dreadtable.cli import main
from dreadtable.controller.evil import evil_cards

LOW_WATER = ["simulate", "drawn-to-evil", "--mystery", "low-water"]


@pytest.fixture(scope="module")
def simulation():
    return Simulation(evil_cards(), "low-water", 1)


def test_the_command_reports_every_bot_at_every_size_and_one_size_alone_is_the_same(capsys):
    assert main([*LOW_WATER, "--runs", "1", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)["results"]
    assert [(one["bot"], one["investigators"]) for one in results] == [
        (bot, size) for bot in ("careful", "careless", "random") for size in range(1, 6)
    ]
    for one in results:
        assert one["true_win_percent"] + one["hollow_percent"] + one["defeat_percent"] == 100
        assert one["checks"] >= one["fewest_checks"] * one["investigators"] and one["true_win_margin"] > 40
    assert main([*LOW_WATER, "--runs", "1", "--json", "--investigators", "2"]) == 0
    assert json.loads(capsys.readouterr().out)["results"] == results[1::5]


def test_the_text_has_a_table_for_each_bot(capsys):
    assert main([*LOW_WATER, "--runs", "1", "--investigators", "1"]) == 0
    text = capsys.readouterr().out
    assert text.startswith("Low Water: 1 evening for each bot") and text.count("True wins") == 3


def test_the_standard_deck_leaves_out_the_party_that_it_cannot_seat():
    assert Simulation(evil_cards(), "low-water", 1, deck="standard").parties == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("drawn-to-evil --mystery nowhere", "There is no mystery 'nowhere'. Choose “"),
        ("drawn-to-evil --mystery=", "There is no mystery ''"),
        ("drawn-to-evil --mystery low-water --investigators 6", "1 to 5 investigators"),
        ("drawn-to-evil --mystery low-water --investigators 5 --deck standard", "Five use the quick deck"),
        ("drawn-to-evil --mystery low-water --length 5", "are for Doom Pilgrim"),
        ("doom-pilgrim --mystery low-water", "--mystery is for Drawn to Evil"),
    ],
)
def test_what_cannot_be_simulated_is_refused_with_its_cause(capsys, words, cause):
    assert main(["simulate", *words.split()]) == 1
    printed = capsys.readouterr()
    assert cause in printed.err and not printed.out


def test_clues_are_understood_at_the_stated_rates_and_only_once_found(simulation):
    mystery, case = simulation.mystery, simulation.begin(Careless, 1, 0)[1].case
    read = replace(case, asked=tuple(clue.key for clue in mystery.clues()))
    right, backwards, hinted, dice = 0, 0, 0, Random(0)
    for _ in range(200):
        luck = notes.roll_luck(mystery, dice)
        assert not notes.understand(mystery, case, Careful.skill, luck).evidence
        evidence, promising = notes.understand(mystery, read, Careful.skill, luck)
        true = sum(evidence[value] for value in case.truth.values())
        right, backwards, hinted = right + true, backwards + evidence.total() - true, hinted + len(promising)
    rates = [count / (200 * len(read.asked)) for count in (right, backwards, hinted)]
    assert rates == pytest.approx([0.85, 0.05, 0.5], abs=0.02)


@pytest.mark.parametrize("bot", BOTS)
def test_choices_depend_on_the_truth_only_through_what_is_understood(simulation, monkeypatch, bot):
    def choices(**secrets):
        players, state = simulation.begin(bot, 3, 0)
        turns = simulation.play(players, replace(state, case=replace(state.case, **secrets)))
        return [turn.action for turn in turns if turn.after.case.phase not in ("twist", "over")]

    facts, understand = simulation.mystery.facts, notes.understand
    first, last = ({fact.id: [*fact.values][end] for fact in facts} for end in (0, -1))
    seen = choices(truth=first, twist="dam")
    assert (choices(truth=last, twist="pew") != seen) == (bot.name != "random")
    monkeypatch.setattr(
        notes,
        "understand",
        lambda mystery, case, *rest: understand(mystery, replace(case, truth=first), *rest),
    )
    assert choices(truth=last, twist="pew") == seen


@pytest.mark.parametrize("bot", BOTS)
def test_no_choice_depends_on_the_order_of_a_deck(simulation, bot):
    players, state = simulation.begin(bot, 3, 1)
    twin = simulation.begin(bot, 3, 1)[0]
    for turn in simulation.play(players, state):
        turned = {name: pile[::-1] for name, pile in state.zones.items() if name.endswith(("/deck", "-pile"))}
        other = replace(state, zones=state.zones | turned, chance=replace(state.chance, seed=-1))
        assert next(simulation.play(twin, other)).action == turn.action
        state = turn.after.state
    assert state.outcome


@pytest.mark.long
@pytest.mark.parametrize("investigators", range(1, 6))
@pytest.mark.parametrize(
    "mystery", ["low-water", "ten-past-four", "closedown", "one-more-for-dinner", "quarter-day"]
)
def test_each_mystery_keeps_its_balance(mystery, investigators):
    simulation = Simulation(evil_cards(), mystery, 300, investigators=investigators)
    careful, careless, random = simulation.run().results
    assert 55 <= careful.true_win_percent <= 75
    assert 10 <= careless.true_win_percent <= 25
    assert random.true_win_percent < 10
    if investigators == 3:
        assert careful.failure_percent >= 15 and careful.someone_marked_percent >= 10
