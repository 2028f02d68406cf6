"""Keys are written as on a PC everywhere else. This gives the keys, and their names, that a Mac needs."""

import re
import sys

from PySide6.QtGui import QKeySequence

_MAC = sys.platform == "darwin"
# To Qt on a Mac, Ctrl is the Command key and Meta is Control.
_MOVED = {
    # These belong to the system: they show the desktop, and switch programs.
    "F11": "Meta+Ctrl+F",
    "Ctrl+Tab": "Meta+Tab",
    # These move the caret in any text box.
    "Ctrl+Up": "Ctrl+Alt+Up",
    "Ctrl+Down": "Ctrl+Alt+Down",
    "Alt+Up": "Meta+Ctrl+Up",
    "Alt+Down": "Meta+Ctrl+Down",
}
_PRINTED = {"Ctrl": "Cmd", "Alt": "Option", "Meta": "Control"}


def keys_for(*names: str) -> list[QKeySequence]:
    if _MAC:
        # The key marked “delete” sends Backspace, and most Macs have no other.
        names = (*(_MOVED.get(name, name) for name in names), *["Backspace"] * ("Del" in names))
    return [QKeySequence(name) for name in names]


def with_native_keys(words: str) -> str:
    """For the program's own words only, never the user's."""
    if not _MAC:
        return words
    words = re.sub(r"[\w+]+", lambda key: _MOVED.get(key[0], key[0]), words)
    words = re.sub(rf"\b({'|'.join(_PRINTED)})\b", lambda held: _PRINTED[held[0]], words)
    # Without Fn, the top row sets the brightness and plays music.
    return re.sub(r"\bF\d\d?\b", r"Fn+\g<0>", words)
