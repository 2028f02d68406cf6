"""Where the built program starts."""

import os
import sys

from dreadtable.cli import main

if sys.platform == "linux":
    # The loader has read this by now. Left set, it would make the file manager load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if theirs := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = theirs
    # Plugins made for the desktop's own Qt would crash ours.
    for name in ("QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"):
        os.environ.pop(name, None)

sys.exit(main())
