"""`dreadtable pack`."""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dreadtable.cli import importing, mystery
from dreadtable.cli.common import GAMES, Commands, add_encoding, command_line, fail, one_line, say

PACK_HELP = "a pack's folder or zip, or a name or id from “dreadtable pack list”"
Run = Callable[[argparse.Namespace], int]


def add_to(commands: Commands) -> None:
    pack = commands.add_parser("pack", help="work with packs of cards").add_subparsers(
        required=True, metavar="ACTION"
    )

    def action(name: str, run: Run, words: str) -> argparse.ArgumentParser:
        parser = pack.add_parser(name, help=words, description=f"{words[0].upper()}{words[1:]}.")
        parser.set_defaults(run=partial(_guarded, run))
        return parser

    listing = action("list", _list, "list the bundled packs and your own")
    listing.add_argument("--json", action="store_true", help="print them as JSON")
    listing.add_argument("--removed", action="store_true", help="list those in the bin instead")
    importing.add_to(pack)
    add = action("add", _add, "check a pack, and copy it into your packs")
    add.add_argument("pack", metavar="PACK", type=Path, help="a pack's folder or zip")
    add_encoding(add)
    for name, run, words in (
        ("remove", _remove, "move one of your packs to the bin"),
        ("restore", _restore, "bring a pack back from the bin"),
    ):
        action(name, run, words).add_argument("name", metavar="NAME", help="its name, or its folder's")
    share = action("share", _share, "write a pack as one zip")
    share.add_argument("pack", metavar="PACK", type=Path, help=PACK_HELP)
    share.add_argument("zip", metavar="ZIP", type=Path, nargs="?", help="default: the pack's name, here")
    share.add_argument("--force", action="store_true", help="replace a file that is there")
    new = action("new", _new, "make a small working pack to write your own from")
    new.add_argument("folder", metavar="FOLDER", type=Path, help="a new or an empty folder")
    new.add_argument("--game", choices=GAMES, help=f"default: {GAMES[0]}")
    new.add_argument("--mystery", action="store_true", help="a Drawn to Evil mystery that runs itself")
    new.add_argument("--name", help="the pack's title (default: the folder's name)")
    template = action("template", _template, "write a spreadsheet to fill in and import")
    template.add_argument("game", metavar="GAME", choices=GAMES, help=" or ".join(GAMES))
    template.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="an .xlsx, .csv or .tsv (default: GAME.xlsx)"
    )
    template.add_argument("--force", action="store_true", help="replace a file that is there")
    check = action("check", _check, "name each mistake in a pack; exit 1 if there are errors")
    check.add_argument("pack", metavar="PACK", type=Path, help=PACK_HELP)
    check.add_argument("--json", action="store_true", help="print the cards, mysteries and problems as JSON")
    add_encoding(check)
    mystery.add_options(
        action("map", mystery.show_map, "show the places and clues of a mystery that runs itself"),
        action("try", mystery.start_trial, "open the window at any scene of such a mystery, with any truth"),
        PACK_HELP,
    )


def _guarded(run: Run, options: argparse.Namespace) -> int:
    from dreadtable.core.errors import Refused
    from dreadtable.packs.problems import PackError
    from dreadtable.storage.pictures import PictureError

    try:
        return run(options)
    except (Refused, PictureError) as error:
        return fail(one_line(error))
    except PackError as error:
        return fail("\n".join(one_line(problem.in_short) for problem in error.problems))
    except KeyboardInterrupt:
        fail("Stopped. Nothing was changed.")
        return 130


def _say(words: object) -> int:
    return say(one_line(words))


def _list(options: argparse.Namespace) -> int:
    from dreadtable import folders
    from dreadtable.packs.loading.listing import list_bundled, list_packs, listing_problem, short_name
    from dreadtable.views.table import GAME_TITLES

    place = folders.removed_packs() if options.removed else folders.user_packs()
    packs = [] if options.removed else [(pack.folder.name, pack) for pack in list_bundled()]
    bundled = len(packs)
    packs += [(short_name(pack, place), pack) for pack in list_packs(place)]
    problem = listing_problem(place)
    if options.json:
        listed = [
            {"id": key, **pack._asdict(), "folder": str(pack.folder.absolute()), "bundled": number < bundled}
            for number, (key, pack) in enumerate(packs)
        ]
        say(json.dumps(listed, indent=1))
        return fail(problem.in_short) if problem else 0
    width = max((len(key) for key, _ in packs), default=0)
    for number, (key, pack) in enumerate(packs):
        game = GAME_TITLES[pack.game] if pack.game else "(unreadable)"
        _say(f"{key:{width}}  {game:13}  {pack.name}{' (bundled)' if number < bundled else ''}")
    if problem:
        return fail(problem.in_short)
    if options.removed:
        return _say(f"The bin is {place}." if packs else "The bin is empty.")
    return _say(f"Your packs are in {place}." if packs[bundled:] else "You have no packs of your own yet.")


def _add(options: argparse.Namespace) -> int:
    from dreadtable.cli.encodings import warn_of_pack_encoding
    from dreadtable.packs.editing.library import add_pack
    from dreadtable.packs.loading.listing import list_packs

    before, added = list_packs(), add_pack(options.pack, encoding=options.encoding)
    warn_of_pack_encoding(added.folder)
    if added in before:
        return _say(f"“{added.name}” is among your packs already, in {added.folder}.")
    return _say(f"Added “{added.name}”, in {added.folder}.")


