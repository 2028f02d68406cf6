import json
from random import Random

import pytest
from msgspec.structs import replace

from dreadtable.bots.pilgrim.foresight import Foresight
from dreadtable.bots.pilgrim.players import Returning
from dreadtable.cli import main
from dreadtable.controller.pilgrim import pilgrim_cards
from dreadtable.core.cards import key_of
from dreadtable.games.pilgrim.rules import PilgrimRules

HARMLESS = "[{label: Pass., do: [{tell: Nothing.}]}]"
FORK = "[{label: Live., do: [{coins: 1}]}, {label: Die., do: [{doom: Gone.}]}]"


@pytest.fixture
def pack(tmp_path):
    def write(*choices, world=""):
        cards = "".join(
            f"  - {{id: c{number}, name: Card {number}, scene: A road., choices: {one}}}\n"
            for number, one in enumerate(choices)
        )
        (tmp_path / "pack.yaml").write_text(f"game: doom-pilgrim\nname: Trial\n{world}\ncards:\n{cards}")
        return str(tmp_path)

    return write


@pytest.fixture
def report(capsys):
    def simulate(folder, *options):
        assert main(["simulate", folder, "--json", "--runs", "20", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return simulate


@pytest.fixture
def refusal(capsys):
    def simulate(*words):
        assert main(["simulate", *words]) == 1
        printed = capsys.readouterr()
        assert not printed.out
        return printed.err

    return simulate


def test_the_report_is_on_stdout_and_progress_on_stderr(pack, capsys):
    assert main(["simulate", pack(*[HARMLESS] * 45), "--runs", "2"]) == 0
    printed = capsys.readouterr()
    assert "Poor Worm, 45 cards" in printed.out
    assert "100.0%" in printed.out
    assert "too small for Damned One (60) and Son of Bane (90)" in printed.out
    assert "4/4" in printed.err


def test_dooms_are_counted_by_cause_and_card(pack, report):
    for result in report(pack("[{label: Bleed., do: [{wound: 5}]}]"))["results"]:
        assert (result["survived"], result["doomed_within_five_cards"]) == (0, 20)
        assert (result["dooms_by_cause"], result["dooms_by_card"]) == ({"wounds": 20}, {"c0": 20})


def test_a_seed_fixes_the_figures(pack, report):
    folder = pack(*[FORK] * 6)
    assert report(folder)["results"] == report(folder)["results"] != report(folder, "--seed", "1")["results"]


def test_returning_always_finds_the_one_card_it_knows_of_three(pack, report):
    blind, returning = report(pack(FORK, FORK, FORK), "--runs", "60")["results"]
    assert 20 < blind["survived"] < 40
    # Its one card is also its idea of the average, played blindly, so it prefers to play that one well.
    assert returning["survived"] == 60


def test_what_is_never_met_is_named(pack, report):
    world = """
things:
  - {id: key, name: Key, category: relics}
  - {id: hat, name: Hat, category: armour, takes-wound: true}
  - {id: bun, name: Bun, category: provisions}
  - {id: bead, name: Bead, category: titles}
endings:
  - {name: Rich, when: [9 coins], text: Gold.}
  - {name: Poor, text: None.}
"""
    choices = """[
      {label: Take., do: [{gain: hat}, {gain: bun}, {gain: bead}, {wound: 1},
                          {if: [3 coins], then: [{tell: Rich.}], else: [{tell: Poor.}]}]},
      {label: Eat., spends: [provisions]}, {label: Unlock., needs: [key]}]"""
    found = report(pack(*[choices] * 6, world=world))
    assert {part["what"] for part in found["choices_never_open"]} == {"“Unlock.”"}
    assert {part["what"] for part in found["outcomes_never_reached"]} >= {"“Take.” > if 3 coins", "Rich"}
    assert not {part["what"] for part in found["outcomes_never_reached"]} & {"“Take.”", "“Unlock.”", "Poor"}
    assert found["things_never_used"] == ["key", "bead"]


def test_a_thing_that_only_spares_its_holder_is_used(pack, report):
    world = "things: [{id: cap, name: Cap, category: relics}]"
    found = report(pack("[{label: Go., do: [{gain: cap}, {if: [no cap], then: [{wound: 1}]}]}]", world=world))
    assert found["things_never_used"] == []
    assert found["outcomes_never_reached"] == [{"where": "c0", "what": "“Go.” > if no cap"}]


def test_both_bots_take_a_rescue(pack, report):
    world = "things: [{id: caul, name: Caul, category: relics, rescue: [{tell: Saved.}]}]"
    found = report(pack("[{label: Jump., do: [{gain: caul}, {doom: Gone.}]}]", world=world))
    assert [result["survived"] for result in found["results"]] == [20, 20]
    assert not found["things_never_used"]


def test_a_charm_that_never_ends_is_refused(pack, refusal):
    world = "things: [{id: caul, name: Caul, category: relics, rescue: [{gain: caul}, {doom: Again.}]}]"
    assert "without end" in refusal(pack("[{label: Jump., do: [{gain: caul}, {doom: Gone.}]}]", world=world))


def test_cards_marked_by_hand_are_noted(pack, report):
    assert "by hand, on 2 cards" in report(pack("[]", "[]", HARMLESS))["notes"][-1]


def test_plain_refusals(pack, refusal, tmp_path):
    assert "are for Drawn to Evil" in refusal(pack(HARMLESS), "--deck", "quick")
    assert "cannot be played" in refusal(str(tmp_path / "nowhere"))
    assert "pack.yaml:5" in refusal(pack("[{label: Pass., do: [{gain: unheard-of}]}]"))
    assert "Son of Bane needs 90 cards" in refusal(pack(HARMLESS), "--level", "son-of-bane")
    assert "no level 'easy'" in refusal(pack(HARMLESS), "--level", "easy")


@pytest.mark.parametrize("runs", ["0", "-3", "many"])
def test_runs_must_be_a_count(runs, capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "doom-pilgrim", "--runs", runs])
    assert "1 or more" in capsys.readouterr().err


@pytest.mark.parametrize("seed", range(8))
def test_returning_sees_neither_unknown_cards_nor_the_order_of_the_deck(seed):
    contents = pilgrim_cards()
    rules = PilgrimRules(contents)
    bot = Returning(Foresight(rules), Random(seed))
    assert len(bot.known) == 30
    blanked = tuple(
        card if key in bot.known else replace(card, choices=()) for key, card in rules.world.cards.items()
    )
    twin = Returning(Foresight(PilgrimRules(replace(contents, cards=blanked))), Random(seed))
    state, _ = rules.start(seed)
    while not state.outcome:
        actions = rules.actions(state)
        swapped = replace(state, zones=state.zones | {"future": state.zones["future"][::-1]})
        action = bot.pick(state, actions)
        assert action in actions
        assert twin.pick(swapped, actions) == action
        state, _ = rules.apply(state, action)
    assert {key_of(card) for card in state.zones["past"]} & bot.known
