"""What the monkey's private sound server is given to play."""

import os
import subprocess
from shutil import which

import numpy as np

from support.recording import RATE

_AUDIBLE = 1e-4


def listen_until_done(process, heard, variables):
    """Gives the figures. `heard` is a recording."""
    seconds, most = 0, 0
    while True:
        try:
            process.wait(1)
        except subprocess.TimeoutExpired:
            command = [which("pactl"), "list", "short", "sink-inputs"]
            streams = subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)
            most = max(most, len(streams.stdout.splitlines()))
        seconds += np.count_nonzero(np.abs(heard.take()) > _AUDIBLE) / RATE
        if process.returncode is not None:
            return {"seconds of sound heard": float(seconds), "most sound streams at once": most}
