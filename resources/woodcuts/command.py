"""The command line: python -m woodcuts cut | sheet."""

import argparse
import sys
import traceback
from pathlib import Path

from woodcuts.catalogue import Scene, find
from woodcuts.sheet import contact_sheet


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m woodcuts", description="Cut the card pictures.")
    commands = parser.add_subparsers(dest="command", required=True)
    cut = commands.add_parser("cut", help="cut pictures into their packs")
    cut.add_argument("--out", type=Path, metavar="DIR", help="write PNG drafts here instead")
    sheet = commands.add_parser("sheet", help="make a contact sheet")
    sheet.add_argument("--out", type=Path, metavar="FILE", required=True)
    sheet.add_argument(
        "--from", type=Path, metavar="DIR", dest="drafts", help="use the drafts in this folder"
    )
    sheet.add_argument("--width", type=int, default=150, help="of each picture, in pixels (default 150)")
    sheet.add_argument("--numbered", action="store_true", help="number the pictures and print the key")
    for command in (cut, sheet):
        command.add_argument("ids", nargs="*", metavar="ID", help="ID, DECK/ID or DECK/ (default: all)")
    options = parser.parse_args(arguments)
    try:
        scenes = find(options.ids)
        if options.command == "cut":
            return _cut(scenes, options.out)
        if not options.ids:
            scenes = [scene for scene in scenes if _path(scene, options.drafts).exists()]
        _sheet(scenes, options.drafts, options.out, options.width, options.numbered)
    except (LookupError, OSError, ValueError) as error:
        parser.error(str(error))
    return 0


def _path(scene: Scene, drafts: Path | None) -> Path:
    return scene.draft(drafts) if drafts else scene.finished


def _cut(scenes: list[Scene], drafts: Path | None) -> int:
    failed = []
    for scene in scenes:
        try:
            picture = scene.cut()
        except Exception:  # One broken scene should not stop a run of hundreds.
            traceback.print_exc()
            failed.append(scene.id)
            continue
        path = _path(scene, drafts)
        path.parent.mkdir(parents=True, exist_ok=True)
        if drafts:
            picture.save(path, compress_level=1)
        else:
            picture.save(path, lossless=True)
        print(path)
    if failed:
        print("Not cut:", *failed, file=sys.stderr)
    return 1 if failed else 0


def _sheet(scenes: list[Scene], drafts: Path | None, out: Path, width: int, numbered: bool) -> None:
    if not scenes:
        raise LookupError("there are no pictures to show: cut some first")
    if width < 1:
        raise ValueError("the width must be at least 1")
    sheet = contact_sheet([_path(scene, drafts) for scene in scenes], width, numbered)
    out.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(out)
    if numbered:
        for number, scene in enumerate(scenes, 1):
            print(number, scene.id)
