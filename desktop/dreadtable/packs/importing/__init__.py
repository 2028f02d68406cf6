"""Making a pack from pictures: a PDF, a sheet, a folder or zip of scans, or a Tabletop Simulator save.

`survey` gives a Plan, which can be shown and edited, and `import_cards` carries it out. All of these
may be called from any thread, and raise CannotImport. The libraries that they need are loaded on use.
"""

from pathlib import Path
from typing import TYPE_CHECKING, get_args

from dreadtable.core.progress import Progress, unwatched
from dreadtable.packs.importing.plan import CannotImport, Options, Plan, Side
from dreadtable.packs.problems import suggest
from dreadtable.views.evil import Kind

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".tif", ".tiff", ".bmp", ".gif")
ENDINGS = (".pdf", ".zip", *PICTURE_ENDINGS)
SAVE_ENDING = ".json"


def survey(source: Path, options: Options, progress: Progress = unwatched) -> Plan:
    """Find the cards and pair their sides. Nothing is written."""
    from dreadtable.packs.importing.scans.planner import make_plan

    if options.kind and options.kind not in get_args(Kind):
        raise CannotImport(f"“{options.kind}” is not a kind of card. {suggest(options.kind, get_args(Kind))}")
    if source.suffix.lower() == SAVE_ENDING and not source.is_dir():
        from dreadtable.packs.importing.tabletop_simulator import planner

        return planner.make_plan(source, options)
    return make_plan(source, options, progress)


def side_image(side: Side, longest: int = 300) -> "Image":
    """One side of a card in RGB, turned as it will be imported, and at most `longest` pixels either way."""
    from dreadtable.packs.importing.scans.sources import preview

    return preview(side, longest)


def import_cards(plan: Plan, game: str, name: str, out: Path, progress: Progress = unwatched) -> Path:
    """Write the plan, doubts or none, as a pack in the new folder `out`: all of it or nothing."""
    from dreadtable.packs.importing.scans.cutting import write_cards

    return write_cards(plan, game, name, out, progress)
