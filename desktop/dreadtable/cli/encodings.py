"""Telling the user which encoding was assumed for a file that is not Unicode."""

from pathlib import Path

from dreadtable.cli.common import warn
from dreadtable.core.text import decode_text
from dreadtable.packs.loading.encodings import non_unicode_files


def warn_of_encoding(file: Path, data: bytes) -> None:
    decoded = decode_text(data)
    warn(
        f"{file.name} is not Unicode, so {decoded.encoding} was assumed: “{decoded.sample}”.\n"
        "If those letters are wrong, remove the pack and run this again with --encoding, "
        "such as --encoding windows-1251."
    )


def warn_of_pack_encoding(folder: Path) -> None:
    """The pack must have no errors."""
    for file, data in non_unicode_files(folder).items():
        warn_of_encoding(file, data)
