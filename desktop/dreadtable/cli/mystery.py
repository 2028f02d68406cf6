"""`dreadtable pack map` and `dreadtable pack try`."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from dreadtable.cli.common import count, fail, one_line, say, warn
from dreadtable.cli.window import open_window

if TYPE_CHECKING:
    from dreadtable.views.mystery_map import MysteryMap


def add_options(mapping: argparse.ArgumentParser, trying: argparse.ArgumentParser, pack_help: str) -> None:
    for parser in (mapping, trying):
        parser.add_argument("pack", metavar="PACK", type=Path, help=pack_help)
        parser.add_argument("--mystery", metavar="ID", help="which one, if the pack has several")
    mapping.add_argument("--out", type=Path, metavar="FILE", help="draw it in a .png file instead")
    mapping.add_argument("--spoilers", action="store_true", help="needed for a bundled mystery")
    trying.add_argument(
        "--scene",
        default="opening",
        help="opening (the default), a place’s id, hour-1, hour-2 and so on, confrontation, a Twist’s id, "
        "victory, hollow or defeat",
    )
    trying.add_argument(
        "--truth",
        action="append",
        default=[],
        metavar="VALUES",
        help="the facts’ values, such as cold,worn; the rest are dealt",
    )
    trying.add_argument("--investigators", type=count, default=1, metavar="N", help="1 to 5 (default: 1)")
    trying.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same cards")


def show_map(options: argparse.Namespace) -> int:
    from dreadtable.controller.trials import is_ours, only_map
    from dreadtable.views.table import counted

    if options.out and options.out.suffix.lower() != ".png":
        return fail(f"The map is drawn as a PNG. End the name {options.out} with .png.")
    chart, found = only_map(options.pack, options.mystery)
    if is_ours(options.pack) and not options.spoilers:
        return fail(f"The map spoils {chart.title}: it shows where every clue is. Add --spoilers to see it.")
    if options.out:
        from dreadtable.ui.platform.pyside_import import load_pyside

        load_pyside()
        from dreadtable.ui.packs.map_picture import write_without_window

        write_without_window(chart, options.out)
    say(f"Wrote {options.out}." if options.out else "\n".join(map(one_line, _lines(chart))))
    if found.errors:
        errors = counted(len(found.errors), "error")
        warn(f"The pack has {errors}, so the map may lack parts. “dreadtable pack check” says more.")
    return 0


def _lines(chart: "MysteryMap") -> Iterator[str]:
    yield f"{chart.title} ({chart.id}). {chart.shape}"
    for number, place in enumerate(chart.places):
        yield from ("", f"{place.name} ({place.scene}). {'. '.join(place.notes)}.")
        yield from (f"  {one.name}: {'. '.join((one.move, *one.notes))}." for one in place.subjects)
        facts = [fact.id for fact in chart.facts for clue in fact.clues if clue.place == number]
        yield f"  Clues to: {', '.join(facts) or 'nothing'}"
    for number, fact in enumerate(chart.facts):
        if not number or fact.question != chart.facts[number - 1].question:
            yield from ("", fact.question or "In no question")
        yield f"  {fact.id} ({', '.join(fact.values)}). {fact.tally}."
        for clue in fact.clues:
            where = f"{chart.places[clue.place].name}, {clue.subject}, {clue.move}, {clue.pick}"
            yield f"    {'. '.join(filter(None, (where, clue.title, clue.fault)))}"
    yield from ("", f"Scenes to try: {', '.join(chart.scenes)}")


def start_trial(options: argparse.Namespace) -> int:
    from dreadtable.controller.trials import TrialRequest, begin_trial, only_map
    from dreadtable.core.chance import new_seed
    from dreadtable.packs.loading.folder import find_pack

    chart, _ = only_map(options.pack, options.mystery)
    truth = tuple(re.findall(r"[^,\s]+", re.sub(r"\s*[=:]\s*", "=", ",".join(options.truth))))
    seed = new_seed() if options.seed is None else options.seed
    pack = find_pack(options.pack)
    request = TrialRequest(pack, chart.id, seed, options.scene, truth, options.investigators)
    # Before the window opens, so that any mistake is told here.
    game = begin_trial(request)
    return open_window(None, lambda window: window.trials.play(request, game))
