"""The command line: python -m foley make | measure | sheet."""

import argparse
from pathlib import Path

from foley import measure
from foley.catalogue import FINISHED, Sound, find
from foley.sheet import contact_sheet


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m foley", description="Synthesise the sounds.")
    commands = parser.add_subparsers(dest="command", required=True)
    make = commands.add_parser("make", help="write sounds into resources/sounds")
    make.add_argument("--out", type=Path, metavar="DIR", default=FINISHED, help="write drafts here instead")
    figures = commands.add_parser("measure", help="print each sound's figures")
    sheet = commands.add_parser("sheet", help="draw waveforms and spectrograms")
    sheet.add_argument("--out", type=Path, metavar="FILE", required=True)
    for command in (figures, sheet):
        command.add_argument(
            "--from", type=Path, metavar="DIR", dest="folder", default=FINISHED, help="use the drafts here"
        )
    for command in (make, figures, sheet):
        command.add_argument(
            "names", nargs="*", metavar="NAME", help="NAME, NAME-N, effects/ or ambience/ (default: all)"
        )
    options = parser.parse_args(arguments)
    try:
        sounds = find(options.names)
        if options.command == "make":
            for sound in sounds:
                sound.write(options.out)
                print(sound.path(options.out))
        elif options.command == "measure":
            _measure(sounds, options.folder)
        else:
            options.out.parent.mkdir(parents=True, exist_ok=True)
            contact_sheet(sounds, options.folder).save(options.out)
    except (LookupError, OSError, ValueError) as error:
        parser.error(str(error))
    return 0


def _measure(sounds: list[Sound], folder: Path) -> None:
    def row(*cells: str) -> None:
        print(f"{cells[0]:10}", *(f"{cell:>9}" for cell in cells[1:]))

    row("", "LUFS", "peak", ">200 Hz", "onset", "seam", "landmark", "bytes")
    sizes = [sound.path(folder).stat().st_size for sound in sounds]
    for sound, size in zip(sounds, sizes, strict=True):
        wave, rate = sound.read(folder), sound.rate
        if sound.looped:
            shape = "", f"{measure.seam(wave, rate):.1f}", f"{measure.landmark(wave, rate):.1f}"
        else:
            shape = f"{measure.onset(wave, rate):.1f}", "", ""
        levels = f"{sound.loudness(wave):.1f}", f"{measure.peak(wave):.1f}"
        row(sound.id, *levels, f"{measure.share_above(wave, rate):.0%}", *shape, f"{size:,}")
    row("total", *[""] * 6, f"{sum(sizes):,}")
