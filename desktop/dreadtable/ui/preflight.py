"""`python -m dreadtable.ui.preflight` says whether Qt can open a window here, and what sound lacks."""

import sys

from dreadtable.ui.platform.preflight import missing_for_sound, problem

if __name__ == "__main__":
    from dreadtable.ui.platform.system_packages import advice, describe_silence, packages_for

    obstacle = problem()
    if not obstacle and (libraries := missing_for_sound()):
        print(f"{describe_silence(libraries)}\n{advice(packages_for(libraries))}", file=sys.stderr)
    sys.exit(obstacle)
