"""How a team of the best bots fares over three cases, bringing whoever survives. Run it as a script."""

import sys
from random import Random

from dreadtable.bots.evil.mystery.players import BOTS
from dreadtable.bots.evil.mystery.simulation import Simulation
from dreadtable.controller.evil import EvilController, evil_cards
from dreadtable.games.evil.drafting import being_made
from dreadtable.games.evil.veterans import survivors
from dreadtable.views.table import Action

CAREFUL = next(bot for bot in BOTS if bot.name == "careful")


def campaign(simulation, party, run):
    """For each case: its verdict, how many came to it as veterans, and how many lived."""
    dice, veterans = Random(f"{party} {run}"), []
    for case in range(3):
        game = EvilController.new(
            evil_cards(), dice.getrandbits(48), party, None, simulation.mystery.id, veterans
        )
        state = game.state
        while seat := being_made(game.rules.story(state)):
            state, _ = game.rules.apply(state, Action("make-one", seat))
        *_, last = simulation.play(CAREFUL(simulation.rules, dice), state)
        came, veterans = len(veterans), survivors(last.after, f"{run}-{case}", "")
        yield last.after.case.verdict, came, len(veterans)


if __name__ == "__main__":
    mystery, runs = sys.argv[1], int(sys.argv[2])
    simulation = Simulation(evil_cards(), mystery, runs)
    for party in (1, 3):
        for number, cases in enumerate(
            zip(*(campaign(simulation, party, run) for run in range(runs)), strict=True), 1
        ):
            verdicts, came, lived = zip(*cases, strict=True)
            print(
                f"party of {party}, case {number}: {verdicts.count('victory') / runs:.0%} victory,",
                f"{verdicts.count('defeat') / runs:.0%} defeat, {sum(came) / runs / party:.0%} veterans,",
                f"{sum(lived) / runs / party:.0%} lived",
            )
