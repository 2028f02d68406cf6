"""What the monkey has reached, and which of the program's screens and dialogs it has not."""

import re
from collections import Counter, defaultdict

from PySide6.QtWidgets import QApplication

from dreadtable.folders import bundled
from dreadtable.storage.settings import Settings
from dreadtable.ui.sound.audio import audio
from soak.ways import reached

# A class that is named like a screen, or is a kind of dialog. Those that are only built on are left out.
_SCREEN = re.compile(
    r"^class (\w*(?:Screen|Window|Overlay|Editor|Soundboard)(?=\()|\w+(?=\(\w*Dialog\)))", re.M
)
_BASES = {"Dialog", "LargeDialog", "ImportDialog", "GameScreen"}
SOUND_SETTINGS = ("muted", "read_aloud", "sound_device", "effects_volume", "ambience_volume", "voice_volume")


def every_screen():
    """From the source, since most are not imported until they are shown."""
    files = (bundled() / "desktop/dreadtable/ui").rglob("*.py")
    return {name for file in files for name in _SCREEN.findall(file.read_text(encoding="utf-8"))} - _BASES


class Coverage:
    def __init__(self):
        self._screens, self._found, self._counts = every_screen(), defaultdict(set), Counter()

    def count_calls(self, owner, method, figure):
        real, self._counts[figure] = getattr(owner, method), 0

        def counting(*arguments, **options):
            self._counts[figure] += 1
            return real(*arguments, **options)

        setattr(owner, method, counting)

    def look(self, window):
        found = self._found
        for widget in QApplication.allWidgets():
            if (name := type(widget).__name__) in self._screens and widget.isVisible():
                found["screens and dialogs"].add(name)
        for heading, name in reached(window.playing.controller) if window.playing else ():
            found[heading].add(name)
        found["ambiences"].add(audio().place)
        changed = (one for one in SOUND_SETTINGS if getattr(window.settings, one) != getattr(Settings(), one))
        found["sound settings"].update(changed)

    def figures(self):
        lists = {f"reached, {heading}": names for heading, names in sorted(self._found.items())}
        lists["not reached"] = self._screens - self._found["screens and dialogs"]
        return {key: ", ".join(sorted(filter(None, names))) for key, names in lists.items()} | self._counts
