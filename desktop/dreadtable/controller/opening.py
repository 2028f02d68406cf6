"""Opening a saved game. Only the rules of that game are imported, so that it opens sooner."""

from pathlib import Path
from typing import TYPE_CHECKING, Union

from msgspec import DecodeError

from dreadtable.storage.loading import read_save
from dreadtable.storage.save import Save, damaged
from dreadtable.views.table import DOOM_PILGRIM

if TYPE_CHECKING:
    from dreadtable.controller.evil import EvilController
    from dreadtable.controller.pilgrim import PilgrimController

AnyController = Union["EvilController", "PilgrimController"]


def open_game(path: Path) -> AnyController:
    """Changes nothing in the file. Raises SaveError."""
    return restore(read_save(path), path)


def restore(save: Save, path: Path) -> AnyController:
    try:
        controller = _pilgrimage(save) if save.game == DOOM_PILGRIM else _story(save)
    except (ValueError, DecodeError, RecursionError) as error:
        raise damaged(path, error) from error
    try:
        # Build the views once, so that any other damage is reported here and not while painting.
        controller.view()
        if controller.game != DOOM_PILGRIM:
            controller.gm_view()
    except Exception as error:
        raise damaged(path, f"its table cannot be laid out ({error!r})") from error
    return controller


def _story(save: Save) -> "EvilController":
    from dreadtable.controller.draft import DRAFT, DraftController
    from dreadtable.controller.evil import EvilController
    from dreadtable.controller.evil_references import check_references

    controller = (DraftController if DRAFT in save.texts else EvilController).restored(save)
    _resume(controller, save)
    check_references(controller)
    return controller


def _pilgrimage(save: Save) -> "PilgrimController":
    from dreadtable.controller.pilgrim import PilgrimController
    from dreadtable.controller.pilgrim_references import check_references

    controller = PilgrimController.restored(save)
    _resume(controller, save)
    check_references(controller)
    return controller


def _resume(controller: AnyController, save: Save) -> None:
    controller.resume(save)
    if faults := controller.faults():
        raise ValueError(faults[0])
