"""What a running process has used. Linux only."""

import os
import time
from pathlib import Path


def resident_mib(pid="self"):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(pid):
    # The clock that C's clock_getcpuclockid gives. /proc counts only in hundredths of a second.
    return time.clock_gettime(~pid << 3 | 2)
