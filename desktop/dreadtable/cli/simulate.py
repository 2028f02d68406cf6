"""`dreadtable simulate`."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from dreadtable.cli.common import Commands, add_encoding, count, fail, say, warn
from dreadtable.cli.pack import PACK_HELP

if TYPE_CHECKING:
    from dreadtable.games.evil.cards import Contents as EvilCards
    from dreadtable.games.pilgrim.cards import Contents as PilgrimCards


def add_to(commands: Commands) -> None:
    simulate = commands.add_parser(
        "simulate",
        help="measure a pack's balance with bots",
        description="Two bots play a Doom Pilgrim pack on every level that it is large enough for. "
        "In Drawn to Evil, one bot activates nothing and another takes every rescue: "
        "each investigator makes 12 checks, with the standard deck and with the quick one. "
        "With --mystery, a careful, a careless and a random bot play whole evenings instead.",
    )
    simulate.add_argument("pack", metavar="PACK", help=PACK_HELP)
    simulate.add_argument("--json", action="store_true", help="print the report as JSON")
    simulate.add_argument(
        "--runs",
        type=count,
        default=200,
        metavar="N",
        help="runs for each bot on each level, deck or size of party (default: 200)",
    )
    simulate.add_argument("--seed", type=int, default=0, metavar="N", help="for other shuffles (default: 0)")
    road = simulate.add_mutually_exclusive_group()
    road.add_argument("--level", help="Doom Pilgrim: play only poor-worm, damned-one or son-of-bane")
    road.add_argument("--length", type=count, metavar="N", help="Doom Pilgrim: play only a road of N cards")
    simulate.add_argument(
        "--pilgrim", metavar="ID", help="Doom Pilgrim: set out as one of the pack's pilgrims"
    )
    simulate.add_argument("--deck", help="Drawn to Evil: play only the standard or the quick deck")
    simulate.add_argument(
        "--investigators",
        type=count,
        metavar="N",
        help="Drawn to Evil: how many at the table (default: 3, or each of 1 to 5 with --mystery)",
    )
    simulate.add_argument("--mystery", metavar="ID", help="Drawn to Evil: play a mystery that runs itself")
    add_encoding(simulate)
    simulate.set_defaults(run=_simulate)


def _simulate(options: argparse.Namespace) -> int:
    from msgspec import to_builtins

    from dreadtable.core.errors import Refused
    from dreadtable.games.pilgrim.cards import Contents
    from dreadtable.packs.loading.pack import read_pack
    from dreadtable.packs.parsing.nodes import SAVE_AS_UTF8

    pack = read_pack(Path(options.pack), options.encoding)
    if pack.errors or pack.contents is None:
        return fail("\n".join([*map(str, pack.errors), "The pack cannot be played until this is fixed."]))
    for problem in pack.problems:
        if problem.mend == SAVE_AS_UTF8 and not options.encoding:
            warn(problem)
    try:
        if isinstance(pack.contents, Contents):
            report, text = _simulate_pilgrim(pack.contents, options)
        else:
            report, text = _simulate_evil(pack.contents, options)
    except Refused as refusal:
        return fail(refusal)
    except KeyboardInterrupt:
        fail("Stopped. Fewer --runs will be quicker.")
        return 130
    return say(json.dumps(to_builtins(report), indent=1) if options.json else text)


def _simulate_pilgrim(cards: "PilgrimCards", options: argparse.Namespace) -> tuple[object, str]:
    from dreadtable.bots.pilgrim.report import as_text
    from dreadtable.bots.pilgrim.simulation import Simulation
    from dreadtable.cli.bars import run_with_progress
    from dreadtable.core.errors import Refused

    if options.deck is not None or options.investigators:
        raise Refused("This pack is for Doom Pilgrim. --deck and --investigators are for Drawn to Evil.")
    if options.mystery is not None:
        raise Refused("This pack is for Doom Pilgrim. --mystery is for Drawn to Evil.")
    simulation = Simulation(cards, options.runs, options.seed, options.level, options.length, options.pilgrim)
    report = run_with_progress("Walking", simulation.total, simulation.run)
    return report, as_text(report)


def _simulate_evil(cards: "EvilCards", options: argparse.Namespace) -> tuple[object, str]:
    from dreadtable.bots.evil.report import as_text
    from dreadtable.bots.evil.simulation import INVESTIGATORS, Simulation
    from dreadtable.cli.bars import run_with_progress
    from dreadtable.core.errors import Refused

    if options.level is not None or options.length:
        raise Refused("This pack is for Drawn to Evil. --level and --length are for Doom Pilgrim.")
    if options.pilgrim is not None:
        raise Refused("This pack is for Drawn to Evil. --pilgrim is for Doom Pilgrim.")
    if options.mystery is not None:
        return _simulate_mystery(cards, options)
    table = options.investigators or INVESTIGATORS
    simulation = Simulation(cards, options.runs, options.seed, options.deck, table)
    report = run_with_progress("Investigating", simulation.total, simulation.run)
    return report, as_text(report)


def _simulate_mystery(cards: "EvilCards", options: argparse.Namespace) -> tuple[object, str]:
    from dreadtable.bots.evil.mystery.report import as_text
    from dreadtable.bots.evil.mystery.simulation import Simulation
    from dreadtable.cli.bars import run_with_progress

    simulation = Simulation(
        cards, options.mystery, options.runs, options.seed, options.deck, options.investigators
    )
    report = run_with_progress("Investigating", simulation.total, simulation.run)
    return report, as_text(report)
