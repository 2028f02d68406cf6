"""Saving the plot as a mystery in the library, and sharing it as a zip."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dreadtable.controller import mysteries
from dreadtable.controller.evil import EvilController
from dreadtable.core.errors import Refused
from dreadtable.packs.editing.library import share_pack
from dreadtable.packs.problems import PackError, in_words
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import STRETCH, across, button, label
from dreadtable.ui.widgets.dialogs import Dialog, notify
from dreadtable.ui.widgets.file_dialogs import choose_file


class Saving:
    def __init__(self, parent: QWidget, controller: EvilController, say: Callable[[str], object]) -> None:
        self._parent, self._controller, self._say = parent, controller, say
        self._worker = Worker(parent)
        self._worker.failed.connect(lambda error: notify(parent, "It could not be shared", in_words(error)))

    def save(self) -> None:
        self._save_then(self._tell)

    def share(self) -> None:
        self._save_then(self._ask_where)

    def _save_then(self, then: Callable[[Path], object]) -> None:
        try:
            title, saved = (
                mysteries.as_mystery(self._controller).title,
                mysteries.last_saved(self._controller),
            )
        except (Refused, PackError) as error:
            self._say(in_words(error))
            return
        if saved and saved.changed:
            why = "has changed since you saved it here. Replacing it moves it to your removed packs."
            self._ask(saved, why, then)
        elif saved and saved.title != title:
            self._ask(saved, f"is what you last saved this as, and it is now called “{title}”.", then)
        elif not saved and (other := mysteries.namesake(title)):
            self._ask(other, "is in your library already. Replacing it moves it to your removed packs.", then)
        else:
            self._write(saved, then)

    def _ask(self, saved: mysteries.Saved, why: str, then: Callable[[Path], object]) -> None:
        def answer(over: mysteries.Saved | None) -> None:
            dialog.accept()
            self._write(over, then)

        dialog = Dialog(self._parent, "Replace the saved mystery?", 520)
        both = button("Keep both", partial(answer, None), "main")
        both.setDefault(True)
        buttons = (button("Cancel", dialog.reject), button("Replace it", partial(answer, saved)), both)
        dialog.add(label(f"“{saved.title}” {why}"), across(STRETCH, *buttons))
        both.setFocus()
        dialog.open()

    def _write(self, over: mysteries.Saved | None, then: Callable[[Path], object]) -> None:
        try:
            folder = mysteries.save(self._controller, over)
        except (Refused, PackError) as error:
            notify(self._parent, "It could not be saved", in_words(error))
        else:
            then(folder)

    def _tell(self, folder: Path) -> None:
        self._say(" ".join(["Saved. Any new story can run it.", *mysteries.advice(folder)[:3]]))

    def _ask_where(self, folder: Path) -> None:
        def write(archive: Path) -> None:
            done = f"{archive.name} is ready to send. They add it by dropping it on Dreadtable."
            self._worker.start(partial(share_pack, folder, archive), lambda _: self._say(done))

        choose_file(
            self._parent, "Share the mystery", {"Zip files (*.zip)": ".zip"}, write, f"{folder.name}.zip"
        )
