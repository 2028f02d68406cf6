"""The `dreadtable` command. Each part loads what it needs, so that `--help` is quick."""

import argparse
import io
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dreadtable import __version__

if TYPE_CHECKING:
    from dreadtable.games.evil.cards import Contents as EvilCards
    from dreadtable.games.pilgrim.cards import Contents as PilgrimCards

_COMMANDS = ("export", "pack", "simulate")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dreadtable",
        usage="dreadtable [SAVE]\n       dreadtable COMMAND ...",
        description="A tabletop for Drawn to Evil and Doom Pilgrim. With no command it opens the window, "
        "and the saved game SAVE if one is named.",
    )
    parser.add_argument("--version", action="version", version=f"dreadtable {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="dreadtable")
    export = commands.add_parser(
        "export",
        help="write the chronicle of a game",
        description="Write a saved game as a story, with its pictures and notes.",
    )
    export.add_argument("save", type=Path, metavar="SAVE", help="a saved game")
    export.add_argument("--out", type=Path, required=True, metavar="FILE", help="a .md, .html or .pdf file")
    export.add_argument(
        "--gm", action="store_true", help="Drawn to Evil: the Game Master’s version, with every secret"
    )
    export.set_defaults(run=_export)
    pack = commands.add_parser("pack", help="work with packs of cards").add_subparsers(
        required=True, metavar="ACTION"
    )
    check = pack.add_parser("check", help="name each mistake in a pack; exit 1 if there are errors")
    check.add_argument("pack", metavar="PACK", help="a pack's folder, or a game's name for its bundled pack")
    check.add_argument("--json", action="store_true", help="print the cards and problems as JSON")
    check.set_defaults(run=_check_pack)
    simulate = commands.add_parser(
        "simulate",
        help="measure a pack's balance with bots",
        description="Two bots play a Doom Pilgrim pack on every level that it is large enough for. "
        "In Drawn to Evil, one bot activates nothing and another takes every rescue: "
        "each investigator makes 12 checks, with the standard deck and with the quick one.",
    )
    simulate.add_argument(
        "pack", metavar="PACK", help="a pack's folder, or a game's name for its bundled pack"
    )
    simulate.add_argument("--json", action="store_true", help="print the report as JSON")
    simulate.add_argument(
        "--runs",
        type=_count,
        default=200,
        metavar="N",
        help="runs for each bot on each level or deck (default: 200)",
    )
    simulate.add_argument("--seed", type=int, default=0, metavar="N", help="for other shuffles (default: 0)")
    road = simulate.add_mutually_exclusive_group()
    road.add_argument("--level", help="Doom Pilgrim: play only poor-worm, damned-one or son-of-bane")
    road.add_argument("--length", type=_count, metavar="N", help="Doom Pilgrim: play only a road of N cards")
    simulate.add_argument("--deck", help="Drawn to Evil: play only the standard or the quick deck")
    simulate.add_argument(
        "--investigators", type=_count, metavar="N", help="Drawn to Evil: how many at the table (default: 3)"
    )
    simulate.set_defaults(run=_simulate)
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number, 1 or more, not {text!r}")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if not words or (len(words) == 1 and words[0] not in _COMMANDS and not words[0].startswith("-")):
        return _open_window(Path(words[0]) if words else None)
    options = _parser().parse_args(words)
    return int(options.run(options)) if "run" in options else _open_window(None)


def _open_window(save: Path | None) -> int:
    from dreadtable.ui.preflight import problem

    if save is not None and not save.exists():
        return _fail(f"There is no saved game at {save}. See dreadtable --help.")
    if obstacle := problem():
        return _fail(obstacle)
    from dreadtable.ui.application import run

    return run(save)


def _fail(message: object) -> int:
    print(message, file=sys.stderr)
    return 1


def _export(options: argparse.Namespace) -> int:
    from dreadtable.controller.opening import open_game
    from dreadtable.export.chronicle import write_chronicle
    from dreadtable.export.errors import ExportError
    from dreadtable.storage.save import SaveError

    try:
        write_chronicle(open_game(options.save), options.out, secrets=options.gm)
    except (SaveError, ExportError) as error:
        return _fail(error)
    print(f"The chronicle is in {options.out}.")
    return 0


def _pack_folder(name: str) -> Path:
    from dreadtable.folders import bundled_pack
    from dreadtable.views.table import GAME_TITLES

    return bundled_pack(name) if name in GAME_TITLES and not Path(name).exists() else Path(name)


def _check_pack(options: argparse.Namespace) -> int:
    from msgspec import to_builtins

    from dreadtable.packs.pack import read_pack
    from dreadtable.views.table import counted

    pack = read_pack(_pack_folder(options.pack))
    cards = pack.contents.cards if pack.contents else ()
    if options.json:
        listed = [
            {
                "id": card.id,
                "name": card.name,
                "kind": card.kind,
                "copies": card.copies,
                "picture": str(pack.pictures[card.picture]) if card.picture else None,
                "reverse": None,
            }
            for card in cards
        ]
        print(
            json.dumps({"game": pack.game, "cards": listed, "problems": to_builtins(pack.problems)}, indent=1)
        )
    else:
        for problem in pack.problems:
            print(problem)
        errors = len(pack.errors)
        print(
            f"{pack.folder}: {counted(sum(card.copies for card in cards), 'card')} ({len(cards)} different), "
            f"{counted(errors, 'error')}, {counted(len(pack.problems) - errors, 'warning')}."
        )
    return 1 if pack.errors else 0


def _simulate(options: argparse.Namespace) -> int:
    from msgspec import to_builtins

    from dreadtable.core.errors import Refused
    from dreadtable.games.pilgrim.cards import Contents
    from dreadtable.packs.pack import read_pack

    pack = read_pack(_pack_folder(options.pack))
    if pack.errors or pack.contents is None:
        return _fail("\n".join([*map(str, pack.errors), "The pack cannot be played until this is mended."]))
    try:
        if isinstance(pack.contents, Contents):
            report, text = _simulate_pilgrim(pack.contents, options)
        else:
            report, text = _simulate_evil(pack.contents, options)
    except Refused as refusal:
        return _fail(refusal)
    except KeyboardInterrupt:
        _fail("Stopped. Fewer --runs will be quicker.")
        return 130
    print(json.dumps(to_builtins(report), indent=1) if options.json else text)
    return 0


def _simulate_pilgrim(cards: "PilgrimCards", options: argparse.Namespace) -> tuple[object, str]:
    from dreadtable.bots.progress import run_with_progress
    from dreadtable.bots.report import as_text
    from dreadtable.bots.simulation import Simulation
    from dreadtable.core.errors import Refused

    if options.deck is not None or options.investigators:
        raise Refused("This pack is for Doom Pilgrim. --deck and --investigators are for Drawn to Evil.")
    simulation = Simulation(cards, options.runs, options.seed, options.level, options.length)
    report = run_with_progress("Walking", simulation.total, simulation.run)
    return report, as_text(report)


def _simulate_evil(cards: "EvilCards", options: argparse.Namespace) -> tuple[object, str]:
    from dreadtable.bots.evil.report import as_text
    from dreadtable.bots.evil.simulation import INVESTIGATORS, Simulation
    from dreadtable.bots.progress import run_with_progress
    from dreadtable.core.errors import Refused

    if options.level is not None or options.length:
        raise Refused("This pack is for Drawn to Evil. --level and --length are for Doom Pilgrim.")
    table = options.investigators or INVESTIGATORS
    simulation = Simulation(cards, options.runs, options.seed, options.deck, table)
    report = run_with_progress("Investigating", simulation.total, simulation.run)
    return report, as_text(report)
