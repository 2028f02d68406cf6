"""A private X server whose pixels can be watched, to see when a program has finished appearing."""

import mmap
import os
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from support.x11 import running

_STILL, _PATIENCE = 1.5, 20
# One green byte in so many pixels is watched: a prime, so that they lie scattered.
_STRIDE = 4 * 997
_ALIKE = 0.99


def resident_mib(pid):
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(rollup.partition("Rss:")[2].split()[0]) / 1024


def _family(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *(one for child in children for one in _family(child))]


class Desk(ExitStack):
    def __init__(self, folder, size, monitors=1):
        super().__init__()
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        xvfb = self.enter_context(running([*server, "-fbdir", folder], stdout=subprocess.PIPE))
        self._display = ":" + xvfb.stdout.readline().decode().strip()
        environment = self.environment(folder)
        for place, output in enumerate(("screen", "none") if monitors == 2 else ()):
            monitor = ["xrandr", "--setmonitor", f"m{place}", f"1920/508x1080/286+{1920 * place}+0", output]
            subprocess.run(monitor, env=environment, check=True, capture_output=True)
        self.enter_context(running(["openbox"], env=environment, stdout=subprocess.DEVNULL))
        file = self.enter_context((folder / "Xvfb_screen0").open("rb"))
        self._pixels = self.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        time.sleep(1)

    def environment(self, home):
        home.mkdir(exist_ok=True, mode=0o700)
        kept = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("XDG_", "QT_", "PYTHON"))
        }
        folders = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "DREADTABLE_HOME"), str(home))
        return kept | folders | {"DISPLAY": self._display, "PYTHONPATH": str(Path(__file__).parents[2])}

    def start(self, command, home):
        """Seconds until the screen looks as it finally will, and the memory of the largest process then."""
        looks, quiet = [(0, self._pixels[-3::-_STRIDE])], subprocess.DEVNULL
        began = time.monotonic()
        with subprocess.Popen(
            command, env=self.environment(home), stdout=quiet, stderr=quiet, start_new_session=True
        ) as process:
            try:
                while (now := time.monotonic() - began) < (looks[-1][0] + _STILL if looks[1:] else _PATIENCE):
                    if (look := self._pixels[-3::-_STRIDE]) != looks[-1][1]:
                        looks.append((now, look))
                    time.sleep(0.004)
                memory = max(map(resident_mib, _family(process.pid)))
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
        time.sleep(0.4)
        (_, bare), (_, final) = looks[0], looks[-1]
        drawn = [place for place, value in enumerate(final) if value != bare[place]]
        assert len(drawn) > 100, f"{command} showed no window"
        alike = ((seconds, sum(look[place] == final[place] for place in drawn)) for seconds, look in looks)
        return next(seconds for seconds, count in alike if count >= _ALIKE * len(drawn)), memory
