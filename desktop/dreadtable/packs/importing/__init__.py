"""Making a pack from pictures of cards: a PDF, a sheet in one picture, or a folder or zip of scans.

`survey` gives a Plan, which can be shown and edited, and `import_cards` carries it out. All of these
may be called from any thread, and raise CannotImport. The libraries that they need are loaded on use.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from dreadtable.core.progress import Progress, unwatched
from dreadtable.packs.importing.plan import Options, Plan, Side

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".tif", ".tiff", ".bmp", ".gif")
ENDINGS = (".pdf", ".zip", *PICTURE_ENDINGS)


def survey(source: Path, options: Options, progress: Progress = unwatched) -> Plan:
    """Find the cards and pair their sides. Nothing is written."""
    from dreadtable.packs.importing.scans.planner import make_plan

    return make_plan(source, options, progress)


def side_image(side: Side, longest: int = 300) -> "Image":
    """One side of a card in RGB, turned as it will be imported, and at most `longest` pixels either way."""
    from dreadtable.packs.importing.scans.sources import preview

    return preview(side, longest)


def import_cards(plan: Plan, game: str, name: str, out: Path, progress: Progress = unwatched) -> Path:
    """Write the plan, doubts or none, as a pack in the new folder `out`: all of it or nothing."""
    from dreadtable.packs.importing.scans.cutting import write_cards

    return write_cards(plan, game, name, out, progress)
