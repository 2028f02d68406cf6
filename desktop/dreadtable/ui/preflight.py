"""`python -m dreadtable.ui.preflight` says whether Qt can open a window here."""

import sys

from dreadtable.ui.platform.preflight import problem

if __name__ == "__main__":
    sys.exit(problem())
