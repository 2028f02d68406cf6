"""Opening the window from the command line."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from dreadtable.cli.common import fail

if TYPE_CHECKING:
    from dreadtable.ui.app.window import Window


def open_window(save: Path | None, then: "Callable[[Window], object] | None" = None) -> int:
    from dreadtable.ui.platform.preflight import problem
    from dreadtable.ui.platform.pyside_import import load_pyside

    if obstacle := problem():
        return fail(obstacle)
    # Loading Qt makes many objects and no garbage. The window runs the collector itself.
    gc.disable()
    load_pyside()
    from dreadtable.ui.app.application import run

    return run(save, then)
