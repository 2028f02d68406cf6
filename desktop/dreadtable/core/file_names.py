"""File names that every system can store. Windows is the strictest, and its rules are used everywhere."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

# Reserved on Windows, with any ending.
DEVICES = r"(?:con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[0-9¹²³])"
# Matches each letter that must be escaped: a forbidden one, or the first of a device's name.
FORBIDDEN = rf'[<>:"/\\|?*\x00-\x1f]|^(?={DEVICES} *(?:\.|\Z)).'
# Windows silently drops a final dot or space.
_UNSAFE = re.compile(rf"{FORBIDDEN}|[. ]\Z", re.IGNORECASE)
Parts = tuple[str, ...]


def is_portable(name: str) -> bool:
    return not _UNSAFE.search(name)


def folded(name: str) -> str:
    """Names that fold alike are one file on Windows or macOS."""
    return unicodedata.normalize("NFC", name).casefold()


def escape(letters: str) -> str:
    """As in a web address, so `urllib.parse.unquote` undoes it."""
    return "".join(f"%{byte:02X}" for byte in letters.encode(errors="surrogatepass"))


def with_underscores(name: str) -> str:
    """What most unzipping programs make of a name on Windows."""
    return re.sub(r'[<>:"|?*]', "_", name)


def portable_paths(paths: Iterable[Parts]) -> dict[Parts, Parts]:
    """A path for each that any system can store beside the others. One that needs no change has none."""
    paths = list(paths)
    new: dict[Parts, Parts] = {(): ()}
    taken: set[tuple[Parts, str]] = set()
    steps = {path[:length] for path in paths for length in range(1, len(path) + 1)}
    # Folders come before their contents. Where names clash, a portable one in lower case is the one kept.
    for path in sorted(steps, key=lambda one: (-len(one), is_portable(one[-1]), one), reverse=True):
        folder, name = path[:-1], path[-1]
        spellings = (_spelt(name, escaped) for escaped in count())
        free = next(one for one in spellings if (folder, folded(one)) not in taken)
        taken.add((folder, folded(free)))
        new[path] = (*new[folder], free)
    return {path: new[path] for path in paths}


def _spelt(name: str, escaped: int) -> str:
    """With that many of its first letters escaped, besides those that must be. Past the last, a number."""
    places = {*range(escaped), *(found.start() for found in _UNSAFE.finditer(name))}
    if not places:
        return name
    letters = (escape(one) if at in places or one == "%" else one for at, one in enumerate(name))
    return "".join(letters) + (f"-{escaped}" if escaped > len(name) else "")
