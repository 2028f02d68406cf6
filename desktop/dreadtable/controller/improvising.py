"""Adding to the plot in the middle of play."""

from pathlib import Path

from dreadtable.controller.evil import EvilController
from dreadtable.storage.pictures import keep_picture
from dreadtable.views.plot import adding
from dreadtable.views.table import Action


def improvise(controller: EvilController, kind: str, words: str) -> Action:
    """Adds a clue with these words, or a cast member of this name. Returns the action that shows it."""
    controller.direct(adding(kind))
    if kind == "clue":
        controller.write(controller.gm_view().clues[-1].text.slot, words)
        return controller.gm_view().clues[-1].show
    controller.write(controller.gm_view().cast[-1].facts[0].slot, words)
    return controller.gm_view().cast[-1].reveal


def add_handout(controller: EvilController, path: Path) -> None:
    """The file's name may give something away, so it goes in the private note. Raises PictureError."""
    picture = keep_picture(path)
    controller.direct(adding("handout"))
    handout = controller.gm_view().handouts[-1]
    controller.write(handout.picture.slot, picture)
    controller.write(handout.note.slot, path.name)
