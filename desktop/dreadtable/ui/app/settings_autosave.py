"""Keeps the settings on disk."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from dreadtable.storage.settings import Settings, writing_settings
from dreadtable.ui.platform.background_writer import BackgroundWriter


class SettingsAutosave(BackgroundWriter[str]):
    warned = Signal(str)

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings

    def job(self) -> Callable[[], str]:
        return writing_settings(self._settings)

    def done(self, result: str) -> bool:
        self.warned.emit(result)
        return not result
