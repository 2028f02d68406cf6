"""Opening a saved game, with a question first if it is damaged or has fallen behind."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dreadtable.controller.opening import AnyController, restore
from dreadtable.storage.loading import open_save
from dreadtable.storage.outdated import is_outdated, newer_copy_of
from dreadtable.storage.pictures import PictureError, keep_all
from dreadtable.storage.save import SaveError
from dreadtable.storage.saved_games import is_listed, name_of
from dreadtable.ui.game.missing_pictures import look_for_pictures, tell_of_missing
from dreadtable.ui.game.outdated_dialog import OutdatedDialog
from dreadtable.ui.game.recovery_dialog import RecoveryDialog
from dreadtable.ui.table.pixmaps import forget_pixmaps


def open_or_ask(window: QWidget, path: Path, begin: Callable[..., object]) -> None:
    """`begin` takes the game, and either the file that it is `opened` from or a new `name`."""
    try:
        save, file, pictures = open_save(path)
        game = restore(save, path)
    except SaveError as error:
        recovered = partial(_begin, window, begin, {}, name=f"{name_of(path)} (recovered)")
        RecoveryDialog(window, path, str(error), recovered).open()
        return
    begin = partial(_begin, window, begin, pictures)
    if is_listed(path) and is_outdated(file.revision):
        OutdatedDialog(window, game, newer_copy_of(file.revision), partial(begin, opened=file)).open()
    else:
        begin(game, opened=file)


def _begin(
    window: QWidget,
    begin: Callable[..., object],
    pictures: dict[str, bytes],
    game: AnyController,
    **how: object,
) -> None:
    cause = ""
    try:
        keep_all(pictures)
    except PictureError as error:
        cause = f"{error} They are still in the saved file: open it again when that is fixed."
    if pictures:
        forget_pixmaps()
    missing = look_for_pictures(game.snapshot())
    begin(game, **how)
    if missing:
        tell_of_missing(window, missing, cause)
