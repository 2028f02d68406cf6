"""Asking for files and folders."""

import os
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QFileDialog, QSplitter, QWidget

from dreadtable.storage.save import ENDING
from dreadtable.storage.saved_games import ENDINGS, games_folder
from dreadtable.ui.drawing import theme
from dreadtable.ui.widgets.dialogs import confirm

SAVES = {f"Dreadtable games (*{ENDING})": ENDING}
ANY_SAVE = {f"Dreadtable games (*{' *'.join(ENDINGS)})": ENDING}
# Where the last file with each ending was chosen, while the program runs.
_folders: dict[str, Path] = {}
_PLACES = (
    QStandardPaths.StandardLocation.DownloadLocation,
    QStandardPaths.StandardLocation.DocumentsLocation,
    QStandardPaths.StandardLocation.PicturesLocation,
    QStandardPaths.StandardLocation.HomeLocation,
)
# Where cards were last chosen for import.
_recent: list[Path] = []


def choose_file(
    parent: QWidget,
    title: str,
    kinds: dict[str, str],
    chosen: Callable[[Path], object],
    name: str = "",
    start: Path | None = None,
) -> None:
    """`kinds` maps each filter to its ending. With a `name` to suggest, the file is one to write."""
    ending = next(iter(kinds.values()))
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
        path = Path(file)
        _folders[ending] = path.parent
        # Qt adds no ending to a name with a full stop in it, such as “run v1.2”.
        if not name or path.suffix.lower() in re.findall(r"\*(\.\w+)", " ".join(kinds)):
            chosen(path)
        elif os.path.lexists(path := Path(file.rstrip(".") + kinds.get(dialog.selectedNameFilter(), ending))):
            confirm(
                parent,
                "Replace the file?",
                f"{path.name} exists already.",
                "Replace it",
                partial(chosen, path),
            )
        else:
            chosen(path)

    dialog.fileSelected.connect(take)
    _open_with_places(dialog, parent, (Path.home(), documents, games_folder()))


def choose_paths(
    parent: QWidget,
    title: str,
    chosen: Callable[[list[Path]], object],
    endings: Iterable[str] = (),
    called: str = "Files that hold cards",
) -> None:
    """Any number of files with these endings, or with no endings one folder."""
    places = [Path(QStandardPaths.writableLocation(place)) for place in _PLACES]
    places = [place for place in (*_recent, *places) if place.is_dir()]
    dialog = QFileDialog(parent, title, str(places[0]) if places else "")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if patterns := " ".join(f"*{ending} *{ending.upper()}" for ending in endings):
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.setNameFilters([f"{called} ({patterns})", "All files (*)"])
    else:
        dialog.setFileMode(QFileDialog.FileMode.Directory)

    def take() -> None:
        paths = [Path(file) for file in dialog.selectedFiles()]
        _recent[:] = [paths[0].parent]
        chosen(paths)

    dialog.accepted.connect(take)
    _open_with_places(dialog, parent, dict.fromkeys(places))


def _open_with_places(dialog: QFileDialog, parent: QWidget, sides: Iterable[Path]) -> None:
    dialog.open()
    # Where the system has no dialog of its own, Qt's needs room for the house type.
    if splitter := dialog.findChild(QSplitter):
        unit = theme.text_unit(parent)
        dialog.setSidebarUrls([QUrl.fromLocalFile(str(path)) for path in sides if path.is_dir()])
        dialog.setViewMode(QFileDialog.ViewMode.List)
        dialog.resize((QSize(760, 460) * unit).boundedTo(parent.window().size()))
        splitter.setSizes([round(160 * unit), round(560 * unit)])
