"""Starting a game, and opening a saved one."""

from pathlib import Path

from msgspec import DecodeError

from dreadtable.controller.draft import DRAFT, DraftController
from dreadtable.controller.evil import EvilController
from dreadtable.controller.pilgrim import PilgrimController
from dreadtable.controller.references import check_references
from dreadtable.storage.loading import read_save
from dreadtable.storage.save import Save, damaged
from dreadtable.views.table import DOOM_PILGRIM

AnyController = EvilController | PilgrimController


def open_game(path: Path) -> AnyController:
    """Changes nothing in the file. Raises SaveError."""
    return restore(read_save(path), path)


def restore(save: Save, path: Path) -> AnyController:
    try:
        story = DraftController if DRAFT in save.texts else EvilController
        controller = (PilgrimController if save.game == DOOM_PILGRIM else story).restored(save)
        controller.resume(save)
        if faults := controller.faults():
            raise ValueError(faults[0])
        check_references(controller)
    except (ValueError, DecodeError, RecursionError) as error:
        raise damaged(path, error) from error
    try:
        # Build the views once, so that any other damage is reported here and not while painting.
        controller.view()
        if isinstance(controller, EvilController):
            controller.gm_view()
    except Exception as error:
        raise damaged(path, f"its table cannot be laid out ({error!r})") from error
    return controller
