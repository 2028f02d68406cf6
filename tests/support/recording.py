"""A private PulseAudio, and a recording of what is really played to it."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from support.processes import running

RATE = 48_000
TOOLS = ("pulseaudio", "parec", "pactl")


def missing_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


@contextmanager
def sound_server(devices=("Speakers",)):
    """Gives the variables that make a program play to it. The first device is the default."""
    with tempfile.TemporaryDirectory(prefix="sound") as folder:
        socket = Path(folder, "socket")
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        for name in devices:
            sink = f"sink_name={name} sink_properties=device.description={name}"
            command += ["-L", f"module-null-sink {sink} rate={RATE} norewinds=1"]
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        own = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        with running(command, env=own) as server:
            while not socket.exists():
                assert server.poll() is None, "PulseAudio did not start"
                time.sleep(0.02)
            yield {
                "PULSE_SERVER": f"unix:{socket}",
                "PULSE_COOKIE": f"{folder}/cookie",
                "QT_AUDIO_BACKEND": "pulseaudio",
                "DREADTABLE_NO_SOUND": "",
            }


class Recording:
    """Mono samples at RATE, which grow while it runs."""

    def __init__(self):
        self._data = bytearray()
        self._starts = []

    def _read(self, pipe):
        while block := os.read(pipe.fileno(), 1 << 16):
            self._data += block
            self._starts.append(time.monotonic() - len(self._data) / 4 / RATE)

    @property
    def samples(self):
        data = bytes(self._data)
        return np.frombuffer(data, np.float32, len(data) // 4)

    def take(self):
        """The samples so far, which are then forgotten. `began` means nothing afterwards."""
        samples = self.samples
        del self._data[: samples.nbytes]
        del self._starts[1:]
        return samples

    @property
    def began(self):
        """The first sample's time on `time.monotonic`, going by the block that was delayed least."""
        return min(self._starts)


@contextmanager
def recording(variables, device="Speakers", latency_ms=20):
    """It has begun by the time that it is given."""
    made = Recording()
    command = ["parec", "-d", f"{device}.monitor", "--format=float32le", f"--rate={RATE}", "--channels=1"]
    command.append(f"--latency-msec={latency_ms}")
    with running(command, env=os.environ | variables, stdout=subprocess.PIPE) as parec:
        reader = threading.Thread(target=made._read, args=(parec.stdout,), daemon=True)
        reader.start()
        while not made._starts:
            assert parec.poll() is None, "parec did not start"
            time.sleep(0.02)
        try:
            yield made
        finally:
            parec.terminate()
            reader.join()
