"""The Sound menu."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from dreadtable.ui.sound.audio import audio
from dreadtable.ui.sound.keys import FADE_KEY, MUTE_KEY
from dreadtable.ui.widgets.actions import command
from dreadtable.ui.widgets.key_names import with_native_keys

READ_ALOUD_KEY = f"Shift+{MUTE_KEY}"


class SoundCommands(QObject):
    def __init__(
        self, menu: QMenu, say: Callable[[str], object], show_settings: Callable[[], object]
    ) -> None:
        super().__init__(menu)
        self._say = say
        self._mute = command(menu, "Mute", self._toggle_mute, MUTE_KEY, ticked=False)
        fade = command(menu, "Fade Everything Out", self._fade, FADE_KEY)
        self._restore = command(
            menu, "Bring the Ambience Back", audio().restore_ambience, f"Shift+{FADE_KEY}"
        )
        menu.addSeparator()
        self._read = command(menu, "Read Aloud", self._toggle_reading, READ_ALOUD_KEY, ticked=False)
        menu.addSeparator()
        command(menu, "Volumes and Output…", show_settings)
        # These work in the Game Master's window too.
        self.shared = [self._mute, fade, self._restore, self._read]
        audio().changed.connect(self._follow)
        self._follow()
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusWindowChanged.connect(self._lend_keys)

    def _lend_keys(self) -> None:
        """A dialog blocks the keys of the menu bar."""
        if isinstance(dialog := QApplication.activeWindow(), QDialog):
            dialog.addActions(self.shared)

    def _follow(self) -> None:
        self._mute.setChecked(audio().settings.muted)
        self._read.setChecked(audio().settings.read_aloud)
        self._restore.setEnabled(audio().place_faded or bool(audio().override))

    def _toggle_mute(self) -> None:
        audio().choose("muted", muted := not audio().settings.muted)
        self._say(
            with_native_keys(f"Sound is off. {MUTE_KEY} turns it on.")
            if muted
            else audio().trouble or "Sound is on."
        )

    def _toggle_reading(self) -> None:
        audio().choose("read_aloud", reading := not audio().settings.read_aloud)
        if reading and audio().settings.muted:
            self._say(with_native_keys(f"Read Aloud is on, but sound is off. {MUTE_KEY} turns it on."))
        elif reading and not audio().volume("voice"):
            self._say("Read Aloud is on, but the voice’s volume is off. See Volumes and Output.")
        else:
            self._say(f"Read Aloud is {'on' if reading else 'off'}.")

    def _fade(self) -> None:
        audio().fade_everything()
        self._say(with_native_keys(f"Fading out. Shift+{FADE_KEY} brings the ambience back."))
