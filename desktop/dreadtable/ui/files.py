"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from dreadtable.storage.shelf import shelf
from dreadtable.ui import theme


def choose_file(
    parent: QWidget, title: str, kinds: dict[str, str], chosen: Callable[[Path], object], name: str = ""
) -> None:
    """`kinds` maps each filter to its ending. With a `name` to suggest, the file is one to write."""
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    documents = documents if documents.is_dir() else Path.home()
    start = shelf() if not name and shelf().is_dir() else documents
    # The Game Master's window may be the one that asked.
    dialog = QFileDialog(QApplication.activeWindow() or parent, title, str(start))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(list(kinds))
    dialog.setSidebarUrls(
        [QUrl.fromLocalFile(str(path)) for path in {Path.home(), documents, shelf()} if path.is_dir()]
    )
    dialog.resize(round(760 * theme.unit(parent)), round(460 * theme.unit(parent)))
    if name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(kinds.values())))
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        dialog.selectFile(name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda file: chosen(Path(file)))
    dialog.open()
