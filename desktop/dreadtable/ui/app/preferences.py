"""The settings dialog. Each choice takes effect as it is made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QHBoxLayout, QWidget

from dreadtable.storage.settings import Settings
from dreadtable.ui.sound.controls import DevicePicker, Switch, Volumes
from dreadtable.ui.widgets.basic import STRETCH, across, button, label, named
from dreadtable.ui.widgets.choice_button import ChoiceButton
from dreadtable.ui.widgets.dialogs import Dialog
from dreadtable.ui.widgets.wrapping import CheckBox

_SIZES = {size: f"{size}%" for size in (100, 125, 150, 175, 200)}
_SPEEDS = {50: "Slow", 100: "Usual", 200: "Quick", 400: "Brisk"}


class Preferences(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, changed: Callable[[], object]) -> None:
        super().__init__(parent, "Settings", 520)
        self._settings, self._changed = settings, changed
        self._hints = self._switch("show_hints", "Show hints while I learn")
        self.volumes = Volumes()
        self.add(
            label("Text size", "heading"),
            self._scale("text_size", "Text size", _SIZES),
            self._switch("high_contrast", "High contrast"),
            label("Animation speed", "heading"),
            self._scale("animation_speed", "Animation speed", _SPEEDS),
            self._switch("reduced_motion", "Reduced motion: nothing travels, turns or shakes"),
            label("Sound", "heading"),
            self.volumes,
            DevicePicker(),
            across(Switch("muted", "Mute"), Switch("read_aloud", "Read the story aloud"), STRETCH, gap=24),
            label("Hints", "heading"),
            across(self._hints, STRETCH, button("Show them all again", self._forget_hints, "link")),
        )
        self.add_buttons("Close", self.accept, no="")

    def _set(self, name: str, value: int) -> None:
        setattr(self._settings, name, value)
        self._changed()

    def _switch(self, name: str, words: str) -> QCheckBox:
        box = CheckBox(words)
        box.setChecked(getattr(self._settings, name))
        box.toggled.connect(partial(self._set, name))
        return box

    def _scale(self, name: str, title: str, steps: dict[int, str]) -> QHBoxLayout:
        group = QButtonGroup(self)
        for value, words in steps.items():
            choice = named(ChoiceButton(words), f"{title}: {words}")
            choice.setCheckable(True)
            choice.setChecked(value == getattr(self._settings, name))
            group.addButton(choice, value)
        group.idClicked.connect(partial(self._set, name))
        return across(*group.buttons())

    def _forget_hints(self) -> None:
        self._settings.hints_seen.clear()
        self._hints.setChecked(True)
        self._changed()
