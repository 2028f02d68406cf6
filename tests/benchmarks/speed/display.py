"""A private X server whose pixels can be watched, to see when a program has finished appearing."""

import mmap
import os
import subprocess
import time
from contextlib import ExitStack

from usage import cpu_seconds

STILL_SECONDS, TIMEOUT_SECONDS = 1.5, 30
# One green byte in so many pixels is watched: a prime, so that they lie scattered.
STRIDE = 4 * 997
# A bare desktop and an unpainted window have fewer.
MIN_SHADES = 60
SHARE_ALIKE = 0.99


class Display(ExitStack):
    def __init__(self, folder):
        super().__init__()
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
        xvfb = self._run([*server, "-fbdir", folder], stdout=subprocess.PIPE)
        self._name = ":" + xvfb.stdout.readline().decode().strip()
        self._run(["openbox"], env=self.environment(folder), stdout=subprocess.DEVNULL)
        file = self.enter_context((folder / "Xvfb_screen0").open("rb"))
        self._pixels = self.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        time.sleep(1)

    def _run(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
        self.callback(process.terminate)
        return process

    def environment(self, home):
        dropped = ("XDG_", "QT_", "PYTHON", "WAYLAND_", "DBUS_", "DREADTABLE_")
        kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
        folders = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "DREADTABLE_HOME"), str(home))
        return kept | folders | {"DISPLAY": self._name}

    @property
    def shows_a_window(self):
        return len(set(self._pixels[-3::-STRIDE])) > MIN_SHADES

    def start(self, command, environment):
        """Milliseconds until the screen looks as it finally will, and of CPU time used by then."""
        looks, began = [(0, 0, self._pixels[-3::-STRIDE])], time.monotonic()
        deadline = TIMEOUT_SECONDS
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                while (now := time.monotonic() - began) < deadline:
                    if (look := self._pixels[-3::-STRIDE]) != looks[-1][2]:
                        looks.append((now, cpu_seconds(process.pid), look))
                        if self.shows_a_window:
                            deadline = min(TIMEOUT_SECONDS, now + STILL_SECONDS)
                    time.sleep(0.004)
            finally:
                process.kill()
        # For its window to go.
        time.sleep(0.3)
        bare, final = looks[0][2], looks[-1][2]
        drawn = [place for place, value in enumerate(final) if value != bare[place]]
        assert len(drawn) > 100, f"{command} showed no window"
        seconds, cpu = next(
            (seconds, cpu)
            for seconds, cpu, look in looks
            if sum(look[place] == final[place] for place in drawn) >= SHARE_ALIKE * len(drawn)
        )
        return {"time": 1000 * seconds, "CPU": 1000 * cpu}
