"""Reading the print on a pack's scans, offline. The libraries of the extra `read` are loaded on use."""

from pathlib import Path

from msgspec.structs import replace

from dreadtable.core.progress import Progress, unwatched
from dreadtable.packs.importing.plan import CannotImport
from dreadtable.packs.importing.reading.findings import Finding
from dreadtable.packs.importing.reading.scanned_pack import ScannedPack
from dreadtable.views.table import DRAWN_TO_EVIL


def read_print(folder: Path, progress: Progress = unwatched) -> ScannedPack:
    """Read each picture that has not been read, and write what is sure into the pack.

    If `progress` raises, the pictures so far are kept for the next time. Raises CannotImport or PackError.
    """
    pack = ScannedPack(folder)
    if waiting := pack.waiting:
        # Before the work, in case the folder cannot be written.
        pack.save()
        try:
            _read_pictures(pack, waiting, progress)
        finally:
            pack.save()
    pack.settle()
    pack.save()
    return pack


def _read_pictures(pack: ScannedPack, pictures: dict[str, Path], progress: Progress) -> None:
    progress(0, len(pictures))
    try:
        from dreadtable.packs.importing.reading.vision.faces import read_face, read_reverse
        from dreadtable.packs.importing.reading.vision.likeness import groups
    except ImportError as error:
        raise CannotImport(f"The reader is installed, but would not load: {error}") from error
    read = read_face if pack.game == DRAWN_TO_EVIL else read_reverse
    found: dict[str, Finding] = {}
    try:
        for picture, file in pictures.items():
            try:
                found[picture] = read(file)
            except OSError as error:
                raise CannotImport(f"{file} cannot be read: {error}. Replace it, and try again.") from error
            progress(len(found), len(pictures))
    finally:
        every = pack.findings | found
        medallions = groups([one.medallion for one in every.values()])
        symbols = groups([one.symbol_icon for one in every.values()])
        pack.findings = {
            picture: replace(one, medallion_group=medallion, symbol_group=symbol)
            for (picture, one), medallion, symbol in zip(every.items(), medallions, symbols, strict=True)
        }
