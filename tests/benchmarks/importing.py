"""What large imports cost, by the real command: python tests/benchmarks/importing.py [CASE ...]

The files are made first, in a temporary folder that needs 2 GB. It runs on Linux and macOS.
"""

import os
import subprocess
import sys
import time
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))
from support import stand_ins

MAX_SECONDS, MAX_MB, MAX_GROWTH = 30, 1024, 12


@cache
def grain(size):
    return Image.effect_noise(size, 60).convert("RGB")


def grainy(number, back=False, size=(750, 1050)):
    """300 dots to the inch, with the grain that makes a real picture slow to decode."""
    return Image.blend(stand_ins.card(number, back, size), grain(size), 0.12)


def pdf(count):
    return lambda path: stand_ins.duplex(path, count, make=grainy, cover=True)


def full_size(path):
    stand_ins.full_size(path, 90, lambda number, back: grainy(number, back, (1050, 1800)))


def sheet(path):
    whole = stand_ins.sheet([grainy(number, size=(1000, 1400)) for number in range(1, 71)], 10, 7)
    whole.convert("RGBA").save(path, compress_level=1)


def photos(path):
    """Twelve megapixels each, stored on their sides. There are ten different pairs."""
    path.mkdir()
    exif = Image.Exif()
    exif[274] = 6
    for number in range(20):
        data = BytesIO()
        photo = grainy(number // 2, number % 2, (3024, 4032)).rotate(90, expand=True)
        photo.save(data, "JPEG", quality=90, exif=exif)
        for copy in range(number, 300, 20):
            (path / f"{'back' if number % 2 else 'card'}{copy // 2 + 1}.jpg").write_bytes(data.getvalue())


CASES = {
    "90.pdf": (pdf(90), 90),
    "full-size.pdf": (full_size, 90),
    "900.pdf": (pdf(900), 900),
    "sheet.png": (sheet, 70),
    "photos": (photos, 150),
}


def measure(name, folder):
    _, cards = CASES[name]
    # In a process of its own, since a child starts with its parent's peak of memory.
    subprocess.run([sys.executable, __file__, "--make", name, folder / name], check=True)
    command = ["pack", "import", folder / name, "--game", "doom-pilgrim", "--out", folder / "pack"]
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "dreadtable", *command], stdout=subprocess.PIPE) as child:
        told = child.stdout.read().decode()
        _, status, usage = os.wait4(child.pid, 0)
    if status or f"\n{cards} cards" not in told:
        sys.exit(f"{name} did not give {cards} cards:\n{told}")
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def main(names):
    cpu, faults = {}, []
    for name in names:
        with TemporaryDirectory() as folder:
            seconds, cpu[name], megabytes = measure(name, Path(folder))
        print(f"{name:14} {seconds:6.1f} s, {cpu[name]:6.1f} s of CPU, {megabytes:4.0f} MB", flush=True)
        if megabytes > MAX_MB:
            faults.append(f"{name} took over {MAX_MB} MB.")
        if CASES[name][1] == 90 and cpu[name] > MAX_SECONDS:
            faults.append(f"{name} took over {MAX_SECONDS} s of CPU.")
    if {"90.pdf", "900.pdf"} <= set(cpu):
        print(f"Ten times the cards: {(growth := cpu['900.pdf'] / cpu['90.pdf']):.1f} times the CPU.")
        if growth > MAX_GROWTH:
            faults.append(f"That is over {MAX_GROWTH} times.")
    return "\n".join(faults) or 0


if __name__ == "__main__":
    if sys.argv[1:2] == ["--make"]:
        CASES[sys.argv[2]][0](Path(sys.argv[3]))
    else:
        sys.exit(main(sys.argv[1:] or CASES))
