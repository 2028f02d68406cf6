"""Opening a saved game, with a question first if it is damaged or has fallen behind."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dreadtable.controller.opening import restore
from dreadtable.storage.loading import open_save
from dreadtable.storage.outdated import is_outdated, newer_copy_of
from dreadtable.storage.save import SaveError
from dreadtable.storage.saved_games import is_listed, name_of
from dreadtable.ui.game.outdated_dialog import OutdatedDialog
from dreadtable.ui.game.recovery_dialog import RecoveryDialog


def open_or_ask(window: QWidget, path: Path, begin: Callable[..., object]) -> None:
    """`begin` takes the game, and either the file that it is `opened` from or a new `name`."""
    try:
        save, file = open_save(path)
        game = restore(save, path)
    except SaveError as error:
        RecoveryDialog(window, path, str(error), partial(begin, name=f"{name_of(path)} (recovered)")).open()
        return
    if is_listed(path) and is_outdated(file.revision):
        OutdatedDialog(window, game, newer_copy_of(file.revision), partial(begin, opened=file)).open()
    else:
        begin(game, opened=file)
