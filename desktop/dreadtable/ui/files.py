"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QFileDialog, QSplitter, QWidget

from dreadtable.storage.save import ENDING
from dreadtable.storage.shelf import shelf
from dreadtable.ui import theme

SAVES = {f"Dreadtable games (*{ENDING})": ENDING}
# Where the last file with each ending was chosen, while the program runs.
_folders: dict[str, Path] = {}


def choose_file(
    parent: QWidget,
    title: str,
    kinds: dict[str, str],
    chosen: Callable[[Path], object],
    name: str = "",
    start: Path | None = None,
) -> None:
    """`kinds` maps each filter to its ending. With a `name` to suggest, the file is one to write."""
    ending, unit = next(iter(kinds.values())), theme.unit(parent)
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    places = (_folders.get(ending), start, documents)
    dialog = QFileDialog(
        parent, title, str(next((one for one in places if one and one.is_dir()), Path.home()))
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(list(kinds))
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(ending)
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        dialog.selectFile(name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

    def take(file: str) -> None:
        _folders[ending] = Path(file).parent
        chosen(Path(file))

    dialog.fileSelected.connect(take)
    dialog.open()
    # Where the system has no dialog of its own, Qt's needs room for the house type.
    if splitter := dialog.findChild(QSplitter):
        sides = (Path.home(), documents, shelf())
        dialog.setSidebarUrls([QUrl.fromLocalFile(str(path)) for path in sides if path.is_dir()])
        dialog.setViewMode(QFileDialog.ViewMode.List)
        dialog.resize(round(760 * unit), round(460 * unit))
        splitter.setSizes([round(160 * unit), round(560 * unit)])
