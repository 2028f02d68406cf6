"""Asking for several files, or for a folder."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from dreadtable.ui.files import open_with_places

_PLACES = (
    QStandardPaths.StandardLocation.DownloadLocation,
    QStandardPaths.StandardLocation.DocumentsLocation,
    QStandardPaths.StandardLocation.PicturesLocation,
    QStandardPaths.StandardLocation.HomeLocation,
)
# Where the last choice was made, while the program runs.
_recent: list[Path] = []


def choose_paths(
    parent: QWidget, title: str, chosen: Callable[[list[Path]], object], endings: Iterable[str] = ()
) -> None:
    """Any number of files with these endings, or with no endings one folder."""
    places = [Path(QStandardPaths.writableLocation(place)) for place in _PLACES]
    places = [place for place in (*_recent, *places) if place.is_dir()]
    dialog = QFileDialog(parent, title, str(places[0]) if places else "")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if patterns := " ".join(f"*{ending} *{ending.upper()}" for ending in endings):
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.setNameFilters([f"Files that hold cards ({patterns})", "All files (*)"])
    else:
        dialog.setFileMode(QFileDialog.FileMode.Directory)

    def take() -> None:
        paths = [Path(file) for file in dialog.selectedFiles()]
        _recent[:] = [paths[0].parent]
        chosen(paths)

    dialog.accepted.connect(take)
    open_with_places(dialog, parent, dict.fromkeys(places))
