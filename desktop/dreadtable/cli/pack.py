"""`dreadtable pack`."""

import argparse
import json
from pathlib import Path

from dreadtable.cli import importing
from dreadtable.cli.common import Commands


def add_to(commands: Commands) -> None:
    pack = commands.add_parser("pack", help="work with packs of cards").add_subparsers(
        required=True, metavar="ACTION"
    )
    check = pack.add_parser("check", help="name each mistake in a pack; exit 1 if there are errors")
    check.add_argument("pack", metavar="PACK", help="a pack's folder, or a game's name for its bundled pack")
    check.add_argument("--json", action="store_true", help="print the cards and problems as JSON")
    check.set_defaults(run=_check_pack)
    importing.add_to(pack)


def _check_pack(options: argparse.Namespace) -> int:
    from msgspec import to_builtins

    from dreadtable.packs.pack import read_pack
    from dreadtable.views.table import counted

    pack = read_pack(Path(options.pack))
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
