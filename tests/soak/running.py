"""What the long runs share: a scratch folder for each case, a watch for hangs, and the report."""

import multiprocessing
import os
import signal
import tempfile
import time
import traceback
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

# Of processor time, so that a busy machine is not taken for a hang.
HANG_SECONDS = 30
MAX_SHOWN = 10


class Hang(BaseException):
    """Not an Exception, which the code being tried might catch."""


def parser(about, count):
    made = ArgumentParser(description=about)
    made.add_argument("--count", type=int, default=count, help="how many cases (default: %(default)s)")
    made.add_argument("--seed", type=int, default=0, help="the first case's seed; the rest follow it")
    made.add_argument("--jobs", type=int, default=1, help="how many processes share the cases")
    return made


def skip_syncing():
    """Thousands of saves need not each wait for the disk."""
    os.fsync = lambda file: None


def _hang(*_):
    raise Hang(f"no end after {HANG_SECONDS} s")


def _try(case, seed):
    figures = Counter()
    with tempfile.TemporaryDirectory(prefix="soak-") as scratch:
        os.environ["DREADTABLE_HOME"] = str(Path(scratch, "home"))
        signal.signal(signal.SIGPROF, _hang)
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            case(seed, Path(scratch), figures)
        except (Exception, Hang) as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            return seed, figures, (f"{type(error).__name__} at {last.name}:{last.lineno}", _told(error))
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    return seed, figures, None


def _told(error):
    return "".join(traceback.format_exception(error, limit=-6))


def run(name, case, options):
    """Try `case(seed, folder, figures)` for each seed, and give the exit code.

    Figures are added up, except those whose name starts with “most”.
    """
    # Neither the user's speakers nor their system's voice.
    os.environ["DREADTABLE_NO_SOUND"] = "1"
    start, total, faults = time.monotonic(), Counter(), {}
    with ExitStack() as stack:
        each = map
        if options.jobs > 1:
            # Unlike a Pool, this notices a worker that has crashed.
            pool = ProcessPoolExecutor(options.jobs, multiprocessing.get_context("fork"))
            each = stack.enter_context(pool).map
        seeds = range(options.seed, options.seed + options.count)
        for seed, figures, fault in each(partial(_try, case), seeds):
            for key, value in figures.items():
                total[key] = max(total[key], value) if key.startswith("most") else total[key] + value
            if fault:
                kind, told = fault
                if kind not in faults and len(faults) < MAX_SHOWN:
                    print(f"FAULT: python -m soak.{name} --count 1 --seed {seed}\n{told}", flush=True)
                faults.setdefault(kind, []).append(seed)
    for kind, failed in faults.items():
        print(f"{kind}, with the seeds {failed[:20]}")
    failures = sum(map(len, faults.values()))
    print_figures({**dict(sorted(total.items())), "seconds": time.monotonic() - start, "faults": failures})
    return int(bool(faults))


def print_figures(figures):
    for key, value in figures.items():
        print(f"{key}: {round(value, 2) if isinstance(value, float) else value}", flush=True)
