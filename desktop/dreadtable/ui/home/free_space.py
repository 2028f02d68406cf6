"""Emptying the bins and removing unused pictures."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dreadtable.controller.free_space import Clutter, Kind, delete, id_in_store, survey
from dreadtable.core.progress import Progress
from dreadtable.folders import kept_sounds, user_folder
from dreadtable.storage.picture_ids import counted_files
from dreadtable.storage.save import SaveError
from dreadtable.ui.platform.jobs import Worker
from dreadtable.ui.widgets.basic import across, button, down, label
from dreadtable.ui.widgets.dialogs import Dialog, confirm
from dreadtable.ui.widgets.sizes import size_in_words
from dreadtable.views.table import counted

_OUTSIDE = (
    "Saves kept outside Dreadtable’s own folder cannot be seen from here. They lose any picture or sound "
    "that only they use, unless they were saved with their pictures."
)
# What one is called, the button, and what is lost.
_WORDS: dict[Kind, tuple[str, str, str]] = {
    "games": ("deleted game", "Delete games…", "Neither they nor their backups can be brought back."),
    "packs": ("removed pack", "Delete packs…", "They cannot be brought back. Games keep their cards."),
    "pictures": ("unused picture", "Delete pictures…", _OUTSIDE),
}
Found = dict[Kind, Clutter]


class FreeSpaceDialog(Dialog):
    def __init__(self, parent: QWidget, in_memory: set[str], changed: Callable[[], object]) -> None:
        """`in_memory` is the pictures of the open game and of Memories."""
        super().__init__(parent, "Free up space", 560)
        self._in_memory, self._changed = in_memory, changed
        self._found: Found = {}
        self._worker = Worker(self)
        self._amounts = {kind: label("Counting…", "aside") for kind in _WORDS}
        self._buttons = {kind: button(words[1], partial(self._ask, kind)) for kind, words in _WORDS.items()}
        for kind, (name, _, _) in _WORDS.items():
            words = down(
                label(f"{name.capitalize()}s{' and sounds' * (kind == 'pictures')}", "heading"),
                self._amounts[kind],
                gap=0,
            )
            row = across(words, self._buttons[kind])
            row.setStretch(0, 1)
            self.add(row)
        self._result = label()
        self.add(label(_OUTSIDE, "aside"), self._result)
        self._result.hide()
        self.add_buttons("Close", self.accept, no="").setFocus()
        self._start(lambda progress: ("", survey(in_memory, progress)))
        self._worker.await_briefly()

    def _start(self, work: Callable[[Progress], tuple[str, Found]]) -> None:
        for one in self._buttons.values():
            one.setEnabled(False)
        self._worker.start(work, self._show)

    def _show(self, outcome: tuple[str, Found]) -> None:
        result, self._found = outcome
        for kind, clutter in self._found.items():
            self._amounts[kind].setText(_amount(kind, clutter))
            self._buttons[kind].setEnabled(bool(clutter.sizes))
        self._result.setText(result)
        self._result.setVisible(bool(result))
        if result:
            self._changed()

    def _ask(self, kind: Kind) -> None:
        clutter, (name, _, loss) = self._found[kind], _WORDS[kind]
        size = size_in_words(sum(clutter.sizes.values()))
        text = f"Deleting {_count(clutter, name)} frees {size}.\n\n{loss}"
        work = partial(_delete, kind, clutter, self._in_memory)
        confirm(self, "Delete for good?", text, "Delete", partial(self._start, work))


def _delete(kind: Kind, agreed: Clutter, in_memory: set[str], progress: Progress) -> tuple[str, Found]:
    try:
        result = f"Freed {size_in_words(delete(kind, agreed, in_memory, progress))}."
    except SaveError as error:
        result = str(error)
    return result, survey(in_memory, progress)


def _count(clutter: Clutter, name: str) -> str:
    if any(path.parent == kept_sounds() for path in clutter.sizes):
        return counted_files([*map(id_in_store, clutter.sizes)])
    return counted(len(clutter.sizes), name)


def _amount(kind: Kind, clutter: Clutter) -> str:
    if clutter.unreadable:
        first, *others = clutter.unreadable
        more = f" and {len(others)} more" if others else ""
        name = first.relative_to(user_folder()) if user_folder() in first.parents else first
        return f"Not known, because {name}{more} cannot be read. Fix, move or delete that first."
    if not clutter.sizes:
        return "None"
    return f"{_count(clutter, kind[:-1])}, {size_in_words(sum(clutter.sizes.values()))}"
