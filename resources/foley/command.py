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
    print(f"{'':10}{'LUFS':>7}{'peak':>7}{'>200 Hz':>9}{'onset':>7}{'seam':>7}{'bytes':>11}")
    for sound in sounds:
        wave, rate = sound.read(folder), sound.rate
        edge = f"{measure.seam(wave, rate):14.1f}" if sound.looped else f"{measure.onset(wave, rate):7.1f}"
        print(
            f"{sound.id:10}{sound.loudness(wave):7.1f}{measure.peak(wave):7.1f}"
            f"{measure.share_above(wave, rate):9.0%}{edge:14}{sound.path(folder).stat().st_size:11,}"
        )
    print(f"{sum(sound.path(folder).stat().st_size for sound in sounds):58,}")
