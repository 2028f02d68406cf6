"""KPat, KDE's patience game, whose memory is the limit for ours."""

import shutil
import subprocess
import time
from contextlib import ExitStack

from usage import resident_mib

# Debian leaves its games off root's path.
PROGRAM = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")
# Long enough to deal, and for its solver to have an answer.
SETTLE_SECONDS = 10


def memory(display, environment):
    """Its resident MiB with a game of Klondike dealt, in a window of the size that it chooses."""
    with ExitStack() as stack:

        def run(command, **options):
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            stack.callback(process.terminate)
            return process

        # It will not start without a session bus.
        bus = run(
            ["dbus-daemon", "--session", "--nofork", "--print-address"],
            env=environment,
            stdout=subprocess.PIPE,
        )
        address = {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().decode().strip()}
        kpat = run([PROGRAM, "--gametype", "klondike"], env=environment | address)
        time.sleep(SETTLE_SECONDS)
        assert kpat.poll() is None and display.shows_a_window, "KPat showed no game"
        return resident_mib(kpat.pid)