def _named(name: str, place: Path, where: str) -> Path:
    from dreadtable.core.files import is_inside
    from dreadtable.packs.loading.listing import find_bundled, find_listed, list_packs, listing_problem
    from dreadtable.packs.problems import PackError, suggest

    if problem := listing_problem(place):
        raise PackError([problem])
    if listed := find_listed(name, place):
        return listed.folder
    if is_inside(place, Path(name)) and not is_inside(Path(name), place) and Path(name).is_dir():
        return Path(name).resolve()
    names = [pack.name for pack in list_packs(place)]
    fix = suggest(name, names) if names else "There are none."
    message = "A bundled pack cannot be moved." if find_bundled(name) else f"There is no such pack {where}."
    raise PackError.at(name, 1, message, fix)


def _remove(options: argparse.Namespace) -> int:
    from dreadtable import folders
    from dreadtable.packs.editing.library import remove_pack

    binned = remove_pack(_named(options.name, folders.user_packs(), "among yours"))
    return _say(f"Moved it to the bin. To have it back: {command_line('pack', 'restore', binned.name)}")


def _restore(options: argparse.Namespace) -> int:
    from dreadtable import folders
    from dreadtable.packs.editing.library import restore_pack

    pack = restore_pack(_named(options.name, folders.removed_packs(), "in the bin"))
    return _say(f"Restored “{pack.name}”, in {pack.folder}.")


def _free(file: Path, force: bool) -> Path:
    from dreadtable.packs.problems import PackError

    if file.exists() and not force:
        raise PackError.at(file, 1, "It is there already.", "Name another file, or add --force.")
    return file


def _share(options: argparse.Namespace) -> int:
    from dreadtable.packs.editing.create import slug
    from dreadtable.packs.editing.library import share_pack
    from dreadtable.packs.loading.folder import find_pack
    from dreadtable.packs.loading.listing import read_header

    file = options.zip or Path()
    if file.is_dir():
        file /= slug(read_header(find_pack(options.pack)).name, "pack")
    if file.suffix.lower() != ".zip":
        file = file.with_name(f"{file.name}.zip")
    share_pack(options.pack, _free(file, options.force))
    return _say(f"Wrote {file}.")


def _new(options: argparse.Namespace) -> int:
    from dreadtable.packs.editing.starter import MYSTERY_FILE, write_mystery_starter, write_starter

    folder = options.folder
    name = (options.name or "").strip() or folder.resolve().name
    if not options.mystery:
        write_starter(folder, options.game or GAMES[0], name)
    elif options.game == GAMES[0]:
        return fail("A mystery is for Drawn to Evil. Leave out --game.")
    else:
        write_mystery_starter(folder, name)
    file = MYSTERY_FILE if options.mystery else "cards.yaml"
    return _say(f"Made {folder}. Edit its {file}, then run: {command_line('pack', 'check', folder)}")


def _template(options: argparse.Namespace) -> int:
    from dreadtable.packs.importing.sheets.templates import write_template

    file = options.file or Path(f"{options.game}.xlsx")
    write_template(options.game, _free(file, options.force))
    command = command_line("pack", "import", file, "--game", options.game)
    return _say(f"Wrote {file}. Fill it in, then run: {command}")


def _check(options: argparse.Namespace) -> int:
    from msgspec import to_builtins

    from dreadtable.games.evil.cards import Card
    from dreadtable.games.evil.entries import entry_of
    from dreadtable.packs.loading.folder import is_zip
    from dreadtable.packs.loading.pack import read_pack
    from dreadtable.views.table import counted

    pack = read_pack(options.pack, options.encoding, advise=True)
    cards = pack.contents.cards if pack.contents else ()
    if options.json:
        listed = [
            {
                "id": card.id,
                "name": card.name,
                "kind": card.kind,
                "copies": card.copies,
                "picture": str(pack.pictures[card.picture]) if card.picture else None,
                "reverse": str(pack.pictures[card.reverse]) if card.reverse else None,
                "values": entry_of(card).values if isinstance(card, Card) and not card.unread else None,
            }
            for card in cards
        ]
        # An outline and a mystery that runs itself may share an id.
        mysteries = {
            one.id: {"id": one.id, "title": one.title, "runs_itself": key == "investigations"}
            for key in ("mysteries", "investigations")
            for one in getattr(pack.contents, key, ())
        }
        whole = {"game": pack.game, "cards": listed, "mysteries": [*mysteries.values()]}
        say(json.dumps(whole | {"problems": to_builtins(pack.problems)}, indent=1))
    else:
        for problem in pack.problems:
            _say(problem)
        errors, place = len(pack.errors), options.pack if is_zip(options.pack) else pack.folder
        holds = f"{counted(sum(card.copies for card in cards), 'card')} ({len(cards)} different)"
        if not cards and (self_run := len(getattr(pack.contents, "investigations", ()))):
            holds = "1 mystery" if self_run == 1 else f"{self_run} mysteries"
        _say(
            f"{place}: {holds}, "
            f"{counted(errors, 'error')}, {counted(len(pack.problems) - errors, 'warning')}."
        )
    return 1 if pack.errors else 0
