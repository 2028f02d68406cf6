import json
import shutil
from random import Random

import pytest

from dreadtable.bots.evil.players import Plain, Rescuer
from dreadtable.bots.evil.simulation import Simulation
from dreadtable.bots.evil.tally import Tally
from dreadtable.cli import main
from dreadtable.controller.evil import evil_cards
from dreadtable.core.errors import Refused
from dreadtable.folders import bundled_pack
from dreadtable.games.evil import cards
from dreadtable.games.evil.cards import Ally, Boost, Draw, Heal
from support.evil import FAILURE, PARTIAL, WOUND, alone, card, hand, plain_cards, power, stacked, stop


def wanted(table, seed=0, bot=Rescuer):
    action = bot(table.game.rules, Random(seed)).pick(table.game.state, [])
    assert action in table.game.actions()
    return table.name(action.card) if action.kind == "activate" else action.kind


def test_a_card_is_activated_only_when_it_rescues_a_failure():
    weak, strong = power("Weak", Boost(1)), power("Strong", Boost(2))
    assert wanted(alone([stop(-2), stop()], [weak, strong]).draw()) == "Strong"
    assert wanted(alone([stop(-2), stop()], [weak]).draw()) == "accept"
    assert wanted(alone(PARTIAL, [strong]).draw()) == "accept"
    assert wanted(stacked(hand(FAILURE), hand(tableau=[power("Lift", Ally((Boost(1),)))])).draw()) == "Lift"


def test_plain_lets_a_failure_stand_and_heals_nothing():
    assert wanted(alone(FAILURE, [power("Strong", Boost(4))]).draw(), bot=Plain) == "accept"
    assert wanted(alone(PARTIAL, [power("Salve", Heal("injury"))], [WOUND]).begin(), bot=Plain) == "draw-all"


def test_healing_waits_for_harm():
    salve = power("Salve", Heal("injury"))
    assert wanted(alone(PARTIAL, [salve]).begin()) == "draw-all"
    assert wanted(alone(PARTIAL, [salve], [WOUND]).begin()) == "Salve"


def test_the_order_of_a_deck_changes_no_decision():
    rest = [stop(2), *[stop(-2)] * 4]
    tables = [alone(FAILURE + deck, [power("Again", Draw(1))]).draw() for deck in (rest, rest[::-1])]
    one, other = ([wanted(table, seed) for seed in range(20)] for table in tables)
    assert one == other and set(one) == {"Again", "accept"}


def test_a_card_that_helps_shows_fewer_failures_and_one_that_hurts_more():
    pack = plain_cards(card("Lucky", "trait", 2, copies=3), card("Cursed", "trait", -2, copies=3))
    result, _ = Simulation(pack, 15, deck="standard").run().results
    effects = {one.name: one for one in result.cards}
    assert effects["Lucky"].failure_change == -effects["Cursed"].failure_change < -effects["Lucky"].margin
    assert effects["Lucky"].checks + effects["Cursed"].checks == result.checks == 15 * 3 * 12
    assert effects["Some Role"].failure_change is None


def test_a_card_is_not_blamed_for_being_held_late():
    tally = Tally()
    for turn, tier, holders in ((0, "full", 1), (1, "failure", 9)):
        for number in range(10):
            tally.holding = {"1": {"late"} if number < holders else set()}
            tally.check(turn, "1", tier, None)
    (effect,) = tally.result("plain", "quick", 1, {"late": card("Late", "injury")}).cards
    assert (effect.checks, effect.failure_change) == (10, 0)


def test_a_card_without_end_is_refused():
    loop = cards.Question("Again?"), cards.Move("any", "top", "deck")
    pack = plain_cards(card("Loop", "trait", 1, copies=12, added=loop * 300))
    with pytest.raises(Refused, match="without end"):
        Simulation(pack, 1).run()


def test_the_command_reports_both_bots_with_both_decks_and_repeats_itself(tmp_path, capsys):
    folder = shutil.copytree(bundled_pack("drawn-to-evil"), tmp_path / "mine")
    assert main(["simulate", str(folder), "--runs", "2", "--json"]) == 0
    printed = capsys.readouterr()
    results = json.loads(printed.out)["results"]
    assert "8/8" in printed.err
    assert [(one["deck"], one["bot"], one["investigators"], one["checks"]) for one in results] == [
        (deck, bot, 6, 72) for deck in ("standard", "quick") for bot in ("plain", "rescuer")
    ]
    assert main(["simulate", "drawn-to-evil", "--runs", "2", "--deck", "quick"]) == 0
    text = capsys.readouterr().out
    rows = [line.split() for line in text.splitlines()]
    assert ["Bot", "Plain", "Rescuer"] in rows
    assert ["Failures", *(f"{100 * one['failures'] / 72:.1f}%" for one in results[2:])] in rows
    assert "Locksmith" in text and "Standard" not in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--deck", "huge"], "“standard” or “quick”"),
        (["--investigators", "6"], "1 to 5 investigators"),
        (["--investigators", "5", "--deck", "standard"], "Five use the quick deck"),
        (["--length", "5"], "are for Doom Pilgrim"),
    ],
)
def test_plain_refusals(options, message, capsys):
    assert main(["simulate", "drawn-to-evil", *options]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.long
def test_the_bundled_set_keeps_its_balance():
    plain, rescuer = Simulation(evil_cards(), 50, deck="standard").run().results
    assert not any(one.activations for one in plain.cards)
    assert 28 <= plain.failure_percent <= 42
    assert 5 <= plain.marked_percent <= 25
    assert 28 <= rescuer.failing_before_rescue_percent <= 42
    assert 5 <= rescuer.marked_percent <= 25
    # Short of the aim of 28 to 42: see docs/balance.md.
    assert 13 <= rescuer.failure_percent <= 24
