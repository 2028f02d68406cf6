"""Finding the text files that are not Unicode, so that the user can be asked what they are."""

from contextlib import suppress
from pathlib import Path

from dreadtable.core.text import decode_text
from dreadtable.packs.limits import MAX_YAML_FILES
from dreadtable.packs.loading.folder import card_files, find_pack, inside
from dreadtable.packs.loading.listing import HEADER
from dreadtable.packs.parsing.nodes import MAX_BYTES
from dreadtable.packs.problems import PackError


def is_unicode(data: bytes) -> bool:
    try:
        return decode_text(data).is_unicode
    except UnicodeError:
        return False


def non_unicode_files(pack: Path) -> dict[Path, bytes]:
    """A pack's YAML files that are not Unicode. Those that cannot be read are left for its check to name."""
    found = {}
    with suppress(PackError, OSError):
        folder = find_pack(pack)
        for file in [folder / HEADER, *card_files(folder, [], [])][:MAX_YAML_FILES]:
            with suppress(PackError, OSError):
                if inside(folder, file).stat().st_size <= MAX_BYTES and not is_unicode(
                    data := file.read_bytes()
                ):
                    found[file] = data
    return found
