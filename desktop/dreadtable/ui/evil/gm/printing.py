"""Writing the module that a story is running, with its truth, to a file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dreadtable.controller.evil import EvilController
from dreadtable.export.errors import ExportError
from dreadtable.ui.widgets.basic import Toast
from dreadtable.ui.widgets.dialogs import notify
from dreadtable.ui.widgets.file_dialogs import choose_file

_KINDS = {"PDF (*.pdf)": ".pdf", "Web page (*.html)": ".html", "Markdown (*.md)": ".md"}


def ask_to_print(window: QWidget, controller: EvilController, toast: Toast) -> None:
    if (mystery := controller.module) is None:
        return

    def write(path: Path) -> None:
        from dreadtable.export.module import write_module

        warn = partial(notify, window, "Some letters are missing")
        try:
            missing = write_module(mystery, controller.seed, path, warn)
        except ExportError as error:
            notify(window, "The module was not written", str(error))
        else:
            toast.say(f"The module is in {path.name}. {missing}".strip())

    choose_file(window, "Write the module, with its secrets", _KINDS, write, "Module")
